//! Tests the reader of word lists.

use crate::testing::{english, spanish, words};
use crate::{WordList, read_past_answers, read_word_list};
use leptordle_core::lexicon::{Alphabet, Lexicon};

fn word_list(text: &str) -> WordList {
    read_word_list(text, english()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn assert_lists(expected: &str, is_of_another_game: bool, texts: &[&str]) {
    let is_right =
        |list: &WordList| (&list.words, list.is_of_another_game) == (&words(expected), is_of_another_game);
    let misread: Vec<_> =
        texts.iter().map(|text| (text, word_list(text))).filter(|(_, list)| !is_right(list)).collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn reads_the_words_and_nothing_around_them() {
    assert_lists(
        "crane march zzzzz",
        false,
        &[
            "CRANE march crane zzzzz",
            "\u{feff}Word\r\n\"crane\"\r\nmarch\r\nzzzzz\r\n",
            "guess\ncrane\nmarch\nzzzzz",
            "My word list\ncrane march\nzzzzz",
            "About\nMy list of openers\nCRANE\nMARCH\nZZZZZ\nReply",
            "crane (easy)\n\nmarch\n\nzzzzz",
            "<h1>Play</h1><button>Enter</button><script>const words = ['crane', 'march', 'zzzzz'];</script>",
            "<p>By <a href='/s'>Sarah Smith</a></p><p><b>Every</b> word is here</p><li>crane<li>march<li>zzzzz",
            "Word list\ncrane march\nzzzzz crane",
            "sep=;\nnote;word\nchecked;crane\nmaybe;march\nlater;zzzzz",
            "# my list\n1. crane\n2. march\n# slate\n3. zzzzz",
            "guess,count\ncrane,5\nmarch,3\nzzzzz,1\ntotal,9",
            "sep=,\nguess,count\ncrane,5\nmarch,3\nzzzzz,1",
            "My openers,\nguess,count\ncrane,5\nmarch,3\nzzzzz,1",
            "Openers,Uses\nguess,count\ncrane,5\nmarch,3\nzzzzz,1",
            r#"{"count": NaN, "words": ["crane", "march", "zzzzz",],}"#,
            "Words,Notes\ncrane,\nmarch,tough\nzzzzz,",
            "# mine\nwords:\n  - crane\n  - march\n  - zzzzz",
            "words=(crane march zzzzz)",
            "my @words = qw(\ncrane\nmarch\nzzzzz\n);",
            "class Words { void load() {\n  words.add(\"crane\");\n  words.add(\"march\");\n  words.add(\"zzzzz\");\n}}",
            "words = ['crane', 'march']\nwords += ['zzzzz']",
            r#"words <- c("crane", "march", "zzzzz")"#,
            "#separator:tab\n#html:false\ncrane\nmarch\nzzzzz",
            "crane: 5, march: 3, zzzzz: 1",
            "   5 crane\n   3 march\n   1 zzzzz\n   9 total",
            "guess count\ncrane 5\nmarch 3\nzzzzz 1\nTOTAL 9",
            "word,count\ncrane,5\nmarch,3\nzzzzz,1\ntotal,9\ntotal,100%\nAverage,3",
            "word,count\ncrane,5\nmarch,3\nTotal,8\nzzzzz,1\nTotal,1",
            "Answers, so far\ncrane, march, zzzzz\ncrane, march, zzzzz",
            "word,count\ncrane,5\nmarch\nzzzzz,1",
            "guess,count\ncrane,about 5\nmarch,about 3\nzzzzz,1",
            "| Entry | Meaning |\n|---|---|\n| crane | a bird |\n| march | brisk tramp |\n| zzzzz | sleep |",
            "guess,count\ncrane,n/a\nmarch,3\nzzzzz,1",
            "guess,count\ncrane,\nmarch,3\nzzzzz,1",
            "guess,meaning\ncrane,a large bird\nmarch,\"walk, often\"\nzzzzz,sleep",
            "crane - a large water bird\nmarch - to walk in lines\nzzzzz - the sound of sleep",
            "crane - a large white water wader\nmarch - a brisk tramp under guard\nzzzzz - a sound heard while lying",
            "#!/bin/bash\nwords=(crane march zzzzz)\nwhile true; do\n  break\ndone",
            "const WORDS = ['crane', 'march', 'zzzzz'];\nbutton.addEventListener('click', go);\npaint(row, 'green');",
            "const all = ['crane', 'march', 'zzzzz'];\ntile.classList.add('green');\nused.push('adieu');",
            "crane\nmarch (got it in 2)\nzzzzz",
            "title: My list\nwords:\n  - crane\n  - march\n  - zzzzz",
            "- crane\n- march  # tough one\n- zzzzz",
            r#"{"keywords": ["games", "words"], "list": ["crane", "march", "zzzzz"]}"#,
            "class Words {\n  String all = \"crane,march,\"\n    + \"zzzzz\";\n}",
            "crane - a bird\nmarch - brisk tramp\nzzzzz - a sound sleep",
            "crane: a heron\nmarch: tramp\nzzzzz: to sleep",
            "crane # a large bird\nmarch # to walk\nzzzzz # sleep",
            "Week 1: crane, march\nWeek 2: zzzzz, crane\nWeek 3: march, zzzzz",
            "crane,march\nzzzzz,crane",
            "| crane | march |\n|---|---|\n| zzzzz | crane |",
            "crane (1),march (2)\nzzzzz (3),crane (4)",
            "1. crane - a large bird\n2. march - to walk\n3. zzzzz - the sound of sleep",
            "- crane: a large bird\n- march: to walk\n- zzzzz: the sound of sleep",
            "My list of Wordle openers\ncrane, march,\nzzzzz, crane",
            "words: crane, march, zzzzz",
            "These are the words - crane march zzzzz",
            r#"{"tags": ["games", "words"], "words": ["crane", "march", "zzzzz"]}"#,
            "<?php\n$words = array('crane', 'march', 'zzzzz');\n?>",
            "class Words\n  WORDS = %w[\ncrane\nmarch\nzzzzz\n]\nend",
            r#"{"crane": 5, "march": 3, "zzzzz": 1, "total": 9}"#,
            "CRANE A large water bird\nMARCH To walk in lines\nZZZZZ The sound of sleep",
            r#"{"crane": "a large bird", "march": "brisk, proud tramp", "zzzzz": "sleep"}"#,
            r#"{"crane": 0.5, "march": 0.3, "zzzzz": 0.1}"#,
            r#"[{"word": "crane", "like": ["heron"]}, {"word": "march", "like": ["tramp"]}, {"word": "zzzzz"}]"#,
            "/* These words are mine. */\nstatic const char *words[] = {\n  \"crane\", // first\n  \"march\", \"zzzzz\"\n};",
            "WORDS = (\n    'crane',  # it's first\n    'march', 'zzzzz')\nprint('ready')",
        ],
    );
    assert_lists("about guess", false, &["about\tnear to\nguess\tto estimate"]);
    assert_lists("crane tries", false, &["1 crane\n2 tries"]);
    assert_lists("count", false, &["count"]);
    assert_lists("count crane", false, &["count\ncrane"]);
    assert_lists("today crane", false, &["TODAY\nCRANE", "Today (9 pts)\nCrane (7 pts)", "Today 4 Crane"]);
    assert_lists("about guess crane slate", false, &["about, guess,\ncrane, slate,"]);
    assert_lists("about guess crane slate moist", false, &["about, guess\ncrane\nslate, moist"]);
    assert_lists("words wordy", false, &["words\nwordy"]);
    assert_lists("guess tonic total", false, &["guess\ntonic\ntotal", "word,n\nguess,5\ntonic,4\ntotal,3"]);
}

#[test]
fn a_list_that_wraps_over_lines_keeps_every_word() {
    let answers = Vec::from_iter(english().originals().step_by(97));
    let check = |text: String, count: usize| {
        let past = read_past_answers(&text, english()).unwrap().answers;
        assert_eq!(word_list(&text).words, answers[..count], "{text:?}");
        assert_eq!(Vec::from_iter(past.into_iter().map(|(word, _)| word)), answers[..count], "{text:?}");
    };
    for separator in [" ", ",", ", ", " , ", "; ", "\t", " | ", " / ", " - ", ". "] {
        for (count, width) in
            [2, 4, 5, 14].into_iter().flat_map(|count| (1..=6).map(move |width| (count, width)))
        {
            // With only spaces between its words, a short line that has a slip is taken for prose, and named.
            for (quote, has_slip) in [("", false), ("\"", false), ("", count > 3 && separator != " ")] {
                let mut cells =
                    Vec::from_iter(answers[..count].iter().map(|word| format!("{quote}{word}{quote}")));
                if has_slip {
                    cells.insert(1, "cat".to_owned());
                }
                let lines = Vec::from_iter(cells.chunks(width).map(|row| row.join(separator)));
                check(lines.join("\n"), count);
                check(lines.join(&format!("{}\n", separator.trim_end())), count);
            }
        }
    }
}

#[test]
fn the_other_strings_of_a_game_s_script_are_left_out() {
    let answers = Vec::from_iter(english().originals().take(200));
    let script = format!(
        r#"var La={},Ia="present";function f(e){{return e==="enter"?"click":"error"}}"#,
        serde_json::json!(answers)
    );
    assert_eq!(word_list(&script).words, answers);
    assert_eq!(word_list(&format!("let answer = 'zebra';\n{script}")).words, answers);
    let named = word_list(&format!("const answers = ['zebra', 'zonal'];\n{script}"));
    assert_eq!(named.words, [&answers[..], &words("zebra zonal")].concat());
    let quoted = serde_json::json!(answers).to_string().replace(['[', ']'], "");
    assert_eq!(word_list(&format!("import (\n\"bufio\"\n)\nvar all = []string{{{quoted}}}")).words, answers);
}

#[test]
fn a_file_s_name_and_size_above_its_list_are_no_words() {
    let answers = Vec::from_iter(english().originals().take(60));
    let rows = String::from_iter(answers.iter().map(|word| format!("{word}\n")));
    let page = format!("Sign in\nmain\nwords.txt\nHistory\n60 lines (60 loc)\nCode\nBlame\nRaw\n{rows}Terms");
    assert_eq!(word_list(&page).words, answers);
    let past = read_past_answers(&page, english()).unwrap().answers;
    assert_eq!(Vec::from_iter(past.into_iter().map(|(word, _)| word)), answers);
}

#[test]
fn lists_that_are_joined_are_named() {
    let list = word_list("const states = ['wrong', 'right'];\nconst all = ['crane', 'moist'];");
    assert_eq!(list.words, words("crane moist wrong right"));
    assert!(list.warnings[0].starts_with("I joined the lists “all”, “states”."), "{list:?}");
    assert_eq!(word_list(r#"{"c": ["crane"], "m": ["moist"]}"#).warnings, [""; 0]);
}

#[test]
fn a_word_that_stands_out_is_kept_and_named() {
    for (text, named) in [
        ("title: Daily\nwords:\n  - forty\n  - urban", "DAILY (line 1)"),
        ("Forty\nUrban - lucky guess\nState", "LUCKY (line 2), GUESS (line 2)"),
        ("Word,Score\nforty,3\nurban,5\nWorst,5", "WORST (line 4)"),
        ("My list\nforty\nurban\nstate\nJames", "JAMES (line 5)"),
        ("forty,\nurban,tough\nstate,", "TOUGH (line 2)"),
        ("forty\t\nurban\ttough\nstate\t", "TOUGH (line 2)"),
        ("Forty\nUrban\nPrint\nEmail", "EMAIL (line 4), PRINT (line 3)"),
    ] {
        let (list, past) = (word_list(text), read_past_answers(text, english()).unwrap());
        assert!(list.words.contains(&words(&named[..5])[0]), "{list:?}");
        assert!(list.warnings[0].starts_with(&format!("I kept {named}, which")), "{list:?}");
        assert_eq!(past.warnings, list.warnings);
    }
    for text in [
        "Words:\n- about\n- forty",
        "C\nCUMIN\nD\nDONOR\nP\nPLANE PLATE POUTY PRIZE",
        "My list\nTipsy\nMetal\nyield",
        "Past answers: forty, urban, state",
        "forty - urban - state",
        "forty\nurban - lucky\nlucky",
        "Answer for 2024-03-01: forty\nurban\nstate",
    ] {
        assert_eq!(word_list(text).warnings, [""; 0], "{text:?}");
    }
}

#[test]
fn one_bad_row_is_named_and_skipped() {
    for (text, note) in [
        ("crane\nslates\nmoist", "line 2, “slates”: its word has 6 letters, not 5"),
        ("word,n\ncrane,1\n\ncr4ne,2\nmoist,3", "line 4, “cr4ne,2”: “4” is not a letter"),
        ("crane, cat, moist", "line 1, “crane, cat, moist”: a word has 4 to 8 letters, not 3"),
        (
            "crane\nmoist\n<img src=x onerror=alert(1)>",
            "line 3, “<img src=x onerror=alert(1)>”: not part of the list",
        ),
    ] {
        let list = word_list(text);
        assert_eq!((list.words, list.passed_over), (words("crane moist"), vec![note.to_owned()]));
    }
    let many: String = english().originals().take(30).map(|word| format!("{word}\n")).collect();
    let list = word_list(&format!("{many}crêpe"));
    assert_eq!((list.words.len(), list.is_of_another_game), (30, false));
    assert_eq!(list.passed_over, ["line 31, “crêpe”: “ê” is not a letter from A to Z"]);
}

#[test]
fn a_list_with_no_words_or_two_columns_of_them_is_refused() {
    let error = |text| read_word_list(text, english()).unwrap_err().to_string();
    for empty in [" \n", "guess,count", "guess count\n", "count\n5\n3", "guess,count\n,5\n,3"] {
        assert_eq!(error(empty), "found no list of five-letter words");
    }
    assert_eq!(error("Have you tried this puzzle yet"), "found no list of five-letter words");
    assert_eq!(error("cat"), "line 1, “cat”: a word has 4 to 8 letters, not 3");
    assert!(
        error("mine,yours,n\ncrane,moist,1\nslate,vigor,2").starts_with("“mine” and “yours” could each be")
    );
}

#[test]
fn another_game_s_list_keeps_its_letters_and_lengths() {
    assert_lists("perro señor caballo gato", true, &["perro señor caballo gato"]);
    assert_lists("señor mundo", true, &["SEÑOR, mundo, ya"]);
    assert_lists(
        "planet orange",
        true,
        &[
            "Words\nplanet orange",
            "word,level\nplanet,tough\norange,usual",
            r#"{"count": 2, "words": ["planet", "orange"]}"#,
        ],
    );
    assert_lists("game date rock", true, &["1. game\n2. date\n3. rock"]);
    assert_lists("planet orange", true, &["planet - a large round world\norange - a sweet fruit"]);
    assert_lists("crane planet bird moist orange", true, &["crane\nplanet\nbird\nan\nmoist\norange"]);
    assert_eq!(read_word_list("Words\nseñora, PÁJARO", &spanish()).unwrap().words, words("señora pajaro"));
}

#[test]
fn a_header_as_long_as_the_words_is_still_a_header() {
    let lexicon = Lexicon::new(Alphabet::english(), words("bird")).unwrap();
    assert_eq!(read_word_list("word\nbird\nrock", &lexicon).unwrap().words, words("bird rock"));
    assert_eq!(read_word_list("word\nwork", &lexicon).unwrap().words, words("word work"));
}

#[test]
fn a_word_that_only_resembles_a_total_a_key_or_a_date_is_kept() {
    assert_lists("crane total slate", false, &["crane 3\ntotal 4\nslate 5", "Crane,9\nTotal,4\nSlate,5"]);
    assert_lists("words crane slate", false, &["words, crane, slate:"]);
    assert_lists("april march crane", false, &["april 3\nmarch 5\ncrane 2"]);
    assert_lists(
        "crane slate moist",
        false,
        &["CRANE\nSLATE\nMoist", "crane\ncrane\ncrane\ncrane\nslate\nmoist"],
    );
}

#[test]
fn a_total_a_link_a_file_s_name_and_a_key_are_no_words() {
    assert_lists(
        "crane slate moist",
        false,
        &[
            "const all = ['crane', 'slate', 'moist'];\nif (key === 'enter') { check(); }",
            "crane 0.5\nslate 0.25\nmoist 0.25\ntotal 1.00",
            "crane\nslate\nmoist\nhttps://example.org/words",
            "crane\nslate\nmoist\nThat is all for now\nterms.txt",
            "const all = ['crane', 'slate', 'moist'];\nfunction go(e) { n = 1; if (e.key === 'Enter') { m = 2; } }",
            "title: My list\ntitle: Mine\nwords:\n  - crane\n  - slate\n  - moist",
        ],
    );
}

#[test]
fn a_long_list_is_read_whatever_stands_beside_its_words() {
    let answers = Vec::from_iter(english().originals().take(30));
    let write = |form: &str| Vec::from_iter(answers.iter().map(|word| form.replace('@', &word.to_string())));
    for text in [
        format!("{{{}}}", write(r#""@": true"#).join(",")),
        format!("[{}, 5]", write(r#""@""#).join(",")),
        format!("cat {}", write("@").join(" ")),
    ] {
        assert_eq!(word_list(&text).words, answers, "{text}");
    }
}

#[test]
fn a_page_s_menu_does_not_make_a_short_list_a_dictionary() {
    let menu = "Home\nNews\nGames\nReviews\nLogin\n\nHere is every word that has been used so far.";
    let footer = "About\nContact\nPrivacy\nTerms";
    for list in ["LEDGE\nRODEO\nDEVIL", "ledge\nrodeo\ndevil"] {
        assert_lists("ledge rodeo devil", false, &[&format!("{menu}\n{list}\n{footer}")]);
    }
}

#[test]
fn a_slip_in_a_line_of_words_is_named() {
    for (text, expected) in
        [("crane, cat", "crane"), ("crane slate cat moist vinyl", "crane slate moist vinyl")]
    {
        let list = word_list(text);
        assert_eq!(list.words, words(expected));
        assert_eq!(list.passed_over, [format!("line 1, “{text}”: a word has 4 to 8 letters, not 3")]);
    }
}
