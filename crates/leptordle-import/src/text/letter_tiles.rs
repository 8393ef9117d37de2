//! Reads rows of emoji that are letters, such as a Discord server's own `:cgreen::r_grey:`.

use super::clean::LONGEST_NAME;
use leptordle_core::rules::Word;

const COLOURS: [(&str, char); 8] = [
    ("green", 'G'),
    ("yellow", 'Y'),
    ("grey", '-'),
    ("gray", '-'),
    ("black", '-'),
    ("white", '-'),
    ("dark", '-'),
    ("absent", '-'),
];

/// A letter, with its colour in the notation. The standard emoji of a letter has no colour.
type Tile = (char, Option<char>);

/// If `text` starts with such a row, gives it in the notation, and the rest.
pub fn leading_row(text: &str) -> Option<(String, &str)> {
    let (mut tiles, mut rest, mut next) = (Vec::new(), text, text);
    while let Some((tile, after)) = named(next).or_else(|| regional_indicator(next)) {
        tiles.push(tile);
        (rest, next) = (after, after.trim_start_matches([' ', '\u{200b}', '\u{200c}']));
    }
    if tiles.len() < Word::MIN_LENGTH {
        return None;
    }
    let letters: String = tiles.iter().flat_map(|(letter, _)| letter.to_uppercase()).collect();
    // Beside coloured tiles, the standard ones stand for grey.
    let colours: String = tiles.iter().map(|(_, colour)| colour.unwrap_or('-')).collect();
    let has_colours = tiles.iter().any(|(_, colour)| colour.is_some());
    Some((if has_colours { format!(" {letters}:{colours} ") } else { format!(" {letters} ") }, rest))
}

fn named(text: &str) -> Option<(Tile, &str)> {
    let text = text.strip_prefix('<').unwrap_or(text).strip_prefix(':')?;
    let end = text.bytes().take(LONGEST_NAME).position(|byte| byte == b':')?;
    let (name, after) = (text[..end].to_lowercase().replace('\\', ""), &text[end + 1..]);
    // A copied message has each emoji's number too, as in `<:cgreen:1234>`.
    let after =
        after.trim_start_matches(|next: char| next.is_ascii_digit()).strip_prefix('>').unwrap_or(after);
    let colour = COLOURS.iter().find(|(colour, _)| name.contains(colour));
    let others = COLOURS.iter().fold(name.clone(), |name, (colour, _)| name.replace(colour, "_"));
    let letter = others
        .split(['_', '-'])
        .find_map(|part| part.parse::<char>().ok())
        .filter(|letter| letter.is_alphabetic())?;
    // A colour that we have no name for is left unmarked, for the player to tap.
    let mark = colour.map_or('_', |(_, mark)| *mark);
    Some(((letter, (!name.starts_with("regional")).then_some(mark)), after))
}

/// Two of these in a row make a flag, and are no letters.
fn regional_indicator(text: &str) -> Option<(Tile, &str)> {
    let letter =
        |sign: char| ('🇦'..='🇿').contains(&sign).then(|| char::from(b'a' + (sign as u32 - '🇦' as u32) as u8));
    let mut signs = text.chars();
    let first = letter(signs.next()?)?;
    (!signs.as_str().starts_with(|next| letter(next).is_some())).then_some(((first, None), signs.as_str()))
}
