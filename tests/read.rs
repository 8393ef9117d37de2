//! `leptordle read`, through the binary.
#![cfg(feature = "cli")]

mod support;

use image::{ImageEncoder, ImageFormat, codecs::jpeg::JpegEncoder};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn run(file: &Path, options: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_leptordle")).arg("read").arg(file).args(options).output().unwrap()
}

/// The rows, and the doubtful tiles as `row-column` from 1. Both are empty if the file is refused.
fn read(file: &Path) -> (Vec<String>, Vec<String>) {
    let json: Value = serde_json::from_slice(&run(file, &["--json"]).stdout).unwrap_or_default();
    let rows: Vec<String> = serde_json::from_value(json["rows"].clone()).unwrap_or_default();
    let doubtful = (0..rows.len() * 5).filter(|at| json["doubtful"][at / 5][at % 5] == true);
    let doubtful = doubtful.map(|at| format!("{}-{}", at / 5 + 1, at % 5 + 1)).collect();
    (rows, doubtful)
}

/// The files that a table in `folder` lists, each with its other fields.
fn cases(folder: &Path, table: &str) -> Vec<(PathBuf, Vec<String>)> {
    let text = fs::read_to_string(folder.join(table)).unwrap();
    let lines = text.lines().skip(1).map(|line| line.split_once('\t').unwrap());
    let cases: Vec<_> =
        lines.map(|(file, rest)| (folder.join(file), rest.split('\t').map(String::from).collect())).collect();
    assert!(!cases.is_empty());
    cases
}

/// A file with a name that says nothing of its kind.
fn saved(bytes: &[u8]) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

#[test]
fn reads_the_pastes() {
    for (file, fields) in cases(&in_crate("tests/cases/pastes"), "expected.tsv") {
        assert_eq!(read(&file).0.join(" "), fields[0], "{}", file.display());
        let windows = format!("\u{feff}{}", fs::read_to_string(&file).unwrap().replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(saved(&utf16).path()).0.join(" "), fields[0], "{}", file.display());
    }
}

#[test]
fn reads_the_lists() {
    for (file, fields) in cases(&in_crate("tests/cases/lists"), "expected.tsv") {
        let json: Value =
            serde_json::from_slice(&run(&file, &["--json", "--as", &fields[0]]).stdout).unwrap_or_default();
        let describe = |entry: &Value| match (entry["word"].as_str(), entry["date"].as_str()) {
            (Some(word), Some(date)) => format!("{word}={date}"),
            (word, _) => word.or(entry.as_str()).unwrap().to_owned(),
        };
        let entries =
            json[if fields[0] == "words" { "words" } else { "answers" }].as_array().into_iter().flatten();
        assert_eq!(Vec::from_iter(entries.map(describe)).join(" "), fields[1], "{}", file.display());
    }
    let output = run(saved(b"#986 forty\n#987 urbn\n#988 state").path(), &["--as", "history"]);
    assert_eq!(output.stdout, b"2024-03-01 forty\n2024-03-03 state\n");
    assert!(String::from_utf8(output.stderr).unwrap().contains("passed over line 2, “#987 urbn”"));
}

#[test]
fn reads_the_generated_screenshots() {
    for (file, fields) in cases(&in_crate("tests/fixtures/screenshots"), "expected.tsv") {
        let (rows, doubtful) = read(&file);
        assert_eq!([rows.join(" "), doubtful.join(" ")], fields[..], "{}", file.display());
    }
    let text = run(&in_crate("tests/fixtures/screenshots/toast-light.png"), &[]).stdout;
    assert_eq!(
        String::from_utf8(text).unwrap(),
        "slate:-----  (check tiles 2, 3, 4)\nround:YY-Y-\ncrown:GGGGG\n"
    );
}

#[test]
fn reads_webp_and_a_jpeg_stored_on_its_side() {
    let original = in_crate("tests/fixtures/screenshots/typed-high-contrast.png");
    let picture = image::open(&original).unwrap();
    let mut webp = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut webp, ImageFormat::WebP).unwrap();

    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    let turn_right = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(turn_right.to_vec()).unwrap();
    picture.rotate270().write_with_encoder(encoder).unwrap();

    let rows = read(&original).0;
    assert_eq!(rows.len(), 3);
    assert_eq!(read(saved(webp.get_ref()).path()).0, rows);
    assert_eq!(read(saved(&jpeg).path()).0, rows);
}

#[test]
fn refusals_say_why() {
    let png = fs::read(in_crate("tests/fixtures/screenshots/toast-light.png")).unwrap();
    let huge = [&png[..16], &[0, 0, 0x40, 0, 0, 0, 0x40, 0], &png[24..]].concat();
    let mut blank = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(300, 300).write_to(&mut blank, ImageFormat::Png).unwrap();
    let cases: [(&[u8], &str); 10] = [
        (b"", "No guesses"),
        (b"slate bbbbb\nround yyby", "Line 2"),
        (&vec![b' '; 1_000_001], "limit of 1 MB"),
        (&vec![0; 25_000_001], "limit of 25 MB"),
        (&huge, "50 megapixels"),
        (&png[..png.len() / 2], "damaged"),
        (blank.get_ref(), "No Wordle board"),
        (b"GIF89a\x10\0\x10\0\0\0\0", "PNG, JPEG or WebP"),
        (b"PK\x03\x04\0\0\0\0archive", "neither text nor"),
        (include_bytes!("fixtures/saved/games-2.json"), "holds several games"),
    ];
    for (bytes, cause) in cases {
        let output = run(saved(bytes).path(), &["--json"]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && output.stdout.is_empty() && message.contains(cause),
            "{cause}: {message}"
        );
    }
}

#[test]
fn reads_the_reference_screenshots() {
    let Some(folder) = support::reference().map(|folder| folder.join("screenshots")) else { return };
    let cases = cases(&folder, "labels.tsv");
    let (mut right, mut with_doubts) = (0, 0);
    for (file, fields) in &cases {
        let (rows, doubtful) = read(file);
        let labels: Vec<&str> = fields[0].split(' ').collect();
        assert!(rows.is_empty() || rows.len() == labels.len(), "{}: {rows:?}", file.display());
        for (number, (row, label)) in (1..).zip(rows.iter().zip(&labels)) {
            // A row is five letters, a colon and five colours.
            for at in (0..11).filter(|at| row.as_bytes()[*at] != label.as_bytes()[*at]) {
                let tile = format!("{number}-{}", at % 6 + 1);
                assert!(
                    doubtful.contains(&tile),
                    "{}: {tile} is confidently wrong in {rows:?}",
                    file.display()
                );
            }
        }
        right += usize::from(rows == labels);
        with_doubts += usize::from(!doubtful.is_empty());
    }
    println!("{} real boards: {right} right, {with_doubts} with doubts", cases.len());
    assert!(right + 1 >= cases.len());
}
