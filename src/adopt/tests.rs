use std::path::Path;
use std::sync::Arc;

use super::manifest::{ManifestEditor, MapLine};
use super::moves;
use crate::level::guess::explain;
use crate::prove::{self, Aim};
use crate::testing::stranger::{Stranger, point, stranger, thing};

/// A wall of `height` tiles, with the goal behind it.
fn walled(height: usize) -> Stranger {
    let row = |y: usize| if y < 9 - height { "........|" } else { "....1...|" };
    let rows: String = (0..9).map(row).collect();
    stranger("ground", &(rows + "11111111"))
        .objects("things", &[point("player", 1.0, 9.0), point("exit", 7.0, 9.0)])
}

fn needs(map: &Stranger) -> Option<String> {
    let game = map.game();
    let level = Arc::new(game.load(0).unwrap());
    let mut search = |level: &_, aim| prove::prove(level, aim, &[], &mut || true);
    let trial = moves::mildest(&game, 0, &level, Aim::GoalAndCoins, &mut search).unwrap();
    assert!(trial.is_finishable);
    trial.name()
}

#[test]
fn the_mildest_moves_that_reach_the_goal_are_chosen() {
    assert_eq!(needs(&walled(3)), None);
    assert_eq!(needs(&walled(4)).unwrap(), "a jump of 4 tiles");
    assert_eq!(needs(&walled(5)).unwrap(), "a jump of 5 tiles");
    assert_eq!(needs(&walled(6)).unwrap(), "a double jump");
}

#[test]
fn a_coin_out_of_reach_calls_for_moves_too() {
    let high = walled(0).objects("coins", &[point("", 4.0, 3.6)]);
    assert_eq!(needs(&high).unwrap(), "a jump of 4 tiles");
}

#[test]
fn a_hero_too_tall_for_the_only_corridor_is_made_shorter_unless_its_author_chose_its_height() {
    let cell = [[0.0, 0.0, 3.0, 1.0], [2.0, 0.0, 1.0, 8.4]].map(|it| thing("", it, &[]));
    let low = |wall| walled(wall).objects("walls", &cell);
    assert_eq!(needs(&low(0)).unwrap(), "a shorter body");
    assert_eq!(needs(&low(4)).unwrap(), "a jump of 4 tiles and a shorter body");

    let fixed = low(0).manifest("[defaults]\nhero_height = 0.8");
    let game = fixed.game();
    let level = Arc::new(game.load(0).unwrap());
    let mut search = |level: &_, aim| prove::prove(level, aim, &[], &mut || true);
    let trial = moves::mildest(&game, 0, &level, Aim::Goal, &mut search).unwrap();
    assert_eq!(trial.height, None);
}

#[test]
fn a_move_that_its_author_has_set_is_not_changed() {
    let fixed = walled(4).manifest("[defaults]\njump_height = 3.3");
    assert!(!needs(&fixed).unwrap().starts_with("a jump of"));
}

/// What `text` becomes once a map with one unknown thing, and a line for it, have been added.
fn adopted(text: &str) -> Option<String> {
    let map = walled(0).objects("a&#10;b", &[point("two&#10;lines", 3.0, 1.0)]).manifest(text);
    let game = map.game();
    let mut editor = ManifestEditor::new(Path::new("game.toml"), text.into()).unwrap();
    editor.add_doubts(&explain::doubts(&game.load(0).unwrap()), &game.classes);
    editor.add_map_lines(
        "level.tmx",
        &[MapLine { name: "hearts", value: "9".into(), why: "why".into() }],
    );
    editor.finish()
}

#[test]
fn all_that_an_author_wrote_is_kept_in_any_style_and_a_second_run_adds_nothing() {
    for text in [
        "",
        "# mine\ntitle = 'x' # yes\n# the end",
        "[classes] # hm\r\n# note\r\nfloat = 'one_way'\r\n\r\n[defaults]\r\nlives = 2\r\n",
        "classes = { float = 'one_way' }\nmaps = { 'level.tmx' = { par = 3 } }\n",
        "classes.float = 'one_way'\nmaps.'level.tmx'.par = 3\n",
        "[classes.float]\nclass = 'one_way'\n[maps.'level.tmx']\npar = 3\n",
    ] {
        let after = adopted(text).unwrap();
        let mut rest = after.chars();
        assert!(text.chars().all(|letter| rest.any(|it| it == letter)), "{after}");
        assert!(after.contains("lines\" = \"decoration\""), "{after}");
        assert_eq!(walled(0).manifest(&after).level().rules.hearts, 9, "{after}");
        assert_eq!(adopted(&after), None, "{after}");
    }
    let own = "[classes]\ntwolines = 'coin'\n[maps.'level.tmx']\nhearts = 2\n";
    assert_eq!(adopted(own), None);
}
