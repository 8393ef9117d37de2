//! Finds the likeliest single slips behind a board that no plausible word fits.

use crate::advice::{Change, Repair};
use crate::rules::{Draft, LENGTH, Letter, Mark, RowTest, Word, lexicon};

/// How many repairs are offered.
const OFFERED: usize = 4;

/// How easy each slip is, beside a tap too few or too many.
const TWO_TAPS_OFF: f64 = 0.7;
const NEIGHBOURS_SWAPPED: f64 = 0.15;
const OTHERS_SWAPPED: f64 = 0.02;
const NEXT_KEY: f64 = 0.03;
const OTHER_KEY: f64 = 0.004;
const LETTERS_SWAPPED: f64 = 0.03;
/// A typed word that the game would have refused is surely mistyped.
const NOT_A_WORD: f64 = 100.0;

fn keys_touch(one: Letter, other: Letter) -> bool {
    // In half keys, since the rows are staggered.
    let place = |letter: Letter| {
        let rows = [("qwertyuiop", 0), ("asdfghjkl", 1), ("zxcvbnm", 3)].into_iter().zip(0..);
        rows.filter_map(|((keys, indent), row): (_, usize)| {
            Some((row, 2 * keys.find(letter.lower())? + indent))
        })
        .next()
    };
    place(one).zip(place(other)).is_some_and(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 2)
}

/// Every row that one slip could have turned into `row`, with how easy that slip is.
fn slips(row: Draft) -> Vec<(Change, Draft, f64)> {
    let mut slips = Vec::new();
    let typo = if row.word().is_some_and(|word| !lexicon().contains(word)) { NOT_A_WORD } else { 1.0 };
    let accepted =
        |mended: &Draft| *mended != row && mended.word().is_some_and(|word| lexicon().contains(word));
    for at in 0..LENGTH {
        for mark in Mark::ALL.into_iter().filter(|mark| row.marks[at].is_some_and(|shown| shown != *mark)) {
            let mut mended = row;
            mended.marks[at] = Some(mark);
            // Only a grey tile turned yellow takes two stray taps.
            let two_off = (mark, row.marks[at]) == (Mark::Grey, Some(Mark::Yellow));
            slips.push((Change::Colour { at }, mended, if two_off { TWO_TAPS_OFF } else { 1.0 }));
        }
        for letter in Letter::all() {
            let mut mended = row;
            if let Some(typed) = mended.letters[at].replace(letter).filter(|_| accepted(&mended)) {
                slips.push((
                    Change::Letter,
                    mended,
                    typo * if keys_touch(typed, letter) { NEXT_KEY } else { OTHER_KEY },
                ));
            }
        }
        for second in at + 1..LENGTH {
            let (mut colours, mut letters) = (row, row);
            colours.marks.swap(at, second);
            letters.letters.swap(at, second);
            let ease = if second == at + 1 { NEIGHBOURS_SWAPPED } else { OTHERS_SWAPPED };
            if colours != row {
                slips.push((Change::SwappedColours { first: at, second }, colours, ease));
            }
            if accepted(&letters) {
                slips.push((
                    Change::SwappedLetters,
                    letters,
                    typo * LETTERS_SWAPPED * ease / NEIGHBOURS_SWAPPED,
                ));
            }
        }
    }
    slips
}

/// Ranked by the ease of the slip times the odds of the words that it would bring back.
pub fn repairs(rows: &[Draft], pool: &[(Word, f32)]) -> Vec<Repair> {
    // A word can come back only if it fails exactly one row.
    let mut tests: Vec<RowTest> = rows.iter().map(|row| RowTest::new(*row)).collect();
    let (mut near_misses, mut fitting_now) = (vec![Vec::new(); rows.len()], Vec::new());
    for &(word, odds) in pool {
        let mut failed =
            tests.iter_mut().enumerate().filter_map(|(row, test)| (!test.admits(word)).then_some(row));
        match (failed.next(), failed.next()) {
            (None, _) => fitting_now.push(word),
            (Some(row), None) => near_misses[row].push((word, f64::from(odds))),
            _ => {}
        }
    }

    let mut ranked: Vec<(f64, Repair)> = Vec::new();
    for (row, words) in near_misses.iter().enumerate().filter(|(_, words)| !words.is_empty()) {
        for (change, mended, ease) in slips(rows[row]) {
            let mut test = RowTest::new(mended);
            let back: Vec<&(Word, f64)> = words.iter().filter(|(word, _)| test.admits(*word)).collect();
            let Some(&&(likeliest, _)) = back.iter().max_by(|a, b| a.1.total_cmp(&b.1)) else { continue };
            let merit = ease * back.iter().map(|(_, odds)| odds).sum::<f64>();
            let fitting = back.len() + fitting_now.iter().filter(|word| test.admits(**word)).count();
            let place = ranked.partition_point(|(other, _)| *other >= merit);
            ranked.insert(place, (merit, Repair { row, change, mended, likeliest, fitting }));
        }
    }
    ranked.into_iter().take(OFFERED).map(|(_, repair)| repair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::filter::{Order, Pool};
    use crate::odds::{Day, History, Odds};
    use crate::rules::Clue;
    use crate::testing::{drafts, words};

    fn pool() -> (Pool, Vec<(Word, f32)>) {
        let pool = Pool::nyt(&Odds::nyt(&History::packaged(), Day::from_number(1900)));
        let odds = pool.odds();
        (pool, odds)
    }

    fn offers(rows: &str) -> Vec<String> {
        repairs(&drafts(rows), &pool().1).iter().map(Repair::to_string).collect()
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

    /// Games of three rows, with one tile's colour wrong and no word left.
    #[test]
    fn the_true_fix_is_nearly_always_among_the_first_three() {
        let ((pool, odds), mut rng) = (pool(), fastrand::Rng::with_seed(5));
        let openers = words("crane slate adieu stare audio raise house train");
        let (mut games, mut found) = (0, 0);
        while games < 1000 {
            let hidden = pool.draw(rng.f64()).unwrap();
            let mut rows: Vec<Draft> = vec![Clue::against(hidden, *rng.choice(&openers).unwrap()).into()];
            for _ in 0..2 {
                let left = Order::Shuffled.arrange(pool.left_after(&rows).all(), true, &rows, rng.u64(..));
                rows.extend(left.first().map(|guess| Draft::from(Clue::against(hidden, guess.word))));
            }
            if rows.len() < 3 || rows[..2].iter().any(|row| row.word() == Some(hidden)) {
                continue;
            }
            let (row, at) = (rng.usize(..3), rng.usize(..LENGTH));
            let truth = rows[row];
            rows[row].marks[at] =
                truth.marks[at].map(|mark| Mark::ALL[(mark as usize + rng.usize(1..3)) % 3]);
            if pool.left_after(&rows).all().is_empty() {
                games += 1;
                found += usize::from(
                    repairs(&rows, &odds)
                        .iter()
                        .take(3)
                        .any(|repair| (repair.row, repair.mended) == (row, truth)),
                );
            }
        }
        println!("the true fix was among the first three in {found} of {games} games");
        assert!(found >= 970, "{found} of {games}");
    }
}
