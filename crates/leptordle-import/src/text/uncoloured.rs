//! Reads guesses that come without colours. There is no grid to tell them from chat, so every line
//! must be either a heading or accepted words, with any remarks set off from them.

use super::heading::Heading;
use super::remarks::{
    cut_before_answer, guess_in_remark, guesses_before_remark, has_dash, possible_guess, stated_answer,
    told_answer, without_asides, without_lead_in,
};
use super::tokens::{self, GameLine, GameToken, WrittenWord};
use super::{TextError, TextFault, TextRow};
use crate::letters::{is_letter, runs_of_letters};
use crate::spec::GameSpec;
use itertools::Itertools;
use leptordle_core::rules::Word;
use std::slice;

/// It takes this many lines to show that a list has one guess on each.
const MIN_REGULAR_LINES: usize = 3;

/// It takes this many guesses in capitals to show that the player writes them all so.
const MIN_CAPITALS: usize = 3;

/// Fewer accepted words than this may follow one another in a label by chance, as in `My first three guesses`.
const MIN_GUESSES_IN_LABEL: usize = 3;

/// It takes this many guesses in one sentence to show that a word which stands alone may be none of them.
const MIN_GUESSES_IN_SENTENCE: usize = 3;

/// A guess, and the number of its line.
type Guess = (usize, WrittenWord);

/// `written` holds the lines of `text`.
pub fn rows(
    text: &str,
    written: &[GameLine<'_>],
    heading: Option<Heading>,
    spec: GameSpec<'_>,
) -> Result<Vec<TextRow>, TextError> {
    let announced = heading.and_then(|heading| heading.guesses);
    let guesses = guesses(text, announced, spec)?;
    let stated = stated_answer(written, spec);
    check_answer(&guesses, stated, heading)?;
    // A heading's score that fits the guesses settles every doubt about them.
    if announced != Some(guesses.len()) {
        check_capitals(&guesses)?;
        check_day_divider(&guesses, written)?;
        check_lone_word(&guesses, written, spec)?;
        check_commas(&guesses, written)?;
        check_remarks(&guesses, stated.map(|(_, answer)| answer), written, announced.is_some(), spec)?;
    }
    Ok(guesses.into_iter().map(|(line, guess)| TextRow { draft: guess.word.into(), line }).collect())
}

fn guesses(text: &str, announced: Option<usize>, spec: GameSpec<'_>) -> Result<Vec<Guess>, TextError> {
    let text = text.lines().map(|line| without_asides(without_lead_in(line), spec)).join("\n");
    let (lines, mut guesses) = (tokens::lines(&text, spec)?, Vec::<Guess>::new());
    let is_one_word =
        |line: &GameLine<'_>| matches!(Vec::from_iter(line.content())[..], [GameToken::Word(_)]);
    let is_list =
        lines.iter().any(is_one_word) || lines.iter().filter(|line| has_dash(line, spec)).count() > 1;
    let body = lines.iter().filter(|line| !is_heading(line, spec)).collect_vec();
    // The answer is no further guess if the board is full, or if it has just been played.
    let only_tells_answer = |line: &GameLine<'_>, guesses: &[Guess]| {
        let was_played = |answer| guesses.last().is_some_and(|(_, last)| last.word == answer);
        told_answer(line).is_some_and(|answer| guesses.len() == spec.max_rows() || was_played(answer))
    };
    for whole in &body {
        let parts = cut_before_answer(whole, spec).filter(|_| !only_tells_answer(whole, &guesses));
        for line in parts.as_ref().map_or(slice::from_ref(*whole), |parts| parts) {
            if only_tells_answer(line, &guesses) {
                continue;
            }
            label_length(line, &body, spec)
                .and_then(|label| add_guesses(&mut guesses, line, label, is_list, announced, spec))
                .map_err(|fault| fault.at(line.number))?;
        }
    }
    Ok(guesses)
}

/// Adds the guesses that `line` has after its label, which is `label` tokens long.
fn add_guesses(
    guesses: &mut Vec<Guess>,
    line: &GameLine<'_>,
    label: usize,
    is_list: bool,
    announced: Option<usize>,
    spec: GameSpec<'_>,
) -> Result<(), TextFault> {
    let before_remark = guesses_before_remark(line, is_list, spec);
    for token in line.content().skip(label).take(before_remark.unwrap_or(usize::MAX)) {
        let guess = match token {
            GameToken::Word(written) => written,
            GameToken::StraySquares(_) => continue,
            _ if token.is_conjunction() && !guesses.is_empty() => continue,
            GameToken::Other(text) => return Err(TextFault::not_a_word(text, spec)),
            _ => return Err(TextFault::not_a_row(spec)),
        };
        if !spec.lexicon().contains(guess.word) {
            return Err(TextFault::UnknownWord(guess.word));
        } else if guesses.len() == spec.max_rows() {
            return Err(TextFault::TooManyWords { max_rows: spec.max_rows() });
        } else if Some(guesses.len()) == announced {
            return Err(TextFault::MoreThanAnnounced);
        }
        guesses.push((line.number, guess));
    }
    let has_guess = guesses.last().is_some_and(|(number, _)| *number == line.number);
    if has_guess && line.is_exclaimed() && before_remark.is_none() {
        return Err(TextFault::not_a_row(spec));
    }
    Ok(())
}

/// A stated answer colours the guesses, so one that ends the game elsewhere than they or the score do would lose some.
fn check_answer(
    guesses: &[Guess],
    stated: Option<(usize, Word)>,
    heading: Option<Heading>,
) -> Result<(), TextError> {
    let Some((line, answer)) = stated else { return Ok(()) };
    let won_in = guesses.iter().position(|(_, guess)| guess.word == answer).map(|at| at + 1);
    let fits_score = heading.is_none_or(|heading| heading.guesses == won_in);
    let fits = fits_score && won_in.is_none_or(|turn| turn == guesses.len());
    if fits { Ok(()) } else { Err(TextFault::WrongAnswer(answer).at(line)) }
}

/// Asks about a word in small letters before or after guesses in capitals, as in `SLATE ROUND CROWN lucky`.
fn check_capitals(guesses: &[Guess]) -> Result<(), TextError> {
    let runs = guesses.chunk_by(|(_, one), (_, next)| one.in_capitals == next.in_capitals);
    let (capitals, others): (Vec<_>, Vec<_>) = runs.partition(|run| run[0].1.in_capitals);
    match (&capitals[..], &others[..]) {
        ([run], [[(line, odd), ..], ..]) if run.len() >= MIN_CAPITALS => {
            Err(TextFault::GuessOrRemark(odd.word).at(*line))
        }
        _ => Ok(()),
    }
}

/// Asks about a word that a sentence or a line of its own sets apart from a run of guesses, as in `Tough! slate round crown`.
fn check_lone_word(guesses: &[Guess], written: &[GameLine<'_>], spec: GameSpec<'_>) -> Result<(), TextError> {
    let sentences =
        written.iter().flat_map(|line| line.text.split(['!', '?', '.']).map(|text| (line.number, text)));
    let (mut lone, mut has_run) = (Vec::new(), false);
    for (line, text) in sentences {
        let is_guess = |word: &Word| guesses.iter().any(|(own, guess)| (*own, guess.word) == (line, *word));
        let words = runs_of_letters(text).filter_map(|text| spec.accepted(text)).filter(is_guess);
        has_run |= words.count() >= MIN_GUESSES_IN_SENTENCE;
        // A name or a sentence starts with a capital, while the end of a list that wraps does not.
        let text = text.trim_matches(|sign| !is_letter(sign));
        let is_capitalised = text.starts_with(char::is_uppercase) && text.ends_with(char::is_lowercase);
        lone.extend(
            spec.accepted(text).filter(|word| is_capitalised && is_guess(word)).map(|word| (line, word)),
        );
    }
    match lone.first() {
        Some((line, word)) if has_run => Err(TextFault::GuessOrRemark(*word).at(*line)),
        _ => Ok(()),
    }
}

/// Asks about a word at either end of a list that only a space parts from it, as in `Tried slate, round, crown`.
fn check_commas(guesses: &[Guess], written: &[GameLine<'_>]) -> Result<(), TextError> {
    for line in written.iter().filter(|line| line.text.contains(',')) {
        let words = guesses
            .iter()
            .filter(|(number, _)| *number == line.number)
            .map(|(_, guess)| guess.word)
            .collect_vec();
        let spaced = words.windows(2).positions(|pair| line.runs_on(pair[0], pair[1])).exactly_one();
        let odd = match spaced {
            _ if words.len() <= MIN_GUESSES_IN_SENTENCE => continue,
            Ok(0) => words[0],
            Ok(at) if at + 2 == words.len() => words[at + 1],
            _ => continue,
        };
        return Err(TextFault::GuessOrRemark(odd).at(line.number));
    }
    Ok(())
}

/// Chat apps put the line `Today` above a day's messages, and it is copied along with them.
fn check_day_divider(guesses: &[Guess], written: &[GameLine<'_>]) -> Result<(), TextError> {
    let is_divider =
        |number: usize| written.iter().any(|line| line.number == number && line.text.trim() == "Today");
    match guesses {
        [(line, first), _, ..] if is_divider(*line) => Err(TextFault::GuessOrRemark(first.word).at(*line)),
        _ => Ok(()),
    }
}

/// Asks about a word that could be either a guess or a remark.
///
/// Where the other lines have one guess each, the doubt is over a line that gives more. Elsewhere it is over a
/// word that was left out.
fn check_remarks(
    guesses: &[Guess],
    answer: Option<Word>,
    written: &[GameLine<'_>],
    has_score: bool,
    spec: GameSpec<'_>,
) -> Result<(), TextError> {
    let all = guesses.iter().map(|(_, guess)| guess.word).chain(answer).collect_vec();
    let by_line = guesses.iter().map(|(line, guess)| (*line, guess.word)).into_group_map();
    let longer_lines = by_line.values().filter(|words| words.len() > 1).count();
    let is_regular = !has_score && by_line.len() >= MIN_REGULAR_LINES && longer_lines <= 1;
    for line in written {
        let Some(words) = by_line.get(&line.number) else { continue };
        let doubtful = if is_regular { words.get(1).copied() } else { possible_guess(line, words) };
        if let Some(word) = doubtful.or_else(|| guess_in_remark(line, &all, spec)) {
            return Err(TextFault::GuessOrRemark(word).at(line.number));
        }
    }
    Ok(())
}

fn is_heading(line: &GameLine<'_>, spec: GameSpec<'_>) -> bool {
    let text = line.text.trim();
    (line.is_title() && !line.tokens.iter().any(|token| matches!(token, GameToken::Word(_))))
        || text.starts_with("# ")
        || (text.ends_with(':') && line.tokens.len() > 1 && guess_in_label(line, spec).is_none())
}

/// Finds the first of the guesses that stand before a label, as in `slate round crown Next: moist`.
fn guess_in_label(label: &GameLine<'_>, spec: GameSpec<'_>) -> Option<Word> {
    let accepted =
        |token: GameToken<'_>| Some(token.word()?.word).filter(|word| spec.lexicon().contains(*word));
    let tokens = label.content().map(accepted).collect_vec();
    let before_last = &tokens[..tokens.len().saturating_sub(1)];
    // A capital shows where the label starts, so before one it takes a guess less.
    let has_capital =
        matches!(label.content().last()?, GameToken::Other(text) if text.starts_with(char::is_uppercase));
    before_last.windows(MIN_GUESSES_IN_LABEL - usize::from(has_capital)).find(|run| !run.contains(&None))?[0]
}

/// Counts the words before the colon in `My guesses: slate, round`, `Guess 1: slate` or `Today: slate, round`.
fn label_length(line: &GameLine<'_>, body: &[&GameLine<'_>], spec: GameSpec<'_>) -> Result<usize, TextFault> {
    let Some((label, after_colon)) = line.text.rsplit_once(": ") else { return Ok(0) };
    let Some(label) = tokens::lines(label, spec).unwrap_or_default().pop() else { return Ok(0) };
    let ([GameToken::Word(written)] | [GameToken::Number(_), GameToken::Word(written)]) = label.tokens[..]
    else {
        return guess_in_label(&label, spec)
            .map_or(Ok(label.content().count()), |word| Err(TextFault::GuessOrLabel(word)));
    };
    let rest = Vec::from_iter(line.content().skip(1).filter(|token| !token.is_conjunction()));
    // Two words with nothing between them may be a remark, as in `Slate: lucky guess`.
    let lists_guesses = after_colon.trim().split([' ', ',']).count() > 2 && rest.len() > 1;
    match body.len() {
        _ if written.like_a_name || (lists_guesses && !spec.lexicon().contains(written.word)) => Ok(1),
        // One word before the colon may be a guess whose colours went wrong, or that has a remark.
        _ if rest.is_empty() || rest.iter().any(|token| token.word().is_none()) => Ok(0),
        1 if lists_guesses && !written.in_capitals => Ok(1),
        // Nobody plays the same word on every turn.
        2.. if body.iter().map(|line| line.content().next()).all_equal() => Ok(1),
        _ => Err(TextFault::GuessOrLabel(written.word)),
    }
}
