use crate::Problem;
use crate::import::document::{Arena, Document};

use super::{assert_says, at};

/// The line, column and marked text of the nodes at `wanted`.
fn places(text: &str, wanted: &[&str]) -> Vec<(usize, usize, String)> {
    let arena = Arena::new();
    let document = Document::parse(&arena, "a", text).unwrap();
    let nodes: Vec<_> = wanted.iter().map(|steps| at(&document, steps)).collect();
    let places = document.locator().places(&nodes).into_iter().flatten();
    places.map(|place| (place.line, place.column(), place.text[place.span].to_owned())).collect()
}

#[test]
fn a_string_is_found_itself_and_anything_else_by_its_key() {
    let text =
        "é: &shared\n  one: 'a'\nlist:\n  - 5\n  - name: \"b\"\n    flag: true\nmerged: {<<: *shared}\nlong: |\n  c\n";
    let expected = [(6, 5, "flag"), (5, 11, "\"b\""), (5, 5, "name"), (3, 1, "list"), (2, 8, "'a'"), (8, 1, "long")];
    for line_end in ["\n", "\r\n", "\r"] {
        let wanted = ["list 1 flag", "list 1 name", "list 1", "list 0", "merged one", "long"];
        let expected = expected.map(|(line, column, marked)| (line, column, marked.to_owned()));
        assert_eq!(places(&text.replace('\n', line_end), &wanted), expected);
    }
}

#[test]
fn a_string_with_escapes_is_found_by_its_key() {
    assert_eq!(places("{\n \"$ref\": \"#\\/a\"}", &["$ref"]), [(2, 2, "\"$ref\"".to_owned())]);
}

#[test]
fn a_minified_file_shows_a_window_with_the_true_column() {
    let padding = "é".repeat(5000);
    let arena = Arena::new();
    let document =
        Document::parse(&arena, "a.json", &format!(r#"{{"a":"{padding}","b":"here","c":"{padding}"}}"#)).unwrap();
    let message =
        crate::Error::from(Problem::new("look").at(document.locator().places(&[at(&document, "b")]).remove(0)))
            .to_string();
    assert_says(&message, "a.json:1:5013");
    assert_says(&message, r#""b":"here""#);
    assert!(message.len() < 1000, "{message}");
}
