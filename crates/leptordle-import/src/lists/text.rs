//! Reads what is no table, line by line, and leaves its labels and its prose.

use super::scan::{Token, runs, scan, when_in};
use super::{Entry, Found, Place, Wanted, When, align, headings, is_one_of};
use crate::letters::is_letter;
use itertools::Itertools;

/// These stand beside an answer and its number or date without making the line prose.
const LABELS: &str = "wordle puzzle game no day number date answer word solution the to is was on for s \
    monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun";

pub fn read(file: &str, wanted @ Wanted { is_word, is_history }: Wanted<'_>) -> Found {
    let (scanned, mut found, mut cells) = (tokens(file, wanted), Found::default(), Vec::new());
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
    align::join_rows(cells, &mut found);
    headings::pass_over_headings(&mut found, wanted);
    found
}

fn tokens<'a>(file: &'a str, Wanted { is_word, is_history }: Wanted<'_>) -> Vec<Vec<Token<'a>>> {
    let mut heading = None;
    let mut lines = file.lines().map(|line| scan(line, &mut heading)).collect_vec();
    // Where no other line has a date, "march 3" is a word and its count.
    let has_dates = is_history && lines.iter().filter(|tokens| when_in(tokens).date.is_some()).count() > 1;
    let is_doubtful = |token: &Token| token.when.is_some_and(|when| when.year.is_none()) && !has_dates;
    let is_count = |tokens: &[Token]| tokens.iter().all(is_doubtful) && when_in(tokens).date.is_some();
    for (line, tokens) in file.lines().zip(&mut lines).filter(|(_, tokens)| is_count(tokens)) {
        *tokens = runs(line).flat_map(|run| scan(run, &mut None)).collect();
    }
    // A word that comes with every row is a key or a button, such as EPOCH or SHARE.
    let key = |token: &Token<'a>| (token.text, token.after.starts_with(':'));
    let mut uses = lines.iter().flatten().filter(|token| is_history && is_word(token.text)).counts_by(key);
    let words = uses.len();
    uses.retain(|(_, is_key), count| words > 2 && *count > (words / 4).max(if *is_key { 1 } else { 2 }));
    lines.iter_mut().for_each(|tokens| tokens.retain(|token| !uses.contains_key(&key(token))));
    lines
}

struct Line<'a> {
    /// It names just one day, and so is one row.
    is_dated: bool,
    /// What it gives as part of a plain list, with any slips. Prose gives `None`.
    listed: Option<Vec<&'a str>>,
    /// What it gives if the list has one word on each line.
    headword: Option<&'a str>,
    is_about_headword: bool,
}

impl<'a> Line<'a> {
    fn new(tokens: &[Token<'a>], Wanted { is_word, .. }: Wanted<'_>) -> Self {
        let days = tokens.iter().filter_map(|token| token.when).filter(|when| when.names_a_day());
        let is_dated = days.counts_by(|when| when.date.is_some()).into_values().max() == Some(1);
        // In "Today #989 CRANE" the first word stands for the date.
        let is_today = is_dated && tokens[0].text == "Today" && tokens[tokens.len() - 1].when.is_none();
        let mut texts = tokens[is_today.into()..].iter().filter(|token| token.when.is_none()).collect_vec();
        let words = |texts: &[&Token]| texts.iter().filter(|token| is_word(token.text)).count();
        // With more words than figures, as in "Every Wordle answer since 2021", it is a sentence and has no labels.
        if is_dated || words(&texts).max(1) <= tokens.len() - texts.len() {
            texts.retain(|token| !is_one_of(token.text, LABELS) || is_word(token.text));
        }
        // Several texts are prose if more than one in five of them could be no answer.
        let is_prose = |texts: &[&Token]| texts.len() > 1 && 5 * words(texts) < 4 * texts.len();
        let next = |token: &Token| token.after.chars().find(|sign| !" '’0123456789".contains(*sign));
        let fields = texts.split_inclusive(|token| !next(token).is_some_and(is_letter));
        let (prose, lists): (Vec<_>, Vec<_>) = fields.clone().partition(|field| is_prose(field));
        // In "Words: CRANE SLATE" the first word is a key.
        let keys = lists.iter().take(2).map(|field| matches!(next(field[0]), Some(':' | '=')));
        let listed = lists[usize::from(keys.eq([true, false]))..].concat();
        let is_list = prose.is_empty() || words(&listed) > prose.len();
        // A sentence may start with a word too, but not in capitals, after a figure, or before punctuation.
        let stands_apart = texts.len() == 2 || fields.take(1).any(|field| field.len() == 1);
        let starts_row = |first: &Token| first.when.is_some() || !first.text.contains(char::is_lowercase);
        let may_be_row = stands_apart || is_list || tokens.first().is_some_and(starts_row);
        Self {
            is_dated,
            listed: is_list.then(|| listed.iter().map(|token| token.text).collect()),
            headword: texts.first().map(|first| first.text).filter(|first| may_be_row && is_word(first)),
            is_about_headword: is_prose(&texts) || (is_dated && texts.len() == 1),
        }
    }
}
