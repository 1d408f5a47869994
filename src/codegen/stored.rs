//! Generates `api.json`, the stored form of the imported API.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

use crate::base::files::MARK;
use crate::model::Api;

#[derive(Serialize)]
struct Stored<'a> {
    about: &'static str,
    #[serde(flatten)]
    api: &'a Api,
}

pub fn file(api: &Api) -> String {
    let mut bytes = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, ItemPerLine { depth: 0 });
    Stored { about: MARK, api }.serialize(&mut serializer).expect("plain data is always JSON");
    bytes.push(b'\n');
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// Compact JSON with each operation, type and schema on a line of its own, for diffs.
struct ItemPerLine {
    depth: usize,
}

impl Formatter for ItemPerLine {
    fn begin_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        writer.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth -= 1;
        writer.write_all(b"}")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        writer.write_all(if first { b"" } else { b"," })?;
        writer.write_all(if self.depth == 1 { b"\n" } else { b"" })
    }
}
