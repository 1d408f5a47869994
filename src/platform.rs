//! All that differs between operating systems.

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
