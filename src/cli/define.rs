//! `leptordle define`: what words mean.

use super::Output;
use leptordle_core::lexicon::Meanings;
use leptordle_core::rules::Word;
use serde_json::{Value, json};

pub fn run(words: &[Word]) -> Output {
    let meanings = Meanings::english();
    let line = |word: &Word| {
        format!("{}  {}\n", word.upper(), meanings.of(*word).unwrap_or("(no meaning is known)".to_owned()))
    };
    let entry = |word: &Word| json!({ "word": word, "meaning": meanings.of(*word) });
    Output {
        text: words.iter().map(line).collect(),
        json: json!({ "words": words.iter().map(entry).collect::<Value>() }),
    }
}
