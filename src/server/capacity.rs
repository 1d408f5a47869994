//! The limits on requests, which stdio and HTTP share.

use std::sync::Arc;

use super::Options;
use crate::base::queue::{Priority, Queue, Slot};

pub struct Capacity {
    pub slots: Queue,
    max_concurrent: u32,
    pub request_bytes: usize,
}

impl Capacity {
    pub fn new(&Options { max_concurrent, max_request_bytes, .. }: &Options) -> Arc<Self> {
        Arc::new(Self { slots: Queue::new(max_concurrent as usize), max_concurrent, request_bytes: max_request_bytes })
    }

    /// Takes every slot, which waits for the running calls and refuses new ones meanwhile.
    pub async fn drain(&self) -> Vec<Slot> {
        futures_util::future::join_all((0..self.max_concurrent).map(|_| self.slots.enter(&None, Priority::Begun))).await
    }

    pub fn busy_message(&self) -> String {
        format!(
            "the server is busy: it runs {} requests at once (--max-concurrent). Try again shortly",
            self.max_concurrent
        )
    }

    pub fn too_large_message(&self) -> String {
        format!("the request is larger than {} MB (--max-request-mb)", self.request_bytes >> 20)
    }
}
