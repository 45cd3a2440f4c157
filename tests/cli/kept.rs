//! `--keep`: fields come out as they went in, and in the same columns.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{printed, run};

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
    let lines = "a\ttwo\\u{a}lines\t5\nb\t\tinvalid\nc\t\tinvalid\nd\tx\tinvalid\ne\tfine\t1\n";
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
        "a\\u{9}b\t1\n[2]\tinvalid\n\tinvalid\n\t1\n"
    );
}

#[test]
fn kept_text_stays_text() {
    for (field, written) in [
        (r"C:\data\new.png", r"C:\data\new.png"),
        ("a\\\tb", r"a\\\u{9}b"),
        ("a\tb", r"a\u{9}b"),
        (r"a\tb", r"a\tb"),
        (r"a\u{9}b", r"a\\u{9}b"),
        ("x,=1+2,y", r"x,\=1+2,y"),
        ("x; @SUM(A1);\"y", r#"x;\ @SUM(A1);\"y"#),
        ("1,-2,3;Smith, J.", "1,-2,3;Smith, J."),
        ("-Kx9_QbT", "-Kx9_QbT"),
        ("-Kx-9_QbT", "-Kx-9_QbT"),
        ("+1-555-0100", r"\+1-555-0100"),
        ("-2024-01-05", r"\-2024-01-05"),
        ("-A1", r"\-A1"),
        ("--xfd7-1e3", r"\--xfd7-1e3"),
        ("-", "-"),
        ("\u{a0}=1", "\\\u{a0}=1"),
        ("\u{feff}\u{3000}-A1", "\\\u{feff}\u{3000}-A1"),
        (r"\=1", r"\\\=1"),
        (r"\\server\share", r"\\server\share"),
        ("-1e+3", "-1e+3"),
        ("-2+3", r"\-2+3"),
        ("-+3", r"\-+3"),
        ("@SUM(A1)", r"\@SUM(A1)"),
        (" =1", r"\ =1"),
        ("\u{1b}[2J\u{9b}\u{2028}", "\\u{1b}[2J\\u{9b}\\u{2028}"),
        ("=1+2", "\\=1+2"),
        ("@bob", "@bob"),
        ("\"quoted", "\\\"quoted"),
        ("-1.5", "-1.5"),
        ("-1,5", "-1,5"),
        ("-1,5+3", r"\-1,5+3"),
        ("x;-1,5+3;y", r"x;\-1,5+3;y"),
        ("x,-1;5,y", r"x,\-1;5,y"),
        ("é ü", "é ü"),
    ] {
        let input = json!({"id": field, "board": "123405"}).to_string();
        assert_eq!(printed("--keep id", &input), format!("{written}\t1\n"));
        assert_eq!(kept("--keep id", &input), [json!({"id": field})]);
        let stdout = printed("--keep id --json", &input);
        assert!(!stdout.trim_end().contains(char::is_control));
    }
}

/// Checks each cell that a spreadsheet would make of `stdout` by splitting at tabs, commas and semicolons.
fn assert_no_cell_computes(stdout: &str) {
    for cell in stdout.split(['\n', '\t', ',', ';']) {
        assert!(!cell.trim().starts_with(['=', '"']), "{cell:?} in {stdout}");
    }
}

#[test]
fn no_two_texts_come_out_alike_and_none_computes() {
    let pieces = ["", "\\", "\t", "t", "u{9}", ",", ";", "=", "\"", "-1"];
    let longer = |texts: Vec<String>| {
        Vec::from_iter(
            texts
                .iter()
                .flat_map(|text| pieces.map(|it| format!("{text}{it}"))),
        )
    };
    let texts = HashSet::<_>::from_iter((0..5).fold(vec![String::new()], |it, _| longer(it)));
    let line = |id| format!("{}\n", json!({"id": id, "board": "123405"}));
    let stdout = printed("--keep id", &String::from_iter(texts.iter().map(line)));
    assert_eq!(HashSet::<_>::from_iter(stdout.lines()).len(), texts.len());
    assert_no_cell_computes(&stdout);
}

#[test]
fn what_check_echoes_stays_text() {
    let stdout = run("check", "board,moves\n412503,\",=1+2,\"\n\"x;=1;\",U").stdout;
    assert_eq!(stdout.matches(r"\=1").count(), 2, "{stdout}");
    assert_no_cell_computes(&stdout);
}

#[test]
fn a_line_end_in_a_quoted_field_is_kept_as_a_line_feed() {
    for end in ["\n", "\r\n", "\r"] {
        let table = format!("id,board{end}\"a{end}b\",412503");
        assert_eq!(kept("--keep id", &table), [json!({"id": "a\nb"})]);
    }
}

#[test]
fn a_path_has_32_dots_at_the_most_however_deep_the_json_is() {
    let deep = format!(
        "{}1{}",
        r#"{"board":412503,"a":"#.repeat(10_000),
        "}".repeat(10_000)
    );
    let keep = |dots| run(&format!("--keep {}board", "a.".repeat(dots)), &deep);
    assert_eq!(keep(32).stdout, "412503\t5\n");
    keep(33).assert_fails(2, "32 dots at the most");
    keep(9_999).assert_fails(2, "32 dots at the most");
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
fn names_may_have_spaces_after_their_commas() {
    for columns in ["id, name", " 1 , 2"] {
        let mut child = crate::command("--keep").arg(columns).spawn().unwrap();
        let table = b"id,name,board\n1,a,412503\n";
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), table).unwrap();
        assert_eq!(crate::Run::of(child).stdout, "1\ta\t5\n");
    }
}

#[test]
fn a_later_json_record_may_lack_a_kept_field() {
    let lines = r#"{"id":1,"tag":"x","board":412503}
{"id":2,"board":123405}
{"board":123450}"#;
    assert_eq!(printed("--keep id,tag", lines), "1\tx\t5\n2\t\t1\n\t\t0\n");
    assert_eq!(
        kept("--keep id,tag", lines)[1],
        json!({"id": 2, "tag": null})
    );
}

#[test]
fn several_files_keep_what_one_long_file_would() {
    let path = format!("{}/with_id.jsonl", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, r#"{"id":1,"board":412503}"#).unwrap();
    let mut child = crate::command("--keep id --file")
        .args([&path, "-"])
        .spawn()
        .unwrap();
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), br#"{"board":123405}"#).unwrap();
    assert_eq!(crate::Run::of(child).stdout, "1\t5\n\t1\n");
}

/// A pass over the keys for each key would take minutes.
#[test]
fn many_keys_may_come_in_another_order() {
    let members = Vec::from_iter((0..60_000).map(|key| format!("\"k{key}\":{}", key % 7)));
    let object = |members: Vec<String>| format!("{{\"board\":123405,{}}}\n", members.join(","));
    let reversed = members
        .iter()
        .rev()
        .map(|it| it.replace("k1", "K1"))
        .collect();
    let stdout = printed("--keep 1-", &(object(members) + &object(reversed)));
    let (first, second) = stdout.trim_end().split_once('\n').unwrap();
    assert!(first == second && first.starts_with("123405\t0\t1\t2"));
}

#[test]
fn an_open_range_keeps_the_columns_of_the_first_record() {
    let rows = run(
        "--column 1 --keep 2-",
        "412503,a,b\n123405,c\n123450,d,e,f\n",
    );
    assert_eq!(rows.stdout, "a\tb\t5\nc\t\t1\nd\te\t0\n");
    rows.assert_fails(0, "line 3: this record has more fields than the first");
    let objects = r#"{"a":1,"b":2,"board":412503}
{"board":123405,"b":4}
{"broken
{"b":6,"a":5,"board":123450}"#;
    assert_eq!(
        run("--keep 1-", objects).stdout,
        "1\t2\t412503\t5\n\t4\t123405\t1\n\t\t\tinvalid\n5\t6\t123450\t0\n"
    );
}

#[test]
fn a_kept_field_that_did_not_decode_is_an_error_until_the_encoding_is_given() {
    let table = b"name,id,board\nM\xfcller,1,412503\nM\xf6ller,2,123405\nMaier,3,123450\n";
    let refused = run("--keep name", table);
    assert_eq!(refused.stdout, "\tinvalid\n\tinvalid\nMaier\t0\n");
    refused.assert_fails(
        1,
        "does not decode; say what the file is saved in, as with --encoding",
    );
    let read = run("--keep name --encoding windows-1252", table);
    assert_eq!(
        (&*read.stdout, read.status),
        ("Müller\t5\nMöller\t1\nMaier\t0\n", 0)
    );
    let others = run("--keep id", table);
    assert_eq!((&*others.stdout, others.status), ("1\t5\n2\t1\n3\t0\n", 0));

    let paired = run("--keep id --pairs", b"id,board\na,412503\n\xfc,123450");
    assert_eq!((&*paired.stdout, paired.status), ("a\t5\n", 0));
    run("", b"4\xa01 2 5 0 3").assert_fails(1, "--encoding");
    run("--keep id --json", b"{\"id\":\"\xfc\",\"board\":123405}").assert_fails(1, "--encoding");
    run("--keep Größe", b"Gr\xf6\xdfe,board\n1,123405").assert_fails(1, "--encoding");
    let unnamed = run("--keep 1 --json", b"Gr\xf6\xdfe,board\n7,123405").json();
    assert_eq!(unnamed[0]["kept"], json!({"1": "7"}));
    // This one is in the file, and stands for no lost byte.
    let both = run(
        "--keep id",
        b"id,board\n\xef\xbf\xbd,123405\n\xfc,123405\n\xef\xbf\xbd,123405",
    );
    assert_eq!(both.stdout, "\u{fffd}\t1\n\tinvalid\n\u{fffd}\t1\n");
    both.assert_fails(1, "the kept field \"\u{fffd}\"");
    run("--encoding klingon", "").assert_fails(2, "windows-1252");
}
