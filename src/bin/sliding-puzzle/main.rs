//! The `sliding-puzzle` command. `docs/cli.md` is its reference.
//!
//! `input` turns bytes into records and answers nothing. `commands` turn records into output and
//! read nothing. This file joins the two.

#![forbid(unsafe_code)]

mod args;
mod board;
mod commands;
mod failure;
mod input;
mod output;
mod record;
mod size;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command, Input};
use board::Board;
use commands::{Answerer, Question};
use failure::{Failure, Outcome};
use output::Output;
use record::Entry;
use size::Size;

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let args = Args::try_parse();
    let output = Output::new(args.as_ref().is_ok_and(|args| args.json));
    let outcome = (args.map_err(Failure::Arguments)).and_then(|args| run(&args, &output));
    let status = match outcome.and_then(|()| output.flush()) {
        Ok(()) => 0,
        Err(failure) => report(failure, &output),
    };
    let for_boards = if output.saw_bad_board.get() {
        BAD_INPUT
    } else {
        0
    };
    ExitCode::from(status.max(for_boards))
}

/// Returns the exit status.
fn report(failure: Failure, output: &Output) -> u8 {
    match failure {
        Failure::Usage(message) => report(Failure::Arguments(args::usage(&message)), output),
        // Bad usage stays bad usage, even if there is nowhere to say so.
        Failure::Arguments(error) if error.use_stderr() => {
            let _ = error.print();
            BAD_USAGE
        }
        // `--help` and `--version`.
        Failure::Arguments(text) => text
            .print()
            .map_or_else(|error| report(Failure::Write(error), output), |()| 0),
        Failure::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Failure::Write(error) => report(
            Failure::Input(format!("cannot write the output: {error}")),
            output,
        ),
        Failure::Input(message) => {
            output.tell(format_args!("error: {message}"));
            BAD_INPUT
        }
    }
}

fn run(args: &Args, output: &Output) -> Outcome {
    let puzzle = args.puzzle()?;
    let goal = puzzle
        .goal
        .map(|text| Entry::argument(text.to_string_lossy().into_owned()));
    let goal = goal.map(|entry| {
        entry.board(puzzle.size, None).map_err(|refusal| {
            Failure::Input(format!(
                "--goal {}: {}",
                record::echo(&entry.text),
                refusal.message
            ))
        })
    });
    let goal: Option<Board> = goal.transpose()?;
    let size = puzzle.size.or(goal.map(Board::size));

    let answer = |input: &Input, question: Question| {
        if input.board.is_empty() && input.file.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::Arguments(args::help()));
        }
        let options = input::Options {
            input,
            size: puzzle.size,
            goal_size: goal.map(Board::size),
        };
        let mut answerer = Answerer::new(question, puzzle.size, goal, output);
        input::read(options, output, &mut |record| answerer.answer(&record))
    };
    match &args.command {
        None => answer(&args.input, Question::Distance),
        Some(Command::Solve {
            input, notation, ..
        }) => {
            let (notation, draws_steps) = (*notation, !input.lines);
            answer(
                input,
                Question::Solution {
                    notation,
                    draws_steps,
                },
            )
        }
        Some(Command::Scramble { options, .. }) => {
            commands::scramble(size.unwrap_or(Size::DEFAULT), goal, options, output)
        }
        Some(Command::Table { histogram, .. }) => {
            commands::table(size.unwrap_or(Size::DEFAULT), goal, *histogram, output)
        }
    }
}
