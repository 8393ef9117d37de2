//! Gives the text that a saved web page shows, and chooses between that and the list in its script.

use super::headings::is_button;
use super::{Found, ListError, is_capitalised, pattern};

/// A saved web page is read without these, and so with each of its cells on a line.
const TAGS: &str = r"<(script|style|nav|footer)\b.*?(</(script|style|nav|footer)>|$)|<[^<>]*>|&\w+;";
/// XML may keep a row's cells in these.
const ATTRIBUTES: &str = r#"\s(?:date|number|word|answer|solution)=["']([\w ,./:-]*)["']"#;
/// A word may be drawn as a row of tiles.
const TILE: &str = r"<(?:span|div)\b[^<>]*>([a-z])</\w+>\s*";
/// A link or an emphasis within a sentence breaks no line.
const INLINE: &str = r"([^>\s] )<(?:a|b|i|em|strong|span)\b[^<>]*>|</(?:a|b|i|em|strong|span)>( [^<\s])";
const SCRIPT: &str = r"<script\b[^<>]*>(.*?)(?:</script>|$)";
/// A web page that shows fewer words than this may be a game, whose only words are its buttons.
const FEWEST_SHOWN: usize = 20;
/// A script with fewer words than this may only have the names of events or a language's keywords.
const FEWEST_IN_GAME: usize = 100;

pub fn text(page: &str) -> String {
    let mut text = page.to_owned();
    for (markup, kept) in [(TILE, "$1"), (INLINE, "$1$2"), (ATTRIBUTES, ">$1<"), (TAGS, "\n")] {
        text = pattern(markup).replace_all(&text, kept).into();
    }
    text
}

pub fn longest_script(page: &str) -> Option<String> {
    pattern(SCRIPT).captures_iter(page).map(|tag| tag[1].to_owned()).max_by_key(String::len)
}

/// A script can be large, so `read_script` is called only if the page may be a game.
pub fn choose_list(
    shown: Found,
    read_script: impl FnOnce() -> Option<Result<Found, ListError>>,
) -> Result<Found, ListError> {
    if shown.words.len() >= FEWEST_SHOWN || shown.words.iter().any(|entry| entry.when.is_day()) {
        return Ok(shown);
    }
    // Two words that don't look like buttons are a short list, unless they are a whole game's examples.
    let is_short_list = shown.count(|entry| !is_button(entry) && !is_capitalised(&entry.word)) > 1;
    let fewest = if is_short_list { FEWEST_IN_GAME } else { 2 * shown.words.len() };
    match read_script() {
        Some(Ok(mut hidden)) if hidden.words.len() >= fewest => {
            hidden.warnings.push("This web page seems to show no list, so I took the one in its script. Check that these are the words you meant.".into());
            Ok(hidden)
        }
        Some(Err(error)) if !is_short_list => Err(error),
        _ => Ok(shown),
    }
}
