//! A document's main file, for another thread to read.
//!
//! A tree never changes, so threads can share it. A document reads other files as references lead to them, and what
//! they resolve to may depend on the order, so only the document itself does that.

use rustc_hash::FxHashMap;
use url::Url;

use super::reader::Reader;
use super::tree::Node;
use super::{Arena, Document};

pub struct Loan<'d> {
    arena: &'d mut Arena,
    root: Node<'d>,
    location: Url,
    spellings: FxHashMap<usize, &'d str>,
}

impl<'d> Document<'d> {
    pub fn lend(&self) -> Loan<'d> {
        Loan {
            arena: self.arena.child(0),
            root: self.root(),
            location: self.files.borrow()[0].location.clone(),
            spellings: self.notes.borrow().spellings.clone(),
        }
    }

    /// Whether any reference so far has asked for a file, be it with success or not.
    pub fn has_reached_out(&self) -> bool {
        self.has_reached_out.get()
    }
}

impl<'d> Loan<'d> {
    /// A document with the lender's nodes, which may read no file. Until it [reaches out](Document::has_reached_out),
    /// it resolves references as the lender does.
    pub fn open(self) -> Document<'d> {
        let document = Document::empty(self.arena, Reader::default());
        document.add_file(self.location, self.root.value);
        document.notes.borrow_mut().spellings = self.spellings;
        document
    }
}
