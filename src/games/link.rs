//! The part of an address after `#`.

use super::{Answers, Rules};
use leptordle_core::boards::{Preset, Turns, TurnsError};
use leptordle_core::history::Day;
use leptordle_core::lexicon::{Alphabet, Language, Lexicon, LexiconError};
use leptordle_core::rules::{
    Clue, Draft, KnownError, KnownLetters, Letter, NotationError, Word, greys_cut_from,
};
use leptordle_core::variant::{Variant, VariantError};
use percent_encoding::percent_decode_str;
use std::fmt;

/// A whole game fits well within this, even with its colours as percent-encoded squares.
const LONGEST: usize = 2000;
/// The same for a link that names its game, which may have 32 boards.
const LONGEST_WITH_BOARDS: usize = 30_000;
/// A link names no more struck words than this, so that it stays within that length.
const MOST_STRUCK: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// `g=crane:-Y--G,sloth:--G--`, or `pattern=_r___&has=eo&lacks=slatn&not-at=3:e&used=2`, or both.
    /// `game`, `language` and `length` name another game than Wordle, in this link and in the others.
    Position {
        game: Variant,
        rows: Vec<Draft>,
        known: KnownLetters,
        date: Option<Day>,
        rules: Rules,
        is_practice: bool,
    },
    /// `r=penar:-Y--G,…&d=2026-12-25&a=nyt&hard`, with the words in ROT13 so that the address spoils nothing.
    /// A lost game may have its `answer` too.
    Review {
        game: Variant,
        clues: Vec<Clue>,
        answer: Option<Word>,
        date: Option<Day>,
        rules: Rules,
        is_practice: bool,
    },
    /// `game=quordle&g=crane:-Y--G/-----/GGGGG/--G--`, perhaps with `boards` and `max-guesses` to change the game's own.
    /// If it `hides_words`, it has `r` for `g`, as a review does.
    Boards { turns: Turns, date: Option<Day>, by_score: bool, hides_words: bool },
    /// `game=quordle` alone, which goes to the player's own game of that kind.
    Game(Variant),
    /// `new`, which is the way on from a crash that the saved game itself causes.
    NewGame,
    /// `games`, the list of the player's games.
    Games,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link can’t be opened: it is over {0} characters long.")]
    TooLong(usize),
    #[error("This link can’t be opened: it names a game or a language that Leptordle doesn’t know.")]
    UnknownGame,
    #[error("This link can’t be opened: its boards, guesses and length must be numbers.")]
    NotANumber,
    #[error("This link can’t be opened: a game of one board has six guesses here.")]
    NotWordle,
    #[error("This link can’t be opened: {0}.")]
    Shape(#[from] VariantError),
    #[error("This link can’t be opened: {0}.")]
    Letters(#[from] LexiconError),
    #[error("This link can’t be opened: {0}.")]
    Turns(#[from] TurnsError),
    #[error("This link can’t be opened: a game has at most {most} rows, not {found}.")]
    TooManyRows { most: usize, found: usize },
    #[error("This link can’t be opened: in row {0}, {1}.")]
    Row(usize, NotationError),
    #[error("This link can’t be opened: in its known letters, {0}.")]
    Known(#[from] KnownError),
    #[error("This link can’t be opened: the guesses used must be a number from 0 to {0}.")]
    GuessesUsed(usize),
    #[error("This link can’t be opened: it does not hold a whole game.")]
    Unfinished,
}

/// The fragment without its escapes, and the greys that a chat app has cut from its end.
fn decode(fragment: &str) -> (String, usize) {
    let fragment = percent_decode_str(fragment.trim_start_matches('#')).decode_utf8_lossy();
    let rows = fragment.rsplit('&').next().filter(|last| last.starts_with("g=") || last.starts_with("r="));
    let cut = rows.map_or(0, greys_cut_from);
    (fragment.into_owned() + &"-".repeat(cut), cut)
}

fn split_rows(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '+', ' ']).filter(|row| !row.is_empty())
}

/// The game that a link's fields name, which is Wordle unless they name another.
fn read_game<'a>(field: impl Fn(&str) -> Option<&'a str>) -> Result<Variant, LinkError> {
    let named = match field("game=").filter(|name| !name.eq_ignore_ascii_case("wordle")) {
        Some(name) => Preset::named(name).ok_or(LinkError::UnknownGame)?.variant(),
        None => Variant::WORDLE,
    };
    let language =
        field("language=").map_or(Some(named.language()), Language::named).ok_or(LinkError::UnknownGame)?;
    let number = |name| field(name).map(|text| text.parse().map_err(|_| LinkError::NotANumber)).transpose();
    // With no `length`, the first row has it, unless its letters and its colours disagree.
    let first_row = split_rows(field("g=").or(field("r=")).unwrap_or_default()).next().or(field("pattern="));
    let own_length = first_row.and_then(|row| Some(row.split('/').next()?.parse::<Draft>().ok()?.length()));
    let length = number("length=")?.or(own_length.filter(|length| language.lengths().contains(length)));
    let game = named.with_words(language, length.unwrap_or(named.length()))?;
    let game = game.resized(number("boards=")?, number("max-guesses=")?)?;
    if game.boards() > 1 || game == game.on_one_board() { Ok(game) } else { Err(LinkError::NotWordle) }
}

/// The list of a player's own game is not at hand, so whatever letters its link has will do.
fn alphabet_of(game: Variant, fragment: &str) -> Result<Alphabet, LexiconError> {
    if game.language() != Language::Own {
        return Ok(game.language().alphabet());
    }
    let mut letters = String::new();
    for letter in fragment.chars().filter_map(Letter::new).map(Letter::lower) {
        letters.extend(Some(letter).filter(|letter| !letters.contains(*letter)));
    }
    Alphabet::new(&letters)
}

fn game_fields(game: Variant) -> String {
    if let Some(preset) = Preset::with_shape(game) {
        return format!("game={}", preset.id());
    }
    let mut fields = match (game.boards(), game.is_sequence()) {
        (1, _) => "game=wordle".to_owned(),
        (boards, is_sequence) => {
            let base = if is_sequence { Preset::QuordleSequence } else { Preset::Quordle };
            format!("game={}&boards={boards}&max-guesses={}", base.id(), game.max_guesses())
        }
    };
    if !game.has_wordles_answers() {
        fields += &format!("&language={}&length={}", game.language().code(), game.length());
    }
    fields
}

fn before_rows(game: Variant) -> String {
    if game == Variant::WORDLE { String::new() } else { game_fields(game) + "&" }
}

fn read_rows(text: &str, variant: Variant, lexicon: &Lexicon) -> Result<Vec<Draft>, LinkError> {
    let rows: Vec<&str> = split_rows(text).collect();
    if rows.len() > variant.max_guesses() {
        return Err(LinkError::TooManyRows { most: variant.max_guesses(), found: rows.len() });
    }
    let read = |(row, number)| lexicon.parse_row(row).map_err(|error| LinkError::Row(number, error));
    rows.into_iter().zip(1..).map(read).collect()
}

/// `field` gives the value of a field by its name, and `most_used` leaves room for the link's rows.
fn read_known<'a>(
    field: impl Fn(&str) -> Option<&'a str>,
    most_used: usize,
    lexicon: &Lexicon,
) -> Result<KnownLetters, LinkError> {
    let text = |name| field(name).unwrap_or_default();
    let used = field("used=").map_or(Some(0), |used| used.parse().ok()).filter(|used| *used <= most_used);
    Ok(KnownLetters::default()
        .with_guesses_used(used.ok_or(LinkError::GuessesUsed(most_used))?)
        .with_pattern(text("pattern="), lexicon)?
        .with_present(text("has="), lexicon)?
        .with_absent(text("lacks="), lexicon)?
        .with_not_at(text("not-at="), lexicon)?)
}

fn read_answers(name: &str, game: Variant) -> Option<Answers> {
    match name {
        _ if game != Variant::WORDLE && game.language() != Language::Own => Some(Answers::Common),
        "nyt" => Some(Answers::Nyt),
        "original" => Some(Answers::Original),
        "any" => Some(Answers::Any),
        _ => name.strip_prefix("own-")?.parse().ok().map(Answers::Own),
    }
}

impl Link {
    /// Whether `parse` has to put back greys at the end of `fragment`.
    pub fn was_cut(fragment: &str) -> bool {
        decode(fragment).1 > 0
    }

    /// Gives `None` for a fragment that is not ours. A link that names its answers has all its rules,
    /// and any other takes those that `defaults` gives for its game.
    pub fn parse(fragment: &str, defaults: impl Fn(Variant) -> Rules) -> Result<Option<Self>, LinkError> {
        let has_boards = ["game=", "boards=", "language="].iter().any(|name| fragment.contains(name));
        let longest = if has_boards { LONGEST_WITH_BOARDS } else { LONGEST };
        if fragment.len() > longest {
            return Err(LinkError::TooLong(longest));
        }
        let (fragment, _) = decode(fragment);
        let field = |name: &str| fragment.split('&').find_map(|field| field.strip_prefix(name));
        let (hard, date) = (field("hard").is_some(), field("d=").and_then(|date| date.parse().ok()));
        let (game, is_practice) = (read_game(field)?, field("practice").is_some());
        let (lexicon, defaults) = (&Lexicon::empty(alphabet_of(game, &fragment)?, game), defaults(game));
        if game.boards() > 1 {
            let Some(rows) = field("g=").or(field("r=")) else { return Ok(Some(Self::Game(game))) };
            let (turns, hides_words) =
                (Turns::parse(split_rows(rows), game, lexicon)?, field("g=").is_none());
            let turns = if hides_words { turns.rot13() } else { turns };
            let by_score = field("score").is_some() || defaults.by_score;
            return Ok(Some(Self::Boards { turns, date, by_score, hides_words }));
        }
        let rules = match field("a=").and_then(|name| read_answers(name, game)) {
            Some(answers) => {
                let struck = field("x=")
                    .unwrap_or_default()
                    .split(',')
                    .filter_map(|word| lexicon.parse_word(word).ok());
                Rules {
                    hard,
                    protect_streak: field("streak").is_some(),
                    answers,
                    struck: struck.collect(),
                    by_score: false,
                }
            }
            None => Rules { hard: hard || defaults.hard, ..defaults },
        };
        let rows = read_rows(field("g=").unwrap_or_default(), game, lexicon)?;
        let known = read_known(field, game.max_guesses() - rows.len().max(1), lexicon)?;
        if field("g=").is_some() || !known.is_empty() {
            return Ok(Some(Self::Position { game, rows, known, date, rules, is_practice }));
        }
        let Some(rows) = field("r=") else {
            return Ok(match &fragment[..] {
                "new" => Some(Self::NewGame),
                "games" => Some(Self::Games),
                _ => ["game=", "language=", "length="].into_iter().find_map(field).map(|_| Self::Game(game)),
            });
        };
        let clues: Option<Vec<Clue>> =
            read_rows(rows, game, lexicon)?.into_iter().map(|row| row.rot13().clue()).collect();
        let is_whole = |clues: &Vec<Clue>| match clues.iter().position(|clue| clue.is_win()) {
            Some(win) => win + 1 == clues.len(),
            None => clues.len() == game.max_guesses(),
        };
        let clues = clues.filter(is_whole).ok_or(LinkError::Unfinished)?;
        // An answer that is cut short or does not fit is left out, and the review then asks for it.
        let told =
            field("answer=").and_then(|word| Draft::from(lexicon.parse_word(word).ok()?).rot13().word());
        let told = told.filter(|word| clues.iter().all(|clue| clue.admits(*word)));
        let answer = clues.last().filter(|clue| clue.is_win()).map(|clue| clue.word()).or(told);
        Ok(Some(Self::Review { game, clues, answer, date, rules: Rules { hard, ..rules }, is_practice }))
    }
}

fn join(parts: impl Iterator<Item = impl ToString>) -> String {
    parts.map(|part| part.to_string()).collect::<Vec<_>>().join(",")
}

fn write_known(out: &mut fmt::Formatter<'_>, game: Variant, known: &KnownLetters) -> fmt::Result {
    let letters = |letters: &[Letter]| letters.iter().map(|letter| letter.lower()).collect();
    let fields: [(&str, String); 5] = [
        ("pattern", if known.placed().is_empty() { String::new() } else { known.pattern(game) }),
        ("has", letters(known.present())),
        ("lacks", letters(known.absent())),
        ("not-at", join(known.not_at().iter().map(|(at, letter)| format!("{}:{}", at + 1, letter.lower())))),
        ("used", join(Some(known.guesses_used()).filter(|used| *used > 0).iter())),
    ];
    fields
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .try_for_each(|(name, value)| write!(out, "&{name}={value}"))
}

fn write_details(out: &mut fmt::Formatter<'_>, date: Option<Day>, rules: Option<&Rules>) -> fmt::Result {
    date.iter().try_for_each(|date| write!(out, "&d={date}"))?;
    let Some(rules) = rules else { return Ok(()) };
    match rules.answers {
        Answers::Nyt => out.write_str("&a=nyt"),
        Answers::Original => out.write_str("&a=original"),
        Answers::Any => out.write_str("&a=any"),
        Answers::Common => out.write_str("&a=common"),
        Answers::Own(id) => write!(out, "&a=own-{id}"),
    }?;
    if !rules.struck.is_empty() {
        write!(out, "&x={}", join(rules.struck.iter().take(MOST_STRUCK)))?;
    }
    out.write_str(if rules.protect_streak { "&streak" } else { "" })?;
    out.write_str(if rules.hard { "&hard" } else { "" })
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position { game, rows, known, date, rules, is_practice } => {
                write!(out, "#{}g={}", before_rows(*game), join(rows.iter()))?;
                write_known(out, *game, known)?;
                write_details(
                    out,
                    *date,
                    Some(rules)
                        .filter(|rules| **rules != Rules { by_score: rules.by_score, ..Rules::default() }),
                )?;
                out.write_str(if *is_practice { "&practice" } else { "" })
            }
            Self::Review { game, clues, answer, date, rules, is_practice } => {
                write!(
                    out,
                    "#{}r={}",
                    before_rows(*game),
                    join(clues.iter().map(|clue| Draft::from(*clue).rot13()))
                )?;
                let is_lost = !clues.iter().any(|clue| clue.is_win());
                if let Some(hidden) =
                    answer.filter(|_| is_lost).and_then(|word| Draft::from(word).rot13().word())
                {
                    write!(out, "&answer={hidden}")?;
                }
                write_details(out, *date, Some(rules))?;
                out.write_str(if *is_practice { "&practice" } else { "" })
            }
            Self::Boards { turns, date, by_score, hides_words } => {
                let (name, turns) = if *hides_words { ("r", &turns.clone().rot13()) } else { ("g", turns) };
                write!(out, "#{}{name}={}", before_rows(turns.variant()), join(turns.all().iter()))?;
                write_details(out, *date, None)?;
                out.write_str(if *by_score { "&score" } else { "" })
            }
            Self::Game(game) => write!(out, "#{}", game_fields(*game)),
            Self::NewGame => out.write_str("#new"),
            Self::Games => out.write_str("#games"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{clues, drafts, mangle, word};

    fn parse(fragment: &str) -> Result<Option<Link>, LinkError> {
        Link::parse(fragment, |_| Rules::default())
    }

    #[test]
    fn the_greys_that_a_chat_app_cuts_from_the_end_are_put_back() {
        for (cut, greys) in [
            ("#g=slate:----", "-"),
            ("#g=crane:-Y--G,sloth:--G", "--"),
            ("#game=dordle&g=crane:-Y--G/-Y", "---"),
        ] {
            let whole = format!("{cut}{greys}");
            assert!(
                parse(cut).is_ok()
                    && parse(cut) == parse(&whole)
                    && Link::was_cut(cut)
                    && !Link::was_cut(&whole)
            );
        }
        assert!(parse("#g=slate:--").is_err() && parse("#g=slate:----&hard").is_err());
    }

    #[test]
    fn reads_links_as_chat_programs_pass_them_on() {
        let position = Ok(Some(Link::Position {
            is_practice: false,
            game: Variant::WORDLE,
            rows: drafts("crane:-Y--G sloth:--G--"),
            known: KnownLetters::default(),
            date: None,
            rules: Rules::default(),
        }));
        for fragment in [
            "#g=crane:-Y--G,sloth:--G--",
            "#g=CRANE%3Abybbg%2Csloth%3A..g..,",
            "#utm=1&g=crane:-%F0%9F%9F%A8--G,%20sloth:--G--",
        ] {
            assert_eq!(parse(fragment), position, "{fragment}");
        }
        assert_eq!((parse("#top"), parse("#new")), (Ok(None), Ok(Some(Link::NewGame))));
    }

    #[test]
    fn names_the_fault() {
        let fault = |fragment: &str| parse(fragment).unwrap_err().to_string();
        assert_eq!(
            fault("#g=crane:-----,<img>"),
            "This link can’t be opened: in row 2, “<” is not a letter from A to Z."
        );
        assert!(fault(&format!("#g={}", "crane,".repeat(7))).contains("not 7"));
        assert!(fault(&"#g=".repeat(1000)).contains("over 2000"));
        assert!(fault("#has=e3").ends_with("known letters, “3” is not a letter from A to Z."));
        assert!(fault("#g=crane:-----,moist:-----&used=5").ends_with("from 0 to 4."));
        assert!(fault("#game=heardle").contains("doesn’t know"));
        assert!(fault("#game=quordle&boards=40").contains("1 to 32 boards"));
        assert!(fault("#game=quordle&g=crane:-----/-----").contains("2 of the 4 boards"));
        assert!(fault("#r=penar:-----").contains("whole game"));
    }

    #[test]
    fn a_link_opens_its_own_length_and_language() {
        for (fragment, language, length, written) in [
            ("#g=planet:-Y--G-", Language::English, 6, "#game=wordle&language=en&length=6&g=planet:-Y--G-"),
            ("#language=es&g=CA%C3%91%C3%93N:-Y--G", Language::Spanish, 5, "#game=palabra&g=cañon:-Y--G"),
            ("#game=lemot&g=cœur:-Y--G", Language::French, 5, "#game=lemot&g=coeur:-Y--G"),
            (
                "#pattern=_r_____",
                Language::English,
                7,
                "#game=wordle&language=en&length=7&g=&pattern=_r_____",
            ),
            ("#language=own&g=окно:-Y-G", Language::Own, 4, "#game=wordle&language=own&length=4&g=окно:-Y-G"),
        ] {
            let link = parse(fragment).unwrap().unwrap();
            assert!(
                matches!(link, Link::Position { game, .. } if (game.language(), game.length()) == (language, length))
            );
            assert_eq!((&link.to_string()[..], parse(written)), (written, Ok(Some(link))));
        }
        assert_eq!(parse("#length=8"), Ok(Some(Link::Game(Variant::new(8, 6).unwrap()))));
        assert!(
            parse("#language=es&length=6").unwrap_err().to_string().contains("Spanish words here have five")
        );
    }

    #[test]
    fn a_review_link_hides_its_words() {
        let link = Link::Review {
            game: Variant::WORDLE,
            clues: clues("crane:GYY-- cigar:GGGGG"),
            answer: Some(word("cigar")),
            rules: Rules { hard: true, ..Rules::default() },
            date: Some(Day::from_number(0)),
            is_practice: true,
        };
        assert_eq!(link.to_string(), "#r=penar:GYY--,pvtne:GGGGG&d=2021-06-19&a=nyt&hard&practice");
        assert_eq!(parse(&link.to_string()), Ok(Some(link)));
    }

    #[test]
    fn a_link_to_several_boards_can_hide_its_words_too() {
        let Ok(Some(Link::Boards { turns, .. })) = parse("#game=dordle&g=crane:-Y--G/GGGGG") else {
            panic!()
        };
        let link = Link::Boards { turns, date: None, by_score: false, hides_words: true };
        assert_eq!(link.to_string(), "#game=dordle&r=penar:-Y--G/GGGGG");
        assert_eq!(parse(&link.to_string()), Ok(Some(link)));
    }

    #[test]
    fn a_lost_games_link_carries_its_answer_if_that_fits() {
        let rows = ["yvtug:-GGGG"; 6].join(",");
        for (told, expected) in [("svtug", Some(word("fight"))), ("penar", None), ("svt", None)] {
            let fragment = format!("#r={rows}&answer={told}&a=nyt");
            let link = parse(&fragment).unwrap().unwrap();
            assert!(matches!(link, Link::Review { answer, .. } if answer == expected), "{link:?}");
            assert_eq!(link.to_string() == fragment, expected.is_some());
        }
    }

    #[test]
    fn a_link_that_names_its_answers_keeps_its_rules_whatever_the_readers_are() {
        let readers = Rules { hard: true, protect_streak: true, answers: Answers::Any, ..Rules::default() };
        let rules = |fragment| match Link::parse(fragment, |_| readers.clone()) {
            Ok(Some(Link::Position { rules, .. } | Link::Review { rules, .. })) => rules,
            other => panic!("{other:?}"),
        };
        assert_eq!(
            rules("#r=pvtne:GGGGG&a=original"),
            Rules { answers: Answers::Original, ..Rules::default() }
        );
        assert_eq!(rules("#r=pvtne:GGGGG"), Rules { hard: false, ..readers.clone() });
        assert_eq!(rules("#g=crane:-----"), readers);
    }

    #[test]
    fn whatever_opens_round_trips() {
        let (mut rng, mut opened) = (fastrand::Rng::with_seed(8), 0);
        for seed in [
            "#g=crane:-Y--G,sl_th:--G_%2D",
            "#r=penar:GYY--,pvtne:GGGGG&a=own-12&x=tarse,salet&streak&hard",
            "#pattern=_r___&has=eo&lacks=slatn&not-at=3:e,1:o&used=2",
            "#game=dordle&max-guesses=8&g=crane:-Y--G/GGGGG,sl_th:--G__/&score",
        ]
        .iter()
        .cycle()
        .take(20_000)
        {
            if let Ok(Some(link)) = parse(&mangle(&mut rng, seed)) {
                opened += 1;
                assert_eq!(parse(&link.to_string()), Ok(Some(link)));
            }
        }
        assert!(opened > 300);
    }
}
