//! Parses YAML text into a tree, using YAML 1.2's core schema plus merge keys (`<<`).

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, ScanError, StrInput, Tag};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Number;

use super::builder::Builder;
use super::diagnose::NO_BREAK_SPACE;
use super::limits::{self, LimitError};
use super::parse::ParseError;
use super::pointer;
use super::tree::Value;

pub fn parse<'d>(builder: &mut Builder<'d>, text: &'d str) -> Result<Value<'d>, ParseError> {
    Composer::new(builder, text).stream()
}

struct Composer<'b, 'd> {
    builder: &'b mut Builder<'d>,
    parser: Parser<'d, StrInput<'d>>,
    text: &'d str,
    /// The byte range of the latest event.
    span: std::ops::Range<usize>,
    anchors: FxHashMap<usize, Anchor<'d>>,
    /// The path from the root to the value being read.
    path: Vec<Step<'d>>,
    /// The expanded size of everything read so far, and how much of that comes from aliases.
    size: usize,
    aliased: usize,
}

#[derive(Clone, Copy)]
enum Anchor<'d> {
    /// The anchored value is still being read. The number is its depth in `path`.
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
        Self { builder, parser, text, span: 0..0, anchors: FxHashMap::default(), path: Vec::new(), size: 0, aliased: 0 }
    }

    /// Reads the stream's only document. Empty documents before or after it are ignored.
    fn stream(&mut self) -> Result<Value<'d>, ParseError> {
        let mut root = Value::Null;
        loop {
            let event = self.next()?;
            if matches!(event, Event::StreamEnd { .. }) {
                break;
            } else if event.is_node() {
                let offset = self.span.start;
                match self.value(event)? {
                    Value::Null => {}
                    value if root == Value::Null => root = value,
                    _ => return Err(ParseError::SecondDocument { offset }),
                }
            }
        }
        Ok(root)
    }

    fn next(&mut self) -> Result<Event<'d>, ParseError> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                self.span = span.start.byte_offset().unwrap_or(0)..span.end.byte_offset().unwrap_or(0);
                Ok(event)
            }
            Some(Err(error)) => Err(parse_error(&error)),
            None => Err(ParseError::CutOff { offset: self.text.len() }),
        }
    }

    fn limit_error(&self, limit: LimitError) -> ParseError {
        ParseError::Limit { offset: self.span.start, cause: limit.to_string() }
    }

    fn value(&mut self, event: Event<'d>) -> Result<Value<'d>, ParseError> {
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

    fn content(&mut self, event: Event<'d>) -> Result<Value<'d>, ParseError> {
        self.builder.count_value().map_err(|limit| self.limit_error(limit))?;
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
                let number = &*self.builder.arena.alloc(number);
                if number.is_f64() || !text.bytes().all(|byte| matches!(byte, b'1'..=b'9')) {
                    self.builder.notes.spellings.insert(std::ptr::from_ref(number).addr(), text);
                }
                Value::Number(number)
            }),
        }
    }

    fn member(&mut self, step: Step<'d>, event: Event<'d>) -> Result<Value<'d>, ParseError> {
        self.path.push(step);
        let value = self.value(event);
        self.path.pop();
        value
    }

    fn sequence(&mut self) -> Result<Value<'d>, ParseError> {
        self.builder.descend().map_err(|limit| self.limit_error(limit))?;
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

    fn mapping(&mut self) -> Result<Value<'d>, ParseError> {
        self.builder.descend().map_err(|limit| self.limit_error(limit))?;
        let start = self.builder.entries.len();
        let (mut merged, mut merged_at) = (Vec::new(), start);
        loop {
            let event = self.next()?;
            if matches!(event, Event::MappingEnd { .. }) {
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

    /// Inserts the entries of merge key sources. A key of the mapping itself wins, then the earliest source.
    fn merge(&mut self, start: usize, at: usize, sources: &[Value<'d>]) {
        let mut taken: FxHashSet<_> = self.builder.entries[start..].iter().map(|(key, _)| *key).collect();
        let offered = sources.iter().flat_map(|source| source.entries());
        self.builder.entries.splice(at..at, offered.copied().filter(|(key, _)| taken.insert(key)));
    }

    /// Reads a key as text, even if it would be another type as a value: `200`, `true`, `{{placeholder}}`.
    fn key(&mut self, event: Event<'d>) -> Result<&'d str, ParseError> {
        let start = self.span.start;
        // YAML treats a no-break space as part of the key, which would silently move the key to another level.
        if matches!(event.scalar(), Some((text, ScalarStyle::Plain { .. })) if text.starts_with(NO_BREAK_SPACE)) {
            let cause = "this line is not indented with plain spaces".to_owned();
            return Err(ParseError::Syntax { offset: start, language: "YAML", cause });
        }
        let key = match event {
            Event::Scalar { value, anchor_id: 0, .. } => self.builder.text(value),
            event => match self.value(event)? {
                Value::String(text) => text,
                Value::Array(_) | Value::Object(_) => self.text.get(start..self.span.end).unwrap_or_default(),
                scalar => self.builder.arena.alloc_str(&scalar.to_json().to_string()),
            },
        };
        self.size += key.len();
        Ok(key)
    }

    /// Resolves an alias. It shares its anchor's value, but counts towards the limits as if it were a copy.
    fn alias(&mut self, anchor: usize) -> Result<Value<'d>, ParseError> {
        match self.anchors.get(&anchor).copied() {
            Some(Anchor::Closed { value, size, height }) => {
                self.size += size;
                self.aliased += size;
                self.builder.deepest = self.builder.deepest.max(self.builder.depth + height);
                if self.aliased > limits::EXPANSION_BYTES {
                    Err(self.limit_error(LimitError::Aliases))
                } else if self.builder.deepest > limits::DEPTH {
                    Err(self.limit_error(LimitError::Depth))
                } else {
                    Ok(value)
                }
            }
            Some(Anchor::Open(steps)) => {
                let reference = self.reference_to(steps);
                self.aliased += reference.len();
                if self.aliased > limits::EXPANSION_BYTES {
                    return Err(self.limit_error(LimitError::Aliases));
                }
                Ok(Value::Object(self.builder.arena.alloc([("$ref", Value::String(reference))])))
            }
            None => Ok(Value::Null),
        }
    }

    /// Builds the `$ref` that replaces an alias inside its own anchor, because a tree cannot contain itself.
    fn reference_to(&self, steps: usize) -> &'d str {
        let mut reference = String::from("#");
        for step in &self.path[..steps] {
            reference.push('/');
            reference.push_str(&match step {
                Step::Key(key) => pointer::escape(key),
                Step::Index(index) => index.to_string(),
            });
        }
        self.builder.arena.alloc_str(&reference)
    }
}

fn is_string(style: ScalarStyle, tag: Option<&Tag>) -> bool {
    match tag {
        Some(tag) => !matches!(tag.core_suffix(), Some("int" | "float" | "bool" | "null")),
        None => !matches!(style, ScalarStyle::Plain { .. }),
    }
}

/// Parses a YAML number. An integer beyond 64 bits is rounded, and infinity becomes the largest `f64`.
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

fn parse_error(error: &ScanError) -> ParseError {
    let offset = error.marker().byte_offset().unwrap_or(0);
    match error.kind() {
        ErrorKind::RecursionLimitExceeded => ParseError::Limit { offset, cause: LimitError::Depth.to_string() },
        ErrorKind::UnclosedQuotedScalar | ErrorKind::UnclosedFlowCollection { .. } => ParseError::Unclosed { offset },
        ErrorKind::UnexpectedEof
        | ErrorKind::UnexpectedEofBlockMapping
        | ErrorKind::UnexpectedEofBlockSequence
        | ErrorKind::UnexpectedEofFlowMapping
        | ErrorKind::UnexpectedEofFlowSequence
        | ErrorKind::UnexpectedEofImplicitFlowMapping => ParseError::CutOff { offset },
        _ => ParseError::Syntax { offset, language: "YAML", cause: error.info() },
    }
}
