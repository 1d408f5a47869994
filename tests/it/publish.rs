//! `twinspec publish`. Buckets, and the walk that users take, are in `tests/js/release/publish.test.mjs`.

use serde_json::{Value, json};

use crate::binary;
use crate::support::{at, document, generated};

#[test]
fn an_edited_folder_fails_its_check_and_is_not_published() {
    let (folder, site) = (generated(&document(json!({}), &Value::Null)), tempfile::tempdir().unwrap());
    let publish = |from| binary::twinspec(["publish", from, "--to", at(&site), "--first"]);
    std::fs::write(folder.path().join("index.js"), "export {};").unwrap();
    let run = publish(at(&folder));
    assert!(run.code == 1 && run.stderr.contains("index.js does not match its hash"), "{}", run.stderr);
    assert_eq!(publish("no/such/folder").code, 2);
    assert_eq!(site.path().read_dir().unwrap().count(), 0);
}
