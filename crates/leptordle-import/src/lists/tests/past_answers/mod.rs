//! Tests the reader of past answers.

mod copied;
mod dates;
mod faults;
mod tables;
mod text;

use crate::testing::english;
use crate::{PastAnswers, read_past_answers};
use leptordle_core::history::Day;

fn past_answers(text: &str) -> Result<PastAnswers, crate::ListError> {
    read_past_answers(text, english())
}

fn warnings(text: &str) -> Vec<String> {
    past_answers(text).unwrap().warnings
}

/// Lists the dated answers as `number:word`, and then the undated ones in alphabetical order.
fn summary(list: &PastAnswers) -> String {
    let history = list.history(Day::from_number(0));
    let dated = history.dated().map(|(day, word)| format!("{}:{word}", day.number()));
    dated.chain(history.undated().map(|word| word.to_string())).collect::<Vec<_>>().join(" ")
}

fn assert_lists(expected: &str, texts: &[&str]) {
    let read = |text| past_answers(text).map_or_else(|error| error.to_string(), |list| summary(&list));
    let start = |text: &str| text.chars().take(300).collect::<String>();
    let misread = texts.iter().map(|text| (text, read(text))).filter(|(_, read)| read != expected);
    let misread: Vec<_> = misread.map(|(text, read)| (start(text), start(&read))).collect();
    assert!(misread.is_empty(), "expected {}: {misread:#?}", start(expected));
}
