//! Example code that calls the SDK. It is valid as both TypeScript and JavaScript.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::base::escape;
use crate::model::example::{Example, FILE_TEXT};
use crate::model::{Api, Operation, Scheme, Shape};

/// An object or a list stays on one line up to this many bytes. A call's name counts towards its arguments'.
const MAX_INLINE_BYTES: usize = 44;

/// A program, less its import line, which depends on where the SDK is.
#[derive(Default, Serialize)]
pub struct Snippet {
    /// The `configure` statement that it needs, or nothing.
    pub setup: String,
    pub statements: String,
}

/// The example call of one operation.
pub struct Call<'a> {
    api: &'a Api,
    pub operation: &'a Operation,
    /// Nothing if the schemas allow no example.
    pub arguments: Option<Example<'a>>,
}

impl<'a> Call<'a> {
    pub fn new(api: &'a Api, operation: &'a Operation) -> Self {
        Self { api, operation, arguments: Example::arguments(api, operation) }
    }

    pub fn snippet(&self) -> Snippet {
        Snippet { setup: self.setup(self.schemes()), statements: self.statements() }
    }

    fn schemes(&self) -> &'a [String] {
        preferred_schemes(self.api, self.operation).unwrap_or_default()
    }

    fn setup(&self, schemes: &[String]) -> String {
        let server = self.operation.route.server.as_ref().or(self.api.server.as_ref());
        configure(self.api, schemes, server.map(|server| server.url.as_str()))
    }

    /// Statements that make the call and print its reply or, for a stream, its events.
    pub fn statements(&self) -> String {
        if self.operation.event.is_some() && !self.has_stream_flag() {
            return self.for_await("event", self.arguments.as_ref());
        }
        let call = self.expression(self.arguments.as_ref());
        if self.api.resolve(self.operation.result).shape == Shape::Empty {
            return format!("await {call};");
        }
        let reply = self.variable(if self.operation.item.is_some() { "page" } else { "reply" });
        format!("const {reply} = await {call};\n{}", self.print(&reply))
    }

    /// A loop over every item of a list, or over the events of a call that streams only when asked to.
    pub fn iteration(&self) -> Option<String> {
        if self.operation.event.is_none() {
            return self.operation.item.map(|_| self.for_await("item", self.arguments.as_ref()));
        }
        let Some(Example::Object(fields)) = self.arguments.as_ref().filter(|_| self.has_stream_flag()) else {
            return None;
        };
        let others = fields.iter().filter(|(key, _)| key != "stream").cloned();
        let fields = others.chain([("stream".into(), Example::Scalar(true.into()))]).collect();
        Some(self.for_await("event", Some(&Example::Object(fields))))
    }

    /// Whether it takes `stream: true`, the usual way to ask for events in place of one reply.
    fn has_stream_flag(&self) -> bool {
        let is_boolean = |id| self.api.resolve(id).shape == Shape::Boolean;
        self.operation.arg("stream").is_some_and(|arg| match &self.api.resolve(arg.schema).shape {
            Shape::Union(members) => members.iter().copied().any(is_boolean),
            shape => *shape == Shape::Boolean,
        })
    }

    fn for_await(&self, each: &str, arguments: Option<&Example<'_>>) -> String {
        let each = self.variable(each);
        format!("for await (const {each} of {}) {{\n  {}\n}}", self.expression(arguments), self.print(&each))
    }

    fn expression(&self, arguments: Option<&Example<'_>>) -> String {
        let mut out = format!("{}.{}(", self.api.name, self.operation.route.call);
        match arguments {
            Some(Example::Object(fields)) if fields.is_empty() => {}
            Some(arguments) => {
                let room = MAX_INLINE_BYTES.saturating_sub(out.len());
                literal(&mut out, arguments, 0, room);
            }
            None => out.push_str("/* your arguments */"),
        }
        out + ")"
    }

    /// A variable must not hide the client, which is named after the API.
    fn variable(&self, name: &str) -> String {
        if self.api.name == name { format!("{name}1") } else { name.to_owned() }
    }

    fn print(&self, variable: &str) -> String {
        format!("{}console.log({variable});", if self.api.name == "console" { "globalThis." } else { "" })
    }
}

/// What a newcomer runs first: a read with as little to fill in as possible, after the usual credentials.
pub fn first_example(api: &Api) -> Snippet {
    let usual = usual_schemes(api);
    let reads = api.operations.iter().filter(|each| each.route.read && each.event.is_none() && !each.deprecated);
    let effort = |operation: &&Operation| {
        let is_unusual = preferred_schemes(api, operation).is_some_and(|schemes| schemes != usual);
        let required = operation.args.iter().filter(|arg| arg.required).count();
        let shows_nothing = matches!(api.resolve(operation.result).shape, Shape::Empty | Shape::Bytes);
        (required, is_unusual, shows_nothing, operation.route.call.len())
    };
    let Some(call) = reads.min_by_key(effort).map(|operation| Call::new(api, operation)) else {
        let setup = configure(api, usual, api.server.as_ref().map(|server| server.url.as_str()));
        return Snippet { setup, ..Snippet::default() };
    };
    let schemes = if call.schemes().is_empty() { usual } else { call.schemes() };
    Snippet { setup: call.setup(schemes), statements: call.statements() }
}

/// The operation's first set of credentials, unless that takes a password and another does not.
fn preferred_schemes<'a>(api: &Api, operation: &'a Operation) -> Option<&'a [String]> {
    let has_password = |names: &&Vec<String>| {
        api.schemes.iter().any(|(name, scheme)| *scheme == Scheme::Basic && names.contains(name))
    };
    operation.route.auth.iter().filter(|names| !names.is_empty()).min_by_key(has_password).map(Vec::as_slice)
}

/// The credentials that most operations take.
pub fn usual_schemes(api: &Api) -> &[String] {
    let mut uses = FxHashMap::<&[String], usize>::default();
    for schemes in api.operations.iter().filter_map(|each| preferred_schemes(api, each)) {
        *uses.entry(schemes).or_default() += 1;
    }
    uses.into_iter().max_by_key(|&(schemes, count)| (count, schemes)).map_or(&[], |(schemes, _)| schemes)
}

fn configure(api: &Api, schemes: &[String], server: Option<&str>) -> String {
    let text = |text: &str| Example::Scalar(text.into());
    let credential = |name: &str| match api.schemes.get(name) {
        Some(Scheme::Basic) => {
            Example::Object(vec![("username".into(), text("YOUR_NAME")), ("password".into(), text("YOUR_PASSWORD"))])
        }
        Some(Scheme::ApiKey { .. }) => text("YOUR_KEY"),
        _ => text("YOUR_TOKEN"),
    };
    let mut options = Vec::new();
    if !server.is_some_and(|url| url.contains("://")) {
        options.push(("baseUrl".into(), text("YOUR_API_URL")));
    }
    if !schemes.is_empty() {
        let credentials = schemes.iter().map(|name| (name.into(), credential(name)));
        options.push(("auth".into(), Example::Object(credentials.collect())));
    }
    if options.is_empty() {
        return String::new();
    }
    let mut out = "configure(".to_owned();
    literal(&mut out, &Example::Object(options), 0, MAX_INLINE_BYTES);
    out + ");"
}

/// Appends `example` as JavaScript, `depth` levels in. It takes several lines if it needs more than `room` bytes.
fn literal(out: &mut String, example: &Example<'_>, depth: usize, room: usize) {
    match example {
        Example::Scalar(value) => escape::json(out, value),
        Example::File => out.extend(["new Blob([\"", FILE_TEXT, "\"])"]),
        Example::List(items) if items.is_empty() => out.push_str("[]"),
        Example::Object(fields) if fields.is_empty() => out.push_str("{}"),
        Example::List(items) => bracketed(out, ["[", "]"], items.iter().map(|item| (None, item)), depth, room),
        Example::Object(fields) => {
            bracketed(out, ["{ ", " }"], fields.iter().map(|(key, value)| (Some(&**key), value)), depth, room);
        }
    }
}

fn bracketed<'a>(
    out: &mut String,
    [open, close]: [&str; 2],
    entries: impl Iterator<Item = (Option<&'a str>, &'a Example<'a>)>,
    depth: usize,
    room: usize,
) {
    let write = |(key, value)| {
        let mut entry = String::new();
        if let Some(key) = key {
            escape::key(&mut entry, key);
            entry.push_str(": ");
        }
        literal(&mut entry, value, depth + 1, MAX_INLINE_BYTES);
        entry
    };
    let entries: Vec<_> = entries.map(write).collect();
    if entries.iter().map(|entry| entry.len() + 2).sum::<usize>() <= room {
        return out.extend([open, &entries.join(", "), close]);
    }
    let margin = "  ".repeat(depth);
    out.push_str(open.trim());
    for entry in &entries {
        out.extend(["\n  ", &margin, entry, ","]);
    }
    out.extend(["\n", &margin, close.trim()]);
}
