//! What the first release stored, and goes on storing, in files that all its games share.

use super::*;
use crate::files::Files;
use crate::input::{Control, Key, PadButton, PhysicalInput};
use crate::world::Replay;

/// The hash of a map's file that the samples hold.
const SAMPLE_MAP: &str = "0f3a5c1e9b7d24680f3a5c1e9b7d2468";

/// Stores the samples as those of the game `key`, whose first map had the hash `map`. Returns the
/// name and the text of each.
fn plant(home: &Home, key: &str, map: &str) -> [(String, String); 3] {
    let ghost = format!("data/{}", migrate::shared_ghost(key, "level_1.tmx"));
    let names = [
        ("progress", "data/progress.toml"),
        ("ghost", &ghost),
        ("settings", "config/settings.toml"),
    ];
    names.map(|(sample, name)| {
        let text = std::fs::read_to_string(format!("tests/stored/1/{sample}.toml")).unwrap();
        let text =
            text.replace("games.tilehop", &format!("games.'{key}'")).replace(SAMPLE_MAP, map);
        home.0.write(name, &text);
        (name.into(), text)
    })
}

#[track_caller]
fn assert_has_the_samples(mut game: Running) {
    let [first, second] = [0, 1].map(|index| game.record(index));
    assert_eq!((first.ticks, first.coins), (Some(2101), 41));
    assert_eq!((second.ticks, second.assisted_ticks, second.coins), (None, Some(3300), 12));
    assert_eq!(game.next(), Some((2, 143)));
    assert!(game.progress.is_finished(1) && !game.progress.is_finished(2));
    assert!(game.progress.ghost(0, &game.game.load(0).unwrap())[2].faces_left);
    assert_eq!(game.progress.take_notices(), []);
}

/// A game with no `id`, and the samples as its saves.
fn played_in_version_1() -> Home {
    let home = Home::new();
    home.make("game", &[1, 2, 3, 4, 5]);
    plant(&home, &home.game("game").key(), &fingerprint(home.read("game/level_1.tmx").as_bytes()));
    home
}

#[test]
fn the_samples_open_whole_and_are_never_written_to() {
    let home = Home::new();
    let planted = plant(&home, "tilehop", migrate::CAMPAIGN[0].0);
    let campaign = || home.run(Game::campaign().unwrap());
    assert_has_the_samples(campaign());
    assert_has_the_samples(campaign());
    campaign().finish(0, 100);

    let open = || GameSettings::open(&home.saves(), &Game::campaign().unwrap());
    open().change(|settings| settings.effects += 1);
    let it = open();
    assert_eq!((it.music, it.effects, it.speed), (40, 91, 70));
    assert!(it.full_screen && it.invincible && it.controls.up_jumps);
    assert!(!(it.shake || it.flashes || it.rumble || it.ghost));
    let key = PhysicalInput::Key(Key::KeyQ);
    assert_eq!(
        (it.controls.control(key), it.controls.label(key)),
        (Some(Control::Jump), "A".into())
    );
    let button = PhysicalInput::Button(PadButton::LeftTrigger);
    assert_eq!(it.controls.control(button), Some(Control::Retry));
    for (name, text) in planted {
        assert_eq!(home.read(&name), text);
    }
    let replay = Replay::load(&Files::disk(), Path::new("tests/stored/1/run.replay")).unwrap();
    assert_eq!(replay.into_ticks().count(), 53);
}

/// If a level is changed on purpose, its old records are rightly gone: leave it out here.
#[test]
fn each_level_of_the_campaign_means_what_it_did_so_its_records_stand() {
    let campaign = Game::campaign().unwrap();
    let now = (0..12).map(|index| campaign.load(index).unwrap().fingerprint().to_string());
    assert_eq!(now.collect::<Vec<_>>(), migrate::CAMPAIGN.map(|(_, meaning)| meaning));
}

#[test]
fn a_record_stands_through_other_line_ends_and_from_then_on_through_any_saving() {
    let home = played_in_version_1();
    home.edit("game/level_1.tmx", "\n", "\r\n");
    assert_has_the_samples(home.start("game"));
    home.edit("game/level_1.tmx", "<map ", "<map  ");
    assert_has_the_samples(home.start("game"));
}

#[test]
fn a_game_that_was_moved_and_a_level_that_was_renamed_before_the_upgrade_are_found() {
    let home = played_in_version_1();
    home.rename("game", "there");
    home.rename("there/level_1.tmx", "there/intro.tmx");
    assert_has_the_samples(home.start("there"));
}

#[test]
fn a_record_of_a_map_that_has_been_edited_is_kept_but_is_not_one_to_beat() {
    let home = played_in_version_1();
    home.make_level("game/level_1.tmx", 9);
    let mut game = home.start("game");
    assert_eq!((game.bests()[0], game.progress.old_best(0)), (0, Some(2101)));
}

#[test]
fn what_version_1_saves_later_is_taken_in_and_puts_nothing_back() {
    let home = played_in_version_1();
    home.start("game").finish(1, 20);
    home.edit("data/progress.toml", "ticks = 2101", "ticks = 2000");
    home.edit("data/progress.toml", "next = \"level_3.tmx\"", "next = \"level_4.tmx\"");
    let mut game = home.start("game");
    assert_eq!([0, 1].map(|index| game.record(index).ticks), [Some(2000), Some(20)]);
    assert_eq!(game.next(), Some((3, 143)));

    game.finish(3, 40);
    home.edit("data/progress.toml", "next = \"level_4.tmx\"", "next = \"level_2.tmx\"");
    assert_eq!(home.start("game").next(), Some((4, 40)));
}

#[test]
fn a_shared_file_that_is_damaged_or_newer_is_reported_and_left_where_it_is() {
    for text in ["version = 1\n[games.ga", "version = 9"] {
        let home = Home::new();
        home.make("game", &[1, 2]);
        let names = ["data/progress.toml", "config/settings.toml"];
        let paths = names.map(|name| home.0.write(name, text));
        let mut game = home.start("game");
        let mut settings = GameSettings::open(&home.saves(), &game.game);
        let told = in_english([game.progress.take_notices(), settings.take_notices()].concat());
        assert!(paths.iter().all(|path| told.contains(path.to_str().unwrap())), "{told}");
        game.finish(0, 10);
        settings.change(|settings| settings.music = 0);
        assert_eq!(names.map(|name| home.read(name)), [text; 2]);
        assert_eq!(home.start("game").bests(), [10, 0]);
    }
}
