//! Streaks, totals, and games that are brought along.

use super::*;
use leptordle_core::history::Day;

const BROUGHT_ALONG: &str = include_str!("../../../tests/fixtures/saved/brought-along-2.json");

/// A tab with a grid for each day up to today. A digit is a win in that many, X a loss, and a dot a missed day.
fn with_days(days: &str) -> Tab {
    let grid = |(result, puzzle): (char, u32)| {
        let rows = match result {
            '.' => return None,
            'X' => "_____:-GGGG ".repeat(6),
            _ => "_____:-GGGG ".repeat(result as usize - '1' as usize) + "_____:GGGGG",
        };
        Some((given(&rows), Day::from_number(puzzle), false))
    };
    let mut tab = Tab::with("");
    tab.session
        .add_own_games(days.chars().zip(TODAY + 1 - days.len() as u32..).filter_map(grid).collect(), tab.now)
        .unwrap();
    tab
}

fn totals(days_ago: u32) -> Totals {
    Totals {
        until: Day::from_number(TODAY - days_ago),
        played: 100,
        wins: vec![0, 5, 30, 40, 15, 5],
        streak: 20,
        best_streak: 21,
    }
}

fn streaks(tab: &Tab) -> (usize, usize) {
    (tab.statistics().streak, tab.statistics().best_streak)
}

#[test]
fn a_loss_or_a_missed_day_ends_a_streak_but_today_is_not_missed_yet() {
    let found =
        ["", "346", "346.", "346..", "346X", "3446X23", "344.2."].map(|days| streaks(&with_days(days)));
    assert_eq!(found, [(0, 0), (3, 3), (3, 3), (0, 3), (0, 3), (2, 4), (1, 3)]);
    assert_eq!(with_days("3446X23").statistics().distribution, [0, 1, 2, 2, 0, 1, 1]);
}

#[test]
fn totals_stand_for_the_games_up_to_their_day_and_later_ones_carry_on() {
    let mut tab = with_days("X3344");
    tab.session.set_totals(Some(&totals(2))).unwrap();
    assert_eq!((tab.statistics().distribution, streaks(&tab)), (vec![0, 5, 30, 42, 15, 5, 5], (22, 22)));
    assert_eq!(tab.statistics().days.len(), 5);
    for (days_ago, streak) in [(0, 20), (1, 20), (2, 0)] {
        let mut tab = with_days("");
        tab.session.set_totals(Some(&totals(days_ago))).unwrap();
        assert_eq!(streaks(&tab), (streak, 21));
    }
}

#[test]
fn a_grid_counts_no_more_once_its_game_is_there_with_words() {
    let mut tab = with_days("42");
    tab.press(WIN);
    assert_eq!((tab.played(), tab.statistics().days[&tab.now.day].id), (2, tab.game().id));
}

#[test]
fn totals_scores_and_a_revealed_answer_open_whole_and_travel_in_the_export() {
    let mut tab = Tab::with("");
    assert_eq!(tab.import_file(BROUGHT_ALONG), Ok((2, 2)));
    let lost = tab.session.library().summaries()[0];
    assert_eq!(
        (lost.answer, lost.scores),
        ("tight".parse().ok(), Some(SkillAndLuck { skill: 61, luck: 12 }))
    );
    assert_eq!((tab.session.library().totals(), tab.played()), (Some(totals(2)), 102));
    let without_revisions = |text: &str| {
        let mut file: serde_json::Value = serde_json::from_str(text).unwrap();
        file["data"]["games"].as_array_mut().unwrap().iter_mut().for_each(|game| game["revision"] = 0.into());
        file
    };
    assert_eq!(
        without_revisions(&to_json(&tab.session.library().export())),
        without_revisions(BROUGHT_ALONG)
    );
}

#[test]
fn a_files_totals_replace_only_earlier_ones_of_no_more_games() {
    let longer_record = Totals { played: 1204, ..totals(3) };
    for (here, kept, told) in [
        (totals(3), totals(2), FileTotals::Taken { played: 100, until: totals(2).until }),
        (totals(2), totals(2), FileTotals::NothingNew),
        (totals(1), totals(1), FileTotals::Left { played: 100 }),
        (longer_record.clone(), longer_record, FileTotals::Left { played: 100 }),
    ] {
        let mut tab = Tab::with("");
        tab.session.set_totals(Some(&here)).unwrap();
        assert_eq!(tab.session.import_file(BROUGHT_ALONG, tab.now).unwrap().totals, told);
        assert_eq!(tab.session.library().totals(), Some(kept));
    }
}

#[test]
fn the_summaries_keep_up_with_this_tab_and_with_others() {
    let mut tab = Tab::with("crane22!");
    let check = |tab: &Tab| {
        let library = tab.session.library();
        let mut summaries: Vec<_> = library.games().iter().map(Summary::of).collect();
        assert_eq!(library.summaries(), summaries);
        summaries.retain(|game| game.guesses.is_some());
        assert_eq!(library.finished(), summaries);
    };
    check(&tab);
    tab.press("vigor12345!");
    check(&tab);
    let mut other = tab.another();
    other.press("slate!");
    tab.session.follow_storage(&Game::key_of(other.game().id));
    check(&tab);
    tab.session.set_removed(tab.game().id, true, tab.now);
    check(&tab);
    tab.session.delete_removed();
    check(&tab);
    tab.import_file(BROUGHT_ALONG).unwrap();
    check(&tab);
    tab.storage.quota.set(Some(0));
    tab.press(WIN);
    check(&tab);
}
