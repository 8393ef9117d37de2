//! Makes a game of the player's own list, in any alphabet.

use crate::app::format::{counted, number};
use crate::app::store::{Sheet, Store, use_store};
use crate::app::widgets::{ListFold, WordListEntry, undated};
use crate::browser::clock::now;
use crate::games::OwnList;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Letter, Word};
use leptordle_import::WordList;
use leptos::prelude::*;
use std::sync::Arc;

/// The words of each length that `words` has.
fn by_length(words: &[Word]) -> Vec<Vec<Word>> {
    let of_length = |length| words.iter().copied().filter(|word| word.length() == length).collect::<Vec<_>>();
    (Word::MIN_LENGTH..=Word::MAX_LENGTH).map(of_length).filter(|words| !words.is_empty()).collect()
}

/// The words as a game that ignores accents has them. Such games still count Ñ as a letter.
fn without_accents(words: &[Word]) -> Vec<Word> {
    let plain =
        |letter: &Letter| letter.without_accent().filter(|_| letter.lower() != 'ñ').unwrap_or(*letter);
    let mut words: Vec<Word> =
        words.iter().filter_map(|word| Word::new(word.letters().iter().map(plain)).ok()).collect();
    words.sort_unstable();
    words.dedup();
    words
}

fn check(words: &[Word]) -> Result<(), String> {
    if words.len() > OwnList::MOST_WORDS {
        return Err(format!(
            "That list has {}; the limit is {}.",
            counted(words.len(), "word"),
            number(OwnList::MOST_WORDS)
        ));
    }
    Lexicon::from_list(words).map(drop).map_err(|error| format!("That list can’t be used: {error}."))
}

/// Starts a game of `words`, or asks which length to play if they have several.
pub fn start(store: Store, mut words: Vec<Word>) {
    words.sort_unstable();
    if by_length(&words).len() > 1 {
        return store.open_sheet(Sheet::OwnGame(words.into()));
    } else if let Err(message) = check(&words) {
        return store.say(message);
    }
    let accents = match without_accents(&words) == words {
        true => "",
        false => {
            " An accent makes another letter. If your game ignores accents, say so under “My own word list…”."
        }
    };
    let message =
        format!("Your game has {} of {} letters.{accents}", counted(words.len(), "word"), words[0].length());
    store.close_sheet();
    store.change_settings(|settings| store.session.write().start_own_game(OwnList(words), settings, now()));
    store.say(message);
}

#[component]
pub fn OwnGameSheet(mixed: Arc<[Word]>) -> impl IntoView {
    let store = use_store();
    let button = move |text: String, words: Vec<Word>| {
        view! { <button type="button" class="button" on:click=move |_| start(store, words.clone())>{text}</button> }
    };
    if !mixed.is_empty() {
        let choice = |words: Vec<Word>| {
            button(
                format!(
                    "{} letters: {}, such as {}",
                    words[0].length(),
                    counted(words.len(), "word"),
                    words[0].upper()
                ),
                words,
            )
        };
        return view! {
            <p>"That list has words of several lengths. Which does your game use?"</p>
            <div class="stack">{by_length(&mixed).into_iter().map(choice).collect_view()}</div>
        }
        .into_any();
    }
    let latest = store.settings.read_untracked().other_games.own_list;
    let latest =
        latest.and_then(|list| store.session.read_untracked().library().list(list)).map(|list| list.0);
    let plain = latest.as_deref().map(without_accents).filter(|plain| Some(plain) != latest.as_ref());
    let listed = latest.as_deref().map(undated);
    let replaces = latest.is_some().then_some(" A new one replaces it.");
    view! {
        {latest.map(|words| button(format!("Play with your list of {}", counted(words.len(), "word")), words))}
        {plain.map(|words| button("Play with it, ignoring accents".to_owned(), words))}
        {listed.map(|words| view! { <ListFold name="See your list" words /> })}
        <p>"Give me your game’s words, in any language. They set the length, the letters and the keyboard."</p>
        <WordListEntry label="Your game’s words" on_accept=Callback::new(move |list: WordList| start(store, list.words)) />
        <p class="fine">"Words have 4 to 8 letters. The list stays on this device." {replaces}</p>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::words;

    #[test]
    fn accents_can_be_ignored_and_a_list_past_the_limits_is_refused() {
        assert_eq!(without_accents(&words("cañón canon cañon")), words("canon cañon"));
        let letters: Vec<Letter> =
            ('а'..='я').chain('α'..='ω').chain('a'..='h').filter_map(Letter::new).collect();
        let many: Vec<Word> =
            letters.windows(5).map(|five| Word::new(five.iter().copied()).unwrap()).collect();
        assert!(check(&many).unwrap_err().contains("1 to 64 letters"));
    }
}
