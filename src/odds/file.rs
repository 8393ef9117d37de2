//! The history file: a table of `number`, `date` and `word`.

use super::{
    Day, DayError, History, HistoryError,
    error::{Fault, numbered_lines},
    tokens::{Token, tokens},
};

const COLUMNS: [&str; 3] = ["number", "date", "word"];
/// What spreadsheets store for 2021-06-19.
const FIRST_SERIAL: u32 = 44_366;

impl History {
    /// Reads the file as `to_file` writes it, or as a spreadsheet saves it again.
    pub fn parse_file(text: &str) -> Result<Self, HistoryError> {
        let mut lines = numbered_lines(text)?;
        let layout = lines.find_map(|(_, line)| Layout::from_header(line)).ok_or(HistoryError::NoHeader)?;
        let mut history = Self::default();
        for (line, text) in lines {
            let cells = cells(text, layout.separator);
            let is_comment = cells.first().is_some_and(|cell| cell.starts_with("# "));
            if is_comment || cells.iter().all(|cell| cell.is_empty()) {
                continue;
            }
            let [number, date, word] = layout.columns.map(|at| cells.get(at).copied().unwrap_or_default());
            if number.eq_ignore_ascii_case(COLUMNS[0]) {
                // Two files were joined.
                continue;
            }
            if [number, date, word].iter().any(|cell| cell.is_empty()) {
                return Err(Fault::MissingCell.at(line, text));
            }
            let day = read_number(number).ok_or_else(|| Fault::Number.at(line, number))?;
            check_date(date, day).map_err(|fault| fault.at(line, date))?;
            let answer = word.parse().map_err(|error| Fault::Word(error).at(line, word))?;
            history.add_new(day, answer).map_err(|fault| fault.at(line, word))?;
        }
        Ok(history)
    }

    /// The dated answers.
    pub fn to_file(&self) -> String {
        let rows = self.dated.iter().map(|(day, word)| format!("{}\t{day}\t{word}\n", day.number()));
        rows.fold(COLUMNS.join("\t") + "\n", |file, row| file + &row)
    }
}

struct Layout {
    separator: char,
    /// Where each of `COLUMNS` stands.
    columns: [usize; 3],
}

impl Layout {
    fn from_header(line: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let cells = cells(line, separator);
            let column = |at: usize| cells.iter().position(|cell| cell.eq_ignore_ascii_case(COLUMNS[at]));
            Some(Self { separator, columns: [column(0)?, column(1)?, column(2)?] })
        })
    }
}

pub(super) const SEPARATORS: [char; 5] = ['\t', ',', ';', '|', ' '];

pub(super) fn cells(line: &str, separator: char) -> Vec<&str> {
    let mut quoted = false;
    let cells = line.split(|character| {
        quoted ^= character == '"';
        character == separator && !quoted
    });
    let cells = cells.map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'')));
    cells.filter(|cell| separator != ' ' || !cell.is_empty()).collect()
}

/// Takes 1234, #1234, 1,234 and 1234.00. The row's date guards against a misreading.
fn read_number(cell: &str) -> Option<Day> {
    let mut whole = cell;
    if let Some((start, "0" | "00")) = cell.rsplit_once(['.', ',']) {
        whole = start;
    }
    let digits = whole.chars().filter(|c| !c.is_whitespace() && !matches!(c, '#' | ',' | '.' | '\'' | '’'));
    digits.collect::<String>().parse().ok().map(Day::from_number)
}

/// The number settles the day, so a date such as 03/04/2024 need only fit it one way round.
fn check_date(cell: &str, day: Day) -> Result<(), Fault> {
    // The page reads thousands of these as it starts.
    if cell.parse() == Ok(day) {
        return Ok(());
    }
    let (year, month, day_of_month) = day.ymd();
    let fits = tokens(cell).into_iter().find_map(|token| match token {
        Token::Date(date) => Some(date.fits(day)),
        Token::Number { value, .. } if value >= FIRST_SERIAL => {
            Some(value == FIRST_SERIAL + day.number() || value == year * 10_000 + month * 100 + day_of_month)
        }
        _ => None,
    });
    match fits {
        Some(true) => Ok(()),
        Some(false) => Err(Fault::Mismatch(day)),
        None => Err(Fault::Date(DayError::Spelling)),
    }
}
