//! Names the words that are kept though they stand out from their list, so that none is misread in silence.

use super::headings::{BUTTONS, is_alone, is_capitalised};
use super::{Entry, Found, IsWord, is_one_of, pattern};
use itertools::Itertools;
use std::collections::BTreeSet;

/// These head the sums below a table, but have been answers too.
const SUMS: &str = "count total worst";
/// A word after this is a value, as in "title: Daily", or a remark, as in "urban - lucky guess".
const LEAD_IN: &str = r"[a-z][^:=(#–—-]*[:=(#–—-]";

/// Several capitalised oddities at the ends of a list are a page's menu or a table's sums. Any other may be of the list.
pub fn settle_ends(found: &mut Found, is_word: IsWord<'_>) {
    let words = found.words(is_word);
    let is_named = |entry: &Entry| {
        let (is_dated, has_figure) = (entry.when.names_a_day(), entry.place.quote.contains(char::is_numeric));
        let may_be_button =
            is_alone(entry) && entry.word.starts_with(char::is_uppercase) && (is_dated || found.is_page());
        (may_be_button && is_one_of(&entry.word, BUTTONS))
            || (has_figure && !is_dated && is_one_of(&entry.word, SUMS))
    };
    // On a page a capital stands out if the words without one are several, and all together.
    let plain = words.iter().map(is_capitalised).dedup_with_count().filter(|(_, capital)| !capital);
    let is_plain = found.is_page() && plain.exactly_one().is_ok_and(|(count, _)| count > 2);
    let is_odd = |entry: &&Entry| is_named(entry) || (is_plain && is_alone(entry) && is_capitalised(entry));
    let ends = words.iter().take_while(is_odd).chain(words.iter().rev().take_while(is_odd)).collect_vec();
    if ends.len() > 1 && ends.iter().all(|end| is_capitalised(end)) && ends.iter().any(|end| is_named(end)) {
        let lines = BTreeSet::from_iter(ends.into_iter().map(|entry| &entry.place));
        found.pass_over(|entry| lines.contains(&entry.place));
    } else {
        found.doubt(ends);
    }
}

/// Where most words have a line to themselves, one that other text leads into may not be of the list.
pub fn doubt_followers(found: &mut Found, is_word: IsWord<'_>) {
    let (words, lead_in) = (found.words(is_word), pattern(LEAD_IN));
    let follows =
        |entry: &&Entry| lead_in.is_match(entry.place.quote.split(&entry.word).next().unwrap_or_default());
    let followers = words.iter().filter(|entry| !entry.when.names_a_day()).filter(follows).collect_vec();
    if 2 * words.iter().filter(|entry| is_alone(entry)).count() >= followers.len() {
        found.doubt(followers);
    }
}
