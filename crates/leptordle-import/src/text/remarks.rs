//! Tells a remark from the guess that it follows, in a text that has no colours.

use super::TextRow;
use super::tokens::{self, GameLine, GameToken};
use super::typed;
use crate::letters::{is_letter, runs_of_letters};
use crate::spec::GameSpec;
use itertools::Itertools;
use leptordle_core::rules::Word;
use regex_lite::Regex;
use std::sync::LazyLock;

/// The signs that may lead from a guess to a remark on it.
const DASHES: [char; 3] = ['-', '←', '<'];

/// A line that has one of these before its last word tells the answer.
const ANSWER_LABELS: [&str; 4] = ["answer", "solution", "word", "was"];

/// These could be guesses, but in `Final answer: tight` the first word is part of the label.
const KINDS_OF_ANSWER: [&str; 5] = ["final", "right", "today", "daily", "actual"];

static ANSWER_PHRASE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\b(?:the word|(?:the )?(?:answer|solution))(?::| is| was)+ +\S+\W*$")
        .expect("the pattern is valid")
});

static LEAD_IN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?i)^\W*(?:(?:i|we) (?:went(?: with)?|tried|guessed|played)|(?:mine|my (?:guesses|words)) were)\b",
    )
    .expect("the pattern is valid")
});

/// Leaves out the start of a sentence such as `I went crane, moist, vigor`.
pub fn without_lead_in(line: &str) -> &str {
    &line[LEAD_IN.find(line).map_or(0, |lead_in| lead_in.end())..]
}

/// Cuts a line such as `crane moist vigor Answer: vigor` into its guesses and the part that tells the answer.
pub fn cut_before_answer<'a>(line: &GameLine<'a>, spec: GameSpec<'_>) -> Option<[GameLine<'a>; 2]> {
    let (start, end) = line.text.split_at(ANSWER_PHRASE.find(line.text)?.start());
    let part = |text| Some(GameLine { number: line.number, ..tokens::lines(text, spec).ok()?.pop()? });
    let (guesses, answer) = (part(start)?, part(end)?);
    let is_label = KINDS_OF_ANSWER.contains(&start.trim().to_lowercase().as_str());
    let ends_with_guess = spec.lexicon().contains(guesses.content().last()?.word()?.word);
    (ends_with_guess && !is_label).then_some([guesses, answer])
}

/// Gives the answer that a line tells, as `Answer: tight` and `It was TIGHT` do.
pub fn told_answer(line: &GameLine<'_>) -> Option<Word> {
    let text = line.text.to_lowercase();
    let mut before = runs_of_letters(&text).rev().skip(1);
    let last = line.content().last()?.word()?;
    before.any(|run| ANSWER_LABELS.contains(&run)).then_some(last.word)
}

/// Gives the first answer that is plainly told, after the number of its line.
pub fn stated_answer(lines: &[GameLine<'_>], spec: GameSpec<'_>) -> Option<(usize, Word)> {
    lines.iter().find_map(|line| Some((line.number, plainly_told_answer(line, spec)?)))
}

/// Gives an answer that is told as a remark might be, as in `it was tight`, if the colours of every row bear it out.
pub fn answer_borne_out(lines: &[GameLine<'_>], rows: &[TextRow], spec: GameSpec<'_>) -> Option<Word> {
    let fits = |word: &Word| rows.iter().all(|row| row.draft.clue().is_some_and(|clue| clue.admits(*word)));
    let text = lines.iter().map(|line| line.text.to_lowercase()).join(" ");
    let runs = runs_of_letters(&text).filter(|run| *run != "is");
    let told = runs.tuple_windows().filter(|(label, _)| ANSWER_LABELS.contains(label));
    told.filter_map(|(_, word)| spec.accepted(word)).filter(fits).unique().exactly_one().ok()
}

/// As `told_answer`, but only where the word can't be a remark, as it may be in `That word was tough`.
fn plainly_told_answer(line: &GameLine<'_>, spec: GameSpec<'_>) -> Option<Word> {
    let (text, last) = (line.text.to_lowercase(), line.content().last()?.word()?);
    let mut runs = runs_of_letters(&text).rev().filter(|run| !["is", "was"].contains(run));
    let has_label = ANSWER_LABELS.contains(&runs.nth(1)?);
    let is_one_word =
        |rest: &str| rest.split_whitespace().filter(|part| part.contains(is_letter)).count() == 1;
    let follows_colon = text.rsplit_once(':').is_some_and(|(_, rest)| is_one_word(rest));
    let is_quoted = text.trim_end_matches(['.', '!', ' ']).ends_with(['"', '”']);
    let stands_out = last.stands_out() || is_quoted || (follows_colon && !text.contains("word"));
    (has_label && stands_out && spec.lexicon().contains(last.word)).then_some(last.word)
}

/// Leaves out what stands in brackets just after a word, as in `crane (close)`.
pub fn without_asides(line: &str, spec: GameSpec<'_>) -> String {
    let mut pieces = line.split('(');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |mut kept, piece| match piece.split_once(')') {
        Some((aside, rest))
            if kept.trim_end().ends_with(is_letter) && !typed::is_damaged_row(aside, spec) =>
        {
            kept.truncate(kept.trim_end().len());
            kept + " " + rest
        }
        _ => kept + "(" + piece,
    })
}

/// Counts the guesses before a line's remark, if it has one, as `ROUND - down to a handful` does.
///
/// They must stand out by their capitals, or be one that starts a line of a list that has a guess on each.
pub fn guesses_before_remark(line: &GameLine<'_>, is_in_list: bool, spec: GameSpec<'_>) -> Option<usize> {
    line.content().next()?.word()?;
    let is_talk = |token: &GameToken| matches!(*token, GameToken::Other(text) if !token.is_conjunction() && text.contains(char::is_lowercase) && !typed::is_like_colours(text));
    let (talk, has_dash) = (line.content().filter(is_talk).count(), has_dash(line, spec));
    let capitals = line.content().take_while(|token| in_capitals(*token).is_some()).count();
    let stand_out = line.content().filter_map(in_capitals).count() == capitals;
    let before_dash = line.text.rsplit_once(" - ").map_or("", |(before, _)| before);
    let words_before_dash = runs_of_letters(before_dash).count();
    match capitals {
        1 if stand_out && (talk > 0 || has_dash) => Some(1),
        2.. if stand_out && talk > 0 && words_before_dash == capitals => Some(capitals),
        // A single word of talk may be a mistyped guess, which must not be lost in silence.
        _ => (is_in_list && (talk > 1 || has_dash)).then_some(1),
    }
}

fn in_capitals(token: GameToken<'_>) -> Option<Word> {
    token.word().filter(|written| written.in_capitals).map(|written| written.word)
}

/// Finds a word in capitals that was left out with a line's remark, as in `BROWN - ugh, so CROWN`.
pub fn guess_in_remark(line: &GameLine<'_>, guesses: &[Word], spec: GameSpec<'_>) -> Option<Word> {
    // Brackets already mark a remark, as in `SLATE (the bot likes CRANE)`.
    if line.text.contains('(') {
        return None;
    }
    let is_new_guess = |word: &Word| spec.lexicon().contains(*word) && !guesses.contains(word);
    line.content().skip(1).filter_map(in_capitals).find(is_new_guess)
}

/// Whether one dash sets the first word off from a remark. An arrow to the right, or a second dash, joins guesses instead.
pub fn has_dash(line: &GameLine<'_>, spec: GameSpec<'_>) -> bool {
    let rest = line.text.trim_start_matches(|sign| !is_letter(sign)).trim_start_matches(is_letter);
    let Some(remark) = rest.strip_prefix(' ').and_then(|rest| rest.trim_start().strip_prefix(DASHES)) else {
        return false;
    };
    let remark = remark.trim_start_matches(DASHES);
    let is_talk = remark.contains(char::is_lowercase) && !typed::is_damaged_row(remark, spec);
    is_talk && remark.starts_with(' ') && !remark.contains(" -")
}

/// Finds a word that was left out of a line's `guesses` as a remark, but could as well be one of them.
///
/// That is so in `slate - round`. It is not if the line has any talk, or ends with one aside as `crane (close)` does.
pub fn possible_guess(line: &GameLine<'_>, guesses: &[Word]) -> Option<Word> {
    let ends_with_aside = line.text.trim_end().ends_with(')') && !line.text.contains(',');
    if line.text.contains(['!', '?']) || (guesses.len() == 1 && ends_with_aside) {
        return None;
    }
    let words: Option<Vec<Word>> = (line.tokens.iter().filter(|token| !token.is_conjunction()))
        .map(|token| token.word().map(|written| written.word))
        .skip_while(|word| word.as_ref() != guesses.first())
        .collect();
    words?.into_iter().find(|word| !guesses.contains(word))
}
