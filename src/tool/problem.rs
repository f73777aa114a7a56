//! What the command line, the judge and the book need to know about a problem.

use super::input::Reader;
use super::random::Random;
use anyhow::Result;
use std::fmt::Display;
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;

/// One test case. A problem with no `k` leaves it 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub s: Vec<u8>,
    pub k: usize,
}

pub struct Problem {
    pub name: &'static str,
    pub title: &'static str,
    pub origin: &'static str,
    pub alphabet: &'static [u8],
    pub contest: Contest,
    /// The most characters, over all cases, that `solve` and `generate` take.
    pub max_size: usize,
    pub read: fn(&mut Reader) -> Result<Vec<Case>>,
    pub write: fn(&[Case]) -> String,
    /// The `k` that the statement allows with this string, or `None` if it forbids the string.
    pub legal_k: fn(&[u8]) -> Option<RangeInclusive<usize>>,
    /// Names the question that answer number `i` replies to, such as `x = 3`.
    pub question: fn(&Case, usize) -> String,
    pub samples: fn() -> Vec<(Case, &'static [usize])>,
    /// Slowest first. The last gives the right answers, so its limit bounds the judge's tests.
    pub methods: &'static [Method],
    /// The method to which the hints lead. `export` prints it in C++.
    pub usual: &'static str,
    /// The method that `export` prints in Rust and in Python.
    pub default: &'static str,
    pub stages: &'static [Stage],
    /// The inputs that are benchmarked.
    pub shapes: &'static [Shape],
    /// More inputs for the judge, each of which pushes some quantity as far as it can go.
    pub extremes: &'static [Shape],
}

/// The limits of the original contest.
pub struct Contest {
    pub size: usize,
    pub cases: usize,
    pub seconds: u64,
    pub megabytes: u64,
}

pub struct Method {
    pub name: &'static str,
    pub time: &'static str,
    pub memory: &'static str,
    /// Solves and prints by the path that its contest file takes. A failed write panics.
    pub print: fn(&[Case], &mut dyn Write),
    /// Set for a method too slow for all that the problem's reader lets in.
    pub limit: Option<Limit>,
    /// The source files of its Rust contest file, in order.
    pub sources: &'static [&'static str],
    /// Its contest files in other languages.
    pub ports: &'static [(Language, &'static str)],
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
}

/// A program of "Going faster" that is only benchmarked.
pub struct Stage {
    pub name: &'static str,
    pub sources: &'static [&'static str],
}

pub struct Limit {
    pub text: &'static str,
    pub admits: fn(&[Case]) -> bool,
}

/// A family of inputs. `make` gets the total length, which is at least 1.
pub struct Shape {
    pub name: &'static str,
    pub about: &'static str,
    pub make: fn(&mut Random, usize) -> Vec<Case>,
}

impl Problem {
    pub fn method(&self, name: &str) -> Option<&Method> {
        self.methods.iter().find(|method| method.name == name)
    }

    /// The method that `export` prints when it is given none.
    pub fn default_in(&self, language: Language) -> &'static str {
        if language == Language::Cpp { self.usual } else { self.default }
    }

    pub fn fastest_method(&self) -> &Method {
        self.methods.last().expect("a problem has a method")
    }

    /// The methods that the lessons teach for use in a contest: those with a file beside the Rust.
    pub fn lesson_methods(&self) -> impl Iterator<Item = &Method> {
        self.methods.iter().filter(|method| !method.ports.is_empty())
    }

    pub fn all_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().chain(self.extremes)
    }

    pub fn shape(&self, name: &str) -> Option<&Shape> {
        self.all_shapes().find(|shape| shape.name == name)
    }

    /// Whether the statement allows this case, its length aside.
    pub fn allows(&self, case: &Case) -> bool {
        !case.s.is_empty() && (self.legal_k)(&case.s).is_some_and(|k| k.contains(&case.k))
    }

    /// The samples as the contest groups them into inputs.
    pub fn sample_inputs(&self) -> Vec<Vec<Case>> {
        let cases: Vec<Case> = (self.samples)().into_iter().map(|(case, _)| case).collect();
        cases.chunks(self.contest.cases).map(Vec::from).collect()
    }
}

impl Method {
    pub fn admits(&self, cases: &[Case]) -> bool {
        self.limit.as_ref().is_none_or(|limit| (limit.admits)(cases))
    }

    pub fn output(&self, cases: &[Case]) -> String {
        let mut bytes = Vec::new();
        (self.print)(cases, &mut bytes);
        String::from_utf8(bytes).expect("answers are digits")
    }
}

/// Prints one line of answers for each case, with the `write!` of the lessons' contest files.
pub fn print_each<T: Display>(cases: &[Case], out: &mut dyn Write, solve: fn(&Case) -> Vec<T>) {
    let mut out = BufWriter::new(out);
    for answers in cases.iter().map(solve) {
        for (i, answer) in answers.iter().enumerate() {
            let last = i + 1 == answers.len();
            if last { writeln!(out, "{answer}") } else { write!(out, "{answer} ") }.unwrap();
        }
    }
}

impl Shape {
    pub fn generate(&self, size: usize, seed: u64) -> Vec<Case> {
        (self.make)(&mut Random::new(seed), size)
    }
}

impl Case {
    pub fn new(s: impl Into<Vec<u8>>, k: usize) -> Self {
        Case { s: s.into(), k }
    }

    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.s)
    }
}
