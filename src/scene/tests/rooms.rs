use glam::{IVec2, ivec2};

use crate::geometry::Area;
use crate::level::Game;
use crate::level::rules::Music;
use crate::map::Colour;
use crate::paint::{Canvas, cpu};
use crate::scene::{Assets, ScreenEffects, Stage, Viewport};
use crate::testing::world::world;
use crate::testing::{Plan, Run, plan, script};

const VIEWPORT: Viewport = Viewport { size: ivec2(480, 272), zoom: Some(1.0) };
const CALM: ScreenEffects = ScreenEffects { shake: false, flashes: false };

/// 17 tiles high, with a floor.
fn field(width: usize, floor_row: &str) -> Plan {
    let air = format!("{}|", ".".repeat(width));
    plan(&format!("{}{floor_row}|{}", air.repeat(15), "#".repeat(width)))
}

/// What is seen after each tick, in tiles.
fn film(run: &mut Run, stage: &mut Stage, input: &str) -> Vec<Area> {
    let frame = |buttons| {
        run.events.clear();
        run.step(buttons);
        stage.advance(&run.world, &run.events, None, VIEWPORT);
        let seen = stage.view(VIEWPORT, 1.0, CALM).area().map(|corner| corner / 16.0);
        assert!(
            (seen.min.x - 0.2..seen.max.x + 0.2).contains(&run.feet().x),
            "the hero is out of view"
        );
        seen
    };
    script(input).into_ticks().map(frame).collect()
}

fn pixel(stage: &Stage, at: IVec2) -> Colour {
    let (mut canvas, assets) =
        (Canvas::default(), Assets::load(&Game::campaign().unwrap()).unwrap());
    stage.draw(&mut canvas, &assets, stage.view(VIEWPORT, 1.0, CALM), 1.0, CALM);
    let mut pixels = vec![Colour::CLEAR; VIEWPORT.size.element_product() as usize];
    cpu::paint(&canvas.list, &mut pixels);
    pixels[(at.y * VIEWPORT.size.x + at.x) as usize]
}

#[test]
fn the_view_keeps_to_a_room_and_slides_to_the_next_whether_that_is_a_map_or_a_rectangle() {
    let cave = [("title", "Cave"), ("music", "cavern")];
    let second = field(30, ".").set("title", "Cave").set("music", "cavern");
    let of_maps = world(&[(field(30, ".P"), [0.0, 0.0]), (second, [30.0, 0.0])]).start();
    let of_rectangles = field(60, ".P")
        .object("room", [0.0, 0.0, 30.0, 17.0], &[])
        .object("room", [30.0, 0.0, 30.0, 17.0], &cave)
        .start();
    for mut run in [of_maps, of_rectangles] {
        let mut stage = Stage::new(&run.world, VIEWPORT);
        let lefts: Vec<f64> =
            film(&mut run, &mut stage, "300 right").iter().map(|it| it.min.x).collect();
        let sliding = lefts.iter().filter(|left| **left > 0.0 && **left < 30.0).count();
        assert!(lefts.is_sorted() && (12..30).contains(&sliding), "{lefts:?}");
        assert_eq!((lefts[180], lefts[299]), (0.0, 30.0));
        assert_eq!(stage.room().title.as_deref(), Some("Cave"));
        assert_eq!(stage.room().music, Music::BuiltIn("cavern"));
        assert_eq!(stage.seen.iter().count(), 2);
    }
}

#[test]
fn a_room_holds_the_view_only_while_its_condition_does() {
    let arena = field(90, ".P")
        .object("room", [0.0, 0.0, 30.0, 17.0], &[("when", "not won")])
        .object("trigger", [27.0, 14.0, 1.0, 2.0], &[("sets", "won")]);
    let mut run = arena.start();
    let mut stage = Stage::new(&run.world, VIEWPORT);
    assert_eq!(film(&mut run, &mut stage, "150 right, 40")[189].min.x, 0.0);
    assert!(film(&mut run, &mut stage, "22 right, 60")[81].min.x > 8.0 && run.feet().x < 30.0);
}

#[test]
fn the_next_map_is_dark_until_it_has_been_seen_and_dim_afterwards() {
    let mut run = world(&[(field(10, ".P"), [0.0, 0.0]), (field(10, "."), [10.0, 0.0])]).start();
    let mut stage = Stage::new(&run.world, VIEWPORT);
    let brightness = |stage: &Stage, x| {
        pixel(stage, ivec2(x, 40)).to_rgba()[..3].iter().map(|it| u32::from(*it)).sum::<u32>()
    };
    assert_eq!(pixel(&stage, ivec2(400, 40)), crate::palette::INK);
    let dark = brightness(&stage, 400);
    film(&mut run, &mut stage, "80 right, 40, 80 left, 40");
    assert!((dark + 50..brightness(&stage, 240) - 50).contains(&brightness(&stage, 400)));
}

#[test]
fn a_backdrop_is_drawn_only_in_its_rooms_and_one_that_is_not_there_is_named() {
    let sky_at = |x, backdrop| {
        let run = field(30, ".P")
            .object("room", [0.0, 0.0, 12.0, 17.0], &[("backdrop", backdrop)])
            .start();
        (
            pixel(&Stage::new(&run.world, VIEWPORT), ivec2(x, 225)),
            run.world.level.notes.lines().collect::<String>(),
        )
    };
    assert_eq!(sky_at(100, "near"), sky_at(100, ""));
    assert_ne!(sky_at(300, "near").0, sky_at(300, "").0);
    assert!(sky_at(0, "skye").1.contains("no layer or group has that name"));
    assert!(sky_at(0, "ground").1.contains("as that holds a solid"));
}

#[test]
fn only_the_fake_wall_that_the_hero_is_behind_fades_and_it_comes_back() {
    let tmx = field(30, ".P").tmx();
    let row = format!("0,0,0,1,1,1,1,0,0,1,{}", "0,".repeat(20));
    let cells = "0,".repeat(30 * 14) + &row + &row + &"0,".repeat(29) + "0";
    let layer = format!(
        r#"<layer name="front" width="30" height="17"><properties><property name="fades" value="true"/></properties><data encoding="csv">{cells}</data></layer></map>"#
    );
    let mut run = Run::of(crate::author::level_of(tmx.replace("</map>", &layer)).unwrap().into());
    let mut stage = Stage::new(&run.world, VIEWPORT);
    let walls =
        |stage: &Stage| [6, 9].map(|column| pixel(stage, ivec2(column * 16 + 8, 14 * 16 + 8)));
    let solid = walls(&stage);
    film(&mut run, &mut stage, "16 right, 30");
    assert!(walls(&stage)[0] != solid[0] && walls(&stage)[1] == solid[1]);
    film(&mut run, &mut stage, "20 left, 30");
    assert_eq!(walls(&stage), solid);
}
