//! Worker processes, as the host holds them.

use std::io;
use std::process::Stdio;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};

use super::protocol::{self, MAX_FRAME_BYTES, Payload, Ready};
use crate::base::platform;

/// Workers that a burst called for are ended once they have had nothing to do for this long.
const IDLE_TIME: Duration = Duration::from_secs(10);
/// Far more than starting takes, even on a machine that is overloaded.
const START_TIME: Duration = Duration::from_secs(30);

/// Idle workers of one kind. It starts another whenever none is idle: its user bounds how many are out.
pub struct Pool {
    args: Vec<String>,
    /// A frame that each worker gets before any work.
    first_frame: Box<dyn Fn() -> Vec<u8> + Send + Sync>,
    /// The one used last is used next, so that it stays warm and the others can be ended.
    idle: Mutex<Vec<(Worker, Instant)>>,
}

/// Dropping it kills the process.
pub struct Worker {
    child: Child,
    input: ChildStdin,
    output: FramedRead<ChildStdout, LengthDelimitedCodec>,
    is_ready: bool,
}

impl Pool {
    /// `args` follow `twinspec worker`. The first worker starts now.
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
            tokio::time::timeout(START_TIME, worker.greet(&(self.first_frame)())).await??;
        }
        Ok(worker)
    }

    pub fn give_back(&self, worker: Worker) {
        self.idle().push((worker, Instant::now()));
    }

    /// Ends a worker, and starts another ahead of need if none is left.
    pub fn replace(&self, worker: Worker) {
        drop(worker);
        let is_empty = self.idle().is_empty();
        // If this fails, so will `take`, which has someone to tell.
        if is_empty && let Ok(worker) = Worker::spawn(&self.args) {
            self.give_back(worker);
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Worker, Instant)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn shrink(pool: Weak<Self>) {
        loop {
            tokio::time::sleep(IDLE_TIME / 2).await;
            let Some(pool) = pool.upgrade() else { return };
            let mut idle = pool.idle();
            let stale = idle.partition_point(|(_, since)| since.elapsed() > IDLE_TIME);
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

    async fn greet(&mut self, first_frame: &[u8]) -> io::Result<()> {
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
        self.input.write_all(&protocol::frame(message, payload)).await
    }

    /// Nothing is lost if this is cancelled.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> io::Result<(T, Payload)> {
        let frame = self.output.next().await.unwrap_or_else(|| Err(io::Error::other("its process ended")))?;
        protocol::unframe(&frame.freeze()).ok_or_else(|| io::Error::other("its process sent nonsense"))
    }

    /// The memory that it does not share with other processes, where the system tells.
    pub fn private_bytes(&self) -> usize {
        self.child.id().and_then(platform::private_bytes).unwrap_or(0)
    }
}
