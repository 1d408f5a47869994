//! Parses JSON text into a tree.

use jiter::{Jiter, JiterError, JiterErrorType, JsonErrorType, Peek};

use super::Arena;
use super::builder::Builder;
use super::limits::LimitError;
use super::parse::ParseError;
use super::tree::Value;

struct Parser<'b, 'd> {
    builder: &'b mut Builder<'d>,
    text: &'d str,
    tokens: Jiter<'d>,
}

type Parsed<T> = Result<T, ParseError>;

pub fn parse<'d>(builder: &mut Builder<'d>, text: &'d str) -> Parsed<Value<'d>> {
    let mut parser = Parser { builder, text, tokens: Jiter::new(text.as_bytes()) };
    let value = parser.value()?;
    parser.tokens.finish().map_err(|error| parser.parse_error(&error))?;
    Ok(value)
}

impl<'d> Parser<'_, 'd> {
    fn value(&mut self) -> Parsed<Value<'d>> {
        let first = self.tokens.peek().map_err(|error| self.parse_error(&error))?;
        self.builder.count_value().map_err(|limit| self.limit_error(limit))?;
        let scalar = match first {
            Peek::Object => return self.object(),
            Peek::Array => return self.array(),
            Peek::String => {
                self.tokens.known_str().map(|it| Value::String(borrow_or_copy(it, self.text, self.builder.arena)))
            }
            Peek::True | Peek::False => self.tokens.known_bool(first).map(Value::Bool),
            Peek::Null => self.tokens.known_null().map(|()| Value::Null),
            _ => return self.number(first),
        };
        scalar.map_err(|error| self.parse_error(&error))
    }

    fn number(&mut self, first: Peek) -> Parsed<Value<'d>> {
        let index = self.tokens.current_index();
        let too_large =
            |_| JiterError { error_type: JiterErrorType::JsonError(JsonErrorType::NumberOutOfRange), index };
        let digits = self.tokens.known_number_bytes(first);
        let number = digits.and_then(|digits| serde_json::from_slice::<serde_json::Number>(digits).map_err(too_large));
        number.map(|number| self.builder.number(number)).map_err(|error| self.parse_error(&error))
    }

    fn array(&mut self) -> Parsed<Value<'d>> {
        self.builder.descend().map_err(|limit| self.limit_error(limit))?;
        let start = self.builder.items.len();
        let mut step = self.tokens.known_array();
        while step.map_err(|error| self.parse_error(&error))?.is_some() {
            let item = self.value()?;
            self.builder.items.push(item);
            step = self.tokens.array_step();
        }
        Ok(self.builder.array(start))
    }

    fn object(&mut self) -> Parsed<Value<'d>> {
        self.builder.descend().map_err(|limit| self.limit_error(limit))?;
        let start = self.builder.entries.len();
        let mut has_member = self.member(Jiter::known_object)?;
        while has_member {
            has_member = self.member(Jiter::next_key)?;
        }
        Ok(self.builder.object(start))
    }

    /// Parses the member whose key `key` reads. Returns `false` at the end of the object.
    fn member(
        &mut self,
        key: impl for<'t> FnOnce(&'t mut Jiter<'d>) -> Result<Option<&'t str>, JiterError>,
    ) -> Parsed<bool> {
        let key = key(&mut self.tokens).map(|key| Some(borrow_or_copy(key?, self.text, self.builder.arena)));
        let Some(key) = key.map_err(|error| self.parse_error(&error))? else { return Ok(false) };
        let value = self.value()?;
        self.builder.entries.push((key, value));
        Ok(true)
    }

    fn limit_error(&self, limit: LimitError) -> ParseError {
        ParseError::Limit { offset: self.tokens.current_index(), cause: limit.to_string() }
    }

    fn parse_error(&self, error: &JiterError) -> ParseError {
        use JsonErrorType::{EofWhileParsingList, EofWhileParsingObject, EofWhileParsingString, EofWhileParsingValue};
        match &error.error_type {
            JiterErrorType::JsonError(
                EofWhileParsingList | EofWhileParsingObject | EofWhileParsingString | EofWhileParsingValue,
            ) => ParseError::CutOff { offset: self.text.trim_end().len() },
            cause => ParseError::Syntax { offset: error.index, language: "JSON", cause: cause.to_string() },
        }
    }
}

/// Returns `string` as a slice of `text`. A string that had escapes is not in `text`, so it is copied to the arena.
fn borrow_or_copy<'d>(string: &str, text: &'d str, arena: &'d Arena) -> &'d str {
    let start = string.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    text.get(start..start.wrapping_add(string.len())).unwrap_or_else(|| arena.alloc_str(string))
}
