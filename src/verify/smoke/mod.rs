//! Calls each stub of the SDK, and checks that its request matches its tool's route and that it decodes the reply.
//!
//! The SDK runs in an isolate of its own, which only reports what happened. The comparison is done here, out of its
//! reach.

mod expected;
mod fact;
mod pages;
mod sample;
pub mod served;
mod style;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::functions::Functions;
use super::manifest::{Api, Codec, Route};
use super::problems::Problems;
use super::shape::{Object, Shapes};
use crate::base::files::{CALLS, MANIFEST, SDK};
use crate::base::prose::counted;
use crate::js::{self, Arg, Engine, Handle};
use expected::Setting;
use fact::Fact;
pub use fact::Request;
use sample::Args;
use served::Sent;

const MODULES: [(&str, &str); 4] = [
    ("harness.js", include_str!("../js/harness.js")),
    ("built-ins.js", include_str!("../js/built-ins.js")),
    ("mcp.js", include_str!("../js/mcp.js")),
    ("web.js", include_str!("../js/web.js")),
];

/// The calls and exports of `index.js`.
#[derive(Debug, Deserialize)]
pub struct Stubs {
    /// The calls of a client from `createClient`, each as `group.method`.
    pub calls: Vec<String>,
    /// Each export, with its calls if it is a client.
    pub exports: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, Deserialize)]
struct Record {
    requests: Vec<Request>,
    result: Value,
    /// Whether the stub can fetch further pages.
    #[serde(default)]
    paged: bool,
    /// Whether `for await` takes the call.
    #[serde(default)]
    iterable: bool,
    /// Where the stub finds a list's items and pages, as JSON.
    #[serde(default)]
    list: String,
}

/// What was done with one stub.
#[derive(Default)]
pub struct Tally {
    pub requests: usize,
    /// How many of those the server must make too.
    pub sent: usize,
    /// One if its pages were walked.
    pub paged: usize,
}

/// The module that a call is made through.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Module {
    Sdk,
    Calls,
}

/// The SDK, loaded with a `fetch` that records requests instead of sending them.
pub struct Smoke<'a> {
    engine: &'a mut Engine,
    api: &'a Api,
    harness: Handle,
    sdk: Handle,
    /// For each module, a client for each configuration. The SDK's are the exported one, and one from `createClient`.
    clients: Vec<[Handle; 2]>,
    /// The `list` of the last call through the SDK.
    list: String,
    /// For the stub that is being called.
    tally: Tally,
    /// The requests that the server must make too.
    pub sent: Vec<Sent>,
}

impl<'a> Smoke<'a> {
    pub fn load(engine: &'a mut Engine, api: &'a Api, source: &str) -> Result<Self, js::Error> {
        let harness = engine.modules(&MODULES)?;
        let sdk = engine.module(SDK, source)?;
        let mut connect = |how, setting: Setting| {
            engine.call(&harness, how, &[Arg::Handle(&sdk), Arg::Json(&setting.options(api).to_string())])
        };
        let clients = vec![[connect("configure", Setting::Signed)?, connect("connect", Setting::Redirected)?]];
        Ok(Self { engine, api, harness, sdk, clients, list: String::new(), tally: Tally::default(), sent: Vec::new() })
    }

    /// Loads `calls.js` too, and gives the names that it exports.
    pub fn load_functions(&mut self, functions: &Functions<'_>, sdk: &str) -> Result<Vec<String>, js::Error> {
        let module = self.engine.modules(&[(CALLS, functions.module), (SDK, sdk)])?;
        let declared = json!(functions.declared).to_string();
        let mut connect = |setting: Setting| {
            let options = setting.options(self.api).to_string();
            self.engine.call(
                &self.harness,
                "connectFunctions",
                &[Arg::Handle(&module), Arg::Json(&options), Arg::Json(&declared)],
            )
        };
        self.clients.push([connect(Setting::Signed)?, connect(Setting::Redirected)?]);
        self.ask("exportsOf", &[Arg::Handle(&module)])
    }

    pub fn stubs(&mut self) -> Result<Stubs, js::Error> {
        self.ask("stubs", &[Arg::Handle(&self.sdk.clone())])
    }

    /// The name of a built-in object that the SDK has changed.
    pub fn changed_built_in(&mut self) -> Result<Option<String>, js::Error> {
        self.ask("changedBuiltIn", &[])
    }

    /// Calls a stub with its required arguments, then with all of them, then pages through its list. Mismatches are
    /// collected; an error is returned only if the engine can make no further call.
    pub fn run(
        &mut self,
        route: &Route,
        shapes: &Shapes,
        args: &Object,
        problems: &mut Problems,
    ) -> Result<Tally, js::Error> {
        self.try_stub(route, shapes, args, problems)?;
        Ok(std::mem::take(&mut self.tally))
    }

    fn try_stub(
        &mut self,
        route: &Route,
        shapes: &Shapes,
        args: &Object,
        problems: &mut Problems,
    ) -> Result<(), js::Error> {
        let mut all = sample::all(route, shapes, args);
        let fewest = sample::fewest(&all, args);
        // The stand-in for an MCP server parses the arguments, and would itself lose the digit.
        if !self.api.mcp {
            sample::lengthen_an_integer(&mut all);
        }
        let mut differs = |outcome, module, what: &str, args: &Args| {
            let [sent, routed] = match outcome {
                Ok(None) => return Ok(false),
                Ok(Some(sides)) => sides,
                Err(error @ (js::Error::TimedOut | js::Error::OutOfMemory)) => return Err(error),
                Err(error) => [format!("the call failed: {error}"), "a request".to_owned()],
            };
            let args = Value::from(args.clone()).to_string().replace("\\u0000", "bytes:").replace("\\u0001", "date:");
            let heading = format!("{}: the stub does not follow the tool's {what}", route.title());
            let file = if module == Module::Sdk { SDK } else { CALLS };
            problems.contrast(heading, &[(file, sent), (MANIFEST, routed), ("arguments", args)]);
            Ok(true)
        };
        let with_array = sample::with_array_body(route, &fewest);
        let further = with_array.iter().map(|args| (args, Setting::Redirected));
        for (args, setting) in [(&fewest, Setting::Signed), (&all, Setting::Redirected)].into_iter().chain(further) {
            if differs(self.call(Module::Sdk, route, args, setting), Module::Sdk, "route", args)? {
                return Ok(());
            }
        }
        self.tally.paged += usize::from(!route.paging.is_empty());
        // Both modules use one runtime, so one call with every argument is enough to try a function's stub and parts.
        let has_calls = self.clients.len() > 1;
        if has_calls && differs(self.call(Module::Calls, route, &all, Setting::Signed), Module::Calls, "route", &all)? {
            return Ok(());
        }
        for walk in route.items.iter().flat_map(|place| pages::walks(place, &route.paging, &fewest)) {
            if differs(self.walk(route, &walk), Module::Sdk, "paging", &walk.args)? {
                break;
            }
        }
        Ok(())
    }

    /// Pages through a list. On a mismatch, describes what the stub did and what the route asks for.
    fn walk(&mut self, route: &Route, walk: &pages::Walk) -> Result<Option<[String; 2]>, js::Error> {
        let (client, setting) =
            (self.clients[Module::Sdk as usize][Setting::Redirected as usize].clone(), Setting::Redirected);
        let (args, replies) = (json!(walk.args).to_string(), json!(walk.replies).to_string());
        let call = [Arg::Handle(&client), Arg::Text(&route.call), Arg::Text(&args), Arg::Json(&replies)];
        let Record { requests, result, .. } = self.ask("walk", &call)?;

        self.tally.requests += requests.len();
        let outline = |requests, items: Value| format!("{} for the items {items}", counted(requests, "request"));
        let sides = [outline(requests.len(), result), outline(walk.replies.len(), walk.items.clone().into())];
        let Some(second) = requests.get(1).filter(|_| sides[0] == sides[1]) else {
            return Ok((sides[0] != sides[1]).then_some(sides));
        };
        let mut sent = second.facts(route.body.as_ref().map(|body| body.codec));
        let mut routed = expected::facts(self.api, route, walk.next.as_ref().unwrap_or(&walk.args), setting);
        if walk.next.is_none() {
            routed.retain(|fact| !matches!(fact, Fact::Url(_) | Fact::Query(..)));
            routed.extend(fact::url(pages::LINK));
        }
        // Each page has an idempotency key of its own.
        for facts in [&mut sent, &mut routed] {
            facts.retain(|fact| !expected::is_free(fact, route, &Args::new()));
        }
        Ok(differences(sent, routed).map(|sides| sides.map(|side| format!("for the second page, {side}"))))
    }

    /// Makes one call. On a mismatch, describes what the stub did and what the route asks for.
    fn call(
        &mut self,
        module: Module,
        route: &Route,
        args: &Args,
        setting: Setting,
    ) -> Result<Option<[String; 2]>, js::Error> {
        let client = self.clients[module as usize][setting as usize].clone();
        let (content_type, body, decoded) = reply(route);
        let json = serde_json::to_string(args).expect("plain data is always JSON");
        let texts = [route.call.as_str(), &json, content_type, body].map(Arg::Text);
        let record: Record = self.ask("record", &[&[Arg::Handle(&client)], &texts[..]].concat())?;

        self.tally.requests += record.requests.len();
        let [request] = &record.requests[..] else {
            return Ok(Some([counted(record.requests.len(), "request"), counted(1, "request")]));
        };
        let mut sent = request.facts(route.body.as_ref().map(|body| body.codec));
        sent.retain(|fact| !expected::is_free(fact, route, args));
        if let Some(sides) = differences(sent.clone(), expected::facts(self.api, route, args, setting)) {
            return Ok(Some(sides));
        }
        if let Setting::Redirected = setting {
            self.tally.sent += 1;
            self.sent.push(Sent { call: route.call.clone(), args: args.clone(), facts: sent });
        }
        // Paging is only tested as the tool describes it, so a stub that pages when its tool does not is caught here.
        if record.paged && route.paging.is_empty() {
            return Ok(Some(["it follows pages", "no `paging`"].map(String::from)));
        }
        // Lists are walked through the SDK alone, so a function must describe its list as the SDK's stub does.
        match module {
            Module::Sdk => self.list = record.list,
            Module::Calls if record.list != self.list => return Ok(Some([record.list, self.list.clone()])),
            Module::Calls if !record.iterable && (route.stream.is_some() || route.items.is_some()) => {
                return Ok(Some(["it cannot be iterated", "a list or a stream"].map(String::from)));
            }
            Module::Calls => {}
        }
        let result = |value: &Value| format!("the {content_type} reply {body} gives {value}");
        Ok((record.result != decoded).then(|| [result(&record.result), result(&decoded)]))
    }

    fn ask<T: DeserializeOwned>(&mut self, name: &str, args: &[Arg<'_>]) -> Result<T, js::Error> {
        let answer = self.engine.call(&self.harness, name, args)?;
        self.engine.read(&answer)
    }
}

/// A sample reply of the kind that the route promises: its media type, its body, and the value it should decode to.
fn reply(route: &Route) -> (&'static str, &'static str, Value) {
    const BODY: &str = r#"{"reply":[7]}"#;
    match route.reply {
        _ if route.method == "HEAD" => ("application/json", "", Value::Null),
        Some(Codec::Text) => ("text/plain", BODY, BODY.into()),
        Some(Codec::Bytes) => ("application/octet-stream", BODY, sample::bytes(BODY)),
        _ => ("application/json", BODY, json!({ "reply": [7] })),
    }
}

/// The facts that only one side has.
fn differences(mut sent: Vec<Fact>, mut expected: Vec<Fact>) -> Option<[String; 2]> {
    sent.sort_unstable();
    expected.sort_unstable();
    if sent == expected {
        return None;
    }
    sent.retain(|fact| expected.binary_search(fact).map(|at| expected.remove(at)).is_err());
    let list = |facts: Vec<Fact>| facts.iter().map(Fact::to_string).collect::<Vec<_>>().join(", ");
    Some([sent, expected].map(|facts| if facts.is_empty() { "nothing in its place".to_owned() } else { list(facts) }))
}
