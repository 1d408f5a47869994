//! Threads with room for the deepest document.

/// Documents nest deeply and are walked recursively. Memory is only used as far as a walk goes.
pub const STACK_BYTES: usize = 256 << 20;

/// Does `work` on a thread with [`STACK_BYTES`].
pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    join(work, || ()).0
}

/// Does `other` on a thread with [`STACK_BYTES`], while this one does `own`.
pub fn join<A: Send, B>(other: impl FnOnce() -> A + Send, own: impl FnOnce() -> B) -> (A, B) {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, other);
        let thread = thread.expect("the system gives a process a thread");
        let own = own();
        (thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), own)
    })
}
