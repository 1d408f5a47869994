//! Entries of the operator's log. They are `tracing` events, and `cli::log` decides how they are printed.

use std::fmt::{self, Display};

use serde::Serialize;

use super::escape;

/// The field of an event that holds its JSON form. Only events from [`entry`] have it.
pub const JSON_FIELD: &str = "json";

/// Logs a finished call or script, as text and as JSON. Only the form that is printed gets formatted.
pub fn entry(entry: &(impl Serialize + Display)) {
    let json = fmt::from_fn(|formatter| {
        let mut json = String::new();
        escape::json(&mut json, entry);
        formatter.write_str(&json)
    });
    tracing::info!({ JSON_FIELD } = %json, "{entry}");
}
