//! Compares two schemas one level deep, and returns the pairs to compare next. Cycles cannot trap it, because union
//! variants are paired by name, by hash, or by looking a fixed number of levels ahead.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use super::change::{Effect, Flow, Severity, literal, some_of};
use super::variants::{Kind, Member, Variants, fingerprints, kind_of, label, terms};
use super::{limits, structures};
use crate::model::{Api, SchemaId, Shape, TypeId};

/// How many levels of fields decide which old variant a new one is.
pub const LOOKAHEAD: u8 = 3;

/// How much one breaking change adds to the distance between two variants.
const BREAK: u32 = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pair {
    pub old: SchemaId,
    pub new: SchemaId,
    pub flow: Flow,
    /// Both are objects or both are lists, and only their contents are left to compare.
    pub contents: bool,
}

/// One step from a value to a part of it, such as a field or an item.
#[derive(Debug, Clone, Copy)]
pub enum Link<'a> {
    Same,
    Field(&'a str),
    OtherFields,
    Position(usize),
    Items,
    /// No step down: the value is a named type in both releases.
    Type(TypeId, TypeId),
}

#[derive(Default)]
pub struct Step<'a> {
    pub findings: Vec<(Link<'a>, Effect, String)>,
    pub next: Vec<(Link<'a>, Pair)>,
}

impl Pair {
    pub fn new(old: SchemaId, new: SchemaId, flow: Flow) -> Self {
        Self { old, new, flow, contents: false }
    }
}

impl Step<'_> {
    pub fn note(&mut self, effect: Effect, message: impl Into<String>) {
        self.findings.push((Link::Same, effect, message.into()));
    }
}

pub struct Comparer<'a> {
    pub old: &'a Api,
    pub new: &'a Api,
    old_prints: Vec<u64>,
    new_prints: Vec<u64>,
    distances: FxHashMap<(Pair, u8), u32>,
}

impl<'a> Comparer<'a> {
    pub fn new(old: &'a Api, new: &'a Api) -> Self {
        Self { old, new, old_prints: fingerprints(old), new_prints: fingerprints(new), distances: FxHashMap::default() }
    }

    pub fn step(&mut self, pair: Pair, lookahead: u8) -> Step<'a> {
        let mut step = Step::default();
        if pair.contents {
            structures::compare(self, pair, &mut step);
        } else if let Some((old, new)) = self.both_named(pair.old, pair.new) {
            step.next.push(self.enter(old, new, pair.flow));
        } else {
            self.values(pair, lookahead, &mut step);
        }
        step
    }

    pub fn enter(&self, old: TypeId, new: TypeId, flow: Flow) -> (Link<'a>, Pair) {
        (Link::Type(old, new), Pair::new(self.old[old].schema, self.new[new].schema, flow))
    }

    /// The named types that two schemas refer to, if the schemas differ in nothing else.
    fn both_named(&self, old: SchemaId, new: SchemaId) -> Option<(TypeId, TypeId)> {
        let beside_null = |api: &Api, members: &[SchemaId]| match *members {
            [value, null] | [null, value] if api[null].shape == Shape::Null => Some(value),
            _ => None,
        };
        match (&self.old[old].shape, &self.new[new].shape) {
            _ if terms(&self.old[old]) != terms(&self.new[new]) => None,
            (Shape::Named(old), Shape::Named(new)) => Some((*old, *new)),
            (Shape::Union(old), Shape::Union(new)) => {
                self.both_named(beside_null(self.old, old)?, beside_null(self.new, new)?)
            }
            _ => None,
        }
    }

    fn values(&mut self, pair: Pair, lookahead: u8, step: &mut Step<'a>) {
        let old = Variants::of(self.old, pair.old).distinct(&self.old_prints);
        let new = Variants::of(self.new, pair.new).distinct(&self.new_prints);
        limits::compare_advice(&old.notes, &new.notes, pair.flow, step);
        let (old_api, new_api) = (self.old, self.new);
        let retyped = || format!("was {}, and is now {}", label(old_api, pair.old), label(new_api, pair.new));
        let was_empty = self.old[pair.old].shape == Shape::Empty;
        match (old.unknown, new.unknown) {
            (true, true) => return,
            _ if was_empty && self.new[pair.new].shape != Shape::Empty => return step.note(Effect::Added, retyped()),
            (true, false) => return step.note(Effect::Narrowed, retyped()),
            (false, true) => return step.note(Effect::Widened, retyped()),
            (false, false) => {}
        }

        let partners = self.partners(&old.members, &new.members, pair.flow, lookahead);
        let (gone, added) = (missing(&old, &new, new_api), missing(&new, &old, old_api));
        let overlap =
            partners.iter().any(Option::is_some) || gone.len() < old.literals.len() || added.len() < new.literals.len();
        if !overlap && old.choices() > 0 {
            return step.note(Effect::Replaced, retyped());
        }

        for (was, is, what) in [(old.null, new.null, "null"), (old.empty, new.empty, "empty")] {
            match (was, is) {
                (true, false) => step.note(Effect::Narrowed, format!("can no longer be {what}")),
                (false, true) => step.note(Effect::Widened, format!("can now be {what}")),
                _ => {}
            }
        }
        let mut gone: Vec<_> = gone.into_iter().map(literal).collect();
        for (member, partner) in old.members.iter().zip(&partners) {
            match partner {
                Some(at) => self.members(member, &new.members[*at], pair.flow, step),
                None if new.has_literal(member.kind) => step.note(Effect::Narrowed, retyped()),
                None => gone.push(member_label(old_api, member)),
            }
        }
        if !gone.is_empty() {
            step.note(Effect::VariantGone, format!("can no longer be {}", some_of(&gone)));
        }

        // A new member counts as an added variant only if callers already distinguish variants, or can read it like an
        // old one.
        let expected = |kind| old.choices() > 1 || old.has_literal(kind);
        let mut newcomers: Vec<_> = added.into_iter().map(|value| (expected(kind_of(value)), literal(value))).collect();
        let paired: FxHashSet<_> = partners.into_iter().flatten().collect();
        for (_, member) in new.members.iter().enumerate().filter(|(at, _)| !paired.contains(at)) {
            let harmless = expected(member.kind)
                || old
                    .members
                    .iter()
                    .any(|was| self.apart(was, member, pair.flow, lookahead).is_some_and(|far| far < BREAK));
            newcomers.push((harmless, member_label(new_api, member)));
        }
        if !newcomers.is_empty() {
            let effect =
                if newcomers.iter().all(|(harmless, _)| *harmless) { Effect::VariantAdded } else { Effect::Widened };
            let labels: Vec<_> = newcomers.into_iter().map(|(_, label)| label).collect();
            step.note(effect, format!("can now be {}", some_of(&labels)));
        }
    }

    fn members(&self, old: &Member, new: &Member, flow: Flow, step: &mut Step<'a>) {
        limits::compare(&old.notes, &new.notes, flow, step);
        match (&self.old[old.id].shape, &self.new[new.id].shape, old.name.zip(new.name)) {
            (Shape::Integer, Shape::Number, _) => step.note(Effect::VariantAdded, "can now be a fraction"),
            (Shape::Number, Shape::Integer, _) => step.note(Effect::Narrowed, "can no longer be a fraction"),
            _ if !matches!(old.kind, Kind::List | Kind::Object) => {}
            (_, _, Some((old, new))) => step.next.push(self.enter(old, new, flow)),
            _ => step.next.push((Link::Same, Pair { old: old.id, new: new.id, flow, contents: true })),
        }
    }

    /// Matches each old member of a union with the new member that it has become.
    fn partners(&mut self, old: &[Member], new: &[Member], flow: Flow, lookahead: u8) -> Vec<Option<usize>> {
        if let ([old], [new]) = (old, new) {
            return vec![(old.kind == new.kind).then_some(0)];
        }
        let name = |api: &'a Api, member: &Member| member.name.map(|named| api[named].name.as_str());
        let (mut by_name, mut by_print) = (FxHashMap::default(), FxHashMap::default());
        for (at, member) in new.iter().enumerate().rev() {
            by_name.extend(name(self.new, member).map(|name| ((name, member.kind), at)));
            by_print.insert((self.new_prints[member.id.index()], name(self.new, member).is_some()), at);
        }
        let same = |member: &Member| match name(self.old, member) {
            Some(name) => by_name.get(&(name, member.kind)).copied(),
            None => by_print.get(&(self.old_prints[member.id.index()], false)).copied(),
        };
        let mut partners: Vec<_> = old.iter().map(same).collect();

        // Several old variants of an input may merge into one new variant, but the variants of a result pair one to
        // one.
        let mut taken: FxHashSet<_> = partners.iter().flatten().copied().collect();
        let mut candidates = Vec::new();
        for (from, was) in old.iter().enumerate().filter(|(from, _)| partners[*from].is_none()) {
            for (to, is) in new.iter().enumerate().filter(|(to, _)| flow == Flow::Sent || !taken.contains(to)) {
                let far = self.apart(was, is, flow, lookahead).filter(|&far| far < BREAK || !taken.contains(&to));
                candidates.extend(far.map(|far| (far, from.abs_diff(to), from, to)));
            }
        }
        candidates.sort_unstable();
        for (far, _, from, to) in candidates {
            if partners[from].is_none() && (taken.insert(to) || (flow == Flow::Sent && far < BREAK)) {
                partners[from] = Some(to);
            }
        }
        partners
    }

    /// A measure of how much two union members differ, or `None` if they are unrelated.
    fn apart(&mut self, old: &Member, new: &Member, flow: Flow, lookahead: u8) -> Option<u32> {
        if old.kind != new.kind || structures::tagged_apart(self, old.id, new.id) {
            return None;
        }
        let mut step = Step::default();
        self.members(old, new, flow, &mut step);
        Some(self.weigh(&step, flow, lookahead))
    }

    fn weigh(&mut self, step: &Step, flow: Flow, lookahead: u8) -> u32 {
        let weights = step.findings.iter().map(|(_, effect, _)| match effect.severity(flow) {
            Severity::Breaking => BREAK,
            Severity::Warning => 10,
            Severity::Compatible => 1,
        });
        let mut total = weights.fold(0, u32::saturating_add);
        for &(link, pair) in &step.next {
            let lookahead = match link {
                // A change inside a type that kept its name is reported under that type, so it adds no distance here.
                Link::Type(old, new) if self.old[old].name == self.new[new].name => 0,
                Link::Same | Link::Type(..) => lookahead,
                _ => lookahead - 1,
            };
            total = total.saturating_add(self.distance(pair, lookahead));
        }
        total
    }

    fn distance(&mut self, pair: Pair, lookahead: u8) -> u32 {
        if lookahead == 0 || self.look_alike(pair.old, pair.new) {
            return 0;
        }
        if let Some(&known) = self.distances.get(&(pair, lookahead)) {
            return known;
        }
        let step = self.step(pair, lookahead);
        let distance = self.weigh(&step, pair.flow, lookahead);
        self.distances.insert((pair, lookahead), distance);
        distance
    }

    pub fn look_alike(&self, old: SchemaId, new: SchemaId) -> bool {
        self.old_prints[old.index()] == self.new_prints[new.index()]
    }
}

/// The literal values in `from` that `to`, a schema of `api`, does not admit.
fn missing<'a>(from: &Variants<'a>, to: &Variants, api: &Api) -> Vec<&'a Value> {
    if from.literals == to.literals {
        return Vec::new();
    }
    let listed: FxHashSet<_> = to.literals.iter().collect();
    from.literals.iter().copied().filter(|value| !listed.contains(value) && !to.covers(api, value)).collect()
}

fn member_label(api: &Api, member: &Member) -> String {
    member.name.map_or_else(|| label(api, member.id), |named| api[named].name.clone())
}
