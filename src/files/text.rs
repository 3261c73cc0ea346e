//! Bytes as text: UTF-8, or the Unicode encoding that their byte order mark names.

use std::borrow::Cow;
use std::path::Path;

use super::Problem;

pub fn decode<'a>(path: &Path, bytes: &'a [u8]) -> Result<Cow<'a, str>, Problem> {
    let (text, is_malformed) = decode_lossy(bytes);
    if is_malformed {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        let problem = Problem::new(path, "is not UTF-8 text: save it as UTF-8");
        return Err(problem.on_line(line.unwrap_or(0) + 1));
    }
    Ok(text)
}

/// The text, and whether any of it was malformed and so replaced.
pub fn decode_lossy(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => (text.into(), false),
            Err(_) => (String::from_utf8_lossy(rest), true),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Cow<'static, str>, bool) {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    match String::from_utf16(&units) {
        Ok(text) => (text.into(), !odd.is_empty()),
        Err(_) => (String::from_utf16_lossy(&units).into(), true),
    }
}

#[test]
fn text_reads_alike_in_each_encoding_and_a_stray_byte_is_named_by_its_line() {
    let (path, text) = (Path::new("a"), "one\ntwo é 🐇");
    let marked = format!("\u{feff}{text}");
    let wide = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let forms =
        [text.into(), marked.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)];
    for bytes in forms {
        assert_eq!(decode(path, &bytes).unwrap(), text);
        assert_eq!(decode(path, &bytes[..bytes.len() - 2]).unwrap_err().line, Some(2));
    }
}
