//! Values each position of a game, and the word that was played in it.

use super::{Job, Rater, Search, Work};
use crate::advice::{Effort, Plan, Position, Review, ReviewRow, Reviewed, Share};
use crate::rules::{Clue, Word};

/// What each search or rating gets in a quick review, once it has a figure to give.
const QUICK_WORK: Work = 120_000_000;

/// A word, with its expected guesses.
#[derive(Clone, Copy)]
struct Value {
    word: Word,
    expected: f64,
    exact: bool,
}

/// A search for a position's best word, or the rating of a given one.
enum Task {
    Find(Box<Search>),
    Rate(Box<Rater>),
}

impl Task {
    fn step(&mut self, budget: Work) -> Work {
        match self {
            Self::Find(search) => search.step(budget),
            Self::Rate(rater) => rater.step(budget),
        }
    }

    /// Never a mere glance, so the figure is one that play can reach.
    fn value(&self) -> Option<Value> {
        match self {
            Self::Find(search) => {
                let report = search.report();
                let best = report.best?;
                Some(Value {
                    word: best.word,
                    expected: best.expected,
                    exact: best.exact && (report.swept || report.done),
                })
            }
            Self::Rate(rater) => rater.rating().map(|rating| Value {
                word: rating.words[0],
                expected: rating.expected,
                exact: rating.exact,
            }),
        }
    }
}

pub struct Reviewer {
    game: Reviewed,
    accepted: Vec<Word>,
    exact: bool,
    /// Before each row, and after the last.
    positions: Vec<Position>,
    /// The position being valued.
    turn: usize,
    /// Its best word, once found.
    best: Option<Value>,
    /// The value of the position after it, and whether that is exact.
    following: (f64, bool),
    /// The solver's choice in each position valued so far.
    choices: Vec<(Position, Word)>,
    task: Option<(Task, Work)>,
    review: Review,
}

impl Reviewer {
    pub fn new(game: Reviewed, accepted: &[Word], exact: bool) -> Self {
        let mut positions = vec![game.start.clone()];
        for (turn, clue) in game.clues.iter().enumerate() {
            positions.push(positions[turn].after(*clue));
        }
        let (rows, won) = (game.clues.len(), game.clues.last().is_some_and(|clue| clue.is_win()));
        let over = won || !positions[rows].is_open();
        Self {
            turn: rows - usize::from(over),
            // A lost game ends at guess seven.
            following: (if won { 0.0 } else { 1.0 }, true),
            review: Review { rows: vec![None; rows], ..Review::default() },
            accepted: accepted.to_vec(),
            best: None,
            choices: Vec::new(),
            task: None,
            game,
            exact,
            positions,
        }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    fn find(&self, position: &Position) -> Task {
        let mut plan = Plan::usual(position, &[]);
        if self.exact && plan.effort < Effort::Prove {
            plan = Plan { effort: Effort::Evaluate, tried: 40, ..plan };
        } else {
            plan = plan.best_only();
        }
        Task::Find(Box::new(Search::new(position, &self.accepted, plan, Share::WHOLE)))
    }

    fn rate(&self, word: Word) -> Task {
        let position = &self.positions[self.turn];
        let exact = self.exact || Plan::usual(position, &[]).effort == Effort::Prove;
        Task::Rate(Box::new(Rater::new(position, &self.accepted, &[word], exact)))
    }

    /// The position that the solver's own game has reached, while that goes on.
    fn solver_position(&self) -> Option<Position> {
        let position = self
            .review
            .solver_game
            .iter()
            .fold(self.game.start.clone(), |position, clue| position.after(*clue));
        let won = self.review.solver_game.last().is_some_and(|clue| clue.is_win());
        (self.answer().is_some() && !won && position.is_open()).then_some(position)
    }

    fn answer(&self) -> Option<Word> {
        self.game.clues.last().filter(|clue| clue.is_win()).map(|clue| clue.word)
    }

    /// Starts the next task, or takes a step that needs none.
    fn plan_next(&mut self) {
        let task = if self.review.par.is_some() {
            let Some(position) = self.solver_position() else {
                self.review.done = true;
                return;
            };
            match self.choices.iter().find(|(known, _)| *known == position) {
                Some((_, word)) => return self.play_for_solver(*word),
                None => self.find(&position),
            }
        } else {
            match (self.best, self.game.clues.get(self.turn)) {
                (None, _) => match self.game.opener.filter(|_| self.turn == 0) {
                    Some(opener) => self.rate(opener),
                    None => self.find(&self.positions[self.turn]),
                },
                (Some(best), Some(clue)) if best.word != clue.word => self.rate(clue.word),
                (Some(best), _) => return self.close_turn(best, best),
            }
        };
        self.task = Some((task, 0));
    }

    fn accept(&mut self, value: Value) {
        match self.best {
            _ if self.review.par.is_some() => self.play_for_solver(value.word),
            None => self.best = Some(value),
            Some(best) => self.close_turn(best, value),
        }
    }

    fn play_for_solver(&mut self, word: Word) {
        self.review.solver_game.extend(self.answer().map(|answer| Clue::against(answer, word)));
    }

    fn close_turn(&mut self, best: Value, played: Value) {
        let least = if played.expected <= best.expected { played } else { best };
        let exact = best.exact && played.exact;
        if let Some(&clue) = self.game.clues.get(self.turn) {
            self.review.rows[self.turn] = Some(ReviewRow {
                clue,
                before: self.positions[self.turn].answers.len(),
                after: if clue.is_win() { 0 } else { self.positions[self.turn + 1].answers.len() },
                best: least.word,
                cost: played.expected - least.expected,
                luck: played.expected - 1.0 - self.following.0,
                exact: exact && self.following.1,
            });
        }
        self.choices.push((self.positions[self.turn].clone(), best.word));
        (self.best, self.following) = (None, (least.expected, exact));
        match self.turn.checked_sub(1) {
            Some(earlier) => self.turn = earlier,
            None => self.review.par = Some(least.expected),
        }
    }
}

impl Job for Reviewer {
    fn step(&mut self, budget: Work) -> Work {
        if self.review.done {
            return 0;
        }
        let Some((task, spent)) = &mut self.task else {
            self.plan_next();
            return 1;
        };
        let work = task.step(budget);
        *spent += work;
        if (work == 0 || (!self.exact && *spent > QUICK_WORK))
            && let Some(value) = task.value()
        {
            self.task = None;
            self.accept(value);
        }
        work.max(1)
    }

    fn progress(&self) -> f32 {
        self.review.rows.iter().flatten().count() as f32 / self.review.rows.len().max(1) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::advice::Terms;
    use crate::filter::Pool;
    use crate::rules::lexicon;
    use crate::testing::{word, words};

    fn review(pool: &Pool, accepted: &[Word], clues: &[Clue], hard: bool) -> Review {
        let game = Reviewed::new(pool, clues, Terms { hard, protect_streak: false }).unwrap();
        let mut reviewer = Reviewer::new(game, accepted, true);
        reviewer.run(Work::MAX, |_| {});
        reviewer.review().clone()
    }

    #[test]
    fn a_small_game_worked_by_hand() {
        // Guessing in turn takes 2.5; one probe takes 2.
        let answers = words("light might night sight");
        let clues = ["light", "might", "sight"].map(|guess| Clue::against(word("sight"), word(guess)));
        let review = review(&Pool::even(answers), &words("light might night sight slimy"), &clues, false);
        let rows: Vec<_> = review.rows.iter().flatten().map(|row| (row.best, row.cost, row.luck)).collect();
        assert_eq!(review.par, Some(2.0));
        assert_eq!(rows, [(word("slimy"), 0.5, -0.5), (word("might"), 0.0, -0.5), (word("sight"), 0.0, 0.5)]);
        assert_eq!(review.solver_game.iter().map(|clue| clue.word).collect::<Vec<_>>(), words("slimy sight"));
        assert!(review.is_exact());
    }

    #[test]
    fn guesses_taken_are_par_plus_cost_less_luck() {
        let mut rng = fastrand::Rng::with_seed(6);
        let accepted: Vec<Word> = lexicon().originals().step_by(20).collect();
        let pool = Pool::even(accepted.iter().copied());
        for case in 0..30 {
            let hidden = *rng.choice(&accepted).unwrap();
            let mut guesses: Vec<Word> = (0..case % 7)
                .map(|_| *rng.choice(&accepted).unwrap())
                .filter(|guess| *guess != hidden)
                .collect();
            guesses.push(hidden);
            let clues: Vec<Clue> =
                guesses.iter().take(6).map(|guess| Clue::against(hidden, *guess)).collect();
            let review = review(&pool, &accepted, &clues, rng.bool());
            let (cost, luck) = review.totals().unwrap();
            assert!((review.par.unwrap() + cost - luck - guesses.len() as f64).abs() < 1e-9, "{review:?}");
            assert!(review.rows.iter().flatten().all(|row| row.cost >= 0.0));
        }
    }
}
