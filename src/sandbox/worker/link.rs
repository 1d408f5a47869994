//! A worker's end of its link to the host.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::platform;
use crate::sandbox::protocol::{self, Payload, Ready};

/// Reads the host's messages on another thread, which calls `on_arrival` for each even while a script is running.
/// That thread exits the process when the link closes, so a worker never outlives its host, even a killed one.
pub fn listen<T: DeserializeOwned + Send + 'static>(
    on_arrival: impl Fn(&T) + Send + 'static,
) -> Receiver<(T, Payload)> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some((message, payload)) = read(&mut input) {
            on_arrival(&message);
            let _ = sender.send((message, payload));
        }
        platform::exit_now()
    });
    receiver
}

fn read<T: DeserializeOwned>(input: &mut impl Read) -> Option<(T, Payload)> {
    let mut length = [0; 4];
    input.read_exact(&mut length).ok()?;
    let mut frame = vec![0; u32::from_be_bytes(length) as usize];
    input.read_exact(&mut frame).ok()?;
    protocol::unframe(&frame.into())
}

/// Gives up the process's privileges, and tells the host that it can send work.
pub fn report_ready() {
    let unconfined = platform::confine().err().map(|cause| cause.to_string());
    send(&Ready { id: std::process::id(), unconfined }, &[]);
}

pub fn send(message: &impl Serialize, payload: &[u8]) {
    write(&protocol::frame(message, payload));
}

pub fn write(frame: &[u8]) {
    let mut output = io::stdout().lock();
    if output.write_all(frame).and_then(|()| output.flush()).is_err() {
        platform::exit_now()
    }
}
