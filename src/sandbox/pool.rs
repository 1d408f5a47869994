//! Keeps workers between one piece of work and the next, each for the owner that it first worked for.

use std::io;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::{Duration, Instant};

use futures_util::TryFutureExt;

use super::process::{Launcher, Worker};
use super::protocol::ViewId;
use crate::base::queue::Subject;
use crate::base::sync::lock;

/// A worker that has been idle for this long is killed, unless it is the last one.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// Past this many idle workers, the one that has been idle longest is killed.
const MAX_IDLE: usize = 64;

/// Whom a worker works for. It never works for another, so it holds nothing of another caller or view of the API.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Owner {
    pub subject: Subject,
    pub view: ViewId,
}

/// The idle workers of one kind. The pool starts another whenever none fits, so its caller must limit their number.
pub struct Pool {
    launch: Launcher,
    /// A stack, so that the busiest worker stays warm and the others stay idle long enough to be killed.
    idle: Mutex<Vec<Idle>>,
}

struct Idle {
    worker: Worker,
    /// None until it has worked.
    owner: Option<Owner>,
    since: Instant,
}

/// A worker that is in use. It is killed when this is dropped.
pub struct Taken {
    worker: Worker,
    owner: Owner,
}

impl Pool {
    /// Starts the first worker.
    pub fn start(launch: Launcher) -> io::Result<Arc<Self>> {
        let pool = Arc::new(Self { launch, idle: Mutex::default() });
        pool.keep((pool.launch)()?, None);
        tokio::spawn(Self::shrink(Arc::downgrade(&pool)));
        Ok(pool)
    }

    pub async fn take(&self, owner: Owner) -> io::Result<Taken> {
        while let Some(mut worker) = self.take_idle(&owner) {
            if worker.is_alive() && worker.ready().await.is_ok() {
                return Ok(Taken { worker, owner });
            }
        }
        // A template that dies takes with it the workers that it was asked for. The next launch replaces it.
        let worker = self.start_worker().or_else(|_| self.start_worker()).await?;
        Ok(Taken { worker, owner })
    }

    async fn start_worker(&self) -> io::Result<Worker> {
        let mut worker = (self.launch)()?;
        worker.ready().await.map(|()| worker)
    }

    pub fn put_back(&self, Taken { worker, owner }: Taken) {
        self.keep(worker, Some(owner));
    }

    /// Kills a worker. If no other is idle, starts one now so that the next script need not wait.
    pub fn replace(&self, taken: Taken) {
        drop(taken);
        let is_empty = self.idle().is_empty();
        // An error is ignored here: `take` will meet it again, and can report it.
        if is_empty && let Ok(worker) = (self.launch)() {
            self.keep(worker, None);
        }
    }

    fn take_idle(&self, owner: &Owner) -> Option<Worker> {
        let mut idle = self.idle();
        let at = idle.iter().rposition(|it| it.owner.as_ref().is_none_or(|former| former == owner))?;
        Some(idle.remove(at).worker)
    }

    fn keep(&self, worker: Worker, owner: Option<Owner>) {
        let mut idle = self.idle();
        if idle.len() == MAX_IDLE {
            idle.remove(0);
        }
        idle.push(Idle { worker, owner, since: Instant::now() });
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Idle>> {
        lock(&self.idle)
    }

    async fn shrink(pool: Weak<Self>) {
        loop {
            tokio::time::sleep(IDLE_TIMEOUT / 2).await;
            let Some(pool) = pool.upgrade() else { return };
            let mut idle = pool.idle();
            let stale = idle.partition_point(|it| it.since.elapsed() > IDLE_TIMEOUT);
            let spare = idle.len().saturating_sub(1);
            idle.drain(..stale.min(spare));
        }
    }
}

impl Deref for Taken {
    type Target = Worker;

    fn deref(&self) -> &Worker {
        &self.worker
    }
}

impl DerefMut for Taken {
    fn deref_mut(&mut self) -> &mut Worker {
        &mut self.worker
    }
}
