//! Picks the tiles of a sheet that look like ground, by their pixels, for a first level.

use glam::{IVec2, Vec3, ivec2};

use super::sheet::Sheet;
use crate::geometry::Rect;
use crate::map::Art;

/// A tile is judged by the average colours of this many parts to a side.
const PARTS: i32 = 8;
/// Only so many of the tiles that could be ground are compared, two by two.
const MOST_CANDIDATES: usize = 1500;

/// What it counts for a tile that it has edges beside it.
const EDGE_BONUS: f32 = 0.06;

/// Tile ids. Each row is for a left edge, the middle and a right edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    pub top: [u32; 3],
    pub fill: [u32; 3],
}

impl Ground {
    /// The XML of a terrain set, with which Tiled's brush lays these tiles.
    pub fn terrain_set(self) -> String {
        // Each with where it has ground round it, clockwise from the top.
        let tiles = [
            (self.fill[1], "1,1,1,1,1,1,1,1"),
            (self.top[1], "0,0,1,1,1,1,1,0"),
            (self.top[0], "0,0,1,1,1,0,0,0"),
            (self.top[2], "0,0,0,0,1,1,1,0"),
            (self.fill[0], "1,1,1,1,1,0,0,0"),
            (self.fill[2], "1,0,0,0,1,1,1,1"),
        ];
        let icon = self.top[1];
        let mut xml = format!(
            " <wangsets>\n  <wangset name=\"ground\" type=\"mixed\" tile=\"{icon}\">\n   \
             <wangcolor name=\"ground\" color=\"#8fd152\" tile=\"{icon}\" probability=\"1\"/>\n"
        );
        let mut written = std::collections::BTreeSet::new();
        for (id, around) in tiles.into_iter().filter(|(id, _)| written.insert(*id)) {
            xml += &format!("   <wangtile tileid=\"{id}\" wangid=\"{around}\"/>\n");
        }
        xml + "  </wangset>\n </wangsets>\n"
    }
}

struct Looks {
    id: u32,
    /// Row by row, each part from 0 to 1.
    colours: Vec<Vec3>,
    /// The share of it that is opaque, and of its lower half.
    cover: f32,
    lower_cover: f32,
}

fn mean(colours: impl Iterator<Item = Vec3> + Clone) -> Vec3 {
    colours.clone().sum::<Vec3>() / colours.count().max(1) as f32
}

impl Looks {
    fn of(id: u32, art: &Art) -> Self {
        let mut looks = Self { id, colours: Vec::new(), cover: 0.0, lower_cover: 0.0 };
        for part in Rect::at(IVec2::ZERO, IVec2::splat(PARTS)).points() {
            let min = part * art.size() / PARTS;
            let rect = Rect { min, max: ((part + 1) * art.size() / PARTS).max(min + 1) };
            let pixels = rect.points().map(|at| art.row(at.y)[at.x as usize].0.to_be_bytes());
            let colour = |[_, rgb @ ..]: [u8; 4]| Vec3::from(rgb.map(f32::from)) / 255.0;
            looks.colours.push(mean(pixels.clone().map(colour)));
            let opaque = pixels.filter(|[alpha, ..]| *alpha > 200).count() as f32;
            let share = opaque / rect.count() as f32 / (PARTS * PARTS) as f32;
            looks.cover += share;
            looks.lower_cover += if part.y >= PARTS / 2 { share * 2.0 } else { 0.0 };
        }
        looks
    }

    fn mean(&self, rect: Rect) -> Vec3 {
        mean(rect.points().map(|at| self.colours[(at.y * PARTS + at.x) as usize]))
    }

    fn rows(&self, top: i32, count: i32) -> Vec3 {
        self.mean(Rect::new(0, top, PARTS, count))
    }

    fn column(&self, x: i32) -> Vec3 {
        self.mean(Rect::new(x, 0, 1, PARTS))
    }

    /// How far the line that differs most is from the whole. An outline makes this large.
    fn unevenness(&self, line: impl Fn(i32) -> Vec3) -> f32 {
        (0..PARTS).map(|at| line(at).distance(self.rows(0, PARTS))).fold(0.0, f32::max)
    }

    /// How much its parts differ from the whole. Sky and water have none.
    fn texture(&self) -> f32 {
        let whole = self.rows(0, PARTS);
        self.colours.iter().map(|it| it.distance(whole)).sum::<f32>() / self.colours.len() as f32
    }

    fn cost_as_fill(&self) -> f32 {
        let blueness = {
            let it = self.rows(0, PARTS);
            (it.z - it.x - 0.15).max(0.0)
        };
        self.unevenness(|x| self.column(x))
            + self.unevenness(|y| self.rows(y, 1))
            + (1.0 - self.cover) * 5.0
            + (0.01 - self.texture()).max(0.0) * 5.0
            + blueness
    }

    /// Grass, snow or a rim on top counts for it, and grass most.
    fn cost_as_top(&self) -> f32 {
        let (crust, below) = (self.rows(1, 2), self.rows(PARTS - 2, 2));
        let rim = self.rows(0, 1).distance(below).min(0.3) + crust.distance(below).min(0.3);
        let greenness = (crust.y - crust.x.max(crust.z)).clamp(0.0, 0.1);
        self.unevenness(|x| self.column(x)) * 1.5
            + (1.0 - self.lower_cover) * 5.0
            + (0.85 - self.cover).max(0.0) * 3.0
            - rim * 0.5
            - greenness
    }

    /// Whether it is `middle` with an edge on the side of the column `x`.
    fn is_edge_of(&self, middle: &Self, x: i32) -> bool {
        let inner = |y| Rect::at(ivec2(if x == 0 { PARTS / 2 } else { 0 }, y), ivec2(PARTS / 2, 1));
        let is_alike =
            (0..PARTS).all(|y| self.mean(inner(y)).distance(middle.mean(inner(y))) < 0.15);
        is_alike && self.cover > 0.8 && self.column(x).distance(middle.column(x)) > 0.08
    }
}

/// The tile `id` between the two beside it, if they are its edges, or else three times.
fn row_of(sheet: &Sheet, id: u32) -> [u32; 3] {
    let looks = |id: u32| Some(Looks::of(id, &sheet.art(id)?));
    let edge = |beside: Option<u32>, x| {
        let (beside, middle) = (looks(beside?)?, looks(id)?);
        beside.is_edge_of(&middle, x).then_some(beside.id)
    };
    let (left, right) = (edge(id.checked_sub(1), 0), edge(id.checked_add(1), PARTS - 1));
    left.zip(right).map_or([id; 3], |(left, right)| [left, id, right])
}

pub fn with_edges(sheet: &Sheet, top: u32, fill: u32) -> Ground {
    Ground { top: row_of(sheet, top), fill: row_of(sheet, fill) }
}

/// `None` if every tile is blank.
pub fn pick(sheet: &Sheet) -> Option<Ground> {
    let drawn = (0..sheet.count()).filter(|id| !sheet.is_blank(*id));
    let mut all: Vec<Looks> = drawn.filter_map(|id| Some(Looks::of(id, &sheet.art(id)?))).collect();
    all.sort_by_key(|looks| looks.lower_cover < 0.95);
    all.truncate(MOST_CANDIDATES);
    let edge_bonus = |id: u32| if row_of(sheet, id) == [id; 3] { 0.0 } else { EDGE_BONUS };
    let as_fill = |it: &Looks| (it.id, it.cost_as_fill() - edge_bonus(it.id), it.rows(0, 1));
    let fills: Vec<_> = all.iter().map(as_fill).collect();
    let mut best = None;
    for top in &all {
        let (cost, bottom) = (top.cost_as_top() - edge_bonus(top.id), top.rows(PARTS - 1, 1));
        for &(fill, fill_cost, fill_top) in &fills {
            let total = cost + fill_cost + bottom.distance(fill_top) * 2.0;
            if best.is_none_or(|(least, _, _)| total < least) {
                best = Some((total, top.id, fill));
            }
        }
    }
    best.map(|(_, top, fill)| with_edges(sheet, top, fill))
}
