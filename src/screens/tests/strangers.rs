//! Another game's map in play: the offer of moves, and asking what things are.

use super::*;
use crate::testing::stranger::{Stranger, point, stranger, thing};

const WALLED: &str = "........|........|....1...|....1...|....1...|....1...|11111111";

fn play(map: &Stranger) -> Rig {
    map.save();
    Rig::open(&map.folder, "level.tmx")
}

impl Rig {
    /// Plays for a second, and does any work that it asks for. Gives how much there was.
    fn run_jobs(&mut self) -> usize {
        let mut count = 0;
        for request in self.wait(60).app.take_requests() {
            if let Request::Run(job) = request {
                (job.work)(&|| true);
                count += 1;
            }
        }
        self.wait(1);
        count
    }

    fn click_on(&mut self, x: f64, y: f64) -> &mut Self {
        let view = self.app.session.view(self.attempt(), 1.0);
        self.app.click(view.to_screen(dvec2(x, y)));
        self.wait(1)
    }

    fn inspected(&self) -> Option<String> {
        self.app.session.tools.inspected.as_ref()?.1.line()
    }
}

#[test]
fn moves_are_offered_once_and_change_nothing_until_they_are_accepted() {
    let map = stranger("ground", WALLED)
        .objects("things", &[point("player", 1.0, 6.0), point("exit", 7.0, 6.0)]);
    let mut rig = play(&map);
    let jump = |rig: &Rig| rig.attempt().world.level.map.properties.get("jump_height").is_some();
    assert_eq!(rig.run_jobs(), 1);
    assert!(offer::words(&rig.app.session.offer).unwrap().ends_with("F6 for a jump of 4 tiles."));
    assert!(!jump(&rig));
    rig.keys(&[Key::F6]);
    assert!(jump(&rig) && !map.folder.path("game.toml").exists());
    rig.app.reload();
    assert_eq!(rig.run_jobs(), 0);
    assert!(jump(&rig) && offer::words(&rig.app.session.offer).is_none());
    rig.keys(&[Key::KeyR]);
    assert!(rig.attempt().finish().is_none(), "such a run sets no record");
}

#[test]
fn a_map_in_our_classes_is_never_searched_unasked() {
    let folder = game(&["P.#.G|..#..|..#..|..#..|..#..|#####"]);
    assert_eq!(Rig::open(&folder, "level_1.tmx").run_jobs(), 0);
}

#[test]
fn a_click_under_the_overlay_shows_the_line_to_edit_and_follows_the_edit() {
    let things = [point("player", 1.0, 6.0), thing(r#"name="gem""#, [6.0, 4.0, 1.0, 1.0], &[])];
    let map = stranger("ground", WALLED).objects("things", &things);
    let mut rig = play(&map);
    assert_eq!(rig.click_on(52.0, 36.0).inspected(), None);
    rig.keys(&[Key::F1]).click_on(52.0, 36.0);
    assert_eq!(rig.inspected().unwrap(), "gem = \"coin\"");
    assert_eq!(rig.attempt().world.position()[0], 8.0, "the hero is not put on it");
    map.folder.write("game.toml", "[classes]\ngem = 'spring'");
    rig.app.reload();
    assert_eq!(rig.inspected().unwrap(), "gem = \"spring\"");
}
