//! Which operations are served.

use crate::base::error::{Problem, Result};
use crate::model::filter::Pattern;
use crate::model::{Api, Operation};

/// Whether each operation may be called: every read, and the writes that a pattern names.
pub fn allowed(api: &Api, writes: &[Pattern]) -> Result<Vec<bool>> {
    if api.operations.is_empty() {
        return Err(Problem::new("the document has no operations to serve").into());
    }
    if let Some(idle) = writes.iter().find(|pattern| !api.operations.iter().any(|it| pattern.matches(it))) {
        return Err(Problem::new(format!("--allow-writes `{idle}` matches no operation")).into());
    }
    let allows = |it: &Operation| it.route.read || writes.iter().any(|pattern| pattern.matches(it));
    let allowed: Vec<_> = api.operations.iter().map(allows).collect();
    if !allowed.contains(&true) {
        let problem = Problem::new("no operation is left to serve: all are writes, and writes are off");
        return Err(problem.hint("pass --allow-writes, or mark reads with `x-twinspec-read-only: true`").into());
    }
    Ok(allowed)
}

/// The line for start-up that says how much is served.
pub fn summary(api: &Api, served: usize) -> String {
    let (name, all) = (&api.name, api.operations.len());
    match all - served {
        0 => format!("{name}: {served} of {all} operations, none hidden"),
        1 => format!("{name}: {served} of {all} operations; 1 write is hidden (--allow-writes)"),
        hidden => format!("{name}: {served} of {all} operations; {hidden} writes are hidden (--allow-writes)"),
    }
}
