//! Prints the API's TypeScript declarations one at a time, since a checker asks only for those that a script uses.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;

use crate::base::escape;
use crate::codegen::typescript::Printer;
use crate::model::{Api, Operation, TypeId};

/// Prefixes of the declarations of groups, of sources that hold groups, and of calls. The index of the first operation
/// follows.
const GROUP: &str = "$$group";
const SOURCE: &str = "$$groups";
const CALL: &str = "$$call";

pub struct Declarations {
    api: Arc<Api>,
    types: HashMap<String, TypeId>,
}

/// The part of the client that a declaration describes.
pub enum Part<'a> {
    Client,
    /// The operations of a source that has groups, and the index of the first.
    Source(&'a [Operation], usize),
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
        if let Some(at) = index(SOURCE) {
            let mut sources = self.api.operations.get(at..)?.chunk_by(|one, other| one.source == other.source);
            return sources.next().map(|source| Part::Source(source, at));
        }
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
            Some(Part::Client) => members(&self.api.operations, 0, 0),
            Some(Part::Source(source, first)) => members(source, first, 1),
            Some(Part::Group(group, first)) => members(group, first, group[0].route.call.matches('.').count()),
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

fn groups(operations: &[Operation]) -> impl Iterator<Item = &[Operation]> {
    operations.chunk_by(|one, other| one.group_and_method().0 == other.group_and_method().0)
}

/// The members of the object that holds these operations, which start at the index `first`. `depth` names lead to it.
fn members(operations: &[Operation], mut first: usize, depth: usize) -> String {
    let mut text = String::new();
    for member in operations.chunk_by(|one, other| step(one, depth) == step(other, depth)) {
        let prefix = [CALL, GROUP, SOURCE][member[0].route.call.matches('.').count() - depth];
        escape::member(&mut text, step(&member[0], depth));
        let _ = write!(text, ": {prefix}{first}; ");
        first += member.len();
    }
    text
}

/// One of the names, between dots, that make up an operation's call.
pub fn step(operation: &Operation, depth: usize) -> &str {
    operation.route.call.split('.').nth(depth).unwrap_or_default()
}
