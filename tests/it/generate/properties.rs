//! What must hold for every document, tried on random ones. `SEEDS=100..200` tries others.

use std::fs;

use fastrand::Rng;
use serde_json::Value;
use tempfile::TempDir;
use twinspec::Output;

use crate::binary;
use crate::support::{output, random, seeds};

/// Generates with verification, and gives the files' folder.
fn generate(seed: u64, document: &Value) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("openapi.json"), document.to_string()).unwrap();
    let run =
        binary::run(binary::command().current_dir(&folder).args(["gen", "--spec", "openapi.json", "--out", "out"]));
    assert_eq!(run.code, 0, "seed {seed}: {}\n{document}", run.stderr);
    folder
}

fn tools(manifest: &str) -> Vec<Value> {
    serde_json::from_value(serde_json::from_str::<Value>(manifest).unwrap()["tools"].take()).unwrap()
}

fn operation<'d>(document: &'d Value, tool: &Value) -> &'d Value {
    let route = &tool["_meta"]["twinspec/route"];
    &document["paths"][route["path"].as_str().unwrap()][route["method"].as_str().unwrap().to_lowercase()]
}

/// Each operation's call, tool and argument names, and each type's name.
fn names(output: &Output) -> Vec<String> {
    let of_tool = |tool: &Value| {
        let mut keys: Vec<_> =
            tool["inputSchema"]["properties"].as_object().into_iter().flat_map(|all| all.keys()).collect();
        keys.sort();
        let route = &tool["_meta"]["twinspec/route"];
        format!("{} {} is {} and {} with {keys:?}", route["method"], route["path"], route["call"], tool["name"])
    };
    let declarations = output.file("index.d.ts").unwrap();
    let declared =
        declarations.lines().filter(|line| line.starts_with("export type") || line.starts_with("export interface"));
    let schemas = declarations
        .lines()
        .skip_while(|line| !line.starts_with("export interface Schemas"))
        .take_while(|line| *line != "}");
    let mut names: Vec<_> = tools(output.file("mcp.json").unwrap()).iter().map(of_tool).collect();
    names.extend(declared.filter_map(|line| line.split(' ').nth(2)).chain(schemas).map(str::to_owned));
    names.sort();
    names
}

#[test]
fn random_documents_verify_with_a_tool_for_each_operation() {
    for seed in seeds(16) {
        let document = random::document(seed);
        let tools = tools(&fs::read_to_string(generate(seed, &document).path().join("out/mcp.json")).unwrap());
        let items = document["paths"].as_object().unwrap().values();
        let operations = items.flat_map(|item| item.as_object().unwrap().keys()).filter(|key| *key != "parameters");
        assert_eq!(tools.len(), operations.count(), "seed {seed}");
    }
}

#[test]
fn reordering_a_document_changes_no_name() {
    for seed in seeds(100) {
        let document = random::document(seed);
        let reordered = random::shuffled(&document, &mut Rng::with_seed(seed));
        let [before, after] = [&document, &reordered].map(|each| names(&output(&each.to_string())));
        let changed: Vec<_> = before.iter().zip(&after).filter(|(one, other)| one != other).collect();
        assert!(before == after, "seed {seed}: {changed:#?}\n{document}");
    }
}

#[test]
fn json_and_yaml_give_the_same_files() {
    for seed in seeds(20) {
        for document in [random::document(seed), random::hostile_document(seed)] {
            // release.json holds the hash of every other file.
            let [json, yaml] = [document.to_string(), random::to_yaml(&document)].map(|text| output(&text));
            assert_eq!(json.file("release.json").unwrap(), yaml.file("release.json").unwrap(), "seed {seed}");
        }
    }
}

/// Verification compiles the types and runs the SDK, where text that had become code would throw.
#[test]
fn hostile_text_stays_text() {
    for seed in seeds(8) {
        let document = random::hostile_document(seed);
        let folder = generate(seed, &document);
        let read = |name| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
        for markup in ["<script>alert", "<img src=x"] {
            assert!(!read("index.html").contains(markup), "seed {seed}: the page has {markup}");
        }
        for name in ["index.d.ts", "index.js"] {
            assert!(!read(name).lines().any(|line| line.trim().starts_with("// @ts-nocheck")), "seed {seed}: {name}");
        }
        assert!(!read("_headers").contains("throw 1"), "seed {seed}");
        for tool in tools(&read("mcp.json")) {
            let parameters = operation(&document, &tool)["parameters"].as_array().unwrap();
            let schema = tool["inputSchema"].to_string();
            for value in parameters.iter().filter_map(|parameter| parameter["schema"]["enum"].get(0)) {
                assert!(schema.contains(&value.to_string()), "seed {seed}: {value} is not in {schema}");
            }
        }
    }
}
