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
mod refusal;
mod size;
mod spelling;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::Parser;

use args::{Args, Column, Command, Input};
use board::Board;
use commands::{Answerer, Checker, Question, Solver};
use failure::{Failure, Outcome};
use output::Output;
use record::{Entry, Place};
use refusal::Diagnosis;
use size::Size;
use spelling::Spelling;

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
    let for_records = if output.saw_bad_record.get() {
        BAD_INPUT
    } else {
        0
    };
    ExitCode::from(status.max(for_records))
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
    let spelling = &Spelling::new(puzzle.blank.as_deref());
    let goal = puzzle
        .goal
        .as_ref()
        .map(|text| read_goal(&text.to_string_lossy(), puzzle.size, spelling));
    let goal = goal.transpose()?;
    let goal_size = goal.as_ref().map(Board::size);
    let size = puzzle.size.or(goal_size);

    let answer = |input: &Input, moves_column: Option<&Column>, question: Question<'_>| {
        if input.board.is_empty() && input.file.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::Arguments(args::help()));
        }
        let options = input::Options {
            input,
            size: puzzle.size,
            goal_size,
            spelling,
            moves_column,
        };
        let mut answerer = Answerer::new(question, puzzle.size, goal, spelling, output);
        input::read(options, output, &mut |record, file| {
            answerer.answer(record, file)
        })
    };
    match &args.command {
        None => answer(&args.input, None, Question::Distance),
        Some(Command::Solve {
            input, notation, ..
        }) => answer(
            input,
            None,
            Question::Solution(Solver::new(*notation, !input.lines)),
        ),
        Some(Command::Check {
            input,
            notation,
            moves_column,
            ..
        }) => {
            let mut checker = Checker::new(*notation);
            answer(input, Some(moves_column), Question::Grade(&mut checker))?;
            if input.board.is_empty() {
                checker.tell_counts(output);
            }
            Ok(())
        }
        Some(Command::Scramble { options, .. }) => commands::scramble(
            size.unwrap_or(Size::DEFAULT),
            goal.as_ref(),
            options,
            output,
        ),
        Some(Command::Table {
            histogram,
            distance,
            ..
        }) => commands::table(
            size.unwrap_or(Size::DEFAULT),
            goal.as_ref(),
            distance.as_ref(),
            *histogram,
            output,
        ),
    }
}

fn read_goal(text: &str, size: Option<Size>, spelling: &Spelling) -> Outcome<Board> {
    let entry = Entry::new(text, Place::Argument, spelling.board(text));
    entry.sized_board(size, None).ok_or_else(|| {
        let message = Diagnosis::new(spelling, size).of(&entry, None).message;
        Failure::Input(format!("--goal {}: {message}", record::echo(text)))
    })
}
