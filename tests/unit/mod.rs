//! Tests of the library's private modules, arranged like `src/`. `lib.rs` includes them in its test build.

mod access;
mod agent {
    mod search;
}
mod base {
    #[cfg(target_os = "linux")]
    mod platform;
    mod queue;
}
mod cli {
    mod reference;
}
mod import {
    mod document;
    mod openapi;
    mod tools;
}
mod js;
mod layers;
mod model;
mod release;
mod sandbox {
    #[cfg(unix)]
    mod pool;
}
#[path = "../support/mod.rs"]
mod support;
mod verify;
