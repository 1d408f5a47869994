//! Remembers the names of the fields that callers have seen masked.
//!
//! A token is redacted for its form alone in a field of any name, such as `note`. Nothing else could tell later that a mask
//! in that field stands for a secret.

use std::collections::HashSet;
use std::sync::{LazyLock, Mutex};

use regex::Regex;

use crate::access::secrets::MASK;
use crate::base::sync::lock;

/// The keys of a map may be data, so there is no end to them.
const MAX_NAMES: usize = 10_000;

static NAMES: LazyLock<Mutex<HashSet<String>>> = LazyLock::new(Mutex::default);

pub fn remember(redacted: &str) {
    let found: HashSet<_> = masked_names(redacted).collect();
    let mut names = lock(&NAMES);
    let room = MAX_NAMES - names.len();
    names.extend(found.into_iter().take(room).map(str::to_owned));
}

/// A field of `args` whose value is the mask, as it was in some reply.
pub fn find_written_back(args: &str) -> Option<&str> {
    masked_names(args).find(|&name| lock(&NAMES).contains(name))
}

fn masked_names(json: &str) -> impl Iterator<Item = &str> {
    static FIELD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r#""([^"\\]+)"\s*:\s*"{}""#, regex::escape(MASK))).expect("this is a pattern")
    });
    FIELD.captures_iter(json).map(|found| found.extract::<1>().1[0]).filter(|name| name.len() <= 100)
}
