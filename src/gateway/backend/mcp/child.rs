//! The process of an MCP server on stdio.

use std::collections::VecDeque;
use std::process::Stdio;
use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::process::{ChildStderr, ChildStdin, ChildStdout, Command};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::Program;
use crate::base::platform;

/// All that a child inherits from the environment, which may hold other sources' credentials.
const INHERITED: &[&str] = &[
    "HOME", "LANG", "LC_ALL", "LOGNAME", "PATH", "SHELL", "TERM", "TMPDIR", "TZ", "USER",
    // The same basics on Windows.
    "APPDATA", "COMSPEC", "HOMEDRIVE", "HOMEPATH", "LOCALAPPDATA", "PATHEXT", "PROGRAMFILES", "SYSTEMDRIVE",
    "SYSTEMROOT", "TEMP", "USERNAME", "USERPROFILE",
];

/// How long a child has to end after its stdin is closed, and again after SIGTERM.
const STOP_TIMEOUT: Duration = Duration::from_millis(500);
/// How much of the end of stderr is kept, to explain an exit.
const KEPT_BYTES: usize = 600;

/// Dropping it kills the process, and any that it has started.
pub struct Child {
    process: tokio::process::Child,
    group: Option<u32>,
    last_words: JoinHandle<String>,
}

impl Child {
    pub fn spawn(program: &Program) -> Result<(Self, ChildStdout, ChildStdin), String> {
        let (name, args) = program.command.split_first().ok_or("its command is empty")?;
        let mut command = Command::new(name);
        command.args(args).env_clear().envs(INHERITED.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        for given in &program.env {
            command.env(&given.name, given.value().map_err(|variable| format!("{variable} is not set"))?);
        }
        if let Some(folder) = &program.cwd {
            command.current_dir(folder);
        }
        platform::start_own_group(command.as_std_mut());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        let mut process = command.spawn().map_err(|cause| format!("cannot start `{name}`: {cause}"))?;
        let pipes = process.stdout.take().zip(process.stdin.take()).zip(process.stderr.take());
        let ((output, input), errors) = pipes.expect("all three are piped");
        Ok((Self { group: process.id(), process, last_words: tokio::spawn(read_end(errors)) }, output, input))
    }

    /// Resolves when the process has ended.
    pub async fn ended(&mut self) {
        let _ = self.process.wait().await;
    }

    /// Ends a process whose stdin has been closed. If it ends by itself, this gives its status and its last words.
    pub async fn stop(mut self) -> Option<String> {
        let Ok(status) = timeout(STOP_TIMEOUT, self.process.wait()).await else {
            self.group.inspect(|&group| platform::signal_group(group, platform::Stop::Politely));
            let _ = timeout(STOP_TIMEOUT, self.process.wait()).await;
            return None;
        };
        let words = timeout(STOP_TIMEOUT, &mut self.last_words).await.ok().and_then(Result::ok).unwrap_or_default();
        Some(format!("its process ended ({}){}{words}", status.ok()?, if words.is_empty() { "" } else { ": " }))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.group.inspect(|&group| platform::signal_group(group, platform::Stop::Now));
    }
}

/// Reads stderr to its end, so that the child never blocks on it, and gives its last whole words.
async fn read_end(mut errors: ChildStderr) -> String {
    let (mut kept, mut chunk) = (VecDeque::new(), vec![0; 4096]);
    let mut is_cut = false;
    while let Ok(count @ 1..) = errors.read(&mut chunk).await {
        kept.extend(&chunk[..count]);
        is_cut |= kept.drain(..kept.len().saturating_sub(KEPT_BYTES)).len() > 0;
    }
    // The first word may be the end of a credential, which could no longer be recognised and masked.
    String::from_utf8_lossy(kept.make_contiguous()).split_whitespace().skip(is_cut.into()).collect::<Vec<_>>().join(" ")
}
