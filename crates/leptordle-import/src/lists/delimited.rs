//! Reads a table whose cells are separated by tabs, commas, semicolons, bars or spaces.

use super::entry::{Found, Wanted, casing};
use super::error::{ListError, Place};
use super::scan::{self, Scanner, Token};
use super::table::{GUESS_NAMES, Table, plain_name, rank, word_in};
use super::{is_one_of, pattern, text};
use csv::{ReaderBuilder, StringRecord, Trim};

const SEPARATORS: [u8; 5] = *b"\t;|, ";
/// The titles and the header together take at most this many rows.
const MOST_HEAD_ROWS: usize = 12;

type Row = (Place, Vec<String>);

/// Gives `None` if no separator makes a table with one column of words.
pub fn read(file: &str, wanted: Wanted<'_>) -> Option<Result<Found, ListError>> {
    SEPARATORS
        .into_iter()
        // Past answers with spaces between them are left to `text`, which finds their dates.
        .filter(|sign| file.contains(char::from(*sign)) && !(*sign == b' ' && wanted.is_history))
        .find_map(|sign| read_with(file, sign, wanted))
}

fn read_with(file: &str, separator: u8, wanted: Wanted<'_>) -> Option<Result<Found, ListError>> {
    let lines: Vec<&str> = file.lines().collect();
    let mut rows = rows(&lines, separator);
    let header = find_header(&rows, wanted);
    let head: Vec<Row> = rows.drain(..header.map_or(0, |at| at + 1)).collect();
    // The header comes again where two files were joined.
    rows.retain(|(_, cells)| head.last().is_none_or(|(_, names)| names != cells));
    // Words with spaces between them may be a title, such as "My word list", so they name no columns.
    let names = head.last().filter(|_| separator != b' ').map_or(&[][..], |(_, names)| names);
    let mut widths: Vec<usize> =
        rows.iter().map(|(_, cells)| cells.len()).filter(|width| *width > 1).collect();
    widths.sort_unstable();
    let width = names.len().max(widths.get(widths.len() / 2).copied().unwrap_or_default());
    // A far longer line is a list in itself, unless spaces have split a meaning into its words.
    let fits = |(_, cells): &Row| cells.len() > 1 && (separator == b' ' || cells.len() <= 2 * width);
    let mut table = Table {
        header: names.iter().map(|name| plain_name(name)).collect(),
        rows: rows.iter().filter(|row| fits(row)).cloned().collect(),
    };
    let is_plain_list = names.is_empty() && (table.rows.len() < 2 || is_wrapped_list(&table, wanted));
    if is_plain_list
        || (2 * table.rows.len() < rows.len() && !table.header.iter().any(|name| rank(name) >= 3))
    {
        return None;
    }
    let has_dates =
        |(place, _): &Row| Scanner::default().scan(&place.quote).iter().any(|token| token.date().is_some());
    let column = match table.word_columns(wanted)[..] {
        ref columns if separator == b' ' => leading_column(&table, columns, wanted)?,
        [column] => column,
        // With neither names nor dates, several columns of words are only a list that was set in columns.
        ref columns @ [_, _, ..] if !names.is_empty() || table.rows.iter().all(has_dates) => {
            return Some(Err(table.ambiguity(columns)));
        }
        _ => return None,
    };
    // A row may stop after its word, and a heading such as "March 2024" dates the rows below it.
    let first_line = table.rows.first().filter(|_| names.is_empty()).map_or(0, |(place, _)| place.number);
    let is_short = |(place, cells): &Row| {
        cells.len() == 1 && place.number > first_line && column == 0 && (wanted.is_word)(word_in(cells, 0))
    };
    let (mut other_text, mut left) = (Vec::from_iter(head.into_iter().map(|(place, _)| place)), Vec::new());
    other_text.truncate(other_text.len() - usize::from(!table.header.is_empty()));
    table.rows.clear();
    for row in rows {
        if fits(&row) || is_short(&row) || is_month_heading(&row.0.quote) {
            table.rows.push(row);
        } else {
            left.push((row.0.number, lines[row.0.number - 1]));
        }
    }
    other_text.extend(
        table.rows.last().filter(|_| ends_with_total(&table, column)).map(|(place, _)| place.clone()),
    );
    table.rows.truncate(table.rows.len() - usize::from(ends_with_total(&table, column)));
    // Around a table there may be a plain list too, but a few words there are its title or footer.
    let mut found = text::read(left.iter().copied(), wanted);
    found.pass_over_strays();
    found.entries.extend(
        table.entries(column, wanted).into_iter().filter(|entry| !is_month_heading(&entry.place.quote)),
    );
    found.entries.sort_by_key(|entry| entry.place.number);
    found.other_text.extend(other_text);
    Some(Ok(found))
}

/// The rows that hold anything, so not the rules of a Markdown table, nor comments.
fn rows(lines: &[&str], separator: u8) -> Vec<Row> {
    // People type a space before an opening quote, which would make it a plain character.
    let sign = char::from(separator);
    let file = (lines.join("\n") + "\n").replace(&format!("{sign} \""), &format!("{sign}\""));
    // The comma in "March 3, 2024" separates no cells, even without quotes around it.
    let file = pattern(r"([a-z]{3}\.? \d\d?(?:st|nd|rd|th)?), (20\d\d)\b").replace_all(&file, "$1 $2");
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        // A quote that is never closed would swallow all the rows below it.
        .quoting(file.matches('"').count().is_multiple_of(2))
        .from_reader(file.as_bytes());
    let (mut record, mut rows) = (StringRecord::new(), Vec::new());
    while reader.read_record(&mut record).expect("the text is in memory, and is valid UTF-8") {
        // The record's own position is that of any empty lines before it, so count back from the next.
        let number = (reader.position().line() as usize - 1).clamp(1, lines.len().max(1));
        let line = lines.get(number - 1).copied().unwrap_or_default();
        // Columns that are aligned with spaces have any number of spaces between them.
        let cells = record.iter().filter(|cell| separator != b' ' || !cell.is_empty());
        if record.as_slice().contains(char::is_alphanumeric) && !text::is_comment(line) {
            rows.push((Place::line(number, line), cells.map(str::to_owned).collect()));
        }
    }
    rows
}

/// The last of the opening rows that names a column of words, or that has no figure though most rows do.
fn find_header(rows: &[Row], wanted: Wanted<'_>) -> Option<usize> {
    let has_figure =
        |(_, cells): &Row| cells.iter().any(|cell| cell.starts_with(|first: char| first.is_ascii_digit()));
    let head = &rows[..rows.len().min(MOST_HEAD_ROWS)];
    let has_word = |(_, cells): &Row| (0..cells.len()).any(|column| (wanted.is_word)(word_in(cells, column)));
    let first_data = head.iter().position(|row| has_figure(row) && has_word(row) && row.1.len() > 1);
    let head = &head[..first_data.unwrap_or(head.len())];
    let has_figures = first_data.is_some()
        && 2 * rows.iter().filter(|row| has_figure(row)).count() >= rows.len() - head.len();
    let names_words = |row @ (_, cells): &Row| {
        let is_list = !has_figures && cells.iter().all(|cell| (wanted.is_word)(cell));
        let is_name = |name: String| rank(&name) >= 3 || is_one_of(&name, GUESS_NAMES);
        cells.len() > 1
            && (filled(row) > 1 || cells[0].is_empty())
            && !is_list
            && cells.iter().any(|cell| is_name(plain_name(cell)))
    };
    // A title may name the words too, but it is seldom as wide as the table.
    let is_as_wide = |row: &Row| {
        first_data.is_some_and(|at| filled(row) + usize::from(row.1[0].is_empty()) >= filled(&rows[at]))
    };
    let unnamed = head
        .len()
        .checked_sub(1)
        .filter(|last| has_figures && !has_figure(&head[*last]) && filled(&head[*last]) > 1);
    // With no figures to go by, the header is a first row that has no word, though the next has several.
    let is_word = |cell: &&String| (wanted.is_word)(cell);
    let wordless = matches!(rows, [first, second, _, ..] if !has_word(first) && !has_figure(first) && filled(first) > 1 && filled(first) == second.1.iter().filter(is_word).count());
    head.iter()
        .rposition(|row| names_words(row) && is_as_wide(row))
        .or(unnamed)
        .or(head.iter().position(|row| names_words(row) && !has_figure(row)))
        .or(wordless.then_some(0))
}

fn runs((_, cells): &Row) -> impl Iterator<Item = &str> {
    cells.iter().flat_map(|cell| scan::runs(cell))
}

/// Whether more of the table is prose than a list's slips would explain.
fn has_meanings(table: &Table, wanted: Wanted<'_>) -> bool {
    let is_text = |run: &&str| run.contains(char::is_alphabetic);
    // A title is prose too, but it does not start with one of the words.
    let all =
        || table.rows.iter().filter(|row| runs(row).find(is_text).is_some_and(wanted.is_word)).flat_map(runs);
    let prose = all().filter(is_text).filter(|run| !(wanted.is_word)(run)).count();
    prose > 1 && text::PROSE_RATIO * prose > all().count()
}

/// Whether its rows are just the lines of a list that wraps, and so hold only words, but for a slip here and there.
fn is_wrapped_list(table: &Table, wanted: Wanted<'_>) -> bool {
    let only_words = table.rows.iter().filter(|row| runs(row).all(wanted.is_word)).count();
    2 * only_words >= table.rows.len() && !has_meanings(table, wanted)
}

/// Spaces make a table only where each line has one word, after any number or bullet, and then its count or meaning.
fn leading_column(table: &Table, columns: &[usize], wanted: Wanted<'_>) -> Option<usize> {
    let words = table.rows.iter().flat_map(runs).filter(|run| (wanted.is_word)(run)).count();
    let has_bullets = table.rows.iter().all(|(_, cells)| !cells[0].contains(char::is_alphabetic));
    let column = usize::from(has_bullets);
    let has_one_a_row = words <= table.rows.len() || has_meanings(table, wanted);
    (has_one_a_row && columns.contains(&column)).then_some(column)
}

fn filled((_, cells): &Row) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_month_heading(line: &str) -> bool {
    line.contains(char::is_alphabetic)
        && Scanner::default().scan(line).iter().all(|token| *token == Token::Break)
}

/// TOTAL is a word too, so it is a footer only if its casing stands out or a figure beside it is a sum.
fn ends_with_total(table: &Table, column: usize) -> bool {
    let [above @ .., (_, before), (_, last)] = &table.rows[..] else { return false };
    let figure = |cells: &[String], at: usize| cells.get(at)?.replace(',', "").parse::<f64>().ok();
    let is_sum = |at: usize| {
        let sum: f64 =
            above.iter().map(|(_, cells)| cells).chain([before]).filter_map(|cells| figure(cells, at)).sum();
        !above.is_empty() && figure(last, at).is_some_and(|total| (total - sum).abs() <= sum / 1000.0)
    };
    let word = word_in(last, column);
    is_one_of(word, "total")
        && (casing(word) != casing(word_in(before, column)) || (0..last.len()).any(is_sum))
}
