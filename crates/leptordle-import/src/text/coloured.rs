//! Finds the rows that have colours, as squares or typed, among the chat around them.

use super::beside::{self, Neighbours};
use super::tokens::{GameLine, GameToken};
use super::{TextError, TextFault, TextRow, damage, listed};
use crate::spec::GameSpec;
use leptordle_core::rules::{Draft, Mark};

/// Gives no rows if the text has no colours.
pub fn rows(lines: &[GameLine<'_>], spec: GameSpec<'_>) -> Result<Vec<TextRow>, TextError> {
    let style = ColourStyle::of(lines);
    let has_squares = style == ColourStyle::Squares;
    let has_title = lines.iter().any(GameLine::is_title);

    let (mut rows, mut neighbours) = (Vec::new(), Vec::new());
    let mut other_lines = Vec::new();
    let (mut has_later_title, mut lines_of_several_rows) = (false, 0);
    for line in lines {
        has_later_title |= line.is_title() && !rows.is_empty();
        let rows_before = rows.len();
        // In Leptordle's notation, a word alone stands for a row that is not yet coloured.
        let is_notation = matches!(line.tokens[0], GameToken::Notation(_))
            && line.tokens.iter().all(|token| matches!(token, GameToken::Notation(_) | GameToken::Word(_)));
        for (at, token) in line.tokens.iter().enumerate() {
            let draft = match *token {
                GameToken::Notation(draft) | GameToken::Squares(draft) => draft,
                GameToken::Word(written) if is_notation && !line.is_exclaimed() => written.word.into(),
                GameToken::Typed(draft) if is_typed_row(line, draft, style) => draft,
                _ => continue,
            };
            if has_later_title || rows.last().is_some_and(TextRow::is_win) {
                return Err(TextFault::SecondGame.at(line.number));
            } else if rows.len() == spec.max_rows() {
                return Err(TextFault::too_many_rows(spec).at(line.number));
            }
            rows.push(TextRow { draft, line: line.number });
            let lacks_word = matches!(token, GameToken::Squares(_) | GameToken::Typed(_));
            neighbours.push(lacks_word.then(|| Neighbours::of(&line.tokens, at, spec)));
        }
        if rows.len() == rows_before {
            other_lines.push(line);
        }
        // One game may be run together and wrapped, but with no title this is boards side by side.
        let is_two_rows = |pair: &[GameToken]| matches!(pair, [GameToken::Squares(_), GameToken::Squares(_)]);
        lines_of_several_rows += usize::from(line.tokens.windows(2).any(is_two_rows));
        if lines_of_several_rows > 1 && !has_title {
            return Err(TextFault::SecondGame.at(line.number));
        }
        if !has_squares && let Some(fault) = damage::in_typed_row(line, spec) {
            return Err(fault.at(line.number));
        }
    }
    for line in &other_lines {
        if let Some(fault) = damage::beside_grid(line, &rows, has_squares, spec) {
            return Err(fault.at(line.number));
        }
    }
    beside::fill_in_words(&mut rows, &neighbours, has_squares, spec)?;
    if rows.iter().flat_map(|row| row.draft.letters()).all(Option::is_none) {
        listed::pair(&mut rows, &other_lines, has_squares, spec)?;
    } else {
        add_uncoloured_words(&mut rows, &other_lines, has_squares, spec)?;
    }
    Ok(rows)
}

/// How a text as a whole writes its colours.
#[derive(Clone, Copy, PartialEq)]
enum ColourStyle {
    Squares,
    /// Some line has typed colours and nothing else.
    TypedAlone,
    TypedWithWords,
}

impl ColourStyle {
    fn of(lines: &[GameLine<'_>]) -> Self {
        let is_typed_alone =
            |line: &GameLine| matches!(line.tokens[..], [GameToken::Typed(row)] if !is_all_grey(row));
        if lines.iter().flat_map(|line| &line.tokens).any(|token| matches!(token, GameToken::Squares(_))) {
            Self::Squares
        } else if lines.iter().any(is_typed_alone) {
            Self::TypedAlone
        } else {
            Self::TypedWithWords
        }
    }
}

fn is_all_grey(row: Draft) -> bool {
    row.marks().iter().all(|mark| *mark == Some(Mark::Grey))
}

/// Runs of dashes, dots or kisses (`xxxxx`) are common in chat, so an all-grey row needs more evidence.
fn is_typed_row(line: &GameLine<'_>, row: Draft, style: ColourStyle) -> bool {
    let has_run_of = |sign: &str| line.text.contains(&sign.repeat(row.length()));
    let is_word_and_dashes = matches!(line.tokens[..], [GameToken::Word(_), _]) && has_run_of("-");
    let suits_style = match style {
        ColourStyle::Squares => false,
        ColourStyle::TypedAlone => true,
        ColourStyle::TypedWithWords => line.tokens.iter().any(|token| matches!(token, GameToken::Word(_))),
    };
    !is_all_grey(row) || has_run_of("b") || has_run_of("B") || is_word_and_dashes || suits_style
}

/// When the rows have words, a word alone on the next line is a guess that is not yet coloured, and
/// some other lines between the rows are rows gone wrong.
fn add_uncoloured_words(
    rows: &mut Vec<TextRow>,
    other_lines: &[&GameLine<'_>],
    has_squares: bool,
    spec: GameSpec<'_>,
) -> Result<(), TextError> {
    for line in other_lines.iter().filter(|line| !line.is_exclaimed()) {
        let at = rows.partition_point(|row| row.line < line.number);
        let follows_row = at > 0 && rows[at - 1].line + 1 == line.number && !rows[at - 1].is_win();
        let precedes_row = rows.get(at).is_some_and(|next| next.line == line.number + 1);
        let is_between = at > 0 && at < rows.len();
        let content: Vec<GameToken> = line.content().take(3).collect();
        match content[..] {
            [GameToken::Word(written)] if written.like_a_name || !spec.lexicon().contains(written.word) => {}
            // Squares are pasted, not typed, so only capitals tell a guess from a remark.
            [GameToken::Word(written)] if has_squares && !written.in_capitals => {}
            // One row too many is let in, so that the caller can name its line.
            [GameToken::Word(written)] if follows_row && rows.len() <= spec.max_rows() => {
                rows.insert(at, TextRow { draft: written.word.into(), line: line.number });
            }
            [GameToken::Word(written)] if is_between || (precedes_row && !has_squares) => {
                return Err(TextFault::AmbiguousWord(written.word).at(line.number));
            }
            [GameToken::Word(_), _] if !has_squares && (is_between || follows_row) => {
                return Err(TextFault::not_a_row(spec).at(line.number));
            }
            _ => {}
        }
    }
    Ok(())
}
