//! Tests the screenshot reader on generated pictures.

mod canvas;
mod clones;
mod other_games;
mod refusals;
mod scene;
mod several;

use super::{ImageErrorKind, read_screenshot};
use crate::Reading;
use crate::testing::{drafts, english, table};
use canvas::Canvas;
use fastrand::Rng;
use leptordle_core::rules::Draft;
use leptordle_core::variant::Variant;
use scene::{BLACK, FONTS, Palette, Scene, WHITE};

const LENGTH: usize = Variant::WORDLE.length();
const ROWS: usize = Variant::WORDLE.max_guesses();
const NO_BOARD: ImageErrorKind = ImageErrorKind::NoBoard { columns: LENGTH };
const GAME: &str = "slate:----- round:YY-Y- crown:GGGGG";

fn read(canvas: &Canvas) -> Result<Reading, ImageErrorKind> {
    canvas.with_pixels(|pixels| read_screenshot(pixels, Variant::WORDLE, english())).map_err(|error| error.0)
}

/// The screen has fewer pixels than a phone's, so that the tests run quickly.
fn scene(rows: &str) -> Scene {
    Scene { density: 1.0, ..Scene::phone(drafts(rows)) }
}

fn sure(rows: &str) -> Result<Reading, ImageErrorKind> {
    Ok(Reading::without_doubts(drafts(rows)))
}

/// Counts the tiles that differ from `truth` and are not marked doubtful.
fn confident_errors(reading: &Reading, truth: &[Draft]) -> usize {
    let tile = |row: &Draft, at: usize| (row.letters()[at], row.marks()[at]);
    let errors = reading.rows().iter().zip(reading.doubtful()).enumerate().map(|(index, (row, doubtful))| {
        let truth = truth.get(index).copied().unwrap_or(Draft::blank(Variant::WORDLE));
        (0..LENGTH).filter(|at| !doubtful[*at] && tile(row, *at) != tile(&truth, *at)).count()
    });
    errors.sum()
}

#[test]
fn reads_generated_boards() {
    let boards = std::env::var("LEPTORDLE_BOARDS").map_or(300, |count| count.parse().unwrap());
    let (mut right, mut with_doubts, mut confidently_wrong) = (0, 0, 0);
    for seed in 0..boards {
        let scene = Scene::random(seed);
        let reading = read(&scene.draw());
        let is_right = reading.as_ref().is_ok_and(|reading| reading.rows() == scene.rows);
        right += u64::from(is_right);
        if let Ok(reading) = &reading {
            with_doubts += u64::from(reading.doubtful().concat().contains(&true));
            let lost_a_row = reading.rows().len() < scene.rows.len();
            confidently_wrong += u64::from(lost_a_row || confident_errors(reading, &scene.rows) > 0);
        }
        if !is_right {
            let show = |rows: &[Draft]| rows.iter().map(|row| format!("{row} ")).collect::<String>();
            let shown =
                reading.map(|reading| (show(reading.rows()), confident_errors(&reading, &scene.rows)));
            println!(
                "seed {seed}: {}read as {shown:?} in {:?}",
                show(&scene.rows),
                Scene { rows: vec![], ..scene }
            );
        }
    }
    println!(
        "{boards} boards: {right} right, {with_doubts} with doubts, {confidently_wrong} confidently wrong"
    );
    assert_eq!(confidently_wrong, 0);
    assert!(right * 100 >= boards * 99);
    assert!(with_doubts * 4 <= boards);
}

#[test]
fn is_sure_of_a_clean_board_in_every_theme() {
    let rows = "jumpy:----- vozhd:-Y--- fraqs:_____";
    let high_contrast = [true, false].map(|black_letters| Palette::HighContrast { black_letters });
    for palette in [Palette::Usual, high_contrast[0], high_contrast[1]] {
        for (dark, display_p3) in [(false, false), (false, true), (true, false), (true, true)] {
            let scene = Scene { palette, dark, display_p3, ..scene(GAME) };
            assert_eq!(read(&scene.draw()), sure(GAME), "{scene:?}");
            let scene = Scene { rows: drafts(rows), ..scene };
            assert_eq!(read(&scene.draw()).unwrap().rows(), scene.rows, "{scene:?}");
        }
    }
}

#[test]
fn knows_every_letter_without_the_word_list() {
    let rows = "abcde:----- fghij:----- klmno:----- pqrst:----- uvwxy:----- zzzzz:-----";
    for font in 0..FONTS.len() {
        let reading = read(&Scene { font, ..scene(rows) }.draw()).unwrap();
        assert_eq!(reading.rows(), drafts(rows), "font {font}");
        assert_eq!(reading.doubtful(), [[true; LENGTH]; ROWS], "none is a word");
    }
}

#[test]
fn the_rules_restore_a_hidden_letter_and_it_is_still_doubted() {
    // Of CRANE, CRONE and the like, only CRONE gives this yellow.
    let scene = Scene { toast: Some((44.0, 1.0)), ..scene("crone:--Y-- moist:GGGGG") };
    let reading = read(&scene.draw()).unwrap();
    assert_eq!(reading.rows(), scene.rows);
    assert!(reading.doubtful()[0][2]);
    assert_eq!(reading.doubtful()[1], [false; LENGTH]);
}

#[test]
fn colours_that_no_answer_gives_are_kept_and_doubted() {
    let rows = "slate:G---- crown:GGGGG";
    let doubted = Reading::new(drafts(rows).into_iter().map(|row| (row, vec![true; LENGTH])));
    assert_eq!(read(&scene(rows).draw()), Ok(doubted));
}

#[test]
fn a_board_dimmed_almost_to_black_loses_no_row() {
    let mut readings = 0;
    for percent in (60..94).step_by(2) {
        let scene = Scene { display_p3: true, veil: Some((BLACK, percent as f32 / 100.0)), ..scene(GAME) };
        if let Ok(reading) = read(&scene.draw()) {
            assert_eq!((reading.rows().len(), confident_errors(&reading, &scene.rows)), (3, 0), "{percent}%");
            readings += 1;
        }
    }
    assert!(readings >= 8, "{readings}");
}

#[test]
fn a_small_board_on_a_large_screen_is_found() {
    let scene =
        Scene { screen: [3840.0, 2160.0], tile: [34.0; 2], gap: 3.0, cap_height: 14.0, ..scene(GAME) };
    assert_eq!(read(&scene.draw()).unwrap().rows(), scene.rows);
}

#[test]
fn a_crop_may_cut_into_the_outer_tiles_but_not_remove_a_column() {
    let scene = scene(GAME);
    let [left, top, ..] = scene.tile_bounds(0, 0);
    let cropped = |from_left: f32, from_top: f32| {
        let mut canvas = scene.draw();
        canvas.crop([left + from_left, top + from_top, 400.0, 400.0]);
        read(&canvas)
    };
    assert_eq!(cropped(15.0, 0.0).unwrap().rows(), scene.rows);
    assert_eq!(cropped(0.0, 17.0).unwrap().rows(), scene.rows);
    assert_eq!(cropped(64.0, 0.0), Err(NO_BOARD));
}

#[test]
fn whatever_covers_the_board_causes_no_confident_error() {
    let mut readings = 0;
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let random = Scene::random(seed);
        let scene = Scene {
            dark: random.dark,
            palette: random.palette,
            font: random.font,
            rows: random.rows,
            ..scene("")
        };
        let mut canvas = scene.draw();
        // The box stays below the first row, so that the rows keep their numbers.
        let bounds = [
            rng.f32() * 350.0 - 50.0,
            160.0 + rng.f32() * 300.0,
            40.0 + rng.f32() * 300.0,
            30.0 + rng.f32() * 150.0,
        ];
        let colour = *rng.choice(&[WHITE, BLACK, [40; 3], [200; 3]]).unwrap();
        canvas.fill(bounds, 8.0, colour, 1.0);
        if let Ok(reading) = read(&canvas) {
            // A box of the page's own colour over the end of a typed row cannot be seen.
            let reading =
                Reading::new(reading.rows().iter().zip(reading.doubtful()).map(|(row, doubtful)| {
                    let is_untyped = |at: usize| !row.has_marks() && row.letters()[at].is_none();
                    (*row, (0..LENGTH).map(|at| doubtful[at] || is_untyped(at)).collect())
                }));
            assert_eq!(
                confident_errors(&reading, &scene.rows),
                0,
                "seed {seed}: {bounds:?} {colour:?} {reading:?}"
            );
            readings += 1;
        }
    }
    assert!(readings > 120, "{readings}");
}

#[test]
fn a_mangled_board_gives_a_well_formed_reading_or_an_error() {
    let mut readings = 0;
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let mut canvas =
            Scene { density: 0.6, screen: [390.0, 600.0], crop: None, shrink: None, ..Scene::random(seed) }
                .draw();
        for _ in 0..rng.usize(..12) {
            let bounds = [390.0, 600.0, 120.0, 120.0].map(|most| rng.f32() * most);
            canvas.fill(bounds, 0.0, [(); 3].map(|()| rng.u8(..)), rng.f32() * 2.0);
        }
        canvas.crop([
            rng.f32() * 80.0,
            rng.f32() * 200.0,
            300.0 + rng.f32() * 200.0,
            20.0 + rng.f32() * 600.0,
        ]);
        if let Ok(reading) = read(&canvas) {
            let (rows, doubtful) = (reading.rows(), reading.doubtful());
            assert!((1..=ROWS).contains(&rows.len()) && doubtful.len() == rows.len(), "seed {seed}");
            readings += 1;
        }
    }
    assert!(readings > 20, "{readings}");
}

/// The files are in the workspace's own `tests`, since the browser tests use them too. Setting
/// `LEPTORDLE_UPDATE_FIXTURES` draws them afresh.
#[test]
fn the_fixtures_are_what_the_generator_draws() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/screenshots");
    let cases = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for case in table(&cases) {
        let phone = Scene::phone(drafts(case[1]));
        let cropped = Scene { density: 1.5, crop: Some((ROWS, 20.0)), ..phone.clone() };
        let scene = match case[0] {
            "phone-dark.png" => phone,
            "toast-light.png" => Scene { dark: false, toast: Some((36.0, 1.0)), ..cropped },
            _ => Scene { palette: Palette::HighContrast { black_letters: true }, ..cropped },
        };
        let drawn = scene.draw().image;
        if std::env::var_os("LEPTORDLE_UPDATE_FIXTURES").is_some() {
            drawn.save(folder.join(case[0])).unwrap();
        }
        let saved = image::open(folder.join(case[0])).unwrap().into_rgb8();
        // Processors may round the edges of letters differently.
        let is_close = saved.iter().zip(drawn.iter()).all(|(saved, drawn)| saved.abs_diff(*drawn) <= 2);
        assert!(saved.dimensions() == drawn.dimensions() && is_close, "{}", case[0]);
    }
}
