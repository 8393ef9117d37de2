//! Reads every tile of a grid, and judges each by what the tiles have in common.

use super::ImageErrorKind;
use super::colour::{Lighting, TileColour, difference, vividness};
use super::gaps;
use super::glyphs::CapMetrics;
use super::grid::Grid;
use super::palette::{Palette, Swatch};
use super::pixels::{Pixels, Rect, Rgb, luma};
use super::rows::{self, GridRow, SeenRow, SeenTile};
use super::statistics::{median, mode};
use super::strip::{self, Strip};
use super::tile::{SIDE, TileImage, TileLayers};
use leptordle_core::rules::Mark;

/// A tile with less contrast than this shows nothing but noise.
const MIN_CONTRAST: f32 = 20.0;
/// A tile's colour is in doubt when less than this share of its rim shows that colour.
const MIN_CLEAR_RIM: f32 = 0.5;
/// A toast is never green or yellow, so a tile that has a hue needs to show less of its rim.
const MIN_CLEAR_RIM_WITH_HUE: f32 = 0.15;
/// A toolbar's button may line up with a board, and make its grid this many rows too tall.
const MAX_STRAY_ROWS: usize = 2;

/// What a board shows, before its colours have roles.
pub struct SeenBoard {
    /// These are the rows in play.
    pub rows: Vec<SeenRow>,
    pub swatches: Vec<Swatch>,
    /// The game gives an absent tile no fill, or the fill of an empty one.
    pub absent_is_unfilled: bool,
    pub may_lack_top_rows: bool,
}

/// Reads the rows that are in play on `grid`.
pub fn read(pixels: Pixels<'_>, grid: &Grid, max_rows: usize) -> Result<SeenBoard, ImageErrorKind> {
    let no_board = ImageErrorKind::NoBoard { columns: grid.columns };
    if grid.rows > max_rows + MAX_STRAY_ROWS {
        return Err(no_board);
    }
    let images: Vec<_> = (0..grid.rows).map(|row| Strip::images(pixels, grid, row as f32)).collect();
    let if_blank = if grid.rows == max_rows { ImageErrorKind::EmptyBoard } else { no_board };
    let lighting = lighting(pixels, grid, &images).ok_or(if_blank)?;
    let strip = |(row, images): (usize, &Vec<_>)| Strip::new(pixels, grid, row as f32, images, lighting);
    let strips: Vec<Strip> = images.iter().enumerate().map(strip).collect();
    let caps = caps(&strips).ok_or(no_board)?;
    let view = View { pixels, grid, lighting, caps };
    let strips = view.whole_board(strips.into_iter().map(|strip| strip.with_letters(caps)), max_rows);
    if strips.is_empty() || strips.len() > max_rows || view.is_part_of_keyboard() {
        return Err(no_board);
    }
    let palette = palette(&strips, lighting);
    let seen: Vec<GridRow> = strips.iter().map(|strip| view.read(strip, &palette)).collect();
    let absent_is_unfilled = palette.greys() == 0 && rows::shows_unfilled_absent_tiles(&seen);
    let is_cut = strips[0].is_cut_at_top()
        || !gaps::is_clear_above(pixels, grid, strips[0].row, lighting)
        || view.shows_foot(&strips);
    let mut rows = rows::rows_in_play(seen, absent_is_unfilled).ok_or(no_board)?;
    if palette.is_dim() {
        rows.iter_mut().flatten().for_each(|tile| tile.mark_is_sure &= tile.swatch.is_none());
    }
    Ok(SeenBoard {
        rows,
        swatches: palette.swatches,
        absent_is_unfilled,
        may_lack_top_rows: is_cut && strips.len() < max_rows,
    })
}

/// Measures the page and the tiles' contrast with it. Gives `None` if no tile shows anything.
fn lighting(pixels: Pixels<'_>, grid: &Grid, images: &[Vec<TileImage>]) -> Option<Lighting> {
    // The page shows where the gaps between tiles cross, and with less blur just beside the board.
    let last_column = grid.columns - 1;
    let left = [-0.65, -0.58];
    let gaps = (0..last_column).map(|column| column as f32 + 0.5);
    let right = [0.58, 0.65].map(|offset| last_column as f32 + offset);
    let columns: Vec<f32> = left.into_iter().chain(gaps).chain(right).collect();
    let mut spots = Vec::new();
    for row in 0..=grid.rows {
        for column in &columns {
            spots.extend(pixels.mean(Rect { size: [1.0; 2], ..grid.tile([*column, row as f32 - 0.5]) }));
        }
    }
    let brightness = mode(&spots.iter().copied().map(luma).collect::<Vec<_>>(), 4.0)?;
    spots.retain(|spot| (luma(*spot) - brightness).abs() <= 4.0);
    let page = [0, 1, 2].map(|at| median(spots.iter().map(|spot| spot[at]).collect()).unwrap_or_default());
    let mut contrasts: Vec<f32> = images.iter().flatten().map(|image| image.contrast(luma(page))).collect();
    let highest = contrasts.iter().copied().fold(0.0, f32::max);
    // Empty tiles may outnumber the others, and must not set the median.
    contrasts.retain(|contrast| *contrast > MIN_CONTRAST.max(highest / 4.0));
    Some(Lighting { page, contrast: median(contrasts)? })
}

/// Finds where the capitals stand. Gives `None` if the tiles have no ink that is tall enough to be letters.
fn caps(strips: &[Strip]) -> Option<CapMetrics> {
    let inks = strips.iter().flat_map(|strip| &strip.tiles).filter_map(|tile| tile.as_ref()?.ink.as_ref());
    let extents: Vec<[f32; 2]> = inks.filter(|ink| ink.is_whole()).filter_map(|ink| ink.extent(1)).collect();
    let top = median(extents.iter().map(|[top, _]| *top).collect())?;
    let height = median(extents.iter().map(|[top, bottom]| bottom - top).collect())?;
    (height > SIDE as f32 / 6.0).then_some(CapMetrics { top, height })
}

fn has_clear_rim(tile: &TileLayers, lighting: Lighting) -> bool {
    tile.clear_rim > if vividness(tile.fill, lighting) > 1.0 { MIN_CLEAR_RIM_WITH_HUE } else { MIN_CLEAR_RIM }
}

/// Finds the board's colours from the tiles that show theirs plainly.
fn palette(strips: &[Strip], lighting: Lighting) -> Palette {
    let (mut fills, mut under_covers, mut empty) = (Vec::new(), Vec::new(), Vec::new());
    let last_with_tiles = strips.iter().rposition(Strip::has_tiles);
    for (at, strip) in strips.iter().enumerate() {
        let is_scribbled = strip.is_scribbled();
        // A player may paint over the letters in the tiles' own colour, which does not make it an empty tile's.
        let may_be_erased = strip.is_blank() && Some(at) != last_with_tiles;
        for (tile, letter) in strip.tiles.iter().zip(&strip.letters) {
            let Some(tile) = tile.as_ref().filter(|tile| has_clear_rim(tile, lighting)) else { continue };
            if is_scribbled {
                under_covers
                    .extend((strip.has_tiles() && tile.clear_rim > MIN_CLEAR_RIM).then_some(tile.fill));
            } else if letter.covered {
                under_covers.push(tile.fill);
            } else if letter.distances.is_some() {
                fills.push(tile.fill);
                // Only the tiles after the last letter are surely empty.
                empty.clear();
            } else if strip.has_tiles() && !(may_be_erased && vividness(tile.fill, lighting) > 1.0) {
                empty.push(tile.fill);
            }
        }
    }
    let plainly_seen = Palette::of(&fills, &empty, lighting);
    // Some games shade the row being typed. That gives a second grey, which only the last row has.
    let last_row = &fills[fills.len().saturating_sub(strips[0].tiles.len())..];
    if let Some(shade) = last_row.first().and_then(|fill| plainly_seen.find(*fill)) {
        let swatch = plainly_seen.swatches[shade];
        let is_whole_row = last_row.iter().all(|fill| plainly_seen.find(*fill) == Some(shade));
        if is_whole_row && swatch.tiles == last_row.len() && swatch.is_grey() && plainly_seen.greys() > 1 {
            empty.push(swatch.colour);
        }
    }
    // A grey that only covered tiles have is the cover's own, if the board has another or may need none.
    let lacks_grey = plainly_seen.greys() == 0 && !fills.iter().any(|fill| plainly_seen.is_plain(*fill));
    let is_new_grey = |fill: &Rgb| vividness(*fill, lighting) < 1.0 && plainly_seen.find(*fill).is_none();
    fills.extend(under_covers.into_iter().filter(|fill| lacks_grey || !is_new_grey(fill)));
    Palette::of(&fills, &empty, lighting)
}

/// A grid in its picture, with what its tiles have in common.
struct View<'a> {
    pixels: Pixels<'a>,
    grid: &'a Grid,
    lighting: Lighting,
    caps: CapMetrics,
}

impl View<'_> {
    fn strip(&self, row: f32) -> Strip {
        let images = Strip::images(self.pixels, self.grid, row);
        Strip::new(self.pixels, self.grid, row, &images, self.lighting).with_letters(self.caps)
    }

    /// Drops the rows at the grid's top that hold no tiles, and adds those that are cut or covered and gave no squares.
    fn whole_board(&self, on_grid: impl Iterator<Item = Strip>, max_rows: usize) -> Vec<Strip> {
        let mut strips: Vec<Strip> = on_grid.skip_while(|strip| !strip.has_trace_of_tiles()).collect();
        while let Some(first) = strips.first().filter(|_| strips.len() < max_rows) {
            let above = self.strip(first.row - 1.0);
            if !above.is_guess(self.lighting) {
                break;
            }
            strips.insert(0, above);
        }
        while let Some(last) = strips.last().filter(|_| strips.len() < max_rows) {
            let below = self.strip(last.row + 1.0);
            let is_within_board = || below.is_blotted_out() && self.strip(below.row + 1.0).has_tiles();
            if !below.has_tiles() && !is_within_board() {
                break;
            }
            strips.push(below);
        }
        strips
    }

    /// Whether the board plainly ends, below two empty rows or with room for one more. Any rows that it lacks are then
    /// at the top, though a cover of the page's own colour leaves no trace there.
    fn shows_foot(&self, strips: &[Strip]) -> bool {
        let [.., one, last] = strips else { return false };
        let (below, is_empty) =
            (self.strip(last.row + 1.0), |strip: &Strip| strip.has_tiles() && strip.is_blank());
        let has_end = (is_empty(last) && is_empty(one))
            || (below.is_blank() && below.tiles.iter().all(Option::is_some));
        has_end
            && gaps::is_clear_below(self.pixels, self.grid, last.row, self.lighting)
            && !below.has_trace_of_tiles()
    }

    /// A few keys may pass for a row of tiles, but unlike tiles they have another key beside them.
    fn is_part_of_keyboard(&self) -> bool {
        let Lighting { page, contrast } = self.lighting;
        let is_key = |place: [f32; 2]| {
            let tile = TileImage::cut(self.pixels, self.grid.tile(place)).layers(self.lighting, &[]);
            let filled = tile.filter(|tile| difference(tile.fill, page) > 0.075 * contrast);
            filled.is_some_and(|tile| strip::letter(&tile, self.caps).shows_letter())
        };
        is_key([-1.0, 0.0]) || is_key([self.grid.columns as f32, 0.0])
    }

    fn read(&self, strip: &Strip, palette: &Palette) -> GridRow {
        let is_scribbled = strip.is_scribbled();
        let hides_letters = is_scribbled && !strip.is_legible_in_part();
        let read = |(tile, letter): (&Option<TileLayers>, &SeenTile)| {
            let letter = if hides_letters { SeenTile::HIDDEN } else { *letter };
            tile.as_ref().map_or(letter, |tile| self.colour(tile, letter, palette))
        };
        let tiles = strip.tiles.iter().zip(&strip.letters).map(read).collect();
        GridRow {
            tiles,
            is_scribbled,
            is_struck_out: strip.is_struck_out(),
            has_tiles: strip.has_tiles(),
            is_inked: strip.is_inked(),
        }
    }

    /// Gives a filled tile the mark that its hue usually has, which stands until `roles` knows better.
    fn colour(&self, tile: &TileLayers, letter: SeenTile, palette: &Palette) -> SeenTile {
        let is_clear = has_clear_rim(tile, self.lighting);
        if palette.is_plain(tile.fill) {
            return SeenTile { mark_is_sure: is_clear, ..letter };
        }
        let (swatch, is_grey) = (palette.find(tile.fill), vividness(tile.fill, self.lighting) < 1.0);
        // A cover may have been taken for the fill. The ink was then measured against the wrong colour too.
        if let Some(under) = tile.other_colour.filter(|_| swatch.is_none()).and_then(|own| palette.find(own))
        {
            return SeenTile { mark: Some(Mark::Grey), swatch: Some(under), ..SeenTile::HIDDEN };
        }
        if swatch.is_none() && is_grey && !letter.shows_letter() {
            return SeenTile::HIDDEN;
        }
        let hue = TileColour::of(tile.fill, self.lighting).0.mark().filter(|_| !is_grey);
        let mark_is_sure = swatch.is_some() && is_clear && !palette.is_too_dim();
        SeenTile { mark: hue.or(Some(Mark::Grey)), mark_is_sure, swatch, ..letter }
    }
}
