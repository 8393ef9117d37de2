//! Reads and writes the history file, which is a table of `number`, `date` and `word`.

use super::table::{self, SEPARATORS, TableRow};
use super::tokens::{ListToken, tokens};
use super::{ListError, ListErrorKind, ListFault, insert_answer, split_lines};
use leptordle_core::history::{Day, DayError, History};
use leptordle_core::lexicon::Lexicon;

const COLUMNS: [&str; 3] = ["number", "date", "word"];
/// Spreadsheets store a date as a count of days, and this is their count for puzzle 0.
const FIRST_SERIAL_DATE: u32 = 44_366;

/// Reads the file as [`write_history_file`] writes it, or as a spreadsheet saves it again, with any
/// separator, order of columns and spelling of dates.
///
/// ```
/// use leptordle_core::{history::Day, lexicon::Lexicon};
/// use leptordle_import::read_history_file;
///
/// let history = read_history_file("Word;Date;Number\nCIGAR;19.06.2021;0", &Lexicon::english())?;
/// assert_eq!(history.answer_on(Day::from_number(0)), "cigar".parse().ok());
/// # Ok::<(), leptordle_import::ListError>(())
/// ```
///
/// # Errors
///
/// It is an error if the text is over [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES) or has no header, if a
/// row is damaged or its number disagrees with its date, or if a day has two answers. A word needs the
/// lexicon's length and alphabet, but need not be accepted.
pub fn read_history_file(text: &str, lexicon: &Lexicon) -> Result<History, ListError> {
    let lines = split_lines(text)?;
    let header = HistoryHeader::find(&lines).ok_or(ListError(ListErrorKind::NoHeader))?;
    let mut history = History::default();
    for row in table::rows(&lines, header.separator).filter(|row| row.line > header.line) {
        let cells: Vec<&str> = row.cells().collect();
        let [number, date, word] =
            header.columns.map(|column| cells.get(column).copied().unwrap_or_default());
        // The header comes again where two files were joined.
        let is_header = number.eq_ignore_ascii_case(COLUMNS[0]);
        let is_comment = cells.first().is_some_and(|cell| cell.starts_with("# "));
        if is_header || is_comment || cells.iter().all(|cell| cell.is_empty()) {
            continue;
        }
        if [number, date, word].contains(&"") {
            return Err(ListFault::MissingCell.at(row.line, lines[row.line - 1]));
        }
        let day = read_number(number).ok_or_else(|| ListFault::Number.at(row.line, number))?;
        check_date(date, day).map_err(|fault| fault.at(row.line, date))?;
        let answer = lexicon.parse_word(word).map_err(|error| ListFault::Word(error).at(row.line, word))?;
        insert_answer(&mut history, day, answer).map_err(|fault| fault.at(row.line, word))?;
    }
    Ok(history)
}

/// Writes the dated answers as a table with tabs between its columns. Undated answers are left out.
///
/// ```
/// use leptordle_core::history::{Day, History};
///
/// let mut history = History::default();
/// history.insert(Day::from_number(0), "cigar".parse()?);
/// assert_eq!(leptordle_import::write_history_file(&history), "number\tdate\tword\n0\t2021-06-19\tcigar\n");
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
pub fn write_history_file(history: &History) -> String {
    let write = || -> Result<String, Box<dyn std::error::Error>> {
        let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        writer.write_record(COLUMNS)?;
        for (day, word) in history.dated() {
            writer.write_record([day.number().to_string(), day.to_string(), word.to_string()])?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    };
    write().expect("writing strings to memory cannot fail")
}

#[derive(Clone, Copy)]
struct HistoryHeader {
    line: usize,
    separator: u8,
    /// These are the places of `COLUMNS` in the file.
    columns: [usize; 3],
}

impl HistoryHeader {
    /// Finds the first line that names all the columns, with any separator.
    fn find(lines: &[&str]) -> Option<Self> {
        let mut first: Option<Self> = None;
        for separator in SEPARATORS {
            // Only an earlier line could be better, which saves reading a whole file with each separator.
            let earlier = first.map_or(lines, |header| &lines[..header.line - 1]);
            first = table::rows(earlier, separator).find_map(|row| Self::read(&row, separator)).or(first);
        }
        first
    }

    fn read(row: &TableRow, separator: u8) -> Option<Self> {
        let [number, date, word] =
            COLUMNS.map(|name| row.cells().position(|cell| cell.eq_ignore_ascii_case(name)));
        Some(Self { line: row.line, separator, columns: [number?, date?, word?] })
    }
}

/// Reads `1234`, `#1234`, `1,234` or `1234.00`. It can be lenient, since the row's date must agree.
fn read_number(cell: &str) -> Option<Day> {
    let whole = match cell.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    let is_punctuation = |sign: char| sign.is_whitespace() || matches!(sign, '#' | ',' | '.' | '\'' | '’');
    whole.replace(is_punctuation, "").parse().ok().map(Day::from_number)
}

/// The number settles the day, so a date such as 03/04/2024 need only fit it one way round.
fn check_date(cell: &str, day: Day) -> Result<(), ListFault> {
    // The page reads thousands of clean rows as it starts, so they skip the slower search below.
    if cell.parse() == Ok(day) {
        return Ok(());
    }
    let (year, month, day_of_month) = day.ymd();
    let as_numbers = [FIRST_SERIAL_DATE + day.number(), year * 10_000 + month * 100 + day_of_month];
    let fits = tokens(cell).into_iter().find_map(|token| match token {
        ListToken::Date(date) => Some(date.fits(day)),
        ListToken::Number { value, .. } if value >= FIRST_SERIAL_DATE => Some(as_numbers.contains(&value)),
        _ => None,
    });
    match fits {
        Some(true) => Ok(()),
        Some(false) => Err(ListFault::Mismatch(day)),
        None => Err(ListFault::Date(DayError::Spelling)),
    }
}
