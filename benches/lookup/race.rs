//! Times contenders on the same questions, checks their answers, and prints their ratios.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

/// Shorter warm-up samples would let the quick contenders slip between interruptions.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(10);

/// Inputs, each with the oracle's answer.
pub struct Questions<Input, Answer> {
    inputs: Vec<Input>,
    answers: Vec<Answer>,
}

impl<Input, Answer> FromIterator<(Input, Answer)> for Questions<Input, Answer> {
    fn from_iter<I: IntoIterator<Item = (Input, Answer)>>(pairs: I) -> Self {
        let (inputs, answers) = pairs.into_iter().unzip();
        Self { inputs, answers }
    }
}

impl<Input, Answer: Clone> Questions<Input, Answer> {
    pub fn borrowed<View: ?Sized>(&self) -> Questions<&View, Answer>
    where
        Input: AsRef<View>,
    {
        (self
            .inputs
            .iter()
            .map(AsRef::as_ref)
            .zip(self.answers.clone()))
        .collect()
    }
}

/// Nanoseconds a query in the fastest sample, or NaN if the contender was filtered out.
#[derive(Clone, Copy)]
struct Time {
    name: &'static str,
    throughput: f64,
    latency: f64,
}

#[derive(Clone, Copy)]
pub struct Contender(usize);

pub struct Race {
    criterion: Criterion,
    times: Vec<Time>,
    ratios: BTreeSet<(usize, usize)>,
}

impl Race {
    pub fn new(criterion: Criterion) -> Self {
        Self {
            criterion,
            times: Vec::new(),
            ratios: BTreeSet::new(),
        }
    }

    /// Times the throughput and the latency. Timing a name again keeps its best figures.
    pub fn time<Input: Copy, Answer: Copy + PartialEq + Into<i64>>(
        &mut self,
        name: &'static str,
        questions: &Questions<Input, Answer>,
        contender: impl Fn(Input) -> Answer,
    ) -> Contender {
        let (place, inputs) = (
            self.time_throughput(name, questions, &contender),
            &questions.inputs,
        );
        let latency = self.sample(name, "latency", inputs.len(), || chain(inputs, &contender));
        self.times[place.0].latency = self.times[place.0].latency.min(latency);
        place
    }

    pub fn time_throughput<Input: Copy, Answer: Copy + PartialEq>(
        &mut self,
        name: &'static str,
        Questions { inputs, answers }: &Questions<Input, Answer>,
        contender: impl Fn(Input) -> Answer,
    ) -> Contender {
        let given = inputs.iter().map(|&input| contender(input));
        assert!(
            given.eq(answers.iter().copied()),
            "{name} gave a wrong answer"
        );
        self.time_unchecked(name, inputs, contender)
    }

    /// Times the throughput of a contender whose answers the caller has checked.
    pub fn time_unchecked<Input: Copy, Answer>(
        &mut self,
        name: &'static str,
        inputs: &[Input],
        contender: impl Fn(Input) -> Answer,
    ) -> Contender {
        let throughput = self.sample(name, "throughput", inputs.len(), || {
            each(inputs, &contender)
        });
        let Some(place) = self.times.iter().position(|time| time.name == name) else {
            self.times.push(Time {
                name,
                throughput,
                latency: f64::NAN,
            });
            return Contender(self.times.len() - 1);
        };
        self.times[place].throughput = self.times[place].throughput.min(throughput);
        Contender(place)
    }

    pub fn compare(&mut self, numerator: Contender, denominator: Contender) {
        self.ratios.insert((numerator.0, denominator.0));
    }

    /// Gives each throughput as a multiple of `unit`'s too.
    pub fn report(self, unit: Contender) {
        let unit = self.times[unit.0];
        println!(
            "\n| contender | throughput, ns | latency, ns | throughput, units |\n|---|--:|--:|--:|"
        );
        for time in &self.times {
            print_row(
                time.name,
                &[
                    time.throughput,
                    time.latency,
                    time.throughput / unit.throughput,
                ],
            );
        }
        println!("\n| ratio of times | throughput | latency |\n|---|--:|--:|");
        for (a, b) in self.ratios {
            let (a, b) = (self.times[a], self.times[b]);
            let name = format!("{} / {}", a.name, b.name);
            print_row(&name, &[a.throughput / b.throughput, a.latency / b.latency]);
        }
    }

    fn sample(&mut self, name: &str, mode: &str, queries: usize, pass: impl Fn()) -> f64 {
        // Criterion does not hand its samples back, and the ratios need them.
        let mut fastest = f64::NAN;
        let mut group = self.criterion.benchmark_group(mode);
        group.sampling_mode(SamplingMode::Flat);
        group.throughput(criterion::Throughput::Elements(queries as u64));
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|passes| {
                let start = Instant::now();
                (0..passes).for_each(|_| pass());
                let elapsed = start.elapsed();
                if elapsed >= SHORTEST_SAMPLE {
                    fastest =
                        fastest.min(elapsed.as_secs_f64() * 1e9 / (passes as f64 * queries as f64));
                }
                elapsed
            });
        });
        fastest
    }
}

/// Independent queries, which the processor overlaps. `black_box` keeps them from being vectorised.
#[inline(never)]
fn each<Input: Copy, Answer>(inputs: &[Input], contender: &impl Fn(Input) -> Answer) {
    for &input in inputs {
        black_box(contender(input));
    }
}

/// The address of each input waits for the answer before it.
#[inline(never)]
fn chain<Input: Copy, Answer: Into<i64>>(inputs: &[Input], contender: &impl Fn(Input) -> Answer) {
    let zero = black_box(0);
    let mut index = 0;
    while let Some(&input) = inputs.get(index) {
        index += 1 + (contender(input).into() as usize & zero);
    }
    black_box(index);
}

fn print_row(name: &str, figures: &[f64]) {
    if !figures.iter().all(|figure| figure.is_nan()) {
        let cells: Vec<String> = figures
            .iter()
            .map(|figure| format!("{figure:.2}").replace("NaN", ""))
            .collect();
        println!("| {name} | {} |", cells.join(" | "));
    }
}
