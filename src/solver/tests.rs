//! The pruned search against brute force.

use super::cost::{Cost, Objective};
use super::*;
use crate::advice::{Advice, Effort, Plan, Position, Share};
use crate::rules::{Clue, HardRule, Word, check, lexicon};
use crate::testing::{accepted_word, even_position, random_letters, word};
use std::collections::BTreeMap;

/// The cost of a guess, trying every legal guess at every later turn.
fn plain_cost(
    position: &Position,
    accepted: &[Word],
    guess: Word,
    known: &mut BTreeMap<String, Cost>,
) -> Cost {
    let objective = Objective::new(position.losses_first);
    let mut clues: Vec<Clue> =
        position.answers.iter().map(|(answer, _)| Clue::against(*answer, guess)).collect();
    clues.sort_by_key(|clue| clue.feedback);
    clues.dedup();
    let mut cost = position.total_weight() * objective.guess;
    for next in clues.into_iter().filter(|clue| !clue.is_win()).map(|clue| position.after(clue)) {
        let name = format!("{next:?}");
        if !known.contains_key(&name) {
            let least = match next.guesses_left {
                0 => next.total_weight() * objective.loss,
                _ => legal(&next, accepted)
                    .map(|guess| plain_cost(&next, accepted, guess, known))
                    .min()
                    .unwrap(),
            };
            known.insert(name.clone(), least);
        }
        cost += known[&name];
    }
    cost
}

fn legal<'a>(position: &'a Position, accepted: &'a [Word]) -> impl Iterator<Item = Word> + 'a {
    accepted.iter().copied().filter(|guess| position.allows(*guess))
}

fn solve(position: &Position, accepted: &[Word], count: usize, budget: Work) -> Advice {
    let report = |index| {
        let mut search = Search::new(position, accepted, Plan::new(Effort::Prove), Share { index, count });
        while search.step(budget) > 0 {}
        search.report()
    };
    Advice::from_reports(&(0..count).map(report).collect::<Vec<_>>())
}

/// Look-alikes and few letters, so that deep trees, repeats and lost games are common.
fn small_case(rng: &mut fastrand::Rng) -> (Position, Vec<Word>) {
    let (model, alphabet, real) = (accepted_word(rng), rng.u8(3..8), rng.bool());
    let greens = |word: &Word| check(model, *word).0.iter().filter(|mark| mark.name() == "green").count();
    let alike: Vec<Word> = lexicon().words().iter().copied().filter(|word| greens(word) >= 3).collect();
    let mut accepted: Vec<Word> = (0..rng.usize(8..45))
        .map(|index| match real {
            true if index % 3 > 0 => *rng.choice(&alike).unwrap(),
            true => accepted_word(rng),
            false => random_letters(rng, alphabet),
        })
        .collect();
    accepted.sort();
    accepted.dedup();
    let top_weight = [1, 1, 4, 255][rng.usize(..4)];
    let mut answers: Vec<(Word, u8)> = accepted.iter().map(|word| (*word, rng.u8(1..=top_weight))).collect();
    answers.retain(|(word, _)| !real || greens(word) >= 3);
    rng.shuffle(&mut answers);
    answers.truncate(rng.usize(3..25));
    answers.sort_by_key(|(_, weight)| u8::MAX - weight);
    let hard = rng.bool().then(HardRule::default);
    (Position { answers, guesses_left: rng.u8(1..=5), hard, losses_first: rng.bool() }, accepted)
}

#[test]
fn equals_brute_force() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut lossy = 0;
    for case in 0..500 {
        let (position, accepted) = small_case(&mut rng);
        let mut known = BTreeMap::new();
        let mut cost = |guess| plain_cost(&position, &accepted, guess, &mut known);
        let problem = problem::Problem::new(&position, &accepted);
        let standings: Vec<_> = (problem.guesses.iter().zip(problem.preferences()))
            .map(|(guess, (preference, familiar))| ((cost(*guess), preference), familiar))
            .collect();

        let advice = solve(&position, &accepted, 1 + case % 3, 1 + rng.u64(..5000));
        let best = advice.best().unwrap();
        assert!(advice.proven && advice.done);
        assert_eq!(
            Some(best.standing),
            standings.iter().map(|(standing, _)| *standing).min(),
            "{position:?}"
        );
        for suggestion in advice.suggestions.iter().chain(&advice.familiar) {
            assert!(suggestion.exact);
            assert_eq!(suggestion.standing.0, cost(suggestion.word), "{position:?}");
        }
        lossy += usize::from(best.loss > Some(0.0));

        let tried = *rng.choice(&accepted).unwrap();
        let mut rater = Rater::new(&position, &accepted, &[tried], true);
        rater.run(Work::MAX, |_| {});
        let rating = rater.rating().unwrap();
        assert_eq!((rating.expected, rating.loss), problem.means(cost(tried)), "{tried} {position:?}");
    }
    assert!(lossy > 50, "too few cases run out of guesses");
}

#[test]
fn with_three_guesses_left_every_guess_that_beats_the_limit_is_listed() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let (position, accepted) = small_case(&mut rng);
        let position = Position { guesses_left: 3, ..position };
        let (problem, mut table) = (problem::Problem::new(&position, &accepted), table::Table::default());
        let answers = problem.all_answers();
        table.guesses = problem.all_guesses();
        table.fill(&problem, &answers, problem.start.rule);
        let (weight, situation) = (problem.weight_of(&answers), &problem.start);
        let set = bound::Set { problem: &problem, table: &table, answers: &answers, weight, situation };
        let (mut known, mut moves) = (BTreeMap::new(), Vec::new());
        for (id, guess) in (0..).zip(&problem.guesses) {
            let splits = position
                .answers
                .iter()
                .any(|(answer, _)| check(*answer, *guess) != check(problem.answer(0), *guess));
            set.list(
                &mut scan::Scanner::new(),
                plain_cost(&position, &accepted, *guess, &mut known) + 1,
                &mut moves,
            );
            assert!(
                !splits || moves.iter().any(|listed| bound::guess_of(listed) == id),
                "{guess} {position:?}"
            );
        }
    }
}

#[test]
fn the_result_does_not_depend_on_shares_or_steps() {
    for (clues, hard) in [("raise:---YY", false), ("adieu:--YY-", true), ("stare:-Y-YY", false)] {
        let position = even_position("", clues, hard);
        let whole = solve(&position, lexicon().words(), 1, Work::MAX);
        assert!(whole.proven);
        assert_eq!(solve(&position, lexicon().words(), 3, 100_000), whole);
    }
}

#[test]
fn among_equals_a_possible_answer_comes_first() {
    // Any word that tells the three apart takes two guesses a game, as does guessing in turn.
    let advice = solve(&even_position("light might night", "", false), lexicon().words(), 1, Work::MAX);
    let best = advice.best().unwrap();
    assert_eq!((best.word, best.expected), (word("light"), 2.0));
}

#[test]
fn a_trap_is_named() {
    let family = even_position("eight fight light might night right sight tight wight", "", true);
    let position = Position { guesses_left: 4, ..family };
    let mut rater = Rater::new(&position, lexicon().words(), &[word("light")], true);
    rater.run(Work::MAX, |_| {});
    let rating = rater.rating().unwrap();
    assert_eq!(rating.trap.as_ref().map(|trap| (&trap.pattern[..], trap.words)), Some(("_IGHT", 8)));
    assert_eq!(rating.loss, 5.0 / 9.0);
}
