//! Reads the board in a screenshot.
//!
//! `squares` finds flat squares, `grid` lines them up in five columns, `board` looks at every
//! `tile` for its `colour` and its match to the `glyphs`, `rows` keeps the rows in play, and
//! `settle` lets the word list and the rules choose between close readings.

mod board;
mod colour;
mod glyphs;
mod grid;
mod pixels;
mod rows;
mod settle;
mod squares;
mod tile;

#[cfg(test)]
mod tests;

pub use pixels::Pixels;

use super::image_file::{ImageError, MAX_PIXELS};
use crate::rules::{Draft, LENGTH};
use rows::SeenRow;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub rows: Vec<Draft>,
    /// For each row, the tiles whose letter or colour the player should check.
    pub doubtful: Vec<[bool; LENGTH]>,
}

/// The search for squares looks at about this many pixels: few at first, more if that fails.
const SEARCH_SIZES: [usize; 2] = [800_000, 6_000_000];

pub fn read_screenshot(pixels: Pixels<'_>) -> Result<Reading, ImageError> {
    let area = pixels.width.saturating_mul(pixels.height);
    if area > MAX_PIXELS {
        return Err(ImageError::TooManyPixels);
    }
    if area == 0 || pixels.rgba.len() != area * 4 {
        return Err(ImageError::NotAnImage);
    }
    let [coarse, fine] = SEARCH_SIZES.map(|size| (area as f32 / size as f32).sqrt().ceil() as usize);
    let rows = match find_board(pixels, coarse) {
        Err(ImageError::NoBoard | ImageError::EmptyBoard) if fine < coarse => find_board(pixels, fine),
        found => found,
    };
    Ok(settle::settle(&rows?))
}

/// The picture's one board, searched for at every `step`th pixel.
fn find_board(pixels: Pixels<'_>, step: usize) -> Result<Vec<SeenRow>, ImageError> {
    let mut best = Err(ImageError::NoBoard);
    let mut found: Option<grid::Grid> = None;
    for grid in grid::grids(&squares::squares(pixels, step)) {
        if found.is_some_and(|found| !grid.rivals(&found)) {
            continue;
        }
        match board::look_at(pixels, &grid) {
            Ok(_) if found.is_some() => return Err(ImageError::SeveralBoards),
            Ok(rows) => (best, found) = (Ok(rows), Some(grid)),
            Err(ImageError::EmptyBoard) if found.is_none() => best = Err(ImageError::EmptyBoard),
            Err(_) => {}
        }
    }
    best
}

/// The lower median, found by counting: the lists are short, and a sort would add 3 KB to the worker.
fn median(values: &[f32]) -> Option<f32> {
    let has_half_at_or_below =
        |value: &f32| 2 * values.iter().filter(|other| *other <= value).count() >= values.len();
    values.iter().copied().filter(has_half_at_or_below).reduce(f32::min)
}
