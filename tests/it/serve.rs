//! What `serve` refuses at the start. Its conversations are tested with real clients, in tests/js.

use std::net::TcpListener;

use crate::binary;

const EXAMPLE: &str = "examples/library/openapi.yaml";

#[test]
fn unusable_settings_are_refused_with_their_cause() {
    let table: [(&[&str], &str); 8] = [
        (&["--include", "books.delete"], "all are writes"),
        (&["--allow-writes=book.delete"], "`book.delete` matches no operation"),
        (&["--bind", "bookid=1"], "did you mean `book_id`?"),
        (&["--header", "X Team=1"], "the name of `--header X Team`"),
        (&["--http", "0.0.0.0:0"], "TWINSPEC_SERVER_TOKEN"),
        (&["--http", "eighty"], "PORT or HOST:PORT"),
        (&["--from", "dist"], "cannot be used with"),
        (&["--call-timeout", "0"], "number of seconds"),
    ];
    let api = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", api.local_addr().unwrap());
    for (flags, words) in table {
        let mut command = binary::command();
        command.args(["serve", "--spec", EXAMPLE, "--base-url", &url]).args(flags);
        let run = binary::run(command.env_remove("TWINSPEC_SERVER_TOKEN"));
        assert!(run.code == 2 && run.stderr.contains(words), "{flags:?}: {}", run.stderr);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_document_without_a_server_needs_a_base_url() {
    let folder = tempfile::tempdir().unwrap();
    let spec = folder.path().join("openapi.yaml");
    std::fs::write(&spec, "openapi: 3.1.0\nservers: [{url: /v1}]\npaths: {/pets: {get: {}}}").unwrap();
    let run = binary::twinspec(["serve", "--spec", spec.to_str().unwrap()]);
    assert!(run.code == 2 && run.stderr.contains("--base-url"), "{}", run.stderr);
}

#[test]
fn a_password_in_the_base_url_is_refused_and_not_repeated() {
    let api = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://ada:hush@{}", api.local_addr().unwrap());
    let run = binary::twinspec(["serve", "--spec", EXAMPLE, "--base-url", &url]);
    assert!(run.code == 2 && !run.stderr.contains("hush"), "{}", run.stderr);
}
