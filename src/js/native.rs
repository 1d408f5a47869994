//! Rust that JavaScript can call.

use std::rc::Rc;

use deno_core::v8;

use super::{Arg, Engine, Error, Handle, Scope, throw};
use crate::base::escape::to_json;

/// What passes to and from a [`Native`]. Any other JavaScript value arrives as nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Datum {
    Nothing,
    Text(String),
    Bytes(Vec<u8>),
}

/// A function for JavaScript, of which an isolate has one. Its error is thrown as a `TypeError`.
#[derive(Clone)]
pub struct Native(Rc<Answer>);

type Answer = dyn Fn(&[Datum]) -> Result<Datum, String>;

impl Native {
    pub fn new(answer: impl Fn(&[Datum]) -> Result<Datum, String> + 'static) -> Self {
        Self(Rc::new(answer))
    }

    pub(super) fn install<'s>(self, scope: &mut Scope<'s, '_>) -> Option<v8::Local<'s, v8::Function>> {
        scope.set_slot(self);
        v8::Function::new(scope, call)
    }
}

impl Engine {
    /// Makes `native` a value that can be passed to this engine's code.
    pub fn offer(&mut self, native: Native) -> Result<Handle, Error> {
        self.enter(|scope| native.install(scope).map(|function| Handle::new(scope, function.into())))
    }
}

#[expect(clippy::needless_pass_by_value, reason = "V8 sets the signature")]
fn call(scope: &mut Scope<'_, '_>, args: v8::FunctionCallbackArguments<'_>, mut result: v8::ReturnValue<'_>) {
    let data: Vec<_> = (0..args.length()).map(|at| Datum::of(scope, args.get(at))).collect();
    let native = scope.get_slot::<Native>().expect("it was installed").clone();
    let value = match (native.0)(&data) {
        Ok(Datum::Nothing) => None,
        Ok(Datum::Text(text)) => Arg::Text(&text).local(scope),
        Ok(Datum::Bytes(bytes)) => Arg::Bytes(&bytes).local(scope),
        Err(message) => throw(scope, &message),
    };
    if let Some(value) = value {
        result.set(value);
    }
}

impl Datum {
    /// Bytes as they are, and text as UTF-8.
    pub fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Nothing => &[],
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }

    /// Text for `JSON.parse`.
    pub fn json(value: &impl serde::Serialize) -> Self {
        Self::Text(to_json(value))
    }

    pub(super) fn of(scope: &Scope<'_, '_>, value: v8::Local<'_, v8::Value>) -> Self {
        if let Ok(view) = value.try_cast::<v8::ArrayBufferView>() {
            let mut bytes = vec![0; view.byte_length()];
            view.copy_contents(&mut bytes);
            return Self::Bytes(bytes);
        }
        value.try_cast::<v8::String>().map_or(Self::Nothing, |text| Self::Text(text.to_rust_string_lossy(scope)))
    }
}
