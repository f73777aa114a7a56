//! The inputs that a program is judged on, small ones first.

use crate::strings::all_strings;
use crate::tool::problem::{Case, Problem, Shape};
use crate::tool::random::Random;
use std::fmt;

/// Tiny and random cases go this many to an input where the format allows, and so still fit on a
/// screen if they fail only together.
const BATCH: usize = 8;
const TINY_INPUTS: usize = 125;
const RANDOM_INPUTS: usize = 60;
const RANDOM_LENGTH: usize = 40;
const MIXED_INPUTS: u64 = 40;

pub struct Test {
    pub origin: Origin,
    pub cases: Vec<Case>,
}

pub enum Origin {
    Sample,
    Tiny,
    Edge,
    Random,
    Shape { name: &'static str, size: usize, seed: u64 },
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.origin {
            Origin::Sample => write!(f, "a sample"),
            Origin::Tiny => write!(f, "a tiny input"),
            Origin::Edge => write!(f, "an edge case"),
            Origin::Random => write!(f, "a random input"),
            Origin::Shape { name, size, .. } => write!(f, "shape {name}, size {size}"),
        }
    }
}

pub fn plan(problem: &Problem, seed: u64) -> Vec<Test> {
    let batch = BATCH.min(problem.contest.cases);
    let mut tests = Vec::new();
    let mut add = |origin: fn() -> Origin, cases: Vec<Case>| {
        let test = |cases: &[Case]| Test { origin: origin(), cases: cases.to_vec() };
        tests.extend(cases.chunks(batch).map(test));
    };
    add(|| Origin::Sample, problem.sample_inputs().concat());
    add(|| Origin::Tiny, tiny_cases(problem, TINY_INPUTS * batch));
    add(|| Origin::Edge, edge_cases(problem));
    add(|| Origin::Random, random_cases(problem, RANDOM_INPUTS * batch, seed));
    let mut shaped: Vec<(usize, &Shape, u64)> = Vec::new();
    let full = problem.contest.size;
    for size in [130, 1000, full] {
        shaped.extend(problem.all_shapes().map(|shape| (size, shape, seed)));
    }
    if let Some(mixed) = problem.shape("mixed") {
        // Lengths that fill a word or a block exactly, or just fail to; then lengths of any size.
        let round = [64, 256, 2048, 65_536].into_iter().flat_map(|n| [n - 1, n, n + 1]);
        let mut random = Random::new(seed);
        let any = (0..MIXED_INPUTS).map(|_| full / random.any_size(64) - random.within(0..=9));
        let sizes = round.filter(|&size| size <= full).chain(any);
        shaped.extend(sizes.zip(1..).map(|(size, i)| (size, mixed, seed.wrapping_add(i))));
    }
    shaped.sort_by_key(|&(size, ..)| size);
    tests.extend(shaped.into_iter().map(|(size, shape, seed)| Test {
        origin: Origin::Shape { name: shape.name, size, seed },
        cases: shape.generate(size, seed),
    }));
    // The answers come from the fastest method, and in a new problem that may be the brute force.
    tests.retain(|test| problem.fastest_method().admits(&test.cases));
    tests
}

/// Every case of length up to `max_len`, with each `k` up to n + 1 that the statement allows.
pub fn all_cases(problem: &Problem, max_len: u32) -> impl Iterator<Item = Case> {
    all_strings(problem.alphabet, max_len)
        .into_iter()
        .flat_map(|s| (0..=s.len() + 1).map(move |k| Case::new(s.clone(), k)))
        .filter(|case| problem.allows(case))
}

/// All cases up to the greatest length at which there are no more than `most`.
fn tiny_cases(problem: &Problem, most: usize) -> Vec<Case> {
    let up_to = |max_len| all_cases(problem, max_len).collect::<Vec<_>>();
    (1..).map(up_to).take_while(|cases| cases.len() <= most).last().unwrap_or_default()
}

/// One character throughout, or all but one end, with the least and the greatest `k`.
fn edge_cases(problem: &Problem) -> Vec<Case> {
    let mut cases = Vec::new();
    for &body in problem.alphabet {
        for &end in problem.alphabet {
            for s in [[&[end], &[body; 11][..]].concat(), [&[body; 11][..], &[end]].concat()] {
                if let Some(k) = (problem.legal_k)(&s) {
                    cases.extend([Case::new(s.clone(), *k.start()), Case::new(s, *k.end())]);
                }
            }
        }
    }
    cases.sort_by(|a, b| (&a.s, a.k).cmp(&(&b.s, b.k)));
    cases.dedup();
    cases
}

/// Short cases of varied balance and run length. `k` leans small, where most faults live.
fn random_cases(problem: &Problem, count: usize, seed: u64) -> Vec<Case> {
    let mut random = Random::new(seed);
    let draw = || {
        let bag = [problem.alphabet, &random.string(problem.alphabet, 2)].concat();
        let (n, longest) = (random.within(5..=RANDOM_LENGTH), random.within(1..=4));
        let s = random.runs(&bag, n, longest);
        let cap = random.within(0..=n);
        let (least, most) = (problem.legal_k)(&s)?.into_inner();
        Some(Case::new(s, random.within(0..=cap).clamp(least, most)))
    };
    std::iter::repeat_with(draw).flatten().take(count).collect()
}
