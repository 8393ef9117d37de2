//! Tells the guesses written beside rows of colours from the names and remarks that stand there too.
//!
//! People put their guesses on the same side of every row. So each side of the grid is judged as one
//! column, and words are judged singly only when neither column holds the guesses.

use super::tokens::{GameToken, WrittenWord};
use super::{TextError, TextFault, TextRow};
use crate::spec::GameSpec;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::RowTest;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Before,
    After,
}

/// What stands on each side of a row's colours.
pub struct Neighbours {
    before: Neighbour,
    after: Neighbour,
}

#[derive(Clone, Copy)]
struct Neighbour {
    /// This is the word in a spoiler, or else the word next to the colours.
    written: Option<WrittenWord>,
    /// This is the length of the nearest word, if that is too short or too long to be a guess.
    wrong_length: Option<usize>,
    /// No other word is on this side.
    is_alone: bool,
}

impl Neighbours {
    /// Looks both ways from the colours, which are `tokens[at]`.
    pub fn of(tokens: &[GameToken<'_>], at: usize, spec: GameSpec<'_>) -> Self {
        let mut before = Neighbour::of(tokens[..at].iter().rev().copied(), spec);
        // Before typed colours, `Crane:` is not a speaker but a guess that a phone has capitalised.
        if let (GameToken::Typed(_), Some(written)) = (tokens[at], &mut before.written) {
            written.like_a_name = false;
        }
        Self { before, after: Neighbour::of(tokens[at + 1..].iter().copied(), spec) }
    }

    fn on(&self, side: Side) -> Neighbour {
        match side {
            Side::Before => self.before,
            Side::After => self.after,
        }
    }
}

impl Neighbour {
    /// The `tokens` lead away from the colours.
    fn of<'a>(tokens: impl Iterator<Item = GameToken<'a>>, spec: GameSpec<'_>) -> Self {
        let is_number = |token: &GameToken| matches!(token, GameToken::Number(_));
        let is_text =
            |token: &GameToken| is_number(token) || matches!(token, GameToken::Word(_) | GameToken::Other(_));
        let tokens: Vec<GameToken> = tokens.take_while(is_text).collect();
        let written = tokens.iter().enumerate().rev().find_map(|(distance, token)| match *token {
            GameToken::Word(written) if distance == 0 || written.in_spoiler => Some(written),
            // A count of the words left may come between a guess and its colours.
            GameToken::Word(written) if distance == 1 && written.in_capitals && is_number(&tokens[0]) => {
                Some(written)
            }
            _ => None,
        });
        let wrong_length = match tokens.first() {
            Some(GameToken::Other(text)) => {
                Some(text.chars().count()).filter(|length| *length != spec.length())
            }
            _ => None,
        };
        Self { written, wrong_length, is_alone: tokens.iter().filter(|token| !is_number(token)).count() == 1 }
    }
}

/// The rows that lack a word, each with what stands on one side of it.
type Column<'a> = Vec<(&'a mut TextRow, Neighbour)>;

fn column<'a>(rows: &'a mut [TextRow], neighbours: &[Option<Neighbours>], side: Side) -> Column<'a> {
    rows.iter_mut().zip(neighbours).filter_map(|(row, near)| Some((row, near.as_ref()?.on(side)))).collect()
}

/// Gives the rows their words. `neighbours` has `None` for a row that came with its own word.
pub fn fill_in_words(
    rows: &mut [TextRow],
    neighbours: &[Option<Neighbours>],
    has_squares: bool,
    spec: GameSpec<'_>,
) -> Result<(), TextError> {
    let sides = [Side::Before, Side::After];
    let [before, after] = sides.map(|side| score(&column(rows, neighbours, side), side, spec.lexicon()));
    if before == 0 && after == 0 {
        return sides
            .into_iter()
            .try_for_each(|side| take_single_words(column(rows, neighbours, side), side, spec));
    }
    let side = if after > before { Side::After } else { Side::Before };
    let (mut possible_remark, mut has_sure_remark) = (None, false);
    for (row, neighbour) in column(rows, neighbours, side) {
        has_sure_remark |= neighbour.written.is_none() && neighbour.wrong_length.is_some();
        let Some(written) = neighbour.written else { continue };
        let ambiguous = TextFault::AmbiguousWord(written.word).at(row.line);
        // A single row takes the word before it, as people write. With more rows, a tie is a real doubt.
        if before == after && neighbours.len() > 1 {
            return Err(ambiguous);
        }
        row.set_word(written.word);
        if has_squares && side == Side::After && !written.in_capitals && !written.in_spoiler {
            possible_remark.get_or_insert(ambiguous);
        }
    }
    // A plain word after every row of squares may be a running commentary. The rules may expose it, and so may
    // a "phew" in the place of the answer.
    match possible_remark {
        Some(error) if has_sure_remark || !is_possible_game(rows, spec.lexicon()) => Err(error),
        _ => Ok(()),
    }
}

/// Scores how much a column looks like the guesses. The score is zero if it cannot be them.
fn score(column: &Column<'_>, side: Side, lexicon: &Lexicon) -> usize {
    let words: Vec<WrittenWord> = column.iter().filter_map(|(_, neighbour)| neighbour.written).collect();
    let stands_out =
        |written: &WrittenWord| written.in_spoiler || (written.in_capitals && lexicon.contains(written.word));
    let is_first_guess =
        |written: &WrittenWord| stands_out(written) || (column[0].1.is_alone && !written.like_a_name);
    // Some people keep the answer back when they share, so the winning row needs no word.
    let is_complete = column.iter().all(|(row, neighbour)| neighbour.written.is_some() || row.is_win());
    let is_guesses = match (&words[..], &column[..]) {
        ([], _) => false,
        ([written], [(row, _)]) => {
            let is_remark = row.is_win() && side == Side::After;
            written.in_spoiler || (!is_remark && is_first_guess(written))
        }
        ([written], _) => is_complete && is_first_guess(written),
        // The same word on every line is a speaker or a label, unless the colours repeat as well.
        ([first, rest @ ..], _) if rest.iter().all(|written| written.word == first.word) => {
            is_complete && column.iter().all(|(row, _)| row.draft.marks() == column[0].0.draft.marks())
        }
        _ => is_complete,
    };
    if is_guesses { words.len() + words.iter().filter(|written| stands_out(written)).count() } else { 0 }
}

/// Whether the rows' words are all accepted, and some answer would give them these colours.
pub fn is_possible_game(rows: &[TextRow], lexicon: &Lexicon) -> bool {
    let with_words = rows.iter().map(|row| row.draft).filter(|row| row.word().is_some());
    let mut tests: Vec<RowTest> = with_words.map(RowTest::new).collect();
    rows.iter().filter_map(|row| row.draft.word()).all(|word| lexicon.contains(word))
        && lexicon.words().any(|answer| tests.iter_mut().all(|test| test.admits(answer)))
}

/// Handles a side on which only some rows have a word. Each such word is a guess if it stands out, chat
/// if it is at the grid's edge, and otherwise an error.
fn take_single_words(column: Column<'_>, side: Side, spec: GameSpec<'_>) -> Result<(), TextError> {
    let words: Vec<_> = column.iter().filter_map(|(_, neighbour)| Some(neighbour.written?.word)).collect();
    let is_speaker = words.len() > 1 && words.iter().all(|word| *word == words[0]);
    if is_speaker {
        return Ok(());
    }
    // If most rows have a guess and the rest have a word of another length, those are typing slips.
    let has_word =
        |near: &Neighbour| near.written.is_some() || (near.is_alone && near.wrong_length.is_some());
    if let Some((row, Neighbour { wrong_length: Some(length), .. })) =
        column.iter().find(|(_, neighbour)| neighbour.written.is_none())
        && column.iter().all(|(_, neighbour)| has_word(neighbour))
        && words.len() * 2 > column.len()
    {
        return Err(TextFault::letter_count(*length, spec).at(row.line));
    }
    let is_only_row = column.len() == 1;
    // When a share is pasted into chat, a name runs into its first row and a remark into its last.
    let edge = if side == Side::Before { 0 } else { column.len().saturating_sub(1) };
    for (at, (row, neighbour)) in column.into_iter().enumerate() {
        let Some(written) = neighbour.written else { continue };
        let may_be_guess = !row.is_win() && spec.lexicon().contains(written.word);
        if written.in_spoiler || (written.in_capitals && neighbour.is_alone && may_be_guess) {
            row.set_word(written.word);
        } else if neighbour.is_alone && (at != edge || (is_only_row && may_be_guess)) {
            return Err(TextFault::AmbiguousWord(written.word).at(row.line));
        }
    }
    Ok(())
}
