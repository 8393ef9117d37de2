//! Stored forms, their migration, export files, and full storage.

use super::saved::Unreadable;
use super::*;
use crate::testing::{mangle, word, words};
use serde_json::{Value, json};

const SESSION_1: &str = include_str!("../../../tests/fixtures/saved/session-1.json");
const SETTINGS_1: &str = include_str!("../../../tests/fixtures/saved/settings-1.json");
const GAMES_1: &str = include_str!("../../../tests/fixtures/saved/games-1.json");
const STORAGE_2: &str = include_str!("../../../tests/fixtures/saved/storage-2.json");
const GAMES_2: &str = include_str!("../../../tests/fixtures/saved/games-2.json");

const LOST: &str = "light:-GGGG might:-GGGG night:-GGGG right:-GGGG sight:-GGGG tight:-GGGG";

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn opened_on(items: &[(&str, &str)], settings: Settings) -> Tab {
    let storage = MemoryStorage::default();
    items.iter().for_each(|(kind, text)| storage.set(kind, text));
    Tab::open(storage, settings, noon(TODAY))
}

/// A board of version 1 that was begun `id` microseconds into today. Its last row is open.
fn old_board(id: u64, rows: &str) -> Value {
    let rows: Vec<&str> = rows.split(' ').collect();
    let row = |(index, draft): (usize, &&str)| json!({ "draft": draft, "entered": index + 1 < rows.len(), "doubtful": vec![false; 5] });
    let id = u64::from(TODAY) * DAY_MILLIS * 1000 + id;
    json!({ "id": id, "rows": Vec::from_iter(rows.iter().enumerate().map(row)), "cursor": rows.len() - 1, "hidden": null, "borrowed": false })
}

fn old_session(past: &[Value], board: Value) -> String {
    json!({ "leptordle": "session", "version": 1, "data": { "real": { "board": board, "past": past }, "practice": null, "practising": false } }).to_string()
}

fn old_games(games: impl IntoIterator<Item = (u64, u32, &'static str)>) -> String {
    let record = |(id, day, rows): (u64, u32, &str)| json!({ "id": id, "date": noon(day).day, "kind": "nyt", "hard": false, "rows": drafts(rows), "score": null });
    json!({ "leptordle": "games", "version": 1, "data": Vec::from_iter(games.into_iter().map(record)) })
        .to_string()
}

#[test]
fn version_1_migrates_whole_and_only_once() {
    let settings: Settings = from_json(SETTINGS_1).unwrap();
    assert_eq!((settings.hard, settings.answers, settings.theme), (true, AnswerList::Own, Theme::Dark));
    assert_eq!(parsed(&to_json(&settings)), parsed(SETTINGS_1));

    let mut tab = opened_on(&[("session", SESSION_1), ("games", GAMES_1)], settings.clone());
    assert_eq!(
        (&tab.shown()[..], tab.game().date.to_string()),
        ("crane:-Y--G spore:Y_-_G", "2026-02-02".to_owned())
    );
    assert_eq!((&tab.game().rules, &tab.board().rows[0].doubtful[..]), (&settings.rules(), &[1][..]));
    let all = ["cigar:GGGGG", "crane:-Y--G spore:Y_-_G", "crane:GYY-- cigar:GGGGG", LOST, "sl___:_____"];
    assert_eq!(tab.listed(), all);
    let record = tab.session.library().get(1_798_100_000_000_456).unwrap();
    assert_eq!(
        (record.score, record.owner, record.rules.answers, record.rules.hard),
        (Some(Score { cost: 31, luck: 1402, out_of_99: None }), Owner::Mine, Answers::Nyt, false)
    );
    assert_eq!((record.date.to_string(), tab.played()), ("2026-12-24".to_owned(), 1));
    tab.session.practise(&[word("cigar")], tab.now);
    assert_eq!(tab.board().hidden, Some(word("vigor")));

    tab.press("ate!");
    tab.session.set_removed(record.id, true, tab.now);
    tab.session.delete_removed();
    assert_eq!(tab.another().listed(), [all[0], all[1], LOST, "slate:-----"]);
    assert_eq!(tab.storage.shared.borrow()["leptordle.games"], GAMES_1);
}

#[test]
fn the_games_in_an_old_undo_list_and_their_derived_greens_are_kept() {
    let past = [
        old_board(1, "audio:_____"),
        old_board(1, "audio:G____ about:_____ _____:_____"),
        old_board(2, "slate:G_Y__"),
    ];
    let session = old_session(&past, old_board(2, "slate:G_Y__ sonar:___Y_ _____:_____"));
    let mut tab = opened_on(&[("session", &session)], Settings::default());
    assert_eq!(tab.listed(), ["audio:G---- about:G----", "slate:G-Y-- sonar:G--Y-"]);
    tab.act(Action::Remove(0));
    assert_eq!(tab.shown(), "sonar:G--Y-");
    (0..2).for_each(|_| tab.session.undo());
    assert_eq!(tab.shown(), "slate:G_Y__");
}

#[test]
fn what_an_old_tab_goes_on_to_play_is_added_and_overwrites_nothing() {
    let begun = old_board(1, "crane:_Y___ _____:_____");
    let finished = old_games([(begun["id"].as_u64().unwrap(), TODAY, "crane:-Y--- vigor:GGGGG")]);
    for (keys, listed) in [
        ("", vec!["crane:-Y--- vigor:GGGGG"]),
        ("moist!", vec!["crane:-Y--- moist:-----", "crane:-Y--- vigor:GGGGG"]),
    ] {
        let mut tab = opened_on(&[("session", &old_session(&[], begun.clone()))], Settings::default());
        tab.press(keys);
        tab.storage.set("games", &finished);
        tab.session.follow_version_1(|library| version1::migrate(library, &tab.settings, zone));
        assert_eq!(tab.listed(), listed);
        assert_eq!(tab.another().listed(), listed);
    }
}

#[test]
fn version_2_opens_whole() {
    let storage = MemoryStorage::default();
    let items = parsed(STORAGE_2);
    storage
        .shared
        .borrow_mut()
        .extend(items.as_object().unwrap().iter().map(|(key, item)| (key.clone(), item.to_string())));
    let mut tab = Tab::open(storage, Settings::default(), noon(TODAY));
    assert_eq!(tab.listed(), ["audio:-----", "crane:-Y--- vigor:GGGGG", "slate:G-Y-- sonar:G--Y-"]);
    assert_eq!((&tab.shown()[..], tab.game().owner), ("audio:-----", Owner::Other));
    tab.session.go_back(tab.now);
    assert_eq!((tab.board().copied_tiles(), tab.session.can_undo()), (vec![(1, 0)], true));
    let Answers::Own(list) = tab.game().rules.answers else { panic!("{:?}", tab.game()) };
    assert_eq!(
        tab.session.library().list(list).map(|list| (list.id(), list.0)),
        Some((list, words("sassy zzzzz")))
    );
    assert_eq!(parsed(&to_json(&tab.session.library().export())), parsed(GAMES_2));

    let mut elsewhere = Tab::with("");
    assert_eq!(elsewhere.import_file(GAMES_2), Ok((3, 3)));
    assert_eq!((elsewhere.listed(), elsewhere.session.library().list(list).is_some()), (tab.listed(), true));
}

#[test]
fn a_game_of_a_later_release_is_left_alone() {
    let tab = Tab::with(WIN);
    let key = Game::key_of(tab.game().id);
    let later = tab.storage.shared.borrow()[&key].replace(r#""language":"en""#, r#""language":"es""#);
    tab.storage.shared.borrow_mut().insert(key.clone(), later.clone());
    let mut tab = tab.another();
    tab.press("a");
    assert_eq!((tab.listed(), &tab.storage.shared.borrow()[&key]), (vec!["a____:_____".to_owned()], &later));
}

#[test]
fn a_file_adds_only_the_games_that_are_new_here() {
    let mut tab = Tab::with(WIN);
    let file =
        old_games([(1, TODAY, "crane:-Y--- vigor:GGGGG"), (2, 5, "cigar:GGGGG"), (3, 5, "cigar:GGGGG")]);
    assert_eq!([0, 1].map(|_| tab.import_file(&file)), [Ok((1, 3)), Ok((0, 3))]);
    assert_eq!((tab.session.library().records().len(), tab.played()), (2, 2));
}

#[test]
fn a_game_that_was_finished_on_another_device_replaces_its_beginning() {
    let (mut here, mut there) = (Tab::with("crane22!"), Tab::with(""));
    let beginning = to_json(&here.session.library().export());
    there.import_file(&beginning).unwrap();
    there.session.reopen(here.game().id, there.now);
    there.press("vigor12345!");
    here.import_file(&to_json(&there.session.library().export())).unwrap();
    assert_eq!(here.import_file(&beginning), Ok((0, 1)));
    assert_eq!((here.listed(), here.shown()), (there.listed(), there.shown()));
}

#[test]
fn a_lost_game_takes_the_answer_that_it_was_given_on_another_device() {
    let lost = |answer: Option<&str>| {
        let mut tab = Tab::with("");
        tab.follow_link(&["light:-GGGG"; 6].join(" "));
        answer.into_iter().for_each(|answer| tab.act(Action::Reveal(word(answer))));
        tab
    };
    let file = |answer| to_json(&lost(answer).session.library().export());
    let mut here = lost(None);
    let mut import = |answer| here.session.import_file(&file(answer), here.now).unwrap();
    let imports = [Some("fight"), None, Some("might")].map(&mut import);
    assert_eq!(imports.map(|imported| (imported.added, imported.answered)), [(0, 1), (0, 0), (0, 0)]);
    assert_eq!((here.session.library().records().len(), here.board().answer()), (1, Some(word("fight"))));
}

#[test]
fn a_file_that_does_not_fit_is_refused_whole() {
    let mut tab = Tab::with(WIN);
    let before = tab.storage.shared.borrow().clone();
    tab.storage.quota.set(Some(tab.storage.used() + 2000));
    let file = old_games((0..20).map(|day| (day.into(), day, "cigar:GGGGG")));
    assert_eq!(tab.import_file(&file), Err(ImportError::NoRoom));
    assert_eq!((&*tab.storage.shared.borrow(), tab.played()), (&before, 1));
}

#[test]
fn games_that_there_is_no_room_for_are_saved_once_there_is() {
    let mut tab = Tab::with("");
    tab.storage.quota.set(Some(0));
    tab.press(WIN);
    tab.session.new_game(tab.now);
    tab.press("slate!");
    tab.reload();
    assert_eq!((tab.listed().len(), tab.another().listed().len()), (2, 0));
    assert!(tab.storage.warnings.borrow().contains(&StorageError::Full));
    tab.storage.quota.set(None);
    tab.session.retry_saving();
    tab.press("m");
    assert_eq!(tab.another().listed(), ["crane:-Y--- vigor:GGGGG", "slate:----- m____:_____"]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_reason() {
    let refusal = |text: &str| ExportFile::parse(text, &Rules::default()).err();
    assert_eq!(refusal(r#"{"version":3,"data":"anything"}"#), Some(ImportError::Newer));
    assert_eq!(refusal(&GAMES_2.replace(r#""en""#, r#""es""#)), Some(ImportError::Newer));
    for damaged in [
        SESSION_1,
        &"[".repeat(100_000),
        &GAMES_1.replace("cigar:GGGGG", "cigar:GGGG-"),
        &GAMES_2.replace("vigor:GGGGG", "vigour:GGGGGG"),
    ] {
        assert_eq!(refusal(damaged), Some(ImportError::Damaged));
    }
    for (sound, damaged) in [
        (r#""cursor": 1"#, r#""cursor": 9"#),
        ("vigor", "vigour"),
        ("sl___:_____", "sl__:____"),
        ("crane", "crâne"),
    ] {
        assert_eq!(
            from_json::<version1::OldSession>(&SESSION_1.replace(sound, damaged)).err(),
            Some(Unreadable::Damaged),
            "{damaged}"
        );
    }
}

#[test]
fn every_order_that_the_settings_name_is_read() {
    let names =
        ["frequency", "odds", "english", "whole-list", "vowels", "commonest", "alphabetical", "shuffled"];
    let orders = names
        .map(|name| from_json::<Settings>(&SETTINGS_1.replace("whole-list", name)).unwrap().order.name());
    assert_eq!(
        orders,
        [
            "Useful letters",
            "Odds",
            "English letters",
            "List letters",
            "New vowels",
            "Commonest",
            "A–Z",
            "Shuffled"
        ]
    );
}

#[test]
fn mangled_saves_are_refused_or_usable() {
    let (mut rng, mut opened) = (fastrand::Rng::with_seed(7), [0; 2]);
    for _ in 0..1500 {
        let session = mangle(&mut rng, SESSION_1);
        if from_json::<version1::OldSession>(&session).is_ok() {
            opened[0] += 1;
            let mut tab = opened_on(&[("session", &session)], Settings::default());
            tab.try_to(Action::Enter { hard_mode: false }).ok();
            assert_eq!(tab.another().listed(), tab.listed());
        }
        let (mut tab, file) = (Tab::with(""), if rng.bool() { GAMES_1 } else { GAMES_2 });
        if let Ok((added, _)) = tab.import_file(&mangle(&mut rng, file)) {
            opened[1] += 1;
            assert_eq!(tab.games().len(), added);
        }
        if let Ok(settings) = from_json::<Settings>(&mangle(&mut rng, SETTINGS_1)) {
            assert_eq!(from_json(&to_json(&settings)), Ok(settings));
        }
    }
    assert!(opened.iter().all(|count| *count > 30), "{opened:?}");
}
