//! Folds types into few tokens for an LLM to read: on one line, and without their deeply nested parts.

use indexmap::IndexSet;

use super::printer::{Member, Printer};
use crate::base::{escape, prose};
use crate::model::{Api, Object, Rest, SchemaId, Shape, TypeId};

/// The most enum values or alternatives to show for a member of an object.
const MOST_INNER_CHOICES: usize = 24;

/// How much of a type to print.
#[derive(Debug, Clone, Copy)]
pub struct Fold {
    /// How many levels of nested objects are printed. Deeper ones are printed as `object`.
    pub depth: usize,
    /// How many of an object's members get a type. A required argument always does.
    pub typed: usize,
    /// How many further members are listed by name only.
    pub named: usize,
    /// How many of a union's alternatives are shown.
    pub choices: usize,
    /// How much of each member's description is shown, at the top level.
    pub note_bytes: usize,
}

#[derive(Default)]
pub struct Folded {
    pub text: String,
    /// The types that the text refers to by name.
    pub mentioned: IndexSet<TypeId>,
    /// Whether anything else was left out.
    pub is_partial: bool,
}

impl<'a> Printer<'a> {
    pub fn folding(api: &'a Api, fold: Fold) -> Self {
        let mut printer = Self::new(api).without_comments();
        printer.fold = Some(fold);
        printer
    }

    pub fn finish_folded(self) -> Folded {
        Folded { text: self.out, ..self.folded }
    }

    /// Prints with the fold changed, if there is one.
    pub(super) fn refolded(&mut self, change: impl FnOnce(Fold) -> Fold, print: impl FnOnce(&mut Self)) {
        let before = self.fold;
        self.fold = before.map(change);
        print(self);
        self.fold = before;
    }

    /// The schema to print for `id`. When folding, an alias of a simple type is replaced by that type, which tells the
    /// reader more.
    pub(super) fn shown(&self, mut id: SchemaId) -> SchemaId {
        while let Shape::Named(named) = self.api[id].shape
            && self.fold.is_some()
            && self.is_plain(id, 3)
        {
            id = self.api[named].schema;
        }
        id
    }

    fn is_plain(&self, id: SchemaId, depth: usize) -> bool {
        match &self.api.resolve(id).shape {
            Shape::Object(object) if !object.properties.is_empty() => false,
            Shape::Enum(values) => values.len() <= MOST_INNER_CHOICES,
            shape => shape.children().enumerate().all(|(at, it)| at < 4 && depth > 0 && self.is_plain(it, depth - 1)),
        }
    }

    /// Prints alternatives separated by `|`. Those that look the same once folded are printed once.
    pub(super) fn choices<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        let Some(fold) = self.fold else { return self.separated(" | ", items, print) };
        let (mut items, mut texts) = (items.into_iter(), IndexSet::new());
        while texts.len() < fold.choices
            && let Some(item) = items.next()
        {
            let start = self.out.len();
            print(self, item);
            texts.insert(self.out.split_off(start));
        }
        self.separated(" | ", &texts, |printer, text| printer.text(text));
        self.left_out(&[], items.count());
    }

    pub(super) fn folded_literal(&mut self, members: &[Member<'a>], object: Option<&Object>, fold: Fold) {
        let values = object.and_then(|it| if let Rest::Values(values) = it.rest { Some(values) } else { None });
        if members.is_empty() {
            self.text("Record<string, ");
            match values {
                Some(values) => self.type_of(values),
                None => self.text("never"),
            }
            return self.text(">");
        }
        if fold.depth == 0 {
            self.folded.is_partial = true;
            return self.text("object");
        }
        let mut members = members.to_vec();
        if members.len() > fold.typed {
            members.sort_by_key(|member| self.rank(member));
        }
        let required = members.iter().filter(|member| member.is_argument && member.required).count();
        let (typed, others) = members.split_at(fold.typed.max(required).min(members.len()));
        let (named, unnamed) = others.split_at(fold.named.min(others.len()));

        let inner =
            Fold { depth: fold.depth - 1, choices: fold.choices.min(MOST_INNER_CHOICES), note_bytes: 0, ..fold };
        let notes: Vec<_> = typed.iter().map(|member| self.note(member.schema, fold.note_bytes)).collect();
        let is_noted = notes.iter().any(|note| !note.is_empty());
        self.text("{");
        for (at, (member, note)) in typed.iter().zip(&notes).enumerate() {
            self.text(match at {
                _ if is_noted => "\n  ",
                0 => " ",
                _ => "; ",
            });
            // Always open a required argument one level, because the reader cannot write the call without its fields.
            let depth = inner.depth.max(usize::from(member.is_argument && member.required));
            self.refolded(|_| Fold { depth, ..inner }, |printer| printer.member(member));
            self.out.extend([if note.is_empty() { "" } else { " // " }, note]);
        }
        if let Some(values) = values.filter(|&values| self.api.resolve(values).shape != Shape::Unknown) {
            self.text(if is_noted { "\n  [key: string]: " } else { "; [key: string]: " });
            self.refolded(|_| inner, |printer| printer.type_of(values));
        }
        self.left_out(&named.iter().map(|member| member.name).collect::<Vec<_>>(), unnamed.len());
        self.text(if is_noted { "\n}" } else { " }" });
    }

    /// A sort key that puts the most useful members first. Those with fewer words in their names tend to matter more.
    fn rank(&self, member: &Member<'_>) -> (bool, bool, bool, usize) {
        let is_needed = member.is_argument && member.required;
        let is_deprecated = self.api[member.schema].notes.as_ref().is_some_and(|notes| notes.deprecated);
        let is_link = !member.is_argument && ["_url", "Url", "_uri"].iter().any(|end| member.name.ends_with(end));
        let is_label = matches!(member.name, "id" | "name" | "title" | "status" | "state");
        let words = member.name.matches(|letter: char| !letter.is_lowercase()).count();
        (!is_needed, is_deprecated || is_link, !is_label, words)
    }

    /// A member's description, format, default and limits, on one line.
    fn note(&self, id: SchemaId, most_bytes: usize) -> String {
        let Some(notes) = self.notes_on(id, true).filter(|_| most_bytes > 0) else { return String::new() };
        let mut parts = vec![prose::plain(&notes.description, most_bytes)];
        parts.extend(notes.deprecated.then(|| "@deprecated".to_owned()));
        let is_meaningful = !matches!(notes.format.as_str(), "" | "uri" | "int32" | "int64" | "float" | "double");
        parts.extend(is_meaningful.then(|| format!("@format {}", prose::plain(&notes.format, 30))));
        parts.extend(notes.default.iter().map(|it| format!("@default {}", prose::plain(&it.to_string(), 60))));
        let tight = notes.bounds.iter().filter(|(_, limit)| limit.as_f64().is_some_and(|limit| limit.abs() <= 1000.0));
        parts.extend(tight.map(|(bound, limit)| format!("@{} {limit}", bound.keyword())));
        parts.join(" ").trim_start().to_owned()
    }

    /// ` /* also: a, b, 3 more */`
    pub fn left_out(&mut self, named: &[&str], more: usize) {
        let mut parts: Vec<_> = named.iter().map(|name| prose::plain(name, 64)).collect();
        parts.extend((more > 0).then(|| format!("{more} more")));
        if !parts.is_empty() {
            self.folded.is_partial = true;
            self.text(if named.is_empty() { " /* " } else { " /* also: " });
            escape::comment(&mut self.out, &parts.join(", "));
            self.text(" */");
        }
    }
}
