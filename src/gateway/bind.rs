//! Arguments that the host fills in. They are taken out of the API that models see.

use serde::Serialize;
use serde_json::Value;

use super::{CallError, Identity, Options, personal};
use crate::base::assignment::Assignment;
use crate::base::error::{Problem, Result};
use crate::model::validate;
use crate::model::{Api, Keys, Location, Object, Operation, Route, Schema, SchemaId, Shape};

/// What the host fills in for one operation.
#[derive(Clone)]
pub struct Bound {
    /// The operation as it was, with the bound arguments.
    pub original: Operation,
    pub slots: Vec<Slot>,
}

/// A place among an operation's arguments, and the setting that fills it.
#[derive(Clone)]
pub struct Slot {
    path: Keys,
    schema: SchemaId,
    given: Assignment,
    /// For a field of a whole body, the objects that the body may be, and whether each had the field.
    objects: Vec<(SchemaId, bool)>,
}

/// One value to set among a call's arguments.
#[derive(Debug, Clone, Serialize)]
pub struct Fill {
    pub path: Keys,
    /// The value as JSON text, so that a long integer keeps its digits.
    pub json: String,
}

/// An argument, by its key or its name on the wire, that the host supplies.
struct Binding<'a> {
    given: &'a Assignment,
    /// Set for `--header`, which stands in for a header parameter and for nothing else.
    only_header: bool,
    /// It has none if its variable is not set. The argument is still hidden.
    has_value: bool,
    is_used: bool,
}

/// Takes the arguments of `--bind` and `--header` out of `api`, and gives what was taken from each operation.
pub fn take_arguments(api: &mut Api, options: &Options) -> Result<Vec<Option<Bound>>> {
    let headers = options.headers.iter().map(|given| Binding::new(given, true));
    let mut bindings: Vec<_> = options.bindings.iter().map(|given| Binding::new(given, false)).chain(headers).collect();
    let bound = (0..api.operations.len()).map(|index| take_from(api, index, &mut bindings)).collect();

    if let Some(Binding { given: Assignment { name, .. }, .. }) =
        bindings.iter().find(|binding| !binding.is_used && !binding.only_header)
    {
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
        let in_body = body_field(api, operation, binding);
        if keys.is_empty() && in_body.is_none() {
            continue;
        }
        binding.is_used = true;
        let bound = bound.get_or_insert_with(|| Bound { original: operation.clone(), slots: Vec::new() });
        let in_body = in_body.map(|(at, field)| take_body_field(api, index, at, field, binding));
        let operation = &mut api.operations[index];
        operation.route.args.retain(|key, _| !keys.contains(key));
        let taken: Vec<_> = operation.args.extract_if(.., |arg| keys.contains(&arg.key)).collect();
        if binding.has_value {
            let slot = |path, schema| Slot { path, schema, given: binding.given.clone(), objects: Vec::new() };
            bound.slots.extend(in_body.into_iter().chain(taken.into_iter().map(|arg| slot(vec![arg.key], arg.schema))));
        }
    }
    bound
}

/// The position of the argument that is a whole body, and the schema of its field that is bound.
fn body_field(api: &Api, operation: &Operation, binding: &Binding<'_>) -> Option<(usize, SchemaId)> {
    let at = operation.args.iter().position(|arg| operation.route.destination(&arg.key) == (Location::Body, ""))?;
    let mut members = api.members([operation.args[at].schema]);
    let field = members.find_map(|member| object(api, member)?.property(&binding.given.name));
    field.filter(|_| !binding.only_header).map(|field| (at, field.schema))
}

/// Gives a whole body a copy of its type without the bound field, since other operations may share the type.
fn take_body_field(api: &mut Api, index: usize, at: usize, field: SchemaId, binding: &Binding<'_>) -> Slot {
    let (name, body) = (&binding.given.name, api.operations[index].args[at].schema);
    let mut members: Vec<_> = api.members([body]).collect();
    let (mut objects, mut needs_more) = (Vec::new(), true);
    for member in &mut members {
        let Some(mut rest) = object(api, *member).cloned() else { continue };
        let had_field = rest.property(name).is_some();
        if had_field {
            rest.properties.retain(|property| property.name != name);
            rest.bases.clear();
            needs_more &= rest.properties.iter().any(|property| property.required);
            *member = add_like(api, *member, Shape::Object(rest));
        }
        objects.push((*member, had_field));
    }
    let schema = if let [only] = members[..] { only } else { add_like(api, body, Shape::Union(members)) };
    let arg = &mut api.operations[index].args[at];
    arg.schema = schema;
    arg.required &= needs_more || !binding.has_value;
    Slot { path: vec![arg.key.clone(), name.clone()], schema: field, given: binding.given.clone(), objects }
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
        Self { given, only_header, has_value: given.is_personal() || given.value().is_ok(), is_used: false }
    }

    fn names(&self, route: &Route, key: &str) -> bool {
        match route.destination(key) {
            (Location::Header, name) if name.eq_ignore_ascii_case(&self.given.name) => true,
            (_, name) => !self.only_header && (name == self.given.name || key == self.given.name),
        }
    }
}

impl Bound {
    /// The values to set in a call with these arguments. Fails if one should come from the caller, and does not.
    pub fn fills_for(&self, api: &Api, args: &Value, identity: &Identity) -> Result<Vec<Fill>, CallError> {
        let fill = |Slot { path, schema, given, .. }: &Slot| {
            let value = given.value().or_else(|_| personal::value(&self.original.route.call, given, identity))?;
            Ok(Fill { path: path.clone(), json: typed(api, *schema, &value) })
        };
        self.slots.iter().filter(|slot| slot.applies(api, args)).map(fill).collect()
    }
}

impl Slot {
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
