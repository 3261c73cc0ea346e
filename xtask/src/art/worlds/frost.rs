//! The frost's backdrop: a polar night, with no white in it, so that snow and ice stand out.

use anyhow::Result;
use fastrand::Rng;

use super::canvas::{Canvas, WIDTH, dither};
use super::kit::Kit;
use super::land::{Mountain, hill};
use super::noise::{Wave, spread};

/// The row of the sea's far shore.
const SEA: i32 = 236;

pub fn backdrop(kit: &Kit) -> Result<[Canvas; 4]> {
    Ok([sky(), mountains(), icebergs(kit)?, forest(kit)?])
}

fn sky() -> Canvas {
    let rng = &mut Rng::with_seed(4);
    let mut sky = Canvas::gradient('k', &[(156..184, 'l'), (196..220, 'm')]);
    for x in spread(rng, 110) {
        sky.put(x, rng.i32(0..170), ['l', 'm', 'm', 'o'][usize::from(rng.u8(..4))]);
    }
    aurora(&mut sky, rng, 108, 20.0, ['v', 'u', 'u']);
    aurora(&mut sky, rng, 142, 36.0, ['y', 'g', 'f']);
    sky
}

/// A curtain of rays that rise from a winding hem, and fade through `keys`.
fn aurora(sky: &mut Canvas, rng: &mut Rng, level: i32, height: f32, keys: [char; 3]) {
    let (sweep, folds) = (Wave::new(rng, 4, 26.0), Wave::new(rng, 18, 6.0));
    let (swell, rays) = (Wave::new(rng, 8, 1.0), Wave::new(rng, 170, 0.5));
    for x in 0..WIDTH {
        let hem = level + (sweep.at(x) + folds.at(x)) as i32;
        let length = height * (0.8 + swell.at(x)) * (1.0 + rays.at(x));
        for rise in -3..length as i32 {
            let (y, up) = (hem - rise, rise as f32 / length);
            let layers = keys.into_iter().zip([0.32, 0.7, 1.0]);
            // Where the rays are short, they are faint as well.
            let glow = (length / height).min(1.0);
            let mut shown = layers.filter(|&(_, end)| dither(x, y, (end - up) * 3.0 * glow));
            match shown.next() {
                Some((key, _)) if rise >= 0 => sky.put(x, y, key),
                Some(_) if dither(x, y, 1.0 + rise as f32 / 4.0) => sky.put(x, y, keys[1]),
                _ => {}
            }
        }
    }
}

fn mountains() -> Canvas {
    let rng = &mut Rng::with_seed(12);
    let mut far = Canvas::new();
    let back = [(30, 184), (210, 190), (300, 178), (470, 194)];
    let front = [(120, 160), (385, 170), (256, 192)];
    for (summits, snow, rock) in
        [(&back[..], ['m', 'l'], ['k', 'k']), (&front, ['n', 'm'], ['l', 'k'])]
    {
        for &summit in summits {
            let snow_line = (summit.1 as f32 / 2.0 + 118.0, 6.0);
            Mountain { summit, snow_line, snow, rock }.paint(&mut far, rng);
        }
    }
    far.haze(SEA - 14..SEA, 'l');
    far.rect(0..WIDTH, SEA..SEA + 1, 'm');
    far.haze(SEA + 3..SEA + 23, 'k');
    for (count, key) in [(90, 'l'), (24, 'g'), (8, 'y')] {
        for x in spread(rng, count) {
            let y = rng.i32(SEA + 2..SEA + 70);
            far.rect(x..x + rng.i32(3..7) + (y - SEA) / 5, y..y + 1, key);
        }
    }
    far
}

fn icebergs(kit: &Kit) -> Result<Canvas> {
    let rng = &mut Rng::with_seed(7);
    let mut mid = Canvas::new();
    for x in spread(rng, 16) {
        let (y, half) = (rng.i32(SEA + 12..SEA + 56), rng.i32(4..13));
        mid.oval((x, y + 1), (half, 1), |_, _| Some('l'));
        mid.oval((x, y), (half, 1), |_, _| Some('m'));
    }
    mid.stand(kit.get("lighthouse", 0)?, 326, 241);
    for (foot, half_width, height) in [
        ((60, 258), 26, 26),
        ((92, 264), 14, 12),
        ((205, 254), 16, 14),
        ((330, 260), 36, 20),
        ((450, 266), 22, 28),
    ] {
        iceberg(&mut mid, rng, foot, half_width, height);
    }
    Ok(mid)
}

/// A flat-topped berg with fluted sides, and its reflection.
fn iceberg(canvas: &mut Canvas, rng: &mut Rng, (x, y): (i32, i32), half_width: i32, height: i32) {
    let (steps, flutes) = (Wave::new(rng, 60, 4.0), Wave::new(rng, 130, 3.0));
    for i in -half_width..=half_width {
        let cliff = (half_width - i.abs()) * if i < 0 { 2 } else { 3 } + 1;
        let tall = (cliff + flutes.at(i) as i32).min(height + steps.at(i) as i32).max(1);
        for rise in 0..tall {
            let lit = (i + rise / 3) as f32 + flutes.at(i + rise / 4) * 4.0 < 5.0;
            let key = match (tall - rise <= 3, lit) {
                (true, true) => 'n',
                (true, false) => 'm',
                (false, true) => 'm',
                (false, false) => 'l',
            };
            canvas.put(x + i, y - rise, key);
        }
        for sink in (2..tall / 2 + 2).step_by(2) {
            canvas.put(x + i + sink % 4 - 1, y + sink, 'l');
        }
    }
    canvas.rect(x - half_width - 3..x + half_width + 4, y + 1..y + 2, 'm');
}

fn forest(kit: &Kit) -> Result<Canvas> {
    let rng = &mut Rng::with_seed(10);
    let mut near = Canvas::new();
    let bank = hill(&mut near, rng, 300, 8, ['m', 'l']);
    for x in spread(rng, 5) {
        for (offset, name) in [(-20, "small_fir"), (19, "small_fir"), (0, "fir")] {
            let x = x + offset + rng.i32(-4..5);
            near.stand(kit.get(name, rng.u8(..).into())?, x, bank(x) + rng.i32(4..12));
        }
    }
    let bank = hill(&mut near, rng, 332, 6, ['l', 'k']);
    for x in spread(rng, 11) {
        near.stand(kit.get("deep_fir", rng.u8(..).into())?, x, bank(x) + rng.i32(8..30));
    }
    Ok(near)
}
