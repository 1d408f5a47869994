//! Entries of the operator's log. They are `tracing` events, and `cli::log` decides how they are printed.

use std::fmt::{self, Display};

use serde::Serialize;

use super::{escape, prose};

/// The field of an event that holds its JSON form. Only events from [`entry`] have it.
pub const JSON_FIELD: &str = "json";

/// The time now, as the log and the audit write it.
pub fn now() -> String {
    chrono::Utc::now().to_rfc3339_opts(chrono::SecondsFormat::Millis, true)
}

/// Logs a finished call or script, as text and as JSON. Only the form that is printed gets formatted.
pub fn entry<T: Serialize + Display>(caller: Option<&str>, entry: &T) {
    #[derive(Serialize)]
    struct Stamped<'a, T> {
        #[serde(flatten)]
        entry: &'a T,
        time: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        caller: Option<&'a str>,
    }
    let json = fmt::from_fn(|formatter| formatter.write_str(&escape::to_json(&Stamped { entry, time: now(), caller })));
    let signed = caller.map(|caller| format!("{}: ", prose::plain(caller, 200))).unwrap_or_default();
    tracing::info!({ JSON_FIELD } = %json, "{signed}{entry}");
}
