//! `verify`: checks a generated folder as it is on disk.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::Settings;
use super::import::import_and;
use crate::base::error::{Context, Problem, Result};
use crate::base::files::{API, DECLARATIONS, Files};
use crate::base::platform;
use crate::gateway::Recorder;
use crate::verify::{self, Endpoints, Report, Server, Verifier};
use crate::{js, release};

/// The exit code of a process that passed its limit of time or memory.
pub const OVER_LIMIT: i32 = 3;

/// Larger files are refused. No generated file comes near this size, and V8 cannot hold a longer string.
const LARGEST_FILE: u64 = 1 << 30;

/// How long V8 is given to stop once its time is up.
const GRACE: Duration = Duration::from_secs(10);

/// With `document`, the folder is also compared with that. The folder's code can crash V8, or make this function end
/// the process with [`OVER_LIMIT`], so call it in a process of its own.
pub fn verify(folder: &Path, document: Option<&Settings>, timeout: Option<Duration>) -> Result<Report> {
    js::start_for_verifying();
    let mut verifier = Verifier::start().timeout(timeout);
    let further = verify::FURTHER_INPUTS.iter().filter(|name| folder.join(name).exists());
    let files = verify::INPUTS.iter().chain(further).map(|&name| Ok((name.to_owned(), read(&folder.join(name))?)));
    let files = files.collect::<Result<Files>>()?;
    verifier.begin(&files[DECLARATIONS]);
    let endpoints = document.map(read_document).transpose()?;
    watch(verifier.allowance(&files)?);
    // `serve` runs a folder from its api.json.
    let stored = folder.join(API);
    let api = stored.exists().then(|| release::parse_api(&read(&stored)?, API)).transpose()?;
    let mut server = api.as_ref().map(Recorder::new);
    verifier.verify(&files, endpoints.as_ref(), server.as_mut().map(|server| server as &mut dyn Server))
}

/// The document is imported only to learn which operations its filters leave out.
fn read_document(settings: &Settings) -> Result<Endpoints> {
    Ok(import_and(settings, None, |document, imported| Endpoints::new(document, &imported.excluded))?.1)
}

/// Ends this process once it passes a limit of time or memory, which V8 cannot always enforce itself.
fn watch((time, memory): (Duration, usize)) {
    let (deadline, most) = (Instant::now() + time + GRACE, platform::peak_memory() + memory);
    thread::spawn(move || {
        while Instant::now() < deadline && platform::peak_memory() < most {
            thread::sleep(Duration::from_millis(20));
        }
        std::process::exit(OVER_LIMIT);
    });
}

fn read(path: &Path) -> Result<String> {
    let cannot_read = || format!("cannot read {}", path.display());
    let metadata = fs::metadata(path).context(cannot_read)?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE {
        return Err(Problem::new(format!("{}: it is not a plain file of at most 1 GB", cannot_read())).into());
    }
    fs::read_to_string(path).context(cannot_read)
}
