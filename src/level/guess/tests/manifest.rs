//! What `game.toml` says in place of a guess.

use super::*;

#[test]
fn a_line_of_classes_outranks_every_guess_and_gives_properties() {
    let things = [
        point("Boss", 4.0, 4.0),
        thing(r#"type="Door""#, [9.0, 3.0, 1.0, 1.0], &[]),
        thing(r#"gid="2""#, [12.0, 4.0, 1.0, 1.0], &[("Class", "Tower")]),
    ];
    let level = stranger("ground", &FIELD.replacen('.', "3", 2))
        .tiles("sky", &EMPTY.replacen("...", "..1", 1))
        .objects("things", &things)
        .manifest(
            "[classes]\nboss = 'checkpoint'\nDoor = 'spring'\ntower = 'goal'\nSKY = 'ladder'\n'set#2' = { class = 'coin', point_value = 5 }",
        )
        .level();
    assert_eq!(kinds(&level), ["coin", "coin", "spring", "checkpoint", "goal"]);
    assert_eq!(level.things.coins().map(|(_, points)| points).sum::<i32>(), 10);
    assert_eq!(at(&level, 2.5, 0.5), ("ladder", "game.toml"));
}

#[test]
fn the_line_that_is_shown_for_a_thing_changes_that_thing() {
    let map = stranger("ground", &FIELD.replacen('.', "8", 1))
        .objects("a \u{2603}.b", &[thing("", [2.0, 1.0, 1.0, 1.0], &[])])
        .objects(
            "things",
            &[
                point("it's", 5.0, 2.0),
                sprite(ROUND, 8.0, 3.0),
                sprite(1, 11.0, 3.0),
                sprite(2, 13.0, 3.0),
            ],
        );
    for [x, y] in [[2.5, 1.5], [5.0, 2.0], [8.5, 2.5], [3.0, 4.5]] {
        map.folder.write("game.toml", "");
        let line = explain::at(&map.level(), dvec2(x, y) * 8.0)[0].line().unwrap();
        let (key, _) = line.rsplit_once(" = ").unwrap();
        map.folder.write("game.toml", format!("[classes]\n{key} = 'spring'"));
        let level = map.level();
        assert_eq!(at(&level, x, y), ("spring", "game.toml"), "{line}");
        assert_eq!(at(&level, 11.5, 2.5).0, "decoration", "{line}");
    }
}

#[test]
fn a_maps_section_outranks_the_map_and_is_found_from_a_folder_below() {
    let map = field().objects("things", &[point("player", 1.0, 4.0)]);
    let text = std::fs::read_to_string(map.save()).unwrap().replace("source=\"", "source=\"../");
    let own = r#"<properties><property name="hearts" value="1"/></properties></map>"#;
    let inner = map.folder.write("caves/one.tmx", text.replace("</map>", own));
    let map =
        map.manifest("[maps.'caves/one.tmx']\nstart = [40, 32.0]\nhearts = 7\n[maps.'gone.tmx']");
    let level = Game::open(&inner).unwrap().load(0).unwrap();
    assert_eq!((start(&level), level.rules.hearts), ([5.0, 4.0], 7));
    assert!(level.notes.warnings[0].cause.contains("gone.tmx"));
    assert_eq!(start(&map.level()), [1.0, 4.0]);
}

#[test]
fn a_wrong_line_of_classes_or_maps_is_named() {
    let map = field();
    for (text, words) in [
        ("[classes]\na = 'cion'", "line 2: there is no class \"cion\": did you mean \"coin\"?"),
        ("[classes]\na = 'enemy'", "did you mean \"walker\"?"),
        ("[classes]\na = 3", "line 2: `a` takes a class in quotes"),
        ("[classes]\na.b = 'coin'", "needs quotes, as in \"a.b\""),
        ("[classes]\na = { class = 'coin', pionts = 1 }", "did you mean `points`?"),
        ("[classes]\na = { class = 'coin', points = 'x' }", "which is not a number"),
        ("[classes]\nA_b = 'coin'\nab = 'goal'", "line 3: `ab` and `A_b` are one name"),
        ("[maps.'level.tmx']\nstart = [1]", "line 2: `start` takes"),
        ("[maps.'level.tmx']\nstart = [1, nan]", "line 2: `start` takes"),
        ("[maps.'level.tmx']\nhaerts = 1", "did you mean `hearts`?"),
    ] {
        map.folder.write("game.toml", text);
        let message = Game::open(&map.save()).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
