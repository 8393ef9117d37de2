//! Tests the reader of past answers.

use crate::testing::{english, russian, spanish};
use crate::{
    MAX_TEXT_BYTES, PastAnswers, read_history_file, read_past_answers, read_word_list, write_history_file,
};
use leptordle_core::history::{Day, History};
use leptordle_core::rules::Word;

fn past_answers(text: &str) -> Result<PastAnswers, crate::ListError> {
    read_past_answers(text, english())
}

/// Lists the dated answers as `number:word`, and then the undated ones in alphabetical order.
fn summary(list: &PastAnswers) -> String {
    let history = list.history(Day::from_number(0));
    let dated = history.dated().map(|(day, word)| format!("{}:{word}", day.number()));
    dated.chain(history.undated().map(|word| word.to_string())).collect::<Vec<_>>().join(" ")
}

fn assert_lists(expected: &str, texts: &[&str]) {
    let read = |text| past_answers(text).map_or_else(|error| error.to_string(), |list| summary(&list));
    let start = |text: &str| text.chars().take(300).collect::<String>();
    let misread = texts.iter().map(|text| (text, read(text))).filter(|(_, read)| read != expected);
    let misread: Vec<_> = misread.map(|(text, read)| (start(text), start(&read))).collect();
    assert!(misread.is_empty(), "expected {}: {misread:#?}", start(expected));
}

#[test]
fn reads_undated_lists() {
    assert_lists(
        "crane slate vinyl",
        &[
            "CRANE SLATE VINYL",
            "\u{feff}vinyl\r\ncrane\r\n\r\nslate\r\ncrane",
            "Crane, Slate, Vinyl.",
            "CRANE | SLATE | VINYL",
            "crane\0\nslate\nvinyl",
            r#"["crane","slate","vinyl"]"#,
            "• crane\r• slate\r• vinyl",
            "1. crane\n2. slate\n3. vinyl",
            "crane 4\nslate 3\nvinyl 5",
            "Words\ncrane\nslate\nvinyl",
            "ALL PAST WORDLE WORDS\nC\nCRANE\nS\nSLATE\nV\nVINYL",
            "Every Wordle answer since 2021\nBelow, the whole list in order.\ncrane slate vinyl",
            "Updated March 3, 2025 by staff\nPast answers: crane, slate, vinyl\nShare this story",
            "FEBRUARY\nCRANE\nMARCH\nSLATE\nAPRIL\nVINYL",
            "March\nCRANE\nSLATE\nApril\nVINYL",
            "MARCH 2024\nCRANE SLATE\nAPRIL 2024\nVINYL",
            "- word: crane\n- word: slate\n- word: vinyl",
            "TODAY\nCRANE\nSLATE\nVINYL",
            "Today\nCrane\nSlate\nVinyl",
            "Today: CRANE\nYesterday: SLATE\nMarch 3: VINYL",
            "2024\ncrane\nslate\n2023\nvinyl",
            "crane\nSlate\nVINYL",
            "Games\nAll past answers\nCrane\nSlate\nVinyl\nTerms",
            "3/1 crane\n3/2 slate lucky!\n3/3 vinyl",
            "March 2024\ncrane 4/6\nslate 3/6\nvinyl 5/6",
            "March 2024\n15. CRANE\n16. SLATE\n17. VINYL",
            r#"{"2024": {"3": {"15": "crane", "16": "slate", "17": "vinyl"}}}"#,
            "word,count\ncrane,45366\nslate,45367\nvinyl,45368",
            "Home\nAbout\nLogin\nEvery answer so far\nCrane\nSlate\nVinyl\nShare\nAll rights reserved",
            "Video\nDeals\n\nAll past answers\n\nCRANE\nSLATE\nVINYL",
            "Video\nCRANE\nSLATE\nVINYL\nPress",
            "Deals\nShare\nEvery answer so far\nCrane, Slate, Vinyl",
            "Home\nDeals\nSign in\nShare\nComments\nCrane\nSlate\nVinyl",
            "crane\nslate\nvinyl\n* End of file \"guess.dat\"",
            "Crane\nslate\nvinyl",
            r#"{"words": ["CRANE", "Slate", "VINYL"], "tags": ["daily puzzle"]}"#,
            "March\ncrane\nslate\nvinyl",
            "So far we have had crane, slate, vinyl",
            "900 DATA CRANE,SLATE,VINYL",
            "word,streak\ncrane,103\nslate,104\nvinyl,105",
            "Crane\nSlate - took ages\nVinyl",
            "Today, the whole list\nCrane\nSlate\nVinyl",
            "CRANE\nSLATE\nVINYL\nSHARE THIS",
            "const solutions = ['crane', 'slate', 'vinyl']; used.push('adieu');",
            "Crane,3\nSlate,4\nVinyl,3\nWorst,4\nGames,3",
            "Word,Score\nCrane,3\nSlate,2\nVinyl,6\nCount,3\nWorst,6",
            "Past answers\nShare\nTweet\ncrane\nslate\nvinyl\nJames\nThanks for the list\nReply",
            r#"{"used": ["crane", "slate", "vinyl"], "unused": ["moist", "rigor", "vigor", "zebra"]}"#,
        ],
    );
}

#[test]
fn a_sentence_with_commas_is_no_header() {
    let page = "We list them all, by letter, for you\nA (4 words): affix, alert, amble, angle\nI (2 words): icing, indie";
    assert_lists("affix alert amble angle icing indie", &[page]);
}

#[test]
fn a_row_s_word_may_follow_any_phrase_and_a_colon() {
    assert_lists(
        "1280:flash 1281:blade",
        &[
            "2024-12-20 06:00:01,123 INFO Solved Wordle 1280 in 4/6: flash\n\
             2024-12-21 06:00:02,456 INFO Solved Wordle 1281 in 3/6: blade",
            "2024-12-20 NOTICE answer=flash\n2024-12-21 WARNING answer=blade",
            "Correct answer for Friday, December 20, 2024: FLASH\nCorrect answer for Wordle #1281: BLADE",
        ],
    );
}

#[test]
fn a_short_list_from_a_to_z_is_kept_beside_the_latest_answers() {
    assert_lists(
        "986:forty 987:urban 988:state crane",
        &["Latest\n#988 STATE\n#987 URBAN\n#986 FORTY\nFrom A to Z\nCRANE FORTY STATE URBAN"],
    );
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
fn march_and_today_can_be_answers() {
    assert_lists("every march stock", &["March\nEVERY\nApril\nMARCH\nSTOCK"]);
    assert_lists("crane march", &["June\nCrane, March"]);
    assert_lists("crane guess", &["guess\ncrane"]);
    assert_lists("today tonic", &["today\ntonic", "TODAY\nTONIC"]);
    assert_lists(
        "crane march today",
        &[
            "Past answers\nCrane\nMarch\nToday\nThat is all for now",
            "About\nLogin\nPast answers\nMarch\nCrane\nToday\nThat is all for now",
        ],
    );
    assert_lists(
        "12:march 988:state 989:cloak",
        &["#12 March\n#988 March 3, 2024 State\n#989 March 4, 2024 Cloak"],
    );
    assert_lists("crane march today vinyl", &["crane march today vinyl", "CRANE\nMARCH\nTODAY\nVINYL"]);
    assert_lists(
        "988:march 989:today",
        &[
            "March 3, 2024 #988 MARCH\nMarch 4, 2024 #989 TODAY",
            "988 march 989 today",
            "03/04/24 #989 TODAY 03/03/24 #988 MARCH 03/02/24",
            "MARCH 2024-03-03 TODAY 2024-03-04",
            "used = [\n  'march', // 2024-03-03\n  'today', // 2024-03-04\n];",
            "used = [\n  'march',  # Wordle 988\n  'today',  # Wordle 989\n]",
            "march,2024-03-03\ntoday,2024-03-04",
            "March 3 #988 March\nToday #989 Today",
            "#988 - March - to walk in lines\n#989 - Today - right about now",
            "March #988 March 3, 2024\nToday #989 March 4, 2024",
            "Mar 3 '24 march\nMar 4 '24 today",
            "March 2024\n4th - TODAY\n3rd - MARCH",
            "2024-03-03 march 3\n2024-03-04 today 5",
            "2024-03-03 - MARCH - to walk in lines\n2024-03-04 - TODAY - right about now",
        ],
    );
}

#[test]
fn an_answer_that_could_be_a_button_is_kept_and_queried() {
    for page in ["Past answers\nCrane\nShare\nThat is all for now", "Past answers\nSHARE\nCRANE"] {
        let list = past_answers(page).unwrap();
        assert_eq!(summary(&list), "crane share");
        assert!(list.warnings[0].starts_with("I kept SHARE (line"), "{list:?}");
    }
    assert_lists(
        "888:throw 889:guide 890:solid",
        &[
            "2023-11-24 throw\n2023-11-25 Guide\n2023-11-26 SOLID",
            "My Wordles,\nDate,Word\n2023-11-24,THROW\n2023-11-25,Guide\n2023-11-26,SOLID",
        ],
    );
    assert!(past_answers("Crane\nShare").unwrap().warnings.is_empty());
}

#[test]
fn a_button_in_a_row_is_told_from_its_answer_by_the_phrase_that_it_starts() {
    assert_lists("986:forty 987:urban", &["#986 Forty\n#987 Urban\n#988 Click to reveal"]);
    assert_lists(
        "986:forty 987:urban 988:click",
        &["#986 FORTY\n#987 URBAN\n#988 Click", "#986 Forty in 3\n#987 Urban in 4\n#988 Click in 2"],
    );
}

#[test]
fn a_phone_s_capital_loses_no_answer() {
    let words = Vec::from_iter(english().originals().step_by(97).map(|word| word.to_string())).join(" ");
    assert_lists(&words, &[&format!("{}{}", words[..1].to_uppercase(), words[1..].replace(' ', "\n"))]);
}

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
fn a_short_list_of_used_words_is_chosen_over_all_the_words() {
    let all = serde_json::json!(Vec::from_iter(english().originals()));
    for name in ["usedWords", "pastAnswers", "previous_solutions"] {
        let code = format!("const {name} = ['crane', 'slate'];\nconst allWords = {all};");
        assert_lists(
            "crane slate",
            &[&code, &format!(r#"{{"{name}": ["crane", "slate"], "valid": {all}}}"#)],
        );
    }
}

#[test]
fn two_named_columns_of_words_are_not_joined() {
    let error = past_answers("opener,played\ncrane,short\nslate,guise\nadieu,peril").unwrap_err();
    assert!(error.to_string().starts_with("“opener” and “played” could each be"), "{error}");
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
fn reads_the_packaged_answers_in_any_layout() {
    let answers = History::packaged().undated().collect::<Vec<_>>();
    let expected = answers.iter().map(Word::to_string).collect::<Vec<_>>().join(" ");
    let capitals: Vec<String> = answers.iter().map(|word| word.upper()).collect();
    let numbered: String = (1..).zip(&capitals).map(|(at, word)| format!("{at}. {word}\n")).collect();
    let page = format!("About\nLogin\n{expected}\nShare\nCharm");
    let damaged = format!(
        "1. XXXXX\n{}",
        String::from_iter((2..).zip(&answers).map(|(at, word)| format!("{at}. {word}\n")))
    );
    let from_zero: String = (0..).zip(&answers).map(|(at, word)| format!("{at},{word}\n")).collect();
    let rows = |width| capitals.chunks(width).map(|row| row.join("\t") + "\n").collect::<String>();
    assert_lists(
        &expected,
        &[
            &expected,
            &capitals.join(", "),
            &numbered,
            &damaged,
            &page,
            &from_zero,
            &rows(1),
            &rows(2),
            &rows(7),
        ],
    );
}

#[test]
fn foreign_letters_stay_in_their_word_and_signs_do_not() {
    assert_lists("slate", &["écrane\ncrane\u{301}\ncrane\u{fffd}\nslate"]);
    assert_lists("1000:crane 1001:slate", &["Nº 1000 crane\nNº 1001 slate"]);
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

/// A bar stands for a line break, since these tables have a cell on each line.
fn lines(cells: &str) -> String {
    cells.replace('|', "\n")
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
fn no_original_answer_is_taken_for_a_heading() {
    let list: String = english().originals().map(|word| format!("{word}\n")).collect();
    assert_eq!(past_answers(&list).unwrap().answers.len(), english().originals().count());
}

#[test]
fn a_table_that_dates_only_some_words_gets_a_warning() {
    let warnings = |text| past_answers(text).unwrap().warnings;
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
    let warnings = |text| past_answers(text).unwrap().warnings;
    assert!(warnings("id,word\n40,forty\n41,urban")[0].starts_with("I took the ids for puzzle numbers"));
    assert!(warnings("id,word\n0,cigar\n1,rebut").is_empty());
    assert!(warnings("id,word\n1,forty\n2,urban").is_empty());
    assert!(warnings("id,word,date\n986,forty,2024-03-01\n987,urban,2024-03-02").is_empty());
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
fn a_page_s_buttons_are_passed_over_however_many_and_named_once() {
    let card = |(number, word): (u32, Word)| format!("Wordle {number}\n{word}\nPlay\n");
    let cards = String::from_iter((100..130).zip(english().originals()).map(card));
    let list = past_answers(&format!("All the answers\nVideo\nDeals\n{cards}")).unwrap();
    assert_eq!(list.answers.len(), 30);
    let named = Vec::from_iter(list.passed_over.iter().map(|note| note.split(':').next().unwrap()));
    assert_eq!(named, ["line 2, “Video”", "line 3, “Deals”", "line 1, “All the answers”", "line 6, “Play”"]);
}

#[test]
fn all_the_original_answers_are_no_history() {
    let warnings = |words: Vec<Word>| past_answers(&format!("{words:?}")).unwrap().warnings;
    assert!(warnings(english().originals().skip(6).collect())[0].contains("no history"));
    assert!(warnings(english().originals().skip(250).collect()).is_empty());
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

#[test]
fn reads_lists_in_another_length_and_alphabet() {
    let list = read_past_answers("#3 SEÑORA\n#4 Pájaro\n#5 crane", &spanish()).unwrap();
    assert_eq!(summary(&list), "3:señora 4:pajaro");
    let page = "Этот человек угадал слово\nкапуста, девочка";
    assert_eq!(summary(&read_past_answers(page, &russian()).unwrap()), "девочка капуста");
}
