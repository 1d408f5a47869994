//! `gen`: what it writes, what it refuses, and what it leaves alone.

mod errors;
mod filters;
mod golden;
mod package;
mod properties;
mod writing;

use std::fs;

use tempfile::TempDir;

use crate::binary::{self, Run};

/// A folder with an `openapi.yaml`, in which `gen` writes to `dist`.
struct Project(TempDir);

impl Project {
    fn new(document: &str) -> Self {
        let project = Self(TempDir::new().unwrap());
        project.write("openapi.yaml", document);
        project
    }

    fn example() -> Self {
        Self::new(include_str!("../../../examples/library/openapi.yaml"))
    }

    /// Verification has tests of its own.
    fn generate(&self, flags: &[&str]) -> Run {
        let usual = ["gen", "--spec", "openapi.yaml", "--out", "dist", "--no-verify"];
        binary::run(binary::command().current_dir(self.0.path()).args(usual).args(flags))
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Each entry of `dist` with its text, sorted.
    fn output(&self) -> Vec<(String, String)> {
        let entries = fs::read_dir(self.0.path().join("dist")).into_iter().flatten().map(Result::unwrap);
        let read =
            |entry: fs::DirEntry| (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap());
        let mut files: Vec<_> = entries.map(read).collect();
        files.sort();
        files
    }
}
