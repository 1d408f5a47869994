//! A worker that checks scripts, one after another in the same compiler.

use std::rc::Rc;

use super::link;
use crate::js::{Arg, Datum, Engine, Error, Limits, Native};
use crate::runtime;
use crate::sandbox::protocol::{FromChecker, ToChecker};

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

const LIMITS: Limits = Limits { heap_bytes: 384 << 20, young_bytes: 12 << 20 };

pub fn work(client: &str) -> Result<(), Error> {
    let messages = Rc::new(link::listen::<ToChecker>(|_| {}));
    let answers = Rc::clone(&messages);
    let declare = Native::new(move |args| {
        let [Datum::Text(name)] = args else { return Err("a name is needed".to_owned()) };
        link::send(&FromChecker::Declare(name.clone()), &[]);
        answers.recv().map(|(_, text)| Datum::Text(text.text().into_owned())).map_err(|cause| cause.to_string())
    });

    let mut engine = Engine::compiler(LIMITS);
    let checker = engine.modules(MODULES)?;
    let declare = engine.offer(declare)?;
    let scope = [runtime::PRELUDE, &SCOPE.replace("$$client", client)].concat();
    engine.call(&checker, "start", &[Arg::Text(client), Arg::Text(&scope), Arg::Handle(&declare)])?;
    link::report_ready();

    for (_, script) in &*messages {
        let verdict = engine.call(&checker, "check", &[Arg::Text(&script.text())]).and_then(|it| engine.read(&it));
        link::send(&verdict.unwrap_or_else(|error| FromChecker::Broke(error.to_string())), &[]);
    }
    Ok(())
}
