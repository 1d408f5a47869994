//! Values on their way into JavaScript and out of it.

use deno_core::v8;
use serde::de::DeserializeOwned;

use super::{Engine, Error, Scope};

/// A JavaScript value, kept alive. It is of use only with the engine that gave it.
#[derive(Debug, Clone)]
pub struct Handle(v8::Global<v8::Value>);

/// An argument of a call.
#[derive(Debug, Clone, Copy)]
pub enum Arg<'a> {
    Text(&'a str),
    /// Arrives as a `Uint8Array`.
    Bytes(&'a [u8]),
    /// Arrives as what `JSON.parse` makes of it.
    Json(&'a str),
    Handle(&'a Handle),
}

impl Handle {
    pub(super) fn new(scope: &Scope<'_, '_>, value: v8::Local<'_, v8::Value>) -> Self {
        Self(v8::Global::new(scope, value))
    }

    pub(super) fn local<'s>(&self, scope: &Scope<'s, '_>) -> v8::Local<'s, v8::Value> {
        v8::Local::new(scope, &self.0)
    }
}

impl Arg<'_> {
    pub(super) fn local<'s>(self, scope: &Scope<'s, '_>) -> Option<v8::Local<'s, v8::Value>> {
        Some(match self {
            Self::Text(text) => string(scope, text)?.into(),
            Self::Bytes(bytes) => {
                let store = v8::ArrayBuffer::new_backing_store_from_vec(bytes.to_vec()).make_shared();
                v8::Uint8Array::new(scope, v8::ArrayBuffer::with_backing_store(scope, &store), 0, bytes.len())?.into()
            }
            Self::Json(text) => v8::json::parse(scope, string(scope, text)?)?,
            Self::Handle(handle) => handle.local(scope),
        })
    }
}

impl Engine {
    /// `String(value)`.
    pub fn text(&mut self, value: &Handle) -> Result<String, Error> {
        self.enter(|scope| Some(value.local(scope).to_string(scope)?.to_rust_string_lossy(scope)))
    }

    /// The value as Rust data, by way of `JSON.stringify`. `undefined` reads as `null`.
    pub fn read<T: DeserializeOwned>(&mut self, value: &Handle) -> Result<T, Error> {
        let json = self.enter(|scope| match value.local(scope) {
            value if value.is_undefined() => Some("null".to_owned()),
            value => Some(v8::json::stringify(scope, value)?.to_rust_string_lossy(scope)),
        })?;
        serde_json::from_str(&json).map_err(|cause| Error::Unexpected(cause.to_string()))
    }
}

pub fn string<'s>(scope: &Scope<'s, '_>, text: &str) -> Option<v8::Local<'s, v8::String>> {
    v8::String::new(scope, text)
}

pub fn member<'s>(
    scope: &Scope<'s, '_>,
    object: v8::Local<'s, v8::Value>,
    key: &str,
) -> Option<v8::Local<'s, v8::Value>> {
    object.to_object(scope)?.get(scope, string(scope, key)?.into())
}
