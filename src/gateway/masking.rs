//! Takes credentials and secrets out of the arguments and scripts that are logged.

use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;
use serde_json::value::RawValue;

use super::redaction::Redactor;
use super::{Caller, Gateway, Target, cut};
use crate::access::secrets::MASK;
use crate::base::escape::to_json;
use crate::model::{Location, Operation};

/// More than is ever logged of a call's arguments, so that a secret which begins in the logged part is seen whole.
const MAX_MASKED_BYTES: usize = 64 << 10;

impl Gateway {
    /// Has the caller remember the secrets among a call's arguments, and gives the arguments without them.
    pub async fn note_secrets(&self, caller: &Caller, call: &str, args: &str) -> Option<String> {
        let (redacted, secrets) = self.find(call)?.2.redact_arguments(args).await;
        caller.secrets().extend(secrets);
        Some(redacted)
    }

    /// A call's arguments as JSON, without any secret or credential. Nothing tells which arguments of an unknown call are
    /// secrets, so only their names are kept.
    pub async fn mask_arguments(&self, caller: &Caller, call: &str, args: &str) -> String {
        let (Some((target, operation, _)), Some(redacted)) =
            (self.find(call), self.note_secrets(caller, call, args).await)
        else {
            return map_members(args, |_, _| to_json(MASK));
        };
        // What a path names is the call's target. A script must not be able to hide that by first passing it as a password.
        let mask = |key: &str, value: &str| match operation.route.destination(key).0 {
            Location::Path => value.to_owned(),
            _ => caller.secrets().mask_json(&cut::json(value, MAX_MASKED_BYTES).json),
        };
        target.backend.redact(&map_members(&redacted, mask), &target.personal.secrets(&caller.identity)).await
    }

    /// `text` with every credential in it masked.
    pub async fn mask_credentials(&self, caller: &Caller, text: &str) -> String {
        let mut text = text.to_owned();
        for target in self.0.targets.values() {
            text = target.backend.redact(&text, &target.personal.secrets(&caller.identity)).await;
        }
        text
    }

    /// The fields that hold a secret in the calls that a script names, although their own names do not say so.
    pub fn secret_fields(&self, code: &str) -> Vec<&str> {
        static CALL: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?-u)api\.([\w$]+(?:\.[\w$]+){1,2})").expect("this is a pattern"));
        let calls = CALL.captures_iter(code).filter_map(|found| self.find(&found[1]));
        calls.flat_map(|(_, _, redactor)| redactor.secret_fields()).collect()
    }

    /// An operation of any source, even one that the caller's grants hide: a call that is refused is logged too.
    fn find(&self, call: &str) -> Option<(&Target, &Operation, &Redactor)> {
        self.0.targets.values().find_map(|target| {
            let (catalog, index) = (&target.catalog, target.catalog.api().position(call)?);
            Some((&**target, &catalog.api().operations[index], &**catalog.redactor(index)))
        })
    }
}

/// Changes the JSON of each member of an object. Anything but an object is masked whole.
fn map_members(json: &str, change: impl Fn(&str, &str) -> String) -> String {
    let Ok(members) = serde_json::from_str::<IndexMap<String, &RawValue>>(json) else { return to_json(MASK) };
    let members = members.iter().map(|(key, value)| format!("{}:{}", to_json(key), change(key, value.get())));
    format!("{{{}}}", members.collect::<Vec<_>>().join(","))
}
