//! Limits on a document's size and complexity. Each is several times what the largest public documents need.

const MIB: usize = 1 << 20;

/// The total size of a document's files.
pub const BYTES: usize = 256 * MIB;
pub const FILES: usize = 50_000;
/// The number of objects, arrays and scalars in all files together.
pub const VALUES: usize = 10_000_000;
/// How deeply objects and arrays may nest in one file.
pub const DEPTH: usize = 1_000;
/// How much YAML aliases, or an overlay's actions, may add to the document when expanded.
pub const EXPANSION_BYTES: usize = 128 * MIB;
/// The size that each value adds to an expansion, on top of its text.
pub const BYTES_PER_VALUE: usize = 16;
/// How many references may wait on each other, each with a pointer that passes through the next.
pub const NESTED_REFERENCES: usize = 5_000;
/// The number of brackets in one JSONPath. Its parser is recursive, so deep nesting would overflow the stack.
pub const BRACKETS: usize = 100;
/// The length of a URL built from nested `$id`s. A longer one is ignored.
pub const ADDRESS_BYTES: usize = 2048;
pub const REDIRECTS: usize = 10;

/// A limit that the document exceeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LimitError {
    #[error("the document is larger than the limit of {} MiB", BYTES / MIB)]
    Bytes,
    #[error("the document has more than the limit of {FILES} files")]
    Files,
    #[error("the document has more than the limit of {VALUES} values")]
    Values,
    #[error("the nesting is deeper than the limit of {DEPTH} levels")]
    Depth,
    #[error("its YAML aliases expand to more than the limit of {} MiB", EXPANSION_BYTES / MIB)]
    Aliases,
    #[error("its actions add more than the limit of {} MiB", EXPANSION_BYTES / MIB)]
    Overlay,
}
