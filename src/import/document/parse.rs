//! Decodes and parses one file, and turns a parser's error into a message for the user.

use std::borrow::Cow;

use super::builder::{Builder, Notes};
use super::place::Text;
use super::tree::Value;
use super::{Arena, diagnose, json, repair, yaml};
use crate::base::error::Problem;

/// Why a parser stopped, and at which byte offset.
pub enum ParseError {
    Syntax { offset: usize, language: &'static str, cause: String },
    CutOff { offset: usize },
    Unclosed { offset: usize },
    SecondDocument { offset: usize },
    Limit { offset: usize, cause: String },
}

pub fn decode<'d>(arena: &'d Arena, name: &str, bytes: Vec<u8>) -> Result<&'d str, Problem> {
    let bytes = arena.keep(bytes);
    match encoding_rs::UTF_8.decode(bytes) {
        (Cow::Borrowed(text), _, false) => Ok(text),
        (Cow::Owned(text), _, false) => Ok(arena.alloc_str(&text)),
        (body, encoding, true) => Err(diagnose::binary(name, bytes).unwrap_or_else(|| {
            let offset = body.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Problem::new(format!("{name} is not valid {}", encoding.name()))
                .at(Some(Text { name, body: &body }.place(offset)))
                .hint("save it as UTF-8")
        })),
    }
}

/// Parses `text` as JSON or YAML, chosen by its content and not by the file's name. If the text needed repairs,
/// `text.body` is replaced by the repaired text, which the tree borrows from.
pub fn parse<'d>(arena: &'d Arena, text: &mut Text<'d>, notes: &mut Notes<'d>) -> Result<Value<'d>, Problem> {
    if let Some(problem) = diagnose::unparsable_text(text.name, text.body) {
        return Err(problem);
    }
    let mut attempt = |parser: Parser<'d>, body| {
        let mut builder = Builder::new(arena, notes.values);
        parser(&mut builder, body).inspect(|_| notes.absorb(builder.notes))
    };
    let (parser, fix): (Parser<'d>, fn(&str) -> Cow<'_, str>) = if starts_as_json(text.body) {
        (json::parse, repair::json)
    } else {
        (yaml::parse, repair::without_lone_surrogates)
    };
    let written = text.body;
    let mut parsed = attempt(parser, written);
    if matches!(parsed, Err(ParseError::Syntax { .. }))
        && let repaired = fix(written)
        && repaired != written
    {
        text.body = arena.alloc_str(&repaired);
        parsed = attempt(parser, text.body);
    }
    // The YAML parser would accept and misread some broken JSON, so fall back to it only if the file has a YAML
    // extension.
    if matches!(parsed, Err(ParseError::Syntax { language: "JSON", .. })) && has_extension(text.name, &["yaml", "yml"])
    {
        text.body = written;
        parsed = attempt(yaml::parse, written);
    }
    parsed.map_err(|error| error.problem(*text))
}

type Parser<'d> = fn(&mut Builder<'d>, &'d str) -> Result<Value<'d>, ParseError>;

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| extensions.iter().any(|each| each.eq_ignore_ascii_case(found)))
}

/// Whether `text` looks like JSON. A brace followed by an unquoted word starts a YAML flow mapping instead.
fn starts_as_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['{', '[']).or(diagnose::is_comment(text).then_some(""));
    inside.is_some_and(|inside| !inside.trim_start().starts_with(|first: char| first.is_alphabetic() || first == '$'))
}

impl ParseError {
    fn problem(self, text: Text<'_>) -> Problem {
        let name = text.name;
        let hint =
            if let Self::Syntax { offset, .. } = self { diagnose::likely_cause(text.body, offset) } else { None };
        let (offset, message) = match self {
            Self::Syntax { offset, language, cause } => (offset, format!("{name} is not valid {language}: {cause}")),
            Self::CutOff { offset } => {
                (offset, format!("{name} seems to be cut off: it ends in the middle of a value"))
            }
            Self::Unclosed { offset } => (offset, format!("{name} seems to be cut off, or this is never closed")),
            Self::SecondDocument { offset } => (offset, format!("{name} holds more than one YAML document")),
            Self::Limit { offset, cause } => (offset, format!("cannot read {name}: {cause}")),
        };
        Problem { hint: hint.map(str::to_owned), ..Problem::new(message).at(Some(text.place(offset))) }
    }
}
