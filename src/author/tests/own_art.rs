use std::path::Path;
use std::sync::Arc;

use glam::{IVec2, dvec2, ivec2};
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

use crate::author::own_art::{self, HeroSheet, OwnArt};
use crate::author::sheet::{Gaps, Sheet};
use crate::author::{Sketch, ground, project, strip, write_level};
use crate::kinds::Kind;
use crate::level::hero_art::Pose;
use crate::level::{Game, chance};
use crate::prove::{self, Aim, Verdict};
use crate::testing::folder::{BLUE, CLEAR, Folder, RED, map, named};

const SIDE: i32 = 12;

/// Of six tiles by five: sky, a ball, a crate, grass on earth, and earth; the rest are noise.
fn pixel_of(id: i32, IVec2 { x, y }: IVec2) -> [u8; 4] {
    let noise = chance(id as u64, (y * SIDE + x) as u64).to_le_bytes();
    let earth = [150 + noise[0] % 24, 100 + noise[1] % 24, 60, 255];
    match id {
        0 => [120, 180, 250, 255],
        1 if (ivec2(x, y) - 6).length_squared() < 16 => RED,
        1 => CLEAR,
        2 if x.min(y) == 0 || x.max(y) == SIDE - 1 => [30, 20, 10, 255],
        3 if y < 4 => [60, 170 + noise[0] % 24, 60, 255],
        2..=4 => earth,
        _ => [noise[0], noise[1], x as u8 * 20, 255],
    }
}

/// With no `filler` for its gaps, they repeat the edges of its tiles.
fn sheet_with(folder: &Folder, Gaps { margin, spacing }: Gaps, filler: Option<[u8; 4]>) -> Sheet {
    let (pitch, grid) = (SIDE + spacing, ivec2(6, 5));
    let size = (grid * pitch - spacing + 2 * margin).as_uvec2();
    let image = RgbaImage::from_fn(size.x, size.y, |x, y| {
        let at = ivec2(x as i32, y as i32) - margin;
        let cell = ((at + spacing / 2) / pitch).min(grid - 1);
        let nearest = (at - cell * pitch).clamp(IVec2::ZERO, IVec2::splat(SIDE - 1));
        let filler = filler.filter(|_| nearest != at - cell * pitch);
        Rgba(filler.unwrap_or(pixel_of(cell.y * grid.x + cell.x, nearest)))
    });
    image.save(folder.path("My <Sheet>.png")).unwrap();
    Sheet::open(&folder.path("My <Sheet>.png"), Some(IVec2::splat(SIDE)), None, None).unwrap()
}

/// Three frames of 20 pixels.
fn strip_in(folder: &Folder) -> Sheet {
    let image = RgbaImage::from_fn(60, 20, |x, _| {
        Rgba(if (5..15).contains(&(x % 20)) { BLUE } else { CLEAR })
    });
    image.save(folder.path("strip.png")).unwrap();
    Sheet::open(&folder.path("strip.png"), None, None, None).unwrap()
}

fn own_game(art_folder: &Folder, folder: &Path) -> Game {
    let (sheet, hero) =
        (sheet_with(art_folder, Gaps { margin: 1, spacing: 2 }, None), strip_in(art_folder));
    let tiles = strip::tiles(&hero, &strip::complete(&hero, &[]).unwrap()).unwrap();
    let ground = ground::pick(&sheet).unwrap();
    let art = OwnArt {
        tiles: Some((sheet, ground)),
        hero: Some(HeroSheet { sheet: hero, tiles, faces_left: true }),
    };
    project::create(folder, Path::new("tilehop"), &art).unwrap();
    assert_eq!(own_art::fit_body_to_hero(folder), Ok(Some(1.6)));
    Game::open(folder).unwrap()
}

#[test]
fn gaps_are_found_whether_blank_ruled_or_extruded_and_so_is_the_ground() {
    let ruled = Some([255, 0, 255, 255]);
    for (margin, spacing, filler) in [
        (0, 0, None),
        (0, 1, Some(CLEAR)),
        (1, 2, None),
        (2, 4, None),
        (1, 1, ruled),
        (3, 0, Some(CLEAR)),
    ] {
        let gaps = Gaps { margin, spacing };
        let sheet = sheet_with(&Folder::new(), gaps, filler);
        assert_eq!((sheet.gaps, sheet.grid(), sheet.left_over()), (gaps, ivec2(6, 5), IVec2::ZERO));
        let ground = ground::pick(&sheet).unwrap();
        assert_eq!((ground.top[1], ground.fill[1]), (3, 4));
    }
}

#[test]
fn enlarged_art_has_no_gaps_and_a_padded_atlas_keeps_its_own() {
    let folder = Folder::new();
    let path = folder.path("My <Sheet>.png");
    let reopened = |image: RgbaImage, side| {
        image.save(&path).unwrap();
        Sheet::open(&path, Some(IVec2::splat(side)), None, None).unwrap().gaps
    };
    sheet_with(&folder, Gaps::default(), None);
    let doubled = imageops::resize(&image::open(&path).unwrap(), 144, 120, FilterType::Nearest);
    assert_eq!(reopened(doubled, 2 * SIDE), Gaps::default());

    let (gaps, mut atlas) = (Gaps { margin: 2, spacing: 4 }, RgbaImage::new(240, 120));
    sheet_with(&folder, gaps, None);
    imageops::replace(&mut atlas, &image::open(&path).unwrap(), 0, 0);
    assert_eq!(reopened(atlas, SIDE), gaps);
}

#[test]
fn a_game_on_an_authors_sheet_plays_without_a_warning_and_holds_no_art_of_ours() {
    let (art, folder) = (Folder::new(), Folder::new());
    let level = Arc::new(own_game(&art, folder.root()).load(0).unwrap());
    assert_eq!(level.notes.lines().collect::<Vec<_>>(), [""; 0]);
    assert!(level.hero_art.as_ref().is_some_and(|hero| hero.faces_left && hero.has(Pose::Run)));
    let proof = prove::prove(&level, Aim::GoalAndCoins, &[], &mut || true);
    assert!(matches!(proof.verdict, Verdict::Finishable(_)) && proof.unreached.is_empty());
    assert_eq!(std::fs::read_dir(folder.path("tilesets")).unwrap().count(), 4);
}

#[test]
fn later_levels_have_the_games_tiles_and_every_letter_keeps_its_kind() {
    let (art, folder) = (Folder::new(), Folder::new());
    own_game(&art, folder.root());
    let tileset = std::fs::read_to_string(folder.path("tilesets/my_sheet.tsx")).unwrap();
    folder.write(
        "tilesets/my_sheet.tsx",
        tileset.replace("</tileset>", r#"<tile id="1" type="coin"/></tileset>"#),
    );
    let letters: String =
        Kind::ALL.iter().filter_map(|kind| Some(format!("{}.", kind.row().letter?))).collect();
    let grid = format!("{0}\n{letters}T./\n{1}\n{1}", ".\n.\n.", "#".repeat(80));
    let (game, path) = (Game::open(folder.root()).unwrap(), folder.path("level_2.tmx"));
    write_level(Some(&game), &path, &Sketch::parse(&path, &grid).unwrap(), None).unwrap();

    let level = Game::open(folder.root()).unwrap().load(1).unwrap();
    assert_eq!((level.map.tile_size, level.notes.lines().count()), (dvec2(12.0, 12.0), 0));
    let kinds = level.meanings.iter().flat_map(|meaning| &meaning.items).map(|clue| clue.kind);
    let kinds: std::collections::BTreeSet<Kind> = kinds.chain([Kind::Decoration]).collect();
    assert_eq!(kinds.len(), letters.len() / 2);
    let ids = |name: &str| {
        let grid = level.map.layers.iter().find(|it| it.name() == name).unwrap().grid().unwrap();
        grid.stamps.iter().map(|stamp| stamp.tile.id).collect::<Vec<_>>()
    };
    assert_eq!((ids("coins"), ids("ground")), (vec![1], vec![3, 4]));
}

#[test]
fn a_new_level_follows_a_map_that_holds_its_tileset_in_xml_or_json() {
    let json = r#"{"type": "map", "orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 5, "name": "set", "image": "tiles.png", "imagewidth": 48, "imageheight": 8,
            "tilewidth": 8, "tileheight": 8, "tilecount": 6, "columns": 6}],
        "layers": [{"type": "tilelayer", "name": "ground", "width": 2, "height": 1, "data": [6, 6]}]}"#;
    for (name, text) in
        [("level_1.tmx", map(&named("ground", "....|....|2222"))), ("level_1.tmj", json.into())]
    {
        let folder = Folder::new();
        folder.write(name, text);
        project::add_level(&Game::open(folder.root()).unwrap(), None).unwrap();
        let map = Game::open(folder.root()).unwrap().load(1).unwrap().map;
        let stamps = map.layers.iter().filter_map(|layer| layer.grid()).flat_map(|it| &it.stamps);
        let tiles: Vec<_> = stamps.map(|it| (it.tile.tileset.as_str(), it.tile.id)).collect();
        assert_eq!((map.tile_size.y, tiles), (8.0, vec![("set", 1)]));
    }
}

#[test]
fn the_edges_of_the_ground_are_not_lost_after_a_level_that_has_none() {
    let folder = Folder::new();
    folder.write("level_1.tmx", map(&named("ground", "....|223.|2222")));
    folder.write("level_2.tmx", map(&named("ground", "....|2222|2222")));
    let (game, path) = (Game::open(folder.root()).unwrap(), folder.path("level_3.tmx"));
    let sketch = Sketch::parse(&path, "P....\n.###.\n#####").unwrap();
    write_level(Some(&game), &path, &sketch, None).unwrap();
    assert!(std::fs::read_to_string(path).unwrap().contains("\n0,2,2,3,0,\n"));
}

#[test]
fn poses_may_share_frames_and_wrong_ones_are_refused() {
    let folder = Folder::new();
    let sheet = strip_in(&folder);
    let tiles = |poses: &str| {
        let given: anyhow::Result<Vec<_>> = poses.split(' ').map(str::parse).collect();
        given
            .and_then(|given| strip::tiles(&sheet, &strip::complete(&sheet, &given)?))
            .map_err(|it| it.to_string())
    };
    sheet.add_to(folder.root(), "", &tiles("run=0,1 jump=1").unwrap()).unwrap();
    let read =
        crate::map::load_tileset(&crate::files::Files::disk(), &folder.path("tilesets/strip.tsx"));
    let poses: Vec<_> =
        read.unwrap().iter().map(|it| (it.label.class.clone(), it.frames.len())).collect();
    assert_eq!(poses, [("idle".into(), 0), ("jump".into(), 0), ("run".into(), 2)]);
    for (poses, expected) in [
        ("rnu=1", "did you mean `run`?"),
        ("run=1-3", "frames are 0 to 2"),
        ("run=2-1", "such as run=1-4"),
        ("run=1 run=2", "twice"),
        ("run=1 rise=1 fall=1", "more poses than frames"),
    ] {
        assert!(tiles(poses).unwrap_err().contains(expected), "{poses}");
    }
}
