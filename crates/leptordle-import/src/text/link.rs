//! Finds the game in a pasted link, which ends as in `#g=crane:-Y--G,sloth:--G--`. A review's has `r=`, and hides its words.

use super::{TextError, TextFault, TextRow, clean};
use crate::letters::is_typable;
use crate::spec::GameSpec;
use leptordle_core::boards::Preset;
use leptordle_core::history::Day;
use leptordle_core::lexicon::Language;
use leptordle_core::rules::{Draft, Word, greys_cut_from};
use leptordle_core::variant::Variant;
use percent_encoding::percent_decode_str;
use std::borrow::Cow;

pub const MARKERS: [&str; 2] = ["#g=", "#r="];
/// A link ends at the markup or punctuation around it.
const TERMINATORS: [char; 12] = [' ', ')', ']', '>', '<', '"', '\'', '|', '*', '`', '!', '?'];

#[derive(Default)]
pub struct Link {
    pub rows: Vec<TextRow>,
    /// The puzzle's date, and whether it was in hard mode, if the link has a date.
    pub heading: Option<(Option<Day>, bool)>,
    /// So many greys were put back at its end.
    pub restored: usize,
    /// The answer of a lost game.
    pub answer: Option<Word>,
}

/// What follows the `#` of a link.
struct Fragment<'a> {
    written: &'a str,
    decoded: Cow<'a, str>,
}

impl Fragment<'_> {
    fn field(&self, name: &str) -> Option<&str> {
        self.decoded.split('&').find_map(|field| field.strip_prefix(name))
    }

    fn rows(&self) -> Option<&str> {
        self.field("g=").or(self.field("r="))
    }
}

fn fragments(text: &str) -> impl Iterator<Item = Fragment<'_>> {
    let written = text.split('#').skip(1).filter_map(|rest| rest.lines().next()?.split(TERMINATORS).next());
    written.map(|written| Fragment { written, decoded: percent_decode_str(written).decode_utf8_lossy() })
}

/// Finds a link that says more than its rows do, and gives it from its `#` on.
///
/// A [`Reading`](crate::Reading) has no place for known letters, a practice game, a position's own rules or the
/// date of several boards, so such a link is better opened than read.
///
/// ```
/// use leptordle_import::link_to_open;
///
/// assert_eq!(link_to_open("Try https://example.org/#has=eo&used=2.").unwrap(), "#has=eo&used=2");
/// assert_eq!(link_to_open("https://example.org/#g=crane:-Y--G&d=2024-03-01 #practice"), None);
/// ```
pub fn link_to_open(text: &str) -> Option<String> {
    let says_more = |fragment: &Fragment<'_>| {
        let has = |name: &str| fragment.field(name).is_some();
        let has_boards = fragment.decoded.contains('/');
        ["pattern=", "has=", "lacks=", "not-at=", "used=", "language=own"].into_iter().any(has)
            || (has("r=") && (has("practice") || has_boards))
            || (has("g=") && (has("practice") || has("a=") || (has_boards && has("d="))))
    };
    let text = clean::clean(text);
    fragments(&text)
        .find(says_more)
        .map(|fragment| format!("#{}", fragment.written.trim_end_matches(['.', ','])))
}

/// The game of the first link in a text. As in the address bar, a link of one board that names no game is Wordle's.
pub fn game(text: &str) -> Option<Variant> {
    fragments(text).find_map(|fragment| {
        let game = match fragment.field("game=").filter(|name| *name != "wordle") {
            Some(name) => Preset::named(name)?.variant(),
            None => fragment.rows().filter(|rows| !rows.contains('/')).map(|_| Variant::WORDLE)?,
        };
        let language = fragment.field("language=").map_or(Some(game.language()), Language::named)?;
        let length = fragment.field("length=").map_or(Ok(game.length()), str::parse).ok()?;
        // The words of a player's own game may not be at hand, so only opening its link can show it.
        game.with_words(language, length).ok().filter(|_| language != Language::Own)
    })
}

/// Gives no rows if the text has no link.
pub fn find(text: &str, spec: GameSpec<'_>) -> Result<Link, TextError> {
    let mut found = Link::default();
    for (line, text) in (1..).zip(text.lines()) {
        for fragment in fragments(text) {
            let Some(link) = read(&fragment, line, spec)? else { continue };
            // Markdown and previews repeat a link, so only a different one is a second game.
            let drafts = |link: &Link| Vec::from_iter(link.rows.iter().map(|row| row.draft));
            if !found.rows.is_empty() && drafts(&found) != drafts(&link) {
                return Err(TextFault::SecondGame.at(line));
            }
            found = link;
        }
    }
    Ok(found)
}

fn read(fragment: &Fragment<'_>, line: usize, spec: GameSpec<'_>) -> Result<Option<Link>, TextError> {
    let field = |name: &str| fragment.field(name);
    let Some(game) = fragment.rows() else { return Ok(None) };
    let restored = if fragment.decoded.ends_with(game) { greys_cut_from(game) } else { 0 };
    let read_row = |row: &str| match spec.lexicon().parse_row(without_full_stop(row, spec)) {
        Ok(draft) => Ok(TextRow { draft: if field("g=").is_some() { draft } else { draft.rot13() }, line }),
        Err(error) => Err(TextFault::Link(error).at(line)),
    };
    let game = game.to_owned() + &"-".repeat(restored);
    let date = field("d=").and_then(|date| date.trim_end_matches('.').parse().ok());
    let hidden = field("answer=").and_then(|word| spec.lexicon().parse_word(word.trim_end_matches('.')).ok());
    Ok(Some(Link {
        answer: hidden.and_then(|word| Draft::from(word).rot13().word()),
        rows: game.split(',').filter(|row| !row.is_empty()).map(read_row).collect::<Result<_, _>>()?,
        heading: date.map(|date| (Some(date), field("hard").is_some())),
        restored,
    }))
}

/// A full stop is a grey tile, unless a typed row is complete without it and it ends the sentence.
fn without_full_stop<'a>(row: &'a str, spec: GameSpec<'_>) -> &'a str {
    let (word_alone, with_colours) = (spec.length(), 2 * spec.length() + 1);
    let is_complete = |row: &&str| {
        [word_alone, with_colours].contains(&row.chars().count())
            && row.chars().all(|character| is_typable(character, spec.lexicon()))
    };
    row.strip_suffix('.').filter(is_complete).unwrap_or(row)
}
