//! The embedded V8, and the only module that knows `deno_core`.
//!
//! Code in an [`Engine`] has plain ECMAScript and nothing else: no `Deno`, console, timers or I/O.
//! All it can do is answer calls, so every call here is synchronous.

mod modules;
mod native;
mod realm;
mod stop;
mod value;
pub mod web;

use std::fmt;
use std::sync::Once;
use std::time::Duration;

use deno_core::{JsRuntime, RuntimeOptions, v8};

pub use native::{Datum, Native};
pub use realm::{Interrupter, Realm, Realms};
pub use stop::Stopper;
pub use value::{Arg, Handle};

const BARE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bare.snapshot"));
const COMPILER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/compiler.snapshot"));

/// All isolates share one stack limit, in kB. This one fits a thread with Rust's default stack of 2 MB.
const FLAGS: &str = "--stack-size=1600";

/// Removes what `deno_core` adds, and whatever can block a thread or run code outside the heap.
/// The runtime needs `Deno` while it starts, so a snapshot cannot do this.
const SEAL: &str = "for (const name of ['Deno', '__bootstrap', '__infra', 'console', 'queueMicrotask',
    'WebAssembly', 'SharedArrayBuffer', 'Atomics']) delete globalThis[name];";

type Scope<'s, 'i> = v8::PinScope<'s, 'i>;

/// What an isolate may use.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Past this the engine stops with [`Error::OutOfMemory`]. It does not count typed arrays, and one
    /// huge allocation still aborts the process: only a process of its own contains hostile code.
    pub heap_bytes: usize,
    /// The part of the heap for new objects. More makes large jobs faster. Zero lets V8 choose.
    pub young_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { heap_bytes: 1 << 30, young_bytes: 0 }
    }
}

/// Why JavaScript gave no result.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// An exception or a rejected promise: `TypeError: x is not a function`.
    #[error("{message}")]
    Threw {
        message: String,
        /// The script or module, and the line in it.
        place: Option<(String, usize)>,
    },
    #[error("it waits for a promise that nothing will settle")]
    Unsettled,
    #[error("its answer has the wrong form: {0}")]
    Unexpected(String),
    #[error("it ran out of time")]
    TimedOut,
    #[error("it ran out of memory")]
    OutOfMemory,
    #[error("it was stopped")]
    Stopped,
}

/// One isolate. It stays on the thread that made it, and a thread may hold several.
pub struct Engine {
    runtime: JsRuntime,
    stopper: Stopper,
}

impl Engine {
    pub fn bare(limits: Limits) -> Self {
        Self::from_snapshot(BARE, limits)
    }

    /// An engine with the globals `ts` and `compiler`, which `globals.d.ts` describes.
    pub fn compiler(limits: Limits) -> Self {
        Self::from_snapshot(COMPILER, limits)
    }

    fn from_snapshot(snapshot: &'static [u8], limits: Limits) -> Self {
        start();
        let mut runtime = JsRuntime::new(RuntimeOptions {
            startup_snapshot: Some(snapshot),
            skip_op_registration: true,
            create_params: Some(limits.into()),
            ..RuntimeOptions::default()
        });
        let stopper = Stopper::new(runtime.v8_isolate().thread_safe_handle());
        let on_full = stopper.clone();
        runtime.add_near_heap_limit_callback(move |limit, _| {
            on_full.stop_for(Error::OutOfMemory);
            // The stopped code needs some more heap while its stack unwinds.
            limit * 2
        });
        let isolate = runtime.v8_isolate();
        modules::close_imports(isolate);
        // The runtime would keep each unhandled rejection for an event loop that never runs.
        isolate.set_promise_reject_callback(ignore_rejection);
        // SAFETY: creating the isolate entered it. From here on it is entered only for each piece of work.
        unsafe { isolate.exit() };
        let mut engine = Self { runtime, stopper };
        engine.script("seal", SEAL).expect("the globals are configurable");
        engine
    }

    /// Runs a script, and gives the value of its last statement once that has settled.
    pub fn script(&mut self, name: &str, source: &str) -> Result<Handle, Error> {
        self.settled(|scope| {
            let origin = modules::origin(scope, name, false)?;
            v8::Script::compile(scope, value::string(scope, source)?, Some(&origin))?.run(scope)
        })
    }

    /// Evaluates an ES module that can import nothing, and gives its exports.
    pub fn module(&mut self, name: &str, source: &str) -> Result<Handle, Error> {
        self.modules(&[(name, source)])
    }

    /// Evaluates the first of these ES modules, each a name and a source, and gives its exports.
    /// They can import each other, as `./name`, and nothing else.
    pub fn modules(&mut self, sources: &[(&str, &str)]) -> Result<Handle, Error> {
        let mut exports = None;
        self.settled(|scope| {
            let module = modules::link(scope, sources)?;
            exports = Some(Handle::new(scope, module.get_module_namespace()));
            module.evaluate(scope)
        })?;
        Ok(exports.expect("a module that was evaluated was linked"))
    }

    /// Calls `target[method](...args)`, runs every promise job that follows, and gives the settled result.
    pub fn call(&mut self, target: &Handle, method: &str, args: &[Arg<'_>]) -> Result<Handle, Error> {
        self.settled(|scope| {
            let this = target.local(scope);
            let Ok(function) = value::member(scope, this, method)?.try_cast::<v8::Function>() else {
                return throw(scope, &format!("`{method}` is not a function"));
            };
            let args = args.iter().map(|arg| arg.local(scope)).collect::<Option<Vec<_>>>()?;
            function.call(scope, this, &args)
        })
    }

    /// Frees all that is garbage, and returns the memory to the system.
    pub fn collect_garbage(&mut self) {
        let _ = self.enter(|scope| {
            scope.low_memory_notification();
            Some(())
        });
    }

    /// What stops this engine from another thread.
    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Does `work`, and stops the engine with [`Error::TimedOut`] if that takes longer than `limit`.
    pub fn within<T>(&mut self, limit: Duration, work: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        let stopper = self.stopper();
        let result = stopper.with_deadline(limit, || work(self));
        stopper.reason().map_or(result, Err)
    }

    fn settled(
        &mut self,
        work: impl for<'s> FnOnce(&mut Scope<'s, '_>) -> Option<v8::Local<'s, v8::Value>>,
    ) -> Result<Handle, Error> {
        self.enter(|scope| {
            let value = work(scope)?;
            scope.perform_microtask_checkpoint();
            let Ok(promise) = value.try_cast::<v8::Promise>() else { return Some(Ok(Handle::new(scope, value))) };
            Some(match promise.state() {
                v8::PromiseState::Pending => Err(Error::Unsettled),
                v8::PromiseState::Fulfilled => Ok(Handle::new(scope, promise.result(scope))),
                v8::PromiseState::Rejected => {
                    let reason = promise.result(scope);
                    Err(thrown(scope, reason))
                }
            })
        })?
    }

    /// Does `work` inside the isolate. V8's functions give `None` after an exception, and so does `work`.
    fn enter<T>(&mut self, work: impl FnOnce(&mut Scope<'_, '_>) -> Option<T>) -> Result<T, Error> {
        if let Some(reason) = self.stopper.reason() {
            return Err(reason);
        }
        let context = self.runtime.main_context();
        let isolate = self.runtime.v8_isolate();
        // SAFETY: this thread owns the isolate, and exits it below before it can enter another.
        unsafe { isolate.enter() };
        let result = {
            v8::scope_with_context!(scope, &mut *isolate, context);
            v8::tc_scope!(scope, scope);
            work(scope).ok_or_else(|| match scope.exception() {
                Some(exception) if !scope.has_terminated() => thrown(scope, exception),
                // Without an exception, V8 refused to allocate.
                _ => Error::OutOfMemory,
            })
        };
        // SAFETY: entered above.
        unsafe { isolate.exit() };
        self.stopper.reason().map_or(result, Err)
    }
}

/// Starts V8, unless it has started already. Call it before spawning any thread that will make an engine: V8 guards its
/// memory with protection keys, which only the threads that come after it inherit.
pub fn start() {
    start_with("");
}

/// Like [`start`], but tuned for a process that only verifies.
///
/// V8's last optimiser is off, since it would take a fifth of the time and finish too late to win any back, and the
/// first waits longer. Full collections start late, since nearly all that the compiler makes stays in use. The stack is
/// deep because the TypeScript compiler follows long chains of types by recursion, so every thread that makes an engine
/// must have [`crate::base::threads::STACK_BYTES`].
pub fn start_for_verifying() {
    start_with("--no-turbofan --invocation-count-for-maglev=1000 --initial-old-space-size=256 --stack-size=65536");
}

/// Like [`start`], but tuned to keep a long-lived process that only checks scripts small.
///
/// Optimising on other threads would keep more memory than the whole heap takes, and the last optimiser gains nothing.
pub fn start_for_checking() {
    start_with("--no-turbofan --no-concurrent-recompilation --optimize-for-size");
}

fn start_with(more_flags: &str) {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        v8::V8::set_flags_from_string(&format!("{FLAGS} {more_flags}"));
        JsRuntime::init_platform(None);
    });
}

impl Drop for Engine {
    fn drop(&mut self) {
        // SAFETY: the runtime, which is dropped next, expects its isolate to be entered and exits it.
        unsafe { self.runtime.v8_isolate().enter() };
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Engine").field("stopped", &self.stopper.reason()).finish_non_exhaustive()
    }
}

impl From<Limits> for v8::CreateParams {
    fn from(limits: Limits) -> Self {
        let params = Self::default().heap_limits(0, limits.heap_bytes);
        match limits.young_bytes {
            0 => params,
            bytes => {
                params.set_initial_young_generation_size_in_bytes(bytes).set_max_young_generation_size_in_bytes(bytes)
            }
        }
    }
}

extern "C" fn ignore_rejection(_: v8::PromiseRejectMessage<'_>) {}

fn type_error<'s>(scope: &Scope<'s, '_>, message: &str) -> Option<v8::Local<'s, v8::Value>> {
    Some(v8::Exception::type_error(scope, value::string(scope, message)?))
}

fn throw<T>(scope: &Scope<'_, '_>, message: &str) -> Option<T> {
    scope.throw_exception(type_error(scope, message)?);
    None
}

fn thrown(scope: &Scope<'_, '_>, exception: v8::Local<'_, v8::Value>) -> Error {
    let report = v8::Exception::create_message(scope, exception);
    let text = report.get(scope).to_rust_string_lossy(scope);
    let file = report.get_script_resource_name(scope).filter(|name| name.is_string());
    Error::Threw {
        message: text.strip_prefix("Uncaught ").unwrap_or(&text).to_owned(),
        place: file.map(|name| name.to_rust_string_lossy(scope)).zip(report.get_line_number(scope)),
    }
}
