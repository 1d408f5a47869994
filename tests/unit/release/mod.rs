//! Sealing a generated folder, and reading it back.

mod diff;
mod publish;

use std::fs;

use crate::base::files::{self, Files};
use crate::release::{self, Release};
use serde_json::{Value, json};

use crate::tests::support::{at, document, generated};

fn version(of_api: &str, text: &str) -> String {
    let mut files = Files::from([("a.txt".into(), text.into())]);
    release::seal(
        &mut files,
        &crate::model::Api { version: of_api.into(), ..Default::default() },
        release::Hashes::new(),
    );
    Release::parse(files[files::RELEASE].as_bytes(), "").unwrap().version
}

#[test]
fn a_version_follows_the_bytes_and_is_safe_in_a_url() {
    assert_eq!(version("1.2.0", "a"), version("1.2.0", "a"));
    assert_ne!(version("1.2.0", "a"), version("1.2.0", "b"));
    let long = "9".repeat(300);
    let cases = [("1.2.0", "1.2.0"), ("../v1 (β)+x?", "v1-x"), ("", "0"), ("一", "0"), (&long, &long[..40])];
    for (given, label) in cases {
        assert_eq!(version(given, "a").rsplit_once('-').unwrap().0, label);
    }
}

#[test]
fn hashes_are_subresource_integrity() {
    let mut files = Files::from([("a.txt".into(), "abc".into())]);
    release::seal(&mut files, &crate::model::Api::default(), release::Hashes::new());
    let release = Release::parse(files[files::RELEASE].as_bytes(), "").unwrap();
    assert_eq!(release.files["a.txt"], "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=");
}

#[test]
fn every_file_is_marked_and_reads_back_whatever_its_line_endings() {
    let folder = generated(&document(json!({}), &Value::Null));
    let clean = release::open(at(&folder)).unwrap();
    assert_eq!(clean.len(), fs::read_dir(&folder).unwrap().count());
    for (name, text) in &clean {
        assert!(files::is_generated(text.as_bytes()), "{name}");
        assert_eq!(&fs::read_to_string(folder.path().join(name)).unwrap(), text);
        fs::write(folder.path().join(name), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    }
    assert_eq!(release::open(at(&folder)).unwrap(), clean);
}

#[test]
fn a_release_that_is_not_whole_is_refused_with_the_cause() {
    let cases = [
        (files::SDK, "export", "/* edited */ export", "index.js does not match its hash"),
        (files::RELEASE, "\"format\": 1", "\"format\": 2", "has format 2"),
        (files::RELEASE, "\"index.js\"", "\"../index.js\"", "not a plain name"),
        (files::RELEASE, "\"index.js\"", "\"other.js\"", "other.js is missing"),
        (files::RELEASE, "{", "<html>", "is not a file that twinspec wrote"),
    ];
    for (name, from, to, cause) in cases {
        let folder = generated(&document(json!({}), &Value::Null));
        let file = folder.path().join(name);
        fs::write(&file, fs::read_to_string(&file).unwrap().replacen(from, to, 1)).unwrap();
        let error = release::open(at(&folder)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(release::open("no/such/folder").unwrap_err().to_string().contains("holds no release"));
}

#[test]
fn an_api_whose_ids_lead_nowhere_is_refused() {
    for schemas in [json!([]), json!([{ "shape": { "named": 0 } }]), json!([{ "shape": { "array": 0 } }])] {
        let api = json!({ "format": 1, "name": "a", "title": "", "version": "", "groups": {}, "operations": [],
            "types": [{ "name": "A", "schema": 0 }], "schemas": schemas });
        assert!(release::parse_api(&api.to_string(), "api.json").unwrap_err().to_string().contains("damaged"));
    }
}

#[test]
fn one_header_rule_matches_each_published_path() {
    let text = release::headers::file(&[files::SDK.into(), "calls.js".into()]);
    assert!(text.contains("/v/:version/package.tgz\n  Content-Type: application/gzip\n"));
    let rules: Vec<_> = text.split("\n\n").skip(1).map(|rule| rule.split_once('\n').unwrap()).collect();
    for folder in ["/", "/1/", "/v/1.0.0-abc/"] {
        for name in ["", files::SDK, files::DECLARATIONS, files::MANIFEST, files::RELEASE, "calls.js"] {
            let path = format!("{folder}{name}");
            let matches = |pattern: &str| {
                let fits =
                    |(wanted, part): (&str, &str)| wanted == part || (wanted.starts_with(':') && !part.is_empty());
                pattern.split('/').count() == path.split('/').count()
                    && pattern.split('/').zip(path.split('/')).all(fits)
            };
            let found: Vec<_> = rules.iter().filter(|(pattern, _)| matches(pattern)).collect();
            assert_eq!(found.len(), 1, "{folder}{name}");
            assert_eq!(found[0].1.contains("immutable"), folder.starts_with("/v/"));
            assert!(found[0].1.contains("Access-Control-Allow-Origin: *"));
        }
    }
}

#[test]
fn the_headers_of_the_first_version_are_made_again_for_a_host_that_withholds_them() {
    let names =
        [files::API, files::DECLARATIONS, files::PAGE, files::SDK, files::MANIFEST, files::PACKAGE, files::HEADERS];
    let listing = |hash: &str| names.iter().map(|&name| (name.to_owned(), hash.to_owned())).collect();
    let first = "sha256-qA0zW6UG5xUCNKW1sND7+WlJ5Mae396GilokDHs56JE=";
    assert_eq!(files::integrity(release::headers::restore(&listing(first)).unwrap()), first);
    assert_eq!(release::headers::restore(&listing("sha256-other")), None);
}
