//! Looks at one row of a grid as a whole, to tell tiles from a toolbar and a letter from a scribble.

use super::colour::{Lighting, difference};
use super::gaps::{self, Gaps};
use super::glyphs::CapMetrics;
use super::grid::Grid;
use super::pixels::Pixels;
use super::rows::{SeenRow, SeenTile};
use super::tile::{TileImage, TileLayers};

/// What is left of a letter in a scribbled row is trusted only if it is as near as this to a glyph.
const MAX_SCRIBBLED_DISTANCE: f32 = 0.08;
/// A tile that shows less than this share of its rim is only a sliver.
const MIN_RIM: f32 = 0.2;
/// A fill that is nearer than this to the page may be the page.
const MIN_FILL: f32 = 12.0;

/// A row of a grid's places, which need not hold tiles.
pub struct Strip {
    /// This counts from the grid's first row.
    pub row: f32,
    /// A place that is outside the picture, or wholly covered, has `None`.
    pub tiles: Vec<Option<TileLayers>>,
    /// These are the letters of the tiles, once they are read. They have no colours.
    pub letters: SeenRow,
    gaps: Gaps,
    /// The picture's edge runs along the row.
    is_clipped: bool,
}

impl Strip {
    pub fn images(pixels: Pixels<'_>, grid: &Grid, row: f32) -> Vec<TileImage> {
        (0..grid.columns).map(|column| TileImage::cut(pixels, grid.tile([column as f32, row]))).collect()
    }

    pub fn new(pixels: Pixels<'_>, grid: &Grid, row: f32, images: &[TileImage], lighting: Lighting) -> Self {
        let gaps = Gaps::in_row(pixels, grid, row, lighting);
        let tiles = images
            .iter()
            .enumerate()
            .map(|(at, image)| image.layers(lighting, &gaps.covers_beside(at)))
            .collect();
        Self { row, tiles, letters: Vec::new(), gaps, is_clipped: images.iter().all(TileImage::is_clipped) }
    }

    pub fn with_letters(self, caps: CapMetrics) -> Self {
        let read =
            |tile: &Option<TileLayers>| tile.as_ref().map_or(SeenTile::HIDDEN, |tile| letter(tile, caps));
        Self { letters: self.tiles.iter().map(read).collect(), ..self }
    }

    fn count(&self, test: impl Fn(&SeenTile) -> bool) -> usize {
        self.letters.iter().filter(|tile| test(tile)).count()
    }

    /// Whether all the gaps show, or all but one.
    pub fn has_tiles(&self) -> bool {
        self.gaps.open + 2 >= self.tiles.len()
    }

    /// Whether anything shows of tiles, though a toast may hide most of them.
    pub fn has_trace_of_tiles(&self) -> bool {
        self.gaps.open * 2 + 1 >= self.tiles.len() || self.count(SeenTile::shows_letter) > 1
    }

    /// Whether enough shows of a row in which no square was found for it to be worth keeping.
    pub fn is_guess(&self, lighting: Lighting) -> bool {
        let is_behind_header = self.is_mostly_behind_header();
        // A faint header is not known as a cover, so its colour may have been taken for the fill.
        let least_fill = if is_behind_header { gaps::faintest_cover(lighting) } else { MIN_FILL };
        let shows = |tile: &&TileLayers| {
            let is_filled = difference(tile.fill, lighting.page) > least_fill && tile.ink.is_some();
            tile.clear_rim > MIN_RIM && (is_filled || (has_visible_ink(tile) && !is_behind_header))
        };
        let length = self.tiles.len();
        // A scribble may leave nothing of the tiles but their edges.
        let is_spoiled = self.gaps.open_at_top + 2 >= length && self.is_scribbled();
        is_spoiled || (self.has_tiles() && self.tiles.iter().flatten().filter(shows).count() > length / 2)
    }

    /// Whether something is drawn across the row, so that none of its tiles can be trusted.
    pub fn is_scribbled(&self) -> bool {
        let length = self.tiles.len();
        let is_spoiled = |tile: &SeenTile| tile.distances.is_some() && !tile.shows_letter();
        // The letters that show in such a row may be the header's own.
        let is_behind_header = self.row < 0.0 && self.is_cut_at_top();
        self.gaps.crossed * 2 >= length
            || (!self.is_clipped && (self.count(is_spoiled) + 1 >= length || is_behind_header))
    }

    /// Whether one flat colour hides the whole row, with the edges of its tiles. A toast is not so wide.
    pub fn is_blotted_out(&self) -> bool {
        let is_flat = self.tiles.iter().all(Option::is_none) || self.is_blank();
        is_flat && self.gaps.open == 0 && !self.is_clipped
    }

    /// Whether the row is blotted out, or a pen has crossed every gap in it and left no letter whole.
    pub fn is_struck_out(&self) -> bool {
        let is_crossed = self.gaps.crossed + 1 == self.tiles.len() && self.count(SeenTile::shows_letter) == 0;
        is_crossed || self.is_blotted_out()
    }

    /// Whether every tile plainly has no letter.
    pub fn is_blank(&self) -> bool {
        self.letters.iter().all(|tile| tile.distances.is_none())
    }

    /// Whether the letters under a scribble are all plain enough to be worth a guess.
    pub fn is_legible_in_part(&self) -> bool {
        !self.is_mostly_behind_header()
            && self.letters.iter().all(|tile| tile.best_distance() < MAX_SCRIBBLED_DISTANCE)
    }

    /// Whether the tiles stop short of their letters, so that any text in the row is a header's.
    fn is_mostly_behind_header(&self) -> bool {
        self.is_cut_at_top() && !self.is_clipped && self.gaps.open_at_middle * 2 + 1 < self.tiles.len()
    }

    /// Whether the picture's edge or a header hides the top of the row.
    pub fn is_cut_at_top(&self) -> bool {
        !self.gaps.shows_top
    }

    /// Whether most tiles show some ink, which those of an empty row under a dialog do not.
    pub fn is_inked(&self) -> bool {
        self.tiles.iter().flatten().filter(|tile| has_visible_ink(tile)).count() > self.tiles.len() / 2
    }
}

fn has_visible_ink(tile: &TileLayers) -> bool {
    tile.ink.as_ref().is_some_and(|ink| ink.extent(0).is_some())
}

pub fn letter(tile: &TileLayers, caps: CapMetrics) -> SeenTile {
    SeenTile {
        distances: tile.ink.as_ref().map(|ink| ink.distances(caps)),
        covered: tile.ink.as_ref().is_some_and(|ink| !ink.is_whole()),
        ..SeenTile::HIDDEN
    }
}
