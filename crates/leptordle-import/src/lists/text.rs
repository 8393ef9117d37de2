//! Reads what is no table, line by line, and tells its words from its labels, its remarks and its prose.

use super::scan::{Token, scan, when_in};
use super::{Entry, Found, IsWord, ListError, When, align, days, is_capitalised, is_one_of, strays};
use crate::letters::is_letter;
use itertools::Itertools;

/// These stand beside an answer and its number or date without making the line prose.
const LABELS: &str = "wordle puzzle game n no day number date info answer word solution the of to is was in on for s \
    monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun";

struct Line<'a> {
    /// It names just one day, and so is one row.
    is_dated: bool,
    /// What it gives as part of a plain list, with any slips. Prose gives `None`.
    listed: Option<Vec<&'a str>>,
    /// What it gives if the list has one word on each line.
    headword: Option<&'a str>,
    is_about_headword: bool,
}

pub fn read(file: &str, is_word: IsWord, is_history: bool) -> Result<Found, ListError> {
    let (mut heading, mut found) = (None, Found::default());
    let mut scanned = file.lines().map(|line| scan(line, &mut heading)).collect_vec();
    // A word that has the same place in many lines is a key or a button, such as EPOCH or SHARE.
    let places = scanned.iter().flatten().filter(|token| is_history && is_word(token.text));
    let uses = places.counts_by(|token| (token.text, token.index));
    let most = if uses.len() > 2 { (uses.len() / 4).max(2) } else { usize::MAX };
    scanned.iter_mut().for_each(|line| line.retain(|it| uses.get(&(it.text, it.index)) <= Some(&most)));
    let lines = scanned.iter().map(|tokens| line(tokens, is_word)).collect_vec();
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
        let listed = line.headword.filter(|_| is_row).map(|word| vec![word]).or(line.listed.clone());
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
    strays::pass_over_headings(&mut found, file, is_history);
    Ok(found)
}

fn line<'a>(tokens: &[Token<'a>], is_word: IsWord) -> Line<'a> {
    let days = tokens.iter().filter_map(|token| token.when).filter(|when| when.is_day());
    let is_dated = days.counts_by(|when| when.date.is_some()).into_values().max() == Some(1);
    // In "Today #989 CRANE" the first word stands for the date.
    let is_today = is_dated && tokens[0].text == "Today" && tokens[tokens.len() - 1].when.is_none();
    let mut texts = tokens[is_today.into()..].iter().filter(|token| token.when.is_none()).collect_vec();
    let words = |texts: &[&Token]| texts.iter().filter(|token| is_word(token.text)).count();
    // With more words than figures, as in "Every Wordle answer since 2021", it is a sentence and has no labels.
    if is_dated || words(&texts).max(1) <= tokens.len() - texts.len() {
        texts.retain(|token| !is_one_of(token.text, LABELS) || is_word(token.text));
    }
    let next = |token: &Token| token.after.chars().find(|sign| !" '’*0123456789".contains(*sign));
    let runs_on = |token: &&Token| next(token).is_some_and(is_letter);
    // The list starts after a key, as in "Past answers: crane", or ends a sentence, as in "They are cigar, rebut, sissy".
    let pause = texts.iter().take_while(|token| runs_on(token)).count();
    let is_led_in = words(&texts[..pause]) < pause && words(&texts[pause..]) > 2;
    let has_value = texts.get(pause + 1).is_some_and(|value| next(value) != Some(':'));
    let list = match texts.get(pause).and_then(|token| next(token)) {
        Some(':' | '=') if has_value => &texts[pause + 1..],
        Some(sign) if is_led_in => &texts[pause + usize::from(sign != ',')..],
        _ => &texts,
    };
    // It is prose if some texts run on, and more than one in five could be no answer.
    let has_phrase = words(list) < list.len() && list.iter().dropping_back(1).any(runs_on);
    let is_list = !has_phrase || 5 * words(list) >= 4 * list.len();
    let listed = is_list.then(|| list.iter().map(|token| token.text).collect());
    // A sentence may start with a word too, but that has a capital and several texts after it.
    let is_opening = |it: &&Token| runs_on(it) && is_capitalised(it.text) && it.after.trim().contains(' ');
    let headword = texts.first().filter(|it| is_word(it.text) && !is_opening(it)).map(|first| first.text);
    let is_about_headword = has_phrase || (words(&texts) == 1 && (is_dated || texts.len() > 1));
    Line { is_dated, listed, headword, is_about_headword }
}
