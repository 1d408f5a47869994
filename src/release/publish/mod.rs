//! Publishing a release, so that its URLs are right at every moment.
//!
//! A release is pinned first, then entered in the ledger, and then the stable folders are brought to
//! what the ledger says. Every run does that last part, so any run completes an interrupted one. A run
//! that finds another's write in its way starts again from the ledger.

mod changes;
mod gate;
mod ledger;
mod tarball;
mod tidy;
mod writes;

use std::collections::BTreeSet;

use bytes::Bytes;
use futures_util::future::join_all;
use serde::Serialize;

pub use gate::{Outcome, Verdict};

use self::ledger::{Entry, Ledger};
use self::writes::{Contents, Write};
use crate::base::error::{Problem, Result};
use crate::base::files::{self, Files};
use crate::model::Api;
use crate::release::store::{Revision, Store};
use crate::release::{self, Opened, Release, headers, pinned_folder};

/// How often a run starts again before it leaves the destination to the others.
const ATTEMPTS: usize = 25;
const NOT_FOUND_PAGE: &str = include_str!("../../../templates/404.html");

#[derive(Default)]
pub struct Options<'a> {
    pub first: bool,
    pub allow_breaking: bool,
    pub rollback: bool,
    pub dry_run: bool,
    /// The published site, for a destination that starts empty each time.
    pub previous: Option<Store>,
    /// Today, for the list of releases.
    pub date: Option<String>,
    /// Told each path just before it is written.
    pub progress: Option<&'a dyn Fn(&str)>,
}

/// What is to be published.
pub struct Candidate {
    version: String,
    built: Option<Built>,
}

struct Built {
    api: Api,
    contents: Contents,
    tarball: Bytes,
}

impl Candidate {
    /// A sealed folder, which the caller has verified.
    pub fn built(files: Files) -> Result<Self> {
        let text = |name: &str| files.get(name).ok_or_else(|| Problem::new(format!("the release has no {name}")));
        let version = Release::parse(text(files::RELEASE)?.as_bytes(), files::RELEASE)?.version;
        let api = release::parse_api(text(files::API)?, files::API)?;
        let tarball = tarball::pack(&files);
        Ok(Self { version, built: Some(Built { api, contents: writes::contents(files), tarball }) })
    }

    /// A version that is published already, to roll back to.
    pub fn pinned(version: &str) -> Self {
        Self { version: version.into(), built: None }
    }
}

#[derive(Debug, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Whether the destination had no release before this one.
    pub first: bool,
    #[serde(skip)]
    pub has_tarball: bool,
    /// The paths that were written or, in a dry run, would be.
    pub written: Vec<String>,
}

pub async fn publish(candidate: &Candidate, destination: &Store, options: &Options<'_>) -> Result<Report> {
    if destination.is_site() {
        let problem = Problem::new(format!("cannot publish to {destination}, which can only be read"));
        return Err(problem.hint("publish to `s3://BUCKET/PREFIX`, or to a folder that you then deploy").into());
    }
    let mut run =
        Run { candidate, destination, options, proposed: None, in_motion: BTreeSet::new(), written: Vec::new() };
    for _ in 0..ATTEMPTS {
        if let Some((verdict, first)) = run.attempt().await? {
            let entry = run.proposed.as_ref().and_then(|(_, ledger)| ledger.find(&verdict.version));
            let has_tarball = entry.is_some_and(|entry| entry.tarball.is_some());
            return Ok(Report { verdict, first, has_tarball, written: run.written });
        }
    }
    let problem = Problem::new(format!("{destination} kept changing during {ATTEMPTS} attempts to publish"));
    Err(problem.hint("run this again when other publishes have finished").into())
}

struct Run<'a> {
    candidate: &'a Candidate,
    destination: &'a Store,
    options: &'a Options<'a>,
    /// The last verdict, with the ledger that it leads to. Once the destination has that ledger the verdict
    /// stands, even if the reply to the write was lost.
    proposed: Option<(Verdict, Ledger)>,
    /// The stable numbers whose folders may be behind the ledger.
    in_motion: BTreeSet<u32>,
    written: Vec<String>,
}

impl<'a> Run<'a> {
    /// Gives nothing if another publish got in the way. Otherwise the verdict, and whether it is the first.
    async fn attempt(&mut self) -> Result<Option<(Verdict, bool)>> {
        let (held, revision) = self.own_ledger().await?;
        let carried = self.ledger_to_carry(&held).await?;
        let (mut ledger, published) = carried.clone().unwrap_or((held.clone(), self.destination));
        self.in_motion.extend(ledger.current().map(|entry| entry.stable));
        self.in_motion.extend(carried.iter().flat_map(|(ledger, _)| ledger.numbers()));
        let verdict = match self.proposed.take() {
            Some((verdict, proposed)) if held.history.starts_with(&proposed.history) => verdict,
            _ => {
                let api = self.candidate.built.as_ref().map(|built| &built.api);
                let verdict = gate::judge(&self.candidate.version, api, &ledger, published, self.options).await?;
                if let Some(entry) = self.entry(&verdict) {
                    ledger.history.push(entry);
                    changes::fill_in(&mut ledger, published).await;
                }
                verdict
            }
        };
        if verdict.outcome == Outcome::Stopped {
            return Ok(Some((verdict, false)));
        }
        self.proposed = Some((verdict.clone(), ledger.clone()));

        // All that could be in the way is found before anything is written.
        let (before, after) = self.plan(&ledger, published).await?;
        for version in carried.iter().flat_map(|(ledger, _)| ledger.versions()) {
            if !self.carry(version, &ledger, published).await? {
                return Ok(None);
            }
        }
        if !self.apply(&before).await? || (ledger != held && !self.enter(&ledger, revision).await?) {
            return Ok(None);
        }
        // A later release may have been entered meanwhile, and these writes may have landed after its own.
        let done =
            self.apply(&after).await? && (self.options.dry_run || Ledger::read(self.destination).await?.0 == ledger);
        let first = verdict.outcome == Outcome::Published && ledger.history[0].version == verdict.version;
        if done && !self.options.dry_run {
            tidy::remove_leftovers(self.destination, &ledger).await;
        }
        Ok(done.then_some((verdict, first)))
    }

    /// What `verdict` adds to the ledger.
    fn entry(&self, verdict: &Verdict) -> Option<Entry> {
        let built = self.candidate.built.as_ref().filter(|_| verdict.outcome == Outcome::Published);
        matches!(verdict.outcome, Outcome::Published | Outcome::RolledBack).then(|| Entry {
            version: verdict.version.clone(),
            stable: verdict.stable,
            date: self.options.date.clone(),
            tarball: built.map(|built| files::integrity(&built.tarball)),
            changes: Some((&verdict.diff).into()),
        })
    }

    async fn own_ledger(&self) -> Result<(Ledger, Revision)> {
        // Read first, since it is written last: a publish that is under way cannot look like a lost ledger.
        let stable = if self.options.previous.is_some() { "" } else { "1/" };
        let mut has_release = false;
        for folder in BTreeSet::from(["", stable]) {
            has_release |= self.destination.join(folder).get(files::RELEASE).await?.is_some();
        }
        let (ledger, revision) = Ledger::read(self.destination).await?;
        if has_release && ledger.history.is_empty() {
            let problem = format!("{} has a {} but no {}", self.destination, files::RELEASE, files::LEDGER);
            let hint = format!("publish to a place of its own, not a generated folder; or restore {}", files::LEDGER);
            return Err(Problem::new(problem).hint(hint).into());
        }
        Ok((ledger, revision))
    }

    /// The published site and its ledger, if it has releases that the destination lacks.
    async fn ledger_to_carry(&self, held: &Ledger) -> Result<Option<(Ledger, &'a Store)>> {
        let Some(previous) = &self.options.previous else { return Ok(None) };
        let (theirs, _) = Ledger::read(previous).await?;
        if held.history.starts_with(&theirs.history) {
            return Ok(None);
        }
        if theirs.history.starts_with(&held.history) {
            return Ok(Some((theirs, previous)));
        }
        let problem =
            Problem::new(format!("{} and {previous} each have releases that the other lacks", self.destination));
        Err(problem.hint("publish to an empty folder, to continue from the site").into())
    }

    /// The writes that come before the ledger's, and those that follow it.
    async fn plan(&self, ledger: &Ledger, published: &Store) -> Result<(Vec<Write>, Vec<Write>)> {
        let stable_folder = |entry: &Entry| format!("{}/", entry.stable);
        let mut before = Vec::new();
        if self.candidate.built.is_some() {
            before = self.pin(&self.candidate.version, ledger, published).await?;
        }
        let Some(current) = ledger.current() else { return Ok((before, Vec::new())) };
        // A stable URL is left whole before another takes over, so only the current one ever needs completing.
        for entry in self
            .in_motion
            .iter()
            .filter(|&&stable| stable != current.stable)
            .filter_map(|&stable| ledger.serving(stable))
        {
            let contents = self.contents(&entry.version, published).await?;
            before.extend(writes::plan(self.destination, &stable_folder(entry), &contents, false).await?);
        }
        let mut contents = self.contents(&current.version, published).await?;
        let mut after = writes::plan(self.destination, &stable_folder(current), &contents, false).await?;
        if !contents.contains_key(files::HEADERS) {
            contents.insert(files::HEADERS.into(), headers::file(contents.keys()).into());
        }
        // A site's own page for missing paths serves as well as ours.
        if matches!(self.destination, Store::Folder(_)) && self.destination.get(files::NOT_FOUND).await?.is_none() {
            contents.insert(files::NOT_FOUND.into(), NOT_FOUND_PAGE.into());
        }
        after.extend(writes::plan(self.destination, "", &contents, false).await?);
        Ok((before, after))
    }

    async fn contents(&self, version: &str, published: &Store) -> Result<Contents> {
        match &self.candidate.built {
            Some(built) if version == self.candidate.version => Ok(built.contents.clone()),
            _ => Ok(writes::contents(Opened::at(published.join(&pinned_folder(version))).await?.files().await?)),
        }
    }

    /// The writes that complete a version's pinned folder. It has a tarball only if it was entered with one, so a
    /// release that was pinned without one stays as it is.
    async fn pin(&self, version: &str, ledger: &Ledger, published: &Store) -> Result<Vec<Write>> {
        let folder = pinned_folder(version);
        let mut contents = self.contents(version, published).await?;
        if let Some(hash) = ledger.find(version).and_then(|entry| entry.tarball.as_ref()) {
            let bytes = match &self.candidate.built {
                Some(built) if files::integrity(&built.tarball) == *hash => built.tarball.clone(),
                _ => tarball::read(&published.join(&folder), hash).await?,
            };
            contents.insert(files::TARBALL.into(), bytes);
        }
        writes::plan(self.destination, &folder, &contents, true).await
    }

    /// Copies a pinned release from the published site. One at a time, as there may be hundreds.
    async fn carry(&mut self, version: &str, ledger: &Ledger, published: &Store) -> Result<bool> {
        let folder = pinned_folder(version);
        let is_candidate = self.candidate.built.is_some() && version == self.candidate.version;
        if is_candidate || self.destination.join(&folder).get(files::RELEASE).await?.is_some() {
            return Ok(true);
        }
        let writes = self.pin(version, ledger, published).await?;
        self.apply(&writes).await
    }

    async fn enter(&mut self, ledger: &Ledger, replaces: Revision) -> Result<bool> {
        let bytes = release::to_text(ledger).into();
        self.apply(&[Write { folder: String::new(), name: files::LEDGER.into(), bytes, replaces, pinned: false }]).await
    }

    /// Says whether every write found what it expected.
    async fn apply(&mut self, writes: &[Write]) -> Result<bool> {
        let (destination, options) = (self.destination, self.options);
        let put = async |write: &Write| {
            options.progress.inspect(|tell| tell(&write.path()));
            let store = destination.join(&write.folder);
            if options.dry_run {
                Ok(true)
            } else {
                store.put(&write.name, write.bytes.clone(), &write.replaces, write.pinned).await
            }
        };
        // A bucket is far away, so writes to it overlap where their order does not matter.
        let is_far = matches!(destination, Store::Bucket { .. });
        for together in writes.chunk_by(|a, b| is_far && (&a.folder, a.rank()) == (&b.folder, b.rank())) {
            let results = join_all(together.iter().map(&put)).await.into_iter().collect::<Result<Vec<_>>>()?;
            self.written
                .extend(together.iter().zip(&results).filter(|(_, done)| **done).map(|(write, _)| write.path()));
            if results.contains(&false) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
