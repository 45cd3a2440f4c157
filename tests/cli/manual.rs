//! The examples of the README and `docs/cli.md` print what those pages say.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::{BINARY, assert_answers};

const README: &str = include_str!("../../README.md");
const MANUAL: &str = include_str!("../../docs/cli.md");

/// Each `$` line of the page's `console` blocks, with the lines under it.
fn calls(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```console\n$ ").skip(1);
    let blocks = blocks.map(|block| block.split_once("\n```").unwrap().0);
    let calls = blocks.flat_map(|block| block.split("\n$ "));
    calls
        .map(|call| call.split_once('\n').unwrap_or((call, "")))
        .collect()
}

fn path_with_command() -> String {
    let installed = Path::new(BINARY).parent().unwrap().display();
    format!("{installed}:{}", env::var("PATH").unwrap())
}

#[test]
fn the_commands_print_what_is_shown() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    fs::create_dir_all(&folder).unwrap();
    for page in [README, MANUAL] {
        assert_eq!(calls(page).len(), page.matches("\n$ ").count());
        for (call, shown) in calls(page) {
            // A page shows a file before it uses it.
            if let Some(name) = call.strip_prefix("cat ") {
                fs::write(folder.join(name), format!("{shown}\n")).unwrap();
            }
            let output = Command::new("sh")
                .args(["-c", &format!("exec 2>&1; {call}")])
                .env("PATH", path_with_command())
                .env_remove("CLICOLOR_FORCE")
                .current_dir(&folder)
                .output();
            let printed = String::from_utf8(output.unwrap().stdout).unwrap();
            assert_eq!(printed.trim_end(), shown, "{call}");
        }
    }
}

#[test]
fn each_rule_for_plain_text_gives_the_answers_of_its_example() {
    let is_example = |line: &&str| line.starts_with('|') && line.contains('⏎');
    let rows: Vec<&str> = MANUAL.lines().filter(is_example).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let cells: Vec<&str> = row
            .split('|')
            .map(|it| it.trim_matches([' ', '`']))
            .collect();
        let (text, options) = cells[2].split_once("` with `").unwrap_or((cells[2], ""));
        assert_answers(options, &text.replace('⏎', "\n"), cells[3]);
    }
}

/// zsh passes a trailing comment on as arguments.
#[test]
fn no_shell_line_has_a_comment() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    for page in docs.chain(["README.md", "CHANGELOG.md"].map(|name| root.join(name))) {
        let text = fs::read_to_string(page).unwrap();
        let scripts = text
            .split("```sh\n")
            .skip(1)
            .flat_map(|block| block.split("```").next());
        let commands = calls(&text).into_iter().map(|(call, _)| call);
        for line in scripts.flat_map(str::lines).chain(commands) {
            assert!(!line.starts_with('#') && !line.contains(" #"), "{line}");
        }
    }
}

/// Without Python this passes with a note, so that Rust is all the tests need. CI requires it.
#[test]
fn the_python_recipe_prints_what_is_shown() {
    let recipe = MANUAL
        .split("```python\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let shown: Vec<&str> = recipe
        .lines()
        .filter_map(|line| Some(line.split_once("  # ")?.1))
        .collect();
    match Command::new("python3")
        .args(["-c", recipe])
        .env("PATH", path_with_command())
        .output()
    {
        Err(error) if env::var_os("REQUIRE_PYTHON").is_none() => eprintln!("not run: {error}"),
        output => {
            let output = output.unwrap();
            assert!(output.status.success() && !shown.is_empty(), "{output:?}");
            assert_eq!(
                Vec::from_iter(String::from_utf8(output.stdout).unwrap().lines()),
                shown
            );
        }
    }
}
