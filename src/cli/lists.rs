//! Reads the user's lists for any command, and prints them for `leptordle read --as`.

use super::Output;
use super::files::read_text;
use anstream::eprintln;
use anyhow::{Context, Result};
use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;
use leptordle_import::{PastAnswers, WordList, read_history_file, read_past_answers};
use serde_json::json;
use std::path::Path;

pub fn warn(path: &Path, passed_over: &[String], warnings: &[String]) {
    passed_over.iter().for_each(|note| eprintln!("warning: {}: passed over {note}", path.display()));
    warnings.iter().for_each(|warning| eprintln!("warning: {}: {warning}", path.display()));
}

fn past_answers(path: &Path, text: &str, lexicon: &Lexicon) -> Result<PastAnswers> {
    let list = read_past_answers(text, lexicon).with_context(|| path.display().to_string())?;
    warn(path, &list.passed_over, &list.warnings);
    Ok(list)
}

/// Answers without dates are taken to have been played before the puzzle of `date`.
pub fn read_history(path: &Path, lexicon: &Lexicon, date: Day) -> Result<History> {
    let text = read_text(path)?;
    // Unlike a list, the file of `history update` may have no rows yet.
    read_history_file(&text, lexicon)
        .map_or_else(|| Ok(past_answers(path, &text, lexicon)?.history(date)), Ok)
}

pub fn show_history(path: &Path, lexicon: &Lexicon) -> Result<Output> {
    let list = past_answers(path, &read_text(path)?, lexicon)?;
    let line =
        |(word, day): &(Word, Option<Day>)| day.map_or(format!("{word}\n"), |day| format!("{day} {word}\n"));
    let answers =
        Vec::from_iter(list.answers.iter().map(|(word, date)| json!({ "word": word, "date": date })));
    Ok(Output {
        text: list.answers.iter().map(line).collect(),
        json: json!({ "answers": answers, "passed_over": list.passed_over, "warnings": list.warnings }),
    })
}

pub fn show_words(WordList { words, passed_over, warnings, .. }: WordList) -> Output {
    Output {
        text: words.iter().map(|word| format!("{word}\n")).collect(),
        json: json!({ "words": words, "passed_over": passed_over, "warnings": warnings }),
    }
}
