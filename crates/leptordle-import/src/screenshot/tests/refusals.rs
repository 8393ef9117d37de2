//! Tests the pictures that must give a message and no rows.

use super::canvas::Canvas;
use super::scene::{BLACK, Scene, WHITE};
use super::{GAME, LENGTH, NO_BOARD, ROWS, read, scene};
use crate::screenshot::{ImageErrorKind, Pixels, read_screenshot};
use crate::testing::english;
use fastrand::Rng;
use leptordle_core::rules::Mark;
use leptordle_core::variant::Variant;

#[test]
fn pictures_of_other_things_have_no_board() {
    for seed in 0..42 {
        let rng = &mut Rng::with_seed(seed);
        let scene = Scene { density: 1.0, crop: None, shrink: None, ..Scene::random(seed) };
        let mut canvas = scene.draw_surroundings();
        for (row, column) in (0..ROWS * LENGTH).map(|at| (at / LENGTH, at % LENGTH)) {
            let bounds @ [left, top, width, height] = scene.tile_bounds(row, column);
            let (colour, letter) =
                ([(); 3].map(|()| rng.u8(..)), Some(english().alphabet().letters()[rng.usize(..26)]));
            match seed % 6 {
                0 => {}
                // These draw icons, a shared grid, bold text, "How to play", and a game of four letters.
                1 => {
                    canvas.fill(bounds, 10.0, colour, 1.0);
                    canvas.fill(
                        [left + 12.0, top + 12.0, width * rng.f32() / 2.0, height / 2.0],
                        4.0,
                        WHITE,
                        1.0,
                    );
                }
                2 => canvas.fill(bounds, 4.0, scene.paint(Mark::ALL[rng.usize(..3)]).0, 1.0),
                3 => canvas.write(
                    ["H", "N", "B", "M", "D"][rng.usize(..5)],
                    &scene.typeface(),
                    bounds,
                    40.0,
                    scene.text(),
                ),
                4 if row % 2 == 0 => {
                    let bounds = [left, top + 11.0 * row as f32, width, height];
                    scene.draw_tile(&mut canvas, bounds, letter, (row / 2 == column).then_some(Mark::Green));
                }
                5 if column < 4 => {
                    scene.draw_tile(&mut canvas, bounds, letter, Some(Mark::ALL[rng.usize(..3)]))
                }
                _ => {}
            }
        }
        assert_eq!(read(&scene.spoil(canvas)), Err(NO_BOARD), "seed {seed}");
    }
}

#[test]
fn a_keyboard_of_square_keys_is_no_board() {
    for seed in 0..20 {
        let mut scene = Scene { density: 1.0, screen: [700.0, 760.0], ..Scene::random(seed) };
        let mut canvas = scene.draw_surroundings();
        canvas.image = image::imageops::resize(&canvas.image, 700, 620, image::imageops::FilterType::Nearest);
        (scene.crop, scene.shrink) = (None, None);
        assert_eq!(read(&scene.spoil(canvas)), Err(NO_BOARD), "seed {seed}");
    }
}

#[test]
fn an_empty_board_and_two_boards_get_their_own_messages() {
    for dark in [false, true] {
        assert_eq!(read(&Scene { dark, ..scene("") }.draw()), Err(ImageErrorKind::EmptyBoard));
    }
    let mut both = Canvas::new([780.0, 844.0], 1.0, BLACK);
    image::imageops::replace(&mut both.image, &scene(GAME).draw().image, 0, 0);
    image::imageops::replace(&mut both.image, &scene("crane:--G--").draw().image, 390, 0);
    assert_eq!(read(&both), Err(ImageErrorKind::SeveralBoards));
}

#[test]
fn noise_of_any_size_is_refused() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..300 {
        let [width, height] = [(); 2].map(|()| *rng.choice(&[0, 1, 2, 13, 64, 97, 250]).unwrap());
        let (block, shades) = (rng.usize(1..20), rng.u64(..));
        let shade = |at: usize| {
            Rng::with_seed(shades ^ (at / 4 % width / block * 999 + at / 4 / width / block) as u64).u8(..)
        };
        let rgba: Vec<u8> = (0..width * height * 4).map(shade).collect();
        let pixels = Pixels::new(width, height, &rgba);
        assert!(pixels.and_then(|pixels| read_screenshot(pixels, Variant::WORDLE, english())).is_err());
    }
    let claiming = |width, height| Pixels::new(width, height, &[0; 16]).map(drop).map_err(|error| error.0);
    assert_eq!(claiming(3, 3), Err(ImageErrorKind::NotAnImage));
    assert_eq!(claiming(usize::MAX, 2), Err(ImageErrorKind::TooManyPixels));
}
