//! The summary of a verification that passed.

use std::fmt;

use serde::Serialize;

use crate::base::prose::counted;

use super::arguments::Tally;
use super::contract::Coverage;
use crate::base::files::{API, DECLARATIONS};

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
    /// How many of those the server was asked to make too, if it was asked.
    pub served: Option<usize>,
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
        let Tally { arguments, types, .. } = self.compared;
        let mut checks = vec![
            ("types", format!("TypeScript {} accepts {DECLARATIONS} under strict", self.typescript)),
            ("operations", format!("{} in the declarations, the SDK and the tools alike", self.operations)),
            ("document", self.document.as_ref().map_or_else(|| "not given, so not compared".to_owned(), coverage)),
        ];
        checks.extend(self.document.as_ref().map(|document| ("schemas", schemas(document))));
        checks.extend([
            (
                "arguments",
                format!("{arguments} agree between the declarations and the tools, in {}", counted(types, "type")),
            ),
            ("calls", format!("{} matched the routes, and the replies decoded", counted(self.requests, "request"))),
            (
                "served",
                self.served.map_or_else(
                    || format!("not compared, which needs the {API} of an HTTP API"),
                    |count| format!("the tools made the stubs' requests, in {}", counted(count, "call")),
                ),
            ),
            ("paging", format!("two pages walked of {}", counted(self.paged, "operation"))),
            ("left out", self.left_out().join("; ")),
        ]);
        checks
    }

    /// What no check compared.
    fn left_out(&self) -> Vec<String> {
        let mut gaps = Vec::new();
        if let Some(Coverage { unread, skipped, invalid_examples, .. }) = &self.document {
            gaps.push("limits and formats in replies, and types that no operation uses".to_owned());
            gaps.extend(skipped.iter().map(|(why, &count)| format!("{} with {why}", counted(count, "schema"))));
            gaps.extend((*invalid_examples > 0).then(|| counted(*invalid_examples, "invalid example")));
            gaps.extend(unread.iter().map(|(why, operations)| {
                let (count, example) = (counted(operations.len(), "operation"), operations[0].escape_debug());
                format!("openapiv3's check of {count} with {why}, such as {example}")
            }));
        } else {
            gaps.push("the types of replies, and the limits on arguments, which only --spec can show".to_owned());
        }
        let Tally { uncompared, abridged, .. } = self.compared;
        gaps.extend((uncompared > 0).then(|| format!("{} in the tools", counted(uncompared, "schema keyword"))));
        gaps.extend((abridged > 0).then(|| format!("the distant types that {} omit", counted(abridged, "large tool"))));
        gaps
    }
}

fn coverage(document: &Coverage) -> String {
    format!(
        "the same operations, {}, styles, media types, servers and security",
        counted(document.parameters, "parameter")
    )
}

fn schemas(Coverage { types, examples, .. }: &Coverage) -> String {
    let examples =
        if *examples == 0 { String::new() } else { format!(", and admit {}", counted(*examples, "example")) };
    format!("arguments, results and errors are the document's, in {}{examples}", counted(*types, "type"))
}

/// A line for each check.
impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.checks().iter().map(|(label, found)| format!("  {label:>10}  {found}")).collect();
        formatter.write_str(&lines.join("\n"))
    }
}
