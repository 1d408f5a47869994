//! A worker that checks scripts, one after another in the same compiler.

use std::rc::Rc;

use indexmap::IndexMap;

use super::link;
use crate::js::{self, Arg, Datum, Engine, Error, Handle, Limits, Native};
use crate::runtime;
use crate::sandbox::protocol::{FromChecker, ToChecker, ViewId};

const MODULES: &[(&str, &str)] = &[
    ("main.js", include_str!("../checker/main.js")),
    ("arguments.js", include_str!("../checker/arguments.js")),
    ("changes.js", include_str!("../checker/changes.js")),
    ("declarations.js", include_str!("../checker/declarations.js")),
    ("entry.js", include_str!("../checker/entry.js")),
    ("facts.js", include_str!("../checker/facts.js")),
    ("forms.js", include_str!("../checker/forms.js")),
    ("misuse.js", include_str!("../checker/misuse.js")),
    ("syntax.js", include_str!("../checker/syntax.js")),
    ("types.js", include_str!("../checker/types.js")),
];

const SCOPE: &str = include_str!("../checker/scope.d.ts");

const LIMITS: Limits = Limits { heap_bytes: 384 << 20, young_bytes: 0 };

/// Past this many views of the API, the one that was used longest ago is forgotten. Each takes a few megabytes.
const MAX_VIEWS: usize = 100;

/// The compiler, with an instance of our modules for each view, so that no view's types can show in another's checks.
struct Compiler {
    engine: Engine,
    declare: Handle,
    /// The latest last.
    views: IndexMap<ViewId, Handle>,
    /// An instance that was made ahead of the first check, and its client's name.
    spare: Option<(String, Handle)>,
}

pub fn work(client: &str) -> Result<(), Error> {
    let messages = Rc::new(link::listen::<ToChecker>(|_| {}));
    let answers = Rc::clone(&messages);
    let declare = Native::new(move |args| {
        let [Datum::Text(name)] = args else { return Err("a name is needed".to_owned()) };
        link::send(&FromChecker::Declare(name.clone()), &[]);
        answers.recv().map(|(_, text)| Datum::Text(text.text().into_owned())).map_err(|cause| cause.to_string())
    });

    js::start_for_checking();
    let mut engine = Engine::compiler(LIMITS);
    let declare = engine.offer(declare)?;
    let mut compiler = Compiler { engine, declare, views: IndexMap::new(), spare: None };
    compiler.spare = Some((client.to_owned(), compiler.instance(client)?));
    link::report_ready();

    for (message, script) in &*messages {
        if let ToChecker::Check { view, client } = message {
            let verdict = compiler.check(view, &client, &script.text());
            link::send(&verdict.unwrap_or_else(|error| FromChecker::Broke(error.to_string())), &[]);
        }
    }
    Ok(())
}

impl Compiler {
    fn check(&mut self, view: ViewId, client: &str, script: &str) -> Result<FromChecker, Error> {
        let spare = self.spare.take().filter(|(name, _)| name == client).map(|(_, instance)| instance);
        let instance = self.views.shift_remove(&view).or(spare).map_or_else(|| self.instance(client), Ok)?;
        let verdict = self.engine.call(&instance, "check", &[Arg::Text(script)])?;
        if self.views.len() == MAX_VIEWS {
            self.views.shift_remove_index(0);
        }
        self.views.insert(view, instance);
        self.engine.read(&verdict)
    }

    fn instance(&mut self, client: &str) -> Result<Handle, Error> {
        let instance = self.engine.modules(MODULES)?;
        let scope = [runtime::PRELUDE, &SCOPE.replace("$$client", client)].concat();
        self.engine.call(&instance, "start", &[Arg::Text(client), Arg::Text(&scope), Arg::Handle(&self.declare)])?;
        Ok(instance)
    }
}
