//! ES modules from text. Nothing is ever loaded: a module imports only those that came with it.

use std::collections::HashMap;

use deno_core::v8;

use super::value::string;
use super::{Scope, throw, type_error};

/// The modules being linked, by specifier.
struct Siblings(HashMap<String, v8::Global<v8::Module>>);

pub fn origin<'s>(scope: &Scope<'s, '_>, name: &str, is_module: bool) -> Option<v8::ScriptOrigin<'s>> {
    Some(v8::ScriptOrigin::new(scope, string(scope, name)?.into(), 0, 0, false, 0, None, false, false, is_module, None))
}

/// Compiles every source, and gives the first, ready to evaluate.
pub fn link<'s>(scope: &mut Scope<'s, '_>, sources: &[(&str, &str)]) -> Option<v8::Local<'s, v8::Module>> {
    let mut entry = None;
    let mut siblings = HashMap::new();
    for (name, text) in sources {
        let mut source = v8::script_compiler::Source::new(string(scope, text)?, Some(&origin(scope, name, true)?));
        let module = v8::script_compiler::compile_module(scope, &mut source)?;
        siblings.insert(format!("./{name}"), v8::Global::new(scope, module));
        entry.get_or_insert(module);
    }
    let entry = entry.expect("there is at least one module");
    scope.set_slot(Siblings(siblings));
    let linked = entry.instantiate_module(scope, resolve);
    scope.remove_slot::<Siblings>();
    linked.map(|_| entry)
}

fn resolve<'s>(
    context: v8::Local<'s, v8::Context>,
    specifier: v8::Local<'s, v8::String>,
    _attributes: v8::Local<'s, v8::FixedArray>,
    _importer: v8::Local<'s, v8::Module>,
) -> Option<v8::Local<'s, v8::Module>> {
    // SAFETY: V8 calls this inside `context`.
    v8::callback_scope!(unsafe scope, context);
    let specifier = specifier.to_rust_string_lossy(scope);
    match scope.get_slot::<Siblings>().and_then(|siblings| siblings.0.get(&specifier)) {
        Some(module) => Some(v8::Local::new(scope, module)),
        None => throw(scope, &refusal(&specifier)),
    }
}

/// Takes `import()` and `import.meta` away from the runtime, whose own modules hold its ops.
pub fn close_imports(isolate: &mut v8::Isolate) {
    extern "C" fn empty_meta(
        _: v8::Local<'_, v8::Context>,
        _: v8::Local<'_, v8::Module>,
        _: v8::Local<'_, v8::Object>,
    ) {
    }
    isolate.set_host_initialize_import_meta_object_callback(empty_meta);
    isolate.set_host_import_module_dynamically_callback(refuse_import);
    isolate.set_host_import_module_with_phase_dynamically_callback(refuse_phased_import);
}

fn refuse_import<'s>(
    scope: &mut Scope<'s, '_>,
    _options: v8::Local<'s, v8::Data>,
    _importer: v8::Local<'s, v8::Value>,
    specifier: v8::Local<'s, v8::String>,
    _attributes: v8::Local<'s, v8::FixedArray>,
) -> Option<v8::Local<'s, v8::Promise>> {
    let resolver = v8::PromiseResolver::new(scope)?;
    resolver.reject(scope, type_error(scope, &refusal(&specifier.to_rust_string_lossy(scope)))?)?;
    Some(resolver.get_promise(scope))
}

fn refuse_phased_import<'s>(
    scope: &mut Scope<'s, '_>,
    options: v8::Local<'s, v8::Data>,
    importer: v8::Local<'s, v8::Value>,
    specifier: v8::Local<'s, v8::String>,
    _phase: v8::ModuleImportPhase,
    attributes: v8::Local<'s, v8::FixedArray>,
) -> Option<v8::Local<'s, v8::Promise>> {
    refuse_import(scope, options, importer, specifier, attributes)
}

fn refusal(specifier: &str) -> String {
    format!("`{specifier}` cannot be imported here")
}
