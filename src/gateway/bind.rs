//! Arguments that the host fills in. They are taken out of the API that models see.

use serde::Serialize;
use serde_json::Value;

use super::Options;
use crate::base::assignment::Assignment;
use crate::base::error::{Problem, Result};
use crate::model::validate;
use crate::model::{Api, Keys, Location, Object, Route, Schema, SchemaId, Shape};

/// What the host fills in for one operation.
#[derive(Clone)]
pub struct Bound {
    /// The route as it was, with the bound arguments.
    pub route: Route,
    pub fills: Vec<Fill>,
}

/// One value to set among a call's arguments.
#[derive(Debug, Clone, Serialize)]
pub struct Fill {
    pub path: Keys,
    /// The value as JSON text, so that a long integer keeps its digits.
    pub json: String,
    /// For a field of a whole body, the objects that the body may be, and whether each had the field.
    #[serde(skip)]
    objects: Vec<(SchemaId, bool)>,
}

/// An argument, by its key or its name on the wire, that the host supplies.
struct Binding<'a> {
    name: &'a str,
    /// Set for `--header`, which stands in for a header parameter and for nothing else.
    only_header: bool,
    /// There is none if its variable is not set. The argument is still hidden.
    value: Option<String>,
    is_used: bool,
}

/// Takes the arguments of `--bind` and `--header` out of `api`, and gives what was taken from each operation.
pub fn take_arguments(api: &mut Api, options: &Options) -> Result<Vec<Option<Bound>>> {
    let headers = options.headers.iter().map(|given| Binding::new(given, true));
    let mut bindings: Vec<_> = options.bindings.iter().map(|given| Binding::new(given, false)).chain(headers).collect();
    let bound = (0..api.operations.len()).map(|index| take_from(api, index, &mut bindings)).collect();

    if let Some(Binding { name, .. }) = bindings.iter().find(|binding| !binding.is_used && !binding.only_header) {
        let keys = api.operations.iter().flat_map(|operation| &operation.args).map(|arg| arg.key.as_str());
        let hint = validate::closest(name, keys).map(|near| format!("did you mean `{near}`?"));
        return Err(Problem { hint, ..Problem::new(format!("--bind: no operation has an argument `{name}`")) }.into());
    }
    Ok(bound)
}

fn take_from(api: &mut Api, index: usize, bindings: &mut [Binding<'_>]) -> Option<Bound> {
    let mut bound = None;
    for binding in bindings {
        let operation = &api.operations[index];
        let keys = operation.args.iter().map(|arg| &arg.key).filter(|key| binding.names(&operation.route, key));
        let keys: Vec<_> = keys.cloned().collect();
        let in_body = take_body_field(api, index, binding);
        if keys.is_empty() && in_body.is_none() {
            continue;
        }
        binding.is_used = true;
        let operation = &mut api.operations[index];
        let bound = bound.get_or_insert_with(|| Bound { route: operation.route.clone(), fills: Vec::new() });
        operation.route.args.retain(|key, _| !keys.contains(key));
        let taken: Vec<_> = operation.args.extract_if(.., |arg| keys.contains(&arg.key)).collect();
        if let Some(value) = &binding.value {
            let fill = |path, schema| Fill { path, json: typed(api, schema, value), objects: Vec::new() };
            bound.fills.extend(in_body.into_iter().chain(taken.into_iter().map(|arg| fill(vec![arg.key], arg.schema))));
        }
    }
    bound
}

/// Gives a whole body a copy of its type without the bound field, since other operations may share the type.
fn take_body_field(api: &mut Api, index: usize, binding: &Binding<'_>) -> Option<Fill> {
    let operation = &api.operations[index];
    let at = operation.args.iter().position(|arg| operation.route.destination(&arg.key) == (Location::Body, ""))?;
    let body = operation.args[at].schema;
    let mut members: Vec<_> = api.members([body]).collect();
    let field = members.iter().find_map(|&member| object(api, member)?.property(binding.name));
    let field = field.filter(|_| !binding.only_header)?.schema;

    let (mut objects, mut needs_more) = (Vec::new(), true);
    for member in &mut members {
        let Some(mut rest) = object(api, *member).cloned() else { continue };
        let had_field = rest.property(binding.name).is_some();
        if had_field {
            rest.properties.retain(|property| property.name != binding.name);
            rest.bases.clear();
            needs_more &= rest.properties.iter().any(|property| property.required);
            *member = add_like(api, *member, Shape::Object(rest));
        }
        objects.push((*member, had_field));
    }
    let schema = if let [only] = members[..] { only } else { add_like(api, body, Shape::Union(members)) };
    let json = typed(api, field, binding.value.as_deref().unwrap_or_default());
    let arg = &mut api.operations[index].args[at];
    arg.schema = schema;
    arg.required &= needs_more || binding.value.is_none();
    Some(Fill { path: vec![arg.key.clone(), binding.name.to_owned()], json, objects })
}

fn object(api: &Api, schema: SchemaId) -> Option<&Object> {
    if let Shape::Object(object) = &api.resolve(schema).shape { Some(object) } else { None }
}

/// Adds a schema that has the notes of `original`.
fn add_like(api: &mut Api, original: SchemaId, shape: Shape) -> SchemaId {
    let id = SchemaId::at(api.schemas.len());
    api.schemas.push(Schema { shape, notes: api.resolve(original).notes.clone() });
    id
}

impl<'a> Binding<'a> {
    fn new(given: &'a Assignment, only_header: bool) -> Self {
        Self { name: &given.name, only_header, value: given.value().ok(), is_used: false }
    }

    fn names(&self, route: &Route, key: &str) -> bool {
        match route.destination(key) {
            (Location::Header, name) if name.eq_ignore_ascii_case(self.name) => true,
            (_, name) => !self.only_header && (name == self.name || key == self.name),
        }
    }
}

impl Bound {
    /// The same, for an API in which `count` schemas of other sources come first.
    pub fn after_schemas(&self, count: usize) -> Self {
        let mut moved = self.clone();
        moved
            .fills
            .iter_mut()
            .flat_map(|fill| &mut fill.objects)
            .for_each(|(id, _)| *id = SchemaId::at(id.index() + count));
        moved
    }

    /// The values to set in a call with these arguments.
    pub fn fills_for(&self, api: &Api, args: &Value) -> Vec<Fill> {
        self.fills.iter().filter(|fill| fill.applies(api, args)).cloned().collect()
    }
}

impl Fill {
    /// A body's field is set unless the body is plainly a member of its union that has no such field.
    fn applies(&self, api: &Api, args: &Value) -> bool {
        let [key, field] = &self.path[..] else { return true };
        let Value::Object(body) = &args[key] else { return args[key].is_null() };
        let fits = |schema| object(api, schema).is_some_and(|object| fits(api, object, body));
        let fitting: Vec<_> = self.objects.iter().filter(|(schema, _)| fits(*schema)).collect();
        body.contains_key(field) || fitting.is_empty() || fitting.iter().any(|(_, had_field)| *had_field)
    }
}

/// Whether `value` has the object's required fields, and agrees with those that list their values, as a tag does.
fn fits(api: &Api, object: &Object, value: &serde_json::Map<String, Value>) -> bool {
    object.properties.iter().all(|property| match (value.get(&*property.name), &api.resolve(property.schema).shape) {
        (None, _) => !property.required,
        (Some(given), Shape::Enum(choices)) => choices.contains(given),
        (Some(_), _) => true,
    })
}

/// Text from the command line or a URL, as JSON of the type that the argument has.
pub fn typed(api: &Api, schema: SchemaId, text: &str) -> String {
    let is_text = api.alternatives([schema]).any(Shape::admits_text);
    let is_json = serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    if is_json && !is_text { text.to_owned() } else { Value::from(text).to_string() }
}
