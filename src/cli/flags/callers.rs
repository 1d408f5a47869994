//! The flags of `serve` that say who may call and what waits for a person, and the tables `[[serve.grants]]`.

use std::time::Duration;

use toml::{Table, Value};

use super::{seconds, tables};
use crate::access::{Grant, Permission, Policy};
use crate::base::error::{Problem, Result};
use crate::model::filter::{Filter, Pattern};
use crate::server::{ApprovalOptions, SignInOptions};

/// The one key of `[serve]` that is no flag.
pub const GRANTS: &str = "grants";

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Callers")]
pub struct CallerFlags {
    /// Have callers sign in at this OAuth issuer
    #[arg(long, value_name = "URL")]
    issuer: Option<String>,

    /// Also accept tokens for this audience, from an issuer that cannot issue them for the server's URL
    #[arg(long, value_name = "AUD")]
    audience: Vec<String>,

    /// A scope that clients are told to ask the issuer for
    #[arg(long, value_name = "SCOPE")]
    scope: Vec<String>,

    /// Refuse the writes of --ask-writes to a client that has no elicitation, and offer no `confirm` tool
    #[arg(long)]
    require_elicitation: bool,

    /// How long a write may wait for a person
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    approval_timeout: Duration,

    /// How many scripts and calls may wait for a person at once; more are refused
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    max_approvals: u32,
}

/// The keys of `[[serve.grants]]`.
#[derive(clap::Args)]
struct GrantTable {
    #[arg(long, requires = "value")]
    claim: Option<String>,
    #[arg(long, requires = "claim", num_args = 0..=1, default_missing_value = "true")]
    value: Vec<String>,
    #[arg(long)]
    include: Vec<Pattern>,
    #[arg(long)]
    exclude: Vec<Pattern>,
    #[arg(long, num_args = 0..=1, default_missing_value = "*")]
    allow_writes: Vec<Pattern>,
    #[arg(long, num_args = 0..=1, default_missing_value = "*")]
    ask_writes: Vec<Pattern>,
    #[arg(long, num_args = 0..=1, default_missing_value = "*")]
    allow_secrets: Vec<Pattern>,
}

impl CallerFlags {
    pub fn sign_in(&self) -> Option<SignInOptions> {
        Some(SignInOptions {
            issuer: self.issuer.clone()?,
            audiences: self.audience.clone(),
            scopes: self.scope.clone(),
        })
    }

    pub fn approval(&self) -> ApprovalOptions {
        ApprovalOptions {
            timeout: self.approval_timeout,
            max_waiting: self.max_approvals,
            requires_elicitation: self.require_elicitation,
        }
    }
}

/// The grants of a `[serve]` table. One with several values becomes a grant for each.
pub fn grants(serve: &Table) -> Result<Vec<Grant>> {
    let malformed = || Problem::new("`grants` under [serve] must be tables, each headed [[serve.grants]]");
    let Some(tables) = serve.get(GRANTS) else { return Ok(Vec::new()) };
    let mut grants = Vec::new();
    for table in tables.as_array().filter(|tables| !tables.is_empty()).ok_or_else(malformed)? {
        let table = table.as_table().ok_or_else(malformed)?;
        // These would read as absent, which gives more.
        let is_void = |key: &&str| {
            matches!(table.get(*key), Some(Value::Boolean(false)))
                || table.get(*key).and_then(Value::as_array).is_some_and(Vec::is_empty)
        };
        if let Some(key) = ["claim", "value", "include"].into_iter().find(is_void) {
            return Err(Problem::new(format!("`{key}` under [[serve.grants]] must name something")).into());
        }
        let GrantTable { claim, value, include, exclude, allow_writes, ask_writes, allow_secrets } =
            tables::parse("[serve.grants]", table, &[])?;
        let permission = Permission {
            filter: Filter { include, exclude },
            policy: Policy { allow_writes, ask_writes, allow_secrets },
        };
        let conditions = match claim {
            Some(claim) => value.into_iter().map(|value| Some((claim.clone(), value))).collect(),
            None => vec![None],
        };
        grants.extend(conditions.into_iter().map(|condition| Grant { condition, permission: permission.clone() }));
    }
    Ok(grants)
}
