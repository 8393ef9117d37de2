//! Passes over the words that only the rest of a list shows to be a heading, a page's menu or a total.

use super::found::MOST_NAMED;
use super::scan::{month, runs};
use super::{Entry, Found, is_capitalised, is_one_of, pattern};
use itertools::{Itertools, chain};

/// Wordle accepts these words, and some have been its answers, but a web page has them on its buttons too.
const BUTTONS: &str = "about click close email enter guide index login other print reply share tweet video";
/// These head lists, columns and pages. Wordle accepts most of them, but none has been its answer.
const TITLES: &str = "word answer answers solution words dates deals games hints clues notes lists terms";
pub const HEADER: &str = r"^\W*(word|guess|answer|solution)e?s?(\W+(count|notes|score|total|times))*\W*$";
const SUM: &str = r"^\W*(count|games|total|worst)\W+\d|^\W*\d+\W+total$";
/// Fewer undated words than this, beside a dated list, are its title or a page's buttons.
const MOST_STRAYS: usize = 20;

fn is_alone(entry: &Entry) -> bool {
    runs(&entry.quote).count() == 1
}

pub fn is_button(entry: &Entry) -> bool {
    is_alone(entry) && (is_one_of(&entry.word, BUTTONS) || is_one_of(&entry.word, TITLES))
}

/// Whether so few words have no date that they stand out.
fn is_dated(words: &[Entry]) -> bool {
    words.iter().filter(|entry| !entry.when.is_day()).count() < (2 * words.len()).div_ceil(3).min(MOST_STRAYS)
}

/// Passes over a text's header, and the titles, the months and the few undated words of a list of past answers.
pub fn pass_over_headings(found: &mut Found, file: &str, is_history: bool) {
    // A lone GUESS on top is a header if only figures follow it, and a word if the list is in order with it.
    let header = found.words.first().filter(|top| match is_alone(top) {
        true if found.words.len() == 1 => file.contains(char::is_numeric),
        true if found.words.is_sorted_by_key(|entry| entry.word.to_lowercase()) => false,
        true if is_history => is_one_of(&top.word, "today"),
        _ => pattern(HEADER).is_match(&top.quote),
    });
    let (header, is_dated) = (header.map(|top| top.place), is_dated(&found.words));
    // MARCH has been an answer, so it is a heading only beside other months that are written its way.
    let months = chain(&found.words, &found.slips).filter(|it| month(&it.word).is_some_and(|at| at != 3));
    let months = months.counts_by(|entry| is_capitalised(&entry.word));
    found.pass_over(|it @ Entry { word, when, place, .. }| {
        let is_month = is_alone(it) && month(word).is_some() && months.contains_key(&is_capitalised(word));
        let is_heading = is_history && (is_dated || is_month || is_one_of(word, TITLES));
        !when.is_day() && (is_heading || header == Some(*place))
    });
}

/// Passes over the sums below a table and a page's own words. Any other word that stands out is kept, and named.
pub fn settle(found: &mut Found) {
    let (words, sum) = (found.words.clone(), pattern(SUM));
    let (is_page, is_dated) = (found.others.iter().any(|other| other.place.0 == "line"), is_dated(&words));
    let count = |test: fn(&Entry) -> bool| words.iter().filter(|it| !is_button(it) && test(it)).count();
    let (all, alone) = (count(|_| true), count(is_alone));
    let is_plain = 2 * count(|entry| is_capitalised(&entry.word)) <= all;
    let is_upper = 2 * count(|it| it.place.0 == "line" && !it.word.contains(char::is_lowercase)) > all;
    // A page capitalises its own words and gives each a line, so they stand out unless the list does both too.
    let is_odd = |it: &Entry| is_capitalised(&it.word) && is_alone(it) && (is_plain || 2 * alone <= all);
    let is_sum = |entry: &Entry| !entry.when.is_day() && sum.is_match(&entry.quote);
    let is_own = |it: &Entry| is_sum(it) || (is_button(it) && it.word.starts_with(char::is_uppercase));
    // The list itself runs from its first ordinary word to its last. Outside it may be a menu, or the sums.
    let list = words.iter().filter(|it| !is_odd(it) && !is_own(it)).map(|it| it.place).minmax().into_option();
    let is_outside = |entry: &Entry| list.is_some_and(|(first, last)| !(first..=last).contains(&entry.place));
    let has_menu = words.iter().any(|it| is_outside(it) && is_own(it) && (is_page || is_odd(it)));
    let is_menu = |it: &Entry| has_menu && is_outside(it) && is_capitalised(&it.word) && !it.when.is_day();
    let is_title = |it: &Entry| is_odd(it) && (is_upper || (is_plain && is_one_of(&it.word, "march today")));
    let is_total = |it: &Entry| is_sum(it) && (is_outside(it) || (is_plain && it.word == "Total"));
    found.pass_over(|entry| is_menu(entry) || is_title(entry) || is_total(entry));
    // Where many words have a line to themselves, one after other text may be a value or a remark.
    let follows_text = |it: &Entry| it.quote.find(char::is_alphabetic) != it.quote.find(&it.word);
    let is_terse = alone >= count(follows_text).max(2);
    let is_loose = |it: &Entry| is_dated || (is_terse && follows_text(it)) || (is_page && is_odd(it));
    let is_doubt = |it: &&Entry| is_loose(it) && !it.when.is_day() || is_outside(it) && (is_page || is_dated);
    let name = |entry: &Entry| format!("{} ({} {})", entry.word.to_uppercase(), entry.place.0, entry.place.1);
    let names = found.words.iter().filter(is_doubt).map(name).take(MOST_NAMED).join(", ");
    found.warnings.extend((!names.is_empty()).then(|| format!("I kept {names}, which may be from a heading, a button or a remark. If so, edit the list and try again.")));
}
