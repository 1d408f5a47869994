//! Prints the API's TypeScript declarations one at a time, since a checker asks only for those that a script uses.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;

use crate::base::escape;
use crate::codegen::typescript::Printer;
use crate::model::{Api, Operation, TypeId};

/// Prefixes of the names of groups' and calls' declarations. An operation's index follows: for a group, its first's.
const GROUP: &str = "$$group";
const CALL: &str = "$$call";

pub struct Declarations {
    api: Arc<Api>,
    types: HashMap<String, TypeId>,
}

/// The part of the client that a declaration describes.
pub enum Part<'a> {
    Client,
    /// A group's operations, and the index of the first.
    Group(&'a [Operation], usize),
    Call(&'a Operation),
}

impl Declarations {
    pub fn new(api: Arc<Api>) -> Self {
        let types = api.types.iter().enumerate().map(|(at, named)| (named.name.clone(), TypeId::at(at))).collect();
        Self { api, types }
    }

    pub fn part(&self, name: &str) -> Option<Part<'_>> {
        let index = |prefix: &str| name.strip_prefix(prefix)?.parse::<usize>().ok();
        if let Some(at) = index(GROUP) {
            return groups(self.api.operations.get(at..)?).next().map(|group| Part::Group(group, at));
        }
        let call = index(CALL).and_then(|at| self.api.operations.get(at));
        call.map(Part::Call).or((name == "Client").then_some(Part::Client))
    }

    /// The text of a module that exports the declaration `name`.
    pub fn text(&self, name: &str) -> Option<String> {
        let mut printer = Printer::new(&self.api).without_comments();
        let members = match self.part(name) {
            Some(Part::Client) => {
                let mut next = 0;
                members(groups(&self.api.operations).map(|group| {
                    next += group.len();
                    (group[0].group_and_method().0, GROUP, next - group.len())
                }))
            }
            Some(Part::Group(group, first)) => {
                members(group.iter().zip(first..).map(|(operation, at)| (operation.group_and_method().1, CALL, at)))
            }
            Some(Part::Call(operation)) => {
                printer.text("(args: ");
                printer.arguments(operation);
                printer.text(", options?: RequestOptions): ");
                printer.reply(operation);
                printer.finish()
            }
            None => {
                printer.declaration(*self.types.get(name)?);
                let text = printer.finish();
                return Some(format!("export {}", text.trim_start_matches("export ")));
            }
        };
        Some(format!("export interface {name} {{ {members} }}"))
    }
}

pub fn groups(operations: &[Operation]) -> impl Iterator<Item = &[Operation]> {
    operations.chunk_by(|one, other| one.group_and_method().0 == other.group_and_method().0)
}

fn members<'a>(members: impl Iterator<Item = (&'a str, &'a str, usize)>) -> String {
    members.fold(String::new(), |mut text, (name, prefix, at)| {
        escape::member(&mut text, name);
        let _ = write!(text, ": {prefix}{at}; ");
        text
    })
}
