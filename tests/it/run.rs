//! `twinspec run`. The sandbox itself is tested through `serve`, in tests/js/sandbox.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::{Value, json};

use crate::binary::{self, Run};

/// Runs `script` on the bundled example, against an API on loopback that knows one book.
fn run(script: &str, flags: &[&str]) -> Run {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<_> =
                BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
            let found = head[0].starts_with("GET /books/1 ");
            let (status, body) = if found { (200, r#"{"title":"Emma"}"#) } else { (404, r#"{"detail":"Unknown"}"#) };
            write!(stream, "HTTP/1.1 {status} -\r\ncontent-type: application/json\r\nconnection: close\r\n\r\n{body}")
                .unwrap();
        }
    });
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(script.as_bytes()).unwrap();
    let mut command = binary::command();
    command.args(["run", "--spec", "examples/library/openapi.yaml", "--base-url", &url]).args(flags).arg(file.path());
    binary::run(command.env("TWINSPEC_AUTH_BEARER_AUTH", "a-secret-token"))
}

const MODULE: &str = r#"import { library } from "@library/mcp";

export async function run(input: { id: number }) {
  console.log("looking up", input.id);
  const book = await library.books.get({ book_id: input.id });
  return { title: book.title };
}
"#;

#[test]
fn the_result_goes_to_stdout_and_the_logs_to_stderr() {
    let run = run(MODULE, &["--input", r#"{"id": 1}"#]);
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, "{\"title\":\"Emma\"}\n", "looking up 1\n"));
}

#[test]
fn a_failure_names_its_line_and_the_calls_made() {
    let run = run(MODULE, &["--input", r#"{"id": 2}"#]);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    for words in ["api: books.get failed with 404: Unknown", "at run (line 5): const book", "books.get() -> 404"] {
        assert!(run.stderr.contains(words), "{}", run.stderr);
    }
}

#[test]
fn json_gives_the_tools_whole_answer() {
    let run = run("console.log('never');\n(await api.books.get({ book_id: 1 })).isbn", &["--json"]);
    let answer: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(run.code, 1);
    assert_eq!(json!([answer["error"]["kind"], answer["error"]["line"], answer["logs"]]), json!(["type", 2, []]));
}

#[test]
fn a_script_that_passes_a_limit_fails() {
    for (script, flags) in
        [("for (;;) {}", ["--script-timeout", "0.1"]), ("Array(1e9).fill(0)", ["--script-memory", "16"])]
    {
        let run = run(script, &flags);
        assert_eq!(run.code, 1);
        assert!(run.stderr.starts_with("error: limit: "), "{}", run.stderr);
    }
}

#[test]
fn bad_input_and_a_missing_script_are_unusable() {
    let bad_input = run("1", &["--input", "{id: 1}"]);
    assert_eq!(bad_input.code, 2);
    assert!(bad_input.stderr.contains("--input"), "{}", bad_input.stderr);
    let missing = binary::twinspec(["run", "--spec", "examples/library/openapi.yaml", "absent.ts"]);
    assert_eq!(missing.code, 2);
    assert!(missing.stderr.contains("cannot read absent.ts"), "{}", missing.stderr);
}
