//! How well the odds foretell real answers.
#![cfg(feature = "cli")]

mod support;

use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::odds::Odds;
use leptordle_import::read_history_file;

#[test]
fn real_answers_cost_few_bits() {
    let Some(folder) = support::reference() else { return };
    let lexicon = Lexicon::english();
    let answers =
        read_history_file(&std::fs::read_to_string(folder.join("history.tsv")).unwrap(), &lexicon).unwrap();
    let bits = |history: &History| {
        let surprise =
            |day| -Odds::nyt(&lexicon, history, day).probability(answers.answer_on(day).unwrap()).log2();
        let surprises: Vec<f64> = (1689..=1887).map(Day::from_number).map(surprise).collect();
        surprises.iter().sum::<f64>() / surprises.len() as f64
    };
    let mut history = History::packaged();
    let packaged_alone = bits(&history);
    history.merge(&answers);
    let dated = bits(&history);
    println!("bits per answer: {dated:.3} with dated history, {packaged_alone:.3} with the packaged list");
    assert!(dated <= 10.15, "{dated}");
    assert!(packaged_alone <= 10.55, "{packaged_alone}");
}
