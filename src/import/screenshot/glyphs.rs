//! Matches a tile's ink against the letter shapes that `scripts/update-glyphs` draws.

use crate::rules::ALPHABET;
use std::sync::LazyLock;

/// Each shape is centred in a frame of this many cells, with room below for Q and J.
const WIDTH: usize = 20;
const HEIGHT: usize = 17;
const CAP_LINE: f32 = 1.0;
const CAP_HEIGHT: f32 = 12.0;
/// How much wider or narrower than a shape the same letter runs in other fonts.
const MAX_STRETCH: f32 = 1.2;
const STRETCH_PENALTY: f32 = 0.3;

/// How inked each cell is, from 0 to 1; `None` where something hides it.
pub struct Ink {
    pub width: usize,
    pub cells: Vec<Option<f32>>,
}

/// Where the capitals of a board stand in their tiles, in cells.
#[derive(Clone, Copy)]
pub struct Line {
    pub top: f32,
    pub height: f32,
}

struct Shape {
    ink: Ink,
    width: f32,
    /// The sum of its cells' squares.
    energy: f32,
}

/// A to Z, in one font after another.
static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let shape = |line: &[u8]| {
        let shades = line[..WIDTH * HEIGHT].iter().map(|shade| f32::from(shade.saturating_sub(b'0')) / 7.0);
        let ink = Ink { width: WIDTH, cells: shades.clone().map(Some).collect() };
        let [left, right] = ink.extent(0).unwrap_or_default();
        Shape { ink, width: right - left, energy: shades.map(|shade| shade * shade).sum() }
    };
    include_bytes!("../../../data/glyphs.txt").chunks(WIDTH * HEIGHT + 1).map(shape).collect()
});

impl Ink {
    pub fn is_whole(&self) -> bool {
        !self.cells.contains(&None)
    }

    /// Where the ink starts and ends along `axis`, to a fraction of a cell.
    pub fn extent(&self, axis: usize) -> Option<[f32; 2]> {
        const EDGE: f32 = 0.45;
        // One blank cell pads each end.
        let mut profile = vec![0f32; self.width + 2];
        for (at, cell) in self.cells.iter().enumerate() {
            let step = 1 + [at % self.width, at / self.width][axis];
            profile[step] = profile[step].max(cell.unwrap_or_default());
        }
        let first = profile.iter().position(|ink| *ink > EDGE)?;
        let last = profile.iter().rposition(|ink| *ink > EDGE)?;
        let overhang =
            |inner: usize, outer: usize| (profile[inner] - EDGE) / (profile[inner] - profile[outer]);
        Some([first as f32 - 0.5 - overhang(first, first - 1), last as f32 - 0.5 + overhang(last, last + 1)])
    }

    /// Interpolates between cells, whose centres are at the halves.
    fn at(&self, x: f32, y: f32) -> Option<f32> {
        let last = (self.width - 1) as f32;
        let (x, y) = (x - 0.5, y - 0.5);
        if !(x >= 0.0 && x < last && y >= 0.0 && y < last) {
            return Some(0.0);
        }
        let (column, row) = (x as usize, y as usize);
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let along = |row: usize| {
            let at = row * self.width + column;
            Some(blend(self.cells[at]?, self.cells[at + 1]?, x - column as f32))
        };
        Some(blend(along(row)?, along(row + 1)?, y - row as f32))
    }

    /// How unlike each letter the visible ink is: 0 for a perfect match, about 1 for no overlap.
    pub fn distances(&self, line: Line) -> [f32; ALPHABET] {
        let scale = line.height / CAP_HEIGHT;
        // A partly hidden letter cannot be measured, so it is taken to stand as the others do.
        let measured = self.extent(0).zip(self.extent(1)).filter(|_| self.is_whole());
        let (centre, top) = measured
            .map_or((self.width as f32 / 2.0, line.top), |([left, right], [top, _])| {
                (left.midpoint(right), top)
            });
        let mut distances = [f32::INFINITY; ALPHABET];
        for (index, shape) in SHAPES.iter().enumerate() {
            let stretch = measured.map_or(1.0, |([left, right], _)| (right - left) / scale / shape.width);
            let stretch = stretch.clamp(1.0 / MAX_STRETCH, MAX_STRETCH);
            let (mut error, mut energy) = (0.0, 0.0);
            for (at, wanted) in shape.ink.cells.iter().flatten().enumerate() {
                let x = centre + ((at % WIDTH) as f32 + 0.5 - WIDTH as f32 / 2.0) * scale * stretch;
                let y = top + ((at / WIDTH) as f32 + 0.5 - CAP_LINE) * scale;
                let seen = self.at(x, y).unwrap_or(*wanted);
                error += (seen - wanted) * (seen - wanted);
                energy += seen * seen;
            }
            let distance =
                error / (energy + shape.energy) + STRETCH_PENALTY * (stretch - 1.0) * (stretch - 1.0);
            distances[index % ALPHABET] = distances[index % ALPHABET].min(distance);
        }
        distances
    }
}
