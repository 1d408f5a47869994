//! What each signed-in caller may use, by the claims in their token.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Decision, Policy};
use crate::model::Operation;
use crate::model::filter::{Filter, Pattern};

/// The claims that list their values in one string, with spaces between.
const SCOPES: [&str; 2] = ["scope", "scp"];

#[derive(Default, Deserialize)]
pub struct Claims(Map<String, Value>);

#[derive(Clone)]
pub struct Grant {
    /// A claim, and the value that it must have or list. Without one, the grant is for every caller.
    pub condition: Option<(String, String)>,
    pub permission: Permission,
}

/// Which operations are covered, and what is allowed among them beyond reads.
#[derive(Clone, Default, PartialEq)]
pub struct Permission {
    pub filter: Filter,
    pub policy: Policy,
}

impl Claims {
    /// A claim by its name or, failing that, by a path such as `realm_access.roles`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let mut steps = name.split('.');
        self.0.get(name).or_else(|| {
            let first = self.0.get(steps.next()?)?;
            steps.try_fold(first, |value, step| value.get(step))
        })
    }

    /// A claim that is one value, as text.
    pub fn text(&self, name: &str) -> Option<String> {
        self.get(name).and_then(as_text)
    }

    pub fn has(&self, name: &str, wanted: &str) -> bool {
        let is_wanted = |value| as_text(value).is_some_and(|text| text == wanted);
        match self.get(name) {
            Some(Value::Array(items)) => items.iter().any(is_wanted),
            Some(Value::String(text)) if SCOPES.contains(&name) => text.split(' ').any(|scope| scope == wanted),
            value => value.is_some_and(is_wanted),
        }
    }
}

fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()).filter(|text| !text.trim().is_empty()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

impl Grant {
    pub fn is_for(&self, claims: &Claims) -> bool {
        self.condition.as_ref().is_none_or(|(claim, value)| claims.has(claim, value))
    }
}

impl Permission {
    /// What `permissions` together leave of the server's decision, or nothing if none includes the operation.
    pub fn decide(permissions: &[&Self], operation: &Operation, of_server: &Decision) -> Option<Decision> {
        let policies: Vec<_> =
            permissions.iter().filter(|it| it.filter.keeps(operation)).map(|it| &it.policy).collect();
        (!policies.is_empty()).then(|| of_server.narrowed(operation, &policies))
    }

    /// Each list of patterns, after its flag.
    pub fn by_flag(&mut self) -> impl Iterator<Item = (&'static str, &mut Vec<Pattern>)> {
        let Filter { include, exclude } = &mut self.filter;
        self.policy.by_flag().into_iter().chain([("--include", include), ("--exclude", exclude)])
    }

    /// See [`Pattern::confine`].
    pub fn confine(&mut self, sources: &[String]) {
        self.by_flag().flat_map(|(_, patterns)| patterns).for_each(|pattern| pattern.confine(sources));
    }

    /// All its patterns, each after its flag.
    pub fn patterns(&self) -> Vec<(&'static str, Pattern)> {
        self.clone().by_flag().flat_map(|(flag, patterns)| patterns.drain(..).map(move |it| (flag, it))).collect()
    }
}
