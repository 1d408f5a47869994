//! What a probe found.

use std::fmt;

use indexmap::IndexMap;
use serde::Serialize;

use crate::base::prose::counted;
use crate::import::openapi::loosen::Overlay;

/// How many calls are named for each reason to skip, and how many notes are shown. JSON has them all.
const SHOWN_CALLS: usize = 4;
const SHOWN_NOTES: usize = 20;

#[derive(Serialize)]
pub struct Report {
    /// The operations whose reply was compared.
    pub called: usize,
    pub requests: usize,
    pub skipped: Vec<Skipped>,
    #[serde(rename = "findings")]
    pub differences: Vec<Difference>,
    /// The fields that the API sends and the document omits.
    pub notes: Vec<Difference>,
    #[serde(skip)]
    pub overlay: Overlay,
    /// The differences that the overlay cannot mend.
    #[serde(skip)]
    pub unmended: Vec<Difference>,
}

#[derive(Serialize)]
pub struct Skipped {
    pub call: String,
    pub why: String,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Difference {
    /// The first call that showed it.
    pub call: String,
    /// A path in the reply, such as `items[].owner`, or else `status`, `content-type`, `body` or `paging`.
    pub at: String,
    pub message: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} at {}: {}", self.call, self.at, self.message)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.differences.is_empty() {
            writeln!(out, "Differences")?;
            self.differences.iter().try_for_each(|difference| writeln!(out, "  {difference}"))?;
        }
        if !self.notes.is_empty() {
            writeln!(out, "Fields that the document omits")?;
            self.notes.iter().take(SHOWN_NOTES).try_for_each(|note| writeln!(out, "  {} at {}", note.call, note.at))?;
            if self.notes.len() > SHOWN_NOTES {
                writeln!(out, "  and {} more (--json)", self.notes.len() - SHOWN_NOTES)?;
            }
        }
        let mut reasons = IndexMap::<_, Vec<_>>::new();
        for Skipped { call, why } in &self.skipped {
            reasons.entry(why).or_default().push(call.as_str());
        }
        if !reasons.is_empty() {
            writeln!(out, "Not called")?;
        }
        for (why, calls) in reasons {
            let more = if calls.len() > SHOWN_CALLS {
                format!(" and {} more", calls.len() - SHOWN_CALLS)
            } else {
                String::new()
            };
            writeln!(out, "  {}{more}: {why}", calls[..calls.len().min(SHOWN_CALLS)].join(", "))?;
        }
        let (all, requests) =
            (counted(self.called + self.skipped.len(), "operation"), counted(self.requests, "request"));
        write!(
            out,
            "Compared {} of {all} in {requests}: {}",
            self.called,
            counted(self.differences.len(), "difference")
        )
    }
}
