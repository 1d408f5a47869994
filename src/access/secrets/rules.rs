//! The rules by which the runtime redacts an operation's fields, as data. `src/runtime/secrets/fields.js` applies them.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::names::{self, Level};
use super::{operations, scan, schemas};
use crate::model::{Access, Api, Keys, NamedType, Object, Operation, Rest, SchemaId, Shape, Step};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    names: &'static [(Level, String)],
    holders: &'static [&'static str],
    values: &'static str,
    flags: &'static str,
    /// Fields that may hold a secret in this operation only, as `key` may in a list of keys.
    suspects: &'static [&'static str],
    /// Only the schemas that say more than their fields' names do, and those that lead to them. Most APIs have none.
    schemas: BTreeMap<SchemaId, SchemaRule>,
    /// The schemas of the operation's replies.
    reply: Vec<SchemaId>,
    /// The schemas of its arguments, as one object.
    args: Vec<SchemaId>,
}

#[derive(Debug, Default, Serialize)]
struct SchemaRule {
    /// Whether the document says that the whole value is a secret.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stated: bool,
    /// The fields whose level is not that of their name.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    levels: IndexMap<String, Level>,
    /// The level of every field of a map.
    #[serde(skip_serializing_if = "Option::is_none")]
    others: Option<Level>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    fields: IndexMap<String, SchemaId>,
    /// The schema of a map's values.
    #[serde(skip_serializing_if = "Option::is_none")]
    rest: Option<SchemaId>,
    /// Schemas that apply in the same place: an array's items, a union's members, or the type that a name stands for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also: Vec<SchemaId>,
}

impl Rules {
    pub fn of(api: &Api, operation: &Operation) -> Self {
        Self::new(api, operation, &write_only_by_type(api))
    }

    /// The rules of every operation, in order.
    pub fn of_each(api: &Api) -> impl Iterator<Item = Self> {
        let write_only = write_only_by_type(api);
        api.operations.iter().map(move |operation| Self::new(api, operation, &write_only))
    }

    fn new(api: &Api, operation: &Operation, write_only: &FxHashMap<&str, Vec<&str>>) -> Self {
        let mut graph = Graph { api, rules: FxHashMap::default(), write_only, made_up: 0 };
        let mut reply: Vec<_> =
            [operation.result].into_iter().chain(operation.event).chain(operation.errors.values().copied()).collect();
        let ways = operation.route.paging.iter().flat_map(|paging| &paging.ways);
        reply.extend(ways.filter(|way| way.by == Step::Cursor).filter_map(|way| graph.add_cursor(&way.from)));
        let fields = operation.args.iter().map(|arg| (arg.key.as_str(), arg.schema));
        let args = vec![graph.add(SchemaRule::of_fields(api, fields, false))];
        graph.explore(reply.iter().copied().chain(operation.args.iter().map(|arg| arg.schema)).collect());
        Self {
            names: &names::PATTERNS,
            holders: names::HOLDERS,
            values: scan::SECRET_VALUES,
            flags: scan::FLAGS,
            suspects: if operations::is_about_keys(operation) { &["key", "value"] } else { &[] },
            schemas: graph.pruned(),
            reply,
            args,
        }
    }

    /// The fields that hold a secret by their schema, although their names do not say so.
    pub fn marked_fields(&self) -> impl Iterator<Item = &str> {
        let levels = self.schemas.values().flat_map(|rule| &rule.levels);
        levels.filter(|(_, level)| **level >= Level::Likely).map(|(name, _)| name.as_str())
    }

    /// Whether the rules may redact anything in `text`. Nearly no reply has such a field, and this takes no parsing.
    pub fn may_apply(&self, text: &str) -> bool {
        // A name in another script may be escaped in the text.
        let may_be_in =
            |name: &str| !name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_') || text.contains(name);
        let has_marked_field = |rule: &SchemaRule| {
            let mut marked = rule.levels.iter().filter(|(_, level)| **level > Level::Never);
            rule.stated || rule.others > Some(Level::Never) || marked.any(|(name, _)| may_be_in(name))
        };
        !self.suspects.is_empty() || self.schemas.values().any(has_marked_field) || scan::may_hold_secret(text)
    }
}

impl SchemaRule {
    fn of_fields<'a>(api: &Api, fields: impl Iterator<Item = (&'a str, SchemaId)>, in_secret: bool) -> Self {
        let mut rule = Self::default();
        for (name, schema) in fields {
            let level = schemas::level_of(api, name, schema, in_secret);
            rule.levels.extend(level.filter(|_| level != names::level_of(name)).map(|level| (name.to_owned(), level)));
            rule.fields.insert(name.to_owned(), schema);
        }
        rule
    }

    fn of_object(api: &Api, object: &Object, in_secret: bool) -> Self {
        let mut rule =
            Self::of_fields(api, object.properties.iter().map(|it| (it.name.as_str(), it.schema)), in_secret);
        rule.add_write_only(object.write_only.iter().map(compact_str::CompactString::as_str));
        if let Rest::Values(values) = object.rest {
            rule.rest = Some(values);
            rule.others = schemas::level_of(api, "", values, false).filter(|_| object.properties.is_empty());
        }
        rule
    }

    fn add_write_only<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        self.levels.extend(names.filter_map(|name| Some((name.to_owned(), schemas::level_of_write_only(name)?))));
    }

    fn says_something(&self) -> bool {
        self.stated || !self.levels.is_empty() || self.others.is_some()
    }

    fn children(&self) -> impl Iterator<Item = SchemaId> {
        self.fields.values().chain(&self.rest).chain(&self.also).copied()
    }
}

/// The rule of every schema that an operation uses.
struct Graph<'a> {
    api: &'a Api,
    rules: FxHashMap<SchemaId, SchemaRule>,
    write_only: &'a FxHashMap<&'a str, Vec<&'a str>>,
    /// How many rules belong to no schema. Their ids follow the API's own.
    made_up: usize,
}

impl Graph<'_> {
    fn add(&mut self, rule: SchemaRule) -> SchemaId {
        let id = SchemaId::at(self.api.schemas.len() + self.made_up);
        self.made_up += 1;
        self.rules.insert(id, rule);
        id
    }

    /// Adds rules that keep the cursor at `path`, whatever it is called.
    fn add_cursor(&mut self, path: &Keys) -> Option<SchemaId> {
        let (name, parents) = path.split_last().filter(|(name, _)| names::may_name_a_secret(name))?;
        let holder = self.add(SchemaRule { levels: [(name.clone(), Level::Never)].into(), ..SchemaRule::default() });
        let wrap = |inner, key: &String| {
            self.add(SchemaRule { fields: [(key.clone(), inner)].into(), ..SchemaRule::default() })
        };
        Some(parents.iter().rev().fold(holder, wrap))
    }

    fn explore(&mut self, mut pending: Vec<SchemaId>) {
        while let Some(id) = pending.pop() {
            if self.rules.contains_key(&id) {
                continue;
            }
            let schema = &self.api[id];
            let mut rule = match &schema.shape {
                Shape::Object(object) => SchemaRule::of_object(self.api, object, false),
                Shape::Named(named) => self.rule_of_type(&self.api[*named]),
                shape => SchemaRule { also: shape.children().collect(), ..SchemaRule::default() },
            };
            rule.stated = schema.notes.as_ref().is_some_and(|notes| notes.secret == Some(true));
            pending.extend(rule.children());
            self.rules.insert(id, rule);
        }
    }

    /// What a type says beyond its schema: by its name, and by its form in requests.
    fn rule_of_type(&self, named: &NamedType) -> SchemaRule {
        let api = self.api;
        let mut rule = SchemaRule { also: vec![named.schema], ..SchemaRule::default() };
        let (Some(key), Shape::Object(object)) = (&named.key, &api[named.schema].shape) else { return rule };
        if schemas::is_secret_type(&named.name) {
            rule.levels = SchemaRule::of_object(api, object, true).levels;
        }
        let write_only = self.write_only.get(key.as_str()).into_iter().flatten().copied();
        rule.add_write_only(write_only.filter(|name| object.property(name).is_none()));
        rule
    }

    /// The rules that say something or lead to one that does, without their references to any others.
    fn pruned(self) -> BTreeMap<SchemaId, SchemaRule> {
        let mut users = FxHashMap::<_, Vec<_>>::default();
        for (id, rule) in &self.rules {
            rule.children().for_each(|child| users.entry(child).or_default().push(*id));
        }
        let mut pending: Vec<_> =
            self.rules.iter().filter(|(_, rule)| rule.says_something()).map(|(id, _)| *id).collect();
        let mut kept = FxHashSet::default();
        while let Some(id) = pending.pop() {
            if kept.insert(id) {
                pending.extend(users.remove(&id).unwrap_or_default());
            }
        }
        let prune = |(id, mut rule): (SchemaId, SchemaRule)| {
            rule.fields.retain(|_, child| kept.contains(child));
            rule.rest = rule.rest.filter(|child| kept.contains(child));
            rule.also.retain(|child| kept.contains(child));
            (id, rule)
        };
        self.rules.into_iter().filter(|(id, _)| kept.contains(id)).map(prune).collect()
    }
}

/// The `writeOnly` fields of each type, by its key, as requests show them: in the type's input form, and among the
/// arguments of an operation that returns it. An `api.json` from before `Object::write_only` has them nowhere else.
fn write_only_by_type(api: &Api) -> FxHashMap<&str, Vec<&str>> {
    let inputs = api.types.iter().filter(|named| named.input);
    let of_inputs = inputs.flat_map(|named| api.properties(named.schema).map(move |it| (named, &*it.name, it.schema)));
    let of_arguments = api.operations.iter().filter_map(|operation| {
        let Shape::Named(named) = api[operation.result].shape else { return None };
        Some(operation.args.iter().map(move |arg| (&api[named], &*arg.key, arg.schema)))
    });
    let mut fields = FxHashMap::<_, Vec<_>>::default();
    for (named, name, schema) in of_inputs.chain(of_arguments.flatten()) {
        let is_write_only =
            api[schema].notes.as_ref().is_some_and(|it| it.access == Access::WriteOnly && it.secret.is_none());
        if let Some(key) = named.key.as_deref().filter(|_| is_write_only) {
            fields.entry(key).or_default().push(name);
        }
    }
    fields
}
