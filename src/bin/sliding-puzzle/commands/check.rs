//! Prints a verdict for each record's moves, and counts the verdicts.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};
use sliding_puzzle_lut::Verdict;

use super::graded::Problem;
use super::marking::Mark;
use crate::args::Notation;
use crate::board::Board;
use crate::failure::Outcome;
use crate::output::Output;
use crate::record::Record;

const VERDICTS: [Verdict; 5] = [
    Verdict::Optimal,
    Verdict::Solved,
    Verdict::Unfinished,
    Verdict::Illegal,
    Verdict::Unsolvable,
];
/// The verdict on a record that has no board to grade.
const INVALID: &str = "invalid";

pub struct Checker {
    /// From `--notation`.
    notation: Option<Notation>,
    counts: BTreeMap<Verdict, u64>,
    invalid: u64,
}

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(serialize_with = "as_text")]
    verdict: Verdict,
    board: &'a Board,
    /// As for every command: -1 if there is no way, and null if the fewest moves are not known.
    distance: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a Board>,
    played: usize,
    end: &'a Board,
    first_wasted: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solves_as: Option<Notation>,
}

fn as_text<S: Serializer>(verdict: &Verdict, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(verdict)
}

impl Checker {
    pub fn new(notation: Option<Notation>) -> Self {
        Self {
            notation,
            counts: BTreeMap::new(),
            invalid: 0,
        }
    }

    /// Gives the verdict's name.
    pub fn count_invalid(&mut self) -> &'static str {
        self.invalid += 1;
        INVALID
    }

    pub fn print(&mut self, problem: Problem<'_>, record: &Record<'_>, output: &Output) -> Outcome {
        let mark = Mark::new(problem, record, self.notation);
        *self.counts.entry(mark.verdict).or_default() += 1;
        if matches!(mark.verdict, Verdict::Unfinished | Verdict::Illegal) {
            output.saw_bad_record.set(true);
        }
        if !output.json {
            return writeln!(output, "{mark}");
        }
        let unsolvable = (mark.verdict == Verdict::Unsolvable).then_some(-1);
        output.write_json(&Checked {
            verdict: mark.verdict,
            board: problem.board,
            distance: mark.fewest.map(i32::from).or(unsolvable),
            goal: problem.goal,
            played: mark.moves,
            end: &mark.end,
            first_wasted: mark.first_wasted,
            error: mark.error.as_deref(),
            solves_as: mark.solves_as,
        })
    }

    pub fn tell_counts(&self, output: &Output) {
        let count = |verdict| format!("{} {verdict}", self.counts.get(&verdict).unwrap_or(&0));
        output.tell(format_args!(
            "{}, {} {INVALID}",
            VERDICTS.map(count).join(", "),
            self.invalid
        ));
    }
}

/// The verdict, as a word of its own, and the rest of a sentence.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { verdict, moves, .. } = self;
        let unit = if *moves == 1 { "move" } else { "moves" };
        match (verdict, &self.error) {
            (Verdict::Unsolvable, _) => {
                return write!(f, "{verdict} whatever the moves: the parity is wrong");
            }
            (_, Some(error)) => write!(f, "{verdict} {error}")?,
            (Verdict::Unfinished, _) => {
                write!(f, "{verdict} after {moves} {unit}, at {}", self.end)?
            }
            _ => write!(f, "{verdict} in {moves} {unit}")?,
        }
        match (verdict, self.fewest) {
            (Verdict::Solved | Verdict::Unfinished, Some(fewest)) => {
                write!(f, "; the fewest is {fewest}")?
            }
            (Verdict::Solved, None) => f.write_str("; the fewest is not known")?,
            _ => {}
        }
        if let Some(wasted) = self.first_wasted {
            write!(f, "; move {wasted} was the first to waste a step")?;
        }
        f.write_str(match self.solves_as {
            Some(Notation::Tile) => {
                "; as where the tiles go, these moves would solve it: --notation tile"
            }
            Some(_) => "; as where the blank goes, these moves would solve it: --notation blank",
            None => "",
        })
    }
}
