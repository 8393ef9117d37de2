//! What the tests of the command line share.

use std::env;
use std::io::Write;
use std::path::PathBuf;

/// The folder of outside data that `docs/benchmarks.md` describes, if this machine has it.
pub fn reference() -> Option<PathBuf> {
    let folder = env::var_os("LEPTORDLE_REFERENCE").map_or("../shared/reference".into(), PathBuf::from);
    if folder.is_dir() {
        return Some(folder);
    }
    let absent =
        format!("there is no outside data in {}; LEPTORDLE_REFERENCE names its folder", folder.display());
    assert!(env::var_os("LEPTORDLE_REQUIRE_REFERENCE").is_none(), "{absent}");
    // The test harness hides what a passing test prints with `println!`, but not this.
    std::io::stdout().write_all(format!("skipped: {absent}\n").as_bytes()).unwrap();
    None
}
