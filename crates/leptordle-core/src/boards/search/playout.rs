//! Plays a game out quickly, against answers that were drawn for it.
//!
//! After its first guess a playout plays any word that it knows. Otherwise it glances at a few promising
//! guesses, some that could solve a board and some that only probe, and plays the best.

use super::first_guess::FirstGuess;
use super::glance::{Glance, Tally};
use super::problem::{Problem, Slot};
use crate::boards::Value;
use crate::search::Work;
use crate::search::engine::{Colours, WIN};
use std::cell::OnceCell;
use std::ops::Range;

/// A playout glances at this many possible answers, from the boards that have the fewest.
const TRIES: usize = 8;
const TRIES_ON_A_BOARD: usize = 3;

/// Each slot's colours as a guess. Most slots are never played, so a row is worked out when it is first needed.
pub struct Rows(Vec<OnceCell<Vec<Colours>>>);

impl Rows {
    pub fn new(problem: &Problem) -> Self {
        Self(vec![OnceCell::new(); problem.words.len()])
    }

    fn of(&self, problem: &Problem, slot: Slot) -> &[Colours] {
        self.0[usize::from(slot)].get_or_init(|| problem.row(problem.words[usize::from(slot)]))
    }
}

/// An unsolved board of a playout.
struct LiveBoard {
    answer: usize,
    /// Where its words left are, in the playout's `left`.
    words: Range<usize>,
    /// Whether its answer has been played. In a Sequence, it stays until it is revealed.
    is_found: bool,
}

pub struct Playout {
    boards: Vec<LiveBoard>,
    left: Vec<Slot>,
    /// The size and the start of each open board's words, the fewest first.
    by_size: Vec<(usize, usize)>,
    tally: Tally,
    pub work: Work,
}

impl Playout {
    pub fn new(problem: &Problem) -> Self {
        Self {
            boards: Vec::new(),
            left: Vec::new(),
            by_size: Vec::new(),
            tally: Tally::new(problem),
            work: 0,
        }
    }

    /// Plays `first` and then on to the end, where the boards hide these `answers`.
    ///
    /// The luck of each guess is taken out of the result: a guess counts as solving a board by its chance, whether or
    /// not it did. That leaves the mean as it is, and lets far fewer playouts tell two first guesses apart.
    pub fn value(&mut self, problem: &Problem, rows: &Rows, first: &FirstGuess, answers: &[Slot]) -> Value {
        self.begin(problem, first, answers);
        let (mut value, mut stage, mut chance) = (Value::default(), problem.stage, first.hit_chance);
        let mut probes = &first.probes[..];
        loop {
            let solved = self.drop_solved(problem);
            value += stage.turn() + stage.miss() * f64::from(f32::from(solved > 0) - chance);
            stage = stage.after_solving(solved);
            if self.boards.iter().all(|board| board.words.len() == 1 && !board.is_found) {
                return value + stage.clean_run();
            }
            let guess;
            // From a roomy position few playouts get as far as the last guess, and the weights were fitted without this.
            let is_last = problem.stage.is_tight() && stage.guesses_left == 1;
            let score = if is_last { Glance::score_for_a_hit } else { Glance::score };
            (guess, chance) = self.choose(problem, rows, score, &mut probes);
            self.play(guess);
        }
    }

    fn begin(&mut self, problem: &Problem, first: &FirstGuess, answers: &[Slot]) {
        self.boards.clear();
        self.left.clear();
        for answer in answers.iter().copied().map(usize::from) {
            let start = self.left.len();
            self.left.extend_from_slice(first.left_with(answer));
            let is_found = first.row[answer] == WIN || problem.groups[problem.group_of[answer]].is_played;
            self.boards.push(LiveBoard { answer, words: start..self.left.len(), is_found });
        }
        self.work += 40 + 10 * answers.len() as Work;
    }

    fn drop_solved(&mut self, problem: &Problem) -> i32 {
        let (before, mut is_open) = (self.boards.len(), true);
        self.boards.retain(|board| {
            let is_solved = board.is_found && is_open;
            is_open &= is_solved || !problem.is_sequence;
            !is_solved
        });
        (before - self.boards.len()) as i32
    }

    fn play(&mut self, row: &[Colours]) {
        for board in &mut self.boards {
            let (colours, mut end) = (row[board.answer], board.words.start);
            for at in board.words.clone() {
                self.left[end] = self.left[at];
                end += usize::from(row[usize::from(self.left[at])] == colours);
            }
            self.work += 8 + 2 * board.words.len() as Work;
            (board.words.end, board.is_found) = (end, board.is_found || colours == WIN);
        }
    }

    /// The colours of the next guess, and its chance of solving a board. The `probes` test much the same
    /// letters, so they are used up once one is played.
    fn choose<'a>(
        &mut self,
        problem: &Problem,
        rows: &'a Rows,
        score: fn(Glance) -> f32,
        probes: &mut &'a [Vec<Colours>],
    ) -> (&'a [Colours], f32) {
        // Only these boards are looked at, since the others' words are not yet the player's to see.
        let open = &self.boards[..if problem.is_sequence { 1 } else { self.boards.len() }];
        if let Some(known) = open.iter().find(|board| board.words.len() == 1) {
            return (rows.of(problem, self.left[known.words.start]), 1.0);
        }
        self.by_size.clear();
        self.by_size.extend(open.iter().map(|board| (board.words.len(), board.words.start)));
        self.by_size.sort_unstable();
        let tries = self
            .by_size
            .iter()
            .flat_map(|&(size, start)| start..start + size.min(TRIES_ON_A_BOARD))
            .take(TRIES);
        let tries = tries.map(|at| (rows.of(problem, self.left[at]), false));
        let (mut best, mut best_score) = ((&[][..], 0.0, false), f32::INFINITY);
        for (row, is_probe) in tries.chain(probes.iter().map(|row| (&row[..], true))) {
            let mut glance = Glance::OF_NO_BOARD;
            for board in open {
                let slots = self.left[board.words.clone()].iter().map(|slot| usize::from(*slot));
                self.tally.add(&mut glance, slots.map(|slot| (row[slot], problem.weights[slot])), 1.0, 0.0);
                self.work += 12 + 4 * board.words.len() as Work;
            }
            let own_score = score(glance);
            if own_score < best_score {
                (best, best_score) = ((row, glance.hit.min(1.0), is_probe), own_score);
            }
        }
        if best.2 {
            *probes = &[];
        }
        (best.0, best.1)
    }
}
