//! `leptordle check`: colours one guess.

use super::Output;
use leptordle_core::rules::{Letter, Mark, Word, check};

pub fn run(hidden: Word, guess: Word) -> Output {
    let spell = |(letter, mark): (&Letter, &Mark)| match mark {
        Mark::Green => letter.upper(),
        Mark::Yellow => letter.lower(),
        Mark::Grey => '.',
    };
    let text: String = guess.letters().iter().zip(check(hidden, guess).marks()).map(spell).collect();
    Output { json: serde_json::json!({ "result": text }), text }
}
