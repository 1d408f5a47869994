//! A diff for people: at a terminal, or in a pull request.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::change::some_of;
use super::{Change, Diff, Severity};
use crate::base::prose::counted;

/// GitHub refuses a comment of more than 65,536 characters.
const MARKDOWN_BYTES_PER_SECTION: usize = 20_000;

impl Diff {
    /// One line for each change, with colours, then the summary.
    pub fn to_text(&self) -> String {
        let mut out = String::new();
        for change in &self.changes {
            let (word, colour) = match change.severity {
                Severity::Breaking => ("breaking", AnsiColor::Red),
                Severity::Warning => ("warning", AnsiColor::Yellow),
                Severity::Compatible => ("compatible", AnsiColor::Green),
            };
            let style = Style::new().fg_color(Some(colour.into())).bold();
            let _ = writeln!(out, "{style}{word:<10}{style:#}  {}", sentence(change));
        }
        out + &self.summary()
    }

    /// Formats the diff as Markdown. Changes are in code blocks, so that a document's text cannot format, link or
    /// mention anyone.
    pub fn to_markdown(&self) -> String {
        let mut out = format!("### API changes\n\n{}\n", self.summary());
        for changes in self.changes.chunk_by(|a, b| a.severity == b.severity) {
            let (title, sign, open) = match changes[0].severity {
                Severity::Breaking => ("Breaking", '-', " open"),
                Severity::Warning => ("Warnings", '!', " open"),
                Severity::Compatible => ("Compatible", '+', if changes.len() > 20 { "" } else { " open" }),
            };
            let mut lines = String::new();
            for (shown, change) in changes.iter().enumerate() {
                let line = format!("{sign} {}\n", sentence(change));
                if lines.len() + line.len() > MARKDOWN_BYTES_PER_SECTION {
                    let _ = writeln!(lines, "  and {} more, which `twinspec diff` lists", changes.len() - shown);
                    break;
                }
                lines.push_str(&line);
            }
            let _ = write!(out, "\n<details{open}><summary>{title}</summary>\n\n```diff\n{lines}```\n\n</details>\n");
        }
        out
    }

    pub fn summary(&self) -> String {
        let kinds = [
            (Severity::Breaking, "breaking change"),
            (Severity::Warning, "warning"),
            (Severity::Compatible, "compatible change"),
        ];
        let counts = kinds.into_iter().filter_map(|(severity, noun)| {
            let count = self.changes.iter().filter(|change| change.severity == severity).count();
            (count > 0).then(|| counted(count, noun))
        });
        let counts = counts.collect::<Vec<_>>().join(", ");
        if counts.is_empty() { "No change that callers can feel.".into() } else { counts + "." }
    }
}

/// Formats the change on one line, even if names in the document hold line breaks.
pub fn sentence(change: &Change) -> String {
    let Change { subject, path, message, calls, .. } = change;
    let place = if path.is_empty() { subject.clone() } else { format!("{subject}: {path}") };
    let calls = if calls.is_empty() { String::new() } else { format!(" (in {})", some_of(calls)) };
    format!("{place} {message}{calls}").replace(char::is_control, "\u{fffd}")
}
