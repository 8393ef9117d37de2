//! Lines squares up into grids of five columns.

use super::{median, pixels::Rect};
use crate::rules::{LENGTH, ROWS};

/// From tile to tile, over a tile's side. The game's is about 1.08; outlined insides give more.
const PITCH_RANGE: std::ops::Range<f32> = 1.01..1.45;
/// How far a square may lie from its place, as a share of the pitch.
const SLACK: f32 = 0.1;
/// A toast or a crop may hide the other columns.
const MIN_COLUMNS: i32 = 3;
/// Bounds the work on a picture full of grids.
const MAX_GRIDS: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The top left tile.
    first: Rect,
    pitch: [f32; 2],
    /// From the first row in which a square was found to the last.
    pub rows: usize,
    /// How many squares lie on it.
    support: usize,
}

impl Grid {
    /// The tile at a column and row; halves give the gaps.
    pub fn tile(&self, place: [f32; 2]) -> Rect {
        let centre = [0, 1].map(|axis| self.first.centre[axis] + place[axis] * self.pitch[axis]);
        Rect { centre, ..self.first }
    }

    /// Whether this could be a second board, and not a part of `board` or a chance likeness.
    pub fn rivals(&self, board: &Self) -> bool {
        let is_whole = self.support >= LENGTH * self.rows - self.rows / 2;
        // If it is the same board cut in two, reading one part would lose rows.
        let is_in_line = (self.first.centre[0] - board.first.centre[0]).abs() < SLACK * board.pitch[0]
            && same_size(self.first, board.first)
            && (self.pitch[0] - board.pitch[0]).abs() < 1.0;
        (is_whole || is_in_line) && !self.overlaps(board)
    }

    fn overlaps(&self, other: &Self) -> bool {
        let ends = |grid: &Self| {
            [[-0.4, -0.4], [LENGTH as f32 - 0.6, grid.rows as f32 - 0.6]].map(|place| grid.tile(place).centre)
        };
        let ([start, end], [other_start, other_end]) = (ends(self), ends(other));
        (0..2).all(|axis| start[axis] < other_end[axis] && other_start[axis] < end[axis])
    }
}

#[derive(Clone, Copy)]
struct Member {
    square: Rect,
    place: [i32; 2],
}

/// The grids that may be boards, best supported first. Wider ones, the keyboard among them, are not.
pub fn grids(squares: &[Rect]) -> Vec<Grid> {
    let mut free = squares.to_vec();
    let mut grids: Vec<Grid> = Vec::new();
    let mut next = 0;
    while let Some(&seed) = free.get(next) {
        let Some(pitch) = pitch_from(seed, &free) else {
            next += 1;
            continue;
        };
        free.remove(next);
        let members = gather(seed, pitch, &mut free);
        // Gathering may have taken squares from before `next`.
        next = next.saturating_sub(members.len());
        for grid in fit(&without_stray_keys(&members), pitch) {
            grids.insert(grids.partition_point(|other| other.support >= grid.support), grid);
        }
    }
    grids.truncate(MAX_GRIDS);
    grids
}

fn same_size(one: Rect, other: Rect) -> bool {
    (0..2).all(|axis| (one.size[axis] - other.size[axis]).abs() < 0.25 * one.size[axis].max(other.size[axis]))
}

/// The pitch that the seed's right-hand neighbour implies, with gaps alike both ways.
fn pitch_from(seed: Rect, squares: &[Rect]) -> Option<[f32; 2]> {
    squares.iter().find_map(|other| {
        let [across, down] = [0, 1].map(|axis| other.centre[axis] - seed.centre[axis]);
        let [width, height] = seed.size;
        (down.abs() < SLACK * height && PITCH_RANGE.contains(&(across / width)) && same_size(seed, *other))
            .then_some([across, height + across - width])
    })
}

/// Takes from `free` the squares that chain from `seed`, across at most one hidden tile at a time.
fn gather(seed: Rect, pitch: [f32; 2], free: &mut Vec<Rect>) -> Vec<Member> {
    let mut members = vec![Member { square: seed, place: [0, 0] }];
    let mut next = 0;
    while let Some(&from) = members.get(next) {
        free.retain(|square| {
            let steps = [0, 1].map(|axis| (square.centre[axis] - from.square.centre[axis]) / pitch[axis]);
            let is_near = steps[0].abs() + steps[1].abs() < 2.5 && same_size(seed, *square);
            let joins = is_near && steps.iter().all(|steps| (steps - steps.round()).abs() < SLACK);
            if joins {
                let place = [0, 1].map(|axis| from.place[axis] + steps[axis].round() as i32);
                members.push(Member { square: *square, place });
            }
            !joins
        });
        next += 1;
    }
    members
}

/// A key or two below the board may happen to line up with it.
fn without_stray_keys(members: &[Member]) -> Vec<Member> {
    let top = members.iter().fold(0, |top, member| member.place[1].min(top));
    let in_row = |row: i32| members.iter().filter(|member| member.place[1] == row).count();
    let belongs = |row: i32| row < top + ROWS as i32 || in_row(row) >= LENGTH - 1;
    members.iter().copied().filter(|member| belongs(member.place[1])).collect()
}

/// The grid through `members`, in each position that its missing columns allow.
fn fit(members: &[Member], rough_pitch: [f32; 2]) -> Vec<Grid> {
    let [(first_column, columns), (first_row, rows)] = [0, 1].map(|axis| {
        let places = members.iter().map(|member| member.place[axis]);
        let first = places.clone().min().unwrap_or_default();
        (first, places.max().unwrap_or_default() - first + 1)
    });
    if !(MIN_COLUMNS..=LENGTH as i32).contains(&columns) || members.len() < MIN_COLUMNS as usize {
        return Vec::new();
    }
    let typical =
        |of: &dyn Fn(&Member) -> f32| median(&members.iter().map(of).collect::<Vec<_>>()).unwrap_or_default();
    let pitch = [0, 1].map(|axis| slope(members, axis).unwrap_or(rough_pitch[axis]));
    let size = [0, 1].map(|axis| typical(&|member| member.square.size[axis]));
    let grid_from = |corner: [i32; 2]| {
        let centre = [0, 1].map(|axis| {
            typical(&|member| {
                member.square.centre[axis] - (member.place[axis] - corner[axis]) as f32 * pitch[axis]
            })
        });
        Grid { first: Rect { centre, size }, pitch, rows: rows as usize, support: members.len() }
    };
    (0..=LENGTH as i32 - columns).map(|hidden| grid_from([first_column - hidden, first_row])).collect()
}

/// Pixels per place along `axis`, by least squares; `None` if all members share one place.
fn slope(members: &[Member], axis: usize) -> Option<f32> {
    let mean = members.iter().map(|member| member.place[axis]).sum::<i32>() as f32 / members.len() as f32;
    let (mut covariance, mut variance) = (0.0, 0.0);
    for member in members {
        let offset = member.place[axis] as f32 - mean;
        covariance += offset * member.square.centre[axis];
        variance += offset * offset;
    }
    (variance > 0.0).then(|| covariance / variance)
}
