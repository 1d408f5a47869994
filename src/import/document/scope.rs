//! Finds the base URLs and anchors that `$id`, `$self` and `$anchor` define in a file.

use rustc_hash::FxHashMap;
use url::Url;

use super::limits;
use super::tree::Node;

/// A part of a file that references can be relative to: the whole file, a schema with an `$id`, or one with its own
/// `$defs`.
pub struct Scope<'d> {
    pub root: Node<'d>,
    /// The URL that references in this scope are resolved against.
    pub base: Url,
    /// Whether `$id` or `$self` gave it that base.
    pub identified: bool,
    outer: Option<usize>,
}

pub struct Scopes<'d> {
    /// The first scope is the whole file.
    all: Vec<Scope<'d>>,
    /// The index of each node's innermost scope, by the node's identity. Nodes directly in the file's scope are left
    /// out.
    innermost: FxHashMap<usize, usize>,
    /// The nodes with each anchor name, each with the index of its scope.
    anchors: FxHashMap<&'d str, Vec<(usize, Node<'d>)>>,
}

impl<'d> Scopes<'d> {
    pub fn of(root: Node<'d>, location: &Url) -> Self {
        let named = root.text("$self").or_else(|| root.text("$id")).and_then(|name| address(location, name));
        let file =
            Scope { root, identified: named.is_some(), base: named.unwrap_or_else(|| location.clone()), outer: None };
        let mut scopes = Self { all: vec![file], innermost: FxHashMap::default(), anchors: FxHashMap::default() };
        scopes.visit_members(root, 0);
        scopes
    }

    /// The scopes that `node` is in, from the innermost to the file's.
    pub fn around(&self, node: Node<'d>) -> impl Iterator<Item = &Scope<'d>> + Clone {
        let innermost = self.innermost.get(&node.identity()).copied().unwrap_or(0);
        std::iter::successors(Some(&self.all[innermost]), |scope| Some(&self.all[scope.outer?]))
    }

    pub fn identified(&self) -> impl Iterator<Item = &Scope<'d>> {
        self.all.iter().filter(|scope| scope.identified)
    }

    /// Finds the schema with this `$anchor`. One with the same base URL as `root` is preferred to the first in the
    /// file.
    pub fn anchor(&self, root: Node<'d>, name: &str) -> Option<Node<'d>> {
        let named = self.anchors.get(name)?;
        let base = &self.around(root).next()?.base;
        named.iter().find(|(scope, _)| self.all[*scope].base == *base).or(named.first()).map(|(_, node)| *node)
    }

    fn visit(&mut self, node: Node<'d>, mut scope: usize) {
        let named = node.text("$id").and_then(|name| address(&self.all[scope].base, name));
        if named.is_some()
            || node.entries().any(|(key, value)| matches!(key, "$defs" | "definitions") && value.is_object())
        {
            let (identified, outer) = (named.is_some(), Some(scope));
            let base = named.unwrap_or_else(|| self.all[scope].base.clone());
            self.all.push(Scope { root: node, base, identified, outer });
            scope = self.all.len() - 1;
        }
        if scope != 0 {
            self.innermost.insert(node.identity(), scope);
        }
        self.visit_members(node, scope);
    }

    fn visit_members(&mut self, node: Node<'d>, scope: usize) {
        for (key, member) in node.entries() {
            let anchor = match key {
                "$anchor" | "$dynamicAnchor" => member.as_str(),
                "$id" => member.as_str().and_then(|name| name.strip_prefix('#')),
                _ => None,
            };
            if let Some(name) = anchor {
                self.anchors.entry(name).or_default().push((scope, node));
            }
            self.visit(member, scope);
        }
        for item in node.items() {
            self.visit(item, scope);
        }
    }
}

/// Resolves an `$id` against `base`. Returns `None` for a bare fragment, which is how older drafts write an anchor.
fn address(base: &Url, name: &str) -> Option<Url> {
    let name = name.split('#').next().filter(|name| !name.is_empty())?;
    base.join(name).ok().filter(|address| address.as_str().len() <= limits::ADDRESS_BYTES)
}
