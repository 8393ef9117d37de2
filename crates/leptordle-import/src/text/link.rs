//! Finds the game in a pasted link, which ends as in `#g=crane:-Y--G,sloth:--G--`. A review's has `r=`, and hides its words.

use super::{TextError, TextFault, clean};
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

/// A link to a game of one board or several.
pub struct Link<'a> {
    fragment: Fragment<'a>,
    pub line: usize,
    /// Its rows, as it writes them and with commas between them.
    written: String,
    /// Its words are in ROT13.
    pub is_hidden: bool,
    /// So many greys were put back at its end.
    pub restored: usize,
}

impl<'a> Link<'a> {
    fn new(fragment: Fragment<'a>, line: usize) -> Option<Self> {
        let rows = fragment.rows()?;
        let is_last = fragment.decoded.ends_with(rows);
        let rows = without_full_stop(rows);
        let restored = if is_last { greys_cut_from(rows) } else { 0 };
        let (written, is_hidden) = (rows.to_owned() + &"-".repeat(restored), fragment.field("g=").is_none());
        Some(Self { fragment, line, written, is_hidden, restored })
    }

    /// Each row, or each turn if there are several boards.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.written.split([',', ';']).filter(|row| !row.is_empty())
    }

    /// Reads the rows of a game of one board.
    pub fn read_rows(&self, spec: GameSpec<'_>) -> Result<Vec<Draft>, TextError> {
        let read = |row: &str| match spec.lexicon().parse_row(row) {
            Ok(draft) => Ok(if self.is_hidden { draft.rot13() } else { draft }),
            Err(error) => Err(TextFault::Link(error).at(self.line)),
        };
        self.rows().map(read).collect()
    }

    /// The puzzle's date, and whether it was in hard mode, if the link has a date.
    pub fn heading(&self) -> Option<(Option<Day>, bool)> {
        let date = self.fragment.field("d=")?.trim_end_matches('.').parse().ok()?;
        Some((Some(date), self.fragment.field("hard").is_some()))
    }

    /// The answer of a lost game.
    pub fn answer(&self, spec: GameSpec<'_>) -> Option<Word> {
        let hidden = spec.lexicon().parse_word(self.fragment.field("answer=")?.trim_end_matches('.')).ok()?;
        Draft::from(hidden).rot13().word()
    }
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

/// Finds the link to a game, if the text has one, and gives it with the rows or the boards that `read` makes of it.
pub fn find<T: PartialEq>(
    text: &str,
    read: impl Fn(&Link<'_>) -> Result<Vec<T>, TextError>,
) -> Result<(Option<Link<'_>>, Vec<T>), TextError> {
    let (mut found, mut game) = (None, Vec::new());
    for (line, text) in (1..).zip(text.lines()) {
        for link in fragments(text).filter_map(|fragment| Link::new(fragment, line)) {
            let own = read(&link)?;
            // Markdown and previews repeat a link, so only one that reads differently is a second game.
            if !game.is_empty() && game != own {
                return Err(TextFault::SecondGame.at(line));
            }
            (found, game) = (Some(link), own);
        }
    }
    Ok((found, game))
}

/// A full stop is a grey tile, unless the last row is complete without it and it ends the sentence.
fn without_full_stop(rows: &str) -> &str {
    let is_complete = |rows: &&str| {
        let Some((word, boards)) = rows.rsplit(',').next().and_then(|row| row.split_once(':')) else {
            return true;
        };
        let colours = boards.rsplit('/').next().unwrap_or_default();
        colours.is_empty() || colours.chars().count() == word.chars().count()
    };
    rows.strip_suffix('.').filter(is_complete).unwrap_or(rows)
}
