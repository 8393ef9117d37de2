//! Finds a grid's guesses among the words above or below it, as in `I went slate, round, then crown. Lucky!`.

use super::tokens::{GameLine, WrittenWord};
use super::{TextError, TextFault, TextRow, beside};
use crate::spec::GameSpec;
use itertools::Itertools;
use leptordle_core::rules::Word;

/// Fewer words than this follow one another in chat, and fit a short grid, by chance.
const FEWEST_WORDS: usize = 3;
/// Each try goes through the whole word list, and a message has far fewer places where its guesses could be.
const MOST_TRIES: usize = 100;
/// A line with one of these says that its words are guesses.
const CUES: [&str; 6] = ["guess", "guesses", "guessed", "went", "tried", "played"];

/// A word of the game's length, with its line.
type Placed<'a> = (&'a GameLine<'a>, WrittenWord);

/// Gives the guesses of one board or several, if the `other_lines` have just one series of words that fits every board.
/// It lacks the last if the answer was kept back.
///
/// Words that are plainly meant as the guesses but don't fit are an error, since they would be lost in silence.
pub fn guesses<'a>(
    boards: &[&[TextRow]],
    other_lines: &[&'a GameLine<'a>],
    spec: GameSpec<'_>,
) -> Result<Option<Vec<Word>>, TextError> {
    let longest = boards.iter().max_by_key(|rows| rows.len()).filter(|rows| rows.len() >= FEWEST_WORDS);
    let Some(rows) = longest else { return Ok(None) };
    let (turns, is_won) = (rows.len(), rows[rows.len() - 1].is_win());
    let rows_above = |line: &GameLine<'_>| rows.partition_point(|row| row.line < line.number);
    let sides = other_lines.chunk_by(|one, next| rows_above(one) == rows_above(next)).collect_vec();
    let lists = sides.iter().flat_map(|side| lists(side)).take(MOST_TRIES).collect_vec();
    // Some answer explains almost any words beside a few rows, so only a finished game bears out those that are no list.
    let series = match is_won || turns == spec.max_rows() {
        true => sides.iter().map(|side| unrepeated_words(side)).chain(lists.clone()).collect(),
        false => lists.clone(),
    };
    let kept_back = lists.iter().map(Vec::as_slice).filter(|list| is_won && list.len() + 1 == turns);
    let tries = series.iter().flat_map(|words| words.windows(turns)).chain(kept_back).take(MOST_TRIES);
    let fits = |words: &[Word]| {
        boards.iter().all(|rows| beside::is_possible_game(&with_words(rows, words), spec.lexicon()))
    };
    let numbered = |words: &[Placed<'_>]| {
        (words[0].0.number, words.iter().map(|(_, written)| written.word).collect_vec())
    };
    // A list with a word for each row has no rival in the talk beside it, such as the answer of a lost game.
    let whole_lists = lists.iter().filter(|list| list.len() == turns).map(|list| numbered(list));
    if let Ok((_, words)) = whole_lists.filter(|(_, words)| fits(words)).exactly_one() {
        return Ok(Some(words));
    }
    let mut fitting =
        tries.map(numbered).unique_by(|(_, words)| words.clone()).filter(|(_, words)| fits(words));
    let meant = lists.iter().find(|list| is_meant(list, turns)).map(|list| list[0].0.number);
    let first = fitting.next();
    // The same guesses without their answer are no second reading.
    let rival = fitting.find(|(_, words)| !first.as_ref().is_some_and(|(_, all)| all.starts_with(words)));
    match (first, rival, meant) {
        (Some((_, words)), None, _) => Ok(Some(words)),
        (_, Some((line, _)), _) | (_, _, Some(line)) => Err(TextFault::UnpairedWords.at(line)),
        _ => Ok(None),
    }
}

pub fn with_words(rows: &[TextRow], words: &[Word]) -> Vec<TextRow> {
    let mut paired = rows.to_vec();
    paired.iter_mut().zip(words).for_each(|(row, word)| row.set_word(*word));
    paired
}

/// Gives each token of the lines, which is `None` unless it is a word that could be a guess.
fn placed<'a>(lines: &[&'a GameLine<'a>]) -> impl Iterator<Item = Option<Placed<'a>>> {
    let tokens = lines.iter().flat_map(|line| line.content().map(move |token| (*line, token)));
    let tokens = tokens.filter(|(_, token)| !token.is_conjunction());
    tokens.map(|(line, token)| Some((line, token.word().filter(|written| !written.like_a_name)?)))
}

/// A word that comes again and again is a label, as in `Guess 1: slate`.
fn unrepeated_words<'a>(lines: &[&'a GameLine<'a>]) -> Vec<Placed<'a>> {
    let uses = placed(lines).flatten().counts_by(|(_, written)| written.word);
    placed(lines).flatten().filter(|(_, written)| uses[&written.word] < FEWEST_WORDS).collect()
}

/// The runs of words that commas, arrows or line breaks part. A space alone parts those of chat, as in `great start today`.
fn lists<'a>(lines: &[&'a GameLine<'a>]) -> Vec<Vec<Placed<'a>>> {
    let is_parted = |one: &Option<Placed<'_>>, next: &Option<Placed<'_>>| {
        one.zip(*next).is_some_and(|((line, one), (_, next))| !line.runs_on(one.word, next.word))
    };
    let tokens = placed(lines).take(MOST_TRIES * FEWEST_WORDS).collect_vec();
    let runs = tokens.chunk_by(is_parted).filter(|run| run.len() >= FEWEST_WORDS);
    runs.map(|run| run.iter().flatten().copied().collect()).collect()
}

/// Banter has lists too, such as the words that it could have been, so one must be called guesses or stand by itself.
fn is_meant(list: &[Placed<'_>], turns: usize) -> bool {
    let lines = list.iter().map(|(line, _)| *line).unique_by(|line| line.number).collect_vec();
    let mut texts = lines[0].text.split(|sign: char| !sign.is_alphabetic());
    let has_cue = texts.any(|text| CUES.contains(&text.to_lowercase().as_str()));
    let stands_alone = placed(&lines).count() == list.len() && !lines.iter().any(|line| line.is_exclaimed());
    let are_different = list.iter().map(|(_, written)| written.word).all_unique();
    are_different && (list.len() == turns && stands_alone || list.len().abs_diff(turns) <= 1 && has_cue)
}
