//! A worker that runs scripts, one at a time, each in an isolate that was made while the worker was idle.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::link;
use crate::base::escape::to_json;
use crate::base::platform;
use crate::gateway::BodyKind;
use crate::js::web::{self, Web};
use crate::js::{Arg, Datum, Error, Interrupter, Native, Realm, Realms};
use crate::runtime;
use crate::sandbox::Kind;
use crate::sandbox::protocol::{self, FromRunner, Payload, RunOptions, SCRIPT_FILE, ToRunner};

const MODULES: &[&str] = &[
    include_str!("../script/json.js"),
    include_str!("../script/timers.js"),
    include_str!("../script/output.js"),
    include_str!("../script/client.js"),
    include_str!("../script/main.js"),
];

/// Lets the thread that listens to the host stop a script that never yields.
static CURRENT: Mutex<Option<Interrupter>> = Mutex::new(None);

type Messages = Receiver<(ToRunner, Payload)>;
/// Each group's methods, as JSON.
type Methods = IndexMap<String, Box<RawValue>>;

/// The Rust side of one isolate.
#[derive(Default)]
struct Natives {
    methods: Rc<OnceCell<Methods>>,
    web: Web,
    /// The script's last frame, held back until its promise jobs have run out: the host takes it to mean "idle".
    ending: RefCell<Option<Vec<u8>>>,
}

pub fn work(memory_bytes: usize) -> Result<(), Error> {
    let messages = link::listen(|message| {
        if let (ToRunner::Stop, Some(realm)) = (message, &*CURRENT.lock().unwrap_or_else(PoisonError::into_inner)) {
            realm.stop(Error::TimedOut);
        }
    });
    let mut realms = Realms::new(runtime::expression(&[web::MODULES, runtime::CALLS, MODULES]), memory_bytes, stop);
    let methods = Rc::new(OnceCell::new());
    for count in 0_u64.. {
        let natives = Rc::new(Natives { methods: Rc::clone(&methods), ..Natives::default() });
        let asked = Rc::clone(&natives);
        let mut realm = realms.create(Native::new(move |args| asked.answer(args)))?;
        *CURRENT.lock().unwrap_or_else(PoisonError::into_inner) = Some(realm.interrupter());
        if count == 0 {
            link::report_ready();
        }
        let (options, code) = next_script(&messages, &methods);
        let ending = run(&mut realm, &natives, &messages, &options, &code.text());
        link::write(&ending.unwrap_or_else(|error| error_frame(Kind::Runtime, &error)));
    }
    Ok(())
}

fn next_script(messages: &Messages, methods: &OnceCell<Methods>) -> (RunOptions, Payload) {
    for (message, payload) in messages {
        match message {
            ToRunner::Methods => _ = methods.set(serde_json::from_slice(&payload.0).unwrap_or_default()),
            ToRunner::Run(options) => return (options, payload),
            // It was on its way when the last script ended.
            ToRunner::Answer(_) => {}
            ToRunner::Stop => break,
        }
    }
    stop(&Error::TimedOut, "")
}

/// Gives the frame that says how the script ended.
fn run(
    realm: &mut Realm,
    natives: &Natives,
    messages: &Messages,
    options: &RunOptions,
    code: &str,
) -> Result<Vec<u8>, Error> {
    let script = match realm.script(SCRIPT_FILE, code) {
        Ok(script) => script,
        Err(error) => return Ok(error_frame(Kind::Syntax, &error)),
    };
    realm.call("start", &[Arg::Handle(&script), Arg::Json(&to_json(options))])?;
    loop {
        let wait = realm.call("turn", &[])?;
        if let Some(ending) = natives.ending.take() {
            return Ok(ending);
        }
        let milliseconds = if let Datum::Text(number) = wait { number.parse::<f64>().ok() } else { None };
        let wait = milliseconds.and_then(|it| Duration::try_from_secs_f64(it / 1000.0).ok()).unwrap_or(Duration::MAX);
        match messages.recv_timeout(wait) {
            Ok((ToRunner::Answer(outcome), body)) => {
                let is_bytes = outcome.head.as_ref().is_some_and(|head| head.body == BodyKind::Bytes);
                let body = if is_bytes { Arg::Bytes(&body.0) } else { Arg::Text(&body.text()) };
                realm.call("answer", &[Arg::Json(&to_json(&outcome)), body])?;
                if outcome.needs_receipt {
                    link::send(&FromRunner::Taken { id: outcome.id }, &[]);
                }
            }
            Ok(_) => stop(&Error::TimedOut, ""),
            Err(_) => {}
        }
    }
}

fn error_frame(kind: Kind, error: &Error) -> Vec<u8> {
    let stack = match error {
        // Past the line's end, so that a source map finds something on it.
        Error::Threw { place: Some((file, line)), .. } => format!("    at {file}:{line}:{}", u32::MAX),
        Error::OutOfMemory => stop(error, ""),
        _ => String::new(),
    };
    protocol::frame(&FromRunner::Threw { kind, message: error.to_string(), stack, status: None }, &[])
}

fn stop(reason: &Error, stack: &str) -> ! {
    link::send(&FromRunner::Stopped { out_of_memory: *reason == Error::OutOfMemory, stack: stack.to_owned() }, &[]);
    platform::exit_now()
}

impl Natives {
    fn answer(&self, args: &[Datum]) -> Result<Datum, String> {
        use Datum::{Nothing, Text};
        let [Text(job), args @ ..] = args else { return Err("a job is needed".to_owned()) };
        let methods = self.methods.get();
        match (job.as_str(), args) {
            ("send", [Text(message), Text(payload)]) => link::write(&protocol::raw_frame(message, payload.as_bytes())),
            ("end", [Text(message), Text(payload)]) => {
                self.ending.replace(Some(protocol::raw_frame(message, payload.as_bytes())));
            }
            ("groups", []) => return Ok(Datum::json(&methods.map(|groups| groups.keys().collect::<Vec<_>>()))),
            ("group", [Text(name)]) => return Ok(Datum::json(&methods.and_then(|groups| groups.get(name)))),
            _ => return self.web.answer(job, args),
        }
        Ok(Nothing)
    }
}
