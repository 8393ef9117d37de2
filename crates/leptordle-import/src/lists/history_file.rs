//! Writes the history file, which is a table of `number`, `date` and `word`, and reads it back.

use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;

const COLUMNS: [&str; 3] = ["number", "date", "word"];

/// Reads the file exactly as [`write_history_file`] writes it, and gives `None` for any other text.
///
/// The page needs the file before its first advice, so this spares it the wait for [`read_past_answers`](crate::read_past_answers).
pub fn read_history_file(text: &str, lexicon: &Lexicon) -> Option<History> {
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_reader(text.as_bytes());
    let mut history = (*reader.headers().ok()? == COLUMNS[..]).then(History::default)?;
    for row in reader.records() {
        let row = row.ok()?;
        let day = row[1].parse().ok().filter(|day: &Day| row[0].parse() == Ok(day.number()))?;
        if history.insert(day, lexicon.parse_word(&row[2]).ok()?).is_some() {
            return None;
        }
    }
    Some(history)
}

/// Writes the dated answers as a table with tabs between its columns. Undated answers are left out.
///
/// ```
/// use leptordle_core::{history::{Day, History}, lexicon::Lexicon};
///
/// let mut history = History::default();
/// history.insert(Day::from_number(0), "cigar".parse()?);
/// let file = leptordle_import::write_history_file(&history);
/// assert_eq!(file, "number\tdate\tword\n0\t2021-06-19\tcigar\n");
/// assert_eq!(leptordle_import::read_history_file(&file, &Lexicon::english()), Some(history));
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
