//! Shares out something scarce, such as processes or memory, so that no signed-in caller can take it all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use tokio::sync::oneshot;

use crate::base::sync::lock;

/// A signed-in caller may hold this many times as much as is left free. So one caller gets three quarters at most, and
/// several together still leave some for a newcomer.
const SHARE: usize = 3;

/// Who is signed in. Without sign-in there is only one caller, who may take everything.
pub type Subject = Option<Arc<str>>;

#[derive(Clone)]
pub struct Queue(Arc<Mutex<State>>);

struct State {
    free: usize,
    held: HashMap<Subject, usize>,
    /// The earliest first.
    waiters: Vec<Waiter>,
}

struct Waiter {
    subject: Subject,
    priority: Priority,
    admit: oneshot::Sender<Slot>,
}

/// Work that has begun goes before work that has not, so that an overloaded server finishes what it starts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Begun,
    New,
}

/// A part of a queue's capacity, which is given back when this is dropped.
pub struct Slot {
    queue: Queue,
    subject: Subject,
    size: usize,
}

impl Queue {
    pub fn new(capacity: usize) -> Self {
        Self(Arc::new(Mutex::new(State { free: capacity, held: HashMap::new(), waiters: Vec::new() })))
    }

    /// Waits for a slot of size one. This is cancel-safe.
    pub async fn enter(&self, subject: &Subject, priority: Priority) -> Slot {
        let admitted = {
            let mut state = self.state();
            if state.may_take(subject, 1) {
                state.take(subject, 1);
                return self.slot(subject.clone(), 1);
            }
            let (admit, admitted) = oneshot::channel();
            state.waiters.push(Waiter { subject: subject.clone(), priority, admit });
            admitted
        };
        admitted.await.expect("a waiter stays listed until it is admitted or gives up")
    }

    /// A slot of size one, if there is one for this caller now.
    pub fn try_enter(&self, subject: &Subject) -> Option<Slot> {
        let mut slot = self.empty_slot(subject);
        slot.resize(1).then_some(slot)
    }

    /// A slot that holds nothing until it is resized.
    pub fn empty_slot(&self, subject: &Subject) -> Slot {
        self.slot(subject.clone(), 0)
    }

    fn slot(&self, subject: Subject, size: usize) -> Slot {
        Slot { queue: self.clone(), subject, size }
    }

    fn release(&self, subject: &Subject, size: usize) {
        let admitted: Vec<_> = {
            let mut state = self.state();
            state.give_back(subject, size);
            std::iter::from_fn(|| state.admit_next(subject)).collect()
        };
        // The lock is free by now, since a slot whose waiter has just given up is dropped here, and so released again.
        for waiter in admitted {
            let _ = waiter.admit.send(self.slot(waiter.subject, 1));
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0)
    }
}

impl State {
    fn held_by(&self, subject: &Subject) -> usize {
        self.held.get(subject).copied().unwrap_or(0)
    }

    /// A caller that holds nothing may take even the last that is free.
    fn may_take(&self, subject: &Subject, size: usize) -> bool {
        let Some(left) = self.free.checked_sub(size) else { return false };
        let held = self.held_by(subject);
        subject.is_none() || held == 0 || held + size <= SHARE * left
    }

    fn take(&mut self, subject: &Subject, size: usize) {
        self.free -= size;
        *self.held.entry(subject.clone()).or_default() += size;
    }

    fn give_back(&mut self, subject: &Subject, size: usize) {
        self.free += size;
        match self.held_by(subject) - size {
            0 => self.held.remove(subject),
            rest => self.held.insert(subject.clone(), rest),
        };
    }

    /// Picks a waiter of the caller that holds least. The slot that was `released_by` a caller still counts against it,
    /// so that callers take turns even at a single slot.
    fn admit_next(&mut self, released_by: &Subject) -> Option<Waiter> {
        self.waiters.retain(|waiter| !waiter.admit.is_closed());
        let rank = |it: &Waiter| (self.held_by(&it.subject) + usize::from(it.subject == *released_by), it.priority);
        let eligible = self.waiters.iter().enumerate().filter(|(_, waiter)| self.may_take(&waiter.subject, 1));
        let (at, _) = eligible.min_by_key(|(_, waiter)| rank(waiter))?;
        let waiter = self.waiters.remove(at);
        self.take(&waiter.subject, 1);
        Some(waiter)
    }
}

impl Slot {
    /// Changes the slot's size without waiting. Gives false, and changes nothing, if it cannot grow so far.
    pub fn resize(&mut self, size: usize) -> bool {
        if size < self.size {
            self.queue.release(&self.subject, self.size - size);
        } else if size > self.size {
            let mut state = self.queue.state();
            if !state.may_take(&self.subject, size - self.size) {
                return false;
            }
            state.take(&self.subject, size - self.size);
        }
        self.size = size;
        true
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.resize(0);
    }
}
