//! Reads what is no table, line by line, going by the habits of the whole text.

use super::Wanted;
use super::align::{self, Item};
use super::found::{Entry, Found, Place};
use super::line::Line;
use super::scan::{Scanner, Token, runs};
use super::when::When;
use std::collections::BTreeMap;

pub fn read(lines: Vec<&str>, wanted: Wanted<'_>) -> Found {
    let mut scanner = Scanner::default();
    let mut scanned = Vec::from_iter(lines.iter().map(|line| scanner.scan(line)));
    // In a word list, or where other lines have no dates, "march 3" is a word and its count.
    if !wanted.is_history || scanned.iter().filter(|tokens| When::of(tokens).date.is_some()).nth(1).is_none()
    {
        for (line, tokens) in lines.iter().zip(&mut scanned) {
            let When { date, year, .. } = When::of(tokens);
            if date.is_some() && year.is_none() && tokens.iter().all(|token| token.text().is_none()) {
                *tokens = runs(line).flat_map(|run| scanner.scan(run)).collect();
            }
        }
    }
    if wanted.is_history {
        remove_refrains(&mut scanned, wanted);
    }
    let line = |((at, text), tokens)| Line::new(Place::new("line", at, text), tokens, wanted);
    let lines = Vec::from_iter((1..).zip(lines).zip(scanned).map(line));
    // Where many rows are a word and its meaning, or a word and its date, any further words are a remark.
    let has_remarks = [false, true].map(|is_dated| {
        let rows = lines.iter().filter(|line| line.is_dated == is_dated && line.starts_with_word());
        let plain = rows.clone().filter(|line| line.is_about_one_word()).count();
        plain > 1 && 3 * plain >= rows.count()
    });
    let (mut found, mut items) = (Found::default(), Vec::new());
    for line @ Line { place, tokens, when, .. } in &lines {
        let Some(listed) = line.listed(has_remarks[usize::from(line.is_dated)]) else {
            found.other_text.insert(place.clone());
            continue;
        };
        let entry =
            |word: &str, when| Entry { place: place.clone(), word: word.into(), when, is_loose: true };
        let (words, slips): (Vec<&str>, _) = listed.into_iter().partition(|text| (wanted.is_word)(text));
        if let ([word], true) = (&words[..], *when != When::default()) {
            items.push(Item::Row(entry(word, *when)));
            continue;
        }
        found.entries.extend(slips.iter().map(|slip| entry(slip, When::default())));
        let mut words = words.into_iter().peekable();
        items.extend(tokens.iter().filter_map(|token| match token.text() {
            Some(text) => words.next_if_eq(&text).map(|word| Item::Word(entry(word, When::default()))),
            None => wanted.is_history.then(|| Item::When(When::of(&[*token]))),
        }));
    }
    found.entries.extend(align::rows(items, &mut found.warnings));
    found.entries.sort_by_key(|entry| entry.place.number);
    found
}

/// A word that comes with every row is a key or a button, such as EPOCH or SHARE.
fn remove_refrains(lines: &mut [Vec<Token<'_>>], wanted: Wanted<'_>) {
    let mut uses: BTreeMap<Token, usize> = BTreeMap::new();
    for word in lines.iter().flatten().filter(|token| token.text().is_some_and(wanted.is_word)) {
        *uses.entry(*word).or_default() += 1;
    }
    let is_refrain = |token: &Token| {
        let by_chance = if matches!(token, Token::Key(_)) { 1 } else { 2 };
        uses.len() > 2 && uses.get(token).is_some_and(|count| *count > by_chance.max(uses.len() / 4))
    };
    lines.iter_mut().for_each(|tokens| tokens.retain(|token| !is_refrain(token)));
}
