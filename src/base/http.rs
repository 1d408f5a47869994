//! The HTTP client that every outgoing request starts from.

use std::time::Duration;

use chrono::{DateTime, Utc};
use url::{Host, Url};

/// A client with TLS set up and our user agent.
pub fn client() -> reqwest::ClientBuilder {
    set_up_tls();
    reqwest::Client::builder().user_agent(concat!("twinspec/", env!("CARGO_PKG_VERSION")))
}

/// It must come before any client is built, a library's too.
pub fn set_up_tls() {
    // Fails only when a provider is installed already, and any provider will do.
    #[expect(deprecated, reason = "the other provider adds minutes to a build, for post-quantum key exchange alone")]
    let _ = rustls::crypto::ring::default_provider().install_default();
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
    let cause = std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error).to_string();
    // An `io::Error` hides the type of the TLS error inside it, so only its text can tell.
    if ["UnknownIssuer", "CaUsedAsEndEntity", "BadSignature"].iter().any(|name| cause.contains(name)) {
        return format!(
            "{cause}. To trust a private authority, set SSL_CERT_FILE to a PEM file that has its certificate"
        );
    }
    cause
}

/// The wait that a `Retry-After` header asks for, in seconds or until a date.
pub fn retry_after(header: &str) -> Option<Duration> {
    let until_date =
        || Some((DateTime::parse_from_rfc2822(header).ok()?.to_utc() - Utc::now()).to_std().unwrap_or_default());
    header.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).or_else(until_date)
}
