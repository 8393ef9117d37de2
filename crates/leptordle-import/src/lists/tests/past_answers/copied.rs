//! Tests tables of past answers that were copied with a cell on each line.

use super::{assert_lists, past_answers, summary};
use leptordle_core::history::{Day, History};
use leptordle_core::rules::Word;

/// A bar stands for a line break, since these tables have a cell on each line.
fn lines(cells: &str) -> String {
    cells.replace('|', "\n")
}

#[test]
fn a_stray_or_missing_word_shifts_no_date() {
    let rows =
        [("March 3, 2024", 988, "STATE"), ("March 2, 2024", 987, "URBAN"), ("March 1, 2024", 986, "FORTY")];
    for layout in [
        "D N W",
        "N D W",
        "D W N",
        "N W D",
        "W D N",
        "W N D",
        "D W",
        "W D",
        "D n W",
        "n W D",
        "D n 4 W Share",
    ] {
        let cell = |part, (date, number, word): (&str, u32, &str)| match part {
            "D" => format!("{date}\n"),
            "N" => format!("#{number}\n"),
            "n" => format!("{number}\n"),
            "W" => format!("{word}\n"),
            other => format!("{other}\n"),
        };
        let table: String =
            rows.iter().flat_map(|row| layout.split(' ').map(|part| cell(part, *row))).collect();
        let pages = [
            "@",
            "SHARE\n@",
            "@SHARE",
            "ADIEU\n@",
            "@ADIEU",
            "Hello\n@",
            "@Hello",
            "LOGIN\n@PRINT",
            "@TERMS",
            "Posted March 4, 2024\n@",
            "Share\nEmail\n@Watch",
            "Share\n@Watch\nPrint\nEmail",
            "March 4, 2024\n#989\nReveal\n@",
        ];
        // With the word first, a day that lacks one can only come at the end.
        let pages = pages.into_iter().filter(|page| !(page.contains("Reveal") && layout.starts_with('W')));
        let pages: Vec<String> = pages.map(|page| page.replace('@', &table)).collect();
        assert_lists("986:forty 987:urban 988:state", &Vec::from_iter(pages.iter().map(String::as_str)));
    }
    let packaged = History::packaged();
    let early = packaged.undated().filter(|word| word.upper() != "SHARE").take(400);
    let cells = |(number, word): (u32, Word)| {
        let (year, month, day) = Day::from_number(number).ymd();
        (format!("{day}.{month}.{year}\n{word}\n"), format!("{number}:{word}"))
    };
    let (table, expected): (String, Vec<String>) = (1164..).zip(early).map(cells).unzip();
    assert_lists(&expected.join(" "), &[&format!("share\n{table}"), &format!("{table}share")]);
    let list = past_answers("CRANE\n2024-03-02\n987\nURBAN\n2024-03-01\n986\nFORTY").unwrap();
    assert_eq!(summary(&list), "986:forty 987:urban");
    assert!(list.warnings[0].starts_with("I took each word to come after its date, starting with URBAN"));
}

#[test]
fn a_copied_page_s_other_cells_are_no_answers_and_move_no_date() {
    let pages = [
        "Friday, March 1, 2024|FORTY|Saturday, March 2, 2024|URBAN|Sunday, March 3, 2024|STATE",
        "March 1, 2024\t986\t|FORTY|March 2, 2024\t987\t|URBAN|March 3, 2024\t988\t|STATE",
        "Date|Word|Tries|2024-03-01|FORTY|4|2024-03-02|URBAN|3|2024-03-03|STATE|5",
        "1|FORTY|2024-03-01|2|URBAN|2024-03-02|3|STATE|2024-03-03",
        "#986|FORTY|4/6|#987|URBAN|3/6|#988|STATE|5/6",
        "#988|STATE|#987|URBAN|#986|FORTY|Next|1|2|3",
        "Date|Answer|March 1, 2024|FORTY|March 2, 2024|URBAN|March 3, 2024|STATE|March 4, 2024|TBD",
        "#986|FORTY|March 1|#987|URBAN|March 2|#988|STATE|March 3|#989|—|March 4|Older",
        "March 4, 2024 - Click to reveal|March 3, 2024 - STATE|March 2, 2024 - URBAN|March 1, 2024 - FORTY",
        "March 1 - FORTY - Wordle 986 - Easy|March 2 - URBAN - Wordle 987 - Tough|March 3 - STATE - Wordle 988 - Hard",
        "986 FORTY|987 URBAN|988 STATE|© 2026 Puzzle Media",
        "Today’s Wordle answer for March 4, 2024|Today's Wordle answer (#988) is STATE.|#987 URBAN|#986 FORTY",
        "Past answers|Answer\tDate|forty\t2024-03-01|urban\t2024-03-02|state\t2024-03-03|About|Terms",
    ];
    assert_lists("986:forty 987:urban 988:state", &pages.map(lines).each_ref().map(String::as_str));
    assert_lists("1478:atria 1479:stilt", &[&lines("Wordle 1,479|STILT|Wordle 1,478|ATRIA")]);
    // Puzzle 2022 was on January 1, but here the number is a year.
    assert_lists("boost rebus siege", &[&lines("2022|Jan 1|REBUS|Jan 2|BOOST|Jan 3|SIEGE")]);
}

#[test]
fn mixed_capitals_shift_no_date() {
    let mut rng = fastrand::Rng::with_seed(4);
    for count in 2..40 {
        let rows = Vec::from_iter((100..).zip(History::packaged().undated().skip(300).take(count)));
        let write = |(number, word): &(u32, Word)| {
            let start = if rng.u8(..4) > 0 { word.upper() } else { word.to_string() };
            format!("Wordle {number} 4/6\n{}{}\n", &start[..1], &word.to_string()[1..])
        };
        let text = String::from_iter(rows.iter().map(write));
        let expected = Vec::from_iter(rows.iter().map(|(number, word)| format!("{number}:{word}")));
        assert_lists(&expected.join(" "), &[&text]);
    }
}

#[test]
fn a_hidden_answer_above_a_copied_table_shifts_no_date_in_silence() {
    for menu in ["", "About|Share|"] {
        let dates = format!("{menu}Reveal|March 4, 2024|STATE|March 3, 2024|URBAN|March 2, 2024");
        let error = past_answers(&lines(&dates)).unwrap_err().to_string();
        assert!(error.contains("cannot tell whether each word"), "{error}");
    }
    let list = past_answers(&lines("Reveal|#989|March 4|STATE|#988|March 3|URBAN|#987|March 2")).unwrap();
    assert!(list.warnings[0].contains("every date is a day out"), "{list:?}");
    let list = past_answers(&lines("#986|March 1|FORTY|#987|March 2|URBAN|#988|March 3|—|SHARE")).unwrap();
    assert!(list.warnings[0].starts_with("I kept SHARE (line"), "{list:?}");
}

#[test]
fn only_a_capitalised_button_above_a_table_is_surely_no_answer() {
    assert_lists("986:forty 987:urban", &[&lines("Share|2024-03-01|Forty|2024-03-02|Urban|2024-03-03|?")]);
    for cells in [
        "SHARE|2024-03-01|URBAN|2024-03-02|STATE|2024-03-03",
        "Forty|2024-03-01|Urban|2024-03-02|State|2024-03-03|Flame",
        "Print|#989|March 4, 2024|STATE|#988|March 3, 2024|URBAN|#987|March 2, 2024",
    ] {
        let error = past_answers(&lines(cells)).unwrap_err().to_string();
        assert!(error.contains("cannot tell whether each word"), "{error}");
    }
}

#[test]
fn a_cell_goes_to_the_row_that_it_agrees_with() {
    let pages = [
        "#989|March 4|TBD|#988|March 3|state|#986|March 1|forty",
        "#986|March 1, 2024|FORTY|#987|March 5, 2024|URBAN|#988|March 3, 2024|STATE",
        "Share|Tweet|Email|1 March|FORTY|986|3 March|STATE|988",
        "#986|FORTY (easy)|Ads help us to pay|#988|STATE|Ads help us to pay",
    ];
    assert_lists("986:forty 988:state", &pages.map(lines).each_ref().map(String::as_str));
    assert_lists("986:today 987:forty", &[&lines("TODAY|2024-03-01|FORTY|2024-03-02")]);
    assert_lists("986:forty 987:urban 988:share", &[&lines("#986|forty|#987|urban|#988|Share")]);
    assert_lists("acute scoop unity", &[&lines("Share|UNITY|25 June|ACUTE|26 June|SCOOP|27 June|Tough")]);
}

#[test]
fn a_month_s_count_of_words_is_no_answer_of_that_puzzle() {
    let page = lines("June 2021 (5 words)|0|CIGAR|1|REBUT|2|SISSY|3|HUMPH|4|AWAKE");
    assert_lists("0:cigar 1:rebut 2:sissy 3:humph 4:awake", &[&page]);
}
