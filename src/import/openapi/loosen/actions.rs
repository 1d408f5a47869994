//! Works out the overlay that turns a document into an edited copy of it.

use std::fmt::Write;

use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use crate::base::escape;
use crate::import::document::{Node, Value};

const TITLE: &str = "What the API was seen to send";

#[derive(Default)]
pub struct Overlay {
    actions: Vec<Action>,
}

#[derive(Serialize)]
struct Action {
    target: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    description: String,
    #[serde(flatten)]
    effect: Effect,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Effect {
    Remove(bool),
    Update(Map<String, Json>),
}

/// Says why a node was edited, if it was.
type Reasons<'r, 'd> = &'r dyn Fn(Node<'d>) -> Option<String>;

impl Overlay {
    pub(super) fn between<'d>(root: Node<'d>, edited: &Json, reasons: Reasons<'_, 'd>) -> Self {
        let mut overlay = Self::default();
        overlay.compare(root, edited, "$", "", reasons);
        overlay
    }

    pub fn to_json(&self) -> String {
        format!(
            "{:#}\n",
            json!({ "overlay": "1.0.0", "info": { "title": TITLE, "version": "1" }, "actions": self.actions })
        )
    }

    /// Each value is written as JSON, which is also YAML.
    pub fn to_yaml(&self) -> String {
        let empty = if self.actions.is_empty() { " []" } else { "" };
        let mut out = format!("overlay: 1.0.0\ninfo:\n  title: {TITLE}\n  version: \"1\"\nactions:{empty}\n");
        for action in &self.actions {
            for (at, (key, value)) in json!(action).as_object().into_iter().flatten().enumerate() {
                let _ = write!(out, "  {} {key}: ", if at == 0 { '-' } else { ' ' });
                escape::json(&mut out, value);
                out.push('\n');
            }
        }
        out
    }

    /// An update merges objects and extends lists, so whatever else has changed is removed first.
    fn compare<'d>(&mut self, old: Node<'d>, new: &Json, path: &str, outer_reason: &str, reasons: Reasons<'_, 'd>) {
        let Json::Object(entries) = new else { return };
        let reason = reasons(old).unwrap_or_else(|| outer_reason.to_owned());
        let mut update = entries
            .iter()
            .filter(|(key, _)| old.get(key).is_none())
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect::<Map<_, _>>();
        for (key, before) in old.entries() {
            let inner = format!("{path}{}", selector(key));
            match (before.value, entries.get(key)) {
                (Value::Object(_), Some(after @ Json::Object(_))) => {
                    self.compare(before, after, &inner, &reason, reasons);
                }
                (Value::Array(_), Some(Json::Array(after))) => {
                    let added = self.compare_lists(before, after, &inner, &reason, reasons);
                    update.extend((!added.is_empty()).then(|| (key.to_owned(), added.into())));
                }
                (same, Some(after)) if same.to_json() == *after => {}
                (_, after) => {
                    self.add(inner, &reason, Effect::Remove(true));
                    update.extend(after.map(|after| (key.to_owned(), after.clone())));
                }
            }
        }
        if !update.is_empty() {
            self.add(path.to_owned(), &reason, Effect::Update(update));
        }
    }

    /// Gives the items to add. Edits remove only names from a list, and add only at its end.
    fn compare_lists<'d>(
        &mut self,
        old: Node<'d>,
        new: &[Json],
        path: &str,
        reason: &str,
        reasons: Reasons<'_, 'd>,
    ) -> Vec<Json> {
        let mut rest = new.iter().peekable();
        for (at, before) in old.items().enumerate() {
            match before.as_str() {
                Some(name) if rest.next_if(|after| *after == name).is_none() => {
                    self.add(format!("{path}[?@ == {}]", quoted(name)), reason, Effect::Remove(true));
                }
                Some(_) => {}
                None => {
                    self.compare(before, rest.next().unwrap_or(&Json::Null), &format!("{path}[{at}]"), reason, reasons);
                }
            }
        }
        rest.cloned().collect()
    }

    fn add(&mut self, target: String, reason: &str, effect: Effect) {
        self.actions.push(Action { target, description: reason.to_owned(), effect });
    }
}

/// The JSONPath step to a key.
fn selector(key: &str) -> String {
    let is_name = key.starts_with(|first: char| first.is_ascii_alphabetic())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_name { format!(".{key}") } else { format!("[{}]", quoted(key)) }
}

/// A JSONPath string. Single quotes read better inside JSON, and double quotes take JSON's escapes.
fn quoted(text: &str) -> String {
    let needs_escapes = text.contains(|letter: char| matches!(letter, '\'' | '\\') || letter.is_control());
    if needs_escapes { Json::from(text).to_string() } else { format!("'{text}'") }
}
