//! Reads a game of several boards from text, which may be a `link`, the `grids` of a share, `typed_turns` or words alone.

use super::error::{TextErrorKind, TextFault};
use super::link::{self, Link};
use super::squares::is_tile;
use super::{TextError, clean, grids, heading, typed_turns};
use crate::spec::GameSpec;
use crate::{MAX_TEXT_BYTES, Reading};
use itertools::Itertools;
use leptordle_core::boards::{Preset, Turns};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Draft;
use leptordle_core::variant::Variant;

/// The game of several boards that a share's heading or a link names, if the text names one.
///
/// ```
/// use leptordle_core::boards::Preset;
///
/// assert_eq!(leptordle_import::game_named_in("🙂 Daily Sequence Quordle 812"), Some(Preset::QuordleSequence));
/// ```
pub fn game_named_in(text: &str) -> Option<Preset> {
    let text = text.to_lowercase();
    let words = || alphabetic_runs(&text);
    // The other games' names are ordinary words.
    let game = words().filter_map(Preset::named).find(|game| game.variant().has_wordles_answers())?;
    let sequence = Preset::named(&format!("{}-sequence", game.id()));
    sequence.filter(|_| words().any(|word| word == "sequence")).or(Some(game))
}

/// Reads each board that a text shows, in order. [`Placement`](crate::Placement) joins them into turns.
///
/// ```
/// use leptordle_core::{boards::Preset, lexicon::Lexicon};
///
/// let share = "Daily Dordle 12 1&2/7\n🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩";
/// let boards = leptordle_import::read_boards(share, Preset::Dordle.variant(), &Lexicon::english())?;
/// assert_eq!(format!("{:?}", boards[1].rows()), "[_____:-Y---, _____:GGGGG]");
/// # Ok::<(), leptordle_import::TextError>(())
/// ```
///
/// # Errors
///
/// It is an error if the text is over [`MAX_TEXT_BYTES`], has no rows or a damaged one, or has more boards or rows
/// than the game.
pub fn read_boards(text: &str, variant: Variant, lexicon: &Lexicon) -> Result<Vec<Reading>, TextError> {
    let spec = GameSpec::new(variant, lexicon).map_err(|error| TextError(TextErrorKind::Lengths(error)))?;
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextError(TextErrorKind::TooLong(MAX_TEXT_BYTES)));
    }
    let text = clean::clean(text);
    let (_, linked) = link::find(&text, |link| {
        let written = link.rows().map(str::to_owned).collect_vec();
        if written.is_empty() { Ok(Vec::new()) } else { boards_of(written, Some(link), variant, lexicon) }
    })?;
    if !linked.is_empty() {
        return Ok(linked);
    }
    let boards =
        if has_squares_in_turns(&text) { Vec::new() } else { grids::read(&text, variant.boards(), spec)? };
    if !boards.is_empty() {
        let date = heading::date_of_boards(&text);
        return Ok(boards.into_iter().map(|rows| Reading::without_doubts(rows).with_date(date)).collect());
    }
    let typed = typed_turns::find(&text, spec)?;
    if typed.is_empty() {
        return Ok(vec![Reading::without_doubts(words_alone(&text, spec)?); variant.boards()]);
    }
    boards_of(typed, None, variant, lexicon)
}

/// A slash between two boards' squares shows that each line is a whole turn, and not part of a share's grids.
fn has_squares_in_turns(text: &str) -> bool {
    let signs = text.chars().filter(|sign| *sign != ' ');
    signs.tuple_windows().any(|(one, next, last)| is_tile(one) && next == '/' && is_tile(last))
}

/// Reads turns that are `written` in the notation, whether they were typed or come from a `link`.
fn boards_of(
    mut written: Vec<String>,
    link: Option<&Link<'_>>,
    variant: Variant,
    lexicon: &Lexicon,
) -> Result<Vec<Reading>, TextError> {
    let parse = |written: &[String]| Turns::parse(written.iter().map(String::as_str), variant, lexicon);
    // A word below the turns of a game that is won is a remark.
    if let Some(last) = written.iter().rposition(|turn| turn.contains(':'))
        && last + 1 < written.len()
        && parse(&written[..=last]).is_ok_and(|turns| turns.unsolved_boards().next().is_none())
    {
        written.truncate(last + 1);
    }
    let last_board = written.last().map_or(0, |turn| turn.matches('/').count());
    let turns = parse(&written).map_err(|error| TextError(TextErrorKind::Turns(error)))?;
    let turns = if link.is_some_and(|link| link.is_hidden) { turns.rot13() } else { turns };
    let restored = link.map_or(0, |link| link.restored);
    let read =
        |board| Reading::with_restored(turns.rows(board), if board == last_board { restored } else { 0 });
    Ok((0..variant.boards()).map(read).collect())
}

fn words_alone(text: &str, spec: GameSpec<'_>) -> Result<Vec<Draft>, TextError> {
    // A share's heading has no guesses. The words below a short share may be a remark, so that is still refused.
    let is_short_share = text.contains('\u{20e3}');
    let is_guess = |text: &str| spec.accepted(text).is_some() && !text.eq_ignore_ascii_case("daily");
    let is_heading = |line: &&str| game_named_in(line).is_some() && !alphabetic_runs(line).any(is_guess);
    let lines = text.trim_start().lines().skip_while(|line| is_heading(line) && !is_short_share);
    let texts = lines.flat_map(alphabetic_runs);
    match texts.map(|text| spec.accepted(text).map(Draft::from)).collect::<Option<Vec<Draft>>>() {
        Some(rows) if rows.len() > spec.max_rows() => {
            Err(TextFault::too_many_rows(spec).at(text.trim_end().lines().count()))
        }
        Some(rows) if !rows.is_empty() => Ok(rows),
        _ if is_short_share => Err(TextError(TextErrorKind::ShortShare)),
        _ => Err(TextError(TextErrorKind::NoTurns)),
    }
}

fn alphabetic_runs(line: &str) -> impl Iterator<Item = &str> {
    line.split(|sign: char| !sign.is_alphabetic()).filter(|run| !run.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Placement;
    use crate::testing::english;

    const SHARE: &str = "Daily Quordle 123\n2️⃣3️⃣\n1️⃣4️⃣\nm-w.com/games/quordle\n\
        ⬜🟨⬜⬜⬜ ⬜⬜🟩⬜⬜\n🟩🟩🟩🟩🟩 🟨⬜⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\n\n\
        🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜\n⬛⬛⬛⬛⬛ ⬜⬜⬜⬜🟨\n⬛⬛⬛⬛⬛ ⬜🟩⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩";

    fn read(text: &str, game: Preset) -> Result<String, String> {
        let boards = read_boards(text, game.variant(), english()).map_err(|error| error.to_string())?;
        let blank = Turns::new(game.variant(), Vec::new()).unwrap();
        Ok(format!("{:?}", Placement::all(&blank, &boards)[0].turns().all()))
    }

    #[test]
    fn a_long_share_reads_the_same_however_a_chat_app_spaces_it() {
        let expected =
            "[_____:-Y---/--G--/GGGGG/-----, _____:GGGGG/Y----//----Y, _____:/GGGGG//-G---, _____:///GGGGG]";
        for share in [
            SHARE.to_owned(),
            SHARE.replace("\n\n", "\n"),
            SHARE.replace('\n', "\r\n\r\n"),
            SHARE.replace(' ', ""),
            format!("{SHARE}\nGreat yayyy"),
            SHARE.replace('⬜', ":white_large_square:"),
            SHARE.replace('🟩', "🟧").replace('🟨', "🟦"),
        ] {
            assert_eq!(read(&share, Preset::Quordle).as_deref(), Ok(expected), "{share}");
        }
    }

    #[test]
    fn a_daily_share_is_dated_by_its_number() {
        let date = |heading| {
            let share = SHARE.replace("Daily Quordle 123", heading);
            read_boards(&share, Preset::Quordle.variant(), english()).unwrap()[0].date()
        };
        assert_eq!(
            ["🙂 Daily Quordle 1447", "daily sequence quordle #1447"].map(date),
            ["2026-01-10".parse().ok(); 2]
        );
        assert_eq!(["Weekly Quordle Challenge 80", "Daily Quordle 1,447", "Quordle"].map(date), [None; 3]);
    }

    #[test]
    fn a_name_or_a_remark_beside_the_grids_is_no_guess() {
        for (first, second, words) in [
            ("@ close", "@", ["_____", "_____"]),
            ("Grace: @", "@ lucky", ["_____", "_____"]),
            ("Grace: crane @", "spore @", ["crane", "spore"]),
            ("close! @ CRANE", "@", ["crane", "_____"]),
            ("@", "@ ||spore||", ["_____", "spore"]),
            ("crane @ (close)", "spore @ lucky", ["crane", "spore"]),
        ] {
            let rows =
                [first.replace('@', "⬜🟨⬜⬜🟩 🟩🟩🟩🟩🟩"), second.replace('@', "🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛")];
            let expected = format!("[{}:-Y--G/GGGGG, {}:GGGGG/]", words[0], words[1]);
            assert_eq!(read(&rows.join("\n"), Preset::Dordle), Ok(expected), "{rows:?}");
        }
    }

    #[test]
    fn guesses_that_are_listed_beside_a_share_are_read_if_they_fit_every_board() {
        let share =
            "Daily Dordle 12 3&2/7\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜\n⬜🟨🟨⬜⬜ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛";
        let with = |listed| read(&format!("{share}\n{listed}"), Preset::Dordle);
        for listed in
            ["crane, moist, vigor", "I went crane then moist and finally vigor!", "crane\nmoist\nvigor"]
        {
            assert_eq!(with(listed).as_deref(), Ok("[crane:-Y---/-----, moist:-YY--/GGGGG, vigor:GGGGG/]"));
        }
        assert!(with("tough going there").unwrap().starts_with("[_____:"));
        assert!(with("crane, hoist, vigil").unwrap_err().starts_with("Line 5: these words don’t match"));
    }

    #[test]
    fn a_lost_board_ends_its_band_at_the_last_guess() {
        let share = format!(
            "🟥1️⃣\n⬜⬜⬜⬜🟨 🟩🟩🟩🟩🟩\n{}🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜",
            "⬜⬜⬜⬜🟨 ⬛⬛⬛⬛⬛\n".repeat(8)
        );
        let boards = read_boards(&share, Preset::Quordle.variant(), english()).unwrap();
        assert_eq!(boards.iter().map(|board| board.rows().len()).collect::<Vec<_>>(), [9, 1, 1, 1]);
    }

    #[test]
    fn typed_turns_links_and_words_are_read() {
        for text in [
            "crane:-Y--G/GGGGG spore:GGGGG/",
            "CRANE ⬜🟨⬜⬜🟩 / 🟩🟩🟩🟩🟩\nspore 🟩🟩🟩🟩🟩 /",
            "crane ⬜🟨⬜⬜🟩 🟩🟩🟩🟩🟩\nspore 🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛",
            "crane = -Y--G / GGGGG\nspore -> GGGGG /",
            "crane - -Y--G / GGGGG\nspore → GGGGG /",
            "1. CRANE bybbg ggggg\n2. spore ggggg /",
            "https://example.com/#game=dordle&r=penar:-Y--G/GGGGG,fcber:GGGGG/&d=2026-01-01",
            "#game=dordle&r=penar:-Y--G/GGGGG,fcber:GGGGG/ #game=dordle&g=crane:-Y--G/GGGGG,spore:GGGGG/",
            "Look: https://example.com/#game=dordle&g=crane:-Y--G%2FGGGGG,spore:GGGGG/&d=2026-01-01",
            "⬜🟨⬜⬜🟩 🟩🟩🟩🟩🟩 CRANE\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛ ||spore||",
        ] {
            assert_eq!(
                read(text, Preset::Dordle).as_deref(),
                Ok("[crane:-Y--G/GGGGG, spore:GGGGG/]"),
                "{text}"
            );
        }
        for words in ["crane, Spore", "Daily Dordle #1806 3&4/7\n\ncrane spore"] {
            assert_eq!(read(words, Preset::Dordle).as_deref(), Ok("[crane:/, spore:/]"));
        }
    }

    #[test]
    fn a_link_reads_the_same_in_any_markup() {
        for (rows, expected) in [
            ("crane:-Y--G/-----,moist:-Y--G/--Y-G", "[crane:-Y--G/-----, moist:-Y--G/--Y-G]"),
            ("crane:-Y--G/GGGGG,moist:-Y---/", "[crane:-Y--G/GGGGG, moist:-Y---/]"),
            ("crane:-Y--G/-----,moist", "[crane:-Y--G/-----, moist:/]"),
        ] {
            for form in
                ["@", "Look: @.", "||@||", "\"@\"", "*@*", "`@`", "@!", "@?", "@, ok", "<@>", "[@](@)"]
            {
                let text = form.replace('@', &format!("https://example.com/#game=dordle&g={rows}"));
                assert_eq!(read(&text, Preset::Dordle).as_deref(), Ok(expected), "{text}");
            }
        }
        let two = "#game=dordle&g=crane:-Y--G/-----\n#game=dordle&g=moist:-Y--G/-----";
        assert!(read(two, Preset::Dordle).unwrap_err().starts_with("Line 2: this looks like a second game"));
    }

    #[test]
    fn typed_turns_read_the_same_amid_chat() {
        for form in [
            "Sam: @",
            "[12/03/2024, 08:15] Grace: @",
            "1.@",
            "- @",
            "@ (ugh)",
            "@ - close",
            "@.",
            "||@||",
            "**@**",
            "Hello!\n@\nLucky! by the way xxxxx\nyayyy\n-----\nhello .....",
        ] {
            let turns = ["crane -Y--G/-----", "MOIST: xyxxg / wwywg", "blunt - Y - - G / - - - - -"];
            let text = turns.map(|turn| form.replace('@', turn)).join("\n");
            let expected = "[crane:-Y--G/-----, moist:-Y--G/--Y-G, blunt:-Y--G/-----]";
            // A dash or a stop after tiles that are written apart could be one more.
            let text = if form.ends_with(['.', 'e']) { text.replace("- - - - -", "-----") } else { text };
            assert_eq!(read(&text, Preset::Dordle).as_deref(), Ok(expected), "{text}");
        }
    }

    #[test]
    fn a_word_below_the_turns_is_the_next_guess_until_the_game_is_won() {
        let dordle = |text| read(text, Preset::Dordle);
        for text in ["crane -Y--G/-----\nmoist", "1. crane -Y--G/-----\r\n\r\n2. MOIST"] {
            assert_eq!(dordle(text).as_deref(), Ok("[crane:-Y--G/-----, moist:/]"), "{text}");
        }
        let won = "crane -Y--G/GGGGG\nspore GGGGG/\ngreat";
        assert_eq!(dordle(won).as_deref(), Ok("[crane:-Y--G/GGGGG, spore:GGGGG/]"));
        assert!(dordle("moist\ncrane -Y--G/-----").unwrap_err().starts_with("Line 1: is MOIST a guess?"));
    }

    #[test]
    fn a_damaged_turn_is_never_passed_over() {
        for turn in [
            "moist -Y--/--Y-",
            "moist -Y-- --Y-",
            "moist -Y--G",
            "moist -----",
            "moist -Y-RG/-Y-RG",
            "moist -Y--G / --Y",
            "mois -Y--G/-----",
            "moists -Y--G -----",
        ] {
            let text = format!("crane -Y--G/-----\n{turn}\nblunt -----/-----");
            assert!(read(&text, Preset::Dordle).is_err_and(|error| error.contains("row 2")), "{turn}");
        }
    }

    #[test]
    fn the_greys_that_are_put_back_in_a_cut_link_are_doubtful() {
        let link = "https://example.com/#game=dordle&g=crane:-----/-----,moist:-Y--G/-YG";
        let boards = read_boards(link, Preset::Dordle.variant(), english()).unwrap();
        assert_eq!(boards[0].doubtful(), [[false; 5]; 2]);
        assert_eq!(boards[1].doubtful(), [[false; 5], [false, false, false, true, true]]);
    }

    #[test]
    fn what_cannot_be_read_gets_its_reason() {
        let refusal = |text: &str, game| read(text, game).unwrap_err();
        assert!(refusal(SHARE, Preset::Dordle).starts_with("Line 9: the game has 2 boards"));
        assert!(
            refusal(&SHARE.replacen("🟨⬜⬜⬜⬜", "🟨⬜⬜⬜", 1), Preset::Quordle)
                .starts_with("Line 6: a row has 5 colours")
        );
        assert!(refusal("Daily Quordle 123\n2️⃣3️⃣\n1️⃣4️⃣", Preset::Quordle).contains("only the turn"));
        assert!(refusal("Dordle 12 crane moist\nvigor blunt", Preset::Dordle).starts_with("No guesses"));
        let with_wordle = format!("Wordle 7 1/6\n🟩🟩🟩🟩🟩\n{SHARE}");
        assert!(refusal(&with_wordle, Preset::Quordle).contains("Paste one game at a time"));
        assert!(refusal("Daily Quordle 123\n2️⃣3️⃣\n1️⃣4️⃣\ngreat", Preset::Quordle).contains("only the turn"));
        assert!(refusal("crane:-Y--G/-----", Preset::Quordle).contains("2 of the 4 boards"));
        assert!(refusal("What a day", Preset::Quordle).starts_with("No guesses were found"));
    }
}
