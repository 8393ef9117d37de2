//! Scores a game of several boards for skill and luck, on the scales of [`review`](crate::review).

use super::luck::Outcomes;
use super::{BoardsAdvice, BoardsPosition, BoardsSearch, Depth, Objective, Turns};
use crate::filter::Pool;
use crate::review::{ReviewError, percentile, skill};
use crate::rules::Word;
use crate::search::{Job, SearchError, Solver, Work};
use serde::{Deserialize, Serialize};

/// Filtering one board's words takes about this much work.
const WORK_FOR_A_BOARD: Work = 200_000;

/// The verdict on one turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnReview {
    word: Word,
    best: Word,
    better: Option<Word>,
    cost: f64,
    exact: bool,
    luck_rank: f64,
}

impl TurnReview {
    /// The word that was played.
    pub fn word(&self) -> Word {
        self.word
    }

    /// That word, unless the search found a better one.
    pub fn best(&self) -> Word {
        self.best
    }

    /// The word that the advice would have recommended, unless the played one was as good.
    pub fn better(&self) -> Option<Word> {
        self.better
    }

    /// How many guesses the played word gave away. With [`Objective::Score`], a point on every unsolved board is one.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// Whether the cost is a true value, and no estimate.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// 99 × (1 − cost), and never under 0.
    pub fn skill(&self) -> u8 {
        skill(self.cost)
    }

    /// From 0 to 99, about how often other colours would have told less. It is always an estimate.
    pub fn luck_score(&self) -> u8 {
        percentile(self.luck_rank)
    }
}

/// A review as far as it has come, from the first turn on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardsReview {
    turns: Vec<TurnReview>,
    /// The mean skill and the luck of the whole game.
    scores: Option<(u8, u8)>,
}

impl BoardsReview {
    /// The verdicts so far.
    pub fn turns(&self) -> &[TurnReview] {
        &self.turns
    }

    /// The mean of the turns' skill, once all are in. Playing a known word takes no skill, so those turns
    /// are left out, unless the game had no other.
    pub fn skill(&self) -> Option<u8> {
        self.scores.map(|(skill, _)| skill)
    }

    /// The percentile of all the turns' luck together, once all are in.
    pub fn luck_score(&self) -> Option<u8> {
        self.scores.map(|(_, luck)| luck)
    }
}

/// Reviews a game, one turn after another, as a [`Job`].
///
/// ```
/// use leptordle_core::boards::{BoardsReviewer, Objective, Preset, Turns};
/// use leptordle_core::search::{Job, Solver, Work};
/// use leptordle_core::lexicon::Lexicon;
///
/// let (lexicon, game) = (Lexicon::english(), Preset::Dordle);
/// let words = ["crane", "moist", "fuzzy", "vigor", "blunt"].map(|word| word.parse().unwrap());
/// let turns = Turns::played(game.variant(), &words[3..], &words);
/// let pool = game.words().pool(&lexicon);
/// let mut reviewer = BoardsReviewer::new(&Solver::new(&lexicon)?, &turns, &pool, Objective::Guesses)?;
/// reviewer.run(Work::MAX, |_progress| {});
/// assert!(reviewer.review().turns()[2].skill() < reviewer.review().turns()[0].skill());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct BoardsReviewer {
    solver: Solver,
    turns: Turns,
    pool: Pool,
    objective: Objective,
    /// The position before the turn that is being reviewed, and its search.
    current: Option<(BoardsPosition, BoardsSearch)>,
    chosen_skills: Vec<f64>,
    outcomes: Outcomes,
    random: fastrand::Rng,
    review: BoardsReview,
}

impl BoardsReviewer {
    /// Prepares to review `turns`, where each board hides a word of `pool`. The game need not be over.
    pub fn new(
        solver: &Solver,
        turns: &Turns,
        pool: &Pool,
        objective: Objective,
    ) -> Result<Self, ReviewError> {
        let turns = turns.first(turns.guesses_used());
        if turns.all().is_empty() {
            return Err(ReviewError::NoRows);
        }
        if turns.all().iter().any(|turn| turn.word().is_none()) {
            return Err(ReviewError::Gaps);
        }
        if turns.words_left(pool).iter().any(|left| left.all().is_empty()) {
            return Err(ReviewError::NoAnswerFits);
        }
        let last = turns.first(turns.all().len() - 1);
        if last.unsolved_boards().next().is_none() {
            return Err(ReviewError::PlayAfterWin);
        }
        // A game may stray from its list. Its answers then count as listed, so that playing one is no blunder.
        let answers = (0..turns.variant().boards()).filter_map(|board| turns.answer(board));
        Ok(Self {
            solver: solver.clone(),
            pool: pool.with_likeliest(&answers.collect::<Vec<_>>()),
            // The steep penalty of a streak would turn a playout's noise into a verdict.
            objective: if objective == Objective::Streak { Objective::Guesses } else { objective },
            turns,
            current: None,
            chosen_skills: Vec::new(),
            outcomes: Outcomes::default(),
            random: fastrand::Rng::with_seed(1),
            review: BoardsReview::default(),
        })
    }

    /// The review so far.
    pub fn review(&self) -> &BoardsReview {
        &self.review
    }

    fn next_word(&self) -> Option<Word> {
        self.turns.all().get(self.review.turns.len())?.word()
    }

    fn begin_turn(&mut self, word: Word) -> Result<(), SearchError> {
        let before = self.turns.first(self.review.turns.len());
        let position = BoardsPosition::new(&before, &before.words_left(&self.pool), self.objective);
        if position.sure_words().any(|sure| sure == word) {
            self.end_turn(&position, word, None);
        } else {
            // The review races as long as the advice did, so that it agrees. A known word has only the played one to beat.
            let depth = if position.sure_words().next().is_none() { Depth::Usual } else { Depth::Quick };
            let search = BoardsSearch::new(&self.solver, &position, depth, &[word])?.with_short_proof();
            self.current = Some((position, search));
        }
        Ok(())
    }

    /// A word that was sure to solve a board needs no `advice`.
    fn end_turn(&mut self, position: &BoardsPosition, word: Word, advice: Option<&BoardsAdvice>) {
        let outcomes =
            Outcomes::of(position, word, &self.turns.all()[self.review.turns.len()], &mut self.random);
        let mut verdict =
            TurnReview { word, best: word, better: None, cost: 0.0, exact: true, luck_rank: outcomes.rank() };
        if let Some(advice) = advice
            && let (Some(played), Some(best)) = (advice.get(word), advice.best())
        {
            let unit =
                if position.objective() == Objective::Score { position.unsolved() as f64 } else { 1.0 };
            verdict.cost = advice.excess(played).unwrap_or(0.0) / unit;
            verdict.exact = played.is_exact() && advice.is_proven();
            verdict.best = if verdict.cost > 0.0 { best.word() } else { word };
            verdict.better =
                advice.recommended().filter(|_| !advice.is_as_good(played)).map(|better| better.word());
            self.chosen_skills.push(verdict.skill().into());
        }
        self.outcomes.add(&outcomes);
        self.review.turns.push(verdict);
        if self.next_word().is_none() {
            let mean = self.chosen_skills.iter().sum::<f64>() / self.chosen_skills.len() as f64;
            let mean = if self.chosen_skills.is_empty() { skill(0.0) } else { mean.round() as u8 };
            self.review.scores = Some((mean, percentile(self.outcomes.rank())));
        }
    }
}

impl Job for BoardsReviewer {
    fn step(&mut self, budget: Work) -> Work {
        let Some(word) = self.next_word() else { return 0 };
        let Some((position, mut search)) = self.current.take() else {
            // Only a word of another alphabet could fail here, and the review then ends without its scores.
            return self
                .begin_turn(word)
                .map_or(0, |()| WORK_FOR_A_BOARD * self.turns.variant().boards() as Work);
        };
        match search.step(budget) {
            0 => {
                self.end_turn(&position, word, Some(search.advice()));
                1
            }
            work => {
                self.current = Some((position, search));
                work
            }
        }
    }

    fn progress(&self) -> f32 {
        self.review.turns.len() as f32 / self.turns.all().len() as f32
    }
}
