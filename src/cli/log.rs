//! Prints `tracing` events on stderr from a thread of its own, so that a stderr which nobody reads blocks nothing else.
//!
//! `tracing-appender` does not fit here. It bounds its queue in lines, though one entry can hold a script of 1 MB, and
//! if that queue is full at exit it complains on stdout, which carries MCP.

use std::fmt::Debug;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use super::output;
use crate::base::error::Problem;
use crate::base::log::JSON_FIELD;

/// While this much text waits for stderr, further entries are dropped.
const MAX_BACKLOG_BYTES: usize = 4 << 20;
/// The printer rests this long when it has caught up, so that a busy server need not wake it for each entry.
const GATHERING_TIME: Duration = Duration::from_millis(2);
/// At exit, the backlog is abandoned once stderr has accepted no entry for this long.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    /// One object a line
    Json,
    Off,
}

/// The state of the queue between the threads that log and the thread that prints.
#[derive(Default)]
struct Backlog {
    bytes: AtomicUsize,
    dropped: AtomicUsize,
}

struct Logger {
    format: LogFormat,
    queue: mpsc::Sender<String>,
    backlog: Arc<Backlog>,
}

/// Waits, when dropped, for the backlog to be printed.
pub struct FlushGuard(Arc<Backlog>);

/// Starts the process's log. Call it once.
pub fn start(format: LogFormat) -> FlushGuard {
    let (queue, entries) = mpsc::channel();
    let backlog = Arc::<Backlog>::default();
    // Libraries log whole messages and URLs, which may hold credentials, so only this crate's events are printed.
    let own_events = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    tracing_subscriber::registry().with(own_events).with(Logger { format, queue, backlog: backlog.clone() }).init();
    let guard = FlushGuard(backlog.clone());
    std::thread::spawn(move || print(&entries, &backlog, format));
    guard
}

/// Like [`output::warn`], but through the log.
pub fn warn(problems: &[Problem]) {
    for problem in problems {
        tracing::info!("{}", problem.render(annotate_snippets::Level::WARNING));
    }
}

fn print(entries: &mpsc::Receiver<String>, backlog: &Backlog, format: LogFormat) {
    let next = || {
        entries.try_recv().or_else(|_| {
            std::thread::sleep(GATHERING_TIME);
            entries.recv()
        })
    };
    while let Ok(entry) = next() {
        output::say(&entry);
        match backlog.dropped.swap(0, SeqCst) {
            0 => {}
            count if format == LogFormat::Json => output::say(serde_json::json!({ "dropped": count })),
            count => output::say(format!("warning: dropped {count} log entries, since stderr was not read in time")),
        }
        backlog.bytes.fetch_sub(entry.len(), SeqCst);
    }
}

/// Whether an event is about a call or a script. The others are notices, which are printed as text in every format.
fn is_entry(metadata: &Metadata<'_>) -> bool {
    metadata.fields().field(JSON_FIELD).is_some()
}

impl<S: Subscriber> Layer<S> for Logger {
    fn enabled(&self, metadata: &Metadata<'_>, _: Context<'_, S>) -> bool {
        self.format != LogFormat::Off || !is_entry(metadata)
    }

    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if self.backlog.bytes.load(SeqCst) >= MAX_BACKLOG_BYTES {
            self.backlog.dropped.fetch_add(1, SeqCst);
            return;
        }
        let wanted = if self.format == LogFormat::Json && is_entry(event.metadata()) { JSON_FIELD } else { "message" };
        let mut text = String::new();
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == wanted {
                text = format!("{value:?}");
            }
        });
        if *event.metadata().level() == Level::WARN {
            text = Problem::new(text).render(annotate_snippets::Level::WARNING);
        }
        self.backlog.bytes.fetch_add(text.len(), SeqCst);
        let _ = self.queue.send(text);
    }
}

impl Drop for FlushGuard {
    fn drop(&mut self) {
        let (mut left, mut last_progress) = (self.0.bytes.load(SeqCst), Instant::now());
        while left > 0 && last_progress.elapsed() < FLUSH_TIMEOUT {
            std::thread::sleep(Duration::from_millis(1));
            let now_left = self.0.bytes.load(SeqCst);
            if now_left < left {
                last_progress = Instant::now();
            }
            left = now_left;
        }
    }
}
