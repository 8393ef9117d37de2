//! Groups the fills of a board's tiles into the few colours that its game uses.

use super::colour::{Lighting, difference, distance, vividness};
use super::pixels::Rgb;

/// Fills are of one colour if they lie within this share of the furthest one's distance from the page.
const SPREAD: f32 = 0.14;
/// JPEG's rounding alone can move a fill this far, however dim the picture.
const NOISE: f32 = 7.0;
/// A tile that differs from an empty one by less than this share of the contrast has no fill of its own.
const FAINT: f32 = 0.05;
/// In a picture with less contrast than this, two colours may lie within that noise of each other.
const MIN_SURE_CONTRAST: f32 = 48.0;
/// With less than this, a letter may sink into its fill, and a whole row be taken for an empty one.
const MIN_LEGIBLE_CONTRAST: f32 = 40.0;

/// One of the board's colours.
#[derive(Clone, Copy)]
pub struct Swatch {
    pub colour: Rgb,
    /// This is below 1 for a grey, though it be tinted, and above 1 for a hue.
    pub vividness: f32,
    pub tiles: usize,
}

impl Swatch {
    pub fn is_grey(&self) -> bool {
        self.vividness < 1.0
    }
}

pub struct Palette {
    /// The commonest comes first.
    pub swatches: Vec<Swatch>,
    /// These are the fills of tiles that are not submitted: the page's, and the empty tiles'.
    plain: Vec<Rgb>,
    lighting: Lighting,
    /// This is the furthest that any fill lies from the page.
    range: f32,
}

impl Palette {
    /// Finds the colours among the `fills` of lettered tiles, given those of the `empty` ones.
    pub fn of(fills: &[Rgb], empty: &[Rgb], lighting: Lighting) -> Self {
        let range = fills.iter().map(|fill| distance(*fill, lighting.page)).fold(0.0, f32::max);
        let mut palette = Self { swatches: Vec::new(), plain: vec![lighting.page], lighting, range };
        palette.plain.extend(empty);
        let mut left: Vec<Rgb> = fills.iter().copied().filter(|fill| !palette.is_plain(*fill)).collect();
        let tolerance = palette.tolerance();
        let near = |centre: Rgb| move |fill: &&Rgb| distance(**fill, centre) <= tolerance;
        while let Some(&centre) = left.iter().max_by_key(|own| left.iter().filter(near(**own)).count()) {
            let alike: Vec<&Rgb> = left.iter().filter(near(centre)).collect();
            let tiles = alike.len();
            let colour = [0, 1, 2].map(|at| alike.iter().map(|fill| fill[at]).sum::<f32>() / tiles as f32);
            palette.swatches.push(Swatch { colour, vividness: vividness(colour, lighting), tiles });
            left.retain(|fill| !near(centre)(&fill));
        }
        palette
    }

    fn tolerance(&self) -> f32 {
        (SPREAD * self.range).max(NOISE)
    }

    /// Whether a tile with this fill looks as it would before it is submitted.
    pub fn is_plain(&self, fill: Rgb) -> bool {
        let faint = (FAINT * self.lighting.contrast).max(NOISE / 2.0);
        self.plain.iter().any(|plain| difference(fill, *plain) < faint)
    }

    /// Whether the picture is too dim for its colours to be told apart with any certainty.
    pub fn is_dim(&self) -> bool {
        self.lighting.contrast.max(self.range) < MIN_SURE_CONTRAST
    }

    /// Whether the picture is too dim even to tell which tiles are played.
    pub fn is_too_dim(&self) -> bool {
        self.lighting.contrast.max(self.range) < MIN_LEGIBLE_CONTRAST
    }

    /// Gives the number of the swatch that `fill` is an instance of.
    pub fn find(&self, fill: Rgb) -> Option<usize> {
        let distances = self.swatches.iter().map(|swatch| distance(fill, swatch.colour)).enumerate();
        let (nearest, distance) = distances.min_by(|one, other| one.1.total_cmp(&other.1))?;
        (distance <= 1.25 * self.tolerance() && !self.is_plain(fill)).then_some(nearest)
    }

    pub fn greys(&self) -> usize {
        self.swatches.iter().filter(|swatch| swatch.is_grey()).count()
    }
}
