//! A bar chart of the groups that a guess makes.

use crate::app::format::{counted, joined, number, percent};
use crate::app::store::use_store;
use crate::app::widgets::{Bar, MiniRow};
use crate::games::RuleChange;
use leptordle_core::rules::Word;
use leptordle_core::search::{Group, Split};
use leptos::prelude::*;

/// This many of a group's words are named.
const NAMED: usize = 3;

/// `fitting` counts all the words that fit, of which the split may cover only the likeliest.
fn summary(split: &Split, fitting: usize) -> String {
    let covered = split.groups().iter().map(|group| group.words().len()).sum();
    let likeliest = if covered < fitting { "likeliest " } else { "" };
    format!(
        "The {likeliest}{} in {}, by the colours that you would see.",
        counted(covered, "word"),
        counted(split.groups().len(), "group")
    )
}

fn detail(group: &Group) -> String {
    let (named, rest) = group.words().split_at(NAMED.min(group.words().len()));
    format!("{} · {}{}", percent(group.chance()), joined(named, " "), if rest.is_empty() { "" } else { " …" })
}

#[component]
pub fn SplitSheet(word: Word) -> impl IntoView {
    let store = use_store();
    let split = Split::new(&store.position.read_untracked(), word);
    let summary = summary(&split, store.left.read_untracked().all().len());
    let largest = split.groups().first().map_or(1, |group| group.words().len());
    let row = |group: &Group| {
        let (clue, size) = (group.clue(), group.words().len());
        view! {
            <div class="bar-row">
                <MiniRow clue />
                <Bar part=size as f64 / largest as f64 />
                <span class="figure">{number(size)}</span>
                <span class="fine detail">{detail(group)}</span>
            </div>
        }
    };
    let strike = move |_| {
        store.close_sheet();
        store.change_rule(RuleChange::Strike(word));
        store.say(format!("{} is struck off. Settings can restore it.", word.upper()));
    };
    view! {
        <div class="actions">
            <button type="button" class="button primary" on:click=move |_| store.put_word(word)>
                {format!("Play {}", word.upper())}
            </button>
            <button type="button" class="button" on:click=strike>"My game refuses it"</button>
        </div>
        <p class="fine">{summary}</p>
        <div class="bar-chart">{split.groups().iter().map(row).collect_view()}</div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{uniform_position, word};

    #[test]
    fn a_large_group_is_cut_short_and_a_partial_cover_is_admitted() {
        let split = Split::new(&uniform_position("fight light might night sight", "", false), word("sight"));
        assert_eq!(
            split.groups().iter().map(detail).collect::<Vec<_>>(),
            ["80% · FIGHT LIGHT MIGHT …", "20% · SIGHT"]
        );
        assert!(summary(&split, 5).starts_with("The 5 words in 2 groups"));
        assert!(summary(&split, 6).starts_with("The likeliest 5 words"));
    }
}
