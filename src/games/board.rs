//! A board's state, and what follows from it.

use super::{GameId, Refusal};
use leptordle_core::filter::Pool;
use leptordle_core::rules::{Clue, Draft, Feedback, HardRule, Mark, RowTest, Word, proves_green};
use leptordle_core::variant::Variant;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// This holds only what the player gave. `Board::shown` adds the automatic greens and greys.
    pub draft: Draft,
    pub entered: bool,
    /// For each tile, whether it was read from a screenshot and the player should check it.
    pub doubtful: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub id: GameId,
    /// The stored format holds only games of Wordle itself.
    #[serde(skip, default = "super::saved::stored_variant")]
    pub variant: Variant,
    /// There is always at least one, and never more than the variant has guesses.
    pub rows: Vec<Row>,
    /// The row that typing goes to.
    pub cursor: usize,
    /// The word to find, in a practice game.
    pub hidden: Option<Word>,
    /// The board was opened from a link and has not been edited since, so it may be someone else's game.
    pub borrowed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved { guesses: usize },
    Lost,
}

impl Board {
    pub fn new(id: GameId, variant: Variant, hidden: Option<Word>) -> Self {
        Self { id, variant, rows: vec![Row::blank(variant)], cursor: 0, hidden, borrowed: false }
    }

    pub fn is_practice(&self) -> bool {
        self.hidden.is_some()
    }

    /// The rows as they look: with the greens that earlier rows prove, and with greys once entered.
    pub fn shown(&self) -> Vec<Draft> {
        let mut shown: Vec<Draft> = Vec::new();
        for row in &self.rows {
            let mut draft = row.draft;
            for at in (0..draft.length()).filter(|at| row.draft.marks()[*at].is_none()) {
                let is_proven = !self.is_practice()
                    && draft.letters()[at].is_some_and(|letter| proves_green(&shown, letter, at));
                draft.marks_mut()[at] =
                    if is_proven { Some(Mark::Green) } else { row.entered.then_some(Mark::Grey) };
            }
            shown.push(draft);
        }
        shown
    }

    /// Every row in its place, with those that have not been played left blank.
    pub fn rows_in_play(&self) -> Vec<Draft> {
        let rows = self.rows.iter().zip(self.shown());
        rows.map(|(row, shown)| if row.is_played() { shown } else { Draft::blank(self.variant) }).collect()
    }

    /// The rows that have been played. A word that is only typed has not, whatever greens it shows.
    pub fn played(&self) -> Vec<Draft> {
        self.rows_in_play().into_iter().filter(Draft::has_marks).collect()
    }

    /// The word at the cursor, while it is typed but not yet coloured.
    pub fn typed_word(&self) -> Option<Word> {
        Some(&self.rows[self.cursor]).filter(|row| !row.is_played())?.draft.word()
    }

    pub fn ending(&self) -> Option<Ending> {
        let played = self.played();
        let is_full =
            played.len() == self.variant.max_guesses() && played.iter().all(|row| row.clue().is_some());
        match played.iter().position(is_win) {
            Some(row) => Some(Ending::Solved { guesses: row + 1 }),
            None => is_full.then_some(Ending::Lost),
        }
    }

    /// The whole game up to any win, once it is over and has no gaps.
    pub fn outcome(&self) -> Option<Vec<Clue>> {
        let rows = match self.ending()? {
            Ending::Solved { guesses } => guesses,
            Ending::Lost => self.variant.max_guesses(),
        };
        self.played()[..rows].iter().map(Draft::clue).collect()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_blank() && self.ending().is_none()
    }

    pub fn is_blank(&self) -> bool {
        self.rows.iter().all(|row| row.draft.is_blank())
    }

    pub fn has_doubts(&self) -> bool {
        self.rows.iter().any(|row| row.doubtful.contains(&true))
    }

    /// Whether the latest row was entered with no tile touched, and so may not have been coloured yet.
    pub fn may_lack_colours(&self) -> bool {
        let latest = self.rows.iter().zip(self.shown()).rfind(|(row, _)| !row.draft.is_blank());
        latest.is_some_and(|(row, shown)| {
            row.entered
                && !row.draft.has_marks()
                && shown.marks().iter().all(|mark| *mark == Some(Mark::Grey))
        })
    }

    /// The latest row and its word, if no tile of it has been touched and it could be the answer.
    pub fn possible_win(&self) -> Option<(usize, Word)> {
        let row = self.rows.iter().rposition(|row| !row.draft.is_blank())?;
        let draft = self.rows[row].draft;
        let word = draft.word().filter(|_| !draft.has_marks() && !self.is_practice())?;
        let fits = self.rows_in_play()[..row].iter().all(|earlier| RowTest::new(*earlier).admits(word));
        fits.then_some((row, word))
    }

    /// The first row that has its colours but not yet its word.
    pub fn row_lacking_word(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.entered && row.draft.word().is_none())
    }

    /// Whether there is no guess left to make, even if the winning word has yet to be typed.
    pub fn needs_no_guess(&self) -> bool {
        self.ending().is_some()
            || self.played().iter().any(|row| row.feedback().is_some_and(Feedback::is_win))
    }

    /// Whether the row at the cursor has all that it needs but Enter.
    pub fn awaits_enter(&self) -> bool {
        let row = &self.rows[self.cursor];
        let is_coloured = row.is_played() || self.is_practice();
        !row.entered && row.draft.word().is_some() && is_coloured && self.ending().is_none()
    }

    /// The latest word on the board that the real game would have refused, and why.
    pub fn refused_word(&self, pool: &Pool, hard_mode: bool) -> Option<(Word, Refusal)> {
        let in_play = self.rows_in_play();
        self.rows.iter().enumerate().rev().find_map(|(index, row)| {
            let word = row.draft.word()?;
            let breach = HardRule::from_rows(&in_play[..index]).breach(word).filter(|_| hard_mode);
            let unknown = pool.get(word).is_none().then_some(Refusal::NotAWord(word));
            Some((word, breach.map(Refusal::Illegal).or(unknown)?))
        })
    }
}

impl Row {
    pub fn blank(variant: Variant) -> Self {
        Self { draft: Draft::blank(variant), entered: false, doubtful: vec![false; variant.length()] }
    }

    pub fn is_played(&self) -> bool {
        self.entered || self.draft.has_marks()
    }

    /// Whether it still waits for letters or for Enter.
    pub(super) fn is_unfinished(&self) -> bool {
        !self.entered || self.draft.word().is_none()
    }
}

fn is_win(row: &Draft) -> bool {
    row.clue().is_some_and(Clue::is_win)
}
