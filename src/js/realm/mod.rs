//! Isolates for code that is not trusted, in a process that can be lost.
//!
//! A [`Realm`] is bare V8: nothing of `deno_core` is in it to be found, and it is made in a fraction of the time.
//! V8 cannot always recover from code that passes a limit, so a realm that does ends its process.

mod builtins;
mod memory;
mod stop;

use deno_core::{JsRuntime, v8};
use v8::script_compiler::{self, CachedData, CompileOptions, NoCacheReason, Source};

pub use stop::{Interrupter, OnStop};

use super::value::{member, string};
use super::{Arg, Datum, Error, Handle, Limits, Native, Scope, modules, thrown};

/// Makes a process's realms, one at a time. Such a process can have no [`Engine`](super::Engine).
pub struct Realms {
    /// An expression whose value has the functions that [`Realm::call`] names.
    prelude: String,
    compiled: Option<Vec<u8>>,
    memory_bytes: usize,
    /// An idle isolate that keeps V8's shared heap alive. Without it, V8 would rebuild that heap for each realm.
    _anchor: v8::OwnedIsolate,
}

pub struct Realm {
    prelude: Handle,
    context: v8::Global<v8::Context>,
    isolate: v8::OwnedIsolate,
}

impl Realms {
    /// `memory_bytes` is for the heap and typed arrays together.
    pub fn new(prelude: String, memory_bytes: usize, on_stop: OnStop) -> Self {
        stop::set_handler(on_stop);
        // With no helper threads, code takes one core at most and an idle process is small.
        v8::V8::set_flags_from_string("--single-threaded");
        // V8 would open a device for each isolate, which a confined process cannot.
        v8::V8::set_entropy_source(|bytes: &mut [u8]| getrandom::fill(bytes).is_ok());
        JsRuntime::init_platform(Some(v8::new_single_threaded_default_platform(false).make_shared()));
        Self { prelude, compiled: None, memory_bytes, _anchor: v8::Isolate::new(v8::CreateParams::default()) }
    }

    /// A fresh isolate, whose prelude's `install` has been given `{ ask: native, clone, unhandled }`.
    pub fn create(&mut self, native: Native) -> Result<Realm, Error> {
        let params = v8::CreateParams::from(Limits { heap_bytes: self.memory_bytes, young_bytes: 0 });
        let mut isolate = memory::limited_isolate(params, self.memory_bytes);
        isolate.set_microtasks_policy(v8::MicrotasksPolicy::Explicit);
        modules::close_imports(&mut isolate);
        let context = {
            v8::scope!(scope, &mut isolate);
            let context = v8::Context::new(scope, v8::ContextOptions::default());
            v8::Global::new(scope, context)
        };
        isolate.set_slot(context.clone());
        let (prelude, natives) = enter(&mut isolate, &context, |scope| {
            let prelude = self.run_prelude(scope)?;
            let natives = builtins::natives(scope, native)?;
            Some((Handle::new(scope, prelude), Handle::new(scope, natives.into())))
        })?;
        let mut realm = Realm { prelude, context, isolate };
        realm.call("install", &[Arg::Handle(&natives)])?;
        Ok(realm)
    }

    /// The first realm compiles all of the prelude, and the others load that code.
    fn run_prelude<'s>(&mut self, scope: &mut Scope<'s, '_>) -> Option<v8::Local<'s, v8::Value>> {
        let (text, origin) = (string(scope, &self.prelude)?, modules::origin(scope, "prelude", false)?);
        let (mut source, options) = match &self.compiled {
            Some(code) => (
                Source::new_with_cached_data(text, Some(&origin), CachedData::new(code)),
                CompileOptions::ConsumeCodeCache,
            ),
            None => (Source::new(text, Some(&origin)), CompileOptions::EagerCompile),
        };
        let script = script_compiler::compile_unbound_script(scope, &mut source, options, NoCacheReason::NoReason)?;
        drop(source);
        if self.compiled.is_none() {
            self.compiled = script.create_code_cache().map(|code| code.to_vec());
        }
        script.bind_to_current_context(scope).run(scope)
    }
}

impl Realm {
    /// The value of a script's last statement.
    pub fn script(&mut self, name: &str, source: &str) -> Result<Handle, Error> {
        enter(&mut self.isolate, &self.context, |scope| {
            let origin = modules::origin(scope, name, false)?;
            let value = v8::Script::compile(scope, string(scope, source)?, Some(&origin))?.run(scope)?;
            Some(Handle::new(scope, value))
        })
    }

    /// Calls one of the prelude's functions, and runs every promise job that follows.
    pub fn call(&mut self, function: &str, args: &[Arg<'_>]) -> Result<Datum, Error> {
        enter(&mut self.isolate, &self.context, |scope| {
            let prelude = self.prelude.local(scope);
            let function = member(scope, prelude, function)?.try_cast::<v8::Function>().ok()?;
            let args = args.iter().map(|arg| arg.local(scope)).collect::<Option<Vec<_>>>()?;
            let result = function.call(scope, prelude, &args)?;
            scope.perform_microtask_checkpoint();
            Some(Datum::of(scope, result))
        })
    }

    /// The size of the heap and typed arrays, with their garbage.
    pub fn held_bytes(&mut self) -> usize {
        self.isolate.get_heap_statistics().used_heap_size() + memory::buffer_bytes()
    }

    pub fn interrupter(&self) -> Interrupter {
        Interrupter(self.isolate.thread_safe_handle())
    }
}

fn enter<T>(
    isolate: &mut v8::Isolate,
    context: &v8::Global<v8::Context>,
    work: impl FnOnce(&mut Scope<'_, '_>) -> Option<T>,
) -> Result<T, Error> {
    v8::scope_with_context!(scope, isolate, context);
    v8::tc_scope!(scope, scope);
    // Without an exception, V8 refused to allocate.
    work(scope).ok_or_else(|| scope.exception().map_or(Error::OutOfMemory, |exception| thrown(scope, exception)))
}
