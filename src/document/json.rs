//! JSON text to a tree.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use bumpalo::Bump;
use regex::{Captures, Regex};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::builder::Builder;
use super::parse::Fault;
use super::tree::Value;

pub fn parse<'d>(builder: &mut Builder<'d>, text: &'d str) -> Result<Value<'d>, Fault> {
    let mut parser = serde_json::Deserializer::from_str(text);
    parser.disable_recursion_limit();
    let value = builder.deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map_err(|error| {
        let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = line_start + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned();
        match error.classify() {
            serde_json::error::Category::Eof => Fault::CutOff { offset: text.trim_end().len() },
            serde_json::error::Category::Data => Fault::Limit { offset, cause },
            _ => Fault::Syntax { offset, language: "JSON", cause },
        }
    })
}

/// Rewrites what Rust cannot hold: half a surrogate pair, a number beyond `f64` (as .NET prints its largest), and
/// `Infinity` (as Python prints it). Every column stays where it was.
pub fn within_rust(text: &str) -> Cow<'_, str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:[^"\\]|\\.)*"|Infinity|[0-9][0-9.]*(?:[eE]\+?[0-9]{3,}|[0-9]{308})"#)
            .expect("this is a pattern")
    });
    TOKEN.replace_all(text, |found: &Captures<'_>| match &found[0] {
        string if string.starts_with('"') => without_lone_surrogates(string).into_owned(),
        number if number.parse().is_ok_and(f64::is_infinite) => format!("{:1$}", "1e308", number.len()),
        number => number.to_owned(),
    })
}

/// Replaces each escape of half a surrogate pair with that of U+FFFD.
pub fn without_lone_surrogates(text: &str) -> Cow<'_, str> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})")
            .expect("this is a pattern")
    });
    ESCAPE.replace_all(text, |found: &Captures<'_>| found.get(1).map_or(&found[0], |_| r"\ufffd").to_owned())
}

impl<'d> DeserializeSeed<'d> for &mut Builder<'d> {
    type Value = Value<'d>;

    fn deserialize<D: Deserializer<'d>>(self, parser: D) -> Result<Value<'d>, D::Error> {
        self.count_value().map_err(D::Error::custom)?;
        parser.deserialize_any(self)
    }
}

impl<'d> Visitor<'d> for &mut Builder<'d> {
    type Value = Value<'d>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value<'d>, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value<'d>, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value<'d>, E> {
        Ok(self.number(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value<'d>, E> {
        Ok(self.number(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value<'d>, E> {
        Ok(serde_json::Number::from_f64(number).map_or(Value::Null, |number| self.number(number)))
    }

    fn visit_borrowed_str<E>(self, text: &'d str) -> Result<Value<'d>, E> {
        Ok(Value::String(text))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value<'d>, E> {
        Ok(Value::String(self.arena.alloc_str(text)))
    }

    fn visit_seq<A: SeqAccess<'d>>(self, mut items: A) -> Result<Value<'d>, A::Error> {
        self.descend().map_err(A::Error::custom)?;
        let start = self.items.len();
        while let Some(item) = items.next_element_seed(&mut *self)? {
            self.items.push(item);
        }
        Ok(self.array(start))
    }

    fn visit_map<A: MapAccess<'d>>(self, mut entries: A) -> Result<Value<'d>, A::Error> {
        self.descend().map_err(A::Error::custom)?;
        let start = self.entries.len();
        while let Some(key) = entries.next_key_seed(Key(self.arena))? {
            let value = entries.next_value_seed(&mut *self)?;
            self.entries.push((key, value));
        }
        Ok(self.object(start))
    }
}

struct Key<'d>(&'d Bump);

impl<'d> DeserializeSeed<'d> for Key<'d> {
    type Value = &'d str;

    fn deserialize<D: Deserializer<'d>>(self, parser: D) -> Result<&'d str, D::Error> {
        parser.deserialize_str(self)
    }
}

impl<'d> Visitor<'d> for Key<'d> {
    type Value = &'d str;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a key")
    }

    fn visit_borrowed_str<E>(self, key: &'d str) -> Result<&'d str, E> {
        Ok(key)
    }

    fn visit_str<E>(self, key: &str) -> Result<&'d str, E> {
        Ok(self.0.alloc_str(key))
    }
}
