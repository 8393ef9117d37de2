//! Reads many shared results at once, each with the name of whoever shared it.

use super::error::TextErrorKind;
use super::heading::{self, Heading};
use super::speaker::Speakers;
use super::squares::is_tile;
use super::{TextError, clean, read_game};
use leptordle_core::history::Day;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Draft, Feedback};
use leptordle_core::variant::Variant;
use serde::{Deserialize, Serialize};

/// The longest text that [`read_results`] takes. A family's chat of ten years fits.
pub const MAX_CHAT_BYTES: usize = 20_000_000;
/// A speaker is looked for in this many lines above a result.
const LONGEST_MESSAGE: usize = 20;
/// Telegram's JSON has each message twice, the second time under this key.
const TELEGRAM_COPY: &str = "\"text_entities\":";

/// One player's finished game of one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedResult {
    name: Option<String>,
    date: Day,
    hard: bool,
    rows: Vec<Draft>,
}

impl SharedResult {
    /// Who shared it, if the text says.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The date of the puzzle that its heading numbers.
    pub fn date(&self) -> Day {
        self.date
    }

    /// Whether its heading has hard mode's star.
    pub fn is_hard_mode(&self) -> bool {
        self.hard
    }

    /// Its rows, which all have their colours, and have their words if those were shared too.
    pub fn rows(&self) -> &[Draft] {
        &self.rows
    }
}

/// All the results in a text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SharedResults {
    results: Vec<SharedResult>,
    damaged: Vec<(Option<String>, usize)>,
}

impl SharedResults {
    /// The results, in the order of the text.
    pub fn results(&self) -> &[SharedResult] {
        &self.results
    }

    /// The speaker and the line, counted from 1, of each heading whose grid is missing or does not match its score.
    pub fn damaged(&self) -> impl Iterator<Item = (Option<&str>, usize)> {
        self.damaged.iter().map(|(name, line)| (name.as_deref(), *line))
    }
}

/// Reads every result that has a heading with a puzzle's number, and passes over all else.
///
/// ```
/// use leptordle_core::{lexicon::Lexicon, variant::Variant};
///
/// let chat = "04/11/2024, 08:15 - Ana: Wordle 1,234 2/6\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n04/11/2024, 08:16 - Ben: Wow";
/// let found = leptordle_import::read_results(chat, Variant::WORDLE, &Lexicon::english())?;
/// assert_eq!((found.results()[0].name(), found.results()[0].rows().len()), (Some("Ana"), 2));
/// # Ok::<(), leptordle_import::TextError>(())
/// ```
///
/// # Errors
///
/// It is an error if the text is over [`MAX_CHAT_BYTES`], or has no such heading.
pub fn read_results(text: &str, variant: Variant, lexicon: &Lexicon) -> Result<SharedResults, TextError> {
    if text.len() > MAX_CHAT_BYTES {
        return Err(TextError(TextErrorKind::TooLong(MAX_CHAT_BYTES)));
    }
    let (text, speakers) = (clean::clean(text), Speakers::new());
    // A quoted result is someone else's, and has been read where they shared it.
    // Telegram marks a speaker as `> Ana:`, which is no quote.
    let is_quote = |line: &str| line.starts_with("> ") && !line.ends_with(':');
    let lines: Vec<&str> = text.lines().map(|line| if is_quote(line) { "" } else { line }).collect();
    let headings: Vec<(usize, Heading)> = (0..lines.len())
        .filter_map(|at| Some((at, heading::read(lines[at], variant.max_guesses())?)))
        .collect();

    let (mut found, mut name) = (SharedResults::default(), None);
    for (index, &(at, heading)) in headings.iter().enumerate() {
        let (lead, title) = lines[at].split_at(heading.start);
        let first_above = index.checked_sub(1).map_or(0, |earlier| headings[earlier].0 + 1);
        let above = &lines[first_above.max(at.saturating_sub(LONGEST_MESSAGE))..at];
        name = speakers.latest(&[above, &[lead]].concat()).or(name);

        // A reaction in iMessage repeats the result, as in `Loved “Wordle 1,234 4/6`.
        let is_reaction = lead.trim_end_matches(['"', '“']).ends_with("ed ") && !lead.ends_with(' ');
        let key = above.iter().rfind(|line| line.contains("\"from\":") || line.contains(TELEGRAM_COPY));
        let is_copy = key.is_some_and(|line| line.contains(TELEGRAM_COPY));
        let Some(date) = heading.date.filter(|_| !is_reaction && !is_copy) else { continue };
        let below = &lines[at + 1..headings.get(index + 1).map_or(lines.len(), |next| next.0)];
        match read_grid(title, below, heading, variant, lexicon) {
            Some(rows) => {
                found.results.push(SharedResult { name: name.clone(), date, hard: heading.is_hard, rows })
            }
            None => found.damaged.push((name.clone(), at + 1)),
        }
    }
    if found == SharedResults::default() { Err(TextError(TextErrorKind::NoResults)) } else { Ok(found) }
}

/// The grid on the `title`'s own line or just `below` it, if it is the game that the heading scores.
fn read_grid(
    title: &str,
    below: &[&str],
    heading: Heading,
    variant: Variant,
    lexicon: &Lexicon,
) -> Option<Vec<Draft>> {
    let row_count = heading.guesses.unwrap_or(variant.max_guesses());
    let tiles = |line: &str| line.chars().filter(|character| is_tile(*character)).collect::<String>();
    let has_row = |line: &&str| tiles(line).chars().count() >= variant.length();
    let under_title = below.iter().copied().filter(|line| !line.trim().is_empty()).take_while(has_row);
    let grid: Vec<&str> = if has_row(&title) { vec![title] } else { under_title.take(row_count).collect() };

    let read = |text: String| Some(read_game(&text, variant, lexicon).ok()?.rows().to_vec());
    let fits_score = |rows: &Vec<Draft>| {
        let last = rows.last().and_then(Draft::feedback);
        rows.len() == row_count && last.map(Feedback::is_win) == Some(heading.guesses.is_some())
    };
    // Where the words beside a grid are in doubt, its colours still count.
    let colours_alone = || read(grid.iter().map(|line| tiles(line) + "\n").collect()).filter(fits_score);
    read(grid.join("\n")).filter(fits_score).or_else(colours_alone)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    const GRID: &str = "\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n";

    fn read(text: &str) -> SharedResults {
        read_results(text, Variant::WORDLE, english()).unwrap()
    }

    #[test]
    fn each_apps_way_of_naming_the_speaker_is_read() {
        for mark in [
            "12/03/2024, 08:15 - NAME: ",
            "3/12/24, 8:15\u{202f}PM - NAME: Phew, just: ",
            "12.03.24, 08:15 - NAME: Good morning\nhere is mine\n",
            "\u{200e}[12/03/2024, 08:15:02] ~\u{202f}NAME: ",
            "[8:15 a.m., 2024-03-12] NAME: ",
            "[12/03/2024 08:15] NAME\n",
            "NAME, [12.03.2024 08:15]\n",
            "NAME — Today at 8:15 AM\nso close\n",
            "NAME — 12/03/2024 08:15\n",
            "[27/12, 8:15 am] NAME: ",
            "NAME, [26 Dec 2026 at 08:15:02]:\n",
            "> NAME:\n",
            "NAME\n — \n12/26/2026 8:15 AM\n",
            "NAME\n[TAG]\n — 12/26/2026 8:15 AM\n",
            "  \"from\": \"NAME\",\n  \"from_id\": \"user1\",\n  \"text\": \"",
            "<div class=\"from_name\">\nNAME\n</div>\n<div class=\"text\">\n",
            "NAME  8:15 AM\n",
            "NAME [8:15 AM]\n",
            "NAME\n  8:15 AM\n",
            "Mar 12, 2024  8:15:02 AM (Read by you after 2 minutes)\nNAME\n",
            "08:15 <NAME> ",
            "NAME: ",
            "NAME:\n",
        ] {
            let names = ["Ana María", "+44 7700 900123", "Grace"];
            let chat =
                names.map(|name| format!("{}Wordle 1,234 2/6*{GRID}", mark.replace("NAME", name))).concat();
            let found = read(&chat.replace('\n', "\r\n"));
            assert_eq!(
                found.results.iter().map(SharedResult::name).collect::<Vec<_>>(),
                names.map(Some),
                "{mark}"
            );
            assert!(found.results.iter().all(|result| result.hard && result.rows.len() == 2), "{mark}");
        }
    }

    #[test]
    fn telegrams_second_copy_of_a_message_is_passed_over() {
        let message = |name: &str, text: &str| serde_json::json!({"from": name, "text": text, "text_entities": [{"text": text, "type": "plain"}]});
        let result = format!("Wordle 1,234 2/6{GRID}");
        let chat = [message("Ana", &result), message("Ana", "Your turn"), message("Ben", &result)];
        let found = read(&serde_json::to_string_pretty(&chat).unwrap());
        assert_eq!(
            found.results.iter().map(SharedResult::name).collect::<Vec<_>>(),
            [Some("Ana"), Some("Ben")]
        );
    }

    #[test]
    fn a_result_with_no_name_of_its_own_goes_on_with_the_last_speaker() {
        let chat =
            format!("Wordle 1 2/6{GRID}Ben  8:15 AM\nWordle 2 2/6{GRID}nice one\n8:16\nWordle 3 2/6{GRID}");
        assert_eq!(
            read(&chat).results.iter().map(SharedResult::name).collect::<Vec<_>>(),
            [None, Some("Ben"), Some("Ben")]
        );
    }

    #[test]
    fn other_games_and_quotes_are_passed_over_and_a_damaged_result_is_named() {
        let lost = format!("Wordle 7 X/6 {}\n", "⬛🟩🟩🟩🟩 ".repeat(6));
        let chat = format!(
            "Wordle 5 3/6{GRID}Wordle (ES) 45 2/6{GRID}Connections\n🟪🟪🟪🟪\n> Wordle 9 1/6\n> 🟩🟩🟩🟩🟩\n{lost}\
             Wordle 8 2/6\n⬛🟨⬛⬛🟩 CRANE\n🟩🟩🟩🟩🟩 SPORE\n💚💚💚💚💚\nAna: Wordle 9 4/6\nBen: Loved “Wordle 6 2/6{GRID}”"
        );
        let found = read(&chat);
        let last_rows: Vec<_> = found
            .results
            .iter()
            .map(|result| (result.date.number(), result.rows.last().unwrap().to_string()))
            .collect();
        assert_eq!(last_rows, [(7, "_____:-GGGG".to_owned()), (8, "spore:GGGGG".to_owned())]);
        assert_eq!(found.damaged().collect::<Vec<_>>(), [(None, 1), (Some("Ana"), 18)]);
    }

    #[test]
    fn a_text_with_no_result_or_over_the_limit_gets_a_message() {
        let refusal = |text: &str| read_results(text, Variant::WORDLE, english()).unwrap_err().to_string();
        assert!(refusal("crane moist").starts_with("No shared results were found."));
        assert_eq!(refusal(&" ".repeat(MAX_CHAT_BYTES + 1)), "The text is over the limit of 20 MB.");
    }
}
