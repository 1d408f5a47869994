//! Checks access tokens against the keys that their issuer publishes.

use std::num::NonZero;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, PoisonError, RwLock, Weak};
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::jwk::{Jwk, PublicKeyUse};
use jsonwebtoken::{AlgorithmFamily, DecodingKey, Header, Validation};
use quick_cache::sync::Cache;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use url::Url;

use crate::access::Claims;
use crate::base::error::{Problem, Result};
use crate::base::http;
use crate::base::registry::Registry;

/// The keys are fetched again after this long, so that one which has been withdrawn stops working.
const KEYS_LIFETIME: Duration = Duration::from_mins(5);
/// A token with an unknown key makes the server fetch the keys. Anyone can send one, so after a few fetches there is
/// only one in each period.
const FETCHES: (NonZero<u32>, Duration) = (NonZero::new(4).unwrap(), Duration::from_secs(5));
const FETCH_TIMEOUT: Duration = Duration::from_secs(5);
/// The issuer's clock may be this many seconds ahead of ours.
const CLOCK_SKEW: u64 = 30;
const MAX_CACHED_TOKENS: usize = 4096;

pub struct Issuer {
    name: String,
    url: Url,
    keys: RwLock<Option<Arc<Keys>>>,
    /// When the last fetch began. Its lock lets one run at a time.
    last_fetch: tokio::sync::Mutex<Option<Instant>>,
    fetches: DefaultDirectRateLimiter,
    refreshers: AtomicUsize,
}

struct Keys {
    /// The issuer's name in its own metadata, which may differ from the setting by a final slash.
    issuer: String,
    by_id: Vec<(Option<String>, DecodingKey)>,
    /// The tokens whose signature has been checked with these keys.
    verified: Cache<String, Arc<Claims>>,
}

pub enum Rejection {
    Invalid(&'static str),
    /// The issuer cannot be reached, so the token may be good.
    NoKeys,
}

const EXPIRED: &str = "the token has expired";
const UNKNOWN_KEY: &str = "the token is not signed with a key of the issuer";

#[derive(Deserialize)]
struct Metadata {
    issuer: String,
    jwks_uri: Url,
}

/// The keys are read one by one, so that one of an unknown kind does not spoil the rest.
#[derive(Deserialize)]
struct KeySet {
    keys: Vec<Value>,
}

impl Issuer {
    /// Fetches the keys in the background. Through a reload, the old ones serve until then.
    pub fn start(name: &str) -> Result<Arc<Self>> {
        static ISSUERS: LazyLock<Registry<String, Issuer>> = LazyLock::new(Registry::default);
        let url = Url::parse(name).ok().filter(is_secure);
        let url =
            url.ok_or_else(|| Problem::new(format!("the issuer `{name}` must be an HTTPS URL, or be on loopback")))?;
        let quota = Quota::with_period(FETCHES.1).expect("the period is not zero").allow_burst(FETCHES.0);
        let issuer = ISSUERS.get(name.to_owned(), || Self {
            name: name.to_owned(),
            url,
            keys: RwLock::default(),
            last_fetch: tokio::sync::Mutex::default(),
            fetches: RateLimiter::direct(quota),
            refreshers: AtomicUsize::new(0),
        });
        tokio::spawn(Self::keep_fresh(Arc::downgrade(&issuer)));
        Ok(issuer)
    }

    /// Each reload starts one of these, which takes over from the last.
    async fn keep_fresh(this: Weak<Self>) -> Option<()> {
        let own = this.upgrade()?.refreshers.fetch_add(1, Relaxed) + 1;
        loop {
            this.upgrade().filter(|this| this.refreshers.load(Relaxed) == own)?.refresh().await;
            tokio::time::sleep(KEYS_LIFETIME).await;
        }
    }

    /// The issuer's name, as clients will compare it with its metadata.
    pub fn name(&self) -> String {
        self.keys().map_or_else(|| self.name.clone(), |keys| keys.issuer.clone())
    }

    /// The claims of a token whose signature, issuer and times are right. Its audience is left to the caller.
    pub async fn verify(&self, token: &str) -> Result<Arc<Claims>, Rejection> {
        let check = || self.keys().ok_or(Rejection::NoKeys)?.verify(token).map_err(Rejection::Invalid);
        match check() {
            Err(Rejection::NoKeys | Rejection::Invalid(UNKNOWN_KEY)) => {
                self.refresh().await;
                check()
            }
            outcome => outcome,
        }
    }

    fn keys(&self) -> Option<Arc<Keys>> {
        self.keys.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// If the fetch fails, the keys stay as they are.
    async fn refresh(&self) {
        let asked = Instant::now();
        let mut last_fetch = self.last_fetch.lock().await;
        if last_fetch.is_some_and(|began| began > asked) || self.fetches.check().is_err() {
            return;
        }
        *last_fetch = Some(Instant::now());
        match self.fetch().await {
            Ok(keys) => *self.keys.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(keys)),
            Err(cause) => tracing::warn!("cannot get the keys of the issuer {}: {cause}", self.name),
        }
    }

    async fn fetch(&self) -> Result<Keys, String> {
        let client = http::client().timeout(FETCH_TIMEOUT).https_only(self.url.scheme() == "https");
        let client = client.build().map_err(|error| http::first_cause(&error))?;
        let (origin, path) = (self.url.origin().ascii_serialization(), self.url.path().trim_end_matches('/'));
        let Metadata { issuer, jwks_uri } =
            match get(&client, &format!("{origin}{path}/.well-known/openid-configuration")).await {
                Ok(metadata) => metadata,
                Err(cause) => get(&client, &format!("{origin}/.well-known/oauth-authorization-server{path}"))
                    .await
                    .or(Err(cause))?,
            };
        if issuer.trim_end_matches('/') != self.name.trim_end_matches('/') {
            return Err(format!("its metadata names another issuer, {issuer:?}"));
        }
        if !is_secure(&jwks_uri) {
            return Err(format!("its keys are at {jwks_uri}, which is not HTTPS"));
        }
        let KeySet { keys } = get(&client, jwks_uri.as_str()).await?;
        let keys = keys.into_iter().filter_map(|key| serde_json::from_value::<Jwk>(key).ok());
        let keys = keys.filter(|key| key.common.public_key_use != Some(PublicKeyUse::Encryption));
        let keys = keys.filter_map(|key| Some((key.common.key_id.clone(), DecodingKey::from_jwk(&key).ok()?)));
        // A shared secret that is published would let anyone sign.
        let by_id = keys.filter(|(_, key)| key.family() != AlgorithmFamily::Hmac).collect();
        Ok(Keys { issuer, by_id, verified: Cache::new(MAX_CACHED_TOKENS) })
    }
}

impl Keys {
    fn verify(&self, token: &str) -> Result<Arc<Claims>, &'static str> {
        let claims = self.verified.get_or_insert_with(token, || self.decode(token).map(Arc::new))?;
        let expiry = claims.get("exp").and_then(Value::as_f64).and_then(|it| Duration::try_from_secs_f64(it).ok());
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        if expiry.is_some_and(|expiry| now < expiry) { Ok(claims) } else { Err(EXPIRED) }
    }

    fn decode(&self, token: &str) -> Result<Claims, &'static str> {
        let Header { alg, kid, .. } = jsonwebtoken::decode_header(token).or(Err("the token is not a signed JWT"))?;
        let mut validation = Validation::new(alg);
        (validation.leeway, validation.validate_nbf, validation.validate_aud) = (CLOCK_SKEW, true, false);
        validation.set_issuer(&[&self.issuer]);
        validation.set_required_spec_claims(&["exp", "iss", "sub"]);
        let mut reason = UNKNOWN_KEY;
        for (_, key) in
            self.by_id.iter().filter(|(id, key)| (kid.is_none() || *id == kid) && key.family() == alg.family())
        {
            match jsonwebtoken::decode(token, key, &validation).map_err(jsonwebtoken::errors::Error::into_kind) {
                Ok(decoded) => return Ok(decoded.claims),
                Err(ErrorKind::ExpiredSignature) => return Err(EXPIRED),
                Err(ErrorKind::ImmatureSignature) => return Err("the token is not valid yet"),
                Err(ErrorKind::InvalidIssuer) => return Err("the token is from another issuer"),
                Err(ErrorKind::MissingRequiredClaim(_)) => return Err("the token lacks one of exp, iss and sub"),
                Err(_) if kid.is_some() => reason = "the token's signature or form is wrong",
                Err(_) => {}
            }
        }
        Err(reason)
    }
}

fn is_secure(url: &Url) -> bool {
    url.scheme() == "https" || (url.scheme() == "http" && http::is_loopback(url))
}

async fn get<T: DeserializeOwned>(client: &reqwest::Client, url: &str) -> Result<T, String> {
    let body = async { client.get(url).send().await?.error_for_status()?.bytes().await };
    let body = body.await.map_err(|error| format!("{url}: {}", http::first_cause(&error.without_url())))?;
    serde_json::from_slice(&body).map_err(|cause| format!("{url}: {cause}"))
}
