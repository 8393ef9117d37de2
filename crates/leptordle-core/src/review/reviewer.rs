//! Values each position of a game, and the word that was played in it.

use super::{Review, ReviewRequest, ReviewRow};
use crate::rules::{Clue, Word};
use crate::search::{
    Advice, Effort, Job, Position, Rater, Search, SearchConfig, SearchError, Shard, Solver, Work,
};

/// A review checks its start once, and every later position has only some of those words.
const CHECKED: &str = "the first position was accepted";
/// An exact review finds the true values of this many guesses in a position that is too large to prove.
const TRIED_IN_LARGE_POSITIONS: usize = 40;
/// In a quick review, a search or a rating stops after this much work, if it has a figure to give.
const QUICK_WORK: Work = 120_000_000;

/// A word, with its expected guesses.
#[derive(Clone, Copy)]
struct Value {
    word: Word,
    expected: f64,
    exact: bool,
}

/// A search for a position's best word, or the rating of a given one.
enum Valuation {
    Find(Box<Search>),
    Rate(Box<Rater>),
}

impl Valuation {
    fn step(&mut self, budget: Work) -> Work {
        match self {
            Self::Find(search) => search.step(budget),
            Self::Rate(rater) => rater.step(budget),
        }
    }

    /// Gives nothing until a word has been searched, so the figure is always one that play can reach.
    fn value(&self) -> Option<Value> {
        match self {
            Self::Find(search) => {
                let report = search.report();
                let best = report.best?;
                Some(Value {
                    word: best.word(),
                    expected: best.expected(),
                    exact: best.is_exact() && (report.swept || report.done),
                })
            }
            Self::Rate(rater) => rater.rating().map(|rating| Value {
                word: rating.words()[0],
                expected: rating.expected(),
                exact: rating.is_exact(),
            }),
        }
    }
}

/// Works out a [`Review`], as a [`Job`].
pub struct Reviewer {
    game: ReviewRequest,
    solver: Solver,
    exact: bool,
    /// The position before each row, and the one after the last.
    positions: Vec<Position>,
    /// The index of the position that is being valued. The review goes from the last to the first.
    turn: usize,
    /// Its best word, once found.
    best: Option<Value>,
    /// The value of the position after it, and whether that is exact.
    following: (f64, bool),
    /// The solver's choice in each position valued so far.
    choices: Vec<(Position, Word)>,
    valuation: Option<(Valuation, Work)>,
    review: Review,
}

impl Reviewer {
    /// Prepares to review a game. With `exact` it works out true values however long they take, and
    /// otherwise it settles for an estimate wherever one would keep a player waiting.
    pub fn new(solver: &Solver, game: ReviewRequest, exact: bool) -> Result<Self, SearchError> {
        let played: Vec<Word> = game.clues.iter().map(|clue| clue.word()).chain(game.opener).collect();
        solver.rate(&game.start, &played, false)?;
        let mut positions = vec![game.start.clone()];
        for (turn, clue) in game.clues.iter().enumerate() {
            positions.push(positions[turn].after(*clue));
        }
        let (rows, won) = (game.clues.len(), game.clues.last().is_some_and(|clue| clue.is_win()));
        let over = won || !positions[rows].is_open();
        Ok(Self {
            turn: rows - usize::from(over),
            // A lost game counts one guess past the limit, so the position after its last row is worth 1.
            following: (if won { 0.0 } else { 1.0 }, true),
            review: Review { rows: vec![None; rows], ..Review::default() },
            solver: solver.clone(),
            best: None,
            choices: Vec::new(),
            valuation: None,
            game,
            exact,
            positions,
        })
    }

    /// The review so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    fn find(&self, position: &Position) -> Valuation {
        let config = match SearchConfig::usual(position) {
            usual if self.exact && usual.effort() < Effort::Prove => SearchConfig::new(Effort::Evaluate)
                .with_shortlist(TRIED_IN_LARGE_POSITIONS, Advice::MAX_SUGGESTIONS),
            usual => usual.best_only(),
        };
        Valuation::Find(Box::new(self.solver.search(position, config, Shard::WHOLE).expect(CHECKED)))
    }

    fn rate(&self, word: Word) -> Valuation {
        let position = &self.positions[self.turn];
        let exact = self.exact || SearchConfig::usual(position).effort() == Effort::Prove;
        Valuation::Rate(Box::new(self.solver.rate(position, &[word], exact).expect(CHECKED)))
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
        self.game.clues.last().filter(|clue| clue.is_win()).map(|clue| clue.word())
    }

    /// Starts the next valuation, or takes a step that needs none.
    fn start_next(&mut self) {
        let valuation = if self.review.par.is_some() {
            let Some(position) = self.solver_position() else {
                self.review.done = true;
                return;
            };
            match self.choices.iter().find(|(known, _)| *known == position) {
                Some((_, word)) => return self.play_for_solver(*word),
                None => self.find(&position),
            }
        } else {
            let word = match (self.best, self.game.clues.get(self.turn)) {
                (None, _) => self.game.opener.filter(|_| self.turn == 0),
                (Some(best), Some(clue)) if best.word != clue.word() => Some(clue.word()),
                (Some(best), _) => return self.close_turn(best, best),
            };
            let recalled = self.game.recalled.iter().find(|(opener, _)| Some(*opener) == word);
            match (recalled.filter(|_| self.turn == 0 && !self.exact), word) {
                (Some(&(word, expected)), _) => return self.accept(Value { word, expected, exact: false }),
                (None, Some(word)) => self.rate(word),
                (None, None) => self.find(&self.positions[self.turn]),
            }
        };
        self.valuation = Some((valuation, 0));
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
                words_before: self.positions[self.turn].answers().len(),
                words_after: if clue.is_win() { 0 } else { self.positions[self.turn + 1].answers().len() },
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
        let Some((valuation, spent)) = &mut self.valuation else {
            self.start_next();
            return 1;
        };
        let work = valuation.step(budget);
        *spent += work;
        if (work == 0 || (!self.exact && *spent > QUICK_WORK))
            && let Some(value) = valuation.value()
        {
            self.valuation = None;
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
    use crate::filter::Pool;
    use crate::review::ReviewError;
    use crate::search::SolveOptions;
    use crate::testing::{english, solver_of, word, words};
    use crate::variant::Variant;
    use std::collections::HashSet;

    fn request(pool: &Pool, clues: &[Clue], hard: bool) -> Result<ReviewRequest, ReviewError> {
        ReviewRequest::new(Variant::WORDLE, pool, clues, SolveOptions::default().with_hard_mode(hard))
    }

    fn review(solver: &Solver, request: ReviewRequest) -> Review {
        let mut reviewer = Reviewer::new(solver, request, true).unwrap();
        reviewer.run(Work::MAX, |_| {});
        reviewer.review().clone()
    }

    #[test]
    fn a_small_game_worked_by_hand() {
        // Guessing the four in turn takes 2.5 guesses. SLIMY tells them apart, and so takes 2.
        let pool = Pool::uniform(words("light might night sight"));
        let clues = ["light", "might", "sight"].map(|guess| Clue::against(word("sight"), word(guess)));
        let review = review(&solver_of("slimy"), request(&pool, &clues, false).unwrap());
        let rows: Vec<_> = review.rows.iter().flatten().map(|row| (row.best, row.cost, row.luck)).collect();
        assert_eq!(review.par, Some(2.0));
        assert_eq!(rows, [(word("slimy"), 0.5, -0.5), (word("might"), 0.0, -0.5), (word("sight"), 0.0, 0.5)]);
        assert_eq!(
            review.solver_game().iter().map(|clue| clue.word()).collect::<Vec<_>>(),
            words("slimy sight")
        );
        assert!(review.is_exact());
    }

    /// The mean of the guesses that `guess` takes, if the best of `accepted` follow it and none run out.
    fn plain_expected(answers: &[Word], accepted: &[Word], guess: Word) -> f64 {
        let misses = answers.iter().filter(|answer| **answer != guess);
        let clues: HashSet<Clue> = misses.map(|answer| Clue::against(*answer, guess)).collect();
        let groups = clues.into_iter().map(|clue| fitting(answers, clue));
        let later: f64 = groups.map(|group| group.len() as f64 * plain_value(&group, accepted)).sum();
        1.0 + later / answers.len() as f64
    }

    fn plain_value(answers: &[Word], accepted: &[Word]) -> f64 {
        if answers.len() == 1 {
            return 1.0;
        }
        let splits =
            |guess: &&Word| fitting(answers, Clue::against(answers[0], **guess)).len() < answers.len();
        accepted
            .iter()
            .filter(splits)
            .map(|guess| plain_expected(answers, accepted, *guess))
            .fold(f64::MAX, f64::min)
    }

    fn fitting(answers: &[Word], clue: Clue) -> Vec<Word> {
        answers.iter().copied().filter(|answer| clue.admits(*answer)).collect()
    }

    #[test]
    fn par_and_each_rows_cost_and_luck_equal_brute_force() {
        let mut rng = fastrand::Rng::with_seed(6);
        let close =
            |found: f64, expected: f64| assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
        for case in 0..30 {
            let accepted: Vec<Word> =
                english().originals().skip(rng.usize(..2000)).step_by(7).take(14).collect();
            let hidden = *rng.choice(&accepted).unwrap();
            let misses =
                (0..case % 3).map(|_| *rng.choice(&accepted).unwrap()).filter(|guess| *guess != hidden);
            let clues: Vec<Clue> = misses.chain([hidden]).map(|guess| Clue::against(hidden, guess)).collect();
            let solver = solver_of("").with_guesses(accepted.clone()).unwrap();
            let review = review(&solver, request(&Pool::uniform(accepted.clone()), &clues, false).unwrap());

            let mut answers = accepted.clone();
            close(review.par.unwrap(), plain_value(&answers, &accepted));
            for (clue, row) in clues.iter().zip(review.rows.iter().flatten()) {
                let expected = plain_expected(&answers, &accepted, clue.word());
                close(row.cost, expected - plain_value(&answers, &accepted));
                answers = fitting(&answers, *clue);
                close(
                    row.luck,
                    expected - 1.0 - if clue.is_win() { 0.0 } else { plain_value(&answers, &accepted) },
                );
            }
        }
    }

    #[test]
    fn a_lost_game_counts_one_guess_past_the_limit_in_either_mode() {
        let family = words("fight light might night right sight tight");
        let clues: Vec<Clue> = family[..6].iter().map(|guess| Clue::against(family[6], *guess)).collect();
        for hard in [false, true] {
            let review =
                review(&solver_of(""), request(&Pool::uniform(family.clone()), &clues, hard).unwrap());
            // Each word is found in its turn, from 1 to 7. With n words left, a miss then costs half a guess.
            assert_eq!((review.par, review.totals()), (Some(4.0), Some((0.0, -3.0))));
            assert!(review.solver_game().is_empty());
        }
    }

    #[test]
    fn a_game_that_cannot_be_reviewed_is_refused() {
        let (pool, win) = (Pool::uniform(words("crane")), Clue::against(word("crane"), word("crane")));
        let (miss, other) =
            (Clue::against(word("crane"), word("moist")), Clue::against(word("moist"), word("moist")));
        assert_eq!(request(&pool, &[], false), Err(ReviewError::NoRows));
        assert_eq!(request(&pool, &[miss; 7], false), Err(ReviewError::TooManyRows));
        assert_eq!(request(&pool, &[win, miss], false), Err(ReviewError::PlayAfterWin));
        assert_eq!(request(&pool, &[other], false), Err(ReviewError::NoAnswerFits));
    }
}
