use glam::IVec2;

use crate::kinds::api::Listed;
use crate::kinds::sign;
use crate::kinds::snake::Snake;
use crate::testing::{Run, plan, run};
use crate::world::{Buttons, Stance};

#[test]
fn a_door_is_a_wall_until_it_is_touched_with_its_key() {
    let shut = run("######|....D.|K.P.DG|######").play("60 right");
    assert!(!shut.finished());
    let opened = shut.play("60 left, 90 right");
    assert!(opened.finished());
    assert_eq!((opened.count("key"), opened.count("door")), (1, 2));
}

#[test]
fn a_key_opens_only_doors_of_its_colour_however_that_is_written() {
    let with = |key| {
        let level =
            plan("######|P....G|######").object("key", [1.0, 1.0, 1.0, 1.0], &[("colour", key)]);
        level
            .object("door", [3.0, 1.0, 1.0, 1.0], &[("color", "Red")])
            .start()
            .play("90 right")
            .finished()
    };
    assert!(with("red") && with("#ffff0000"));
    assert!(!with("blue"));
}

#[test]
fn teleporters_do_not_bounce_the_hero_back() {
    let there = run("P.T.#...T...|############").until_event(Buttons::RIGHT, "teleport").play("60");
    assert_eq!((there.count("teleport"), there.feet().x.floor()), (1, 8.0));
    let back = there.play("20 right").until_event(Buttons::LEFT, "teleport");
    assert_eq!(back.feet().x.floor(), 2.0);
}

#[test]
fn a_sign_speaks_while_the_hero_is_near() {
    let near =
        run("P....?......|############").until_event(Buttons::RIGHT, "sign").play("10 right");
    assert!(sign::page(&near.world).is_some());
    let past = near.play("40 right");
    assert_eq!((sign::page(&past.world).is_none(), past.count("sign")), (true, 1));
}

const CHIMES: &str = "..........D.|.!..!..!..D.|..........D.|P.........DG|############";

fn strike(mut run: Run, note: u8) -> Run {
    assert!(run.world.place_hero(IVec2::new(48 + 96 * i32::from(note), 128)));
    run.play("1, 14 jump, 12")
}

fn tune(run: &Run) -> Vec<u8> {
    let notes = run.events.iter().filter(|it| it.name() == "chime").map(|it| it.amount as u8);
    notes.take(4).collect()
}

#[test]
fn repeating_the_chimes_tune_opens_their_door_and_a_wrong_note_starts_it_again() {
    let heard = run(CHIMES).play("200");
    let notes = tune(&heard);
    let fumbled = strike(strike(heard, notes[0]), 3 - notes[0] - notes[1]);
    assert_eq!(fumbled.count("wrong"), 1);
    let solved = notes.into_iter().fold(fumbled, strike);
    assert_eq!((solved.count("solved"), solved.count("door")), (1, 4));
    assert!(solved.play("120 right").finished());
}

#[test]
fn the_tune_comes_from_the_seed_and_shows_as_light() {
    let tunes: std::collections::BTreeSet<_> = (0..8)
        .map(|seed| tune(&plan(CHIMES).set("seed", &seed.to_string()).start().play("200")))
        .collect();
    assert!(tunes.len() > 4);
    let ringing = run(CHIMES).until_event(Buttons::empty(), "chime").play("10");
    let world = &ringing.world;
    let lit =
        world.level.things.iter().filter(|(id, _)| {
            world.look_of(*id, false).states.iter().any(|it| it.names == ["active"])
        });
    assert_eq!(
        lit.map(|(_, chime)| chime.rect.centre()).collect::<Vec<_>>(),
        [ringing.events.last().unwrap().at]
    );
}

const PIT: &str = "............|............|............|P.~..ooo...#|############";

fn mounted() -> Run {
    run(PIT).until_event(Buttons::RIGHT, "mount").play("40")
}

#[test]
fn a_snake_waits_to_be_steered_and_grows_and_scores_as_it_eats() {
    assert_eq!((mounted().world.player.is_riding(), mounted().feet().x), (true, 2.5));
    let fed = mounted().play("1 right, 55, 20 up, 20 left");
    assert_eq!(
        (fed.world.score(), Snake::state(&fed.world).woken[0].cells.len(), fed.count("death")),
        (3, 6, 0)
    );
}

#[test]
fn a_snake_never_turns_straight_back_and_dies_on_a_wall_or_itself() {
    let stubborn = mounted().play("20 right, 20 left");
    assert!(stubborn.feet().x > 6.0 && stubborn.count("death") == 0);
    assert_eq!(stubborn.play("50").count("death"), 1);
    assert_eq!(mounted().play("60 right, 10 up, 10 left, 10 down").count("death"), 1);
}

#[test]
fn jump_gets_off_a_snake_which_stays_where_it_was_left() {
    let off = mounted().play("15 right, 5 jump");
    assert_eq!(off.stance(), Stance::Air);
    let cells = Snake::state(&off.world).woken[0].cells.clone();
    let again = off.until_event(Buttons::empty(), "mount");
    assert_eq!(Snake::state(&again.world).woken[0].cells, cells);
}

#[test]
fn a_snake_goes_through_a_door_with_its_key() {
    assert!(run("##########|P.~.K.D..G|##########").play("150 right").finished());
}

#[test]
fn a_teleporter_that_is_only_arrived_at_needs_no_target() {
    let mistakes = |target| {
        let out = r#"<object id="70" name="out" type="teleporter" x="80" width="16" height="16"/>"#;
        let hall = plan("P......|#######").raw(out);
        let level = hall.object("teleporter", [2.0, 0.0, 1.0, 1.0], &[("target", target)]).level();
        level.notes.mistakes.len()
    };
    assert_eq!([mistakes("out"), mistakes("70"), mistakes("")], [0, 0, 2]);
}
