//! Limits the requests to one source, over all callers: how many are under way, and how often one starts.

use std::num::NonZero;
use std::sync::{Arc, LazyLock, Mutex};

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Duration, Instant, sleep, sleep_until, timeout_at};

use super::{CallError, CallErrorKind, Caller, Options};
use crate::base::queue::{Priority, Queue, Slot};
use crate::base::registry::Registry;
use crate::base::sync::lock;

/// Without `--max-parallel`, the requests under way for all callers, and for one script.
const DEFAULT_PARALLEL: (usize, usize) = (64, 16);
/// The pause after a 429 that names none, and the longest that one may ask for.
const PAUSE: (Duration, Duration) = (Duration::from_secs(1), Duration::from_mins(1));
/// A call stops waiting this long before its deadline, so that it fails with this reason and not as a slow API.
const MARGIN: Duration = Duration::from_millis(20);

pub struct Throttle {
    slots: Queue,
    /// By its id, the slots of each script that has requests under way.
    of_scripts: Registry<String, Semaphore>,
    per_script: usize,
    /// Calls wait for the rate in a queue of one slot, at which callers take turns.
    rate: Option<(DefaultDirectRateLimiter, Queue)>,
    paused_until: Mutex<Instant>,
}

/// A request's place among those under way, until it is dropped.
pub struct Turn {
    _slots: (Option<OwnedSemaphorePermit>, Slot),
}

impl Throttle {
    /// A source keeps its throttle through a reload, unless its limits change.
    pub fn of(source: &str, options: &Options) -> Arc<Self> {
        type Key = (String, Option<usize>, Option<u64>);
        static THROTTLES: LazyLock<Registry<Key, Throttle>> = LazyLock::new(Registry::default);
        let key = (source.to_owned(), options.max_parallel, options.max_rate.map(f64::to_bits));
        THROTTLES.get(key, || {
            let (in_all, per_script) = options.max_parallel.map_or(DEFAULT_PARALLEL, |given| (given, given));
            Self {
                slots: Queue::new(in_all),
                of_scripts: Registry::default(),
                per_script,
                rate: options.max_rate.and_then(quota).map(|quota| (RateLimiter::direct(quota), Queue::new(1))),
                paused_until: Mutex::new(Instant::now()),
            }
        })
    }

    pub async fn wait(&self, caller: &Caller, deadline: Instant) -> Result<Turn, CallError> {
        let waited = timeout_at(deadline - MARGIN, self.take_turn(caller, deadline)).await;
        waited.unwrap_or_else(|_| {
            let message = "not sent: its time ran out while it waited for its turn (--max-parallel, --max-rate)";
            Err(CallError::unsent(CallErrorKind::Limit, message))
        })
    }

    /// Holds back every request after a 429.
    pub fn slow_down(&self, asked: Option<Duration>) {
        let mut until = lock(&self.paused_until);
        *until = (*until).max(Instant::now() + asked.unwrap_or(PAUSE.0).min(PAUSE.1));
    }

    async fn take_turn(&self, caller: &Caller, deadline: Instant) -> Result<Turn, CallError> {
        let of_script = match caller.run.clone() {
            Some(run) => self.of_scripts.get(run, || Semaphore::new(self.per_script)).acquire_owned().await.ok(),
            None => None,
        };
        let turn = Turn { _slots: (of_script, self.slots.enter(caller.subject(), Priority::New).await) };
        let rate = match &self.rate {
            Some((rate, queue)) => Some((rate, queue.enter(caller.subject(), Priority::New).await)),
            None => None,
        };
        loop {
            let until = *lock(&self.paused_until);
            if until >= deadline {
                let seconds = (until - Instant::now()).as_secs() + 1;
                let message = format!("not sent: the API has answered 429, and takes no requests for {seconds} s");
                return Err(CallError::unsent(CallErrorKind::Limit, message));
            } else if until > Instant::now() {
                sleep_until(until).await;
            } else if let Some((rate, _)) = &rate
                && let Err(later) = rate.check()
            {
                sleep(later.wait_time_from(rate.clock().now())).await;
            } else {
                return Ok(turn);
            }
        }
    }
}

/// A rate that allows a burst of one second's requests.
fn quota(per_second: f64) -> Option<Quota> {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the flag's range is within a u32's")]
    let burst = NonZero::new(per_second as u32).unwrap_or(NonZero::<u32>::MIN);
    Some(Quota::with_period(Duration::from_secs_f64(per_second.recip()))?.allow_burst(burst))
}
