//! Looks at every tile of a grid, and decides whether the grid is a board.

use super::colour::{Lighting, Paint};
use super::glyphs::Line;
use super::grid::Grid;
use super::pixels::{Pixels, Rect, luma};
use super::tile::{Patch, SIDE, Tile, commonest};
use super::{ImageError, median};
use crate::rules::{ALPHABET, LENGTH, Mark, ROWS};

/// Ink further than this from every shape is no letter.
const MAX_LETTER_DISTANCE: f32 = 0.2;
/// Below this there is nothing on the tiles but noise.
const MIN_CONTRAST: f32 = 20.0;
/// A tile's colour is in doubt when less of its rim than this shows it.
const MIN_CLEAR: f32 = 0.5;

/// What a tile shows, before the word list has its say.
#[derive(Clone, Copy, Default)]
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
    const HIDDEN: Self =
        Self { mark: None, mark_is_sure: false, distances: Some([0.0; ALPHABET]), covered: true };

    pub fn best_distance(&self) -> f32 {
        self.distances.iter().flatten().fold(f32::INFINITY, |best, distance| best.min(*distance))
    }

    fn shows_letter(&self) -> bool {
        !self.covered && self.best_distance() < MAX_LETTER_DISTANCE
    }
}

fn count(row: &SeenRow, test: fn(&SeenTile) -> bool) -> usize {
    row.iter().filter(|tile| test(tile)).count()
}

/// The rows in play on `grid`.
pub fn look_at(pixels: Pixels<'_>, grid: &Grid) -> Result<Vec<SeenRow>, ImageError> {
    // A row of keys below the board may happen to line up with it.
    if grid.rows > ROWS + 2 {
        return Err(ImageError::NoBoard);
    }
    // A row that is cut or covered gives no squares, so look one further each way.
    let places = (0..(grid.rows + 2) * LENGTH).map(|at| [(at % LENGTH) as f32, (at / LENGTH) as f32 - 1.0]);
    let patches: Vec<Patch> = places.map(|place| Patch::cut(pixels, grid.tile(place))).collect();
    let found = LENGTH..patches.len() - LENGTH;
    let blank = if grid.rows == ROWS { ImageError::EmptyBoard } else { ImageError::NoBoard };
    let lighting = lighting(pixels, grid, &patches[found.clone()]).ok_or(blank)?;
    let tiles: Vec<Option<Tile>> = patches.iter().map(|patch| patch.take_apart(lighting)).collect();
    let style = Style::of(&tiles[found], lighting).ok_or(ImageError::NoBoard)?;
    let seen: Vec<SeenTile> =
        tiles.iter().map(|tile| tile.as_ref().map_or(SeenTile::HIDDEN, |tile| style.read(tile))).collect();
    rows_in_play(seen.as_chunks().0).ok_or(ImageError::NoBoard)
}

fn lighting(pixels: Pixels<'_>, grid: &Grid, patches: &[Patch]) -> Option<Lighting> {
    // The page shows where gaps cross, and more purely beside the board.
    let mut lumas = Vec::new();
    for row in 0..=grid.rows {
        for column in [-0.65, -0.58, 0.5, 1.5, 2.5, 3.5, 4.58, 4.65] {
            let spot = Rect { size: [1.0; 2], ..grid.tile([column, row as f32 - 0.5]) };
            lumas.extend(pixels.mean(spot).map(luma));
        }
    }
    let page = commonest(&lumas, 4.0)?;
    let mut contrasts: Vec<f32> = patches.iter().map(|patch| patch.contrast(page)).collect();
    let highest = contrasts.iter().fold(0.0, |highest: f32, contrast| highest.max(*contrast));
    contrasts.retain(|contrast| *contrast > MIN_CONTRAST.max(highest / 4.0));
    Some(Lighting { page, contrast: median(contrasts)? })
}

/// What the uncovered tiles have in common, by which each tile is judged.
struct Style {
    lighting: Lighting,
    line: Line,
    grey: Option<f32>,
    mixes_themes: bool,
}

impl Style {
    fn of(tiles: &[Option<Tile>], lighting: Lighting) -> Option<Self> {
        let (mut tops, mut heights, mut greys) = (Vec::new(), Vec::new(), Vec::new());
        let mut themes = [false; 2];
        for tile in tiles.iter().flatten() {
            let whole_ink = tile.ink.as_ref().filter(|ink| ink.is_whole());
            let Some([top, bottom]) = whole_ink.and_then(|ink| ink.extent(1)) else { continue };
            tops.push(top);
            heights.push(bottom - top);
            let paint = Paint::of(tile.fill, lighting).0;
            greys.extend((paint == Paint::Grey).then(|| luma(tile.fill)));
            if let Some(high_contrast) = paint.is_high_contrast() {
                themes[usize::from(high_contrast)] = true;
            }
        }
        let line = Line { top: median(tops)?, height: median(heights)? };
        let style = Self { lighting, line, grey: median(greys), mixes_themes: themes == [true; 2] };
        (line.height > SIDE as f32 / 6.0).then_some(style)
    }

    fn read(&self, tile: &Tile) -> SeenTile {
        let (paint, paint_is_sure) = Paint::of(tile.fill, self.lighting);
        let is_other_grey = |grey: f32| (luma(tile.fill) - grey).abs() > 0.15 * self.lighting.contrast;
        if paint == Paint::Grey && self.grey.is_some_and(is_other_grey) {
            return SeenTile::HIDDEN;
        }
        let is_off_theme = self.mixes_themes && paint.is_high_contrast().is_some();
        SeenTile {
            mark: paint.mark(),
            mark_is_sure: paint_is_sure && tile.clear > MIN_CLEAR && !is_off_theme,
            distances: tile.ink.as_ref().map(|ink| ink.distances(self.line)),
            covered: tile.ink.as_ref().is_some_and(|ink| !ink.is_whole()),
        }
    }
}

/// The submitted rows and the typed one, of the rows found and one more on each side.
fn rows_in_play(rows: &[SeenRow]) -> Option<Vec<SeenRow>> {
    let is_submitted = |row: &SeenRow| {
        let is_lettered_paint = |tile: &SeenTile| {
            tile.mark.is_some() && tile.mark_is_sure && tile.best_distance() < MAX_LETTER_DISTANCE
        };
        count(row, is_lettered_paint) >= 2 && count(row, |tile| tile.distances.is_none()) == 0
    };
    let is_typed = |row: &SeenRow| {
        let is_bare = |tile: &SeenTile| tile.mark.is_none() && tile.mark_is_sure;
        count(row, is_bare) >= 3 && count(row, SeenTile::shows_letter) > 0
    };
    let is_cut_row = |row: &SeenRow| is_submitted(row) && count(row, |tile| tile.mark.is_some()) == LENGTH;
    let [above, found @ .., below] = rows else { return None };
    let first = usize::from(found.len() >= ROWS || !is_cut_row(above));
    let end = rows.len() - usize::from(rows.len() - first > ROWS || !is_cut_row(below));
    let rows = &rows[first..end];
    let submitted = rows.iter().rposition(is_submitted).map_or(0, |last| last + 1);
    let typed = rows.get(submitted).is_some_and(is_typed);
    let mut rows = rows[..submitted + usize::from(typed)].to_vec();

    let total = |test: fn(&SeenTile) -> bool| rows.iter().map(|row| count(row, test)).sum::<usize>();
    let inked = total(|tile| tile.distances.is_some() && !tile.covered);
    let is_legible = total(SeenTile::shows_letter) * 3 > inked * 2;
    let has_every_column = (0..LENGTH)
        .all(|column| submitted == 0 || rows[..submitted].iter().any(|row| row[column].mark.is_some()));
    // Lone rows of mostly bare tiles are the examples in "How to play", or plain text.
    let is_in_a_grid =
        submitted > 0 || (found.len() > 1 && total(|tile| tile.mark.is_some() && !tile.covered) == 0);
    if !(is_legible && has_every_column && is_in_a_grid) || rows.len() > ROWS {
        return None;
    }
    for tile in rows[..submitted].iter_mut().flatten().filter(|tile| tile.mark.is_none()) {
        *tile = SeenTile {
            mark_is_sure: false,
            ..if tile.distances.is_some() { *tile } else { SeenTile::HIDDEN }
        };
    }
    for tile in rows[submitted..].iter_mut().flatten().filter(|tile| tile.mark.is_some()) {
        *tile = SeenTile::HIDDEN;
    }
    Some(rows)
}
