//! Reads a plain list of words.

use super::table::{self, SEPARATORS, TableRow};
use super::tokens::{is_list_letter, is_one_of};
use super::{ListError, ListErrorKind, ListFault, split_lines};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// These name the column of words in a table.
const COLUMN_NAMES: &[&str] = &["word", "answer", "answers", "guesses", "solution", "solutions"];
/// The titles and the header together take at most this many lines.
const MAX_HEAD_LINES: usize = 6;

/// Reads words in any case and with any separator, and gives each once, in order.
///
/// The words need the lexicon's length and alphabet, but need not be accepted. Numbers, `# ` comments
/// and a header are passed over. Of a table, only the column headed `word`, `answer` or `solution` is read.
///
/// ```
/// use leptordle_core::lexicon::Lexicon;
/// use leptordle_import::read_word_list;
///
/// let words = read_word_list("word,count\nslate,12\nCRANE,7", &Lexicon::english())?;
/// assert_eq!(format!("{words:?}"), "[crane, slate]");
/// # Ok::<(), leptordle_import::ListError>(())
/// ```
///
/// # Errors
///
/// It is an error if the text is over [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES), has no words, or has
/// letters that make no word of this game.
pub fn read_word_list(text: &str, lexicon: &Lexicon) -> Result<Vec<Word>, ListError> {
    let lines = split_lines(text)?;
    let mut words = BTreeSet::new();
    let mut heading = None;
    for (line, cell) in cells_of_words(&lines, lexicon) {
        let text = lines[line - 1];
        if text.trim_start().starts_with("# ") {
            continue;
        }
        let values = cell.split(|character: char| !is_list_letter(character) && !character.is_ascii_digit());
        for value in values.filter(|value| value.contains(is_list_letter)) {
            let word = lexicon.parse_word(value);
            let is_alone_among = |names| words.is_empty() && is_one_of(text.trim(), names);
            if is_alone_among(&["words"]) || (word.is_ok() && is_alone_among(COLUMN_NAMES)) {
                heading = word.ok();
            } else {
                words.insert(word.map_err(|error| ListFault::Word(error).at(line, value))?);
            }
        }
    }
    // A heading such as WORDS may be a word of the game too. It counts as one if it would sort first.
    words.extend(heading.filter(|heading| words.first().is_none_or(|first| heading < first)));
    if words.is_empty() {
        return Err(ListError(ListErrorKind::NoWords { length: lexicon.length() }));
    }
    Ok(words.into_iter().collect())
}

/// Gives the number of each line below the header, with the part of that line which holds words.
fn cells_of_words(lines: &[&str], lexicon: &Lexicon) -> Vec<(usize, String)> {
    let header = WordListHeader::find(lines, lexicon);
    let mut cells: Vec<(usize, String)> = match header.and_then(|header| header.column) {
        Some((separator, column)) => {
            table::rows(lines, separator).map(|row| (row.line, row.cell(column).to_owned())).collect()
        }
        None => (1..).zip(lines.iter().map(|line| (*line).to_owned())).collect(),
    };
    cells.retain(|(line, _)| header.is_none_or(|header| *line > header.line));
    cells
}

#[derive(Clone, Copy)]
struct WordListHeader {
    line: usize,
    /// A table has a separator and a column of words. Under a mere title, whole lines are read.
    column: Option<(u8, usize)>,
}

impl WordListHeader {
    /// Finds the last of the first few lines that names a column of words, with any separator.
    fn find(lines: &[&str], lexicon: &Lexicon) -> Option<Self> {
        // Everything above the header is skipped, so the search stops at the first line of words.
        let head = lines.iter().take(MAX_HEAD_LINES).take_while(|line| !is_all_words(line, lexicon)).count();
        let headers_with = |separator| {
            table::rows(&lines[..head], separator).filter_map(move |row| Self::read(&row, separator))
        };
        SEPARATORS.into_iter().flat_map(headers_with).min_by_key(|header| Reverse(header.line))
    }

    fn read(row: &TableRow, separator: u8) -> Option<Self> {
        let column = row.cells().position(|cell| is_one_of(cell, COLUMN_NAMES))?;
        // Words with spaces between them are a title, such as "My word list".
        let is_table = row.cells().count() > 1 && separator != b' ';
        Some(Self { line: row.line, column: is_table.then_some((separator, column)) })
    }
}

fn is_all_words(line: &str, lexicon: &Lexicon) -> bool {
    let mut values =
        line.split(|character| !is_list_letter(character)).filter(|value| !value.is_empty()).peekable();
    values.peek().is_some() && values.all(|value| lexicon.parse_word(value).is_ok())
}
