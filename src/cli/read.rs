//! `leptordle read`: the rows in a text file or a screenshot, or the words in a list.

use super::shape::ShapeOptions;
use super::word_lists::{packaged_lexicon, read_list};
use super::{Output, files, lists};
use anstream::eprintln;
use anyhow::{Context, Result, bail, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use leptordle_core::boards::Turns;
use leptordle_core::rules::Draft;
use leptordle_core::{lexicon::Lexicon, variant::Variant};
use leptordle_import::{self as import, MAX_IMAGE_BYTES, MAX_TEXT_BYTES, Pixels, Placement, Reading};
use serde_json::json;
use std::io::Cursor;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct ReadArgs {
    /// A text, PNG, JPEG or WebP file, or - for standard input. A game of several boards may take several
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// What the file holds
    #[arg(long = "as", value_name = "KIND", default_value = "game")]
    kind: FileKind,
    #[command(flatten)]
    shape: ShapeOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FileKind {
    Game,
    /// A list, as --answers and --guesses take it
    Words,
    /// Past answers, as --history takes them
    History,
}

enum Contents {
    Text(String),
    Picture(RgbaImage),
}

pub fn run(ReadArgs { files, kind, shape }: ReadArgs) -> Result<Output> {
    let variant = shape.read()?;
    let lexicon = packaged_lexicon(variant);
    match (kind, &files[..]) {
        (FileKind::Game, _) => {}
        (FileKind::History, [path]) => return lists::show_history(path, &lexicon),
        (FileKind::Words, [path]) => {
            return read_list(path, &lexicon, shape.length).map(lists::show_words);
        }
        _ => bail!("a list is read from one file"),
    }
    if variant.boards() > 1 {
        return read_boards(files.iter().map(|path| (path.as_path(), open(path))), variant, &lexicon);
    }
    let [path] = &files[..] else {
        bail!("a game of one board is read from one file; for several, give --game or --boards")
    };
    let contents = open(path)?;
    if matches!(&contents, Contents::Text(text) if import::link_to_open(text).is_some()) {
        eprintln!(
            "warning: only a link's rows are read; open it on the page for its known letters and its rules"
        );
    }
    let variant = if shape.length.is_some() {
        variant
    } else {
        other_game(&contents, variant, &lexicon).unwrap_or(variant)
    };
    let lexicon = packaged_lexicon(variant);
    if variant.boards() > 1 {
        return read_boards([(path.as_path(), Ok(contents))].into_iter(), variant, &lexicon);
    }
    let reading: Result<Reading> = match &contents {
        Contents::Text(text) => {
            match (import::read_game(text, variant, &lexicon), import::game_named_in(text)) {
                (Err(_), Some(game)) => {
                    return read_boards(
                        [(path.as_path(), Ok(contents))].into_iter(),
                        game.variant(),
                        &lexicon,
                    );
                }
                (reading, _) => reading.map_err(Into::into),
            }
        }
        Contents::Picture(image) => {
            import::read_screenshot(pixels(image)?, variant, &lexicon).map_err(Into::into)
        }
    };
    let reading = reading.with_context(|| path.display().to_string())?;
    if reading.may_lack_top_rows() {
        eprintln!("warning: the picture may be cut at the top, so earlier rows may be missing");
    }
    if let Some([right, misplaced]) = reading.rival_colours() {
        eprintln!(
            "warning: G is {right} here and Y is {misplaced}; if your game has them the other way round, swap them"
        );
    }
    let lines = reading.rows().iter().zip(reading.doubtful()).map(|(row, doubtful)| describe(row, doubtful));
    Ok(Output { text: lines.collect(), json: serde_json::to_value(&reading)? })
}

/// The game that a file is of, if that has another length or other words than the one that was `expected`.
fn other_game(contents: &Contents, expected: Variant, lexicon: &Lexicon) -> Option<Variant> {
    let pixels = match contents {
        Contents::Text(text) => return import::other_game_in_text(text, expected, lexicon),
        Contents::Picture(image) => pixels(image).ok()?,
    };
    import::read_screenshot(pixels, expected, lexicon).err()?;
    // A board that is cut at its side has fewer columns too, but they spell few words.
    import::other_length_in_screenshot(pixels, expected).filter(|other| {
        let lexicon = packaged_lexicon(*other);
        let is_word = |row: &&Draft| row.word().is_some_and(|word| lexicon.contains(word));
        let reading = import::read_screenshot(pixels, *other, &lexicon);
        reading.is_ok_and(|reading| 2 * reading.rows().iter().filter(is_word).count() >= reading.rows().len())
    })
}

fn describe(row: impl std::fmt::Display, doubtful: &[bool]) -> String {
    let tiles: Vec<String> =
        (1..=doubtful.len()).filter(|tile| doubtful[tile - 1]).map(|tile| tile.to_string()).collect();
    match tiles.len() {
        0 => format!("{row}\n"),
        1 => format!("{row}  (check tile {})\n", tiles[0]),
        _ => format!("{row}  (check tiles {})\n", tiles.join(", ")),
    }
}

/// Adds each file's boards to those of the files before it.
fn read_boards<'a>(
    files: impl Iterator<Item = (&'a Path, Result<Contents>)>,
    variant: Variant,
    lexicon: &Lexicon,
) -> Result<Output> {
    let (mut turns, mut doubts, mut date) = (Turns::new(variant, Vec::new())?, Vec::new(), None);
    for (path, contents) in files {
        let name = || path.display().to_string();
        let boards = match contents? {
            Contents::Text(text) => import::read_boards(&text, variant, lexicon).with_context(name)?,
            Contents::Picture(image) => {
                import::read_screenshot_of_boards(pixels(&image)?, variant, lexicon).with_context(name)?
            }
        };
        let placements = Placement::all(&turns, &boards);
        let best = placements
            .first()
            .with_context(|| format!("{} shows another game than the files before it", name()))?;
        if !Placement::is_clear(&placements) {
            eprintln!(
                "warning: {} shows {} of the {} boards, and was taken to begin at board {}",
                name(),
                boards.len(),
                variant.boards(),
                best.first_board() + 1
            );
        }
        date = date.or(boards.first().and_then(Reading::date));
        turns = best.turns().clone();
        doubts.extend_from_slice(best.doubtful());
    }
    let flags = |turn: usize, board: Option<usize>| -> Vec<bool> {
        let is_doubtful = |at| doubts.iter().any(|own| *own == (board.unwrap_or(own.0), turn, at));
        (0..variant.length()).map(is_doubtful).collect()
    };
    let doubtful: Vec<Vec<bool>> = (0..turns.all().len()).map(|turn| flags(turn, None)).collect();
    let board = |board: usize| {
        let rows = turns.rows(board);
        json!({ "doubtful": Vec::from_iter((0..rows.len()).map(|turn| flags(turn, Some(board)))), "rows": rows })
    };
    Ok(Output {
        text: turns.all().iter().zip(&doubtful).map(|(turn, doubtful)| describe(turn, doubtful)).collect(),
        json: json!({
            "rows": turns.all(),
            "doubtful": doubtful,
            "date": date,
            "hard": null,
            "boards": Vec::from_iter((0..variant.boards()).map(board)),
        }),
    })
}

fn open(path: &Path) -> Result<Contents> {
    let bytes = files::read_bytes(path, MAX_IMAGE_BYTES)?;
    let open = if import::is_image(&bytes) { open_picture } else { open_text };
    open(&bytes).with_context(|| path.display().to_string())
}

fn open_text(bytes: &[u8]) -> Result<Contents> {
    ensure!(
        bytes.len() <= MAX_TEXT_BYTES,
        "The text is over the limit of {} MB.",
        MAX_TEXT_BYTES / 1_000_000
    );
    let text = import::decode_text(bytes);
    ensure!(
        !text.trim_end_matches('\0').contains('\0'),
        "The file is neither text nor a PNG, JPEG or WebP picture."
    );
    // The rows of several games could pass for one game.
    let file: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
    ensure!(
        file["leptordle"] != "games" || file["data"]["games"][1].is_null(),
        "This file holds several games. Import it on the page, under “Your games”."
    );
    Ok(Contents::Text(text))
}

fn open_picture(bytes: &[u8]) -> Result<Contents> {
    import::check_image_size(bytes)?;
    match decode(bytes) {
        Ok(image) => Ok(Contents::Picture(image.into_rgba8())),
        Err(image::ImageError::Unsupported(_)) => bail!("Save the picture as PNG, JPEG or WebP first."),
        Err(_) => bail!("The file is not a picture, or it is damaged. Try a PNG or a JPEG."),
    }
}

fn pixels(image: &RgbaImage) -> Result<Pixels<'_>> {
    Ok(Pixels::new(image.width() as usize, image.height() as usize, image)?)
}

/// Decodes the picture the right way up, as a browser shows it.
fn decode(bytes: &[u8]) -> image::ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}
