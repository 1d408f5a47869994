//! The names of types.

use rustc_hash::{FxHashMap, FxHashSet};

use super::framework::fastapi_function;
use super::words::{pascal_case, words};
use crate::import::document::Node;
use crate::import::openapi::paths::Endpoint;
use crate::import::openapi::reader::Reader;
use crate::model::{Api, NamedType, TypeId};

/// Names that `index.d.ts` declares itself, and globals that a generated type must not shadow.
const RESERVED: &[&str] = &[
    "AbortSignal", "ApiError", "Array", "ArrayBuffer", "AsyncIterable", "AsyncIterator", "Auth", "Awaited", "Blob",
    "Boolean", "Bytes", "Client", "ClientOptions", "Credential", "Error", "ErrorBody", "Errors", "Exclude", "Extract",
    "Fetch", "Function", "Infinity", "Iterable", "List", "NaN", "NoArguments", "Number", "Object", "Omit", "Partial",
    "Pick", "Promise", "PromiseLike", "Record", "Reply", "ReplyBytes", "ReplyHeaders", "RequestOptions", "Schemas",
    "ServerVariables", "Stream", "String", "Symbol", "Uint8Array", "Webhooks", "WithResponse",
];

const MAX_PRIVATE_LENGTH: usize = 64;

/// Replaces the names that frameworks make up for components: Fastify's `def-0` with its title, and FastAPI's
/// `Body_upload_files__post` with `upload body`. Their keys stay as they are.
pub fn rename_generated_types(reader: &Reader<'_, '_>, endpoints: &[Endpoint<'_>], types: &mut [NamedType]) {
    let bodies = endpoints.iter().filter_map(|it| Some((it.id, fastapi_function(it.id, it.path)?)));
    let bodies: FxHashMap<_, _> = bodies.collect();
    let lists = [reader.root().get("components").and_then(|it| it.get("schemas")), reader.root().get("definitions")];
    let numbered = lists.into_iter().flatten().flat_map(Node::entries).filter(|(key, _)| is_numbered(key));
    let titles: FxHashMap<_, _> = numbered.map(|(key, node)| (key, reader.text(node, "title"))).collect();
    for named in types.iter_mut().filter(|named| named.listed) {
        // Fastify's title is the schema's `$id`, which may be a URL.
        let title =
            titles.get(named.name.as_str()).and_then(|title| title.trim_end_matches(['#', '/']).rsplit('/').next());
        if let Some(title) = title.filter(|title| title.contains(char::is_alphabetic)) {
            title.trim_end_matches(".json").clone_into(&mut named.name);
        } else if let Some(function) = named.name.strip_prefix("Body_").and_then(|id| bodies.get(id)) {
            named.name = format!("{function} body");
        }
    }
}

/// Whether a component's key is only a count, such as `def-0` or `Model12`.
fn is_numbered(key: &str) -> bool {
    let stem = key.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_blank = |word: &&str| stem.trim_end_matches(['-', '_', ' ']).eq_ignore_ascii_case(word);
    stem.len() < key.len() && ["def", "definition", "model", "schema"].iter().any(is_blank)
}

pub struct TypeNames {
    /// The name of each exported type, by its id and whether it is the request form.
    exported: FxHashMap<(TypeId, bool), String>,
    taken: FxHashSet<String>,
    /// The last numeric suffix used for each stem, so that many equal stems do not take quadratic time.
    numbers: FxHashMap<String, usize>,
}

impl TypeNames {
    /// Names every type that the document names, used or not, so that a filter renames nothing.
    pub fn new(types: &[NamedType], has_input_form: impl Fn(&NamedType) -> bool, previous: Option<&Api>) -> Self {
        let taken = RESERVED.iter().map(|&name| name.to_owned()).collect();
        let mut names = Self { exported: FxHashMap::default(), taken, numbers: FxHashMap::default() };
        let mut public: Vec<_> = types.iter().enumerate().filter(|(_, named)| named.key.is_some()).collect();
        public.sort_by_cached_key(|(_, named)| (!named.listed, !is_good(&named.name), &named.key));
        let inputs = public.iter().filter(|(_, named)| has_input_form(named)).map(|&(at, named)| (at, named, true));
        let wanted: Vec<_> = public.iter().map(|&(at, named)| (at, named, false)).chain(inputs).collect();

        let before: Vec<_> = previous.iter().flat_map(|api| &api.types).filter(|named| named.key.is_some()).collect();
        // A numbered key changes when a schema is added before it, so such a type is matched by its name first.
        let is_counted = |named: &NamedType| named.key.as_deref().is_some_and(is_numbered);
        let counted = before.iter().filter(|named| is_counted(named) && !named.input);
        let old_keys: FxHashMap<_, _> = counted.map(|named| (&named.name, &named.key)).collect();
        let before: FxHashMap<_, _> = before.iter().map(|named| ((&named.key, named.input), &named.name)).collect();
        for by_name in [true, false] {
            for &(at, named, input) in &wanted {
                let old_key = is_counted(named).then(|| old_keys.get(&identifier(&named.name))).flatten();
                let key = old_key.copied().unwrap_or(&named.key);
                let kept = before.get(&(key, input)).filter(|_| old_key.is_some() == by_name);
                if let Some(&kept) = kept.filter(|&&kept| names.taken.insert(kept.clone())) {
                    names.exported.insert((TypeId::at(at), input), kept.clone());
                }
            }
        }
        // Assign the names that are free first, so that a numbered name never takes another type's own name.
        for must_name in [false, true] {
            for &(at, named, input) in &wanted {
                names.name(TypeId::at(at), named, input, must_name);
            }
        }
        names
    }

    fn name(&mut self, id: TypeId, named: &NamedType, input: bool, must_name: bool) {
        let stem = match self.exported.get(&(id, false)) {
            _ if self.exported.contains_key(&(id, input)) => return,
            Some(reply_form) => format!("{reply_form}Input"),
            None if input => return,
            None if must_name && !named.listed => format!("{}{}", folder(named), identifier(&named.name)),
            None => identifier(&named.name),
        };
        let stem = if must_name && RESERVED.contains(&stem.as_str()) { format!("{stem}Schema") } else { stem };
        if must_name || !self.taken.contains(&stem) {
            let name = self.unique(&stem);
            self.exported.insert((id, input), name);
        }
    }

    pub fn exported(&self, id: TypeId, input: bool) -> Option<String> {
        self.exported.get(&(id, input)).cloned()
    }

    /// A name from `words`, for a type that is not exported.
    pub fn private(&mut self, words: &str) -> String {
        let mut stem = identifier(words);
        stem.truncate(MAX_PRIVATE_LENGTH);
        self.unique(&stem)
    }

    fn unique(&mut self, stem: &str) -> String {
        let mut name = stem.to_owned();
        while !self.taken.insert(name.clone()) {
            let number = self.numbers.entry(stem.to_owned()).or_insert(1);
            *number += 1;
            name = format!("{stem}{number}");
        }
        name
    }
}

fn is_good(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_uppercase()) && name.bytes().all(|it| it.is_ascii_alphanumeric())
}

/// Converts `name` to a Pascal-case identifier, unless it already is one.
fn identifier(name: &str) -> String {
    if is_good(name) {
        return name.to_owned();
    }
    let name = pascal_case(&words(&deunicode::deunicode(name)));
    if name.starts_with(|first: char| first.is_ascii_alphabetic()) { name } else { format!("Schema{name}") }
}

/// A prefix to distinguish a definition in another file from others with its name: the file's name, or else its
/// folder's.
fn folder(named: &NamedType) -> String {
    let path = named.key.as_deref().and_then(|key| key.split('#').next()).unwrap_or_default();
    let mut steps = path.rsplit('/').filter_map(|step| step.split('.').next());
    let is_meaningful =
        |step: &&str| !["", "models", "schemas", "components", "definitions", &named.name].contains(step);
    steps.find(is_meaningful).map(identifier).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_type_can_shadow_one_that_the_prelude_uses() {
        let prelude = regex::Regex::new(r"(?s)/\*.*?\*/|//[^\n]*|\x22[^\x22]*\x22").unwrap();
        let code = prelude.replace_all(include_str!("../../../runtime/prelude.d.ts"), "");
        let declared = regex::Regex::new(r"\b(?:interface|type|class) ([A-Z]\w*)").unwrap();
        let names: Vec<_> = declared.captures_iter(&code).map(|found| found[1].to_owned()).collect();
        assert!(names.len() > 5, "{names:?}");
        for name in names {
            // No schema's type has an underscore in its name.
            assert!(super::RESERVED.contains(&name.as_str()) || name.ends_with('_'), "{name}");
        }
    }
}
