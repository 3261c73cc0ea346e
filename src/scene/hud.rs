//! What is shown over the level while it is played: hearts, coins, score, time, food and speech.

use glam::{IVec2, ivec2};

use super::actors::looks;
use super::kit::Icon;
use super::ui::{self, Align, LINE, Ui};
use super::{View, palette};
use crate::geometry::Rect;
use crate::level::things::Role;
use crate::map::Colour;
use crate::world::World;
use crate::world::kinds::SLOTS;

const MARGIN: i32 = 6;
const ICON: IVec2 = IVec2::splat(16);
const METER: IVec2 = ivec2(52, 5);

/// What the world itself does not know.
pub struct Standing<'a> {
    /// With what was carried over from earlier levels.
    pub score: i64,
    pub level: &'a str,
    /// How many coins the level has.
    pub coins: usize,
    /// What to press to eat, and to drop food.
    pub food_buttons: [&'a str; 2],
}

pub fn draw(ui: &mut Ui, world: &World, view: View, standing: &Standing) {
    let rules = &world.level.rules;
    let mut x = MARGIN + 4;
    for heart in 0..rules.hearts {
        ui.icon(
            if heart < world.hero.hearts { Icon::Heart } else { Icon::HeartEmpty },
            ivec2(x, MARGIN + 5),
        );
        x += 10;
    }
    if let Some(lives) = rules.lives {
        count(
            ui,
            Icon::Life,
            &format!("×{}", lives.saturating_sub(world.kept.deaths)),
            ivec2(x + 6, MARGIN - 2),
        );
    }
    let mut x = MARGIN + 4;
    if standing.coins > 0 {
        x = count(
            ui,
            Icon::Coin,
            &format!("{}/{}", world.kept.coins, standing.coins),
            ivec2(x, MARGIN + LINE - 1),
        );
    }
    for lock in &world.kept.keys {
        let things = &world.level.things;
        if let Some(key) = things.lock(*lock).key.map(|id| &things[id]) {
            let tile = looks::tile(ui.kit, &world.level, key);
            ui.art(
                &tile.art,
                Rect::at(ivec2(x - 6, MARGIN + LINE - 2), ICON),
                looks::tint(&world.level, key, tile),
            );
            x += 13;
        }
    }

    let right = ui.size.x - MARGIN;
    ui.outlined(&ui::clock(world.tick), ivec2(right, MARGIN - 2), Align::Right, 1, palette::WHITE);
    ui.outlined(
        &format!("Score {}", standing.score),
        ivec2(right, MARGIN + LINE - 1),
        Align::Right,
        1,
        palette::YELLOW,
    );
    let name = ui.fit(standing.level, ui.size.x - 170);
    ui.outlined(&name, ivec2(ui.size.x / 2, MARGIN - 2), Align::Centre, 1, palette::WHITE);

    if let Some(full) = rules.hunger {
        larder(ui, world, full, standing.food_buttons);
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

fn larder(ui: &mut Ui, world: &World, full: u32, [eat, drop]: [&str; 2]) {
    let inventory = &world.life.inventory;
    let corner = ivec2(MARGIN, ui.size.y - MARGIN - ICON.y);
    for slot in 0..SLOTS {
        let rect = Rect::at(corner + ivec2(17 * slot as i32, 0), ICON);
        ui.icon(Icon::Slot, rect.centre());
        if let Some(morsel) = inventory.get(slot) {
            ui.art(
                &looks::food(ui.kit, &world.level, &world.level.things[morsel.source]).art,
                rect,
                Colour::WHITE,
            );
        }
    }
    let meter = Rect::at(corner + ivec2(14, -9), METER);
    let share = f64::from(world.fed.max(0)) / f64::from(full);
    ui.icon(Icon::Hunger, corner + ivec2(6, -7));
    ui.fill(meter.grown(IVec2::ONE), palette::INK);
    ui.fill(meter, palette::NIGHT);
    let filled = Rect::at(meter.min, ivec2((share * f64::from(METER.x)).ceil() as i32, METER.y));
    ui.fill(filled, if share < 0.25 { palette::RED } else { palette::ORANGE });

    let beside = corner + ivec2(17 * SLOTS as i32 + 4, 2);
    if !inventory.is_empty() {
        ui.outlined(&format!("{eat} eat   {drop} drop"), beside, Align::Left, 1, palette::WHITE);
    }
    let warning = if world.fed <= 0 {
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
    let Some(sign) = world.contacts.sign.map(|id| &world.level.things[id]) else { return };
    let Role::Sign(text) = &sign.role else { return };
    let mut lines = ui.wrap(text, (ui.size.x - 32).min(340));
    lines.truncate(((ui.size.y - 20) / LINE).max(1) as usize);
    let Some(width) = lines.iter().map(|line| ui.width(line)).max() else { return };
    let size = ivec2(width + 16, lines.len() as i32 * LINE + 11);

    let larder = if world.level.rules.hunger.is_some() { 28 } else { 0 };
    let low = ui.size.y - size.y - MARGIN - larder;
    let corner =
        ivec2((ui.size.x - size.x) / 2, if low >= feet { low } else { 3 * LINE.min(low / 3) });
    ui.panel(Rect::at(corner, size));
    ui.paragraph(&lines, corner + ivec2(size.x / 2, 4), palette::WHITE);
}
