//! A script's entry in the operator's log.

use std::fmt::{self, Display};

use serde::Serialize;

use super::answer::Kind;
use super::calls::CallRecord;
use crate::base::escape;

#[derive(Serialize)]
pub struct Entry<'a> {
    pub script: &'a str,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Kind>,
    pub ms: u128,
    pub calls: &'a [CallRecord],
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Returned,
    Failed,
    Cancelled,
}

impl Display for Entry<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.outcome, self.error) {
            (_, Some(kind)) => write!(formatter, "script failed ({kind})")?,
            (Outcome::Cancelled, _) => write!(formatter, "script cancelled")?,
            _ => write!(formatter, "script returned")?,
        }
        write!(formatter, " after {} ms", self.ms)?;
        // Each line gets a prefix and loses its control characters, so that a script cannot forge a log entry.
        for line in escape::lines(self.script) {
            write!(formatter, "\n  | {}", line.replace(char::is_control, " "))?;
        }
        self.calls
            .iter()
            .try_for_each(|call| write!(formatter, "\n  {}", call.to_string().replace(char::is_control, " ")))
    }
}
