//! What limits a value, gathered from its schema and from the names and unions that lead to it.

use serde_json::{Number, Value};

use crate::model::validate::{self, text};
use crate::model::{Bound, Notes};

#[derive(Clone, Copy, Default)]
pub struct Constraints<'a> {
    pub format: &'a str,
    pub pattern: &'a str,
    pub default: Option<&'a Value>,
    pub example: Option<&'a Value>,
    /// Indexed by [`Bound`], whose last variant is `MaxProperties`.
    bounds: [Option<&'a (Bound, Number)>; Bound::MaxProperties as usize + 1],
}

impl<'a> Constraints<'a> {
    /// Adds the notes of an inner schema. The stricter bound wins, and otherwise the outer schema does.
    pub fn and(mut self, notes: &'a Notes) -> Self {
        if self.format.is_empty() {
            self.format = &notes.format;
        }
        if self.pattern.is_empty() {
            self.pattern = &notes.pattern;
        }
        self.default = self.default.or(notes.default.as_deref());
        self.example = self.example.or(notes.example.as_deref());
        for entry @ (bound, limit) in &notes.bounds {
            if self.bound(*bound).is_none_or(|known| (limit.as_f64() > Some(known)) == bound.is_lower()) {
                self.bounds[*bound as usize] = Some(entry);
            }
        }
        self
    }

    /// Whether `value` is within the bounds and, if it is a string, has the pattern and the format.
    pub fn allow(&self, value: &Value) -> bool {
        let is_well_formed =
            |given| text::matches(self.pattern, given) != Some(false) && text::has_format(self.format, given);
        self.are_within_bounds(value) && value.as_str().is_none_or(is_well_formed)
    }

    pub fn are_within_bounds(&self, value: &Value) -> bool {
        !self.bounds.iter().flatten().any(|(bound, limit)| validate::breaks(*bound, limit, value))
    }

    pub fn bound(&self, bound: Bound) -> Option<f64> {
        self.bounds[bound as usize]?.1.as_f64()
    }

    pub fn min_count(&self, bound: Bound) -> usize {
        self.count(bound).unwrap_or(0)
    }

    pub fn max_count(&self, bound: Bound) -> usize {
        self.count(bound).unwrap_or(usize::MAX)
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
    fn count(&self, bound: Bound) -> Option<usize> {
        self.bound(bound).map(|count| count as usize)
    }
}
