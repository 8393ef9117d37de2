//! Chooses the words that best fit the glyphs, the word list and the rules, and marks the close calls.
//!
//! A cost is roughly the negative logarithm of how likely a reading is. So costs add up, and the
//! cheapest reading is the likeliest.

use super::glyphs::{self, PerLetter};
use super::rows::{SeenRow, SeenTile};
use crate::Reading;
use crate::spec::GameSpec;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Draft, Letter, Word, check};

/// This is the cost of one unit of distance between a tile's ink and a glyph.
const DISTANCE_COST: f32 = 150.0;
/// Ink that is further than this from every glyph says less about which letter it is.
const USUAL_DISTANCE: f32 = 0.05;
const UNFAMILIAR_WORD_COST: f32 = 1.0;
/// The game lets only accepted words be submitted, so any other reading of such a row is very unlikely.
const SUBMITTED_NON_WORD_COST: f32 = 10.0;
/// Anything can be typed, so a row that is not yet submitted may well be no word.
const NON_WORD_COST: f32 = 1.5;
/// A rival reading within this cost of the best puts the tiles where they differ in doubt.
const MARGIN: f32 = 3.0;
/// The rules may overrule the glyphs, but only for a word within this cost of the row's cheapest.
const MAX_EXTRA_COST: f32 = 2.0 * MARGIN;
/// A letter that is further than this from its glyph is in doubt, even if it has no rival.
const MAX_SURE_DISTANCE: f32 = 0.14;
/// This bounds the work on a row that is mostly hidden, which thousands of words would fit.
const MAX_CANDIDATES: usize = 200;

#[derive(Clone, Copy)]
struct WordMatch {
    word: Word,
    cost: f32,
}

/// A row of tiles, with the words that it may spell.
struct ScoredRow<'a> {
    tiles: &'a [SeenTile],
    /// Each tile has a cost for each letter.
    costs: Vec<PerLetter>,
    /// These are sorted with the cheapest first, and there is at least one.
    candidates: Vec<WordMatch>,
}

fn letter_costs(tile: &SeenTile) -> PerLetter {
    let weight = DISTANCE_COST * USUAL_DISTANCE / tile.best_distance().max(USUAL_DISTANCE);
    tile.distances.unwrap_or(PerLetter::ZERO).scaled(weight)
}

impl<'a> ScoredRow<'a> {
    fn new(tiles: &'a [SeenTile], lexicon: &Lexicon, trusts_word_list: bool) -> Self {
        let mut row = Self { tiles, costs: tiles.iter().map(letter_costs).collect(), candidates: Vec::new() };
        let non_word_cost =
            if row.is_submitted() && trusts_word_list { SUBMITTED_NON_WORD_COST } else { NON_WORD_COST };
        let letters = || glyphs::letters_in(lexicon.alphabet());
        let nearest: Vec<Letter> = row.costs.iter().map(|costs| costs.least_of(letters())).collect();

        // The candidates are the nearest letters, the accepted words, and the nearest with one changed.
        let mut candidates = vec![row.candidate(&nearest, non_word_cost)];
        if tiles.iter().all(|tile| tile.distances.is_some()) {
            candidates.extend(lexicon.entries().iter().map(|entry| {
                let word = entry.word();
                let prior = if entry.is_familiar() { 0.0 } else { UNFAMILIAR_WORD_COST };
                WordMatch { word, cost: prior + row.cost_of(word.letters()) }
            }));
        }
        for at in (0..tiles.len()).filter(|at| tiles[*at].distances.is_some()) {
            let mut changed = nearest.clone();
            for letter in letters() {
                changed[at] = letter;
                candidates.push(row.candidate(&changed, non_word_cost));
            }
        }

        let cheapest = candidates.iter().map(|candidate| candidate.cost).fold(f32::INFINITY, f32::min);
        candidates.retain(|candidate| candidate.cost <= cheapest + MAX_EXTRA_COST);
        candidates.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        candidates.truncate(MAX_CANDIDATES);
        row.candidates = candidates;
        row
    }

    fn cost_of(&self, letters: &[Letter]) -> f32 {
        self.costs.iter().zip(letters).map(|(costs, letter)| costs.get(*letter)).sum()
    }

    fn candidate(&self, letters: &[Letter], prior: f32) -> WordMatch {
        let word = Word::new(letters.iter().copied()).expect("a row is as long as the game's words");
        WordMatch { word, cost: prior + self.cost_of(letters) }
    }

    fn is_submitted(&self) -> bool {
        self.tiles.iter().any(|tile| tile.mark.is_some())
    }

    /// Gives the candidates that would get this row's sure colours against `answer`, or all if it is `None`.
    fn fitting(&self, answer: Option<Word>) -> impl Iterator<Item = &WordMatch> {
        self.candidates.iter().filter(move |candidate| {
            answer.is_none_or(|answer| {
                let feedback = check(answer, candidate.word);
                let mut marks = self.tiles.iter().zip(feedback.marks());
                marks.all(|(tile, mark)| !tile.mark_is_sure || tile.mark.is_none_or(|seen| seen == *mark))
            })
        })
    }

    /// Whether so little shows that more words would fit than were kept.
    fn is_mostly_hidden(&self) -> bool {
        self.candidates.len() == MAX_CANDIDATES
            && self.tiles.iter().filter(|tile| tile.covered).count() > self.tiles.len() / 2
    }

    /// Gives the cost of the cheapest word that fits `answer`. A mostly hidden row rules no answer out, since its
    /// word may be among those that were not kept.
    fn cost_against(&self, answer: Option<Word>) -> Option<f32> {
        let dearest = || self.candidates.last().filter(|_| self.is_mostly_hidden());
        self.fitting(answer).next().or_else(dearest).map(|candidate| candidate.cost)
    }

    /// Reads the row as `word`, and flags the tiles that are doubtful whatever the other rows say.
    fn read_as(&self, word: Word, spec: GameSpec<'_>) -> (Draft, Vec<bool>) {
        let is_non_word = self.is_submitted() && !spec.lexicon().contains(word);
        // With so little to go by, a guess at the hidden letters would only mislead.
        let is_mostly_hidden = self.is_mostly_hidden();
        let (mut draft, mut doubtful) = (spec.blank_row(), Vec::new());
        for (at, (tile, &letter)) in self.tiles.iter().zip(word.letters()).enumerate() {
            let has_letter = tile.distances.is_some() && !(tile.covered && is_mostly_hidden);
            let is_overruled = letter != self.costs[at].least_of(glyphs::letters().chain([letter]));
            let is_unclear = has_letter && (is_overruled || tile.best_distance() > MAX_SURE_DISTANCE);
            draft.letters_mut()[at] = has_letter.then_some(letter);
            draft.marks_mut()[at] = tile.mark;
            doubtful.push(is_non_word || is_unclear || tile.covered || !tile.mark_is_sure);
        }
        (draft, doubtful)
    }
}

/// An answer that the game may have had, with the cost of the cheapest words that it would explain.
#[derive(Clone, Copy)]
struct Hypothesis {
    /// This is `None` when the rules are set aside.
    answer: Option<Word>,
    cost: f32,
}

/// Gives a hypothesis for each of `answers` that some reading of every row fits.
fn hypotheses(rows: &[ScoredRow<'_>], answers: impl Iterator<Item = Option<Word>>) -> Vec<Hypothesis> {
    // Rows with few candidates rule an answer out soonest, so they are tried first.
    let mut rows: Vec<&ScoredRow> = rows.iter().collect();
    rows.sort_by_key(|row| row.candidates.len());
    let hypothesis = |answer| {
        let costs = rows.iter().map(|row| row.cost_against(answer));
        Some(Hypothesis { answer, cost: costs.sum::<Option<f32>>()? })
    };
    answers.filter_map(hypothesis).collect()
}

/// Scores the rows, and gives a hypothesis for each answer that explains them all.
fn explain<'a>(seen: &'a [SeenRow], lexicon: &Lexicon) -> (Vec<ScoredRow<'a>>, Vec<Hypothesis>) {
    let score = |trusts_word_list| -> Vec<ScoredRow> {
        seen.iter().map(|tiles| ScoredRow::new(tiles, lexicon, trusts_word_list)).collect()
    };
    let rows = score(true);
    // Several rows that are plainly no words come from a game with another word list, so this one is no guide.
    let is_non_word = |row: &&ScoredRow| {
        let is_in_view = row.tiles.iter().any(|tile| !tile.covered);
        row.is_submitted() && is_in_view && !lexicon.contains(row.candidates[0].word)
    };
    if rows.iter().filter(is_non_word).count() > 1 {
        return (score(false), Vec::new());
    }
    let possible = hypotheses(&rows, lexicon.words().map(Some));
    (rows, possible)
}

/// Whether some one answer gives these rows their colours.
pub fn obey_rules(seen: &[SeenRow], spec: GameSpec<'_>) -> bool {
    !explain(seen, spec.lexicon()).1.is_empty()
}

/// Reads the rows together, as the words that one answer explains most cheaply.
pub fn choose(seen: &[SeenRow], spec: GameSpec<'_>) -> Reading {
    let (rows, mut possible) = explain(seen, spec.lexicon());
    // If no answer gives these rows then something is misread, and it could be any submitted tile.
    let breaks_rules = possible.is_empty();
    if breaks_rules {
        possible = hypotheses(&rows, [None].into_iter());
    }
    let best = possible.iter().copied().min_by(|one, other| one.cost.total_cmp(&other.cost));
    let best = best.expect("with the rules set aside, every row has a candidate that fits");
    possible.retain(|hypothesis| hypothesis.cost < best.cost + MARGIN);

    Reading::new(rows.iter().map(|row| {
        let word = row.fitting(best.answer).next().unwrap_or(&row.candidates[0]).word;
        let (draft, mut doubtful) = row.read_as(word, spec);
        for rival in possible.iter().flat_map(|hypothesis| rivals(row, *hypothesis, best.cost)) {
            for (flag, (own, other)) in doubtful.iter_mut().zip(word.letters().iter().zip(rival.letters())) {
                *flag |= own != other;
            }
        }
        if breaks_rules && row.is_submitted() {
            doubtful.fill(true);
        }
        (draft, doubtful)
    }))
}

/// Gives the words for `row` with which `hypothesis` would stay within the margin of the best reading.
fn rivals(row: &ScoredRow<'_>, hypothesis: Hypothesis, best_cost: f32) -> impl Iterator<Item = Word> {
    // The hypothesis's cost includes that of the row's cheapest fit, which a rival would replace.
    let mut fitting = row.fitting(hypothesis.answer).peekable();
    let limit = fitting.peek().map_or(0.0, |cheapest| cheapest.cost + best_cost + MARGIN - hypothesis.cost);
    fitting.take_while(move |rival| rival.cost < limit).map(|rival| rival.word)
}
