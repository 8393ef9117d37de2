//! A picture of the letters that are still possible in each place.

use crate::app::store::Store;
use crate::app::text::percent;
use crate::app::widgets::{bar, block, heading, live, span};
use crate::rules::{ALPHABET, Letter};
use leptos::prelude::*;

/// How many letters of each place get a bar.
const CHARTED: usize = 4;

/// The possible letters, likeliest first.
fn ranked(chances: [f64; ALPHABET]) -> Vec<(Letter, f64)> {
    let mut letters: Vec<(Letter, f64)> = Vec::new();
    for (letter, chance) in Letter::all().zip(chances).filter(|(_, chance)| *chance > 0.0) {
        letters.insert(letters.partition_point(|(_, other)| *other >= chance), (letter, chance));
    }
    letters
}

fn column((place, chances): (usize, [f64; ALPHABET])) -> AnyView {
    let letters = ranked(chances);
    let (charted, rest) = letters.split_at(CHARTED.min(letters.len()));
    let spoken: Vec<String> =
        letters.iter().map(|(letter, chance)| format!("{} {}", letter.upper(), percent(*chance))).collect();
    let row = |(letter, chance): &(Letter, f64)| {
        block("letter", vec![span("", letter.upper()), bar("fill", *chance)])
    };
    let mut parts: Vec<AnyView> = charted.iter().map(row).collect();
    parts.push(span("rest", rest.iter().map(|(letter, _)| letter.upper()).collect::<String>()));
    view! { <div class="place" role="img" aria-label=format!("Place {}: {}", place + 1, spoken.join(", "))>{parts}</div> }.into_any()
}

pub fn picture(store: Store) -> AnyView {
    let columns = live(move || {
        block("places", store.left.read().letter_chances().into_iter().enumerate().map(column).collect())
    });
    block("", vec![heading("Letters by place"), columns])
}
