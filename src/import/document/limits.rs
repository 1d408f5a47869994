//! How much a document may ask of us. Each limit is several times what the largest public documents need.

const MIB: usize = 1 << 20;

/// Of all of a document's files together.
pub const BYTES: usize = 256 * MIB;
pub const FILES: usize = 50_000;
/// Objects, arrays and scalars, in all files together.
pub const VALUES: usize = 10_000_000;
/// Objects and arrays inside one another, in one file.
pub const DEPTH: usize = 1_000;
/// What YAML aliases, or an overlay's actions, would add if they were written out.
pub const EXPANSION_BYTES: usize = 128 * MIB;
/// What a value counts for in an expansion, beside its text.
pub const BYTES_PER_VALUE: usize = 16;
/// References that one JSON pointer may pass through.
pub const HOPS: usize = 100;
/// In one JSONPath, whose parser recurses.
pub const BRACKETS: usize = 100;
/// Of an address that `$id`s build up. A longer one names nothing.
pub const ADDRESS_BYTES: usize = 2048;
pub const REDIRECTS: usize = 10;

/// A limit that was passed.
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
