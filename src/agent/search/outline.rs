//! Prints signatures and types for an answer, folding away detail until each fits its budget of tokens.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::{profile, sketch};
use crate::agent::tokens;
use crate::base::{escape, prose};
use crate::codegen::typescript::{Fold, Folded, Printer};
use crate::model::{Api, Arg, Object, Operation, SchemaId, Shape, TypeId};

const ALL: usize = usize::MAX;
/// How many optional fields are named when a body is sketched in place of its declaration.
const SKETCHED_NAMES: usize = 24;

/// The levels of detail to try for a search hit, fullest first. Only the first has descriptions.
const GLIMPSES: &[Fold] = &[
    Fold { depth: 2, typed: ALL, named: 0, choices: 12, note_bytes: 100 },
    Fold { depth: 3, typed: ALL, named: 0, choices: 12, note_bytes: 0 },
    Fold { depth: 2, typed: ALL, named: 0, choices: 8, note_bytes: 0 },
    Fold { depth: 1, typed: ALL, named: 0, choices: 8, note_bytes: 0 },
    Fold { depth: 1, typed: 24, named: ALL, choices: 8, note_bytes: 0 },
    Fold { depth: 1, typed: 12, named: ALL, choices: 8, note_bytes: 0 },
    Fold { depth: 1, typed: 6, named: 90, choices: 6, note_bytes: 0 },
    Fold { depth: 1, typed: 6, named: 50, choices: 6, note_bytes: 0 },
    Fold { depth: 1, typed: 4, named: 24, choices: 6, note_bytes: 0 },
    Fold { depth: 1, typed: 3, named: 10, choices: 4, note_bytes: 0 },
    Fold { depth: 1, typed: 3, named: 10, choices: 2, note_bytes: 0 },
];

/// The levels of detail to try for something asked for by name. None leaves out a top-level member.
const IN_FULL: &[Fold] = &[
    Fold { depth: 5, typed: ALL, named: 0, choices: ALL, note_bytes: 600 },
    Fold { depth: 3, typed: ALL, named: 0, choices: ALL, note_bytes: 240 },
    Fold { depth: 2, typed: ALL, named: 0, choices: ALL, note_bytes: 120 },
    Fold { depth: 1, typed: ALL, named: 0, choices: ALL, note_bytes: 120 },
    Fold { depth: 1, typed: ALL, named: 0, choices: ALL, note_bytes: 60 },
    Fold { depth: 1, typed: ALL, named: 0, choices: ALL, note_bytes: 0 },
];

/// How much of a type to show.
#[derive(Clone, Copy)]
pub enum Budget {
    /// As much as fits in this many tokens.
    Glimpse(usize),
    /// As much as fits in this many tokens, with descriptions if they fit too.
    Described(usize),
    /// The whole top level, and as much more as fits in this many tokens.
    Full(usize),
}

/// An answer as it is being written.
pub struct Outline<'a> {
    api: &'a Api,
    pub text: String,
    /// The named types that the answer mentions, in order.
    pub mentioned: IndexSet<TypeId>,
    declared: IndexSet<TypeId>,
    /// The hints about where ids come from that the answer already has.
    pub supplied: FxHashSet<String>,
    is_folded: bool,
}

impl<'a> Outline<'a> {
    pub fn new(api: &'a Api) -> Self {
        Self {
            api,
            text: String::new(),
            mentioned: IndexSet::new(),
            declared: IndexSet::new(),
            supplied: FxHashSet::default(),
            is_folded: false,
        }
    }

    pub fn tokens(&self) -> usize {
        tokens::estimate(&self.text)
    }

    /// Adds a one-line comment. Line breaks in `text` cannot end it early.
    pub fn remark(&mut self, text: &str) {
        self.text.push_str("//");
        escape::lines(text).for_each(|line| self.text.extend([" ", line]));
        self.text.push('\n');
    }

    /// Adds a signature: `api.pets.get({ id: number }): Reply<Pet>`.
    pub fn signature(&mut self, operation: &'a Operation, arguments: Budget, reply: Budget) {
        self.text.extend(["api.", &operation.route.call, "("]);
        if !operation.args.is_empty() {
            let (api, folded) = (self.api, self.fitted(arguments, |printer| printer.arguments(operation)));
            let is_shown = |body: &&Arg| match api[body.schema].shape {
                Shape::Object(ref object) => shows_required(&folded, object),
                _ => folded.text.contains(&format!("{}?: ", body.key)) || body.required,
            };
            let is_enough = matches!(arguments, Budget::Full(_)) || sketch::bodies(api, operation).iter().all(is_shown);
            self.add(if is_enough { folded } else { sketch::arguments(api, operation) });
        }
        self.text.push_str("): ");
        self.fit(reply, |printer| printer.reply(operation));
        self.text.push('\n');
    }

    /// Adds a call on one line, with what it must be given: `api.pets.get({ id: number }) // Find a pet`.
    pub fn line(&mut self, operation: &Operation) {
        self.text.extend(["api.", &operation.route.call, "("]);
        self.add(sketch::arguments(self.api, operation));
        self.text.push_str(") ");
        let headline = profile::headline(operation);
        let about = if headline.is_empty() { operation.endpoint() } else { prose::plain(&headline, 80) };
        self.remark(&format!("{}{about}", if operation.deprecated { "Deprecated. " } else { "" }));
    }

    /// Adds `type Pet = { ... }`, unless the answer already has it.
    pub fn declare(&mut self, id: TypeId, room: Budget) {
        if self.declared.insert(id) {
            self.typed(&format!("type {} = ", self.api[id].name), self.api[id].schema, room);
        }
    }

    /// Declares the type of a body. It is sketched instead if folding would hide a required field.
    pub fn declare_body(&mut self, id: SchemaId, room: Budget) {
        let api = self.api;
        if let (&Shape::Named(named), Shape::Object(object)) = (&api[id].shape, &api.resolve(id).shape)
            && self.mentioned.contains(&named)
            && !shows_required(&self.fitted(room, |printer| printer.type_of(api[named].schema)), object)
            && self.declared.insert(named)
        {
            self.text.extend(["type ", &api[named].name, " = "]);
            self.add(sketch::object(api, &object.properties, SKETCHED_NAMES));
            self.text.push('\n');
        }
        self.declare_behind(id, room);
    }

    /// Declares each named type between `id` and the first object, looking through arrays and each union's first name.
    pub fn declare_behind(&mut self, id: SchemaId, room: Budget) {
        let api = self.api;
        match &api[id].shape {
            Shape::Named(named) if self.mentioned.contains(named) && !self.declared.contains(named) => {
                self.declare(*named, room);
                self.declare_behind(api[*named].schema, room);
            }
            shape @ (Shape::Union(_) | Shape::Array(_)) => {
                let is_wanted = |&id: &SchemaId| matches!(api[id].shape, Shape::Named(_) | Shape::Array(_));
                shape.children().find(is_wanted).into_iter().for_each(|inner| self.declare_behind(inner, room));
            }
            _ => {}
        }
    }

    /// Adds `lead` followed by a type.
    pub fn typed(&mut self, lead: &str, schema: SchemaId, room: Budget) {
        self.text.push_str(lead);
        self.fit(room, |printer| printer.type_of(schema));
        self.text.push('\n');
    }

    /// The types that the answer names but does not show.
    pub fn undeclared(&self) -> impl Iterator<Item = TypeId> {
        self.mentioned.iter().copied().filter(|id| !self.declared.contains(id))
    }

    /// Returns the answer, with a note on how to see anything that was folded.
    pub fn finish(mut self) -> String {
        if self.is_folded || self.undeclared().next().is_some() {
            self.remark(
                "To unfold a call, a type or an `object`, search its name: `group.method`, `Type`, `Type.field`.",
            );
        }
        self.text.truncate(self.text.trim_end().len());
        self.text
    }

    fn fit(&mut self, room: Budget, print: impl Fn(&mut Printer<'a>)) {
        self.add(self.fitted(room, print));
    }

    /// The fullest form that fits, or else the shortest.
    fn fitted(&self, room: Budget, print: impl Fn(&mut Printer<'a>)) -> Folded {
        let (folds, most) = match room {
            Budget::Glimpse(most) => (&GLIMPSES[1..], most),
            Budget::Described(most) => (GLIMPSES, most),
            Budget::Full(most) => (IN_FULL, most),
        };
        let mut folded = Folded::default();
        for &fold in folds {
            let mut printer = Printer::folding(self.api, fold);
            print(&mut printer);
            folded = printer.finish_folded();
            if tokens::estimate(&folded.text) <= most {
                break;
            }
        }
        folded
    }

    fn add(&mut self, folded: Folded) {
        self.text.push_str(&folded.text);
        self.mentioned.extend(folded.mentioned);
        self.is_folded |= folded.is_partial;
    }
}

/// Whether each required field of `object` is printed with its type.
fn shows_required(folded: &Folded, object: &Object) -> bool {
    let is_shown = |name: &str| {
        let mut key = String::from(" ");
        escape::key(&mut key, name);
        folded.text.contains(&(key + ": "))
    };
    object.properties.iter().filter(|property| property.required).all(|property| is_shown(&property.name))
}
