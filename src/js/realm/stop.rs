//! Stops a realm's code, and reports its stack before the process ends.

use std::ffi::c_void;
use std::fmt::Write;
use std::sync::OnceLock;

use deno_core::v8;

use crate::js::{Error, Scope};

const MAX_FRAMES: usize = 20;

/// A handler that gets the reason for the stop, and the stack in the form of `Error.stack`.
pub type OnStop = fn(&Error, &str) -> !;

static HANDLER: OnceLock<OnStop> = OnceLock::new();
static REASON: OnceLock<Error> = OnceLock::new();

/// Stops a realm's code from any thread, now if it is running and otherwise when it next does.
pub struct Interrupter(pub(super) v8::IsolateHandle);

impl Interrupter {
    pub fn stop(&self, reason: Error) {
        REASON.get_or_init(|| reason);
        self.0.request_interrupt(interrupted, std::ptr::null_mut());
    }
}

pub fn set_handler(on_stop: OnStop) {
    HANDLER.get_or_init(|| on_stop);
}

pub fn now(reason: &Error, stack: &str) -> ! {
    HANDLER.get().expect("it is set before any realm is made")(reason, stack)
}

extern "C" fn interrupted(mut isolate: v8::UnsafeRawIsolatePtr, _: *mut c_void) {
    // SAFETY: V8 calls this on the isolate's thread, between two steps of its code.
    let isolate = unsafe { v8::Isolate::ref_from_raw_isolate_ptr_mut(&mut isolate) };
    let stack = isolate.get_slot::<v8::Global<v8::Context>>().cloned().and_then(|context| {
        v8::scope_with_context!(scope, isolate, context);
        current_stack(scope)
    });
    now(REASON.get().unwrap_or(&Error::Stopped), &stack.unwrap_or_default())
}

fn current_stack(scope: &Scope<'_, '_>) -> Option<String> {
    let trace = v8::StackTrace::current_stack_trace(scope, MAX_FRAMES)?;
    let text = |name: Option<v8::Local<'_, v8::String>>| name.map(|name| name.to_rust_string_lossy(scope));
    let mut stack = String::new();
    for frame in (0..trace.get_frame_count()).filter_map(|at| trace.get_frame(scope, at)) {
        let function = text(frame.get_function_name(scope)).unwrap_or_default();
        let file = text(frame.get_script_name(scope)).unwrap_or_default();
        writeln!(stack, "    at {function} ({file}:{}:{})", frame.get_line_number(), frame.get_column()).ok()?;
    }
    Some(stack)
}
