//! A worker process as the host sees it: how it starts, and the host's end of its link.

#[cfg(target_os = "linux")]
mod template;

use std::io;
use std::process::Stdio;
use std::sync::Once;
use std::time::Duration;

use bytes::Buf;
use futures_util::StreamExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::process::{Child, Command};
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};

/// Starts workers that share most of their memory, where the system allows that.
#[cfg(not(target_os = "linux"))]
pub use self::spawning as copies_of;
#[cfg(target_os = "linux")]
pub use self::template::copies_of;
use super::protocol::{self, MAX_FRAME_BYTES, Payload, Ready};
use crate::base::escape::to_json;
use crate::base::platform;

/// How long a worker may take to start. It is far more than even an overloaded machine needs.
const START_TIMEOUT: Duration = Duration::from_secs(30);

pub type Launcher = Box<dyn Fn() -> io::Result<Worker> + Send + Sync>;

type Input = dyn AsyncWrite + Send + Unpin;
type Output = dyn AsyncRead + Send + Unpin;

/// A worker process, which is killed when this is dropped.
pub struct Worker {
    process: Box<dyn Process>,
    output: FramedRead<Box<Output>, LengthDelimitedCodec>,
    /// Known once the worker has said that it is ready.
    id: Option<u32>,
    bytes_when_ready: usize,
}

/// What differs between a process that was spawned and one that was forked.
trait Process: Send {
    fn input(&mut self) -> &mut Input;
    fn is_alive(&mut self) -> bool;
    fn kill(&mut self, id: Option<u32>);
}

/// Starts each worker anew, as `twinspec worker ARGS`.
pub fn spawning(args: Vec<String>) -> Launcher {
    Box::new(move || Worker::spawn(&mut command(&args)?))
}

fn command(args: &[String]) -> io::Result<Command> {
    let mut command = Command::new(platform::own_program()?);
    command.arg("worker").args(args).env_clear();
    // Huge pages would be a third of an idle worker's memory.
    command.env("MIMALLOC_ALLOW_THP", "0").env("TZ", "UTC").stderr(Stdio::null());
    Ok(command)
}

impl Worker {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = child.stdout.take().expect("it is piped");
        Ok(Self::new(Box::new(child), Box::new(output)))
    }

    fn new(process: Box<dyn Process>, output: Box<Output>) -> Self {
        let output = LengthDelimitedCodec::builder().max_frame_length(MAX_FRAME_BYTES).new_read(output);
        Self { process, output, id: None, bytes_when_ready: 0 }
    }

    /// Waits until a new worker can take work.
    pub async fn ready(&mut self) -> io::Result<()> {
        static WARNING: Once = Once::new();
        if self.id.is_some() {
            return Ok(());
        }
        let (Ready { id, unconfined }, _) = tokio::time::timeout(START_TIMEOUT, self.receive()).await??;
        if let Some(cause) = unconfined {
            WARNING.call_once(|| tracing::warn!("the sandbox's workers keep this user's privileges: {cause}"));
        }
        self.id = Some(id);
        self.bytes_when_ready = platform::private_bytes(id).unwrap_or(0);
        Ok(())
    }

    pub fn is_alive(&mut self) -> bool {
        self.process.is_alive()
    }

    pub async fn send(&mut self, message: &impl Serialize, payload: &[u8]) -> io::Result<()> {
        let start = protocol::frame_start(&to_json(message), payload.len());
        (&mut self.process.input()).write_all_buf(&mut start.as_slice().chain(payload)).await
    }

    /// Reads the next frame. This is cancel-safe.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> io::Result<(T, Payload)> {
        let frame = self.output.next().await.unwrap_or_else(|| Err(io::Error::other("its process ended")))?;
        protocol::unframe(&frame.freeze()).ok_or_else(|| io::Error::other("its process sent nonsense"))
    }

    /// How much memory the worker has taken since it was ready, or 0 where the system does not report it.
    pub fn grown_bytes(&self) -> usize {
        self.id.and_then(platform::private_bytes).unwrap_or(0).saturating_sub(self.bytes_when_ready)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.process.kill(self.id);
    }
}

impl Process for Child {
    fn input(&mut self) -> &mut Input {
        self.stdin.as_mut().expect("it is piped")
    }

    fn is_alive(&mut self) -> bool {
        matches!(self.try_wait(), Ok(None))
    }

    fn kill(&mut self, _: Option<u32>) {
        let _ = self.start_kill();
    }
}
