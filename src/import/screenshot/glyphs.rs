//! Matches a tile's ink against the letter shapes that `scripts/update-glyphs` draws.

use crate::rules::ALPHABET;
use std::sync::LazyLock;

/// Each shape is centred in a frame of this many cells, with room below for Q and J.
const WIDTH: usize = 20;
const HEIGHT: usize = 17;
const CELLS: usize = WIDTH * HEIGHT;
const CAP_LINE: f32 = 1.0;
const CAP_HEIGHT: f32 = 12.0;
/// In other fonts a letter runs up to this many steps wider or narrower than its shape.
const STRETCH_STEPS: usize = 5;
const STRETCH_STEP: f32 = 0.04;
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
    shades: [f32; CELLS],
    width: f32,
}

/// A to Z, in one font after another. A line of the file is a shape, in shades from `.` to `7`.
static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let shape = |line: &[u8]| {
        let shades = std::array::from_fn(|at| f32::from(line[at].saturating_sub(b'0')) / 7.0);
        let ink = Ink { width: WIDTH, cells: shades.iter().copied().map(Some).collect() };
        let [left, right] = ink.extent(0).unwrap_or_default();
        Shape { shades, width: right - left }
    };
    include_bytes!("../../../data/glyphs.txt").chunks(CELLS + 1).map(shape).collect()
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

    /// The ink resampled to a shape's frame, `stretch` times wider than tall.
    fn framed(&self, centre: f32, line: Line, stretch: f32) -> Frame {
        let scale = line.height / CAP_HEIGHT;
        let mut frame = Frame { shades: [0.0; CELLS], visible: [0.0; CELLS] };
        for at in 0..CELLS {
            let x = centre + ((at % WIDTH) as f32 + 0.5 - WIDTH as f32 / 2.0) * scale * stretch;
            let y = line.top + ((at / WIDTH) as f32 + 0.5 - CAP_LINE) * scale;
            if let Some(shade) = self.at(x, y) {
                (frame.shades[at], frame.visible[at]) = (shade, 1.0);
            }
        }
        frame
    }

    /// How unlike each letter the visible ink is: 0 for a perfect match, about 1 for no overlap.
    pub fn distances(&self, line: Line) -> [f32; ALPHABET] {
        // A partly hidden letter cannot be measured, so it is taken to stand as the others do.
        let measured = self.extent(0).zip(self.extent(1)).filter(|_| self.is_whole());
        let (centre, line) = match measured {
            Some(([left, right], [top, _])) => (left.midpoint(right), Line { top, ..line }),
            None => (self.width as f32 / 2.0, line),
        };
        let width = measured.map(|([left, right], _)| (right - left) * CAP_HEIGHT / line.height);
        let stretch_at = |step: usize| 1.0 + (step as f32 - STRETCH_STEPS as f32) * STRETCH_STEP;
        let frames: Vec<Frame> =
            (0..=2 * STRETCH_STEPS).map(|step| self.framed(centre, line, stretch_at(step))).collect();
        let mut distances = [f32::INFINITY; ALPHABET];
        for (index, shape) in SHAPES.iter().enumerate() {
            let steps = width.map_or(0.0, |width| (width / shape.width - 1.0) / STRETCH_STEP);
            let step = ((steps + STRETCH_STEPS as f32).round() as usize).min(2 * STRETCH_STEPS);
            let distance = frames[step].distance(shape) + STRETCH_PENALTY * (stretch_at(step) - 1.0).powi(2);
            distances[index % ALPHABET] = distances[index % ALPHABET].min(distance);
        }
        distances
    }
}

/// Ink on the same cells as a shape.
struct Frame {
    shades: [f32; CELLS],
    /// 1 or 0, so that the sums below need no branch.
    visible: [f32; CELLS],
}

impl Frame {
    /// The squared difference over the ink of both. A hidden cell is taken to match.
    fn distance(&self, shape: &Shape) -> f32 {
        // A sum for each column lets the compiler use vectors.
        let (mut errors, mut energies) = ([0.0; WIDTH], [0.0; WIDTH]);
        for row in 0..HEIGHT {
            for column in 0..WIDTH {
                let at = row * WIDTH + column;
                let wanted = shape.shades[at];
                let miss = (self.shades[at] - wanted) * self.visible[at];
                errors[column] += miss * miss;
                energies[column] += wanted * wanted + (wanted + miss) * (wanted + miss);
            }
        }
        errors.iter().sum::<f32>() / energies.iter().sum::<f32>()
    }
}
