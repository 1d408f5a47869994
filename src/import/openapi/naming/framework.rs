//! Finds what a person wrote in an `operationId` that a web framework made up.
//!
//! Frameworks build ids from a handler's name, its class, the path and the HTTP method. Only the handler's name adds
//! anything to what the path and the tag say.

use super::Wording;
use super::method::{HTTP_VERBS, SEPARATORS, is_generated_id};
use super::words::{Word, Words, is_number, is_verb, is_version, pascal_case, words};
use crate::import::openapi::paths::Endpoint;

pub enum Id {
    /// The id says nothing that the HTTP method and the path do not.
    Generated,
    /// The path, and then a framework's standard action, as in `books_notes_destroy`. This is the action.
    Action(Words),
    /// The name of the function that handles the request. Its words are in the order of speech.
    Function(Words),
    /// Any other id. It may have prefixes, and its verb may be anywhere.
    Written(String),
}

/// The actions of Django REST framework, Rails and Laravel, with their HTTP methods.
const ACTIONS: &[(&str, &[&str])] = &[
    ("PATCH", &["partial", "update"]),
    ("PATCH", &["update"]),
    ("PUT", &["update"]),
    ("GET", &["list"]),
    ("GET", &["index"]),
    ("GET", &["retrieve"]),
    ("GET", &["read"]),
    ("GET", &["show"]),
    ("POST", &["create"]),
    ("POST", &["store"]),
    ("DELETE", &["destroy"]),
    ("DELETE", &["delete"]),
];

/// Words that end the name of a handler, or of the type that go-swagger takes an id from.
const CODE_WORDS: &[&str] = &["endpoint", "handler", "params", "route"];

/// The ids of Spring Data REST start with its own controllers' methods, which have these endings.
const SPRING_DATA: &[&str] =
    &["CollectionResource-", "ItemResource-", "PropertyReference-", "PropertyReferenceId-", "executeSearch-"];

/// What the document says of an operation, apart from its id.
pub struct Context<'a> {
    pub wording: &'a Wording,
    pub tag: &'a str,
    pub summary: &'a str,
}

pub fn read(endpoint: &Endpoint<'_>, context: &Context<'_>) -> Id {
    let (Endpoint { method, path, id, .. }, wording) = (endpoint, context.wording);
    if let Some(function) = fastapi_function(id, path).map(words).or_else(|| litestar_function(id, wording)) {
        return read_function(function, endpoint, context);
    }
    if wording.is_generated_id || SPRING_DATA.iter().any(|ending| id.contains(ending)) {
        return Id::Generated;
    }
    if let Some(action) = standard_action(endpoint, context) {
        return Id::Action(action);
    }
    let own = without_counter(after_controller(id, path));
    let own_words = words(own);
    if own != *id && ACTIONS.iter().any(|(http_method, action)| http_method == method && own_words == *action) {
        return Id::Action(own_words);
    }
    let kept = without_code_word(without_base_path(without_http_suffix(own_words.clone(), method), wording), context);
    // Whether an id has separators decides where its verb may be, so that is kept.
    Id::Written(match kept {
        kept if kept == own_words => own.to_owned(),
        kept if own.contains(SEPARATORS) => kept.join("-"),
        kept => pascal_case(&kept),
    })
}

fn read_function(function: Words, endpoint: &Endpoint<'_>, context: &Context<'_>) -> Id {
    let mut function = without_code_word(function, context);
    // A version that the path does not show only keeps two functions' names apart.
    if let [_, .., last] = &function[..]
        && is_version(last)
        && !context.wording.path.words().any(|word| word == last)
    {
        function.pop();
    }
    // The path's name would lose the `owner` of `delete_by_owner`.
    let names_key = function.windows(2).any(|pair| pair[0] == "by" && pair[1] != "id");
    let repeats_path = !names_key && is_generated_id(&endpoint.method, endpoint.path, &function);
    if repeats_path || CODE_WORDS.contains(&function.concat().as_str()) {
        Id::Generated
    } else {
        Id::Function(function)
    }
}

/// FastAPI's id is the function's name, the path with `_` for all punctuation, and one of the route's methods.
pub fn fastapi_function<'i>(id: &'i str, path: &str) -> Option<&'i str> {
    let (rest, _) = id.rsplit_once('_').filter(|(_, method)| HTTP_VERBS.contains(method))?;
    let function = rest.strip_suffix(&path.replace(|letter: char| !letter.is_alphanumeric(), "_"))?;
    // `v1_pets_get` at `/pets` has this form too, and no function in it.
    let is_prefix = |word: &Word| word == "api" || is_version(word);
    (!words(function).iter().all(is_prefix)).then_some(function)
}

/// Litestar's id is the whole path and then the function's name, all in Pascal case.
fn litestar_function(id: &str, wording: &Wording) -> Option<Words> {
    let path: Words = wording.path.words().cloned().collect();
    let function = wording.id.strip_prefix(path.as_slice())?;
    let is_pascal =
        id.starts_with(|it: char| it.is_ascii_uppercase()) && id.bytes().all(|it| it.is_ascii_alphanumeric());
    (is_pascal && !wording.is_generated_id && !path.is_empty() && function.len() > 1 && is_verb(&function[0]))
        .then(|| function.to_vec())
}

/// The action that ends the id, if all that comes before it is the path without its variables.
fn standard_action(endpoint: &Endpoint<'_>, &Context { wording, tag, .. }: &Context<'_>) -> Option<Words> {
    // drf-spectacular numbers the ids that would repeat.
    let id = wording.id.split_last().filter(|(last, _)| is_number(last)).map_or(&wording.id[..], |(_, rest)| rest);
    let (_, action) = ACTIONS.iter().find(|(method, action)| {
        *method == endpoint.method && id.len() > action.len() && id[id.len() - action.len()..] == **action
    })?;
    let (before, action) = id.split_at(id.len() - action.len());
    let literal: Words =
        wording.path.segments.iter().filter(|it| !it.is_variable).flat_map(|it| &it.words).cloned().collect();
    // Such frameworks take the tag from the path too. Under any other tag, a person chose the id.
    let tag = words(tag);
    let is_tagged_by_path = before.starts_with(&tag) || before.ends_with(&tag);
    let is_lower_case = !endpoint.id.contains(|letter: char| letter.is_ascii_uppercase() || letter == '-');
    (is_lower_case && is_tagged_by_path && literal.ends_with(before)).then(|| action.to_vec())
}

/// Drops the class from `PetsController_create`, `Api::PetsController#index`, `pets#index` and the like.
pub fn after_controller<'i>(id: &'i str, path: &str) -> &'i str {
    let after_class =
        id.rsplit_once("Controller").and_then(|(_, rest)| rest.strip_prefix(['_', '.', '@', '#', ':', '-']));
    let after_class = after_class.or_else(|| Some(id.rsplit_once('#').filter(|_| !path.contains('#'))?.1));
    after_class.filter(|rest| rest.contains(char::is_alphabetic)).unwrap_or(id)
}

/// Drops what tells equal ids apart: Spring's `findAll_1`, and NestJS's `findAll_v1` and `findAll[0]`.
fn without_counter(id: &str) -> &str {
    let Some((name, counter)) = id.split_once(['_', '[']) else { return id };
    let is_camel =
        name.starts_with(|it: char| it.is_ascii_lowercase()) && name.bytes().all(|it| it.is_ascii_alphanumeric());
    if is_camel && is_number(counter.trim_start_matches('v').trim_end_matches(']')) { name } else { id }
}

/// Drops the `UsingGET` of Springfox.
fn without_http_suffix(mut id: Words, http_method: &str) -> Words {
    if let Some(at) = id.windows(2).position(|pair| pair[0] == "using" && pair[1].eq_ignore_ascii_case(http_method)) {
        id.truncate(at);
    }
    id
}

/// Drops `api v1` where the id has it only because the path does.
fn without_base_path(mut id: Words, wording: &Wording) -> Words {
    let base = wording.path.segments.iter().take_while(|it| !it.is_variable && !it.is_meaningful());
    let base: Words = base.flat_map(|it| &it.words).cloned().collect();
    if base.len() > 1
        && let Some(at) = id.windows(base.len()).position(|run| run == base)
    {
        id.drain(at..at + base.len());
    }
    id
}

/// Drops a final word such as `handler`, unless the path, the tag or the summary shows it to be part of the API.
fn without_code_word(mut id: Words, &Context { wording, tag, summary }: &Context<'_>) -> Words {
    let [_, .., last] = &id[..] else { return id };
    if !CODE_WORDS.contains(&last.as_str()) {
        return id;
    }
    // Some frameworks make the summary from the function's name, and then it shows nothing.
    let summary = Some(words(summary)).filter(|summary| *summary != id).unwrap_or_default();
    let stem = last.trim_end_matches('s');
    if !wording.path.words().chain(&words(tag)).chain(&summary).any(|word| word.contains(stem)) {
        id.pop();
    }
    id
}
