//! One action of an overlay, as the Overlay Specification 1.1 defines it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use rustc_hash::FxHashSet;
use serde_json::Value as Json;
use serde_json_path::{JsonPath, PathElement};

use crate::import::document::limits::{self, LimitError};
use crate::import::document::tree::Node;

pub struct Action {
    target: JsonPath,
    change: Change,
}

enum Change {
    Remove,
    Update(Json),
    Copy(JsonPath),
    Nothing,
}

impl Action {
    pub fn read(node: Node<'_>) -> Result<Self, String> {
        let path = |key| json_path(node.text(key)).map_err(|cause| format!("its `{key}` {cause}"));
        let remove = node.get("remove").map(|flag| flag.as_bool().ok_or("its `remove` must be true or false"));
        let change = match (remove.transpose()?, node.get("update"), node.get("copy")) {
            (Some(true), ..) => Change::Remove,
            (_, Some(_), Some(_)) => return Err("it has both `update` and `copy`".into()),
            (_, Some(update), None) => Change::Update(update.value.to_json()),
            (_, None, Some(_)) => Change::Copy(path("copy")?),
            (Some(false), None, None) => Change::Nothing,
            (None, None, None) => return Err("it has none of `update`, `copy` and `remove`".into()),
        };
        Ok(Self { target: path("target")?, change })
    }
}

fn json_path(text: Option<&str>) -> Result<JsonPath, String> {
    let text = text.ok_or("must be a JSONPath, in a string")?.trim();
    if text.matches(['(', '[']).count() > limits::BRACKETS {
        return Err(format!("has more than the limit of {} brackets", limits::BRACKETS));
    }
    JsonPath::parse(text).or_else(|cause| {
        JsonPath::parse(&with_names_in_brackets(text)).map_err(|_| format!("is not an RFC 9535 JSONPath: {cause}"))
    })
}

/// Rewrites `.name` as `['name']`. Before RFC 9535 any name could follow a dot, and overlays still write
/// `$.paths./pets.get`.
fn with_names_in_brackets(path: &str) -> Cow<'_, str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let literal = r#"'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[=<>]\s*-?[0-9.]+"#;
        Regex::new(&format!(r#"{literal}|(\.?)\.([^.\[\]()\s=!<>&|,*'"]+)"#)).expect("this is a pattern")
    });
    TOKEN.replace_all(path, |found: &Captures<'_>| match found.get(2) {
        Some(name) => format!("{}['{}']", found[1].repeat(2), name.as_str()),
        None => found[0].to_owned(),
    })
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Key(String),
    Index(usize),
}

/// Applies actions to a mutable copy of the document.
pub struct Editor {
    pub document: Json,
    added_bytes: usize,
}

impl Editor {
    pub fn new(document: Json) -> Self {
        Self { document, added_bytes: 0 }
    }

    /// Returns the number of values that the action's target matched.
    pub fn apply(&mut self, action: &Action) -> Result<usize, String> {
        let step = |element: &PathElement<'_>| match *element {
            PathElement::Name(key) => Step::Key(key.to_owned()),
            PathElement::Index(index) => Step::Index(index),
        };
        let found = action.target.query_located(&self.document);
        let targets: BTreeSet<Vec<_>> = found.locations().map(|path| path.iter().map(step).collect()).collect();
        match &action.change {
            Change::Remove => self.remove(&targets)?,
            Change::Update(update) => self.update(&targets, update)?,
            Change::Copy(source) => {
                let sources = source.query(&self.document);
                let count = sources.len();
                let source =
                    sources.exactly_one().map_err(|_| format!("its `copy` matches {count} values, not one"))?;
                self.update(&targets, &source.clone())?;
            }
            Change::Nothing => {}
        }
        Ok(targets.len())
    }

    fn find(&mut self, path: &[Step]) -> Option<&mut Json> {
        path.iter().try_fold(&mut self.document, |value, step| match step {
            Step::Key(key) => value.get_mut(key),
            Step::Index(index) => value.get_mut(index),
        })
    }

    /// Removes the targets, deepest parent first and all siblings at once, so that no removal shifts an index still to
    /// be used.
    fn remove(&mut self, targets: &BTreeSet<Vec<Step>>) -> Result<(), String> {
        let members = targets.iter().map(|path| path.split_last().ok_or("it removes the whole document"));
        let mut members = members.collect::<Result<Vec<_>, _>>()?;
        members.sort_by_key(|(_, parent)| std::cmp::Reverse(*parent));
        for siblings in members.chunk_by(|(_, one), (_, other)| one == other) {
            let (mut keys, mut indexes) = (FxHashSet::default(), FxHashSet::default());
            for (step, _) in siblings {
                match step {
                    Step::Key(key) => keys.insert(key),
                    Step::Index(index) => indexes.insert(*index),
                };
            }
            let mut positions = 0..;
            match self.find(siblings[0].1) {
                Some(Json::Object(entries)) => entries.retain(|key, _| !keys.contains(key)),
                Some(Json::Array(items)) => items.retain(|_| positions.next().is_some_and(|at| !indexes.contains(&at))),
                _ => {}
            }
        }
        Ok(())
    }

    fn update(&mut self, targets: &BTreeSet<Vec<Step>>, update: &Json) -> Result<(), String> {
        let (size, height) = measure(update);
        self.added_bytes = self.added_bytes.saturating_add(size.saturating_mul(targets.len()));
        if self.added_bytes > limits::EXPANSION_BYTES {
            return Err(LimitError::Overlay.to_string());
        }
        for path in targets {
            if path.len() + height >= limits::DEPTH {
                return Err(LimitError::Depth.to_string());
            }
            match self.find(path) {
                Some(Json::Array(items)) if !update.is_array() => items.push(update.clone()),
                Some(Json::Object(_)) if !update.is_object() => {
                    return Err("its target is an object, so its value must be one".into());
                }
                Some(target) => merge(target, update),
                None => {}
            }
        }
        Ok(())
    }
}

/// Objects merge, arrays concatenate, and anything else is replaced.
fn merge(target: &mut Json, update: &Json) {
    match (target, update) {
        (Json::Object(entries), Json::Object(updates)) => {
            for (key, update) in updates {
                merge(entries.entry(key).or_insert(Json::Null), update);
            }
        }
        (Json::Array(items), Json::Array(more)) => items.extend_from_slice(more),
        (target, _) => *target = update.clone(),
    }
}

/// Returns a value's size, as the expansion limit counts it, and its nesting depth.
fn measure(value: &Json) -> (usize, usize) {
    let around = |(size, height): (usize, usize), (key, member): (&str, &Json)| {
        let (member_size, member_height) = measure(member);
        (size + key.len() + member_size, height.max(member_height + 1))
    };
    let bare = (limits::BYTES_PER_VALUE, 0);
    match value {
        Json::Object(entries) => entries.iter().map(|(key, member)| (key.as_str(), member)).fold(bare, around),
        Json::Array(items) => items.iter().map(|item| ("", item)).fold(bare, around),
        Json::String(text) => (limits::BYTES_PER_VALUE + text.len(), 0),
        _ => bare,
    }
}
