//! What an agent may call and see: which operations are reads, writes or secrets, and which fields hold a secret.
//!
//! Everything here is judged from names and from the model, never from a document. So the same judgement fits a tool
//! list, and an `api.json` that an older version wrote.

mod grants;
mod policy;
pub mod reads;
pub mod secrets;
pub mod verbs;
mod words;

pub use grants::{Claims, Grant, Permission};
pub use policy::{Decision, Kind, Policy};
