//! Reading the user's files, within size limits, and writing ours safely.

use crate::rules::{MAX_TEXT_BYTES, decode_text};
use anyhow::{Context, Result, ensure};
use std::{fs, io::Read, path::Path};

/// Reads a file, or standard input for `-`. Refuses more than `limit` bytes without reading on.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(fs::File::open(path).with_context(cannot_read)?)
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).with_context(cannot_read)?;
    ensure!(bytes.len() <= limit, "{} is over the limit of {} MB", path.display(), limit / 1_000_000);
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(decode_text(&read_bytes(path, MAX_TEXT_BYTES)?))
}

/// Replaces `path` whole or not at all.
pub fn write_atomically(path: &Path, text: &str) -> Result<()> {
    let mut draft = path.as_os_str().to_owned();
    draft.push(format!(".{}.tmp", std::process::id()));
    let written = fs::File::create(&draft).and_then(|mut file| {
        std::io::Write::write_all(&mut file, text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&draft, path)
    });
    if written.is_err() {
        // The draft may never have been made.
        fs::remove_file(&draft).ok();
    }
    written.with_context(|| format!("cannot write {}", path.display()))
}
