//! Flattens an operation's arguments and its reply into lists of fields, for paging inference to search.

use compact_str::{CompactString, format_compact};
use serde_json::Value;

use crate::model::{Api, Bound, Keys, Location, Notes, Operation, Property, SchemaId, Shape};

/// How many levels of a reply may hold its items or its cursor, as in `paging.next.after`.
const REPLY_DEPTH: usize = 4;
/// A reply with more fields than this is a record, not the envelope of a list.
const MOST_FIELDS: usize = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Number,
    Flag,
    List,
    Object,
    Unknown,
}

/// The keys that lead to a field.
type Path<'a> = Vec<&'a str>;

#[derive(Debug, Clone)]
pub struct Field<'a> {
    pub path: Path<'a>,
    /// The field's name, as [`normalize`] returns it.
    pub word: CompactString,
    pub kind: Kind,
    /// The shapes that the field may have. There are several if it is a union, or is inside one.
    pub shapes: Vec<&'a Shape>,
    notes: Vec<&'a Notes>,
}

/// The letters and digits of `name` in lower case, so that `next_page` and `NextPage` are one word.
pub fn normalize(name: &str) -> CompactString {
    let mut word = CompactString::default();
    name.split(|letter: char| !letter.is_ascii_alphanumeric()).for_each(|part| word.push_str(part));
    word.make_ascii_lowercase();
    word
}

impl<'a> Field<'a> {
    /// A value that is in no object, such as a whole reply or an item.
    pub fn of(api: &'a Api, schemas: &[SchemaId]) -> Self {
        Self::new(api, Path::new(), CompactString::default(), schemas)
    }

    fn new(api: &'a Api, path: Path<'a>, word: CompactString, schemas: &[SchemaId]) -> Self {
        let mut field = Self { path, word, kind: Kind::Unknown, shapes: Vec::new(), notes: Vec::new() };
        let mut pending: Vec<_> = schemas.iter().rev().copied().collect();
        let mut opened = Vec::new();
        while let Some(id) = pending.pop() {
            field.notes.extend(api[id].notes.as_deref());
            match &api[id].shape {
                Shape::Named(named) if !opened.contains(named) => {
                    opened.push(*named);
                    pending.push(api[*named].schema);
                }
                Shape::Union(members) => pending.extend(members.iter().rev().copied()),
                Shape::Named(_) | Shape::Null | Shape::Empty | Shape::Never => {}
                shape => field.shapes.push(shape),
            }
        }
        let has = |kind| field.shapes.iter().any(|shape| kind_of(shape) == kind);
        let kinds = [Kind::List, Kind::Object, Kind::Number, Kind::Text, Kind::Flag];
        field.kind = kinds.into_iter().find(|kind| has(*kind)).unwrap_or(Kind::Unknown);
        field
    }

    pub fn keys(&self) -> Keys {
        self.path.iter().map(|key| (*key).to_owned()).collect()
    }

    /// The path of the object that contains this field.
    pub fn holder(&self) -> &[&'a str] {
        &self.path[..self.path.len().saturating_sub(1)]
    }

    /// The normalised name of the object that contains this field, or an empty string at the top level.
    pub fn parent(&self) -> CompactString {
        self.path.iter().rev().nth(1).map(|name| normalize(name)).unwrap_or_default()
    }

    pub fn description(&self) -> &'a str {
        self.notes.iter().map(|notes| notes.description.as_str()).find(|text| !text.is_empty()).unwrap_or("")
    }

    pub fn format(&self) -> &'a str {
        self.notes.iter().map(|notes| notes.format.as_str()).find(|text| !text.is_empty()).unwrap_or("")
    }

    pub fn default_number(&self) -> Option<f64> {
        let default = self.notes.iter().find_map(|notes| notes.default.as_ref())?;
        default.as_f64().or_else(|| default.as_str()?.parse().ok())
    }

    /// The least whole number that it allows.
    pub fn least(&self) -> Option<f64> {
        self.notes.iter().flat_map(|notes| &notes.bounds).find_map(|(bound, number)| match bound {
            Bound::Minimum => number.as_f64(),
            Bound::ExclusiveMinimum => Some(number.as_f64()? + 1.0),
            _ => None,
        })
    }

    /// The schemas of its items, if it is a list.
    pub fn items(&self) -> Vec<SchemaId> {
        self.shapes.iter().filter_map(|shape| if let Shape::Array(item) = shape { Some(*item) } else { None }).collect()
    }

    fn properties(&self) -> impl Iterator<Item = &'a Property> {
        self.shapes
            .iter()
            .flat_map(|shape| if let Shape::Object(object) = shape { &object.properties[..] } else { &[] })
    }

    /// Whether this object has an `id`, which marks it as a record and not the envelope of a list.
    pub fn is_record(&self) -> bool {
        self.properties().any(|property| property.name.trim_start_matches('_').eq_ignore_ascii_case("id"))
    }

    /// The fields directly inside it. Those that a union's members share come once.
    pub fn children(&self, api: &'a Api) -> Vec<Self> {
        let mut schemas = indexmap::IndexMap::<&str, Vec<SchemaId>, rustc_hash::FxBuildHasher>::default();
        for property in self.properties() {
            schemas.entry(&property.name).or_default().push(property.schema);
        }
        let child = |(name, schemas): (&'a str, Vec<SchemaId>)| {
            Self::new(api, self.path.iter().copied().chain([name]).collect(), normalize(name), &schemas)
        };
        schemas.into_iter().map(child).collect()
    }
}

fn kind_of(shape: &Shape) -> Kind {
    match shape {
        Shape::String => Kind::Text,
        Shape::Integer | Shape::Number => Kind::Number,
        Shape::Boolean => Kind::Flag,
        Shape::Enum(values) if values.iter().all(Value::is_boolean) => Kind::Flag,
        Shape::Array(_) => Kind::List,
        Shape::Object(_) => Kind::Object,
        _ => Kind::Unknown,
    }
}

/// The arguments that could select a page, by their normalised wire names: `page[number]` becomes `pagenumber`.
pub fn arguments<'a>(api: &'a Api, operation: &'a Operation) -> Vec<Field<'a>> {
    let mut fields = Vec::new();
    let mut pending = Vec::new();
    for arg in operation.args.iter().rev() {
        let (location, name) = operation.route.destination(&arg.key);
        let word = match location {
            Location::Cookie => continue,
            Location::Querystring => CompactString::default(),
            Location::Body if operation.route.body.as_ref().is_some_and(|body| body.whole) => CompactString::default(),
            Location::Header => {
                normalize(name.strip_prefix(['x', 'X']).filter(|rest| rest.starts_with('-')).unwrap_or(name))
            }
            _ => normalize(name),
        };
        pending.push(Field::new(api, vec![&*arg.key], word, &[arg.schema]));
    }
    while let Some(mut field) = pending.pop() {
        let is_group = matches!(&*field.word, "" | "page" | "paging" | "pagination" | "pager" | "options" | "params");
        if field.kind == Kind::Object && is_group && field.path.len() < 3 {
            let prefix = if field.word == "page" { "page" } else { "" };
            let inner = field.children(api).into_iter().rev();
            pending.extend(inner.map(|child| Field { word: format_compact!("{prefix}{}", child.word), ..child }));
            continue;
        }
        if let Some(rest) = field.word.strip_prefix("pagination").or(field.word.strip_prefix("paging")) {
            field.word = format_compact!("page{rest}");
        }
        fields.push(field);
    }
    if let Some((at, word)) = prefixed_step(&fields) {
        fields[at].word = word.into();
    }
    fields
}

/// Finds a prefixed page or offset argument, and returns its index and its name without the prefix. It needs a size
/// argument with the same prefix: `filter[offset]` counts next to `filter[limit]`, but `utc_offset` alone does not.
fn prefixed_step(fields: &[Field]) -> Option<(usize, &'static str)> {
    const STEPS: [&str; 5] = ["offset", "skip", "page", "currentpage", "pagenumber"];
    const SIZES: [&str; 6] = ["limit", "size", "count", "recordcount", "pagesize", "perpage"];
    let has = |prefix: &str, ends: &[&str]| {
        fields.iter().any(|field| field.word.strip_prefix(prefix).is_some_and(|end| ends.contains(&end)))
    };
    let plain = |field: &Field| {
        let is_paired = |prefix: &str| !prefix.ends_with("per") && has(prefix, &SIZES);
        STEPS.into_iter().find(|step| field.word.strip_suffix(step).is_some_and(is_paired))
    };
    let found = fields.iter().enumerate().find_map(|(at, field)| Some((at, plain(field)?)));
    found.filter(|_| !has("", &STEPS) && !has("", &["limit"]))
}

/// The fields of a reply, shallowest first. Records inside it are not opened.
pub fn reply<'a>(api: &'a Api, root: &Field<'a>) -> Vec<Field<'a>> {
    let mut fields = root.children(api);
    let mut at = 0;
    while let Some(field) = fields.get(at).filter(|_| fields.len() < MOST_FIELDS) {
        if field.kind == Kind::Object && field.path.len() < REPLY_DEPTH && !field.is_record() {
            fields.extend(field.children(api));
        }
        at += 1;
    }
    fields
}
