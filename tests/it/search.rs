//! `twinspec search`.

use serde_json::Value;

use crate::binary;
use crate::support::EXAMPLE;

/// The calls that the binary finds for each query.
fn calls(queries: &[&str], limit: &str) -> Vec<Vec<String>> {
    let run = binary::twinspec([&["search", "--spec", EXAMPLE, "--json", "--limit", limit], queries].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
    let read = |line| {
        let hits = serde_json::from_str::<Value>(line).unwrap()["hits"].as_array().unwrap().clone();
        hits.iter().map(|hit| hit["call"].as_str().unwrap().to_owned()).collect()
    };
    run.stdout.lines().map(read).collect()
}

#[test]
fn every_way_of_asking_finds_the_operation() {
    let table = [
        ("list loans", "loans.list"),
        ("get rid of a book", "books.delete"),
        ("sign up a new person", "members.create"),
        ("prolong a loan", "loans.renew"),
        ("fetch the picture of a book", "books.downloadCover"),
        ("create memebr", "members.create"),
        ("删除一本书", "books.delete"),
        ("удалить книгу", "books.delete"),
        ("I need a tool that can renew a loan", "loans.renew"),
        ("books_upload_cover", "books.uploadCover"),
        ("how do I call api.loans.checkIn()", "loans.checkIn"),
        ("DELETE /books/{id}", "books.delete"),
        ("GET https://library.example/v1/books/17?expand=1", "books.get"),
    ];
    let found = calls(&table.map(|(query, _)| query), "1");
    for ((query, call), found) in table.into_iter().zip(found) {
        assert_eq!(found, [call], "{query}");
    }
}

#[test]
fn each_step_of_a_task_is_found() {
    let found = &calls(&["register a member, then renew their loan and delete the book"], "4")[0];
    for call in ["members.create", "loans.renew", "books.delete"] {
        assert!(found.iter().any(|it| it == call), "{call} is not in {found:?}");
    }
    let long = "Start by listing the overdue loans for the branch library, renewing each loan that has no reservation, \
        registering a new member with a card, uploading a picture for the cover of a book, downloading another cover, \
        and finally delete the damaged book from the catalogue.";
    let found = &calls(&[long], "7")[0];
    for call in
        ["loans.list", "loans.renew", "members.create", "books.uploadCover", "books.downloadCover", "books.delete"]
    {
        assert!(found.iter().any(|it| it == call), "{call} is not in {found:?}");
    }
    let found = &calls(&["list the books by an author and delete them"], "3")[0];
    assert!(["books.list", "books.delete"].iter().all(|call| found.iter().any(|it| it == call)), "{found:?}");
}

#[test]
fn answers_are_typescript() {
    let queries = ["", "renew a loan", "books.list", "Book", "books", "xyzzy"];
    let run = binary::twinspec([&["search", "--spec", EXAMPLE][..], &queries].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
    assert!(run.stdout.contains("// loan_id from loans.list\n"), "{}", run.stdout);
    binary::assert_snapshot("search", &run.stdout);
}
