//! Text files as people save them.

/// The most text that any reader takes.
pub const MAX_TEXT_BYTES: usize = 1_000_000;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark; anything else is read as Latin-1.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|pair| unit(*pair)).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().map(|byte| char::from(*byte)).collect(), str::to_owned),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_windows_saves() {
        let text = "crane 🟩";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(decode_text(&little), text);
        assert_eq!(decode_text(&[&[0xff, 0xfe], &little[..]].concat()), text);
        assert_eq!(decode_text(&[&[0xfe, 0xff], &big[..]].concat()), text);
        assert_eq!(decode_text(format!("\u{feff}{text}").as_bytes()), text);
        assert_eq!(decode_text(b"crane\xa0slate"), "crane\u{a0}slate");
    }
}
