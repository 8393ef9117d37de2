//! Numbers as the page writes them. The standard float formatter would add kilobytes.

use crate::rules::Word;

pub fn fixed(value: f64, digits: usize) -> String {
    let scale = 10u64.pow(digits as u32);
    let scaled = (value.abs() * scale as f64 + 0.5) as u64;
    let sign = if value < 0.0 && scaled > 0 { "−" } else { "" };
    match digits {
        0 => format!("{sign}{scaled}"),
        _ => format!("{sign}{}.{:0digits$}", scaled / scale, scaled % scale),
    }
}

pub fn signed(value: f64, digits: usize) -> String {
    let text = fixed(value, digits);
    if text.starts_with('−') { text } else { format!("+{text}") }
}

/// An estimate gets a sign of its own.
pub fn estimate(text: String, exact: bool) -> String {
    if exact { text } else { format!("≈{text}") }
}

/// Never rounds a possibility to 0% or to 100%.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "0%".to_owned(),
        ..0.1 => "<0.1%".to_owned(),
        small @ ..9.95 => fixed(small, 1) + "%",
        99.5..99.999_999_9 => ">99%".to_owned(),
        large => fixed(large, 0) + "%",
    }
}

/// A CSS length.
pub fn share(part: f64) -> String {
    fixed(100.0 * part.clamp(0.0, 1.0), 1) + "%"
}

pub fn number(count: usize) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", number(count / 1000), count % 1000) }
}

/// Such as "1 word" or "2,315 words".
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if noun.ends_with('s') { "es" } else { "s" };
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { plural })
}

pub fn joined(words: &[Word], separator: &str) -> String {
    words.iter().map(|word| word.upper()).collect::<Vec<_>>().join(separator)
}
