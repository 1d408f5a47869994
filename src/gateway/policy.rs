//! Applies the policy at the start, and says what it hides.

use crate::access::{Decision, Policy};
use crate::base::error::{Problem, Result};
use crate::model::{Api, Operation};

/// A decision for each operation. Fails if none is served.
pub fn decide(api: &Api, policy: &Policy) -> Result<Vec<Decision>> {
    if api.operations.is_empty() {
        return Err(Problem::new("the document has no operations to serve").into());
    }
    let decisions = policy.decide(api)?;
    // A source with nothing to serve does not stop the others, and its summary says why.
    if decisions.iter().any(Decision::is_served) || !api.operations[0].source.is_empty() {
        return Ok(decisions);
    }
    let problem = if decisions.iter().any(Decision::is_hidden_secret) {
        Problem::new(format!("no operation is left to serve: {}", Decision::summary(&decisions)))
            .hint("`twinspec operations` says what each counts as, and why")
    } else {
        Problem::new("no operation is left to serve: all are writes, and writes are off")
            .hint("pass --allow-writes, or mark reads with `x-twinspec-read-only: true`")
    };
    Err(problem.into())
}

/// The lines for start-up that say what is served and what is hidden.
pub fn summary(api: &Api, decisions: &[Decision]) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", api.name, Decision::summary(decisions))];
    let is_writing_tool = |it: &Operation| it.mcp && !it.route.read;
    if api.operations.iter().zip(decisions).any(|(operation, it)| is_writing_tool(operation) && !it.is_served()) {
        lines.push("if a hidden tool only reads, name it with --read".into());
    }
    if api.operations[0].source.is_empty() && decisions.iter().any(|it| it.is_served() && !it.shows_secrets) {
        lines.push(
            "secrets in replies are redacted (--allow-secrets); `twinspec operations` lists what is hidden".into(),
        );
    }
    lines
}
