//! Passes over the words that only the rest of a list shows to be its headings, a page's menu or a total.

use super::scan::{month, runs};
use super::{Entry, Found, IsWord, is_one_of, pattern};
use std::collections::BTreeSet;

/// Wordle accepts these words, and some have been its answers, but a web page has them on its buttons too.
const BUTTONS: &str =
    "about above below click close email enter guide index login other print reply share total tweet";
/// These head lists, columns and pages. Wordle accepts most of them, but none has been its answer.
const TITLES: &str = "word answer answers solution words dates games hints clues notes lists terms";
const HEADER: &str = r"^\W*(word|guess|answer|solution)(s|es)?(\W+(count|score|total|times|tries))*\W*$";
/// Fewer undated words than this, beside a dated list, are its title or a page's buttons.
const MOST_STRAYS: usize = 20;

/// Tells `About` from `ABOUT` and `about`.
pub fn is_capitalised(entry: &Entry) -> bool {
    entry.word.contains(char::is_uppercase) && entry.word.contains(char::is_lowercase)
}

pub fn is_alone(entry: &Entry) -> bool {
    runs(&entry.place.quote).count() == 1
}

/// Whether the word starts a phrase.
fn runs_on(entry: &Entry) -> bool {
    let rest = entry.place.quote.split_once(&format!("{} ", entry.word));
    rest.is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase))
}

pub fn is_button_or_title(entry: &Entry) -> bool {
    is_alone(entry) && (is_one_of(&entry.word, BUTTONS) || is_one_of(&entry.word, TITLES))
}

pub fn is_page_word(entry: &Entry) -> bool {
    is_button_or_title(entry) || (is_alone(entry) && is_one_of(&entry.word, "march today"))
}

/// A lone header such as GUESS may be a word too. It counts as one if the list is in order with it.
pub fn pass_over_header(found: &mut Found, file: &str, is_history: bool) {
    let Some(top) = found.entries.first().cloned() else { return };
    let is_in_order = is_alone(&top) && found.entries.is_sorted_by_key(|entry| entry.word.to_lowercase());
    // GUESS has been an answer. So has TODAY, but on the first line it heads the newest one.
    let is_today = top.place.number == 1 && is_one_of(&top.word, "today");
    let is_named =
        if is_history && is_alone(&top) { is_today } else { pattern(HEADER).is_match(&top.place.quote) };
    let heads_figures =
        file.trim().split_once('\n').is_some_and(|(_, rest)| !rest.contains(char::is_alphabetic));
    let is_header =
        (is_named && !is_in_order) || (is_alone(&top) && heads_figures && !top.when.names_a_day());
    let is_key =
        |entry: &Entry| is_alone(entry) && entry.place.quote.ends_with(':') && is_one_of(&entry.word, TITLES);
    found.pass_over(|entry| (is_header && entry.place == top.place) || is_key(entry));
}

/// Passes over a page's own words, which are capitalised where the list's are not.
pub fn pass_over_capitalised(found: &mut Found, is_word: IsWord<'_>) {
    let words = found.words(is_word);
    let (all, capitalised) = (words.len(), words.iter().filter(|entry| is_capitalised(entry)).count());
    let is_in_capitals =
        2 * words.iter().filter(|entry| !entry.word.contains(char::is_lowercase)).count() > all;
    // A phone puts a capital on a few words of a list in small letters, but on none of a list in capitals.
    let is_rare = is_in_capitals || (found.is_page() && 10 * capitalised <= all);
    // Where most rows have a remark, as in "Click in 3", a phrase shows nothing.
    let is_terse = 2 * words.iter().filter(|entry| runs_on(entry)).count() <= all;
    found.pass_over(|entry| {
        let is_stray = if entry.when.names_a_day() {
            // A button may stand in a row whose answer is hidden, as in "March 4: Click to reveal".
            (is_in_capitals && is_alone(entry))
                || (is_terse && runs_on(entry) && is_one_of(&entry.word, BUTTONS))
        } else {
            (is_rare && is_alone(entry)) || (is_page_word(entry) && 2 * capitalised <= all)
        };
        is_stray && is_capitalised(entry)
    });
}

/// Passes over the titles, the months and the few undated words of a list of past answers.
pub fn pass_over_strays(found: &mut Found, is_word: IsWord<'_>) {
    let words = found.words(is_word);
    let undated = words.iter().filter(|entry| !entry.when.names_a_day()).count();
    let is_dated = undated < (2 * words.len()).div_ceil(3).min(MOST_STRAYS);
    // MARCH has been an answer, so it is a heading only beside other months that are written its way.
    let months = found.entries.iter().filter(|entry| month(&entry.word).is_some_and(|month| month != 3));
    let months = BTreeSet::from_iter(months.map(is_capitalised));
    found.pass_over(|entry| {
        let is_month =
            is_alone(entry) && month(&entry.word).is_some() && months.contains(&is_capitalised(entry));
        !entry.when.names_a_day() && (is_dated || is_month || is_one_of(&entry.word, TITLES))
    });
}

/// TOTAL is a word too, so it is a footer only if its capital stands out or its figure is the sum of the others.
pub fn pass_over_totals(found: &mut Found) {
    let is_plain =
        2 * found.entries.iter().filter(|entry| is_capitalised(entry)).count() <= found.entries.len();
    let (mut sum, mut rows) = (0.0, 0);
    found.pass_over(|entry| {
        let mut figures = entry.place.quote.rsplit(|sign: char| !sign.is_ascii_digit() && sign != '.');
        let Some(figure) = figures.find_map(|figure| figure.parse::<f64>().ok()) else { return false };
        let is_footer = (rows > 1 && figure > 0.999 * sum) || (is_plain && is_capitalised(entry));
        (sum, rows) = (sum + figure, rows + 1);
        is_footer && is_one_of(&entry.word, "total") && entry.when.date.is_none()
    });
}
