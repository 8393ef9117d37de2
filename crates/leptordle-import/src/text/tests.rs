//! Tests the text reader.

use super::{TextError, TextErrorKind, link_to_open, read_game};
use crate::MAX_TEXT_BYTES;
use crate::testing::{accepted_word, drafts, english, russian, spanish, table, words};
use fastrand::Rng;
use leptordle_core::lexicon::{Alphabet, Lexicon};
use leptordle_core::rules::{Clue, Draft, Mark};
use leptordle_core::variant::Variant;

const ROWS: usize = Variant::WORDLE.max_guesses();

fn read_text(text: &str) -> Result<Vec<Draft>, TextError> {
    read_game(text, Variant::WORDLE, english()).map(|reading| reading.rows().to_vec())
}

/// The case files write a line break as `\n` and a tab as `\t`.
fn unescape(text: &str) -> String {
    text.replace("\\n", "\n").replace("\\t", "\t")
}

#[test]
fn reads_every_form() {
    let mut misread = Vec::new();
    for case in table(include_str!("../../tests/fixtures/text/read.tsv")) {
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
    for case in table(include_str!("../../tests/fixtures/text/refused.tsv")) {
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
fn a_link_gives_its_date_and_marks_the_greys_that_were_put_back() {
    let read = |text| read_game(text, Variant::WORDLE, english()).unwrap();
    let review = read("https://example.org/#r=pebja:GGGGG&d=2024-11-04&a=nyt&hard");
    assert_eq!((review.date(), review.is_hard_mode()), ("2024-11-04".parse().ok(), Some(true)));
    assert_eq!(read("https://example.org/#g=crane:-YG").doubtful(), [[false, false, false, true, true]]);
}

#[test]
fn a_finished_game_has_the_answer_that_is_plainly_told() {
    let answer = |text: String| read_game(&text, Variant::WORDLE, english()).unwrap().answer();
    let guesses = ["fight", "light", "might", "night", "right", "sight"];
    let (bare, coloured) = (guesses.join("\n"), guesses.map(|guess| format!("{guess} -GGGG")).join("\n"));
    let link = |hidden| format!("https://example.org/#r={}&answer={hidden}", ["yvtug:-GGGG"; 6].join(","));
    for told in ["Answer: tight", "The word was TIGHT!", "the answer is ||tight||", "The answer was “tight”!"]
    {
        assert_eq!(
            [&bare, &coloured].map(|rows| answer(format!("{rows}\n{told}"))),
            [Some(words("tight")[0]); 2],
            "{told}"
        );
    }
    assert_eq!(answer(link("gvtug")), Some(words("tight")[0]));
    assert_eq!(answer("slate\nround\nAnswer: round".into()), Some(words("round")[0]));
    for remark in ["That word was tough", "That was CLOSE", "In a word: tough", "Answer: tihgt"] {
        assert_eq!(answer(format!("{bare}\n{remark}")), None, "{remark}");
    }
    let listed = format!("Wordle 9 X/6\n{}{}.", "⬛🟩🟩🟩🟩\n".repeat(6), guesses.join(", "));
    for rows in [format!("{coloured}\n"), format!("{listed}\n"), format!("{listed} ")] {
        let told = ["It was TIGHT 😭", "the answer was tight", "It was TOUGH"]
            .map(|told| answer(format!("{rows}{told}")));
        assert_eq!(told, [Some(words("tight")[0]), Some(words("tight")[0]), None], "{rows}");
    }
    for (told, expected) in [
        ("The answer was tight, of course", 1),
        ("It was TIGHT. So annoying", 1),
        ("Thought it was wight, but it was tight", 0),
    ] {
        assert_eq!(Vec::from_iter(answer(format!("{listed}\n{told}"))), words("tight")[..expected], "{told}");
    }
    let unfitting =
        [format!("{coloured}\nAnswer: crane"), link("penar"), "fight -GGGG\nAnswer: tight".into()];
    assert_eq!(unfitting.map(answer), [None; 3]);
}

#[test]
fn guesses_are_never_lost_in_the_label_that_follows_them() {
    let read = |text: &str| read_game(text, Variant::WORDLE, english());
    for (guesses, told) in [
        ("crane light might night sight right", "Answer: fight"),
        ("My guesses: CRANE, LIGHT, MIGHT, NIGHT, SIGHT, TIGHT.", "The word was FIGHT"),
        ("crane\nlight\nmight\nnight\nsight\ntight", "answer: fight"),
        ("crane moist vigor", "Solution: vigor 🎉"),
        ("crane moist", "Answer: vigor"),
    ] {
        let [joined, apart] = [" ", "\n"].map(|gap| read(&[guesses, told].join(gap)).unwrap());
        assert_eq!((joined.rows(), joined.answer()), (apart.rows(), apart.answer()), "{guesses}");
        assert!(joined.rows()[0].word() == Some(words("crane")[0]) && joined.answer().is_some(), "{guesses}");
    }
    for label in ["Final answer", "My first three guesses", "First three words", "First word"] {
        assert_eq!(read(&format!("{label}: crane")).unwrap().rows().len(), 1, "{label}");
    }
    for text in
        ["slate round crown next: moist", "slate round Word: moist", "slate round crown Answer:\ncrown"]
    {
        assert!(read(text).unwrap_err().to_string().starts_with("Line 1: "), "{text}");
    }
}

#[test]
fn a_link_is_for_opening_if_its_rows_are_not_all_that_it_says() {
    let found = |fragment: &str| link_to_open(&format!("Look (https://example.org/{fragment})\nand #more"));
    for fragment in [
        "#g=crane:-Y--G&has=o&used=1",
        "#pattern=_r___",
        "#game=wordle&language=own&length=5&r=pvtne:GGGGG",
        "#g=crane:-Y--G&a=original&x=route",
        "#r=pvtne:GGGGG&a=nyt&practice",
        "#g=crane:-Y--G&d=2024-03-01&practice",
        "#game=dordle&g=crane:-Y--G%2F-----&d=2024-03-01",
        "#game=dordle&r=penar:GGGGG/-----",
    ] {
        assert_eq!(found(fragment).as_deref(), Some(fragment));
    }
    for fragment in [
        "#g=crane:-Y--G&hard",
        "#r=pvtne:GGGGG&d=2021-06-19&a=nyt",
        "#practice",
        "#game=dordle&g=crane:-Y--G/-----",
    ] {
        assert_eq!(found(fragment), None, "{fragment}");
    }
}

#[test]
fn a_megabyte_is_the_limit() {
    let mut text = "crane:-Y--G".to_owned() + &" ".repeat(MAX_TEXT_BYTES - 11);
    assert_eq!(read_text(&text), Ok(drafts("crane:-Y--G")));
    text.push(' ');
    assert_eq!(read_text(&text), Err(TextError(TextErrorKind::TooLong(MAX_TEXT_BYTES))));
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
        "crane (ugh) ",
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

/// Writes the game as some app might pass it on, and gives the rows that this text holds.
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
        let squares: String =
            clue.feedback().marks().iter().map(|mark: &Mark| tiles[*mark as usize]).collect();
        text += &format!(
            "{prefix}{}{line_end}",
            layout.replace('@', &squares).replace('$', &clue.word().upper())
        );
    }
    text += &format!("\n{}", pick(rng, &chat));
    let row = |clue: &Clue| {
        let mut row = Draft::from(*clue);
        if !layout.contains('$') {
            row.letters_mut().fill(None);
        }
        row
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
    let cases = table(include_str!("../../tests/fixtures/text/read.tsv"));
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
            Err(TextError(TextErrorKind::Line { line, .. })) => {
                assert!((1..=super::clean::clean(&text).lines().count()).contains(&line), "{text}");
            }
            Err(error) => assert_eq!(error.0, TextErrorKind::NoGame),
        }
    }
}

#[test]
fn foreign_letters_stay_in_their_word_and_emoji_do_not() {
    for text in ["écrane", "crane\u{301}", "craneж"] {
        assert!(
            read_text(text).unwrap_err().to_string().contains("is not a word of five letters from A to Z")
        );
    }
    assert_eq!(read_text("ℹ️ 1º crane 🅰️"), Ok(drafts("crane")));
}

/// Gives the rows of a game of eight guesses, or the message.
fn read_with(lexicon: &Lexicon, text: &str) -> String {
    match read_game(text, Variant::new(lexicon.length(), 8).unwrap(), lexicon) {
        Ok(reading) => reading.rows().iter().map(Draft::to_string).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn reads_every_form_in_another_length_and_alphabet() {
    for text in [
        "Wordle 12 2/8\n⬛🟨⬛⬛🟨🟩 SEÑORA\n🟩🟨⬛⬛🟨⬛ PÁJARO",
        "Wordle 12 ⬛🟨⬛⬛🟨🟩🟩🟨⬛⬛🟨⬛\nSEÑORA PÁJARO",
        "señora:-Y--YG, pájaro:GY--Y-.",
        "señora-bybbyg\nPájaro: gybbyb",
        "S E Ñ O R A - b y b b y g\nP Á J A R O gy..y.",
        "See https://example.org/#g=se%C3%B1ora:-Y--YG,p%C3%A1jaro:GY--Y-.",
    ] {
        assert_eq!(read_with(&spanish(), text), "señora:-Y--YG pajaro:GY--Y-", "{text}");
    }
    assert_eq!(read_with(&russian(), "1. Комната\n2. ЧЕЛОВЕК"), "комната:_______ человек:_______");
    assert_eq!(read_with(&russian(), "человек -------\nкомната:G---YYG"), "человек:------- комната:G---YYG");

    let french = Lexicon::new(Alphabet::english().with_folding('œ', "oe").unwrap(), words("coeur")).unwrap();
    assert_eq!(read_with(&french, "cœur:-Y--G\nCŒUR ggggg"), "coeur:-Y--G coeur:GGGGG");
}

#[test]
fn messages_describe_the_game_that_was_asked_for() {
    assert_eq!(read_with(&russian(), &"капуста\n".repeat(8)).split(' ').count(), 8);
    for (text, message) in [
        (&*"капуста\n".repeat(9), "Line 9: this is a ninth row, and a game has at most eight."),
        ("⬛🟨⬛⬛🟩", "Line 1: a row has 7 colours, not 5."),
        ("капуста bybbgg", "Line 1: a row has 7 colours, not 6."),
        ("капуста bybжggg", "Line 1: “ж” is not a colour"),
        ("капуст bybbggg", "Line 1: a row has 7 letters, not 6."),
        ("cabbage", "Line 1: “cabbage” is not a word of seven letters from А to Я."),
        ("капуста!", "Line 1: this is not a seven-letter guess"),
    ] {
        let said = read_with(&russian(), text);
        assert!(said.starts_with(message), "{said}");
    }
}

#[test]
fn a_variant_and_a_lexicon_of_different_lengths_are_refused() {
    let error = read_game("señora ⬛🟨⬛⬛🟩", Variant::WORDLE, &spanish()).unwrap_err();
    assert_eq!(error.to_string(), "The game’s words have 5 letters, but those of its word list have 6.");
}
