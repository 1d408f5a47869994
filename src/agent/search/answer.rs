//! The text of the `search` tool.

use indexmap::IndexMap;

use super::outline::{Budget, Outline};
use super::{DEFAULT_HITS, Found, Index, exact, profile, sketch, text};
use crate::access::secrets;
use crate::base::prose;
use crate::model::{Operation, Shape, TypeId};

/// The budget of an ordinary answer, in tokens.
pub const USUAL_TOKENS: usize = 800;
/// The hard limit on an answer's size, since clients cut or refuse a longer result.
const MOST_BYTES: usize = 48_000;

/// The budgets for the arguments and for the reply of the top hits. Later hits get one line each.
const ROOMS: [(Budget, usize); 3] =
    [(Budget::Described(260), 300), (Budget::Glimpse(100), 0), (Budget::Glimpse(60), 0)];
/// The reply of a later hit is shown only while the answer is shorter than this.
const SPARE_TOKENS: usize = 350;
/// The budget for a reply's envelope, or for the type of one argument.
const ASIDE: Budget = Budget::Glimpse(60);
/// A type that the query speaks of is declared too, within this budget, while the answer is shorter than the second.
const WANTED_TYPE: (Budget, usize) = (Budget::Glimpse(90), 680);
const MOST_WANTED_TYPES: usize = 4;
const MOST_NOTICE_BYTES: usize = 200;
const MOST_DECLARED_ARGUMENTS: usize = 6;
/// With more groups than this, their descriptions are left out.
const MOST_DESCRIBED_GROUPS: usize = 30;

impl Index {
    /// Answers a query: with the groups if it is empty, with full detail if it is an exact name, and otherwise with its
    /// hits.
    pub fn answer(&self, query: &str, limit: Option<usize>) -> String {
        let query = query[..query.floor_char_boundary(super::QUERY_BYTES)].trim();
        let mut outline = Outline::new(&self.api);
        if query.is_empty() {
            self.list_groups(&mut outline);
        } else if !self.unfold(query, &mut outline) {
            self.show_hits(&self.find(query, limit.unwrap_or(DEFAULT_HITS)), &mut outline);
            self.declare_wanted_types(query, &mut outline);
            self.list_group(query, &mut outline);
        }
        for notice in self.api.unavailable(|source| query.is_empty() || query.contains(source)) {
            outline.remark(&prose::plain(&notice, MOST_NOTICE_BYTES));
        }
        let mut answer = outline.finish();
        if answer.len() > MOST_BYTES {
            answer.truncate(answer.floor_char_boundary(MOST_BYTES));
            answer.push_str("\n// Cut here. Ask for less: one name, or `name.field`.");
        }
        answer
    }

    fn show_hits<'a>(&'a self, found: &Found<'_>, outline: &mut Outline<'a>) {
        let Found { hits, withheld, .. } = found;
        if let Some(withheld) = *withheld {
            let operation = &self.api.operations[withheld];
            outline.remark(&match secrets::why_secret(&self.api, operation) {
                Some(_) => "The best match hands out a secret, and is off on this server.".to_owned(),
                None => format!("The best match, {}, is a write that is off on this server.", operation.route.call),
            });
        } else if hits.is_empty() {
            outline.remark("Nothing matches. Try other words, or an empty query to list the groups.");
        }
        for (rank, &at) in hits.iter().enumerate() {
            let operation = &self.api.operations[at];
            let Some(&(arguments, reply)) = ROOMS.get(rank) else {
                outline.line(operation);
                continue;
            };
            self.introduce(at, Some(found), outline);
            let reply = if outline.tokens() < SPARE_TOKENS { reply.max(120) } else { reply };
            outline.signature(operation, arguments, Budget::Glimpse(reply));
            for body in sketch::bodies(&self.api, operation) {
                outline.declare_body(body.schema, arguments);
            }
            if reply > 0 {
                self.declare_types_of(operation, arguments, Budget::Glimpse(reply), outline);
            }
            outline.text.push('\n');
        }
    }

    /// Adds comments that say what an operation does and where its ids come from.
    pub(super) fn introduce(&self, at: usize, found: Option<&Found<'_>>, outline: &mut Outline<'_>) {
        let operation = &self.api.operations[at];
        let parts = [if operation.deprecated { "Deprecated" } else { "" }, &profile::headline(operation)];
        let about = parts.into_iter().filter(|part| !part.is_empty()).flat_map(|part| [part, ". "]);
        outline.remark(&(about.collect::<String>() + &operation.endpoint()));
        let sources =
            self.origins(at, found).into_iter().map(|(key, calls)| format!("{key} from {}", calls.join(" or ")));
        let sources = sources.filter(|source| outline.supplied.insert(source.clone())).collect::<Vec<_>>().join(", ");
        for remark in [&sources, &operation.paging_advice].into_iter().filter(|remark| !remark.is_empty()) {
            outline.remark(remark);
        }
    }

    /// For each id that an operation requires, the calls that give it: a hit that suits the query, and the plain list.
    fn origins<'a>(&'a self, at: usize, found: Option<&Found<'a>>) -> IndexMap<&'a str, Vec<&'a str>> {
        let chosen = found.and_then(|found| Some((found.chain.as_ref()?, &found.hits)));
        let chosen =
            chosen.into_iter().flat_map(|(chain, hits)| chain.chosen(at).filter(|(_, giver)| hits.contains(giver)));
        let mut origins = IndexMap::<_, Vec<_>>::new();
        let lists = self.suppliers.of(&self.api, &self.api.operations[at]).into_iter();
        for (key, giver) in chosen.chain(lists.map(|(arg, list)| (arg.key.as_str(), list))) {
            let calls = origins.entry(key).or_default();
            calls.push(self.api.operations[giver].route.call.as_str());
            calls.dedup();
        }
        origins
    }

    /// Declares the named types needed to understand a signature: those of the body, required arguments and the reply.
    pub(super) fn declare_types_of(
        &self,
        operation: &Operation,
        body: Budget,
        reply: Budget,
        outline: &mut Outline<'_>,
    ) {
        for arg in operation.args.iter().filter(|arg| operation.route.destination(&arg.key).1.is_empty()) {
            outline.declare_behind(arg.schema, body);
        }
        for arg in operation.args.iter().filter(|arg| arg.required).take(MOST_DECLARED_ARGUMENTS) {
            outline.declare_behind(arg.schema, ASIDE);
        }
        let subject = profile::subject(&self.api, operation);
        if subject != operation.result && matches!(self.api.resolve(operation.result).shape, Shape::Object(_)) {
            outline.declare_behind(operation.result, ASIDE);
        }
        outline.declare_behind(subject, reply);
    }

    /// Declares the types that the answer only names, if most of a name is in the query: `CronSchedule` for `add a cron
    /// schedule`. One may lead to another.
    fn declare_wanted_types(&self, query: &str, outline: &mut Outline<'_>) {
        let stems = |words: Vec<String>| words.iter().map(|word| text::stem(word)).collect::<Vec<_>>();
        let asked = stems(text::translated(query));
        let share = |id: TypeId| {
            let name = stems(text::words(&self.api[id].name));
            (id, name.iter().filter(|word| asked.contains(word)).count() as f32 / name.len().max(1) as f32)
        };
        for _ in 0..MOST_WANTED_TYPES {
            // A name that we made up repeats its call's, and so would always match.
            let wanted = outline
                .undeclared()
                .filter(|&id| self.api[id].key.is_some())
                .map(share)
                .filter(|&(_, share)| share >= 0.5);
            match wanted.min_by(|one, other| other.1.total_cmp(&one.1)) {
                Some((id, _)) if outline.tokens() < WANTED_TYPE.1 => outline.declare(id, WANTED_TYPE.0),
                _ => return,
            }
        }
    }

    fn served(&self) -> impl Iterator<Item = &Operation> {
        self.api.operations.iter().zip(&self.allowed).filter_map(|(operation, allowed)| allowed.then_some(operation))
    }

    fn list_groups(&self, outline: &mut Outline<'_>) {
        let names: Vec<_> = self.served().map(|operation| operation.group_and_method().0).collect();
        let groups: Vec<_> = names.chunk_by(PartialEq::eq).map(|same| (same[0], same.len())).collect();
        outline.remark("The groups under `api`, with their numbers of calls. Search a group's name to list them.");
        if groups.len() > MOST_DESCRIBED_GROUPS {
            let groups: Vec<_> = groups.iter().map(|(name, calls)| format!("{name} {calls}")).collect();
            return outline.remark(&groups.join(", "));
        }
        for (name, calls) in groups {
            let about = prose::plain(self.api.groups.get(name).map_or("", String::as_str), 100);
            let about = prose::first_sentence(&about).0;
            outline.remark(&format!("{name} {calls}{}{about}", if about.is_empty() { "" } else { ": " }));
        }
    }

    /// Lists every call of a group, if `query` is a group's name.
    fn list_group(&self, query: &str, outline: &mut Outline<'_>) {
        let names = self.served().map(Operation::group_and_method);
        let calls: Vec<_> = names.filter(|(group, _)| exact::readings(query).any(|it| it == *group)).collect();
        if let Some((group, _)) = calls.first() {
            let methods: Vec<_> = calls.iter().map(|(_, method)| *method).collect();
            outline.remark(&format!("All of api.{group}: {}", methods.join(", ")));
        }
    }
}
