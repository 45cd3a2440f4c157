//! What labelling a data set needs: every best move, and why a solution failed.

use serde_json::{Value, json};

use crate::{oracle, printed, run};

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
