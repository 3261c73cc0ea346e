//! A hash of what a level means for play, under which best times and ghosts are saved.
//!
//! A level that means the same must have the same fingerprint in every release. So it is built
//! from bytes that are spelt out here, by names and never by ids or the order of a list, and a
//! property counts only where it differs from its default: a new kind or property leaves it alone.

use std::fmt;
use std::io::{BufWriter, Write};

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::Level;
use super::property::{PropertyDef, PropertyStack, of_maps};
use super::terrain::{Behaviour, Overlay, Plane, Terrain};
use super::things::Thing;
use crate::behaviours::harm::Harm;
use crate::behaviours::schedule::Schedule;
use crate::geometry::Rect;
use crate::kinds::api::Category;

/// Properties that change only what is seen or heard.
const PRESENTATION: [&str; 11] = [
    "speaker",
    "boss",
    "title",
    "music",
    "par",
    "view_height",
    "margin_left",
    "margin_right",
    "margin_top",
    "margin_bottom",
    "text",
];

const PLANES: [(&str, Plane); 5] = [
    ("solid", Plane::Solid),
    ("ledge", Plane::Ledge),
    ("ladder", Plane::Ladder),
    ("hazard", Plane::Hazard),
    ("water", Plane::Water),
];

/// 32 hexadecimal digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(String);

impl From<&str> for Fingerprint {
    fn from(digits: &str) -> Self {
        Self(digits.into())
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Level {
    /// It is worked out when it is first asked for, as that visits every cell.
    pub(crate) fn fingerprint(&self) -> &Fingerprint {
        self.fingerprint.get_or_init(|| of_level(self))
    }
}

fn of_level(level: &Level) -> Fingerprint {
    let mut hasher = blake3::Hasher::new();
    let mut out = Encoder(BufWriter::with_capacity(1 << 16, &mut hasher));
    out.word("cells");
    out.rect(level.terrain.cells);
    out.word("hero");
    out.point(level.rules.movement.size);
    if level.rules.movement.is_top_down {
        // Its speed depends on whether `run_speed` is set at all.
        out.number(level.rules.movement.run.0);
    }
    if let Some(spawn) = level.spawn {
        out.word("start");
        out.point(spawn.feet);
    }
    let given = PropertyStack::of([&level.map.properties, &level.defaults]);
    out.properties(&changed(of_maps::OF_A_MAP, &given));
    out.terrain(&level.terrain);
    let things = level.things.all.iter().filter_map(|thing| of_thing(level, thing));
    let overlays = level.terrain.overlays.iter().map(|overlay| of_overlay(level, overlay));
    for (name, mut all) in [("thing", things.collect::<Vec<_>>()), ("overlay", overlays.collect())]
    {
        all.sort_unstable();
        for bytes in all {
            out.word(name);
            out.bytes(&bytes);
        }
    }
    drop(out);
    hasher.finalize().to_hex()[..32].into()
}

/// `None` for a thing that is only there to be seen or read.
fn of_thing(level: &Level, thing: &Thing) -> Option<Vec<u8>> {
    let properties = changed(thing.kind.row().properties, &level.item(thing.origin).settings());
    let data = thing.data.as_ref()?;
    if thing.kind.row().category == Category::Talk && properties.is_empty() {
        return None;
    }
    let mut out = Encoder(Vec::new());
    out.word(thing.kind.class());
    out.rect(thing.rect);
    out.properties(&properties);
    for track in thing.motion.tracks() {
        out.word("path");
        out.bytes(&track.period().to_le_bytes());
        for point in track.points() {
            out.word("through");
            out.point(point);
        }
    }
    for condition in [thing.presence, thing.clock].into_iter().flatten() {
        out.word(&level.wiring.describe(condition));
    }
    if let Some(enemy) = &thing.enemy {
        enemy.fingerprint(&mut out);
    }
    data.fingerprint(&mut out);
    Some(out.0)
}

fn of_overlay(level: &Level, overlay: &Overlay) -> Vec<u8> {
    let mut out = Encoder(Vec::new());
    let Behaviour { presence, schedule, harm } = overlay.behaviour;
    out.word(&presence.map(|id| level.wiring.describe(id)).unwrap_or_default());
    for number in schedule.map_or([0; 3], Schedule::numbers) {
        out.bytes(&number.to_le_bytes());
    }
    out.number(if let Harm::Hurts(hearts) = harm { hearts.into() } else { 0 });
    out.terrain(&overlay.terrain);
    out.0
}

/// The names and values of those of `defs` that bear on play and are not at their defaults.
fn changed(defs: &[&PropertyDef], given: &PropertyStack) -> Vec<(&'static str, String)> {
    let mut changed: Vec<_> = defs
        .iter()
        .filter(|def| !PRESENTATION.contains(&def.name()))
        .filter_map(|def| Some((def.name(), given.changed_value(def)?)))
        .collect();
    changed.sort_unstable();
    changed
}

/// Writes values so that no two lists of them give the same bytes.
pub struct Encoder<W = Vec<u8>>(W);

impl<W: Write> Encoder<W> {
    fn bytes(&mut self, bytes: &[u8]) {
        // It writes only to memory and to a hasher, which cannot fail.
        let _ = self.0.write_all(bytes);
    }

    pub fn number(&mut self, number: i32) {
        self.bytes(&number.to_le_bytes());
    }

    pub fn word(&mut self, word: &str) {
        self.number(word.len() as i32);
        self.bytes(word.as_bytes());
    }

    pub fn point(&mut self, point: IVec2) {
        self.number(point.x);
        self.number(point.y);
    }

    fn rect(&mut self, rect: Rect) {
        self.point(rect.min);
        self.point(rect.max);
    }

    fn properties(&mut self, properties: &[(&str, String)]) {
        for (name, value) in properties {
            self.word("property");
            self.word(name);
            self.word(value);
        }
    }

    fn terrain(&mut self, terrain: &Terrain) {
        for (name, plane) in PLANES {
            self.plane(terrain, name, plane);
        }
        for (cell, surface) in terrain.surfaces() {
            self.word("surface");
            self.point(cell);
            self.number(surface.friction);
            self.number(surface.conveyor.0);
        }
    }

    /// Row by row, each run of cells that have the same dots, unless they have none.
    fn plane(&mut self, terrain: &Terrain, name: &str, plane: Plane) {
        let mut cells = terrain.filled(plane).into_iter().peekable();
        while let Some(first) = cells.next() {
            let dots = terrain.dots(plane, first);
            let mut length = 1;
            while cells
                .next_if(|cell| {
                    *cell == first + IVec2::X * length && terrain.dots(plane, *cell) == dots
                })
                .is_some()
            {
                length += 1;
            }
            self.word(name);
            self.point(first);
            self.number(length);
            if terrain.is_full(plane, first) {
                self.word("full");
            } else {
                self.word("dots");
                for row in dots {
                    self.bytes(&row.to_le_bytes());
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Game;
    use crate::testing::folder::{Folder, map, named, objects, tileset};
    use crate::testing::{Plan, plan};

    fn of(plan: Plan) -> Fingerprint {
        plan.level().fingerprint().clone()
    }

    fn room() -> Plan {
        plan("..=H....|P.oH/#^G|########")
    }

    fn with(class: &str, properties: &[(&str, &str)]) -> Fingerprint {
        of(room().object(class, [1.0, 0.0, 1.0, 1.0], properties))
    }

    /// Players' records are saved under it. If this fails, mend the code and not the digits.
    #[test]
    fn a_level_has_the_fingerprint_that_earlier_releases_gave_it() {
        let level = room()
            .set("jump_height", "4.5")
            .set("wall_jump", "true")
            .object("mover", [5.0, 0.0, 1.0, 0.5], &[("path", "0,0 2,0"), ("pause", "1")])
            .object("walker", [1.0, 1.0, 0.75, 0.75], &[("path", "0,0 1,0"), ("speed", "-1")])
            .object("key", [0.0, 0.0, 0.5, 0.5], &[("colour", "red")])
            .object("teleporter", [7.0, 0.0, 1.0, 1.0], &[("target", "out")])
            .raw(r#"<object name="out" x="8" y="16"><point/></object>"#);
        assert_eq!(of(level).to_string(), "df3b0b4dd3b2b63a5026fc0c7869c07f");
    }

    #[test]
    fn it_changes_with_whatever_bears_on_play() {
        let mut all = vec![
            of(room()),
            of(plan("..=H....|P.oH/#.G|########")),
            of(plan("..=H....|.PoH/#^G|########")),
            of(plan("..=H....|PooH/#^G|########")),
            of(plan("..#H....|P.oH/#^G|########")),
            of(room().set("run_speed", "9.5")),
            of(room().set("hunger", "true")),
            of(room().set("dash", "true")),
            with("solid", &[]),
            with("solid", &[("friction", "0.5")]),
            with("solid", &[("when", "a")]),
            with("water", &[]),
            with("hazard", &[]),
            with("hazard", &[("damage", "1")]),
            with("hazard", &[("on", "1")]),
            with("walker", &[("health", "2")]),
            with("coin", &[]),
            with("coin", &[("points", "5")]),
            with("walker", &[]),
            with("walker", &[("path", "0,0 1,0")]),
            with("flyer", &[]),
            with("flyer", &[("path", "0,0 1,0")]),
            with("flyer", &[("path", "0,0 0,1")]),
            with("flyer", &[("path", "0,0 0,1"), ("phase", "0.5")]),
        ];
        let count = all.len();
        all.sort();
        all.dedup();
        assert_eq!(all.len(), count);
    }

    #[test]
    fn it_stays_through_looks_spellings_defaults_written_out_and_the_order_of_objects() {
        for same in [
            room().set("title", "Another").set("music", "cavern").set("par", "9"),
            room().set("Run Speed", "9.0").set("wall_jump", "no").set("hunger", "off"),
            room().set("margin_top", "0.5").set("view_height", "8"),
            room().object("decoration", [1.0, 0.0, 1.0, 1.0], &[]),
            room().object("sign", [1.0, 0.0, 1.0, 1.0], &[("text", "Hello")]),
        ] {
            assert_eq!(of(same), of(room()));
        }
        assert_eq!(with("key", &[("colour", "Red")]), with("key", &[("color", "#ff0000")]));
        let [left, right] = [1.0, 5.0].map(|x| [x, 0.0, 1.0, 1.0]);
        assert_eq!(
            of(room().object("coin", left, &[]).object("coin", right, &[])),
            of(room().object("coin", right, &[]).object("coin", left, &[]))
        );
    }

    #[test]
    fn it_follows_the_games_defaults_and_hero_and_a_tilesets_collision_but_not_its_art() {
        let folder = Folder::new();
        let read = |manifest: &str, tiles: &str, rows: &str| {
            folder.write("game.toml", manifest);
            let start = objects("things", r#"<object type="player" x="4" y="8"/>"#);
            let body = tileset("", tiles) + &named("solid", rows) + &start;
            let game = Game::open(&folder.write("level.tmx", map(&body))).unwrap();
            game.load(0).unwrap().fingerprint().clone()
        };
        let half = r#"<objectgroup><object y="4" width="8" height="4"/></objectgroup>"#;
        let hero = tileset("", &format!(r#"<tile id="0" type="idle">{half}</tile>"#));
        folder.write("hero.tsx", hero);
        let red = "....|....|1111";
        let plain = read("", "", red);
        assert_eq!(read("title = 'Grey'", "", "....|....|2222"), plain);
        assert_ne!(read("[defaults]\nrun_speed = 5", "", red), plain);
        assert_ne!(read("hero = 'hero.tsx'", "", red), plain);
        assert_ne!(read("", &format!(r#"<tile id="0">{half}</tile>"#), red), plain);
    }
}
