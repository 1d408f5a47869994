//! Everything that differs between operating systems. `libc` is used only for calls that `rustix` does not offer.

#[cfg(target_os = "linux")]
pub mod fork;
#[cfg(target_os = "linux")]
mod seccomp;

use std::io;
use std::path::PathBuf;

#[cfg(target_os = "linux")]
pub use seccomp::{confine, confine_template};

/// Returns what has been freed to the system, and from now on does so at once. The allocator would keep it for a
/// second, which suits a short command, and for as long as a server is idle.
pub fn release_memory() {
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    mimalloc::collect(true);
}

/// The most memory, in bytes, that this process has held so far.
#[cfg(unix)]
pub fn peak_memory() -> usize {
    // SAFETY: `rusage` is plain numbers, and the call writes only to it.
    let usage = unsafe {
        let mut usage = std::mem::zeroed::<libc::rusage>();
        libc::getrusage(libc::RUSAGE_SELF, &raw mut usage);
        usage
    };
    usize::try_from(usage.ru_maxrss).unwrap_or(0) * if cfg!(target_os = "macos") { 1 } else { 1024 }
}

/// The peak is not measured on this system.
#[cfg(not(unix))]
pub fn peak_memory() -> usize {
    0
}

/// The path of this program, for starting workers. On Linux it works even after an upgrade has replaced the file.
pub fn own_program() -> io::Result<PathBuf> {
    let path = std::env::current_exe()?;
    Ok(if cfg!(target_os = "linux") && !path.exists() { "/proc/self/exe".into() } else { path })
}

/// The resident memory of a process, less the files that it has mapped. Only Linux reports it.
#[cfg(target_os = "linux")]
pub fn private_bytes(process: u32) -> Option<usize> {
    let pages = std::fs::read_to_string(format!("/proc/{process}/statm")).ok()?;
    let mut pages = pages.split(' ').skip(1).map(str::parse::<usize>);
    let (resident, shared) = (pages.next()?.ok()?, pages.next()?.ok()?);
    Some(resident.saturating_sub(shared) * rustix::param::page_size())
}

#[cfg(not(target_os = "linux"))]
pub fn private_bytes(_process: u32) -> Option<usize> {
    None
}

/// Closes the files that a new worker inherited, and ignores SIGINT, SIGTERM and SIGHUP. A terminal or a service manager
/// sends those to every process, but a worker must finish its script while the server drains or reloads.
pub fn prepare_worker() {
    #[cfg(target_os = "linux")]
    // SAFETY: nothing in this process has opened a file yet.
    unsafe {
        libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0)
    };
    #[cfg(unix)]
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: no handler is involved.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

/// Makes a child the leader of a new process group, so that [`signal_group`] also reaches what it starts. On Linux it
/// gets SIGTERM if this process is killed.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn start_own_group(command: &mut std::process::Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(target_os = "linux")]
    // SAFETY: the closure makes one system call, and allocates nothing.
    unsafe {
        let tie = || Ok(rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::TERM))?);
        std::os::unix::process::CommandExt::pre_exec(command, tie)
    };
}

#[derive(Clone, Copy)]
pub enum Stop {
    Politely,
    Now,
}

/// Sends SIGTERM or SIGKILL to a process group. Other systems have no groups.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn signal_group(leader: u32, stop: Stop) {
    #[cfg(unix)]
    if let Some(leader) = rustix::process::Pid::from_raw(leader.cast_signed()) {
        use rustix::process::Signal;
        let _ =
            rustix::process::kill_process_group(leader, if let Stop::Now = stop { Signal::KILL } else { Signal::TERM });
    }
}

/// Ends the process without running the destructors of libraries that another thread may be using.
pub fn exit_now() -> ! {
    #[cfg(unix)]
    // SAFETY: the call takes no pointers and does not return.
    unsafe {
        libc::_exit(0)
    }
    #[cfg(not(unix))]
    std::process::exit(0)
}

/// Only Linux has a stable interface through which a process can confine itself.
#[cfg(not(target_os = "linux"))]
pub fn confine() -> Result<(), Box<dyn std::error::Error>> {
    Ok(())
}

/// Resolves on SIGTERM or SIGINT. From this call on, neither kills the process.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Resolves on Ctrl-C, which from this call on no longer kills the process.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

/// Yields at each SIGHUP, which from this call on no longer kills the process.
#[cfg(unix)]
pub fn reload_signals() -> io::Result<impl futures_util::Stream<Item = ()>> {
    let mut hangup = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?;
    Ok(futures_util::stream::poll_fn(move |context| hangup.poll_recv(context)))
}

#[cfg(windows)]
pub fn reload_signals() -> io::Result<impl futures_util::Stream<Item = ()>> {
    Ok(futures_util::stream::pending())
}

/// Turns off transparent huge pages. They are quicker to fill, but a long-lived process keeps their unused parts.
pub fn prefer_small_pages() {
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(true);
}

/// How many files this process may have open, if there is a limit.
#[cfg(unix)]
pub fn open_file_limit() -> Option<usize> {
    rustix::process::getrlimit(rustix::process::Resource::Nofile).current?.try_into().ok()
}

#[cfg(not(unix))]
pub fn open_file_limit() -> Option<usize> {
    None
}

/// Raises the soft limit on open files to the hard one. The usual 1,024 is fewer than a busy server's sockets and pipes.
pub fn raise_open_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        // macOS reports no hard limit, but may refuse a soft one above this.
        const OPEN_MAX: u64 = 10_240;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let raised = current.map(|current| current.max(maximum.unwrap_or(OPEN_MAX)));
        let _ = setrlimit(Resource::Nofile, Rlimit { current: raised, maximum });
    }
}
