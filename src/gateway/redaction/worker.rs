//! The thread on which the runtime's `secrets/texts.js` runs. It starts with the first text that may hold a secret.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use tokio::sync::oneshot;

use crate::js::{self, Arg, Engine, Limits};
use crate::runtime;

/// After this long without work, the isolate and its memory are given up.
const IDLE: Duration = Duration::from_secs(30);

struct Job {
    function: &'static str,
    text: String,
    rules: Arc<str>,
    done: oneshot::Sender<Result<String, js::Error>>,
}

/// Calls a function of `texts.js` or `arguments.js` with a text, and with an operation's rules as JSON.
pub async fn call(function: &'static str, text: String, rules: Arc<str>) -> Result<String, js::Error> {
    static JOBS: LazyLock<Sender<Job>> = LazyLock::new(|| {
        let (sender, jobs) = mpsc::channel();
        std::thread::spawn(move || jobs.iter().for_each(|first| work(first, &jobs)));
        sender
    });
    let (done, result) = oneshot::channel();
    JOBS.send(Job { function, text, rules, done }).map_err(|_| js::Error::Stopped)?;
    result.await.unwrap_or(Err(js::Error::Stopped))
}

/// Does jobs in one isolate, until they pause or one fails. An isolate that has run out of memory is of no more use.
fn work(first: Job, jobs: &Receiver<Job>) {
    let mut engine = Engine::bare(Limits::default());
    let source = runtime::expression(&[runtime::FIELD_REDACTION, &[include_str!("arguments.js")]]);
    let exports = engine.script("texts.js", &source).expect("the runtime is valid JavaScript");
    let mut next = Some(first);
    while let Some(Job { function, text, rules, done }) = next {
        let result =
            engine.call(&exports, function, &[Arg::Text(&text), Arg::Json(&rules)]).and_then(|it| engine.text(&it));
        let has_failed = result.is_err();
        let _ = done.send(result);
        next = if has_failed { None } else { jobs.recv_timeout(IDLE).ok() };
    }
}
