//! A review in words.

use crate::app::format::{estimate, fixed, number, signed};
use crate::app::word_text::headline_count;
use leptordle_core::filter::Pool;
use leptordle_core::review::{Review, ReviewRow};
use leptordle_core::rules::{Clue, Draft, IgnoredClue, Mark};
use leptordle_core::variant::Variant;

/// A cost or luck of fewer guesses than this is not worth a figure.
const NOTABLE: f64 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct RowText {
    pub figures: String,
    pub remark: String,
}

/// The whole game in a sentence, once every row has been reviewed.
pub fn verdict(clues: &[Clue], review: &Review, variant: Variant) -> Option<String> {
    let (par, (cost, luck)) = review.par().zip(review.totals())?;
    let about = if review.is_exact() { "" } else { "about " };
    let taken = match clues.last()?.is_win() {
        true => format!("You took {}", clues.len()),
        false => format!("You lost, which counts as {},", variant.max_guesses() + 1),
    };
    let skill = if cost < NOTABLE { "next to nothing".to_owned() } else { fixed(cost, 2) };
    let luck = match luck {
        NOTABLE.. => format!("good luck saved {}", fixed(luck, 2)),
        _ if luck > -NOTABLE => "your luck was even".to_owned(),
        _ => format!("bad luck added {}", fixed(-luck, 2)),
    };
    Some(format!(
        "{taken} where best play expects {about}{}: your choices cost {skill}, and {luck}.",
        fixed(par, 2)
    ))
}

/// How many words were left before each of the `clues` and after the last, counted as the first screen counts them.
pub fn words_left(pool: &Pool, clues: &[Clue]) -> Vec<usize> {
    let rows: Vec<Draft> = clues.iter().copied().map(Draft::from).collect();
    (0..=rows.len()).map(|turn| headline_count(&pool.words_left(&rows[..turn]))).collect()
}

/// What is said of `row`, which came after the `earlier` clues. `counts` are from `words_left`.
pub fn row(earlier: &[Clue], row: &ReviewRow, counts: &[usize]) -> RowText {
    let (word, earlier) = (row.clue().word(), earlier.iter().copied().map(Draft::from).collect::<Vec<_>>());
    let after = if row.clue().is_win() { "solved".to_owned() } else { number(counts[earlier.len() + 1]) };
    let better = if row.best() == word {
        "No word did better.".to_owned()
    } else {
        format!("{} was better.", row.best().upper())
    };
    let ignored =
        IgnoredClue::find(&earlier, word).map(|ignored| format!(" You {ignored}.")).unwrap_or_default();
    RowText {
        figures: format!(
            "cost {} · luck {}",
            estimate(fixed(row.cost(), 2), row.is_exact()),
            estimate(signed(row.luck(), 2), row.is_exact())
        ),
        remark: format!("Words left: {} → {after}. {better}{ignored}", number(counts[earlier.len()])),
    }
}

fn square(mark: &Mark) -> char {
    match mark {
        Mark::Grey => '⬛',
        Mark::Yellow => '🟨',
        Mark::Green => '🟩',
    }
}

/// The review as text to share. It holds no letter of the game.
pub fn spoiler_free(clues: &[Clue], hard: bool, review: &Review, variant: Variant) -> Option<String> {
    let (par, (cost, luck)) = review.par().zip(review.totals())?;
    let score = if clues.last()?.is_win() { clues.len().to_string() } else { "X".to_owned() };
    let mut lines =
        vec![format!("Leptordle {score}/{}{}", variant.max_guesses(), if hard { "*" } else { "" })];
    lines.extend(review.rows().iter().flatten().map(|row| {
        let squares: String = row.clue().feedback().marks().iter().map(square).collect();
        format!("{squares} cost {}, luck {}", fixed(row.cost(), 2), signed(row.luck(), 2))
    }));
    lines.push(format!(
        "Par {}, cost {}, luck {}",
        estimate(fixed(par, 2), review.is_exact()),
        fixed(cost, 2),
        signed(luck, 2)
    ));
    Some(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{clues, english, words};
    use leptordle_core::review::{ReviewRequest, Reviewer};
    use leptordle_core::search::{Job, SolveOptions, Solver, Work};

    /// With two answers, par is 1.5. A guess that can't tell them apart costs a whole guess.
    #[test]
    fn a_wasted_guess_and_a_lucky_win_are_put_into_words() {
        let (clues, variant) = (clues("crude:----- might:GGGGG"), Variant::WORDLE);
        let request = ReviewRequest::new(
            variant,
            &Pool::uniform(words("light might")),
            &clues,
            SolveOptions::default(),
        )
        .unwrap();
        let mut reviewer = Reviewer::new(&Solver::new(english()).unwrap(), request, true).unwrap();
        assert_eq!(verdict(&clues, reviewer.review(), variant), None);
        reviewer.run(Work::MAX, |_| {});
        let review = reviewer.review();

        let sentence =
            "You took 2 where best play expects 1.50: your choices cost 1.00, and good luck saved 0.50.";
        assert_eq!(verdict(&clues, review, variant).unwrap(), sentence);
        let last = row(
            &clues[..1],
            review.rows()[1].as_ref().unwrap(),
            &words_left(&Pool::uniform(words("light might")), &clues),
        );
        assert_eq!(
            [last.figures, last.remark],
            ["cost 0.00 · luck +0.50", "Words left: 2 → solved. No word did better."]
        );
        let shared = "Leptordle 2/6*\n⬛⬛⬛⬛⬛ cost 1.00, luck +0.00\n🟩🟩🟩🟩🟩 cost 0.00, luck +0.50\nPar 1.50, cost 1.00, luck +0.50";
        assert_eq!(spoiler_free(&clues, true, review, variant).unwrap(), shared);
    }
}
