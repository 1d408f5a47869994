//! Decides when a script computes. It is given one thing to do at a time, and holds a running slot only for that long.

use std::collections::VecDeque;
use std::time::Duration;

use bytes::Bytes;
use tokio::time::{Instant, sleep_until};

use super::capacity::Place;
use super::protocol::{Outcome, ToRunner};

pub struct Pace {
    pub place: Place,
    /// The script's memory by V8's count when it last paused. On some systems there is no other measure of it.
    pub reported_bytes: usize,
    /// The answers that the script has yet to be given.
    answers: VecDeque<(Outcome, Bytes)>,
    /// When its next timer is due.
    alarm: Option<Instant>,
}

impl Pace {
    pub fn new(place: Place) -> Self {
        Self { place, reported_bytes: 0, answers: VecDeque::new(), alarm: None }
    }

    pub fn push(&mut self, answer: (Outcome, Bytes)) {
        self.answers.push_back(answer);
    }

    /// Notes that the script's promise jobs have run out, and how long it is until its next timer.
    pub fn pause(&mut self, timer: Option<Duration>, bytes: usize) {
        self.place.pause();
        self.reported_bytes = bytes;
        self.alarm = timer.and_then(|wait| Instant::now().checked_add(wait));
    }

    /// Whether the script could go on right now.
    pub fn has_work(&self) -> bool {
        !self.answers.is_empty() || self.alarm.is_some_and(|alarm| alarm <= Instant::now())
    }

    /// Waits until a paused script has something to do and may compute, and gives the message that sets it going.
    /// This is cancel-safe.
    pub async fn next(&mut self) -> (ToRunner, Bytes) {
        match self.alarm {
            _ if self.has_work() => {}
            Some(alarm) => sleep_until(alarm).await,
            None => std::future::pending().await,
        }
        self.place.resume().await;
        let answer = self.answers.pop_front();
        answer.map_or((ToRunner::Wake, Bytes::new()), |(outcome, body)| (ToRunner::Answer(outcome), body))
    }
}
