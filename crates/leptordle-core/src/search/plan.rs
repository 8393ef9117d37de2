//! What to play next for each colouring, to the end of the game.

use crate::rules::{Clue, Word};
use serde::{Deserialize, Serialize};

/// A guess, with the plan that follows each colouring that it can get. It comes from
/// [`Solver::plan`](super::Solver::plan).
///
/// ```
/// use leptordle_core::search::{Job, Position, SolveOptions, Solver, Work};
/// use leptordle_core::{filter::Pool, lexicon::Lexicon, variant::Variant};
///
/// let lexicon = Lexicon::english();
/// let left = Pool::uniform(lexicon.originals()).words_left(&["crane:-Y--G".parse()?]);
/// let position = Position::new(Variant::WORDLE, &left, SolveOptions::default());
/// let mut rater = Solver::new(&lexicon)?.plan(&position, "spore".parse()?, true)?;
/// rater.run(Work::MAX, |_progress| {});
/// let plan = rater.plan().unwrap();
/// assert_eq!(plan.guesses_to_find("spore".parse()?), Some(1));
/// assert!(position.answers().all(|answer| plan.guesses_to_find(answer).is_some()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    word: Word,
    branches: Vec<(Clue, Plan)>,
}

impl Plan {
    pub(super) fn new(word: Word) -> Self {
        Self { word, branches: Vec::new() }
    }

    /// Sets `word` as the guess after the clues of `path`. The plan must have all of them but the last.
    pub(super) fn insert(&mut self, path: &[Clue], word: Word) {
        match path {
            [] => self.word = word,
            [clue] => self.branches.push((*clue, Self::new(word))),
            [first, rest @ ..] => {
                let branch = self.branches.iter_mut().rfind(|(clue, _)| clue == first);
                branch.expect("a guess is planned before those that follow it").1.insert(rest, word);
            }
        }
    }

    /// The word to play.
    pub fn word(&self) -> Word {
        self.word
    }

    /// Each colouring of that word, with what follows. A win has no branch, and nor has a group with no guess left.
    pub fn branches(&self) -> &[(Clue, Plan)] {
        &self.branches
    }

    /// What follows `clue`.
    pub fn after(&self, clue: Clue) -> Option<&Plan> {
        self.branches.iter().find(|(own, _)| *own == clue).map(|(_, plan)| plan)
    }

    /// How many guesses the plan takes to find `answer`, or `None` if it does not find it.
    pub fn guesses_to_find(&self, answer: Word) -> Option<usize> {
        if answer == self.word {
            return Some(1);
        }
        let (_, rest) = self.branches.iter().find(|(clue, _)| clue.admits(answer))?;
        Some(1 + rest.guesses_to_find(answer)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Job, Position, SolveOptions, Solver, Work};
    use crate::testing::{accepted_word, english, nyt_pool, uniform_position, word};
    use crate::variant::Variant;

    fn planned(solver: &Solver, position: &Position, first: Word) -> Plan {
        let mut rater = solver.plan(position, first, true).unwrap();
        rater.run(Work::MAX, |_| {});
        rater.plan().unwrap().clone()
    }

    #[test]
    fn playing_every_answer_through_the_best_words_plan_gives_the_proven_figures() {
        let (pool, solver, mut rng) =
            (nyt_pool(1900), Solver::new(english()).unwrap(), fastrand::Rng::with_seed(3));
        let mut losing = 0;
        for case in 0..40 {
            let hidden = pool.draw(rng.f64()).unwrap();
            let rows = [(); 2].map(|()| Clue::against(hidden, accepted_word(&mut rng)).into());
            let options =
                SolveOptions::default().with_hard_mode(case % 2 == 0).with_protect_streak(case % 4 < 2);
            let position =
                Position::new(Variant::new(5, 4 + case % 3).unwrap(), &pool.words_left(&rows), options);
            let best = *solver.prove(&position).unwrap().best().unwrap();
            let plan = planned(&solver, &position, best.word());

            let (mut guesses, mut lost) = (0, 0);
            for &(answer, weight) in &position.answers {
                let (mut step, mut now, mut taken) = (Some(&plan), position.clone(), 1);
                while let Some(plan) = step.filter(|plan| plan.word != answer) {
                    assert!(now.allows(plan.word) && now.guesses_left() > 0);
                    let clue = Clue::against(answer, plan.word);
                    (step, now, taken) = (plan.after(clue), now.after(clue), taken + 1);
                }
                assert_eq!(plan.guesses_to_find(answer), step.map(|_| taken));
                guesses += u64::from(weight) * taken as u64;
                lost += u64::from(weight) * u64::from(step.is_none());
            }
            let total = position.total_weight() as f64;
            assert_eq!((guesses as f64 / total, Some(lost as f64 / total)), (best.expected(), best.loss()));
            losing += usize::from(lost > 0);
        }
        assert!(losing > 3);
    }

    #[test]
    fn of_two_words_that_do_as_well_a_plan_takes_the_plainer() {
        let solver = Solver::new(english()).unwrap();
        let second = |answers| {
            planned(&solver, &uniform_position(answers, "", false), word("fuzzy")).branches[0].1.word
        };
        assert_eq!(second("slave stave"), word("stave"));
        assert!(english().entry(second("light might night sight")).unwrap().is_familiar());
    }
}
