//! Tests lists of past answers in tables, JSON and source code.

use super::{assert_lists, past_answers, summary, warnings};
use crate::testing::english;

#[test]
fn reads_tables_by_their_columns() {
    assert_lists(
        "1000:erupt 1001:toxin",
        &[
            "\u{feff}Number,Date,Word\r\n\r\n\"1,000\",3/15/2024,ERUPT\r\n,,\r\nNumber,Date,Word\r\n\"1,001\",3/16/2024,TOXIN\r\n",
            "Past answers\nword;note;date;number\nerupt;\"a;b\";15.03.24;1000,0\ntoxin;;16.03.24;1001,0",
            "number  date  word\r1000  45366  erupt\r1001  45367  toxin",
            "| number | date | word |\n|--|--|--|\n| 1000 | 2024-03-15 00:00:00 | [erupt](https://example.org/a) |\n| 1001 | 20240316 | toxin |",
            "date,opener,answer,guess 2\n2024-03-15,slate,erupt,trend\n2024-03-16,crane,toxin,point",
            "Date,First word,Word of the day\n2024-03-15,slate,erupt\n2024-03-16,crane,toxin",
            "Date,Wordle,Guess 1,Guess 2\n3/15/2024,ERUPT,SLATE,TREND\n3/16/2024,TOXIN,CRANE,POINT",
            "Date,Wordle,Guess 1,Score\n3/15/2024,ERUPT,SLATE,2\n3/16/2024,TOXIN,CRANE,2",
            "## March 2024\n| Day | Word |\n|--|--|\n| Mar 15 | erupt |\n| Mar 16 | toxin |",
            "date\tword\nFri Mar 15 07:00:00 EST 2024\terupt\nSat Mar 16 07:00:00 EST 2024\ttoxin",
            "Wordle #1 to #1001\n#1000 erupt\n#1001 toxin",
            "Today\t1002\tReveal\nMar. 16\t1001\tTOXIN\nMar. 15\t1000\tERUPT\nRead more\nTerms\nPrivacy\nHelp",
            "2024-03-15 ERUPT (3 tries)\n2024-03-16 TOXIN (4 tries)",
            "<p>#1000 <span>E</span><span>R</span>\n<span>U</span><span>P</span><span>T</span></p><p>#1001 <b>TOXIN</b></p>",
            "Day 1000,erupt\nDay 1001,toxin",
            "date,start_word,final_word\n2024-03-15,slate,erupt\n2024-03-16,crane,toxin",
            "Puzzle,Guess 1,Guess 2,Target\n1000,slate,trend,erupt\n1001,crane,point,toxin",
            "id,date,word,level\n1,2024-03-15,erupt,tough\n2,2024-03-16,toxin,usual",
            "number,date,word\n1,2024-03-15,erupt\n2,2024-03-16,toxin",
            "word,date\nerupt,45366\ntoxin,45367",
            "word,date\nerupt,45366.0\ntoxin,45367.75",
            "year,month,day,word\n2024,3,15,erupt\n2024,3,16,toxin",
            "date,word,result\n2024-03-15,slate,erupt\n2024-03-16,slate,toxin",
            r#"<?xml version="1.0"?><all count="2"><day date="2024-03-15">erupt</day><day date="2024-03-16">toxin</day></all>"#,
            "<all>\n<day word='erupt' number='1000' level='tough'/>\n<day word='toxin' number='1001'/>\n</all>",
            "2024-03-15 06:00 INFO answer=erupt\n2024-03-16 06:00 INFO answer=toxin",
            "March 15, 2024, ERUPT\nMarch 16, 2024, TOXIN",
            "March 2024\nMarch 15\tERUPT\nMarch 16\tTOXIN",
            "number,date,word,note\n1000,2024-03-15,erupt,\"of lava\n1001,2024-03-16,toxin,a poison",
            "number,date,word,note\n1000,2024-03-15,erupt,\"of lava,\nabout magma\"\n1001,2024-03-16,toxin,a poison",
            "note, number, date, word\n\"hi, all\", 1000, \"March 15, 2024\", erupt\n, 1001, 2024-03-16, toxin",
            "<html><style>a { color: \"green\" }</style><a>Login</a><table>\n<tr><th>Date</th><th>Word</th></tr>\n<tr>\n<td>2024-03-15</td>\n<td class=\"title\">ERUPT</td></tr>\n<tr><td>2024-03-16</td><td>TOXIN</td></tr></table>",
            "1000 ERUPT To burst out, often with great force\n1001 TOXIN A poison",
        ],
    );
}

#[test]
fn two_named_columns_of_words_are_not_joined() {
    let error = past_answers("opener,played\ncrane,short\nslate,guise\nadieu,peril").unwrap_err();
    assert!(error.to_string().starts_with("“opener” and “played” could each be"), "{error}");
}

#[test]
fn a_column_of_opening_words_is_not_taken_for_the_answers() {
    let table = |names| format!("Date,{names}\n2024-03-15,crane,erupt\n2024-03-16,slate,toxin");
    for names in [
        "Starting word,Result",
        "Starter word,Correct",
        "First word,Solved",
        "Opening word,Second word",
        "My word,Correct",
        "Seed word,Actual",
    ] {
        let error = past_answers(&table(names)).unwrap_err();
        assert!(error.to_string().contains("could each be the words"), "{names}: {error}");
    }
    assert_lists(
        "1000:erupt 1001:toxin",
        &[&table("Starting word,Winning word"), &table("Word used,Wordle")],
    );
    assert!(warnings(&table("Starting word,Answer")).is_empty());
    assert_eq!(
        warnings("Date,Starting word,Tries\n2024-03-15,crane,4\n2024-03-16,slate,3"),
        ["I took the words under “Starting word”, which may not be past answers."]
    );
}

#[test]
fn a_table_that_dates_only_some_words_gets_a_warning() {
    assert_eq!(
        warnings("word,used,date\nabase,no,\nforty,yes,2024-03-01"),
        ["Some rows have a date and some don’t, such as ABASE, but all count as played."]
    );
    assert!(warnings("word,date\nforty,2024-03-01\nurban,2024-03-02").is_empty());
    assert!(warnings("date,word,tries\n2024-03-01,forty,3\n2024-03-02,urban,4\n,Average,3.5").is_empty());
    assert!(warnings("word,score\nforty,3\nurban,4").is_empty());
}

#[test]
fn numbers_from_a_column_of_ids_get_a_warning_unless_something_bears_them_out() {
    assert!(warnings("id,word\n40,forty\n41,urban")[0].starts_with("I took the ids for puzzle numbers"));
    assert!(warnings("id,word\n0,cigar\n1,rebut").is_empty());
    assert!(warnings("id,word\n1,forty\n2,urban").is_empty());
    assert!(warnings("id,word,date\n986,forty,2024-03-01\n987,urban,2024-03-02").is_empty());
}

#[test]
fn reads_json_and_source_code_by_their_keys() {
    assert_lists(
        "1000:erupt 1001:toxin",
        &[
            r#"{"count": 2, "meta": {"epoch": 1, "total": 2}, "answers": [{"day": "1000", "answer": "ERUPT"}, {"day": "1001", "answer": "TOXIN"}]}"#,
            r#"{"id":7,"solution":"erupt","print_date":"2024-03-15","days_since_launch":1000,"editor":"Tracy"}
               {"id":9,"solution":"toxin","print_date":"2024-03-16","days_since_launch":1001,"editor":"Tracy"}"#,
            r#"{"2024-03-15": {"puzzle": {"word": "erupt"}}, "2024-03-16": {"puzzle": {"word": "toxin"}}}"#,
            r#"{"erupt": "2024-03-15", "toxin": "2024-03-16"}"#,
            r#"{"1000": "erupt", "1001": "toxin"}"#,
            r#"[{"day": 1000, "target": "erupt", "turns": 4}, {"day": 1001, "target": "toxin", "turns": 3}]"#,
            r#"{"Fri Mar 15 2024": "erupt", "Sat Mar 16 2024": "toxin"}"#,
            r#"{"March 2024": [{"day": 15, "index": 1000, "answer": "erupt"}, {"day": 16, "index": 1001, "answer": "toxin"}]}"#,
            r#"{"2024": {"2024-03-15": "erupt", "2024-03-16": "toxin"}}"#,
            r#"[["2024-03-15", "erupt"], ["2024-03-16", "toxin"]]"#,
            r#"["2024-03-15 erupt", "2024-03-16 toxin"]"#,
            r#"{"title": "Every answer", "rows": ["Wordle 1000: ERUPT", "Wordle 1001: TOXIN"]}"#,
            r#"[{"year": 2024, "month": "March", "day": 15, "w": "erupt"}, {"year": 2024, "month": "March", "day": 16, "w": "toxin"}]"#,
            r#"[{"created": "2025-01-01", "date": "2024-03-15T05:00:00Z", "word": "erupt", "guesses": ["slate", "crane"]},
                {"created": "2025-01-01", "date": "2024-03-16T05:00:00Z", "word": "toxin", "guesses": ["adieu", "moist"]}]"#,
            r#"[{"month": "March", "answers": [{"n": 1000, "w": "erupt"}, {"n": 1001, "w": "toxin"}]}]"#,
            "export const PAST: Entry[] = [\n  { date: new Date('2024-03-15'), word: 'erupt' }, // about lava\n  { date: '2024-03-16', word: 'toxin', },\n];",
            "import react from \"react\";\nPAST = [(\"2024-03-15\", \"erupt\"), (\"2024-03-16\", \"toxin\")]\nprint(\"ready\")",
            "export default {\"erupt\": \"2024-03-15\",\n\"toxin\": \"2024-03-16\"};",
            "const past = [\n  { id: 1000, answer: 'erupt', hint: 'about magma' },\n  { id: 1001, answer: 'toxin', hint: 'venom' },\n];",
            "h = [{date: '2024-03-15', guesses: ['slate'], word: 'erupt'}, {date: '2024-03-16', guesses: [], word: 'toxin'}]",
            "PAST = [\n  (date(2024, 3, 15), 'erupt'),\n  (datetime.date(2024, 3, 16), 'toxin'),\n]",
            "INSERT INTO words (day, word) VALUES ('2024-03-15', 'erupt'), ('2024-03-16', 'toxin');",
            r#"[{"date": "2024-03-15", "word": "erupt"}, {"date": "2024-03-16", "word": "toxin"}, {"da"#,
        ],
    );
    // JavaScript counts months from 0 and C# from 1, so such a call gives no date.
    assert_lists(
        "erupt toxin",
        &["past = [{on: new Date(2024, 2, 15), word: 'erupt'}, {on: new Date(2024, 2, 16), word: 'toxin'}]"],
    );
    assert_lists(
        "1000:erupt",
        &[r#"{"id":7,"solution":"erupt","print_date":"2024-03-15","editor":"Tracy"}"#],
    );
    assert_lists(
        "aback abase belly",
        &[
            r#"{"a": ["aback", "abase"], "b": ["belly"]}"#,
            r#"{"past": ["aback", "abase", "belly"], "remaining": ["zebra", "zonal"]}"#,
            r#"{"words": "aback abase belly", "count": 3}"#,
            "String[] words = {\"aback\", \"abase\", \"belly\"}; int count = 3;",
            "const words = new Set(['aback', 'abase', 'belly']);",
            "const words = `\naback\nabase\nbelly`.split('\\n');",
        ],
    );
}

#[test]
fn a_short_list_of_used_words_is_chosen_over_all_the_words() {
    let all = serde_json::json!(Vec::from_iter(english().originals()));
    for name in ["usedWords", "pastAnswers", "previous_solutions"] {
        let code = format!("const {name} = ['crane', 'slate'];\nconst allWords = {all};");
        assert_lists(
            "crane slate",
            &[&code, &format!(r#"{{"{name}": ["crane", "slate"], "valid": {all}}}"#)],
        );
        assert_lists("crane", &[&code.replace(", 'slate'", "")]);
    }
}

#[test]
fn a_web_page_s_script_is_read_if_the_page_shows_no_list() {
    let page =
        |body: &str, script: &str| format!("<html><body>{body}<script>{script}</script></body></html>");
    let rows = "const past = [{date: '2024-03-01', word: 'forty'}, {date: '2024-03-02', word: 'urban'}];";
    let json = r#"{"past": {"2024-03-01": "forty", "2024-03-02": "urban"}}"#;
    let events = "const events = ['click', 'focus', 'input', 'paste'];";
    assert_lists(
        "986:forty 987:urban",
        &[
            &page("<button>Reset</button>", rows),
            &page("", json),
            &page("<script src='menu.js'></script><script>start()</script>", rows),
            &page("<p>#986 FORTY</p><p>#987 URBAN</p>", events),
        ],
    );
    assert!(past_answers(&page("", rows)).unwrap().warnings[0].contains("I took the one in its script"));
    let two_lists = format!("{events} const keys = ['shift', 'enter'];");
    assert_lists(
        "crane slate",
        &[&page("<li>CRANE<li>SLATE", events), &page("<li>CRANE<li>SLATE", &two_lists)],
    );
    assert!(past_answers(&page("", &two_lists)).unwrap_err().to_string().contains("could each be the words"));
    let all = Vec::from_iter(english().originals().take(100));
    let game = page("<p>WEARY</p><p>PILLS</p>", &format!("const all = {};", serde_json::json!(all)));
    assert_eq!(Vec::from_iter(past_answers(&game).unwrap().answers.into_iter().map(|(word, _)| word)), all);
    assert_lists("crane slate vinyl", &[&page("<ul><li>CRANE<li>SLATE<li>VINYL</ul>", events)]);
}

#[test]
fn keys_are_no_answers_even_if_all_of_them_are_words() {
    assert_lists(
        "crane slate",
        &[
            r#"{"epoch": 1, "count": 2, "words": ["crane", "slate"]}"#,
            r#"{"today": [{"word": "moist"}], "past": ["crane", "slate"]}"#,
            r#"{"2024-03": ["crane"], "2024-04": ["slate"]}"#,
        ],
    );
    assert_lists(
        "986:forty 987:urban",
        &[
            r#"[{"label": "March 1, 2024", "value": "forty"}, {"label": "March 2, 2024", "value": "urban"}]"#,
            "val past = mapOf(\n\"2024-03-01\" to \"forty\",\n\"2024-03-02\" to \"urban\",\n)",
        ],
    );
}

#[test]
fn a_table_s_header_and_footer_are_no_rows() {
    for table in [
        "Word #\tWord\n986\tforty\n987\turban",
        "986,forty\n987,urban",
        "Date,Word,1 try,2 tries\n2024-03-01,forty,0,4\n2024-03-02,urban,1,6",
    ] {
        let list = past_answers(table).unwrap();
        assert_eq!(summary(&list), "986:forty 987:urban");
        assert_eq!([list.warnings, list.passed_over].concat(), [""; 0], "{table:?}");
    }
    let page = "Answer\tDate\nFORTY\t2024-03-01\nURBAN\t2024-03-02\nSTATE\t2024-03-03";
    for (above, below) in [("", "\nAbout\nTerms"), ("SHARE\n", "\nOlder\nNewer")] {
        let list = past_answers(&format!("{above}{page}{below}")).unwrap();
        assert_eq!((summary(&list), list.warnings), ("986:forty 987:urban 988:state".to_owned(), vec![]));
    }
    let error = past_answers("date,word,word\n2024-03-01,slate,forty\n2024-03-02,crane,urban").unwrap_err();
    assert!(error.to_string().starts_with("column 2 and column 3 could each be"), "{error}");
}

#[test]
fn a_web_page_s_buttons_are_no_list_but_its_dated_or_many_words_are() {
    let all = Vec::from_iter(english().originals().take(150));
    let read = |body: &str, count: usize| {
        let page = format!("{body}<script>const all = {};</script>", serde_json::json!(all[..count]));
        Vec::from_iter(past_answers(&page).unwrap().answers.into_iter().map(|(word, _)| word))
    };
    assert_eq!(read("<p>ENTER</p><p>CLOSE</p>", 4), all[..4]);
    assert_eq!(read("<p>Reset</p><p>Stats</p>", 4), all[..4]);
    assert_eq!(read(&format!("<p>#986 {}</p>", all[9]), 4), all[9..10]);
    assert_eq!(read(&String::from_iter(all[..20].iter().map(|word| format!("<li>{word}"))), 150), all[..20]);
}

#[test]
fn a_page_that_quotes_a_line_of_code_is_still_a_page() {
    let prose = "You can use the list in your own programs if you like, and here is how.\n".repeat(4);
    assert_lists("crane slate vinyl", &[&format!("crane\nslate\nvinyl\n{prose}x = ['crane']")]);
}

#[test]
fn an_answer_with_its_puzzle_s_number_is_no_sum() {
    for table in ["Count,986\nUrban,987\nState,988\nWorst,989", "count,986\nurban,987\nstate,988\nworst,989"]
    {
        let list = past_answers(table).unwrap();
        assert_eq!(summary(&list), "986:count 987:urban 988:state 989:worst");
        assert_eq!([list.warnings, list.passed_over].concat(), [""; 0], "{table:?}");
    }
}

#[test]
fn a_table_may_be_kept_column_by_column() {
    assert_lists(
        "1000:erupt 1001:toxin",
        &[
            r#"{"count": 2, "dates": ["2024-03-15", "2024-03-16"], "words": ["erupt", "toxin"]}"#,
            r#"{"number": [1001, 1000], "opener": ["slate", "crane"], "answer": ["toxin", "erupt"]}"#,
            r#"[{"date": "2024-03-15", "w": "erupt", "guesses": ["slate", "crane"], "left": [90, 4]},
                {"date": "2024-03-16", "w": "toxin", "guesses": ["adieu", "moist"], "left": [70, 2]}]"#,
            r#"{"date": {"0": 1710460800000, "1": 1710547200000}, "word": {"0": "erupt", "1": "toxin"}}"#,
            r#"{"tries": {"3/15/2024": 3, "3/16/2024": 4}, "word": {"3/15/2024": "erupt", "3/16/2024": "toxin"}}"#,
            "dates = ['2024-03-15', '2024-03-16']\nwords = ['erupt', 'toxin']",
        ],
    );
    assert_lists("1000:erupt toxin", &[r#"{"date": ["2024-03-15", null], "word": ["erupt", "toxin"]}"#]);
    // Where the columns differ, nothing says which date is whose.
    assert_lists(
        "erupt toxin",
        &[
            r#"{"dates": ["2024-03-14", "2024-03-15", "2024-03-16"], "words": ["erupt", "toxin"]}"#,
            r#"{"date": {"a": "2024-03-14", "b": "2024-03-15"}, "word": {"0": "erupt", "1": "toxin"}}"#,
        ],
    );
}
