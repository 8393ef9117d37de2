//! Undoes what chat apps, forums and phone keyboards do to text.

use super::letter_tiles;

/// Shortcodes name a colour and a shape, in any order and with any size: `:large_green_square:`.
const SHORTCODE_COLOURS: [(&str, char); 9] = [
    ("green", '🟩'),
    ("yellow", '🟨'),
    ("black", '⬛'),
    ("white", '⬜'),
    ("orange", '🟧'),
    ("blue", '🟦'),
    ("red", '🟥'),
    ("purple", '🟪'),
    ("brown", '🟫'),
];

/// Without a limit, a text full of `&#` would be searched to its end from each one.
pub const LONGEST_NAME: usize = 32;

const MARKUP: [(&str, char); 9] = [
    ("\r\n", '\n'),
    ("<br>", '\n'),
    ("<br/>", '\n'),
    ("<br />", '\n'),
    ("&nbsp;", ' '),
    ("&gt;", '>'),
    ("&lt;", '<'),
    ("&amp;", '&'),
    ("\\_", '_'),
];

/// Gives the text `\n` line ends, plain spaces and punctuation, and squares in place of shortcodes, so
/// that the later steps need know only one spelling of each.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        if let Some((row, after)) = letter_tiles::leading_row(rest) {
            cleaned.push_str(&row);
            rest = after;
            continue;
        }
        let (character, length) = leading_escape(rest).unwrap_or((first, first.len_utf8()));
        rest = &rest[length..];
        match character {
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => cleaned.push('\n'),
            // Joiners, direction marks and variation selectors are invisible, but would split a row.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
            '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
            // Phones turn two hyphens into a long dash, and three dots into one sign.
            '—' => cleaned.push_str("--"),
            '…' => cleaned.push_str("..."),
            '\u{2010}'..='\u{2013}' | '−' => cleaned.push('-'),
            '’' => cleaned.push('\''),
            // East Asian keyboards type full-width forms, which have the same order as ASCII.
            '！'..='～' => cleaned.extend(char::from_u32(character as u32 - '！' as u32 + '!' as u32)),
            space if space.is_whitespace() || space.is_control() => cleaned.push(' '),
            _ => cleaned.push(character),
        }
    }
    cleaned
}

/// If `text` starts with a shortcode, an escape or markup, gives the character that it stands for and
/// its length in bytes.
fn leading_escape(text: &str) -> Option<(char, usize)> {
    let name = |start: &str, end: u8| {
        let rest = text.strip_prefix(start)?;
        let length = rest.bytes().take(LONGEST_NAME).position(|byte| byte == end)?;
        Some((&rest[..length], start.len() + length + 1))
    };
    if let Some((name, length)) = name(":", b':') {
        return Some((shortcode(name)?, length));
    }
    if let Some((codes, length)) = name("\u{1b}[", b'm') {
        // A terminal's colour code stands for nothing, as a zero-width space does.
        return codes
            .bytes()
            .all(|code| code.is_ascii_digit() || code == b';')
            .then_some(('\u{200b}', length));
    }
    if let Some((number, length)) = name("&#", b';') {
        let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
        return Some((char::from_u32(u32::from_str_radix(digits, radix).ok()?)?, length));
    }
    MARKUP.iter().find(|(markup, _)| text.starts_with(markup)).map(|(markup, plain)| (*plain, markup.len()))
}

fn shortcode(name: &str) -> Option<char> {
    let has = |wanted: &str| name.split(['_', '-', '\\']).any(|part| part.eq_ignore_ascii_case(wanted));
    SHORTCODE_COLOURS.iter().find(|(colour, _)| has(colour) && has("square")).map(|(_, square)| *square)
}
