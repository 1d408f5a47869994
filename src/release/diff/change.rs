//! One change between releases, and the table that decides its severity.

use std::sync::Arc;

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Breaking,
    Warning,
    Compatible,
}

#[derive(Debug, Clone, Serialize)]
pub struct Change {
    pub severity: Severity,
    /// What changed: a call, a type, or a part of the client.
    pub subject: String,
    /// Where in the subject: `args.name`, `result.data[].id`. May be empty.
    pub path: String,
    /// The rest of a sentence that starts with the subject and path.
    pub message: String,
    /// For a change in a type, the calls that it affects.
    pub calls: Arc<[String]>,
}

impl Change {
    pub(super) fn new(severity: Severity, subject: &str, path: &str, message: impl Into<String>) -> Self {
        Self { severity, subject: subject.into(), path: path.into(), message: message.into(), calls: Arc::default() }
    }

    pub(super) fn identity(&self) -> (&str, &str, &str) {
        (&self.subject, &self.path, &self.message)
    }
}

/// Whether callers send a value or receive it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Flow {
    Sent,
    Received,
    /// The body of an error reply, which callers must check before they rely on it.
    Error,
    /// An exported type that no call uses, so callers may be either sending or receiving it.
    Unstated,
}

/// What happened to a type, whichever way its values travel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// The type was removed, or replaced by an unrelated one.
    Replaced,
    /// The type admits fewer values than before.
    Narrowed,
    Widened,
    /// A variant was removed from a union whose variants callers already distinguish.
    VariantGone,
    VariantAdded,
    /// The change may matter, but the document does not say enough to tell.
    Doubtful,
    Added,
}

impl Effect {
    pub fn severity(self, flow: Flow) -> Severity {
        match (self, flow) {
            (Self::Added, _)
            | (Self::Widened | Self::VariantAdded, Flow::Sent)
            | (Self::Narrowed, Flow::Received | Flow::Error) => Severity::Compatible,
            (Self::Replaced, _)
            | (Self::Narrowed | Self::VariantGone, Flow::Sent)
            | (Self::Widened, Flow::Received) => Severity::Breaking,
            _ => Severity::Warning,
        }
    }
}

/// Formats a list briefly: `a, b, c and 4 more`.
pub fn some_of(items: &[impl AsRef<str>]) -> String {
    let shown: Vec<_> = items.iter().take(if items.len() > 4 { 3 } else { 4 }).map(AsRef::as_ref).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Formats a value from the document as one line of JSON.
pub fn literal(value: &(impl Serialize + ?Sized)) -> String {
    let mut out = String::new();
    crate::base::escape::json(&mut out, value);
    out
}
