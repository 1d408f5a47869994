//! The SDK's runtime as one source uses it: set up with that source's credentials, and started on first use.

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use serde::de::IgnoredAny;
use serde_json::json;
use url::Url;

use super::credentials::Credentials;
use super::driver::{Driver, Scope};
use super::transport::Transport;
use crate::base::assignment::Assignment;
use crate::gateway::personal::Secrets;
use crate::gateway::{Body, CallError, Options};
use crate::model::Scheme;

pub struct Runtime {
    pub(super) transport: Arc<Transport>,
    /// What `driver.js` is configured with, as JSON.
    settings: String,
    has_secrets: bool,
    driver: OnceLock<Driver>,
}

impl Runtime {
    /// `home` is the API's own server, against which a relative token URL is resolved.
    pub(super) fn new(
        home: Option<&Url>,
        schemes: &IndexMap<String, Scheme>,
        credentials: &Credentials,
        options: &Options,
    ) -> Self {
        let server = home.map(|url| json!({ "url": url.as_str() }));
        let settings =
            json!({ "server": server, "schemes": schemes, "credentials": credentials, "retries": options.retries });
        Self {
            transport: Arc::new(Transport::new(options)),
            settings: settings.to_string(),
            has_secrets: credentials.has_secrets(),
            driver: OnceLock::new(),
        }
    }

    /// For a backend that sends its own requests, and needs only those of `settings` that are secrets masked.
    pub fn for_masking(settings: &[Assignment], options: &Options) -> Self {
        let mut credentials = Credentials::default();
        credentials.add_secrets(settings);
        Self::new(None, &IndexMap::new(), &credentials, options)
    }

    /// It needs a tokio runtime.
    pub(super) fn driver(&self) -> &Driver {
        self.driver.get_or_init(|| Driver::start(self.settings.clone(), Arc::clone(&self.transport)))
    }

    /// The driver, unless there is nothing to mask.
    pub(super) fn masking(&self, personal: &Secrets) -> Option<&Driver> {
        (self.has_secrets || !personal.is_empty()).then(|| self.driver())
    }

    /// Masks an error's message or an entry of the log.
    pub async fn mask_message(&self, text: &str, personal: &Secrets) -> String {
        let Some(driver) = self.masking(personal) else { return text.to_owned() };
        driver.mask(text.to_owned(), Scope::Log, personal).await.unwrap_or_else(|error| error.message)
    }

    pub async fn mask_body(&self, body: Body, is_success: bool, personal: &Secrets) -> Result<Body, CallError> {
        let scope = if is_success { Scope::Stream } else { Scope::Log };
        Ok(match (body, self.masking(personal)) {
            (Body::Text(text), Some(driver)) => Body::Text(driver.mask(text, scope, personal).await?),
            (Body::Json(json), Some(driver)) => match driver.mask(json, scope, personal).await? {
                json if serde_json::from_str::<IgnoredAny>(&json).is_ok() => Body::Json(json),
                // A number in an error has become `[redacted]`.
                text => Body::Text(text),
            },
            (body, _) => body,
        })
    }
}
