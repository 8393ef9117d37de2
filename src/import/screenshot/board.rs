//! Looks at every tile of a grid, in the light of what its tiles have in common.

use super::colour::{Lighting, Paint};
use super::glyphs::Line;
use super::grid::Grid;
use super::pixels::{Pixels, Rect, luma};
use super::rows::{SeenRow, SeenTile, rows_in_play};
use super::tile::{Patch, SIDE, Tile, commonest};
use super::{ImageError, median};
use crate::rules::{LENGTH, ROWS};

/// Below this there is nothing on the tiles but noise.
const MIN_CONTRAST: f32 = 20.0;
/// A tile's colour is in doubt when less of its rim than this shows it.
const MIN_CLEAR: f32 = 0.5;
/// The same for a tile with a hue, which a toast cannot give it.
const MIN_CLEAR_HUE: f32 = 0.15;

/// The rows in play on `grid`.
pub fn look_at(pixels: Pixels<'_>, grid: &Grid) -> Result<Vec<SeenRow>, ImageError> {
    if grid.rows > ROWS {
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
    let rows = rows_in_play(seen.as_chunks().0);
    rows.filter(|_| !is_part_of_keyboard(pixels, grid, &style)).ok_or(ImageError::NoBoard)
}

/// Five keys may pass for a row of tiles, but they have another key beside them.
fn is_part_of_keyboard(pixels: Pixels<'_>, grid: &Grid, style: &Style) -> bool {
    let is_key = |place: [f32; 2]| {
        let tile = Patch::cut(pixels, grid.tile(place)).take_apart(style.lighting);
        let painted = tile.filter(|tile| Paint::of(tile.fill, style.lighting).0 != Paint::Bare);
        painted.is_some_and(|tile| style.read_letter(&tile).shows_letter())
    };
    is_key([-1.0, 0.0]) || is_key([LENGTH as f32, 0.0])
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
    Some(Lighting { page, contrast: median(&contrasts)? })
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
        let line = Line { top: median(&tops)?, height: median(&heights)? };
        let style = Self { lighting, line, grey: median(&greys), mixes_themes: themes == [true; 2] };
        (line.height > SIDE as f32 / 6.0).then_some(style)
    }

    fn read(&self, tile: &Tile) -> SeenTile {
        let (paint, paint_is_sure) = Paint::of(tile.fill, self.lighting);
        let is_other_grey = |grey: f32| (luma(tile.fill) - grey).abs() > 0.15 * self.lighting.contrast;
        let letter = self.read_letter(tile);
        if paint == Paint::Grey && self.grey.is_some_and(is_other_grey) {
            return if letter.shows_letter() {
                SeenTile { mark: paint.mark(), ..letter }
            } else {
                SeenTile::HIDDEN
            };
        }
        let has_hue = paint.is_high_contrast().is_some();
        let is_clear = tile.clear > if has_hue { MIN_CLEAR_HUE } else { MIN_CLEAR };
        SeenTile {
            mark: paint.mark(),
            mark_is_sure: paint_is_sure && is_clear && !(has_hue && self.mixes_themes),
            ..letter
        }
    }

    fn read_letter(&self, tile: &Tile) -> SeenTile {
        SeenTile {
            distances: tile.ink.as_ref().map(|ink| ink.distances(self.line)),
            covered: tile.ink.as_ref().is_some_and(|ink| !ink.is_whole()),
            ..SeenTile::HIDDEN
        }
    }
}
