//! Checks JSON values against the model's schemas. Nothing is compiled first, so the first check is as quick as any.
//!
//! A value that fits no member of a union is reported against the member that was most likely meant. The cost of each
//! member is remembered, which keeps a mistake deep in a recursive union from taking exponential time.

mod limits;
pub mod text;
mod violation;
mod wording;

use rustc_hash::FxHashMap;
use serde_json::{Map, Value};

pub use self::limits::breaks;
pub use self::violation::{Cause, Limit, Step, Violation};
pub use self::wording::{choices, closest, explain_arguments, place};
use super::{Api, KeyPattern, Object, Operation, Rest, Schema, SchemaId, Shape, pattern};

/// What is checked besides types and limits.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rules {
    /// Whether a string must have its `format`.
    pub formats: bool,
    /// Whether to report the keys that an open object does not declare, as [`Cause::Undeclared`].
    pub undeclared: bool,
    /// Whether a value may fit only one member of a `oneOf`. Real documents overlap, so only examples are held to that.
    exclusive: bool,
}

impl Rules {
    pub const WITH_FORMATS: Self = Self { formats: true, undeclared: false, exclusive: false };
    pub const WITH_UNDECLARED: Self = Self { formats: false, undeclared: true, exclusive: false };
}

/// Whether `value` fits `schema`, formats included.
pub fn accepts(api: &Api, schema: SchemaId, value: &Value) -> bool {
    Validator::new(api, Rules::WITH_FORMATS).cost(schema, value) == Cost::default()
}

/// Like [`accepts`], but a value may fit only one member of a `oneOf`, as other validators demand.
pub fn accepts_strictly(api: &Api, schema: SchemaId, value: &Value) -> bool {
    Validator::new(api, Rules { exclusive: true, ..Rules::WITH_FORMATS }).cost(schema, value) == Cost::default()
}

/// `value` as it is, or converted between text and an integer, if `schema` accepts either.
pub fn fitted(api: &Api, schema: SchemaId, value: &Value) -> Option<Value> {
    let converted = match value {
        Value::String(text) => text.parse::<i64>().ok().filter(|number| number.to_string() == *text).map(Value::from),
        Value::Number(number) => Some(number.to_string().into()),
        _ => None,
    };
    [value.clone()].into_iter().chain(converted).find(|value| accepts(api, schema, value))
}

/// The member of a union that `value` fits best, through any names and inner unions. Any other schema is only resolved.
pub fn best_fit<'a>(api: &'a Api, mut schema: SchemaId, value: &'a Value) -> &'a Shape {
    let mut validator = Validator::new(api, Rules::default());
    loop {
        match &api.resolve(schema).shape {
            Shape::Union(members) => schema = validator.cheapest(members, value).0,
            shape => return shape,
        }
    }
}

/// How badly a value fits a schema. The fields are in order of weight.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// The value itself has another type, or is not in the enum.
    other_type: bool,
    /// The value is an object, and a property that has only one possible value has another.
    other_tag: bool,
    violations: usize,
    undeclared: usize,
}

impl Cost {
    const OTHER_TYPE: Self = Self { other_type: true, other_tag: false, violations: 1, undeclared: 0 };
    const OTHER_TAG: Self = Self { other_type: false, other_tag: true, violations: 1, undeclared: 0 };

    fn add(&mut self, inner: Self) {
        self.violations += inner.violations;
        self.undeclared += inner.undeclared;
    }
}

pub struct Validator<'a> {
    api: &'a Api,
    rules: Rules,
    /// The most violations to collect.
    most: usize,
    found: Vec<Violation<'a>>,
    trail: Vec<Step<'a>>,
    /// Whether a union's member is being tried, so that violations are counted and not collected.
    is_trying: bool,
    /// The cost of each member tried so far, by the address of the value.
    costs: FxHashMap<(SchemaId, *const Value), Cost>,
}

impl<'a> Validator<'a> {
    pub fn new(api: &'a Api, rules: Rules) -> Self {
        let (found, trail) = (Vec::new(), Vec::new());
        Self { api, rules, most: usize::MAX, found, trail, is_trying: false, costs: FxHashMap::default() }
    }

    /// Stops collecting after `most` violations.
    #[must_use]
    pub fn at_most(self, most: usize) -> Self {
        Self { most, ..self }
    }

    pub fn value(mut self, schema: SchemaId, value: &'a Value) -> Vec<Violation<'a>> {
        self.visit(schema, value);
        self.found
    }

    /// Checks a call's one argument object, which may have no unknown key.
    pub fn arguments(mut self, operation: &'a Operation, args: &'a Value) -> Vec<Violation<'a>> {
        let Value::Object(given) = args else {
            self.report(args, || Cause::NoObject);
            return self.found;
        };
        for arg in &operation.args {
            self.field(Step::Key(&arg.key), arg.schema, arg.required, given.get(&arg.key));
        }
        for (key, value) in given.iter().filter(|(key, _)| operation.arg(key).is_none()) {
            let allowed = || Cause::Unknown(operation.args.iter().map(|arg| arg.key.as_str()).collect());
            self.inside(Step::Key(key), |this| this.report(value, allowed));
        }
        self.found
    }

    fn cost(&mut self, schema: SchemaId, value: &'a Value) -> Cost {
        let was_trying = std::mem::replace(&mut self.is_trying, true);
        let cost = self.visit(schema, value);
        self.is_trying = was_trying;
        cost
    }

    fn report(&mut self, value: &'a Value, cause: impl FnOnce() -> Cause<'a>) -> Cost {
        if !self.is_trying && self.found.len() < self.most {
            self.found.push(Violation { trail: self.trail.clone(), value, cause: cause() });
        }
        Cost { violations: 1, ..Cost::default() }
    }

    fn inside(&mut self, step: Step<'a>, visit: impl FnOnce(&mut Self) -> Cost) -> Cost {
        self.trail.push(step);
        let cost = visit(self);
        self.trail.pop();
        cost
    }

    fn visit(&mut self, id: SchemaId, value: &'a Value) -> Cost {
        let (api, schema) = (self.api, &self.api[id]);
        let mut cost = match (&schema.shape, value) {
            (Shape::Named(named), _) => self.inside(Step::Type(*named), |this| this.visit(api[*named].schema, value)),
            (Shape::Union(members), _) if self.overlaps(schema, members, value) => {
                self.report(value, || Cause::Forbidden)
            }
            (Shape::Union(members), _) => self.union(members, value),
            (Shape::Object(object), Value::Object(given)) => self.object(object, given),
            (Shape::Array(item), Value::Array(items)) => self.items(items, |_| Some(*item)),
            (Shape::Tuple(tuple), Value::Array(items)) => {
                let mut cost = self.items(items, |at| tuple.items.get(at).copied().or(tuple.rest));
                if items.len() < tuple.required {
                    cost.add(self.report(value, || Cause::Limit(Limit::TupleLength(tuple.required))));
                }
                cost
            }
            // A file's limits count bytes, and not the characters of its base64.
            (Shape::Bytes, file) if file.get("data").unwrap_or(file).is_string() => return Cost::default(),
            (shape, _) if limits::is_scalar_of(shape, value) => Cost::default(),
            (shape, _) => {
                self.report(
                    value,
                    || if *shape == Shape::Never { Cause::Forbidden } else { Cause::Mismatch(vec![id]) },
                );
                Cost::OTHER_TYPE
            }
        };
        if let Some(notes) = schema.notes.as_deref().filter(|_| !cost.other_type) {
            for limit in limits::broken(notes, value, self.rules) {
                cost.add(self.report(value, || Cause::Limit(limit)));
            }
        }
        cost
    }

    fn items(&mut self, items: &'a [Value], schema_at: impl Fn(usize) -> Option<SchemaId>) -> Cost {
        let mut cost = Cost::default();
        for (at, item) in items.iter().enumerate() {
            cost.add(self.inside(Step::Item(at), |this| match schema_at(at) {
                Some(schema) => this.visit(schema, item),
                None => this.report(item, || Cause::Forbidden),
            }));
        }
        cost
    }

    fn field(&mut self, step: Step<'a>, schema: SchemaId, required: bool, value: Option<&'a Value>) -> Cost {
        match value {
            Some(value) => self.inside(step, |this| this.visit(schema, value)),
            None if required => self.inside(step, |this| this.report(&Value::Null, || Cause::Missing(schema))),
            None => Cost::default(),
        }
    }

    fn object(&mut self, object: &'a Object, given: &'a Map<String, Value>) -> Cost {
        let (mut cost, mut declared) = (Cost::default(), 0);
        for property in &object.properties {
            let value = given.get(property.name.as_str());
            declared += usize::from(value.is_some());
            let inner = self.field(Step::Property(object, &property.name), property.schema, property.required, value);
            if self.is_trying && inner.other_type && is_tag(self.api, property.schema) {
                return Cost::OTHER_TAG;
            }
            cost.add(inner);
        }
        if declared == given.len() || (object.rest == Rest::Unstated && !self.rules.undeclared) {
            return cost;
        }
        for (key, value) in given.iter().filter(|(key, _)| object.property(key).is_none()) {
            cost.add(self.inside(Step::Entry(object, key), |this| match object.rest {
                Rest::Values(values) => {
                    let matches = |it: &&KeyPattern| {
                        pattern::is_portable(&it.pattern) && text::matches(&it.pattern, key) == Some(true)
                    };
                    this.visit(object.patterns.iter().find(matches).map_or(values, |it| it.schema), value)
                }
                Rest::Closed => {
                    this.report(value, || Cause::Unknown(object.properties.iter().map(|it| it.name.as_str()).collect()))
                }
                Rest::Unstated => {
                    this.report(value, || Cause::Undeclared);
                    Cost { undeclared: 1, ..Cost::default() }
                }
            }));
        }
        cost
    }

    fn union(&mut self, members: &'a [SchemaId], value: &'a Value) -> Cost {
        let (member, cost) = self.cheapest(members, value);
        if self.is_trying || cost == Cost::default() {
            return cost;
        }
        if cost.other_type {
            self.report(value, || Cause::Mismatch(members.to_vec()));
        } else if let Some((step, given, tags)) = cost.other_tag.then(|| self.tags(members, value)).flatten() {
            self.inside(step, |this| this.report(given, || Cause::Tag(tags)));
        } else {
            self.visit(member, value);
        }
        cost
    }

    fn overlaps(&mut self, union: &Schema, members: &[SchemaId], value: &'a Value) -> bool {
        self.rules.exclusive
            && union.notes.as_ref().is_some_and(|notes| notes.one_of)
            && members.iter().filter(|&&member| self.remembered_cost(member, value) == Cost::default()).nth(1).is_some()
    }

    /// The first of the members that `value` fits best.
    fn cheapest(&mut self, members: &[SchemaId], value: &'a Value) -> (SchemaId, Cost) {
        let mut best = (members[0], Cost::OTHER_TYPE);
        for &member in members {
            let cost = self.remembered_cost(member, value);
            if cost < best.1 {
                best = (member, cost);
            }
            if cost == Cost::default() {
                break;
            }
        }
        best
    }

    fn remembered_cost(&mut self, member: SchemaId, value: &'a Value) -> Cost {
        // A scalar is quicker to check again than to look up.
        if !value.is_object() && !value.is_array() && !matches!(self.api.resolve(member).shape, Shape::Union(_)) {
            return self.cost(member, value);
        }
        let key = (member, std::ptr::from_ref(value));
        if let Some(&known) = self.costs.get(&key) {
            return known;
        }
        let cost = self.cost(member, value);
        self.costs.insert(key, cost);
        cost
    }

    /// For an object whose tag rules out every member: the tag, its value, and its schema in each member.
    fn tags(&mut self, members: &[SchemaId], value: &'a Value) -> Option<(Step<'a>, &'a Value, Vec<SchemaId>)> {
        let api = self.api;
        let objects: Vec<_> = api.alternatives(members.iter().copied()).filter_map(Shape::as_object).collect();
        let (tag, given) = objects.first()?.properties.iter().find_map(|property| {
            let given = value.get(property.name.as_str()).filter(|_| is_tag(api, property.schema))?;
            self.cost(property.schema, given).other_type.then_some((property, given))
        })?;
        let schemas = objects.iter().filter_map(|object| Some(object.property(&tag.name)?.schema)).collect();
        Some((Step::Property(objects[0], &tag.name), given, schemas))
    }
}

fn is_tag(api: &Api, schema: SchemaId) -> bool {
    matches!(&api.resolve(schema).shape, Shape::Enum(values) if values.len() == 1)
}
