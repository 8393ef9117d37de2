//! Tells the words of a line of text from its labels and its prose.

use super::scan::Token;
use super::{IsWord, is_capitalised, is_one_of};
use crate::letters::is_letter;
use itertools::Itertools;

/// These stand beside an answer and its number or date without making the line prose.
const LABELS: &str = "wordle puzzle game n no day number date answer word solution the of to is was in on for s \
    monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun";

pub struct Line<'a> {
    /// It names just one day, and so is one row.
    pub is_dated: bool,
    /// What it gives as part of a plain list, with any slips. Prose gives `None`.
    pub listed: Option<Vec<&'a str>>,
    /// What it gives if the list has one word on each line.
    pub headword: Option<&'a str>,
    pub is_about_headword: bool,
}

impl<'a> Line<'a> {
    pub fn new(tokens: &[Token<'a>], is_word: IsWord) -> Self {
        let days = tokens.iter().filter_map(|token| token.when).filter(|when| when.is_day());
        let is_dated = days.counts_by(|when| when.date.is_some()).into_values().max() == Some(1);
        // Beside a word, a small bare number is a score.
        let has_day = is_dated || tokens.get(1).and_then(|token| token.when?.number) > Some(99);
        // In "Today #989 CRANE" and "Today's answer for March 3" the first word stands for the date.
        let is_today = has_day
            && tokens[0].text == "Today"
            && (tokens[1].text == "s" || tokens[tokens.len() - 1].when.is_none());
        let mut texts = tokens[is_today.into()..].iter().filter(|token| token.when.is_none()).collect_vec();
        let words = |texts: &[&Token]| texts.iter().filter(|token| is_word(token.text)).count();
        // With more words than figures, as in "Every Wordle answer since 2021", it is a sentence and has no labels.
        if is_dated || words(&texts).max(1) <= tokens.len() - texts.len() {
            texts.retain(|token| !is_one_of(token.text, LABELS) || is_word(token.text));
        }
        // It is prose if it has a phrase, and more than one text in five could be no answer.
        let list = &texts[start_of_list(&texts, is_word)..];
        let has_phrase = words(list) < list.len() && list.iter().dropping_back(1).any(|token| runs_on(token));
        let is_wordy = |texts: &[&Token]| 5 * words(texts) >= 4 * texts.len();
        // A sentence such as "Click to reveal" starts with a word too, but that has a capital and several texts after it.
        let is_sentence =
            |first: &Token| is_capitalised(first.text) && runs_on(first) && first.after.trim().contains(' ');
        let first = texts.first().filter(|first| !(has_phrase && is_sentence(first)));
        Self {
            is_dated,
            listed: (!has_phrase || is_wordy(list)).then(|| list.iter().map(|token| token.text).collect()),
            headword: first.map(|first| first.text).filter(|first| is_word(first)),
            is_about_headword: has_phrase || !is_wordy(&texts) || (is_dated && texts.len() == 1),
        }
    }
}

/// A list may follow a key, as in "Past answers: crane", or end a sentence, as in "They are cigar, rebut, sissy".
fn start_of_list(texts: &[&Token], is_word: IsWord) -> usize {
    let pause = texts.iter().take_while(|token| runs_on(token)).count();
    let (opening, rest) = texts.split_at(pause);
    let has_value = rest.get(1).is_some_and(|value| next_sign(value) != Some(':'));
    let is_prose = opening.iter().any(|token| !is_word(token.text));
    let is_led_in = is_prose && rest.iter().filter(|token| is_word(token.text)).count() > 2;
    match rest.first().and_then(|token| next_sign(token)) {
        // Labels and figures may end the key, as in "Solved Wordle 989 in 4/6: crane".
        _ if is_prose && rest.first().is_some_and(|value| value.gap.contains([':', '='])) => pause,
        Some(':' | '=') if has_value => pause + 1,
        Some(',') if is_led_in => pause,
        Some(_) if is_led_in => pause + 1,
        _ => 0,
    }
}

/// The letter or the punctuation that comes after a text.
fn next_sign(token: &Token) -> Option<char> {
    token.after.chars().find(|sign| !" '’*0123456789".contains(*sign))
}

fn runs_on(token: &Token) -> bool {
    next_sign(token).is_some_and(is_letter)
}
