//! What the player can do to a board. Each action makes the next board.

use super::{Board, Row};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{
    Breach, Clue, Conflict, Draft, Feedback, HardRule, KnownLetters, Letter, Mark, RowTest, Word,
};
use leptordle_core::variant::Variant;

const LENGTHS_IN_WORDS: [&str; 5] = ["four", "five", "six", "seven", "eight"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Type(Letter),
    Backspace,
    /// Only a practice game enforces hard mode. A real one has been played already, legal or not.
    Enter {
        hard_mode: bool,
    },
    Tap {
        row: usize,
        at: usize,
    },
    /// Taps a tile of the cursor's row or, while that is blank, of the one above.
    TapColumn(usize),
    PutWord(Word),
    MoveCursor(isize),
    /// Clears a row's letters, keeps its colours, and moves the cursor there.
    Retype(usize),
    Remove(usize),
    /// Gives these rows other letters or colours, as a repair asks.
    Mend(Vec<(usize, Draft)>),
    /// Turns a row all green, and enters it.
    Win(usize),
    /// Gives the answer of a lost game. If the board has only words, it colours them.
    Reveal(Word),
    /// Does the same, but first gives every row the colours of that answer, since a mistyped one may have coloured them.
    Recolour(Word),
    /// Replaces the known letters.
    Know(KnownLetters),
    ClearDoubts,
    /// Counts a game as over although its rows contradict each other.
    AcceptEnding,
    /// These two choose among several boards: one by its index, or an open one by its distance from the one in focus.
    Focus(usize),
    MoveFocus(isize),
}

/// Why the game does not take a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("A guess needs {} letters.", LENGTHS_IN_WORDS[length - Word::MIN_LENGTH])]
    TooShort { length: usize },
    #[error("{} is not in the word list.", .0.upper())]
    NotAWord(Word),
    #[error("{} doesn’t fit the colours of row {}.", .0.upper(), .1 + 1)]
    DoesNotFit(Word, usize),
    #[error("Hard mode: {0}.")]
    Illegal(Breach),
}

/// The game of these `words`, which ends where it has the `answer`.
pub fn coloured(words: &[Word], answer: Word) -> Vec<Clue> {
    let played = words.split_inclusive(|word| *word == answer).next().unwrap_or_default();
    played.iter().map(|word| Clue::against(answer, *word)).collect()
}

impl Board {
    /// A board of rows that came from outside.
    pub fn from_rows(variant: Variant, rows: Vec<Row>, lexicon: &Lexicon) -> Self {
        Self::from_rows_and_known(variant, rows, KnownLetters::default(), lexicon)
    }

    /// `known` must leave room for one row at least.
    pub fn from_rows_and_known(
        variant: Variant,
        rows: Vec<Row>,
        known: KnownLetters,
        lexicon: &Lexicon,
    ) -> Self {
        let mut board = Self { rows, known, ..Self::new(variant, None) };
        board.settle(lexicon);
        board.move_on();
        board
    }

    /// Gives the board its `answer`, if there is one that fits.
    pub fn with_answer(self, answer: Option<Word>, lexicon: &Lexicon) -> Self {
        answer.and_then(|answer| self.after(Action::Reveal(answer), lexicon).ok()).unwrap_or(self)
    }

    pub fn after(&self, action: Action, lexicon: &Lexicon) -> Result<Self, Refusal> {
        let mut board = self.clone();
        let (rows, length) = (self.rows.len(), self.variant.length());
        match action {
            // In practice, a guess once made stands.
            _ if self.is_practice() && self.rows[self.cursor].entered => {}
            Action::Type(letter) => board.type_letter(letter),
            Action::Backspace => board.backspace(),
            Action::Enter { hard_mode } => board.enter(hard_mode, lexicon)?,
            Action::PutWord(word) if word.length() == length => board.put_word(word),
            // In practice the checker gives the colours, so none of the actions below applies.
            _ if self.is_practice() => {}
            Action::Tap { row, at } if row < rows && at < length => board.tap(row, at),
            Action::TapColumn(at) if at < length => {
                let is_blank = self.rows[self.cursor].draft.is_blank();
                board.tap(self.cursor.saturating_sub(usize::from(is_blank)), at);
            }
            Action::MoveCursor(by) => board.cursor = self.cursor.saturating_add_signed(by).min(rows - 1),
            Action::Retype(index) if index < rows => {
                let row = &mut board.rows[index];
                row.draft.letters_mut().fill(None);
                (0..length).for_each(|at| row.vouch_for(at));
                board.cursor = index;
            }
            Action::Remove(row) if row < rows => {
                board.rows.remove(row);
                board.move_on();
            }
            Action::Mend(mended) => {
                for (index, draft) in
                    mended.into_iter().filter(|(index, draft)| *index < rows && draft.length() == length)
                {
                    let row = &mut board.rows[index];
                    row.copied.retain(|at| draft.marks()[*at] == Some(Mark::Green));
                    row.doubtful.clear();
                    row.draft = draft;
                }
            }
            Action::Win(index) if index < rows => {
                let mut draft = self.rows[index].draft;
                draft.marks_mut().fill(Some(Mark::Green));
                board.rows[index] = Row::given(draft);
            }
            Action::Reveal(answer) if answer.length() == length => board.reveal(answer)?,
            Action::Recolour(answer) if answer.length() == length && self.can_be_recoloured() => {
                board.colour_by(answer);
                board.reveal(answer)?;
            }
            Action::Know(known) if known.guesses_used() <= self.most_guesses_used() => board.known = known,
            Action::ClearDoubts => board.rows.iter_mut().for_each(|row| row.doubtful.clear()),
            Action::AcceptEnding => board.disputed = false,
            _ => {}
        }
        if !board.has_entries_of(self) {
            board.settle(lexicon);
        }
        Ok(board)
    }

    /// Draws what follows from a change of the rows or the known letters.
    fn settle(&mut self, lexicon: &Lexicon) {
        self.rows.truncate(self.room());
        let win = self.winning_row();
        // Once the answer is entered, it gives the colours of the words above it that have none yet.
        if let Some((winning, answer)) = win.filter(|(row, _)| self.rows[*row].entered) {
            // Words that were entered with no tap at all look grey, but were never coloured.
            let never_coloured = self.has_only_words_above(winning) && !self.fits_rows_above(winning, answer);
            for row in self.rows[..winning].iter_mut().filter(|row| !row.entered || never_coloured) {
                if let Some(word) = row.draft.word().filter(|_| RowTest::new(row.draft).admits(answer)) {
                    (row.draft, row.entered) = (Clue::against(answer, word).into(), true);
                }
            }
        }
        self.keep_a_row_open();
        let rows = self.rows_in_play();
        self.revealed.take_if(|answer| rows.iter().any(|row| !RowTest::new(*row).admits(*answer)));
        self.disputed = match win {
            Some((_, answer)) => {
                !self.known.admits(answer) || rows.iter().any(|row| !RowTest::new(*row).admits(answer))
            }
            None => {
                self.apparent_ending().is_some()
                    && Conflict::find_with_known(&rows, &self.known, lexicon).is_some()
            }
        };
    }

    /// Whether its colours may have come from the answer that it was given.
    pub fn can_be_recoloured(&self) -> bool {
        self.revealed.is_some() && self.known.is_empty() && self.row_lacking_word().is_none()
    }

    fn colour_by(&mut self, answer: Word) {
        let words: Vec<Word> = self.rows.iter().filter_map(|row| row.draft.word()).collect();
        self.rows = coloured(&words, answer).into_iter().map(|clue| Row::given(clue.into())).collect();
        self.move_on();
    }

    fn reveal(&mut self, answer: Word) -> Result<(), Refusal> {
        if self.has_only_words() {
            self.colour_by(answer);
        }
        if let Some(row) = self.rows_in_play().iter().position(|row| !RowTest::new(*row).admits(answer)) {
            return Err(Refusal::DoesNotFit(answer, row));
        }
        self.revealed = Some(answer).filter(|_| self.winning_row().is_none());
        Ok(())
    }

    /// Enters a row, with the greens that it is being offered. From now on it stays as it is.
    pub(super) fn fix_row(&mut self, index: usize) {
        let (shown, row) = (self.shown()[index], &mut self.rows[index]);
        for at in 0..shown.length() {
            if !row.entered && row.draft.marks()[at].is_none() && shown.marks()[at].is_some() {
                row.draft.marks_mut()[at] = shown.marks()[at];
                row.copied.push(at);
            }
        }
        row.entered = true;
    }

    fn type_letter(&mut self, letter: Letter) {
        // A letter after a whole word starts the next guess. A practice guess is final, so it waits for Enter.
        if self.rows[self.cursor].draft.word().is_some() && !self.is_practice() {
            self.fix_row(self.cursor);
            self.move_on();
        }
        let row = &mut self.rows[self.cursor];
        if let Some(at) = row.draft.letters().iter().position(Option::is_none) {
            row.draft.letters_mut()[at] = Some(letter);
            row.vouch_for(at);
        }
    }

    fn backspace(&mut self) {
        let row = &mut self.rows[self.cursor];
        let is_used = |at: &usize| {
            row.draft.letters()[*at].is_some() || (!row.entered && row.draft.marks()[*at].is_some())
        };
        if let Some(at) = (0..row.draft.length()).rfind(is_used) {
            row.draft.letters_mut()[at] = None;
            row.vouch_for(at);
            if !row.entered {
                row.draft.marks_mut()[at] = None;
            }
        }
    }

    fn enter(&mut self, hard_mode: bool, lexicon: &Lexicon) -> Result<(), Refusal> {
        let draft = self.rows[self.cursor].draft;
        if draft.is_blank() && !self.rows[self.cursor].entered {
            return Ok(());
        }
        let word = draft.word().ok_or(Refusal::TooShort { length: draft.length() })?;
        if let Some(hidden) = self.hidden {
            // A word from the player's own list may be hidden without being in the lexicon.
            if word != hidden && !lexicon.contains(word) {
                return Err(Refusal::NotAWord(word));
            }
            if let Some(breach) = HardRule::from_rows(&self.played()).breach(word).filter(|_| hard_mode) {
                return Err(Refusal::Illegal(breach));
            }
            self.rows[self.cursor].draft = Clue::against(hidden, word).into();
        }
        self.fix_row(self.cursor);
        self.move_on();
        Ok(())
    }

    fn put_word(&mut self, word: Word) {
        // A word that has been coloured is a guess made, so the next one goes below it without Enter.
        let is_guess_made = |row: &Row| row.is_played() && row.draft.word().is_some();
        if is_guess_made(&self.rows[self.cursor]) {
            self.fix_row(self.cursor);
            self.move_on();
        }
        let row = &mut self.rows[self.cursor];
        if !is_guess_made(row) {
            row.draft.letters_mut().copy_from_slice(Draft::from(word).letters());
            row.doubtful.clear();
        }
    }

    fn tap(&mut self, row: usize, at: usize) {
        let shown = self.shown()[row].marks()[at];
        let row = &mut self.rows[row];
        // The colour of an empty tile would go to whatever word came next.
        if shown.is_none() && row.draft.letters()[at].is_none() {
            return;
        }
        row.vouch_for(at);
        row.draft.marks_mut()[at] = match shown {
            Some(Mark::Green) => Some(Mark::Yellow),
            Some(Mark::Yellow) => Some(Mark::Grey),
            Some(Mark::Grey) if !row.entered => None,
            Some(Mark::Grey) | None => Some(Mark::Green),
        };
    }

    /// Puts the cursor on the first row that needs more.
    fn move_on(&mut self) {
        self.keep_a_row_open();
        self.cursor = self.rows.iter().position(Row::is_unfinished).unwrap_or(self.rows.len() - 1);
    }

    /// Makes sure that a blank row follows an entered last row, for as long as the game goes on.
    fn keep_a_row_open(&mut self) {
        let is_winning =
            |(row, shown): (&Row, Draft)| row.entered && shown.feedback().is_some_and(Feedback::is_win);
        let is_won = self.rows.iter().zip(self.shown()).any(is_winning);
        let (blank, last) = (Row::blank(self.variant), self.rows.last());
        if is_won && last == Some(&blank) {
            self.rows.pop();
        } else if !is_won && last.is_none_or(|last| last.entered) && self.rows.len() < self.room() {
            let cursor_follows =
                self.cursor + 1 == self.rows.len() && last.is_some_and(|last| !last.is_unfinished());
            self.rows.push(blank);
            self.cursor += usize::from(cursor_follows);
        }
        self.cursor = self.cursor.min(self.rows.len() - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{clues, word, words};

    #[test]
    fn the_answer_colours_the_words_and_ends_the_game() {
        assert_eq!(coloured(&words("crane vigor moist"), word("vigor")), clues("crane:-Y--- vigor:GGGGG"));
    }
}
