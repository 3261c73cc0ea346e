use super::*;
use crate::level::rules::Music;
use crate::screens::session::Request;
use crate::sound::SoundCommand;
use crate::testing::world::world;

#[test]
fn a_room_brings_its_music_and_saving_it_keeps_the_hero_its_coins_and_the_rooms_seen() {
    let cave = |grid| plan(grid).set("music", "cavern");
    let coin = r#"<object id="700" type="coin" x="32" y="0" width="16" height="16"/>"#;
    let porch = plan("P...|####").raw(coin);
    let world = world(&[
        (porch, [0.0, 0.0]),
        (cave("..#...G|#######").raw(&coin.replace("32", "80")), [4.0, 0.0]),
    ]);
    let mut rig = Rig::open(&world.folder, "all.world");
    let stood = rig.stroll().attempt().world.player.feet();
    let is_cavern = |request: &Request| {
        matches!(request, Request::Sound(SoundCommand::Music(Music::BuiltIn("cavern"))))
    };
    assert!(rig.app.session.outbox.take().iter().any(is_cavern));

    world.folder.write("b.tmx", cave("......G|#######").raw(&coin.replace("32", "80")).tmx());
    rig.app.reload();
    let attempt = rig.attempt();
    assert_eq!((attempt.world.player.feet(), attempt.world.progress.coins()), (stood, 1));
    assert_eq!(attempt.stage.seen.iter().count(), 2);
    rig.stroll().is_on("Results");
    assert_eq!(rig.attempt().world.progress.coins(), 2);
}
