//! All that differs between operating systems.

use std::io;
use std::path::PathBuf;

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

/// Not known here.
#[cfg(not(unix))]
pub fn peak_memory() -> usize {
    0
}

/// The program that is running. On Linux it can be started again even after an upgrade has replaced its file.
pub fn own_program() -> io::Result<PathBuf> {
    let path = std::env::current_exe()?;
    Ok(if cfg!(target_os = "linux") && !path.exists() { "/proc/self/exe".into() } else { path })
}

/// The memory that a process holds and shares with no other. Only Linux tells.
#[cfg(target_os = "linux")]
pub fn private_bytes(process: u32) -> Option<usize> {
    let pages = std::fs::read_to_string(format!("/proc/{process}/statm")).ok()?;
    let mut pages = pages.split(' ').skip(1).map(str::parse::<usize>);
    let (resident, shared) = (pages.next()?.ok()?, pages.next()?.ok()?);
    // SAFETY: the call only reads a setting.
    let page_bytes = usize::try_from(unsafe { libc::sysconf(libc::_SC_PAGESIZE) }).ok()?;
    Some(resident.saturating_sub(shared) * page_bytes)
}

#[cfg(not(target_os = "linux"))]
pub fn private_bytes(_process: u32) -> Option<usize> {
    None
}

/// For a new process that ends with its parent. It closes the files that the parent inherited and passed on, and
/// ignores requests to stop, which a terminal or a service manager sends to both.
pub fn detach() {
    #[cfg(target_os = "linux")]
    // SAFETY: nothing in this process has opened a file yet.
    unsafe {
        libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0)
    };
    #[cfg(unix)]
    for signal in [libc::SIGINT, libc::SIGTERM] {
        // SAFETY: no handler is involved.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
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

/// Leaves this process, for good, with only memory, time, threads and the pipes that it has open.
#[cfg(target_os = "linux")]
pub fn confine() -> Result<(), Box<dyn std::error::Error>> {
    use seccompiler::SeccompCmpOp::MaskedEq;
    use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule};

    const ALLOWED: &[libc::c_long] = &[
        libc::SYS_brk,
        libc::SYS_clock_getres,
        libc::SYS_clock_gettime,
        libc::SYS_clock_nanosleep,
        libc::SYS_exit,
        libc::SYS_exit_group,
        libc::SYS_futex,
        libc::SYS_getpid,
        libc::SYS_getrandom,
        libc::SYS_gettid,
        libc::SYS_gettimeofday,
        libc::SYS_madvise,
        libc::SYS_mmap,
        libc::SYS_mprotect,
        libc::SYS_mremap,
        libc::SYS_munmap,
        libc::SYS_nanosleep,
        libc::SYS_pkey_mprotect,
        libc::SYS_read,
        libc::SYS_restart_syscall,
        libc::SYS_rseq,
        libc::SYS_rt_sigaction,
        libc::SYS_rt_sigprocmask,
        libc::SYS_rt_sigreturn,
        libc::SYS_sched_getaffinity,
        libc::SYS_sched_yield,
        libc::SYS_set_robust_list,
        libc::SYS_sigaltstack,
        libc::SYS_write,
    ];
    // A crash must not write a script's data to disk.
    // SAFETY: the call only reads the limit that it is given.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };

    let thread = u64::try_from(libc::CLONE_THREAD)?;
    let only_threads =
        SeccompRule::new(vec![SeccompCondition::new(0, SeccompCmpArgLen::Dword, MaskedEq(thread), thread)?])?;
    let rules = ALLOWED.iter().map(|&call| (call, Vec::new())).chain([(libc::SYS_clone, vec![only_threads])]);
    // "No such call" is the refusal that libraries fall back from.
    let refusal = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let filter =
        SeccompFilter::new(rules.collect(), refusal, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter_all_threads(&BpfProgram::try_from(filter)?)?)
}

/// Only Linux lets a process do this to itself through a stable interface.
#[cfg(not(target_os = "linux"))]
pub fn confine() -> Result<(), Box<dyn std::error::Error>> {
    Ok(())
}

/// Ends when the process is asked to stop. From this call on, such a request no longer kills it.
#[cfg(unix)]
pub fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Ends when the process is asked to stop. From this call on, such a request no longer kills it.
#[cfg(windows)]
pub fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

/// Has memory given out in small pages from now on. Huge ones are quicker to fill, but a process that stays holds on
/// to their unused parts.
pub fn prefer_small_pages() {
    // SAFETY: it sets a flag of this process, and takes no pointer.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_THP_DISABLE, 1_usize, 0_usize, 0_usize, 0_usize);
    }
}
