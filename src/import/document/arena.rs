//! The memory that a document's texts and trees live in, freed all at once.

use std::cell::OnceCell;
use std::ops::Deref;

use bumpalo::Bump;

#[derive(Default)]
pub struct Arena {
    bump: Bump,
    /// The main file is most of a large document, so it stays where it was read.
    first_text: OnceCell<String>,
}

impl Arena {
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps a file's text for as long as the arena lives.
    pub(super) fn keep(&self, text: String) -> &str {
        if self.first_text.get().is_some() { self.alloc_str(&text) } else { self.first_text.get_or_init(|| text) }
    }
}

impl Deref for Arena {
    type Target = Bump;

    fn deref(&self) -> &Bump {
        &self.bump
    }
}
