//! What is shown over the level while it is played: hearts, coins, score, time, food and speech.

use glam::{IVec2, ivec2};

use super::View;
use super::actors::looks;
use super::captions::Captions;
use super::theme::{HudPart, Tone, UiPicture, Word};
use super::ui::{Align, LINE, Ui};
use crate::geometry::Rect;
use crate::kinds::powerup::{self, Lesson};
use crate::kinds::{Kind, sign, switch};
use crate::level::things::ThingId;
use crate::level::units::Ticks;
use crate::map::Colour;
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
    pub captions: &'a Captions,
    /// How many coins the level has.
    pub coins: usize,
    /// What to press to eat, and to drop food.
    pub food_buttons: [&'a str; 2],
    /// What to press to jump, to dash and to attack.
    pub move_buttons: [&'a str; 3],
}

pub fn draw(ui: &mut Ui, world: &World, view: View, info: &HudInfo) {
    let (theme, words) = (&ui.assets.theme, ui.words());
    let (left, below) = health(ui, world);
    belongings(ui, world, info.coins, below);

    let time = theme.shows(HudPart::Time).then(|| (words.time(world.tick().0), Tone::HudText));
    let score = theme.shows(HudPart::Score).then(|| (words.hud_score(info.score), Tone::HudAccent));
    for ((text, tone), row) in time.into_iter().chain(score).zip(0..) {
        let at = ivec2(ui.size.x - MARGIN, MARGIN - 2 + row * (LINE + 1));
        ui.outlined(&ui.fit(&text, ui.size.x / 2), at, Align::Right, 1, tone);
    }
    let gone = info.captions.title_gone();
    if theme.shows(HudPart::Level) && gone < 1.0 {
        let top = MARGIN - 2 - (gone * f64::from(MARGIN + LINE)) as i32;
        let name = ui.fit(info.level, ui.size.x - 2 * left.max(85));
        ui.outlined(&name, ivec2(ui.size.x / 2, top), Align::Centre, 1, Tone::HudText);
    }
    if let Some(full) = world.level.rules.hunger.filter(|_| theme.shows(HudPart::Hunger)) {
        hunger(ui, world, full, info.food_buttons);
    }
    // The map's top is open, and the view stops there.
    let feet = ui.units(view.to_screen(world.position().into())).as_ivec2();
    if feet.y < 0 && theme.shows(HudPart::Arrow) {
        ui.outlined(
            words.get(Word::HudArrow),
            ivec2(feet.x, -1),
            Align::Centre,
            1,
            Tone::HudAccent,
        );
    }
    if theme.shows(HudPart::Countdown) {
        countdown(ui, world);
    }
    if theme.shows(HudPart::Boss) {
        boss_health(ui, world);
    }
    if theme.shows(HudPart::Hints) {
        lessons(ui, world, view, info.move_buttons);
    }
    if let Some(page) = info.captions.page(world) {
        speech(ui, world, &page, feet.y);
    }
}

/// How tall a row is that holds `icons` and text.
fn row_height(ui: &Ui, icons: &[UiPicture]) -> i32 {
    icons.iter().map(|icon| ui.icon_size(*icon).y).fold(LINE, i32::max) + 1
}

/// The row of hearts and lives. Returns its right end, and the top of the row below.
fn health(ui: &mut Ui, world: &World) -> (i32, i32) {
    let theme = &ui.assets.theme;
    let top = MARGIN - 2;
    let lives = world.level.rules.lives.filter(|_| theme.shows(HudPart::Lives));
    if lives.is_none() && !theme.shows(HudPart::Hearts) {
        return (0, top);
    }
    let height = row_height(ui, &[UiPicture::Heart, UiPicture::HeartEmpty, UiPicture::Life]);
    let middle = top + height / 2 + 1;
    let mut x = MARGIN;
    if theme.shows(HudPart::Hearts) {
        let width = ui.icon_size(UiPicture::Heart).x.max(ui.icon_size(UiPicture::HeartEmpty).x);
        for heart in 0..world.player.most_hearts() {
            let is_full = heart < world.player.hearts();
            let icon = if is_full { UiPicture::Heart } else { UiPicture::HeartEmpty };
            ui.icon(icon, ivec2(x + width / 2, middle));
            x += width + 1;
        }
        x += 6;
    }
    if let Some(lives) = lives {
        let text = ui.words().hud_lives(lives.saturating_sub(world.progress.deaths()));
        x = count(ui, UiPicture::Life, &text, x, middle);
    }
    (x, top + height)
}

/// The row of coins and keys, from `top` down. The level has `coins` in all.
fn belongings(ui: &mut Ui, world: &World, coins: usize, top: i32) {
    let theme = &ui.assets.theme;
    let middle = top + row_height(ui, &[UiPicture::Coin]) / 2 + 1;
    let mut x = MARGIN;
    if coins > 0 && theme.shows(HudPart::Coins) {
        let text = ui.words().hud_coins(world.progress.coins(), coins);
        x = count(ui, UiPicture::Coin, &text, x, middle);
    }
    if !theme.shows(HudPart::Keys) {
        return;
    }
    for lock in world.progress.open_locks() {
        let things = &world.level.things;
        if let Some(id) = things.locks[*lock].key {
            let (key, look) = (&things[id], world.look_of(id, false));
            let tile = looks::tile(ui.assets, &world.level, key, &look);
            ui.art(
                &tile.art,
                Rect::at(ivec2(x - 2, middle - ICON.y / 2), ICON),
                looks::tint(ui.assets, tile, &look),
            );
            x += 13;
        }
    }
}

/// An icon and a number, from `left` on. Returns where the next may go.
fn count(ui: &mut Ui, icon: UiPicture, text: &str, left: i32, middle: i32) -> i32 {
    let x = ui.icon_from(icon, left, middle) + 3;
    let text = ui.fit(text, ui.size.x / 3);
    ui.outlined(&text, ivec2(x, middle - 7), Align::Left, 1, Tone::HudText);
    x + ui.width(&text) + 6
}

fn hunger(ui: &mut Ui, world: &World, full: Ticks, [eat, drop]: [&str; 2]) {
    let inventory = world.player.inventory.meals();
    let corner = ivec2(MARGIN, ui.size.y - MARGIN - ICON.y);
    for slot in 0..SLOTS {
        let rect = Rect::at(corner + ivec2(17 * slot as i32, 0), ICON);
        ui.icon(UiPicture::Slot, rect.centre());
        if let Some(meal) = inventory.get(slot) {
            ui.art(
                &looks::loose_tile(ui.assets, &world.level, meal.source, Kind::Food).art,
                rect,
                Colour::WHITE,
            );
        }
    }
    let share = world.player.inventory.meter().seconds() / full.seconds();
    let after = ui.icon_from(UiPicture::Hunger, corner.x + 2, corner.y - 7);
    meter(
        ui,
        Rect::at(ivec2(after + 3, corner.y - 9), METER),
        share,
        if share < 0.25 { Tone::MeterLow } else { Tone::Meter },
    );

    let beside = corner + ivec2(17 * SLOTS as i32 + 4, 2);
    if !inventory.is_empty() {
        let text = ui.fit(&ui.words().hud_food(eat, drop), ui.size.x - beside.x - MARGIN);
        ui.outlined(&text, beside, Align::Left, 1, Tone::HudText);
    }
    let warning = if world.player.inventory.meter().is_zero() {
        ui.words().get(Word::HudStarving)
    } else if inventory.len() == SLOTS {
        ui.words().get(Word::HudSlotsFull)
    } else {
        ""
    };
    let warning = ui.fit(warning, ui.size.x - beside.x - MARGIN);
    ui.outlined(&warning, beside - ivec2(0, LINE + 3), Align::Left, 1, Tone::Bad);
}

/// How long a timed switch has left, which is soon out of sight.
fn countdown(ui: &mut Ui, world: &World) {
    let Some((left, share)) = switch::countdown(world) else { return };
    let bar = Rect::at(ivec2(ui.size.x - MARGIN - METER.x, MARGIN + 2 * LINE + 5), METER);
    meter(ui, bar, share, if left < switch::HURRY { Tone::MeterLow } else { Tone::HudAccent });
    ui.icon_before(UiPicture::Clock, bar.min.x - 4, bar.centre().y);
}

/// What to press for a move that has just been given, over the hero's head.
fn lessons(ui: &mut Ui, world: &World, view: View, [jump, dash, attack]: [&str; 3]) {
    let hero = world.level.scale().area(world.player.rect());
    let head = ui.units(view.to_screen(hero.centre().with_y(hero.min.y)));
    for (lesson, row) in powerup::lessons(world).into_iter().zip(2..) {
        let line = match lesson {
            Lesson::AirJump => ui.words().hint_air_jump(jump),
            Lesson::Dash => ui.words().hint_dash(dash),
            Lesson::Attack => ui.words().hint_attack(attack),
        };
        let line = ui.fit(&line, ui.size.x - 2 * MARGIN);
        let half = ui.width(&line) / 2 + MARGIN;
        let at = ivec2((head.x as i32).min(ui.size.x - half).max(half), head.y as i32 - row * LINE);
        ui.outlined(&line, at, Align::Centre, 1, Tone::HudAccent);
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
    ui.outlined(&name, ivec2(bar.centre().x, bar.min.y - LINE - 2), Align::Centre, 1, Tone::Bad);
    meter(ui, bar, f64::from(health - hits) / f64::from(health), Tone::MeterLow);
    ui.icon_before(UiPicture::Boss, bar.min.x - 4, bar.centre().y);
    let mut left = 0;
    for phase in enemy.phases[1..].iter().rev() {
        left += i32::from(phase.health);
        ui.fill(
            Rect::new(bar.min.x + width * left / health, bar.min.y, 1, METER.y),
            Tone::HudOutline,
        );
    }
}

fn meter(ui: &mut Ui, bar: Rect, share: f64, tone: Tone) {
    ui.fill(bar.grown(IVec2::ONE), Tone::HudOutline);
    ui.fill(bar, Tone::Panel);
    let width = (share * f64::from(bar.size().x)).ceil() as i32;
    ui.fill(Rect::at(bar.min, ivec2(width, bar.size().y)), tone);
}

/// The text of the sign that is being read: at the foot of the screen, where it hides only
/// ground, unless the hero is there.
fn speech(ui: &mut Ui, world: &World, page: &sign::Page, feet: i32) {
    let mut lines = ui.wrap(page.text, (ui.size.x - 32).min(340));
    lines.truncate(((ui.size.y - 20) / LINE).max(1) as usize);
    let Some(width) = lines.iter().map(|line| ui.width(line)).max() else { return };
    let name = page.speaker.map(|name| ui.fit(name, 200));
    let width = name.as_ref().map_or(width, |name| width.max(ui.width(name)) + 16);
    let heading = if name.is_some() { LINE } else { 0 };
    let size = ivec2(width + 16, lines.len() as i32 * LINE + heading + 11);

    let has_meter = world.level.rules.hunger.is_some() && ui.assets.theme.shows(HudPart::Hunger);
    let meter = if has_meter { 28 } else { 0 };
    let low = ui.size.y - size.y - MARGIN - meter;
    let corner =
        ivec2((ui.size.x - size.x) / 2, if low >= feet { low } else { 3 * LINE.min(low / 3) });
    ui.panel(Rect::at(corner, size));
    if let Some(name) = name {
        ui.text(&name, corner + ivec2(8, 4), Align::Left, Tone::Accent);
    }
    if !page.is_last {
        ui.icon(UiPicture::More, corner + size - ivec2(9, 8));
    }
    ui.paragraph(&lines, corner + ivec2(size.x / 2, 4 + heading), Tone::Text);
}
