//! Looks between and above the tiles of a row, where only the page should show.
//!
//! A toolbar, a header or a scribble runs across the gaps, and a tile's own colour never does.

use super::colour::{Lighting, difference};
use super::grid::Grid;
use super::pixels::{Pixels, Rect, Rgb};

/// Each gap is looked at this many heights.
const HEIGHTS: usize = 32;
/// Only what crosses a gap at these heights can reach the letters.
const LETTER_HEIGHTS: std::ops::Range<usize> = 6..HEIGHTS - 6;
/// The faintest outline of a tile differs from the page by this much.
const MIN_EDGE: f32 = 6.0;
/// Blur may give a gap up to this share of the tiles' difference from the page.
const MAX_BLUR: f32 = 0.6;
/// What crosses a gap differs from the rest of it by this share of the contrast, and by more than JPEG's ripples.
const CROSSING: f32 = 0.15;
const RIPPLES: f32 = 28.0;
/// A cover has one colour at this many heights. Its blurred edge and the text on it have any colour at fewer.
const MIN_COVER: usize = 2;
/// A row that stood above the top one would show within this share of a tile beyond the gap.
const HEADROOM: f32 = 0.06;
/// Clear page differs from the page between the tiles by less than this share of the contrast.
const MAX_CLEAR: f32 = 0.05;
/// A header that hides no more than this share of a tile leaves what passes for the tile's own top edge.
const MAX_TRIM: f32 = 0.12;

/// What shows in the gaps between the tiles of one row.
pub struct Gaps {
    /// This many gaps show the page between the edges of two tiles.
    pub open: usize,
    /// The top edge of at least one tile shows.
    pub shows_top: bool,
    /// This many gaps lie between the top edges of two tiles.
    pub open_at_top: usize,
    /// This many gaps show the page between two tiles halfway up, where the letters are.
    pub open_at_middle: usize,
    /// Something crosses this many gaps at the height of the letters.
    pub crossed: usize,
    /// These are the colours of whatever lies over each gap.
    covers: Vec<Vec<Rgb>>,
}

/// One gap at one height.
#[derive(Clone, Copy)]
struct Spot {
    colour: Rgb,
    off_page: f32,
    is_open: bool,
}

fn pixel(pixels: Pixels<'_>, centre: [f32; 2]) -> Option<Rgb> {
    pixels.mean(Rect { centre, size: [0.0; 2] })
}

/// Gives how far a colour must be from the page for it to be known as a cover where it crosses a gap.
pub fn faintest_cover(lighting: Lighting) -> f32 {
    (CROSSING * lighting.contrast).max(RIPPLES)
}

impl Spot {
    fn at(pixels: Pixels<'_>, grid: &Grid, [x, y]: [f32; 2], page: Rgb) -> Option<Self> {
        let half_gap = grid.gap(0) / 2.0;
        let (middle, reach) =
            ((half_gap / 2.0).max(1.0) as i32, (half_gap + 0.08 * grid.tile([0.0; 2]).size[0] + 1.0) as i32);
        let look =
            |offset: i32| pixel(pixels, [x + offset as f32, y]).map(|own| (own, difference(own, page)));
        let (colour, off_page) =
            (-middle..=middle).filter_map(look).min_by(|one, other| one.1.total_cmp(&other.1))?;
        let has_edge = |side: i32| {
            let mut beside = (1..=reach).filter_map(|offset| look(side * offset));
            beside.any(|(_, edge)| edge > MIN_EDGE && off_page < MAX_BLUR * edge)
        };
        Some(Self { colour, off_page, is_open: has_edge(-1) && has_edge(1) })
    }
}

/// Counts how many of the two tiles beside the gap at `place` have a top edge, and how many a bottom edge, that
/// runs up to the gap and breaks off there. Text has no such long strokes, and a toolbar's edge does not break off.
fn edges_beside(pixels: Pixels<'_>, grid: &Grid, place: [f32; 2], lighting: Lighting) -> [usize; 2] {
    let Rect { centre: [x, y], size } = grid.tile(place);
    let edges_at = |y: f32| {
        let Some(spot) = Spot::at(pixels, grid, [x, y], lighting.page) else { return 0 };
        let is_edge = |side: f32, share: f32| {
            let at = x + side * (share * size[0] + grid.gap(0) / 2.0);
            let edge = pixel(pixels, [at, y]).map(|own| difference(own, lighting.page));
            edge.is_some_and(|edge| edge > MIN_EDGE && spot.off_page < MAX_BLUR * edge)
        };
        let has_edge =
            |side: &f32| [0.22, 0.33, 0.44, 0.55, 0.66].into_iter().all(|share| is_edge(*side, share));
        [-1.0, 1.0].into_iter().filter(has_edge).count()
    };
    // The square found for an outlined tile may be its inside, so the edge is also sought a little way into the gap.
    let heights = (0.42 * size[1]) as i32..=((size[1] + 0.6 * grid.gap(1)) / 2.0) as i32;
    [-1.0, 1.0].map(|way| heights.clone().map(|height| edges_at(y + way * height as f32)).max().unwrap_or(0))
}

impl Gaps {
    pub fn in_row(pixels: Pixels<'_>, grid: &Grid, row: f32, lighting: Lighting) -> Self {
        let mut gaps = Self {
            open: 0,
            shows_top: false,
            open_at_top: 0,
            open_at_middle: 0,
            crossed: 0,
            covers: Vec::new(),
        };
        for place in (1..grid.columns).map(|column| [column as f32 - 0.5, row]) {
            let Rect { centre: [x, y], size } = grid.tile(place);
            let spots: [Option<Spot>; HEIGHTS] = std::array::from_fn(|at| {
                let down = ((at as f32 + 0.5) / HEIGHTS as f32 - 0.5) * size[1];
                Spot::at(pixels, grid, [x, y + down], lighting.page)
            });
            // The ends of a gap are less blurred than the rest, so they do not set the standard.
            let inner = spots[2..HEIGHTS - 2].iter().flatten().filter(|spot| spot.is_open);
            let clearest = inner.map(|spot| spot.off_page).reduce(f32::min).unwrap_or_default();
            let limit = clearest + faintest_cover(lighting);
            let is_crossed = |spot: &&Spot| spot.off_page > limit && !spot.is_open;
            let colours: Vec<Rgb> =
                spots.iter().flatten().filter(is_crossed).map(|spot| spot.colour).collect();
            let is_cover = |own: &Rgb| {
                colours.iter().filter(|other| difference(*own, **other) < MIN_EDGE).count() >= MIN_COVER
            };
            let [tops, bottoms] = edges_beside(pixels, grid, place, lighting);
            gaps.open += usize::from(tops.max(bottoms) == 2);
            gaps.shows_top |= tops > 0;
            gaps.open_at_top += usize::from(tops == 2);
            gaps.open_at_middle += usize::from(spots[HEIGHTS / 2].is_some_and(|spot| spot.is_open));
            gaps.crossed += usize::from(spots[LETTER_HEIGHTS].iter().flatten().any(|spot| is_crossed(&spot)));
            gaps.covers.push(colours.iter().copied().filter(is_cover).collect());
        }
        gaps
    }

    /// Gives the colours of whatever lies over the gaps beside the tile in `column`.
    pub fn covers_beside(&self, column: usize) -> Vec<Rgb> {
        self.covers[column.saturating_sub(1)..self.covers.len().min(column + 1)].concat()
    }
}

/// Whether the page shows above `row`, where the foot of another row would be. A toast may hide some columns.
pub fn is_clear_above(pixels: Pixels<'_>, grid: &Grid, row: f32, lighting: Lighting) -> bool {
    clear_columns(pixels, grid, row, -1.0, lighting) > 1 && !is_under_header(pixels, grid, row)
}

/// Whether the page shows all along below `row`, where the top of another row would be.
pub fn is_clear_below(pixels: Pixels<'_>, grid: &Grid, row: f32, lighting: Lighting) -> bool {
    clear_columns(pixels, grid, row, 1.0, lighting) == grid.columns
}

/// Counts the columns that show only the page just beyond `row`. The `way` is -1 for above, and 1 for below.
fn clear_columns(pixels: Pixels<'_>, grid: &Grid, row: f32, way: f32, lighting: Lighting) -> usize {
    let is_clear = |column: &usize| {
        let Rect { centre: [x, y], size } = grid.tile([*column as f32, row + way / 2.0]);
        let reach = (grid.gap(1) / 2.0 + HEADROOM * size[1]).ceil() as usize;
        (1..=reach).all(|step| {
            let line = pixels.mean(Rect { centre: [x, y + way * step as f32], size: [size[0] / 2.0, 0.0] });
            line.is_some_and(|line| {
                difference(line, lighting.page) < (MAX_CLEAR * lighting.contrast).max(RIPPLES / 2.0)
            })
        })
    };
    (0..grid.columns).filter(is_clear).count()
}

/// Whether a header ends at or just above the top of `row`. It may have the page's own colour, but its edge
/// runs on past both sides of the board at one height.
fn is_under_header(pixels: Pixels<'_>, grid: &Grid, row: f32) -> bool {
    let Rect { centre: [_, middle], size } = grid.tile([0.0, row]);
    let top = middle - size[1] / 2.0;
    let heights = (top - grid.gap(1) - HEADROOM * size[1]) as i32..=(top + MAX_TRIM * size[1]) as i32;
    let has_edge = |column: f32, way: f32, y: f32| {
        // JPEG's ripples fade with distance from the tiles, but a phone may leave little room beside them.
        let change = |offset: f32| {
            let x = grid.tile([column + way * offset, row]).centre[0];
            let line = |y: f32| pixels.mean(Rect { centre: [x, y], size: [size[0] / 8.0, 0.0] });
            Some(difference(line(y)?, line(middle)?))
        };
        [1.0, 0.8, 0.65].into_iter().find_map(change).is_some_and(|change| change > MIN_EDGE)
    };
    heights
        .map(|y| y as f32 + 0.5)
        .any(|y| has_edge(0.0, -1.0, y) && has_edge(grid.columns as f32 - 1.0, 1.0, y))
}
