//! Finds the best word to play second whatever the first one shows.

use super::playout::split;
use super::problem::Problem;
use super::ranking::Ranking;
use super::{Job, Rater, Work};
use crate::advice::{Position, Rating};
use crate::rules::Word;

/// How many of the top-ranked partners are played out.
const TRIED: usize = 6;

/// Ranks every word by how the pair splits the answers, then rates the most promising.
pub struct PartnerSearch {
    position: Position,
    accepted: Vec<Word>,
    first: Word,
    problem: Problem,
    ranking: Ranking,
    /// Most promising last.
    untried: Option<Vec<Word>>,
    rater: Option<Rater>,
    best: Option<Rating>,
}

impl PartnerSearch {
    pub fn new(position: &Position, accepted: &[Word], first: Word) -> Self {
        let problem = Problem::new(position, accepted);
        let groups = split(&problem, &problem.all_answers(), first);
        let ranking =
            Ranking::new(&problem, groups.iter().filter(|(_, set)| set.len() > 1).map(|(_, set)| &set[..]));
        let (position, accepted) = (position.clone(), accepted.to_vec());
        Self { position, accepted, first, problem, ranking, untried: None, rater: None, best: None }
    }

    /// The best pair so far.
    pub fn best(&self) -> Option<&Rating> {
        self.best.as_ref()
    }

    fn most_promising(&self) -> Vec<Word> {
        let guesses =
            self.problem.all_guesses().into_iter().filter(|guess| self.problem.guess(*guess) != self.first);
        let mut keyed: Vec<(u64, u64)> =
            guesses.map(|guess| (self.ranking.key(&self.problem, guess), guess.into())).collect();
        keyed.sort_unstable();
        keyed.iter().take(TRIED).rev().map(|(_, guess)| self.problem.guesses[*guess as usize]).collect()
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
        self.rater =
            next.map(|second| Rater::new(&self.position, &self.accepted, &[self.first, second], false));
        Work::from(next.is_some())
    }

    fn progress(&self) -> f32 {
        self.untried.as_ref().map_or(0.0, |untried| 1.0 - untried.len() as f32 / TRIED as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{even_position, word, words};

    #[test]
    fn finds_the_word_that_tells_the_rest_apart() {
        let position = even_position("light might night sight crane", "", false);
        let mut search = PartnerSearch::new(&position, &words("crane fuzzy slimy"), word("crane"));
        search.run(Work::MAX, |_| {});
        let best = search.best().unwrap();
        // CRANE wins one and singles out NIGHT; three look-alikes cost 6 whether probed or not.
        assert_eq!((best.words[0], best.expected), (word("crane"), 12.0 / 5.0));
        assert_ne!(best.words[1], word("fuzzy"));
    }
}
