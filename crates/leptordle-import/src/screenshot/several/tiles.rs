//! Reads every tile of a layout.
//!
//! These games give a tile that is not in the word all kinds of grey, and some give it no fill at all. So any
//! tile with a letter and no hue counts as grey here, and its shade is kept to tell a typed row by.

use super::layout::{Layout, Line};
use crate::screenshot::colour::{Lighting, TileColour, chroma};
use crate::screenshot::glyphs::{CapMetrics, Ink};
use crate::screenshot::pixels::{Pixels, Rect, luma};
use crate::screenshot::rows::{SeenRow, SeenTile};
use crate::screenshot::statistics::median;
use crate::screenshot::tile::{TileImage, TileLayers};
use leptordle_core::rules::Mark;

/// As a share of the contrast, a chroma below this range is a grey, if a bluish one, and one above it is a hue.
const FAINT_CHROMA: std::ops::Range<f32> = 0.17..0.24;

/// One board's part of a line.
#[derive(Clone)]
pub struct Strip {
    pub tiles: SeenRow,
    /// The luma of its grey tiles, as a share of the contrast.
    pub shade: Option<f32>,
}

impl Strip {
    pub fn is_word(&self) -> bool {
        self.tiles.iter().all(|tile| tile.distances.is_some())
            && self.tiles.iter().filter(|tile| tile.shows_letter()).count() > self.tiles.len() / 2
    }

    pub fn has_hue(&self) -> bool {
        self.tiles.iter().any(|tile| tile.mark > Some(Mark::Grey))
    }
}

fn lighting(pixels: Pixels<'_>, layout: &Layout) -> Option<Lighting> {
    let (board, line) = (layout.columns.first()?, *layout.lines.first()?);
    let page = pixels.mean(Rect { size: [1.0; 2], ..layout.tile(board[0].midpoint(board[1]), line) })?;
    let tiles =
        layout.lines.iter().flat_map(|line| layout.columns.iter().map(|board| layout.tile(board[0], *line)));
    let contrast = tiles.map(|tile| TileImage::cut(pixels, tile).contrast(luma(page))).fold(0.0, f32::max);
    Some(Lighting { page, contrast })
}

fn layers(pixels: Pixels<'_>, tile: Rect, lighting: Lighting) -> Option<TileLayers> {
    let fill = TileImage::cut(pixels, tile).layers(lighting, &[])?.fill;
    TileImage::cut_square(pixels, tile, fill).layers(lighting, &[])
}

/// Where the capitals stand in the tiles of one line. Each line is measured, since they may differ in height.
fn caps<'a>(tiles: impl Iterator<Item = &'a TileLayers>) -> Option<CapMetrics> {
    let extents: Vec<[f32; 2]> = tiles.filter_map(|tile| tile.ink.as_ref()?.extent(1)).collect();
    let top = median(extents.iter().map(|[top, _]| *top).collect())?;
    Some(CapMetrics { top, height: median(extents.iter().map(|[top, bottom]| bottom - top).collect())? })
}

fn read_strip(tiles: &[Option<TileLayers>], caps: Option<CapMetrics>, lighting: Lighting) -> Strip {
    let tint = |tile: &TileLayers| chroma(tile.fill) / lighting.contrast;
    let is_grey = |tile: &TileLayers| tint(tile) < FAINT_CHROMA.start.midpoint(FAINT_CHROMA.end);
    let read = |tile: &TileLayers| {
        let (colour, is_sure) =
            if is_grey(tile) { (TileColour::Grey, true) } else { TileColour::of(tile.fill, lighting) };
        SeenTile {
            mark: colour.mark(),
            mark_is_sure: is_sure && !FAINT_CHROMA.contains(&tint(tile)),
            swatch: None,
            distances: tile.ink.as_ref().zip(caps).map(|(ink, caps)| ink.distances(caps)),
            covered: !tile.ink.as_ref().is_none_or(Ink::is_whole),
        }
    };
    let shades =
        tiles.iter().flatten().filter(|tile| is_grey(tile)).map(|tile| luma(tile.fill) / lighting.contrast);
    Strip {
        tiles: tiles.iter().map(|tile| tile.as_ref().map_or(SeenTile::HIDDEN, read)).collect(),
        shade: median(shades.collect()),
    }
}

/// Gives each line with its strips, from the left.
pub fn read(pixels: Pixels<'_>, layout: &Layout) -> Vec<(Line, Vec<Strip>)> {
    let Some(lighting) = lighting(pixels, layout) else { return Vec::new() };
    let read_line = |&line: &Line| {
        let cut = |board: &Vec<f32>| {
            board.iter().map(|column| layers(pixels, layout.tile(*column, line), lighting)).collect()
        };
        let strips: Vec<Vec<Option<TileLayers>>> = layout.columns.iter().map(cut).collect();
        let caps = caps(strips.iter().flatten().flatten());
        (line, strips.iter().map(|tiles| read_strip(tiles, caps, lighting)).collect())
    };
    layout.lines.iter().map(read_line).collect()
}
