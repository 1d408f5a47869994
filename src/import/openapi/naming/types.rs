//! The names of types.

use rustc_hash::{FxHashMap, FxHashSet};

use super::words::{pascal_case, words};
use crate::model::{Api, NamedType, TypeId};

/// What `index.d.ts` declares itself, and the globals that it or its users would lose to a type of that name.
const RESERVED: &[&str] = &[
    "AbortSignal", "ApiError", "Array", "ArrayBuffer", "AsyncIterable", "AsyncIterator", "Auth", "Awaited", "Blob",
    "Boolean", "Bytes", "Client", "ClientOptions", "Credential", "Error", "ErrorBody", "Errors", "Exclude", "Extract",
    "Fetch", "Function", "Infinity", "Iterable", "List", "NaN", "NoArguments", "Number", "Object", "Omit", "Partial",
    "Pick", "Promise", "PromiseLike", "Record", "Reply", "ReplyHeaders", "RequestOptions", "Schemas",
    "ServerVariables", "Stream", "String", "Symbol", "Uint8Array", "Webhooks", "WithResponse",
];

const MAX_PRIVATE_LENGTH: usize = 64;

pub struct TypeNames {
    /// By type, and by whether it is the form that requests take.
    exported: FxHashMap<(TypeId, bool), String>,
    taken: FxHashSet<String>,
    /// The last number that each stem was given, so that many alike cost no more than a few.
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

        let before = previous.iter().flat_map(|api| &api.types).filter(|named| named.key.is_some());
        let before: FxHashMap<_, _> = before.map(|named| ((&named.key, named.input), &named.name)).collect();
        for &(at, named, input) in &wanted {
            if let Some(&kept) = before.get(&(&named.key, input)).filter(|&&kept| names.taken.insert(kept.clone())) {
                names.exported.insert((TypeId::at(at), input), kept.clone());
            }
        }
        // First those whose own name is free, so that a name with a number never takes another's.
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

/// A name that is a good identifier stays as it is.
fn identifier(name: &str) -> String {
    if is_good(name) {
        return name.to_owned();
    }
    let name = pascal_case(&words(&deunicode::deunicode(name)));
    if name.starts_with(|first: char| first.is_ascii_alphabetic()) { name } else { format!("Schema{name}") }
}

/// What tells a definition in another file from its namesakes: the file's name, or else its folder's.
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
            assert!(super::RESERVED.contains(&name.as_str()), "{name}");
        }
    }
}
