//! The `sliding-puzzle` command. `docs/cli.md` is its reference.
//!
//! It has three stages. `input` reads records, `commands` answer them, on `workers` if they take a
//! search, and `output` writes the answers in order. This file joins the three.

#![forbid(unsafe_code)]

mod args;
mod commands;
mod failure;
mod input;
mod kept;
mod output;
mod record;
mod refusal;
mod shown;
mod spelling;
mod workers;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use sliding_puzzle_lut::{AnyBoard, Size};

use args::{Args, Command};
use commands::{Dispatcher, Question, Target, Validator};
use failure::{Failure, Outcome};
use output::{Output, report_failed_write};
use record::{Entry, Origin};
use refusal::Diagnosis;
use spelling::{Spelled, Spelling};

const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let args = Args::from_environment();
    let output = Output::new(args.as_ref().is_ok_and(|args| args.json));
    match (args.map_err(Failure::Arguments)).and_then(|args| run(&args, &output)) {
        Ok(()) => {}
        Err(Failure::Input(message)) => output.tell_error(message),
        // Bad usage stays bad usage, even if there is nowhere to say so.
        Err(Failure::Arguments(error)) if error.use_stderr() => {
            let _ = error.print();
            return BAD_USAGE.into();
        }
        // `--help` and `--version`.
        Err(Failure::Arguments(text)) => {
            return u8::from(text.print().is_err_and(|error| report_failed_write(&error))).into();
        }
    }
    u8::from(output.finish().has_failed).into()
}

fn run(args: &Args, output: &Output) -> Outcome {
    let puzzle = args.puzzle()?;
    let spelling = Spelling::new(puzzle.blank.as_deref(), puzzle.first_tile);
    // Workers share it for the rest of the run.
    let (size, spelling) = (puzzle.size, &*Box::leak(Box::new(spelling)));
    let goal = (puzzle.goal).map(|text| read_goal(&text.to_string_lossy(), size, spelling));
    let goal = goal.transpose()?;
    let given = goal.map(|goal| goal.board);
    let target = Target {
        goal: given.unwrap_or_else(|| AnyBoard::solved(size.unwrap_or_default())),
        given,
        spelling,
        in_pushes: args.pushes,
    };
    let (input, moves_column, question) = match &args.command {
        None => (&args.input, None, Question::Distance),
        Some(Command::Solve(it)) => (&it.input, None, Question::Solution(it.into())),
        Some(Command::Check(it)) => (&it.input, Some(&it.moves), Question::Grade(it.notation)),
        Some(Command::Scramble(options)) => return commands::scramble(&target, options, output),
        Some(Command::Table(options)) => return commands::table(&target, options, output),
    };
    if input.board.is_empty() && input.file.is_empty() && io::stdin().is_terminal() {
        return Err(Failure::Arguments(args::help()));
    }
    if args.json || args.command.is_some() {
        spelling.check_blank(size.or(goal.and_then(|goal| goal.shape())), args.json)?;
    }
    let options = input::Options {
        input,
        spelling,
        size,
        goal,
        moves_column,
    };
    let dispatcher = Dispatcher::new(question, input.effort, &target, output);
    let mut validator = Validator::new(dispatcher, options, output);
    input::read(options, output, &mut validator)?;
    validator.finish();
    Ok(())
}

fn read_goal(text: &str, size: Option<Size>, spelling: &Spelling) -> Outcome<Spelled> {
    let entry = Entry::of(text, Origin::Argument, spelling);
    let goal = entry.sized_board(size, None).as_deref().copied();
    goal.ok_or_else(|| {
        let refusal = Diagnosis::new(spelling, size, true).of(&entry, None);
        Failure::Input(format!("--goal {}: {}", record::echo(text), refusal.error))
    })
}
