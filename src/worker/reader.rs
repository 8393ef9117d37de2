//! The reader worker, as `public/app/reader-host.js` calls it. Requests and replies are encoded.

use super::protocol::{Reply, Request, Task, TaskId, decode, encode, encode_output};
use super::reader_tasks::{PRACTICE_TITLE, Pasted, ReaderTask};
use leptordle_core::boards::Preset;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::variant::Variant;
use leptordle_import::{self as import, Pixels, decode_text};
use std::fmt::Display;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Default)]
pub struct Reader {
    lexicon: Option<Lexicon>,
}

fn reply<T: Task>(id: TaskId, _task: T, output: Result<T::Output, impl Display>) -> Vec<u8> {
    encode(&Reply::done(
        id,
        output.map(|output| encode_output::<T>(&output)).map_err(|error| error.to_string()),
    ))
}

fn unreadable(error: import::ListError) -> String {
    format!("I can’t use that list: {error}.")
}

/// Gives `text` to `read`, unless it is the page's own export, whose rows could pass for a single game.
fn unless_export<T>(text: &str, read: impl Fn(&str) -> Result<T, import::TextError>) -> Result<T, String> {
    // A chat may be many megabytes of JSON, which is not worth parsing if it lacks the export's key.
    if text.contains(r#""leptordle""#)
        && serde_json::from_str::<serde_json::Value>(text).is_ok_and(|file| file["leptordle"] == "games")
    {
        return Err("That’s a file of Leptordle games. To add them, open “Your games” and tap Import.".into());
    }
    read(text).map_err(|error| error.to_string())
}

/// A shared practice game is of no puzzle, so it must not reach the record as today's.
fn unless_practice(pasted: Pasted, text: &str) -> Result<Pasted, String> {
    let is_undated = match &pasted {
        Pasted::Game(game) => game.date().is_none(),
        other => matches!(other, Pasted::Boards(..)),
    };
    if is_undated && text.contains(PRACTICE_TITLE) {
        return Err(
            "That’s a practice game, so there’s no puzzle to add it to. Its link opens its review.".into()
        );
    }
    Ok(pasted)
}

fn started(request: &[u8]) -> Option<(TaskId, ReaderTask)> {
    if let Request::Start(id, task) = decode(request)? { Some((id, task)) } else { None }
}

/// Text is read as the game on show, which is `variant`, unless it turns out to be another.
fn read_pasted(text: &str, variant: Variant, lexicon: &Lexicon) -> Result<Pasted, import::TextError> {
    let many_results = || {
        let found = (variant == Variant::WORDLE).then(|| import::read_results(text, variant, lexicon))?;
        found.ok().filter(|found| found.results().len() > 1)
    };
    if let Some(fragment) = import::link_to_open(text).filter(|_| many_results().is_none()) {
        return Ok(Pasted::Link(fragment));
    }
    if let Some(other) = import::other_game_in_text(text, variant, lexicon) {
        return Ok(Pasted::OtherGame(other));
    }
    let as_boards =
        |variant| import::read_boards(text, variant, lexicon).map(|boards| Pasted::Boards(variant, boards));
    // A heading does not tell Chill or Extreme from Quordle, so it counts only if its boards or their order differ.
    let differs =
        |named: &Variant| (named.boards(), named.is_sequence()) != (variant.boards(), variant.is_sequence());
    let named = import::game_named_in(text).map(Preset::variant).filter(differs);
    if variant.boards() > 1 {
        return as_boards(named.unwrap_or(variant));
    }
    import::read_game(text, variant, lexicon).map(Pasted::Game).or_else(|error| {
        many_results().map(|found| Ok(Pasted::Results(found))).or(named.map(as_boards)).unwrap_or(Err(error))
    })
}

fn read_picture(
    pixels: Pixels<'_>,
    variant: Variant,
    lexicon: &Lexicon,
) -> Result<Pasted, import::ImageError> {
    let other_length =
        |error| import::other_length_in_screenshot(pixels, variant).map(Pasted::OtherGame).ok_or(error);
    import::read_screenshot(pixels, variant, lexicon).map(Pasted::Game).or_else(other_length)
}

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a request that comes without a file. A reading is over in one step, so there is
    /// nothing to cancel or pause, and only the words matter.
    pub fn handle(&mut self, request: &[u8]) {
        if let Some(Request::<ReaderTask>::Words(lexicon)) = decode(request) {
            self.lexicon = Some(lexicon);
        }
    }

    /// Answers a request about `file`. No reply means that it is a picture which is safe to decode,
    /// and whose pixels should go to `read_pixels`.
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(&self, request: &[u8], file: &[u8]) -> Option<Vec<u8>> {
        let ((id, task), lexicon, text) = (started(request)?, self.lexicon.as_ref()?, || decode_text(file));
        Some(match task {
            ReaderTask::ReadPastedGame(task) => {
                let text = text();
                let pasted = unless_export(&text, |text| read_pasted(text, task.0, lexicon));
                reply(id, task, pasted.and_then(|pasted| unless_practice(pasted, &text)))
            }
            ReaderTask::ReadResults(task) => {
                let results = unless_export(&text(), |text| import::read_results(text, task.0, lexicon));
                reply(id, task, results)
            }
            ReaderTask::ReadScreenshot(task) => reply(id, task, Err(import::check_image_size(file).err()?)),
            ReaderTask::ReadBoardsInPicture(task) => {
                reply(id, task, Err(import::check_image_size(file).err()?))
            }
            ReaderTask::ReadPastAnswers(task) => {
                reply(id, task, import::read_past_answers(&text(), lexicon).map_err(unreadable))
            }
            ReaderTask::ReadWordList(task) => {
                reply(id, task, import::read_word_list(&text(), lexicon).map_err(unreadable))
            }
            ReaderTask::DecodeText(task) => reply(id, task, Ok::<_, String>(text())),
        })
    }

    #[wasm_bindgen(js_name = readPixels)]
    pub fn read_pixels(&self, request: &[u8], width: usize, height: usize, rgba: &[u8]) -> Option<Vec<u8>> {
        let ((id, task), lexicon, pixels) =
            (started(request)?, self.lexicon.as_ref()?, Pixels::new(width, height, rgba));
        match task {
            ReaderTask::ReadScreenshot(task) => {
                Some(reply(id, task.clone(), pixels.and_then(|pixels| read_picture(pixels, task.0, lexicon))))
            }
            ReaderTask::ReadBoardsInPicture(task) => Some(reply(
                id,
                task.clone(),
                pixels.and_then(|pixels| import::read_screenshot_of_boards(pixels, task.0, lexicon)),
            )),
            _ => None,
        }
    }

    /// The reply to a request whose file the browser could not open.
    pub fn fail(&self, request: &[u8], message: String) -> Option<Vec<u8>> {
        Some(encode(&Reply::done(started(request)?.0, Err(message))))
    }
}

#[cfg(all(test, feature = "app"))]
mod tests {
    use super::*;
    use crate::testing::{drafts, english, words};
    use crate::worker::reader_tasks::{ReadPastedGame, ReadResults, ReadScreenshot, ReadWordList};

    fn read<T: Task + Into<ReaderTask>>(task: T, file: &[u8]) -> Option<Result<T::Output, String>> {
        let mut reader = Reader::new();
        reader.handle(&encode(&Request::<()>::Words(english().clone())));
        let reply: Reply =
            decode(&reader.read_file(&encode(&Request::Start(7, task.into())), file)?).unwrap();
        assert_eq!(reply.id, 7);
        Some(reply.update.decoded::<T>().output)
    }

    #[test]
    fn each_task_gets_its_own_kind_of_output_or_a_message() {
        let pasted = |text: &str| read(ReadPastedGame(Variant::WORDLE), text.as_bytes()).unwrap().unwrap();
        assert!(matches!(pasted("crane -Y--G"), Pasted::Game(game) if game.rows() == drafts("crane:-Y--G")));
        assert!(
            matches!(pasted(&"Wordle 7 1/6\n🟩🟩🟩🟩🟩\n".repeat(2)), Pasted::Results(found) if found.results().len() == 2)
        );
        assert_eq!(read(ReadWordList, b"moist, CRANE").unwrap().unwrap().words, words("moist crane"));
        assert!(read(ReadWordList, b"cat").unwrap().unwrap_err().contains("not 3"));
        assert_eq!(pasted("planet -Y--G-"), Pasted::OtherGame(Variant::new(6, 6).unwrap()));
    }

    #[test]
    fn a_heading_tells_a_sequence_from_the_game_on_show() {
        let game_of = |heading: &str, shown: Variant| {
            let share = format!("{heading}\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜");
            let Ok(Pasted::Boards(game, _)) = read_pasted(&share, shown, english()) else {
                panic!("{heading}")
            };
            game
        };
        let (plain, sequence) = (Preset::Quordle.variant(), Preset::QuordleSequence.variant());
        let chill = plain.resized(None, Some(12)).unwrap();
        assert_eq!(game_of("Daily Sequence Quordle 5", plain), sequence);
        assert_eq!([sequence, chill].map(|shown| game_of("Daily Quordle 5", shown)), [plain, chill]);
    }

    #[test]
    fn an_export_is_sent_on_to_your_games() {
        let export = include_bytes!("../../tests/fixtures/saved/games-1.json");
        let as_game = read(ReadPastedGame(Variant::WORDLE), export).unwrap().unwrap_err();
        assert!(as_game.contains("open “Your games” and tap Import"), "{as_game}");
        assert_eq!(read(ReadResults(Variant::WORDLE), export).unwrap().unwrap_err(), as_game);
        for rows in [r#"["crane:GGGGG"]"#, r#"["crane:GGGGG", "slate:GGGGG", "planet:GGGGGG"]"#] {
            let export = format!(r#"{{"leptordle": "games", "version": 2, "data": {rows}}}"#);
            assert_eq!(
                read(ReadPastedGame(Variant::WORDLE), export.as_bytes()).unwrap().unwrap_err(),
                as_game
            );
        }
    }

    #[test]
    fn a_practice_game_is_never_read_as_a_real_one() {
        let pasted = |text: &str| read(ReadPastedGame(Variant::WORDLE), text.as_bytes()).unwrap();
        let (share, link) = ("Leptordle practice 1/6\n\n🟩🟩🟩🟩🟩\n", "#r=pvtne:GGGGG&practice");
        assert!(pasted(share).unwrap_err().contains("practice game"));
        assert_eq!(read(ReadPastedGame(Preset::Quordle.variant()), share.as_bytes()), Some(pasted(share)));
        assert_eq!(pasted(&format!("{share}{link}")), Ok(Pasted::Link(link.to_owned())));
        let chat = "Wordle 7 1/6\n🟩🟩🟩🟩🟩\n".repeat(2) + share + link;
        assert!(matches!(pasted(&chat), Ok(Pasted::Results(found)) if found.results().len() == 2));
    }

    #[test]
    fn only_a_sound_picture_goes_on_to_be_decoded() {
        let picture = include_bytes!("../../tests/fixtures/screenshots/toast-light.png");
        assert_eq!(read(ReadScreenshot(Variant::WORDLE), picture), None);
        assert!(
            read(ReadScreenshot(Variant::WORDLE), b"text").unwrap().unwrap_err().contains("not a picture")
        );
    }
}
