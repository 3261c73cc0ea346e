//! Decodes a tile layer's data. Checking it takes decoding it, so the result is kept and the
//! `tiled` crate is handed the layer without its cells.

use std::io::Read;

use base64::Engine;
use glam::{IVec2, ivec2};

use super::element::{Element, Flaw};
use crate::geometry::Rect;
use crate::map::limits;

/// A layer's tile numbers with their flips, row by row.
pub struct Cells {
    pub area: Rect,
    pub numbers: Vec<u32>,
}

/// Decodes `layer`, adding its size to the count of cells `so_far`.
pub fn decode(layer: &mut Element, so_far: &mut u64) -> Result<Cells, Flaw> {
    let data = layer.take_child("data").unwrap_or_default();
    let name = format!("layer \"{}\"", layer.get("name").unwrap_or_default());
    let blame = |at: &Element, cause: String| at.flaw(format!("{name} {cause}"));
    let extent = |part: &Element| extent(part, &name).map_err(|cause| part.flaw(cause));
    let chunks: Vec<Rect> = data.children.iter().map(extent).collect::<Result<_, _>>()?;
    let blank = data.text.trim().is_empty();
    let area = match chunks.iter().copied().reduce(Rect::union) {
        Some(area) => area,
        None if blank => Rect::default(),
        None => extent(layer)?,
    };
    *so_far += area.count().max(chunks.iter().map(|chunk| chunk.count()).sum()) as u64;
    limits::CELLS.check(&name, *so_far).map_err(|cause| layer.flaw(cause))?;

    let numbers = if chunks.is_empty() && !blank {
        numbers(&data, &data.text, area.count()).map_err(|cause| blame(layer, cause))?
    } else {
        let mut all = vec![0; area.count()];
        for (chunk, place) in data.children.iter().zip(chunks) {
            let some = numbers(&data, &chunk.text, place.count()).map_err(|it| blame(chunk, it))?;
            for (index, number) in place.points().filter_map(|cell| area.index(cell)).zip(some) {
                all[index] = number;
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
        // Tools that rewrite JSON may turn 7 into 7.0 or "7", which Tiled reads all the same.
        "csv" | "" if memchr::memchr2(b'.', b'"', text.as_bytes()).is_some() => {
            let plain =
                text.split(',').map(|cell| cell.trim().trim_matches('"').trim_end_matches(".0"));
            from_csv(&plain.collect::<Vec<_>>().join(","), expected)?
        }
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
    let mut bytes = text.bytes().chain([b' ']);
    let wrong =
        |cells: usize| format!("has something that is not a tile number in cell {}", cells + 1);
    while let Some(byte) = bytes.next().filter(|_| numbers.len() <= expected) {
        if byte.is_ascii_whitespace() {
            continue;
        }
        if !byte.is_ascii_digit() {
            return Err(wrong(numbers.len()));
        }
        let mut number = u32::from(byte - b'0');
        let mut after = b' ';
        for byte in bytes.by_ref() {
            if !byte.is_ascii_digit() {
                after = byte;
                break;
            }
            let longer = u64::from(number) * 10 + u64::from(byte - b'0');
            number = longer.try_into().map_err(|_| wrong(numbers.len()))?;
        }
        if after != b',' {
            let next =
                std::iter::once(after).chain(&mut bytes).find(|it| !it.is_ascii_whitespace());
            if next.is_some_and(|next| next != b',') {
                return Err(wrong(numbers.len()));
            }
        }
        numbers.push(number);
    }
    Ok(numbers)
}

/// Inflates no more than one cell past `expected`.
fn from_base64(text: &str, compression: &str, expected: usize) -> Result<Vec<u32>, String> {
    let packed = unwrap_base64(text)?;
    let damaged = |error: std::io::Error| format!("has damaged {compression} data: {error}");
    let stream: Box<dyn Read> = match compression {
        "" => Box::new(packed.as_slice()),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed.as_slice())),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed.as_slice())),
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

pub fn unwrap_base64(text: &str) -> Result<Vec<u8>, String> {
    let joined: String = text.split_ascii_whitespace().collect();
    let bytes =
        base64::engine::general_purpose::STANDARD_NO_PAD.decode(joined.trim_end_matches('='));
    bytes.map_err(|error| format!("has damaged base64 data: {error}"))
}
