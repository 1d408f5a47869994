//! What the server makes from a gateway, and makes again when the sources have changed.

use std::sync::{Arc, Mutex, PoisonError};

use crate::base::error::Result;
use crate::gateway::{Gateway, Sources};

type Make<T> = dyn Fn(&Gateway, Option<&T>) -> Result<T> + Send + Sync;

pub struct Derived<T> {
    pub sources: Sources,
    /// It also gets the value that it is to replace.
    make: Box<Make<T>>,
    made: Mutex<(Gateway, Arc<T>)>,
}

impl<T> Derived<T> {
    /// `make` must be quick, and leave slow work for later.
    pub fn new(
        sources: &Sources,
        make: impl Fn(&Gateway, Option<&T>) -> Result<T> + Send + Sync + 'static,
    ) -> Result<Arc<Self>> {
        let gateway = sources.gateway();
        let first = Arc::new(make(&gateway, None)?);
        Ok(Arc::new(Self { sources: sources.clone(), make: Box::new(make), made: Mutex::new((gateway, first)) }))
    }

    /// The value for the sources as they are now. A call that is running keeps the one that it began with.
    pub fn get(&self) -> Arc<T> {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        let gateway = self.sources.gateway();
        if !gateway.is(&made.0) {
            match (self.make)(&gateway, Some(&made.1)) {
                Ok(value) => *made = (gateway, Arc::new(value)),
                Err(error) => tracing::warn!("the sources' latest change is not served yet: {error}"),
            }
        }
        Arc::clone(&made.1)
    }
}
