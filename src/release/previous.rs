//! The release that `gen --previous` names.

use super::store::Store;
use super::{Hashes, Opened, parse_api};
use crate::base::error::{Problem, Result};
use crate::base::files::{API, RELEASE};
use crate::base::http::block_on;
use crate::model::Api;

pub struct Previous {
    pub api: Api,
    /// The hashes of its files. There are none if it is not whole.
    pub hashes: Hashes,
    pub warning: Option<Problem>,
}

impl Previous {
    /// A killed `gen` leaves a folder in which `api.json` is whole, but does not match `release.json`. It still holds
    /// the names, so it is used. Not for use inside async code.
    pub fn open(location: &str) -> Result<Self> {
        let store = Store::at(location)?;
        let whole = block_on(async {
            let opened = Opened::at(store.clone()).await?;
            Ok(Self { api: opened.api().await?, hashes: opened.release.files, warning: None })
        });
        let (Err(error), Store::Folder(folder)) = (&whole, &store) else { return whole };
        let text = std::fs::read_to_string(folder.join(API)).unwrap_or_default();
        let api = parse_api(&text, API).map_err(|_| error.clone())?;
        let warning = format!(
            "{} does not match {RELEASE}, as after a run that was killed; its names are kept",
            store.place(API)
        );
        Ok(Self { api, hashes: Hashes::new(), warning: Some(Problem::new(warning)) })
    }
}
