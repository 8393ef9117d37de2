//! `plan`, `define` and known letters, through the binary.
#![cfg(feature = "cli")]

#[path = "support/command.rs"]
mod command;

use command::{file, json, number, original_answers, run, text};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Clue, Word};
use serde_json::{Value, json};

fn word(value: &Value) -> Word {
    value.as_str().unwrap().parse().unwrap()
}

fn refusal(arguments: &str) -> String {
    let output = run(arguments);
    assert!(!output.status.success(), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

/// The guesses that the tree takes for `answer`, and whether it loses. A lost game ends one past the limit.
fn play(mut tree: &Value, answer: Word, guesses_left: usize) -> (usize, bool) {
    for taken in 1..=guesses_left {
        let clue = Clue::against(answer, word(&tree["word"]));
        if clue.is_win() {
            return (taken, false);
        }
        tree = &tree["branches"][clue.feedback().to_string()];
        assert_eq!(tree.is_null(), taken == guesses_left, "{answer} after {clue}");
    }
    (guesses_left + 1, true)
}

#[test]
fn playing_every_answer_through_a_plan_gives_the_figures_that_it_claims() {
    let originals = original_answers();
    let listed = format!("--answers {}", originals.path().display());
    let mut losing = 0;
    for (position, guesses_left) in [
        (format!("crane:-Y--Y {listed}"), 5),
        (format!("crane:----- split:---YG --hard --used 2 {listed}"), 2),
        ("slate:----Y diner:---GG cover:-G-GG --hard --protect-streak --date 2026-12-25".to_owned(), 3),
        ("--pattern _r___ --has eo --lacks slatn --used 5 --date 2026-12-25".to_owned(), 1),
        ("audio:Y---- --date 2026-12-25".to_owned(), 5),
    ] {
        let (plan, solved) = (json(&format!("plan {position}")), json(&format!("solve {position}")));
        let answers = plan["answers"].as_array().unwrap();
        let (mut expected, mut loss) = (0.0, 0.0);
        for answer in answers {
            let (taken, is_lost) = play(&plan["tree"], word(&answer["word"]), guesses_left);
            expected += number(&answer["probability"]) * taken as f64;
            loss += number(&answer["probability"]) * f64::from(is_lost);
        }
        assert_eq!(json!(answers.len()), solved["covered"]);
        for claim in [&plan, &solved["suggestions"][0]] {
            assert!((number(&claim["expected"]) - expected).abs() < 1e-9, "{position}");
            assert!((number(&claim["loss"]) - loss).abs() < 1e-9, "{position}");
        }
        losing += usize::from(loss > 0.0);
    }
    assert!(losing >= 3);
}

#[test]
fn the_plan_from_salet_takes_the_published_7920_guesses() {
    let (originals, guesses) = (original_answers(), "crates/leptordle-core/data/original-guesses.txt");
    let plan = json(&format!(
        "plan --try salet --exact --answers {} --guesses {guesses}",
        originals.path().display()
    ));
    assert_eq!(
        Lexicon::english().originals().map(|answer| play(&plan["tree"], answer, 6).0).sum::<usize>(),
        7920
    );
}

#[test]
fn a_plan_prints_as_a_tree_or_says_why_there_is_none() {
    let answers = file("light might night");
    let lists = format!("--answers {}", answers.path().display());
    let tree = "Certain in 3 more guesses.\n\n-GGGG  MIGHT  (2 words)\n  -GGGG  NIGHT\n";
    assert!(text(&format!("plan {lists}")).ends_with(tree));
    assert!(text(&format!("plan --used 5 {lists}")).contains("to MIGHT NIGHT"));
    assert!(refusal("plan crane:GGGGG").contains("nothing to plan. Solved."));
    assert!(refusal("plan crane:GY___").contains("every letter and colour"));
    assert!(refusal("plan crane:--G-- --hard --try moist").contains("the 3rd letter must be A"));
}

#[test]
fn known_letters_keep_every_word_that_fits_and_mix_with_clues() {
    let left = |arguments: &str| -> Vec<String> {
        let solved = json(&format!("solve --pattern _r___ --has eo --lacks slatn {arguments}"));
        let mut words: Vec<String> = solved["candidates"]
            .as_array()
            .unwrap()
            .iter()
            .map(|found| word(&found["word"]).to_string())
            .collect();
        words.sort();
        words
    };
    let plain = |test: fn(&str) -> bool| -> Vec<String> {
        let fits = |word: &String| {
            &word[1..2] == "r"
                && word.contains('e')
                && word.contains('o')
                && !word.contains(['s', 'l', 'a', 't', 'n'])
        };
        Lexicon::english()
            .words()
            .map(|word| word.to_string())
            .filter(|word| fits(word) && test(word))
            .collect()
    };
    assert_eq!(left(""), plain(|_| true));
    assert_eq!(left("--not-at 3:e --not-at 1:o"), plain(|word| &word[2..3] != "e" && &word[..1] != "o"));
    assert_eq!(left("--has e"), plain(|word| word.matches('e').count() > 1));
    assert_eq!(left("pudgy:-----"), plain(|word| !word.contains(['p', 'u', 'd', 'g', 'y'])));
}

#[test]
fn known_letters_bind_hard_mode_and_their_faults_are_named() {
    assert!(text("solve --pattern -r--- --has eo --hard --try broil").contains("must contain E"));
    let conflict = "These can’t all be right: grey E in row 1; E is in the word.";
    assert_eq!(json("solve crane:----- --has e")["conflict"], conflict);
    assert!(text("solve crane:----- --has e").contains(conflict));
    assert!(refusal("solve --pattern _r__").contains("--pattern: a pattern has 5 places"));
    assert!(refusal("solve --not-at 6:e").contains("--not-at: “6:e” is not a place"));
    assert!(refusal("solve crane:----- --used 6").contains("makes 7"));
}

#[test]
fn a_withdrawn_word_can_be_found_but_is_not_recommended_while_another_will_do() {
    let solved = json("solve --pattern sla_e --used 2");
    let slave =
        solved["candidates"].as_array().unwrap().iter().find(|found| found["word"] == "slave").unwrap();
    assert!(number(&slave["probability"]) < 1e-3 && slave["likely"] == false);
    assert!(solved["suggestions"].as_array().unwrap().iter().all(|suggestion| suggestion["word"] != "slave"));
    assert_eq!(json("solve --pattern slave")["recommended"], "slave");
}

#[test]
fn define_gives_a_meaning_or_says_that_it_has_none() {
    let defined = json("define Raven lowps");
    assert!(defined["words"][0]["meaning"].as_str().unwrap().contains("black bird"));
    assert_eq!(defined["words"][1], json!({ "word": "lowps", "meaning": null }));
    assert!(text("define lowps").contains("no meaning is known"));
    assert!(refusal("define cat").contains("5 letters"));
}
