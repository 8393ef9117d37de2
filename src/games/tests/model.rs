//! Random play in two tabs, checked against a model of what the player expects to be kept.

use super::*;
use crate::testing::{word, words};
use fastrand::Rng;
use leptordle_core::history::Day;
use leptordle_core::rules::Clue;

const WORDS: &str = "crane slate moist vigor humor cigar rigor fuzzy";

/// What must stay as it is, unless the player changes that very game.
#[derive(Clone, Debug, PartialEq)]
struct Kept {
    rows: String,
    date: Day,
    owner: Owner,
    rules: Rules,
    removed: bool,
}

type Model = BTreeMap<GameId, Kept>;

fn kept(game: &Game) -> Kept {
    Kept {
        rows: text(&game.board().filled_rows()),
        date: game.date,
        owner: game.owner,
        rules: game.rules.clone(),
        removed: game.removed,
    }
}

/// The games as a fresh look at the storage finds them.
fn stored(storage: &MemoryStorage) -> Model {
    Library::new(storage.for_new_tab(), 0).records().iter().map(|game| (game.id, kept(game))).collect()
}

pub fn random_action(rng: &mut Rng) -> Action {
    let (row, at) = (rng.usize(..7), rng.usize(..5));
    match rng.u8(..40) {
        0 => Action::Remove(row),
        1 => Action::Retype(row),
        2 => Action::MoveCursor(rng.isize(-1..2)),
        3..5 => Action::Win(row),
        5..7 => Action::Backspace,
        7..16 => Action::Enter { hard_mode: false },
        16..26 => Action::PutWord(rng.choice(words(WORDS)).unwrap()),
        26..34 => Action::Tap { row, at },
        _ => Action::Type(*rng.choice(english().alphabet().letters()).unwrap()),
    }
}

fn random_rows(rng: &mut Rng) -> String {
    let (mut guesses, hidden) = (words(WORDS), rng.choice(words(WORDS)).unwrap());
    guesses.retain(|guess| *guess != hidden);
    rng.shuffle(&mut guesses);
    guesses.truncate(rng.usize(1..4));
    guesses.extend(rng.bool().then_some(hidden));
    text(&guesses.into_iter().map(|guess| Clue::against(hidden, guess).into()).collect::<Vec<_>>())
}

/// What a step of the player's is allowed to do to the games.
#[derive(Debug)]
enum Intent {
    /// It changes no game, and adds none.
    Look,
    /// It changes or adds only the game that is on show afterwards.
    Edit,
    /// It may add the game that is on show afterwards, and changes none.
    Open,
    /// As `Edit`, but the game that was on show may go, if all its rows are in the one that is now.
    Claim,
    SetRemoved(GameId, bool),
}

fn step(rng: &mut Rng, tab: &mut Tab, model: &Model) -> Intent {
    let (now, any_game) = (tab.now, rng.choice(model.keys().copied()));
    match (rng.u8(..100), any_game) {
        (0..3, _) => tab.session.new_game(now),
        (3..5, _) => tab.session.practise(&[word("vigor")], now),
        (5..8, _) => tab.session.go_back(now),
        (8..12, Some(id)) => _ = tab.session.reopen(id, now),
        (12..14, _) => tab.wait_a_day(),
        (14..16, _) => tab.now = zone(now.millis - rng.u64(..2 * DAY_MILLIS)),
        (16..19, _) => tab.reload(),
        (19..21, _) => *tab = tab.another(),
        (21..24, _) => tab.session.come_back(now),
        (24..26, _) => assert_eq!(tab.import_file(&to_json(&tab.session.library().export())).unwrap().0, 0),
        (26..30, _) => {
            tab.follow_link(&random_rows(rng));
            return Intent::Open;
        }
        (30..32, Some(id)) => {
            let removed = rng.u8(..3) > 0;
            tab.session.set_removed(id, removed, now);
            return Intent::SetRemoved(id, removed);
        }
        (32..36, _) if !tab.game().is_practice() => {
            tab.set_owner(if rng.u8(..3) > 0 { Owner::Mine } else { Owner::Other });
            return Intent::Claim;
        }
        (choice, _) => {
            match choice {
                36..41 => _ = tab.paste(&random_rows(rng)),
                41..43 => _ = tab.paste("⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"),
                43..45 => tab.session.change_rule(RuleChange::Hard(rng.bool()), &mut tab.settings),
                45 => tab.session.choose_puzzle(Day::from_number(rng.u32(..TODAY)), now),
                46..51 => tab.session.undo(),
                51..53 => tab.session.redo(),
                53..57 => _ = tab.session.answer(rng.bool(), &tab.context()),
                _ => _ = tab.try_to(random_action(rng)),
            }
            return Intent::Edit;
        }
    }
    Intent::Look
}

/// The games that the player expects after a step, from those before it and the board that they saw before and after.
fn expected(mut model: Model, intent: &Intent, before: &Game, after: &Game) -> Model {
    let shown = kept(after);
    match *intent {
        Intent::Look => {}
        Intent::Open => assert_eq!(*model.entry(after.id).or_insert(shown.clone()), shown),
        Intent::SetRemoved(id, removed) => model.get_mut(&id).unwrap().removed = removed,
        Intent::Edit | Intent::Claim
            if (after.id, after.revision) == (before.id, before.revision) && shown == kept(before) => {}
        Intent::Edit | Intent::Claim if after.id == before.id => {
            // A tab that has fallen behind must not save over what another has made of its game.
            assert!(
                model
                    .get(&after.id)
                    .is_none_or(|stored| [&kept(before).rows, &shown.rows].contains(&&stored.rows))
            );
            if after.board().is_blank() {
                model.remove(&after.id)
            } else {
                model.insert(after.id, shown)
            };
        }
        Intent::Claim if model.contains_key(&after.id) => {
            assert!(before.board().agrees_with(after.board()));
            model.retain(|id, stored| *id != before.id || stored.rows != kept(before).rows);
            model.insert(after.id, shown);
        }
        // A paste or a new day has opened another game, or this one has parted from another tab's.
        Intent::Edit | Intent::Claim if !after.board().is_blank() => {
            assert_eq!(*model.entry(after.id).or_insert(shown.clone()), shown)
        }
        Intent::Edit | Intent::Claim => {}
    }
    model
}

#[test]
fn no_game_is_ever_lost_changed_or_doubled() {
    let (mut finished, mut partings) = (0, 0);
    for seed in 0..100 {
        let (mut rng, first) = (Rng::with_seed(seed), Tab::with(""));
        let (mut tabs, mut model, mut active) = ([first.another(), first], Model::new(), 0);
        for count in 0..150 {
            if rng.u8(..6) == 0 {
                // Both tabs are on one device, so they share its clock.
                tabs[1 - active].now = tabs[active].now;
                active = 1 - active;
            }
            let tab = &mut tabs[active];
            let before = tab.game().clone();
            let is_behind = model.get(&before.id).is_some_and(|stored| stored.rows != kept(&before).rows);
            let intent = step(&mut rng, tab, &model);
            let (after, found) = (tab.game(), stored(&tab.storage));
            partings += usize::from(is_behind && matches!(intent, Intent::Edit) && after.id != before.id);

            let mut wanted = expected(model, &intent, &before, after);
            if let Intent::SetRemoved(id, _) = intent {
                // The list shows two records of one finished game as one, so they are removed as one.
                let chosen = wanted[&id].clone();
                let is_twin = |other: &Kept| {
                    (&other.rows, other.date, other.owner) == (&chosen.rows, chosen.date, chosen.owner)
                };
                let is_finished = tab.session.library().get(id).unwrap().is_finished();
                wanted
                    .values_mut()
                    .filter(|other| is_finished && is_twin(other))
                    .for_each(|twin| twin.removed = chosen.removed);
            }
            assert_eq!(found, wanted, "seed {seed}, step {count}: {intent:?} from {before:?} to {after:?}");
            model = found;
        }
        let mut listed: Vec<String> = tabs[0]
            .games()
            .iter()
            .filter(|game| game.is_finished())
            .map(|game| format!("{:?}", (kept(game).rows, game.date, game.owner)))
            .collect();
        finished += listed.len();
        listed.sort();
        assert!(listed.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}: {listed:?}");
    }
    assert!(finished > 200 && partings > 5, "{finished} finished games, and {partings} partings of two tabs");
}
