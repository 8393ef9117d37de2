//! The turns of a game so far, and what they say of each board.

use super::Turn;
use crate::filter::{Pool, WordsLeft};
use crate::lexicon::Lexicon;
use crate::rules::{Clue, Draft, NotationError, Word};
use crate::variant::Variant;
use serde::{Deserialize, Serialize};

/// Why some turns are no game. Each message fits inside a longer sentence. Its turns and boards count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnsError {
    /// This turn is not in the notation.
    #[error("in row {_0}, {_1}")]
    Notation(usize, NotationError),
    /// There are more turns than the game allows.
    #[error("this game has at most {_0} rows, not {_1}")]
    TooMany(usize, usize),
    /// This turn has places for this many boards, where the game has that many.
    #[error("row {_0} has colours for {_1} of the {_2} boards; put a / between boards, even solved ones")]
    TooFewBoards(usize, usize, usize),
    /// The same, with too many places.
    #[error("row {_0} has colours for {_1} boards, but the game has {_2}")]
    TooManyBoards(usize, usize, usize),
    /// This turn has colours for this board, which an earlier turn solved.
    #[error("row {_0} has colours for board {_1}, which was solved before it")]
    AlreadySolved(usize, usize),
    /// This board of a Sequence has colours, though the one before it is not solved.
    #[error("board {_0} has colours, but it stays hidden until the board before it is solved")]
    StillHidden(usize),
    /// One word solves both of these boards.
    #[error("boards {_0} and {_1} can't have the same answer")]
    SameAnswer(usize, usize),
}

/// A game's turns, in order. Boards and turns count from 0.
///
/// ```
/// use leptordle_core::boards::{Preset, Turns};
///
/// let [crane, moist, vigor] = ["crane", "moist", "vigor"].map(|word| word.parse().unwrap());
/// let game = Turns::played(Preset::Dordle.variant(), &[vigor, crane], &[crane, moist]);
/// assert_eq!(format!("{:?}", game.all()), "[crane:-Y---/GGGGG, moist:-YY--/]");
/// assert_eq!((game.open_boards().collect(), game.answer(1)), (vec![0], Some(crane)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Turns {
    variant: Variant,
    turns: Vec<Turn>,
}

impl Turns {
    /// Checks only that the turns have the game's shape, so a game that is still being entered passes.
    pub fn new(variant: Variant, turns: Vec<Turn>) -> Result<Self, TurnsError> {
        if turns.len() > variant.max_guesses() {
            return Err(TurnsError::TooMany(variant.max_guesses(), turns.len()));
        }
        for (turn, number) in turns.iter().zip(1..) {
            let (expected, found) = (variant.length(), turn.letters().length());
            if found != expected {
                return Err(TurnsError::Notation(number, NotationError::LetterCount { expected, found }));
            } else if turn.boards() < variant.boards() {
                return Err(TurnsError::TooFewBoards(number, turn.boards(), variant.boards()));
            } else if turn.boards() > variant.boards() {
                return Err(TurnsError::TooManyBoards(number, turn.boards(), variant.boards()));
            }
        }
        Ok(Self { variant, turns })
    }

    /// Reads turns as a player types them, and checks that the game could have shown them. A word with no
    /// colours needs no `/`, and nor do the hidden boards at the end of a Sequence.
    pub fn parse<'a>(
        texts: impl IntoIterator<Item = &'a str>,
        variant: Variant,
        lexicon: &Lexicon,
    ) -> Result<Self, TurnsError> {
        let read = |(text, number)| {
            let turn = Turn::parse_with(text, |row| lexicon.parse_row(row));
            let mut turn = turn.map_err(|error| TurnsError::Notation(number, error))?;
            if variant.is_sequence() || !turn.has_marks() {
                turn.add_boards_up_to(variant.boards());
            }
            Ok(turn)
        };
        let turns = Self::new(variant, texts.into_iter().zip(1..).map(read).collect::<Result<_, _>>()?)?;
        turns.fault().map_or(Ok(turns), Err)
    }

    /// Hides its words for a link, or brings them back, as [`Draft::rot13`] does.
    pub fn rot13(mut self) -> Self {
        self.turns.iter_mut().for_each(|turn| turn.set_letters(turn.letters().rot13()));
        self
    }

    /// What the game shows when it hides `answers`, one for each board, and `guesses` are played.
    ///
    /// # Panics
    ///
    /// If a word does not have the variant's length, or if there are more answers than boards.
    pub fn played(variant: Variant, answers: &[Word], guesses: &[Word]) -> Self {
        let mut turns = vec![Turn::blank(variant); guesses.len()];
        turns.iter_mut().zip(guesses).for_each(|(turn, guess)| turn.set_letters((*guess).into()));
        let mut game = Self { variant, turns };
        for (board, answer) in answers.iter().enumerate() {
            if !game.is_hidden(board) {
                game.colour_by(board, *answer);
            }
        }
        game
    }

    /// Gives a board the colours that `answer` would give it, up to the turn that solves it.
    pub fn colour_by(&mut self, board: usize, answer: Word) {
        for turn in &mut self.turns {
            let Some(word) = turn.word() else { continue };
            turn.marks_mut(board).copy_from_slice(Draft::from(Clue::against(answer, word)).marks());
            if word == answer {
                break;
            }
        }
    }

    /// The game's shape.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The turns, the first first.
    pub fn all(&self) -> &[Turn] {
        &self.turns
    }

    /// The turn at `index`, to be changed. Blank turns are added as far as that, if the game has room.
    pub fn turn_mut(&mut self, index: usize) -> Option<&mut Turn> {
        if (self.turns.len()..self.variant.max_guesses()).contains(&index) {
            self.turns.resize(index + 1, Turn::blank(self.variant));
        }
        self.turns.get_mut(index)
    }

    /// Takes a turn out, if there is one at `index`.
    pub fn remove(&mut self, index: usize) {
        if index < self.turns.len() {
            self.turns.remove(index);
        }
    }

    /// The game as it looked after its first `count` turns. No board has colours while it is hidden, or once it is solved.
    pub fn first(&self, count: usize) -> Self {
        let mut earlier = Self { turns: self.turns.iter().take(count).cloned().collect(), ..*self };
        for board in 0..self.variant.boards() {
            let shown = if earlier.is_hidden(board) { 0 } else { earlier.rows(board).len() };
            earlier.turns[shown..].iter_mut().for_each(|turn| turn.marks_mut(board).fill(None));
        }
        earlier
    }

    /// How many guesses have been made. Words at the end that have no colours yet do not count.
    pub fn guesses_used(&self) -> usize {
        self.turns.iter().rposition(Turn::has_marks).map_or(0, |last| last + 1)
    }

    /// The turn that is all green on a board.
    pub fn winning_turn(&self, board: usize) -> Option<usize> {
        self.turns.iter().position(|turn| turn.is_win_on(board))
    }

    /// The turn on which a board was solved. In a Sequence, a board whose word was played while it
    /// was hidden is solved on the turn that reveals it.
    pub fn solving_turn(&self, board: usize) -> Option<usize> {
        let first = if self.variant.is_sequence() { 0 } else { board };
        (first..=board).try_fold(0, |latest, board| Some(self.winning_turn(board)?.max(latest)))
    }

    /// A solved board's word.
    pub fn answer(&self, board: usize) -> Option<Word> {
        self.turns[self.winning_turn(board)?].word()
    }

    /// Whether a Sequence has yet to reveal a board.
    pub fn is_hidden(&self, board: usize) -> bool {
        self.variant.is_sequence() && board > 0 && self.solving_turn(board - 1).is_none()
    }

    /// The boards that are not solved, hidden or not.
    pub fn unsolved_boards(&self) -> impl Iterator<Item = usize> {
        (0..self.variant.boards()).filter(|board| self.solving_turn(*board).is_none())
    }

    /// The boards that are neither solved nor hidden.
    pub fn open_boards(&self) -> impl Iterator<Item = usize> {
        self.unsolved_boards().filter(|board| !self.is_hidden(*board))
    }

    /// A board's rows, up to the one that solves it.
    pub fn rows(&self, board: usize) -> Vec<Draft> {
        let count = self.winning_turn(board).map_or(self.turns.len(), |turn| turn + 1);
        self.turns[..count].iter().map(|turn| turn.row(board)).collect()
    }

    /// Whether every guess so far has all its letters, and all its colours on each board that showed any.
    pub fn is_whole(&self) -> bool {
        let (used, mut shown) =
            (self.guesses_used(), (0..self.variant.boards()).filter(|board| !self.is_hidden(*board)));
        shown.all(|board| self.rows(board).iter().take(used).all(|row| row.clue().is_some()))
    }

    /// The words of `pool` that fit each board, less the answers of the others.
    pub fn words_left(&self, pool: &Pool) -> Vec<WordsLeft> {
        (0..self.variant.boards()).map(|board| self.words_left_on(board, pool)).collect()
    }

    /// The same for one board.
    pub fn words_left_on(&self, board: usize, pool: &Pool) -> WordsLeft {
        if let Some(answer) = self.answer(board) {
            return Pool::uniform([answer]).words_left(&self.rows(board));
        }
        let taken: Vec<Word> = (0..self.variant.boards()).filter_map(|other| self.answer(other)).collect();
        pool.words_left(&self.rows(board)).without(|word| taken.contains(&word))
    }

    /// The sum of the boards' solving turns, counted from 1, as Octordle scores a game. A board that is not
    /// solved counts one more than the game allows.
    pub fn score(&self) -> usize {
        let most = self.variant.max_guesses();
        let turn = |board| self.solving_turn(board).map_or(most, |turn| turn.min(most)) + 1;
        (0..self.variant.boards()).map(turn).sum()
    }

    /// The first thing in these turns that the game could not have shown, but for colours that fit no word.
    pub fn fault(&self) -> Option<TurnsError> {
        (0..self.variant.boards()).find_map(|board| {
            let last_coloured = self.turns.iter().rposition(|turn| turn.row(board).has_marks())?;
            if self.is_hidden(board) {
                return Some(TurnsError::StillHidden(board + 1));
            }
            let won = self.winning_turn(board)?;
            if won < last_coloured {
                return Some(TurnsError::AlreadySolved(last_coloured + 1, board + 1));
            }
            let is_twin = |other: &usize| self.winning_turn(*other) == Some(won);
            (0..board).find(is_twin).map(|other| TurnsError::SameAnswer(other + 1, board + 1))
        })
    }
}

/// Turns as they are deserialised, before their shape is checked.
#[derive(Deserialize)]
struct Unchecked {
    variant: Variant,
    turns: Vec<Turn>,
}

impl TryFrom<Unchecked> for Turns {
    type Error = TurnsError;

    fn try_from(Unchecked { variant, turns }: Unchecked) -> Result<Self, TurnsError> {
        Self::new(variant, turns)
    }
}
