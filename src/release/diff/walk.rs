//! Follows pairs of schemas through both APIs. A change inside an exported type is reported once,
//! under that type's name, with the calls that reach it.

use std::fmt::Write;
use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::change::{Change, Flow, Severity};
use super::schemas::{Comparer, LOOKAHEAD, Link, Pair, Step};
use crate::base::escape;
use crate::model::{Api, SchemaId, Shape, TypeId};

/// The most places in one subject at which the same change is reported. A shared schema can occur at very many.
const PLACES: u8 = 8;

/// The call or exported type that a change is reported under.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject<'a> {
    Call(&'a str),
    Webhooks,
    Type(TypeId, TypeId, Flow),
}

#[derive(Default)]
struct Record<'a> {
    changes: Vec<Change>,
    /// The subjects that refer to this one.
    users: Vec<Subject<'a>>,
}

pub struct Walk<'a> {
    comparer: Comparer<'a>,
    steps: FxHashMap<Pair, Rc<Step<'a>>>,
    records: IndexMap<Subject<'a>, Record<'a>, FxBuildHasher>,
    /// How many more times each subject may descend into a pair of schemas.
    visits: FxHashMap<(Subject<'a>, Pair), u8>,
}

impl<'a> Walk<'a> {
    pub fn new(old: &'a Api, new: &'a Api) -> Self {
        let comparer = Comparer::new(old, new);
        Self { comparer, steps: FxHashMap::default(), records: IndexMap::default(), visits: FxHashMap::default() }
    }

    /// Compares what is at `path` in `subject`, down to the exported types.
    pub fn visit(&mut self, subject: Subject<'a>, path: &str, pair: Pair) {
        self.descend(subject, &mut path.to_owned(), pair);
    }

    /// Like [`Self::visit`], for a part of a value that has been visited already.
    pub fn revisit(&mut self, subject: Subject<'a>, path: &str, pair: Pair) {
        let step = self.step(pair);
        if step.next.is_empty() || step.next.iter().any(|(_, next)| !self.visits.contains_key(&(subject, *next))) {
            self.visit(subject, path, pair);
        }
    }

    /// Compares the webhooks and the exported types, and gives every change that was found in a schema.
    pub fn finish(mut self) -> Vec<Change> {
        let mut changes = self.webhooks();
        changes.extend(self.exports());
        let mut done = 0;
        while let Some((&subject, _)) = self.records.get_index(done) {
            if let Subject::Type(old, new, flow) = subject {
                self.visit(subject, "", self.comparer.enter(old, new, flow).1);
            }
            done += 1;
        }
        for (&subject, record) in self.records.iter().filter(|(_, record)| !record.changes.is_empty()) {
            let calls = self.calls_reaching(subject);
            changes.extend(record.changes.iter().map(|change| Change { calls: calls.clone(), ..change.clone() }));
        }
        changes
    }

    fn step(&mut self, pair: Pair) -> Rc<Step<'a>> {
        self.steps.entry(pair).or_insert_with(|| Rc::new(self.comparer.step(pair, LOOKAHEAD))).clone()
    }

    /// Compares one pair of schemas, and returns whether it found a change.
    fn descend(&mut self, subject: Subject<'a>, path: &mut String, pair: Pair) -> bool {
        let left = if pair.contents { self.visits.insert((subject, pair), 0).unwrap_or(PLACES) } else { 1 };
        if left == 0 {
            return false;
        }
        let (step, length) = (self.step(pair), path.len());
        let mut found = !step.findings.is_empty();
        for (link, effect, message) in &step.findings {
            follow(path, *link);
            let change = Change::new(effect.severity(pair.flow), &self.name(subject), path, message);
            self.records.entry(subject).or_default().changes.push(change);
            path.truncate(length);
        }
        for &(link, next) in &step.next {
            let (old_api, new_api) = (self.comparer.old, self.comparer.new);
            if let Link::Type(old, new) = link
                && old_api[old].key.is_some()
                && new_api[new].key.is_some()
            {
                // If the direction is unknown here, a type that kept its name is judged where calls use it instead.
                if next.flow != Flow::Unstated || old_api[old].name != new_api[new].name {
                    self.records.entry(Subject::Type(old, new, next.flow)).or_default().users.push(subject);
                }
            } else {
                follow(path, link);
                found |= self.descend(subject, path, next);
                path.truncate(length);
            }
        }
        if found && pair.contents {
            self.visits.insert((subject, pair), left - 1);
        }
        found
    }

    fn name(&self, subject: Subject) -> String {
        match subject {
            Subject::Call(call) => call.into(),
            Subject::Webhooks => "Webhooks".into(),
            Subject::Type(old, new, _) => match (&self.comparer.old[old].name, &self.comparer.new[new].name) {
                (old, new) if old == new => old.clone(),
                (old, new) => format!("{old} (now {new})"),
            },
        }
    }

    fn calls_reaching(&self, subject: Subject<'a>) -> Arc<[String]> {
        let (mut calls, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![subject]);
        while let Some(record) = pending.pop().map(|subject| &self.records[&subject]) {
            for &user in record.users.iter().filter(|&&user| seen.insert(user)) {
                match user {
                    Subject::Call(call) => calls.push(call.to_owned()),
                    Subject::Type(..) => pending.push(user),
                    Subject::Webhooks => {}
                }
            }
        }
        calls.sort_unstable();
        calls.into()
    }

    fn webhooks(&mut self) -> Vec<Change> {
        let (old, new) = (&self.comparer.old.webhooks, &self.comparer.new.webhooks);
        let mut changes = Vec::new();
        for (name, &was) in old {
            match new.get(name) {
                Some(&is) => self.visit(Subject::Webhooks, &field("", name), Pair::new(was, is, Flow::Received)),
                None => changes.push(Change::new(Severity::Breaking, "Webhooks", &field("", name), "was removed")),
            }
        }
        let added = new.keys().filter(|name| !old.contains_key(*name));
        changes.extend(added.map(|name| Change::new(Severity::Compatible, "Webhooks", &field("", name), "is new")));
        changes
    }

    /// Compares exported types by name. Callers use each as the old release's calls did, whichever types the new calls
    /// use.
    fn exports(&mut self) -> Vec<Change> {
        let (old, new) = (self.comparer.old, self.comparer.new);
        let (old_names, new_names) = (exported(old), exported(new));
        let listed: FxHashMap<_, _> =
            new_names.values().filter(|&&id| new[id].listed).map(|&id| (&new[id].key, id)).collect();
        let uses = uses(old);
        let mut changes = Vec::new();
        for (name, &was) in &old_names {
            let by_name = new_names.get(name).copied();
            let by_key = listed.get(&old[was].key).copied().filter(|_| old[was].listed);
            match (by_name, by_key, &old[was].key) {
                (None, Some(is), _) => {
                    changes.push(Change::new(Severity::Breaking, name, "", format!("was renamed to {}", new[is].name)));
                }
                (None, None, _) => changes.push(Change::new(Severity::Breaking, name, "", "is no longer exported")),
                (Some(_), None, Some(key)) if old[was].listed => {
                    changes.push(Change::new(Severity::Breaking, "Schemas", &field("", key), "was removed"));
                }
                _ => {}
            }
            let flows = uses.iter().filter(|(_, reached)| reached.contains(&was)).map(|(flow, _)| *flow);
            let mut flows: Vec<_> = flows.collect();
            if flows.is_empty() {
                flows.push(if old[was].input { Flow::Sent } else { Flow::Unstated });
            }
            for is in by_name.into_iter().chain(by_key) {
                for &flow in &flows {
                    self.records.entry(Subject::Type(was, is, flow)).or_default();
                }
            }
        }
        let added = new_names.keys().filter(|name| !old_names.contains_key(*name));
        changes.extend(added.map(|name| Change::new(Severity::Compatible, name, "", "is new")));
        changes
    }
}

fn exported(api: &Api) -> IndexMap<&str, TypeId> {
    let ids = (0..).map(TypeId).zip(&api.types);
    ids.filter(|(_, named)| named.key.is_some()).map(|(id, named)| (named.name.as_str(), id)).collect()
}

/// The types that the calls send, receive, and receive as errors.
fn uses(api: &Api) -> [(Flow, FxHashSet<TypeId>); 3] {
    let reach = |mut pending: Vec<SchemaId>| {
        let (mut seen, mut types) = (FxHashSet::default(), FxHashSet::default());
        while let Some(id) = pending.pop() {
            match &api[id].shape {
                _ if !seen.insert(id) => {}
                Shape::Named(named) => pending.extend(types.insert(*named).then(|| api[*named].schema)),
                shape => pending.extend(shape.children()),
            }
        }
        types
    };
    let operations = || api.operations.iter();
    let results = operations().flat_map(|each| [Some(each.result), each.item, each.event]).flatten();
    [
        (Flow::Sent, reach(operations().flat_map(|each| &each.args).map(|arg| arg.schema).collect())),
        (Flow::Received, reach(results.chain(api.webhooks.values().copied()).collect())),
        (Flow::Error, reach(operations().flat_map(|each| each.errors.values().copied()).collect())),
    ]
}

/// The path to a field of what is at `path`.
pub fn field(path: &str, name: &str) -> String {
    let mut path = path.to_owned();
    follow(&mut path, Link::Field(name));
    path
}

fn follow(path: &mut String, link: Link) {
    if matches!(link, Link::Field(_) | Link::OtherFields) && !path.is_empty() {
        path.push('.');
    }
    match link {
        Link::Same | Link::Type(..) => {}
        Link::Field(name) => escape::member(path, name),
        Link::OtherFields => path.push('*'),
        Link::Position(at) => _ = write!(path, "[{at}]"),
        Link::Items => path.push_str("[]"),
    }
}
