//! Reading the user's files, within size limits, and writing ours safely.

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use leptordle_import::{MAX_TEXT_BYTES, decode_text};
use std::io::{Read, Write};
use std::{fs, path::Path};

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
    let write = |mut file: AtomicWriteFile| file.write_all(text.as_bytes()).and_then(|()| file.commit());
    AtomicWriteFile::open(path).and_then(write).with_context(|| format!("cannot write {}", path.display()))
}
