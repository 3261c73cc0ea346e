//! The meadow's backdrop. Its greens are cool, so that the warm grass in front stands out.

use anyhow::Result;
use fastrand::Rng;

use super::canvas::{Canvas, HEIGHT, WIDTH};
use super::kit::Kit;
use super::land::{Mountain, hill};
use super::noise::{Wave, spread};

pub fn backdrop(kit: &Kit) -> Result<[Canvas; 4]> {
    Ok([sky(), mountains(), hills(kit)?, woods(kit)?])
}

fn sky() -> Canvas {
    let rng = &mut Rng::with_seed(3);
    let mut sky = Canvas::gradient('m', &[(92..116, 'n')]);
    for (x, y, half_width) in [(92, 136, 58), (330, 122, 40), (452, 160, 46), (226, 158, 22)] {
        cloud(&mut sky, rng, x, y, half_width);
    }
    sky
}

/// Puffs heaped on a flat base: the tall ones first, so that the low ones overlap them.
fn cloud(sky: &mut Canvas, rng: &mut Rng, x: i32, base: i32, half_width: i32) {
    for (reach, lift, size) in [(3, 5, 5), (6, 2, 4), (9, 0, 3)] {
        let reach = half_width * reach / 10;
        let mut offset = -reach;
        while offset <= reach {
            let r =
                2 + half_width * size * (2 * reach - offset.abs()) / (40 * reach) + rng.i32(0..3);
            let y = base - half_width * lift / 14 - rng.i32(0..3);
            sky.oval((x + offset, y), (r + r / 4, r), |i, j| {
                let lit = (i + r / 2).pow(2) * 2 / 3 + (j + r * 2 / 3).pow(2) < r * r * 3 / 4;
                (y + j <= base).then_some(if lit && y + j < base - 2 { '6' } else { 'o' })
            });
            offset += r + rng.i32(1..5);
        }
    }
    sky.rect(x - half_width - 12..x + half_width + 8, base..base + 1, 'o');
    sky.rect(x - half_width / 3..x + half_width / 2, base + 3..base + 4, 'o');
}

fn mountains() -> Canvas {
    let rng = &mut Rng::with_seed(8);
    let mut far = Canvas::new();
    for (x, top) in [(20, 186), (255, 180), (170, 154), (385, 166), (105, 192), (440, 196)] {
        let snow_line = (178.0 + (top - 154) as f32 / 2.0, 6.0);
        Mountain { summit: (x, top), snow_line, snow: ['6', '5'], rock: ['5', '4'] }
            .paint(&mut far, rng);
    }
    // Mist hides the mountains' feet, and parts them from the hills.
    for x in spread(rng, 30) {
        let r = rng.i32(5..13);
        far.oval((x, rng.i32(223..229)), (r * 3 / 2, r), |_, _| Some('o'));
    }
    far.rect(0..WIDTH, 226..HEIGHT, 'o');
    far
}

fn hills(kit: &Kit) -> Result<Canvas> {
    let rng = &mut Rng::with_seed(21);
    let mut mid = Canvas::new();
    let _ = hill(&mut mid, rng, 236, 8, ['n', 'n']);
    let back = hill(&mut mid, rng, 246, 6, ['i', 'y']);
    mid.stand(kit.get("windmill", 0)?, 330, back(330) + 6);
    let front = hill(&mut mid, rng, 262, 4, ['h', 'y']);
    for (name, top) in [("far_tree", back), ("tree", front)] {
        for x in spread(rng, 8) {
            for x in (x..).step_by(7).take(rng.usize(1..5)) {
                mid.stand(kit.get(name, rng.u8(..).into())?, x, top(x) + rng.i32(2..4));
            }
        }
    }
    Ok(mid)
}

fn woods(kit: &Kit) -> Result<Canvas> {
    let rng = &mut Rng::with_seed(5);
    let mut near = Canvas::new();
    let wave = Wave::new(rng, 6, 20.0);
    for x in spread(rng, 9) {
        near.stand(kit.get("fir", 0)?, x, 300 + wave.at(x) as i32 + rng.i32(0..16));
    }
    for (level, name, body) in [(314, "crown", 'g'), (346, "deep_crown", 'f')] {
        let foot = |x| level + wave.at(x) as i32;
        (0..WIDTH).for_each(|x| near.rect(x..x + 1, foot(x) - 19..HEIGHT, body));
        for x in spread(rng, 16) {
            near.stand(kit.get(name, rng.u8(..).into())?, x, foot(x) + rng.i32(-5..5));
        }
    }
    Ok(near)
}
