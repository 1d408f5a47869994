//! Loads a document: parses its files into trees, and resolves the references between them.

mod arena;
mod builder;
mod diagnose;
mod fetch;
mod inputs;
mod json;
mod limits;
mod overlay;
mod parse;
mod place;
mod pointer;
mod reader;
mod repair;
mod resolve;
mod scope;
mod source;
mod tree;
mod yaml;

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;
use url::Url;

use crate::base::error::{Problem, Result};
pub use arena::Arena;
use builder::Notes;
pub use inputs::Inputs;
pub use place::{Locator, Text};
use reader::{Contents, Reader};
pub use resolve::Unresolved;
pub use source::{STDIN, Source, as_url};
pub use tree::{FileId, Node, Value};

/// An OpenAPI document. The files that it refers to are read when a reference to them is first resolved.
pub struct Document<'d> {
    arena: &'d Arena,
    reader: Reader,
    url: Option<Url>,
    files: RefCell<Vec<File<'d>>>,
    /// The text of every file read so far, overlays included.
    texts: RefCell<Vec<Text<'d>>>,
    notes: RefCell<Notes<'d>>,
    warnings: Vec<Problem>,
    resolved: RefCell<resolve::Cache<'d>>,
    /// The root of the file at each URL, or the reason that it could not be read.
    loaded: RefCell<FxHashMap<Url, Result<Node<'d>, Unresolved>>>,
    /// The nodes that `$self` and `$id` identify, in the files scanned so far.
    identified: RefCell<FxHashMap<Url, Node<'d>>>,
    key_index: pointer::KeyIndex<'d>,
}

struct File<'d> {
    root: Node<'d>,
    location: Url,
    scopes: OnceCell<std::rc::Rc<scope::Scopes<'d>>>,
}

/// Returns the name and text of the file that `source` names, without parsing it as OpenAPI.
pub fn read_text(source: &Source) -> Result<(String, String)> {
    let (_, Contents { name, bytes, .. }) = Reader::open(source)?;
    let text = parse::decode(&Arena::new(), &name, bytes)?.to_owned();
    Ok((name, text))
}

impl<'d> Document<'d> {
    /// Reads the document that `source` names, and applies its overlays.
    pub fn open(arena: &'d Arena, source: &Source) -> Result<Self> {
        let (reader, contents) = Reader::open(source)?;
        let (name, location) = (contents.name.clone(), contents.location.clone());
        let mut document = Self::empty(arena, reader);
        document.url = fetch::is_remote(&location).then(|| fetch::without_secrets(&location));
        if document.url.is_none() && !source.spec_header.is_empty() {
            document.warnings.push(Problem::new("--spec-header is not used: it goes only to the URL given as --spec"));
        }
        let root = document.decode_and_parse(contents)?;
        let root = document.apply_overlays(root, &source.overlay)?;
        diagnose::expect_openapi(&name, document.add_file(location, arena.alloc(root)))?;
        Ok(document)
    }

    /// Parses a single-file document from memory. It cannot refer to other files.
    pub fn parse(arena: &'d Arena, name: &str, text: &str) -> Result<Self> {
        let document = Self::empty(arena, Reader::default());
        let root = document.parse_text(name, arena.alloc_str(text))?;
        document.add_file(Url::parse("file:///document").expect("this is a URL"), arena.alloc(root));
        Ok(document)
    }

    pub fn root(&self) -> Node<'d> {
        self.files.borrow()[0].root
    }

    /// Where the document was fetched from, after redirects and without credentials or a query.
    pub fn url(&self) -> Option<&Url> {
        self.url.as_ref()
    }

    /// The path of `file` relative to the main file, so that it is the same on every machine.
    pub fn path_of(&self, file: FileId) -> String {
        let files = self.files.borrow();
        let location = fetch::without_secrets(&files[file.0].location);
        files[0].location.make_relative(&location).unwrap_or_else(|| location.into())
    }

    /// A scalar's source text. Use it where the author meant a string but YAML read a number: `version: 1.10`, `enum:
    /// [007]`.
    pub fn spelling(&self, node: Node<'d>) -> Option<&'d str> {
        match *node.value {
            Value::String(text) => Some(text),
            Value::Bool(flag) => Some(if flag { "true" } else { "false" }),
            Value::Number(number) => {
                let written = self.notes.borrow().spellings.get(&std::ptr::from_ref(number).addr()).copied();
                Some(written.unwrap_or_else(|| self.arena.alloc_str(&number.to_string())))
            }
            Value::Null | Value::Array(_) | Value::Object(_) => None,
        }
    }

    /// The warnings about the files read so far. Call this after resolving references, which may load more files.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut warnings = self.warnings.clone();
        let repeated = &self.notes.borrow().repeated_keys;
        if let Some(&key) = repeated.first() {
            let message = match repeated.len() - 1 {
                0 => format!("the key `{key}` is repeated, and only its last value is read"),
                more => format!("the key `{key}` and {more} more are repeated, and only their last values are read"),
            };
            warnings.push(Problem::new(message).at(self.locator().places_of_text(&[Some(key)]).remove(0)));
        }
        warnings
    }

    fn empty(arena: &'d Arena, reader: Reader) -> Self {
        Self {
            arena,
            reader,
            url: None,
            files: RefCell::default(),
            texts: RefCell::default(),
            notes: RefCell::default(),
            warnings: Vec::new(),
            resolved: RefCell::default(),
            loaded: RefCell::default(),
            identified: RefCell::default(),
            key_index: pointer::KeyIndex::default(),
        }
    }

    fn decode_and_parse(&self, Contents { name, bytes, .. }: Contents) -> Result<Value<'d>, Problem> {
        let text = parse::decode(self.arena, &name, bytes)?;
        self.parse_text(&name, text)
    }

    fn parse_text(&self, name: &str, body: &'d str) -> Result<Value<'d>, Problem> {
        let mut text = Text { name: self.arena.alloc_str(name), body };
        let value = parse::parse(self.arena, &mut text, &mut self.notes.borrow_mut())?;
        self.texts.borrow_mut().push(text);
        Ok(value)
    }

    fn add_file(&self, location: Url, value: &'d Value<'d>) -> Node<'d> {
        let mut files = self.files.borrow_mut();
        let root = Node { value, file: FileId(files.len()) };
        self.loaded.borrow_mut().insert(location.clone(), Ok(root));
        files.push(File { root, location, scopes: OnceCell::new() });
        root
    }
}
