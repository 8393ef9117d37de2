//! Tests the looks of Wordle's clones, and what else may be in a picture: scribbles, toolbars and cuts.

use super::canvas::{Canvas, Colour};
use super::scene::{BLACK, Palette, Scene, WHITE};
use super::{GAME, LENGTH, ROWS, confident_errors, read, scene, sure};
use crate::Reading;
use crate::screenshot::ImageErrorKind;
use crate::testing::{drafts, table};
use fastrand::Rng;
use leptordle_core::rules::{Draft, Mark};

/// Each has a page, the fills for absent, misplaced and right, the letters' colour, and the fill of an empty tile.
const LOOKS: [(u32, [u32; 3], u32, Option<u32>); 16] = [
    (0xffffff, [0xa4aec4, 0xf3c237, 0x79b851], 0xffffff, None),
    (0x13141c, [0x3d4054, 0xf3c237, 0x79b851], 0xffffff, None),
    (0xeeeeee, [0xa2a2a2, 0xe9c601, 0x57ac78], 0xffffff, None),
    (0x4c4c4c, [0x8e8e8e, 0xe9c601, 0x57ac78], 0xffffff, None),
    (0x6e5c62, [0x312a2c, 0xd3ad69, 0x3aa394], 0xffffff, Some(0x615458)),
    (0x0f172a, [0x334155, 0xeab308, 0x22c55e], 0xffffff, None),
    (0xffffff, [0x94a3b8, 0x06b6d4, 0xf97316], 0xffffff, None),
    (0xfcfcfc, [0xdddddd, 0xc9b458, 0x6aaa64], 0xffffff, None),
    (0x1e1e1e, [0x1e1e1e, 0xc9c011, 0x29cc11], 0xffffff, None),
    (0xffffff, [0xffffff, 0xffd54f, 0x81c784], 0x000000, None),
    (0x222222, [0x444444, 0x648fff, 0xffb000], 0xffffff, None),
    (0xfdf6e3, [0xcfc6ad, 0xf6d77a, 0x9fd8a0], 0x222222, None),
    (0xffffff, [0x161803, 0x820458, 0x398874], 0xffffff, Some(0xc8c4c4)),
    (0x102a54, [0x2b4a80, 0xe8a33d, 0xd6336c], 0xffffff, None),
    (0xffffff, [0xd9534f, 0xe0a800, 0x3c9d4e], 0xffffff, None),
    (0xffe8f0, [0x8a7f85, 0x9b5de5, 0x1e88e5], 0xffffff, None),
];

fn count(default: u64) -> u64 {
    std::env::var("LEPTORDLE_BOARDS").map_or(default, |count| count.parse().unwrap())
}

fn in_look(look: usize, scene: Scene) -> Scene {
    let (page, fills, ink, empty) = LOOKS[look % LOOKS.len()];
    Scene { palette: Palette::Other { page, fills }, dark: page >> 16 < 0x80, ink: Some(ink), empty, ..scene }
}

/// Makes up a whole, uncovered board in Wordle's look or a clone's, which is the likelier.
fn random_scene(seed: u64, rng: &mut Rng) -> Scene {
    let wordle = Scene { toast: None, veil: None, crop: None, ..Scene::random(seed) };
    let (side, density) = (wordle.tile[0].min(56.0), wordle.density.min(2.0));
    let scene = Scene {
        tile: [side; 2],
        cap_height: wordle.cap_height * side / wordle.tile[0],
        gap: 3.0 + 10.0 * rng.f32(),
        radius: if rng.bool() { 0.0 } else { 0.22 * side * rng.f32() },
        shrink: wordle.shrink.map(|factor| factor.max(32.0 / side / density)),
        density,
        ..wordle
    };
    let look = seed as usize % (LOOKS.len() + 4);
    let mut scene = if look < LOOKS.len() { in_look(look, scene) } else { scene };
    // If absent tiles have no fill and only the last row has any, it is drawn exactly as a typed row is.
    let is_absent = |mark: &&Option<Mark>| **mark == Some(Mark::Grey);
    let absent = scene.rows.iter().flat_map(Draft::marks).filter(is_absent).count();
    let is_unfilled = scene.paint(Mark::Grey).0 == scene.page();
    let last = scene.rows.last_mut().unwrap();
    if is_unfilled && absent == LENGTH && last.marks().iter().all(|mark| is_absent(&mark)) {
        last.marks_mut().fill(None);
    }
    scene
}

/// Draws the scene, and lets `mark_up` change it before it is shrunk and compressed.
fn read_with(scene: &Scene, mark_up: impl FnOnce(&mut Canvas)) -> Result<Reading, ImageErrorKind> {
    let mut canvas = Scene { shrink: None, jpeg_quality: None, ..scene.clone() }.draw();
    mark_up(&mut canvas);
    read(&scene.spoil(canvas))
}

fn swapped(rows: &[Draft]) -> Vec<Draft> {
    let mut rows = rows.to_vec();
    for mark in rows.iter_mut().flat_map(|row| row.marks_mut().iter_mut().flatten()) {
        *mark = [Mark::Grey, Mark::Green, Mark::Yellow][*mark as usize];
    }
    rows
}

/// Counts how boards were read, as if the player gave the true answer to a question about colours.
#[derive(Debug, Default)]
struct Tally {
    boards: u64,
    right: u64,
    asked_about_colours: u64,
    refused: u64,
    unmarked_errors: u64,
}

impl Tally {
    /// `spoiled` lists the rows that need only be in their place.
    fn add(
        &mut self,
        seed: u64,
        reading: &Result<Reading, ImageErrorKind>,
        truth: &[Draft],
        spoiled: &[usize],
    ) {
        self.boards += 1;
        let Ok(reading) = reading else {
            println!("seed {seed}: {reading:?}");
            assert_ne!(*reading, Err(ImageErrorKind::SeveralBoards), "seed {seed}");
            self.refused += 1;
            return;
        };
        let truths = [Some(truth.to_vec()), reading.rival_colours().map(|_| swapped(truth))];
        let is_right = truths.iter().flatten().any(|truth| {
            let matches = |at: usize| spoiled.contains(&at) || reading.rows()[at] == truth[at];
            reading.rows().len() == truth.len() && (0..truth.len()).all(matches)
        });
        let has_error = reading.rows().len() != truth.len()
            || truths.iter().flatten().all(|truth| confident_errors(reading, truth) > 0);
        self.right += u64::from(is_right);
        self.asked_about_colours += u64::from(reading.rival_colours().is_some());
        self.unmarked_errors += u64::from(has_error);
        if !is_right || has_error {
            let show = |rows: &[Draft]| rows.iter().map(|row| format!("{row} ")).collect::<String>();
            println!("seed {seed}: {}read as {}unmarked: {has_error}", show(truth), show(reading.rows()));
        }
    }

    fn check(&self, kind: &str, least_percent: u64) {
        println!("{kind}: {self:?}");
        assert!(self.unmarked_errors == 0 && self.right * 100 >= self.boards * least_percent, "{self:?}");
    }
}

#[test]
fn reads_the_pictures_of_other_games() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pictures");
    for case in table(&std::fs::read_to_string(folder.join("expected.tsv")).unwrap()) {
        let (file, rows): (&str, Vec<&str>) = (case[0], case[1].split(' ').collect());
        let image = image::open(folder.join(file)).unwrap().into_rgb8();
        let reading = read(&Canvas { image, density: 1.0 }).unwrap_or_else(|error| panic!("{file}: {error}"));
        assert_eq!(reading.rows().len(), rows.len(), "{file}");
        for ((row, doubtful), expected) in reading.rows().iter().zip(reading.doubtful()).zip(rows) {
            assert_eq!(*doubtful, [expected == "?"; LENGTH], "{file}: {row}");
            assert!(expected == "?" || row.to_string() == expected, "{file}: {row}");
        }
        assert_eq!(
            reading.rival_colours(),
            (file == "amber-blue.png").then_some(["amber", "blue"]),
            "{file}"
        );
        assert!(!reading.may_lack_top_rows(), "{file}");
    }
}

#[test]
fn reads_the_fixtures_of_wordle_with_no_question() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/screenshots");
    for case in table(&std::fs::read_to_string(folder.join("expected.tsv")).unwrap()) {
        let image = image::open(folder.join(case[0])).unwrap().into_rgb8();
        let reading = read(&Canvas { image, density: 1.0 }).unwrap();
        assert_eq!(reading.rows(), drafts(case[1]), "{}", case[0]);
        assert_eq!((reading.may_lack_top_rows(), reading.rival_colours()), (false, None), "{}", case[0]);
        let flags = reading.doubtful().concat();
        let name = |at: usize| format!("{}-{}", at / LENGTH + 1, at % LENGTH + 1);
        let doubtful: Vec<String> = (0..flags.len()).filter(|at| flags[*at]).map(name).collect();
        assert_eq!(doubtful.join(" "), case.get(2).copied().unwrap_or_default(), "{}", case[0]);
    }
}

#[test]
fn is_sure_of_a_won_game_in_every_look() {
    for look in 0..LOOKS.len() {
        assert_eq!(read(&in_look(look, scene(GAME)).draw()), sure(GAME), "look {look}");
    }
}

#[test]
fn asks_about_colours_only_when_nothing_settles_them() {
    let read_in = |misplaced: u32, right: u32, rows: &str| {
        let palette = Palette::Other { page: 0x121213, fills: [0x3a3a3c, misplaced, right] };
        let reading = read(&Scene { palette, ..scene(rows) }.draw()).unwrap();
        assert_eq!((reading.rows(), reading.doubtful().concat().contains(&true)), (&drafts(rows)[..], false));
        reading.rival_colours().map(|names| names.join(", "))
    };
    let (amber, blue, purple, green, yellow) = (0xffb000, 0x648fff, 0x9b5de5, 0x538d4e, 0xb59f3b);
    assert_eq!(read_in(blue, amber, "track:-G-Y-").unwrap(), "amber, blue");
    assert_eq!(read_in(purple, blue, "track:-Y-Y-").unwrap(), "the other colour, purple");
    assert_eq!(read_in(0x85c0f9, 0xf5793a, "track:-G-Y-"), None);
    // An R cannot be right in three places, so the rules outweigh the leaning to amber.
    assert_eq!(read_in(amber, blue, "round:Y---- track:-Y--- first:--Y-- wiper:--GGG"), None);
    // A win and the rules together outweigh even the usual theme, but an anagram alone does not.
    assert_eq!(read_in(green, yellow, GAME), None);
    assert_eq!(read_in(yellow, green, "least:YYYYY"), None);
}

#[test]
fn a_last_row_with_no_fill_is_typed_unless_it_may_be_all_absent() {
    let read_unfilled = |rows| read(&in_look(8, scene(rows)).draw());
    for rows in ["about:--G-- crown:_____", "slate:----- rou__:_____"] {
        assert_eq!(read_unfilled(rows), sure(rows));
    }
    let reading = read_unfilled("about:--G-- milky:_____").unwrap();
    assert_eq!(reading.rows(), drafts("about:--G-- milky:-----"));
    assert_eq!(reading.doubtful(), [[false; LENGTH], [true; LENGTH]]);
}

#[test]
fn reads_generated_clones() {
    let mut tally = Tally::default();
    for seed in 0..count(30) {
        let scene = random_scene(seed, &mut Rng::with_seed(!seed));
        let reading = read(&scene.draw());
        assert!(!reading.as_ref().is_ok_and(Reading::may_lack_top_rows), "seed {seed}");
        tally.add(seed, &reading, &scene.rows, &[]);
    }
    tally.check("clones", 95);
}

/// Draws a pen's stroke to and fro across a row.
fn scribble(canvas: &mut Canvas, scene: &Scene, row: usize, rng: &mut Rng) {
    let pens: [Colour; 6] = [[255, 0, 255], [255, 59, 48], [0, 122, 255], [255, 204, 0], BLACK, WHITE];
    let (colour, [left, top, side, _]) = (*rng.choice(&pens).unwrap(), scene.tile_bounds(row, 0));
    let (width, span) = (side * (0.08 + 0.2 * rng.f32()), LENGTH as f32 * (side + scene.gap));
    for _ in 0..rng.usize(1..4) {
        let (middle, swing, wave) = (0.4 + 0.2 * rng.f32(), 0.18 * rng.f32(), 3.0 + 30.0 * rng.f32());
        for along in (0..span as usize).map(|along| along as f32) {
            let y = top + side * (middle + swing * (along / wave).sin());
            canvas.fill([left + along - width, y - width / 2.0, width, width], width / 2.0, colour, 1.0);
        }
    }
}

#[test]
fn reads_generated_scribbles() {
    let (mut tally, mut wholly_doubted) = (Tally::default(), 0);
    for seed in 0..count(30) {
        let rng = &mut Rng::with_seed(!seed);
        let scene = random_scene(seed, rng);
        let played = scene.rows.iter().filter(|row| row.has_marks()).count();
        if played < 2 {
            continue;
        }
        let first = rng.usize(..played);
        let rows: Vec<usize> = (first..played).take(if played > 3 { rng.usize(1..3) } else { 1 }).collect();
        let reading =
            read_with(&scene, |canvas| rows.iter().for_each(|row| scribble(canvas, &scene, *row, rng)));
        tally.add(seed, &reading, &scene.rows, &rows);
        let is_doubted = |reading: Reading| {
            rows.iter().all(|row| reading.doubtful().get(*row).is_some_and(|flags| *flags == [true; LENGTH]))
        };
        wholly_doubted += u64::from(reading.is_ok_and(is_doubted));
    }
    println!("scribbles: {wholly_doubted} wholly doubted");
    tally.check("scribbles", 90);
    assert!(wholly_doubted * 100 >= tally.boards * 90);
}

#[test]
fn a_last_guess_keeps_its_place_though_a_pen_hides_all_its_ink() {
    let scene = in_look(9, scene("chawk:-G--- hyles:Y---- ylems:-----"));
    let [left, top, side, _] = scene.tile_bounds(2, 0);
    let stroke = [left - 4.0, top + 0.2 * side, LENGTH as f32 * (side + scene.gap), 0.6 * side];
    let reading = read_with(&scene, |canvas| canvas.fill(stroke, 0.0, [255, 0, 255], 1.0)).unwrap();
    assert_eq!(
        (&reading.rows()[..2], &reading.doubtful()[2..]),
        (&scene.rows[..2], &[vec![true; LENGTH]][..])
    );
}

#[test]
fn a_hidden_guess_keeps_its_place_or_raises_a_question() {
    let scene = scene(GAME);
    // The blot reaches `margin` beyond the tiles, as a share of their side.
    let read_blotted = |row: usize, margin: f32, pen: Colour| {
        let blot = |canvas: &mut Canvas| {
            for column in 0..LENGTH {
                let [left, top, width, height] = scene.tile_bounds(row, column);
                let extra = margin * width;
                let bounds = [left - extra, top - extra, width + 2.0 * extra, height + 2.0 * extra];
                canvas.fill(bounds, 0.0, pen, 1.0);
            }
        };
        read_with(&scene, blot).unwrap()
    };
    let (red, green) = ([255, 59, 48], scene.paint(Mark::Green).0);
    for (margin, pen) in [(0.05, red), (0.05, scene.page()), (-0.2, red)] {
        let reading = read_blotted(2, margin, pen);
        assert_eq!(reading.rows()[..2], scene.rows[..2], "{margin} {pen:?}");
        assert_eq!(reading.doubtful()[2..], [[true; LENGTH]], "{margin} {pen:?}");
    }
    assert!(read_blotted(0, 0.05, red).may_lack_top_rows());
    assert!(read_blotted(0, 0.05, scene.page()).may_lack_top_rows());
    assert_eq!(Ok(read_blotted(3, 0.05, red)), sure(GAME), "no guess follows a win");

    let scene = super::scene("brisk:-G--- crown:GGGGG");
    let erase = |canvas: &mut Canvas| {
        (0..LENGTH).for_each(|column| canvas.fill(scene.tile_bounds(1, column), 0.0, green, 1.0));
    };
    let reading = read_with(&scene, erase).unwrap();
    assert_eq!((reading.rows()[0], &reading.doubtful()[1]), (scene.rows[0], &vec![true; LENGTH]));
}

/// Covers everything above `foot` with a bar, whose last line has some text.
fn toolbar(canvas: &mut Canvas, scene: &Scene, foot: f32, rng: &mut Rng) {
    let bars =
        [scene.page(), scene.paint(Mark::Grey).0, [242; 3], [53, 54, 58], [60, 130, 70], [33, 110, 200]];
    let (bar, side, width) = (*rng.choice(&bars).unwrap(), scene.tile[0], scene.screen[0]);
    canvas.fill([0.0, 0.0, width, foot], 0.0, bar, 1.0);
    canvas.fill([0.0, foot - 1.0, width, 1.0], 0.0, [128; 3], 1.0);
    let (ink, font) = (if bar[1] > 140 { BLACK } else { WHITE }, scene.typeface());
    if rng.bool() {
        let text = *rng.choice(&["WORDLEGAME ORG PLAY UNLIMITED", "FILE EDIT VIEW HISTORY TOOLS"]).unwrap();
        canvas.write(text, &font, [0.0, foot - side, width, side], side * (0.2 + 0.2 * rng.f32()), ink);
    } else {
        for (column, letter) in ["T", "O", "O", "L", "S"].into_iter().enumerate() {
            let bounds = [scene.tile_bounds(0, column)[0], foot - side, side, side];
            canvas.write(letter, &font, bounds, scene.cap_height, ink);
        }
    }
}

#[test]
fn reads_generated_toolbars() {
    let mut tally = Tally::default();
    for seed in 0..count(20) {
        let rng = &mut Rng::with_seed(!seed);
        let scene = random_scene(seed, rng);
        // With six rows in view there is no room for another, so the picture ends before the last.
        let bottom = scene.tile_bounds(scene.rows.len().max(2), 0)[1] - scene.gap / 2.0;
        let reading = read_with(&scene, |canvas| {
            toolbar(canvas, &scene, scene.tile_bounds(0, 0)[1] - scene.gap * (0.7 + 0.6 * rng.f32()), rng);
            canvas.crop([0.0, 0.0, scene.screen[0], bottom]);
        });
        tally.add(seed, &reading, &scene.rows, &[]);
    }
    tally.check("toolbars", 92);
}

#[test]
fn reads_generated_cuts() {
    let mut tally = Tally::default();
    for seed in 0..count(30) {
        let rng = &mut Rng::with_seed(!seed);
        let scene = random_scene(seed, rng);
        let played = scene.rows.iter().filter(|row| row.has_marks()).count();
        if played < 2 {
            continue;
        }
        let row = rng.usize(..played - 1);
        let cut = scene.tile_bounds(row, 0)[1] + (scene.tile[1] + scene.gap) * rng.f32();
        let reading = read_with(&scene, |canvas| match rng.bool() {
            true => canvas.crop([0.0, cut, scene.screen[0], scene.screen[1]]),
            false => toolbar(canvas, &scene, cut, rng),
        });
        // The row that is cut through may be kept or left out.
        let is_kept = reading.as_ref().is_ok_and(|reading| reading.rows().len() + row >= scene.rows.len());
        let lost = row + usize::from(!is_kept);
        tally.add(seed, &reading, &scene.rows[lost..], if is_kept { &[0] } else { &[] });
        if reading.is_ok_and(|reading| reading.may_lack_top_rows() != (lost > 0)) {
            println!("seed {seed}: {lost} rows are lost, and the reading says otherwise");
            tally.unmarked_errors += 1;
        }
    }
    tally.check("cuts", 92);
}

#[test]
fn too_few_rows_may_be_cut_unless_only_the_bottom_is_cropped() {
    let may_lack = |rows: usize, margin: f32| {
        read(&Scene { crop: Some((rows, margin)), ..scene(GAME) }.draw()).unwrap().may_lack_top_rows()
    };
    assert!(may_lack(4, 2.0));
    assert!(!may_lack(4, 16.0));
    assert!(!may_lack(ROWS, 0.0));

    // A game of six guesses would look like this under a header of the page's own colour.
    let scene = scene(GAME);
    for empty_rows in 0..=1 {
        let erase_other_rows = |canvas: &mut Canvas| {
            let [left, top, width, _] = scene.tile_bounds(scene.rows.len() + empty_rows, 0);
            canvas.fill([left - 2.0, top - 2.0, 6.0 * width, 4.0 * width], 0.0, scene.page(), 1.0);
        };
        assert!(read_with(&scene, erase_other_rows).unwrap().may_lack_top_rows(), "{empty_rows}");
    }
}
