//! Spells out the numbers in messages.

const CARDINALS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const ORDINALS: [&str; 11] =
    ["zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// Gives `six` for 6. A number above ten stays in digits.
pub fn cardinal(number: usize) -> String {
    CARDINALS.get(number).map_or_else(|| number.to_string(), |name| (*name).to_owned())
}

/// Gives `seventh` for 7, and `22nd` for 22.
pub fn ordinal(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    ORDINALS.get(number).map_or_else(|| format!("{number}{suffix}"), |name| (*name).to_owned())
}

/// Chooses `a` or `an` to go before a number of up to 100, by the sound that it starts with.
pub fn article(number: usize) -> &'static str {
    if matches!(number, 8 | 11 | 18 | 80..=89) { "an" } else { "a" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_english() {
        let phrases = [2, 8, 11, 12, 22, 83].map(|number| format!("{} {}", article(number), ordinal(number)));
        assert_eq!(phrases, ["a second", "an eighth", "an 11th", "a 12th", "a 22nd", "an 83rd"]);
        assert_eq!([5, 10, 13].map(cardinal), ["five", "ten", "13"]);
    }
}
