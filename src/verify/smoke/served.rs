//! Checks that serving a tool makes the same request as the SDK's stub.

use base64::prelude::{BASE64_STANDARD, Engine};
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::expected::{self, BASE_URL};
use super::fact::{Fact, Request};
use super::sample::{self, Args};
use crate::base::files::SDK;
use crate::verify::manifest::{Route, Tool};
use crate::verify::problems::Problems;
use crate::verify::shape::{Atom, Id, Shape, Shapes};

/// The code that serves tools. It is in a higher layer, and so is passed in.
pub trait Server {
    /// The request that `call` makes for a tool's `args`. `bytes` are the paths of any values that are known to be
    /// base64 although they could be text.
    fn request(&mut self, call: &str, args: &str, bytes: Vec<Vec<String>>, base_url: &str) -> Result<Request, String>;
}

/// A request that a stub made.
pub struct Sent {
    pub call: String,
    pub args: Args,
    pub facts: Vec<Fact>,
}

pub fn compare(server: &mut dyn Server, tools: &[Tool<'_>], sent: Vec<Sent>, problems: &mut Problems) {
    let tools: FxHashMap<_, _> = tools.iter().map(|tool| (&tool.route().call, tool)).collect();
    for Sent { call, args, facts } in sent {
        let (tool, mut given, mut bytes) = (tools[&call], Value::from(args.clone()), Vec::new());
        let route = tool.route();
        as_tool_arguments(&mut given, &mut Vec::new(), &mut bytes);
        if !bytes.is_empty() {
            let input = tool.input();
            bytes.retain(|path| could_be_text(&input.shapes, &[input.root], path));
        }
        let given = given.to_string();
        let sides = match server.request(&call, &given, bytes, BASE_URL) {
            Ok(request) => super::differences(facts, served_facts(&request, route, &args)),
            Err(error) => Some(["a request".to_owned(), format!("no request: {error}")]),
        };
        if let Some([stub, served]) = sides {
            let heading = format!("{}: serving the tool does not make the stub's request", route.title());
            problems.contrast(heading, &[(SDK, stub), ("the server", served), ("arguments", given)]);
        }
    }
}

fn served_facts(request: &Request, route: &Route, args: &Args) -> Vec<Fact> {
    let mut facts = request.facts(route.body.as_ref().map(|body| body.codec));
    facts.retain(|fact| !expected::is_free(fact, route, args));
    facts
}

/// Rewrites what only the SDK can be given as a tool takes it, and lists the path of each value that is bytes.
fn as_tool_arguments(value: &mut Value, path: &mut Vec<String>, bytes: &mut Vec<Vec<String>>) {
    let members: Vec<(String, &mut Value)> = match value {
        Value::Array(items) => items.iter_mut().enumerate().map(|(at, item)| (at.to_string(), item)).collect(),
        Value::Object(entries) => entries.iter_mut().map(|(key, member)| (key.clone(), member)).collect(),
        _ if sample::is_bytes(value) => {
            *value = BASE64_STANDARD.encode(sample::text(value)).into();
            return bytes.push(path.clone());
        }
        _ => return sample::day(value).into_iter().for_each(|day| *value = day),
    };
    for (step, member) in members {
        path.push(step);
        as_tool_arguments(member, path, bytes);
        path.pop();
    }
}

/// Whether any alternative takes text at `path`. Everywhere else, the server must find the bytes for itself.
fn could_be_text(shapes: &Shapes, ids: &[Id], path: &[String]) -> bool {
    let members = shapes.members(ids);
    let Some((step, further)) = path.split_first() else {
        return members.atoms.iter().any(|atom| matches!(atom, Atom::Unknown | Atom::String | Atom::Text(_)));
    };
    let inside = |&id: &Id| match &shapes[id] {
        Shape::Object(object) => object.property(step).map(|property| property.shape).or(object.rest),
        Shape::Array(item) => Some(*item),
        _ => None,
    };
    could_be_text(shapes, &members.compounds.iter().filter_map(inside).collect::<Vec<_>>(), further)
}
