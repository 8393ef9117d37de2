//! Names a tile's colour by its hue, which dimming and colour profiles hardly move.

use super::pixels::{Rgb, luma};
use crate::rules::Mark;
use std::ops::Range;

/// What the tiles are measured against.
#[derive(Clone, Copy)]
pub struct Lighting {
    /// The luma of the page behind the tiles.
    pub page: f32,
    /// The range of luma over a typical lettered tile and the page. Dimming shrinks it.
    pub contrast: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The page shows through: the tile is empty, or typed but not submitted.
    Bare,
    Grey,
    Yellow,
    Green,
    Blue,
    Orange,
}

/// The hues, in degrees, that are surely each paint.
const HUES: [(Paint, Range<f32>); 4] = [
    (Paint::Orange, 8.0..33.0),
    (Paint::Yellow, 39.0..66.0),
    (Paint::Green, 85.0..165.0),
    (Paint::Blue, 185.0..230.0),
];
/// Chroma over contrast: below this is grey, above it a colour, and within it unclear.
const FAINT_CHROMA: Range<f32> = 0.09..0.18;
/// The chroma that JPEG's rounding alone can give to grey, however dim the picture.
const CHROMA_NOISE: f32 = 6.0;
/// Any dimmer, and green has no more chroma than that noise.
const MIN_GREY_CONTRAST: f32 = 48.0;
/// Distance from the page's luma over contrast: below this is bare, above it grey.
const FAINT_GREY: Range<f32> = 0.05..0.1;

pub fn chroma([red, green, blue]: Rgb) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

fn hue(colour @ [red, green, blue]: Rgb) -> f32 {
    let (primary, lean) = match red.max(green).max(blue) {
        top if top == red => (0.0, green - blue),
        top if top == green => (120.0, blue - red),
        _ => (240.0, red - green),
    };
    primary + 60.0 * lean / chroma(colour)
}

fn middle(range: &Range<f32>) -> f32 {
    range.start.midpoint(range.end)
}

impl Paint {
    /// The nearest paint, and whether it is beyond doubt.
    pub fn of(colour: Rgb, lighting: Lighting) -> (Self, bool) {
        let is_surely_grey = lighting.contrast > MIN_GREY_CONTRAST
            && chroma(colour) < FAINT_CHROMA.start * lighting.contrast + CHROMA_NOISE;
        let is_surely_tinted =
            chroma(colour) > (FAINT_CHROMA.end * lighting.contrast).max(2.0 * CHROMA_NOISE);

        if chroma(colour) < middle(&FAINT_CHROMA) * lighting.contrast + CHROMA_NOISE / 2.0 {
            let depth = (luma(colour) - lighting.page).abs() / lighting.contrast;
            let paint = if depth < middle(&FAINT_GREY) { Self::Bare } else { Self::Grey };
            return (paint, is_surely_grey && !FAINT_GREY.contains(&depth));
        }
        let hue = hue(colour);
        let miss = |hues: &Range<f32>| (hues.start - hue).max(hue - hues.end);
        let (paint, hues) =
            HUES.iter().fold(&HUES[0], |best, next| if miss(&next.1) < miss(&best.1) { next } else { best });
        (*paint, is_surely_tinted && hues.contains(&hue))
    }

    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Bare => None,
            Self::Grey => Some(Mark::Grey),
            Self::Yellow | Self::Blue => Some(Mark::Yellow),
            Self::Green | Self::Orange => Some(Mark::Green),
        }
    }

    /// Whether it belongs to the high-contrast theme; `None` if it belongs to both.
    pub fn is_high_contrast(self) -> Option<bool> {
        match self {
            Self::Bare | Self::Grey => None,
            _ => Some(matches!(self, Self::Blue | Self::Orange)),
        }
    }
}
