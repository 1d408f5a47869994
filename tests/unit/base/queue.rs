//! How a queue shares its slots among callers.

use std::task::{Context, Poll, Waker};

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use crate::base::queue::{Priority, Queue, Slot, Subject};

/// A request for a slot, which may have got one.
struct Entry {
    subject: Subject,
    waiting: LocalBoxFuture<'static, Slot>,
    slot: Option<Slot>,
}

impl Entry {
    /// An empty name stands for a server without sign-in.
    fn new(queue: &Queue, name: &str, priority: Priority) -> Self {
        let subject: Subject = (!name.is_empty()).then(|| name.into());
        let (queue, own) = (queue.clone(), subject.clone());
        let waiting = async move { queue.enter(&own, priority).await }.boxed_local();
        let mut entry = Self { subject, waiting, slot: None };
        entry.is_in();
        entry
    }

    fn is_in(&mut self) -> bool {
        if self.slot.is_none()
            && let Poll::Ready(slot) = self.waiting.poll_unpin(&mut Context::from_waker(Waker::noop()))
        {
            self.slot = Some(slot);
        }
        self.slot.is_some()
    }
}

fn flood(queue: &Queue, name: &str, count: usize) -> Vec<Entry> {
    (0..count).map(|_| Entry::new(queue, name, Priority::New)).collect()
}

fn admitted(entries: &mut [Entry]) -> usize {
    entries.iter_mut().map(|entry| usize::from(entry.is_in())).sum()
}

#[test]
fn only_a_caller_without_sign_in_can_take_every_slot() {
    for (capacity, share) in [(2, 1), (4, 3), (9, 6), (64, 48), (1024, 768)] {
        assert_eq!(admitted(&mut flood(&Queue::new(capacity), "", 2000)), capacity);
        let queue = Queue::new(capacity);
        let mut greedy = flood(&queue, "ann", 2000);
        assert_eq!(admitted(&mut greedy), share);
        assert!(Entry::new(&queue, "bob", Priority::New).is_in());
    }
}

#[test]
fn greedy_callers_end_up_level_and_leave_room_for_a_newcomer() {
    let queue = Queue::new(70);
    let mut floods = [flood(&queue, "ann", 200), flood(&queue, "bob", 200)];
    for _ in 0..100 {
        for entries in &mut floods {
            entries.remove(0);
        }
    }
    assert_eq!(floods.each_mut().map(|entries| admitted(entries)), [30, 30]);
    assert!(Entry::new(&queue, "cat", Priority::New).is_in());
}

#[test]
fn callers_take_turns_at_a_single_slot() {
    let queue = Queue::new(1);
    let mut greedy = flood(&queue, "ann", 10);
    let mut late = Entry::new(&queue, "bob", Priority::New);
    greedy.remove(0);
    assert!(late.is_in());
    drop(late);
    assert!(greedy[0].is_in());
}

#[test]
fn work_that_has_begun_goes_first() {
    let queue = Queue::new(1);
    let mut new = flood(&queue, "", 2);
    let mut begun = Entry::new(&queue, "", Priority::Begun);
    new.remove(0);
    assert_eq!([begun.is_in(), new[0].is_in()], [true, false]);
}

#[test]
fn a_slot_grows_only_within_its_callers_share() {
    let queue = Queue::new(100);
    let [mut first, mut second, mut other] = ["ann", "ann", "bob"].map(|name| queue.empty_slot(&Some(name.into())));
    assert!(first.resize(70) && second.resize(5));
    assert!(!second.resize(6) && !other.resize(26));
    assert!(other.resize(25));
    assert!(first.resize(10) && second.resize(30));
}

#[test]
fn no_order_of_entering_and_leaving_loses_a_slot_or_keeps_a_newcomer_from_a_free_one() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let capacity = random.usize(1..12);
        let (queue, mut entries) = (Queue::new(capacity), Vec::new());
        for _ in 0..100 {
            if entries.is_empty() || random.u8(..5) < 3 {
                entries.push(Entry::new(&queue, ["ann", "bob", "cat"][random.usize(..3)], Priority::New));
            } else {
                // Some leave while they wait, and some before they have noticed their slot.
                entries.remove(random.usize(..entries.len()));
            }
            if random.bool() {
                let held = admitted(&mut entries);
                let is_served = |it: &Entry| entries.iter().any(|own| own.subject == it.subject && own.slot.is_some());
                assert!(held == capacity || (held < capacity && entries.iter().all(is_served)), "seed {seed}");
            }
        }
        drop(entries);
        assert_eq!(admitted(&mut flood(&queue, "", 20)), capacity, "seed {seed}");
    }
}
