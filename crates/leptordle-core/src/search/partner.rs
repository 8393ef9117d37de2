//! Finds the best word to play second whatever the first one shows.

use super::engine::{Guess, Problem, Ranking};
use super::{Job, Rater, Rating, Work};

/// How many of the top-ranked partners are played out.
const TRIED: usize = 6;

/// A search for a fixed second word, from [`Solver::find_partner`](super::Solver::find_partner).
/// It ranks every word by how the pair splits the answers, and then rates the most promising.
pub struct PartnerSearch {
    first: Guess,
    problem: Problem,
    ranking: Ranking,
    /// Once the ranking is done, these are the partners still to rate, most promising last.
    untried: Option<Vec<Guess>>,
    rater: Option<Rater>,
    best: Option<Rating>,
}

impl PartnerSearch {
    pub(super) fn new(problem: Problem, first: Guess) -> Self {
        let groups = problem.split(&problem.all_answers(), first.spelling);
        let ranking =
            Ranking::new(&problem, groups.iter().filter(|(_, set)| set.len() > 1).map(|(_, set)| &set[..]));
        Self { first, problem, ranking, untried: None, rater: None, best: None }
    }

    /// The best pair so far.
    pub fn best(&self) -> Option<&Rating> {
        self.best.as_ref()
    }

    fn most_promising(&self) -> Vec<Guess> {
        let mut partners = self.problem.all_guesses();
        partners.retain(|guess| {
            self.problem.guess(*guess).word != self.first.word && !self.problem.is_shunned(*guess)
        });
        partners.sort_by_key(|guess| self.ranking.estimate(&self.problem, *guess));
        partners.iter().take(TRIED).rev().map(|guess| self.problem.guess(*guess)).collect()
    }
}

impl Job for PartnerSearch {
    fn step(&mut self, budget: Work) -> Work {
        if !self.ranking.is_done(&self.problem) {
            return self.ranking.score_block(&self.problem).max(1);
        }
        if let Some(rater) = &mut self.rater {
            let work = rater.step(budget);
            if work == 0 {
                let rating = self.rater.take().and_then(|rater| rater.rating().cloned());
                self.best = self
                    .best
                    .take()
                    .into_iter()
                    .chain(rating)
                    .min_by(|a, b| a.expected.total_cmp(&b.expected));
            }
            return work.max(1);
        }
        if self.untried.is_none() {
            self.untried = Some(self.most_promising());
        }
        let next = self.untried.as_mut().and_then(Vec::pop);
        self.rater = next.map(|second| Rater::new(self.problem.clone(), vec![self.first, second], false));
        Work::from(next.is_some())
    }

    fn progress(&self) -> f32 {
        self.untried.as_ref().map_or(0.0, |untried| 1.0 - untried.len() as f32 / TRIED as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{solver_of, uniform_position, word};

    #[test]
    fn finds_the_word_that_tells_the_rest_apart() {
        let position = uniform_position("light might night sight crane", "", false);
        let mut search = solver_of("crane fuzzy slimy").find_partner(&position, word("crane")).unwrap();
        search.run(Work::MAX, |_| {});
        let best = search.best().unwrap();
        // CRANE wins one game and singles out NIGHT. The other three take 6 more guesses, with or without SLIMY.
        assert_eq!((best.words[0], best.expected), (word("crane"), 12.0 / 5.0));
        assert_ne!(best.words[1], word("fuzzy"));
    }
}
