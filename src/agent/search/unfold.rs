//! Answers a query that is an exact name: `pets.get`, `Pet`, or a path to a field such as `pets.create.owner.address`.

use indexmap::IndexSet;

use super::outline::{Budget, Outline};
use super::{Index, exact, profile};
use crate::access::secrets;
use crate::base::prose;
use crate::model::{Object, Rest, SchemaId, Shape, TypeId};

const ARGUMENTS: Budget = Budget::Full(1400);
const REPLY: Budget = Budget::Full(700);
const TYPE: Budget = Budget::Full(1800);
/// The types that the result mentions are also shown briefly, while the answer is shorter than [`SPARE_TOKENS`].
const MENTIONED: Budget = Budget::Glimpse(120);
const SPARE_TOKENS: usize = 700;
const DESCRIPTION_BYTES: usize = 900;
const MOST_NAMES: usize = 10;
const RELATED_CALLS: usize = 4;

enum Target<'q> {
    Call(usize),
    Type(TypeId),
    /// A dotted name, and the schemas that it leads to: among a call's arguments, and elsewhere.
    Field(&'q str, [IndexSet<SchemaId>; 2]),
}

impl Index {
    /// Prints everything that `query` names, and returns whether the query consisted only of names.
    pub(super) fn unfold<'a>(&'a self, query: &str, outline: &mut Outline<'a>) -> bool {
        let target = |name| exact::readings(name).find_map(|name| self.target(name));
        let targets: Option<Vec<_>> = exact::names(query).take(MOST_NAMES).map(target).collect();
        let Some(targets) = targets.filter(|targets| !targets.is_empty()) else { return false };
        for target in &targets {
            self.write(target, outline);
        }
        let mut next = 0;
        while let Some(&id) = outline.mentioned.get_index(next).filter(|_| outline.tokens() < SPARE_TOKENS) {
            outline.declare(id, MENTIONED);
            next += 1;
        }
        // A type's name such as `Invoice` may also have been meant as a word to search for.
        if targets.iter().all(|target| matches!(target, Target::Type(_))) {
            outline.text.push('\n');
            self.hits(query, RELATED_CALLS).into_iter().for_each(|operation| outline.line(operation));
        }
        true
    }

    fn target<'q>(&self, name: &'q str) -> Option<Target<'q>> {
        let (first, rest) = name.split_once('.').unwrap_or((name, ""));
        // A call's name has two parts, or three in a source.
        let ends = name.match_indices('.').map(|(at, _)| at).chain([name.len()]).skip(1).take(2);
        let found = ends.into_iter().find_map(|end| Some((self.api.position(&name[..end])?, &name[end..])));
        let path = found.map_or("", |(_, path)| path.trim_start_matches('.'));
        let (mut arguments, mut fields) = (IndexSet::new(), IndexSet::new());
        match found.map(|(at, _)| at) {
            Some(at) if path.is_empty() || !self.allowed[at] => return Some(Target::Call(at)),
            Some(at) => {
                let operation = &self.api.operations[at];
                self.follow(operation.args.iter().map(|arg| (arg.key.as_str(), arg.schema)), path, &mut arguments);
                for reply in [operation.result].into_iter().chain(operation.item).chain(operation.event) {
                    self.follow_into(reply, path, &mut fields);
                }
            }
            None if rest.is_empty() => return self.types.get(first).copied().map(Target::Type),
            None => self.follow_into(self.api[*self.types.get(first)?].schema, rest, &mut fields),
        }
        (arguments.len() + fields.len() > 0).then_some(Target::Field(name, [arguments, fields]))
    }

    /// Finds what `path` leads to among `fields`, whose own names may hold dots.
    fn follow<'f>(&self, fields: impl Iterator<Item = (&'f str, SchemaId)>, path: &str, ends: &mut IndexSet<SchemaId>) {
        for (name, schema) in fields {
            match path.strip_prefix(name).map(|rest| rest.trim_start_matches("[]")) {
                Some("") => drop(ends.insert(schema)),
                Some(rest) if let Some(rest) = rest.strip_prefix('.') => self.follow_into(schema, rest, ends),
                _ => {}
            }
        }
    }

    /// A path has no segment for an array, a union or a map, so look inside those.
    fn follow_into(&self, schema: SchemaId, path: &str, ends: &mut IndexSet<SchemaId>) {
        let api = &self.api;
        let values = profile::members(api, schema).into_iter().filter_map(|member| match api.resolve(member).shape {
            Shape::Object(Object { rest: Rest::Values(values), .. }) => Some(values),
            _ => None,
        });
        let fields = [schema].into_iter().chain(values).flat_map(|holder| profile::properties(api, holder));
        let fields: IndexSet<_> = fields.map(|it| (it.name.as_str(), it.schema)).collect();
        self.follow(fields.into_iter(), path, ends);
    }

    fn write<'a>(&'a self, target: &Target<'_>, outline: &mut Outline<'a>) {
        let api = &self.api;
        let describe = |description: &str, outline: &mut Outline<'_>| {
            let description = prose::plain(description, DESCRIPTION_BYTES);
            if !description.is_empty() {
                outline.remark(&description);
            }
        };
        match *target {
            Target::Call(at) if !self.allowed[at] => {
                let operation = &api.operations[at];
                outline.remark(&match secrets::why_secret(api, operation) {
                    Some(_) => "That call hands out a secret, and is off on this server.".to_owned(),
                    None => format!("{} is a write that is off on this server.", operation.route.call),
                });
            }
            Target::Call(at) => {
                let operation = &api.operations[at];
                self.introduce(at, None, outline);
                if operation.description.trim_end_matches('.') != profile::headline(operation) {
                    describe(&operation.description, outline);
                }
                outline.signature(operation, ARGUMENTS, REPLY);
                self.declare_types_of(operation, ARGUMENTS, REPLY, outline);
            }
            Target::Type(id) => {
                describe(api[api[id].schema].description(), outline);
                outline.declare(id, TYPE);
            }
            Target::Field(name, [ref arguments, ref fields]) => {
                let arguments = arguments.iter().map(|&schema| ("(argument) ", schema));
                for (role, schema) in arguments.chain(fields.iter().map(|&schema| ("", schema))) {
                    describe(api[schema].description(), outline);
                    outline.typed(&format!("{role}{name}: "), schema, TYPE);
                    outline.declare_behind(schema, TYPE);
                }
            }
        }
    }
}
