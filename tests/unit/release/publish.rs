//! Publishing to a folder. Buckets, and the walk that users take, are in `tests/js/release/publish.test.mjs`.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;
use std::sync::LazyLock;

use crate::base::files::{self, Files};
use crate::base::http::block_on;
use crate::release::publish::{self, Candidate, Options, Outcome, Report};
use crate::release::store::Store;
use crate::release::{self, Release};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use crate::tests::support::{at, document, generated};

/// A release with one operation for each letter.
fn with_calls(letters: &str) -> Files {
    let paths: Map<_, _> = letters.chars().map(|letter| (format!("/{letter}"), json!({ "get": {} }))).collect();
    release::open(at(&generated(&document(paths.into(), &Value::Null)))).unwrap()
}

static A: LazyLock<Files> = LazyLock::new(|| with_calls("a"));
static AB: LazyLock<Files> = LazyLock::new(|| with_calls("ab"));
static ABC: LazyLock<Files> = LazyLock::new(|| with_calls("abc"));
static Z: LazyLock<Files> = LazyLock::new(|| with_calls("z"));

fn version(files: &Files) -> String {
    Release::parse(files[files::RELEASE].as_bytes(), "").unwrap().version
}

fn try_publish(files: &Files, to: &TempDir, options: &Options) -> crate::Result<Report> {
    block_on(publish::publish(&Candidate::built(files.clone())?, &Store::at(at(to))?, options))
}

fn publish(files: &Files, to: &TempDir, options: &Options) -> (Outcome, u32) {
    let verdict = try_publish(files, to, options).unwrap().verdict;
    (verdict.outcome, verdict.stable)
}

fn plain() -> Options<'static> {
    Options::default()
}

fn first() -> Options<'static> {
    Options { first: true, ..plain() }
}

fn forced() -> Options<'static> {
    Options { allow_breaking: true, ..plain() }
}

fn rollback() -> Options<'static> {
    Options { rollback: true, ..plain() }
}

fn site(releases: &[&Files]) -> TempDir {
    let site = TempDir::new().unwrap();
    for files in releases {
        publish(files, &site, &Options { first: true, ..forced() });
    }
    site
}

/// Every file under a folder, by its path: its text or, for a tarball, its hash.
fn tree(folder: &Path) -> Files {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            found.extend(tree(&entry.path()).into_iter().map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            let bytes = fs::read(entry.path()).unwrap();
            found.insert(name, String::from_utf8(bytes).unwrap_or_else(|binary| files::integrity(binary.as_bytes())));
        }
    }
    found
}

#[track_caller]
fn assert_serves(site: &TempDir, folder: &str, files: &Files) {
    for (name, text) in files {
        assert!(fs::read_to_string(site.path().join(folder).join(name)).unwrap() == *text, "{folder}/{name}");
    }
}

/// Each `release.json` that is there names a release that can be read whole.
fn assert_readable(site: &TempDir) {
    for folder in ["", "1", "2"].map(|folder| site.path().join(folder)) {
        if folder.join(files::RELEASE).exists() {
            let files = release::open(folder.to_str().unwrap()).unwrap();
            assert_serves(site, &format!("v/{}", version(&files)), &files);
        }
    }
}

/// Publishes, and runs `event` just before write number `step`. Says whether there were that many.
fn publish_with(files: &Files, to: &TempDir, options: Options, step: usize, event: &dyn Fn()) -> bool {
    let count = Cell::new(0);
    let progress = |_: &str| {
        if count.replace(count.get() + 1) == step {
            event();
        }
    };
    let outcome =
        catch_unwind(AssertUnwindSafe(|| publish(files, to, &Options { progress: Some(&progress), ..options })));
    assert!(outcome.err().is_none_or(|panic| panic.is::<Interrupted>()));
    count.get() > step
}

struct Interrupted;

fn interrupt() {
    resume_unwind(Box::new(Interrupted));
}

#[test]
fn a_stable_url_moves_only_compatibly() {
    let site = TempDir::new().unwrap();
    assert!(try_publish(&A, &site, &plain()).unwrap_err().to_string().contains("--first"));
    assert_eq!(publish(&A, &site, &first()), (Outcome::Published, 1));
    assert_eq!(publish(&AB, &site, &forced()), (Outcome::Published, 1));

    let before = tree(site.path());
    assert_eq!(publish(&Z, &site, &plain()), (Outcome::Stopped, 1));
    assert_eq!(publish(&Z, &site, &first()), (Outcome::Stopped, 1));
    assert_eq!(publish(&Z, &site, &Options { dry_run: true, ..forced() }), (Outcome::Published, 2));
    assert_eq!(publish(&A, &site, &plain()), (Outcome::Superseded, 1));
    assert!(try_publish(&AB, &site, &plain()).unwrap().written.is_empty());
    assert_eq!(tree(site.path()), before);

    assert_eq!(publish(&Z, &site, &forced()), (Outcome::Published, 2));
    for (folder, files) in [("", &*Z), ("2", &Z), ("1", &AB), (&format!("v/{}", version(&A)), &A)] {
        assert_serves(&site, folder, files);
    }
}

#[test]
fn a_rollback_moves_its_own_stable_url_and_the_root() {
    let site = site(&[&A, &AB, &Z]);
    assert!(try_publish(&ABC, &site, &rollback()).unwrap_err().to_string().contains("never published"));
    let store = Store::at(at(&site)).unwrap();
    let report = block_on(publish::publish(&Candidate::pinned(&version(&A)), &store, &rollback())).unwrap();
    assert_eq!((report.verdict.outcome, report.verdict.diff.breaking), (Outcome::RolledBack, true));
    for (folder, files) in [("", &*A), ("1", &A), ("2", &Z)] {
        assert_serves(&site, folder, files);
    }
    assert_eq!(publish(&ABC, &site, &plain()), (Outcome::Published, 1));
    assert_eq!(publish(&with_calls("y"), &site, &forced()), (Outcome::Published, 3));
}

#[test]
fn nothing_is_written_where_a_file_of_someone_else_is_in_the_way() {
    let pinned = format!("v/{}/index.js", version(&A));
    for path in ["index.html", "_headers", "1/package.json", "releases.json", "release.json", &pinned] {
        let site = TempDir::new().unwrap();
        fs::create_dir_all(site.path().join(path).parent().unwrap()).unwrap();
        fs::write(site.path().join(path), "{}").unwrap();
        let error = try_publish(&A, &site, &first()).unwrap_err().to_string();
        assert!(error.contains(path.rsplit('/').next().unwrap()), "{error}");
        assert_eq!(tree(site.path()), Files::from([(path.into(), "{}".into())]));
    }
}

#[test]
fn a_lost_ledger_does_not_open_the_gate() {
    let site = site(&[&A]);
    fs::remove_file(site.path().join(files::LEDGER)).unwrap();
    assert!(try_publish(&Z, &site, &first()).unwrap_err().to_string().contains("no releases.json"));
}

#[test]
fn a_rerun_completes_a_publish_that_was_interrupted_at_any_write() {
    let cases = [(vec![], &*A, first as fn() -> _), (vec![&*A], &AB, plain), (vec![&*A, &AB], &A, rollback)];
    for (earlier, files, options) in &cases {
        let expected = site(earlier);
        publish(files, &expected, &options());
        for step in 0.. {
            let site = site(earlier);
            if !publish_with(files, &site, options(), step, &interrupt) {
                assert!(step > 10);
                break;
            }
            assert_readable(&site);
            publish(files, &site, &options());
            assert!(tree(site.path()) == tree(expected.path()), "step {step}");
        }
    }
}

#[test]
fn a_break_leaves_the_old_stable_url_whole_even_if_it_was_half_moved() {
    for step in 0.. {
        let site = site(&[&A]);
        if !publish_with(&AB, &site, plain(), step, &interrupt) {
            break;
        }
        let entered = fs::read_to_string(site.path().join(files::LEDGER)).unwrap().contains(&version(&AB));
        assert_eq!(publish(&Z, &site, &forced()), (Outcome::Published, 2));
        assert_serves(&site, "1", if entered { &AB } else { &A });
    }
}

#[test]
fn a_publish_that_is_overtaken_at_any_write_never_undoes_the_later_one() {
    for step in 0.. {
        let site = site(&[&A]);
        let overtake = || std::thread::scope(|scope| drop(scope.spawn(|| publish(&ABC, &site, &plain()))));
        if !publish_with(&AB, &site, plain(), step, &overtake) {
            break;
        }
        assert_serves(&site, "", &ABC);
        assert_serves(&site, "1", &ABC);
    }
}

#[test]
fn of_releases_that_race_and_break_each_other_exactly_one_is_published() {
    let rivals = ["ab", "ac", "ad", "ae"].map(with_calls);
    for _ in 0..5 {
        let site = &site(&[&A]);
        let outcomes = std::thread::scope(|scope| {
            let runs = rivals.each_ref().map(|files| scope.spawn(move || publish(files, site, &plain()).0));
            runs.map(|run| run.join().unwrap())
        });
        let winners: Vec<_> = rivals.iter().zip(outcomes).filter(|(_, outcome)| *outcome != Outcome::Stopped).collect();
        assert_eq!(winners.len(), 1, "{outcomes:?}");
        assert_serves(site, "", winners[0].0);
        assert_serves(site, "1", winners[0].0);
    }
}

#[test]
fn a_fresh_folder_takes_over_everything_from_the_published_site() {
    let (live, expected) = (site(&[&Z, &A]), site(&[&Z, &A, &AB]));
    let carrying = |from: &TempDir| Options { previous: Some(Store::at(at(from)).unwrap()), ..plain() };
    for step in (0..).step_by(4) {
        let fresh = TempDir::new().unwrap();
        let interrupted = publish_with(&AB, &fresh, carrying(&live), step, &interrupt);
        publish(&AB, &fresh, &carrying(&live));
        assert!(tree(fresh.path()) == tree(expected.path()), "step {step}");
        if !interrupted {
            break;
        }
    }

    let fresh = TempDir::new().unwrap();
    assert_eq!(publish(&with_calls("y"), &fresh, &carrying(&live)).0, Outcome::Stopped);
    assert!(try_publish(&A, &fresh, &carrying(&site(&[]))).unwrap_err().to_string().contains("--first"));
    assert_eq!(publish(&A, &fresh, &carrying(&live)).0, Outcome::Unchanged);
    assert!(tree(fresh.path()) == tree(live.path()));
    let error = try_publish(&AB, &site(&[&A]), &carrying(&live)).unwrap_err().to_string();
    assert!(error.contains("each have releases that the other lacks"), "{error}");
}

fn history(site: &TempDir) -> Value {
    serde_json::from_slice::<Value>(&fs::read(site.path().join(files::LEDGER)).unwrap()).unwrap()["history"].take()
}

/// Leaves only what the first version of twinspec wrote: bare entries, and no tarballs.
fn strip(site: &TempDir) {
    let mut history = history(site);
    for entry in history.as_array_mut().unwrap() {
        entry.as_object_mut().unwrap().retain(|key, _| key == "version" || key == "stable");
        let _ = fs::remove_file(site.path().join("v").join(entry["version"].as_str().unwrap()).join(files::TARBALL));
    }
    let ledger = json!({ "format": 1, "about": files::MARK, "history": history });
    fs::write(site.path().join(files::LEDGER), ledger.to_string()).unwrap();
}

#[test]
fn the_ledger_says_what_each_move_changed_even_if_it_was_entered_without() {
    let moves = || {
        let site = site(&[&A, &AB, &Z]);
        publish(&A, &site, &rollback());
        site
    };
    let (recorded, filled) = (moves(), moves());
    strip(&filled);
    let mut pinned = tree(&filled.path().join("v"));
    publish(&AB, &filled, &plain());
    for site in [&recorded, &filled] {
        publish(&ABC, site, &Options { date: Some("2027-01-31".into()), ..plain() });
        let history = history(site);
        let counts = |at: usize| ["breaking", "compatible"].map(|kind| history[at]["changes"][kind].as_u64().unwrap());
        assert_eq!([1, 2, 3, 4].map(counts), [[0, 1], [2, 1], [1, 0], [0, 2]]);
        assert!(history[1]["changes"]["listed"][0].as_str().unwrap().ends_with("is new: GET /b"));
        assert_eq!(history[4]["date"], "2027-01-31");
    }
    pinned.extend(tree(&recorded.path().join("v")).into_iter().filter(|(path, _)| path.starts_with(&version(&ABC))));
    assert!(tree(&filled.path().join("v")) == pinned);
}

#[test]
fn a_tarball_is_carried_as_it_is_and_checked_against_the_ledger() {
    let live = site(&[&A]);
    let carry = || {
        let (fresh, previous) = (TempDir::new().unwrap(), Some(Store::at(at(&live)).unwrap()));
        try_publish(&AB, &fresh, &Options { previous, ..plain() }).map(|_| tree(fresh.path()))
    };
    let path = format!("v/{}/{}", version(&A), files::TARBALL);
    let hash = history(&live)[0]["tarball"].as_str().unwrap().to_owned();
    assert_eq!(carry().unwrap()[&path], hash);

    fs::write(live.path().join(&path), "packed otherwise").unwrap();
    assert!(carry().unwrap_err().to_string().contains("does not match its hash in releases.json"));
    let ledger = live.path().join(files::LEDGER);
    fs::write(&ledger, fs::read_to_string(&ledger).unwrap().replace(&hash, &files::integrity("packed otherwise")))
        .unwrap();
    assert!(try_publish(&A, &live, &plain()).unwrap().written.is_empty());
    assert_eq!(carry().unwrap()[&path], "packed otherwise");
}

#[test]
fn a_folder_gets_a_page_for_missing_paths_unless_it_has_its_own() {
    let site = site(&[&A]);
    assert!(files::is_generated(tree(site.path())[files::NOT_FOUND].as_bytes()));
    fs::write(site.path().join(files::NOT_FOUND), "ours").unwrap();
    publish(&AB, &site, &plain());
    assert_eq!(tree(site.path())[files::NOT_FOUND], "ours");
}

#[test]
fn the_next_publish_removes_the_temporary_files_of_a_killed_one() {
    let site = site(&[&A]);
    fs::create_dir(site.path().join("v/1-unfinished")).unwrap();
    let others = ["notes#1", "index.js#old"];
    for path in ["index.js#1", "releases.json#27", "1/api.json#1", "v/1-unfinished/package.tgz#9"].iter().chain(&others)
    {
        fs::write(site.path().join(path), "half").unwrap();
    }
    let left = || tree(site.path()).into_keys().filter(|path| path.contains('#')).collect::<Vec<_>>();
    publish(&A, &site, &Options { dry_run: true, ..plain() });
    assert_eq!(left().len(), 6);
    publish(&A, &site, &plain());
    assert_eq!(left(), ["index.js#old", "notes#1"]);
}
