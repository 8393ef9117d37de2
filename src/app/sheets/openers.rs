//! Rates and compares openers, and finds a partner for one.

use crate::advice::{Position, Rating};
use crate::app::inquiry::Inquiry;
use crate::app::persist::change_settings;
use crate::app::reactive::{effect, memo, tracked};
use crate::app::store::Store;
use crate::app::text::{estimate, fixed, joined, percent, signed};
use crate::app::widgets::{bar_chart, block, button, icon_button, icons, live, paragraph, span};
use crate::profile::Settings;
use crate::protocol::{Status, Task};
use crate::rules::{ROWS, Word};
use leptos::prelude::*;

/// The best opener and this many others stand side by side.
const MOST_COMPARED: usize = 5;

#[derive(Clone, PartialEq)]
struct Entry {
    words: Vec<Word>,
    /// The second word is still to be found.
    wants_partner: bool,
    rating: Option<Rating>,
    /// How many of its two passes, the estimate and the true value, are over.
    passes: u8,
}

impl Entry {
    fn new(words: Vec<Word>) -> Self {
        Self { words, wants_partner: false, rating: None, passes: 0 }
    }
}

#[derive(Clone, Copy)]
struct Bench {
    store: Store,
    entries: RwSignal<Vec<Entry>>,
    /// How many entries, from the first, can't be removed: the best opener, if the book has one.
    fixed: usize,
}

impl Bench {
    fn add(self, entry: Entry) {
        let mut entries = self.entries.write();
        if entry.wants_partner || entries.iter().all(|other| other.words != entry.words) {
            entries.insert(self.fixed, entry);
            entries.truncate(self.fixed + MOST_COMPARED);
        }
    }

    fn read_words(self, text: &str) -> Result<Vec<Word>, String> {
        let read = |text: &str| match text.parse::<Word>() {
            Ok(word) if self.store.pool.read_untracked().get(word).is_some() => Ok(word),
            Ok(word) => Err(format!("{} is not in the word list.", word.upper())),
            Err(error) => {
                Err(format!("“{}” can’t be rated: {error}.", text.chars().take(20).collect::<String>()))
            }
        };
        let parts = text
            .split(|character: char| character.is_ascii() && !character.is_ascii_alphanumeric())
            .filter(|part| !part.is_empty());
        let words: Vec<Word> = parts.map(read).collect::<Result<_, _>>()?;
        (1..=Settings::MOST_OPENING_WORDS)
            .contains(&words.len())
            .then_some(words)
            .ok_or("Give one, two or three words.".to_owned())
    }

    /// Works on one entry at a time, to spare memory: every estimate first, then the true values.
    fn work_through(self, start: Position) -> Inquiry {
        let next = memo(move || {
            let entries = self.entries.read();
            let entry = entries.iter().filter(|entry| entry.passes < 2).min_by_key(|entry| entry.passes)?;
            Some(Entry { rating: None, ..entry.clone() })
        });
        let inquiry = Inquiry::new(self.store, move || {
            let task = |entry: Entry| match entry.wants_partner {
                true => Task::FindPartner { position: start.clone(), first: entry.words[0] },
                false => Task::Rate { position: start.clone(), words: entry.words, exact: entry.passes > 0 },
            };
            next.get().map(task).into_iter().collect()
        });
        effect(move || {
            let over = inquiry.reply().is_some_and(|(_, status)| status != Status::Working);
            let Some(asked) = next.get_untracked().filter(|_| over) else { return };
            let rating = inquiry.rating();
            let mut entries = self.entries.write();
            if let Some(entry) = entries
                .iter_mut()
                .find(|entry| (&entry.words, entry.wants_partner) == (&asked.words, asked.wants_partner))
            {
                let words = rating.as_ref().map_or(asked.words, |rating| rating.words.clone());
                *entry = Entry {
                    words,
                    wants_partner: false,
                    rating: rating.or(entry.rating.take()),
                    passes: entry.passes + 1,
                };
            }
        });
        inquiry
    }

    fn card(self, index: usize, entry: &Entry, best: Option<f64>) -> AnyView {
        let (store, words) = (self.store, entry.words.clone());
        let mut head =
            vec![span("word", joined(&words, " + ") + if entry.wants_partner { " + ?" } else { "" })];
        if index >= self.fixed {
            head.push(icon_button(icons::CLOSE, format!("Remove {}", joined(&words, " ")), move || {
                drop(self.entries.write().remove(index))
            }));
        }
        let mut parts = vec![block("opener-head", head)];
        let Some(rating) = &entry.rating else {
            parts.push(span(
                "fine",
                if entry.passes < 2 { "Working it out…" } else { "This one takes too long to rate." },
            ));
            return block("opener", parts);
        };
        parts.push(span("strong", format!("{} guesses", estimate(fixed(rating.expected, 3), rating.exact))));
        let gap = best.map_or(0.0, |best| rating.expected - best);
        parts.push(span(
            "fine",
            if gap > 0.0 { format!("{} from the best", signed(gap, 3)) } else { "the best here".to_owned() },
        ));
        parts.push(span("fine", format!("loses {}", percent(rating.loss))));
        let score = |turn: usize| {
            (span("", (turn + 1).to_string()), rating.spread[turn], percent(rating.spread[turn]))
        };
        parts.push(bar_chart((0..ROWS).map(score).collect()));
        if let [first] = words[..] {
            parts.push(button("link", "Find a partner", move || {
                self.add(Entry { wants_partner: true, ..Entry::new(vec![first]) })
            }));
        }
        let is_mine = store.settings.read().opener == words;
        parts.push(button(
            "link",
            if is_mine { "✓ Mine. Forget it" } else { "Use as my opener" },
            move || {
                change_settings(store, |settings| {
                    settings.opener = if is_mine { Vec::new() } else { words.clone() }
                });
            },
        ));
        block("opener", parts)
    }
}

pub fn openers(store: Store) -> Vec<AnyView> {
    let start = Position::new(&store.pool.read().left_after(&[]), &[], store.settings.read().terms());
    let ranked = store.openers(&start);
    let best = ranked.as_ref().and_then(|ranked| ranked.best().map(|best| Entry::new(vec![best.word])));
    let bench = Bench {
        store,
        fixed: usize::from(best.is_some()),
        entries: RwSignal::new(best.into_iter().collect()),
    };
    if !store.settings.read().opener.is_empty() {
        bench.add(Entry::new(store.settings.read().opener.clone()));
    } else if let Some(rival) =
        ranked.and_then(|ranked| ranked.familiar.or(ranked.suggestions.get(1).copied()))
    {
        bench.add(Entry::new(vec![rival.word]));
    }
    let inquiry = bench.work_through(start);

    let typed = RwSignal::new(String::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match bench.read_words(&typed.get_untracked()) {
            Ok(words) => {
                bench.add(Entry::new(words));
                typed.set(String::new());
                store.toast.set(None);
            }
            Err(message) => store.say(message),
        }
    };
    let form = view! {
        <form class="entry" on:submit=submit>
            <label class="field">
                "A word, or a fixed pair or triple"
                <input
                    type="text"
                    placeholder="Such as crane, or worse paint"
                    maxlength="60"
                    autocapitalize="off"
                    autocomplete="off"
                    spellcheck="false"
                    prop:value=tracked(move || typed.get())
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </label>
            <button class="button primary">"Rate"</button>
        </form>
    };
    let cards = live(move || {
        let entries = bench.entries.read();
        let best = entries.iter().filter_map(|entry| Some(entry.rating.as_ref()?.expected)).reduce(f64::min);
        block(
            "openers",
            entries.iter().enumerate().map(|(index, entry)| bench.card(index, entry, best)).collect(),
        )
    });
    let help = "Bars show how often you would win in each number of guesses, playing your best after these words. \
        A later word is skipped once one answer is left, or if hard mode forbids it.";
    vec![
        form.into_any(),
        cards,
        live(move || paragraph("fine", inquiry.failure().unwrap_or(help.to_owned()))),
    ]
}
