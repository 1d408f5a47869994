//! Doc comments.

use super::Printer;
use crate::base::escape;
use crate::model::{Notes, Schema, SchemaId, Shape};

/// A tag and its text: `@format date-time`.
pub type Tag<'a> = (&'static str, &'a str);

impl<'a> Printer<'a> {
    /// Prints a doc comment and starts a new line. Prints nothing if there are no tags and all paragraphs are empty.
    pub fn comment(&mut self, paragraphs: &[&str], tags: &[Tag<'_>]) {
        let mut paragraphs = paragraphs.iter().filter(|paragraph| !paragraph.is_empty()).peekable();
        if !self.comments || (paragraphs.peek().is_none() && tags.is_empty()) {
            return;
        }
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            if !lines.is_empty() {
                lines.push(("", ""));
            }
            lines.extend(escape::lines(paragraph).map(|line| ("", line)));
        }
        for &(tag, text) in tags {
            let mut text = escape::lines(text);
            lines.push((tag, text.next().unwrap_or_default()));
            lines.extend(text.map(|line| ("", line)));
        }
        self.text("/**");
        for &(tag, text) in &lines {
            if lines.len() > 1 {
                self.line();
                self.text(" *");
            }
            self.text(if tag.is_empty() { "" } else { " @" });
            self.text(tag);
            self.text(if text.is_empty() { "" } else { " " });
            escape::comment(&mut self.out, text);
        }
        if lines.len() > 1 {
            self.line();
        }
        self.text(" */");
        self.line();
    }

    pub(super) fn has_comment(&self, id: SchemaId, is_argument: bool) -> bool {
        self.comments && self.notes_on(id, is_argument).is_some()
    }

    pub(super) fn comment_on(&mut self, id: SchemaId, is_argument: bool) {
        if !self.comments {
            return;
        }
        let choices = self.described_choices(&self.api[id]);
        let Some(notes) = self.notes_on(id, is_argument) else { return self.comment(&[&choices], &[]) };
        let format = match notes.format.as_str() {
            "int64" | "uint64" if !is_argument && !notes.long => {
                &format!("{} (a `bigint` at run time if beyond 2^53)", notes.format)
            }
            format => format,
        };
        let default = notes.default.as_ref().map(ToString::to_string).unwrap_or_default();
        let limits: Vec<_> = notes.bounds.iter().map(|(_, limit)| limit.to_string()).collect();
        let texts = [("format", format), ("default", &default), ("pattern", &notes.pattern)].into_iter();
        let limits = notes.bounds.iter().zip(&limits).map(|((bound, _), limit)| (bound.keyword(), limit.as_str()));
        let flags = [("uniqueItems", notes.unique_items), ("deprecated", notes.deprecated)].into_iter();
        let flags = flags.filter(|(_, is_set)| *is_set).map(|(tag, _)| (tag, ""));
        let tags: Vec<_> = texts.filter(|(_, text)| !text.is_empty()).chain(limits).chain(flags).collect();
        self.comment(&[&notes.description, &choices], &tags);
    }

    /// The notes to show for `id`. An argument with none uses its type's, because editors show only the argument's own
    /// comment.
    pub(super) fn notes_on(&self, id: SchemaId, is_argument: bool) -> Option<&'a Notes> {
        let borrowed = || self.api.resolve(id).notes.as_deref().filter(|_| is_argument);
        self.api[id].notes.as_deref().or_else(borrowed)
    }

    /// A list of the values in a union that have a description of their own.
    fn described_choices(&self, schema: &Schema) -> String {
        let Shape::Union(members) = &schema.shape else { return String::new() };
        let describe = |&id: &SchemaId| match (&self.api[id].shape, self.api[id].description()) {
            (Shape::Enum(values), description) if values.len() == 1 && !description.is_empty() => {
                Some(format!("- `{}`: {description}", values[0]))
            }
            _ => None,
        };
        members.iter().filter_map(describe).collect::<Vec<_>>().join("\n")
    }
}
