//! Bounds and patterns, as calls of Zod's methods and of the checks in `templates/package/zod.js`.

use crate::base::escape;
use crate::model::{Bound, Notes, pattern};

/// The limits that apply to a value. As in JSON Schema, each applies only to values of its own type.
#[derive(Clone, Default)]
pub struct Limits {
    /// Calls of the methods of `z.string()`, such as `.min(1)`.
    pub string: String,
    pub number: String,
    pub array: String,
    /// Calls of `.check()`, for any schema.
    pub unique: String,
    pub object: String,
}

impl Limits {
    /// These limits, and those in `notes` too.
    pub fn with(&self, notes: Option<&Notes>) -> Self {
        let mut limits = self.clone();
        let Some(notes) = notes else { return limits };
        for (bound, limit) in &notes.bounds {
            let (calls, open, close) = match bound {
                Bound::Minimum => (&mut limits.number, ".min(", ")"),
                Bound::ExclusiveMinimum => (&mut limits.number, ".gt(", ")"),
                Bound::Maximum => (&mut limits.number, ".max(", ")"),
                Bound::ExclusiveMaximum => (&mut limits.number, ".lt(", ")"),
                Bound::MultipleOf => (&mut limits.number, ".multipleOf(", ")"),
                Bound::MinLength => (&mut limits.string, ".min(", ")"),
                Bound::MaxLength => (&mut limits.string, ".max(", ")"),
                Bound::MinItems => (&mut limits.array, ".min(", ")"),
                Bound::MaxItems => (&mut limits.array, ".max(", ")"),
                Bound::MinProperties => (&mut limits.object, ".check(minProperties(", "))"),
                Bound::MaxProperties => (&mut limits.object, ".check(maxProperties(", "))"),
            };
            calls.extend([open, &limit.to_string(), close]);
        }
        if !notes.pattern.is_empty() && !pattern::is_delimited(&notes.pattern) {
            limits.string.push_str(".regex(pattern(");
            escape::string(&mut limits.string, &notes.pattern);
            limits.string.push_str("))");
        }
        if notes.unique_items {
            ".check(uniqueItems())".clone_into(&mut limits.unique);
        }
        limits
    }

    /// Appends the limits as checks, for a schema that lacks their methods. `json_type` is its type, if it has only one.
    pub fn write_as_checks(&self, out: &mut String, json_type: Option<&str>) {
        let may_be = |wanted| json_type.is_none_or(|it| it == wanted || (it == "integer" && wanted == "number"));
        for (kind, rule, calls) in [
            ("string", "z.string()", &self.string),
            ("number", "z.number()", &self.number),
            ("array", "z.array(z.any())", &self.array),
        ] {
            if may_be(kind) && !calls.is_empty() {
                out.extend([".check(where(", rule, calls, "))"]);
            }
        }
        for (kind, checks) in [("array", &self.unique), ("object", &self.object)] {
            out.push_str(if may_be(kind) { checks } else { "" });
        }
    }
}
