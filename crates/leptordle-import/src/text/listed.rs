//! Pairs a grid that has no letters with the guesses that are listed on other lines.

use super::sentence::{self, with_words};
use super::tokens::{GameLine, GameToken, WrittenWord};
use super::{TextError, TextFault, TextRow, beside};
use crate::spec::GameSpec;

/// Gives the rows their words, if some reading of the `other_lines` has one for each and the rules allow it.
pub fn pair(
    rows: &mut [TextRow],
    other_lines: &[&GameLine<'_>],
    has_squares: bool,
    spec: GameSpec<'_>,
) -> Result<(), TextError> {
    if rows.is_empty() || (rows.len() == 1 && rows[0].is_win()) {
        return Ok(());
    }
    let words = |line: &&GameLine<'_>| Vec::from_iter(line.content().filter_map(GameToken::word));
    let is_only_words = |line: &&&GameLine<'_>| line.content().all(|token| token.word().is_some());
    let leading = || {
        other_lines
            .iter()
            .filter_map(|line| line.content().next()?.word())
            .filter(|written| !written.like_a_name)
    };
    // A remark may follow a guess, and may have words of the same length, so the guesses are sought in several ways.
    let readings: [Vec<WrittenWord>; 4] = [
        other_lines.iter().filter(is_only_words).flat_map(words).collect(),
        leading().filter(WrittenWord::stands_out).collect(),
        other_lines.iter().flat_map(words).filter(WrittenWord::stands_out).collect(),
        leading().collect(),
    ];
    // Some people keep the answer back when they share.
    let without_answer = rows.len() - usize::from(rows.len() > 2 && rows[rows.len() - 1].is_win());
    for (count, listed) in [rows.len(), without_answer]
        .into_iter()
        .flat_map(|count| readings.iter().map(move |listed| (count, listed)))
    {
        // Almost any word or two of chat would fit a short grid, so there the words must look like guesses.
        // So would a short sentence, if it need not end in the answer.
        let may_be_chat = count <= 2 || (count < rows.len() && *listed != readings[3]);
        if listed.len() != count
            || (has_squares && may_be_chat && !listed.iter().all(WrittenWord::stands_out))
        {
            continue;
        }
        let paired = with_words(rows, &Vec::from_iter(listed.iter().map(|written| written.word)));
        let is_typed_list = !has_squares && count == rows.len() && *listed == readings[0];
        if is_typed_list || beside::is_possible_game(&paired, spec.lexicon()) {
            rows.copy_from_slice(&paired);
            return Ok(());
        }
    }
    if let Some(words) = sentence::guesses(&[rows], other_lines, spec)? {
        rows.copy_from_slice(&with_words(rows, &words));
        return Ok(());
    }
    // One shout under a grid is chat, but several lines of them were meant as its guesses.
    let mut shouts = other_lines.iter().filter(|line| {
        line.content().next().and_then(GameToken::word).is_some_and(|first| first.stands_out())
    });
    match (shouts.next(), shouts.next()) {
        (Some(first), Some(_)) => Err(TextFault::UnpairedWords.at(first.number)),
        _ => Ok(()),
    }
}
