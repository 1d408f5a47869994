//! That `calls.js` is verified too.

use super::{assert_fails, outcome};
use crate::base::files::{CALLS, CALLS_DECLARATIONS};
use crate::codegen;
use crate::import::document::{Arena, Document};
use crate::import::openapi;
use crate::model::Addon;

#[test]
fn a_wrong_stub_a_missing_part_and_a_wrong_declaration_are_caught() {
    let arena = Arena::new();
    let document =
        Document::parse(&arena, "openapi.yaml", include_str!("../../../examples/library/openapi.yaml")).unwrap();
    let mut api = openapi::import(&document, &openapi::Options::default()).unwrap().api;
    api.package.addons.insert(Addon::Calls);
    let files = codegen::files(&api);
    outcome(&files, None).unwrap();

    for (name, from, to, words) in [
        (CALLS, "[\"GET /", "[\"GET /old/", "does not follow the tool's route"),
        (CALLS, "], $lists", "]", "it cannot be iterated"),
        (CALLS, "from: [\"next_cursor", "from: [\"next", "does not follow the tool's route"),
        (CALLS, "], $streams", "]", "it cannot be iterated"),
        (CALLS, "$bodies, $multipart, $uploads", "$bodies, $uploads", "does not follow the tool's route"),
        (CALLS, "([$signing", "([", "does not follow the tool's route"),
        (CALLS, "\nconst call", "\nexport const call", "`call` is not exported by both files"),
        (CALLS_DECLARATIONS, "Call<Client[\"", "Call<Client[\"old", "do not have the same operations"),
    ] {
        let mut edited = files.clone();
        assert!(files[name].contains(from), "{from}");
        edited.insert(name.to_owned(), files[name].replacen(from, to, 1));
        let outcome = outcome(&edited, None);
        assert_fails(outcome.clone(), words);
        assert_fails(outcome, name);
    }
}
