//! The `sliding-puzzle` command. `docs/cli.md` is its reference.
//!
//! `input` turns bytes into records and answers nothing. `commands` turn records into output and
//! read nothing. This file joins the two.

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

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use sliding_puzzle_lut::Size;

use args::{Args, Command, Puzzle};
use commands::{Answerer, Checker, Question, Solver, Target};
use failure::{Failure, Outcome};
use output::Output;
use record::{Entry, Place};
use refusal::Diagnosis;
use spelling::{Spelled, Spelling};

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let args = Args::from_environment();
    let output = Output::new(args.as_ref().is_ok_and(|args| args.json));
    let outcome = (args.map_err(Failure::Arguments)).and_then(|args| run(&args, &output));
    let status = match outcome.and_then(|()| output.flush()) {
        Ok(()) => 0,
        Err(failure) => report(failure, &output),
    };
    ExitCode::from(status.max(BAD_INPUT * u8::from(output.saw_bad_record.get())))
}

/// Returns the exit status.
fn report(failure: Failure, output: &Output) -> u8 {
    match failure {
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
            output.tell_error(message);
            BAD_INPUT
        }
    }
}

fn run(args: &Args, output: &Output) -> Outcome {
    let Puzzle {
        goal,
        size,
        blank,
        first_tile,
    } = args.puzzle()?;
    let spelling = &Spelling::new(blank.as_deref(), first_tile);
    let goal = goal.map(|text| read_goal(&text.to_string_lossy(), size, spelling));
    let goal = goal.transpose()?;
    let target = Target::new(goal.map(|goal| goal.board), size, spelling);
    let (input, moves_column, question) = match &args.command {
        None => (&args.input, None, Question::Distance),
        Some(Command::Solve(options)) => (
            &options.input,
            None,
            Question::Solution(Solver::new(options)),
        ),
        Some(Command::Check(options)) => {
            let checker = Checker {
                notation: options.notation,
                ..Checker::default()
            };
            (
                &options.input,
                Some(&options.moves_column),
                Question::Grade(checker),
            )
        }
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
        kept_columns: &input.keep,
    };
    let mut answerer = Answerer::new(question, options, output);
    input::read(options, output, &mut |record, file| {
        answerer.answer(record, file)
    })?;
    answerer.finish();
    Ok(())
}

fn read_goal(text: &str, size: Option<Size>, spelling: &Spelling) -> Outcome<Spelled> {
    let entry = Entry::new(text, Place::Argument, spelling.board(text));
    entry
        .sized_board(size, None)
        .as_deref()
        .copied()
        .ok_or_else(|| {
            let message = Diagnosis::new(spelling, size, true)
                .of(&entry, None)
                .message;
            Failure::Input(format!("--goal {}: {message}", record::echo(text)))
        })
}
