//! A position with its proven advice, for the tests of what the screens say.

use super::advice_text::Advised;
use super::queries::{Stage, StagedAdvice};
use crate::testing::{drafts, english, words_left};
use leptordle_core::filter::{Pool, WordsLeft};
use leptordle_core::history::{Day, History};
use leptordle_core::odds::Odds;
use leptordle_core::rules::Word;
use leptordle_core::search::{Job, Plan, Position, Rating, SolveOptions, Solver, Work};
use leptordle_core::variant::Variant;

pub struct Scene {
    pub left: WordsLeft,
    pub position: Position,
    pub staged: StagedAdvice,
}

impl Scene {
    pub fn new(left: WordsLeft, options: SolveOptions) -> Self {
        let (position, solver) =
            (Position::new(Variant::WORDLE, &left, options), Solver::new(english()).unwrap());
        let staged = StagedAdvice {
            under_other_objective: solver
                .prove(&position.with_other_objective())
                .unwrap()
                .recommended()
                .copied(),
            losses_first: position.puts_losses_first(),
            ..StagedAdvice::new(solver.prove(&position).unwrap(), Stage::Proven)
        };
        Self { left, position, staged }
    }

    pub fn uniform(answers: &str, clues: &str) -> Self {
        Self::new(words_left(answers, clues), SolveOptions::default())
    }

    pub fn nyt(clues: &str, hard: bool, protect_streak: bool) -> Self {
        let pool = Pool::from_odds(&Odds::nyt(english(), &History::packaged(), Day::from_number(2016)));
        Self::new(
            pool.words_left(&drafts(clues)),
            SolveOptions::default().with_hard_mode(hard).with_protect_streak(protect_streak),
        )
    }

    pub fn advised(&self) -> Advised<'_> {
        Advised { staged: &self.staged, position: &self.position, left: &self.left }
    }

    pub fn plan(&self, word: Word) -> (Rating, Plan) {
        let mut rater = Solver::new(english()).unwrap().plan(&self.position, word, true).unwrap();
        rater.run(Work::MAX, |_| {});
        rater.rating().cloned().zip(rater.plan().cloned()).unwrap()
    }
}
