//! Tells the guesses written beside rows of colours from the names and remarks that stand there too.

use super::tokens::{Term, Token};
use super::{Fault, Row, TextError};
use crate::rules::{Draft, LENGTH, NotationError, RowTest, lexicon};

/// What stands before and after a row's colours.
pub struct Neighbours([Side; 2]);

#[derive(Clone, Copy, Default)]
struct Side {
    /// The word in a spoiler, or else the word next to the colours.
    term: Option<Term>,
    /// The length of the nearest word, if it is too short or too long.
    misfit: Option<usize>,
    /// No other word is on this side.
    alone: bool,
}

impl Neighbours {
    pub fn of(tokens: &[Token<'_>], at: usize) -> Self {
        let mut sides = [Side::of(&mut tokens[..at].iter().rev()), Side::of(&mut tokens[at + 1..].iter())];
        // Before typed colours, `Crane:` is a phone's capital letter and no speaker.
        if let (Token::Typed(_), Some(term)) = (tokens[at], &mut sides[0].term) {
            term.like_a_name = false;
        }
        Self(sides)
    }
}

impl Side {
    /// `tokens` lead away from the colours.
    fn of(tokens: &mut dyn Iterator<Item = &Token<'_>>) -> Self {
        let is_text =
            |token: &&Token<'_>| matches!(token, Token::Word(_) | Token::Other(_) | Token::Number(_));
        let tokens: Vec<&Token<'_>> = tokens.take_while(is_text).collect();
        let term = tokens.iter().enumerate().rev().find_map(|(distance, token)| match token {
            Token::Word(term) if distance == 0 || term.in_spoiler => Some(*term),
            // A count of the words left may come between.
            Token::Word(term)
                if distance == 1 && term.in_capitals && matches!(tokens[0], Token::Number(_)) =>
            {
                Some(*term)
            }
            _ => None,
        });
        let misfit = match tokens.first() {
            Some(Token::Other(text)) => Some(text.chars().count()).filter(|length| *length != LENGTH),
            _ => None,
        };
        let words = tokens.iter().filter(|token| !matches!(token, Token::Number(_))).count();
        Self { term, misfit, alone: words == 1 }
    }
}

/// How strongly the words on one side, one a row, claim to be the guesses. Zero if they are not.
fn claim(column: &[(&mut Row, Side)], is_before: bool) -> usize {
    let terms: Vec<Term> = column.iter().filter_map(|(_, side)| side.term).collect();
    let stands_out = |term: &Term| term.in_spoiler || (term.in_capitals && lexicon().contains(term.word));
    let standing_out = terms.iter().filter(|term| stands_out(term)).count();
    // Some sharers keep the answer back.
    let lacks_only_the_answer = column.iter().all(|(row, side)| side.term.is_some() || row.is_win());
    let is_guesses = match (&terms[..], column) {
        ([], _) => false,
        ([term], [(row, side)]) => {
            let is_remark = row.is_win() && !is_before;
            term.in_spoiler || (!is_remark && (stands_out(term) || (side.alone && !term.like_a_name)))
        }
        ([term], _) => {
            lacks_only_the_answer && (stands_out(term) || (column[0].1.alone && !term.like_a_name))
        }
        // One word on every line is a speaker or a label, unless the colours repeat as well.
        ([first, rest @ ..], _) if rest.iter().all(|term| term.word == first.word) => {
            lacks_only_the_answer && column.iter().all(|(row, _)| row.draft.marks == column[0].0.draft.marks)
        }
        _ => lacks_only_the_answer,
    };
    if is_guesses { terms.len() + standing_out } else { 0 }
}

/// Gives the rows their words. `neighbours` has `None` for a row that came with its own.
pub fn fill_in_words(
    rows: &mut [Row],
    neighbours: &[Option<Neighbours>],
    has_squares: bool,
) -> Result<(), TextError> {
    let [before, after] = [0, 1].map(|side| claim(&column(rows, neighbours, side), side == 0));
    if before == 0 && after == 0 {
        return (0..2).try_for_each(|side| take_odd_words(column(rows, neighbours, side), side == 0));
    }
    let mut remark = None;
    for (row, side) in column(rows, neighbours, usize::from(after > before)) {
        if let Some(term) = side.term {
            // One row takes the word before it, as people write; for more, a tie is a real doubt.
            if before == after && neighbours.len() > 1 {
                return Err(Fault::LooseWord(term.word).at(row.line));
            }
            row.draft.letters = term.word.letters().map(Some);
            if has_squares && after > before && !term.in_capitals && !term.in_spoiler {
                remark.get_or_insert(Fault::LooseWord(term.word).at(row.line));
            }
        }
    }
    // A plain word after every row of squares may be a running commentary.
    let drafts: Vec<Draft> = rows.iter().map(|row| row.draft).collect();
    remark.filter(|_| !is_possible_game(&drafts)).map_or(Ok(()), Err)
}

pub fn is_possible_game(rows: &[Draft]) -> bool {
    let is_accepted = |row: &Draft| row.word().is_none_or(|word| lexicon().contains(word));
    let mut tests: Vec<RowTest> =
        rows.iter().filter(|row| row.word().is_some()).map(|row| RowTest::new(*row)).collect();
    rows.iter().all(is_accepted)
        && lexicon().words().iter().any(|answer| tests.iter_mut().all(|test| test.admits(*answer)))
}

fn column<'a>(
    rows: &'a mut [Row],
    neighbours: &[Option<Neighbours>],
    side: usize,
) -> Vec<(&'a mut Row, Side)> {
    rows.iter_mut().zip(neighbours).filter_map(|(row, near)| Some((row, near.as_ref()?.0[side]))).collect()
}

/// Only some rows have a word on this side. Each is a marked guess, chat at the grid's edge, or a doubt.
fn take_odd_words(column: Vec<(&mut Row, Side)>, is_before: bool) -> Result<(), TextError> {
    let words: Vec<_> = column.iter().filter_map(|(_, side)| Some(side.term?.word)).collect();
    if words.len() > 1 && words.iter().all(|word| *word == words[0]) {
        return Ok(());
    }
    let is_lone_row = column.len() == 1;
    let edge = if is_before { 0 } else { column.len().saturating_sub(1) };
    let all_have_one =
        column.iter().all(|(_, side)| side.term.is_some() || (side.alone && side.misfit.is_some()));
    if let Some((row, Side { misfit: Some(length), .. })) =
        column.iter().find(|(_, side)| side.term.is_none())
        && all_have_one
        && words.len() * 2 > column.len()
    {
        return Err(Fault::Notation(NotationError::LetterCount(*length)).at(row.line));
    }
    for (at, (row, side)) in column.into_iter().enumerate() {
        let Some(term) = side.term else { continue };
        let is_shouted_guess =
            term.in_capitals && side.alone && !row.is_win() && lexicon().contains(term.word);
        if term.in_spoiler || is_shouted_guess {
            row.draft.letters = term.word.letters().map(Some);
        } else if side.alone
            && (at != edge || (is_lone_row && !row.is_win() && lexicon().contains(term.word)))
        {
            return Err(Fault::LooseWord(term.word).at(row.line));
        }
    }
    Ok(())
}
