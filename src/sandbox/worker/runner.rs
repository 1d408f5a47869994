//! A worker that runs scripts, one at a time, each in an isolate that was made while the worker was idle.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::link;
use super::web::Web;
use crate::base::platform;
use crate::js::{Arg, Datum, Fault, Interrupter, Native, Realm, Realms};
use crate::runtime;
use crate::sandbox::Kind;
use crate::sandbox::protocol::{self, BodyKind, FromRunner, Payload, RunOptions, SCRIPT_FILE, ToRunner};

const MODULES: &[&str] = &[
    include_str!("../script/host.js"),
    include_str!("../script/encoding.js"),
    include_str!("../script/url.js"),
    include_str!("../script/timers.js"),
    include_str!("../script/output.js"),
    include_str!("../script/client.js"),
    include_str!("../script/main.js"),
];

/// Lets the thread that listens to the host stop a script that never yields.
static CURRENT: Mutex<Option<Interrupter>> = Mutex::new(None);

type Messages = Receiver<(ToRunner, Payload)>;
/// Each group's methods, as JSON.
type Catalogue = IndexMap<String, Box<RawValue>>;

/// The Rust side of one isolate.
#[derive(Default)]
struct Natives {
    catalogue: Rc<OnceCell<Catalogue>>,
    web: Web,
    /// The script's last frame, held back until its promise jobs have run out: the host takes it to mean "idle".
    ending: RefCell<Option<Vec<u8>>>,
}

pub fn work(memory_bytes: usize) -> Result<(), Fault> {
    let messages = link::listen(|message| {
        if let (ToRunner::Stop, Some(realm)) = (message, &*CURRENT.lock().unwrap_or_else(PoisonError::into_inner)) {
            realm.stop(Fault::TimedOut);
        }
    });
    let mut realms = Realms::new(runtime::calls_over(MODULES), memory_bytes, stop);
    let catalogue = Rc::new(OnceCell::new());
    for count in 0_u64.. {
        let natives = Rc::new(Natives { catalogue: Rc::clone(&catalogue), ..Natives::default() });
        let asked = Rc::clone(&natives);
        let mut realm = realms.create(Native::new(move |args| asked.answer(args)))?;
        *CURRENT.lock().unwrap_or_else(PoisonError::into_inner) = Some(realm.interrupter());
        if count == 0 {
            link::report_ready();
        }
        let (options, code) = next_script(&messages, &catalogue);
        let ending = run(&mut realm, &natives, &messages, &options, &code.text());
        link::write(&ending.unwrap_or_else(|fault| failure(Kind::Runtime, &fault)));
    }
    Ok(())
}

fn next_script(messages: &Messages, catalogue: &OnceCell<Catalogue>) -> (RunOptions, Payload) {
    for (message, payload) in messages {
        match message {
            ToRunner::Catalogue => _ = catalogue.set(serde_json::from_slice(&payload.0).unwrap_or_default()),
            ToRunner::Run(options) => return (options, payload),
            // It was on its way when the last script ended.
            ToRunner::Answer(_) => {}
            ToRunner::Stop => break,
        }
    }
    stop(&Fault::TimedOut, "")
}

/// Gives the frame that says how the script ended.
fn run(
    realm: &mut Realm,
    natives: &Natives,
    messages: &Messages,
    options: &RunOptions,
    code: &str,
) -> Result<Vec<u8>, Fault> {
    let script = match realm.script(SCRIPT_FILE, code) {
        Ok(script) => script,
        Err(fault) => return Ok(failure(Kind::Syntax, &fault)),
    };
    realm.call("start", &[Arg::Handle(&script), Arg::Json(&json(options))])?;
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
                realm.call("answer", &[Arg::Json(&json(&outcome)), body])?;
            }
            Ok(_) => stop(&Fault::TimedOut, ""),
            Err(_) => {}
        }
    }
}

fn failure(kind: Kind, fault: &Fault) -> Vec<u8> {
    let stack = match fault {
        // Past the line's end, so that a source map finds something on it.
        Fault::Threw { place: Some((file, line)), .. } => format!("    at {file}:{line}:{}", u32::MAX),
        Fault::OutOfMemory => stop(fault, ""),
        _ => String::new(),
    };
    protocol::frame(&FromRunner::Threw { kind, message: fault.to_string(), stack, status: None }, &[])
}

fn stop(reason: &Fault, stack: &str) -> ! {
    link::send(&FromRunner::Stopped { out_of_memory: *reason == Fault::OutOfMemory, stack: stack.to_owned() }, &[]);
    platform::exit_now()
}

impl Natives {
    fn answer(&self, args: &[Datum]) -> Result<Datum, String> {
        use Datum::{Nothing, Text};
        let [Text(job), args @ ..] = args else { return Err("a job is needed".to_owned()) };
        let catalogue = self.catalogue.get();
        match (job.as_str(), args) {
            ("send", [Text(message), Text(payload)]) => link::write(&protocol::raw_frame(message, payload.as_bytes())),
            ("end", [Text(message), Text(payload)]) => {
                self.ending.replace(Some(protocol::raw_frame(message, payload.as_bytes())));
            }
            ("groups", []) => return Ok(Text(json(&catalogue.map(|groups| groups.keys().collect::<Vec<_>>())))),
            ("group", [Text(name)]) => return Ok(Text(json(&catalogue.and_then(|groups| groups.get(name))))),
            _ => return self.web.answer(job, args),
        }
        Ok(Nothing)
    }
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("this is plain data")
}
