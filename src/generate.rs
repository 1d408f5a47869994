//! The main job: from a document to a release, in memory.

use crate::api::Api;
use crate::error::{Problem, Result};
use crate::files::Files;
use crate::spec::Spec;
use crate::{emit, release};

pub struct Generated {
    pub api: Api,
    pub files: Files,
    pub warnings: Vec<Problem>,
}

/// `previous` is the folder or URL of the last release, whose names are kept.
pub fn generate(spec: &Spec, previous: Option<&str>) -> Result<Generated> {
    let previous = previous.map(release::open_api).transpose()?;
    let (lowered, ()) = spec.load_and(previous.as_ref(), |_, _| ())?;
    let mut files = emit::files(&lowered.api);
    release::seal(&mut files, &lowered.api);
    Ok(Generated { api: lowered.api, files, warnings: lowered.warnings })
}
