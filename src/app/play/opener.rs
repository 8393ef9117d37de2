//! Offers the next word of the player's saved opener, for as long as they have kept to it.

use crate::app::store::use_store;
use crate::games::Board;
use leptordle_core::rules::Word;
use leptordle_core::search::Position;
use leptos::prelude::*;

fn next_word(opener: &[Word], board: &Board, position: &Position) -> Option<Word> {
    let played = board.played();
    let has_kept_to_it = played.iter().zip(opener).all(|(row, word)| row.word() == Some(*word));
    opener
        .get(played.len())
        .copied()
        .filter(|word| has_kept_to_it && position.allows(*word) && board.ending().is_none())
}

#[component]
pub fn OwnOpener() -> impl IntoView {
    let store = use_store();
    let next = move || next_word(&store.settings.read().opener, &store.board.read(), &store.position.read());
    view! {
        <ShowLet some=next let:word>
            <button type="button" class="button wide" on:click=move |_| store.put_word(word)>
                {format!("Your opener: {}", word.upper())}
            </button>
        </ShowLet>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, uniform_position, word, words};

    #[test]
    fn the_second_word_follows_the_first_unless_hard_mode_forbids_it() {
        let next = |keys, clues, hard| {
            next_word(&words("crane moist"), &board(keys), &uniform_position("", clues, hard))
        };
        assert_eq!(next("", "", true), Some(word("crane")));
        assert_eq!(next("crane1!", "crane:G----", false), Some(word("moist")));
        assert_eq!(next("crane1!", "crane:G----", true), None);
        assert_eq!(next("slate!", "slate:-----", false), None);
    }
}
