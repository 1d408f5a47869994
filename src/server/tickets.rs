//! Keeps what waits for an answer under a ticket, until its caller comes back or its time runs out.
//!
//! A ticket's text holds its replica, its expiry and its script's earlier writes. So one that is not found can be
//! explained, with nothing stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, UNIX_EPOCH};

use crate::base::prose::counted;
use crate::base::sync::lock;
use crate::gateway::Caller;

pub struct Tickets<T> {
    replica: String,
    kept: Arc<Mutex<HashMap<String, (Caller, T)>>>,
}

impl<T: Send + 'static> Tickets<T> {
    pub fn new() -> Self {
        Self { replica: format!("{:08x}", uuid::Uuid::new_v4().as_fields().0), kept: Arc::default() }
    }

    pub fn issue(&self, caller: &Caller, patience: Duration) -> String {
        let expiry = (now() + patience).as_secs();
        format!("{}-{expiry}-{}-{}", self.replica, caller.writes_sent(), uuid::Uuid::new_v4().simple())
    }

    /// `expire` gets the value if nobody has taken it in time.
    pub fn keep(&self, ticket: String, caller: Caller, value: T, patience: Duration, expire: fn(T)) {
        lock(&self.kept).insert(ticket.clone(), (caller, value));
        let kept = Arc::clone(&self.kept);
        tokio::spawn(async move {
            tokio::time::sleep(patience).await;
            let expired = lock(&kept).remove(&ticket);
            if let Some((_, value)) = expired {
                expire(value);
            }
        });
    }

    /// Uses a ticket up, unless it is another caller's or `fault` finds something wrong. The error says why not.
    pub fn take(&self, ticket: &str, caller: &Caller, fault: impl Fn(&T) -> Option<&'static str>) -> Result<T, String> {
        let mut kept = lock(&self.kept);
        let own = kept.get(ticket).filter(|(owner, _)| owner.subject() == caller.subject());
        match fault(&own.ok_or_else(|| self.why_unknown(ticket))?.1) {
            Some(fault) => Err(format!("{fault}.")),
            None => Ok(kept.remove(ticket).expect("it was just found").1),
        }
    }

    fn why_unknown(&self, ticket: &str) -> String {
        let [replica, expiry, writes, _] = ticket.split('-').collect::<Vec<_>>()[..] else {
            return "this is not a ticket.".to_owned();
        };
        let reason = if expiry.parse().is_ok_and(|expiry: u64| expiry <= now().as_secs()) {
            "the ticket has expired (--approval-timeout), and its script was stopped"
        } else if replica == self.replica {
            "the ticket has been used, or is not one that this caller was given"
        } else {
            "the ticket is from another replica, or from before a restart"
        };
        format!("{reason}.{}", earlier_writes(writes.parse().unwrap_or(0)))
    }
}

/// A sentence that keeps a model from running a script again whose first writes have gone out.
pub fn earlier_writes(count: usize) -> String {
    if count == 0 {
        return String::new();
    }
    format!(" The script had sent {} before: do not repeat that.", counted(count, "write"))
}

fn now() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}
