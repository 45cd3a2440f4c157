//! The `table` subcommand, which lists every board with its distance, or draws a histogram of the
//! distances.

use clap::builder::styling::AnsiColor;
use serde::Serialize;

use super::listing::Listing;
use super::query::Target;
use super::reply::Reply;
use crate::args::{TableOptions, usage};
use crate::failure::Outcome;
use crate::output::Output;
use crate::shown::Shown;

const LONGEST_BAR: usize = 50;

/// One bar of the histogram, which is also its JSON form: the number of boards at one distance.
#[derive(Serialize)]
struct Bar<'a> {
    distance: u16,
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Shown<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<&'a str>,
}

/// Runs the `table` subcommand. It fails for a size of more than nine cells.
pub fn table(target: &Target, options: &TableOptions, output: &Output) -> Outcome {
    let distances = options.distance.as_ref();
    let size = target.goal.size();
    let Some(listing) = Listing::new(target) else {
        return usage(format!(
            "only sizes of up to nine cells have a table of the fewest moves; \
             {size} has none, so `table` cannot list its boards"
        ));
    };
    target.check(distances, output.format.json)?;
    let is_wanted = |distance: Option<u16>| {
        distances.is_none_or(|wanted| distance.is_some_and(|moves| wanted.contains(&moves)))
    };
    if options.histogram {
        let mut counts = [0; 1 << u8::BITS];
        for distance in listing.solvable.filter_map(|it| target.distance(&it)) {
            counts[usize::from(distance)] += 1;
        }
        let most = counts.into_iter().fold(1, usize::max);
        let goal = (target.given.as_ref()).map(|goal| target.spelling.show(goal));
        let unit = target.in_pushes.then_some("push");
        let style = output.format.style(AnsiColor::Green.on_default());
        for (distance, count) in (0..).zip(counts) {
            let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most));
            output.write(|page| match page.format.json {
                _ if count == 0 || !is_wanted(Some(distance)) => {}
                true => page.write_json(&Bar {
                    distance,
                    count,
                    goal,
                    unit,
                }),
                false => writeln!(page, "{distance:>2} {count:>6} {style}{bar}{style:#}"),
            });
        }
        return Ok(());
    }
    for board in listing.all {
        let query = target.of(&board);
        let bounds = query.bounds();
        if is_wanted(bounds.as_ref().map(|bounds| *bounds.start())) {
            output.write(|page| {
                if !page.format.json {
                    write!(page, "{}\t", target.spelling.show(&board));
                }
                page.totals.answers += 1;
                query.measured(bounds).print(Reply { page, kept: None });
            });
        }
    }
    Ok(())
}
