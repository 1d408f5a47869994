//! The HTTP client that every outgoing request starts from.

use url::{Host, Url};

/// A client with TLS set up and our user agent.
pub fn client() -> reqwest::ClientBuilder {
    // Fails only when a provider is installed already, and any provider will do.
    #[expect(deprecated, reason = "the other provider adds minutes to a build, for post-quantum key exchange alone")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder().user_agent(concat!("twinspec/", env!("CARGO_PKG_VERSION")))
}

/// Whether `url` leads to this machine, as the address that a server listens on for all interfaces does too.
pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        None => false,
    }
}

/// Runs a future to its end, from code that is not async.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("the system gives a process an event loop").block_on(future)
}

/// The root cause of an error. The errors around it only say that a request failed.
pub fn first_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error).to_string()
}
