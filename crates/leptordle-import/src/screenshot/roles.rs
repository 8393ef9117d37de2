//! Decides which of a board's colours stands for absent, which for misplaced and which for right.
//!
//! Every way of casting them has a cost, as in `words`. It adds up what `themes` makes of the hues, what the
//! picture shows, and whether some one answer explains the rows.

use super::board::SeenBoard;
use super::palette::Swatch;
use super::rows::SeenRow;
use super::{themes, words};
use crate::Reading;
use crate::spec::GameSpec;
use leptordle_core::rules::Mark;

/// Only this many colours, the commonest, may have a role.
const MAX_SWATCHES: usize = 4;
/// A colour with no role, such as that of a translucent cover, costs this and one more for each of its tiles.
const NO_ROLE_COST: f32 = 8.0;
const BROKEN_RULES_COST: f32 = 7.0;
/// A whole row of one hue is far likelier to be a win than an anagram, and no row follows a win.
const ANAGRAM_COST: f32 = 6.0;
const PLAY_AFTER_WIN_COST: f32 = 6.0;
/// A board on which nothing is absent costs this for each row that did not win, up to the second.
const NONE_ABSENT_COST: f32 = 2.0;
/// A rival casting within this cost of the best is not ruled out.
const MARGIN: f32 = 2.5;

/// The role of each swatch. No two have the same.
#[derive(Clone, PartialEq)]
struct Casting(Vec<Option<Mark>>);

impl Casting {
    fn all(board: &SeenBoard) -> Vec<Self> {
        let mut castings = vec![Self(Vec::new())];
        for _ in board.swatches.iter().take(MAX_SWATCHES) {
            let extend = |Self(roles): Self| {
                let is_taken = |mark: &Mark| {
                    roles.contains(&Some(*mark)) || (*mark == Mark::Grey && board.absent_is_unfilled)
                };
                let free = Mark::ALL.into_iter().filter(|mark| !is_taken(mark)).map(Some).chain([None]);
                free.map(|role| Self([&roles[..], &[role]].concat())).collect::<Vec<_>>()
            };
            castings = castings.into_iter().flat_map(extend).collect();
        }
        castings
    }

    fn role(&self, swatch: usize) -> Option<Mark> {
        self.0.get(swatch).copied().flatten()
    }

    fn swatch(&self, role: Mark, board: &SeenBoard) -> Option<Swatch> {
        self.0.iter().position(|own| *own == Some(role)).map(|at| board.swatches[at])
    }

    /// The same casting with right and misplaced exchanged.
    fn swapped(&self) -> Self {
        let swap = |mark| match mark {
            Mark::Grey => Mark::Grey,
            Mark::Yellow => Mark::Green,
            Mark::Green => Mark::Yellow,
        };
        Self(self.0.iter().map(|role| role.map(swap)).collect())
    }

    /// Gives the rows with these roles. A tile whose colour has none keeps the mark of its hue, and is in doubt.
    fn rows(&self, board: &SeenBoard) -> Vec<SeenRow> {
        let mut rows = board.rows.clone();
        for tile in rows.iter_mut().flatten().filter(|tile| tile.mark.is_some()) {
            let Some(swatch) = tile.swatch else { continue };
            tile.mark = self.role(swatch).or(tile.mark);
            tile.mark_is_sure &= self.role(swatch).is_some();
        }
        rows
    }

    /// Gives the cost without that of the rules, which takes far longer to find.
    fn cost_by_sight(&self, board: &SeenBoard) -> f32 {
        let [absent, misplaced, right] = Mark::ALL.map(|role| self.swatch(role, board));
        let mut cost = themes::cost_as_hues(right, misplaced) + absent.map_or(0.0, themes::cost_as_absent);
        for (swatch, _) in board.swatches.iter().zip(&self.0).filter(|(_, role)| role.is_none()) {
            cost += NO_ROLE_COST + swatch.tiles as f32;
        }
        let mut misses = 0;
        for (at, row) in board.rows.iter().enumerate() {
            let is_all =
                |role| row.iter().all(|tile| tile.swatch.and_then(|own| self.role(own)) == Some(role));
            if is_all(Mark::Yellow) {
                cost += ANAGRAM_COST;
            } else if !is_all(Mark::Green) {
                misses += usize::from(row.iter().any(|tile| tile.mark.is_some()));
            } else if at + 1 < board.rows.len() {
                cost += PLAY_AFTER_WIN_COST;
            }
        }
        if absent.is_none() && !board.absent_is_unfilled {
            cost += NONE_ABSENT_COST * misses.min(2) as f32;
        }
        cost
    }
}

/// Gives the likeliest casting, followed by its rivals.
fn likeliest(board: &SeenBoard, spec: GameSpec<'_>) -> Vec<Casting> {
    let by_cost = |one: &(Casting, f32), other: &(Casting, f32)| one.1.total_cmp(&other.1);
    let with_cost = |casting: Casting| {
        let cost = casting.cost_by_sight(board);
        (casting, cost)
    };
    let mut castings: Vec<(Casting, f32)> = Casting::all(board).into_iter().map(with_cost).collect();
    castings.sort_by(by_cost);
    // The rules cannot close so wide a lead, and are slow to consult.
    if castings.get(1).is_none_or(|second| second.1 - castings[0].1 >= BROKEN_RULES_COST + MARGIN) {
        return vec![castings.swap_remove(0).0];
    }
    let mut least = f32::INFINITY;
    for (casting, cost) in &mut castings {
        if *cost < least + MARGIN && !words::obey_rules(&casting.rows(board), spec) {
            *cost += BROKEN_RULES_COST;
        }
        least = least.min(*cost);
    }
    castings.sort_by(by_cost);
    castings.into_iter().take_while(|(_, cost)| *cost < least + MARGIN).map(|(casting, _)| casting).collect()
}

/// Reads the board with the likeliest roles.
pub fn read(board: &SeenBoard, spec: GameSpec<'_>) -> Reading {
    let castings = likeliest(board, spec);
    let (best, swapped) = (&castings[0], castings[0].swapped());
    let mut rows = best.rows(board);
    // One question settles which is right and which is misplaced. Any other rival puts its tiles in doubt.
    for rival in castings.iter().filter(|rival| **rival != swapped) {
        let is_absent = |casting: &Casting, swatch| casting.role(swatch).map(|role| role == Mark::Grey);
        for tile in rows.iter_mut().flatten() {
            tile.mark_is_sure &= tile.swatch.is_none_or(|swatch| {
                rival.role(swatch) == best.role(swatch)
                    || (castings.contains(&swapped) && is_absent(rival, swatch) == is_absent(best, swatch))
            });
        }
    }
    let hues = [Mark::Green, Mark::Yellow].map(|role| best.swatch(role, board));
    let colours = castings[1..].contains(&swapped).then(|| themes::names(hues));
    words::choose(&rows, spec).with_questions(board.may_lack_top_rows, colours)
}
