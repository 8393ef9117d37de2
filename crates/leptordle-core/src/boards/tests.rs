//! The search of several boards against brute force, and the rules of the games.

use super::*;
use crate::filter::Pool;
use crate::rules::{Feedback, Word, check};
use crate::search::{Job, Solver, Work};
use crate::testing::{english, random_word, word, words};
use crate::variant::Variant;
use std::collections::BTreeMap;

fn shape(boards: usize, guesses: usize) -> Variant {
    Variant::new(5, guesses).unwrap().with_boards(boards).unwrap()
}

fn advise(solver: &Solver, position: &BoardsPosition, asked: &[Word]) -> BoardsAdvice {
    let mut search = BoardsSearch::new(solver, position, Depth::Quick, asked).unwrap();
    search.run(Work::MAX, |_| {});
    search.advice().clone()
}

/// The words that are still to be found, and the weight of that way of hiding them.
type Deal = (Vec<Word>, f64);

/// The summed cost of playing `guess` and then as well as can be, found by trying everything.
fn plain_cost(deals: &[Deal], guess: Word, guesses: &[Word], left: i32, objective: Objective) -> f64 {
    let turn = match objective {
        Objective::Score if left >= 0 => deals[0].0.len() as f64,
        Objective::Score => 0.0,
        Objective::Guesses => 1.0 + 10.0 * f64::from(left == 0),
        Objective::Streak => 1.0 + 1000.0 * f64::from(left == 0),
    };
    let mut groups: BTreeMap<Vec<Feedback>, Vec<Deal>> = BTreeMap::new();
    for (answers, weight) in deals {
        let unsolved = answers.iter().copied().filter(|answer| *answer != guess).collect();
        groups
            .entry(answers.iter().map(|answer| check(*answer, guess)).collect())
            .or_default()
            .push((unsolved, *weight));
    }
    let rest = |group: &Vec<Deal>| {
        let gets_on = |next: &Word| {
            let first = &group[0].0;
            first.contains(next)
                || group.iter().any(|(answers, _)| {
                    answers.iter().zip(first).any(|(a, b)| check(*a, *next) != check(*b, *next))
                })
        };
        let costs = guesses
            .iter()
            .copied()
            .filter(gets_on)
            .map(|next| plain_cost(group, next, guesses, left - 1, objective));
        costs.reduce(f64::min).unwrap_or(0.0)
    };
    turn * deals.iter().map(|(_, weight)| weight).sum::<f64>() + groups.values().map(rest).sum::<f64>()
}

fn all_deals(position: &BoardsPosition) -> Vec<Deal> {
    position.boards.iter().fold(vec![(Vec::new(), 1.0)], |deals, board| {
        let extend = |(answers, weight): &Deal| {
            let unused = position.sets[board.set].iter().filter(|(word, _)| !answers.contains(word));
            unused
                .map(|(word, own)| ([&answers[..], &[*word]].concat(), weight * f64::from(*own)))
                .collect::<Vec<_>>()
        };
        deals.iter().flat_map(extend).collect()
    })
}

#[test]
fn a_proof_agrees_with_brute_force() {
    let (mut rng, mut searched) = (fastrand::Rng::with_seed(16), 0);
    let letters = english().alphabet().letters();
    for round in 0..400 {
        // Words that differ in few places are hard to tell apart, which is where probes and lost games matter.
        let look_alike = |rng: &mut fastrand::Rng| {
            let start = random_word(rng, &letters[..5], 4);
            Word::new(start.letters()[..2].iter().chain(&letters[20..23]).copied()).unwrap()
        };
        let pool = Pool::uniform((0..8).map(|_| look_alike(&mut rng)));
        let mut guesses: Vec<Word> = pool.candidates().iter().map(|candidate| candidate.word()).collect();
        rng.shuffle(&mut guesses);
        let boards = 2 + round % 2;
        let (answers, opener) = (guesses[..boards].to_vec(), random_word(&mut rng, &letters[3..12], 5));
        guesses.extend((0..3).map(|_| random_word(&mut rng, &letters[..8], 5)));
        let objective = [Objective::Guesses, Objective::Score, Objective::Streak][round % 3];
        let turns = Turns::played(shape(boards, boards + rng.usize(1..4)), &answers, &[opener]);
        let mut position = BoardsPosition::new(&turns, &turns.words_left(&pool), objective);
        if round % 5 == 0 {
            position.sets.iter_mut().for_each(|set| set[0].1 = 3);
        }
        let deals = all_deals(&position);
        if deals.len() > 42 {
            continue;
        }
        let solver = Solver::new(english()).unwrap().with_guesses(guesses.clone()).unwrap();
        let asked = *rng.choice(&guesses).unwrap();
        let advice = advise(&solver, &position, &[asked]);
        let total: f64 = deals.iter().map(|(_, weight)| weight).sum();
        let plain =
            |guess| plain_cost(&deals, guess, &guesses, position.guesses_left() as i32, objective) / total;
        let cost = |suggestion: &BoardsSuggestion| objective.cost(suggestion.value().unwrap());
        let least = guesses.iter().copied().map(plain).fold(f64::INFINITY, f64::min);
        assert!(
            advice.is_proven() && (cost(advice.best().unwrap()) - least).abs() < 1e-8,
            "{position:?} {advice:?} {least}"
        );
        for suggestion in [advice.best().unwrap(), advice.get(asked).unwrap()] {
            assert!(
                suggestion.is_exact() && (cost(suggestion) - plain(suggestion.word())).abs() < 1e-8,
                "{position:?} {suggestion:?} {}",
                plain(suggestion.word())
            );
        }
        searched += usize::from(position.sure_words().next().is_none());
    }
    assert!(searched > 120, "{searched}");
}

#[test]
fn a_probe_that_the_race_missed_is_still_found_by_the_proof() {
    let pool = Pool::uniform(words(
        "bound found hound mound pound round sound wound catch hatch latch match patch watch",
    ));
    let turns = Turns::played(shape(2, 5), &words("bound catch"), &words("undue"));
    let position = BoardsPosition::new(&turns, &turns.words_left(&pool), Objective::Guesses);
    let mut search =
        BoardsSearch::new(&Solver::new(english()).unwrap(), &position, Depth::Usual, &words("bound"))
            .unwrap();
    search.run(Work::MAX, |_| {});
    let (advice, best) = (search.advice(), search.advice().best().unwrap());
    assert!(advice.is_proven() && pool.get(best.word()).is_none());
    assert!(advice.excess(advice.get(word("bound")).unwrap()) > Some(0.1));
}

#[test]
fn the_advice_depends_on_what_the_game_has_shown_and_never_on_the_hidden_words() {
    let (solver, pool) = (Solver::new(english()).unwrap(), GameWords::Original.pool(english()));
    for (game, one, other) in [
        (Preset::Quordle, "moist vigor blush pudgy", "hoist furor flush muddy"),
        (Preset::QuordleSequence, "moist vigor blush pudgy", "hoist eagle check apron"),
    ] {
        let [one, other] = [one, other].map(|answers| {
            let turns = Turns::played(game.variant(), &words(answers), &words("crane"));
            advise(&solver, &BoardsPosition::new(&turns, &turns.words_left(&pool), Objective::Guesses), &[])
        });
        assert!(one.best().is_some() && one == other);
    }
}

#[test]
fn the_first_advice_comes_before_any_playout_and_the_size_of_a_step_changes_nothing() {
    let (solver, pool) = (Solver::new(english()).unwrap(), GameWords::Original.pool(english()));
    let turns = Turns::played(Preset::Quordle.variant(), &words("moist vigor blush pudgy"), &words("crane"));
    let position = BoardsPosition::new(&turns, &turns.words_left(&pool), Objective::Score);
    let mut search = BoardsSearch::new(&solver, &position, Depth::Quick, &[]).unwrap();
    while search.advice().best().is_none() && search.step(50_000) > 0 {}
    assert_eq!(search.advice().best().map(BoardsSuggestion::value), Some(None));
    while search.step(50_000) > 0 {}
    assert_eq!(*search.advice(), advise(&solver, &position, &[]));
}

#[test]
fn an_estimate_is_near_the_true_value() {
    let (solver, pool) = (Solver::new(english()).unwrap(), GameWords::Original.pool(english()));
    let turns = Turns::played(Preset::Dordle.variant(), &words("moist vigor"), &words("crane bulky"));
    let position = BoardsPosition::new(&turns, &turns.words_left(&pool), Objective::Guesses);
    let (mut search, mut values) =
        (BoardsSearch::new(&solver, &position, Depth::Usual, &[]).unwrap(), BTreeMap::new());
    while search.step(Work::MAX) > 0 {
        let best = search.advice().best().unwrap();
        values.extend(best.value().map(|value| (best.is_exact(), value.guesses())));
    }
    assert!((values[&false] - values[&true]).abs() < 0.05, "{values:?}");
}

#[test]
fn a_solved_boards_word_is_ruled_out_on_the_others() {
    let turns =
        Turns::played(Preset::QuordleSequence.variant(), &words("crane moist vigor blush"), &words("crane"));
    let left = turns.words_left(&GameWords::Original.pool(english()));
    assert_eq!(
        left.iter().map(|left| left.chance_of(word("crane"))).collect::<Vec<_>>(),
        [Some(1.0), None, None, None]
    );
}

#[test]
fn a_sequence_shows_a_board_only_once_the_one_before_is_solved() {
    let (game, answers) = (Preset::QuordleSequence.variant(), words("crane moist vigor blush"));
    let turns = Turns::played(game, &answers, &words("moist crane"));
    assert_eq!(format!("{:?}", turns.all()), "[moist:-----/GGGGG/-YY--/, crane:GGGGG//-Y---/]");
    assert_eq!([0, 1, 2].map(|board| turns.solving_turn(board)), [Some(1), Some(1), None]);
    assert_eq!(
        (turns.score(), format!("{:?}", turns.first(1).all())),
        (2 + 2 + 11 + 11, "[moist:-----///]".to_owned())
    );
}

#[test]
fn turns_that_no_game_could_show_are_refused_with_their_reason() {
    let fault =
        |game: Preset, text: &str| Turns::parse(text.split(' '), game.variant(), english()).unwrap_err();
    assert_eq!(fault(Preset::Quordle, "crane:-----/-----"), TurnsError::TooFewBoards(1, 2, 4));
    assert_eq!(fault(Preset::Dordle, "crane:-----/-----/-----"), TurnsError::TooManyBoards(1, 3, 2));
    assert_eq!(fault(Preset::Dordle, "crane:GGGGG/----- moist:-----/-----"), TurnsError::AlreadySolved(2, 1));
    assert_eq!(fault(Preset::Dordle, "crane:GGGGG/GGGGG"), TurnsError::SameAnswer(1, 2));
    assert_eq!(fault(Preset::QuordleSequence, "crane:-----/--Y--"), TurnsError::StillHidden(2));
    assert_eq!(fault(Preset::Dordle, &["crane"; 8].join(" ")), TurnsError::TooMany(7, 8));
}

#[test]
fn each_game_has_its_own_words() {
    let sizes = [GameWords::Original, GameWords::Wider].map(|words| words.pool(english()).candidates().len());
    let left = GameWords::Original.pool(english()).words_left(&[]);
    assert_eq!((sizes, left.likely_count()), ([12_972, 14_855], 2_315));
    assert_eq!(
        GameWords::Original.guesses(english()),
        words(include_str!("../../data/original-guesses.txt"))
    );
}

#[test]
fn the_last_guess_of_a_game_that_cannot_be_won_goes_for_a_board() {
    let (solver, pool) = (Solver::new(english()).unwrap(), GameWords::Original.pool(english()));
    let turns = Turns::played(
        Preset::Quordle.variant(),
        &words("vigor blunt fight shape"),
        &words("crane moist vigor blunt light might night sight tight"),
    );
    let before = turns.first(8);
    for objective in [Objective::Guesses, Objective::Streak] {
        let position = BoardsPosition::new(&before, &before.words_left(&pool), objective);
        let advised = advise(&solver, &position, &[]).recommended().unwrap().word();
        assert!(words("fight tight wight shade shake shape").contains(&advised), "{advised}");
    }
    let mut reviewer = BoardsReviewer::new(&solver, &turns, &pool, Objective::Guesses).unwrap();
    reviewer.run(Work::MAX, |_| {});
    let last = reviewer.review().turns()[8];
    assert_eq!((last.skill(), last.better()), (99, None));
}

#[test]
fn the_last_guess_is_the_likeliest_to_solve_a_board_however_wide_the_others_are() {
    let (solver, pool) = (Solver::new(english()).unwrap(), GameWords::Original.pool(english()));
    let (mut rng, originals) = (fastrand::Rng::with_seed(9), Vec::from_iter(english().originals()));
    for boards in [2, 4, 8].repeat(4) {
        let drawn = rng.choose_multiple(originals.clone(), boards + 1);
        let turns = Turns::played(shape(boards, 9), &drawn[1..], &[drawn[0]; 8]);
        let position = BoardsPosition::new(&turns, &turns.words_left(&pool), Objective::Guesses);
        let chance = |word: Word| position.outlook(word).iter().map(|board| board.solves).sum::<f64>();
        let most = turns
            .words_left(&pool)
            .iter()
            .flat_map(|left| left.all())
            .filter(|one| one.is_likely())
            .map(|one| chance(one.word()))
            .fold(0.0, f64::max);
        let advised = advise(&solver, &position, &[]).recommended().unwrap().word();
        assert!(chance(advised) > 0.9 * most, "{drawn:?}: {advised} has {}, not {most}", chance(advised));
    }
}

#[test]
fn a_review_faults_a_wasted_word_and_its_luck_averages_fifty() {
    let (solver, pool) = (Solver::new(english()).unwrap(), GameWords::Original.pool(english()));
    let turns = Turns::played(
        Preset::Dordle.variant(),
        &words("vigor blunt"),
        &words("crane moist crane vigor blunt"),
    );
    let mut reviewer = BoardsReviewer::new(&solver, &turns, &pool, Objective::Guesses).unwrap();
    reviewer.run(Work::MAX, |_| {});
    let wasted = reviewer.review().turns()[2];
    assert!(wasted.skill() == 0 && wasted.is_exact() && wasted.better().is_some(), "{wasted:?}");
    assert!(reviewer.review().turns()[0].skill() > 90 && !reviewer.review().turns()[0].is_exact());

    let (mut rng, originals) = (fastrand::Rng::with_seed(3), english().originals().collect::<Vec<_>>());
    let start = BoardsPosition::new(&turns.first(0), &turns.first(0).words_left(&pool), Objective::Guesses);
    let rank = |_| {
        let played =
            Turns::played(turns.variant(), &rng.choose_multiple(originals.clone(), 2), &words("crane"));
        luck::Outcomes::of(&start, word("crane"), &played.all()[0], &mut rng).rank()
    };
    assert!(((0..200).map(rank).sum::<f64>() / 200.0 - 0.5).abs() < 0.05);
}
