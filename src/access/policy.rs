//! Which operations are served, given what the operator has allowed.

use super::secrets;
use crate::base::error::{Problem, Result};
use crate::base::prose::counted;
use crate::model::filter::Pattern;
use crate::model::{Api, Operation};

/// What is allowed beyond reads.
#[derive(Debug, Clone, Default)]
pub struct Policy {
    pub allow_writes: Vec<Pattern>,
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
    /// Whether its replies keep their secrets.
    pub shows_secrets: bool,
}

impl Policy {
    /// What either policy allows.
    pub fn and(mut self, other: Self) -> Self {
        self.allow_writes.extend(other.allow_writes);
        self.allow_secrets.extend(other.allow_secrets);
        self
    }

    /// Drops the patterns that match none of the API's operations, and says so of each.
    pub fn drop_idle(&mut self, api: &Api) -> Vec<Problem> {
        let lists = [("--allow-writes", &mut self.allow_writes), ("--allow-secrets", &mut self.allow_secrets)];
        let mut problems = Vec::new();
        for (flag, patterns) in lists {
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
        let decide = |operation| {
            let names_it = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.matches(operation));
            Decision {
                secret: secrets::why_secret(api, operation),
                is_write: !operation.route.read,
                may_write: names_it(&self.allow_writes),
                shows_secrets: names_it(&self.allow_secrets),
            }
        };
        Ok(api.operations.iter().map(decide).collect())
    }
}

impl Decision {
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

    fn is_hidden_write(&self) -> bool {
        self.is_write && !self.may_write
    }

    /// Why an operation that is not served cannot be called, and how to serve it.
    pub fn denial(&self, call: &str) -> String {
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
        if writes > 0 {
            parts.push(format!("{} {} hidden (--allow-writes)", counted(writes, "write"), verb(writes)));
        }
        if secrets > 0 {
            parts.push(format!("{secrets} that would hand out a secret {} hidden (--allow-secrets)", verb(secrets)));
        }
        parts.join("; ") + if parts.len() == 1 { ", none hidden" } else { "" }
    }
}
