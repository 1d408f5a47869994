//! Permanent filters on a process's system calls, on Linux.

use std::error::Error;

use rustix::process::{Resource, Rlimit, setrlimit};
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

/// What it takes to receive a socket and to fork, and for the copy to take that socket and confine itself further.
const FOR_FORKING: &[libc::c_long] = &[
    libc::SYS_clone,
    libc::SYS_close,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_dup2,
    libc::SYS_dup3,
    // A debug build checks with this that a file is open before it closes it.
    #[cfg(debug_assertions)]
    libc::SYS_fcntl,
    libc::SYS_prctl,
    libc::SYS_recvmsg,
    libc::SYS_seccomp,
];

/// Leaves this process only memory, clocks, threads, and reading and writing what it has open.
pub fn confine() -> Result<(), Box<dyn Error>> {
    let thread = u64::try_from(libc::CLONE_THREAD)?;
    let only_threads =
        SeccompRule::new(vec![SeccompCondition::new(0, SeccompCmpArgLen::Dword, MaskedEq(thread), thread)?])?;
    allow_only([(libc::SYS_clone, vec![only_threads])])
}

/// Like [`confine`], but the process can still [fork on request](super::fork::on_request).
pub fn confine_template() -> Result<(), Box<dyn Error>> {
    allow_only(FOR_FORKING.iter().map(|&call| (call, Vec::new())))
}

/// Allows the calls in [`ALLOWED`] and `more`.
fn allow_only(more: impl IntoIterator<Item = (libc::c_long, Vec<SeccompRule>)>) -> Result<(), Box<dyn Error>> {
    // A crash must not write a script's data to disk.
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });

    let rules = ALLOWED.iter().map(|&call| (call, Vec::new())).chain(more);
    // Other calls fail with ENOSYS, on which libraries fall back to another way instead of aborting.
    let refusal = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let filter =
        SeccompFilter::new(rules.collect(), refusal, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter_all_threads(&BpfProgram::try_from(filter)?)?)
}
