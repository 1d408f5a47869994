//! YAML text to a tree, by YAML 1.2's core schema and with merge keys.

mod tail;

use std::sync::mpsc::{self, Receiver};

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, ScanError, StrInput, Tag};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Number;

use self::tail::{Tail, likely_root_key};
use super::builder::Builder;
use super::limits::{self, Excess};
use super::parse::Fault;
use super::pointer;
use super::sniff::NO_BREAK_SPACE;
use super::tree::Value;
use crate::base::threads;

pub fn parse<'d>(builder: &mut Builder<'d>, text: &'d str) -> Result<Value<'d>, Fault> {
    let Some(start) = likely_root_key(text) else { return Composer::new(builder, text).stream() };
    let (sender, receiver) = mpsc::channel();
    let arena = builder.arena.child(0);
    let mut composer = Composer { ahead: Some((start, receiver)), ..Composer::new(builder, text) };
    threads::join(move || drop(sender.send(Tail::of(arena, &text[start..]))), move || composer.stream()).1
}

struct Composer<'b, 'd> {
    builder: &'b mut Builder<'d>,
    parser: Parser<'d, StrInput<'d>>,
    text: &'d str,
    /// The bytes of the latest event.
    span: std::ops::Range<usize>,
    anchors: FxHashMap<usize, Anchor<'d>>,
    /// The way from the root to the value being read.
    path: Vec<Step<'d>>,
    /// The size of what was read so far with its aliases written out, and the aliases' share of that.
    size: usize,
    aliased: usize,
    /// Where a tail is being parsed from, and whether the text's end was reached by taking it.
    ahead: Option<(usize, Receiver<Option<Tail<'d>>>)>,
    has_taken_tail: bool,
}

#[derive(Clone, Copy)]
enum Anchor<'d> {
    /// Still being read, this many steps from the root.
    Open(usize),
    Closed {
        value: Value<'d>,
        size: usize,
        height: usize,
    },
}

enum Step<'d> {
    Key(&'d str),
    Index(usize),
}

impl<'b, 'd> Composer<'b, 'd> {
    fn new(builder: &'b mut Builder<'d>, text: &'d str) -> Self {
        let options = granit_parser::options! {
            emit_comments: false,
            flow_nesting_limit: limits::DEPTH,
            block_nesting_limit: limits::DEPTH,
        };
        let parser = Parser::new_from_str_with_options(text, options);
        let (span, anchors, path, ahead) = Default::default();
        Self { builder, parser, text, span, anchors, path, size: 0, aliased: 0, ahead, has_taken_tail: false }
    }

    /// The stream's one document. Empty ones around it do not count.
    fn stream(&mut self) -> Result<Value<'d>, Fault> {
        let mut root = Value::Null;
        while !self.has_taken_tail {
            let event = self.next()?;
            if matches!(event, Event::StreamEnd { .. }) {
                break;
            } else if event.is_node() {
                let offset = self.span.start;
                match self.value(event)? {
                    Value::Null => {}
                    value if root == Value::Null => root = value,
                    _ => return Err(Fault::SecondDocument { offset }),
                }
            }
        }
        Ok(root)
    }

    /// Takes the tail, if the root's key that was just met starts it, having first waited for the other thread.
    fn take_tail(&mut self) -> bool {
        let coming = self.ahead.take_if(|(start, _)| *start == self.span.start);
        let Some(tail) = coming.and_then(|(_, coming)| coming.recv().ok()?) else { return false };
        // One that passes a limit is parsed again, to find the place.
        self.has_taken_tail = self.aliased + tail.aliased <= limits::EXPANSION_BYTES
            && self.builder.notes.values + tail.notes.values <= self.builder.most_values;
        if self.has_taken_tail {
            self.builder.entries.extend(tail.entries);
            self.builder.notes.absorb(tail.notes);
        }
        self.has_taken_tail
    }

    #[inline]
    fn next(&mut self) -> Result<Event<'d>, Fault> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                self.span = span.start.byte_offset().unwrap_or(0)..span.end.byte_offset().unwrap_or(0);
                Ok(event)
            }
            Some(Err(error)) => Err(fault(&error)),
            None => Err(Fault::CutOff { offset: self.text.len() }),
        }
    }

    fn past(&self, limit: Excess) -> Fault {
        Fault::Limit { offset: self.span.start, cause: limit.to_string() }
    }

    fn value(&mut self, event: Event<'d>) -> Result<Value<'d>, Fault> {
        let Some(anchor) = event.anchor_id() else { return self.content(event) };
        self.anchors.insert(anchor, Anchor::Open(self.path.len()));
        let (size, depth) = (self.size, self.builder.depth);
        let deepest_outside = std::mem::replace(&mut self.builder.deepest, depth);
        let value = self.content(event)?;
        self.anchors
            .insert(anchor, Anchor::Closed { value, size: self.size - size, height: self.builder.deepest - depth });
        self.builder.deepest = self.builder.deepest.max(deepest_outside);
        Ok(value)
    }

    fn content(&mut self, event: Event<'d>) -> Result<Value<'d>, Fault> {
        self.builder.count_value().map_err(|limit| self.past(limit))?;
        self.size += limits::BYTES_PER_VALUE;
        match event {
            Event::Scalar { value, style, tag, .. } => {
                self.size += value.len();
                let text = self.builder.text(value);
                Ok(if is_string(style, tag.as_deref()) { Value::String(text) } else { self.scalar(text) })
            }
            Event::SequenceStart { .. } => self.sequence(),
            Event::MappingStart { .. } => self.mapping(),
            Event::Alias { anchor_id, .. } => self.alias(anchor_id),
            _ => Ok(Value::Null),
        }
    }

    fn scalar(&mut self, text: &'d str) -> Value<'d> {
        match text {
            "" | "~" | "null" | "Null" | "NULL" => Value::Null,
            "true" | "True" | "TRUE" => Value::Bool(true),
            "false" | "False" | "FALSE" => Value::Bool(false),
            _ => number(text).map_or(Value::String(text), |number| {
                let number = &*self.builder.arena.values.alloc(number);
                if number.is_f64() || !text.bytes().all(|byte| matches!(byte, b'1'..=b'9')) {
                    self.builder.notes.spellings.insert(std::ptr::from_ref(number).addr(), text);
                }
                Value::Number(number)
            }),
        }
    }

    fn member(&mut self, step: Step<'d>, event: Event<'d>) -> Result<Value<'d>, Fault> {
        self.path.push(step);
        let value = self.value(event);
        self.path.pop();
        value
    }

    fn sequence(&mut self) -> Result<Value<'d>, Fault> {
        self.builder.descend().map_err(|limit| self.past(limit))?;
        let start = self.builder.items.len();
        loop {
            let event = self.next()?;
            if matches!(event, Event::SequenceEnd { .. }) {
                return Ok(self.builder.array(start));
            }
            let item = self.member(Step::Index(self.builder.items.len() - start), event)?;
            self.builder.items.push(item);
        }
    }

    fn mapping(&mut self) -> Result<Value<'d>, Fault> {
        self.builder.descend().map_err(|limit| self.past(limit))?;
        let start = self.builder.entries.len();
        let (mut merged, mut merged_at) = (Vec::new(), start);
        let is_block_root = self.builder.depth == 1 && !self.text[self.span.start..].starts_with('{');
        loop {
            let event = self.next()?;
            if matches!(event, Event::MappingEnd { .. }) || (is_block_root && self.take_tail()) {
                break;
            }
            let is_merge = matches!(event.scalar(), Some(("<<", ScalarStyle::Plain { .. })));
            let key = self.key(event)?;
            let event = self.next()?;
            match self.member(Step::Key(key), event)? {
                source @ Value::Object(_) if is_merge => merged.push(source),
                Value::Array(sources) if is_merge => merged.extend(sources),
                value => self.builder.entries.push((key, value)),
            }
            if is_merge {
                merged_at = self.builder.entries.len();
            }
        }
        if !merged.is_empty() {
            self.merge(start, merged_at, &merged);
        }
        Ok(self.builder.object(start))
    }

    /// A key written in place wins over a merged one, and an earlier source over a later.
    fn merge(&mut self, start: usize, at: usize, sources: &[Value<'d>]) {
        let mut taken: FxHashSet<_> = self.builder.entries[start..].iter().map(|(key, _)| *key).collect();
        let offered = sources.iter().flat_map(|source| source.entries());
        self.builder.entries.splice(at..at, offered.copied().filter(|(key, _)| taken.insert(key)));
    }

    /// A key is its text, whatever it would be as a value: `200`, `true`, `{{placeholder}}`.
    fn key(&mut self, event: Event<'d>) -> Result<&'d str, Fault> {
        let start = self.span.start;
        // YAML would make such indentation part of the key, and move the key to another level without a word.
        if matches!(event.scalar(), Some((text, ScalarStyle::Plain { .. })) if text.starts_with(NO_BREAK_SPACE)) {
            let cause = "this line is not indented with plain spaces".to_owned();
            return Err(Fault::Syntax { offset: start, language: "YAML", cause });
        }
        let key = match event {
            Event::Scalar { value, anchor_id: 0, .. } => self.builder.text(value),
            event => match self.value(event)? {
                Value::String(text) => text,
                Value::Array(_) | Value::Object(_) => self.text.get(start..self.span.end).unwrap_or_default(),
                scalar => self.builder.arena.values.alloc_str(&scalar.to_json().to_string()),
            },
        };
        self.size += key.len();
        Ok(key)
    }

    /// An alias shares its anchor's value, so only the limits treat it as written out.
    fn alias(&mut self, anchor: usize) -> Result<Value<'d>, Fault> {
        match self.anchors.get(&anchor).copied() {
            Some(Anchor::Closed { value, size, height }) => {
                self.size += size;
                self.aliased += size;
                self.builder.deepest = self.builder.deepest.max(self.builder.depth + height);
                if self.aliased > limits::EXPANSION_BYTES {
                    Err(self.past(Excess::Aliases))
                } else if self.builder.deepest > limits::DEPTH {
                    Err(self.past(Excess::Depth))
                } else {
                    Ok(value)
                }
            }
            Some(Anchor::Open(steps)) => {
                let reference = self.reference_to(steps);
                self.aliased += reference.len();
                if self.aliased > limits::EXPANSION_BYTES {
                    return Err(self.past(Excess::Aliases));
                }
                Ok(Value::Object(self.builder.arena.values.alloc([("$ref", Value::String(reference))])))
            }
            None => Ok(Value::Null),
        }
    }

    /// A value cannot hold itself, so an alias inside its own anchor becomes the `$ref` that means the same.
    fn reference_to(&self, steps: usize) -> &'d str {
        let mut reference = String::from("#");
        for step in &self.path[..steps] {
            reference.push('/');
            reference.push_str(&match step {
                Step::Key(key) => pointer::escape(key),
                Step::Index(index) => index.to_string(),
            });
        }
        self.builder.arena.values.alloc_str(&reference)
    }
}

fn is_string(style: ScalarStyle, tag: Option<&Tag>) -> bool {
    match tag {
        Some(tag) => !matches!(tag.core_suffix(), Some("int" | "float" | "bool" | "null")),
        None => !matches!(style, ScalarStyle::Plain { .. }),
    }
}

/// An integer beyond 64 bits is rounded, and an infinity becomes the largest number there is.
fn number(text: &str) -> Option<Number> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
        return None;
    }
    let in_base = |prefix, base| u64::from_str_radix(text.strip_prefix(prefix)?, base).ok();
    if let Some(natural) = text.parse().ok().or_else(|| in_base("0x", 16)).or_else(|| in_base("0o", 8)) {
        return Some(natural.into());
    }
    if let Ok(integer) = text.parse::<i64>() {
        return Some(integer.into());
    }
    let float: f64 = match unsigned {
        ".inf" | ".Inf" | ".INF" => text.replace('.', "").parse().ok()?,
        _ => text.parse().ok()?,
    };
    Number::from_f64(float.clamp(f64::MIN, f64::MAX))
}

fn fault(error: &ScanError) -> Fault {
    let offset = error.marker().byte_offset().unwrap_or(0);
    match error.kind() {
        ErrorKind::RecursionLimitExceeded => Fault::Limit { offset, cause: Excess::Depth.to_string() },
        ErrorKind::UnclosedQuotedScalar | ErrorKind::UnclosedFlowCollection { .. } => Fault::Unclosed { offset },
        ErrorKind::UnexpectedEof
        | ErrorKind::UnexpectedEofBlockMapping
        | ErrorKind::UnexpectedEofBlockSequence
        | ErrorKind::UnexpectedEofFlowMapping
        | ErrorKind::UnexpectedEofFlowSequence
        | ErrorKind::UnexpectedEofImplicitFlowMapping => Fault::CutOff { offset },
        _ => Fault::Syntax { offset, language: "YAML", cause: error.info() },
    }
}
