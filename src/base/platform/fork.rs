//! A process that copies itself on request, on Linux. A request is a socket, sent over the process's stdin.

use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd};

use rustix::process::{Pid, Signal};

/// Makes all of this process's memory part of its copies, which V8 opts out of, and lets the system reap them.
pub fn prepare() -> io::Result<()> {
    for line in std::fs::read_to_string("/proc/self/maps")?.lines() {
        let mut bounds = line.split(['-', ' ']).map(|bound| usize::from_str_radix(bound, 16));
        if let (Some(Ok(start)), Some(Ok(end))) = (bounds.next(), bounds.next()) {
            // SAFETY: this advice changes no memory. The kernel's own mappings refuse it, and do not need it.
            unsafe { libc::madvise(start as *mut libc::c_void, end - start, libc::MADV_DOFORK) };
        }
    }
    // SAFETY: no handler is involved.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_IGN) };
    Ok(())
}

/// Forks for each request. It returns only in the copies, each with its request's socket as stdin and stdout.
///
/// # Safety
/// No other thread may be at work: a copy has only this one, so a lock that another held would stay locked.
pub unsafe fn on_request() -> io::Result<()> {
    while let Some(socket) = receive_file(io::stdin().as_fd()) {
        // SAFETY: see above. If this fails, the requester finds its socket closed.
        if unsafe { libc::fork() } == 0 {
            rustix::stdio::dup2_stdin(&socket)?;
            return Ok(rustix::stdio::dup2_stdout(&socket)?);
        }
    }
    super::exit_now()
}

pub fn kill(id: u32) {
    if let Some(process) = Pid::from_raw(id.cast_signed()) {
        let _ = rustix::process::kill_process(process, Signal::KILL);
    }
}

/// Passes an open file to the process at the other end of a Unix socket.
pub fn send_file(socket: BorrowedFd<'_>, file: BorrowedFd<'_>) -> io::Result<()> {
    // SAFETY: the message and all that it points to outlive the call.
    transfer(file.as_raw_fd(), |message| unsafe { libc::sendmsg(socket.as_raw_fd(), message, libc::MSG_NOSIGNAL) })?;
    Ok(())
}

/// Gives nothing once the other end has closed.
fn receive_file(socket: BorrowedFd<'_>) -> Option<OwnedFd> {
    // SAFETY: the message and all that it points to outlive the call.
    let file = transfer(-1, |message| unsafe { libc::recvmsg(socket.as_raw_fd(), message, 0) }).ok()?;
    // SAFETY: the system has just opened it for this process.
    (file >= 0).then(|| unsafe { OwnedFd::from_raw_fd(file) })
}

/// Makes a system call with a message of one byte that carries `file`, and gives the file that it carries afterwards.
fn transfer(file: libc::c_int, call: impl FnOnce(&mut libc::msghdr) -> isize) -> io::Result<libc::c_int> {
    #[repr(C)]
    struct Rights {
        header: libc::cmsghdr,
        file: libc::c_int,
    }
    // SAFETY: both are only numbers and pointers, for which zero is valid.
    let (mut message, mut rights): (libc::msghdr, Rights) = unsafe { std::mem::zeroed() };
    rights.header.cmsg_len = (size_of::<libc::cmsghdr>() + size_of::<libc::c_int>()) as _;
    (rights.header.cmsg_level, rights.header.cmsg_type, rights.file) = (libc::SOL_SOCKET, libc::SCM_RIGHTS, file);
    let mut byte = 0_u8;
    let mut data = libc::iovec { iov_base: (&raw mut byte).cast(), iov_len: 1 };
    (message.msg_iov, message.msg_iovlen) = (&raw mut data, 1);
    (message.msg_control, message.msg_controllen) = ((&raw mut rights).cast(), size_of::<Rights>() as _);
    if call(&mut message) < 0 { Err(io::Error::last_os_error()) } else { Ok(rights.file) }
}
