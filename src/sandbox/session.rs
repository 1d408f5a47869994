//! One script's run, as the host sees it: messages from its worker, its calls, and its limits.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use bytes::Bytes;
use serde_json::value::RawValue;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::Limits;
use super::answer::{Kind, Logs, ScriptError};
use super::calls::Calls;
use super::pace::Pace;
use super::process::Worker;
use super::protocol::{End, FromRunner, MAX_FRAME_BYTES, Payload, Request, RunOptions, ToRunner};
use super::source::Source;
use super::view::View;

/// How long a worker that is out of time has to say where its script was.
const STOP_TIMEOUT: Duration = Duration::from_secs(1);
const MEMORY_CHECK_PERIOD: Duration = Duration::from_millis(25);
/// What a worker needs besides its script's memory and garbage.
const WORKER_BYTES: usize = 64 << 20;
/// A call's arguments are held as they came, as they were admitted and as they are sent.
const ARGUMENT_COPIES: usize = 3;

pub struct Session<'s, 'a> {
    pub worker: &'s mut Worker,
    pub pace: &'s mut Pace,
    pub view: &'s View,
    pub calls: &'s mut Calls<'a>,
    pub logs: &'s mut Logs,
    pub source: &'s Source<'s>,
    pub limits: Limits,
}

pub struct Ending {
    pub result: Result<Box<RawValue>, ScriptError>,
    /// The script ended by itself, so its worker can take another.
    pub is_clean: bool,
}

impl Session<'_, '_> {
    pub async fn run(mut self, code: &str, options: RunOptions) -> Ending {
        let out_of_time = self.calls.caller.approvals.sleep(self.limits.time);
        let served = tokio::select! {
            served = self.serve(code, options) => Some(served),
            () = out_of_time => None,
        };
        match served {
            Some(Ok(ending)) => ending,
            Some(Err(cause)) => self.lost(&cause).await,
            None => {
                let _ = timeout(STOP_TIMEOUT, self.worker.send(&ToRunner::Stop, &[])).await;
                let stack = self.stop_report().await.map(|(_, stack)| stack).unwrap_or_default();
                // A script that is not running waits for a call.
                let mut calls = self.calls.records.iter().zip(&self.calls.stacks);
                let waiting = calls.find(|(call, _)| call.pending && stack.is_empty()).map(|(_, stack)| stack);
                self.passed(&format!("The script ran for over {:?}.", self.limits.time), waiting.unwrap_or(&stack))
            }
        }
    }

    async fn serve(&mut self, code: &str, options: RunOptions) -> io::Result<Ending> {
        self.worker.send(&ToRunner::Run(options), code.as_bytes()).await?;
        let mut memory_checks = interval_at(Instant::now() + MEMORY_CHECK_PERIOD, MEMORY_CHECK_PERIOD);
        memory_checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        // A script that waits does not grow, so it is measured once more and then left alone.
        let mut may_have_grown = true;
        loop {
            may_have_grown |= self.pace.place.is_running();
            tokio::select! {
                received = self.worker.receive() => {
                    let (message, payload) = received?;
                    if let Break(ending) = self.obey(message, payload).await? {
                        return Ok(ending);
                    }
                }
                Some(answer) = self.calls.next() => self.pace.push(answer),
                (message, payload) = self.pace.next(), if !self.pace.place.is_running() => {
                    self.calls.script_goes_on();
                    self.worker.send(&message, &payload).await?;
                }
                _ = memory_checks.tick(), if may_have_grown => {
                    may_have_grown = false;
                    if let Break(ending) = self.check_memory() {
                        return Ok(ending);
                    }
                }
            }
        }
    }

    /// The worker limits its heap and typed arrays. This catches all else, such as buffers that can grow, and holds all
    /// scripts to their total, with what their calls take on the host.
    fn check_memory(&mut self) -> ControlFlow<Ending> {
        let bytes = self.worker.grown_bytes().max(self.pace.reported_bytes);
        if bytes > 2 * self.limits.memory_bytes() + WORKER_BYTES {
            return Break(self.out_of_memory(""));
        }
        let bytes = bytes + ARGUMENT_COPIES * self.calls.held_bytes();
        if !self.pace.place.hold(bytes) {
            let message = format!(
                "The server is short of memory: it stopped the script at {} MB (--total-script-memory). \
                 Keep less data, or try again shortly.",
                bytes >> 20
            );
            return Break(self.passed(&message, ""));
        }
        Continue(())
    }

    async fn obey(&mut self, message: FromRunner, payload: Payload) -> io::Result<ControlFlow<Ending>> {
        match message {
            FromRunner::Script(request) => return self.grant(request, payload).await,
            FromRunner::Describe(path) => {
                self.worker.send(&ToRunner::Described, self.view.methods().describe(&path).as_bytes()).await?;
            }
            FromRunner::Taken { id } => self.calls.release(id),
            FromRunner::Waits { timer, bytes } => {
                self.pace.pause(timer, bytes);
                if !self.pace.has_work() {
                    self.calls.script_waits();
                }
            }
            FromRunner::Ended(end) => return self.conclude(end, &payload).map(Break),
            FromRunner::Stopped { stack, .. } => return Ok(Break(self.out_of_memory(&stack))),
        }
        Ok(Continue(()))
    }

    async fn grant(&mut self, request: Request, payload: Payload) -> io::Result<ControlFlow<Ending>> {
        match request {
            Request::Log {} => self.logs.push(&payload.text()),
            Request::Fetch { what, stack } if let Some(limit) = self.calls.passed_by(&what, self.limits.calls) => {
                return Ok(Break(self.passed(&limit.to_string(), &stack)));
            }
            // One string, passed to many calls at once, is small in the isolate and large on the host.
            Request::Fetch { stack, .. } if self.calls.held_bytes() + payload.0.len() > self.limits.memory_bytes() => {
                return Ok(Break(self.out_of_memory(&stack)));
            }
            Request::Fetch { what, stack } => {
                let started = self.calls.fetch(what, payload, &stack).await;
                started.ok_or_else(|| io::Error::other("it asked for no known page"))?;
            }
            Request::Read { id } => {
                if let Some(end) = self.calls.read(id) {
                    self.pace.push((end, Bytes::new()));
                }
            }
            Request::Close { id } => self.calls.close(id),
        }
        Ok(Continue(()))
    }

    fn conclude(&mut self, end: End, payload: &Payload) -> io::Result<Ending> {
        let result = match end {
            End::Returned { unanswered, iterated } => {
                self.calls.lists.iterated(&iterated);
                for (id, call) in self.calls.records.iter_mut().enumerate() {
                    call.pending |= unanswered.contains(&id);
                }
                Ok(serde_json::from_slice(&payload.0)?)
            }
            End::Threw { kind, message, stack, status } => {
                let body = status.and_then(|_| serde_json::from_slice(&payload.0).ok());
                Err(self.placed(ScriptError { status, body, ..ScriptError::new(kind, message) }, &stack))
            }
        };
        Ok(Ending { result, is_clean: true })
    }

    /// Whether a worker that is ending ran out of memory, and its script's stack.
    async fn stop_report(&mut self) -> Option<(bool, String)> {
        let listen = async {
            loop {
                match self.worker.receive().await.ok()? {
                    (FromRunner::Script(Request::Log {}), line) => self.logs.push(&line.text()),
                    (FromRunner::Stopped { out_of_memory, stack }, _) => return Some((out_of_memory, stack)),
                    _ => {}
                }
            }
        };
        timeout(STOP_TIMEOUT, listen).await.ok()?
    }

    async fn lost(&mut self, cause: &io::Error) -> Ending {
        if cause.kind() == io::ErrorKind::InvalidData {
            return self.passed(&format!("A result or a call's arguments passed {} MB.", MAX_FRAME_BYTES >> 20), "");
        }
        // Writing to a worker may fail before its `Stopped` message has been read.
        match self.stop_report().await {
            Some((true, stack)) => self.out_of_memory(&stack),
            _ => self.passed(&format!("The script's worker crashed, as one huge value can make it: {cause}."), ""),
        }
    }

    fn out_of_memory(&self, stack: &str) -> Ending {
        self.passed(&format!("The script needed more than {} MB of memory.", self.limits.memory_mb), stack)
    }

    fn passed(&self, limit: &str, stack: &str) -> Ending {
        Ending { result: Err(self.placed(ScriptError::new(Kind::Limit, limit), stack)), is_clean: false }
    }

    fn placed(&self, error: ScriptError, stack: &str) -> ScriptError {
        let frames = self.source.frames(stack);
        let stack = frames.iter().map(|frame| self.source.describe(frame)).collect();
        ScriptError { line: frames.first().map(|frame| frame.line), stack, ..error }
    }
}
