//! The `sliding-puzzle` command. `docs/cli.md` is its reference.

#![forbid(unsafe_code)]

mod answer;
mod args;
mod failure;
mod line_kind;
mod lines;
mod listing;
mod output;
mod sizes;
mod solve;
mod stream;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use answer::{Answerer, Goal};
use args::{Args, Command, Input, Notation};
use failure::Failure;
use lines::Lines;
use output::Output;

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let mut output = Output::new();
    let result = Args::try_parse()
        .map_err(Failure::Usage)
        .and_then(|args| run(&args, &mut output));
    let status = match result.and_then(|()| output.flush()) {
        Ok(()) => 0,
        Err(failure) => report(failure, &mut output),
    };
    ExitCode::from(status.max(if output.saw_bad_board { BAD_INPUT } else { 0 }))
}

/// Returns the exit status.
fn report(failure: Failure, output: &mut Output) -> u8 {
    match failure {
        // `--help` and `--version` come this way too.
        Failure::Usage(error) => match error.print() {
            Err(error) => report(Failure::Write(error), output),
            Ok(()) if error.use_stderr() => BAD_USAGE,
            Ok(()) => 0,
        },
        Failure::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Failure::Write(error) => {
            output.tell(format_args!("error: cannot write the output: {error}"));
            BAD_INPUT
        }
        Failure::Input(message) => {
            output.tell(format_args!("error: {message}"));
            BAD_INPUT
        }
    }
}

fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    args.check_combination()?;
    output.json = args.json;
    let goal_text = args.goal.as_deref().map(|text| text.to_string_lossy());
    let goal = goal_text
        .as_deref()
        .map(|text| Goal::parse(text, args.size))
        .transpose()?;
    let size = args
        .size
        .or(goal.as_ref().map(|goal| goal.size))
        .unwrap_or(sizes::DEFAULT);
    let mut answer = |input: &Input, solve: Option<Notation>| {
        answer_input(
            input,
            &mut Answerer::new(args.size, goal.as_ref(), solve, output),
        )
    };
    match &args.command {
        None => answer(&args.input, None),
        Some(Command::Solve { input, notation }) => answer(input, Some(*notation)),
        Some(Command::Scramble(options)) => (size.scramble)(options, output),
        Some(Command::Table { histogram }) => (size.table)(goal.as_ref(), *histogram, output),
    }
}

fn answer_input(input: &Input, answerer: &mut Answerer<'_>) -> Result<(), Failure> {
    if let Some(text) = input.board_text() {
        return answerer.answer_argument(&text);
    }
    match &input.file {
        Some(path) if path.as_os_str() != "-" => {
            let name = format!("{path:?}");
            let file = File::open(path).map_err(|error| Failure::unreadable(&name, &error))?;
            stream::answer_all(Lines::new(file, name), answerer)
        }
        None if io::stdin().is_terminal() => {
            let mut command = Args::command().arg_required_else_help(true);
            let help = command.try_get_matches_from_mut(["sliding-puzzle"]);
            help.map(drop).map_err(Failure::Usage)
        }
        _ => stream::answer_all(Lines::new(io::stdin(), "standard input".into()), answerer),
    }
}
