use serde_json::json;

use crate::support::{User, in_project};

fn with_level(grid: &str) -> User {
    let user = User::new();
    user.import("level.tmx", grid);
    user
}

#[test]
fn info_says_what_it_found_and_why() {
    let user = with_level("..H.o|P.H.W|#####");
    let facts = &user.run("info level.tmx --json").ok().json()[0];
    let counts =
        ["width", "tile_height", "coins", "points", "goals", "ladder_cells", "enemies", "movers"]
            .map(|key| facts[key].as_i64().unwrap());
    assert_eq!((counts, &facts["spawn"]["guessed"]), ([5, 16, 1, 1, 0, 2, 1, 0], &json!(false)));
    assert!(facts["warnings"][0].as_str().unwrap().contains("no goal"));
    let words = user.run("info level.tmx").ok().out;
    assert!(
        words.contains("layer \"ground\" is solid: the layer's name says \"ground\"")
            && words.contains("To overrule")
    );
    let facts = &with_level("...").run("info level.tmx --json").ok().json()[0];
    assert_eq!(facts.get("spawn"), Some(&json!(null)));
}

#[test]
fn replay_stops_at_the_goal_and_traces_each_tick() {
    let user = with_level("P.o.G|#####");
    user.write("run.replay", "tilehop replay 1\n2\n500 right\n");
    let result = &user.run("replay level.tmx run.replay --json").ok().json()[0];
    assert_eq!(
        (&result["finished"], &result["coins"], &result["y"]),
        (&json!(true), &json!(1), &json!(16.0))
    );
    let trace = user.run("replay level.tmx run.replay --trace").ok().json();
    assert_eq!(
        (json!(trace.len()), &trace[0]["state"]),
        (result["ticks"].clone(), &json!("ground"))
    );
    assert_eq!(trace.last().unwrap()["events"], json!(["finish"]));
}

#[test]
fn check_gives_a_route_a_picture_and_a_status_for_each_verdict() {
    let user = with_level(".###.|.#o#.|.###.|P...G|#####");
    let proof = &user.run("check level.tmx --json --route r.replay --picture p.png").ok().json()[0];
    assert_eq!(
        (&proof["verdict"], &proof["unreached"]),
        (&json!("finishable"), &json!([{"x": 40.0, "y": 24.0}]))
    );
    let ticks = proof["ticks"].as_u64().unwrap();
    assert_eq!(user.run("replay level.tmx r.replay --json").json()[0]["ticks"], ticks);
    assert!(
        user.picture("p.png").pixels().any(|pixel| pixel.0 == [0xd4, 0x3a, 0x48, 255]),
        "the coin is ringed in red"
    );

    user.import("shut.tmx", "#####|P.#.G|#####");
    user.import("aimless.tmx", "P|#");
    let all = user.run("check . --json");
    let verdicts: Vec<_> = all.json().iter().map(|line| line["verdict"].clone()).collect();
    assert_eq!((all.status, json!(verdicts)), (1, json!(["no-goal", "finishable", "no-route"])));
    assert!(
        user.run("check shut.tmx")
            .out
            .contains("no route found without dying; it came closest at column 1, row 1")
    );

    assert_eq!(user.run("check level.tmx --seconds 0").status, 1);
    std::fs::rename(user.path("r.replay"), user.path("level.replay")).unwrap();
    user.run("check level.tmx --seconds 0").ok();
}

#[test]
fn render_takes_an_area_and_a_scale() {
    let user = with_level("P..|###");
    user.run("render level.tmx -o a.png --area=-8,0,20,10 --scale 2").ok();
    assert_eq!(user.picture("a.png").dimensions(), (40, 20));
    assert!(user.run("render level.tmx -o a.png --area=0,0,4000000,4000000").err.contains("limit"));
}

#[test]
fn unusable_input_names_the_file_and_the_cause_with_status_2() {
    let user = with_level("P.G|###");
    user.write("bad\u{1b}[2J.tmx", "<map");
    for (command, words) in [
        ("gone.tmx", "gone.tmx: no such file"),
        ("info Level.tmx", "level.tmx exists"),
        ("render bad\u{1b}[2J.tmx -o a.png", "line 1"),
        ("replay level.tmx grid.txt", "grid.txt, line 1"),
        ("check level.tmx gone.tmx", "gone.tmx"),
        ("play backdrops", "holds no maps"),
        ("play level.tmx --level 2", "from 1 to 1"),
        ("play level.tmx", "no display"),
        ("import grid.txt -o b.tmx --set hearts=many", "not a number"),
    ] {
        let refused = user.run(command);
        assert!(
            refused.status == 2 && refused.err.contains(words) && !refused.err.contains('\u{1b}'),
            "{command}: {}",
            refused.err
        );
    }
}

#[test]
fn a_tiled_project_stands_for_its_game() {
    let user = User::new();
    user.run("new game").ok();
    user.run("new game/game.tiled-project --level").ok();
    assert_eq!(user.run("check game/game.tiled-project --json").ok().json().len(), 2);
    assert!(user.run("play game/game.tiled-project --level 3").err.contains("from 1 to 2"));
    assert!(user.run("info game/game.tiled-project").err.contains("takes one map"));
    assert!(user.run("render game/game.tiled-project -o a.png").err.contains("takes one map"));
}

#[test]
fn each_command_has_an_example_a_completion_and_a_place_in_the_docs() {
    let user = User::new();
    let (help, script) = (user.run("--help").ok().out, user.run("completions bash").ok().out);
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    let commands: Vec<&str> = listed.filter(|name| *name != "help").collect();
    let docs = std::fs::read_to_string(in_project("docs/commands.md")).unwrap();
    assert!(commands.len() > 9);
    for name in commands {
        let help = user.run(&format!("{name} --help")).ok().out;
        assert!(help.contains(&format!("  tilehop {name} ")) && script.contains(name), "{name}");
        let flags = help
            .split_whitespace()
            .filter(|word| word.starts_with("--") && !["--help", "--output"].contains(word));
        flags
            .chain([name])
            .for_each(|word| assert!(docs.contains(word), "{word} is not in docs/commands.md"));
    }
}

#[test]
fn the_reference_page_is_true_to_the_table_of_kinds() {
    let page = std::fs::read_to_string(in_project("docs/reference.md")).unwrap();
    assert!(
        User::new().run("reference").ok().out == page,
        "run `tilehop reference > docs/reference.md`"
    );
}
