//! A worker that runs scripts, one at a time, each in an isolate that was made while the worker was idle.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::link;
use crate::base::escape::to_json;
use crate::base::platform;
use crate::base::sync::lock;
use crate::gateway::BodyKind;
use crate::js::web::{self, Web};
use crate::js::{Arg, Datum, Error, Interrupter, Native, Realm, Realms};
use crate::runtime;
use crate::sandbox::Kind;
use crate::sandbox::protocol::{self, End, FromRunner, Payload, RunOptions, SCRIPT_FILE, ToRunner};

const MODULES: &[&str] = &[
    include_str!("../script/json.js"),
    include_str!("../script/timers.js"),
    include_str!("../script/output.js"),
    include_str!("../script/client.js"),
    include_str!("../script/main.js"),
];

/// Lets the thread that listens to the host stop a script that never yields.
static CURRENT: Mutex<Option<Interrupter>> = Mutex::new(None);

/// The host, as all of a worker's scripts see it.
struct Host {
    messages: Receiver<(ToRunner, Payload)>,
    /// What it has said about the API. A worker serves only one view of it.
    described: RefCell<HashMap<String, String>>,
}

/// The Rust side of one isolate.
struct Natives {
    host: Rc<Host>,
    web: Web,
    /// The script's last frame, held back until its promise jobs have run out: the host takes it to mean "idle".
    ending: RefCell<Option<Vec<u8>>>,
}

pub fn work(memory_bytes: usize) -> Result<(), Error> {
    let mut realms = Realms::new(runtime::expression(&[web::MODULES, runtime::CALLS, MODULES]), memory_bytes, stop);
    #[cfg(target_os = "linux")]
    serve_as_template(&mut realms)?;
    let messages = link::listen(|message| {
        if let (ToRunner::Stop, Some(realm)) = (message, &*lock(&CURRENT)) {
            realm.stop(Error::TimedOut);
        }
    });
    let host = Rc::new(Host { messages, described: RefCell::default() });
    for count in 0_u64.. {
        let natives = Rc::new(Natives { host: Rc::clone(&host), web: Web::default(), ending: RefCell::default() });
        let asked = Rc::clone(&natives);
        let mut realm = realms.create(Native::new(move |args| asked.answer(args)))?;
        *lock(&CURRENT) = Some(realm.interrupter());
        if count == 0 {
            link::report_ready();
        }
        let Ok((ToRunner::Run(options), code)) = host.messages.recv() else { stop(&Error::TimedOut, "") };
        let ending = run(&mut realm, &natives, &options, &code.text());
        link::write(&ending.unwrap_or_else(|error| error_frame(Kind::Runtime, &error)));
    }
    Ok(())
}

/// Does what every worker would do alike, and then returns in a copy of this process whenever the host asks for one.
/// Each copy makes its own isolates, so none shares another's random numbers.
#[cfg(target_os = "linux")]
fn serve_as_template(realms: &mut Realms) -> Result<(), Error> {
    let failed = |cause: std::io::Error| Error::Unexpected(cause.to_string());
    drop(realms.create(Native::new(|_| Ok(Datum::Nothing)))?);
    platform::fork::prepare().map_err(failed)?;
    // If the system refuses, each copy finds that out for itself, and tells the host.
    let _ = platform::confine_template();
    // SAFETY: V8 has no threads in this process, and the main thread only waits for this one.
    unsafe { platform::fork::on_request() }.map_err(failed)
}

/// Gives the frame that says how the script ended.
fn run(realm: &mut Realm, natives: &Natives, options: &RunOptions, code: &str) -> Result<Vec<u8>, Error> {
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
        let timer = milliseconds.and_then(|it| Duration::try_from_secs_f64(it / 1000.0).ok());
        link::send(&FromRunner::Waits { timer, bytes: realm.held_bytes() }, &[]);
        match natives.host.messages.recv() {
            Ok((ToRunner::Answer(outcome), body)) => {
                let is_bytes = outcome.head.as_ref().is_some_and(|head| head.body == BodyKind::Bytes);
                let body = if is_bytes { Arg::Bytes(&body.0) } else { Arg::Text(&body.text()) };
                realm.call("answer", &[Arg::Json(&to_json(&outcome)), body])?;
                if outcome.needs_receipt {
                    link::send(&FromRunner::Taken { id: outcome.id }, &[]);
                }
            }
            Ok((ToRunner::Wake, _)) => {}
            _ => stop(&Error::TimedOut, ""),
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
    protocol::frame(&FromRunner::Ended(End::Threw { kind, message: error.to_string(), stack, status: None }), &[])
}

fn stop(reason: &Error, stack: &str) -> ! {
    link::send(&FromRunner::Stopped { out_of_memory: *reason == Error::OutOfMemory, stack: stack.to_owned() }, &[]);
    platform::exit_now()
}

impl Host {
    /// The JSON that describes a member of the client.
    fn describe(&self, path: &str) -> String {
        if let Some(known) = self.described.borrow().get(path) {
            return known.clone();
        }
        link::send(&FromRunner::Describe(path.to_owned()), &[]);
        match self.messages.recv() {
            Ok((ToRunner::Described, json)) if json.0.is_empty() => "null".to_owned(),
            Ok((ToRunner::Described, json)) => {
                self.described.borrow_mut().entry(path.to_owned()).or_insert(json.text().into_owned()).clone()
            }
            _ => stop(&Error::TimedOut, ""),
        }
    }
}

impl Natives {
    fn answer(&self, args: &[Datum]) -> Result<Datum, String> {
        use Datum::{Nothing, Text};
        let [Text(job), args @ ..] = args else { return Err("a job is needed".to_owned()) };
        match (job.as_str(), args) {
            ("send", [Text(message), Text(payload)]) => link::write(&frame_within("script", message, payload)),
            ("end", [Text(message), Text(payload)]) => {
                self.ending.replace(Some(frame_within("ended", message, payload)));
            }
            ("describe", [Text(path)]) => return Ok(Text(self.host.describe(path))),
            _ => return self.web.answer(job, args),
        }
        Ok(Nothing)
    }
}

/// Puts a script's message inside one variant of [`FromRunner`], so that it cannot pass for the worker's own. A script
/// that could claim to wait, or to have ended, would compute without a slot.
fn frame_within(variant: &str, message: &str, payload: &str) -> Vec<u8> {
    protocol::raw_frame(&format!(r#"{{"{variant}":{message}}}"#), payload.as_bytes())
}
