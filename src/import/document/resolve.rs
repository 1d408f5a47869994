//! Resolves a `$ref` to the node that it points at.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use url::Url;

use super::limits::NESTED_REFERENCES;
use super::reader::Reader;
use super::scope::{Scope, Scopes};
use super::tree::{FileId, Node, Value};
use super::{Document, parse};
use crate::base::error::Problem;

/// Why a reference cannot be resolved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unresolved {
    pub message: String,
    pub hint: Option<String>,
}

type Outcome<'d> = Result<Node<'d>, Unresolved>;

/// The result of each reference, keyed by its file, the identity of its innermost scope's root, and its text.
pub type Cache<'d> = FxHashMap<(FileId, usize, &'d str), Outcome<'d>>;

/// Why following a JSON pointer failed: a step is missing, or a reference on the way is broken.
enum Miss<'r, 'd> {
    Step(Node<'d>, &'r str),
    Reference(Unresolved),
}

impl Unresolved {
    pub(super) fn new(message: String) -> Self {
        Self { message, hint: None }
    }

    fn cycle(reference: &str) -> Self {
        Self::new(format!("`{reference}` leads back to itself"))
    }
}

/// Converts a problem in a referenced file. Its place goes into the text, because the final message points at the
/// reference.
impl From<Problem> for Unresolved {
    fn from(Problem { mut message, place, hint }: Problem) -> Self {
        if let Some(place) = place {
            message = format!("{message} (at {}:{}:{})", place.file, place.line, place.column());
        }
        Self { message, hint }
    }
}

impl<'d> Document<'d> {
    /// Resolves `reference`, which is written at `from`. The result may itself be a reference.
    pub fn resolve(&self, from: Node<'d>, reference: &str) -> Outcome<'d> {
        self.resolve_after(0, from, reference)
    }

    /// `depth` is the number of other references that are waiting for this one.
    fn resolve_after(&self, depth: usize, from: Node<'d>, reference: &str) -> Outcome<'d> {
        // A reference into `#/components/` needs no scopes. Most documents have no other kind, so they are never
        // scanned.
        let scopes = (!reference.starts_with("#/components/")).then(|| self.scopes(from.file));
        let innermost = scopes.as_ref().and_then(|scopes| scopes.around(from).next());
        let scope = innermost.map_or(0, |scope| scope.root.identity());
        if let Some(outcome) = self.resolved.borrow().get(&(from.file, scope, reference)) {
            return outcome.clone();
        }
        let (address, fragment) = reference.trim().split_once('#').unwrap_or((reference.trim(), ""));
        let outcome = match innermost {
            Some(scope) if !address.is_empty() => self.elsewhere(scope, address, fragment).map(|root| vec![root]),
            _ => Ok(self.local_roots(from, scopes.as_deref())),
        };
        let key = (from.file, scope, &*self.arena.alloc_str(reference));
        // This is the answer if the reference is needed again before it is resolved.
        self.resolved.borrow_mut().insert(key, Err(Unresolved::cycle(reference)));
        let outcome = outcome.and_then(|roots| self.first_match(depth, &roots, fragment, reference));
        self.resolved.borrow_mut().insert(key, outcome.clone());
        outcome
    }

    fn scopes(&self, file: FileId) -> Rc<Scopes<'d>> {
        let file = &self.files.borrow()[file.0];
        let search = || {
            let scopes = Scopes::of(file.root, &file.location);
            for scope in scopes.identified() {
                self.identified.borrow_mut().entry(scope.base.clone()).or_insert(scope.root);
            }
            Rc::new(scopes)
        };
        file.scopes.get_or_init(search).clone()
    }

    /// The nodes that a bare `#fragment` may be relative to: first the one that the specification prescribes, then
    /// those that authors often mean instead.
    fn local_roots(&self, from: Node<'d>, scopes: Option<&Scopes<'d>>) -> Vec<Node<'d>> {
        let around = scopes.into_iter().flat_map(|scopes| scopes.around(from));
        let mut roots: Vec<_> =
            around.clone().find(|scope| scope.identified).map(|scope| scope.root).into_iter().collect();
        roots.push(self.files.borrow()[from.file.0].root);
        roots.extend(around.map(|scope| scope.root));
        roots.push(self.root());
        roots.dedup_by_key(|root| root.identity());
        roots
    }

    /// Returns the root of the file, or the schema with an `$id`, that `address` names.
    fn elsewhere(&self, scope: &Scope<'d>, address: &str, fragment: &str) -> Outcome<'d> {
        self.scopes(self.root().file);
        let location = self.files.borrow()[scope.root.file.0].location.clone();
        let target = scope.base.join(address).or_else(|_| location.join(address));
        let target = target.map_err(|cause| Unresolved::new(format!("`{address}` is not a path or a URL: {cause}")))?;
        if let Some(node) = self.identified.borrow().get(&target) {
            return Ok(*node);
        }
        // `$self` and `$id` give the URL where a file is published. Look for the target next to the local copy first,
        // at the same relative path.
        let neighbour = (scope.base != location).then(|| scope.base.make_relative(&target)).flatten();
        let outcome = match neighbour.and_then(|relative| location.join(&relative).ok()) {
            Some(neighbour) => self.load(&location, neighbour).or_else(|here| {
                self.load(&location, target).map_err(|there| if Url::parse(address).is_ok() { there } else { here })
            }),
            None => self.load(&location, target),
        };
        outcome.or_else(|unresolved| {
            // Swagger's own tools read `$ref: Pet` as the name of a schema.
            self.schemas()
                .filter(|_| fragment.is_empty())
                .and_then(|all| self.key_index.step(all, address))
                .ok_or(unresolved)
        })
    }

    fn schemas(&self) -> Option<Node<'d>> {
        self.root().get("components").and_then(|all| all.get("schemas")).or_else(|| self.root().get("definitions"))
    }

    fn load(&self, referrer: &Url, target: Url) -> Outcome<'d> {
        Reader::check_referrer(referrer, &target)?;
        if let Some(outcome) = self.loaded.borrow().get(&target) {
            return outcome.clone();
        }
        let outcome = self.reader.referenced(&target).and_then(|contents| {
            // Symbolic links and redirects give one file several URLs. Parse it only once.
            if let Some(outcome) = self.loaded.borrow().get(&contents.location) {
                return outcome.clone();
            }
            let location = contents.location.clone();
            let value = if parse::has_extension(&contents.name, &["md", "markdown", "txt"]) {
                Value::String(parse::decode(self.arena, &contents.name, contents.bytes)?)
            } else {
                self.decode_and_parse(contents)?
            };
            Ok(self.add_file(location, self.arena.alloc(value)))
        });
        self.loaded.borrow_mut().insert(target, outcome.clone());
        outcome
    }

    fn first_match(&self, depth: usize, roots: &[Node<'d>], fragment: &str, reference: &str) -> Outcome<'d> {
        let mut misses = Vec::new();
        for &root in roots {
            match self.follow(depth, root, fragment) {
                Ok(node) => return Ok(node),
                Err(Miss::Reference(unresolved)) => return Err(unresolved),
                Err(Miss::Step(node, step)) => misses.push((node, step)),
            }
        }
        let typo = misses.into_iter().find_map(|(node, step)| self.key_index.closest(node, step)).map(str::to_owned);
        let hint = typo.or_else(|| self.same_name_in_schemas(fragment)).map(|meant| format!("did you mean `{meant}`?"));
        Err(Unresolved { hint, ..Unresolved::new(format!("`{reference}` does not exist")) })
    }

    /// Suggests the schema with the same name, for a reference that uses the wrong section or another version's layout.
    fn same_name_in_schemas(&self, fragment: &str) -> Option<String> {
        let name = fragment.rsplit('/').next()?;
        self.key_index.step(self.schemas()?, name)?;
        let section = if self.root().get("definitions").is_some() { "definitions" } else { "components/schemas" };
        Some(format!("#/{section}/{name}"))
    }

    fn follow<'r>(&self, depth: usize, root: Node<'d>, fragment: &'r str) -> Result<Node<'d>, Miss<'r, 'd>> {
        if !fragment.is_empty()
            && !fragment.starts_with('/')
            && let Some(anchored) = self.scopes(root.file).anchor(root, fragment)
        {
            return Ok(anchored);
        }
        let (mut node, mut rest) = (root, fragment.strip_prefix('/').unwrap_or(fragment));
        // The references passed since the last step was taken.
        let mut passed = FxHashSet::default();
        while !rest.is_empty() {
            let (step, after) = rest.split_once('/').unwrap_or((rest, ""));
            if let Some(member) = self.key_index.step(node, step) {
                (node, rest) = (member, after);
                passed.clear();
            } else if let Some(reference) = node.text("$ref") {
                if !passed.insert(node.identity()) {
                    return Err(Miss::Reference(Unresolved::cycle(reference)));
                }
                if depth >= NESTED_REFERENCES {
                    let message =
                        format!("more than the limit of {NESTED_REFERENCES} references point through each other");
                    return Err(Miss::Reference(Unresolved::new(message)));
                }
                node = self.resolve_after(depth + 1, node, reference).map_err(Miss::Reference)?;
            } else {
                // The rest may be one key whose slashes were not escaped.
                return self.key_index.step(node, rest).ok_or(Miss::Step(node, step));
            }
        }
        Ok(node)
    }
}
