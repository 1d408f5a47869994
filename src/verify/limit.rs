//! Limits: what a tool says about a value beyond its type, and whether the document says the same.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::shape::{Atom, Id, Shape, Shapes};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    String,
    Array,
    Object,
}

/// Each bound, the values that it applies to, and whether a larger number is stricter.
const BOUNDS: [(&str, Kind, bool); 11] = [
    ("minimum", Kind::Number, true),
    ("exclusiveMinimum", Kind::Number, true),
    ("maximum", Kind::Number, false),
    ("exclusiveMaximum", Kind::Number, false),
    ("minLength", Kind::String, true),
    ("maxLength", Kind::String, false),
    ("minItems", Kind::Array, true),
    ("maxItems", Kind::Array, false),
    ("uniqueItems", Kind::Array, true),
    ("minProperties", Kind::Object, true),
    ("maxProperties", Kind::Object, false),
];

/// The formats that a tool leaves out, because they tell a model nothing.
const UNSTATED_FORMATS: [&str; 5] = ["binary", "int32", "int64", "float", "double"];

/// What comes before a pattern, and before a format, that a tool gives in its description because some clients would
/// refuse the keyword.
const PATTERN_LEAD: &str = "Matches ";
const FORMAT_LEAD: &str = "Format: ";

#[derive(Debug, Clone)]
pub enum Limit {
    /// An index into [`BOUNDS`], and the number. Of several, the strictest counts.
    Bound(usize, f64),
    /// A keyword such as `format`, and its value. If the document has several, a tool may keep any one.
    Text(&'static str, String),
}

impl Limit {
    /// `None` if `keyword` is no bound, or if `number` limits nothing or is not valid for it.
    pub fn bound(keyword: &str, number: f64) -> Option<Self> {
        if keyword == "multipleOf" {
            return (number > 0.0).then(|| Self::Text("multipleOf", number.to_string()));
        }
        let at = BOUNDS.iter().position(|(known, ..)| *known == keyword)?;
        let (_, kind, is_lower) = BOUNDS[at];
        let is_count = number.fract() == 0.0 && (0.0..2f64.powi(63)).contains(&number) && (number > 0.0 || !is_lower);
        (number.is_finite() && (kind == Kind::Number || is_count)).then_some(Self::Bound(at, number + 0.0))
    }

    pub fn text(keyword: &'static str, text: &str) -> Option<Self> {
        (!text.is_empty()).then(|| Self::Text(keyword, text.to_owned()))
    }

    /// A tool's description, if it may give a pattern or a format.
    pub fn description(text: &str) -> Option<Self> {
        (text.contains(PATTERN_LEAD) || text.contains(FORMAT_LEAD))
            .then(|| Self::Text("description", format!("{text}\n")))
    }

    pub fn default(value: &Value) -> Self {
        Self::Text("default", canonical(value))
    }
}

/// JSON text that is the same for equal values, whatever the order of their keys and the spelling of their numbers.
pub fn canonical(value: &Value) -> String {
    match value {
        Value::Number(number) => (number.as_f64().unwrap_or_default() + 0.0).to_string(),
        Value::Array(items) => format!("[{}]", items.iter().map(canonical).collect::<Vec<_>>().join(",")),
        Value::Object(entries) => {
            let entries: BTreeSet<_> = entries.iter().map(|(key, it)| format!("{key:?}:{}", canonical(it))).collect();
            format!("{{{}}}", Vec::from_iter(entries).join(","))
        }
        other => other.to_string(),
    }
}

/// The limits on all members of a union: the values of each keyword.
#[derive(Default)]
struct Summary(BTreeMap<&'static str, BTreeSet<String>>);

/// Compares the limits on a tool's value with those on the document's. On a difference, says what each side has.
pub fn compare(tool: (&Shapes, &[Id]), document: (&Shapes, &[Id])) -> Result<(), [String; 2]> {
    let (Some(mut tool), Some(document)) = (Summary::of(tool), Summary::of(document)) else { return Ok(()) };
    let descriptions = tool.0.remove("description").unwrap_or_default();
    let is_described =
        |lead: &str, value: &str| descriptions.iter().any(|text| text.contains(&format!("{lead}{value}\n")));
    let none = BTreeSet::new();
    for &keyword in tool.0.keys().chain(document.0.keys()) {
        let [kept, stated] = [&tool, &document].map(|side| side.0.get(keyword).unwrap_or(&none));
        let agrees = match keyword {
            "pattern" if kept.is_empty() => stated.iter().any(|pattern| is_described(PATTERN_LEAD, pattern)),
            "format" if kept.is_empty() => stated
                .iter()
                .any(|format| UNSTATED_FORMATS.contains(&format.as_str()) || is_described(FORMAT_LEAD, format)),
            "pattern" | "format" | "default" | "multipleOf" => !kept.is_empty() && kept.is_subset(stated),
            _ => kept == stated,
        };
        if !agrees {
            let show =
                |values: &BTreeSet<String>| match values.iter().map(String::as_str).collect::<Vec<_>>().join(" or ") {
                    list if list.is_empty() => format!("no `{keyword}`"),
                    list => format!("`{keyword}` is {list}"),
                };
            return Err([show(kept), show(stated)]);
        }
    }
    Ok(())
}

impl Summary {
    /// `None` if a member allows any value, since the limits of the others then bind nothing.
    fn of((shapes, ids): (&Shapes, &[Id])) -> Option<Self> {
        let mut members = Vec::new();
        shapes.each_member(ids, |member, limits| {
            if !matches!(shapes[member], Shape::Atom(Atom::Null | Atom::Bytes)) {
                members.push((&shapes[member], limits.to_vec()));
            }
        });
        if members.len() > 1 && members.iter().any(|(shape, _)| matches!(shape, Shape::Atom(Atom::Unknown))) {
            return None;
        }
        let mut summary = Self::default();
        for (shape, limits) in members {
            summary.add(shape, &limits);
        }
        Some(summary)
    }

    fn add(&mut self, shape: &Shape, limits: &[&Limit]) {
        let mut add = |keyword, value| self.0.entry(keyword).or_default().insert(value);
        if let Shape::Atom(atom @ (Atom::Integer | Atom::Number)) = shape {
            add("type", atom.to_string());
        }
        let mut strictest = [None::<f64>; BOUNDS.len()];
        for limit in limits {
            match **limit {
                Limit::Bound(at, number) => {
                    let stricter = if BOUNDS[at].2 { f64::max } else { f64::min };
                    strictest[at] = Some(strictest[at].map_or(number, |known| stricter(known, number)));
                }
                Limit::Text("pattern", _) if !is_bound_by(shape, Kind::String) => {}
                Limit::Text("multipleOf", _) if !is_bound_by(shape, Kind::Number) => {}
                Limit::Text(keyword, ref text) => drop(add(keyword, text.clone())),
            }
        }
        for (&(keyword, kind, _), number) in BOUNDS.iter().zip(strictest) {
            if let Some(number) = number.filter(|_| is_bound_by(shape, kind)) {
                add(keyword, if keyword == "uniqueItems" { true.to_string() } else { number.to_string() });
            }
        }
    }
}

/// Whether the limits for values of `kind` apply to `shape`. A tuple's length is compared as part of its type.
fn is_bound_by(shape: &Shape, kind: Kind) -> bool {
    match shape {
        Shape::Atom(Atom::Unknown) => true,
        Shape::Atom(Atom::Integer | Atom::Number | Atom::Numeral(_)) => kind == Kind::Number,
        Shape::Atom(Atom::String | Atom::Text(_)) => kind == Kind::String,
        Shape::Array(_) => kind == Kind::Array,
        Shape::Object(_) => kind == Kind::Object,
        _ => false,
    }
}
