//! What is shown over the level while it is played: hearts, coins, score, time, food and speech.

use glam::{IVec2, ivec2};

use super::View;
use super::actors::looks;
use super::assets::Icon;
use super::ui::{self, Align, LINE, Ui};
use crate::geometry::Rect;
use crate::kinds::{Kind, sign};
use crate::level::units::Ticks;
use crate::map::Colour;
use crate::palette;
use crate::world::World;
use crate::world::player::SLOTS;

const MARGIN: i32 = 6;
const ICON: IVec2 = IVec2::splat(16);
const METER: IVec2 = ivec2(52, 5);

/// What the world itself does not know.
pub struct HudInfo<'a> {
    /// With what was carried over from earlier levels.
    pub score: i64,
    pub level: &'a str,
    /// How many coins the level has.
    pub coins: usize,
    /// What to press to eat, and to drop food.
    pub food_buttons: [&'a str; 2],
}

pub fn draw(ui: &mut Ui, world: &World, view: View, info: &HudInfo) {
    let rules = &world.level.rules;
    let mut x = MARGIN + 4;
    for heart in 0..rules.hearts {
        ui.icon(
            if heart < world.player.hearts() { Icon::Heart } else { Icon::HeartEmpty },
            ivec2(x, MARGIN + 5),
        );
        x += 10;
    }
    if let Some(lives) = rules.lives {
        count(
            ui,
            Icon::Life,
            &format!("×{}", lives.saturating_sub(world.progress.deaths())),
            ivec2(x + 6, MARGIN - 2),
        );
    }
    let mut x = MARGIN + 4;
    if info.coins > 0 {
        x = count(
            ui,
            Icon::Coin,
            &format!("{}/{}", world.progress.coins(), info.coins),
            ivec2(x, MARGIN + LINE - 1),
        );
    }
    for lock in world.progress.open_locks() {
        let things = &world.level.things;
        if let Some(id) = things.locks[*lock].key {
            let (key, look) = (&things[id], world.look_of(id, false));
            let tile = looks::tile(ui.assets, &world.level, key, &look);
            ui.art(
                &tile.art,
                Rect::at(ivec2(x - 6, MARGIN + LINE - 2), ICON),
                looks::tint(key, tile, &look),
            );
            x += 13;
        }
    }

    let right = ui.size.x - MARGIN;
    ui.outlined(
        &ui::clock(world.tick().0),
        ivec2(right, MARGIN - 2),
        Align::Right,
        1,
        palette::WHITE,
    );
    ui.outlined(
        &format!("Score {}", info.score),
        ivec2(right, MARGIN + LINE - 1),
        Align::Right,
        1,
        palette::YELLOW,
    );
    let name = ui.fit(info.level, ui.size.x - 170);
    ui.outlined(&name, ivec2(ui.size.x / 2, MARGIN - 2), Align::Centre, 1, palette::WHITE);

    if let Some(full) = rules.hunger {
        hunger(ui, world, full, info.food_buttons);
    }
    // The map's top is open, and the view stops there.
    let feet = (view.to_screen(world.position().into()) / f64::from(ui.scale)).as_ivec2();
    if feet.y < 0 {
        ui.outlined("↑", ivec2(feet.x, -1), Align::Centre, 1, palette::YELLOW);
    }
    speech(ui, world, feet.y);
}

/// An icon and a number. Returns where the next may go.
fn count(ui: &mut Ui, icon: Icon, text: &str, at: IVec2) -> i32 {
    ui.icon(icon, at + ivec2(0, 7));
    ui.outlined(text, at + ivec2(8, 0), Align::Left, 1, palette::WHITE);
    at.x + ui.width(text) + 18
}

fn hunger(ui: &mut Ui, world: &World, full: Ticks, [eat, drop]: [&str; 2]) {
    let inventory = world.player.inventory.meals();
    let corner = ivec2(MARGIN, ui.size.y - MARGIN - ICON.y);
    for slot in 0..SLOTS {
        let rect = Rect::at(corner + ivec2(17 * slot as i32, 0), ICON);
        ui.icon(Icon::Slot, rect.centre());
        if let Some(meal) = inventory.get(slot) {
            ui.art(
                &looks::loose_tile(ui.assets, &world.level, meal.source, Kind::Food).art,
                rect,
                Colour::WHITE,
            );
        }
    }
    let meter = Rect::at(corner + ivec2(14, -9), METER);
    let share = world.player.inventory.meter().seconds() / full.seconds();
    ui.icon(Icon::Hunger, corner + ivec2(6, -7));
    ui.fill(meter.grown(IVec2::ONE), palette::INK);
    ui.fill(meter, palette::NIGHT);
    let filled = Rect::at(meter.min, ivec2((share * f64::from(METER.x)).ceil() as i32, METER.y));
    ui.fill(filled, if share < 0.25 { palette::RED } else { palette::ORANGE });

    let beside = corner + ivec2(17 * SLOTS as i32 + 4, 2);
    if !inventory.is_empty() {
        ui.outlined(&format!("{eat} eat   {drop} drop"), beside, Align::Left, 1, palette::WHITE);
    }
    let warning = if world.player.inventory.meter().is_zero() {
        "Starving!"
    } else if inventory.len() == SLOTS {
        "Slots full"
    } else {
        ""
    };
    ui.outlined(warning, beside - ivec2(0, LINE + 3), Align::Left, 1, palette::PINK);
}

/// The text of the sign that the hero is near: at the foot of the screen, where it hides only
/// ground, unless the hero is there.
fn speech(ui: &mut Ui, world: &World, feet: i32) {
    let Some(text) = sign::text(world) else { return };
    let mut lines = ui.wrap(text, (ui.size.x - 32).min(340));
    lines.truncate(((ui.size.y - 20) / LINE).max(1) as usize);
    let Some(width) = lines.iter().map(|line| ui.width(line)).max() else { return };
    let size = ivec2(width + 16, lines.len() as i32 * LINE + 11);

    let meter = if world.level.rules.hunger.is_some() { 28 } else { 0 };
    let low = ui.size.y - size.y - MARGIN - meter;
    let corner =
        ivec2((ui.size.x - size.x) / 2, if low >= feet { low } else { 3 * LINE.min(low / 3) });
    ui.panel(Rect::at(corner, size));
    ui.paragraph(&lines, corner + ivec2(size.x / 2, 4), palette::WHITE);
}
