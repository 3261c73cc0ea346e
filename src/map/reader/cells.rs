//! Decodes a tile layer's data. Checking it takes decoding it, so the result is kept and the
//! `tiled` crate is handed the layer without its cells.

use std::io::Read;

use base64::Engine;
use glam::{IVec2, ivec2};

use super::element::{Element, ParseError};
use crate::geometry::{Rect, SparseGrid};
use crate::map::limits;

/// A layer's tile numbers with their flips.
pub struct Cells {
    pub area: Rect,
    pub numbers: SparseGrid,
}

/// Decodes `layer`, adding its size to the count of cells `so_far`.
pub fn decode(layer: &mut Element, so_far: &mut u64) -> Result<Cells, ParseError> {
    let data = layer.take_child("data").unwrap_or_default();
    let name = format!("layer \"{}\"", layer.get("name").unwrap_or_default());
    let blame = |at: &Element, cause: String| at.error(format!("{name} {cause}"));
    let extent = |part: &Element| extent(part, &name).map_err(|cause| part.error(cause));
    let chunks: Vec<Rect> = data.children.iter().map(extent).collect::<Result<_, _>>()?;
    let blank = data.text.trim().is_empty();
    let area = match chunks.iter().copied().reduce(Rect::union) {
        Some(area) => area,
        None if blank => Rect::default(),
        None => extent(layer)?,
    };
    let held =
        if chunks.is_empty() { area.count() } else { chunks.iter().map(|it| it.count()).sum() };
    *so_far += held as u64;
    limits::CELLS.check(&name, *so_far).map_err(|cause| layer.error(cause))?;

    let numbers = if chunks.is_empty() && !blank {
        let all = numbers(&data, &data.text, area.count()).map_err(|cause| blame(layer, cause))?;
        SparseGrid::dense(area, all)
    } else {
        let mut all = SparseGrid::new(area, held);
        for (chunk, place) in data.children.iter().zip(chunks) {
            let some = numbers(&data, &chunk.text, place.count()).map_err(|it| blame(chunk, it))?;
            for (cell, number) in place.points().zip(some).filter(|(_, number)| *number != 0) {
                *all.get_mut(cell) = number;
            }
        }
        all
    };
    Ok(Cells { area, numbers })
}

/// The cells that a map, a layer or a chunk covers.
pub fn extent(element: &Element, name: &str) -> Result<Rect, String> {
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| element.whole(key));
    limits::CELLS.check(name, (width as u64).saturating_mul(height as u64))?;
    limits::MAP_SIDE.check(name, (x.abs() + width).max(y.abs() + height) as u64)?;
    Ok(Rect::at(ivec2(x as i32, y as i32), IVec2::new(width as i32, height as i32)))
}

fn numbers(data: &Element, text: &str, expected: usize) -> Result<Vec<u32>, String> {
    let numbers = match data.get("encoding").unwrap_or_default() {
        "csv" | "" => from_csv(text, expected)?,
        "base64" => from_base64(text, data.get("compression").unwrap_or_default(), expected)?,
        other => return Err(format!("has the unknown encoding \"{other}\"")),
    };
    match numbers.len() {
        found if found < expected => {
            Err(format!("has {found} cells, but its size needs {expected}"))
        }
        found if found > expected => Err(format!("has more cells than its size of {expected}")),
        _ => Ok(numbers),
    }
}

/// Stops soon after `expected` cells.
fn from_csv(text: &str, expected: usize) -> Result<Vec<u32>, String> {
    let mut numbers = Vec::with_capacity(expected.min(text.len()) + 1);
    let mut rest = text.as_bytes().trim_ascii();
    while !rest.is_empty() && numbers.len() <= expected {
        let Some((number, after)) = first_cell(rest) else {
            let cell = numbers.len() + 1;
            return Err(format!("has something that is not a tile number in cell {cell}"));
        };
        numbers.push(number);
        rest = after;
    }
    Ok(numbers)
}

/// The number at the start of `text`, and what follows its comma. Tools that rewrite JSON may turn
/// 7 into 7.0 or "7", which Tiled reads all the same.
#[inline]
fn first_cell(text: &[u8]) -> Option<(u32, &[u8])> {
    let mut rest = text;
    if !rest.first()?.is_ascii_digit() {
        rest = rest.trim_ascii_start();
        rest = rest.strip_prefix(b"\"").unwrap_or(rest);
        rest.first().filter(|byte| byte.is_ascii_digit())?;
    }
    let mut number: u32 = 0;
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        number = (u64::from(number) * 10 + u64::from(digit - b'0')).try_into().ok()?;
        rest = after;
    }
    if let [b',', after @ ..] = rest {
        return Some((number, after));
    }
    rest = rest.strip_prefix(b".0").unwrap_or(rest);
    rest = rest.strip_prefix(b"\"").unwrap_or(rest);
    match rest.trim_ascii_start() {
        [] => Some((number, &[])),
        [b',', after @ ..] => Some((number, after)),
        _ => None,
    }
}

/// Inflates no more than one cell past `expected`.
fn from_base64(text: &str, compression: &str, expected: usize) -> Result<Vec<u32>, String> {
    let packed = decode_base64(text)?;
    let damaged = |error: std::io::Error| format!("has damaged {compression} data: {error}");
    let stream: Box<dyn Read> = match compression {
        "" => Box::new(packed.as_slice()),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed.as_slice())),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed.as_slice())),
        #[cfg(target_arch = "wasm32")]
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(packed.as_slice())
                .map_err(|error| damaged(std::io::Error::other(error)))?,
        ),
        #[cfg(not(target_arch = "wasm32"))]
        "zstd" => Box::new(zstd::Decoder::with_buffer(packed.as_slice()).map_err(damaged)?),
        other => return Err(format!("has the unknown compression \"{other}\"")),
    };
    let mut bytes = Vec::new();
    stream.take(4 * (expected as u64 + 1)).read_to_end(&mut bytes).map_err(damaged)?;
    match bytes.as_chunks() {
        (cells, []) => Ok(cells.iter().map(|cell| u32::from_le_bytes(*cell)).collect()),
        _ => Err("has data that ends in the middle of a cell".into()),
    }
}

pub fn decode_base64(text: &str) -> Result<Vec<u8>, String> {
    let joined: String = text.split_ascii_whitespace().collect();
    let bytes =
        base64::engine::general_purpose::STANDARD_NO_PAD.decode(joined.trim_end_matches('='));
    bytes.map_err(|error| format!("has damaged base64 data: {error}"))
}
