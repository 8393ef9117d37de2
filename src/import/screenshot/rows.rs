//! Decides which rows of a grid are in play, and whether the grid is a board at all.

use crate::rules::{ALPHABET, LENGTH, Mark, ROWS};

/// Ink further than this from every shape is no letter.
const MAX_LETTER_DISTANCE: f32 = 0.2;

/// What a tile shows, before the word list has its say.
#[derive(Clone, Copy)]
pub struct SeenTile {
    pub mark: Option<Mark>,
    pub mark_is_sure: bool,
    /// How unlike each letter it is; `None` if it is blank.
    pub distances: Option<[f32; ALPHABET]>,
    /// Whether part of the letter may be hidden.
    pub covered: bool,
}

pub type SeenRow = [SeenTile; LENGTH];

impl SeenTile {
    pub const HIDDEN: Self =
        Self { mark: None, mark_is_sure: false, distances: Some([0.0; ALPHABET]), covered: true };

    pub fn best_distance(&self) -> f32 {
        self.distances.iter().flatten().fold(f32::INFINITY, |best, distance| best.min(*distance))
    }

    fn shows_ink(&self) -> bool {
        !self.covered && self.distances.is_some()
    }

    pub fn shows_letter(&self) -> bool {
        !self.covered && self.best_distance() < MAX_LETTER_DISTANCE
    }

    fn is_played(&self) -> bool {
        let is_own_colour = self.mark_is_sure || !self.covered;
        self.mark.is_some() && is_own_colour && self.best_distance() < MAX_LETTER_DISTANCE
    }

    fn is_typed(&self) -> bool {
        self.mark.is_none() && self.shows_letter()
    }
}

fn count(tiles: &[SeenTile], test: fn(&SeenTile) -> bool) -> usize {
    tiles.iter().filter(|tile| test(tile)).count()
}

fn is_submitted(row: &SeenRow) -> bool {
    let played = count(row, |tile| tile.is_played() && !tile.covered);
    // One coloured tile among typed ones is an example from "How to play".
    played > 1 || count(row, SeenTile::is_played) > 2 || (played == 1 && count(row, SeenTile::is_typed) == 0)
}

/// The submitted rows and the typed one, out of the rows found and one more on each side.
pub fn rows_in_play(rows: &[SeenRow]) -> Option<Vec<SeenRow>> {
    let [above, found @ .., below] = rows else { return None };
    let is_cut_row = |row: &SeenRow| count(row, SeenTile::is_played) >= LENGTH - 1;
    let first = usize::from(found.len() >= ROWS || !is_cut_row(above));
    let end = rows.len() - usize::from(rows.len() - first > ROWS || !is_cut_row(below));
    let rows = &rows[first..end];
    let submitted = rows.iter().rposition(is_submitted).map_or(0, |last| last + 1);
    let has_typed_row = rows.get(submitted).is_some_and(|row| count(row, SeenTile::is_typed) > 0);
    let mut rows = rows[..submitted + usize::from(has_typed_row)].to_vec();

    let tiles = rows.as_flattened();
    let is_legible = count(tiles, SeenTile::shows_letter) * 3 > count(tiles, SeenTile::shows_ink) * 2;
    let is_a_board = if submitted > 0 {
        let has_column = |column: usize| rows[..submitted].iter().any(|row| row[column].mark.is_some());
        let strange_colours = count(tiles, |tile| tile.shows_ink() && !tile.mark_is_sure);
        (0..LENGTH).all(has_column) && strange_colours * 2 <= count(tiles, SeenTile::shows_ink)
    } else {
        // With no colours to go by, only a grid around them tells typed letters from plain text.
        found.len() > 1 && count(tiles, |tile| tile.mark.is_some() && !tile.covered) == 0
    };
    if !is_legible || !is_a_board || rows.len() > ROWS {
        return None;
    }
    let (submitted, typed) = rows.split_at_mut(submitted);
    submitted.as_flattened_mut().iter_mut().for_each(mend_submitted);
    typed.iter_mut().for_each(mend_typed);
    Some(rows)
}

/// A submitted tile has a colour and a letter, so one that lacks either is behind something.
fn mend_submitted(tile: &mut SeenTile) {
    if tile.distances.is_none() {
        *tile = SeenTile::HIDDEN;
    }
    tile.mark_is_sure &= tile.mark.is_some();
}

/// A typed row has no colours, and no gaps before its last letter.
fn mend_typed(row: &mut SeenRow) {
    let last_letter = row.iter().rposition(SeenTile::is_typed).unwrap_or_default();
    for (at, tile) in row.iter_mut().enumerate() {
        if tile.mark.is_some() || (at < last_letter && tile.distances.is_none()) {
            *tile = SeenTile::HIDDEN;
        }
    }
    // A cover as dark or light as the page leaves no trace on a bare tile, so one seen may go on unseen.
    if row.iter().any(|tile| tile.covered) {
        row.iter_mut().for_each(|tile| tile.mark_is_sure &= tile.distances.is_none());
    }
}
