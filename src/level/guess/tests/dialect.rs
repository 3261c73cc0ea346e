//! How a map of ours differs from another game's.

use super::*;

#[test]
fn a_map_in_our_classes_is_spared_the_evidence() {
    let ours = [
        thing(r#"type="player""#, [1.0, 4.0, 0.0, 0.0], &[]),
        thing(r#"type="goal""#, [15.0, 4.0, 0.0, 0.0], &[]),
        point("pumpkin", 5.0, 4.0),
    ];
    let floating = [4.0, 6.0, 8.0].map(|x| sprite(ROUND, x, 2.0));
    assert_eq!(
        kinds(&field().objects("things", &ours).objects("dill", &floating).level()),
        ["goal"]
    );
}

#[test]
fn another_engines_friction_health_and_water_are_not_ours_unless_game_toml_says_so() {
    let map = |more: &[(&str, &str)], class: &str| {
        let things = [
            point("player", 1.0, 4.0),
            thing(r#"type="Enemy""#, [8.0, 3.0, 1.0, 1.0], more),
            thing(&format!("type=\"{class}\""), [11.0, 2.0, 3.0, 2.0], &[]),
        ];
        stranger("art", FIELD)
            .objects("collision", &[thing("", [0.0, 4.0, 16.0, 1.0], more)])
            .objects("things", &things)
    };
    let theirs = map(&[("friction", "0.2"), ("health", "100"), ("when", "noon")], "water");
    let level = theirs.level();
    assert_eq!(level.fingerprint(), map(&[], "cloud").level().fingerprint());
    assert!(level.notes.mistakes.is_empty());
    assert!(
        level.notes.lines().any(|line| line.contains("\"friction\" is taken for another engine's"))
    );

    let plain = level.fingerprint().clone();
    theirs.folder.write("game.toml", "[classes]\ncollision = { friction = 0.2 }");
    assert_ne!(*theirs.level().fingerprint(), plain);
    theirs.folder.write("game.toml", "[classes]\nwater = 'water'");
    assert_eq!(theirs.level().terrain.filled(Plane::Water).len(), 6);
}

#[test]
fn the_plural_of_a_class_is_no_misspelling() {
    let level = field().objects("Triggers", &[thing(r#"type="Triggers""#, [1.0; 4], &[])]).level();
    assert_eq!(level.notes.lines().count(), 0);
}

fn our_ends() -> [String; 2] {
    [("player", 1.0), ("goal", 15.0)]
        .map(|(class, x)| thing(&format!("type=\"{class}\""), [x, 4.0, 0.0, 0.0], &[]))
}

#[test]
fn aliases_count_only_in_another_games_map() {
    let map = || field().tiles("Colisão", &EMPTY.replacen('.', "2", 1));
    assert!(is_solid(&map().level(), 0, 0));
    assert!(!is_solid(&map().objects("things", &our_ends()).level(), 0, 0));
}

#[test]
fn a_value_that_cannot_be_read_is_an_error_only_under_a_name_that_is_ours_alone() {
    let load = |name| {
        let map = field().objects("coins", &[thing("", [4.0, 2.0, 1.0, 1.0], &[(name, "five")])]);
        map.game().load(0)
    };
    assert!(load("point_value").unwrap_err().cause.contains("point_value is \"five\""));
    assert!(load("points").unwrap().notes.lines().any(|line| line.contains("cannot be read")));
}

#[test]
fn another_games_map_is_played_without_its_art_but_ours_is_refused() {
    let without_art = |map: &Stranger| {
        let game = map.game();
        std::fs::remove_file(map.folder.path("tiles.png")).unwrap();
        game.load(0)
    };
    let level = without_art(&field().tiles("sky", &EMPTY.replace('.', "2"))).unwrap();
    let is_drawn =
        |layer: usize| !level.map.layers[layer].grid().unwrap().stamps[0].tile.hull().is_empty();
    assert!(is_solid(&level, 3, 4) && is_drawn(0) && !is_drawn(1));
    assert_eq!(level.notes.lines().filter(|line| line.contains("tiles.png")).count(), 1);

    let floor = [thing("", [0.0, 4.0, 16.0, 1.0], &[])];
    let traced = without_art(&stranger("art", FIELD).objects("collision", &floor)).unwrap();
    assert_eq!(traced.things.all.len(), 1, "the shape is drawn in place of the art");

    let ours = without_art(&field().objects("things", &our_ends()));
    assert!(ours.unwrap_err().cause.contains("tiles.png"));
}

#[test]
fn another_games_map_is_played_without_its_tileset() {
    let map = stranger("ground", &FIELD.replace('1', "9"));
    let text = std::fs::read_to_string(map.save()).unwrap();
    let far = r#"<tileset firstgid="9" source="../../Desktop/rocks.tsx"/><layer"#;
    let path = map.folder.write("level.tmx", text.replacen("<layer", far, 1));
    let level = Game::open(&path).unwrap().load(0).unwrap();
    assert!(is_solid(&level, 15, 4) && !is_solid(&level, 15, 3));
    assert!(level.notes.lines().any(|line| line.contains("rocks.tsx")));
}
