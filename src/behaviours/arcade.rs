//! Moving platforms as maps for Python Arcade describe them, with y measured up from the bottom.

use glam::{DVec2, IVec2};
use rustc_hash::FxHashMap;

use super::motion::{Motion, Track};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::level::property::{PropertyStack, TOP_SPEED};
use crate::level::things::Thing;
use crate::level::units::{FINE, Fines, Scale, Ticks};
use crate::map::{Map, Part};
use crate::world::easing::Easing;

/// For each axis: its speed, the boundary that a platform starts at, and the other.
const PROPERTIES: [[&str; 3]; 2] = [
    ["change_x", "boundary_left", "boundary_right"],
    ["change_y", "boundary_bottom", "boundary_top"],
];

/// Every property that is read here.
pub const NAMES: &[&str] = &[
    "change_x",
    "change_y",
    "boundary_left",
    "boundary_right",
    "boundary_bottom",
    "boundary_top",
    "group",
    "order",
    "diff_x",
    "diff_y",
];

pub fn is_moved(given: &PropertyStack) -> bool {
    given.named(&["change_x", "change_y"]).is_some()
}

/// The platform's motion, if it has Arcade's properties. Moves `rect` to where it starts.
pub fn motion(
    map: &Map,
    part: &Part,
    given: &PropertyStack,
    rect: &mut Rect,
) -> Result<Option<Motion>, Problem> {
    if !is_moved(given) {
        return Ok(None);
    }
    let (scale, bounds) = (Scale::of(map), part.bounds);
    let mut tracks = Vec::new();
    for (axis, names) in PROPERTIES.into_iter().enumerate() {
        let [change, start, end] = names.map(|name| given.any_number(&[name]));
        let (change, start, end) = (change?.unwrap_or(0.0), start?, end?);
        let forward = [IVec2::X, IVec2::NEG_Y][axis];
        // How far forward the platform must go to bring the given edge to a boundary.
        let travel = |boundary: f64, edge: i32| {
            let pixels =
                if axis == 0 { part.position.x + boundary } else { bounds.max.y - boundary };
            (scale.dots(DVec2::splat(pixels))[axis] - edge) * forward[axis]
        };
        let (back_edge, front_edge) = [(rect.min.x, rect.max.x), (rect.max.y, rect.min.y)][axis];
        let least = travel(start.unwrap_or(0.0), back_edge);
        let most = travel(end.unwrap_or(bounds.size()[axis]), front_edge).max(least);
        let from = if start.is_some() { least } else { 0.clamp(least, most) };
        *rect = rect.moved(forward * from);
        let turns = if change > 0.0 { [from, most, least] } else { [from, least, most] };
        let speed = Fines((change.abs() * scale.0[axis] * f64::from(FINE)).round() as i32);
        let points = turns.map(|along| forward * (along - from));
        tracks.extend(Track::round(
            &points,
            speed.min(Fines::from_tiles_a_second(TOP_SPEED)),
            |_| Ticks::ZERO,
        ));
    }
    Ok(Some(Motion::new(tracks)))
}

/// In each `group` of a layer, the platform with `order` 0 leads, and the others keep `diff_x`
/// and `diff_y` from it.
pub fn follow_leaders(map: &Map, things: &mut [Thing]) -> Result<(), Problem> {
    let given = |thing: &Thing| thing.origin.item_in(map).settings();
    let place = |thing: &Thing| {
        let given = (thing.kind == Kind::Mover).then(|| given(thing))?;
        let leads = given.named(&["order"])?.number()? == 0.0;
        Some(((thing.origin.layer, given.named(&["group"])?.text()), leads))
    };
    let mut leaders = FxHashMap::default();
    for thing in things.iter() {
        if let Some((group, true)) = place(thing) {
            leaders.insert(group, (thing.rect.min, thing.motion.clone()));
        }
    }
    for thing in things {
        let Some((group, false)) = place(thing) else { continue };
        let Some((corner, led)) = leaders.get(&group) else { continue };
        let diff = |name| given(thing).any_number(&[name]).map(Option::unwrap_or_default);
        let apart = Scale::of(map).dots(DVec2::new(diff("diff_x")?, -diff("diff_y")?));
        thing.rect = Rect::at(corner + apart, thing.rect.size());
        thing.motion = led.clone();
        thing.left_out_by = Some(Easing::Timing);
    }
    Ok(())
}
