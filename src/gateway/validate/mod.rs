//! Checks arguments against a tool's `inputSchema`, and says what is wrong in words that a model can act on.

mod compiled;

use indexmap::IndexSet;
use serde_json::Value;

use self::compiled::{Cause, Compiled, ROOT, Violation};
use super::cut;

const MAX_SENTENCES: usize = 12;
/// The most bytes given to a list of what is allowed.
const MAX_LIST: usize = 700;

pub struct Validator(Compiled);

impl Validator {
    pub fn new(schema: &str) -> Result<Self, String> {
        Compiled::new(schema).map(Self)
    }

    /// What is wrong with `args`, a sentence each.
    pub fn violations(&self, mut args: Value) -> Vec<String> {
        let mut sentences = Vec::new();
        let violations = self.0.violations(ROOT, &mut args);
        self.explain(violations, &[], &mut args, &mut sentences);
        if sentences.len() > MAX_SENTENCES {
            sentences.truncate(MAX_SENTENCES);
            sentences.push("and more".to_owned());
        }
        sentences
    }

    /// Puts in words the violations of `value`, which is at `base` in the arguments.
    fn explain(&self, violations: Vec<Violation>, base: &[String], value: &mut Value, out: &mut Vec<String>) {
        for Violation { path, cause } in violations {
            if out.len() > MAX_SENTENCES {
                return;
            }
            let value = path.iter().fold(&mut *value, |value, step| match step.parse::<usize>() {
                Ok(index) if value.is_array() => &mut value[index],
                _ => &mut value[step],
            });
            let path = [base, &path].concat();
            let inside = |key: &String| place(&[&path, std::slice::from_ref(key)].concat());
            let must =
                |demand: &str| format!("{} must {demand}, not {}", place(&path), cut::text(&value.to_string(), 80));
            match cause {
                Cause::Union(members) => self.explain(self.likeliest(members, value), &path, value, out),
                Cause::Mismatch { choices, .. } => out.push(must(&format!("be {}", listed(&choices, " | ")))),
                Cause::Limit(demand) => out.push(must(&demand)),
                Cause::Forbidden => out.push(format!("{} must be left out", place(&path))),
                Cause::Missing { key, choices } if choices.is_empty() => {
                    out.push(format!("{} is required", inside(&key)));
                }
                Cause::Missing { key, choices } => {
                    out.push(format!("{} is required ({})", inside(&key), listed(&choices, " | ")));
                }
                Cause::Unknown { keys, allowed } => {
                    for key in keys.iter().take(MAX_SENTENCES / 2) {
                        let guess = closest(key, allowed.iter().map(String::as_str));
                        let guess = guess.map(|near| format!(" (did you mean `{near}`?)")).unwrap_or_default();
                        out.push(format!("{} is not a known key{guess}", inside(key)));
                    }
                    out.push(format!("the keys allowed are: {}", listed(&allowed, ", ")));
                }
            }
        }
    }

    /// The violations of `value` as the member of a union that the caller most likely meant.
    fn likeliest(&self, names: Vec<String>, value: &mut Value) -> Vec<Violation> {
        let mut names = IndexSet::<String>::from_iter(names);
        let mut members = Vec::new();
        for at in 0.. {
            let Some(name) = names.get_index(at) else { break };
            let violations = self.0.violations(name, value);
            match violations
                .iter()
                .find(|violation| violation.path.is_empty() && matches!(violation.cause, Cause::Union(_)))
            {
                Some(Violation { cause: Cause::Union(inner), .. }) => names.extend(inner.iter().cloned()),
                _ => members.push(violations),
            }
        }
        // Members of another type go first, then those with another tag. If that leaves none, any of theirs would do.
        for depth in 0..2 {
            let (others, kept): (Vec<_>, Vec<_>) = members.into_iter().partition(|it| ruling_out(it, depth).is_some());
            if kept.is_empty() {
                let reasons: Vec<_> = others.iter().filter_map(|violations| ruling_out(violations, depth)).collect();
                let path = reasons.first().map(|(path, _)| path.to_vec()).unwrap_or_default();
                let choices = reasons.into_iter().filter(|(at, _)| *at == path).flat_map(|(_, choices)| choices);
                let choices = choices.cloned().collect::<IndexSet<_>>().into_iter().collect();
                return vec![Violation { path, cause: Cause::Mismatch { choices, is_tag: false } }];
            }
            members = kept;
        }
        members.into_iter().min_by_key(Vec::len).unwrap_or_default()
    }
}

/// The place and the choices of a violation which shows that another member was meant: its type at depth 0, its tag at 1.
fn ruling_out(violations: &[Violation], depth: usize) -> Option<(&[String], &[String])> {
    let mut reasons = violations.iter().filter(|violation| violation.path.len() == depth).filter_map(|violation| {
        match &violation.cause {
            Cause::Mismatch { choices, is_tag } if depth == 0 || *is_tag => Some((&violation.path[..], &choices[..])),
            _ => None,
        }
    });
    // Values are checked after types, and say more.
    reasons.next_back()
}

fn listed(words: &[String], separator: &str) -> String {
    if words.is_empty() { "none".to_owned() } else { cut::text(&words.join(separator), MAX_LIST).into_owned() }
}

/// A path as a script would write it: `items[0].price`.
pub fn place(path: &[String]) -> String {
    let step = |(at, step): (usize, &String)| match step.parse::<usize>() {
        _ if at == 0 => step.clone(),
        Ok(index) => format!("[{index}]"),
        Err(_) => format!(".{step}"),
    };
    let text: String = path.iter().enumerate().map(step).collect();
    if path.is_empty() { "the arguments".to_owned() } else { format!("`{}`", cut::text(&text, 200)) }
}

/// The name that `given` is most likely a slip for.
pub fn closest<'a>(given: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let given = cut::text(given, 80).to_lowercase();
    let scored = names.map(|name| (strsim::jaro_winkler(&given, &name.to_lowercase()), name));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn violations(args: &Value) -> Vec<String> {
        let schema = json!({
            "type": "object", "additionalProperties": false, "required": ["sort"],
            "properties": {
                "sort": { "type": "string", "enum": ["up", "down"] },
                "limit": { "type": "integer", "maximum": 100 },
                "code": { "type": "string", "pattern": "(unclosed" },
                "pets": { "type": "array", "items": { "anyOf": [{ "type": "null" }, { "$ref": "#/$defs/Pet" }] } },
            },
            "$defs": {
                "Pet": { "anyOf": [{ "$ref": "#/$defs/Cat" }, { "$ref": "#/$defs/Dog" }] },
                "Cat": { "type": "object", "properties": { "pal": { "$ref": "#/$defs/Pet" }, "kind": { "const": "cat" } } },
                "Dog": { "type": "object", "required": ["bark"], "properties": { "pal": { "$ref": "#/$defs/Pet" }, "kind": { "const": "dog" }, "bark": { "type": "number" } } },
            },
        });
        super::Validator::new(&schema.to_string()).unwrap().violations(args.clone())
    }

    #[test]
    fn violations_name_the_field_and_what_is_allowed() {
        let table: [(Value, &[&str]); 7] = [
            (json!({ "sort": "up", "code": "any" }), &[]),
            (json!({}), &[r#"`sort` is required ("up" | "down")"#]),
            (json!({ "sort": "left" }), &[r#"`sort` must be "up" | "down", not "left""#]),
            (json!({ "sort": "up", "limit": 500 }), &["`limit` must be at most 100, not 500"]),
            (
                json!({ "sort": "up", "limt": 5 }),
                &["`limt` is not a known key (did you mean `limit`?)", "the keys allowed are: sort, limit, code, pets"],
            ),
            (json!({ "sort": "up", "pets": [null, 3] }), &["`pets[1]` must be null | object, not 3"]),
            (json!({ "sort": "up", "pets": [{ "kind": "dog" }] }), &["`pets[0].bark` is required (number)"]),
        ];
        for (args, expected) in table {
            assert_eq!(violations(&args), expected, "{args}");
        }
    }

    #[test]
    fn a_violation_deep_in_a_recursive_union_is_found() {
        let pet = (0..40).fold(json!({ "kind": "eel" }), |pal, _| json!({ "pal": pal, "kind": "cat" }));
        let expected = format!(r#"`pets[0]{}.kind` must be "cat" | "dog", not "eel""#, ".pal".repeat(40));
        assert_eq!(violations(&json!({ "sort": "up", "pets": [pet] })), [expected]);
    }
}
