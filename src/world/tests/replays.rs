use std::path::Path;

use crate::testing::script;
use crate::world::Replay;

fn parse(text: &str) -> Result<Replay, String> {
    Replay::parse(Path::new("run.replay"), text).map_err(|problem| problem.to_string())
}

#[test]
fn a_replay_reads_back_what_it_writes() {
    let replay = script("10, 30 right, 12 right jump, 1 left up down use drop");
    assert_eq!(parse(&replay.to_string()), Ok(replay));
}

#[test]
fn a_replay_may_be_typed_loosely() {
    let loose = "\r\n Tilehop  Replay 1\r\n# wait\r\n10 \r\n\r\n30\tRIGHT  Jump # go\r\n0 left";
    assert_eq!(parse(loose), Ok(script("10, 30 right jump")));
}

#[test]
fn a_wrong_replay_is_refused_with_its_line() {
    for (text, words) in [
        ("", "line 1: a replay starts with"),
        ("tilehop replay 2", "version 2"),
        ("tilehop replay 1\n5\n5 rihgt", "line 3: \"rihgt\" is not a button"),
        ("tilehop replay 1\n-5", "line 2: \"-5\" is not a number"),
        ("tilehop replay 1\n99999999999", "limit"),
    ] {
        assert!(parse(text).unwrap_err().contains(words), "{text}");
    }
}
