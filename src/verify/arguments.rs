//! Checks that the arguments that `index.d.ts` declares for a call are those of its tool's `inputSchema`.

use std::ops::AddAssign;

use serde::Serialize;

use super::agree::{Comparison, Language};
use super::declared::Call;
use super::manifest::Tool;
use super::problems::Problems;
use super::shape::{Object, Shapes};
use crate::base::files::{DECLARATIONS, MANIFEST};

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Tally {
    /// How many top-level arguments were compared.
    pub arguments: usize,
    /// How many pairs of types were compared, at every depth.
    pub types: usize,
    /// How many schema keywords were skipped, because they narrow a type in a way that the comparison cannot follow.
    pub uncompared: usize,
    /// How many tools leave out some types for their size.
    pub abridged: usize,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.arguments += other.arguments;
        self.types += other.types;
        self.uncompared += other.uncompared;
        self.abridged += other.abridged;
    }
}

pub fn compare(call: &Call, shapes: &Shapes, tool: &Tool<'_>, problems: &mut Problems) -> Tally {
    let mut differ = |place: &str, [declared, schema]: [&str; 2]| {
        let heading = format!("{}: the arguments differ at `args{place}`", tool.route().title());
        problems.contrast(heading, &[(DECLARATIONS, declared), (MANIFEST, schema)]);
        Tally::default()
    };
    let input = tool.input();
    let show_schema = || input.shapes.show(&[input.root]);
    let Some(args) = &call.args else { return differ("", ["no function with one signature", &show_schema()]) };
    let (Some(declared), Some(schema)) = (shapes.object(args.shape), input.shapes.object(input.root)) else {
        return differ("", [&shapes.show(&[args.shape]), &show_schema()]);
    };

    let mut comparison = Comparison::new(Language::TypeScript, shapes, &input.shapes);
    if let Err(difference) = comparison.objects(declared, schema) {
        let (place, [declared, schema]) = comparison.describe(&difference);
        return differ(&place, [&declared, &schema]);
    }
    if schema.rest.is_none_or(|rest| !input.shapes.is_never(rest)) {
        let declared = if declared.rest.is_some_and(|rest| !shapes.is_never(rest)) { "allowed" } else { "refused" };
        return differ("[key]", [declared, "unknown keys are allowed, where they must be refused"]);
    }
    if args.optional == needs_any(schema) {
        let sides = if args.optional { ["optional", "a required key"] } else { ["required", "no required key"] };
        return differ("", sides);
    }
    Tally {
        arguments: schema.properties.len(),
        types: comparison.count,
        uncompared: input.unread,
        abridged: usize::from(input.omitted > 0),
    }
}

fn needs_any(object: &Object) -> bool {
    object.properties.iter().any(|property| property.required)
}
