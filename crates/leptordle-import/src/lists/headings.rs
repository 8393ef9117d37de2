//! Passes over the words that only the rest of a list shows to be its headings, a page's menu or a total.

use super::scan::{month, runs};
use super::{Entry, Found, is_capitalised, is_one_of, pattern};
use itertools::{Itertools, chain};
use std::collections::BTreeSet;

/// Wordle accepts these words, and some have been its answers, but a web page has them on its buttons too.
const BUTTONS: &str = "about above below click close deals email enter guide index login other print reply share total tweet video";
/// These head lists, columns and pages. Wordle accepts most of them, but none has been its answer.
const TITLES: &str = "word answer answers solution words dates games hints clues notes lists terms";
const HEADER: &str = r"^\W*(word|guess|answer|solution)(s|es)?(\W+(count|score|total|times|tries))*\W*$";
/// Fewer undated words than this, beside a dated list, are its title or a page's buttons.
const MOST_STRAYS: usize = 20;

pub fn is_alone(entry: &Entry) -> bool {
    runs(&entry.quote).count() == 1
}

pub fn is_button(entry: &Entry) -> bool {
    is_alone(entry) && (is_one_of(&entry.word, BUTTONS) || is_one_of(&entry.word, TITLES))
}

/// A lone header such as GUESS may be a word too. It counts as one if the list is in order with it.
pub fn pass_over_header(found: &mut Found, file: &str, is_history: bool) {
    let Some(top) = chain(&found.words, &found.slips).min_by_key(|entry| entry.place) else { return };
    let has_only_figures = |(_, rest): (&str, &str)| !rest.contains(char::is_alphabetic);
    let is_header = match is_alone(top) {
        true if file.trim().split_once('\n').is_some_and(has_only_figures) => true,
        true if found.words.is_sorted_by_key(|entry| entry.word.to_lowercase()) => false,
        // GUESS has been an answer. So has TODAY, but on the first line it heads the newest one.
        true if is_history => top.place.number == 1 && is_one_of(&top.word, "today"),
        _ => pattern(HEADER).is_match(&top.quote),
    };
    let header = (is_header && !top.when.is_day()).then_some(top.place);
    let is_key =
        |entry: &Entry| is_alone(entry) && entry.quote.ends_with(':') && is_one_of(&entry.word, TITLES);
    found.pass_over(|entry| header == Some(entry.place) || is_key(entry));
}

/// Passes over the titles, the months and the few undated words of a list of past answers.
pub fn pass_over_headings(found: &mut Found) {
    let undated = found.count(|entry| !entry.when.is_day());
    // Undated words that repeat most of the dated ones are a second list, such as the one from A to Z.
    let once = found.words.iter().unique_by(|entry| (&entry.word, entry.when.is_day()));
    let has_two_lists = 2 * once.duplicates_by(|entry| &entry.word).count() > found.words.len() - undated;
    let is_dated = undated < (2 * found.words.len()).div_ceil(3).min(MOST_STRAYS) && !has_two_lists;
    // MARCH has been an answer, so it is a heading only beside other months that are written its way.
    let months = chain(&found.words, &found.slips).filter(|it| month(&it.word).is_some_and(|at| at != 3));
    let months = months.map(|entry| is_capitalised(&entry.word)).unique().collect_vec();
    found.pass_over(|entry @ Entry { word, .. }| {
        let is_month = is_alone(entry) && month(word).is_some() && months.contains(&is_capitalised(word));
        is_one_of(word, TITLES) || (!entry.when.is_day() && (is_dated || is_month))
    });
}

/// TOTAL is a word too, so it is a footer only if its capital stands out or its figure is the sum of the others.
pub fn pass_over_totals(found: &mut Found) {
    let is_plain = 2 * found.count(|entry| is_capitalised(&entry.word)) <= found.words.len();
    let (mut sum, mut rows) = (0.0, 0);
    found.pass_over(|entry| {
        let mut figures = entry.quote.rsplit(|sign: char| !sign.is_ascii_digit() && sign != '.');
        let Some(figure) = figures.find_map(|figure| figure.parse::<f64>().ok()) else { return false };
        let is_footer = (rows > 1 && figure > 0.999 * sum) || (is_plain && is_capitalised(&entry.word));
        (sum, rows) = (sum + figure, rows + 1);
        is_footer && is_one_of(&entry.word, "total") && entry.when.date.is_none()
    });
}

/// Passes over a page's own words, which are capitalised where the list's are not.
pub fn pass_over_capitalised(found: &mut Found) {
    let (all, capitalised) = (found.words.len(), found.count(|entry| is_capitalised(&entry.word)));
    let is_in_capitals = 2 * found.count(|entry| !entry.word.contains(char::is_lowercase)) > all;
    // A page's known buttons are not counted, or they would outnumber a short list.
    let unknown = found.count(|entry| is_capitalised(&entry.word) && !is_button(entry));
    // A phone puts a capital on a few words of a list in small letters, but on none of a list in capitals.
    let is_rare = is_in_capitals || (found.is_page() && 10 * unknown <= all);
    found.pass_over(|entry @ Entry { word, .. }| {
        let is_known = 2 * capitalised <= all && (is_button(entry) || is_one_of(word, "march today"));
        let stands_out = if entry.when.is_day() { is_in_capitals } else { is_rare || is_known };
        stands_out && is_capitalised(word) && is_alone(entry)
    });
}

/// Beyond the prose that bounds a column of words, a line such as "words.txt" or "90 lines (1 KB)" only describes it.
pub fn pass_over_captions(found: &mut Found) {
    let column = found.words.iter().filter(|entry| is_alone(entry)).map(|entry| entry.place).collect_vec();
    let [first, .., last] = column[..] else { return };
    let prose = found.others.iter().map(|entry| entry.place);
    let (top, end) = (prose.clone().filter(|at| *at < first).max(), prose.filter(|at| *at > last).min());
    let words = found.words.iter().counts_by(|entry| entry.place.number);
    let is_caption = |Entry { place, quote, word, when }: &&Entry| {
        let is_beyond = top.is_some_and(|top| *place < top) || end.is_some_and(|end| *place > end);
        let has_sequel = quote.rsplit(word).next().is_some_and(|rest| rest.contains(char::is_alphabetic));
        is_beyond && has_sequel && words[&place.number] == 1 && !when.is_day()
    };
    let captions = BTreeSet::from_iter(found.words.iter().filter(is_caption).map(|entry| entry.place));
    if column.len() > captions.len() {
        found.pass_over(|entry| captions.contains(&entry.place));
    }
}
