//! Tests what is skipped, refused or warned of in a list of past answers.

use super::{past_answers, summary};
use crate::testing::english;
use crate::{MAX_TEXT_BYTES, read_history_file, read_word_list, write_history_file};
use leptordle_core::history::Day;
use leptordle_core::rules::Word;

#[test]
fn one_bad_row_is_named_and_skipped() {
    for (row, note) in [
        ("1\t2021-06-21\tslate", "puzzle 1 was on 2021-06-20"),
        ("1\t2021-06-20\tslat", "its word has 4 letters, not 5"),
        ("1\t2021-06-20\ts", "its word has 1 letter, not 5"),
        ("1\t2021-06-20\t", "found no word in it"),
        ("1\t\tslatx", "SLATX is not in the word list"),
        ("\t2024-02-30\tslate", "the calendar has no such date"),
        ("\t2020-02-03\tslate", "the first puzzle was on 2021-06-19"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let text = ["number\tdate\tword", "", "0\t2021-06-19\tcigar", "", row, "2\t2021-06-21\tsissy"]
                .join(ending);
            let list = past_answers(&text).unwrap();
            assert_eq!(summary(&list), "0:cigar 2:sissy");
            assert_eq!(list.passed_over, [format!("line 5, “{}”: {note}", row.trim().replace('\t', " "))]);
        }
    }
    let null = past_answers(r#"[{"no": 100, "word": "crane"}, {"no": 101, "word": null}]"#).unwrap();
    assert_eq!(null.passed_over, ["item 2, “101”: found no word in it"]);
    let twice = past_answers("#4 awake\n#5 crane\n#5 slate").unwrap();
    assert_eq!(summary(&twice), "4:awake");
    assert_eq!(twice.passed_over[1], "line 3, “#5 slate”: another row gives 2021-06-24 a different answer");
}

#[test]
fn only_lines_that_give_no_answer_are_named() {
    let notes = |text| past_answers(text).unwrap().passed_over;
    assert!(notes("- word: forty\n  date: 2024-03-01\n- word: urban\n  date: 2024-03-02").is_empty());
    assert!(notes("Week of March 1, 2024: forty, urban, state, flame, hunch, teary, clone").is_empty());
    assert_eq!(notes("2024-03-01 forty\n2024-03-02"), ["line 2, “2024-03-02”: found no word in it"]);
}

#[test]
fn what_is_ambiguous_is_refused() {
    for (text, message) in [
        ("x\n03/04/2024 crane", "line 2, “03/04/2024 crane”: cannot tell the day from the month"),
        (
            "#1000 2024-03-16 crane\n#1001 2024-03-17 slate\n#1002 2024-03-18 vinyl",
            "puzzle 1000 was on 2024-03-15",
        ),
        ("#1000 2024-03-15 crane\n#1001 2024-03-17 slate\n#1002 2024-03-18 vinyl", "puzzle 1001 was on"),
        ("CRANE\n2024-03-02\nURBAN\n2024-03-01\nFORTY", "line 1, “CRANE”: cannot tell whether each word"),
        ("SHARE\nMarch 3, 2024\nSTATE\nMarch 2, 2024\nURBAN\nMarch 1, 2024", "cannot tell whether each word"),
        ("2024-03-15,erupt,slate\n2024-03-16,toxin,crane", "column 2 and column 3 could each be the words"),
        ("First go,Last go\nslate,erupt\ncrane,toxin", "“First go” and “Last go” could each be the words"),
        (
            r#"{"red": ["crane", "slate"], "blue": ["vinyl", "moist"]}"#,
            "“blue” and “red” could each be the words",
        ),
        ("x = { red: ['crane', 'slate'], blue: ['vinyl'] }", "“blue” and “red” could each be the words"),
        (r#"{"count": 5, "error": "retry"}"#, "found no list"),
        ("count\n5\n3", "found no list"),
        ("Number,Answer,Date", "found no list"),
        (
            "Day,May,June\n1,,rupee\n2,,nasty\n3,,mourn\n4,swill,ahead\n5,tacit,allow",
            "“June” and “May” could each",
        ),
        ("2024-03-01 CRANE -> FORTY\n2024-03-02 SLATE -> URBAN", "found no list"),
        ("#1280 FLASH in 3: lucky\n#1281 BLADE in 6: close", "found no list"),
        ("Nothing to see here", "found no list"),
        ("PK\u{3}\u{4}\0\0[Content_Types].xml", "save a spreadsheet as CSV"),
        (&" ".repeat(MAX_TEXT_BYTES + 1), "over the limit of 1 MB"),
    ] {
        let error = past_answers(text).map(|list| summary(&list)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn all_the_original_answers_are_no_history() {
    let warnings = |words: Vec<Word>| past_answers(&format!("{words:?}")).unwrap().warnings;
    assert!(warnings(english().originals().skip(6).collect())[0].contains("no history"));
    assert!(warnings(english().originals().skip(250).collect()).is_empty());
}

#[test]
fn the_quick_reader_takes_only_the_file_as_it_is_written() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/history.tsv");
    assert!(read_history_file(&std::fs::read_to_string(path).unwrap(), english()).is_some());
    for row in [
        "0\t2021-06-20\tcigar",
        "0\t2021-06-19",
        "0\t2021-06-19\tciga",
        "0\t2021-06-19\tcigar\n0\t2021-06-19\trebut",
    ] {
        assert_eq!(read_history_file(&format!("number\tdate\tword\n{row}"), english()), None, "{row}");
    }
    assert_eq!(read_history_file("number,date,word\n0,2021-06-19,cigar", english()), None);
}

#[test]
fn no_text_makes_a_reader_panic() {
    let pieces = "crane~MARCH~Today~Sept~word~total~number\tdate\tword\n~2024~03~4~31~0~99999~4294967295~th~d1:~\
        Wordle~#~-~/~.~,~:~\"~\"slate\"~[~]~{~}~=~<~|~ ~ ~\t~\n~\n~\r~é~🟩~\u{feff}~2021-06-19~9999-12-31~0000-00-00";
    let pieces: Vec<&str> = pieces.split('~').collect();
    let mut rng = fastrand::Rng::with_seed(3);
    let mut lists = 0;
    for _ in 0..10_000 {
        let text: String = (0..rng.usize(..24)).map(|_| *rng.choice(&pieces).unwrap()).collect();
        if let Ok(list) = past_answers(&text) {
            let history = list.history(Day::from_number(0));
            let written = read_history_file(&write_history_file(&history), english()).unwrap();
            assert!(written.dated().eq(history.dated()) && !history.is_empty(), "{text:?}");
            lists += 1;
        }
        assert!(read_word_list(&text, english()).ok().is_none_or(|list| !list.words.is_empty()));
    }
    assert!(lists > 500);
}

/// Work that grew with the square of the length would never finish here.
#[test]
fn a_long_run_of_any_one_thing_is_refused() {
    let unclosed = ["[", "[\"", "<a ", "<&a;", "<script>", "/*", "/* 'a' ", "`", "a(1) ", r#"a("""b""" "#];
    for piece in unclosed.into_iter().chain(["1 ", "1,", "a,b\n", "2024-03-01\n", "{\"a\":1}\n"]) {
        assert!(past_answers(&piece.repeat(100_000 / piece.len())).is_err(), "{piece}");
    }
}
