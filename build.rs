//! Packs `data/words.tsv` into the compact form that `rules::lexicon` reads, to keep the page small.
//!
//! One file holds each word's base-26 value as a LEB128 gap from the word before; the other, one
//! byte of facts a word. Like bytes stand together, which gzip rewards.
//! The sets of words that `odds` reads take one bit a word.

use std::{collections::BTreeSet, env, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=data/words.tsv");
    let table = fs::read_to_string("data/words.tsv").expect("data/words.tsv is readable");
    let (mut facts, mut gaps) = (Vec::new(), Vec::new());
    let mut previous: u32 = 0;
    for line in table.lines().skip(1) {
        let [word, level, form, original] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("data/words.tsv: expected four columns in {line:?}");
        };
        let level: u8 = level.parse().expect("a level is a number");
        let form = ["base", "s", "ed"].iter().position(|name| *name == form);
        let form = form.expect("a form is base, s or ed") as u8;
        facts.push((level / 5) << 3 | form << 1 | u8::from(original == "yes"));

        let value = word.bytes().fold(0, |value, letter| value * 26 + u32::from(letter - b'a'));
        let mut gap = value.checked_sub(previous).expect("words are in order");
        previous = value;
        while gap >= 0x80 {
            gaps.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        gaps.push(gap as u8);
    }
    let played = word_set(&table, "data/past-answers.txt", "");
    let nouns = word_set(&table, "data/word-roles.tsv", "\tnoun");
    let derived = word_set(&table, "data/word-roles.tsv", "\tderived");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    for (name, bytes) in [
        ("word-facts.bin", facts),
        ("word-gaps.bin", gaps),
        ("past-answers.bin", played),
        ("nouns.bin", nouns),
        ("derived.bin", derived),
    ] {
        fs::write(Path::new(&out).join(name), bytes).expect("OUT_DIR is writable");
    }
}

/// One bit for each word of `table`: whether a line of the file is that word and then `ending`.
fn word_set(table: &str, path: &str, ending: &str) -> Vec<u8> {
    println!("cargo::rerun-if-changed={path}");
    let text = fs::read_to_string(path).expect("the data files are readable");
    let members: BTreeSet<&str> = text.lines().filter_map(|line| line.strip_suffix(ending)).collect();
    let bits: Vec<bool> = table.lines().skip(1).map(|line| members.contains(&line[..5])).collect();
    bits.chunks(8).map(|bits| bits.iter().rfold(0, |byte, bit| byte << 1 | u8::from(*bit))).collect()
}
