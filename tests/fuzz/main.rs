//! A mutation fuzzer over importing and generating. `scripts/fuzz` runs it; `cargo test` does not.

#![allow(clippy::print_stdout, reason = "this program reports to a terminal")]

mod mutate;
#[path = "../support/random.rs"]
mod random;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{fs, panic, thread};

use clap::Parser;
use fastrand::Rng;
use serde_json::Value;
use twinspec::{Error, Generator};

/// Each input is written to OUT/current before it runs, so it is there even after a stack overflow.
#[derive(Parser)]
#[command(name = "scripts/fuzz")]
struct Options {
    /// How long to run
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// The first input's seed; each later input has the next one
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// An input that takes more seconds than this counts as a hang
    #[arg(long, default_value_t = 20)]
    patience: u64,
    /// Where failing inputs are kept
    #[arg(long, default_value = "target/fuzz")]
    out: PathBuf,
    /// Documents to mutate, beside the cases, the example and random ones
    documents: Vec<PathBuf>,
}

/// Where the latest panic was raised, and its message.
static PANIC: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));

fn main() -> ExitCode {
    let options = Options::parse();
    let samples = samples(&options.documents);
    let current = options.out.join("current");
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        *PANIC.lock().unwrap() = (place, panic.payload_as_str().unwrap_or_default().to_owned());
    }));

    let (jobs, inbox) = mpsc::channel();
    let (outbox, outcomes) = mpsc::channel();
    let work = move || {
        inbox.iter().try_for_each(|generator: Generator| outbox.send(panic::catch_unwind(|| run(&generator)).ok()))
    };
    thread::spawn(work);

    let (started, mut seed, mut accepted, mut places) = (Instant::now(), options.seed, 0, BTreeSet::new());
    while started.elapsed().as_secs() < options.seconds {
        jobs.send(write_input(&current, &samples, &mut Rng::with_seed(seed))).unwrap();
        let keep = |what: &str| {
            let kept = options.out.join(format!("seed-{seed}"));
            let _ = fs::remove_dir_all(&kept);
            fs::rename(&current, &kept).unwrap();
            println!("{}: {what}", kept.display());
        };
        match outcomes.recv_timeout(Duration::from_secs(options.patience)) {
            Ok(Some(generated)) => accepted += u64::from(generated),
            Ok(None) => {
                let (place, message) = PANIC.lock().unwrap().clone();
                if places.insert(place.clone()) {
                    keep(&format!("panicked at {place}: {message}"));
                }
            }
            Err(_) => {
                keep("hangs");
                return ExitCode::FAILURE;
            }
        }
        seed += 1;
    }
    let (inputs, panics) = (seed - options.seed, places.len());
    println!("{inputs} inputs, {accepted} of them accepted: no hang, and {panics} places that panic");
    if places.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Whether the document was accepted. Messages are rendered too, since they slice its text.
fn run(generator: &Generator) -> bool {
    let generated = generator.generate();
    let message = match &generated {
        Ok(output) => Error::failed(output.warnings().to_vec()).render(),
        Err(error) => error.render(),
    };
    std::hint::black_box(message);
    generated.is_ok()
}

struct Sample {
    text: String,
    tree: Value,
}

fn samples(extra: &[PathBuf]) -> Vec<Sample> {
    let cases = fs::read_dir("tests/cases").unwrap().map(|entry| entry.unwrap().path().join("openapi.yaml"));
    let mut files: Vec<_> = cases.filter(|file| file.exists()).collect();
    files.sort();
    files.push("examples/library/openapi.yaml".into());
    let sample = |file: &PathBuf| {
        let text = fs::read_to_string(file).unwrap();
        let tree = serde_saphyr::from_str(&text).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        Sample { text, tree }
    };
    files.iter().chain(extra).map(sample).collect()
}

/// Writes a main file, a second one for it to refer to, an overlay, and the flags that repeat the run by hand.
fn write_input(folder: &Path, samples: &[Sample], rng: &mut Rng) -> Generator {
    let [sample, donor] = [(); 2].map(|()| &samples[rng.usize(..samples.len())]);
    let mut tree = match rng.u32(..8) {
        0 => random::document(rng.u64(..)),
        1 => random::hostile_document(rng.u64(..)),
        2 => random::shuffled(&sample.tree, rng),
        _ => sample.tree.clone(),
    };
    for _ in 0..rng.usize(1..8) {
        mutate::tree(&mut tree, &donor.tree, rng);
    }
    let main = match rng.u32(..10) {
        0 => mutate::text(&sample.text, rng),
        1 => mutate::text(&tree.to_string(), rng),
        2 => random::to_yaml(&tree).into_bytes(),
        _ => tree.to_string().into_bytes(),
    };

    fs::create_dir_all(folder).unwrap();
    let write = |name: &str, content: &[u8]| {
        let path = folder.join(name);
        fs::write(&path, content).unwrap();
        path.display().to_string()
    };
    write(mutate::OTHER_FILE, donor.text.as_bytes());
    let mut generator = Generator::new(write("openapi.yaml", &main)).verify(false);
    let mut flags = String::from("--spec openapi.yaml --no-verify");
    if rng.u32(..10) == 0 {
        generator = generator.overlay(write("overlay.json", mutate::overlay(&donor.tree, rng).to_string().as_bytes()));
        flags += " --overlay overlay.json";
    }
    if rng.bool() {
        generator = generator.lenient(true);
        flags += " --lenient";
    }
    write("flags.txt", flags.as_bytes());
    generator
}
