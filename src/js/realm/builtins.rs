//! What a prelude needs that only V8's embedder can do.

use deno_core::v8::{self, ValueDeserializerHelper, ValueSerializerHelper};

use crate::js::value::string;
use crate::js::{Native, Scope};

/// How many unhandled rejections are kept for the script's log.
const MAX_REJECTIONS: usize = 16;

/// Promises that were rejected before anything waited for them.
struct Rejections(Vec<v8::Global<v8::Promise>>);

/// `{ ask, clone, unhandled }`.
pub fn natives<'s>(scope: &mut Scope<'s, '_>, native: Native) -> Option<v8::Local<'s, v8::Object>> {
    scope.set_promise_reject_callback(rejected);
    let functions = [
        ("ask", native.install(scope)?),
        ("clone", v8::Function::new(scope, clone)?),
        ("unhandled", v8::Function::new(scope, unhandled)?),
    ];
    let object = v8::Object::new(scope);
    for (name, function) in functions {
        object.set(scope, string(scope, name)?.into(), function.into())?;
    }
    Some(object)
}

extern "C" fn rejected(message: v8::PromiseRejectMessage<'_>) {
    if message.get_event() != v8::PromiseRejectEvent::PromiseRejectWithNoHandler {
        return;
    }
    // SAFETY: V8 calls this inside the promise's context.
    v8::callback_scope!(unsafe scope, &message);
    let mut promises = still_unhandled(scope);
    if promises.len() < MAX_REJECTIONS {
        promises.push(v8::Global::new(scope, message.get_promise()));
    }
    scope.set_slot(Rejections(promises));
}

fn still_unhandled(scope: &mut Scope<'_, '_>) -> Vec<v8::Global<v8::Promise>> {
    let mut promises = scope.remove_slot::<Rejections>().map_or_else(Vec::new, |rejections| rejections.0);
    promises.retain(|promise| !v8::Local::new(scope, promise).has_handler());
    promises
}

fn unhandled(scope: &mut Scope<'_, '_>, _: v8::FunctionCallbackArguments<'_>, mut result: v8::ReturnValue<'_>) {
    let promises = still_unhandled(scope);
    let reasons: Vec<_> = promises.iter().map(|promise| v8::Local::new(scope, promise).result(scope)).collect();
    result.set(v8::Array::new_with_elements(scope, &reasons).into());
}

struct Cloning;

impl v8::ValueSerializerImpl for Cloning {
    fn throw_data_clone_error<'s>(&self, scope: &mut Scope<'s, '_>, message: v8::Local<'s, v8::String>) {
        scope.throw_exception(v8::Exception::type_error(scope, message));
    }
}

impl v8::ValueDeserializerImpl for Cloning {}

#[expect(clippy::needless_pass_by_value, reason = "V8 sets the signature")]
fn clone(scope: &mut Scope<'_, '_>, args: v8::FunctionCallbackArguments<'_>, mut result: v8::ReturnValue<'_>) {
    let context = scope.get_current_context();
    let writer = v8::ValueSerializer::new(scope, Box::new(Cloning));
    writer.write_header();
    if writer.write_value(context, args.get(0)) != Some(true) {
        return;
    }
    let bytes = writer.release();
    let reader = v8::ValueDeserializer::new(scope, Box::new(Cloning), &bytes);
    if let Some(copy) = reader.read_header(context).and_then(|_| reader.read_value(context)) {
        result.set(copy);
    }
}
