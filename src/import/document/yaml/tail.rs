//! A large text is also parsed from a line near its middle, on another thread. That work is used if the line proves to
//! start a key of the root.

use super::Composer;
use crate::import::document::Arena;
use crate::import::document::builder::{Builder, LARGE_FILE_BYTES, Notes};
use crate::import::document::tree::Value;

/// Where, nearest to the middle of a large text, a line starts with a letter. The rest of the text must stand
/// alone, which it cannot if the root has a merge key.
pub fn likely_root_key(text: &str) -> Option<usize> {
    let bytes = Some(text.as_bytes()).filter(|bytes| bytes.len() >= LARGE_FILE_BYTES)?;
    let lines = memchr::memchr_iter(b'\n', bytes).filter_map(|at| Some((at + 1, *bytes.get(at + 1)?)));
    let (merges, keys): (Vec<_>, Vec<_>) =
        lines.filter(|(_, first)| first.is_ascii_alphabetic() || *first == b'<').partition(|(_, first)| *first == b'<');
    keys.into_iter().map(|(at, _)| at).min_by_key(|at| at.abs_diff(bytes.len() / 2)).filter(|_| merges.is_empty())
}

/// The last members of the root, parsed ahead.
pub struct Tail<'d> {
    pub entries: &'d [(&'d str, Value<'d>)],
    pub aliased: usize,
    pub notes: Notes<'d>,
}

impl<'d> Tail<'d> {
    /// Nothing if `text` does not stand alone, as when it has an alias of an earlier anchor.
    pub fn of(arena: &'d Arena, text: &'d str) -> Option<Self> {
        let mut builder = Builder::new(arena, 0);
        let mut composer = Composer::new(&mut builder, text);
        let Ok(Value::Object(entries)) = composer.stream() else { return None };
        Some(Self { entries, aliased: composer.aliased, notes: builder.notes })
    }
}
