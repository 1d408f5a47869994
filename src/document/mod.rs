//! Reading a document: its files, as trees, and the references between them.

mod tree;

pub use tree::{FileId, Node, Value};
