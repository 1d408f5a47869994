//! Arguments to call a stub with. No string or number in them repeats, so each can be found in the request.
//!
//! The values have the right JSON types but ignore enums and limits, which the SDK does not check at run time.

use serde_json::{Map, Value};

use crate::verify::manifest::Route;
use crate::verify::shape::{Atom, Id, Object, Shape, Shapes};

/// The prefix that marks a string as bytes. The harness turns the rest of it into a `Uint8Array`.
const BYTES: char = '\0';

/// The prefix that marks a string as a `Date`.
const DATE: char = '\u{1}';

pub type Args = Map<String, Value>;

/// A value for every argument that can have one.
pub fn all(route: &Route, shapes: &Shapes, args: &Object) -> Args {
    let mut sampler = Sampler { shapes, count: 100 };
    // OpenAPI's styles define only one level of nesting. A body passed as one argument gets one more, for its fields.
    let depth = |key: &str| if route.whole_body() == Some(key) { 2 } else { 1 };
    let possible = args.properties.iter().filter(|property| property.required || !shapes.is_never(property.shape));
    let mut all: Args = possible.map(|it| (it.name.to_string(), sampler.value(it.shape, depth(&it.name)))).collect();
    for (at, key) in route.days.iter().enumerate() {
        if let Some(value) = all.get_mut(key).filter(|value| value.is_string()) {
            *value = format!("{DATE}{}-03-04T23:30:00Z", 2001 + at).into();
        }
    }
    all
}

/// The arguments with an array for their body, if that is sent as a media type of its own.
pub fn with_array_body(route: &Route, args: &Args) -> Option<Args> {
    let key = route.whole_body().filter(|_| route.body.as_ref().is_some_and(|body| body.array_type.is_some()))?;
    Some(args.clone().into_iter().chain([(key.to_owned(), vec!["s1"].into())]).collect())
}

/// The day of a value that stands for a `Date`.
pub fn day(value: &Value) -> Option<Value> {
    Some(value.as_str()?.strip_prefix(DATE)?.split_once('T')?.0.into())
}

/// Makes the first argument that is a number too long for a JavaScript number, so that a lost digit shows.
pub fn lengthen_an_integer(args: &mut Args) {
    if let Some(value) = args.values_mut().find(|value| value.is_number()) {
        *value = ((1_u64 << 53) + 1).into();
    }
}

/// The required arguments among `all`.
pub fn fewest(all: &Args, args: &Object) -> Args {
    let required = |key: &str| args.property(key).is_some_and(|property| property.required);
    all.iter().filter(|(key, _)| required(key)).map(|(key, value)| (key.clone(), value.clone())).collect()
}

pub fn bytes(content: &str) -> Value {
    format!("{BYTES}{content}").into()
}

pub fn is_bytes(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.starts_with(BYTES))
}

/// A sample value as plain text, which is how it is sent when no style or media type applies.
pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim_start_matches(BYTES).to_owned())
}

struct Sampler<'a> {
    shapes: &'a Shapes,
    count: usize,
}

impl Sampler<'_> {
    fn value(&mut self, id: Id, depth: usize) -> Value {
        self.count += 1;
        let shapes = self.shapes;
        let members = shapes.members(&[id]);
        let atom = members.atoms.iter().find(|atom| ***atom == Atom::Bytes).or(members.atoms.first());
        match (atom, members.compounds.first().filter(|_| depth > 0).map(|&id| &shapes[id])) {
            (Some(Atom::Bytes), _) => bytes(&format!("b{}", self.count)),
            (_, Some(Shape::Array(item))) => self.list(&[*item, *item], depth),
            (_, Some(Shape::Tuple(tuple))) if !tuple.items.is_empty() => self.list(&tuple.items, depth),
            (_, Some(Shape::Object(object))) => self.object(object, depth),
            (Some(Atom::Number | Atom::Numeral(_)), _) => self.count.into(),
            (Some(Atom::Bool(_)), _) => self.count.is_multiple_of(2).into(),
            _ => format!("s{}", self.count).into(),
        }
    }

    fn list(&mut self, items: &[Id], depth: usize) -> Value {
        items.iter().map(|&item| self.value(item, depth - 1)).collect()
    }

    fn object(&mut self, object: &Object, depth: usize) -> Value {
        // JavaScript reorders numeric keys, so an object that may be serialized into one string gets only one key.
        let chosen = object.properties.iter().take(if depth > 1 { usize::MAX } else { 1 });
        let mut fields: Args = chosen.map(|each| (each.name.to_string(), self.value(each.shape, depth - 1))).collect();
        if fields.is_empty() {
            let is_file = object.rest.is_some_and(|rest| self.shapes.members(&[rest]).atoms.contains(&&Atom::Bytes));
            let text = format!("s{}", self.count);
            fields.insert(format!("k{}", self.count), if is_file { bytes(&text) } else { text.into() });
        }
        fields.into()
    }
}
