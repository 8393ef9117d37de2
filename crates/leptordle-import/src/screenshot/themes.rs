//! Knows what hues usually stand for, and what they are called. That is only a prior, which the picture and the
//! rules may outweigh. As in `words`, the likelier choice has the lower cost.

use super::colour::{chroma, hue};
use super::palette::Swatch;
use super::pixels::{Rgb, luma};
use std::ops::Range;

/// These hues are in degrees from red. Beside green, anything from orange to lime serves as yellow.
const GREEN: Range<f32> = 75.0..178.0;
const YELLOW: Range<f32> = 43.0..70.0;
const YELLOW_BESIDE_GREEN: Range<f32> = 20.0..70.0;
/// Alone, amber passes for yellow only if it is pale. Some games have a strong amber for right.
const AMBER: Range<f32> = 33.0..YELLOW.start;
/// The high-contrast theme has orange for right, and a pale blue for misplaced.
const ORANGE: Range<f32> = 10.0..30.0;
const PALE_BLUE: Range<f32> = 198.0..218.0;
const BLUE_BESIDE_ORANGE: Range<f32> = 185.0..225.0;
const MAX_PALE_SATURATION: f32 = 0.6;

/// Yellow is taken for right only if the picture and the rules both say so.
const YELLOW_FOR_GREEN_COST: f32 = 10.0;
const BLUE_FOR_ORANGE_COST: f32 = 5.0;
const UNKNOWN_THEME_COST: f32 = 1.0;
const GREY_FOR_HUE_COST: f32 = 12.0;
const HUE_FOR_GREY_COST: f32 = 4.0;
const KNOWN_HUE_FOR_GREY_COST: f32 = 9.0;

/// Each band of hues has the hue at which it ends, its name, and how apt games are to use it for right.
const BANDS: [(f32, &str, f32); 10] = [
    (12.0, "red", 0.7),
    (32.0, "orange", 0.8),
    (46.0, "amber", 0.45),
    (70.0, "yellow", 0.1),
    (165.0, "green", 1.0),
    (190.0, "teal", 0.9),
    (255.0, "blue", 0.4),
    (300.0, "purple", 0.3),
    (345.0, "pink", 0.35),
    (360.0, "red", 0.7),
];

fn band(colour: Rgb) -> (f32, &'static str, f32) {
    BANDS.into_iter().find(|(end, ..)| hue(colour) < *end).unwrap_or(BANDS[0])
}

fn is_in(hues: Range<f32>, colour: Rgb) -> bool {
    hues.contains(&hue(colour))
}

fn is_pale(hues: Range<f32>, colour: Rgb) -> bool {
    is_in(hues, colour) && chroma(colour) < MAX_PALE_SATURATION * colour.into_iter().fold(0.0, f32::max)
}

/// If these are the colours of a well-known theme, gives the cost of taking them the other way round.
fn cost_of_reversing(right: Option<Rgb>, misplaced: Option<Rgb>) -> Option<f32> {
    let (is_usual, is_high_contrast) = match (right, misplaced) {
        (Some(right), Some(misplaced)) => (
            is_in(GREEN, right) && is_in(YELLOW_BESIDE_GREEN, misplaced),
            is_in(ORANGE, right) && is_in(BLUE_BESIDE_ORANGE, misplaced),
        ),
        (Some(right), None) => (is_in(GREEN, right), is_in(ORANGE, right)),
        (None, Some(misplaced)) => {
            (is_in(YELLOW, misplaced) || is_pale(AMBER, misplaced), is_pale(PALE_BLUE, misplaced))
        }
        (None, None) => (true, false),
    };
    is_usual.then_some(YELLOW_FOR_GREEN_COST).or(is_high_contrast.then_some(BLUE_FOR_ORANGE_COST))
}

/// Gives the cost of taking these colours for right and for misplaced. A board may lack either.
pub fn cost_as_hues(right: Option<Swatch>, misplaced: Option<Swatch>) -> f32 {
    let greyness = |swatch: Swatch| ((1.15 - swatch.vividness) * 2.0).clamp(0.0, 1.0);
    let for_greys = GREY_FOR_HUE_COST * right.into_iter().chain(misplaced).map(greyness).sum::<f32>();
    let [right, misplaced] = [right, misplaced].map(|swatch| swatch.map(|swatch| swatch.colour));
    if cost_of_reversing(right, misplaced).is_some() {
        return for_greys;
    }
    let aptness = |colour: Option<Rgb>| colour.map_or(0.5, |colour| band(colour).2);
    let unknown = UNKNOWN_THEME_COST + (aptness(misplaced) - aptness(right)) / 2.0;
    for_greys + cost_of_reversing(misplaced, right).unwrap_or(unknown)
}

/// Gives the cost of taking a colour for absent. Among several hues, the least vivid is the cheapest.
pub fn cost_as_absent(swatch: Swatch) -> f32 {
    let colour = Some(swatch.colour);
    let is_known = cost_of_reversing(colour, None).or(cost_of_reversing(None, colour)).is_some();
    let full_cost = if is_known { KNOWN_HUE_FOR_GREY_COST } else { HUE_FOR_GREY_COST };
    full_cost * (swatch.vividness - 0.8).clamp(0.0, 1.0) + 0.2 * swatch.vividness
}

/// Gives everyday names that tell two colours apart. A board may lack either.
pub fn names(swatches: [Option<Swatch>; 2]) -> [String; 2] {
    let names = swatches.map(|swatch| match swatch {
        None => "the other colour",
        Some(swatch) if swatch.is_grey() => "grey",
        Some(swatch) => band(swatch.colour).1,
    });
    let [one, other] = swatches.map(|swatch| swatch.map(|swatch| luma(swatch.colour)));
    let shades = match (names[0] == names[1], one > other) {
        (false, _) => ["", ""],
        (true, true) => ["light ", "dark "],
        (true, false) => ["dark ", "light "],
    };
    [0, 1].map(|at| format!("{}{}", shades[at], names[at]))
}
