//! What a confined process can still do.

use std::net::TcpListener;
use std::process::Command;

/// Confinement cannot be undone, so this test starts itself again in a process of its own.
#[test]
fn a_confined_process_has_no_files_sockets_or_programs() {
    let program = std::env::current_exe().unwrap();
    if std::env::var_os("CONFINED").is_none() {
        let run = Command::new(program).arg("a_confined_process_has_no").env("CONFINED", "1").output().unwrap();
        let said = String::from_utf8_lossy(&run.stdout);
        return assert!(run.status.success() && said.contains("1 passed"), "{said}");
    }
    let abilities = || {
        let started = Command::new(&program).arg("--list").output();
        [std::fs::File::open(&program).is_ok(), TcpListener::bind("127.0.0.1:0").is_ok(), started.is_ok()]
    };
    assert_eq!(abilities(), [true; 3]);
    crate::base::platform::confine().unwrap();
    assert_eq!(abilities(), [false; 3]);
}
