//! A header of numbers never shifts the answers in silence.

use crate::{assert_answers, assert_says, run};

#[test]
fn a_first_row_that_counts_up_is_asked_about_and_either_flag_settles_it() {
    let markdown =
        "| 0 | 1 | 2 | 3 | 4 | 5 |\n|--:|--:|--:|--:|--:|--:|\n| 4 | 1 | 2 | 5 | 0 | 3 |";
    let (commas, spaces) = ("0,1,2,3,4,5\n4,1,2,5,0,3", "0 1 2 3 4 5\n4 1 2 5 0 3");
    for title in ["", "My boards\n", "My boards, easy, of May, 2024\n"] {
        for (columns, table) in [
            ("", markdown),
            ("", commas),
            ("", spaces),
            ("--column 1-6", commas),
        ] {
            let input = format!("{title}{table}");
            let asked = run(columns, &input);
            asked.assert_fails(1, "give --header to skip it, or --no-header");
            assert_eq!(asked.stdout, "", "{input}");
            assert_answers(&format!("--header {columns}"), &input, "5");
            assert_answers(&format!("--no-header {columns}"), &input, "15 5");
        }
    }
}

#[test]
fn a_header_beside_the_index_of_pandas_is_asked_about() {
    let table = "|    |   0 |   1 |   2 |   3 |   4 |   5 |\n\
                 |---:|----:|----:|----:|----:|----:|----:|\n\
                 |  0 |   4 |   1 |   2 |   5 |   0 |   3 |";
    run("--column 2-7", table).assert_fails(1, "give --header");
    assert_answers("--column 2-7 --header", table, "5");
}

#[test]
fn a_title_above_a_real_first_board_loses_no_board() {
    for arguments in ["", "--header", "--column 1-6 --header"] {
        assert_answers(arguments, "My boards\n4,1,2,5,0,3\n1,2,3,4,0,5", "5 1");
    }
}

#[test]
fn header_skips_no_row_that_is_plainly_a_board() {
    assert_answers("--header", "My boards\n0 1 2\n3 4 5\n123405", "15 1");
    assert_answers("--header", "a,b,c,d,e,f\n0,1,2,3,4,5\n4,1,2,5,0,3", "15 5");
    assert_answers("--header", "7\n0,1,2,3,4,5\n4,1,2,5,0,3", "15 5");
}

#[test]
fn a_first_row_that_counts_from_one_is_a_board_with_a_note() {
    let table = "1,2,3,4,5,6\n4,1,2,5,6,3";
    assert_says("--blank 6 --column 1-6", table, "0 5", "give --header");
}

/// `run` also feeds this a byte at a time, so the mark comes in a read of its own.
#[test]
fn a_byte_order_mark_below_the_header_costs_no_row() {
    assert_answers("", "id,board\n\u{feff}a,412503\nb,123405", "5 1");
}
