//! Decides which rows of a grid are in play, and whether the grid is a board at all.

use super::glyphs::PerLetter;
use leptordle_core::rules::Mark;

/// Ink that is further than this from every glyph is no letter.
const MAX_LETTER_DISTANCE: f32 = 0.2;

/// What a tile shows, before the word list is consulted.
#[derive(Clone, Copy)]
pub struct SeenTile {
    pub mark: Option<Mark>,
    pub mark_is_sure: bool,
    /// These say how unlike each letter the ink is. A blank tile has none.
    pub distances: Option<PerLetter>,
    /// Part of the letter may be hidden.
    pub covered: bool,
}

pub type SeenRow = Vec<SeenTile>;

impl SeenTile {
    /// A hidden tile could show any letter, so it matches them all.
    pub const HIDDEN: Self =
        Self { mark: None, mark_is_sure: false, distances: Some(PerLetter::ZERO), covered: true };

    pub fn best_distance(&self) -> f32 {
        self.distances.map_or(f32::INFINITY, |distances| distances.least())
    }

    fn shows_ink(&self) -> bool {
        !self.covered && self.distances.is_some()
    }

    pub fn shows_letter(&self) -> bool {
        !self.covered && self.best_distance() < MAX_LETTER_DISTANCE
    }

    /// Whether it has a letter and a colour that is its own, rather than that of something over it.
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
    let plainly_played = count(row, |tile| tile.is_played() && !tile.covered);
    // One coloured tile among typed ones is not a guess but an example from "How to play".
    plainly_played > 1
        || count(row, SeenTile::is_played) > row.len() / 2
        || (plainly_played == 1 && count(row, SeenTile::is_typed) == 0)
}

/// Picks out the submitted rows and the typed one, or gives `None` if the grid is no board.
///
/// `rows` holds the rows of the grid with one more above and below, where a crop may have cut a row.
pub fn rows_in_play(rows: &[SeenRow], max_rows: usize) -> Option<Vec<SeenRow>> {
    let [above, on_grid @ .., below] = rows else { return None };
    let is_cut_row = |row: &SeenRow| count(row, SeenTile::is_played) >= row.len() - 1;
    let first = usize::from(on_grid.len() >= max_rows || !is_cut_row(above));
    let end = rows.len() - usize::from(rows.len() - first > max_rows || !is_cut_row(below));
    let rows = &rows[first..end];
    let submitted = rows.iter().rposition(is_submitted).map_or(0, |last| last + 1);
    let has_typed_row = rows.get(submitted).is_some_and(|row| count(row, SeenTile::is_typed) > 0);
    let mut rows = rows[..submitted + usize::from(has_typed_row)].to_vec();

    let tiles = rows.concat();
    let is_legible = count(&tiles, SeenTile::shows_letter) * 3 > count(&tiles, SeenTile::shows_ink) * 2;
    let is_a_board = if submitted > 0 {
        let has_column = |column: usize| rows[..submitted].iter().any(|row| row[column].mark.is_some());
        let strange_colours = count(&tiles, |tile| tile.shows_ink() && !tile.mark_is_sure);
        (0..above.len()).all(has_column) && strange_colours * 2 <= count(&tiles, SeenTile::shows_ink)
    } else {
        // With no colours to go by, only a grid around them tells typed letters from plain text.
        on_grid.len() > 1 && count(&tiles, |tile| tile.mark.is_some() && !tile.covered) == 0
    };
    if !is_legible || !is_a_board || rows.len() > max_rows {
        return None;
    }
    let (submitted, typed) = rows.split_at_mut(submitted);
    submitted.iter_mut().flatten().for_each(infer_cover_on_submitted);
    typed.iter_mut().for_each(|row| infer_cover_on_typed(row));
    Some(rows)
}

/// A submitted tile has a colour and a letter, so one that lacks either is behind something.
fn infer_cover_on_submitted(tile: &mut SeenTile) {
    if tile.distances.is_none() {
        *tile = SeenTile::HIDDEN;
    }
    tile.mark_is_sure &= tile.mark.is_some();
}

/// A typed row has no colours and no gaps before its last letter, so a tile with either is behind something.
fn infer_cover_on_typed(row: &mut [SeenTile]) {
    let last_letter = row.iter().rposition(SeenTile::is_typed).unwrap_or_default();
    for (at, tile) in row.iter_mut().enumerate() {
        if tile.mark.is_some() || (at < last_letter && tile.distances.is_none()) {
            *tile = SeenTile::HIDDEN;
        }
    }
    // A cover of the page's own colour leaves no trace on an unfilled tile. So once one tile is known to
    // be covered, every letter in the row may have lost a part, and is put in doubt.
    if row.iter().any(|tile| tile.covered) {
        row.iter_mut().for_each(|tile| tile.mark_is_sure &= tile.distances.is_none());
    }
}
