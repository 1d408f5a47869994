//! One source, as calls reach it: its own catalog, its backend and its limits.

use std::sync::Arc;

use super::backend::Backend;
use super::throttle::Throttle;
use super::{Catalog, Options, personal};

pub struct Target {
    pub catalog: Arc<Catalog>,
    pub backend: Box<dyn Backend>,
    pub personal: personal::Settings,
    pub throttle: Arc<Throttle>,
}

impl Target {
    pub fn new(catalog: Arc<Catalog>, backend: impl Backend + 'static, options: &Options) -> Self {
        let throttle = Throttle::of(&catalog.api().name, options);
        Self { catalog, backend: Box::new(backend), personal: personal::Settings::new(options), throttle }
    }
}
