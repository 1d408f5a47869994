//! One change, and the table that says how much it hurts.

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
    /// A call, a type, or a part of the client.
    pub subject: String,
    /// Where in the subject: `args.name`, `result.data[].id`. May be empty.
    pub path: String,
    /// The rest of a sentence that starts with the subject and path.
    pub message: String,
    /// For a type, the calls through which the change is felt.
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

/// Which way a value travels, as a caller sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Flow {
    Sent,
    Received,
    /// The body of a failure, which callers have to test before they rely on it.
    Failure,
    /// An exported type that no call names, so that callers may be doing either with it.
    Unstated,
}

/// What happened to a type, whichever way its values travel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Gone, or something else altogether.
    Replaced,
    /// It has fewer values than before.
    Narrowed,
    Widened,
    /// One choice among several that callers already tell apart.
    VariantGone,
    VariantAdded,
    /// It may matter, but the document does not say enough to tell.
    Doubtful,
    Added,
}

impl Effect {
    pub fn severity(self, flow: Flow) -> Severity {
        match (self, flow) {
            (Self::Added, _)
            | (Self::Widened | Self::VariantAdded, Flow::Sent)
            | (Self::Narrowed, Flow::Received | Flow::Failure) => Severity::Compatible,
            (Self::Replaced, _)
            | (Self::Narrowed | Self::VariantGone, Flow::Sent)
            | (Self::Widened, Flow::Received) => Severity::Breaking,
            _ => Severity::Warning,
        }
    }
}

/// `a, b, c and 4 more`.
pub fn some_of(items: &[impl AsRef<str>]) -> String {
    let shown: Vec<_> = items.iter().take(if items.len() > 4 { 3 } else { 4 }).map(AsRef::as_ref).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// A value of the document's, as one line of JSON.
pub fn literal(value: &(impl Serialize + ?Sized)) -> String {
    let mut out = String::new();
    crate::base::escape::json(&mut out, value);
    out
}
