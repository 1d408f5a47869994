//! Checks the type of each argument against the schema of its parameter or body.

use super::{Reporter, request};
use crate::verify::agree::{Comparison, Verdict};
use crate::verify::document::Endpoint;
use crate::verify::document::request::Offer;
use crate::verify::manifest::{Codec, Location, Route};
use crate::verify::shape::{Atom, Id, Object, Property, Shape};

/// A call's arguments, by where they are sent.
pub struct Arguments<'a> {
    route: &'a Route,
    args: &'a Object,
    /// Those that are fields of the body, under their names on the wire.
    fields: Object,
}

impl<'a> Arguments<'a> {
    pub fn new(route: &'a Route, args: &'a Object) -> Self {
        let field = |argument: &Property| match route.args.get(argument.name.as_str()) {
            Some(placement) if placement.r#in != Location::Body => None,
            Some(placement) => Some(Property { name: placement.name(&argument.name).into(), ..argument.clone() }),
            None => Some(argument.clone()),
        };
        let mut properties: Vec<_> = args.properties.iter().filter_map(field).collect();
        properties.sort_unstable_by(|one, other| one.name.cmp(&other.name));
        Self { route, args, fields: Object { properties, rest: None } }
    }

    pub fn compare<'c>(&'c self, endpoint: &Endpoint, comparison: &mut Comparison<'c>, reporter: &mut Reporter<'_>) {
        for (key, placement) in &self.route.args {
            let Some(parameter) = request::parameter(endpoint, placement.r#in, placement.name(key)) else { continue };
            let Some(argument) = self.args.property(key) else { continue };
            let verdicts = parameter.shapes.iter().map(|&(_, shape)| comparison.unions(&[argument.shape], &[shape]));
            let verdict = verdicts.reduce(Result::or).unwrap_or(Ok(()));
            reporter.types(format_args!("args.{key}"), comparison, verdict);
        }
        let Some((body, sent)) = endpoint.body.as_ref().zip(self.route.body.as_ref()) else { return };
        let whole = self.route.whole_body();
        let compare = |offer: &Offer| match whole.map(|key| self.args.property(key)) {
            Some(Some(argument)) if sent.lines => comparison.unions(&[argument.shape], offer.array.as_slice()),
            Some(Some(argument)) if let Some(array_type) = &sent.array_type => {
                let arrays = request::offers(body, array_type).into_iter().filter_map(|other| other.array);
                comparison.unions(&[argument.shape], &arrays.chain([offer.shape]).collect::<Vec<_>>())
            }
            Some(Some(argument)) => whole_body(argument.shape, sent.codec, offer.shape, comparison),
            // A body that no value fits is no argument.
            Some(None) => Ok(()),
            None => comparison.fields(&self.fields, offer.merged),
        };
        let verdict = request::offers(body, &sent.media_type).into_iter().map(compare).reduce(Result::or);
        let root = whole.map_or_else(|| "args".to_owned(), |key| format!("args.{key}"));
        reporter.types(root, comparison, verdict.unwrap_or(Ok(())));
    }
}

/// Compares a body that is one argument, as far as its codec can carry the schema's values.
fn whole_body<'c>(argument: Id, codec: Codec, schema: Id, comparison: &mut Comparison<'c>) -> Verdict<'c> {
    let (given, stated) = (comparison.generated.members(&[argument]), comparison.schema.members(&[schema]));
    let has_object = stated.compounds.iter().any(|&id| matches!(comparison.schema[id], Shape::Object(_)));
    let follows_schema = match codec {
        Codec::Json => true,
        // Any other schema gives a map of fields.
        Codec::Form | Codec::Multipart => has_object,
        // Any schema but a scalar's gives a string.
        Codec::Text => {
            given.atoms != [&Atom::String] || (stated.atoms == [&Atom::Number] && stated.compounds.is_empty())
        }
        Codec::Bytes => false,
    };
    if follows_schema { comparison.unions(&[argument], &[schema]) } else { Ok(()) }
}
