//! Tests lists of past answers in plain text, with the headings and buttons around them.

use super::{assert_lists, past_answers, summary};
use crate::read_past_answers;
use crate::testing::{english, russian, spanish};
use leptordle_core::history::History;
use leptordle_core::rules::Word;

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
            "Share\ncrane\nslate\nvinyl",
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
fn no_original_answer_is_taken_for_a_heading() {
    let list: String = english().originals().map(|word| format!("{word}\n")).collect();
    assert_eq!(past_answers(&list).unwrap().answers.len(), english().originals().count());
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
fn reads_lists_in_another_length_and_alphabet() {
    let list = read_past_answers("#3 SEÑORA\n#4 Pájaro\n#5 crane", &spanish()).unwrap();
    assert_eq!(summary(&list), "3:señora 4:pajaro");
    let page = "Этот человек угадал слово\nкапуста, девочка";
    assert_eq!(summary(&read_past_answers(page, &russian()).unwrap()), "девочка капуста");
}

#[test]
fn a_word_that_only_resembles_a_heading_or_a_caption_is_kept() {
    assert_lists("crane slate today", &["My list\nToday\nCrane\nSlate"]);
    assert_lists(
        "crane slate vinyl",
        &[
            "Crane\nSlate X\nVinyl",
            "crane,x\nslate\nvinyl\nThat is all for now",
            "Here is my list\ncrane\nslate\nvinyl,x",
        ],
    );
    assert_lists("crane slate", &["crane\ncrane\ncrane\nslate"]);
    assert_lists("crane moist slate vinyl", &["crane X\nmoist X\nHere is more of it\nslate\nvinyl"]);
    assert_lists(
        "986:forty 987:total",
        &[
            "2024-03-01 forty\n2024-03-02 Total",
            "Day 986 forty\nDay 987 total",
            "INFO 2024-03-01: forty\nINFO 2024-03-02: total",
        ],
    );
}
