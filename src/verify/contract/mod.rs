//! Checks the generated files against the document: its operations, and each one's request, replies and access.

mod access;
mod arguments;
mod parameters;
mod replies;
mod request;

use std::collections::BTreeMap;
use std::fmt::Display;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::agree::{Comparison, Language, Verdict};
use super::declared::Surface;
use super::document::{Endpoint, Endpoints};
use super::manifest::{Api, Route, Tool};
use super::problems::Problems;
use super::schema::Input;
use super::shape::Object;
use crate::base::files::{DECLARATIONS, MANIFEST};
use arguments::Arguments;

const DOCUMENT: &str = "the document";

/// How much of the document was compared with the generated files.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Coverage {
    pub parameters: usize,
    /// The operations, as `GET /pets`, whose parameters openapiv3 could not read, by the reason.
    pub unread: BTreeMap<&'static str, Vec<String>>,
    /// How many pairs of types were compared, at every depth.
    pub types: usize,
    /// How many of the document's examples the types admit.
    pub examples: usize,
    /// How many others are not valid by their own schemas, or could not be judged.
    #[serde(rename = "invalidExamples")]
    pub invalid_examples: usize,
    /// How many schemas were not fully compared, by the reason.
    pub skipped: BTreeMap<&'static str, usize>,
}

pub struct Checklist<'a> {
    /// The document's operations, which are ticked off as the tool for each is found.
    open: FxHashMap<(&'a str, &'a str), &'a Endpoint>,
    /// Those that were found, each with whether its tool leaves out some types for their size.
    found: Vec<(&'a Route, &'a Endpoint, bool)>,
    endpoints: &'a Endpoints,
    api: &'a Api,
    coverage: Coverage,
}

/// Reports how one file differs from the document about one operation.
struct Reporter<'a> {
    route: &'a Route,
    file: &'static str,
    problems: &'a mut Problems,
}

impl Reporter<'_> {
    fn differ(&mut self, what: impl Display, document: impl Display, generated: impl Display) {
        let sides = [(DOCUMENT, document.to_string()), (self.file, generated.to_string())];
        self.problems.contrast(format_args!("{}: {what} differs", self.route.title()), &sides);
    }

    /// Reports a `verdict` that is a difference. `root` names the value that was compared, as in `args.pet`.
    fn types(&mut self, root: impl Display, comparison: &Comparison<'_>, verdict: Verdict<'_>) {
        if let Err(difference) = verdict {
            let (place, [generated, document]) = comparison.describe(&difference);
            self.differ(format_args!("the type of `{root}{place}`"), document, generated);
        }
    }
}

impl<'a> Checklist<'a> {
    pub fn new(endpoints: &'a Endpoints, api: &'a Api) -> Self {
        let open = endpoints.all.iter().map(|it| ((it.method.as_str(), it.path.as_str()), it)).collect();
        let (examples, invalid_examples) = endpoints.examples;
        let coverage =
            Coverage { examples, invalid_examples, skipped: endpoints.skipped.clone(), ..Coverage::default() };
        Self { open, found: Vec::new(), endpoints, api, coverage }
    }

    /// Compares a tool with its operation. `args` is the root of its `input`.
    pub fn tick(&mut self, tool: &'a Tool<'_>, input: &Input, args: &Object, problems: &mut Problems) {
        let route = tool.route();
        let Some(endpoint) = self.open.remove(&(route.method.as_str(), route.path.as_str())) else {
            let sides = [(DOCUMENT, "no such operation, or only one for two tools"), (MANIFEST, tool.name.as_str())];
            return problems.contrast(format_args!("{}: the operations differ", route.title()), &sides);
        };
        let mut reporter = Reporter { route, file: MANIFEST, problems };
        match &endpoint.slots {
            Ok(slots) => {
                parameters::compare(slots, (endpoint, &self.endpoints.shapes), self.api, args, &mut reporter);
                self.coverage.parameters += slots.len();
            }
            Err(why) => self.coverage.unread.entry(why).or_default().push(format!("{} {}", route.method, route.path)),
        }
        access::compare(&endpoint.access, self.api, &mut reporter);
        request::compare(endpoint, args, &mut reporter);
        replies::compare_media_types(&endpoint.responses, &mut reporter);

        let arguments = Arguments::new(route, args);
        let mut comparison = Comparison::new(Language::JsonSchema, &input.shapes, &self.endpoints.shapes);
        arguments.compare(endpoint, &mut comparison, &mut reporter);
        self.coverage.types += comparison.count;
        self.found.push((route, endpoint, input.omitted > 0));
    }

    /// Compares the declarations, if the compiler could read them, and reports the operations that have no tool.
    pub fn finish(mut self, surface: Option<&Surface>, problems: &mut Problems) -> Coverage {
        let mut lost: Vec<_> = self.open.values().filter(|endpoint| endpoint.is_sound).collect();
        lost.sort_unstable_by_key(|endpoint| (&endpoint.path, &endpoint.method));
        for Endpoint { method, path, .. } in lost {
            let sides = [(DOCUMENT, "an operation"), (MANIFEST, "no tool")];
            problems.contrast(format_args!("{method} {path}: the operations differ"), &sides);
        }
        access::compare_schemes(&self.endpoints.schemes, self.api, problems);
        if let Some(surface) = surface {
            self.compare_declarations(surface, problems);
        }
        self.coverage
    }

    /// One comparison serves all operations, so a named type is compared once however often it is used.
    fn compare_declarations(&mut self, surface: &Surface, problems: &mut Problems) {
        let calls: FxHashMap<_, _> = surface.calls.iter().map(|call| (&call.name, call)).collect();
        let declared = self.found.iter().filter_map(|&(route, endpoint, is_abridged)| {
            let call = *calls.get(&route.call)?;
            // Declared arguments agree with the tool's, which were compared, except where the tool leaves types out.
            let args = call.args.as_ref().filter(|_| is_abridged).and_then(|args| surface.shapes.object(args.shape));
            Some((route, endpoint, call, args.map(|args| Arguments::new(route, args))))
        });
        let declared: Vec<_> = declared.collect();
        let mut comparison = Comparison::new(Language::TypeScript, &surface.shapes, &self.endpoints.shapes);
        for (route, endpoint, call, arguments) in &declared {
            let mut reporter = Reporter { route, file: DECLARATIONS, problems };
            if let Some(arguments) = arguments {
                arguments.compare(endpoint, &mut comparison, &mut reporter);
            }
            replies::compare_types(&endpoint.responses, call, &mut comparison, &mut reporter);
        }
        self.coverage.types += comparison.count;
    }
}
