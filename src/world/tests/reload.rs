use crate::testing::{Plan, Run, plan};
use crate::world::Buttons;

fn vault() -> Plan {
    plan("############|P.oK.D.C..^G|############")
}

fn saved(run: Run, plan: &Plan) -> Run {
    Run { world: run.world.moved_into(plan.level()).unwrap(), ..run }
}

#[test]
fn any_number_of_saves_keep_the_checkpoint_the_key_the_open_door_and_the_coins() {
    let mut run = vault().start().until_event(Buttons::RIGHT, "checkpoint");
    for title in ["a", "b", "c"] {
        run = saved(run, &vault().set("title", title));
    }
    let back = run.until_event(Buttons::RIGHT, "respawn");
    assert_eq!(back.feet().x, 7.5);
    let walked = back.play("90 left");
    assert_eq!((walked.feet().x.floor(), walked.world.progress.coins()), (0.0, 1));
    assert_eq!(["key", "door", "coin"].map(|name| walked.count(name)), [1; 3]);
}

#[test]
fn a_save_while_the_hero_is_dead_brings_it_back_at_its_checkpoint() {
    let dead = vault().start().until_event(Buttons::RIGHT, "death");
    let back = saved(dead, &vault()).play("1");
    assert_eq!((back.feet().x, back.world.progress.deaths()), (7.5, 1));
}
