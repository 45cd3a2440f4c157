//! Output that users store or parse. It may gain JSON keys, and must not change in any other way.

use crate::{printed, run};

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

#[test]
fn a_seed_gives_the_same_boards_on_large_sizes_at_a_distance_to_a_goal_and_without_repeats() {
    for (options, boards) in [
        ("2x3 --unique", "2 3 5/0 1 4;3 4 1/2 0 5"),
        (
            "3x3 --unique --distance 30-31",
            "1 4 7/2 0 8/3 6 5;5 8 7/6 4 2/3 1 0",
        ),
        ("2x3 --goal 012345", "2 5 0/1 3 4;0 1 4/5 2 3"),
        (
            "3x3 --goal 123804765 --distance 10-12",
            "8 4 1/0 7 3/6 2 5;1 2 4/7 3 5/0 8 6",
        ),
        ("2x5", "5 3 4 6 9/7 0 8 1 2;9 3 1 6 4/8 2 7 5 0"),
        ("5x2", "3 5/4 6/9 7/0 8/1 2;9 3/1 6/4 8/2 7/5 0"),
        ("3x4", "4 7 10 2/6 9 11 0/5 1 3 8;9 1 11 8/4 10 0 3/7 5 6 2"),
        (
            "4x3 --unique",
            "7 4 10/2 6 9/11 0 5/1 3 8;1 9 11/8 4 10/0 3 7/5 6 2",
        ),
        (
            "3x5",
            "4 14 12 13 1/6 11 9 0 8/10 5 3 7 2;3 9 8 2 11/12 10 6 14 0/13 7 1 4 5",
        ),
        (
            "5x3",
            "4 14 12/13 1 6/11 9 0/8 10 5/3 7 2;3 9 8/2 11 12/10 6 14/0 13 7/1 4 5",
        ),
        (
            "4x4",
            "12 3 6 4/14 0 11 5/1 7 9 2/15 13 10 8;15 12 9 0/11 6 8 2/4 1 3 10/5 13 7 14",
        ),
        (
            "4x5",
            "3 1 9 16 19/14 0 4 17 10/5 6 2 11 8/7 13 15 18 12;13 1 17 0 15/7 12 16 4 18/14 9 3 2 6/19 11 8 5 10",
        ),
        (
            "5x4",
            "1 3 9 16/19 14 0 4/17 10 5 6/2 11 8 7/13 15 18 12;13 1 17 0/15 7 12 16/4 18 14 9/3 2 6 19/11 8 5 10",
        ),
        (
            "5x5 --unique",
            "11 3 22 23 20/18 9 5 15 21/12 8 1 14 24/2 10 19 6 4/7 13 0 16 17;22 23 10 9 2/5 14 7 18 1/24 13 4 11 0/8 15 12 3 21/6 16 17 19 20",
        ),
        (
            "3x4 --goal 0,1,2,3,4,5,6,7,8,9,10,11",
            "3 6 9 1/5 8 10 11/4 0 2 7;8 0 7 10/3 9 11 2/6 4 5 1",
        ),
        (
            "4x4 --goal 1,2,3,4,12,13,14,5,11,0,15,6,10,9,8,7 --unique",
            "6 3 13 4/9 7 15 12/1 14 11 2/8 10 0 5;6 8 11 7/15 13 5 2/4 1 3 0/12 10 14 9",
        ),
        (
            "5x5 --walk 60",
            "8 6 4 5 13/1 7 2 10 15/11 17 0 12 19/16 14 9 24 20/21 18 3 22 23;1 7 2 3 4/6 8 13 18 9/12 17 0 5 10/11 14 15 23 20/16 21 22 19 24",
        ),
        ("2x3 --walk 9 --unique", "1 5 2/4 0 3;4 2 3/5 0 1"),
        ("2x5 -d 40", "6 7 4 5 2/1 8 3 9 0;4 0 7 9 5/3 6 8 2 1"),
        (
            "4x3 -d 20-30",
            "1 5 6/2 9 10/4 3 0/8 7 11;2 6 5/1 8 3/10 4 0/11 7 9",
        ),
        (
            "3x5 -d 35",
            "1 2 13 3 5/11 7 9 6 0/12 10 14 4 8;1 5 2 4 8/11 6 12 9 3/7 0 13 10 14",
        ),
        (
            "4x4 -d 40",
            "7 4 6 8/9 13 1 3/5 14 0 12/11 2 10 15;5 3 7 6/2 4 8 12/0 13 9 15/11 1 10 14",
        ),
        (
            "4x4 -d 3 --unique",
            "1 2 3 4/5 6 0 8/9 10 7 12/13 14 11 15;1 2 3 4/5 6 0 7/9 10 11 8/13 14 15 12",
        ),
        (
            "4x4 -d 25-35 --unique",
            "2 4 3 7/5 10 12 0/1 6 15 8/9 13 14 11;5 1 2 7/9 10 4 3/14 12 6 15/13 11 8 0",
        ),
        (
            "4x4 -d 20 --goal 1,2,3,4,12,13,14,5,11,0,15,6,10,9,8,7",
            "1 14 2 3/12 5 4 6/10 13 11 7/0 9 8 15;2 14 3 4/12 1 15 5/11 8 6 7/0 10 13 9",
        ),
        (
            "5x4 -d 30",
            "9 5 1 3/2 7 4 8/13 0 15 10/17 6 14 11/18 19 16 12;7 3 11 8/1 5 4 10/2 9 6 0/13 14 15 12/17 18 19 16",
        ),
        (
            "5x5 -d 10-30",
            "1 3 4 5 9/6 2 7 8 0/11 12 13 14 10/16 17 18 19 15/21 22 23 24 20;2 7 0 4 5/1 8 3 9 10/6 11 12 15 18/16 17 13 20 19/21 22 23 14 24",
        ),
    ] {
        let drawn = printed(&format!("scramble --seed 2026 -n 2 --size {options}"), "");
        assert_eq!(drawn.replace('\n', ";"), format!("{boards};"), "{options}");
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
        (
            "check 103425 DLRR",
            "",
            r#"{"verdict":"solved","board":[[1,0,3],[4,2,5]],"distance":2,"played":4,"end":[[1,2,3],[4,5,0]],"first_wasted":2}"#,
        ),
        (
            "check 103425 UL",
            "",
            r#"{"verdict":"illegal","board":[[1,0,3],[4,2,5]],"distance":2,"played":0,"end":[[1,0,3],[4,2,5]],"first_wasted":null,"error":"*","solves_as":"tile"}"#,
        ),
        (
            "check 112345 R",
            "",
            r#"{"verdict":"invalid","input":"112345","error":"*"}"#,
        ),
        (
            "12345/67809 --goal 12345/67089",
            "",
            r#"{"board":[[1,2,3,4,5],[6,7,8,0,9]],"distance":1,"at_least":1,"at_most":1,"goal":[[1,2,3,4,5],[6,7,0,8,9]]}"#,
        ),
        (
            "solve 12345/67809",
            "",
            r#"{"board":[[1,2,3,4,5],[6,7,8,0,9]],"distance":1,"at_least":1,"at_most":1,"notation":"blank","moves":["R"],"tiles":[9],"shortest":true}"#,
        ),
        (
            "21345/67890",
            "",
            r#"{"board":[[2,1,3,4,5],[6,7,8,9,0]],"distance":-1}"#,
        ),
        ("112345", "", r#"{"input":"112345","error":"*"}"#),
        ("", "\n112345", r#"{"line":2,"input":"112345","error":"*"}"#),
    ] {
        let printed = &run(&format!("--json {arguments}"), input).json()[0];
        let released: serde_json::Value = serde_json::from_str(object).unwrap();
        for (key, value) in released.as_object().unwrap() {
            let now = printed.get(key).unwrap();
            assert!(
                now == value || (value == "*" && now.is_string()),
                "{key} in {printed}"
            );
        }
    }
}
