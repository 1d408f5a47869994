//! Proof that the verifier can fail: every edit of one file that changes its meaning is caught, and so is
//! every misreading by `import`.
//!
//! A run tries some edits of each kind, chosen by a seed. `TWINSPEC_MUTATIONS=all` tries every one.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::files::{DECLARATIONS, MANIFEST, SDK};
use fastrand::Rng;
use regex::Regex;
use serde_json::{Value, json};

use super::{HARBOUR_TEXT, ORCHARD, edited, endpoints, imported, outcome};
use crate::codegen;
use crate::import::openapi::Options;
use crate::model::{Api, Object, Operation, Rest, SchemaId, Shape};
use crate::verify::Verifier;

const SEED: u64 = 20;
const EDITS_OF_EACH_KIND: usize = 2;

/// The edited texts of a file, by the kind of edit.
type Mutants = BTreeMap<&'static str, Vec<String>>;

#[test]
fn every_change_to_the_declarations_is_caught() {
    let parts = [("export interface Client {", "\n}\n"), ("export type Care", "/** Every schema")];
    let rules = [
        ("drop a call", r"(?s)\n    \w+\(args.*?Reply<\w+>;", ""),
        ("add a call", r"\n  \};", "\n    extra(args?: NoArguments): Reply<void>;$0"),
        ("rename a call", r"(\w+)\(args", "${1}Again(args"),
        ("rename a group", r"(?m)^(  \w+): \{$", "${1}2: {"),
        ("make the arguments optional", r"\(args:", "(args?:"),
        ("make the arguments required", r"\(args\?:", "(args:"),
        ("require a key", r"(?m)((?:^ +|\{ |; )\w+)\?:", "$1:"),
        ("free a key", r#"(?m)((?:^ +|\{ |; )[\w"-]+): ([^{])"#, "$1?: $2"),
        ("rename a key", r"(?m)((?:^ +|\{ |; )\w+)(\??: [^{])", "${1}_$2"),
        ("drop a key", r"(?m)^ +\w+\??: [^{\n]*;\n", ""),
        ("add a key", r"(args:|interface \w+) \{", "$0 extra?: string;"),
        ("a string becomes a number", r": string\b([^\]])", ": number$1"),
        ("a number becomes a string", r"\bnumber\b", "string"),
        ("a type becomes any", r": (string|number|boolean|Spot|Species|Bytes);", ": any;"),
        ("a type becomes unknown", r": (string|number|boolean|Spot|Species|Bytes);", ": unknown;"),
        ("a type gains null", r": (string|number|boolean|Spot|Species|Bytes);", ": $1 | null;"),
        ("a type loses null", r" \| null", ""),
        ("a list becomes its item", r"\[\]", ""),
        ("change an enum's value", r#"([ (])"(\w+)""#, r#"$1"${2}x""#),
        ("drop an alternative", r#" \| ("\w+"|\d|Watering)"#, ""),
        ("add an alternative", r#" \| ("\w+"|\d|Watering)"#, r#"$0 | "other""#),
        ("require a tuple's item", r"\)\?\]", ")]"),
    ];
    assert_all_caught(DECLARATIONS, rewritten(DECLARATIONS, &parts, &rules));
}

#[test]
fn every_change_to_the_sdk_is_caught() {
    let rules = [
        ("drop a stub", r#"(?m)^      \w+: \[".*\n"#, ""),
        ("add a stub", r#"(?m)^      \w+(: \[".*\n)"#, "$0      extra$1"),
        ("rename a stub", r"(?m)^(      \w+): \[", "${1}Again: ["),
        ("change a method", r#"\["[A-Z]+ "#, r#"["PATCH "#),
        ("change a path", r#"(\["[A-Z]+ )/"#, "$1/old/"),
        ("swap a path's parameters", r"\{tree_id\}/care/\{day\}", "{day}/care/{tree_id}"),
        ("move a query parameter", r#"in: "query""#, r#"in: "header""#),
        ("move a listed parameter", r"\{ query: \[", "{ header: ["),
        ("move a cookie", r#"in: "cookie""#, r#"in: "query""#),
        ("rename a parameter on the wire", r#"name: "(age<|X-Key)""#, r#"name: "other""#),
        ("change a style", r#", (style: "\w+"|explode: false)"#, ""),
        ("change a body's encoding", r#"as: "(form|multipart)""#, r#"as: "json""#),
        ("change a reply's decoding", r#"reply: "text""#, r#"reply: "bytes""#),
        ("change a server", "https://", "https://old."),
        ("drop a credential", r#"auth: \[\["\w+"\]\]"#, "auth: []"),
    ];
    assert_all_caught(SDK, rewritten(SDK, &[("const api = {", "\n};\n")], &rules));
}

#[test]
fn every_change_to_a_route_is_caught() {
    let rules = [
        ("drop a tool", r#"(?m)^\{"name".*,\n"#, ""),
        ("repeat a tool", r#"(?m)^\{"name".*,\n"#, "$0$0"),
        ("add a tool", r#"(?m)^(\{"name":"\w+)(.*"call":"[\w.]+)(.*,\n)"#, "$0${1}_again${2}Again$3"),
        ("rename a tool", r#"(?m)^(\{"name":"\w+)"#, "${1}_again"),
        ("rename a call", r#""call":"[\w.]+"#, "${0}Again"),
        ("change a method", r#""method":"\w+""#, r#""method":"PATCH""#),
        ("change a path", r#""path":"/"#, "${0}old/"),
        ("move a parameter", r#""in":"(query|path|cookie)""#, r#""in":"header""#),
        ("move a parameter to the body", r#""in":"(query|path|cookie)""#, r#""in":"body""#),
        ("rename a parameter on the wire", r#""in":"(query|header|cookie)"\}"#, r#""in":"$1","name":"other"}"#),
        ("change a style", r#",("style":"\w+"|"explode":false)"#, ""),
        ("change a body's type", r#""body":\{"type":""#, "${0}x-"),
        ("change a server", "https://", "https://old."),
        ("drop a credential", r#""auth":\[\["\w+"\]\]"#, r#""auth":[]"#),
        ("call a write a read", r#""readOnlyHint":false"#, r#""readOnlyHint":true"#),
    ];
    assert_all_caught(MANIFEST, rewritten(MANIFEST, &[("{", "\n]")], &rules));
}

#[test]
fn every_change_to_a_schema_is_caught() {
    let manifest: Value = serde_json::from_str(&ORCHARD[MANIFEST]).unwrap();
    let mut pending: Vec<_> =
        (0..manifest["tools"].as_array().unwrap().len()).map(|at| format!("/tools/{at}/inputSchema")).collect();
    let mut mutants = Mutants::new();
    while let Some(pointer) = pending.pop() {
        let schema = manifest.pointer(&pointer).unwrap();
        pending.extend(children(schema).iter().map(|child| format!("{pointer}/{child}")));
        for (kind, changed) in changes(schema) {
            let mut mutant = manifest.clone();
            *mutant.pointer_mut(&pointer).unwrap() = changed;
            mutants.entry(kind).or_default().push(mutant.to_string().replace(r#",{"name""#, ",\n{\"name\""));
        }
    }
    assert_eq!(mutants.len(), 11, "{:?}", mutants.keys());
    assert_all_caught(MANIFEST, mutants);
}

/// A bug in `import` makes every generated file wrong alike, so only the document can show it.
#[test]
fn every_misreading_by_import_is_caught() {
    let (api, document) = (imported(HARBOUR_TEXT, &Options::default()), endpoints(HARBOUR_TEXT));
    let mut mutants = BTreeMap::<_, Vec<_>>::new();
    for id in reached(&api) {
        for (kind, shape) in misreadings(&api, &api[id].shape) {
            mutants.entry(kind).or_default().push((id, shape));
        }
    }
    assert_eq!(mutants.len(), 8, "{:?}", mutants.keys());
    for (kind, (id, shape)) in chosen(mutants) {
        let mut mutant = api.clone();
        mutant.schemas[id.index()].shape = shape;
        let said = outcome(&codegen::files(&mutant), Some(&document)).err().unwrap_or_default();
        assert!(said.contains("differs the document:"), "{kind} in {:?}: {said}", api[id]);
    }
}

/// The schemas that the operations use.
fn reached(api: &Api) -> BTreeSet<SchemaId> {
    let (mut waiting, mut seen): (Vec<_>, _) =
        (api.operations.iter().flat_map(Operation::schemas).collect(), BTreeSet::new());
    while let Some(id) = waiting.pop() {
        if seen.insert(id) {
            waiting.extend(api[id].shape.children());
            waiting.extend(if let Shape::Named(named) = api[id].shape { Some(api[named].schema) } else { None });
        }
    }
    seen
}

fn misreadings(api: &Api, shape: &Shape) -> Vec<(&'static str, Shape)> {
    let mut found = Vec::new();
    match shape {
        Shape::Object(object) => {
            // A base would put a dropped property back.
            let object = Object { bases: Vec::new(), ..object.clone() };
            for at in 0..object.properties.len() {
                let (mut dropped, mut flipped) = (object.clone(), object.clone());
                dropped.properties.remove(at);
                flipped.properties[at].required ^= true;
                found.push(("drop a property", Shape::Object(dropped)));
                found.push(("flip a required flag", Shape::Object(flipped)));
            }
            if let Rest::Values(_) = object.rest {
                found.push(("close a map", Shape::Object(Object { rest: Rest::Closed, ..object })));
            }
        }
        Shape::Union(members) => {
            for &dropped in members {
                let kind = if api[dropped].shape == Shape::Null { "drop null" } else { "drop an alternative" };
                found.push((kind, Shape::Union(members.iter().copied().filter(|&it| it != dropped).collect())));
            }
        }
        Shape::Enum(values) if values.len() > 1 => found.push(("drop a value", Shape::Enum(values[1..].into()))),
        Shape::Array(item) => found.push(("lose a list", api[*item].shape.clone())),
        Shape::Boolean | Shape::Integer | Shape::Number => found.push(("lose a type", Shape::Unknown)),
        _ => {}
    }
    found
}

#[test]
fn a_change_that_keeps_the_meaning_passes() {
    let mut files = edited(&[
        (DECLARATIONS, r#""apple" | "pear""#, r#"/* reordered */ "pear" | "apple""#),
        (DECLARATIONS, "pickers?: string[]", "pickers?: Array<string> | undefined"),
        (DECLARATIONS, "export interface Spot {\n  row: number;", "export type Spot = { row: number } & {"),
        (MANIFEST, r#""anyOf":[{"type":"number"},{"type":"null"}]"#, r#""type":["null","number"],"title":"Slope""#),
        (SDK, r#"query: ["stump"]"#, r#"args: { stump: { in: "query", explode: true } }"#),
    ]);
    let manifest: Value = serde_json::from_str(&files[MANIFEST]).unwrap();
    files.insert(MANIFEST.to_owned(), format!("{manifest:#}"));
    for text in files.values_mut() {
        *text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    }
    assert_eq!(outcome(&files, None).unwrap().operations, 8);
}

/// Applies each rule (a kind, a pattern and its replacement) at each place where it fits, one place at a time.
/// `parts` are the first and last words of the stretches of the file that may change.
fn rewritten(name: &str, parts: &[(&str, &str)], rules: &[(&'static str, &str, &str)]) -> Mutants {
    let text = &ORCHARD[name];
    let mut mutants = Mutants::new();
    for (kind, pattern, replacement) in rules {
        let (pattern, found) = (Regex::new(pattern).unwrap(), mutants.entry(kind).or_default());
        for (first, last) in parts {
            let start = text.find(first).unwrap();
            let part = &text[start..start + text[start..].find(last).unwrap()];
            for captures in pattern.captures_iter(part) {
                let at = captures.get(0).unwrap().range();
                let mut mutant = text[..start + at.start].to_owned();
                captures.expand(replacement, &mut mutant);
                found.push(mutant + &text[start + at.end..]);
            }
        }
    }
    mutants
}

/// The pointers from a schema to those directly inside it.
fn children(schema: &Value) -> Vec<String> {
    let inside = |(keyword, value): (&String, &Value)| match (keyword.as_str(), value) {
        ("properties" | "$defs", Value::Object(map)) => map.keys().map(|key| format!("{keyword}/{key}")).collect(),
        ("anyOf" | "prefixItems", Value::Array(list)) => (0..list.len()).map(|at| format!("{keyword}/{at}")).collect(),
        ("items" | "additionalProperties", Value::Object(_)) => vec![keyword.clone()],
        _ => Vec::new(),
    };
    schema.as_object().unwrap().iter().flat_map(inside).collect()
}

fn changes(schema: &Value) -> Vec<(&'static str, Value)> {
    let mut changes = vec![("allow anything", json!({}))];
    let mut change = |kind, edit: &dyn Fn(&mut Value)| {
        let mut copy = schema.clone();
        edit(&mut copy);
        changes.push((kind, copy));
    };
    let items = |value: &Value| value.as_array().cloned().unwrap_or_default();
    if let Some(kind) = schema["type"].as_str() {
        change("change a type", &|it| it["type"] = json!(if kind == "string" { "boolean" } else { "string" }));
        // The fixture has a `number | null`, whose two members this would not change.
        if schema.get("enum").is_none() && kind != "null" && kind != "number" {
            change("allow null", &|it| it["type"] = json!([kind, "null"]));
        }
    }
    if let Some(values) = schema["enum"].as_array() {
        let other = if values[0].is_string() { json!("other") } else { json!(99) };
        change("add to an enum", &|it| it["enum"].as_array_mut().unwrap().push(other.clone()));
        change("take from an enum", &|it| it["enum"] = values[1..].into());
    }
    if let Some(members) = schema["anyOf"].as_array() {
        change("drop an alternative", &|it| it["anyOf"] = members[1..].into());
    }
    if let Some(properties) = schema["properties"].as_object() {
        change("add a key", &|it| it["properties"]["extra"] = json!({ "type": "string" }));
        change("allow other keys", &|it| it["additionalProperties"] = json!(true));
        for key in properties.keys() {
            change("drop a key", &|it| drop(it["properties"].as_object_mut().unwrap().remove(key)));
            let (this, others): (Vec<_>, Vec<_>) = items(&schema["required"]).into_iter().partition(|it| it == key);
            match this.len() {
                0 => change("require a key", &|it| it["required"] = [&others[..], &[json!(key)]].concat().into()),
                _ => change("free a key", &|it| it["required"] = others.clone().into()),
            }
        }
    }
    changes
}

/// The mutants of each kind that this run tries.
fn chosen<T>(mutants: BTreeMap<&'static str, Vec<T>>) -> Vec<(&'static str, T)> {
    let most = if std::env::var_os("TWINSPEC_MUTATIONS").is_some() { usize::MAX } else { EDITS_OF_EACH_KIND };
    let mut rng = Rng::with_seed(SEED);
    let mut chosen = Vec::new();
    for (kind, mut texts) in mutants {
        assert!(!texts.is_empty(), "there is no place to {kind}");
        rng.shuffle(&mut texts);
        chosen.extend(texts.into_iter().take(most).map(|text| (kind, text)));
    }
    chosen
}

fn assert_all_caught(name: &str, mutants: Mutants) {
    let mut repeating = Verifier::start().repeating(true);
    let missed = |(kind, text): (&str, String)| {
        let mut files = ORCHARD.clone();
        files.insert(name.to_owned(), text);
        // A file that no longer parses, or a failure that names no operation, would show nothing.
        let said = outcome(&files, None).err().unwrap_or_default();
        // A verifier that has just passed the original checks only what has changed, and must find the same.
        repeating.verify(&ORCHARD, None, None).unwrap();
        assert_eq!(super::said(repeating.verify(&files, None, None)).err().unwrap_or_default(), said, "{kind}");
        let is_caught =
            ["trees", "harvests", "weather", "extra"].iter().any(|group| said.contains(&format!("error: {group}")));
        let diff = || similar::TextDiff::from_lines(&ORCHARD[name], &files[name]).unified_diff().to_string();
        (!is_caught).then(|| format!("{kind}: {said}\n{}", diff()))
    };
    let missed: Vec<_> = chosen(mutants).into_iter().filter_map(missed).collect();
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}
