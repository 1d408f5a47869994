//! Reports references that cannot be resolved: as errors if an operation needs them, and otherwise as warnings.

use indexmap::IndexMap;

use super::reader::Dangling;
use crate::base::error::{Error, Place, Problem, Result};
use crate::import::document::Document;

const MAX_WARNINGS: usize = 5;

#[derive(Default)]
pub struct DanglingRefs<'d> {
    /// Each reference by its identity, with a label for the operation that needs it, if any.
    found: IndexMap<usize, (Dangling<'d>, Option<String>)>,
}

impl<'d> DanglingRefs<'d> {
    pub fn add(&mut self, dangling: Dangling<'d>, needed: Option<String>) {
        let (_, known) = self.found.entry(dangling.node.identity()).or_insert((dangling, None));
        *known = known.take().or(needed);
    }

    /// Adds each of the `failed` references. `needed` returns the label of the operation that needs them, if any.
    pub fn collect(&mut self, failed: Vec<Dangling<'d>>, needed: impl Fn() -> Option<String>) {
        for dangling in failed {
            self.add(dangling, needed());
        }
    }

    /// Fails if an operation needs any of the references, unless `lenient`. Otherwise returns warnings about them.
    pub fn into_warnings(self, document: &Document<'d>, lenient: bool) -> Result<Vec<Problem>> {
        let (needed, others): (Vec<_>, Vec<_>) =
            self.found.into_values().partition(|(_, needed)| needed.is_some() && !lenient);
        if !needed.is_empty() {
            let places =
                document.locator().places(&needed.iter().map(|(dangling, _)| dangling.node).collect::<Vec<_>>());
            let mut problems: Vec<_> = needed.into_iter().zip(places).map(to_problem).collect();
            problems.sort_by_key(|problem| problem.place.as_ref().map(|place| (place.file.clone(), place.line)));
            return Err(Error::unusable(problems));
        }
        let shown = &others[..others.len().min(MAX_WARNINGS)];
        let places = document.locator().places(&shown.iter().map(|(dangling, _)| dangling.node).collect::<Vec<_>>());
        let warning = |((Dangling { cause, .. }, _), place): (&(Dangling<'d>, _), _)| {
            let message =
                format!("{}: a schema there is typed `unknown`, and anything else is left out", cause.message);
            Problem { hint: cause.hint.clone(), ..Problem::new(message).at(place) }
        };
        let more = Some(others.len() - shown.len()).filter(|&more| more > 0);
        let more = more.map(|more| Problem::new(format!("{more} more references lead nowhere")));
        Ok(shown.iter().zip(places).map(warning).chain(more).collect())
    }
}

fn to_problem(((Dangling { cause, .. }, needed), place): ((Dangling<'_>, Option<String>), Option<Place>)) -> Problem {
    let hint = match cause.hint {
        Some(hint) if hint.ends_with('?') => format!("{hint} Or pass --lenient to type it as `unknown`."),
        Some(hint) => format!("{}. Or pass --lenient to type it as `unknown`.", hint.trim_end_matches('.')),
        None => "mend the reference, or pass --lenient to type it as `unknown`.".to_owned(),
    };
    Problem::new(cause.message).at(place.map(|place| Place { label: needed.unwrap_or_default(), ..place })).hint(hint)
}
