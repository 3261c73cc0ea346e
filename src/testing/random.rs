//! Seeded levels with every kind in the table, and every property of each.

use fastrand::Rng;
use glam::IVec2;

use super::{Plan, plan};
use crate::kinds::Kind;
use crate::level::property::{PropertyDef, PropertyType};
use crate::world::Buttons;

/// A floored room with the hero at its left, a goal anywhere, some terrain and a few things.
pub fn any_level(size: IVec2, random: &mut Rng) -> Plan {
    let terrain: Vec<char> = r"..............................########/\==H^^w".chars().collect();
    let mut rows: Vec<Vec<char>> = (0..size.y)
        .map(|_| (0..size.x).map(|_| terrain[random.usize(..terrain.len())]).collect())
        .collect();
    let (width, height) = (size.x as usize, size.y as usize);
    rows[0] = vec!['#'; width];
    rows[height - 1] =
        (0..width).map(|x| if x < 3 || random.u8(..5) > 0 { '#' } else { '.' }).collect();
    rows[height - 2][..2].copy_from_slice(&['P', '.']);
    rows[random.usize(1..height - 1)][random.usize(width / 2..width)] = 'G';

    let mut things = Vec::new();
    let kinds: Vec<Kind> = Kind::ALL
        .iter()
        .copied()
        .filter(|it| !matches!(it, Kind::PlayerStart | Kind::Goal))
        .collect();
    for _ in 0..random.usize(1..=6) {
        let (x, y) = (random.usize(2..width), random.usize(1..height - 1));
        if rows[y][x] != 'G' {
            rows[y][x] = '.';
            things.push((kinds[random.usize(..kinds.len())], x as f64, y as f64));
        }
    }
    let grid: Vec<String> = rows.iter().map(String::from_iter).collect();
    let mut level = plan(&grid.join("|"));
    for (kind, x, y) in things {
        level = with_any(level, kind, [x, y], random);
    }
    let moves = [
        ("wall_jump", "true"),
        ("air_jumps", "1"),
        ("dash", "true"),
        ("attack", "melee"),
        ("attack", "shoot"),
        ("hearts", "1"),
        ("hero_height", "1.4"),
        ("hunger", "4"),
    ];
    match moves.get(random.usize(..2 * moves.len())) {
        Some((name, value)) => level.set(name, value),
        None => level,
    }
}

/// Adds a thing of `kind` in that cell, with about a third of its properties set.
pub fn with_any(level: Plan, kind: Kind, [x, y]: [f64; 2], random: &mut Rng) -> Plan {
    let mut values = Vec::new();
    for def in kind.row().properties {
        let odds = match def.name() {
            "path" | "target" | "sets" => 0.7,
            "when" => 0.2,
            _ => 0.3,
        };
        if random.f64() < odds {
            values.extend(any_value(def, random).map(|value| (def.name(), value)));
        }
    }
    let properties: Vec<(&str, &str)> =
        values.iter().map(|(name, value)| (*name, value.as_str())).collect();
    let [width, height] = kind.row().point_size;
    let level = level.object(kind.class(), [x, y + 1.0 - height, width, height], &properties);
    if values.iter().any(|(_, value)| value == "far") {
        let (x, y) = (random.u32(16..200), random.u32(32..128));
        return level.raw(&format!(
            r#"<object id="{}" name="far" x="{x}" y="{y}"><point/></object>"#,
            900_000 + x * 200 + y
        ));
    }
    level
}

fn any_value(def: &PropertyDef, random: &mut Rng) -> Option<String> {
    let mut one_of = |words: &[&str]| Some(words[random.usize(..words.len())].to_owned());
    match (def.name(), def.takes) {
        ("sets", _) => one_of(&["a", "a", "b"]),
        ("when", _) => one_of(&["a", "not a", "b", "a, not b", "all_coins", "all_enemies"]),
        ("target", _) => one_of(&["far"]),
        ("contains", _) => one_of(&["key", "coin", "food"]),
        ("path", _) => Some(format!("0,0 {},{}", random.i32(-5..=5), random.i32(-4..=4))),
        (_, PropertyType::Number { least, most, .. }) => {
            Some((f64::from(random.u8(1..=12)) / 2.0).clamp(least, most).to_string())
        }
        (_, PropertyType::Whole { least, most, .. }) => {
            Some(random.i32(1..=3).clamp(least, most).to_string())
        }
        (_, PropertyType::Bool(default)) => Some((!default).to_string()),
        (_, PropertyType::Choice(words)) => one_of(words),
        (_, PropertyType::Text) => one_of(&["a&#10;&#10;b"]),
        (_, PropertyType::Colour | PropertyType::File | PropertyType::Object) => None,
    }
}

/// Buttons as a player mashes them.
pub fn any_buttons(random: &mut Rng) -> Buttons {
    let mut buttons =
        [Buttons::RIGHT, Buttons::RIGHT, Buttons::LEFT, Buttons::empty()][random.usize(..4)];
    let odds = [
        (Buttons::JUMP, 0.5),
        (Buttons::UP, 0.2),
        (Buttons::DOWN, 0.1),
        (Buttons::DASH, 0.2),
        (Buttons::ATTACK, 0.3),
        (Buttons::USE, 0.2),
        (Buttons::DROP, 0.05),
    ];
    for (button, odds) in odds {
        buttons.set(button, random.f64() < odds);
    }
    buttons
}
