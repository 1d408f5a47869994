//! `calls.js` and `calls.d.ts`, which hold each call as a function. A folder from before they existed has neither.

use std::sync::LazyLock;

use regex::Regex;

use super::manifest::Tool;
use super::operations::unpaired;
use super::problems::Problems;
use crate::base::error::{Error, Problem, Result};
use crate::base::files::{CALLS, CALLS_DECLARATIONS, Files, MANIFEST};
use crate::base::prose::counted;

/// A function takes its type from the client's method, which the compiler checks in `index.d.ts`.
static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^export declare const ([^ :]+): Call<Client\["([^"]+)"\]\["([^"]+)"\]>;$"#)
        .expect("this is a pattern")
});

pub struct Functions<'a> {
    pub module: &'a str,
    /// Each declared function's name, and the call that it is typed as.
    pub declared: Vec<(&'a str, String)>,
}

impl<'a> Functions<'a> {
    pub fn read(files: &'a Files) -> Result<Option<Self>> {
        let (module, declarations) = match (files.get(CALLS), files.get(CALLS_DECLARATIONS)) {
            (Some(module), Some(declarations)) => (module, declarations),
            (None, None) => return Ok(None),
            _ => return Err(Error::failed(vec![Problem::new(format!("{CALLS} or {CALLS_DECLARATIONS} is missing"))])),
        };
        let declared = declarations.lines().filter_map(|line| {
            let (_, [name, group, method]) = DECLARATION.captures(line)?.extract();
            Some((name, format!("{group}.{method}")))
        });
        Ok(Some(Self { module, declared: declared.collect() }))
    }

    /// Checks that each tool has one declared function, and that the module's `exports` are those functions.
    pub fn pair(&self, exports: &[String], tools: &[Tool<'_>], problems: &mut Problems) {
        let typed_as = self.declared.iter().map(|(_, call)| call.as_str()).collect();
        for (call, [functions, tools]) in
            unpaired([typed_as, tools.iter().map(|it| it.route().call.as_str()).collect()])
        {
            let sides = [(CALLS_DECLARATIONS, counted(functions, "function")), (MANIFEST, counted(tools, "tool"))];
            problems.contrast(format_args!("{call}: the files do not have the same operations"), &sides);
        }
        let names = self.declared.iter().map(|(name, _)| *name).chain(["ApiError", "connect"]).collect();
        for (name, [declared, exported]) in unpaired([names, exports.iter().map(String::as_str).collect()]) {
            let sides = [(CALLS_DECLARATIONS, counted(declared, "export")), (CALLS, counted(exported, "export"))];
            problems.contrast(format_args!("`{name}` is not exported by both files"), &sides);
        }
    }
}
