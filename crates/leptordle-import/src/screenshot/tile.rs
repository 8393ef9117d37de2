//! Separates one tile into its fill, whatever covers it, and its letter's ink.
//!
//! The usual cover is a toast: the small message, such as "Splendid", that the game lays over the board.

use super::colour::{Lighting, chroma, difference, vividness};
use super::glyphs::Ink;
use super::pixels::{Pixels, Rect, Rgb, luma};
use std::ops::Range;

/// Every tile is resampled to this many cells a side.
pub const SIDE: usize = 48;
/// These cells are clear of the outline, of rounded corners and of blur from the gaps.
const INSIDE: Range<usize> = 4..SIDE - 4;
/// A letter may reach these cells. The rest of the inside is called the rim, and shows only the fill.
const MIDDLE: Range<usize> = 7..SIDE - 7;
/// Cells within this share of the contrast have the same colour.
const TOLERANCE: f32 = 0.14;
/// Ink stands out from the fill by at least this share of the contrast.
const MIN_INK: f32 = 0.18;
/// On a filled tile this much is enough, since a white letter on pale grey may stand beside black ones.
const MIN_INK_ON_FILL: f32 = 26.0;
/// A fill within this share of the contrast from the page is the page showing through.
const UNFILLED: f32 = 0.075;
/// JPEG's ripples reach this far however faint the tiles are.
const MIN_TOLERANCE: f32 = 8.0;
/// Fewer cells of one colour than this on the rim are only noise.
const MIN_CELLS: usize = 12;

fn cells(range: Range<usize>) -> impl Iterator<Item = [usize; 2]> {
    (0..range.len().pow(2)).map(move |at| [at % range.len(), at / range.len()].map(|step| range.start + step))
}

fn rim() -> impl Iterator<Item = [usize; 2]> {
    cells(INSIDE).filter(|cell| !cell.iter().all(|step| MIDDLE.contains(step)))
}

/// A tile's cells, row by row. Those beyond the picture's edge are `None`.
pub struct TileImage(Vec<Option<Rgb>>);

pub struct TileLayers {
    pub fill: Rgb,
    /// The rim may have a second colour, which was taken for a cover's.
    pub other_colour: Option<Rgb>,
    /// This share of the rim shows the fill.
    pub clear_rim: f32,
    /// This is `None` if the tile is plainly blank.
    pub ink: Option<Ink>,
}

impl TileImage {
    pub fn cut(pixels: Pixels<'_>, tile: Rect) -> Self {
        let size = tile.size.map(|side| side / SIDE as f32);
        let sample = |cell: [usize; 2]| {
            let offset = |axis: usize| (cell[axis] as f32 + 0.5 - SIDE as f32 / 2.0) * size[axis];
            let centre = [0, 1].map(|axis| tile.centre[axis] + offset(axis));
            // Each sample is at least a pixel wide, so that a small tile is enlarged smoothly.
            pixels.mean(Rect { centre, size: size.map(|side| side.max(1.0)) })
        };
        Self(cells(0..SIDE).map(sample).collect())
    }

    /// Cuts a square from the middle of a tile of any shape, so that its letter keeps its proportions. The letter
    /// may all but fill the tile, so the square is a little larger, and has the tile's `fill` beyond its edge.
    pub fn cut_square(pixels: Pixels<'_>, tile: Rect, fill: Rgb) -> Self {
        let shorter = tile.size[0].min(tile.size[1]);
        let (side, inset) = (1.25 * shorter, (0.07 * shorter).max(1.5));
        let mut image = Self::cut(pixels, Rect { size: [side; 2], ..tile });
        for (cell, colour) in cells(0..SIDE).zip(&mut image.0) {
            let reach = |axis: usize| ((cell[axis] as f32 + 0.5) / SIDE as f32 - 0.5).abs() * side;
            if (0..2).any(|axis| reach(axis) > tile.size[axis] / 2.0 - inset) {
                *colour = Some(fill);
            }
        }
        image
    }

    fn at(&self, [x, y]: [usize; 2]) -> Option<Rgb> {
        self.0[y * SIDE + x]
    }

    /// Gives the range of luma over the tile's middle and the page.
    pub fn contrast(&self, page: f32) -> f32 {
        let lumas = cells(MIDDLE).filter_map(|cell| self.at(cell)).map(luma);
        let (low, high) = lumas.fold((page, page), |(low, high), luma| (low.min(luma), high.max(luma)));
        high - low
    }

    /// Whether the picture's edge runs through the tile.
    pub fn is_clipped(&self) -> bool {
        self.0.contains(&None)
    }

    /// Gives `None` if the tile lies outside the picture, or shows only `covers`, the colours known to lie over it.
    pub fn layers(&self, lighting: Lighting, covers: &[Rgb]) -> Option<TileLayers> {
        let tolerance = (TOLERANCE * lighting.contrast).max(MIN_TOLERANCE);
        let (fill, other_colour) = self.fill(lighting, tolerance, covers)?;
        let is_stray = |cell| self.at(cell).is_none_or(|colour| difference(colour, fill) > tolerance);
        let strays: Vec<[usize; 2]> = rim().filter(|cell| is_stray(*cell)).collect();
        let cover = if strays.len() < MIN_CELLS { [0..0, 0..0] } else { cover(&strays, &is_stray) };
        let clear_rim = 1.0 - strays.len() as f32 / (INSIDE.len().pow(2) - MIDDLE.len().pow(2)) as f32;
        Some(TileLayers { fill, other_colour, clear_rim, ink: self.ink(fill, &cover, lighting) })
    }

    /// Gives the one or two colours on the rim, with the tile's own first. The other is a toast's, which has less
    /// chroma than a coloured tile and is further from the page's brightness than a grey one.
    fn fill(&self, lighting: Lighting, tolerance: f32, covers: &[Rgb]) -> Option<(Rgb, Option<Rgb>)> {
        let mut colours: Vec<Rgb> = rim().filter_map(|cell| self.at(cell)).collect();
        colours.retain(|colour| covers.iter().all(|cover| difference(*colour, *cover) > tolerance / 2.0));
        let first = take_commonest(&mut colours, tolerance, MIN_CELLS)?;
        let Some(second) = take_commonest(&mut colours, tolerance, 4 * MIN_CELLS) else {
            return Some((first, None));
        };
        let is_unfilled = |colour: Rgb| difference(colour, lighting.page) < UNFILLED * lighting.contrast;
        let tile_likeness = |colour: Rgb| match vividness(colour, lighting) {
            _ if is_unfilled(colour) => -f32::INFINITY,
            ..1.0 => -difference(colour, lighting.page),
            _ => chroma(colour),
        };
        // An unfilled tile under a toast is the one case in which the page's colour is the fill.
        let is_second = tile_likeness(second) > tile_likeness(first) && !is_unfilled(first);
        Some(if is_second { (second, Some(first)) } else { (first, Some(second)) })
    }

    /// Measures how far each uncovered cell is from the fill, which serves for dark and light letters alike.
    fn ink(&self, fill: Rgb, cover: &[Range<usize>; 2], lighting: Lighting) -> Option<Ink> {
        let mut depths = vec![Some(0.0); SIDE * SIDE];
        let mut peak = 0f32;
        for cell @ [x, y] in cells(MIDDLE) {
            let is_covered = cover[0].contains(&x) && cover[1].contains(&y);
            let depth = self.at(cell).filter(|_| !is_covered).map(|colour| luma(colour) - luma(fill));
            peak = depth.filter(|depth| depth.abs() > peak.abs()).unwrap_or(peak);
            depths[y * SIDE + x] = depth;
        }
        let is_filled = (luma(fill) - luma(lighting.page)).abs() > UNFILLED * lighting.contrast;
        let has_ink = peak.abs() > MIN_INK * lighting.contrast || (is_filled && peak.abs() > MIN_INK_ON_FILL);
        if !has_ink {
            // A pen's colour may be as bright as the fill, and the tile under it is not blank.
            let limit = (MIN_INK * lighting.contrast).max(MIN_INK_ON_FILL);
            let is_pen = |cell: &[usize; 2]| self.at(*cell).is_some_and(|own| difference(own, fill) > limit);
            cells(MIDDLE).filter(is_pen).for_each(|[x, y]| depths[y * SIDE + x] = None);
        }
        // Noise lifts the peak a little above the ink's true level, so the gain makes up for it.
        let gain = if has_ink { 1.08 / peak } else { 0.0 };
        depths.iter_mut().flatten().for_each(|depth| *depth = (*depth * gain).clamp(0.0, 1.0));
        (has_ink || depths.contains(&None)).then_some(Ink { width: SIDE, cells: depths })
    }
}

/// Removes the largest group of like colours, if it has `least` of them, and gives their mean.
fn take_commonest(colours: &mut Vec<Rgb>, tolerance: f32, least: usize) -> Option<Rgb> {
    // Each colour tried is compared with all the others, so only a sample of them is tried.
    let alike =
        |own: &Rgb| colours.iter().filter(|other| difference(*own, **other) <= tolerance / 2.0).count();
    let centre = colours.iter().step_by(1 + colours.len() / 24).copied().max_by_key(alike)?;
    let (mut sum, mut count) = ([0.0; 3], 0);
    colours.retain(|colour| {
        let distance = difference(*colour, centre);
        if distance <= tolerance / 2.0 {
            sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
            count += 1;
        }
        distance > tolerance
    });
    (count >= least).then(|| sum.map(|channel| channel / count as f32))
}

/// Finds the columns and rows of the box that lies over the tile, from the `strays` where it crosses the rim.
fn cover(strays: &[[usize; 2]], is_stray: &dyn Fn([usize; 2]) -> bool) -> [Range<usize>; 2] {
    let mut spans = [0, 1].map(|axis| {
        let (start, end) = (strays.iter().map(|cell| cell[axis]))
            .fold((SIDE, 0), |(start, end), step| (start.min(step), end.max(step + 1)));
        start..end
    });
    // A box that crosses only one side of the rim reaches an unknown way in, so it is followed until it ends.
    for axis in 0..2 {
        let across = spans[1 - axis].clone();
        let is_covered = |step: usize| {
            let cell = |other: usize| if axis == 0 { [step, other] } else { [other, step] };
            across.clone().filter(|other| is_stray(cell(*other))).count() * 4 > across.len() * 3
        };
        let span = &mut spans[axis];
        span.start -= (INSIDE.start..span.start).rev().take_while(|step| is_covered(*step)).count();
        span.end += (span.end..INSIDE.end).take_while(|step| is_covered(*step)).count();
    }
    // The box's edge is blurred, so one more cell on each side is taken as covered.
    spans.map(|span| span.start - 1..span.end + 1)
}
