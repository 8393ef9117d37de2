//! Writes the history file, which is a table of `number`, `date` and `word`, and reads it back.

use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;

const COLUMNS: [&str; 3] = ["number", "date", "word"];

/// Reads the file exactly as [`write_history_file`] writes it, and gives `None` for any other text. The page needs
/// the file before its first advice, so this spares it the wait for [`read_past_answers`](crate::read_past_answers).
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
pub fn write_history_file(history: &History) -> String {
    let write = || -> Result<String, Box<dyn std::error::Error>> {
        let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        writer.write_record(COLUMNS)?;
        history.dated().try_for_each(|(day, word)| writer.serialize((day.number(), day, word)))?;
        Ok(String::from_utf8(writer.into_inner()?)?)
    };
    write().expect("writing strings to memory cannot fail")
}
