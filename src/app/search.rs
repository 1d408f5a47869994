//! `search`: an index of the operations of an API, or of several.

use std::sync::Arc;

use super::serve::{Apis, load};
use super::sources;
use crate::agent::search::Index;
use crate::base::error::{Problem, Result};

pub fn search(apis: Apis, warn: impl Fn(&[Problem])) -> Result<Index> {
    let api = match apis {
        Apis::One(source, _) => load(&source, warn)?.0,
        Apis::Several(sources) => sources::join(&sources::describe(sources, warn)?),
    };
    Ok(Index::new(Arc::new(api), |_| true))
}
