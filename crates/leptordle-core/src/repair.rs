//! Finds the likeliest single slips behind a board that no plausible word fits.

use crate::filter::{Candidate, Pool};
use crate::lexicon::{Alphabet, Lexicon};
use crate::rules::{Draft, Letter, Mark, RowTest, Word, check, proves_green};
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

/// A wrong green that later rows repeat looks confirmed, so it is this much likelier to have gone unnoticed.
const SEEMS_CONFIRMED: f64 = 10.0;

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
    followers: Vec<(usize, Draft)>,
    /// The likeliest word that would fit, and how many would with it. Unlikely words count only if none is likely.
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

    /// The later rows that had copied the slip, each as it would be.
    pub fn followers(&self) -> &[(usize, Draft)] {
        &self.followers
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
    repairs_with_copies(rows, &[], pool, lexicon)
}

/// As [`repairs`], where the greens at the `copied` rows and places were filled in from earlier rows.
/// A slip that spread to them counts as one slip, and its repair recolours them too.
///
/// ```
/// use leptordle_core::{filter::Pool, lexicon::Lexicon, repair::repairs_with_copies};
///
/// let rows = ["slate:G-G--".parse()?, "scarf:G-G--".parse()?, "sappy:GG--G".parse()?];
/// let pool = Pool::uniform(["sassy".parse()?]);
/// let found = repairs_with_copies(&rows, &[(1, 0), (1, 2), (2, 0)], &pool, &Lexicon::english());
/// assert_eq!(found[0].question(), "Row 1: is the A yellow?");
/// assert_eq!(found[0].followers(), [(1, "scarf:G-Y--".parse()?)]);
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
pub fn repairs_with_copies(
    rows: &[Draft],
    copied: &[(usize, usize)],
    pool: &Pool,
    lexicon: &Lexicon,
) -> Vec<Repair> {
    // A green that the rows above it do not prove stands on its own, wherever it once came from.
    let is_copy = |&(row, at): &(usize, usize)| copied.contains(&(row, at)) && is_proven(rows, row, at);
    let tiles = rows.iter().enumerate().flat_map(|(row, draft)| (0..draft.length()).map(move |at| (row, at)));
    let copies: Vec<(usize, usize)> = tiles.filter(is_copy).collect();

    // One slip spoils one row and its copies, so a word can come back only if it fails no second row without them.
    let mut without_copies = rows.to_vec();
    copies.iter().for_each(|&(row, at)| without_copies[row].marks_mut()[at] = None);
    let (mut loose_tests, mut tests) = (row_tests(&without_copies), row_tests(rows));
    let (mut near_misses, mut fitting_now) = (vec![Vec::new(); rows.len()], Vec::new());
    for candidate in pool.candidates() {
        let mut failed = (0..rows.len()).filter(|row| !loose_tests[*row].admits(candidate.word()));
        match (failed.next(), failed.next()) {
            (None, _) if all_admit(&mut tests, candidate.word()) => fitting_now.push(*candidate),
            (None, _) => near_misses.iter_mut().for_each(|words| words.push(*candidate)),
            (Some(row), None) => near_misses[row].push(*candidate),
            _ => {}
        }
    }

    let mut ranked: Vec<(f64, Repair)> = Vec::new();
    for (row, words) in near_misses.iter().enumerate().filter(|(_, words)| !words.is_empty()) {
        for Slip { change, mended, ease } in slips(rows[row], lexicon) {
            let mut board = rows.to_vec();
            board[row] = mended;
            let freed = free_unproven(&mut board, copies.iter().filter(|(later, _)| *later > row));
            let mut tests = row_tests(&board);
            let mut back: Vec<Candidate> =
                words.iter().copied().filter(|word| all_admit(&mut tests, word.word())).collect();
            let Some(likeliest) =
                back.iter().max_by(|a, b| a.odds().total_cmp(&b.odds())).map(Candidate::word)
            else {
                continue;
            };

            // The freed tiles take the colours that the likeliest word gives them.
            for &(later, at) in &freed {
                board[later].marks_mut()[at] =
                    board[later].word().map(|guess| check(likeliest, guess).marks()[at]);
            }
            let mut tests = row_tests(&board);
            back.retain(|word| all_admit(&mut tests, word.word()));
            let unnoticed = if freed.is_empty() { 1.0 } else { SEEMS_CONFIRMED };
            let merit = unnoticed * ease * back.iter().map(Candidate::odds).sum::<f64>();
            back.extend(fitting_now.iter().filter(|word| all_admit(&mut tests, word.word())));
            let has_likely = back.iter().any(Candidate::is_likely);
            let counts = |word: &&Candidate| word.is_likely() || !has_likely || word.word() == likeliest;
            let fitting = back.iter().filter(counts).count();
            let followers = (row + 1..rows.len())
                .filter(|later| board[*later] != rows[*later])
                .map(|later| (later, board[later]))
                .collect();
            ranked.push((merit, Repair { row, change, mended, followers, likeliest, fitting }));
        }
    }
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().take(OFFERED).map(|(_, repair)| repair).collect()
}

fn row_tests(rows: &[Draft]) -> Vec<RowTest> {
    rows.iter().copied().map(RowTest::new).collect()
}

fn all_admit(tests: &mut [RowTest], word: Word) -> bool {
    tests.iter_mut().all(|test| test.admits(word))
}

/// Whether the rows above this tile prove it green.
fn is_proven(rows: &[Draft], row: usize, at: usize) -> bool {
    rows[row].letters()[at].is_some_and(|letter| proves_green(&rows[..row], letter, at))
}

/// Takes the colour from those of the `copies` that are no longer proven, from the top down, and lists them.
fn free_unproven<'a>(
    rows: &mut [Draft],
    copies: impl Iterator<Item = &'a (usize, usize)>,
) -> Vec<(usize, usize)> {
    let mut freed = Vec::new();
    for &(row, at) in copies {
        if !is_proven(rows, row, at) {
            rows[row].marks_mut()[at] = None;
            freed.push((row, at));
        }
    }
    freed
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
    fn a_repair_counts_the_likely_words_that_it_would_leave() {
        let pool = Pool::uniform(words("light might night")).or_any_accepted(english());
        let found = repairs(&drafts("sight:-GGGY"), &pool, english());
        assert!(found[0].to_string().ends_with("and 2 more fit."), "{}", found[0]);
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

    #[test]
    fn a_slip_that_spread_comes_before_one_in_the_last_row() {
        let rows = drafts("slate:G-G-- scarf:G-G-- sappy:GG--G");
        let found = repairs_with_copies(&rows, &[(1, 0), (1, 2), (2, 0)], &nyt_pool(2016), english());
        assert_eq!(
            found[..2].iter().map(Repair::question).collect::<Vec<_>>(),
            ["Row 1: is the A yellow?", "Row 3: is the A yellow?"]
        );
    }

    /// Plays games of three rows, with one tile's colour wrong and no word left. The player guesses
    /// from the words that seem to be left, and takes each green that is offered, so a wrong one spreads.
    #[test]
    fn the_true_fix_is_nearly_always_among_the_first_three() {
        let (pool, mut rng) = (nyt_pool(1900), fastrand::Rng::with_seed(5));
        let openers = words("crane slate adieu stare audio raise house train");
        let (mut games, mut found, mut first, mut spread) = (0, 0, 0, 0);
        while games < 1000 {
            let hidden = pool.draw(rng.f64()).unwrap();
            let (row, at) = (rng.usize(..3), rng.usize(..5));
            let (mut rows, mut truth, mut copied) = (Vec::new(), Vec::new(), Vec::new());
            let mut guess = rng.choice(&openers).copied();
            while let Some(word) = guess.filter(|word| rows.len() < 3 && (*word != hidden || rows.len() == 2))
            {
                let turn = rows.len();
                truth.push(Draft::from(Clue::against(hidden, word)));
                rows.push(truth[turn]);
                for place in 0..5 {
                    if (turn, place) == (row, at) {
                        let wrong = |mark: Mark| Mark::ALL[(mark as usize + rng.usize(1..3)) % 3];
                        rows[turn].marks_mut()[place] = truth[turn].marks()[place].map(wrong);
                    } else if is_proven(&rows, turn, place) {
                        rows[turn].marks_mut()[place] = Some(Mark::Green);
                        copied.push((turn, place));
                    }
                }
                let left = WordOrder::Shuffled.arrange(&pool.words_left(&rows), true, english(), rng.u64(..));
                guess = left.first().map(Candidate::word);
            }
            if rows.len() < 3 {
                continue;
            }
            if pool.words_left(&rows).all().is_empty() {
                let offered = repairs_with_copies(&rows, &copied, &pool, english());
                let place =
                    offered.iter().position(|repair| (repair.row, repair.mended) == (row, truth[row]));
                games += 1;
                found += usize::from(place.is_some_and(|place| place < 3));
                first += usize::from(place == Some(0));
                spread += usize::from(rows[row + 1..] != truth[row + 1..]);
            }
        }
        println!(
            "of {games} games, {spread} with a slip that spread, the true fix was first in {first} and among the first three in {found}"
        );
        assert!(found >= 970 && spread > 50, "{found} of {games}");
    }
}
