//! What labelling a data set needs: kept fields, every best move, and why a solution failed.

use serde_json::{Value, json};

use crate::{oracle, printed, run};

fn kept(arguments: &str, input: &str) -> Vec<Value> {
    let objects = run(&format!("{arguments} --json"), input).json();
    objects
        .iter()
        .map(|object| object["kept"].clone())
        .collect()
}

#[test]
fn kept_fields_stay_with_their_rows_whatever_is_skipped_or_spans_lines() {
    let table = "Puzzles\nId,note,board\na,\"two\nlines\",412503\n\n# a remark\nb,,112345\nc\nd,x,y,z\ne,fine,123405\n";
    let lines = "a\ttwo\\nlines\t5\nb\t\tinvalid\nc\t\tinvalid\nd\tx\tinvalid\ne\tfine\t1\n";
    for columns in ["id,note", "1,2", "1-2", "1 --keep NOTE"] {
        let arguments = format!("--keep {columns}");
        assert_eq!(run(&arguments, table).stdout, lines, "{columns}");
        let objects = kept(&arguments, table);
        assert_eq!(objects[0], json!({"Id": "a", "note": "two\nlines"}));
        assert_eq!(objects[2], json!({"Id": "c", "note": null}));
    }
    assert_eq!(
        kept("--column 2 --keep 1,3-", "7,412503,a,b"),
        [json!({"1": "7", "3": "a", "4": "b"})]
    );
    assert_eq!(
        kept("--keep 1,2,1", "n,n,board\na,b,412503"),
        [json!({"n": "a", "2": "b"})]
    );
    assert_eq!(
        printed("--lines --column 2 --keep 1", "a,412503\nb;123405"),
        "a\t5\nb\t1\n"
    );
}

#[test]
fn every_subcommand_keeps_them_and_so_do_pairs() {
    let table = "id,board,moves\na,123405,R\nb,123405,D\nc,112345,R\n";
    let first_words = |arguments: &str| -> Vec<String> {
        let stdout = run(&format!("{arguments} --keep id"), table).stdout;
        let lines = stdout.lines().filter(|line| line.contains('\t'));
        lines
            .map(|line| line.split(' ').next().unwrap().into())
            .collect()
    };
    assert_eq!(
        first_words("check"),
        ["a\toptimal", "b\tillegal", "c\tinvalid"]
    );
    assert_eq!(first_words("solve"), ["a\tR", "b\tR", "c\tinvalid"]);
    assert_eq!(first_words("--pairs"), ["a\t0", "c\tinvalid"]);
    for command in ["check", "solve"] {
        assert_eq!(
            kept(&format!("{command} --keep id"), table),
            ["a", "b", "c"].map(|id| json!({"id": id}))
        );
    }
}

#[test]
fn a_json_value_stays_the_value_that_it_was() {
    let values = [
        "123456789012345678901234567890",
        "1.10",
        "null",
        "\"7\"",
        "[1,{\"a\":\"b  c\"}]",
        "true",
    ];
    for value in values {
        let object = format!("{{\"id\": {value}, \"board\": 123405}}");
        for input in [
            object.clone(),
            format!("[{object}]"),
            object.replace(',', ",\n\t "),
        ] {
            let stdout = printed("--keep id --json", &input);
            assert!(
                stdout.ends_with(&format!("\"kept\":{{\"id\":{value}}}}}\n")),
                "{stdout}"
            );
        }
    }
    let lines = "{\"id\":\"a\\tb\",\"board\":123405}\n{\"id\":[2]}\n{\"id\":3,\n{\"board\":123405}";
    assert_eq!(
        run("--keep id", lines).stdout,
        "a\\tb\t1\n[2]\tinvalid\n\tinvalid\n\tinvalid\n"
    );
}

#[test]
fn kept_text_stays_text() {
    for (field, written) in [
        ("a\\b", "a\\\\b"),
        ("\u{1b}[2J\u{9b}\u{2028}", "\\u{1b}[2J\\u{9b}\\u{2028}"),
        ("=1+2", "\\=1+2"),
        ("@x", "\\@x"),
        ("\"quoted", "\\\"quoted"),
        ("-1.5", "-1.5"),
        ("é ü", "é ü"),
    ] {
        let input = json!({"id": field, "board": "123405"}).to_string();
        assert_eq!(printed("--keep id", &input), format!("{written}\t1\n"));
        assert_eq!(kept("--keep id", &input), [json!({"id": field})]);
        let stdout = printed("--keep id --json", &input);
        assert!(!stdout.trim_end().contains(char::is_control));
    }
}

#[test]
fn a_name_that_the_input_lacks_is_an_error_that_lists_those_it_has() {
    for input in ["id,board\na,123405", "{\"id\":1,\"board\":123405}"] {
        let run = run("--keep name", input);
        run.assert_fails(1, "no column \"name\"");
        run.assert_fails(1, "1 \"id\", 2 \"board\"");
    }
    run("--keep id 123405", "").assert_fails(2, "cannot be used with");
}

#[test]
fn best_moves_are_all_that_lead_closer_in_the_order_of_the_tie_break() {
    let distances = oracle::Distances::to(&oracle::solved(6), 3);
    let boards = oracle::permutations(6);
    let input: String = boards.iter().map(|cells| format!("{cells:?}\n")).collect();
    for notation in ["blank", "tile", "number"] {
        let objects = run(&format!("solve --json --notation {notation}"), &input).json();
        assert_eq!(objects.len(), 720);
        for (cells, object) in boards.iter().zip(objects) {
            let name = |direction: usize| match notation {
                "blank" => "UDLR"[direction..=direction].to_owned(),
                "tile" => "DURL"[direction..=direction].to_owned(),
                _ => cells[oracle::blank_and_beside(cells, 3).1[direction].unwrap()].to_string(),
            };
            let closer = (0..4).filter(|&direction| distances.closer(cells, 3)[direction]);
            let expected = distances
                .get(cells)
                .map(|_| Vec::from_iter(closer.map(name)));
            assert_eq!(object.get("best_moves"), Some(&json!(expected)));
        }
    }
}

#[test]
fn a_large_board_has_best_moves_once_they_are_proven() {
    let best = |arguments: &str| {
        run(&format!("solve --json {arguments}"), "").json()[0]["best_moves"].clone()
    };
    let board = [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15];
    let call = |cells: &[u8]| format!("{cells:?}").replace(' ', "") + " --goal 0123456789abcdef";
    let neighbours = oracle::neighbours(&board, 4)
        .into_iter()
        .zip(["U", "D", "L", "R"]);
    let closer = neighbours.filter(|(next, _)| {
        next.as_ref()
            .is_some_and(|it| printed(&call(it), "") == "44\n")
    });
    assert_eq!(
        best(&call(&board)),
        json!(Vec::from_iter(closer.map(|it| it.1)))
    );
    assert_eq!(best(&format!("--quick {}", call(&board))), Value::Null);
    assert_eq!(best("123456789abcdef0"), json!([]));
    assert_eq!(best("213456789abcdef0"), Value::Null);
}

#[test]
fn only_an_illegal_verdict_has_a_fault() {
    for (fields, verdict, fault) in [
        (
            r#""board":"123405","moves":"north""#,
            "illegal",
            Some("unreadable"),
        ),
        (
            r#""board":"123405","moves":"R","notation":"odd""#,
            "illegal",
            Some("unreadable"),
        ),
        (r#""board":"123405""#, "illegal", Some("missing")),
        (
            r#""board":"123405","moves":null"#,
            "illegal",
            Some("missing"),
        ),
        (
            r#""board":"123405","moves":"RR""#,
            "illegal",
            Some("impossible"),
        ),
        (
            r#""board":"123405","moves":"1","notation":"number""#,
            "illegal",
            Some("impossible"),
        ),
        (r#""board":"123405","moves":"""#, "unfinished", None),
        (r#""board":"123405","moves":"R""#, "optimal", None),
        (r#""board":"213405","moves":"RR""#, "unsolvable", None),
        (r#""board":"213405","moves":"north""#, "unsolvable", None),
        (r#""board":"113405","moves":"RR""#, "invalid", None),
    ] {
        let object = &run("check --json", format!("{{{fields}}}")).json()[0];
        assert_eq!(object["verdict"], verdict);
        assert_eq!(
            object.get("fault").map(|it| it.as_str().unwrap()),
            fault,
            "{fields}"
        );
    }
}
