//! Stdin and stdout for async code.
//!
//! tokio's own pass every read and write to another thread, and waking it is a fifth of a tool call's time. So a pipe or
//! a socket, which is what a client gives its server, is polled directly.

use tokio::io::{AsyncRead, AsyncWrite};
#[cfg(unix)]
use tokio::net::unix::pipe;

/// It needs a tokio runtime.
pub fn input() -> Box<dyn AsyncRead + Send + Unpin> {
    #[cfg(unix)]
    if let Some(Ok(pipe)) = pollable(std::io::stdin()).map(pipe::Receiver::from_owned_fd_unchecked) {
        return Box::new(pipe);
    }
    Box::new(tokio::io::stdin())
}

/// It needs a tokio runtime.
pub fn output() -> Box<dyn AsyncWrite + Send + Unpin> {
    #[cfg(unix)]
    if let Some(Ok(pipe)) = pollable(std::io::stdout()).map(pipe::Sender::from_owned_fd_unchecked) {
        return Box::new(pipe);
    }
    Box::new(tokio::io::stdout())
}

/// A copy that does not block. A terminal is left alone, since the shell would find it changed.
#[cfg(unix)]
fn pollable(stream: impl std::os::fd::AsFd) -> Option<std::os::fd::OwnedFd> {
    use rustix::fs::{FileType, fstat};

    let kind = FileType::from_raw_mode(fstat(&stream).ok()?.st_mode);
    let copy =
        stream.as_fd().try_clone_to_owned().ok().filter(|_| matches!(kind, FileType::Fifo | FileType::Socket))?;
    rustix::io::ioctl_fionbio(&copy, true).ok().map(|()| copy)
}
