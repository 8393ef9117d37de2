//! Finds the rows that have colours, as squares or typed, among the chat around them.

use super::beside::{self, Neighbours};
use super::tokens::{Line, Marks, Token};
use super::{Fault, Row, TextError, damage};
use crate::rules::{Draft, LENGTH, Mark, ROWS, lexicon};

/// Empty if the text has no colours.
pub fn rows(lines: &[Line<'_>]) -> Result<Vec<Row>, TextError> {
    let any_token = |test: fn(&Token) -> bool| lines.iter().flat_map(|line| &line.tokens).any(test);
    let has_squares = any_token(|token| matches!(token, Token::Squares(_)));
    let has_bare_typed_rows = !has_squares
        && lines.iter().any(|line| matches!(line.tokens[..], [Token::Typed(marks)] if !is_all_grey(marks)));

    let is_titled = lines.iter().any(Line::is_title);

    let (mut rows, mut neighbours) = (Vec::new(), Vec::new());
    let mut other_lines = Vec::new();
    let (mut titles_after_rows, mut crowded_lines) = (0, 0);
    for line in lines {
        titles_after_rows += usize::from(line.is_title() && !rows.is_empty());
        let rows_before = rows.len();
        // Our notation lets a word alone stand for a row not yet coloured.
        let is_notation = matches!(line.tokens[0], Token::Notation(_))
            && line.tokens.iter().all(|token| matches!(token, Token::Notation(_) | Token::Word(_)));
        for (at, token) in line.tokens.iter().enumerate() {
            let draft = match *token {
                Token::Notation(draft) => draft,
                Token::Word(term) if is_notation && !line.is_exclaimed() => term.word.into(),
                Token::Squares(marks) => Draft { marks, ..Draft::default() },
                Token::Typed(marks) if is_typed_row(line, marks, has_squares, has_bare_typed_rows) => {
                    Draft { marks, ..Draft::default() }
                }
                _ => continue,
            };
            if titles_after_rows > 0 || rows.last().is_some_and(Row::is_win) {
                return Err(Fault::SecondGame.at(line.number));
            } else if rows.len() == ROWS {
                return Err(Fault::TooManyRows.at(line.number));
            }
            rows.push(Row { draft, line: line.number });
            neighbours.push(
                matches!(token, Token::Squares(_) | Token::Typed(_))
                    .then(|| Neighbours::of(&line.tokens, at)),
            );
        }
        if rows.len() == rows_before {
            other_lines.push(line);
        }
        // Rows may be run together, but with no title, several such lines are boards side by side.
        crowded_lines += usize::from(
            line.tokens.windows(2).any(|pair| matches!(pair, [Token::Squares(_), Token::Squares(_)])),
        );
        if crowded_lines > 1 && !is_titled {
            return Err(Fault::SecondGame.at(line.number));
        }
        if !has_squares && let Some(fault) = damage::in_typed_row(line) {
            return Err(fault.at(line.number));
        }
    }
    for line in &other_lines {
        if let Some(fault) = damage::beside_grid(line, &rows, has_squares) {
            return Err(fault.at(line.number));
        }
    }
    beside::fill_in_words(&mut rows, &neighbours, has_squares)?;
    if rows.iter().all(|row| row.draft.letters == [None; LENGTH]) {
        pair_with_listed_words(&mut rows, &other_lines, has_squares);
    } else {
        add_uncoloured_words(&mut rows, &other_lines, has_squares)?;
    }
    Ok(rows)
}

fn is_all_grey(marks: Marks) -> bool {
    marks == [Some(Mark::Grey); LENGTH]
}

/// Five dashes, dots or kisses are common in chat, so an all-grey row needs more to go on.
fn is_typed_row(line: &Line<'_>, marks: Marks, has_squares: bool, has_bare_typed_rows: bool) -> bool {
    let has_word = line.tokens.iter().any(|token| matches!(token, Token::Word(_)));
    let is_in_letters = line.text.contains("bbbbb") || line.text.contains("BBBBB");
    let is_word_and_dashes = matches!(line.tokens[..], [Token::Word(_), _]) && line.text.contains("-----");
    !is_all_grey(marks)
        || is_in_letters
        || is_word_and_dashes
        || (!has_squares && (has_word || has_bare_typed_rows))
}

/// Takes words from lines of their own, if there is one a row. Near squares they may be chat.
fn pair_with_listed_words(rows: &mut [Row], other_lines: &[&Line<'_>], has_squares: bool) {
    let is_list = |line: &&&Line<'_>| line.content().all(|token| matches!(token, Token::Word(_)));
    let listed: Vec<_> = (other_lines.iter().filter(is_list).flat_map(|line| &line.tokens))
        .filter_map(|token| if let Token::Word(term) = token { Some(term) } else { None })
        .collect();
    // Any few words make a possible game with a short grid, so chat must be ruled out as well.
    let stand_out = !has_squares || listed.iter().all(|term| term.in_capitals || term.in_spoiler);
    if listed.len() != rows.len() || !(stand_out || rows.len() > 2) || (rows.len() == 1 && rows[0].is_win()) {
        return;
    }
    let paired: Vec<Draft> = rows
        .iter()
        .zip(&listed)
        .map(|(row, term)| Draft { marks: row.draft.marks, ..term.word.into() })
        .collect();
    if !has_squares || beside::is_possible_game(&paired) {
        rows.iter_mut().zip(paired).for_each(|(row, draft)| row.draft = draft);
    }
}

/// Among rows with words, a word on the next line is a guess not yet coloured, and other lines
/// between the rows are rows gone wrong.
fn add_uncoloured_words(
    rows: &mut Vec<Row>,
    other_lines: &[&Line<'_>],
    has_squares: bool,
) -> Result<(), TextError> {
    for line in other_lines.iter().filter(|line| !line.is_exclaimed()) {
        let at = rows.partition_point(|row| row.line < line.number);
        let follows_row = at > 0 && rows[at - 1].line + 1 == line.number && !rows[at - 1].is_win();
        let precedes_row = rows.get(at).is_some_and(|next| next.line == line.number + 1);
        let is_between = at > 0 && at < rows.len();
        let content: Vec<Token> = line.content().take(3).collect();
        match content[..] {
            [Token::Word(term)] if term.like_a_name || !lexicon().contains(term.word) => {}
            // Squares are pasted, not typed, so only capitals tell a guess from a remark.
            [Token::Word(term)] if has_squares && !term.in_capitals => {}
            [Token::Word(term)] if follows_row && rows.len() <= ROWS => {
                rows.insert(at, Row { draft: term.word.into(), line: line.number });
            }
            [Token::Word(term)] if is_between || (precedes_row && !has_squares) => {
                return Err(Fault::LooseWord(term.word).at(line.number));
            }
            [Token::Word(_), _] if !has_squares && (is_between || follows_row) => {
                return Err(Fault::NotARow.at(line.number));
            }
            _ => {}
        }
    }
    Ok(())
}
