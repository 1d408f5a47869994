//! The MCP server, on stdio or HTTP, and the mock's listener.

mod approval;
mod cancel;
mod capacity;
mod classic;
mod code;
mod confirm;
mod content;
mod elicit;
mod endpoint;
mod files;
mod guard;
mod handler;
mod http;
mod issuer;
mod listener;
mod message;
mod metrics;
pub mod mock;
mod options;
mod service;
mod sign_in;
mod stdio;
mod tickets;
mod view;

use std::time::Duration;

pub use options::{ApprovalOptions, Mode, Options, SignInOptions};
pub use service::Setup;

use self::service::Load;
use crate::base::error::{Context, Result};
use crate::base::platform;

/// A few threads are enough, because scripts run in other processes.
const MAX_THREADS: usize = 8;
/// Long enough for abandoned calls to be dropped and logged, without waiting for an index that is still being built.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(500);

/// Serves until stdin closes or a signal says to stop. `load` reads the settings and the documents, at the start and at
/// each SIGHUP.
pub fn serve(load: impl Fn() -> Result<Setup> + Send + Sync + 'static) -> Result<()> {
    // A document takes several times the memory of the model that is made from it.
    let load = move || load().inspect(|_| platform::release_memory());
    let setup = load()?;
    let load: Load = std::sync::Arc::new(load);
    match setup.options.http.clone() {
        Some(address) => block_on(MAX_THREADS, http::serve(setup, load, &address)),
        None => stdio::serve(setup, load),
    }
}

/// Runs a server to its end, on a runtime of its own.
fn block_on(max_threads: usize, work: impl Future<Output = Result<()>>) -> Result<()> {
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let threads = std::thread::available_parallelism().map_or(1, |count| count.get().min(max_threads));
    let runtime =
        runtime.worker_threads(threads).enable_all().thread_stack_size(crate::base::threads::STACK_BYTES).build();
    let runtime = runtime.context(|| "cannot start the server".into())?;
    let served = runtime.block_on(work);
    runtime.shutdown_timeout(SHUTDOWN_TIMEOUT);
    served
}
