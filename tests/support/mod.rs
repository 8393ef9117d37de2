//! What the tests of the command line share.

use std::io::Write;
use std::path::Path;

/// The outside data, where this checkout has it. Tests run in the crate's root.
pub fn reference() -> Option<&'static Path> {
    let folder = Path::new("../shared/reference");
    if !folder.is_dir() {
        assert!(std::env::var_os("LEPTORDLE_REQUIRE_REFERENCE").is_none(), "{} is absent", folder.display());
        // Written past the test harness, which hides what a passing test prints.
        std::io::stdout().write_all(b"skipped: ../shared/reference is absent\n").unwrap();
    }
    folder.is_dir().then_some(folder)
}
