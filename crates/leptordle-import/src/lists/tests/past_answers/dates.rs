//! Tests the dates and the puzzle numbers of past answers.

use super::{assert_lists, past_answers, summary, warnings};
use crate::testing::english;
use crate::{read_history_file, write_history_file};
use leptordle_core::history::{Day, History};
use leptordle_core::rules::Word;

#[test]
fn reads_numbers_and_dates() {
    assert_lists(
        "1000:crane 1001:slate",
        &[
            "number\tdate\tword\n1000\t2024-03-15\tcrane\n1001\t2024-03-16\tslate",
            "#1001 SLATE\n#1000 CRANE",
            "1000. crane 1001. slate",
            "CRANE #1000 03/15/24 SLATE #1001 03/16/24",
            "Wordle 1,000: Crane\nWordle 1,001: Slate",
            "Wordle #1000 (Friday, March 15th, 2024): CRANE\nToday, Wordle #1001: SLATE",
            "March 2024\nMarch 15 - #1000 - CRANE\nMar. 16 - #1001 - SLATE",
            "15 March 2024 crane\n16-Mar-24 slate",
            "15/03/2024;crane\n16.03.2024;slate",
            "crane,3/15/2024,3.9\nslate,3/16/2024,4.1",
            "1,2024-03-15,crane,Tracy Bennett\n2,2024-03-16,slate,Tracy Bennett",
            "Date\nNo.\nWord\nMarch 15\n1000\nCRANE\nMarch 16\n1001\nSLATE",
            "The answer to Wordle 1000 was CRANE, which means a bird\nWordle 1001 was slate",
            r#"{"2024-03-15": "crane", "2024-03-16": "slate"}"#,
            "| 1000 | 2024/03/15 | **CRANE** |\n| 1001 | 2024/03/16 | **SLATE** |",
            "Past answers\nMARCH\n1000 CRANE\n1001 SLATE",
            "March\u{a0}15,\u{a0}2024 CRANE\nMarch\u{a0}16,\u{a0}2024 SLATE",
            r#"{"updated": "2024-03-18", "2024-03-15": "crane", "2024-03-16": "slate"}"#,
            "Date,Contest number,Word,1 try\n3/15/2024,1000,crane,0\n3/16/2024,1001,slate,1",
            "puzzle;word\n1\u{a0}000;crane\n1 001;slate",
            "```json\n{\"count\": 2, \"2024\": {\"2024-03-15\": \"crane\", \"2024-03-16\": \"slate\"}}\n```",
        ],
    );
    assert_lists("290:crane 291:slate", &["April 2022\n4/5 crane 3/6\n4/6 slate 4/6"]);
    assert_lists("5:crane", &["5 June 24 CRANE", "24 June 5 CRANE"]);
    assert_lists("2022:crane", &["Jan 1\t2022\tCRANE", "Jan 1 #2022 CRANE"]);
}

#[test]
fn a_month_in_a_sentence_is_no_heading() {
    for sentence in ["Wordle has been running since June 2021", "It began in June 2021, as you may know"] {
        let page = format!(
            "{sentence}\nWordle #1837, Tuesday 30 June: PUPPY\nWordle #1838, Wednesday 1 July: CRANE"
        );
        assert_lists("1837:puppy 1838:crane", &[&page]);
        assert_lists("crane puppy", &[&format!("{sentence}\n30 June PUPPY\n1 July CRANE")]);
    }
}

#[test]
fn a_remark_or_a_damaged_row_moves_no_date() {
    assert_lists(
        "1000:crane 1002:slate 1003:vinyl",
        &[
            "2024-03-15 crane\n2024-03-17 slate lucky guess\n2024-03-18 vinyl",
            "2024-03-15 crane\n2024-03-17 slate so close\n2024-03-18 vinyl",
            "About\nUpdated May 29, 2024\n2024-03-15 Crane\n2024-03-17 Slate\n2024-03-18 Vinyl",
            "- [x] 2024-03-15: crane\n- [x] 2024-03-17: slate (4/6) so close\n- [x] 2024-03-18: vinyl",
            "2024-03-15 crane (tough)\n2024-03-17 slate\n2024-03-18 vinyl",
            "date,number,word\n2024-03-15,1000,crane\n2024-03-16,1001,XXXXX\n2024-03-17,1002,slate\n2024-03-18,1003,vinyl",
            r#"{"date":"2024-03-15","word":"crane"}
               {"date":"2024-03-16","word":"tox
               {"date":"2024-03-17","word":"slate"}
               {"date":"2024-03-18","word":"vinyl"}"#,
        ],
    );
    assert_lists(
        "196:rebus 197:boost",
        &["Date,Number,Word\nJanuary 1, 2022,196,rebus\nJanuary 2, 2022,197,boost"],
    );
    assert_lists(
        "1000:crane 1001:slate 1002:vinyl 1003:tough 1004:moist",
        &["#1000 crane tough\n#1001 slate tough\n#1002 vinyl tough\n#1003 tough close\n#1004 moist"],
    );
    let yaml = "- date: 2024-03-15\n  word: crane\n  score: 4\n- date: 2024-03-16\n  word: score\n  score: 3";
    assert_lists("1000:crane 1001:score", &[yaml]);
}

#[test]
fn a_doubtful_date_is_settled_by_the_list() {
    assert_lists("989:crane", &["#989 03/04/2024 crane", "989 04/03/2024 crane"]);
    assert_lists("986:forty 987:urban", &["03/04/2024\n#986 forty\n#987 urban"]);
    assert_lists("1000:slate 1019:crane", &["03/04/2024 crane\n15/03/2024 slate"]);
    assert_lists("989:crane 1000:slate", &["03/04/2024 crane\n03/15/2024 slate"]);
    assert_lists(
        "989:crane 990:slate",
        &["03/04/2024 crane\n03/05/2024 slate", "04/03/2024 crane\n05/03/2024 slate"],
    );
}

#[test]
fn numbers_that_only_count_rows_date_nothing() {
    assert_lists(
        "cigar rebut sissy",
        &["#1 cigar\n#2 rebut\n#3 sissy", "0,sissy\n1,rebut\n2,cigar", "3 sissy\n2 rebut\n1 cigar"],
    );
    assert_lists("0:cigar 1:rebut", &["#1 2021-06-19 cigar\n#2 2021-06-20 rebut", "0,cigar\n1,rebut"]);
}

#[test]
fn a_time_that_may_be_the_next_day_s_midnight_needs_its_puzzle_number() {
    for time in ["2024-02-29T23:00:00.000Z", "2024-02-29 23:00:00+00:00", "Thu, 29 Feb 2024 23:00:00 GMT"] {
        let error = past_answers(&format!("{time} forty")).unwrap_err().to_string();
        assert!(error.contains("cannot tell the time zone"), "{error}");
        assert_lists("986:forty", &[&format!("#986 {time} forty")]);
    }
    assert_lists("0:cigar", &["#0 2021-06-18T23:00:00Z cigar"]);
    assert_lists(
        "986:forty",
        &[
            "#986 2024-03-01T23:00:00.000Z forty",
            "2024-03-01T00:00:00.000Z forty",
            "2024-03-01T05:00:00Z forty",
            "2024-03-01T12:00:00Z forty",
            "2024-03-01T23:14:07Z forty",
            r#"{"saved": "2024-03-09T23:00:00Z", "answers": [{"date": "2024-03-01", "word": "forty"}]}"#,
        ],
    );
    // London's midnight moves to the day before when its clocks go forward.
    assert_lists("1016:crane 1017:slate", &["2024-03-31T00:00:00Z crane\n2024-03-31T23:00:00Z slate"]);
}

#[test]
fn a_unix_time_dates_its_row_if_it_is_a_midnight() {
    assert_lists(
        "986:forty 987:urban",
        &[
            "timestamp,word\n1709251200,forty\n1709337600,urban",
            r#"[{"t": 1709269200000, "w": "forty"}, {"t": 1709355600000, "w": "urban"}]"#,
            "timestamp,word\n1709251200.0,forty\n1709337600.0,urban",
            r#"[{"t": 1709251200000.0, "w": "forty"}, {"t": 1709337600000.0, "w": "urban"}]"#,
            r#"{"1709251200": "forty", "1709337600": "urban"}"#,
            "epoch,day,word\n1624060800,2024-03-01,forty\n1624060800,2024-03-02,urban",
            "number,time,word\n986,1709247600,forty\n987,1709334000,urban",
            "number,time,word\n986,1735732411,forty\n987,1735732412,urban",
        ],
    );
    // In a long list, some game will have ended on the hour.
    assert_lists("forty urban", &["time,word\n1709247600,forty\n1709335412,urban"]);
    let error = past_answers("time,word\n1709247600,forty\n1709334000,urban").unwrap_err().to_string();
    assert!(error.contains("cannot tell the time zone"), "{error}");
}

#[test]
fn random_histories_survive_every_form() {
    let mut rng = fastrand::Rng::with_seed(2);
    let answers: Vec<Word> = History::packaged().undated().filter(|word| word.upper() != "CIGAR").collect();
    for _ in 0..40 {
        // Bare numbers up to 31 could be the days of a month, and so date nothing.
        let (mut history, mut words, first) = (History::default(), answers.clone(), rng.u32(32..1500));
        rng.shuffle(&mut words);
        (first..first + rng.u32(3..60))
            .zip(words)
            .for_each(|(day, word)| _ = history.insert(Day::from_number(day), word));
        let file = write_history_file(&history);
        let (day, word) = history.dated().next().unwrap();
        assert!(file.starts_with(&format!("number\tdate\tword\n{first}\t{day}\t{word}\n")), "{file}");
        assert_eq!(read_history_file(&file, english()).as_ref(), Some(&history));
        let expected = summary(&past_answers(&file).unwrap());
        assert_eq!(past_answers(&file).unwrap().history(Day::from_number(0)), history);
        let write = |row: &str| -> String {
            let fill = |(day, word): (Day, Word)| {
                let (year, month, of_month) = day.ymd();
                (row.replace("ISO", &day.to_string()).replace("DMY", &format!("{of_month}/{month}/{year}")))
                    .replace("NUMBER", &day.number().to_string())
                    .replace("WORD", &word.upper())
            };
            history.dated().rev().map(fill).collect()
        };
        let rows = [
            "WORD,DMY\n",
            "NUMBER WORD\n",
            "ISO\n#NUMBER\nWORD\n",
            "WORD #NUMBER DMY ",
            "{\"epoch\": 1, \"day\": \"ISO\", \"w\": \"WORD\"}\n",
            "- date: ISO\n  word: WORD\n  epoch: 1709251200\n",
        ];
        assert_lists(&expected, &Vec::from_iter(rows.map(write).iter().map(String::as_str)));
    }
}

#[test]
fn bare_numbers_are_puzzles_only_if_they_run_on_and_no_date_says_otherwise() {
    assert_lists("forty state urban", &["forty 120\nurban 87\nstate 45"]);
    assert_lists("2021:forty 2022:urban", &["2021 forty\n2022 urban"]);
    assert_lists("986:forty 987:urban state", &["500,2024-03-01,forty\n501,2024-03-02,urban\n502,,state"]);
    assert_lists(
        "986:forty 988:state",
        &["986,2024-03-01,forty\n987,2024-03-09,urban\n988,2024-03-03,state"],
    );
}

#[test]
fn a_heading_gives_its_year_to_its_own_month_alone() {
    assert_lists(
        "986:forty 987:urban",
        &[
            "Wordle answers for March 2024\nMarch 1 FORTY\nMarch 2 URBAN",
            "Published March 5, 2026\n#986 March 1 FORTY\n#987 March 2 URBAN",
        ],
    );
    assert_lists("926:mural salty", &["January 2024\nJan 1 MURAL\nDec 31 SALTY"]);
}

#[test]
fn an_answer_that_came_twice_keeps_both_its_days() {
    assert_lists("986:forty 987:urban 988:forty", &["#986 forty\n#987 urban\n#988 forty"]);
}

#[test]
fn dates_that_lack_a_year_get_a_warning_unless_numbers_stand_in() {
    assert!(warnings("January 1: MURAL\nDecember 31: SALTY")[0].starts_with("Some dates have no year"));
    assert!(warnings("December 2023\nDec 30 THREE\nDec 31 SALTY\nJan 1 MURAL")[0].starts_with("Some dates"));
    assert!(warnings("January 1 #926: MURAL\nDecember 31 #925: SALTY").is_empty());
    assert!(warnings("January 2024\nJan 2 AGING\nJan 1 MURAL").is_empty());
}
