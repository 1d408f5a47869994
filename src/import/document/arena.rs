//! The memory that a document's texts and trees live in, freed all at once.

use std::cell::OnceCell;
use std::ops::Deref;

use bumpalo::Bump;

#[derive(Default)]
pub struct Arena {
    bump: Bump,
    /// The main file is most of a large document, so it stays where it was read.
    first_file: OnceCell<Vec<u8>>,
}

impl Arena {
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps a file's bytes for as long as the arena lives.
    pub(super) fn keep(&self, bytes: Vec<u8>) -> &[u8] {
        match self.first_file.get() {
            None => self.first_file.get_or_init(|| bytes),
            Some(_) => self.alloc_slice_copy(&bytes),
        }
    }
}

impl Deref for Arena {
    type Target = Bump;

    fn deref(&self) -> &Bump {
        &self.bump
    }
}
