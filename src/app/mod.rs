//! One function for each command, on plain options. Nothing here prints.

mod client_config;
mod diff;
mod generate;
mod import;
mod library;
mod mock;
mod operations;
mod package;
mod probe;
mod publish;
mod search;
mod serve;
mod settings;
mod sources;
mod tokens;
mod verify;
mod watch;

pub use diff::diff;
pub use generate::{Generated, Job};
pub use import::{import, list_tools};
pub use library::{Generator, Output};
pub use mock::mock;
pub use operations::operations;
pub use probe::probe;
pub use publish::publish;
pub use search::search;
pub use serve::{ApiSource, Apis, Script, run, serve};
pub use settings::Settings;
pub use sources::{McpServer, Shared, Source, SourceKind, of_client};
pub use tokens::tokens;
pub use verify::{OVER_LIMIT, verify};
pub use watch::{has_settled, wait_for_change};
