//! Splits the lines of a table into cells.

use csv::{ReaderBuilder, StringRecord, Terminator};
use std::borrow::Cow;

/// The separators that a header is tried with, in order. `|` is that of a Markdown table.
pub const SEPARATORS: [u8; 5] = *b"\t,;| ";

pub struct TableRow {
    /// Lines count from 1.
    pub line: usize,
    record: StringRecord,
    separator: u8,
}

impl TableRow {
    /// The cells, without the spaces and quotes around them.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        let is_padding = |character: char| character.is_whitespace() || matches!(character, '"' | '\'');
        let cells = self.record.iter().map(move |cell| cell.trim_matches(is_padding));
        // Columns that are aligned with spaces have any number of spaces between them.
        cells.filter(|cell| self.separator != b' ' || !cell.is_empty())
    }

    /// The cell in a column, which is empty if the row ends before it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }
}

/// Reads one row from each of a file's `lines` that is not empty.
pub fn rows(lines: &[&str], separator: u8) -> impl Iterator<Item = TableRow> + use<> {
    let text: String =
        lines.iter().flat_map(|line| [with_strict_quotes(line, separator), "\n".into()]).collect();
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::Any(b'\n'))
        .has_headers(false)
        .flexible(true)
        .from_reader(std::io::Cursor::new(text));
    // A fresh record would have to grow several times for every row, so one is reused and copied.
    let mut record = StringRecord::new();
    std::iter::from_fn(move || {
        let has_row = reader.read_record(&mut record).expect("the text is in memory, and is valid UTF-8");
        // The record's own position is that of any empty lines before it, so count back from the next.
        has_row.then(|| TableRow {
            line: reader.position().line() as usize - 1,
            record: record.clone(),
            separator,
        })
    })
}

/// Rewrites a line that has quotes as strict CSV, with every cell quoted.
///
/// People type `crane, "a, b"` and forget to close quotes. CSV would ignore a quote that follows a
/// space, and would let an unclosed one swallow the rows below it.
fn with_strict_quotes(line: &str, separator: u8) -> Cow<'_, str> {
    if !line.contains('"') {
        return line.into();
    }
    let separator = char::from(separator);
    let between_cells = format!("\"{separator}\"");
    let stretches = line.split('"').enumerate().map(|(quotes_before, stretch)| match quotes_before % 2 {
        0 => stretch.replace(separator, &between_cells),
        _ => stretch.to_owned(),
    });
    format!("\"{}\"", stretches.collect::<Vec<_>>().join("\"\"")).into()
}
