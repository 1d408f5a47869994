//! How to get from one page of a list to the next.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paging {
    /// The keys that lead from a reply to its array of items.
    pub items: Vec<String>,
}
