//! `gen --watch`: waiting until something that the last run read has changed.
//!
//! It polls, which costs little for a document's files, and works alike on network drives, in containers and for URLs.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::import::document::{Inputs, Source};

/// The least pause between two looks at the files. It grows with their number, so that looking costs little.
const FILE_INTERVAL: Duration = Duration::from_millis(5);
const PAUSE_PER_LOOK: u32 = 50;
const URL_INTERVAL: Duration = Duration::from_secs(1);
/// An editor may empty a file, or write it in parts, and half a YAML document is often valid.
const SETTLING_TIME: Duration = Duration::from_millis(100);

/// Whether the files that a run read have stayed as they were. It waits until the run is old enough to tell.
pub fn has_settled(inputs: &Inputs, started: Instant) -> bool {
    sleep(SETTLING_TIME.saturating_sub(started.elapsed()));
    !inputs.has_changed_file()
}

pub fn wait_for_change(source: &Source) {
    let mut fetched = Instant::now();
    loop {
        let looked = Instant::now();
        if source.inputs.has_changed_file() {
            return;
        }
        sleep((looked.elapsed() * PAUSE_PER_LOOK).clamp(FILE_INTERVAL, URL_INTERVAL));
        if fetched.elapsed() >= URL_INTERVAL {
            if source.inputs.has_changed_url(source) {
                return;
            }
            fetched = Instant::now();
        }
    }
}
