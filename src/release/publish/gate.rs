//! Decides where a release goes, or that it may not.

use serde::Serialize;

use super::Options;
use super::ledger::{Entry, Ledger};
use crate::base::error::{Problem, Result};
use crate::base::files;
use crate::model::Api;
use crate::release::diff::{self, Diff};
use crate::release::store::Store;
use crate::release::{Opened, pinned_folder};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Published,
    RolledBack,
    /// It is the current release already.
    Unchanged,
    /// It was published before, and later releases have followed it.
    Superseded,
    /// It would break callers.
    Stopped,
}

#[derive(Debug, Clone, Serialize)]
pub struct Verdict {
    pub outcome: Outcome,
    pub version: String,
    /// The number of its stable URL. For a release that was stopped, the one that it would have broken.
    pub stable: u32,
    /// How it differs from the release that it follows.
    #[serde(flatten)]
    pub diff: Diff,
}

/// Judges `version` against `ledger`, whose releases are pinned in `published`. `api` is only known
/// for a release that was given as files.
pub async fn judge(
    version: &str,
    api: Option<&Api>,
    ledger: &Ledger,
    published: &Store,
    options: &Options<'_>,
) -> Result<Verdict> {
    let verdict = |outcome, stable, diff| Ok(Verdict { outcome, version: version.into(), stable, diff });
    let api_of = async |entry: &Entry| Opened::at(published.join(&pinned_folder(&entry.version))).await?.api().await;
    match (ledger.find(version), api.filter(|_| !options.rollback), ledger.current()) {
        (Some(known), _, Some(current)) if known == current => {
            verdict(Outcome::Unchanged, known.stable, Diff::default())
        }
        (Some(known), Some(_), _) => verdict(Outcome::Superseded, known.stable, Diff::default()),
        (Some(known), None, _) => {
            let serving = api_of(ledger.serving(known.stable).unwrap_or(known)).await?;
            verdict(Outcome::RolledBack, known.stable, diff::compare(&serving, &api_of(known).await?))
        }
        (None, None, _) => Err(never_published(version, ledger, published).into()),
        (None, Some(_), None) if options.first => verdict(Outcome::Published, 1, Diff::default()),
        (None, Some(_), None) => Err(nothing_published(published, options).into()),
        (None, Some(api), Some(current)) => match diff::compare(&api_of(current).await?, api) {
            diff if !diff.breaking => verdict(Outcome::Published, current.stable, diff),
            diff if options.allow_breaking => verdict(
                Outcome::Published,
                ledger.numbers().last().map_or(1, |highest| highest.saturating_add(1)),
                diff,
            ),
            diff => verdict(Outcome::Stopped, current.stable, diff),
        },
    }
}

fn never_published(version: &str, ledger: &Ledger, published: &Store) -> Problem {
    let problem = Problem::new(format!("cannot roll back to {version}, which was never published to {published}"));
    let latest: Vec<_> = ledger.history.iter().rev().take(5).map(|entry| entry.version.as_str()).collect();
    if latest.is_empty() { problem } else { problem.hint(format!("the latest versions are {}", latest.join(", "))) }
}

fn nothing_published(destination: &Store, options: &Options) -> Problem {
    match &options.previous {
        Some(previous) => Problem::new(format!("nothing is published at {previous}: it has no {}", files::LEDGER))
            .hint("give --previous the root of the published site, or pass --first if this is the first release"),
        None => Problem::new(format!("nothing is published at {destination}, so no break could be caught")).hint(
            "pass --first if this is the first release. If this folder is deployed afresh each time, pass \
             --previous with the site's URL, or the deploy would drop every pinned version",
        ),
    }
}
