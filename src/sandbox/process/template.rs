//! Starts workers by forking a template: a process that has started V8, and never sees a script or an API.
//! Its copies share its memory, so each costs a fraction of a new process.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::Stdio;
use std::sync::Mutex;

use tokio::net::unix::OwnedWriteHalf;
use tokio::process::Child;

use super::{Input, Launcher, Process, Worker, command};
use crate::base::platform::fork;
use crate::base::sync::lock;

/// The template's process, which is killed when this is dropped. Its copies do not depend on it.
struct Template {
    _process: Child,
    requests: UnixStream,
}

/// The host's sending half of the socket that is a copy's stdin and stdout.
struct Forked(OwnedWriteHalf);

/// Starts each worker as a copy of one `twinspec worker ARGS`, which is started again if it is lost.
pub fn copies_of(args: Vec<String>) -> Launcher {
    let template = Mutex::new(None::<Template>);
    Box::new(move || {
        let (ours, theirs) = socket_pair()?;
        let mut template = lock(&template);
        let request_copy = |template: &Template| fork::send_file(template.requests.as_fd(), theirs.as_fd());
        if template.as_ref().is_none_or(|template| request_copy(template).is_err()) {
            request_copy(template.insert(Template::start(&args)?))?;
        }
        let (output, input) = tokio::net::UnixStream::from_std(ours)?.into_split();
        Ok(Worker::new(Box::new(Forked(input)), Box::new(output)))
    })
}

impl Template {
    fn start(args: &[String]) -> io::Result<Self> {
        let (requests, theirs) = socket_pair()?;
        let process = command(args)?.stdin(theirs).stdout(Stdio::null()).kill_on_drop(true).spawn()?;
        Ok(Self { _process: process, requests })
    }
}

/// The host's end, which never blocks, and the other process's.
fn socket_pair() -> io::Result<(UnixStream, OwnedFd)> {
    let (ours, theirs) = UnixStream::pair()?;
    ours.set_nonblocking(true)?;
    Ok((ours, theirs.into()))
}

impl Process for Forked {
    fn input(&mut self) -> &mut Input {
        &mut self.0
    }

    /// A confined process cannot close its socket, so that is open for just as long as it lives.
    fn is_alive(&mut self) -> bool {
        rustix::io::write(self.0.as_ref(), &[]).is_ok()
    }

    /// The id of a copy that has ended may be another process's by now. One that has not yet told its id has run no
    /// script, and ends when it finds its socket closed.
    fn kill(&mut self, id: Option<u32>) {
        if let Some(id) = id.filter(|_| self.is_alive()) {
            fork::kill(id);
        }
    }
}
