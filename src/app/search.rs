//! `search`: an index of a document's operations.

use std::sync::Arc;

use super::{Settings, import};
use crate::agent::search::Index;
use crate::base::error::{Problem, Result};

pub fn search(settings: &Settings, warn: impl Fn(&[Problem])) -> Result<Index> {
    let imported = import(settings)?;
    warn(&imported.warnings);
    Ok(Index::new(Arc::new(imported.api), |_| true))
}
