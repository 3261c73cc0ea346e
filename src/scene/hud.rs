//! What is shown over the level while it is played: hearts, coins, score, time, food and speech.

use glam::{IVec2, ivec2};

use super::View;
use super::actors::looks;
use super::assets::Icon;
use super::ui::{self, Align, LINE, Ui};
use crate::geometry::Rect;
use crate::kinds::powerup::{self, Lesson};
use crate::kinds::{Kind, sign, switch};
use crate::level::things::ThingId;
use crate::level::units::Ticks;
use crate::map::Colour;
use crate::palette;
use crate::world::World;
use crate::world::player::SLOTS;

const MARGIN: i32 = 6;
const ICON: IVec2 = IVec2::splat(16);
/// In tiles.
const BOSS_SIGHT: f64 = 14.0;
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
    /// What to press to jump, to dash and to attack.
    pub move_buttons: [&'a str; 3],
}

pub fn draw(ui: &mut Ui, world: &World, view: View, info: &HudInfo) {
    let rules = &world.level.rules;
    let mut x = MARGIN + 4;
    for heart in 0..world.player.most_hearts() {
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
    countdown(ui, world);
    boss_health(ui, world);
    lessons(ui, world, view, info.move_buttons);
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
    let share = world.player.inventory.meter().seconds() / full.seconds();
    ui.icon(Icon::Hunger, corner + ivec2(6, -7));
    meter(
        ui,
        Rect::at(corner + ivec2(14, -9), METER),
        share,
        if share < 0.25 { palette::RED } else { palette::ORANGE },
    );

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

/// How long a timed switch has left, which is soon out of sight.
fn countdown(ui: &mut Ui, world: &World) {
    let Some((left, share)) = switch::countdown(world) else { return };
    let bar = Rect::at(ivec2(ui.size.x - MARGIN - METER.x, MARGIN + 2 * LINE + 5), METER);
    meter(ui, bar, share, if left < switch::HURRY { palette::RED } else { palette::YELLOW });
    ui.icon(Icon::Clock, ivec2(bar.min.x - 9, bar.centre().y));
}

/// What to press for a move that has just been given, over the hero's head.
fn lessons(ui: &mut Ui, world: &World, view: View, [jump, dash, attack]: [&str; 3]) {
    let hero = world.level.scale().area(world.player.rect());
    let head = view.to_screen(hero.centre().with_y(hero.min.y)) / f64::from(ui.scale);
    for (lesson, row) in powerup::lessons(world).into_iter().zip(2..) {
        let line = match lesson {
            Lesson::AirJump => format!("{jump} in the air: jump again"),
            Lesson::Dash => format!("{dash}: dash"),
            Lesson::Attack => format!("{attack}: attack"),
        };
        let half = ui.width(&line) / 2 + MARGIN;
        let at = ivec2((head.x as i32).min(ui.size.x - half).max(half), head.y as i32 - row * LINE);
        ui.outlined(&line, at, Align::Centre, 1, palette::YELLOW);
    }
}

/// The name and health of the nearest boss that is in sight, with a mark where each phase ends.
fn boss_health(ui: &mut Ui, world: &World) {
    let (things, hero) = (&world.level.things, world.player.rect());
    let distance = |id: &ThingId| {
        hero.gap(world.things.actor(*id).map_or(world.rect_of(*id), |it| it.body.rect))
    };
    let is_boss = |id: &ThingId| {
        things[*id].enemy.as_ref().is_some_and(|it| it.is_boss) && !world.is_gone(*id)
    };
    let sight = world.movement().tiles(BOSS_SIGHT).0;
    let bosses = things.notable_enemies.iter().copied().filter(is_boss);
    let Some(id) = bosses.filter(|id| distance(id) < sight).min_by_key(distance) else { return };
    let Some(enemy) = &things[id].enemy else { return };

    let width = (ui.size.x / 3).min(160);
    let bar = Rect::new((ui.size.x - width) / 2, MARGIN + 2 * LINE + 3, width, METER.y);
    let (health, hits) = (i32::from(enemy.health()), i32::from(world.things.wound(id).hits));
    let name = world.level.item(things[id].origin).object.map_or("", |object| &object.label.name);
    let name = ui.fit(name, width);
    ui.outlined(
        &name,
        ivec2(bar.centre().x, bar.min.y - LINE - 2),
        Align::Centre,
        1,
        palette::PINK,
    );
    meter(ui, bar, f64::from(health - hits) / f64::from(health), palette::RED);
    ui.icon(Icon::Boss, ivec2(bar.min.x - 9, bar.centre().y));
    let mut left = 0;
    for phase in enemy.phases[1..].iter().rev() {
        left += i32::from(phase.health);
        ui.fill(Rect::new(bar.min.x + width * left / health, bar.min.y, 1, METER.y), palette::INK);
    }
}

fn meter(ui: &mut Ui, bar: Rect, share: f64, colour: Colour) {
    ui.fill(bar.grown(IVec2::ONE), palette::INK);
    ui.fill(bar, palette::NIGHT);
    let width = (share * f64::from(bar.size().x)).ceil() as i32;
    ui.fill(Rect::at(bar.min, ivec2(width, bar.size().y)), colour);
}

/// The text of the sign that the hero is near: at the foot of the screen, where it hides only
/// ground, unless the hero is there.
fn speech(ui: &mut Ui, world: &World, feet: i32) {
    let Some(page) = sign::page(world) else { return };
    let mut lines = ui.wrap(page.text, (ui.size.x - 32).min(340));
    lines.truncate(((ui.size.y - 20) / LINE).max(1) as usize);
    let Some(width) = lines.iter().map(|line| ui.width(line)).max() else { return };
    let name = page.speaker.map(|name| ui.fit(name, 200));
    let width = name.as_ref().map_or(width, |name| width.max(ui.width(name)) + 16);
    let heading = if name.is_some() { LINE } else { 0 };
    let size = ivec2(width + 16, lines.len() as i32 * LINE + heading + 11);

    let meter = if world.level.rules.hunger.is_some() { 28 } else { 0 };
    let low = ui.size.y - size.y - MARGIN - meter;
    let corner =
        ivec2((ui.size.x - size.x) / 2, if low >= feet { low } else { 3 * LINE.min(low / 3) });
    ui.panel(Rect::at(corner, size));
    if let Some(name) = name {
        ui.text(&name, corner + ivec2(8, 4), Align::Left, palette::YELLOW);
    }
    if !page.is_last {
        ui.icon(Icon::More, corner + size - ivec2(9, 8));
    }
    ui.paragraph(&lines, corner + ivec2(size.x / 2, 4 + heading), palette::WHITE);
}
