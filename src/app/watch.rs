//! `gen --watch`: waiting until something that the last run read has changed.
//!
//! It polls, which costs little for a document's files, and works alike on network drives, in containers and for URLs.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::import::document::Source;

/// The least pause between two looks at the files. It grows with their number, so that looking costs little.
const FILE_INTERVAL: Duration = Duration::from_millis(5);
const PAUSE_PER_LOOK: u32 = 50;
const URL_INTERVAL: Duration = Duration::from_secs(1);
/// An editor may empty a file before it writes the new text.
const SETTLING_TIME: Duration = Duration::from_millis(5);

pub fn wait_for_change(source: &Source) {
    let mut fetched = Instant::now();
    loop {
        let looked = Instant::now();
        if source.inputs.has_changed_file() {
            return sleep(SETTLING_TIME);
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
