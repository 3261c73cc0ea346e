use crate::testing::run;
use crate::world::{Buttons, Stance};

const TOWER: &str = "
    ........
    ####H###
    ....H...
    ....H...
    ....H...
    ....H...
    ....H...
    ....H...
    P...H...
    ########";

#[test]
fn up_grabs_a_ladder_centres_the_hero_and_climbs_five_tiles_a_second() {
    let low = run(TOWER)
        .until(Buttons::RIGHT | Buttons::UP, |run| run.stance() == Stance::Ladder)
        .play("10 up");
    assert_eq!(low.feet().x, 4.5);
    let high = low.clone().play("60 up");
    assert!((low.feet().y - high.feet().y - 5.0).abs() < 0.05);
    assert_eq!(high.clone().play("30").feet(), high.feet());
}

#[test]
fn the_top_of_a_ladder_is_a_floor_and_down_climbs_into_it() {
    let top = run(TOWER).play("30 right, 130 up");
    assert_eq!((top.feet().y, top.stance()), (1.0, Stance::Ground));
    let since = top.trace.len();
    assert!(top.clone().play("20 left, 40 right").stayed(Stance::Ground, since));
    let inside = top.play("20 down");
    assert!(inside.stance() == Stance::Ladder && inside.feet().y > 2.0);
    let bottom = inside.play("100 down");
    assert_eq!((bottom.feet().y, bottom.stance()), (9.0, Stance::Ground));
}

#[test]
fn a_ladder_is_grabbed_in_mid_air_by_up_or_down() {
    for way in [Buttons::UP, Buttons::DOWN] {
        let caught = run(TOWER)
            .play("10 right, 8 right jump")
            .until(Buttons::RIGHT | Buttons::JUMP | way, |run| run.stance() != Stance::Air);
        assert!(caught.stance() == Stance::Ladder && caught.feet().y < 7.0);
    }
}

#[test]
fn a_jump_off_a_ladder_is_full_height_even_with_up_held() {
    let holding = run(TOWER).play("30 right, 12 up");
    let jumped = holding.clone().play("20 up jump");
    assert!(holding.feet().y - jumped.peak() > 3.1);
}

#[test]
fn a_ladder_leads_through_one_ways_and_lets_go_at_its_end() {
    let hanging = ".H.|=H=|.H.|...|...|.P.|###";
    let up = run(hanging).play("16 jump, 80 up");
    assert_eq!(up.feet().y, 0.0);
    assert_eq!(up.play("120 down").feet().y, 6.0);
}

#[test]
fn a_side_passage_is_stepped_into_without_lining_up_exactly() {
    let shaft = "#H###|#H###|#H..G|#H###|#H###|PH###|#####";
    let entries = (20..60)
        .filter(|climb| run(shaft).play(&format!("12 right, {climb} up, 60 right")).finished());
    assert!(entries.count() >= 10);
}
