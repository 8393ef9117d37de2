//! Tests boards of other sizes and alphabets than Wordle's.

use super::scene::Scene;
use super::{GAME, scene};
use crate::testing::{drafts, english, russian, spanish};
use crate::{Reading, read_screenshot};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Clue;
use leptordle_core::variant::Variant;

fn read(scene: &Scene, variant: Variant, lexicon: &Lexicon) -> Result<Reading, String> {
    scene
        .draw()
        .with_pixels(|pixels| read_screenshot(pixels, variant, lexicon))
        .map_err(|error| error.to_string())
}

/// Describes a Spanish board of six columns and eight rows, on which the answer is PUERTA.
fn six_letter_scene(guesses: &str) -> Scene {
    let against_answer = |guess| Clue::against("puerta".parse().unwrap(), guess).into();
    let rows = crate::testing::words(guesses).into_iter().map(against_answer).collect();
    Scene { variant: Variant::new(6, 8).unwrap(), rows, tile: [52.0; 2], cap_height: 20.0, ..scene("") }
}

#[test]
fn reads_a_board_of_six_columns_and_eight_rows() {
    for dark in [false, true] {
        let scene = Scene { dark, ..six_letter_scene("camino ciudad tiempo pajaro camino fuerte puerta") };
        assert_eq!(read(&scene, scene.variant, &spanish()), Ok(Reading::without_doubts(scene.rows.clone())));
    }
}

#[test]
fn a_letter_without_a_glyph_is_never_read() {
    // SEÑORA is accepted, and is the nearest word to what the tiles show.
    let scene = six_letter_scene("senora puerta");
    let reading = read(&scene, scene.variant, &spanish()).unwrap();
    assert_eq!(reading.rows(), drafts("senora:-Y--YG puerta:GGGGGG"));
    assert_eq!(reading.doubtful()[0], [true; 6]);
}

#[test]
fn a_board_of_another_game_gets_a_message() {
    let six_letters = six_letter_scene("camino puerta");
    let refusal = |scene: &Scene, variant, lexicon: &Lexicon| read(scene, variant, lexicon).unwrap_err();
    assert!(refusal(&six_letters, Variant::WORDLE, english()).contains("all five columns"));
    assert!(refusal(&scene(GAME), six_letters.variant, &spanish()).contains("all six columns"));
    assert!(
        refusal(&scene(GAME), Variant::new(7, 6).unwrap(), &russian()).starts_with("Only the letters A to Z")
    );
    assert_eq!(
        refusal(&scene(GAME), Variant::WORDLE, &spanish()),
        "The game’s words have 5 letters, but those of its word list have 6."
    );
}
