//! Compares schemas' constraints and annotations, as opposed to their types.

use serde_json::Number;

use super::change::{Effect, Flow, literal};
use super::schemas::Step;
use crate::model::{Bound, Notes};

/// Compares the constraints on one variant. Only values that callers send are checked against them.
pub fn compare(old: &[&Notes], new: &[&Notes], flow: Flow, step: &mut Step) {
    let (old_format, new_format) = (first(old, |notes| &notes.format), first(new, |notes| &notes.format));
    match (old_format, new_format) {
        (Some(was), Some(is)) if was != is => step.note(Effect::Doubtful, format!("has format {is}, not {was}")),
        (Some(was), None) if flow != Flow::Sent => step.note(Effect::Doubtful, format!("no longer has format {was}")),
        (None, Some(is)) if flow == Flow::Sent => step.note(Effect::Doubtful, format!("now has format {is}")),
        _ => {}
    }
    if flow != Flow::Sent {
        return;
    }

    let tightened: Vec<_> = bounds(new).filter(|(bound, limit)| !implied(old, *bound, limit)).collect();
    for (bound, limit) in &tightened {
        step.note(Effect::Narrowed, format!("now has {} {limit}", bound.keyword()));
    }
    for (bound, limit) in bounds(old).filter(|(bound, limit)| tightened.is_empty() && !implied(new, *bound, limit)) {
        step.note(Effect::Widened, format!("no longer has {} {limit}", bound.keyword()));
    }
    match (first(old, |notes| &notes.pattern), first(new, |notes| &notes.pattern)) {
        (None, Some(is)) => step.note(Effect::Narrowed, format!("must now match {}", literal(is))),
        (Some(was), Some(is)) if was != is => {
            step.note(Effect::Doubtful, format!("must now match {}, not {}", literal(is), literal(was)));
        }
        _ => {}
    }
    let unique = |chain: &[&Notes]| chain.iter().any(|notes| notes.unique_items);
    if unique(new) && !unique(old) {
        step.note(Effect::Narrowed, "may no longer repeat an item");
    }
}

/// Compares the annotations of a whole value.
pub fn compare_advice(old: &[&Notes], new: &[&Notes], flow: Flow, step: &mut Step) {
    let deprecated = |chain: &[&Notes]| chain.first().is_some_and(|notes| notes.deprecated);
    if deprecated(new) && !deprecated(old) {
        step.note(Effect::Doubtful, "is now deprecated");
    }
    let is_long = |chain: &[&Notes]| chain.iter().any(|notes| notes.long);
    match (is_long(old), is_long(new)) {
        (false, true) => step.note(Effect::Widened, "may now be a bigint"),
        (true, false) => step.note(Effect::Narrowed, "is no longer typed as a bigint"),
        _ => {}
    }
    let default = |chain: &[&Notes]| chain.iter().find_map(|notes| notes.default.as_deref().map(literal));
    if flow == Flow::Sent
        && let (Some(was), Some(is)) = (default(old), default(new))
        && was != is
    {
        step.note(Effect::Doubtful, format!("defaults to {is}, not {was}"));
    }
}

fn first<'a>(chain: &[&'a Notes], text: impl Fn(&'a Notes) -> &'a String) -> Option<&'a String> {
    chain.iter().map(|notes| text(notes)).find(|text| !text.is_empty())
}

fn bounds<'a>(chain: &[&'a Notes]) -> impl Iterator<Item = &'a (Bound, Number)> {
    chain.iter().flat_map(|notes| &notes.bounds)
}

/// Whether the constraints in `chain` already imply this one.
fn implied(chain: &[&Notes], bound: Bound, limit: &Number) -> bool {
    use Bound::{ExclusiveMaximum, ExclusiveMinimum, Maximum, MinItems, MinLength, MinProperties, Minimum, MultipleOf};

    let limit = limit.as_f64().unwrap_or_default();
    let says_nothing = matches!(bound, MinLength | MinItems | MinProperties) && limit <= 0.0;
    says_nothing
        || bounds(chain).any(|(held, at)| {
            let at = at.as_f64().unwrap_or_default();
            let margin = if bound.is_lower() { at - limit } else { limit - at };
            match (*held, bound) {
                (MultipleOf, MultipleOf) => (at / limit - (at / limit).round()).abs() < 1e-9 && at >= limit,
                (Minimum, ExclusiveMinimum) | (Maximum, ExclusiveMaximum) => margin > 0.0,
                (ExclusiveMinimum, Minimum) | (ExclusiveMaximum, Maximum) => margin >= 0.0,
                (held, bound) => held == bound && margin >= 0.0,
            }
        })
}
