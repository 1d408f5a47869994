//! Running the binary.

use std::ffi::OsStr;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_mins(3);

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twinspec"));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).env("NO_COLOR", "1").stdin(Stdio::null());
    command
}

/// Runs a program to its end. If that takes too long, kills it and fails with what it has printed.
pub fn run(command: &mut Command) -> Run {
    let files = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    let mut child = command.stdout(files[0].reopen().unwrap()).stderr(files[1].reopen().unwrap()).spawn().unwrap();
    let started = Instant::now();
    while child.try_wait().unwrap().is_none() && started.elapsed() < TIMEOUT {
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    let status = child.wait().unwrap();
    let [stdout, stderr] = files.map(|file| std::fs::read_to_string(file).unwrap());
    let Some(code) = status.code() else {
        panic!("{command:?} ended with {status} after {:?}:\n{stdout}{stderr}", started.elapsed())
    };
    Run { code, stdout, stderr }
}

pub fn twinspec(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Run {
    run(command().args(args))
}

pub fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}
