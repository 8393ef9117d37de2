//! Passes over the words that only the rest of a list shows to be its headings, a page's menu or a total.

use super::scan::{month, runs};
use super::{Entry, Found, Wanted, is_capitalised, is_one_of, pattern};
use std::collections::BTreeSet;

/// Wordle accepts these words, and some have been its answers, but a web page has them on its buttons too.
pub const PAGE_WORDS: &str =
    "about above below close email enter guide index login march other print share today total";
/// These head lists, columns and pages. Wordle accepts most of them, but none has been its answer.
pub const TITLES: &str = "word answer answers solution words dates games hints clues notes lists terms";
const HEADER: &str = r"^\W*(word|guess|answer|solution)(s|es)?(\W+(count|score|total|times|tries))*\W*$";
/// Fewer undated words than this, beside a dated list, are its title or a page's buttons.
const MOST_STRAYS: usize = 20;

pub fn pass_over_headings(found: &mut Found, Wanted { is_history, .. }: Wanted<'_>) {
    // A header such as GUESS may be a word too. It counts as one among past answers, or if it is in order.
    let may_be_word = is_history || found.entries.is_sorted_by_key(|entry| entry.word.to_lowercase());
    let header = found.entries.first().filter(|top| pattern(HEADER).is_match(&top.place.quote)).cloned();
    let (all, capitalised) = (found.entries.len(), found.count(is_capitalised));
    let has_strays = found.count(|entry| !entry.when.names_a_day()) < (2 * all).div_ceil(3).min(MOST_STRAYS);
    let above_prose =
        BTreeSet::from_iter(found.other_text.iter().flat_map(|place| (0..place.number).rev().take(3)));
    // MARCH has been an answer, so it is a heading only beside other months that are written its way.
    let months = found.entries.iter().filter(|entry| month(&entry.word).is_some_and(|month| month != 3));
    let months = BTreeSet::from_iter(months.map(is_capitalised));
    found.pass_over(|entry @ Entry { place, word, when }| {
        let is_alone = runs(&place.quote).count() == 1;
        let is_header = header.iter().any(|top| top.place == *place) && !(is_alone && may_be_word);
        // A menu's words have a capital where the list's don't, or else come just above the page's prose.
        let is_apart = 2 * capitalised <= all || (is_alone && above_prose.contains(&place.number));
        let is_menu = (is_apart && is_one_of(word, PAGE_WORDS)) || (is_alone && 10 * capitalised <= all);
        let is_title = is_one_of(word, TITLES) || (place.number == 1 && place.quote == "TODAY" && all > 1);
        let is_month = month(word).is_some() && months.contains(&is_capitalised(entry));
        let is_stray = is_title || has_strays || (is_month && is_alone) || (is_menu && is_capitalised(entry));
        is_header || (is_history && is_stray && !when.names_a_day())
    });
    pass_over_totals(found);
}

/// TOTAL is a word too, so it is a footer only if its capital stands out or its figure is the sum of the others.
pub fn pass_over_totals(found: &mut Found) {
    let is_plain = 2 * found.count(is_capitalised) <= found.entries.len();
    let (mut sum, mut rows) = (0.0, 0);
    found.pass_over(|entry| {
        let mut figures = entry.place.quote.rsplit(|sign: char| !sign.is_ascii_digit() && sign != '.');
        let Some(figure) = figures.find_map(|figure| figure.parse::<f64>().ok()) else { return false };
        let is_footer = (rows > 1 && figure > 0.999 * sum) || (is_plain && is_capitalised(entry));
        (sum, rows) = (sum + figure, rows + 1);
        is_footer && is_one_of(&entry.word, "total") && entry.when.date.is_none()
    });
}
