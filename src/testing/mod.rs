//! What the tests share: levels from a few lines of text grid, and runs through them.

pub mod folder;
pub mod random;
pub mod stranger;
pub mod world;

use std::path::Path;
use std::sync::Arc;

use glam::{DVec2, IVec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::author::{self, Sketch, Theme};
use crate::kinds::Kind;
use crate::level::Level;
use crate::level::things::ThingId;
use crate::level::units::CELL;
use crate::prove::{Aim, Verdict, prove};
use crate::world::{Buttons, Event, Replay, Stance, Status, World};

/// A grid, with whatever a grid cannot say.
#[derive(Clone, Debug)]
pub struct Plan {
    pub sketch: Sketch,
    objects: String,
}

/// Rows are separated by line breaks or `|`, and may be indented.
pub fn plan(grid: &str) -> Plan {
    let rows: Vec<&str> = grid.split(['\n', '|']).map(str::trim).collect();
    Plan {
        sketch: Sketch::parse(Path::new("grid"), &rows.join("\n")).unwrap(),
        objects: String::new(),
    }
}

pub fn top_down(grid: &str) -> Plan {
    plan(grid).set("top_down", "true")
}

impl Plan {
    pub fn set(mut self, name: &str, value: &str) -> Self {
        self.sketch.properties.push((name.into(), value.into()));
        self
    }

    /// Adds a box in tiles. A `path` is given as the points of a polyline, in tiles.
    pub fn object(mut self, class: &str, area: [f64; 4], properties: &[(&str, &str)]) -> Self {
        let [x, y, width, height] = area.map(|tiles| tiles * 16.0);
        let id = 1000 + self.objects.len();
        let mut written = String::new();
        for &(name, value) in properties {
            let value = if name == "path" { id.to_string() } else { value.into() };
            written += &format!(r#"<property name="{name}" value="{value}"/>"#);
        }
        self.objects += &format!(
            r#"<object type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"><properties>{written}</properties></object>"#
        );
        if let Some((_, path)) = properties.iter().find(|(name, _)| *name == "path") {
            let pixels = |number: &str| (number.parse::<f64>().unwrap() * 16.0).to_string();
            let point = |pair: &str| pair.split(',').map(pixels).collect::<Vec<_>>().join(",");
            let points = path.split(' ').map(point).collect::<Vec<_>>().join(" ");
            self.objects += &format!(r#"<object id="{id}"><polyline points="{points}"/></object>"#);
        }
        self
    }

    /// Adds a point that others can name.
    pub fn named(self, name: &str, class: &str, properties: &[(&str, &str)]) -> Self {
        let (start, id) = (self.objects.len(), 500_000 + self.objects.len());
        let mut plan = self.object(class, [0.0; 4], properties);
        plan.objects.insert_str(start + "<object".len(), &format!(r#" id="{id}" name="{name}""#));
        plan
    }

    /// Adds objects as XML.
    pub fn raw(mut self, objects: &str) -> Self {
        self.objects += objects;
        self
    }

    pub fn tmx(&self) -> String {
        let tmx = author::tmx::write("plan.tmx".as_ref(), &self.sketch, Theme::Meadow).unwrap();
        tmx.replace(
            "</map>",
            &format!("<objectgroup name=\"more\">{}</objectgroup></map>", self.objects),
        )
    }

    pub fn level(&self) -> Arc<Level> {
        Arc::new(author::level_of(self.tmx()).unwrap())
    }

    pub fn start(&self) -> Run {
        Run::of(self.level())
    }
}

/// A world, and all that has happened in it. Every tick checks that no body is inside a solid.
#[derive(Clone)]
pub struct Run {
    pub world: World,
    pub events: Vec<Event>,
    /// The hero's feet, in tiles, and its stance after each tick.
    pub trace: Vec<(DVec2, Stance)>,
}

pub fn run(grid: &str) -> Run {
    plan(grid).start()
}

/// Reads lines of a replay that are separated by commas.
pub fn script(lines: &str) -> Replay {
    Replay::parse(Path::new("script"), &format!("tilehop replay 1\n{}", lines.replace(',', "\n")))
        .unwrap()
}

impl Run {
    pub fn of(level: Arc<Level>) -> Self {
        Self { world: World::new(level).unwrap(), events: Vec::new(), trace: Vec::new() }
    }

    pub fn step(&mut self, buttons: Buttons) {
        self.world.step(buttons, &mut self.events);
        let world = &self.world;
        let hero = Some(*world.player.body()).filter(|_| !world.player.is_dead());
        for body in world
            .things
            .actors()
            .iter()
            .filter(|actor| !actor.flies)
            .map(|actor| actor.body)
            .chain(hero)
        {
            assert!(
                !world.is_blocked(body.rect),
                "{body:?} is inside a solid at tick {}",
                world.tick().0
            );
        }
        self.trace.push((self.feet(), self.world.player.stance()));
    }

    pub fn play(mut self, lines: &str) -> Self {
        for buttons in script(lines).into_ticks() {
            self.step(buttons);
        }
        self
    }

    /// Holds `buttons` until `done`, which must come within a minute.
    pub fn until(mut self, buttons: Buttons, done: impl Fn(&Self) -> bool) -> Self {
        for _ in 0..3600 {
            if done(&self) {
                return self;
            }
            self.step(buttons);
        }
        panic!("it never happened; the hero is at {}", self.feet());
    }

    pub fn until_event(self, buttons: Buttons, name: &str) -> Self {
        let before = self.count(name);
        self.until(buttons, |run| run.count(name) > before)
    }

    /// In tiles.
    pub fn feet(&self) -> DVec2 {
        self.world.player.feet().as_dvec2() / f64::from(CELL)
    }

    /// The first thing of `class`.
    pub fn thing(&self, class: &str) -> ThingId {
        self.world.level.things.iter().find(|(_, thing)| thing.kind.class() == class).unwrap().0
    }

    pub fn stance(&self) -> Stance {
        self.world.player.stance()
    }

    pub fn finished(&self) -> bool {
        self.world.status() == Status::Finished
    }

    pub fn count(&self, name: &str) -> usize {
        self.events.iter().filter(|event| event.name() == name).count()
    }

    /// The least y that the feet have had.
    pub fn peak(&self) -> f64 {
        self.trace.iter().map(|(feet, _)| feet.y).fold(f64::MAX, f64::min)
    }

    pub fn stayed(&self, stance: Stance, since: usize) -> bool {
        self.trace[since..].iter().all(|(_, was)| *was == stance)
    }
}

/// The search finds a way through the first, which plays back, and none through the second.
#[track_caller]
pub fn divides(possible: Plan, impossible: Plan) {
    let verdict = |plan: &Plan| prove(&plan.level(), Aim::Goal, &[], &mut || true).verdict;
    let Verdict::Finishable(route) = verdict(&possible) else { panic!("no route was found") };
    let mut run = possible.start();
    for buttons in route.replay.into_ticks() {
        run.step(buttons);
    }
    assert!(run.finished() && run.count("death") == 0);
    assert_eq!(verdict(&impossible).name(), "no-route");
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

/// Buttons as a player mashes them.
pub fn any_input(stretches: usize) -> impl Strategy<Value = Vec<Buttons>> {
    let stretch = (any::<u64>(), 1..30_usize).prop_map(|(seed, ticks)| {
        vec![random::any_buttons(&mut fastrand::Rng::with_seed(seed)); ticks]
    });
    prop::collection::vec(stretch, stretches).prop_map(|stretches| stretches.concat())
}

/// The letter of every kind that a room may be strewn with.
pub fn every_kind() -> String {
    let strewn = Kind::ALL.iter().filter(|kind| !matches!(kind, Kind::PlayerStart | Kind::Goal));
    strewn.filter_map(|kind| kind.row().letter).collect()
}

/// A floored room of `size`, filled at random from `letters`, with the hero at its left.
pub fn any_room(size: IVec2, letters: &str) -> impl Strategy<Value = Plan> + use<> {
    let letters: Vec<char> = letters.chars().collect();
    let row = prop::collection::vec(prop::sample::select(letters), size.x as usize - 2);
    prop::collection::vec(row, size.y as usize - 1).prop_map(move |rows| {
        let last = rows.len() - 1;
        let rows = rows.iter().enumerate().map(|(y, row)| {
            format!("{}.{}|", if y == last { 'P' } else { '.' }, String::from_iter(row))
        });
        plan(&(rows.collect::<String>() + &"#".repeat(size.x as usize)))
    })
}
