//! What the player can do to a board. Each action makes the next board.

use super::{Board, GameId, Row};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Breach, Clue, Draft, Feedback, HardRule, Letter, Mark, Word};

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
    Mend {
        row: usize,
        draft: Draft,
    },
    /// Turns a row all green, and enters it.
    Win(usize),
    ClearDoubts,
    /// Replaces the board with another game. `doubtful` may be empty, or shorter than `rows`.
    Load {
        id: GameId,
        rows: Vec<Draft>,
        doubtful: Vec<Vec<bool>>,
        borrowed: bool,
    },
    New {
        id: GameId,
        hidden: Option<Word>,
    },
}

/// Why the game does not take a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("A guess needs {} letters.", LENGTHS_IN_WORDS[length - Word::MIN_LENGTH])]
    TooShort { length: usize },
    #[error("{} is not in the word list.", .0.upper())]
    NotAWord(Word),
    #[error("Hard mode: {0}.")]
    Illegal(Breach),
}

impl Board {
    pub fn after(&self, action: Action, lexicon: &Lexicon) -> Result<Self, Refusal> {
        let mut board = Self { borrowed: false, ..self.clone() };
        let (rows, length) = (self.rows.len(), self.variant.length());
        match action {
            Action::New { id, hidden } => board = Self::new(id, self.variant, hidden),
            Action::Load { id, rows, doubtful, borrowed } => {
                board = Self { borrowed, ..self.load(id, &rows, &doubtful) }
            }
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
            Action::Retype(row) if row < rows => {
                board.rows[row].draft.letters_mut().fill(None);
                board.rows[row].doubtful.fill(false);
                board.cursor = row;
            }
            Action::Remove(row) if row < rows => {
                board.rows.remove(row);
                board.move_on();
            }
            Action::Mend { row, draft } if row < rows && draft.length() == length => {
                board.rows[row].draft = draft;
                board.rows[row].doubtful.fill(false);
            }
            Action::Win(row) if row < rows => {
                board.rows[row].draft.marks_mut().fill(Some(Mark::Green));
                board.rows[row].entered = true;
            }
            Action::ClearDoubts => board.rows.iter_mut().for_each(|row| row.doubtful.fill(false)),
            _ => {}
        }
        board.keep_a_row_open();
        // A borrowed game stays borrowed through an action that changes no row.
        let is_same = board.rows == self.rows && board.id == self.id;
        Ok(if is_same { Self { cursor: board.cursor, ..self.clone() } } else { board })
    }

    /// What to do with rows that were pasted or read from a picture. Words alone, or colours alone,
    /// join the other half if that is all the board has.
    pub fn import(&self, id: GameId, mut rows: Vec<Draft>, doubtful: Vec<Vec<bool>>) -> Action {
        if let [only] = rows[..]
            && let Some(word) = only.word()
            && !only.has_marks()
            && doubtful.is_empty()
            && self.ending().is_none()
        {
            return Action::PutWord(word);
        }
        let own: Vec<Draft> = self.rows.iter().map(|row| row.draft).filter(|row| !row.is_blank()).collect();
        let lack_words = |rows: &[Draft]| rows.iter().flat_map(Draft::letters).all(Option::is_none);
        let lack_colours = |rows: &[Draft]| !rows.iter().any(Draft::has_marks);
        if (lack_words(&own) && lack_colours(&rows)) || (lack_colours(&own) && lack_words(&rows)) {
            rows.resize(rows.len().max(own.len()), Draft::blank(self.variant));
            for (row, own) in rows.iter_mut().zip(own) {
                fill_gaps(row.letters_mut(), own.letters());
                fill_gaps(row.marks_mut(), own.marks());
            }
        }
        Action::Load { id, rows, doubtful, borrowed: false }
    }

    fn load(&self, id: GameId, rows: &[Draft], doubtful: &[Vec<bool>]) -> Self {
        let row = |(index, draft): (usize, &Draft)| Row {
            draft: *draft,
            entered: draft.feedback().is_some(),
            doubtful: doubtful.get(index).cloned().unwrap_or_else(|| vec![false; draft.length()]),
        };
        let rows = rows.iter().enumerate().take(self.variant.max_guesses()).map(row).collect();
        let mut board = Self { rows, ..Self::new(id, self.variant, None) };
        board.move_on();
        board
    }

    /// A word that has been coloured is a guess made, so the next one goes below it without Enter.
    fn leave_played_word(&mut self) {
        let row = &mut self.rows[self.cursor];
        if row.is_played() && row.draft.word().is_some() {
            row.entered = true;
            self.move_on();
        }
    }

    fn type_letter(&mut self, letter: Letter) {
        self.leave_played_word();
        let row = &mut self.rows[self.cursor];
        if let Some(at) = row.draft.letters().iter().position(Option::is_none) {
            (row.draft.letters_mut()[at], row.doubtful[at]) = (Some(letter), false);
        }
    }

    fn backspace(&mut self) {
        let Row { draft, entered, doubtful } = &mut self.rows[self.cursor];
        let is_used =
            |at: &usize| draft.letters()[*at].is_some() || (!*entered && draft.marks()[*at].is_some());
        if let Some(at) = (0..draft.length()).rfind(is_used) {
            (draft.letters_mut()[at], doubtful[at]) = (None, false);
            if !*entered {
                draft.marks_mut()[at] = None;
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
        self.rows[self.cursor].entered = true;
        self.move_on();
        Ok(())
    }

    fn put_word(&mut self, word: Word) {
        self.leave_played_word();
        let row = &mut self.rows[self.cursor];
        if !row.is_played() || row.draft.word().is_none() {
            row.draft.letters_mut().copy_from_slice(Draft::from(word).letters());
            row.doubtful.fill(false);
        }
    }

    fn tap(&mut self, row: usize, at: usize) {
        let shown = self.shown()[row].marks()[at];
        let row = &mut self.rows[row];
        row.doubtful[at] = false;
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
        } else if !is_won
            && last.is_none_or(|last| last.entered)
            && self.rows.len() < self.variant.max_guesses()
        {
            let cursor_follows =
                self.cursor + 1 == self.rows.len() && last.is_some_and(|last| !last.is_unfinished());
            self.rows.push(blank);
            self.cursor += usize::from(cursor_follows);
        }
        self.cursor = self.cursor.min(self.rows.len() - 1);
    }
}

fn fill_gaps<T: Copy>(tiles: &mut [Option<T>], others: &[Option<T>]) {
    tiles.iter_mut().zip(others).for_each(|(tile, other)| *tile = tile.or(*other));
}
