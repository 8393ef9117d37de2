//! Pairs a grid with guesses that follow one another in a sentence, as in `I went slate, round, then crown. Lucky!`.

use super::listed::with_words;
use super::tokens::{GameLine, WrittenWord};
use super::{TextError, TextFault, TextRow, beside};
use crate::spec::GameSpec;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// Fewer words follow one another in chat, and fit a short grid, by chance. More are a list of something else.
const RUN_LENGTHS: RangeInclusive<usize> = 3..=12;
/// Each try goes through the whole word list, and a message has far fewer places where its guesses could be.
const MOST_TRIES: usize = 100;

/// Gives the rows with their words, if just one run fits them all, or all that are `without_answer`.
///
/// A run that reads as a list of guesses but fits nowhere is an error, since its words would be lost in silence.
pub fn pair(
    rows: &[TextRow],
    other_lines: &[&GameLine<'_>],
    without_answer: usize,
    spec: GameSpec<'_>,
) -> Result<Option<Vec<TextRow>>, TextError> {
    if rows.len() < *RUN_LENGTHS.start() {
        return Ok(None);
    }
    let rows_above = |line: &GameLine<'_>| rows.partition_point(|row| row.line < line.number);
    let sides = other_lines.chunk_by(|one, next| rows_above(one) == rows_above(next));
    let runs = sides.flat_map(runs).collect_vec();
    // Some answer explains almost any phrase beside a few rows, so a phrase needs a finished game to bear it out.
    let is_over = rows[rows.len() - 1].is_win() || rows.len() == spec.max_rows();
    let whole = runs
        .iter()
        .filter(|run| run.is_list || is_over)
        .flat_map(|run| run.words.windows(rows.len()).map(|words| (run.line, words)));
    let kept_back = runs.iter().filter(|run| run.is_list && run.words.len() == without_answer);
    let tries = whole.chain(kept_back.map(|run| (run.line, &run.words[..]))).take(MOST_TRIES);
    let games = tries.map(|(line, words)| (line, with_words(rows, words)));
    let games = games.filter(|(_, game)| beside::is_possible_game(game, spec.lexicon()));
    let mut games = games.unique_by(|(_, game)| Vec::from_iter(game.iter().map(|row| row.draft)));
    let is_meant = |run: &&Run| run.is_list && run.words.len().abs_diff(rows.len()) <= 1;
    match (games.next(), games.next(), runs.iter().find(is_meant)) {
        (Some((_, game)), None, _) => Ok(Some(game)),
        (_, Some((line, _)), _) | (_, _, Some(&Run { line, .. })) => Err(TextFault::UnpairedWords.at(line)),
        _ => Ok(None),
    }
}

/// Words of the game's length with no other word between them, on one line or several.
struct Run {
    line: usize,
    words: Vec<WrittenWord>,
    /// More than a space parts its words and none is exclaimed, so they are no chat such as `great start today`.
    is_list: bool,
}

fn runs(lines: &[&GameLine<'_>]) -> Vec<Run> {
    let tokens = lines.iter().flat_map(|line| line.content().map(move |token| (*line, token)));
    let words = tokens.filter(|(_, token)| !token.is_conjunction());
    let words = words.map(|(line, token)| Some((line, token.word().filter(|word| !word.like_a_name)?)));
    let run = |run: &[Option<(&GameLine<'_>, WrittenWord)>]| {
        let (lines, words): (Vec<_>, Vec<_>) = run.iter().flatten().copied().unzip();
        let is_chat = |(line, pair): (&&GameLine<'_>, &[WrittenWord])| {
            let text = line.text.to_lowercase();
            [format!("{} {}", pair[0].word, pair[1].word), format!("{}!", pair[0].word)]
                .iter()
                .any(|chat| text.contains(chat))
        };
        Run { line: lines[0].number, is_list: !lines.iter().zip(words.windows(2)).any(is_chat), words }
    };
    let words = words.collect_vec();
    words
        .split(Option::is_none)
        .filter(|run| RUN_LENGTHS.contains(&run.len()))
        .take(MOST_TRIES)
        .map(run)
        .collect()
}
