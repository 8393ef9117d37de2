//! The state of a game of several boards, and what follows from it.
//!
//! A guess is typed once, and then coloured on one board after another. There is no cursor to keep: letters go to the
//! first turn that lacks some, and colours to the first row that the board in focus is waiting for.

mod action;

use super::saved::is_draft_of;
use super::{Board, Ending, Row};
use leptordle_core::boards::{GameWords, Turn, Turns};
use leptordle_core::filter::{Pool, WordsLeft};
use leptordle_core::rules::{Clue, Draft, Word};
use leptordle_core::variant::Variant;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boards {
    /// The last of these is never blank. A row is finished once it has all its colours.
    pub turns: Turns,
    /// The board that taps go to, counted from 0.
    pub focus: usize,
    /// The words to find, in a practice game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden: Vec<Word>,
    /// The board, turn and place of each tile that was read from a screenshot, and that the player should check.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubtful: Vec<(usize, usize, usize)>,
}

/// The words of any game but Wordle itself. Of those with Wordle's answers, only Duotrigordle's differ.
pub fn words_of(variant: Variant) -> GameWords {
    match variant.boards() {
        _ if !variant.has_wordles_answers() => GameWords::Common,
        Variant::MOST_BOARDS => GameWords::Wider,
        _ => GameWords::Original,
    }
}

/// A board's word, once it is the one likely word that fits. A lone unlikely word more often comes of a slip.
pub fn known_word(left: &WordsLeft) -> Option<Word> {
    let mut words = left.all().iter().filter(|candidate| candidate.is_likely());
    words.next().filter(|_| words.next().is_none()).map(|only| only.word())
}

impl Boards {
    pub fn new(variant: Variant, hidden: Vec<Word>) -> Self {
        let turns = Turns::new(variant, Vec::new()).expect("no turns fit any game");
        Self { turns, focus: 0, hidden, doubtful: Vec::new() }
    }

    /// Boards that came from outside. The focus is on the first that needs the player.
    pub fn given(turns: Turns, doubtful: Vec<(usize, usize, usize)>, pool: &Pool) -> Self {
        let mut boards = Self { turns, focus: 0, hidden: Vec::new(), doubtful };
        boards.drop_blank_turns();
        boards.focus =
            boards.doubtful.first().map_or_else(|| boards.next_focus(0, pool), |(board, ..)| *board);
        boards
    }

    /// Whether Leptordle could have made it, which all the code here relies on.
    pub(super) fn is_sound(&self) -> bool {
        let (boards, words) = (self.variant().boards(), self.hidden.iter().copied().map(Draft::from));
        self.focus < boards
            && [0, boards].contains(&self.hidden.len())
            && self.doubtful.iter().all(|(board, ..)| *board < boards)
            && words
                .chain(self.turns.all().iter().map(Turn::letters))
                .all(|draft| is_draft_of(self.variant(), &draft))
    }

    pub fn variant(&self) -> Variant {
        self.turns.variant()
    }

    pub fn is_practice(&self) -> bool {
        !self.hidden.is_empty()
    }

    pub fn is_blank(&self) -> bool {
        self.turns.all().is_empty()
    }

    /// Whether it has the same turns as `other`, wherever the focus is.
    pub fn has_entries_of(&self, other: &Self) -> bool {
        self.turns == other.turns && self.doubtful == other.doubtful
    }

    /// Whether this game is unfinished, and `later` has every turn that was played here, exactly.
    pub fn is_start_of(&self, later: &Self) -> bool {
        let used = self.turns.guesses_used();
        self.ending().is_none() && self.turns.first(used) == later.turns.first(used)
    }

    /// Whether this game is unfinished, and `later` is the same game as it went on. Its last turn may have been changed.
    pub fn leads_to(&self, later: &Self) -> bool {
        let earlier = self.turns.guesses_used().saturating_sub(1);
        self.ending().is_none()
            && self.turns.first(earlier) == later.turns.first(earlier)
            && later.turns.guesses_used() >= self.turns.guesses_used()
    }

    pub fn ending(&self) -> Option<Ending> {
        let solving_turns = (0..self.variant().boards()).map(|board| self.turns.solving_turn(board));
        if let Some(turns) = solving_turns.collect::<Option<Vec<usize>>>() {
            return Some(Ending::Solved { guesses: turns.into_iter().max()? + 1 });
        }
        let last = self.turns.all().get(self.variant().max_guesses() - 1)?;
        self.turns.open_boards().all(|board| last.row(board).feedback().is_some()).then_some(Ending::Lost)
    }

    /// The turns with the colours that each solved board's word gives the rows that the player passed over.
    pub fn filled_in(&self) -> Turns {
        let mut turns = self.turns.first(self.turns.all().len());
        for board in 0..self.variant().boards() {
            let Some(answer) = turns.answer(board) else { continue };
            for (index, row) in turns.rows(board).into_iter().enumerate().filter(|(_, row)| !row.has_marks())
            {
                if let Some((word, turn)) = row.word().zip(turns.turn_mut(index)) {
                    turn.marks_mut(board).copy_from_slice(Draft::from(Clue::against(answer, word)).marks());
                }
            }
        }
        turns
    }

    /// The words that have solved a board.
    pub fn answers(&self) -> Vec<Word> {
        (0..self.variant().boards()).filter_map(|board| self.turns.answer(board)).collect()
    }

    /// The last word, while it is typed but has no colours on any board.
    pub fn typed_word(&self) -> Option<Word> {
        self.turns.all().last().filter(|turn| !turn.has_marks())?.word()
    }

    /// The first turn whose colours a board is waiting for. A board whose word is `known` has nothing more to
    /// tell, so it waits only for that word, for a row that the player has begun, and for the last turn of all.
    pub fn awaited_turn(&self, board: usize, known: impl FnOnce() -> Option<Word>) -> Option<usize> {
        if self.is_practice() || self.turns.is_hidden(board) || self.turns.solving_turn(board).is_some() {
            return None;
        }
        let rows = self.turns.rows(board).into_iter().enumerate();
        let mut unfinished =
            rows.filter(|(_, row)| row.word().is_some() && row.feedback().is_none()).peekable();
        let known = unfinished.peek().and_then(|_| known());
        let matters = |(turn, row): &(usize, Draft)| {
            known.is_none()
                || row.word() == known
                || row.has_marks()
                || turn + 1 == self.variant().max_guesses()
        };
        unfinished.find(matters).map(|(turn, _)| turn)
    }

    /// A board's word as its finished rows tell it. A row that is half tapped must not change that.
    fn known_on(&self, board: usize, pool: &Pool) -> Option<Word> {
        let mut finished = self.turns.clone();
        for index in (0..self.turns.all().len())
            .filter(|index| self.turns.all()[*index].row(board).feedback().is_none())
        {
            finished.turn_mut(index).into_iter().for_each(|turn| turn.marks_mut(board).fill(None));
        }
        known_word(&finished.words_left_on(board, pool))
    }

    /// The board to go to, looking from `start` on: one that waits for colours, or else the first that is open.
    fn next_focus(&self, start: usize, pool: &Pool) -> usize {
        let mut boards = (start..self.variant().boards()).chain(0..start);
        let waiting =
            boards.find(|board| self.awaited_turn(*board, || self.known_on(*board, pool)).is_some());
        waiting.or(self.turns.open_boards().next()).unwrap_or(self.focus)
    }

    /// The turn that letters go to. It is one past the last while that has its word.
    fn typing_turn(&self) -> usize {
        self.turns.all().iter().position(|turn| turn.word().is_none()).unwrap_or(self.turns.all().len())
    }

    /// The board in focus as a board of its own, to be drawn and to be given hints on. If its word is known from
    /// `pool`, the row in play is offered that word's colours.
    pub fn in_focus(&self, pool: &Pool) -> Board {
        let (focus, variant) = (self.focus, self.variant());
        let drafts = if self.turns.answer(focus).is_some() {
            self.filled_in().rows(focus)
        } else {
            self.turns.rows(focus)
        };
        let row = |(turn, draft): (usize, Draft)| {
            let is_doubtful = |at| self.doubtful.contains(&(focus, turn, at));
            Row::given(draft).with_doubts(&Vec::from_iter((0..variant.length()).map(is_doubtful)))
        };
        let mut rows: Vec<Row> = drafts.into_iter().enumerate().map(row).collect();
        let is_unfinished = |row: &Row| !row.entered && row.draft.word().is_some();
        let known = (!self.is_practice() && rows.iter().any(is_unfinished))
            .then(|| self.known_on(focus, pool))
            .flatten();
        // A board that may be passed over can still take the latest guess's colours, until the others have theirs.
        let latest = rows.len().checked_sub(1).filter(|_| self.typed_word().is_some());
        let in_play =
            self.awaited_turn(focus, || known).or(latest.filter(|turn| is_unfinished(&rows[*turn])));
        if let Some((row, answer)) = in_play.map(|turn| &mut rows[turn]).zip(known) {
            row.offer_colours_of(answer);
        }
        let takes_letters = self.typing_turn() < rows.len() || self.turns.solving_turn(focus).is_none();
        if in_play.is_none()
            && takes_letters
            && self.typing_turn() == rows.len()
            && rows.len() < variant.max_guesses()
        {
            rows.push(Row::blank(variant));
        }
        let cursor = Some(self.typing_turn())
            .filter(|turn| *turn < self.turns.all().len())
            .or(in_play)
            .unwrap_or(usize::MAX);
        Board {
            cursor: cursor.min(rows.len() - 1),
            rows,
            ..Board::new(variant, self.hidden.get(focus).copied())
        }
    }
}
