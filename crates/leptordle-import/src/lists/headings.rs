//! Passes over the words that only the rest of a list shows to be its headings, a page's menu or a total.

use super::scan::month;
use super::{Entry, Found, Wanted, is_one_of, pattern};
use itertools::Itertools;
use std::collections::BTreeSet;

/// Wordle accepts these words, and some have been its answers, but a web page has them on its buttons too.
const BUTTONS: &str = "about above below close email enter guide index login other print share total";
/// These head lists, columns and pages. Wordle accepts most of them, but none has been its answer.
const TITLES: &str = "word answer answers solution words dates games hints clues notes lists terms";
const HEADER: &str = r"^\W*(word|guess|answer|solution)(s|es)?(\W+(count|score|total|times|tries))*\W*$";
/// Fewer undated words than this, beside a dated list, are its title or a page's buttons.
const MOST_STRAYS: usize = 20;

pub fn is_page_word(word: &str) -> bool {
    [BUTTONS, TITLES, "march today"].iter().any(|names| is_one_of(word, names))
}

pub fn pass_over_headings(found: &mut Found, Wanted { is_word, is_history }: Wanted<'_>) {
    let header = found.entries.first().filter(|top| is_header(top, found, is_history));
    let header = header.map(|top| top.place.number);
    found.pass_over(|entry| Some(entry.place.number) == header);
    if is_history {
        pass_over_strays(found, is_word);
        pass_over_menu(found, is_word);
    }
    pass_over_totals(found);
}

/// A lone header such as GUESS may be a word too. It counts as one if the list is in order with it.
fn is_header(top: &Entry, found: &Found, is_history: bool) -> bool {
    let is_word = top.is_alone() && found.entries.is_sorted_by_key(|entry| entry.word.to_lowercase());
    // GUESS has been an answer. So has TODAY, but on the first line it heads the newest one.
    let is_named = if is_history && top.is_alone() {
        top.place.number == 1 && is_one_of(&top.word, "today")
    } else {
        pattern(HEADER).is_match(&top.place.quote)
    };
    is_named && !is_word
}

/// Several capitalised buttons at the ends of a page's list are its menu. Any other may well be an answer.
fn pass_over_menu(found: &mut Found, is_word: &dyn Fn(&str) -> bool) {
    let is_page = !found.other_text.is_empty();
    let is_button = |entry: &&Entry| {
        is_page && is_one_of(&entry.word, BUTTONS) && entry.is_alone() && !entry.when.names_a_day()
    };
    let words = found.entries.iter().filter(|entry| is_word(&entry.word));
    let ends =
        words.clone().take_while(is_button).chain(words.rev().take_while(is_button)).cloned().collect_vec();
    if ends.len() > 1 && ends.iter().all(Entry::is_capitalised) {
        let menu = BTreeSet::from_iter(ends.iter().map(|entry| entry.place.number));
        found.pass_over(|entry| menu.contains(&entry.place.number));
    } else if let Some(word) = ends.first().map(|entry| entry.word.to_uppercase()) {
        found.warn(format!("I took {word} for an answer. If it is only a button on the page, remove it."));
    }
}

/// Passes over the undated words that are unlike the rest of the list.
fn pass_over_strays(found: &mut Found, is_word: &dyn Fn(&str) -> bool) {
    let count = |test: fn(&Entry) -> bool| found.count(|entry| is_word(&entry.word) && test(entry));
    let (all, capitalised) = (count(|_| true), count(Entry::is_capitalised));
    let is_dated = count(|entry| !entry.when.names_a_day()) < (2 * all).div_ceil(3).min(MOST_STRAYS);
    // A phone puts a capital on a few words of a list in small letters, but on none of a list in capitals.
    let is_uniform =
        10 * capitalised <= all || 2 * count(|entry| !entry.word.contains(char::is_lowercase)) > all;
    // MARCH has been an answer, so it is a heading only beside other months that are written its way.
    let months = found.entries.iter().filter(|entry| month(&entry.word).is_some_and(|month| month != 3));
    let months = BTreeSet::from_iter(months.map(Entry::is_capitalised));
    found.pass_over(|entry @ Entry { word, when, .. }| {
        let is_month = entry.is_alone() && month(word).is_some() && months.contains(&entry.is_capitalised());
        // A page's words have a capital where the list's don't.
        let is_rare = (is_page_word(word) && 2 * capitalised <= all) || (entry.is_alone() && is_uniform);
        let is_stray = is_dated || is_month || is_one_of(word, TITLES) || (is_rare && entry.is_capitalised());
        is_stray && !when.names_a_day()
    });
}

/// TOTAL is a word too, so it is a footer only if its capital stands out or its figure is the sum of the others.
pub fn pass_over_totals(found: &mut Found) {
    let is_plain = 2 * found.count(Entry::is_capitalised) <= found.entries.len();
    let (mut sum, mut rows) = (0.0, 0);
    found.pass_over(|entry| {
        let mut figures = entry.place.quote.rsplit(|sign: char| !sign.is_ascii_digit() && sign != '.');
        let Some(figure) = figures.find_map(|figure| figure.parse::<f64>().ok()) else { return false };
        let is_footer = (rows > 1 && figure > 0.999 * sum) || (is_plain && entry.is_capitalised());
        (sum, rows) = (sum + figure, rows + 1);
        is_footer && is_one_of(&entry.word, "total") && entry.when.date.is_none()
    });
}
