//! Paints a picture of any size into a PNG, a strip at a time and on every core, so that memory
//! follows its width and not its area.

use std::fs::File;
use std::io::{self, Read, Write};

use flate2::{Compress, Compression, FlushCompress};
use rayon::prelude::*;

use crate::geometry::Rect;
use crate::map::{Art, Colour, Picture};
use crate::paint::{Brush, Canvas, DrawList, Strips, cpu};

/// About how many pixels a strip has.
const STRIP: i32 = 1 << 20;
const LEVEL: u32 = 6;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];

/// Whether `file` is a PNG as `write` leaves it. Other programs never give the two bytes of zlib's
/// header a chunk of their own, so one that any of them has saved since does not pass.
pub fn is_ours(mut file: File) -> bool {
    /// The signature and the header chunk.
    const FIRST_CHUNK: usize = 33;
    let expected = [b"\0\0\0\x02IDAT", &ZLIB_HEADER[..]].concat();
    let mut start = vec![0; FIRST_CHUNK + expected.len()];
    file.read_exact(&mut start).is_ok()
        && start.starts_with(b"\x89PNG")
        && start.ends_with(&expected)
}

pub fn write(out: impl Write, Strips { size, mut draw }: Strips) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    let rows = (STRIP / size.x).max(1);
    let strips = (0..size.y)
        .step_by(rows as usize)
        .map(|top| Rect::new(0, top, size.x, rows.min(size.y - top)));
    let strips: Vec<Rect> = strips.collect();

    // Strips are packed apart and joined into one zlib stream: a header, the strips, an empty last
    // block and a checksum.
    let mut checksum = 1;
    writer.write_chunk(png::chunk::IDAT, &ZLIB_HEADER)?;
    for batch in strips.chunks(8 * rayon::current_num_threads()) {
        let lists: Vec<DrawList> = batch.iter().copied().map(&mut draw).collect();
        let packed: Vec<_> =
            lists.par_iter().map_init(Vec::new, pack).collect::<io::Result<_>>()?;
        for (bytes, sum, length) in packed {
            writer.write_chunk(png::chunk::IDAT, &bytes)?;
            checksum = zlib_rs::adler32::adler32_combine(checksum, sum, length);
        }
    }
    writer.write_chunk(png::chunk::IDAT, &[&[0x03, 0x00], &checksum.to_be_bytes()[..]].concat())?;
    Ok(writer.finish()?)
}

pub fn write_picture(out: impl Write, picture: Picture) -> io::Result<()> {
    let (art, mut canvas) = (Art::new(picture), Canvas::default());
    let size = art.size();
    let draw = move |strip: Rect| {
        canvas.begin(strip.size(), Colour::CLEAR);
        canvas.draw(&art, Rect::at(-strip.min, size).area().placement(), Brush::PLAIN);
        std::mem::take(&mut canvas.list)
    };
    write(out, Strips { size, draw: Box::new(draw) })
}

/// Paints and deflates one strip, and gives the checksum and length of what went in.
fn pack(pixels: &mut Vec<Colour>, list: &DrawList) -> io::Result<(Vec<u8>, u32, u64)> {
    let width = list.size.x as usize;
    pixels.resize(width * list.size.y as usize, Colour::CLEAR);
    cpu::paint(list, pixels);
    let mut deflate = Compress::new(Compression::new(LEVEL), false);
    let (mut packed, mut checksum) = (Vec::new(), 1);
    // Each line is a byte that names its filter, and then how the row differs from the one above.
    // A strip's first row has none above it, which is the filter 0.
    let (mut line, mut above) = (vec![0; 1 + 4 * width], vec![[0; 4]; width]);
    let mut straight = above.clone();
    for (row, rows_left) in pixels.chunks(width).zip((0..list.size.y).rev()) {
        let targets = straight.iter_mut().zip(row);
        if row.iter().fold(true, |all, pixel| all & matches!(pixel.alpha(), 0 | 255)) {
            targets.for_each(|(target, pixel)| *target = pixel.0.rotate_left(8).to_be_bytes());
        } else {
            targets.for_each(|(target, pixel)| *target = pixel.to_rgba());
        }
        line[0] = if deflate.total_in() == 0 { 0 } else { 2 };
        let pairs = straight.as_flattened().iter().zip(above.as_flattened());
        line[1..]
            .iter_mut()
            .zip(pairs)
            .for_each(|(byte, (own, above))| *byte = own.wrapping_sub(*above));
        std::mem::swap(&mut straight, &mut above);
        checksum = zlib_rs::adler32::adler32(checksum, &line);
        packed.reserve(2 * line.len() + (1 << 18));
        let flush = if rows_left == 0 { FlushCompress::Sync } else { FlushCompress::None };
        deflate.compress_vec(&line, &mut packed, flush)?;
    }
    packed.shrink_to_fit();
    Ok((packed, checksum, deflate.total_in()))
}
