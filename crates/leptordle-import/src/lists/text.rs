//! Reads what is no table, line by line, going by the habits of the whole text.

use super::line::Line;
use super::scan::{Token, runs, scan, when_in};
use super::{Entry, Found, ListError, Place, Wanted, When, align, headings};
use itertools::Itertools;
use std::iter::repeat;

pub fn read(file: &str, wanted @ Wanted { is_word, is_history }: Wanted<'_>) -> Result<Found, ListError> {
    let (mut scanned, mut found, mut cells) = (tokens(file, is_history), Found::default(), Vec::new());
    if is_column_of_figures(&scanned) {
        return Ok(found);
    }
    if is_history {
        remove_refrains(&mut scanned, is_word);
    }
    let lines = scanned.iter().map(|tokens| Line::new(tokens, wanted)).collect_vec();
    // Where many lines are a word and its meaning, or a word and its date, any further words are a remark.
    let has_remarks = [false, true].map(|is_dated| {
        let rows = lines.iter().filter(|line| line.is_dated == is_dated && line.headword.is_some());
        rows.clone().filter(|line| line.is_about_headword).count() >= rows.count().div_ceil(3).max(2)
    });
    for (number, text, tokens, line) in itertools::izip!(1.., file.lines(), &scanned, lines) {
        let (place, when) = (Place::new("line", number, text), when_in(tokens));
        let entry = |word: &str, when| Entry { place: place.clone(), word: word.to_owned(), when };
        let headword = line.headword.filter(|_| has_remarks[usize::from(line.is_dated)]);
        let listed = headword.map(|word| vec![word]).or(line.listed);
        let (words, slips): (Vec<&str>, Vec<_>) = listed.iter().flatten().partition(|text| is_word(text));
        // A date with a few words may have a day's guesses, and one after "Posted" is the page's own.
        let is_stamp = words.is_empty() && slips.iter().any(|slip| text.starts_with(&format!("{slip} ")));
        if listed.is_none() || (line.is_dated && (is_stamp || (2..=6).contains(&words.len()))) {
            found.other_text.insert(place);
        } else if words.len() == 1 && when != When::default() {
            cells.push(entry(words[0], when));
        } else {
            found.entries.extend(slips.iter().map(|slip| entry(slip, When::default())));
            let mut words = words.into_iter().peekable();
            cells.extend(tokens.iter().filter_map(|token| match token.when {
                Some(when) => is_history.then(|| entry("", when)),
                None => words.next_if_eq(&token.text).map(|word| entry(word, When::default())),
            }));
        }
    }
    align::join_rows(cells, &mut found)?;
    headings::pass_over_headings(&mut found, wanted);
    Ok(found)
}

fn tokens(file: &str, is_history: bool) -> Vec<Vec<Token<'_>>> {
    let mut heading = None;
    let mut lines = file.lines().map(|line| scan(line, &mut heading)).collect_vec();
    // Where no other line has a date, "march 3" is a word and its count.
    let has_dates = is_history && lines.iter().filter(|tokens| when_in(tokens).date.is_some()).count() > 1;
    let is_doubtful = |token: &Token| token.when.is_some_and(|when| when.year.is_none()) && !has_dates;
    let is_count = |tokens: &[Token]| tokens.iter().all(is_doubtful) && when_in(tokens).date.is_some();
    for (line, tokens) in file.lines().zip(&mut lines).filter(|(_, tokens)| is_count(tokens)) {
        *tokens = runs(line).flat_map(|run| scan(run, &mut None)).collect();
    }
    lines
}

/// One word above nothing but bare figures is their header, and no list.
fn is_column_of_figures(lines: &[Vec<Token<'_>>]) -> bool {
    let [top, below @ ..] = lines else { return false };
    let is_bare = |token: &Token| token.when.is_some_and(|when| !when.names_a_day());
    top.len() == 1 && below.iter().any(|line| !line.is_empty()) && below.iter().flatten().all(is_bare)
}

/// A word that has the same place in many rows is a key or a button, such as EPOCH or SHARE.
fn remove_refrains<'a>(lines: &mut [Vec<Token<'a>>], is_word: &dyn Fn(&str) -> bool) {
    // An answer leads its line, so it stays even if the same word is often a remark.
    let lead = |line: &[Token]| line.iter().find(|token| token.when.is_none()).map(|token| token.after.len());
    let place =
        |token: &Token<'a>, lead| (token.text, Some(token.after.len()) == lead, token.after.starts_with(':'));
    let places = lines.iter().flat_map(|line| line.iter().zip(repeat(lead(line))));
    let mut uses =
        places.filter(|(token, _)| is_word(token.text)).counts_by(|(token, lead)| place(token, lead));
    let words = uses.len();
    uses.retain(|(.., is_key), count| words > 2 && *count > (words / 4).max(if *is_key { 1 } else { 2 }));
    for line in lines {
        let lead = lead(line);
        line.retain(|token| !uses.contains_key(&place(token, lead)));
    }
}
