//! Generates screenshots of the game.

use super::canvas::{Bounds, Canvas, Colour, in_display_p3};
use crate::testing::{accepted_word, english};
use ab_glyph::FontRef;
use fastrand::Rng;
use leptordle_core::rules::{Clue, Draft, Letter, Mark, Word};
use leptordle_core::variant::Variant;

/// The reader has glyphs from the first two only.
pub const FONTS: [&[u8]; 6] = [
    include_bytes!("../../../tests/fixtures/fonts/libre-franklin.ttf"),
    include_bytes!("../../../tests/fixtures/fonts/clear-sans.ttf"),
    include_bytes!("../../../tests/fixtures/fonts/archivo.ttf"),
    include_bytes!("../../../tests/fixtures/fonts/open-sans.ttf"),
    include_bytes!("../../../tests/fixtures/fonts/figtree.ttf"),
    include_bytes!("../../../tests/fixtures/fonts/work-sans.ttf"),
];
pub const WHITE: Colour = [255; 3];
pub const BLACK: Colour = [0; 3];
const HEADER: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    Usual,
    HighContrast {
        black_letters: bool,
    },
    /// Another game's page, and its fills for grey, yellow and green.
    Other {
        page: u32,
        fills: [u32; 3],
    },
}

/// Lengths are in layout pixels.
#[derive(Clone, Debug)]
pub struct Scene {
    pub variant: Variant,
    pub rows: Vec<Draft>,
    pub dark: bool,
    pub palette: Palette,
    /// A clone may have its own colour for the letters of played tiles, and a fill for the other tiles.
    pub ink: Option<u32>,
    pub empty: Option<u32>,
    pub display_p3: bool,
    pub font: usize,
    pub screen: [f32; 2],
    pub density: f32,
    pub tile: [f32; 2],
    pub gap: f32,
    pub radius: f32,
    pub cap_height: f32,
    /// These say how far below the board's top the toast ends, and how opaque it is.
    pub toast: Option<(f32, f32)>,
    pub veil: Option<(Colour, f32)>,
    /// These are the number of rows kept, and the margin around them.
    pub crop: Option<(usize, f32)>,
    pub shrink: Option<f32>,
    pub jpeg_quality: Option<u8>,
}

/// Makes up a possible game of Wordle. The last row may be typed, wholly or in part, and not yet submitted.
fn random_game(rng: &mut Rng) -> Vec<Draft> {
    let originals: Vec<Word> = english().originals().collect();
    let answer = *rng.choice(&originals).unwrap();
    let guess =
        |rng: &mut Rng| if rng.bool() { accepted_word(rng) } else { *rng.choice(&originals).unwrap() };
    let mut rows: Vec<Draft> = (0..rng.usize(..Variant::WORDLE.max_guesses()))
        .map(|_| Clue::against(answer, guess(rng)).into())
        .collect();
    rows.push(match rng.u8(..5) {
        0 => {
            let mut typed = Draft::from(guess(rng));
            typed.letters_mut()[rng.usize(1..9).min(5)..].fill(None);
            typed
        }
        1 | 2 => Clue::against(answer, guess(rng)).into(),
        _ => Clue::against(answer, answer).into(),
    });
    rows
}

impl Scene {
    /// Describes a whole, unspoiled screen of 1170×2532 pixels.
    pub fn phone(rows: Vec<Draft>) -> Self {
        Self {
            variant: Variant::WORDLE,
            rows,
            dark: true,
            palette: Palette::Usual,
            ink: None,
            empty: None,
            display_p3: false,
            font: 0,
            screen: [390.0, 844.0],
            density: 3.0,
            tile: [62.0; 2],
            gap: 5.0,
            radius: 0.0,
            cap_height: 22.0,
            toast: None,
            veil: None,
            crop: None,
            shrink: None,
            jpeg_quality: None,
        }
    }

    pub fn random(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let rows = random_game(rng);
        let between = |rng: &mut Rng, low: f32, high: f32| low + rng.f32() * (high - low);
        let (screen, density) = match rng.u8(..8) {
            0 => ([390.0, 844.0], 3.0),
            1 => ([412.0, 780.0], 2.625),
            2 | 3 => ([375.0, 740.0], 2.0),
            4 => ([1100.0, 740.0], 1.25),
            _ => ([between(rng, 400.0, 1300.0), 760.0], 1.0),
        };
        let side = between(rng, 44.0, 64.0);
        let dark = rng.bool();
        let veil_colour = if dark || rng.bool() { BLACK } else { WHITE };
        let rows_kept = rng.usize(rows.len().max(2)..=Variant::WORDLE.max_guesses());
        Self {
            variant: Variant::WORDLE,
            dark,
            palette: if rng.u8(..3) > 0 {
                Palette::Usual
            } else {
                Palette::HighContrast { black_letters: rng.bool() }
            },
            ink: None,
            empty: None,
            display_p3: rng.u8(..3) == 0,
            font: rng.usize(..FONTS.len()),
            screen,
            density,
            tile: [side, side * if rng.u8(..8) == 0 { between(rng, 0.82, 1.0) } else { 1.0 }],
            gap: between(rng, 4.0, 7.0),
            radius: if rng.u8(..4) == 0 { between(rng, 2.0, 7.0) } else { 0.0 },
            cap_height: side * between(rng, 0.28, 0.52),
            toast: (rng.u8(..6) == 0)
                .then(|| (side * between(rng, 0.05, 0.5), between(rng, 0.6, 1.4).min(1.0))),
            veil: (rng.u8(..6) == 0).then(|| (veil_colour, between(rng, 0.3, 0.6))),
            crop: rng.bool().then(|| (rows_kept, between(rng, -3.0, 25.0))),
            shrink: (rng.u8(..4) == 0).then(|| between(rng, 28.0 / side / density, 0.9)),
            jpeg_quality: rng.bool().then(|| rng.u8(35..=95)),
            rows,
        }
    }

    fn themed(&self, light: u32, dark: u32) -> Colour {
        let [_, red, green, blue] = if self.dark { dark } else { light }.to_be_bytes();
        if self.display_p3 { in_display_p3([red, green, blue]) } else { [red, green, blue] }
    }

    pub fn page(&self) -> Colour {
        match self.palette {
            Palette::Other { page, .. } => self.themed(page, page),
            _ => self.themed(0xffffff, 0x121213),
        }
    }

    pub fn text(&self) -> Colour {
        self.themed(0x000000, 0xf8f8f8)
    }

    /// Gives a tile's fill and its letter's colour.
    pub fn paint(&self, mark: Mark) -> (Colour, Colour) {
        let fill = match (mark, self.palette) {
            (_, Palette::Other { fills, .. }) => self.themed(fills[mark as usize], fills[mark as usize]),
            (Mark::Grey, _) => self.themed(0x787c7e, 0x3a3a3c),
            (Mark::Yellow, Palette::Usual) => self.themed(0xc9b458, 0xb59f3b),
            (Mark::Green, Palette::Usual) => self.themed(0x6aaa64, 0x538d4e),
            (Mark::Yellow, _) => self.themed(0x85c0f9, 0x85c0f9),
            (Mark::Green, _) => self.themed(0xf5793a, 0xf5793a),
        };
        let is_black = mark != Mark::Grey && self.palette == Palette::HighContrast { black_letters: true };
        (fill, self.ink.map_or(if is_black { BLACK } else { WHITE }, |ink| self.themed(ink, ink)))
    }

    pub fn typeface(&self) -> FontRef<'static> {
        FontRef::try_from_slice(FONTS[self.font]).unwrap()
    }

    pub fn tile_bounds(&self, row: usize, column: usize) -> Bounds {
        let [width, height] = self.tile;
        let middle = (self.variant.length() - 1) as f32 / 2.0;
        let left = self.screen[0] / 2.0 - width / 2.0 + (column as f32 - middle) * (width + self.gap);
        [left, HEADER + row as f32 * (height + self.gap), width, height]
    }

    /// Draws the page with its header and keyboard, but no board.
    pub fn draw_surroundings(&self) -> Canvas {
        let mut canvas = Canvas::new(self.screen, self.density, self.page());
        let width = self.screen[0];
        canvas.write("WORDLE", &self.typeface(), [0.0, 20.0, width, 44.0], 22.0, self.text());
        canvas.fill([0.0, 66.0, width, 1.0], 0.0, self.themed(0xd3d6da, 0x3a3a3c), 1.0);
        for icon in 1..=3 {
            canvas.fill([width - 32.0 * icon as f32, 30.0, 24.0, 24.0], 4.0, self.text(), 1.0);
        }
        let pitch = (width - 10.0).min(500.0) / 10.0;
        for (row, letters) in ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].into_iter().enumerate() {
            for (at, letter) in letters.chars().enumerate() {
                let left = width / 2.0 + (at as f32 - letters.len() as f32 / 2.0) * pitch + 3.0;
                let bounds = [
                    left,
                    self.tile_bounds(self.variant.max_guesses(), 0)[1] + 12.0 + row as f32 * 66.0,
                    pitch - 6.0,
                    58.0,
                ];
                let tiles = self.rows.iter().flat_map(|row| row.letters().iter().zip(row.marks()));
                let best =
                    tiles.filter(|tile| *tile.0 == Letter::new(letter)).filter_map(|tile| *tile.1).max();
                let (fill, ink) =
                    best.map_or((self.themed(0xd3d6da, 0x818384), self.text()), |mark| self.paint(mark));
                canvas.fill(bounds, 4.0, fill, 1.0);
                canvas.write(&letter.to_string(), &self.typeface(), bounds, 14.0, ink);
            }
        }
        canvas
    }

    pub fn draw_tile(&self, canvas: &mut Canvas, bounds: Bounds, letter: Option<Letter>, mark: Option<Mark>) {
        let outline =
            if letter.is_some() { self.themed(0x878a8c, 0x565758) } else { self.themed(0xd3d6da, 0x3a3a3c) };
        let (fill, ink) = mark.map_or((outline, self.text()), |mark| self.paint(mark));
        let empty = self.empty.filter(|_| mark.is_none()).map(|empty| self.themed(empty, empty));
        let is_outlined = empty.is_none() && (mark.is_none() || fill == self.page());
        canvas.fill(bounds, self.radius, if is_outlined { outline } else { empty.unwrap_or(fill) }, 1.0);
        if is_outlined {
            let inside = [bounds[0] + 2.0, bounds[1] + 2.0, bounds[2] - 4.0, bounds[3] - 4.0];
            canvas.fill(inside, (self.radius - 2.0).max(0.0), self.page(), 1.0);
        }
        if let Some(letter) = letter {
            canvas.write(&letter.upper().to_string(), &self.typeface(), bounds, self.cap_height, ink);
        }
    }

    pub fn draw(&self) -> Canvas {
        let mut canvas = self.draw_surroundings();
        for row in 0..self.variant.max_guesses() {
            let draft = self.rows.get(row).copied().unwrap_or(Draft::blank(self.variant));
            for (column, (&letter, &mark)) in draft.letters().iter().zip(draft.marks()).enumerate() {
                self.draw_tile(&mut canvas, self.tile_bounds(row, column), letter, mark);
            }
        }
        if let Some((depth, opacity)) = self.toast {
            let bounds = [self.screen[0] / 2.0 - 46.0, HEADER + depth - 44.0, 92.0, 44.0];
            canvas.fill(bounds, 4.0, self.text(), opacity);
            canvas.write("SPLENDID", &self.typeface(), bounds, 10.0, self.page());
        }
        self.spoil(canvas)
    }

    pub fn spoil(&self, mut canvas: Canvas) -> Canvas {
        if let Some((rows, margin)) = self.crop {
            let ([left, top, ..], [right, bottom, ..]) =
                (self.tile_bounds(0, 0), self.tile_bounds(rows, self.variant.length()));
            let margin = margin.min(left);
            let extra = 2.0 * margin - self.gap;
            canvas.crop([left - margin, top - margin, right - left + extra, bottom - top + extra]);
        }
        if let Some((colour, opacity)) = self.veil {
            canvas.veil(colour, opacity);
        }
        if let Some(factor) = self.shrink {
            canvas.shrink(factor);
        }
        if let Some(quality) = self.jpeg_quality {
            canvas.compress(quality);
        }
        canvas
    }
}
