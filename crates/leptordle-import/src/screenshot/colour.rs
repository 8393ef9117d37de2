//! Measures colours, and names a lone tile's by its hue, which dimming and colour profiles hardly move.

use super::pixels::{Rgb, luma};
use leptordle_core::rules::Mark;
use std::ops::Range;

/// What the tiles are measured against.
#[derive(Clone, Copy)]
pub struct Lighting {
    /// This is the colour of the page behind the tiles.
    pub page: Rgb,
    /// This is the range of luma over a typical lettered tile and the page. Dimming shrinks it, so the
    /// thresholds are given as shares of it.
    pub contrast: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileColour {
    /// The page shows through: the tile is empty, or typed but not submitted.
    Unfilled,
    Grey,
    Yellow,
    Green,
    /// The high-contrast theme has this for yellow.
    Blue,
    /// The high-contrast theme has this for green.
    Orange,
}

/// These hues, in degrees, are surely each colour. A hue between them is doubtfully the nearest.
const HUES: [(TileColour, Range<f32>); 4] = [
    (TileColour::Orange, 8.0..31.0),
    (TileColour::Yellow, 36.0..66.0),
    (TileColour::Green, 85.0..176.0),
    (TileColour::Blue, 188.0..230.0),
];
/// Designers tint their greys with these hues far more strongly than with any other.
const SLATE: Range<f32> = 200.0..270.0;
/// As a share of the contrast, a chroma below this range is grey, one above it has a hue, and one within
/// it is unclear.
const FAINT_CHROMA: Range<f32> = 0.09..0.18;
/// JPEG's rounding alone can give this much chroma to grey, however dim the picture.
const CHROMA_NOISE: f32 = 6.0;
/// With less contrast than this, green has no more chroma than that noise, so no tile is surely grey.
const MIN_GREY_CONTRAST: f32 = 48.0;
/// As a share of the contrast, a tile that differs from the page by less than this range is unfilled, and
/// one that differs by more is grey.
const FAINT_GREY: Range<f32> = 0.05..0.1;

/// Says how far a colour is from grey.
pub fn chroma([red, green, blue]: Rgb) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// Gives the angle on the colour wheel, in degrees from red.
pub fn hue(colour @ [red, green, blue]: Rgb) -> f32 {
    let (primary, lean) = match red.max(green).max(blue) {
        top if top == red => (0.0, green - blue),
        top if top == green => (120.0, blue - red),
        _ => (240.0, red - green),
    };
    (primary + 60.0 * lean / chroma(colour).max(1.0)).rem_euclid(360.0)
}

/// Gives how far apart two colours are in brightness, and how far in tint, on the axes that JPEG uses.
fn offsets(one: Rgb, other: Rgb) -> (f32, f32) {
    let step @ [red, _, blue] = [0, 1, 2].map(|at| one[at] - other[at]);
    let (bluer, redder) = (0.564 * (blue - luma(step)), 0.713 * (red - luma(step)));
    (luma(step).abs(), (bluer * bluer + redder * redder).sqrt())
}

/// Says how unlike two fills are.
pub fn distance(one: Rgb, other: Rgb) -> f32 {
    let (brightness, tint) = offsets(one, other);
    brightness.hypot(tint)
}

/// The same for a small spot, whose tint counts for less because JPEG smears that of its neighbours over it.
pub fn difference(one: Rgb, other: Rgb) -> f32 {
    let (brightness, tint) = offsets(one, other);
    brightness.max(0.6 * (tint - CHROMA_NOISE))
}

/// Says how much of a hue a fill has. It is below 1 for a grey, which may be bluish or share the page's tint.
pub fn vividness(colour: Rgb, lighting: Lighting) -> f32 {
    let beyond_page = chroma([0, 1, 2].map(|at| colour[at] - lighting.page[at]));
    let depth = (luma(colour) - luma(lighting.page)).abs();
    let (of_contrast, of_depth) = if SLATE.contains(&hue(colour)) { (0.17, 0.48) } else { (0.11, 0.25) };
    let most_for_grey = (of_contrast * lighting.contrast + CHROMA_NOISE / 2.0).max(of_depth * depth);
    chroma(colour).min(beyond_page) / most_for_grey
}

fn middle(range: &Range<f32>) -> f32 {
    range.start.midpoint(range.end)
}

impl TileColour {
    /// Gives the nearest colour, and whether it is beyond doubt.
    pub fn of(colour: Rgb, lighting: Lighting) -> (Self, bool) {
        let is_surely_grey = lighting.contrast > MIN_GREY_CONTRAST
            && chroma(colour) < FAINT_CHROMA.start * lighting.contrast + CHROMA_NOISE;
        let is_surely_tinted =
            chroma(colour) > (FAINT_CHROMA.end * lighting.contrast).max(2.0 * CHROMA_NOISE);

        if chroma(colour) < middle(&FAINT_CHROMA) * lighting.contrast + CHROMA_NOISE / 2.0 {
            let depth = (luma(colour) - luma(lighting.page)).abs() / lighting.contrast;
            let nearest = if depth < middle(&FAINT_GREY) { Self::Unfilled } else { Self::Grey };
            return (nearest, is_surely_grey && !FAINT_GREY.contains(&depth));
        }
        let hue = hue(colour);
        let miss = |hues: &Range<f32>| (hues.start - hue).max(hue - hues.end);
        let (nearest, hues) =
            HUES.iter().min_by(|one, other| miss(&one.1).total_cmp(&miss(&other.1))).unwrap_or(&HUES[0]);
        (*nearest, is_surely_tinted && hues.contains(&hue))
    }

    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Unfilled => None,
            Self::Grey => Some(Mark::Grey),
            Self::Yellow | Self::Blue => Some(Mark::Yellow),
            Self::Green | Self::Orange => Some(Mark::Green),
        }
    }
}
