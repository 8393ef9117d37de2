//! Reads what is no table, line by line, going by the habits of the whole text.

use super::line::Line;
use super::scan::{Token, runs, scan, when_in};
use super::{Entry, Found, IsWord, ListError, When, align, days, doubts, headings};
use itertools::Itertools;

pub fn read(file: &str, is_word: IsWord, is_history: bool) -> Result<Found, ListError> {
    let (mut scanned, mut found) = (tokens(file, is_history), Found::default());
    if is_history {
        remove_refrains(&mut scanned, is_word);
    }
    let lines = scanned.iter().map(|tokens| Line::new(tokens, is_word)).collect_vec();
    // Where many lines are a word and its meaning, or a word and its date, any further words are a remark.
    let has_remarks = [false, true].map(|is_dated| {
        let rows = lines.iter().filter(|line| line.is_dated == is_dated && line.headword.is_some());
        rows.clone().filter(|line| line.is_about_headword).count() >= rows.count().div_ceil(3).max(2)
    });
    for (at, text, tokens, line) in itertools::izip!(0.., file.lines(), &scanned, &lines) {
        let (blank, when) = (Entry::at("line", at + 1, text), when_in(tokens));
        let entry = |word: &str, when| Entry { word: word.to_owned(), when, ..blank.clone() };
        // Only the words above and below a line such as "snort (took ages)" tell it from prose.
        let is_in_list = at > 0 && lines[at - 1..].iter().take(3).flat_map(|line| line.headword).count() == 3;
        let is_row = has_remarks[usize::from(line.is_dated)] || (line.listed.is_none() && is_in_list);
        let listed = line.headword.filter(|_| is_row).map(|word| vec![word]).or_else(|| line.listed.clone());
        let (words, slips): (Vec<&str>, Vec<_>) = listed.iter().flatten().partition(|text| is_word(text));
        // A date with a few words may have a day's guesses, and one after "Posted" is the page's own.
        let is_stamp = words.is_empty() && slips.iter().any(|slip| text.starts_with(&format!("{slip} ")));
        if listed.is_none() || (line.is_dated && (is_stamp || (2..=6).contains(&words.len()))) {
            found.others.push(blank);
        } else if words.len() == 1 && when != When::default() {
            found.words.push(entry(words[0], when));
        } else {
            found.slips.extend(slips.iter().map(|slip| entry(slip, When::default())));
            let has_rows = is_history && (words.is_empty() || !line.is_dated);
            let mut words = words.into_iter().peekable();
            found.words.extend(tokens.iter().filter_map(|token| match token.when {
                Some(when) => has_rows.then(|| entry("", when)),
                None => words.next_if_eq(&token.text).map(|word| entry(word, When::default())),
            }));
        }
    }
    align::join_rows(&mut found)?;
    days::settle_numbers(&mut found.words);
    headings::pass_over_header(&mut found, file, is_history);
    headings::pass_over_totals(&mut found);
    if is_history || found.is_page() {
        headings::pass_over_capitalised(&mut found);
    }
    if is_history {
        headings::pass_over_headings(&mut found);
    }
    headings::pass_over_captions(&mut found);
    doubts::settle_ends(&mut found);
    doubts::doubt_followers(&mut found);
    Ok(found)
}

fn tokens(file: &str, is_history: bool) -> Vec<Vec<Token<'_>>> {
    let mut heading = None;
    let mut lines = file.lines().map(|line| scan(line, &mut heading)).collect_vec();
    // Where no other line has a date, "march 3" is a word and its count.
    let has_dates = is_history && lines.iter().filter(|tokens| when_in(tokens).date.is_some()).count() > 1;
    for (line, tokens) in file.lines().zip(&mut lines).filter(|_| !has_dates) {
        if let [Token { when: Some(When { date: Some(_), has_year: false, .. }), .. }] = tokens[..] {
            *tokens = runs(line).flat_map(|run| scan(run, &mut None)).collect();
        }
    }
    lines
}

/// A word that has the same place in many lines is a key or a button, such as EPOCH or SHARE.
fn remove_refrains(lines: &mut [Vec<Token<'_>>], is_word: IsWord) {
    let places = lines.iter().flat_map(|line| line.iter().map(|token| token.text).enumerate());
    let mut uses = places.filter(|(_, text)| is_word(text)).counts();
    let words = uses.len();
    uses.retain(|_, count| words > 2 && *count > (words / 4).max(2));
    for line in lines {
        let mut places = 0..;
        line.retain(|token| places.next().is_none_or(|at| !uses.contains_key(&(at, token.text))));
    }
}
