//! Chooses the letters that best fit the shapes, the word list and the rules, and marks close calls.
//!
//! A cost is a rough negative log of how likely a reading is.

use super::Reading;
use super::rows::{SeenRow, SeenTile};
use crate::rules::{ALPHABET, Draft, LENGTH, Letter, Word, check, lexicon};

/// The cost of a unit of distance from a letter's shape.
const SHAPE_COST: f32 = 150.0;
/// Ink further than this from every shape says less about which letter it is.
const USUAL_DISTANCE: f32 = 0.05;
const UNFAMILIAR_WORD_COST: f32 = 1.0;
/// The game submits only accepted words, but anything can be typed.
const FORBIDDEN_WORD_COST: f32 = 10.0;
const NON_WORD_COST: f32 = 1.5;
/// A rival reading within this cost of the best puts a tile in doubt.
const MARGIN: f32 = 3.0;
/// A letter further than this from its shape is in doubt, rivals or not.
const MAX_SURE_DISTANCE: f32 = 0.14;
/// Bounds the work on a row that is mostly hidden.
const MAX_CHOICES: usize = 200;

#[derive(Clone, Copy)]
struct Choice {
    word: Word,
    cost: f32,
}

/// A row and the words that it may spell, cheapest first.
struct Row<'a> {
    tiles: &'a SeenRow,
    costs: [[f32; ALPHABET]; LENGTH],
    choices: Vec<Choice>,
}

fn letter_costs(tile: &SeenTile) -> [f32; ALPHABET] {
    let weight = SHAPE_COST * USUAL_DISTANCE / tile.best_distance().max(USUAL_DISTANCE);
    tile.distances.unwrap_or_default().map(|distance| weight * distance)
}

fn cheapest_letter(costs: &[f32; ALPHABET]) -> Letter {
    let cheaper =
        |best: Letter, next: Letter| if costs[next.index()] < costs[best.index()] { next } else { best };
    Letter::all().fold(Letter::at(0), cheaper)
}

impl<'a> Row<'a> {
    fn new(tiles: &'a SeenRow, trusts_word_list: bool) -> Self {
        let mut row = Self { tiles, costs: tiles.each_ref().map(letter_costs), choices: Vec::new() };
        let nearest = Word::from_letters(row.costs.each_ref().map(cheapest_letter));
        let non_word =
            if row.is_submitted() && trusts_word_list { FORBIDDEN_WORD_COST } else { NON_WORD_COST };
        row.offer(nearest, non_word);
        if row.is_full() {
            for entry in lexicon().entries() {
                row.offer(entry.word, if entry.is_familiar() { 0.0 } else { UNFAMILIAR_WORD_COST });
            }
        }
        for at in 0..LENGTH {
            for letter in Letter::all().filter(|_| tiles[at].distances.is_some()) {
                let mut letters = nearest.letters();
                letters[at] = letter;
                row.offer(Word::from_letters(letters), non_word);
            }
        }
        row
    }

    fn is_submitted(&self) -> bool {
        self.tiles.iter().any(|tile| tile.mark.is_some())
    }

    fn is_full(&self) -> bool {
        self.tiles.iter().all(|tile| tile.distances.is_some())
    }

    fn offer(&mut self, word: Word, prior: f32) {
        let shapes = self.costs.iter().zip(word.letters()).map(|(costs, letter)| costs[letter.index()]);
        let cost = prior + shapes.sum::<f32>();
        // The rules may overrule the shapes, but only so far.
        let reach = self.choices.first().map_or(cost, |best| best.cost) + 2.0 * MARGIN;
        if cost <= reach {
            self.choices
                .insert(self.choices.partition_point(|other| other.cost <= cost), Choice { word, cost });
            let reach = self.choices[0].cost + 2.0 * MARGIN;
            self.choices.truncate(self.choices.partition_point(|other| other.cost <= reach).min(MAX_CHOICES));
        }
    }

    /// The choices that give this row's sure colours against `answer`; all, given no answer.
    fn fitting(&self, answer: Option<Word>) -> impl Iterator<Item = &Choice> {
        self.choices.iter().filter(move |choice| {
            answer.is_none_or(|answer| {
                let mut marks = self.tiles.iter().zip(check(answer, choice.word).0);
                marks.all(|(tile, mark)| !tile.mark_is_sure || tile.mark.is_none_or(|seen| seen == mark))
            })
        })
    }

    /// The row spelling `word`, and the tiles that are doubtful in themselves.
    fn spell(&self, word: Word) -> (Draft, [bool; LENGTH]) {
        let is_non_word = self.is_submitted() && !lexicon().contains(word);
        // With so little to go by, a guess at the word would only mislead.
        let is_mostly_hidden =
            self.tiles.iter().filter(|tile| tile.covered).count() > 2 && self.choices.len() == MAX_CHOICES;
        let (mut draft, mut doubtful) = (Draft::default(), [false; LENGTH]);
        for (at, (tile, letter)) in self.tiles.iter().zip(word.letters()).enumerate() {
            let has_letter = tile.distances.is_some() && !(tile.covered && is_mostly_hidden);
            let is_unclear = has_letter
                && (letter != cheapest_letter(&self.costs[at]) || tile.best_distance() > MAX_SURE_DISTANCE);
            draft.letters[at] = has_letter.then_some(letter);
            draft.marks[at] = tile.mark;
            doubtful[at] = is_non_word || is_unclear || tile.covered || !tile.mark_is_sure;
        }
        (draft, doubtful)
    }
}

pub fn settle(seen: &[SeenRow]) -> Reading {
    let rows_given = |trust: bool| seen.iter().map(|tiles| Row::new(tiles, trust)).collect::<Vec<_>>();
    let mut rows = rows_given(true);
    // Several rows that are plainly no words mean another word list, to which ours is no guide.
    let is_foreign =
        rows.iter().filter(|row| row.is_submitted() && !lexicon().contains(row.choices[0].word)).count() > 1;
    if is_foreign {
        rows = rows_given(false);
    }
    // Rows with few choices rule an answer out soonest.
    let mut by_speed: Vec<&Row> = Vec::new();
    for row in &rows {
        by_speed.insert(by_speed.partition_point(|other| other.choices.len() <= row.choices.len()), row);
    }
    let total = |answer: Option<Word>| {
        let costs = by_speed.iter().map(|row| Some(row.fitting(answer).next()?.cost));
        Some((answer, costs.sum::<Option<f32>>()?))
    };
    let possible_answers = if is_foreign { &[] } else { lexicon().words() };
    let mut answers: Vec<_> = possible_answers.iter().filter_map(|answer| total(Some(*answer))).collect();
    // No answer gives these rows, so something is misread, and it could be anything.
    let breaks_rules = answers.is_empty();
    if breaks_rules {
        answers.extend(total(None));
    }
    let (best_answer, best_total) =
        answers.iter().fold((None, f32::INFINITY), |best, next| if next.1 < best.1 { *next } else { best });

    let mut reading = Reading { rows: Vec::new(), doubtful: Vec::new() };
    for row in &rows {
        let word = row.fitting(best_answer).next().unwrap_or(&row.choices[0]).word;
        let (draft, mut doubtful) = row.spell(word);
        for (answer, total) in answers.iter().filter(|(_, total)| *total < best_total + MARGIN) {
            let mut reach = None;
            for rival in row.fitting(*answer) {
                if rival.cost >= *reach.get_or_insert(rival.cost + best_total + MARGIN - total) {
                    break;
                }
                (0..LENGTH).for_each(|at| doubtful[at] |= rival.word.letters()[at] != word.letters()[at]);
            }
        }
        reading.rows.push(draft);
        reading.doubtful.push(if breaks_rules && row.is_submitted() { [true; LENGTH] } else { doubtful });
    }
    reading
}
