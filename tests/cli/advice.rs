//! A message names the true cause, and a cure only if it fits what the user has said.

use crate::{assert_says, oracle, run};

#[test]
fn no_cure_takes_back_an_option() {
    for (arguments, input, unsaid) in [
        ("--blank 5", "1 2 3/5 4 6/7 8 9", "--blank"),
        ("--first-tile 0 --blank=2", "0 1 2 3 4 _", "--blank"),
        ("--blank 9", "4 1 2\n5 # 3", "--blank"),
        ("--blank 9 --column 1-6", "4,1,2,5,,3", "--blank"),
        ("--first-tile 1", "0 1 2 3 4 -1", "--first-tile"),
        ("--first-tile 1 --blank=-1", "0 1 2 3 4 -1", "--first-tile"),
        ("--goal 123450", "412503 123405", "--pairs"),
        ("--goal 123450", "412503,123405", "--goal-column"),
        ("--header", "title\n7\n412503", "--header"),
        (
            "scramble --size 2x2 --walk 65535 --unique -n 3",
            "",
            "longer",
        ),
    ] {
        let run = run(arguments, input);
        assert!(run.status == 1 && !run.stderr.contains(unsaid), "{run:?}");
    }
}

#[test]
fn a_gap_for_the_blank_is_named() {
    let says = "numbered 1 to 8, with no gap left for the blank";
    assert_says("--blank 5", "1 2 3/5 4 6/7 8 9", "invalid", says);
    assert_says(
        "--blank 2 --first-tile 0",
        "0 1 2/3 4 5",
        "invalid",
        "0 to 4, with no gap",
    );
}

#[test]
fn a_name_that_stands_twice_points_to_its_own_option() {
    for (arguments, header, option) in [
        ("--keep id", "id,id,board", "with --keep\n"),
        ("", "board,board", "with --column\n"),
        ("", "board,goal,goal", "with --goal-column\n"),
        ("check", "board,moves,moves", "with --moves-column\n"),
        (
            "check",
            "board,moves,notation,notation",
            "named \"notation\"\n",
        ),
    ] {
        run(arguments, header).assert_fails(1, option);
    }
}

#[test]
fn a_blank_that_is_written_as_spaces_is_named_wherever_it_stands() {
    let boards = Vec::from_iter(oracle::permutations(9).into_iter().step_by(487));
    let row =
        |tiles: &[u8]| format!(" {}  {}  {}\n", tiles[0], tiles[1], tiles[2]).replace('0', " ");
    for size_line in ["", "3\n"] {
        let grid = |cells: &Vec<u8>| {
            format!(
                "{size_line}{}\n",
                String::from_iter(cells.chunks(3).map(row))
            )
        };
        let run = run("", String::from_iter(boards.iter().map(grid)));
        assert_eq!(run.stdout, "invalid\n".repeat(boards.len()));
        assert_eq!(
            run.stderr.matches("the blank is missing").count(),
            boards.len()
        );
    }
    for first_row in [" 3  2", " 2     3"] {
        let grid = format!("3\n{first_row}\n 1  6  8\n 4  7  5");
        assert_says("", &grid, "invalid", "the blank is missing");
    }
}

#[test]
fn a_blank_that_does_not_read_back_is_refused() {
    for blank in ["/", "a=", "+7", "\u{7}"] {
        for call in ["scramble", "table", "solve 0,1/2,_", "check 0,1/2,_ U"] {
            let run = run(&format!("{call} --first-tile 0 --blank={blank}"), "");
            assert_eq!((run.status, &*run.stdout), (2, ""), "{call} {blank}");
        }
    }
}

#[test]
fn a_walk_is_refused_more_boards_than_have_the_blank_on_its_colour() {
    let call = "scramble --walk 101 --unique --seed 1 --size";
    assert_eq!(
        run(&format!("{call} 2x3 -n 180"), "")
            .stdout
            .lines()
            .count(),
        180
    );
    run(&format!("{call} 2x3 -n 181"), "").assert_fails(2, "only 180");
    run(&format!("{call} 3x3 -n 80641"), "").assert_fails(2, "only 80640");
}

#[test]
fn letters_for_tiles_are_no_subcommand() {
    let child = crate::command("").arg("A B C/D _ E").spawn().unwrap();
    crate::Run::of(child).assert_fails(1, "tiles must be numbers");
}

#[test]
fn the_numbers_of_a_list_are_never_played_as_tiles() {
    let check = |moves: &str| {
        let record = serde_json::json!({"board": "103/425", "moves": moves});
        run("check --notation number", record.to_string()).stdout
    };
    for list in [
        "1. 2\n2. 5",
        "1) 2 2) 5",
        "(1) 2, (2) 5",
        "1.2\n2.5",
        "1. 2.\n\n2. 5.",
        "0. 2",
    ] {
        assert!(check(list).contains("numbered list"), "{list}");
    }
    for tiles in ["[2. 5.]", "2.5", "2.\n5."] {
        assert_eq!(check(tiles), "optimal in 2 moves\n");
    }
    assert!(check("[1. 4.]").starts_with("unfinished after 2 moves"));
}
