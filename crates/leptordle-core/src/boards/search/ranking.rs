//! Glances at every guess, and picks those that are worth playing out.

use super::glance::{Glance, Tally};
use super::problem::{Group, GuessId, Problem};
use crate::search::Work;
use crate::search::engine::Colours;

/// What is learnt of a hidden board counts for less, since later guesses will tell of it too.
const HIDDEN_SHARE: f32 = 0.5;

pub struct Ranking {
    /// One for each guess so far.
    glances: Vec<Glance>,
    /// The groups that a guess could solve or divide.
    groups: Vec<Group>,
    tally: Tally,
    row: Vec<Colours>,
}

impl Ranking {
    pub fn new(problem: &Problem) -> Self {
        let matters = |group: &&Group| group.open_boards > 0.0 || group.slots.len() > 1;
        Self {
            glances: Vec::with_capacity(problem.guesses.len()),
            groups: problem.groups.iter().filter(matters).cloned().collect(),
            tally: Tally::new(problem),
            row: vec![0; problem.row_length()],
        }
    }

    /// Glances at one more guess. Gives `None` once there is none left.
    pub fn step(&mut self, problem: &Problem) -> Option<Work> {
        let guess = Some(self.glances.len()).filter(|next| *next < problem.guesses.len())?;
        let (mut glance, mut work) = (Glance::OF_NO_BOARD, problem.colour(guess, &mut self.row));
        for Group { slots, open_boards, hidden_boards, .. } in &self.groups {
            let set =
                self.row[slots.clone()].iter().copied().zip(problem.weights[slots.clone()].iter().copied());
            self.tally.add(&mut glance, set, *open_boards, HIDDEN_SHARE * hidden_boards);
            work += 5 + 2 * slots.len() as Work;
        }
        self.glances.push(glance);
        Some(work)
    }

    pub fn progress(&self, problem: &Problem) -> f32 {
        self.glances.len() as f32 / problem.guesses.len() as f32
    }

    /// The best `count` guesses by `score` that pass `keep`, best first. A shunned word is among them only as a possible answer.
    fn best(
        &self,
        problem: &Problem,
        count: usize,
        score: fn(Glance) -> f32,
        keep: impl Fn(GuessId) -> bool,
    ) -> Vec<GuessId> {
        let key = |id: GuessId| {
            let glance = self.glances[id];
            (score(glance), problem.guesses[id].preference(glance.hit > 0.0))
        };
        let is_fit = |id: &GuessId| self.glances[*id].hit > 0.0 || !problem.guesses[*id].is_shunned();
        let mut best: Vec<_> = Vec::with_capacity(count + 1);
        for id in (0..self.glances.len()).filter(|id| keep(*id)).filter(is_fit) {
            let own = key(id);
            let place = best.partition_point(|(other, _)| *other < own);
            if place < count {
                best.insert(place, (own, id));
                best.truncate(count);
            }
        }
        best.into_iter().map(|(_, id)| id).collect()
    }

    /// The best `count` guesses, best first.
    pub fn leaders(&self, problem: &Problem, count: usize) -> Vec<GuessId> {
        let score = if problem.stage.guesses_left == 1 { Glance::score_for_a_hit } else { Glance::score };
        self.best(problem, count, score, |_| true)
    }

    /// Up to `count` guesses to play out. A glance can't tell well whether to try for a board or only to learn,
    /// so the best of both kinds are taken, and the best familiar words too.
    pub fn shortlist(&self, problem: &Problem, count: usize) -> Vec<GuessId> {
        let could_hit = |id: GuessId| self.glances[id].hit > 0.0;
        // A wide board has so many bits to give that they would crowd out the words of a narrow one.
        let likeliest = problem
            .stage
            .is_tight()
            .then(|| self.best(problem, count / 4, Glance::score_for_a_hit, could_hit));
        let kinds = [
            self.leaders(problem, 1),
            likeliest.unwrap_or_default(),
            self.best(problem, count / 2, Glance::score, could_hit),
            self.best(problem, count / 8, Glance::score, |id| !could_hit(id) && problem.is_familiar(id)),
            self.best(problem, count / 2, Glance::score, |id| !could_hit(id)),
        ];
        let mut shortlist = Vec::new();
        for id in kinds.into_iter().flatten() {
            if shortlist.len() < count && !shortlist.contains(&id) {
                shortlist.push(id);
            }
        }
        shortlist
    }
}
