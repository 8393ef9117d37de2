//! Finds the likeliest single slips behind a board that no plausible word fits.

use crate::filter::{Candidate, Pool};
use crate::lexicon::{Alphabet, Lexicon};
use crate::rules::{Draft, Letter, Mark, RowTest, Word};
use serde::{Deserialize, Serialize};
use std::fmt;

/// How many repairs are offered.
const OFFERED: usize = 4;

// These say how easy each slip is to make, where a tap too few or too many counts 1.
const TWO_TAPS_OFF: f64 = 0.7;
const NEIGHBOURS_SWAPPED: f64 = 0.15;
const OTHERS_SWAPPED: f64 = 0.02;
const NEXT_KEY: f64 = 0.03;
const OTHER_KEY: f64 = 0.004;
const LETTERS_SWAPPED: f64 = 0.03;
/// A word that the game would have refused is surely mistyped, so its typos count this much more.
const NOT_A_WORD: f64 = 100.0;

const ORDINALS: [&str; Word::MAX_LENGTH] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Change {
    Colour { at: usize },
    SwappedColours { first: usize, second: usize },
    Word,
}

/// One small change to a row that would bring words back. It prints as a question and what would follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    row: usize,
    change: Change,
    mended: Draft,
    /// The likeliest word that would fit, and how many would in all.
    likeliest: Word,
    fitting: usize,
}

impl Repair {
    /// The row to change, counted from 0.
    pub fn row(&self) -> usize {
        self.row
    }

    /// That row as it would be.
    pub fn mended(&self) -> Draft {
        self.mended
    }

    /// The question alone, such as "Row 3: is the R grey?". It gives no answer away.
    pub fn question(&self) -> String {
        let colour = |at: usize| self.mended.marks()[at].map_or("unmarked", Mark::name);
        let question = match self.change {
            Change::Colour { at } => format!("is the {} {}?", self.tile_name(at), colour(at)),
            Change::SwappedColours { first, second } => {
                let (one, other) = (self.tile_name(first), self.tile_name(second));
                format!("is the {one} {} and the {other} {}?", colour(first), colour(second))
            }
            Change::Word => {
                format!("did you play {}?", self.mended.word().map(Word::upper).unwrap_or_default())
            }
        };
        format!("Row {}: {question}", self.row + 1)
    }

    /// Names a tile as "R", or as "second E" where the row has two.
    fn tile_name(&self, at: usize) -> String {
        let letters = self.mended.letters();
        let Some(letter) = letters[at] else { return format!("{} tile", ORDINALS[at]) };
        let copies = |tiles: &[_]| tiles.iter().filter(|other| **other == Some(letter)).count();
        match copies(letters) {
            1 => letter.upper().to_string(),
            _ => format!("{} {}", ORDINALS[copies(&letters[..at])], letter.upper()),
        }
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} Then {}", self.question(), self.likeliest.upper())?;
        match self.fitting {
            ..=1 => out.write_str(" fits."),
            fitting => write!(out, " and {} more fit.", fitting - 1),
        }
    }
}

fn keys_touch(alphabet: &Alphabet, one: Letter, other: Letter) -> bool {
    let widest = alphabet.keyboard().map(<[Letter]>::len).max().unwrap_or(0);
    // Shorter rows of keys are centred, so a key's column is counted in half keys.
    let place = |letter: Letter| {
        alphabet.keyboard().enumerate().find_map(|(row, keys)| {
            Some((row, 2 * keys.iter().position(|key| *key == letter)? + widest - keys.len()))
        })
    };
    place(one).zip(place(other)).is_some_and(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 2)
}

struct Slip {
    change: Change,
    mended: Draft,
    ease: f64,
}

/// Every row that one slip could have turned into `row`.
fn slips(row: Draft, lexicon: &Lexicon) -> Vec<Slip> {
    let mut slips = Vec::new();
    let typo = if row.word().is_some_and(|word| !lexicon.contains(word)) { NOT_A_WORD } else { 1.0 };
    let is_other_word =
        |mended: &Draft| *mended != row && mended.word().is_some_and(|word| lexicon.contains(word));
    for at in 0..row.length() {
        for mark in Mark::ALL.into_iter().filter(|mark| row.marks()[at].is_some_and(|shown| shown != *mark)) {
            let mut mended = row;
            mended.marks_mut()[at] = Some(mark);
            // Taps go from grey to green to yellow, so only a grey tile shown as yellow took two stray ones.
            let is_two_off = (mark, row.marks()[at]) == (Mark::Grey, Some(Mark::Yellow));
            slips.push(Slip {
                change: Change::Colour { at },
                mended,
                ease: if is_two_off { TWO_TAPS_OFF } else { 1.0 },
            });
        }
        for &letter in lexicon.alphabet().letters() {
            let mut mended = row;
            if let Some(typed) = mended.letters_mut()[at].replace(letter).filter(|_| is_other_word(&mended)) {
                let key = if keys_touch(lexicon.alphabet(), typed, letter) { NEXT_KEY } else { OTHER_KEY };
                slips.push(Slip { change: Change::Word, mended, ease: typo * key });
            }
        }
        for second in at + 1..row.length() {
            let (mut colours, mut letters) = (row, row);
            colours.marks_mut().swap(at, second);
            letters.letters_mut().swap(at, second);
            let ease = if second == at + 1 { NEIGHBOURS_SWAPPED } else { OTHERS_SWAPPED };
            if colours != row {
                slips.push(Slip {
                    change: Change::SwappedColours { first: at, second },
                    mended: colours,
                    ease,
                });
            }
            if is_other_word(&letters) {
                let ease = typo * LETTERS_SWAPPED * ease / NEIGHBOURS_SWAPPED;
                slips.push(Slip { change: Change::Word, mended: letters, ease });
            }
        }
    }
    slips
}

/// The few likeliest repairs: one colour, one letter, or two tiles swapped. They are ranked by the
/// ease of the slip times the odds of the words that would come back.
///
/// ```
/// use leptordle_core::{filter::Pool, lexicon::Lexicon, repair::repairs};
///
/// let lexicon = Lexicon::english();
/// let rows = ["crane:-Y---".parse()?, "vigpr:GGGGG".parse()?];
/// let found = repairs(&rows, &Pool::uniform(lexicon.originals()), &lexicon);
/// assert_eq!(found[0].to_string(), "Row 2: did you play VIGOR? Then VIGOR fits.");
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
pub fn repairs(rows: &[Draft], pool: &Pool, lexicon: &Lexicon) -> Vec<Repair> {
    // One slip spoils one row, so a word can come back only if it fails exactly one.
    let mut tests: Vec<RowTest> = rows.iter().copied().map(RowTest::new).collect();
    let (mut near_misses, mut fitting_now) = (vec![Vec::new(); rows.len()], Vec::new());
    for candidate in pool.candidates() {
        let tests = tests.iter_mut().enumerate();
        let mut failed = tests.filter_map(|(row, test)| (!test.admits(candidate.word())).then_some(row));
        match (failed.next(), failed.next()) {
            (None, _) => fitting_now.push(candidate.word()),
            (Some(row), None) => near_misses[row].push(*candidate),
            _ => {}
        }
    }

    let mut ranked: Vec<(f64, Repair)> = Vec::new();
    for (row, words) in near_misses.iter().enumerate().filter(|(_, words)| !words.is_empty()) {
        for Slip { change, mended, ease } in slips(rows[row], lexicon) {
            let mut test = RowTest::new(mended);
            let back: Vec<Candidate> =
                words.iter().copied().filter(|word| test.admits(word.word())).collect();
            let Some(likeliest) = back.iter().max_by(|a, b| a.odds().total_cmp(&b.odds())) else { continue };
            let merit = ease * back.iter().map(Candidate::odds).sum::<f64>();
            let fitting = back.len() + fitting_now.iter().filter(|word| test.admits(**word)).count();
            ranked.push((merit, Repair { row, change, mended, likeliest: likeliest.word(), fitting }));
        }
    }
    ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    ranked.into_iter().take(OFFERED).map(|(_, repair)| repair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::filter::WordOrder;
    use crate::rules::Clue;
    use crate::testing::{drafts, english, nyt_pool, wide_alphabet, words};

    fn offers(rows: &str) -> Vec<String> {
        repairs(&drafts(rows), &nyt_pool(1900), english()).iter().map(Repair::to_string).collect()
    }

    #[test]
    fn mends_each_kind_of_slip() {
        let colour =
            ["Row 3: is the first R green? Then RIGOR fits.", "Row 3: is the first R grey? Then VIGOR fits."];
        assert_eq!(offers("crane:-Y--- moist:-YY-- rigor:YGGGG")[..2], colour);
        assert_eq!(offers("crane:-Y--- vigpr:GGGGG")[0], "Row 2: did you play VIGOR? Then VIGOR fits.");
        assert_eq!(offers("crane:-Y--- ivgor:GGGGG")[0], "Row 2: did you play VIGOR? Then VIGOR fits.");
        assert_eq!(
            offers("crane:Y---- vigor:GGGGG")[0],
            "Row 1: is the C grey and the R yellow? Then VIGOR fits."
        );
    }

    #[test]
    fn mends_a_row_of_another_length_and_alphabet() {
        let lexicon = Lexicon::new(wide_alphabet(), words("солнышко колосник")).unwrap();
        let found = repairs(&drafts("солнышко:GGGGGGG-"), &Pool::uniform(lexicon.words()), &lexicon);
        assert_eq!(found[0].to_string(), "Row 1: is the second О green? Then СОЛНЫШКО fits.");
    }

    /// Plays games of three rows, with one tile's colour wrong and no word left.
    #[test]
    fn the_true_fix_is_nearly_always_among_the_first_three() {
        let (pool, mut rng) = (nyt_pool(1900), fastrand::Rng::with_seed(5));
        let openers = words("crane slate adieu stare audio raise house train");
        let (mut games, mut found) = (0, 0);
        while games < 1000 {
            let hidden = pool.draw(rng.f64()).unwrap();
            let mut rows: Vec<Draft> = vec![Clue::against(hidden, *rng.choice(&openers).unwrap()).into()];
            for _ in 0..2 {
                let left = WordOrder::Shuffled.arrange(&pool.words_left(&rows), true, english(), rng.u64(..));
                rows.extend(left.first().map(|guess| Draft::from(Clue::against(hidden, guess.word()))));
            }
            if rows.len() < 3 || rows[..2].iter().any(|row| row.word() == Some(hidden)) {
                continue;
            }
            let (row, at) = (rng.usize(..3), rng.usize(..5));
            let truth = rows[row];
            rows[row].marks_mut()[at] =
                truth.marks()[at].map(|mark| Mark::ALL[(mark as usize + rng.usize(1..3)) % 3]);
            if pool.words_left(&rows).all().is_empty() {
                let offered = repairs(&rows, &pool, english());
                games += 1;
                found += usize::from(
                    offered.iter().take(3).any(|repair| (repair.row, repair.mended) == (row, truth)),
                );
            }
        }
        println!("the true fix was among the first three in {found} of {games} games");
        assert!(found >= 970, "{found} of {games}");
    }
}
