//! Names the words that are kept though they stand out from their list, so that none is misread in silence.

use super::headings::{is_alone, is_button};
use super::{Entry, Found, is_capitalised, pattern};
use itertools::{Itertools, chain};
use std::collections::BTreeSet;

/// These head the sums below a table, though most have been answers too.
const SUM: &str = r"^\W*(count|games|total|worst)\b.*\d";

/// Several capitalised oddities at the ends of a list are a page's menu or a table's sums. Any other may be of the list.
pub fn settle_ends(found: &mut Found) {
    let (words, is_page, sum) = (found.words.iter(), found.is_page(), pattern(SUM));
    let is_menu_item = |entry: &Entry| is_button(entry) && entry.word.starts_with(char::is_uppercase);
    let is_sum = |entry: &Entry| !entry.when.is_day() && sum.is_match(&entry.quote);
    // A capital stands out if the words without one are several, and all together.
    let runs = words.clone().map(|entry| is_capitalised(&entry.word)).dedup_with_count();
    let is_plain = runs.filter(|(_, capital)| !capital).exactly_one().is_ok_and(|(count, _)| count > 2);
    let has_odd_capital = |entry: &Entry| is_plain && is_alone(entry) && is_capitalised(&entry.word);
    let is_odd = |entry: &&Entry| is_menu_item(entry) || is_sum(entry) || (is_page && has_odd_capital(entry));
    let ends = chain(words.clone().take_while(is_odd), words.rev().take_while(is_odd)).cloned().collect_vec();
    // In a bare list, a button's word that is written like the rest is most likely one of them.
    let is_suspect =
        |end: &Entry| is_menu_item(end) && (is_page || end.when.is_day() || has_odd_capital(end));
    let has_suspect = ends.iter().any(|end| is_sum(end) || is_suspect(end));
    if has_suspect && ends.len() > 1 && ends.iter().all(|end| is_capitalised(&end.word)) {
        let places = BTreeSet::from_iter(ends.iter().map(|entry| entry.place));
        found.pass_over(|entry| places.contains(&entry.place));
    } else if has_suspect || ends.len() > 1 || is_page {
        found.doubt(&ends);
    }
}

/// Where most words have a line to themselves, one after other text may be a value or a remark, as in "title: Daily".
pub fn doubt_followers(found: &mut Found) {
    let alone = found.words.iter().filter(|entry| is_alone(entry));
    let alone = BTreeSet::from_iter(alone.map(|entry| entry.word.to_lowercase()));
    let follows = |entry: &&Entry| {
        let start = entry.quote.split(&entry.word).next().unwrap_or_default();
        start.contains(char::is_alphabetic)
            && !entry.when.is_day()
            && !alone.contains(&entry.word.to_lowercase())
    };
    let followers = found.words.iter().filter(follows).cloned().collect_vec();
    if alone.len() >= followers.len().max(2) {
        found.doubt(&followers);
    }
}
