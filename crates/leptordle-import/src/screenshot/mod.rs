//! Reads the board in a screenshot.
//!
//! The steps are these:
//!
//! 1. `squares` finds the solid squares in the picture.
//! 2. `grid` lines them up into grids that are as wide as the game's words.
//! 3. `board` looks at each `strip` of a grid: at its `gaps`, and at every `tile` for its `colour` and its likeness
//!    to the `glyphs`. The fills make up the board's `palette`.
//! 4. `rows` keeps the rows that are in play, or decides that the grid is no board.
//! 5. `roles` decides what each colour stands for, with the usual `themes` as a prior.
//! 6. `words` lets the word list and the rules choose between close readings.
//!
//! A game of `several` boards has its own steps 2 to 5.

mod board;
mod colour;
mod error;
mod file;
mod gaps;
mod glyphs;
mod grid;
mod palette;
mod pixels;
mod roles;
mod rows;
mod several;
mod squares;
mod statistics;
mod strip;
mod themes;
mod tile;
mod words;

#[cfg(test)]
mod tests;

pub use error::ImageError;
pub use file::{MAX_IMAGE_BYTES, check_image_size, is_image};
pub use pixels::Pixels;
pub use several::read_screenshot_of_boards;

use crate::Reading;
use crate::spec::GameSpec;
use board::SeenBoard;
use error::ImageErrorKind;
use grid::Grid;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::variant::Variant;

/// The search for squares looks at about this many pixels. The first is quick and finds most boards,
/// and the second finds a small board on a large screen.
const SEARCH_SIZES: [usize; 2] = [800_000, 6_000_000];

/// Reads the one board in a screenshot, which may be cropped, dimmed or compressed, in any theme.
///
/// The board must be upright and show all of its columns. It knows the letters A to Z, with or without an
/// accent. A letter of another script is never read, though the game may have it.
///
/// ```
/// use leptordle_core::{lexicon::Lexicon, variant::Variant};
/// use leptordle_import::{Pixels, read_screenshot};
///
/// let blank = vec![255; 300 * 400 * 4];
/// match read_screenshot(Pixels::new(300, 400, &blank)?, Variant::WORDLE, &Lexicon::english()) {
///     Ok(game) => println!("{:?}", game.rows()),
///     Err(error) => assert!(error.to_string().starts_with("No Wordle board was found")),
/// }
/// # Ok::<(), leptordle_import::ImageError>(())
/// ```
///
/// # Errors
///
/// It is an error if the picture shows no board, an empty one or several, if the game has none of the
/// letters A to Z, or if `variant` and `lexicon` differ in the length of their words.
pub fn read_screenshot(
    pixels: Pixels<'_>,
    variant: Variant,
    lexicon: &Lexicon,
) -> Result<Reading, ImageError> {
    let spec = readable(variant, lexicon)?;
    let [coarse, fine] = SEARCH_SIZES.map(|size| step(pixels, size));
    let board = match find_board(pixels, coarse, spec) {
        Err(ImageErrorKind::NoBoard { .. } | ImageErrorKind::EmptyBoard) if fine < coarse => {
            find_board(pixels, fine, spec)
        }
        found => found,
    };
    match board {
        Ok(board) => Ok(roles::read(&board, spec)),
        Err(ImageErrorKind::NoBoard { .. }) if several::count_boards(pixels, spec) > 1 => {
            Err(ImageError(ImageErrorKind::SeveralBoards))
        }
        Err(kind) => Err(ImageError(kind)),
    }
}

/// How many columns the board in a screenshot has, for one that [`read_screenshot`] finds no board of `variant` in.
pub fn other_length_in_screenshot(pixels: Pixels<'_>, variant: Variant) -> Option<Variant> {
    let (language, step) = (variant.language(), step(pixels, SEARCH_SIZES[0]));
    let lengths = language.lengths().rev().filter(|length| *length != variant.length());
    lengths.filter_map(|length| variant.with_words(language, length).ok()).find(|other| {
        let lexicon = Lexicon::empty(language.alphabet(), *other);
        readable(*other, &lexicon).is_ok_and(|spec| find_board(pixels, step, spec).is_ok())
    })
}

fn readable(variant: Variant, lexicon: &Lexicon) -> Result<GameSpec<'_>, ImageError> {
    let spec = GameSpec::new(variant, lexicon).map_err(|error| ImageError(ImageErrorKind::Lengths(error)))?;
    glyphs::letters_in(lexicon.alphabet()).next().map(|_| spec).ok_or(ImageError(ImageErrorKind::NoGlyphs))
}

/// How many pixels a search must pass over at a time, so that it looks at about `size` of them.
fn step(pixels: Pixels<'_>, size: usize) -> usize {
    (pixels.area() as f32 / size as f32).sqrt().ceil() as usize
}

/// Finds the picture's one board, searching at every `step`th pixel.
fn find_board(pixels: Pixels<'_>, step: usize, spec: GameSpec<'_>) -> Result<SeenBoard, ImageErrorKind> {
    let mut outcome = Err(ImageErrorKind::NoBoard { columns: spec.length() });
    let mut found: Option<Grid> = None;
    for grid in grid::grids(&squares::squares(pixels, step), step, spec) {
        if found.is_some_and(|found| !grid.could_be_second_board(&found)) {
            continue;
        }
        match board::read(pixels, &grid, spec.max_rows()) {
            Ok(_) if found.is_some() => return Err(ImageErrorKind::SeveralBoards),
            Ok(board) => (outcome, found) = (Ok(board), Some(grid)),
            Err(ImageErrorKind::EmptyBoard) if found.is_none() => outcome = Err(ImageErrorKind::EmptyBoard),
            Err(_) => {}
        }
    }
    outcome
}
