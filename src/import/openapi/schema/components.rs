//! The document's components, lowered on another thread while this one reads the operations.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Schemas;
use crate::import::document::Loan;
use crate::import::openapi::flaws::Flaws;
use crate::import::openapi::reader::{Dangling, Reader};
use crate::import::openapi::table::Table;
use crate::model::TypeId;

/// The components, and every named type that they lead to, in a table of their own.
pub struct Components<'d> {
    table: Table,
    named: FxHashMap<usize, TypeId>,
    dangling: FxHashMap<TypeId, Dangling<'d>>,
    flaws: Flaws<'d>,
    has_made_up_types: bool,
}

impl<'d> Components<'d> {
    /// Nothing if they need another file or pass a limit. [`Schemas::complete`] then does the work.
    pub fn lower(loan: Loan<'d>) -> Option<Self> {
        let document = loan.open();
        let mut schemas = Schemas::new(Reader::new(&document));
        while !document.has_reached_out() && schemas.lower_next() {}
        let Schemas { reader, table, named, dangling, excess, has_made_up_types, .. } = schemas;
        (excess.is_none() && !document.has_reached_out()).then_some(Self {
            table,
            named,
            dangling,
            flaws: reader.flaws,
            has_made_up_types,
        })
    }
}

impl<'d> Schemas<'_, 'd> {
    /// Takes over the work that `components` holds. If both have made up types, the same one could be there twice
    /// with nothing to match it by, so the work is left for [`Self::complete`] to do again.
    pub fn absorb(&mut self, Components { table, named, dangling, flaws, has_made_up_types }: Components<'d>) {
        if has_made_up_types && self.has_made_up_types {
            return;
        }
        let known: FxHashMap<_, _> =
            named.iter().filter_map(|(node, theirs)| Some((theirs, *self.named.get(node)?))).collect();
        let (mut types, mut bodies) = (Vec::new(), Vec::new());
        for (at, theirs) in table.types.into_iter().enumerate() {
            types.push(
                known.get(&TypeId::at(at)).copied().unwrap_or_else(|| self.table.declare(theirs.name, theirs.key)),
            );
            bodies.push(theirs.schema);
        }
        let mut schemas = Vec::with_capacity(table.schemas.len());
        for mut schema in table.schemas {
            schema.shape.renumber(&schemas, &types);
            schemas.push(self.table.add(schema));
        }
        for (ours, body) in types.iter().zip(bodies) {
            self.table.types[ours.index()].schema = schemas[body.index()];
        }
        self.named.extend(named.iter().map(|(&node, theirs)| (node, types[theirs.index()])));
        self.dangling.extend(dangling.into_iter().map(|(theirs, cause)| (types[theirs.index()], cause)));
        self.reader.flaws.absorb(flaws);
        let done: FxHashSet<_> = types.into_iter().collect();
        self.waiting.retain(|(named, _)| !done.contains(named));
    }
}
