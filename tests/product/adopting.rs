//! Another game's map, from `info` through `adopt` to `check`.

use serde_json::json;

use crate::support::User;

/// Bare shapes only: a floor, a wall of 4 tiles, spikes on top of it, and a goal behind it.
const MAP: &str = r#"<map orientation="orthogonal" width="12" height="10" tilewidth="16" tileheight="16">
 <objectgroup name="Collisions">
  <object x="0" y="144" width="192" height="16"/><object x="80" y="80" width="48" height="64"/>
 </objectgroup>
 <objectgroup name="Things">
  <object name="spikes" x="176" y="0" width="16" height="32"/>
  <object name="exit" x="160" y="112" width="16" height="32"/>
  <object name="whatsit" x="16" y="16" width="16" height="16"/>
 </objectgroup>
</map>"#;

fn with_map() -> User {
    let user = User::new();
    user.write("level.tmx", MAP);
    user
}

#[test]
fn only_adopt_gives_the_hero_the_moves_that_a_map_needs() {
    let user = with_map();
    assert_eq!(user.run("check level.tmx --json").json()[0]["verdict"], "no-route");
    assert!(user.run("adopt level.tmx").ok().out.contains("finishable; with a jump of 4 tiles"));
    let written = user.read("game.toml");
    assert!(
        written.contains("# whatsit = \"decoration\"") && written.contains("jump_height = 4.3")
    );
    assert_eq!(user.read("level.tmx"), MAP);
    user.run("check level.tmx").ok();
    assert!(user.run("adopt .").ok().out.contains("nothing to add"));
    assert_eq!(user.read("game.toml"), written);
}

#[test]
fn adopt_gives_a_hero_the_height_of_its_art_unless_that_bars_the_way() {
    let hero = r#"<tileset name="hero" tilewidth="16" tileheight="32"><image source="hero.png" width="16" height="32"/><tile id="0" type="idle"/></tileset>"#;
    for (wall, is_written) in [
        (r#"y="0" width="48" height="64""#, true),
        (r#"y="-2000" width="48" height="2128""#, false),
    ] {
        let user = User::new();
        image::RgbaImage::from_pixel(16, 32, image::Rgba([255; 4]))
            .save(user.path("hero.png"))
            .unwrap();
        user.write("hero.tsx", hero);
        user.write("game.toml", "hero = 'hero.tsx'\n[maps.'level.tmx']\nstart = [20, 144]\n");
        user.write("level.tmx", MAP.replace(r#"y="80" width="48" height="64""#, wall));
        user.run("adopt .").ok();
        assert_eq!(user.read("game.toml").contains("hero_height = 1.9"), is_written);
    }
}

#[test]
fn adopt_fails_while_a_level_cannot_be_finished_and_leaves_a_broken_file_alone() {
    let user = with_map();
    user.write("game.toml", "[classes]\nexit = 'decoration'\nnobody = 'coin'\n");
    let outcome = user.run("adopt .");
    assert!(outcome.status == 1 && outcome.err.contains("`nobody` in [classes] names nothing"));
    user.write("game.toml", "[classes");
    assert_eq!((user.run("adopt .").status, user.read("game.toml").as_str()), (2, "[classes"));
}

#[test]
fn start_puts_the_hero_down_anywhere() {
    let user = with_map();
    user.write("idle.replay", "tilehop replay 1\n60\n");
    let rest = &user.run("replay level.tmx idle.replay --json --start 100,40").ok().json()[0];
    assert_eq!((&rest["x"], &rest["y"]), (&json!(100.0), &json!(80.0)));
    user.run("check level.tmx --start=100,80").ok();
    assert!(user.run("check level.tmx --start -900,5").out.contains("at -900, 5, the hero starts"));
    assert_eq!(user.run("check level.tmx --start 5").status, 2);
}

#[test]
fn info_says_what_is_at_a_point_and_what_it_could_not_place() {
    let user = with_map();
    let facts = &user.run("info level.tmx --json --at 100,100").ok().json()[0];
    let why = "the layer's name says \"collision\"";
    assert_eq!(
        facts["at"],
        json!([{"kind": "solid", "layer": "Collisions", "why": why, "rule": "layer-broad-word"}])
    );
    assert_eq!((&facts["hazards"], &facts["unplaced"][0]["name"]), (&json!(2), &json!("whatsit")));
    assert_eq!(user.run("info level.tmx --json --at 50,100").ok().json()[0]["at"], json!([]));
    assert!(user.run("info level.tmx --at 20,20").ok().out.contains("whatsit = \"decoration\""));
}

#[test]
fn a_level_with_coins_and_no_goal_is_given_an_end() {
    let user = User::new();
    user.write("level.tmx", MAP.replace("exit", "gem"));
    user.run("adopt level.tmx").ok();
    assert!(user.read("game.toml").contains("finish_when = \"all_coins\""));
    user.run("check level.tmx").ok();
}
