//! Lists every board with its distance, or draws how many have each.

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

#[derive(Serialize)]
struct Bar<'a> {
    distance: u16,
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Shown<'a>>,
}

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
        let most = listing.counts.iter().copied().fold(1, usize::max);
        let goal = (target.given.as_ref()).map(|goal| target.spelling.show(goal));
        for (distance, count) in (0..).zip(listing.counts).filter(|it| is_wanted(Some(it.0))) {
            output.write(|page| print_bar(distance, count, most, goal, page));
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

fn print_bar(distance: u16, count: usize, most: usize, goal: Option<Shown<'_>>, page: &mut Page) {
    if page.format.json {
        return page.write_json(&Bar {
            distance,
            count,
            goal,
        });
    }
    let style = page.format.style(AnsiColor::Green.on_default());
    let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most));
    writeln!(page, "{distance:>2} {count:>6} {style}{bar}{style:#}");
}
