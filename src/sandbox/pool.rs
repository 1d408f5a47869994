//! The host's pools of worker processes, and its end of their pipes.

use std::io;
use std::process::Stdio;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::time::{Duration, Instant};

use bytes::Buf;
use futures_util::StreamExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};

use super::protocol::{self, MAX_FRAME_BYTES, Payload, Ready};
use crate::base::escape::to_json;
use crate::base::platform;

/// A worker that has been idle for this long is killed, unless it is the last one.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a worker may take to start. It is far more than even an overloaded machine needs.
const START_TIMEOUT: Duration = Duration::from_secs(30);

/// The idle workers of one kind. The pool starts another whenever none is idle, so its caller must limit their number.
pub struct Pool {
    args: Vec<String>,
    /// A frame that each worker gets before any work.
    first_frame: Box<dyn Fn() -> Vec<u8> + Send + Sync>,
    /// A stack, so that the busiest worker stays warm and the others stay idle long enough to be killed.
    idle: Mutex<Vec<(Worker, Instant)>>,
}

/// A worker process, which is killed when this is dropped.
pub struct Worker {
    child: Child,
    input: ChildStdin,
    output: FramedRead<ChildStdout, LengthDelimitedCodec>,
    is_ready: bool,
}

impl Pool {
    /// Starts the first worker, as `twinspec worker ARGS`.
    pub fn start(
        args: Vec<String>,
        first_frame: impl Fn() -> Vec<u8> + Send + Sync + 'static,
    ) -> io::Result<Arc<Self>> {
        let idle = Mutex::new(vec![(Worker::spawn(&args)?, Instant::now())]);
        let pool = Arc::new(Self { args, first_frame: Box::new(first_frame), idle });
        tokio::spawn(Self::shrink(Arc::downgrade(&pool)));
        Ok(pool)
    }

    pub async fn take(&self) -> io::Result<Worker> {
        let is_alive = |worker: &mut Worker| matches!(worker.child.try_wait(), Ok(None));
        let idle = std::iter::from_fn(|| self.idle().pop()).find_map(|(mut it, _)| is_alive(&mut it).then_some(it));
        let mut worker = idle.map_or_else(|| Worker::spawn(&self.args), Ok)?;
        if !worker.is_ready {
            tokio::time::timeout(START_TIMEOUT, worker.handshake(&(self.first_frame)())).await??;
        }
        Ok(worker)
    }

    pub fn put_back(&self, worker: Worker) {
        self.idle().push((worker, Instant::now()));
    }

    /// Kills a worker. If no other is idle, starts one now so that the next script need not wait.
    pub fn replace(&self, worker: Worker) {
        drop(worker);
        let is_empty = self.idle().is_empty();
        // An error is ignored here: `take` will meet it again, and can report it.
        if is_empty && let Ok(worker) = Worker::spawn(&self.args) {
            self.put_back(worker);
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Worker, Instant)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn shrink(pool: Weak<Self>) {
        loop {
            tokio::time::sleep(IDLE_TIMEOUT / 2).await;
            let Some(pool) = pool.upgrade() else { return };
            let mut idle = pool.idle();
            let stale = idle.partition_point(|(_, since)| since.elapsed() > IDLE_TIMEOUT);
            let spare = idle.len().saturating_sub(1);
            idle.drain(..stale.min(spare));
        }
    }
}

impl Worker {
    fn spawn(args: &[String]) -> io::Result<Self> {
        let mut child = Command::new(platform::own_program()?)
            .arg("worker")
            .args(args)
            .env_clear()
            // Huge pages would be a third of an idle worker's memory.
            .env("MIMALLOC_ALLOW_THP", "0")
            .env("TZ", "UTC")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let output = LengthDelimitedCodec::builder().max_frame_length(MAX_FRAME_BYTES).new_read(output);
        Ok(Self { child, input, output, is_ready: false })
    }

    async fn handshake(&mut self, first_frame: &[u8]) -> io::Result<()> {
        static WARNING: Once = Once::new();
        self.input.write_all(first_frame).await?;
        let (Ready { unconfined }, _) = self.receive().await?;
        if let Some(cause) = unconfined {
            WARNING.call_once(|| tracing::warn!("the sandbox's workers keep this user's privileges: {cause}"));
        }
        self.is_ready = true;
        Ok(())
    }

    pub async fn send(&mut self, message: &impl Serialize, payload: &[u8]) -> io::Result<()> {
        let start = protocol::frame_start(&to_json(message), payload.len());
        self.input.write_all_buf(&mut start.as_slice().chain(payload)).await
    }

    /// Reads the next frame. This is cancel-safe.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> io::Result<(T, Payload)> {
        let frame = self.output.next().await.unwrap_or_else(|| Err(io::Error::other("its process ended")))?;
        protocol::unframe(&frame.freeze()).ok_or_else(|| io::Error::other("its process sent nonsense"))
    }

    /// The worker's unshared memory, or 0 where the system does not report it.
    pub fn private_bytes(&self) -> usize {
        self.child.id().and_then(platform::private_bytes).unwrap_or(0)
    }
}
