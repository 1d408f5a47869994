//! Believable numbers, within their bounds.

use serde_json::Value;

use super::builder::Slot;
use super::constraints::Constraints;
use super::words;
use crate::model::Bound;

/// How many steps to try on each side of the usual number, beyond those that the slot's position needs.
const SPARE_STEPS: usize = 16;

/// The allowed number that is nearest to what the field's name suggests, moved on by the slot's position.
#[expect(clippy::cast_precision_loss, reason = "counts of steps are small")]
pub fn value(slot: Slot<'_>, is_integer: bool, constraints: &Constraints<'_>) -> Option<Value> {
    let bounds = |pair: [Bound; 2]| pair.into_iter().filter_map(|bound| constraints.bound(bound));
    let low = bounds([Bound::Minimum, Bound::ExclusiveMinimum]).fold(f64::NEG_INFINITY, f64::max);
    let high = bounds([Bound::Maximum, Bound::ExclusiveMaximum]).fold(f64::INFINITY, f64::min);
    let multiple = constraints.bound(Bound::MultipleOf);
    let step = multiple.unwrap_or(if is_integer || high - low > 1.0 { 1.0 } else { (high - low) / 20.0 });

    let wanted = words::usual_number(slot.name, constraints.format).max(low).min(high);
    let nearest = if is_integer || multiple.is_some() { (wanted / step).round() * step } else { wanted };
    let counts = || (0..=slot.position + SPARE_STEPS).map(|count| count as f64);
    let candidates = counts().chain(counts().skip(1).map(|count| -count)).map(|count| to_json(nearest + count * step));
    let allowed = candidates.filter(|value| constraints.are_within_bounds(value));
    let whole = allowed.filter(|value| !is_integer || value.as_f64().is_some_and(|number| number.fract() == 0.0));
    whole.cycle().nth(slot.position)
}

#[expect(clippy::cast_possible_truncation, reason = "the number is whole and below 2^53")]
fn to_json(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 9e15 {
        return (number as i64).into();
    }
    // Fifteen digits drop the error of binary fractions, which makes 3 × 0.1 a little more than 0.3.
    format!("{number:.14e}").parse().unwrap_or(number).into()
}
