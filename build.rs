//! Packs the words in `data/` and their facts into the form that `rules::lexicon` reads.

#[path = "src/rules/packing.rs"]
mod packing;

use packing::{Question, Span, walk};
use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs, path::Path};

fn read(path: &str) -> String {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path).expect("the data files are readable")
}

/// Each word's value in base 26, and its facts in the bits that `Entry::unpack` takes apart.
fn gather() -> BTreeMap<u32, u16> {
    let [table, roles, played] = ["data/words.tsv", "data/word-roles.tsv", "data/past-answers.txt"].map(read);
    let roles: BTreeMap<&str, &str> = roles.lines().filter_map(|line| line.split_once('\t')).collect();
    let played: BTreeSet<&str> = played.lines().collect();
    let index = |names: [&str; 3], name: &str| {
        names.iter().position(|known| *known == name).unwrap_or_else(|| panic!("{name} is not in {names:?}"))
            as u16
    };
    let pack = |line: &str| {
        let [word, level, form, original] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("data/words.tsv: expected four columns in {line:?}");
        };
        let facts = (level.parse::<u16>().expect("a level is a number") / 5) << 6
            | index(["base", "s", "ed"], form) << 4
            | index(["", "noun", "derived"], roles.get(word).unwrap_or(&"")) << 2
            | u16::from(original == "yes") << 1
            | u16::from(played.contains(word));
        (word.bytes().fold(0, |value, letter| value * 26 + u32::from(letter - b'a')), facts)
    };
    table.lines().skip(1).map(pack).collect()
}

fn main() {
    let (words, mut span, mut bytes) = (gather(), Span::WHOLE, Vec::new());
    walk(|chance, question| {
        let yes = match question {
            Question::Prefix { value, length } => {
                let endings = 26u32.pow(5 - length as u32);
                words.range(value * endings..(value + 1) * endings).next().is_some()
            }
            Question::Fact { word, bit } => words[&word] >> bit & 1 == 1,
        };
        span.narrow(chance, yes, |byte| bytes.push(byte));
        yes
    });
    bytes.extend(span.low.to_be_bytes());
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("words.bin"), bytes).expect("OUT_DIR is writable");
}
