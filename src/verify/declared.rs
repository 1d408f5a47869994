//! `index.d.ts` as the TypeScript compiler sees it. The compiler has a thread of its own, since it
//! takes longer than everything else together.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::limits;
use super::shape::{Id, Shapes};
use crate::base::error::Problem;
use crate::base::files::DECLARATIONS;
use crate::base::threads::STACK_BYTES;
use crate::import::document::Text;
use crate::js::{self, Arg, Engine, Handle, Stopper};

const MODULES: [(&str, &str); 3] = [
    ("declared.js", include_str!("js/declared.js")),
    ("revise.js", include_str!("js/revise.js")),
    ("shapes.js", include_str!("js/shapes.js")),
];

/// What `index.d.ts` declares.
#[derive(Debug, Deserialize)]
pub struct Surface {
    /// The names of the exported values.
    pub values: Vec<String>,
    /// The names of the exported values that are ready-made clients.
    pub clients: Vec<String>,
    /// The calls of the client that `createClient` returns.
    pub calls: Vec<Call>,
    pub shapes: Shapes,
}

#[derive(Debug, Deserialize)]
pub struct Call {
    /// The call's name, as `group.method`.
    pub name: String,
    /// The type of the first parameter. `None` unless the call is a function with exactly one signature.
    pub args: Option<Args>,
    /// What awaiting the call gives.
    pub result: Option<Id>,
    /// What iterating over a stream yields.
    pub event: Option<Id>,
    /// The call's entry in `Errors`.
    pub errors: Option<Id>,
}

#[derive(Debug, Deserialize)]
pub struct Args {
    pub shape: Id,
    pub optional: bool,
}

#[derive(Debug, Deserialize)]
pub struct Diagnostic {
    message: String,
    /// The position in the line, in UTF-16 code units as TypeScript counts.
    offset: Option<usize>,
}

pub struct Compiler {
    texts: Option<Sender<Task>>,
    stopper: Receiver<Stopper>,
    /// The answers to the text that is being checked.
    answers: Option<Answers>,
    thread: Option<JoinHandle<()>>,
}

struct Task {
    text: String,
    limit: Duration,
    described: Sender<Surface>,
    checked: Sender<Checked>,
}

struct Answers {
    surface: Receiver<Surface>,
    errors: Receiver<Checked>,
}

type Checked = Result<Vec<Diagnostic>, js::Error>;

impl Compiler {
    pub fn start() -> Self {
        let (texts, given) = mpsc::channel();
        let (started, stopper) = mpsc::channel();
        // Errors in sending are ignored: they only mean that verification has already ended.
        let work = move || {
            let mut engine = Engine::compiler(limits::COMPILER);
            let _ = started.send(engine.stopper());
            let module = engine.modules(&MODULES);
            for Task { text, limit, described, checked } in given {
                let _ = checked.send(engine.within(limit, |engine| compile(engine, &module.clone()?, text, described)));
            }
        };
        let thread = thread::Builder::new().name("compiler".to_owned()).stack_size(STACK_BYTES).spawn(work);
        let thread = thread.expect("the system gives a process a thread");
        Self { texts: Some(texts), stopper, answers: None, thread: Some(thread) }
    }

    /// Hands the declarations to the compiler's thread. Until their [`Self::errors`] are read, later calls have no effect.
    pub fn give(&mut self, text: &str, limit: Duration) {
        if let (None, Some(texts)) = (&self.answers, &self.texts) {
            let ((described, surface), (checked, errors)) = (mpsc::channel(), mpsc::channel());
            let _ = texts.send(Task { text: text.to_owned(), limit, described, checked });
            self.answers = Some(Answers { surface, errors });
        }
    }

    /// Takes no more texts, so that the thread can free its heap as soon as it has answered.
    pub fn close(&mut self) {
        self.texts = None;
    }

    /// Waits for the declared calls, which arrive before the type check ends so that they can be compared meanwhile.
    /// `None` if the compiler stopped early.
    pub fn surface(&self) -> Option<Surface> {
        self.answers.as_ref()?.surface.recv().ok()
    }

    pub fn errors(&mut self) -> Checked {
        let answers = self.answers.take().expect("the compiler was given a text");
        answers.errors.recv().expect("the compiler's thread answers")
    }
}

/// Stops the compiler and waits for its thread, because a process must not exit while V8 runs.
impl Drop for Compiler {
    fn drop(&mut self) {
        self.close();
        if let Ok(stopper) = self.stopper.recv() {
            stopper.stop();
        }
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn compile(engine: &mut Engine, module: &Handle, text: String, described: Sender<Surface>) -> Checked {
    let syntax: Vec<Diagnostic> = ask(engine, module, "open", &[Arg::Text(&text)])?;
    drop(text);
    if !syntax.is_empty() {
        return Ok(syntax);
    }
    let mut surface: Surface = ask(engine, module, "surface", &[])?;
    surface.shapes.sort();
    let _ = described.send(surface);
    drop(described);
    ask(engine, module, "check", &[])
}

fn ask<T: DeserializeOwned>(
    engine: &mut Engine,
    module: &Handle,
    name: &str,
    args: &[Arg<'_>],
) -> Result<T, js::Error> {
    let answer = engine.call(module, name, args)?;
    engine.read(&answer)
}

impl Diagnostic {
    pub fn problem(self, declarations: &str) -> Problem {
        let place = self.offset.map(|offset| {
            let mut units = 0;
            let at = declarations.find(|each: char| {
                units += each.len_utf16();
                units > offset
            });
            Text { name: DECLARATIONS, body: declarations }.place(at.unwrap_or(declarations.len()))
        });
        Problem::new(self.message).at(place)
    }
}
