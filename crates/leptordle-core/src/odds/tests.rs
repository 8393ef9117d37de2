//! Tests of the odds, on made-up histories.

use super::{Odds, Played};
use crate::history::{Day, History};
use crate::rules::Word;
use crate::testing::{accepted_word, english, word, words};

const PACKAGED_DAYS: u32 = 1564;

fn nyt(history: &History, date: Day) -> Odds {
    Odds::nyt(english(), history, date)
}

fn day(number: u32) -> Day {
    Day::from_number(number)
}

fn with_packaged(answers: impl IntoIterator<Item = (u32, Word)>) -> History {
    let mut history = History::packaged();
    answers.into_iter().for_each(|(number, word)| _ = history.insert(day(number), word));
    history
}

fn unplayed(original: bool) -> Vec<Word> {
    let odds = nyt(&History::packaged(), day(PACKAGED_DAYS));
    let entries = english().entries().iter().filter(|entry| entry.original == original);
    entries.map(|entry| entry.word()).filter(|word| odds.played(*word).is_none()).collect()
}

fn pasted(words: &[Word], on: u32) -> History {
    let mut list = History::default();
    list.insert_undated(words.iter().copied());
    list.stamp(day(on));
    let mut history = History::packaged();
    history.merge(&list);
    history
}

fn share(odds: &Odds, words: &[Word]) -> f64 {
    words.iter().map(|word| odds.probability(*word)).sum()
}

fn assert_sound(odds: &Odds) {
    assert_eq!(odds.probabilities().len(), english().words().len());
    assert!(odds.probabilities().iter().all(|chance| *chance > 0.0));
    assert!((odds.probabilities().iter().sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn every_word_keeps_a_chance_whatever_the_history() {
    let everything = || english().words();
    let histories = [
        History::default(),
        History::packaged(),
        with_packaged((0..).zip(everything())),
        with_packaged((0..).zip(english().originals())),
        with_packaged((0..3000).map(|number| (number, word("zzzzz")))),
        pasted(&everything().collect::<Vec<_>>(), 2015),
    ];
    for history in &histories {
        for number in [0, 1, 1563, 1564, 1689, 2015, 2016, 4000, 20_000, u32::MAX] {
            assert_sound(&nyt(history, day(number)));
        }
    }
}

#[test]
fn changing_the_future_changes_nothing() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let date = rng.u32(1400..2100);
        let known: Vec<_> = (0..date).map(|number| (number, accepted_word(&mut rng))).collect();
        let history = with_packaged(known.into_iter().filter(|_| rng.bool()));
        let mut with_future = history.clone();
        (date..date + 200).for_each(|number| _ = with_future.insert(day(number), accepted_word(&mut rng)));
        with_future.merge(&pasted(&unplayed(true), date + 1));
        assert!(nyt(&history, day(date)) == nyt(&with_future, day(date)));
    }
}

#[test]
fn the_packaged_list_is_used_only_after_its_end() {
    let (packaged, nothing) = (History::packaged(), History::default());
    assert!(nyt(&packaged, day(1563)) == nyt(&nothing, day(1563)));
    assert_eq!(nyt(&packaged, day(1563)).known_until(), None);
    assert_eq!(nyt(&packaged, day(1564)).known_until(), "2025-09-29".parse().ok());
    let odds = nyt(&packaged, day(1564));
    let played = english().words().filter(|word| odds.played(*word).is_some());
    assert_eq!(played.collect::<Vec<_>>(), words(include_str!("../../data/past-answers.txt")));
    assert_eq!(packaged.len(), 1564);
}

#[test]
fn a_date_within_the_packaged_list_is_no_repeat() {
    let chance = |plays: &[u32]| {
        let odds = nyt(&with_packaged(plays.iter().map(|at| (*at, word("cigar")))), day(1800));
        assert_eq!(
            odds.played(word("cigar")),
            Some(plays.last().map_or(Played::Undated, |last| Played::On(day(*last))))
        );
        odds.probability(word("cigar"))
    };
    let (early, undated, late) = (chance(&[0]), chance(&[]), chance(&[1500]));
    assert!(early > 3.0 * undated && undated > 3.0 * late);
    assert!(chance(&[0, 1700]) < undated && chance(&[1700]) < undated);
}

#[test]
fn common_plain_words_come_first() {
    let odds = nyt(&History::packaged(), day(2015));
    let chances: Vec<f64> =
        words("fight chimp cakes aapas").iter().map(|word| odds.probability(*word)).collect();
    assert!(chances.is_sorted_by(|one, next| one > next), "{chances:?}");
    assert_eq!(odds.probability(word("zzzzz")), 0.0);
}

#[test]
fn unknown_days_use_up_the_originals() {
    let originals = unplayed(true);
    let shares = [1700, 2015, 2400, 3500].map(|at| share(&nyt(&History::packaged(), day(at)), &originals));
    assert!(shares.is_sorted_by(|one, next| one > next), "{shares:?}");
    assert!((0.65..0.85).contains(&shares[1]), "{shares:?}");
}

#[test]
fn dated_answers_move_the_shares_and_a_few_move_them_little() {
    let outsiders = unplayed(false);
    let after = |step: usize| {
        let answers = (1915..2015).step_by(step).zip(outsiders.iter().copied());
        share(&nyt(&with_packaged(answers), day(2015)), &outsiders)
    };
    let prior = share(&nyt(&History::packaged(), day(2015)), &outsiders);
    assert!(after(1) > 2.5 * prior);
    assert!((prior..1.2 * prior).contains(&after(50)));
}

#[test]
fn repeats_of_late_puzzles_make_more_of_them_likely() {
    let answers: Vec<Word> = english().originals().take(1800).collect();
    let after_repeats_of = |first: usize| {
        let mut history = History::default();
        let played = answers.iter().chain(&answers[first..first + 30]);
        (0..).zip(played).for_each(|(number, word)| _ = history.insert(day(number), *word));
        share(&nyt(&history, day(1830)), &answers[1200..])
    };
    assert!(after_repeats_of(1000) > 4.0 * after_repeats_of(0));
}

#[test]
fn stray_games_do_not_make_a_history_recent() {
    let known_until = |numbers: &mut dyn Iterator<Item = u32>| {
        nyt(&with_packaged(numbers.zip(unplayed(true))), day(2015)).known_until().unwrap().number()
    };
    assert_eq!(known_until(&mut (2000..2015)), 1563);
    assert_eq!(known_until(&mut (1564..1900).chain([2014])), 1899);
    assert_eq!(known_until(&mut (1564..2030).filter(|number| number % 10 != 0)), 2014);
    assert_eq!(nyt(&pasted(&unplayed(true)[..400], 2015), day(2015)).known_until(), Some(day(2014)));
    assert_eq!(nyt(&pasted(&unplayed(true)[..20], 2015), day(2015)).known_until(), Some(day(1563)));
}

#[test]
fn a_pasted_list_counts_in_full_from_the_next_day() {
    let listed = unplayed(true)[0];
    let history = pasted(&[listed], 2015);
    let [before, same_day, after] = [2014, 2015, 2016].map(|number| nyt(&history, day(number)));
    assert_eq!((before.played(listed), after.played(listed)), (None, Some(Played::Undated)));
    assert!(before.probability(listed) > same_day.probability(listed));
    assert!(same_day.probability(listed) > 5.0 * after.probability(listed));

    let mut unstamped = History::default();
    unstamped.insert_undated([listed]);
    assert_eq!(nyt(&unstamped, day(2015)).played(listed), None);
}
