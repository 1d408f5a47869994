//! What an answer says of a script's calls. It stays short however many there were.

use std::fmt::{self, Display};

use indexmap::IndexMap;
use serde::Serialize;

use crate::base::prose::counted;
use crate::gateway::{Status, cut};
use crate::sandbox::calls::CallRecord;

/// Up to this many calls are listed one by one. So are this many writes that did not succeed, among more calls.
const MAX_LISTED: usize = 10;
const MAX_ENTRIES: usize = 20;
const MIN_ARGUMENTS_CHARS: usize = 60;

/// A call, or the first of several that have the same name, status and line.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    #[serde(flatten)]
    first: CallRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
    /// The start of the arguments of the last of several writes, which tells how far a loop came.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_args: Option<String>,
}

impl Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.fmt(formatter)?;
        self.count.map_or(Ok(()), |count| write!(formatter, ", and {} more like it", count - 1))?;
        self.last_args.as_ref().map_or(Ok(()), |args| write!(formatter, ", the last with {args}"))
    }
}

/// The entries for `calls`, in the order in which each began.
pub fn entries(calls: &[&CallRecord]) -> Vec<Entry> {
    let mut groups: IndexMap<_, Vec<&CallRecord>> = IndexMap::new();
    let mut failed_writes = 0;
    for (at, &call) in calls.iter().enumerate() {
        let is_failed_write = call.is_write() && !succeeded(call);
        failed_writes += usize::from(is_failed_write);
        let is_listed = calls.len() <= MAX_LISTED || (is_failed_write && failed_writes <= MAX_LISTED);
        let key = (is_listed.then_some(at), &call.call, call.status, call.line, call.pending);
        groups.entry(key).or_default().push(call);
    }

    let mut groups: Vec<_> = groups.into_values().enumerate().collect();
    // Writes are kept before reads, and failures before successes.
    groups.sort_by_key(|(_, group)| (!group[0].is_write(), succeeded(group[0])));
    groups.truncate(MAX_ENTRIES);
    groups.sort_by_key(|&(at, _)| at);
    let entry = |group: &[&CallRecord]| Entry {
        first: group[0].clone(),
        count: (group.len() > 1).then_some(group.len()),
        last_args: group[1..].last().and_then(|last| last.args.clone()),
    };
    groups.iter().map(|(_, group)| entry(group)).collect()
}

/// An entry for every write of a dry run. Their arguments share `room` characters.
pub fn dry_run(calls: &[CallRecord], room: usize) -> Vec<Entry> {
    let writes: Vec<_> = calls.iter().filter(|call| call.is_write()).collect();
    let each = (room / writes.len().max(1)).max(MIN_ARGUMENTS_CHARS);
    let entry = |call: &CallRecord| {
        let args = call.args.as_ref().map(|args| cut::text(args, each).into_owned());
        Entry { first: CallRecord { args, ..call.clone() }, count: None, last_args: None }
    };
    writes.into_iter().map(entry).collect()
}

/// What happened to the writes among `calls`, as a sentence, if there are any.
pub fn writes(calls: &[CallRecord]) -> Option<String> {
    let (mut made, mut failed, mut broken, mut unknown, mut unsent) = (0, 0, 0, 0, 0);
    for call in calls.iter().filter(|call| call.is_write()) {
        match call.status {
            Status::NotSent | Status::DryRun => unsent += 1,
            _ if succeeded(call) => made += 1,
            // A server, or a proxy in front of it, can fail after the write has been made.
            Status::Http(500..) => broken += 1,
            Status::Http(_) => failed += 1,
            Status::NoReply => unknown += 1,
        }
    }
    let fates = [
        (made, "did happen (do not repeat)"),
        (failed, "failed"),
        (broken, "met a server error (check before repeating)"),
        (unknown, "got no reply (check before repeating)"),
        (unsent, "did not go out"),
    ];
    let fates = fates.iter().filter(|(count, _)| *count > 0);
    let fates: Vec<_> = fates.map(|(count, fate)| format!("{} {fate}", counted(*count, "write"))).collect();
    (!fates.is_empty()).then(|| format!("{}.", fates.join(", ")))
}

fn succeeded(call: &CallRecord) -> bool {
    matches!(call.status, Status::Http(200..300) | Status::DryRun)
}
