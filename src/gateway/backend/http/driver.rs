//! The thread on which the SDK's runtime runs, so that V8 never blocks tokio's threads. `driver.js` is its other half.
//!
//! JavaScript asks for I/O through `host.ask`. That spawns a tokio task, whose result comes back here as a job.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::time::Duration;

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::json;
use tokio::sync::oneshot;
use tokio::time::timeout_at;

use super::credentials;
use super::transport::{Error, Exchange, Transport};
use crate::base::escape::to_json;
use crate::base::platform;
use crate::gateway::backend::{Call, Dispatch};
use crate::gateway::personal::Secrets;
use crate::gateway::{CallError, CallErrorKind};
use crate::js::web::{self, Web};
use crate::js::{self, Arg, Datum, Engine, Handle, Limits, Native};
use crate::model::{Api, Operation, Route, Server};
use crate::runtime;

const MODULES: &[&str] = &[include_str!("transport.js"), include_str!("driver.js")];

/// After this long without work, the memory that replies used is returned to the system.
const IDLE: Duration = Duration::from_secs(2);

/// Little of a call outlives it, so a larger space for new objects would only take memory.
const YOUNG_BYTES: usize = 3 << 20;

type Job = Box<dyn FnOnce(&mut Isolate) -> Result<(), js::Error> + Send>;

/// The thread ends when the last clone of this is dropped.
#[derive(Clone)]
pub struct Driver(Arc<Sender<Job>>);

/// A route as the runtime takes it, with what follows from the operation's types.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Routing {
    #[serde(flatten)]
    route: Route,
    may_be_text: bool,
}

impl Routing {
    /// `route` is that of `operation`, with any arguments that the host fills in.
    pub fn new(api: &Api, operation: &Operation, route: &Route, base_url: &str) -> Self {
        let server = Some(Server { url: base_url.to_owned(), variables: IndexMap::new() });
        Self {
            route: Route { path: route.template(), server, ..route.clone() },
            may_be_text: operation.may_be_text(api),
        }
    }
}

/// How a call ended, as `driver.js` reports it.
pub struct Finished {
    pub json: String,
    /// The reply's body, if the runtime has decoded or masked it.
    pub text: Option<String>,
}

/// What kind of text is masked. A credential that could be an ordinary word is masked only in the log.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    Log,
    Stream,
}

impl Driver {
    pub fn start(settings: String, transport: Arc<Transport>) -> Self {
        let (sender, jobs) = mpsc::channel();
        let sender = Arc::new(sender);
        let (weak, tokio) = (Arc::downgrade(&sender), tokio::runtime::Handle::current());
        std::thread::spawn(move || {
            let _entered = tokio.enter();
            let natives = Rc::new(Natives::new(weak, transport));
            // An isolate that has run out of memory is replaced, and the calls that it held fail.
            while Isolate::new(&settings, &natives).expect("the runtime is valid JavaScript").work(&jobs).is_err() {
                natives.running.take();
            }
        });
        Self(sender)
    }

    /// Runs a call to its end. Dropping the future cancels the call.
    pub async fn call(
        &self,
        exchange: &Arc<Exchange>,
        route: &Routing,
        call: &Call,
        dispatch: &Dispatch,
    ) -> Result<Finished, CallError> {
        let _cancel_on_drop = exchange.cancellation.drop_guard_ref();
        let (done, finished) = oneshot::channel();
        let running = Running { exchange: Arc::clone(exchange), done: Some(done) };
        let (route, args, options) = (to_json(route), Arc::clone(&call.args), options(call, Some(dispatch)));
        self.post(move |isolate| {
            let id = isolate.natives.register(running);
            isolate.call("start", &[Arg::Text(&id), Arg::Json(&route), Arg::Text(&args), Arg::Json(&options)]).map(drop)
        });
        timeout_at(exchange.deadline, finished).await.map_err(|_| exchange.timed_out())?.map_err(|_| out_of_memory())
    }

    pub async fn mask(&self, text: String, scope: Scope, personal: &Secrets) -> Result<String, CallError> {
        let ((done, masked), personal) = (oneshot::channel(), to_json(personal));
        self.post(move |isolate| {
            let masked =
                isolate.call("mask", &[Arg::Text(&text), Arg::Json(&to_json(&scope)), Arg::Json(&personal)])?;
            let _ = done.send(isolate.engine.text(&masked)?);
            Ok(())
        });
        masked.await.map_err(|_| out_of_memory())
    }

    fn post(&self, job: impl FnOnce(&mut Isolate) -> Result<(), js::Error> + Send + 'static) {
        let _ = self.0.send(Box::new(job));
    }
}

/// Starts `driver.js` in a new isolate, and returns its exports. `ask` answers its `host.ask`.
pub fn load(settings: &str, ask: Native) -> Result<(Handle, Engine), js::Error> {
    let mut engine = Engine::bare(Limits { young_bytes: YOUNG_BYTES, ..Limits::default() });
    let source = runtime::expression(&[web::MODULES, runtime::CALLS, runtime::CALL_PATH, runtime::FILES, MODULES]);
    let exports = engine.script("driver.js", &source)?;
    let ask = engine.offer(ask)?;
    engine.call(&exports, "configure", &[Arg::Handle(&ask), Arg::Json(settings)])?;
    Ok((exports, engine))
}

/// The `CallOptions` of `driver.js`, as JSON.
pub fn options(Call { repairs, fills, wants_events, page, .. }: &Call, dispatch: Option<&Dispatch>) -> String {
    let (mut headers, secrets) = (IndexMap::new(), dispatch.map_or(&[][..], |it| &it.personal.secrets));
    if let Some(Dispatch { record, personal, .. }) = dispatch {
        headers.extend(record.span.headers());
        personal.headers.iter().for_each(|given| credentials::add_header(&mut headers, &given.name, &given.text));
    }
    json!({ "repairs": repairs, "fills": fills, "wantsEvents": wants_events, "page": page, "headers": headers, "secrets": secrets })
        .to_string()
}

fn out_of_memory() -> CallError {
    CallError::sent(CallErrorKind::Limit, "the server ran out of memory while reading a reply")
}

struct Isolate {
    exports: Handle,
    engine: Engine,
    natives: Rc<Natives>,
}

impl Isolate {
    fn new(settings: &str, natives: &Rc<Natives>) -> Result<Self, js::Error> {
        let asked = Rc::clone(natives);
        let (exports, engine) = load(settings, Native::new(move |args| asked.answer(args)))?;
        Ok(Self { exports, engine, natives: Rc::clone(natives) })
    }

    fn call(&mut self, function: &str, args: &[Arg<'_>]) -> Result<Handle, js::Error> {
        self.engine.call(&self.exports, function, args)
    }

    /// Does jobs until no more can come.
    fn work(&mut self, jobs: &Receiver<Job>) -> Result<(), js::Error> {
        let mut patience = Duration::MAX;
        loop {
            match jobs.recv_timeout(patience) {
                Ok(job) => {
                    job(self)?;
                    patience = IDLE;
                }
                Err(RecvTimeoutError::Timeout) => {
                    self.engine.collect_garbage();
                    platform::release_memory();
                    patience = Duration::MAX;
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }
}

/// A call, or a token request, that JavaScript is working on.
struct Running {
    exchange: Arc<Exchange>,
    done: Option<oneshot::Sender<Finished>>,
}

/// What `host.ask` leads to.
struct Natives {
    web: Web,
    jobs: Weak<Sender<Job>>,
    transport: Arc<Transport>,
    running: RefCell<HashMap<String, Running>>,
    last_id: Cell<u64>,
}

impl Natives {
    fn new(jobs: Weak<Sender<Job>>, transport: Arc<Transport>) -> Self {
        Self { web: Web::default(), jobs, transport, running: RefCell::default(), last_id: Cell::new(0) }
    }

    fn register(&self, running: Running) -> String {
        self.last_id.update(|id| id + 1);
        let id = self.last_id.get().to_string();
        self.running.borrow_mut().insert(id.clone(), running);
        id
    }

    fn answer(&self, args: &[Datum]) -> Result<Datum, String> {
        use Datum::{Nothing, Text};
        let [Text(job), args @ ..] = args else { return Err("a job is needed".to_owned()) };
        let exchange =
            |id: &str| self.running.borrow().get(id).map(|it| Arc::clone(&it.exchange)).ok_or("no such call");
        match (job.as_str(), args) {
            ("uuid", []) => return Ok(Text(uuid::Uuid::new_v4().to_string())),
            ("begin", []) => {
                let exchange = Arc::new(Exchange::new(Arc::clone(&self.transport), None));
                return Ok(Text(self.register(Running { exchange, done: None })));
            }
            ("send", [Text(id), Text(request), parts @ ..]) => {
                let request = serde_json::from_str(request).map_err(|cause| cause.to_string())?;
                let body = parts.iter().map(Datum::as_bytes).collect::<Vec<_>>().concat();
                self.spawn(id, exchange(id)?, |exchange| async move { exchange.send(request, body).await });
            }
            ("read", [Text(id)]) => self.spawn(id, exchange(id)?, |exchange| async move { exchange.read().await }),
            ("wait", [Text(id), Text(milliseconds)]) => {
                let delay = Duration::from_millis(milliseconds.parse().unwrap_or(0));
                self.spawn(id, exchange(id)?, |exchange| async move { Ok(exchange.wait(delay).await) });
            }
            ("text", [Text(id), Text(charset)]) => {
                return Ok(Text(exchange(id)?.received().text(charset).into_owned()));
            }
            ("characters", [Text(id)]) => return Ok(Text(exchange(id)?.received().characters())),
            ("isJson", [Text(id)]) => return Ok(Datum::json(&exchange(id)?.received().is_json())),
            ("finish", [Text(id), Text(json), text]) => {
                if let Some(Running { done: Some(done), .. }) = self.running.borrow_mut().remove(id) {
                    let text = if let Text(text) = text { Some(text.clone()) } else { None };
                    let _ = done.send(Finished { json: json.clone(), text });
                }
            }
            _ => return self.web.answer(job, args),
        }
        Ok(Nothing)
    }

    /// Does I/O on tokio's threads, and resumes the call with its result.
    fn spawn<T: Serialize, F>(&self, id: &str, exchange: Arc<Exchange>, work: impl FnOnce(Arc<Exchange>) -> F)
    where
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        let Some(driver) = self.jobs.upgrade().map(Driver) else { return };
        let (id, work) = (id.to_owned(), work(Arc::clone(&exchange)));
        tokio::spawn(async move {
            let result = to_json(&exchange.within_limits(work).await);
            driver.post(move |isolate| isolate.call("resume", &[Arg::Text(&id), Arg::Json(&result)]).map(drop));
        });
    }
}
