//! JSON text to a tree.
//!
//! The second half of a large text is parsed ahead on another thread, which cannot know where in the tree it is. So it
//! guesses that each `}` ends a member of an object, and parses the members that would follow. Its work is used only
//! where the parser proper ends a member at that very byte.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};

use bumpalo::Bump;
use jiter::{Jiter, JiterError, JiterErrorType, JsonErrorType, Peek};

use super::Arena;
use super::builder::{Builder, LARGE_FILE_BYTES, Notes};
use super::limits::{self, Excess};
use super::parse::Fault;
use super::tree::Value;
use crate::base::threads;

/// The last members of an object.
struct Tail<'d> {
    /// Where the member before them ends, and where the object does.
    start: usize,
    end: usize,
    entries: Vec<(&'d str, Value<'d>)>,
    /// How many levels deep they go.
    height: usize,
    notes: Notes<'d>,
}

struct Parser<'b, 'd> {
    builder: &'b mut Builder<'d>,
    text: &'d str,
    tokens: Jiter<'d>,
    /// Where in the text `tokens` began.
    base: usize,
    /// The tails that have come and lie ahead, and the offset before which there is none.
    tails: VecDeque<Tail<'d>>,
    next_tail: usize,
    coming: Option<Receiver<VecDeque<Tail<'d>>>>,
}

type Parsed<T> = Result<T, Box<Fault>>;

pub fn parse<'d>(builder: &mut Builder<'d>, text: &'d str) -> Result<Value<'d>, Fault> {
    let mut parser = Parser::at(builder, text, 0);
    if text.len() < LARGE_FILE_BYTES {
        return parser.whole().map_err(|fault| *fault);
    }
    let (sender, receiver) = mpsc::channel();
    let (middle, arena) = (text.len() / 2, parser.builder.arena.child(0));
    (parser.next_tail, parser.coming) = (middle, Some(receiver));
    threads::join(move || drop(sender.send(tails(arena, text, middle))), || parser.whole().map_err(|fault| *fault)).1
}

fn tails<'d>(mut arena: &'d Arena, text: &'d str, mut from: usize) -> VecDeque<Tail<'d>> {
    let (mut tails, mut values) = (VecDeque::new(), 0);
    while let Some(brace) = memchr::memchr(b'}', &text.as_bytes()[from..]).filter(|_| values < limits::VALUES) {
        let start = from + brace + 1;
        let mut builder = Builder::new(arena, 0);
        let mut parser = Parser::at(&mut builder, text, start);
        let (is_tail, end) = (parser.further_members().is_ok(), parser.offset());
        (arena, values) = (builder.arena, values + builder.notes.values);
        // The brace that closed this object may end a member of the one around it.
        from = if is_tail { end - 1 } else { end };
        if is_tail && !builder.entries.is_empty() {
            tails.push_back(Tail {
                start,
                end,
                entries: builder.entries,
                height: builder.deepest,
                notes: builder.notes,
            });
        }
    }
    tails
}

impl<'b, 'd> Parser<'b, 'd> {
    fn at(builder: &'b mut Builder<'d>, text: &'d str, base: usize) -> Self {
        let tokens = Jiter::new(&text.as_bytes()[base..]);
        Self { builder, text, tokens, base, tails: VecDeque::new(), next_tail: usize::MAX, coming: None }
    }

    fn offset(&self) -> usize {
        self.base + self.tokens.current_index()
    }

    fn whole(&mut self) -> Parsed<Value<'d>> {
        let value = self.value()?;
        self.tokens.finish().map_err(|error| self.fault(&error))?;
        Ok(value)
    }

    fn value(&mut self) -> Parsed<Value<'d>> {
        let first = self.tokens.peek().map_err(|error| self.fault(&error))?;
        self.builder.count_value().map_err(|limit| self.past(limit))?;
        let scalar = match first {
            Peek::Object => return self.object(),
            Peek::Array => return self.array(),
            Peek::String => {
                self.tokens.known_str().map(|it| Value::String(keep(it, self.text, &self.builder.arena.values)))
            }
            Peek::True | Peek::False => self.tokens.known_bool(first).map(Value::Bool),
            Peek::Null => self.tokens.known_null().map(|()| Value::Null),
            _ => return self.number(first),
        };
        scalar.map_err(|error| self.fault(&error))
    }

    fn number(&mut self, first: Peek) -> Parsed<Value<'d>> {
        let index = self.tokens.current_index();
        let too_large =
            |_| JiterError { error_type: JiterErrorType::JsonError(JsonErrorType::NumberOutOfRange), index };
        let digits = self.tokens.known_number_bytes(first);
        let number = digits.and_then(|digits| serde_json::from_slice::<serde_json::Number>(digits).map_err(too_large));
        number.map(|number| self.builder.number(number)).map_err(|error| self.fault(&error))
    }

    fn array(&mut self) -> Parsed<Value<'d>> {
        self.builder.descend().map_err(|limit| self.past(limit))?;
        let start = self.builder.items.len();
        let mut step = self.tokens.known_array();
        while step.map_err(|error| self.fault(&error))?.is_some() {
            let item = self.value()?;
            self.builder.items.push(item);
            step = self.tokens.array_step();
        }
        Ok(self.builder.array(start))
    }

    fn object(&mut self) -> Parsed<Value<'d>> {
        self.builder.descend().map_err(|limit| self.past(limit))?;
        let start = self.builder.entries.len();
        if self.member(Jiter::known_object)? {
            self.further_members()?;
        }
        Ok(self.builder.object(start))
    }

    /// Reads from the end of one member to the end of its object.
    fn further_members(&mut self) -> Parsed<()> {
        loop {
            let has_ended = self.offset() >= self.next_tail && self.take_tail();
            if has_ended || !self.member(Jiter::next_key)? {
                return Ok(());
            }
        }
    }

    /// Says whether there was one.
    #[inline]
    fn member(
        &mut self,
        key: impl for<'t> FnOnce(&'t mut Jiter<'d>) -> Result<Option<&'t str>, JiterError>,
    ) -> Parsed<bool> {
        let key = key(&mut self.tokens).map(|key| Some(keep(key?, self.text, &self.builder.arena.values)));
        let Some(key) = key.map_err(|error| self.fault(&error))? else { return Ok(false) };
        let value = self.value()?;
        self.builder.entries.push((key, value));
        Ok(true)
    }

    /// Takes the tail that starts here, if there is one, having first waited for the other thread.
    /// One that passes a limit is parsed again, to find the place.
    #[cold]
    fn take_tail(&mut self) -> bool {
        self.tails.extend(self.coming.take().and_then(|coming| coming.recv().ok()).into_iter().flatten());
        let (offset, Builder { depth, most_values, notes, .. }) = (self.offset(), &*self.builder);
        while self.tails.pop_front_if(|tail| tail.start < offset).is_some() {}
        self.next_tail = self.tails.front().map_or(usize::MAX, |tail| tail.start);
        let fits =
            |tail: &Tail| depth + tail.height <= limits::DEPTH && notes.values + tail.notes.values <= *most_values;
        let Some(mut tail) = self.tails.pop_front_if(|tail| tail.start == offset && fits(tail)) else { return false };
        self.builder.notes.absorb(tail.notes);
        self.builder.entries.append(&mut tail.entries);
        (self.base, self.tokens) = (tail.end, Jiter::new(&self.text.as_bytes()[tail.end..]));
        true
    }

    #[cold]
    #[expect(clippy::unnecessary_box_returns, reason = "a small error keeps each result in registers")]
    fn past(&self, limit: Excess) -> Box<Fault> {
        Box::new(Fault::Limit { offset: self.offset(), cause: limit.to_string() })
    }

    #[cold]
    #[expect(clippy::unnecessary_box_returns, reason = "a small error keeps each result in registers")]
    fn fault(&self, error: &JiterError) -> Box<Fault> {
        use JsonErrorType::{EofWhileParsingList, EofWhileParsingObject, EofWhileParsingString, EofWhileParsingValue};
        Box::new(match &error.error_type {
            JiterErrorType::JsonError(
                EofWhileParsingList | EofWhileParsingObject | EofWhileParsingString | EofWhileParsingValue,
            ) => Fault::CutOff { offset: self.text.trim_end().len() },
            cause => Fault::Syntax { offset: self.base + error.index, language: "JSON", cause: cause.to_string() },
        })
    }
}

/// A string as the tree holds it: a part of `text`, or else a copy, because it had escapes.
#[inline]
fn keep<'d>(string: &str, text: &'d str, arena: &'d Bump) -> &'d str {
    let start = string.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    text.get(start..start.wrapping_add(string.len())).unwrap_or_else(|| arena.alloc_str(string))
}
