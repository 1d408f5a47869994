//! A verifier that is used again, as by `gen --watch`. `mutations.rs` shows that it misses nothing.

use super::{ORCHARD, ORCHARD_TEXT, assert_fails, edited, endpoints, imported, replaced, said};
use crate::base::files::DECLARATIONS;
use crate::codegen;
use crate::gateway::Recorder;
use crate::import::openapi::Options;
use crate::model::Addon;
use crate::verify::{Request, Server, Verifier};

/// Notes which calls are served, and so which stubs were called.
struct Watched<'a>(Recorder<'a>, Vec<String>);

impl Server for Watched<'_> {
    fn request(&mut self, call: &str, args: &str, bytes: Vec<Vec<String>>, base_url: &str) -> Result<Request, String> {
        self.1.push(call.to_owned());
        self.0.request(call, args, bytes, base_url)
    }
}

/// The report on the files of a document, and the calls that were made for it.
fn verified(verifier: &mut Verifier, text: &str) -> (String, Vec<String>) {
    let mut api = imported(text, &Options::default());
    api.package.addons.insert(Addon::Calls);
    let mut server = Watched(Recorder::new(&api), Vec::new());
    let report = verifier.verify(&codegen::files(&api), Some(&endpoints(text)), Some(&mut server)).unwrap();
    (report.to_string(), server.1)
}

#[test]
fn only_changed_stubs_are_called_and_the_report_is_a_whole_runs() {
    let mut verifier = Verifier::start().repeating(true);
    let mut text = ORCHARD_TEXT.to_owned();
    assert_eq!(verified(&mut verifier, &text).1.len(), 8);
    let missing =
        r##"{ "404": { content: { application/json: { schema: { $ref: "#/components/schemas/Spot" } } } }, "204""##;
    for (from, to, called) in [
        ("name: stump, in: query", "name: roots, in: header", 1),
        ("required: [kilos]", "required: []", 1),
        (r#"{ "204""#, missing, 0),
        ("{ default: north }", "{ default: south }", 8),
        ("operationId: getWeather", "operationId: readSky", 1),
    ] {
        text = replaced(&text, from, to);
        let (report, calls) = verified(&mut verifier, &text);
        assert_eq!(calls.len(), called, "{to}: {calls:?}");
        assert_eq!(report, verified(&mut Verifier::start(), &text).0, "{to}");
    }
}

#[test]
fn a_type_error_in_a_changed_call_is_found_where_it_is() {
    let mut verifier = Verifier::start().repeating(true);
    for (from, to, words) in [
        ("stump?: boolean", "stump?: Stump", "Cannot find name 'Stump'"),
        ("stump?: boolean;", "stump?: boolean; stump?: boolean;", "Duplicate identifier 'stump'"),
        ("Reply<string>;", "Reply<string, 1>;", "requires 1 type argument"),
        ("Reply<string>;", "Reply<string>; } }", "TS1128"),
        (r#""trees.get": {};"#, r#""trees.get": { [key: string]: 1; 404: 2 };"#, "TS2411"),
    ] {
        verifier.verify(&ORCHARD, None, None).unwrap();
        let outcome = said(verifier.verify(&edited(&[(DECLARATIONS, from, to)]), None, None));
        assert_fails(outcome.clone(), words);
        assert_fails(outcome, "--> index.d.ts:");
    }
}
