//! The API as one sandbox shows it. Workers serve many views, so they ask for the parts of each as they need them.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use super::declarations::Declarations;
use super::methods::Methods;
use super::protocol::ViewId;
use crate::gateway::Gateway;

pub struct View {
    pub id: ViewId,
    pub gateway: Gateway,
    declarations: OnceLock<Declarations>,
    methods: OnceLock<Methods>,
}

impl View {
    pub fn new(gateway: Gateway) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Self { id, gateway, declarations: OnceLock::new(), methods: OnceLock::new() }
    }

    /// The name of the SDK's ready client.
    pub fn client(&self) -> String {
        self.gateway.api().name.clone()
    }

    pub fn declarations(&self) -> &Declarations {
        self.declarations.get_or_init(|| Declarations::new(Arc::clone(self.gateway.api())))
    }

    pub fn methods(&self) -> &Methods {
        self.methods.get_or_init(|| Methods::new(self.gateway.catalog()))
    }
}
