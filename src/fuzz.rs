//! What `scripts/fuzz` feeds: the readers of outside input. Any panic is a finding.

use crate::games::saved::{Saved, from_json, to_json};
use crate::games::{ExportFile, Game, Link, Rules, Settings};
use leptordle_core::boards::{Preset, Turns};
use leptordle_core::{lexicon::Lexicon, variant::Variant};
use leptordle_import::{
    Pixels, Placement, check_image_size, decode_text, read_boards, read_game, read_past_answers,
    read_results, read_screenshot, read_word_list,
};
use std::sync::LazyLock;

const VARIANT: Variant = Variant::WORDLE;
/// The fuzzer calls `feed` with nothing but the input, and reading the words each time would slow it down.
static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::english);

fn reopens<T: Saved + serde::Serialize>(text: &str) {
    if let Ok(opened) = from_json::<T>(text) {
        assert!(from_json::<T>(&to_json(&opened)).is_ok());
    }
}

/// Each byte paints a square, so that short inputs already make grids.
fn read_as_picture(scale: usize, columns: usize, squares: &[u8]) {
    let (width, height) = (columns * scale, (squares.len() / columns).min(60) * scale);
    let pixel = |at: usize| {
        let colour = squares[at / width / scale * columns + at % width / scale];
        [colour & 0xe0, colour << 3 & 0xe0, colour << 6, 255]
    };
    let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    if let Ok(reading) =
        Pixels::new(width, height, &rgba).and_then(|pixels| read_screenshot(pixels, VARIANT, &LEXICON))
    {
        assert!(
            reading.rows().len() <= VARIANT.max_guesses() && reading.rows().len() == reading.doubtful().len()
        );
    }
}

/// The first byte chooses the reader.
pub fn feed(input: &[u8]) {
    match input {
        [b't', text @ ..] => {
            if let Ok(reading) = read_game(&decode_text(text), VARIANT, &LEXICON) {
                assert!((1..=VARIANT.max_guesses()).contains(&reading.rows().len()));
            }
        }
        [b'b', text @ ..] => {
            let blank = Turns::new(Preset::Quordle.variant(), Vec::new()).expect("no turns fit any game");
            Placement::all(
                &blank,
                &read_boards(&decode_text(text), blank.variant(), &LEXICON).unwrap_or_default(),
            );
        }
        [b'c', text @ ..] => {
            for result in read_results(&decode_text(text), VARIANT, &LEXICON).unwrap_or_default().results() {
                assert!((1..=VARIANT.max_guesses()).contains(&result.rows().len()));
            }
        }
        [b'w', text @ ..] => {
            let text = decode_text(text);
            assert!(!read_word_list(&text, &LEXICON).is_ok_and(|list| list.words.is_empty()));
            assert!(!read_past_answers(&text, &LEXICON).is_ok_and(|list| list.answers.is_empty()));
        }
        [b'l', text @ ..] => {
            if let Ok(Some(link)) = Link::parse(&decode_text(text), |_| Rules::default()) {
                assert_eq!(Link::parse(&link.to_string(), |_| Rules::default()), Ok(Some(link)));
            }
        }
        [b's', text @ ..] => {
            let text = decode_text(text);
            reopens::<Game>(&text);
            reopens::<Settings>(&text);
            if let Ok(file) = ExportFile::parse(&text, &Rules::default()) {
                assert_eq!(ExportFile::parse(&to_json(&file), &Rules::default()), Ok(file));
            }
        }
        [b'h', file @ ..] => drop(check_image_size(file)),
        [b'p', scale, columns, squares @ ..] => {
            read_as_picture(usize::from(scale % 8) + 1, usize::from(columns % 40) + 1, squares)
        }
        _ => {}
    }
}
