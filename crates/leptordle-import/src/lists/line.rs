//! Tells the words of a line of text from its labels and its prose.

use super::scan::{Token, runs};
use super::{IsWord, is_one_of};
use crate::letters::is_letter;
use itertools::Itertools;

/// These stand between a figure and its answer, or before both, without making the line prose.
const LABELS: &str = "wordle puzzle game no day number date answer word solution the to is was on for s \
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
    pub fn new(tokens: &[Token<'a>], is_word: IsWord<'_>) -> Self {
        let days = tokens.iter().filter_map(|token| token.when).filter(|when| when.names_a_day());
        let is_dated = days.counts_by(|when| when.date.is_some()).into_values().max() == Some(1);
        let has_figure = tokens.iter().any(|token| token.when.is_some());
        // In "Today #989 CRANE" the first word stands for the date.
        let is_today = is_dated && tokens[0].text == "Today" && tokens[tokens.len() - 1].when.is_none();
        let texts = tokens[is_today.into()..].iter().filter(|token| token.when.is_none());
        let is_label = |text| has_figure && is_one_of(text, LABELS) && !is_word(text);
        let texts = texts.skip_while(|token| is_label(token.text)).collect_vec();
        let words = |texts: &[&Token]| texts.iter().filter(|token| is_word(token.text)).count();
        // Punctuation divides a line into phrases. One is prose if more than one in five of its texts is no word.
        let next = |token: &Token| token.after.chars().find(|sign| !" '’0123456789".contains(*sign));
        // In "They are cigar, rebut, sissy" the list starts with the prose's last word.
        let starts_list = |token: &Token| {
            next(token) == Some(',') && is_word(token.text) && runs(token.after).next().is_some_and(is_word)
        };
        let phrases = texts.chunk_by(|one, other| next(one).is_some_and(is_letter) && !starts_list(other));
        let (prose, lists): (Vec<_>, Vec<_>) =
            phrases.partition(|texts| texts.len() > 1 && 5 * words(texts) < 4 * texts.len());
        // In "Words: CRANE SLATE" the first word is a key.
        let keys = lists.iter().take(2).map(|phrase| matches!(next(phrase[0]), Some(':' | '=')));
        let listed = lists[usize::from(keys.eq([true, false]))..].concat();
        let is_list = prose.is_empty() || words(&listed) + usize::from(is_dated) > prose.len();
        // A sentence may start with a word too, but not in capitals, after a figure, or before punctuation.
        let stands_apart =
            |first: &&&Token| !next(first).is_some_and(is_letter) || !first.text.contains(char::is_lowercase);
        let headword =
            texts.first().filter(|first| is_list || tokens[0].when.is_some() || stands_apart(first));
        // A remark soon has a text that is no word. In "crane, cat, moist" such a text is only a slip.
        let may_be_remark = texts.len() == 2 || prose.len() + lists.len() < texts.len();
        let has_remark = may_be_remark && texts.iter().take(4).any(|token| !is_word(token.text));
        Self {
            is_dated,
            listed: is_list.then(|| listed.iter().map(|token| token.text).collect()),
            headword: headword.map(|first| first.text).filter(|first| is_word(first)),
            is_about_headword: has_remark || (is_dated && texts.len() == 1),
        }
    }
}
