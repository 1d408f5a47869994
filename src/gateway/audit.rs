//! The audit: a file with a line of JSON for every call, refusal, approval and script.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Caller, cut};
use crate::base::error::{Context, Result};
use crate::base::escape::to_json;
use crate::base::log;
use crate::base::metrics::METRICS;
use crate::base::registry::Registry;
use crate::base::sync::lock;

/// Longer arguments, such as an upload, are cut.
const MAX_ARGUMENTS_BYTES: usize = 32 << 10;

pub struct Audit {
    path: PathBuf,
    output: Mutex<Output>,
}

#[derive(Default)]
struct Output {
    file: Option<Arc<File>>,
    /// Whether the file may end inside a line, after a write that failed or a crash.
    is_torn: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    #[default]
    Call,
    /// A write is about to be sent.
    Sending,
    Refusal,
    /// A write is put to a person.
    Question,
    Approval,
    Script,
}

/// What a line says, beside its time and its caller.
#[derive(Clone, Default, Serialize)]
pub struct Line<'a> {
    pub event: Event,
    /// The same in all the lines of one call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a str>,
    pub call: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<&'a str>,
    pub args: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<&'a str>,
    /// How an approval's answer came.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub via: Option<&'a str>,
    pub ms: u128,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SignedLine<'a> {
    time: String,
    caller: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<&'a str>,
    #[serde(flatten)]
    line: &'a Line<'a>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    dry_run: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<String>,
}

impl Audit {
    /// Appends to `path`. If that is in use already, it is opened again for those who use it, as rotating a log needs.
    pub fn open(path: &Path) -> Result<Arc<Self>> {
        static AUDITS: LazyLock<Registry<PathBuf, Audit>> = LazyLock::new(Registry::default);
        let audit = AUDITS.get(path.to_owned(), || Self { path: path.to_owned(), output: Mutex::default() });
        lock(&audit.output).open(path).context(|| format!("cannot open the audit, {}", path.display()))?;
        Ok(audit)
    }

    /// Writes a line about something that has happened, so that a failure can only be reported.
    pub fn record(&self, caller: &Caller, line: &Line<'_>) {
        let _ = self.write(caller, line);
    }

    /// Returns once the line is on the disk.
    pub(super) async fn record_durably(&self, caller: &Caller, line: &Line<'_>) -> io::Result<()> {
        let file = self.write(caller, line)?;
        match tokio::task::spawn_blocking(move || file.sync_data()).await? {
            // A pipe or a terminal has no disk behind it.
            Err(cause) if cause.kind() == io::ErrorKind::InvalidInput => Ok(()),
            synced => synced,
        }
    }

    /// There is no buffer, so a line that has been written survives the process.
    fn write(&self, caller: &Caller, line: &Line<'_>) -> io::Result<Arc<File>> {
        let text = to_json(&SignedLine {
            time: log::now(),
            caller: caller.identity.name().unwrap_or("anonymous"),
            run: caller.run.as_deref(),
            line,
            dry_run: caller.is_dry_run,
            trace: caller.span.trace_id(),
        });
        let mut output = lock(&self.output);
        let written = output.append(&self.path, &text, matches!(line.event, Event::Sending));
        if let Err(cause) = &written {
            METRICS.lost_audit_lines.inc();
            if !output.is_torn {
                tracing::warn!("the audit cannot be written, so writes are refused until it can: {cause}");
            }
        }
        output.is_torn = written.is_err();
        written
    }
}

impl Output {
    /// A new file is for this user's eyes only.
    fn open(&mut self, path: &Path) -> io::Result<Arc<File>> {
        let mut options = OpenOptions::new();
        // Were it a pipe that nobody reads, a blocking write would freeze the server.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = Arc::new(options.append(true).create(true).open(path)?);
        self.is_torn = path.is_file() && last_byte(path).is_ok_and(|last| last != b'\n');
        Ok(Arc::clone(self.file.insert(file)))
    }

    /// A file that has been deleted still takes lines, so one that `must_last` starts a new file.
    fn append(&mut self, path: &Path, line: &str, must_last: bool) -> io::Result<Arc<File>> {
        let file = self.file.clone().filter(|_| !must_last || path.exists()).map_or_else(|| self.open(path), Ok)?;
        (&*file).write_all([if self.is_torn { "\n" } else { "" }, line, "\n"].concat().as_bytes())?;
        Ok(file)
    }
}

fn last_byte(path: &Path) -> io::Result<u8> {
    let (mut file, mut last) = (File::open(path)?, [0]);
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last).map(|()| last[0])
}

/// Masked arguments as they stand in a line. Masking a number leaves text that is no longer JSON, which is then quoted.
pub fn arguments(masked: &str) -> Box<RawValue> {
    let json = match serde_json::from_str::<&RawValue>(masked) {
        // Valid JSON has line breaks only between its tokens.
        Ok(_) => masked.replace(['\n', '\r'], ""),
        Err(_) => to_json(masked),
    };
    RawValue::from_string(cut::json(&json, MAX_ARGUMENTS_BYTES).json).unwrap_or_default()
}
