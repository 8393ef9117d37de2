//! Tests of the text reader.

use super::{TextError, read_text};
use crate::rules::{Clue, Draft, MAX_TEXT_BYTES, Mark, ROWS};
use crate::testing::{accepted_word, drafts, table};
use fastrand::Rng;

/// The case files write a line break as `\n` and a tab as `\t`.
fn unescape(text: &str) -> String {
    text.replace("\\n", "\n").replace("\\t", "\t")
}

#[test]
fn reads_every_form() {
    let mut misread = Vec::new();
    for case in table(include_str!("../../../tests/fixtures/text/read.tsv")) {
        let read = read_text(&unescape(case[2]));
        if read != Ok(drafts(case[1])) {
            misread.push((case[0], read.map(|rows| rows.iter().map(Draft::to_string).collect::<Vec<_>>())));
        }
    }
    assert_eq!(misread, []);
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    let mut missed = Vec::new();
    for case in table(include_str!("../../../tests/fixtures/text/refused.tsv")) {
        let read = read_text(&unescape(case[2]));
        let said =
            read.map_or_else(|error| error.to_string(), |rows| rows.iter().map(Draft::to_string).collect());
        if !said.starts_with(case[1]) {
            missed.push((case[0], said));
        }
    }
    assert_eq!(missed, []);
}

#[test]
fn a_megabyte_is_the_limit() {
    let mut text = "crane:-Y--G".to_owned() + &" ".repeat(MAX_TEXT_BYTES - 11);
    assert_eq!(read_text(&text), Ok(drafts("crane:-Y--G")));
    text.push(' ');
    assert_eq!(read_text(&text), Err(TextError::TooLong));
}

/// Work that grew with the square of the length would never finish here.
#[test]
fn a_megabyte_of_any_one_thing_is_refused() {
    for piece in [
        ":",
        "&#",
        "🟩",
        "🟩 ",
        "a ",
        "- ",
        "crane ",
        "crane\n",
        "#g=",
        "||",
        "\n",
        "%",
        "a: ",
        "💚 ",
        "crane bybbg ",
    ] {
        assert!(read_text(&piece.repeat(MAX_TEXT_BYTES / piece.len())).is_err(), "{piece}");
    }
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    rng.choice(choices).unwrap()
}

fn random_game(rng: &mut Rng) -> Vec<Clue> {
    let answer = accepted_word(rng);
    let mut game: Vec<Clue> =
        (0..rng.usize(2..ROWS)).map(|_| Clue::against(answer, accepted_word(rng))).collect();
    game.retain(|clue| !clue.is_win());
    game.extend(rng.bool().then(|| Clue::against(answer, answer)));
    game
}

/// The game as some app might pass it on, and the rows that this holds.
fn share(rng: &mut Rng, game: &[Clue]) -> (String, Vec<Draft>) {
    let tiles = *rng
        .choice(&[
            ["⬛", "🟨", "🟩"],
            ["⬜\u{fe0f}", "🟦", "🟧"],
            ["⬛\u{200b}", "🟨\u{200b}", "🟩\u{200b}"],
            ["⬜\u{a0}", "🟨\u{a0}", "🟩\u{a0}"],
            [":black_large_square:", ":large_yellow_square:", ":large_green_square:"],
        ])
        .unwrap();
    let layout = pick(rng, &["@", "@", "$ @", "@ ||$||", "@ >!$!< (12)", "1. $\t@", "**$** - @", "||@||"]);
    let prefix = pick(rng, &["", "", "> ", "\u{200e}", "  "]);
    let line_end = pick(rng, &["\n", "\r\n", "\r", "\n\n", "\u{2028}", "  \n", " "]);
    let chat = [
        "",
        "Grace",
        "great",
        "Today 9:41 AM",
        "tough going there",
        "[12/03/2025, 09:14] Sarah:",
        "so close!",
        "-----",
    ];
    let mut text = format!("{}\nWordle 1\u{202f}234 X/6*{line_end}", pick(rng, &chat));
    for clue in game {
        let squares: String = clue.feedback.0.iter().map(|mark: &Mark| tiles[*mark as usize]).collect();
        text +=
            &format!("{prefix}{}{line_end}", layout.replace('@', &squares).replace('$', &clue.word.upper()));
    }
    text += &format!("\n{}", pick(rng, &chat));
    let row = |clue: &Clue| {
        let full = Draft::from(*clue);
        if layout.contains('$') { full } else { Draft { marks: full.marks, ..Draft::default() } }
    };
    (text, game.iter().map(row).collect())
}

#[test]
fn shared_games_read_back() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..3000 {
        let game = random_game(rng);
        let (text, rows) = share(rng, &game);
        assert_eq!(read_text(&text), Ok(rows), "{text}");
    }
}

#[test]
fn mangled_text_gives_a_game_that_reads_back_or_names_a_real_line() {
    let rng = &mut Rng::with_seed(2);
    let cases = table(include_str!("../../../tests/fixtures/text/read.tsv"));
    for _ in 0..20_000 {
        let mut text: Vec<char> = unescape(rng.choice(&cases).unwrap()[2]).chars().collect();
        let donor: Vec<char> = unescape(rng.choice(&cases).unwrap()[2]).chars().collect();
        for _ in 0..rng.usize(1..4) {
            let (at, from) = (rng.usize(..=text.len()), rng.usize(..donor.len()));
            let graft = donor[from..]
                .iter()
                .copied()
                .take(rng.usize(..12))
                .chain(rng.bool().then(|| rng.char('\u{a0}'..)));
            text.splice(at..text.len().min(at + rng.usize(..4)), graft);
        }
        let text: String = text.into_iter().collect();
        match read_text(&text) {
            Ok(rows) => {
                assert!((1..=ROWS).contains(&rows.len()), "{text}");
                let written: String = rows.iter().map(|row| format!("{row}\n")).collect();
                assert_eq!(read_text(&written), Ok(rows), "{text}");
            }
            Err(TextError::Line { line, .. }) => {
                assert!((1..=super::clean::clean(&text).lines().count()).contains(&line), "{text}");
            }
            Err(error) => assert_eq!(error, TextError::NoGame),
        }
    }
}
