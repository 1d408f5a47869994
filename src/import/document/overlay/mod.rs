//! Applying OpenAPI Overlays to a document's main file.

mod action;
mod restore;

use rustc_hash::FxHashSet;

use super::Document;
use super::tree::{FileId, Node, Value};
use crate::base::error::{Error, Problem, Result};
use action::{Action, Editor};

/// How many actions that match nothing get their own warning, for each overlay.
const SHOWN: usize = 5;

impl<'d> Document<'d> {
    /// Applies the overlays that `arguments` name to `root`, in order.
    pub(super) fn apply_overlays(&mut self, root: Value<'d>, arguments: &[String]) -> Result<Value<'d>> {
        if arguments.is_empty() {
            return Ok(root);
        }
        let mut editor = Editor::new(root.to_json());
        let mut overlay_strings = FxHashSet::default();
        for argument in arguments {
            let contents = self.reader.named(argument)?;
            let name = contents.name.clone();
            let value = self.arena.alloc(self.decode_and_parse(contents)?);
            self.apply_overlay(&name, Node { value, file: FileId(0) }, &mut editor)?;
            restore::collect_strings(*value, &mut overlay_strings);
        }
        Ok(restore::Restorer { arena: self.arena, overlay_strings }.value(&editor.document, root))
    }

    fn apply_overlay(&mut self, name: &str, overlay: Node<'d>, editor: &mut Editor) -> Result<()> {
        let Some(actions) = overlay.get("actions").filter(|actions| actions.is_array()) else {
            return Err(Problem::new(format!("{name} is not an OpenAPI Overlay: it has no list of `actions`")).into());
        };
        let (mut errors, mut unmatched) = (Vec::new(), Vec::new());
        for (index, node) in actions.items().enumerate() {
            let title = format!("action {} of {name}", index + 1);
            match Action::read(node).and_then(|action| editor.apply(&action)) {
                Ok(0) => unmatched.push((node, format!("{title} matches nothing"))),
                Ok(_) => {}
                Err(cause) => errors.push((node, format!("{title} cannot be applied: {cause}"))),
            }
        }
        if !errors.is_empty() {
            return Err(Error::unusable(self.at_targets(errors)));
        }
        let unshown = unmatched.split_off(SHOWN.min(unmatched.len())).len();
        self.warnings.extend(self.at_targets(unmatched));
        self.warnings
            .extend((unshown > 0).then(|| Problem::new(format!("{unshown} more actions of {name} match nothing"))));
        Ok(())
    }

    fn at_targets(&self, messages: Vec<(Node<'d>, String)>) -> Vec<Problem> {
        let first_key = |action: Node<'d>| action.entries().next().map(|(key, _)| key);
        let slices: Vec<_> =
            messages.iter().flat_map(|(action, _)| [action.text("target"), first_key(*action)]).collect();
        let places = self.locator().places_of_text(&slices);
        let places = places.chunks(2).map(|either| either.iter().flatten().next().cloned());
        messages.into_iter().zip(places).map(|((_, message), place)| Problem::new(message).at(place)).collect()
    }
}
