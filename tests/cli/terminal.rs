//! Help, progress and colour on a terminal.

use std::fs::File;
use std::io::{Read, Write};

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::exact::HARD_5X5;
use crate::slow::long_search;
use crate::{Run, command};

/// The side that a person sees, and the side that the command holds.
fn open() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags).unwrap();
    unlockpt(&screen).unwrap();
    let device = ioctl_tiocgptpeer(&screen, flags).unwrap();
    (screen.into(), device.into())
}

#[test]
fn without_a_board_shows_the_help() {
    let (mut screen, device) = open();
    // An end of input, so that a command that reads fails this test and does not hang it.
    screen.write_all(b"\x04").unwrap();
    Run::of(command("").stdin(device).spawn().unwrap()).assert_fails(2, "Examples:");
}

#[test]
fn a_long_search_shows_its_range() {
    let (mut screen, device) = open();
    let arguments = format!("--exact {}", HARD_5X5);
    let mut child = command(&arguments).stderr(device).spawn().unwrap();
    let mut shown = [0; 11];
    screen.read_exact(&mut shown).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(matches!(
        shown.split_last(),
        Some((b'0'..=b'9', b"searching "))
    ));
}

#[test]
fn a_long_run_shows_how_far_it_is() {
    let (mut screen, device) = open();
    let nowhere = File::create("/dev/null").unwrap();
    let mut endless = command("scramble -n 1000000000000");
    let mut child = endless.stdout(nowhere).stderr(device).spawn().unwrap();
    let mut shown = [0; 13];
    screen.read_exact(&mut shown).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(shown.starts_with(b"boards done: "));
}

#[test]
#[ignore = "it waits for a second"]
fn no_progress_is_shown_once_answers_have_gone_down_a_pipe() {
    let (mut screen, device) = open();
    let child = long_search(command("").stderr(device), "1");
    assert_eq!(Run::of(child).stdout.lines().count(), 2);
    let mut shown = String::new();
    screen.read_to_string(&mut shown).ok();
    assert!(shown.starts_with("note: the search"), "{shown:?}");
}

#[test]
fn a_typed_board_does_not_wait_for_a_row_below_it() {
    let (mut screen, device) = open();
    screen.write_all(b"4 1 2 5 0 3\n").unwrap();
    let child = command("--file -").stdin(device).spawn().unwrap();
    assert_eq!(crate::grid_ends::first_answer(child), "5");
}

#[test]
fn one_ctrl_d_ends_the_input() {
    let (mut screen, device) = open();
    // A command that read on would answer the second board too.
    screen.write_all(b"123405\n\x04412503\n\x04\x04").unwrap();
    let run = Run::of(command("--file -").stdin(device).spawn().unwrap());
    assert_eq!(run.stdout, "1\n");
}

#[test]
fn has_colour_unless_it_is_turned_off() {
    for (variable, has_colour) in [
        (("NO_COLOR", ""), true),
        (("NO_COLOR", "1"), false),
        (("CLICOLOR", "0"), false),
        (("TERM", "dumb"), false),
    ] {
        let (mut screen, device) = open();
        let child = command("solve 123405")
            .env_clear()
            .envs([("TERM", "xterm"), variable])
            .stdout(device)
            .spawn()
            .unwrap();
        assert_eq!(Run::of(child).status, 0);
        let mut shown = String::new();
        // A terminal ends with an error.
        screen.read_to_string(&mut shown).ok();
        assert!(shown.contains("tile 5 slides left"));
        assert_eq!(shown.contains('\u{1b}'), has_colour);
    }
}
