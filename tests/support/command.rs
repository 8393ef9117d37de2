//! Runs the binary, for the tests of its commands.

use leptordle_core::lexicon::Lexicon;
use serde_json::Value;
use std::fs;
use std::process::{Command, Output};
use tempfile::NamedTempFile;

pub fn run(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_leptordle"));
    // The answers that the developer has fetched would change the odds.
    command.env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.args(arguments.split_ascii_whitespace()).output().unwrap()
}

pub fn text(arguments: &str) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(arguments: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"))).unwrap()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

pub fn original_answers() -> NamedTempFile {
    file(&Lexicon::english().originals().map(|word| format!("{word}\n")).collect::<String>())
}
