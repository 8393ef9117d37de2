//! Names the words that are kept though they stand out from their list, so that none is misread in silence.

use super::headings::{is_alone, is_button_or_title, is_capitalised};
use super::{Entry, Found, IsWord, is_one_of};
use itertools::Itertools;
use std::collections::BTreeSet;

/// These head the sums below a table, though most have been answers too.
const SUMS: &str = "count games total worst";

/// Several capitalised oddities at the ends of a list are a page's menu or a table's sums. Any other may be of the list.
pub fn settle_ends(found: &mut Found, is_word: IsWord<'_>) {
    let (words, is_page) = (found.words(is_word), found.is_page());
    let words = words.iter().copied();
    let is_button = |entry: &Entry| is_button_or_title(entry) && entry.word.starts_with(char::is_uppercase);
    let is_sum = |entry: &Entry| {
        is_one_of(&entry.word, SUMS)
            && entry.place.quote.contains(char::is_numeric)
            && !entry.when.names_a_day()
    };
    // A capital stands out if the words without one are several, and all together.
    let plain = words.clone().map(is_capitalised).dedup_with_count().filter(|(_, capital)| !capital);
    let is_plain = plain.exactly_one().is_ok_and(|(count, _)| count > 2);
    let has_odd_capital = |entry: &Entry| is_plain && is_alone(entry) && is_capitalised(entry);
    let is_odd = |entry: &&Entry| is_button(entry) || is_sum(entry) || (is_page && has_odd_capital(entry));
    let ends = words.clone().take_while(is_odd).chain(words.rev().take_while(is_odd)).cloned().collect_vec();
    // In a bare list, a button's word that is written like the rest is most likely one of them.
    let is_suspect = |end: &Entry| {
        is_sum(end) || (is_button(end) && (is_page || end.when.names_a_day() || has_odd_capital(end)))
    };
    let has_suspect = ends.iter().any(is_suspect);
    if has_suspect && ends.len() > 1 && ends.iter().all(is_capitalised) {
        let lines = BTreeSet::from_iter(ends.iter().map(|entry| &entry.place));
        found.pass_over(|entry| lines.contains(&entry.place));
    } else if has_suspect || ends.len() > 1 || is_page {
        found.doubt(&ends);
    }
}

/// Where most words have a line to themselves, one after other text may be a value or a remark, as in "title: Daily".
pub fn doubt_followers(found: &mut Found, is_word: IsWord<'_>) {
    let words = found.words(is_word);
    let alone = BTreeSet::from_iter(
        words.iter().filter(|entry| is_alone(entry)).map(|entry| entry.word.to_lowercase()),
    );
    let follows = |entry: &&Entry| {
        entry.place.quote.split(&entry.word).take(1).any(|before| before.contains(char::is_alphabetic))
    };
    let others = words
        .into_iter()
        .filter(|entry| !entry.when.names_a_day() && !alone.contains(&entry.word.to_lowercase()));
    let followers = others.filter(follows).cloned().collect_vec();
    if alone.len() >= followers.len().max(2) {
        found.doubt(&followers);
    }
}
