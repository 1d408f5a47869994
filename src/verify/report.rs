//! The summary of a verification that passed.

use std::fmt;

use serde::Serialize;

use crate::base::prose::counted;

use super::arguments::Tally;
use super::coverage::Coverage;
use crate::base::files::DECLARATIONS;

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub operations: usize,
    /// The version of the compiler that accepted the declarations.
    pub typescript: &'static str,
    /// The comparison with the document, if one was given.
    pub document: Option<Coverage>,
    #[serde(flatten)]
    pub compared: Tally,
    /// How many requests the stubs made.
    pub requests: usize,
    /// How many operations were tested with two pages.
    pub paged: usize,
}

impl Report {
    /// [`Self::checks`], less those that had nothing to check.
    pub fn checks_made(&self) -> Vec<(&'static str, String)> {
        let idle = [("arguments", self.compared.arguments == 0), ("paging", self.paged == 0)];
        self.checks().into_iter().filter(|(label, _)| !idle.contains(&(label, true))).collect()
    }

    /// What each check found: a label and a sentence.
    pub fn checks(&self) -> Vec<(&'static str, String)> {
        let Tally { arguments, types, uncompared } = self.compared;
        let uncompared = if uncompared == 0 { "nothing".to_owned() } else { counted(uncompared, "schema keyword") };
        vec![
            ("types", format!("TypeScript {} accepts {DECLARATIONS} under strict", self.typescript)),
            ("operations", format!("{} in the declarations, the SDK and the tools alike", self.operations)),
            ("document", self.document.as_ref().map_or_else(|| "not given, so not compared".to_owned(), coverage)),
            ("arguments", format!("{arguments} agree, in {}; {uncompared} left uncompared", counted(types, "type"))),
            ("calls", format!("{} matched the routes, and the replies decoded", counted(self.requests, "request"))),
            ("paging", format!("two pages walked of {}", counted(self.paged, "operation"))),
        ]
    }
}

fn coverage(Coverage { parameters, unread }: &Coverage) -> String {
    let gaps = unread.iter().map(|(why, operations)| {
        let example = operations[0].escape_debug();
        format!("; it could not be used on {} with {why}, such as {example}", counted(operations.len(), "operation"))
    });
    format!("openapiv3 finds the same operations and {}{}", counted(*parameters, "parameter"), gaps.collect::<String>())
}

/// A line for each check.
impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.checks().iter().map(|(label, found)| format!("  {label:>10}  {found}")).collect();
        formatter.write_str(&lines.join("\n"))
    }
}
