mod own_art;
mod update;

use std::collections::BTreeSet;

use super::generate::{Recipe, generate};
use super::*;
use crate::kinds::Kind;
use crate::level::Game;
use crate::testing::folder::Folder;
use crate::testing::plan;

fn parse(text: &str) -> Result<Sketch, String> {
    Sketch::parse(Path::new("grid.txt"), text).map_err(|problem| problem.to_string())
}

#[test]
fn a_grid_may_be_ragged_and_have_blank_lines_round_it() {
    assert_eq!(
        parse("\r\n  \r\n  o\r\n\r\nP  G  \r\n#--#\r\n\r\n"),
        parse("..o.\n....\nP..G\n####")
    );
}

#[test]
fn an_unknown_character_is_named_with_its_line_and_column() {
    assert!(
        parse("\nP.\n#é#")
            .unwrap_err()
            .starts_with("grid.txt, line 3: column 2: 'é' stands for nothing")
    );
    assert!(parse(" \n").unwrap_err().contains("holds no grid"));
}

#[test]
fn each_kinds_letter_gives_that_kind_in_every_theme() {
    let letters: String =
        Kind::ALL.iter().filter_map(|kind| Some(format!("{}.", kind.row().letter?))).collect();
    let sketch = parse(&format!("{letters}T\n{}", "#".repeat(80))).unwrap();
    for theme in <Theme as strum::IntoEnumIterator>::iter() {
        let level = sketch.level(theme).unwrap();
        let found: BTreeSet<Kind> = level
            .meanings
            .iter()
            .flat_map(|meaning| &meaning.items)
            .map(|clue| clue.kind)
            .collect();
        assert_eq!(found.len(), letters.len() / 2);
        assert_eq!((level.notes.mistakes, level.notes.warnings), Default::default());
    }
}

#[test]
fn ground_gets_the_tile_whose_edges_match_its_neighbours() {
    let level = plan(".....|.###.|.###.|.##..|.....").level();
    let ground =
        level.map.layers.iter().find(|layer| layer.name() == "ground").unwrap().grid().unwrap();
    let around =
        |x, y| ground.stamps[ground.get(glam::ivec2(x, y)).unwrap()].tile.terrain.unwrap().0;
    assert_eq!(around(1, 1), [0, 0, 1, 1, 1, 0, 0, 0]);
    assert_eq!(around(2, 2), [1, 1, 1, 0, 1, 1, 1, 1]);
}

#[test]
fn a_backdrop_is_centred_when_the_view_is_with_no_parallax_origin() {
    let level = plan(&format!("P{}|#", "|.".repeat(78))).level();
    let (map, middle) = (&level.map, level.map.bounds().centre().y);
    assert_eq!((map.parts[0].parallax_origin, middle), (glam::DVec2::ZERO, 640.0));
    for style in map.layers[..4].iter().map(|layer| layer.style) {
        let top = style.offset.y + middle * (1.0 - style.parallax.y);
        assert!(style.parallax.y < 0.5 && (top + 208.0 - middle).abs() < 0.001);
    }
}

#[test]
fn a_map_grows_in_step_with_the_things_on_one_track_or_is_refused() {
    let written = |rows: [&str; 3], count| {
        let grid = rows.map(|row| row.repeat(count)).join("\n");
        tmx::write(Path::new("a.tmx"), &parse(&grid).unwrap(), Theme::Meadow)
    };
    for rows in [["^", ":", "#"], ["F.", ":.", "::"], ["M", ":", ":"]] {
        assert!(written(rows, 20_000).unwrap().len() < 20_000 * 400);
    }
    let zigzag = written([":::.", ":^:.", ":.::"], 2000);
    assert!(zigzag.is_err_and(|problem| problem.cause.contains("limit")));
}

#[test]
fn text_given_for_a_property_stays_text() {
    let title = r#"<b> & "c" 'd' ]]>"#;
    assert_eq!(plan("P|#").set("title", title).level().rules.title, title);
}

#[test]
fn generated_levels_vary_by_seed_alone_at_every_difficulty() {
    let mut kinds = BTreeSet::new();
    for difficulty in 1..=5 {
        let made = |seed| {
            generate(Recipe { seed, length: 120, difficulty, theme: Theme::Cavern })
                .unwrap()
                .unwrap()
        };
        let seed = difficulty as u64;
        assert_eq!(made(seed), made(seed));
        let (one, other) = (made(seed), made(seed + 9));
        assert!(one.area.points().filter(|cell| one.get(*cell) != other.get(*cell)).count() > 100);
        kinds.extend(
            made(seed).level(Theme::Cavern).unwrap().things.all.iter().map(|thing| thing.kind),
        );
    }
    assert!(kinds.len() >= 8, "{kinds:?}");
}

#[test]
fn a_new_game_overwrites_nothing_and_its_levels_are_numbered_on() {
    let folder = Folder::new();
    let own = folder.write("tilesets/citadel.png", "mine");
    project::create(folder.root(), Path::new("tilehop"), &Default::default()).unwrap();
    assert_eq!(std::fs::read(own).unwrap(), b"mine");
    assert!(
        project::create(folder.root(), Path::new("tilehop"), &Default::default())
            .unwrap_err()
            .cause
            .contains("already exists")
    );
    assert!(write_map(&folder.path("level_1.tmx"), &parse("P").unwrap(), Theme::Meadow).is_err());
    std::fs::rename(folder.path("level_1.tmx"), folder.path("stage 09.tmx")).unwrap();
    let game = Game::open(folder.root()).unwrap();
    assert_eq!(project::add_level(&game, Some(Theme::Cavern)), Ok(folder.path("stage 10.tmx")));
    assert!(Game::open(folder.root()).unwrap().load(1).is_ok());
}

#[test]
fn the_campaign_is_a_tiled_project_like_any_new_game() {
    let files = [
        ("tilehop.tiled-project", project::tiled_project("cargo", "run --release -- ")),
        (project::OBJECT_TYPES, project::object_types()),
    ];
    for (path, expected) in files.map(|(name, text)| (Path::new("maps").join(name), text)) {
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&path, &expected).unwrap();
        }
        assert!(
            std::fs::read_to_string(&path).unwrap() == expected,
            "{path:?} is stale: run this test with BLESS=1"
        );
    }
}

#[test]
fn a_coin_or_a_key_in_water_leaves_no_dry_hole() {
    let level = plan("P.o..|#wow#|#wwK#|#####").level();
    let is_wet =
        |x, y| !level.terrain.is_empty(crate::level::terrain::Plane::Water, glam::ivec2(x, y));
    assert_eq!([is_wet(2, 0), is_wet(2, 1), is_wet(3, 2)], [false, true, true]);
}

#[test]
fn a_frost_map_is_made_of_snow_and_its_ice_tiles_are_slippery() {
    let sketch = parse("P..G\n####\n####").unwrap();
    let snow = tmx::write(Path::new(DRAFT), &sketch, Theme::Frost).unwrap();
    let slippery_cells = |tmx: String| level_of(tmx).unwrap().terrain.surfaces().len();
    // The ice brush's tile for the top of the ground.
    let ground = snow.find("name=\"ground\"").unwrap();
    let iced =
        format!("{}{}", &snow[..ground], snow[ground..].replacen("0,0,0,0", "0,256,256,0", 1));
    assert_eq!((slippery_cells(snow), slippery_cells(iced)), (0, 2));
}

#[test]
fn a_goal_stands_under_an_arch_only_where_a_whole_one_fits() {
    let cells = |grid: &str| {
        let arches = tiles::Tiles::of(Theme::Frost).unwrap().goal_arches(&parse(grid).unwrap());
        arches.values().filter(|number| **number != 0).count()
    };
    assert_eq!(cells("o....\n.....\nP..G.\n#####"), 9);
    assert_eq!(cells("o...#\n.....\nP..G.\n#####"), 0);
    assert_eq!(cells("o....\n.....\nP..G.\n####."), 0);
    assert_eq!(cells("o...\n....\nP..G\n####"), 0);
}
