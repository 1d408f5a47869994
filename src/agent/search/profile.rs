//! What search knows of an operation: its texts, what kind of thing it does, and how central it is.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::base::prose;
use crate::import::openapi::naming;
use crate::model::{Api, Operation, Property, SchemaId, Shape};

/// Only the start of a long text is indexed, since the rest tends to be about something else.
const DESCRIPTION_BYTES: usize = 1500;
const NOTE_BYTES: usize = 200;
/// A first paragraph as short as this is a heading, which says too little alone.
const HEADING_BYTES: usize = 12;
const MOST_CHOICES: usize = 20;
/// An object with more properties than this is taken for the resource itself, not an envelope around it.
const MOST_ENVELOPE_PROPERTIES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Title,
    /// The last fixed segment of the path.
    Resource,
    Path,
    Tags,
    Identifier,
    FirstSentence,
    Description,
    ArgumentNames,
    ArgumentNotes,
    ReplyNames,
    ReplyNotes,
}

impl Field {
    pub const COUNT: usize = Self::ReplyNotes as usize + 1;

    /// The weight of a word in this field, for keyword matching.
    pub fn weight(self) -> f32 {
        match self {
            Self::Title => 2.0,
            Self::Resource | Self::Path => 1.5,
            Self::Tags | Self::Identifier => 1.0,
            Self::FirstSentence => 0.7,
            Self::ArgumentNames => 0.6,
            Self::Description => 0.5,
            Self::ArgumentNotes | Self::ReplyNotes => 0.3,
            Self::ReplyNames => 0.2,
        }
    }

    /// The weight of a word in this field, for the operation's vector.
    pub fn share_of_meaning(self) -> f32 {
        match self {
            Self::Title | Self::Resource => 1.0,
            Self::Path | Self::Tags => 0.6,
            Self::FirstSentence => 0.5,
            Self::Description => 0.2,
            _ => 0.0,
        }
    }
}

/// One line that says what an operation does, or nothing if the document does not.
pub fn headline(operation: &Operation) -> String {
    let said = if operation.summary.is_empty() { &operation.description } else { &operation.summary };
    // A docstring's first line often has no full stop.
    let said = said.trim_start();
    let end = said.match_indices("\n\n").map(|(at, _)| at).find(|&at| at > HEADING_BYTES).unwrap_or(said.len());
    sentences(&prose::plain(&said[..end], NOTE_BYTES)).0.trim_end_matches('.').to_owned()
}

/// The first sentence and the rest, also where a sentence ends as in Chinese.
fn sentences(text: &str) -> (&str, &str) {
    let (first, rest) = prose::first_sentence(text);
    first.find('。').map_or((first, rest), |end| (&text[..end], &text[end + '。'.len_utf8()..]))
}

pub fn texts<'a>(api: &'a Api, operation: &'a Operation) -> Vec<(Field, Cow<'a, str>)> {
    let identifier = if operation.id.is_empty() { &operation.route.call } else { &operation.id };
    let title = Some(headline(operation)).filter(|it| !it.is_empty()).map_or(identifier.into(), Cow::from);
    let description = prose::plain(&operation.description, DESCRIPTION_BYTES);
    let (first, rest) = match description.strip_prefix(&*title) {
        Some(rest) if operation.summary.is_empty() => ("", rest),
        _ => sentences(&description),
    };
    let first = if first.trim_end_matches('.') == title { "" } else { first };
    let mut texts = vec![
        (Field::Title, title),
        (Field::Identifier, identifier.into()),
        (Field::FirstSentence, first.to_owned().into()),
        (Field::Description, rest.to_owned().into()),
    ];
    let mut add = |field, text: &'a str| texts.push((field, text[..text.floor_char_boundary(NOTE_BYTES)].into()));
    nouns(operation).for_each(|noun| add(Field::Path, noun));
    add(Field::Resource, resource(operation));
    operation.tags.iter().chain([&operation.source]).for_each(|tag| add(Field::Tags, tag));

    let mut arguments: Vec<_> = operation.args.iter().map(|arg| (arg.key.as_str(), arg.schema)).collect();
    // A body with one or two keys is usually a wrapper, so index the fields inside it.
    let body: Vec<_> = arguments.iter().filter(|(key, _)| is_in_body(operation, key)).map(|&(_, id)| id).collect();
    if body.len() <= 2 {
        arguments.extend(body.into_iter().flat_map(|id| properties(api, id)).map(|it| (it.name.as_str(), it.schema)));
    }
    for (name, schema) in arguments {
        add(Field::ArgumentNames, name);
        add(Field::ArgumentNotes, note(api, schema));
        for member in members(api, schema) {
            let Shape::Enum(values) = &api.resolve(member).shape else { continue };
            let choices = values.iter().take(MOST_CHOICES).filter_map(|value| value.as_str());
            choices.for_each(|choice| add(Field::ArgumentNames, choice));
        }
    }
    let subject = subject(api, operation);
    add(Field::ReplyNotes, note(api, subject));
    properties(api, subject).for_each(|property| add(Field::ReplyNames, &property.name));
    texts
}

fn is_in_body(operation: &Operation, key: &str) -> bool {
    operation.route.destination(key).0 == crate::model::Location::Body
}

fn note(api: &Api, id: SchemaId) -> &str {
    Some(api[id].description()).filter(|own| !own.is_empty()).unwrap_or_else(|| api.resolve(id).description())
}

/// A path's segments, without its query, fragment or file extension.
pub fn segments(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    let path = path.split(['?', '#']).next().unwrap_or_default();
    path.trim_end_matches(".json").split('/').filter(|segment| !segment.is_empty())
}

/// The segments of an operation's path that name a resource. A tool has only its name.
pub fn nouns(operation: &Operation) -> impl DoubleEndedIterator<Item = &str> {
    let path = if operation.mcp { &operation.id } else { &operation.route.path };
    let fixed = segments(path).filter_map(|segment| segment.rsplit('}').next()?.split('{').next());
    fixed.filter(|noun| noun.contains(char::is_alphabetic) && !naming::is_version(noun))
}

/// The last thing that an operation's path names: `labels` in `/issues/{number}/labels/{name}`.
pub fn resource(operation: &Operation) -> &str {
    nouns(operation).nth_back(usize::from(lists_by_a_verb(operation))).unwrap_or_default()
}

/// Whether a list has a verb after its collection, as `POST /flows/filter` does. It then stands for that collection.
pub fn lists_by_a_verb(operation: &Operation) -> bool {
    let is_verb = |last| matches!(last, "filter" | "list" | "paginate" | "query" | "search");
    operation.route.read
        && segments(&operation.route.path).next_back().is_some_and(is_verb)
        && nouns(operation).count() > 1
}

/// The schema that a reply is about: a list's item, or the largest object in an envelope, or else the whole reply.
pub fn subject(api: &Api, operation: &Operation) -> SchemaId {
    let outer: Vec<_> = properties(api, operation.result).collect();
    let is_envelope = outer.len() <= MOST_ENVELOPE_PROPERTIES && outer.iter().all(|it| it.name != "id");
    let inner = outer.iter().filter(|it| is_envelope && !matches!(it.name.as_str(), "errors" | "messages" | "meta"));
    let largest = inner.map(|it| (properties(api, it.schema).count(), it.schema)).filter(|&(size, _)| size > 0).max();
    operation.event.or(operation.item).or(largest.map(|(_, schema)| schema)).unwrap_or(operation.result)
}

/// The schemas reached by looking through unions and arrays.
pub fn members(api: &Api, id: SchemaId) -> Vec<SchemaId> {
    let (mut seen, mut members) = (indexmap::IndexSet::<_, rustc_hash::FxBuildHasher>::from_iter([id]), Vec::new());
    let mut next = 0;
    while let Some(&id) = seen.get_index(next) {
        match &api.resolve(id).shape {
            shape @ (Shape::Union(_) | Shape::Array(_) | Shape::Tuple(_)) => seen.extend(shape.children()),
            _ => members.push(id),
        }
        next += 1;
    }
    members
}

/// The properties of all of a schema's [`members`].
pub fn properties(api: &Api, id: SchemaId) -> impl Iterator<Item = &Property> {
    members(api, id).into_iter().flat_map(|member| match &api.resolve(member).shape {
        Shape::Object(object) => object.properties.as_slice(),
        _ => &[],
    })
}

/// A path without its parameters' names, since paths to one resource may name them differently.
pub fn skeleton(path: &str) -> Vec<&str> {
    segments(path)
        .map(|segment| if segment.starts_with('{') && segment.ends_with('}') { "{}" } else { segment })
        .collect()
}

/// The [`skeleton`] of the path that an operation acts on.
pub fn place(operation: &Operation) -> Vec<&str> {
    let mut path = skeleton(&operation.route.path);
    path.truncate(path.len() - usize::from(lists_by_a_verb(operation)));
    path
}

/// Each operation's prior score, before any query. It is higher if many other operations lie under its path, and
/// lower in a large source, whose many operations would otherwise crowd out those of the small ones.
pub fn priors(api: &Api) -> Vec<f32> {
    let paths: Vec<_> = api.operations.iter().map(place).collect();
    let sources = api.operations.chunk_by(|one, other| one.source == other.source);
    let crowd = |size: usize| (size as f32 / api.operations.len() as f32).powf(0.04);
    let crowds = sources.flat_map(|source| std::iter::repeat_n(crowd(source.len()), source.len()));
    let mut under = FxHashMap::<&[&str], f32>::default();
    for prefix in paths.iter().flat_map(|path| (0..=path.len()).map(|length| &path[..length])) {
        *under.entry(prefix).or_default() += 1.0;
    }
    let prior = |(operation, path): (&Operation, &Vec<&str>)| {
        let centrality = if path.is_empty() { 1.0 } else { 1.0 + 0.05 * under[path.as_slice()].ln() };
        let depth = 1.0 + 0.03 * nouns(operation).count() as f32;
        centrality / depth * if operation.deprecated { 0.8 } else { 1.0 }
    };
    api.operations.iter().zip(&paths).map(prior).zip(crowds).map(|(prior, crowd)| prior / crowd).collect()
}
