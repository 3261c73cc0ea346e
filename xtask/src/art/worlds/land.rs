//! Mountains and hills, lit from the left.

use fastrand::Rng;

use super::canvas::{Canvas, HEIGHT, WIDTH, dither};
use super::noise::Wave;

pub struct Mountain {
    pub summit: (i32, i32),
    /// The row at which the snow ends, and how far its tongues reach to either side of that.
    pub snow_line: (f32, f32),
    /// In light, and in shade.
    pub snow: [char; 2],
    pub rock: [char; 2],
}

impl Mountain {
    pub fn paint(&self, canvas: &mut Canvas, rng: &mut Rng) {
        let ((x, top), (snow_line, reach)) = (self.summit, self.snow_line);
        let [left, right] = [(); 2].map(|()| Wave::new(rng, 64, 4.0));
        let (spine, tongues) = (Wave::new(rng, 56, 9.0), Wave::new(rng, 110, reach));
        for y in top..HEIGHT {
            let drop = (y - top) as f32;
            let rough = (drop / 14.0).min(1.0);
            let half = |edge: &Wave| (drop * (1.0 + drop / 220.0) + edge.at(y) * rough) as i32;
            for i in -half(&left) - 1..=half(&right) + 1 {
                let lit = (i as f32) < drop / 5.0 + spine.at(y) * rough;
                let snowy = y as f32 + tongues.at(i) < snow_line;
                let [light, shade] = if snowy { self.snow } else { self.rock };
                canvas.put(x + i, y, if lit { light } else { shade });
            }
        }
    }
}

/// A range of hills whose crest is thickest where it faces the sun. Returns its row at each column.
pub fn hill(
    canvas: &mut Canvas,
    rng: &mut Rng,
    level: i32,
    knots: usize,
    [crest, body]: [char; 2],
) -> impl Fn(i32) -> i32 + use<> {
    let wave = Wave::new(rng, knots, 18.0);
    for x in 0..WIDTH {
        let top = level + wave.at(x) as i32;
        let thickness = 6.0 + (wave.at(x - 9) - wave.at(x + 9)).max(-4.0);
        for y in top..HEIGHT {
            let lit = dither(x, y, 1.4 - (y - top) as f32 / thickness);
            canvas.put(x, y, if lit { crest } else { body });
        }
    }
    move |x| level + wave.at(x) as i32
}
