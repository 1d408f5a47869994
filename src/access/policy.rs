//! Which operations are served, given what the operator has allowed.

use super::secrets;
use crate::base::error::{Problem, Result};
use crate::base::prose::counted;
use crate::model::filter::Pattern;
use crate::model::{Api, Operation};

/// What is allowed beyond reads.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Policy {
    pub allow_writes: Vec<Pattern>,
    /// Writes that are served, and wait for a person's approval.
    pub ask_writes: Vec<Pattern>,
    pub allow_secrets: Vec<Pattern>,
}

/// What an operation counts as. One that hands out a secret may be a read or a write besides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Read,
    Write,
    Secret,
}

impl Kind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Write => "write",
            Self::Secret => "secret",
        }
    }
}

/// What a policy makes of one operation.
#[derive(Debug, Clone)]
pub struct Decision {
    /// Why the operation counts as handing out a secret, if it does.
    secret: Option<String>,
    is_write: bool,
    may_write: bool,
    /// Whether each call waits for a person's approval.
    pub asks: bool,
    /// Whether its replies keep their secrets.
    pub shows_secrets: bool,
    /// Whether it holds for one caller's grants, and not for the whole server.
    pub is_granted: bool,
}

impl Policy {
    /// What either policy allows.
    pub fn and(mut self, other: Self) -> Self {
        self.allow_writes.extend(other.allow_writes);
        self.ask_writes.extend(other.ask_writes);
        self.allow_secrets.extend(other.allow_secrets);
        self
    }

    pub fn by_flag(&mut self) -> [(&'static str, &mut Vec<Pattern>); 3] {
        let Self { allow_writes, ask_writes, allow_secrets } = self;
        [("--allow-writes", allow_writes), ("--ask-writes", ask_writes), ("--allow-secrets", allow_secrets)]
    }

    /// Drops the patterns that match none of the API's operations, and says so of each.
    pub fn drop_idle(&mut self, api: &Api) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (flag, patterns) in self.by_flag() {
            let idle = patterns.extract_if(.., |pattern| !api.operations.iter().any(|it| pattern.matches(it)));
            problems.extend(idle.map(|pattern| Problem::new(format!("{flag} `{pattern}` matches no operation"))));
        }
        problems
    }

    /// A decision for each of the API's operations. Fails if a pattern matches none, since it is then a mistake.
    pub fn decide(&self, api: &Api) -> Result<Vec<Decision>> {
        if let Some(idle) = self.clone().drop_idle(api).into_iter().next() {
            return Err(idle.into());
        }
        let decide = |operation| self.judge(operation, secrets::why_secret(api, operation));
        Ok(api.operations.iter().map(decide).collect())
    }

    fn judge(&self, operation: &Operation, secret: Option<String>) -> Decision {
        let names_it = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.matches(operation));
        let is_write = !operation.route.read;
        let asks = is_write && names_it(&self.ask_writes);
        let (may_write, shows_secrets) = (asks || names_it(&self.allow_writes), names_it(&self.allow_secrets));
        Decision { secret, is_write, may_write, asks, shows_secrets, is_granted: false }
    }
}

impl Decision {
    /// What is left of this decision for a caller whose grants give `policies`. It never allows more.
    pub(super) fn narrowed(&self, operation: &Operation, policies: &[&Policy]) -> Self {
        let granted: Vec<_> = policies.iter().map(|policy| policy.judge(operation, None)).collect();
        Self {
            may_write: self.may_write && granted.iter().any(|it| it.may_write),
            asks: self.asks || granted.iter().any(|it| it.asks),
            shows_secrets: self.shows_secrets && granted.iter().any(|it| it.shows_secrets),
            is_granted: true,
            ..self.clone()
        }
    }

    pub fn kind(&self) -> Kind {
        match self.secret {
            Some(_) => Kind::Secret,
            None if self.is_write => Kind::Write,
            None => Kind::Read,
        }
    }

    pub fn is_served(&self) -> bool {
        !self.is_hidden_secret() && !self.is_hidden_write()
    }

    pub fn is_hidden_secret(&self) -> bool {
        self.secret.is_some() && !self.shows_secrets
    }

    /// Whether the served files describe it. They do so for a write that is off, unless the caller's grants leave it out.
    pub fn is_described(&self) -> bool {
        if self.is_granted { self.is_served() } else { !self.is_hidden_secret() }
    }

    fn is_hidden_write(&self) -> bool {
        self.is_write && !self.may_write
    }

    /// Why an operation that is not served cannot be called, and how to serve it.
    pub fn denial(&self, call: &str) -> String {
        if self.is_granted {
            let what = if self.is_hidden_secret() { "hands out a secret" } else { "is a write" };
            return format!("{call} {what}, and is not among what this caller has been granted");
        }
        let (reason, flags) = match (self.is_hidden_secret(), self.is_hidden_write()) {
            (true, true) => {
                ("is a write that hands out a secret", format!("--allow-secrets={call} --allow-writes={call}"))
            }
            (true, false) => ("hands out a secret, and secrets are hidden", format!("--allow-secrets={call}")),
            (false, _) => ("is a write, and writes are off", format!("--allow-writes={call}")),
        };
        format!("{call} {reason}: whoever runs this server can allow it with {flags}")
    }

    /// Why the operation counts as it does.
    pub fn why(&self, operation: &Operation) -> String {
        match &self.secret {
            Some(why) if self.is_write => format!("{why}; it is also a write"),
            Some(why) => why.clone(),
            None if operation.access_reason.is_empty() => format!("its method is {}", operation.route.method),
            None => operation.access_reason.clone(),
        }
    }

    /// Says how many operations are served, and how many of each kind are hidden for want of which flag.
    pub fn summary<'a>(decisions: impl IntoIterator<Item = &'a Self>) -> String {
        let decisions = Vec::from_iter(decisions);
        let served = decisions.iter().filter(|decision| decision.is_served()).count();
        let secrets = decisions.iter().filter(|decision| decision.is_hidden_secret()).count();
        let writes = decisions.len() - served - secrets;
        let verb = |count| if count == 1 { "is" } else { "are" };
        let mut parts = vec![format!("{served} of {} operations", decisions.len())];
        let asking = decisions.iter().filter(|decision| decision.is_served() && decision.asks).count();
        if asking > 0 {
            parts.push(format!("a person must approve {} (--ask-writes)", counted(asking, "write")));
        }
        if writes > 0 {
            parts.push(format!("{} {} hidden (--allow-writes)", counted(writes, "write"), verb(writes)));
        }
        if secrets > 0 {
            parts.push(format!("{secrets} that would hand out a secret {} hidden (--allow-secrets)", verb(secrets)));
        }
        parts.join("; ") + if parts.len() == 1 { ", none hidden" } else { "" }
    }
}
