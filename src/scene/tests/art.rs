//! An author's art, as it reaches the screen. Tiles are 8 pixels, and are drawn at that size.

use std::sync::Arc;

use glam::{IVec2, ivec2};

use crate::geometry::Rect;
use crate::level::{Game, Level, sprites};
use crate::map::Colour;
use crate::paint::{Canvas, cpu};
use crate::scene::{Assets, ScreenEffects, Stage, Viewport, picture};
use crate::testing::folder::{BLUE, Folder, GREEN, GREY, RED, SHEET, named, objects};
use crate::testing::{Run, script};

const SIZE: IVec2 = ivec2(96, 48);
const START: &str = r#"<object type="player" x="12" y="40"/>"#;

fn tile(id: u32, class: &str, properties: &[(&str, &str)]) -> String {
    let property =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    let properties: String = properties.iter().map(property).collect();
    format!(r#"<tile id="{id}" type="{class}"><properties>{properties}</properties></tile>"#)
}

/// A black room with a grey floor, whose tileset `set.tsx` holds `tiles`.
fn room(manifest: &str, tiles: &[&str], things: &str) -> Folder {
    let folder = Folder::new();
    let head = r#"name="set" tilewidth="8" tileheight="8" tilecount="6""#;
    folder.write("set.tsx", format!("<tileset {head}>{SHEET}{}</tileset>", tiles.concat()));
    let ground = named("ground", &("............|".repeat(5) + "222222222222"));
    folder.write(
        "level.tmx",
        format!(
            r##"<map class="level" orientation="orthogonal" width="12" height="6" tilewidth="8" tileheight="8" backgroundcolor="#000000">
            <tileset firstgid="1" source="set.tsx"/>{ground}{}</map>"##,
            objects("things", things)
        ),
    );
    folder.write("game.toml", manifest);
    folder
}

fn level_of(folder: &Folder) -> Level {
    Game::open(folder.root()).unwrap().load(0).unwrap()
}

fn notes(folder: &Folder) -> String {
    level_of(folder).notes.lines().collect::<Vec<_>>().join("\n")
}

struct Shot(Vec<Colour>);

impl Shot {
    fn places(&self, colour: [u8; 4]) -> impl Iterator<Item = IVec2> {
        let points = Rect::at(IVec2::ZERO, SIZE).points().zip(&self.0);
        points.filter(move |(_, pixel)| pixel.to_rgba() == colour).map(|(at, _)| at)
    }

    fn count(&self, colour: [u8; 4]) -> usize {
        self.places(colour).count()
    }

    fn around(&self, colour: [u8; 4]) -> Rect {
        self.places(colour)
            .map(|at| Rect::at(at, IVec2::ONE))
            .reduce(Rect::union)
            .unwrap_or_default()
    }

    /// Whether the tile that is green with a blue quarter has that on its left.
    fn is_mirrored(&self) -> bool {
        self.around(BLUE).min.x == self.around(GREEN).min.x
    }
}

/// What is seen after each tick of `input`.
fn film(folder: &Folder, input: &str) -> Vec<Shot> {
    let game = Game::open(folder.root()).unwrap();
    let (assets, mut run) =
        (Assets::load(&game).unwrap(), Run::of(Arc::new(game.load(0).unwrap())));
    let viewport = Viewport { size: SIZE, zoom: Some(1.0) };
    let mut stage = Stage::new(&run.world, viewport);
    let view = picture::framing(run.world.level.map.bounds(), 1.0);
    let mut canvas = Canvas::default();
    let shoot = |buttons| {
        run.events.clear();
        run.step(buttons);
        stage.advance(&run.world, &run.events, None, viewport);
        stage.draw(&mut canvas, &assets, view, 1.0, ScreenEffects { shake: false, flashes: false });
        let mut pixels = vec![Colour::CLEAR; SIZE.element_product() as usize];
        cpu::paint(&canvas.list, &mut pixels);
        Shot(pixels)
    };
    script(input).into_ticks().map(shoot).collect()
}

fn after(folder: &Folder, input: &str) -> Shot {
    film(folder, input).pop().unwrap()
}

#[test]
fn a_hero_keeps_its_pixels_within_a_quarter_of_its_height_and_is_otherwise_fitted_with_advice() {
    let with = |height: &str| {
        let manifest = format!("hero = 'set.tsx'\n[defaults]\n{height}");
        room(&manifest, &[&tile(0, "idle", &[])], START)
    };
    for (height, pixels) in [("", 8), ("hero_height = 1.3", 8), ("hero_height = 2", 16)] {
        assert_eq!(after(&with(height), "40").around(RED).size().y, pixels, "{height}");
        assert_eq!(notes(&with(height)).contains("hero_height = 0.95"), pixels != 8);
    }
}

#[test]
fn a_player_tile_is_the_hero_at_the_size_it_was_placed_and_its_states_are_poses() {
    let tiles = [&*tile(0, "player", &[]), &tile(2, "player", &[("state", "run")])];
    let folder = room("", &tiles, r#"<object gid="1" x="8" y="40"/>"#);
    assert_eq!(after(&folder, "40").count(RED), 64);
    assert_eq!(after(&folder, "40, 20 right").count(BLUE), 16);
    let large = room("", &tiles, r#"<object gid="1" x="8" y="40" width="16" height="16"/>"#);
    assert!(notes(&large).contains("hero_height = 1.9"));
}

#[test]
fn art_that_faces_left_never_walks_backwards() {
    let left = r#"<properties><property name="faces" value="left"/></properties>"#;
    let hero = room("hero = 'set.tsx'", &[left, &tile(2, "idle", &[])], START);
    assert!(after(&hero, "40, 10 right").is_mirrored());
    assert!(!after(&hero, "40, 10 right, 10 left").is_mirrored());

    let manifest = "[sprites]\ntilesets = ['set.tsx']\nplayer = 'none'\nparticles = 'none'";
    for walker in [r#"gid="3""#, r#"type="walker""#] {
        let things = format!(r#"{START}<object {walker} x="72" y="40"/>"#);
        let shots = film(&room(manifest, &[left, &tile(2, "walker", &[])], &things), "30");
        let goes_right = shots[29].around(GREEN).min.x > shots[5].around(GREEN).min.x;
        assert_eq!(shots[29].is_mirrored(), goes_right, "{walker}");
    }
}

#[test]
fn a_colour_tints_our_door_and_its_copies_but_not_an_authors() {
    let colour = r#"<properties><property name="colour" value="lime"/></properties>"#;
    let door = format!(r#"{START}<object gid="1" x="64" y="40">{colour}</object>"#);
    assert_eq!(after(&room("", &[&tile(0, "door", &[])], &door), "1").count(RED), 64);

    let folder = Folder::new();
    crate::author::project::create(folder.root(), "tilehop".as_ref(), &Default::default()).unwrap();
    let copies = || {
        crate::map::load_tileset(&crate::files::Files::disk(), &folder.path("tilesets/things.tsx"))
            .unwrap()
    };
    let ours = sprites::Sprites::load().unwrap();
    assert!(copies().iter().all(|tile| ours.is_built_in(tile)));
    assert!(level_of(&folder).hero_art.is_none());
    let mut sheet = image::open(folder.path("tilesets/things.png")).unwrap();
    sheet.invert();
    sheet.save(folder.path("tilesets/things.png")).unwrap();
    assert!(!copies().iter().any(|tile| ours.is_built_in(tile)));
    assert!(level_of(&folder).hero_art.is_some());
}

/// Released projects hold copies of these tiles, which are known as ours only by their pixels.
#[test]
fn the_tiles_of_the_first_release_are_still_ours_where_they_have_been_redrawn() {
    let sheet = image::open("src/level/first_sprites.png").unwrap().into_rgba8();
    let eleven_rows_and_a_tile =
        sheet.enumerate_pixels().filter(|(x, y, _)| y / 16 * 8 + x / 16 < 89);
    let bytes: Vec<u8> = eleven_rows_and_a_tile.flat_map(|(.., pixel)| pixel.0).collect();
    assert_eq!(crate::files::fingerprint(&bytes), "9c481c6697810ae0f8e79123c6c3bc70");

    let folder = Folder::new();
    sheet.save(folder.path("things.png")).unwrap();
    let image = format!(r#"<image source="things.png" width="128" height="{}"/>"#, sheet.height());
    let head = r#"name="things" tilewidth="16" tileheight="16" tilecount="89" columns="8""#;
    let path = folder.write(
        "things.tsx",
        format!(r#"<tileset {head}>{image}<tile id="58" type="ball"/></tileset>"#),
    );
    let copies = crate::map::load_tileset(&crate::files::Files::disk(), &path).unwrap();
    let ball = copies.iter().find(|tile| tile.id == 58).unwrap();
    let ours = sprites::Sprites::load().unwrap();
    assert!(!ours.nth(crate::kinds::Kind::Ball, 0).art.has_same_pixels(&ball.art));
    assert!(ours.is_built_in(ball));
}

#[test]
fn an_enemy_shows_its_tiles_for_walking_and_then_for_a_moment_for_being_defeated() {
    let tiles = [
        &*tile(0, "walker", &[("state", "defeated")]),
        &tile(2, "walker", &[]),
        &tile(3, "walker", &[("state", "walking")]),
    ];
    let things = r#"<object type="player" x="44" y="10"/><object gid="3" x="37" y="40"/>"#;
    let shots = film(&room("[sprites]\nplayer = 'none'\nparticles = 'none'", &tiles, things), "90");
    assert_eq!((shots[6].count(BLUE), shots[6].count(GREEN)), (36, 0));
    let lying: Vec<Rect> =
        shots.iter().map(|it| it.around(RED)).filter(|it| !it.is_empty()).collect();
    assert_eq!(lying.len(), 30);
    assert!(lying.iter().all(|rect| *rect == lying[0] && rect.max.y == 40));
}

#[test]
fn a_coin_that_is_taken_leaves_its_tile_for_that() {
    let tiles = [&*tile(2, "coin", &[]), &tile(4, "coin", &[("state", "taken")])];
    let things = format!(r#"{START}<object gid="3" x="24" y="40"/>"#);
    let shots = film(&room("", &tiles, &things), "70 right");
    assert_eq!([&shots[0], &shots[69]].map(|it| it.count(GREEN)), [48, 16]);
}

#[test]
fn with_a_sprite_for_each_name_no_colour_of_ours_is_left() {
    let mut manifest = String::from(
        "[effects]\npoints = 'none'\n[colours]\nbackground = 'black'\n[defaults]\nattack = 'melee'\ndash = true\n[sprites]\ntilesets = 'set.tsx'\n",
    );
    manifest.extend(sprites::names().map(|name| format!("{name} = 'set.tsx#0'\n")));
    let point = |class: &str, x: i32, y: i32, name: &str, value: &str| {
        let property =
            format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#);
        format!(r#"<object type="{class}" x="{x}" y="{y}">{property}</object>"#)
    };
    let things = [
        START.into(),
        point("prize", 12, 20, "contains", "key"),
        point("door", 90, 10, "colour", "blue"),
        point("walker", 60, 40, "health", "3"),
        point("turret", 90, 40, "faces", "left"),
        point("sign", 20, 40, "speaker", "Ann"),
        point("coin", 30, 36, "point_value", "1"),
        r#"<object type="hazard" x="60" y="2"><polygon points="0,0 12,0 0,12"/></object>"#.into(),
        r#"<object type="one_way" x="30" y="4"><polyline points="0,0 20,8"/></object>"#.into(),
    ];
    let folder = room(&manifest, &[], &things.concat());
    let shots = film(&folder, "20 jump, 20, 12 right, 1 attack, 20, 1 dash, 200");
    let is_theirs = |pixel: &Colour| pixel.to_rgba()[1] == pixel.to_rgba()[2];
    for (tick, shot) in shots.iter().enumerate() {
        let ours = Rect::at(IVec2::ZERO, SIZE).points().zip(&shot.0).find(|(_, it)| !is_theirs(it));
        assert!(ours.is_none() && shot.count(GREY) > 0, "{ours:x?} in tick {tick}");
    }
    let in_triangle = shots[0].places(RED).filter(|at| Rect::new(60, 2, 12, 12).contains(*at));
    assert!((66..=78).contains(&in_triangle.count()));
}

#[test]
fn every_effect_that_a_game_may_replace_is_built_in() {
    let assets = Assets::load(&Game::campaign().unwrap()).unwrap();
    assert!(sprites::effect_names().all(|name| assets.effect(name).tile.label.class == name));
}

#[test]
fn an_unknown_pose_state_or_sprite_is_named_with_its_near_miss() {
    let walker = format!(r#"{START}<object gid="3" x="72" y="40"/>"#);
    let listed = "[sprites]\ntilesets = ['set.tsx']";
    let cases = [
        (
            "hero = 'set.tsx'",
            [tile(0, "idle", &[]), tile(3, "clim", &[])],
            "no pose called `clim`: did you mean `climb`?",
        ),
        ("hero = 'set.tsx'", [tile(0, "idle", &[]), tile(3, "nap", &[])], "choose from idle, run,"),
        (
            "",
            [tile(2, "walker", &[]), tile(3, "walker", &[("state", "defaeted")])],
            "did you mean `defeated`?",
        ),
        (
            "",
            [tile(2, "walker", &[]), tile(3, "walker", &[("state", "walk")])],
            "did you mean `walking`?",
        ),
        (listed, [tile(0, "sparkel", &[]), tile(3, "tree", &[])], "did you mean `sparkle`?"),
        (
            listed,
            [tile(0, "door", &[("state", "open")]), tile(3, "tree", &[])],
            "needs another tile",
        ),
    ];
    for (manifest, [first, second], expected) in cases {
        let said = notes(&room(manifest, &[&first, &second], &walker));
        assert!(said.contains(expected) && !said.contains("tree"), "{said}");
    }
    for (line, expected) in [("dsut = 'none'", "`dust`?"), ("dust = 'set.tsx#9'", "no tile 9")] {
        let folder = room(&format!("{listed}\n{line}"), &[], START);
        let said = Game::open(folder.root()).unwrap_err().to_string();
        assert!(said.contains("line 3") && said.contains(expected), "{said}");
    }
}

const TOP_DOWN: &str = "[defaults]\ntop_down = true";
const RED_HERO: &str = r#"<object gid="1" x="8" y="16" width="8" height="8"/>"#;

#[test]
fn seen_from_above_the_lower_of_the_hero_and_a_tile_object_is_in_front() {
    // One that waits for a flag is drawn as a thing.
    for more in ["", r#"<properties><property name="when" value="not all_coins"/></properties>"#] {
        let tree = format!(r#"<object gid="3" x="12" y="20" width="8" height="8">{more}</object>"#);
        let folder = room(TOP_DOWN, &[&tile(0, "player", &[])], &(tree + RED_HERO));
        let (behind, before) = (after(&folder, "1"), after(&folder, "8 down, 1"));
        assert_eq!([behind.count(RED), before.count(RED)], [48, 64], "{more}");
    }
}

#[test]
fn seen_from_above_a_teleporter_lies_under_the_hero_wherever_it_stands() {
    let pad = r#"<object type="teleporter" gid="3" x="12" y="20" width="8" height="8"/>"#;
    let folder = room(TOP_DOWN, &[&tile(0, "player", &[])], &format!("{RED_HERO}{pad}"));
    let shot = after(&folder, "1");
    assert!(shot.count(RED) == 64 && shot.count(GREEN) > 0);
}

#[test]
fn a_pose_for_up_is_shown_unmirrored_and_down_makes_do_with_the_side() {
    let tiles = [tile(0, "player", &[]), tile(2, "player", &[("state", "idle_up")])];
    let folder = room(TOP_DOWN, &[&tiles[0], &tiles[1]], RED_HERO);
    for input in ["2 left, 2 up, 1", "2 right, 2 up"] {
        let shot = after(&folder, input);
        assert!(shot.count(RED) == 0 && shot.count(BLUE) > 0 && !shot.is_mirrored(), "{input}");
    }
    assert_eq!(after(&folder, "2 down, 1").count(RED), 64);
}

#[test]
fn a_built_in_mover_shows_its_path_however_long_and_an_authors_own_does_not() {
    let sky = crate::palette::SKY.to_rgba();
    let with = |mover: &str| {
        let path = r#"<object id="9" x="0" y="0"><polyline points="0,0 4000,0"/></object>"#;
        let property =
            r#"<properties><property name="path" type="object" value="9"/></properties>"#;
        let things = format!("{START}{path}<object {mover}>{property}</object>");
        after(&room("", &[&tile(0, "mover", &[])], &things), "1")
    };
    let ahead = |shot: Shot| shot.places(sky).filter(|at| at.x > 48).count();
    assert!(ahead(with(r#"type="mover" x="24" y="8" width="8" height="8""#)) >= 10);
    assert_eq!(ahead(with(r#"gid="1" x="24" y="16" width="8" height="8""#)), 0);
}
