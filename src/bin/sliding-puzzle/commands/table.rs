//! The `table` subcommand, which lists every board with its distance, or draws a histogram of the
//! distances.

use std::collections::BTreeMap;

use clap::builder::styling::AnsiColor;
use serde::Serialize;

use super::listing::Listing;
use super::query::Target;
use super::reply::Reply;
use crate::args::{TableOptions, usage};
use crate::failure::Outcome;
use crate::output::{Output, Page};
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
        let mut counts = BTreeMap::new();
        for bounds in listing
            .solvable
            .filter_map(|board| target.of(&board).bounds())
        {
            *counts.entry(*bounds.start()).or_default() += 1;
        }
        let most = counts.values().copied().fold(1, usize::max);
        let goal = (target.given.as_ref()).map(|goal| target.spelling.show(goal));
        for (distance, count) in counts.into_iter().filter(|it| is_wanted(Some(it.0))) {
            let unit = target.in_pushes.then_some("push");
            output.write(|page| {
                print_bar(
                    &Bar {
                        distance,
                        count,
                        goal,
                        unit,
                    },
                    most,
                    page,
                )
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

/// Prints one bar of the histogram, in which the longest has a count of `most`.
fn print_bar(
    bar @ &Bar {
        distance, count, ..
    }: &Bar<'_>,
    most: usize,
    page: &mut Page,
) {
    if page.format.json {
        return page.write_json(bar);
    }
    let style = page.format.style(AnsiColor::Green.on_default());
    let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most));
    writeln!(page, "{distance:>2} {count:>6} {style}{bar}{style:#}");
}
