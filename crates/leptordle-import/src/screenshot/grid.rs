//! Lines squares up into grids that are as wide as the game's words.

use super::{pixels::Rect, statistics::median};
use crate::spec::GameSpec;
use std::cmp::Reverse;

/// The pitch is the distance from one tile's centre to the next, and this is its range as a multiple of a
/// tile's side. The game's own is about 1.08, but the inside of an outlined tile is smaller than the tile.
const PITCH_RANGE: std::ops::Range<f32> = 1.01..1.45;
/// A square may lie this share of the pitch away from its place.
const SLACK: f32 = 0.1;
/// Squares need be found in only this many columns, since a toast or a crop may hide the others.
const MIN_COLUMNS: i32 = 3;
/// This bounds the work on a picture that is full of grids.
const MAX_GRIDS: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    top_left: Rect,
    pitch: [f32; 2],
    pub columns: usize,
    /// This counts from the first row in which a square was found to the last.
    pub rows: usize,
    /// This many of the squares found lie on the grid.
    support: usize,
}

impl Grid {
    /// Gives the tile at a column and row. A place that ends in a half is the gap between two tiles.
    pub fn tile(&self, place: [f32; 2]) -> Rect {
        let centre = [0, 1].map(|axis| self.top_left.centre[axis] + place[axis] * self.pitch[axis]);
        Rect { centre, ..self.top_left }
    }

    /// Gives the room between two tiles along `axis`.
    pub fn gap(&self, axis: usize) -> f32 {
        self.pitch[axis] - self.top_left.size[axis]
    }

    fn is_in_line(&self, other: &Self) -> bool {
        (self.top_left.centre[0] - other.top_left.centre[0]).abs() < SLACK * other.pitch[0]
            && same_size(self.top_left, other.top_left)
            && (self.pitch[0] - other.pitch[0]).abs() < 1.0
    }

    /// Gives the one grid that this and `other` are parts of, if something that hides whole rows has parted them.
    fn joined(&self, other: &Self, max_rows: usize) -> Option<Self> {
        let is_above = self.top_left.centre[1] < other.top_left.centre[1];
        let (upper, lower) = if is_above { (self, other) } else { (other, self) };
        let down = lower.top_left.centre[1] - upper.top_left.centre[1];
        let steps = (down / self.pitch[1]).round();
        let rows = steps as usize + lower.rows;
        let fits =
            (down / self.pitch[1] - steps).abs() < SLACK + 0.02 * steps && steps as usize >= upper.rows;
        (self.is_in_line(other) && fits && rows <= max_rows).then(|| Self {
            top_left: Rect { centre: [self.top_left.centre[0], upper.top_left.centre[1]], ..self.top_left },
            pitch: [self.pitch[0], down / steps],
            rows,
            support: self.support + other.support,
            ..*self
        })
    }

    /// Whether this could be a second board, rather than a part of `board` or a chance likeness.
    pub fn could_be_second_board(&self, board: &Self) -> bool {
        let is_whole = self.support >= self.columns * self.rows - self.rows / 2;
        // Parts that are in line but cannot be joined count as two, since reading one of them would lose rows.
        (is_whole || self.is_in_line(board)) && !self.overlaps(board)
    }

    fn overlaps(&self, other: &Self) -> bool {
        let ends = |grid: &Self| {
            [[-0.4, -0.4], [grid.columns as f32 - 0.6, grid.rows as f32 - 0.6]]
                .map(|place| grid.tile(place).centre)
        };
        let ([start, end], [other_start, other_end]) = (ends(self), ends(other));
        (0..2).all(|axis| start[axis] < other_end[axis] && other_start[axis] < end[axis])
    }
}

/// A square, with its column and row relative to the square that its grid grew from.
#[derive(Clone, Copy)]
struct Member {
    square: Rect,
    place: [i32; 2],
}

/// Finds the grids that may be boards, best supported first. The keyboard is too wide to be among them.
///
/// The squares were found by looking at every `step`th pixel.
pub fn grids(squares: &[Rect], step: usize, spec: GameSpec<'_>) -> Vec<Grid> {
    let mut free: Vec<Rect> = squares.iter().copied().filter(|own| !is_cut(*own, squares, step)).collect();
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
        grids.extend(fit(&without_stray_keys(&members, spec), pitch, spec.length()));
    }
    grids.sort_by_key(|grid| Reverse(grid.support));
    grids.truncate(MAX_GRIDS);
    let mut whole: Vec<Grid> = Vec::new();
    for part in grids {
        match whole.iter().enumerate().find_map(|(at, own)| Some((at, own.joined(&part, spec.max_rows())?))) {
            Some((at, joined)) => whole[at] = joined,
            None => whole.push(part),
        }
    }
    whole
}

/// Whether `square` is what an edge or a header leaves of a tile like the one below or above it. Such a
/// stump has the wrong centre and height, so it would bend the grid or start one of its own.
fn is_cut(square: Rect, squares: &[Rect], step: usize) -> bool {
    let [width, height] = square.size;
    squares.iter().any(|other| {
        let [across, down] = [0, 1].map(|axis| (other.centre[axis] - square.centre[axis]).abs());
        let is_neighbour = across < SLACK / 2.0 * width
            && (other.size[0] - width).abs() < 1.5 * SLACK * width
            && (0.7..PITCH_RANGE.end).contains(&(down / other.size[1]));
        is_neighbour && (other.size[1] - other.size[0]) - (height - width) > 0.04 * width + step as f32
    })
}

fn same_size(one: Rect, other: Rect) -> bool {
    (0..2).all(|axis| (one.size[axis] - other.size[axis]).abs() < 0.25 * one.size[axis].max(other.size[axis]))
}

/// Works out the pitch from the seed's right-hand neighbour, taking the gaps to be alike both ways.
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

/// Drops the key or two below the board's last row that may happen to line up with it.
fn without_stray_keys(members: &[Member], spec: GameSpec<'_>) -> Vec<Member> {
    let top = members.iter().fold(0, |top, member| member.place[1].min(top));
    let in_row = |row: i32| members.iter().filter(|member| member.place[1] == row).count();
    let belongs = |row: i32| row < top + spec.max_rows() as i32 || in_row(row) >= spec.length() - 1;
    members.iter().copied().filter(|member| belongs(member.place[1])).collect()
}

/// Fits a grid of `columns` through `members`, in each position that its missing columns allow.
fn fit(members: &[Member], rough_pitch: [f32; 2], columns: usize) -> Vec<Grid> {
    let [(first_column, columns_found), (first_row, rows)] = [0, 1].map(|axis| {
        let places = members.iter().map(|member| member.place[axis]);
        let first = places.clone().min().unwrap_or_default();
        (first, places.max().unwrap_or_default() - first + 1)
    });
    if !(MIN_COLUMNS..=columns as i32).contains(&columns_found) || members.len() < MIN_COLUMNS as usize {
        return Vec::new();
    }
    let typical = |of: &dyn Fn(&Member) -> f32| median(members.iter().map(of).collect()).unwrap_or_default();
    let pitch = [0, 1].map(|axis| slope(members, axis).unwrap_or(rough_pitch[axis]));
    let size = [0, 1].map(|axis| typical(&|member| member.square.size[axis]));
    let grid_from = |corner: [i32; 2]| {
        let centre = [0, 1].map(|axis| {
            typical(&|member| {
                member.square.centre[axis] - (member.place[axis] - corner[axis]) as f32 * pitch[axis]
            })
        });
        Grid { top_left: Rect { centre, size }, pitch, columns, rows: rows as usize, support: members.len() }
    };
    (0..=columns as i32 - columns_found).map(|hidden| grid_from([first_column - hidden, first_row])).collect()
}

/// Measures the pitch along `axis` by least squares. Gives `None` if all members share one place on it.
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
