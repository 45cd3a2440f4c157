//! Lists every board with its distance, or draws how many have each.

use clap::builder::styling::AnsiColor;
use serde::Serialize;

use super::listing::Listing;
use super::problem::Target;
use crate::args::{TableOptions, usage};
use crate::failure::Outcome;
use crate::output::Output;
use crate::shown::Shown;

const LONGEST_BAR: usize = 50;

#[derive(Serialize)]
struct Bar<'a> {
    distance: u16,
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Shown<'a>>,
}

pub fn table(target: &Target<'_>, options: &TableOptions, output: &Output) -> Outcome {
    let distances = options.distance.as_ref();
    let size = target.goal.size();
    let Some(listing) = Listing::new(target) else {
        return usage(format!(
            "only sizes of up to nine cells have a table of the fewest moves; \
             {size} has none, so `table` cannot list its boards"
        ));
    };
    target.check(distances, output.json)?;
    let is_wanted = |distance: Option<u16>| {
        distances.is_none_or(|wanted| distance.is_some_and(|moves| wanted.contains(&moves)))
    };
    if options.histogram {
        let most = listing.counts.iter().copied().fold(1, usize::max);
        return (0..)
            .zip(listing.counts)
            .filter(|&(distance, _)| is_wanted(Some(distance)))
            .try_for_each(|(distance, count)| {
                let goal = (target.given.as_ref()).map(|goal| target.spelling.show(goal));
                Bar {
                    distance,
                    count,
                    goal,
                }
                .print(most, output)
            });
    }
    for board in listing.all {
        let bounds = target.of(&board).bounds();
        if is_wanted(bounds.as_ref().map(|bounds| *bounds.start())) {
            if !output.json {
                write!(output, "{}\t", target.spelling.show(&board))?;
            }
            target.of(&board).measured(bounds).print(output.into())?;
        }
    }
    Ok(())
}

impl Bar<'_> {
    fn print(&self, most: usize, output: &Output) -> Outcome {
        if output.json {
            return output.write_json(self);
        }
        let (distance, count) = (self.distance, self.count);
        let style = output.style(AnsiColor::Green.on_default());
        let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most));
        writeln!(output, "{distance:>2} {count:>6} {style}{bar}{style:#}")
    }
}
