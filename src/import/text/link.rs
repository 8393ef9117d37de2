//! Finds the game in a pasted link: `#g=crane:-Y--G,sloth:--G--`.

use super::{Fault, Row, TextError};
use crate::rules::LENGTH;

pub const MARKER: &str = "#g=";

pub fn rows(text: &str) -> Result<Vec<Row>, TextError> {
    let mut rows: Vec<Row> = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        for after_marker in text.split(MARKER).skip(1) {
            let linked = read_game(after_marker, line)?;
            // Markdown and previews repeat a link.
            if !rows.is_empty() && !rows.iter().map(|row| row.draft).eq(linked.iter().map(|row| row.draft)) {
                return Err(Fault::SecondGame.at(line));
            }
            rows = linked;
        }
    }
    Ok(rows)
}

fn read_game(text: &str, line: usize) -> Result<Vec<Row>, TextError> {
    let game = text.split([' ', '&', ')', ']', '>', '<', '"', '\'', '|', '*', '`', '!', '?']).next();
    let game = percent_decode(game.unwrap_or_default());
    let read_row = |row: &str| {
        // A full stop is a grey tile, unless the row is complete without it.
        let is_complete = |row: &&str| matches!(row.len(), LENGTH) || row.len() == 2 * LENGTH + 1;
        let row = row.strip_suffix('.').filter(is_complete).unwrap_or(row);
        row.parse().map(|draft| Row { draft, line }).map_err(|error| Fault::Notation(error).at(line))
    };
    game.split(',').filter(|row| !row.is_empty()).map(read_row).collect()
}

fn percent_decode(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        let escape = piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(escape.unwrap_or(b'%'));
        bytes.extend(&piece.as_bytes()[if escape.is_some() { 2 } else { 0 }..]);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
