//! Decides which rows of a grid are in play, and whether the grid is a board at all.

use super::glyphs::{self, PerLetter};
use leptordle_core::rules::Mark;

/// Ink that is further than this from every glyph is no letter.
const MAX_LETTER_DISTANCE: f32 = 0.2;

/// What a tile shows, before the word list is consulted.
#[derive(Clone, Copy)]
pub struct SeenTile {
    pub mark: Option<Mark>,
    pub mark_is_sure: bool,
    /// This is the number of its fill among the board's colours, if it has one of them.
    pub swatch: Option<usize>,
    /// These say how unlike each letter the ink is. A blank tile has none.
    pub distances: Option<PerLetter>,
    /// Part of the letter may be hidden.
    pub covered: bool,
}

pub type SeenRow = Vec<SeenTile>;

/// A row of a grid, which may or may not be in play.
pub struct GridRow {
    pub tiles: SeenRow,
    /// Something is drawn across it.
    pub is_scribbled: bool,
    /// Nothing can be read in it, from one end to the other.
    pub is_struck_out: bool,
    /// The gaps between its tiles show.
    pub has_tiles: bool,
    /// Most of its tiles show ink, though it may not be legible.
    pub is_inked: bool,
}

impl SeenTile {
    /// A hidden tile could show any letter, so it matches them all.
    pub const HIDDEN: Self = Self {
        mark: None,
        mark_is_sure: false,
        swatch: None,
        distances: Some(PerLetter::ZERO),
        covered: true,
    };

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

    /// Whether its fill is one of the board's colours, and not a grey.
    fn has_hue(&self) -> bool {
        self.swatch.is_some() && self.mark > Some(Mark::Grey)
    }

    fn is_typed(&self) -> bool {
        self.mark.is_none() && self.shows_letter()
    }
}

fn count(tiles: &[SeenTile], test: fn(&SeenTile) -> bool) -> usize {
    tiles.iter().filter(|tile| test(tile)).count()
}

fn plainly_played(row: &GridRow) -> usize {
    count(&row.tiles, |tile| tile.is_played() && !tile.covered)
}

fn is_submitted(row: &GridRow, absent_is_unfilled: bool) -> bool {
    let GridRow { tiles, is_scribbled, has_tiles, is_inked, .. } = row;
    if *is_scribbled {
        // A dialog over an empty row leaves neither fills nor gaps.
        let filled = count(tiles, |tile| tile.swatch.is_some() || tile.mark > Some(Mark::Grey));
        let shows_own_fill = |tile: &SeenTile| tile.has_hue() || (tile.swatch.is_some() && tile.mark_is_sure);
        let is_filled = count(tiles, shows_own_fill) > 0 || filled > tiles.len() / 2;
        return *has_tiles && (is_filled || (*is_inked && (absent_is_unfilled || filled > 0)));
    }
    let is_erased = |tile: &SeenTile| tile.distances.is_none() && tile.has_hue();
    if *has_tiles && count(tiles, is_erased) > tiles.len() / 2 {
        return true;
    }
    // One coloured tile among typed ones is not a guess but an example from "How to play".
    plainly_played(row) > 1
        || count(tiles, SeenTile::is_played) > tiles.len() / 2
        || (plainly_played(row) == 1 && (absent_is_unfilled || count(tiles, SeenTile::is_typed) == 0))
}

/// Whether a tile has a letter and no fill though it was played, since it is beside a filled tile or above a letter.
pub fn shows_unfilled_absent_tiles(rows: &[GridRow]) -> bool {
    let was_played = |at: usize| {
        let has_letter = |row: &GridRow| row.has_tiles && count(&row.tiles, SeenTile::shows_letter) > 0;
        let is_full = rows[at].tiles.iter().all(|tile| tile.distances.is_some());
        is_full && (plainly_played(&rows[at]) > 0 || rows[at + 1..].iter().any(has_letter))
    };
    // The examples in "How to play" have such tiles too, but each of those rows stands alone.
    rows.windows(2).any(|pair| pair.iter().all(|row| row.has_tiles))
        && (0..rows.len()).any(|at| count(&rows[at].tiles, SeenTile::is_typed) > 0 && was_played(at))
}

/// Picks out the submitted rows and the typed one, or gives `None` if the grid is no board.
pub fn rows_in_play(mut rows: Vec<GridRow>, absent_is_unfilled: bool) -> Option<Vec<SeenRow>> {
    let is_grid = rows.len() > 1;
    let is_typed = |row: &GridRow| count(&row.tiles, SeenTile::is_typed) > 0;
    let mut submitted =
        rows.iter().rposition(|row| is_submitted(row, absent_is_unfilled)).map_or(0, |at| at + 1);
    if absent_is_unfilled {
        // Only the last row that has letters can be waiting for Enter.
        submitted = submitted.max(rows.iter().rposition(is_typed).unwrap_or_default());
    }
    // A scribble may leave no colours, but a row that is followed by typing was submitted.
    let scribbled = rows[submitted..].iter().take_while(|row| row.is_scribbled).count();
    if rows.get(submitted + scribbled).is_some_and(|row| row.has_tiles && is_typed(row)) {
        submitted += scribbled;
    }
    if let [.., last_played] = &rows[..submitted]
        && let [next, after, ..] = &rows[submitted..]
        && next.is_struck_out
        && after.has_tiles
        && !after.is_struck_out
        && !may_be_win(&last_played.tiles)
    {
        // A dialog would hide more than this one row, so it is a guess that the player has hidden.
        rows[submitted].tiles.fill(SeenTile::HIDDEN);
        submitted += 1;
    }
    rows.truncate(submitted + usize::from(rows.get(submitted).is_some_and(is_typed)));
    for (at, row) in rows[..submitted].iter_mut().enumerate() {
        // A last row that is only partly coloured may be in the middle of turning over.
        let may_be_absent = absent_is_unfilled || at + 1 < submitted;
        for tile in &mut row.tiles {
            infer_on_submitted(tile, may_be_absent, absent_is_unfilled);
        }
    }
    if !is_a_board(&rows, submitted, is_grid) {
        return None;
    }
    for row in rows.iter_mut().filter(|row| row.is_scribbled) {
        row.tiles.iter_mut().for_each(|tile| (tile.covered, tile.mark_is_sure) = (true, false));
    }
    let mut rows: Vec<SeenRow> = rows.into_iter().map(|row| row.tiles).collect();
    if let (played, [typed]) = rows.split_at_mut(submitted) {
        infer_cover_on_typed(typed);
        if absent_is_unfilled && may_be_all_absent(typed, played) {
            typed.iter_mut().for_each(|tile| (tile.mark, tile.mark_is_sure) = (Some(Mark::Grey), false));
        }
    }
    Some(rows)
}

fn may_be_win(row: &[SeenTile]) -> bool {
    row.iter().all(|tile| tile.has_hue() && tile.swatch == row[0].swatch)
}

fn is_a_board(rows: &[GridRow], submitted: usize, is_grid: bool) -> bool {
    let clear_rows = rows.iter().filter(|row| !row.is_scribbled);
    let tiles: Vec<SeenTile> = clear_rows.flat_map(|row| row.tiles.iter().copied()).collect();
    let inked = count(&tiles, SeenTile::shows_ink);
    let is_legible = count(&tiles, SeenTile::shows_letter) * 3 > inked * 2;
    if submitted == 0 {
        // With no colours to go by, only a grid around them tells typed letters from plain text.
        return is_legible && is_grid && count(&tiles, |tile| tile.mark.is_some() && !tile.covered) == 0;
    }
    let has_column = |column: usize| rows[..submitted].iter().any(|row| row.tiles[column].mark.is_some());
    let is_strange = |tile: &SeenTile| {
        tile.shows_ink()
            && (!tile.mark_is_sure || tile.swatch.is_some_and(|swatch| swatch >= Mark::ALL.len()))
    };
    is_legible && (0..rows[0].tiles.len()).all(has_column) && count(&tiles, is_strange) * 2 <= inked
}

/// Where absent tiles have no fill, a whole word without one may be typed or played. It cannot have been played
/// if it has a letter that is known to be in the answer.
fn may_be_all_absent(row: &[SeenTile], played: &[SeenRow]) -> bool {
    let letter = |tile: &SeenTile| tile.distances.map(|own| own.least_of(glyphs::letters()));
    let present = || played.iter().flatten().filter(|tile| tile.swatch.is_some() && tile.shows_letter());
    row.iter().all(|tile| tile.distances.is_some() && present().all(|other| letter(other) != letter(tile)))
}

/// A submitted tile has a letter and a colour. One that lacks either is behind something, or is absent and unfilled.
fn infer_on_submitted(tile: &mut SeenTile, may_be_absent: bool, absent_is_unfilled: bool) {
    if tile.distances.is_none() {
        *tile = SeenTile::HIDDEN;
    }
    if tile.mark.is_none() {
        let shows_no_fill = tile.shows_ink() || (absent_is_unfilled && tile.mark_is_sure);
        tile.mark = (may_be_absent && shows_no_fill).then_some(Mark::Grey);
        tile.mark_is_sure &= absent_is_unfilled && tile.shows_ink();
    }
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
