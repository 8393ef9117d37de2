//! Takes one tile apart: its fill, whatever covers it, and its letter's ink.

use super::colour::{Lighting, Paint, chroma};
use super::glyphs::Ink;
use super::pixels::{Pixels, Rect, Rgb, luma};
use std::ops::Range;

/// Every tile is resampled to this many cells a side.
pub const SIDE: usize = 48;
/// Cells clear of the outline, rounded corners and blur from the gaps.
const INSIDE: Range<usize> = 4..SIDE - 4;
/// Cells that a letter may reach. The rest of the inside, the rim, shows the fill.
const MIDDLE: Range<usize> = 7..SIDE - 7;
/// Cells within this share of the contrast have the same colour.
const TOLERANCE: f32 = 0.14;
/// Ink stands out from the fill by at least this share of the contrast.
const MIN_INK: f32 = 0.18;
/// Fewer stray cells than this on the rim are noise, and no colour.
const MIN_PATCH: usize = 12;

fn cells(range: Range<usize>) -> impl Iterator<Item = [usize; 2]> {
    (0..range.len().pow(2)).map(move |at| [at % range.len(), at / range.len()].map(|step| range.start + step))
}

fn rim() -> impl Iterator<Item = [usize; 2]> {
    cells(INSIDE).filter(|cell| !cell.iter().all(|step| MIDDLE.contains(step)))
}

/// A tile's cells; those beyond the picture's edge are `None`.
pub struct Patch(Vec<Option<Rgb>>);

pub struct Tile {
    pub fill: Rgb,
    /// The share of the rim that shows the fill.
    pub clear: f32,
    /// `None` if the tile is plainly blank.
    pub ink: Option<Ink>,
}

impl Patch {
    pub fn cut(pixels: Pixels<'_>, tile: Rect) -> Self {
        let size = tile.size.map(|side| side / SIDE as f32);
        let sample = |cell: [usize; 2]| {
            let offset = |axis: usize| (cell[axis] as f32 + 0.5 - SIDE as f32 / 2.0) * size[axis];
            let centre = [0, 1].map(|axis| tile.centre[axis] + offset(axis));
            // At least a pixel wide, so that a small tile is enlarged smoothly.
            pixels.mean(Rect { centre, size: size.map(|side| side.max(1.0)) })
        };
        Self(cells(0..SIDE).map(sample).collect())
    }

    fn at(&self, [x, y]: [usize; 2]) -> Option<Rgb> {
        self.0[y * SIDE + x]
    }

    /// The range of luma over the tile's middle and the page.
    pub fn contrast(&self, page: f32) -> f32 {
        let lumas = cells(MIDDLE).filter_map(|cell| self.at(cell)).map(luma);
        let (low, high) = lumas.fold((page, page), |(low, high), luma| (low.min(luma), high.max(luma)));
        high - low
    }

    /// `None` if the tile lies outside the picture.
    pub fn take_apart(&self, lighting: Lighting) -> Option<Tile> {
        let tolerance = TOLERANCE * lighting.contrast;
        let fill = self.fill(lighting, tolerance)?;
        let is_stray =
            |cell| self.at(cell).is_none_or(|colour| (luma(colour) - luma(fill)).abs() > tolerance);
        let strays: Vec<[usize; 2]> = rim().filter(|cell| is_stray(*cell)).collect();
        let cover = if strays.len() < MIN_PATCH { [0..0, 0..0] } else { cover(&strays, &is_stray) };
        let clear = 1.0 - strays.len() as f32 / (INSIDE.len().pow(2) - MIDDLE.len().pow(2)) as f32;
        Some(Tile { fill, clear, ink: self.ink(luma(fill), &cover, lighting) })
    }

    /// Of the rim's one or two colours, the tile's own: a toast is paler, and further from the page.
    fn fill(&self, lighting: Lighting, tolerance: f32) -> Option<Rgb> {
        let mut colours: Vec<Rgb> = rim().filter_map(|cell| self.at(cell)).collect();
        let first = take_commonest(&mut colours, tolerance, MIN_PATCH)?;
        let Some(second) = take_commonest(&mut colours, tolerance, 4 * MIN_PATCH) else { return Some(first) };
        let claim = |colour: Rgb| match Paint::of(colour, lighting).0 {
            Paint::Bare => -f32::INFINITY,
            Paint::Grey => -(luma(colour) - lighting.page).abs(),
            _ => chroma(colour),
        };
        // A bare tile under a toast is the one case in which the page's colour is the fill.
        let is_bare = Paint::of(first, lighting).0 == Paint::Bare;
        Some(if claim(second) > claim(first) && !is_bare { second } else { first })
    }

    fn ink(&self, fill: f32, cover: &[Range<usize>; 2], lighting: Lighting) -> Option<Ink> {
        let mut depths = vec![Some(0.0); SIDE * SIDE];
        let mut peak = 0f32;
        for cell @ [x, y] in cells(MIDDLE) {
            let is_covered = cover[0].contains(&x) && cover[1].contains(&y);
            let depth = self.at(cell).filter(|_| !is_covered).map(|colour| luma(colour) - fill);
            peak = depth.filter(|depth| depth.abs() > peak.abs()).unwrap_or(peak);
            depths[y * SIDE + x] = depth;
        }
        let has_ink = peak.abs() > MIN_INK * lighting.contrast;
        // The peak overshoots the ink by a little noise.
        let gain = if has_ink { 1.08 / peak } else { 0.0 };
        depths.iter_mut().flatten().for_each(|depth| *depth = (*depth * gain).clamp(0.0, 1.0));
        (has_ink || depths.contains(&None)).then_some(Ink { width: SIDE, cells: depths })
    }
}

/// Removes the largest group of like colours, if it has `least` of them, and gives their mean.
fn take_commonest(colours: &mut Vec<Rgb>, tolerance: f32, least: usize) -> Option<Rgb> {
    let lumas: Vec<f32> = colours.iter().map(|colour| luma(*colour)).collect();
    let centre = commonest(&lumas, tolerance / 2.0)?;
    let (mut sum, mut count) = ([0.0; 3], 0);
    colours.retain(|colour| {
        let distance = (luma(*colour) - centre).abs();
        if distance <= tolerance / 2.0 {
            sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
            count += 1;
        }
        distance > tolerance
    });
    (count >= least).then(|| sum.map(|channel| channel / count as f32))
}

/// The value, of a sample of `values`, that has the most others within `tolerance`.
pub fn commonest(values: &[f32], tolerance: f32) -> Option<f32> {
    let company = |value: &f32| values.iter().filter(|other| (*other - value).abs() <= tolerance).count();
    values.iter().step_by(1 + values.len() / 64).copied().max_by_key(company)
}

/// The columns and rows of the box that lies over the tile, given where it crosses the rim.
fn cover(strays: &[[usize; 2]], is_stray: &dyn Fn([usize; 2]) -> bool) -> [Range<usize>; 2] {
    let mut spans = [0, 1].map(|axis| {
        let (start, end) = (strays.iter().map(|cell| cell[axis]))
            .fold((SIDE, 0), |(start, end), step| (start.min(step), end.max(step + 1)));
        start..end
    });
    // A box that crosses only one side of the rim reaches an unknown way in.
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
    // The box's edge is blurred.
    spans.map(|span| span.start - 1..span.end + 1)
}
