//! Takes a call as far as its first request and sends nothing, so that verification can see what the server would send.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::json;

use super::driver::{self, Routing};
use crate::base::escape::to_json;
use crate::gateway::backend::Call;
use crate::gateway::repair;
use crate::js::web::Web;
use crate::js::{self, Arg, Datum, Engine, Handle, Native};
use crate::model::{Api, Keys};
use crate::verify::{self, Request};

/// The request, or else the runtime's report of why it made none.
type Outcome = Rc<RefCell<Option<Result<Request, String>>>>;

pub struct Recorder<'a> {
    api: &'a Api,
    /// V8 starts with the first call, which is after verification has finished with the SDK's isolate.
    isolate: Option<(Handle, Engine)>,
    outcome: Outcome,
}

impl<'a> Recorder<'a> {
    pub fn new(api: &'a Api) -> Self {
        Self { api, isolate: None, outcome: Outcome::default() }
    }

    fn start(&mut self, route: &Routing, call: &Call) -> Result<(), js::Error> {
        let (exports, engine) = match &mut self.isolate {
            Some(isolate) => isolate,
            empty => {
                let credentials = json!({ "auth": {}, "headers": {}, "secrets": [] });
                let settings = json!({ "schemes": self.api.schemes, "credentials": credentials, "retries": 0 });
                let (web, outcome) = (Web::default(), Rc::clone(&self.outcome));
                empty
                    .insert(driver::load(&settings.to_string(), Native::new(move |args| answer(&web, &outcome, args)))?)
            }
        };
        let (route, options) = (to_json(route), driver::options(call, None));
        // The call is never answered. All have the same id, so each replaces the last as the one that waits.
        engine
            .call(exports, "start", &[Arg::Text("0"), Arg::Json(&route), Arg::Text(&call.args), Arg::Json(&options)])
            .map(drop)
    }
}

/// The policy and validation are left out, because verification calls every operation, with values that ignore limits.
impl verify::Server for Recorder<'_> {
    fn request(&mut self, call: &str, args: &str, bytes: Vec<Keys>, base_url: &str) -> Result<Request, String> {
        let index = self.api.position(call).ok_or("it has no such operation")?;
        let operation = &self.api.operations[index];
        let mut value = serde_json::from_str(args).map_err(|cause| cause.to_string())?;
        let repairs = repair::repair(self.api, operation, &mut value, bytes)
            .map_err(|path| format!("it takes `{}` for bytes", path.join(".")))?;
        let (name, args) = (call.into(), args.into());
        let call = Call { name, operation: index, args, repairs, fills: Vec::new(), wants_events: false, page: None };
        let route = Routing::new(self.api, operation, &operation.route, base_url);
        self.start(&route, &call).map_err(|error| error.to_string())?;
        self.outcome.take().unwrap_or_else(|| Err("it makes no request".to_owned()))
    }
}

fn answer(web: &Web, outcome: &Outcome, args: &[Datum]) -> Result<Datum, String> {
    use Datum::Text;
    let [Text(job), args @ ..] = args else { return Err("a job is needed".to_owned()) };
    let result = match (job.as_str(), args) {
        ("uuid", []) => return Ok(Text(uuid::Uuid::nil().to_string())),
        ("send", [_, Text(request), parts @ ..]) => {
            let bytes = parts.iter().map(Datum::as_bytes).collect::<Vec<_>>().concat();
            let body = (!parts.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned());
            serde_json::from_str(request).map(|request| Request { body, ..request }).map_err(|cause| cause.to_string())
        }
        ("finish", [_, Text(report), _]) => Err(report.clone()),
        _ => return web.answer(job, args),
    };
    outcome.replace(Some(result));
    Ok(Datum::Nothing)
}
