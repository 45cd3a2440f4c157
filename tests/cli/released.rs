//! Output that users store or parse. It may gain JSON keys, and must not change in any other way.

use crate::{printed, run};

/// These depend on how `rand` samples as well as on its generator, so an update may break them.
#[test]
fn a_seed_gives_the_same_boards_at_every_size() {
    for (options, boards) in [
        ("2x2", "12/30 23/01 23/10 31/02"),
        ("2x2 --distance 4", "23/10 31/20 31/20 31/20"),
        ("2x3", "235/014 341/250 413/205 504/321"),
        ("2x3 --distance 14", "301/245 351/042 421/035 513/420"),
        ("3x2", "23/50/41 34/12/50 41/32/05 50/43/21"),
        ("3x2 --distance 14", "34/12/50 43/15/20 45/12/30 52/14/30"),
        ("2x4", "3274/1506 4721/5360 5623/7104 6721/4350"),
        (
            "2x4 --distance 24",
            "2437/5016 4163/5027 5316/4720 6703/5412",
        ),
        ("4x2", "32/74/15/06 47/21/53/60 56/23/71/04 67/21/43/50"),
        (
            "4x2 --distance 24",
            "26/45/73/10 45/61/73/20 53/70/24/16 64/71/02/53",
        ),
        ("3x3", "376/124/085 541/602/387 638/710/245 761/403/825"),
        (
            "3x3 --distance 22",
            "342/781/065 518/743/026 620/714/853 746/583/021",
        ),
    ] {
        let drawn = printed(&format!("scramble --seed 2026 -n 4 --size {options}"), "");
        let drawn = drawn.replace(' ', "").replace('\n', " ");
        assert_eq!(drawn.trim_end(), boards, "{options}");
    }
    for (options, boards) in [
        ("--seed 0", "1 5 3/2 4 0\n"),
        (
            "--seed 1 --count 3",
            "4 5 1/2 0 3\n4 2 1/3 0 5\n0 4 1/2 5 3\n",
        ),
        ("--seed 18446744073709551615", "2 0 1/5 4 3\n"),
    ] {
        assert_eq!(printed(&format!("scramble {options}"), ""), boards);
    }
}

/// A `*` stands for a message, which may be reworded.
#[test]
fn json_objects_keep_their_keys_and_values() {
    for (arguments, input, object) in [
        ("123405", "", r#"{"board":[[1,2,3],[4,0,5]],"distance":1}"#),
        ("21/30", "", r#"{"board":[[2,1],[3,0]],"distance":-1}"#),
        (
            "scramble -d 21",
            "",
            r#"{"board":[[4,5,0],[1,2,3]],"distance":21}"#,
        ),
        (
            "table --size 2x2",
            "",
            r#"{"board":[[0,1],[2,3]],"distance":-1}"#,
        ),
        ("table --histogram", "", r#"{"distance":0,"count":1}"#),
        (
            "solve 103425",
            "",
            r#"{"board":[[1,0,3],[4,2,5]],"distance":2,"notation":"blank","moves":["D","R"],"tiles":[2,5]}"#,
        ),
        (
            "solve 103425 --notation tile",
            "",
            r#"{"board":[[1,0,3],[4,2,5]],"distance":2,"notation":"tile","moves":["U","L"],"tiles":[2,5]}"#,
        ),
        (
            "solve 103425 --notation number",
            "",
            r#"{"board":[[1,0,3],[4,2,5]],"distance":2,"notation":"number","moves":["2","5"],"tiles":[2,5]}"#,
        ),
        (
            "solve 123450",
            "",
            r#"{"board":[[1,2,3],[4,5,0]],"distance":0,"notation":"blank","moves":[],"tiles":[]}"#,
        ),
        (
            "solve 123540",
            "",
            r#"{"board":[[1,2,3],[5,4,0]],"distance":-1,"notation":"blank","moves":null,"tiles":null,"reason":"*"}"#,
        ),
        ("112345", "", r#"{"input":"112345","error":"*"}"#),
        ("", "\n112345", r#"{"line":2,"input":"112345","error":"*"}"#),
    ] {
        let stdout = run(&format!("--json {arguments}"), input).stdout;
        let line = stdout.lines().next().unwrap();
        match object.split_once('*') {
            Some((start, end)) => assert!(line.starts_with(start) && line.ends_with(end), "{line}"),
            None => assert_eq!(line, object),
        }
    }
}
