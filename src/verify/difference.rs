//! The place where two types differ, and what each has there.

use serde_json::Value;

use super::shape::{Atom, Id, Shapes};

#[derive(Debug, Clone)]
pub struct Difference<'a> {
    /// The path to the difference, innermost step first.
    steps: Vec<Step<'a>>,
    /// The generated side, and then the schema's.
    sides: [Side<'a>; 2],
}

#[derive(Debug, Clone, Copy)]
pub enum Step<'a> {
    Key(&'a str),
    Position(usize),
    Item,
    Rest,
}

#[derive(Debug, Clone)]
pub enum Side<'a> {
    Union(Vec<Id>),
    Words(&'static str),
    Text(String),
    Has(&'a Atom),
    Lacks(&'a Atom),
}

impl<'a> Difference<'a> {
    pub fn new(generated: Side<'a>, schema: Side<'a>) -> Self {
        Self { steps: Vec::new(), sides: [generated, schema] }
    }

    /// The generated type refuses a valid example.
    pub fn example(value: &Value) -> Self {
        Self::new(Side::Words("a type that refuses it"), Side::Text(format!("the valid example {value}")))
    }

    pub fn inside(mut self, step: Step<'a>) -> Self {
        self.steps.push(step);
        self
    }

    pub fn depth(&self) -> usize {
        self.steps.len()
    }

    /// The place, as in `.pet.tags[]`, and what each side has there. `shapes` are those of the two sides.
    pub fn describe(&self, shapes: [&Shapes; 2]) -> (String, [String; 2]) {
        let step = |step: &Step<'_>| match step {
            Step::Key(name) => format!(".{name}"),
            Step::Position(at) => format!("[{at}]"),
            Step::Item => "[]".to_owned(),
            Step::Rest => "[key]".to_owned(),
        };
        let side = |at: usize| match &self.sides[at] {
            Side::Union(ids) => shapes[at].show(ids),
            Side::Words(words) => (*words).to_owned(),
            Side::Text(text) => text.clone(),
            Side::Has(atom) => format!("allows {atom}"),
            Side::Lacks(atom) => format!("does not allow {atom}"),
        };
        (self.steps.iter().rev().map(step).collect(), [side(0), side(1)])
    }
}
