//! The commands and their flags.

use super::help;
use crate::tool::problem::{Language, Problem};
use crate::tool::{PROBLEMS, judge, problem_named};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use std::path::PathBuf;

/// Solve, export, generate and judge three contest problems on binary strings
#[derive(Parser)]
#[command(name = "binary-runs", version, after_help = help::methods() + help::EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Read an input in the judge's format and print the answers
    #[command(after_help = help::methods() + help::EXAMPLES)]
    Solve {
        #[arg(value_parser = problem())]
        problem: &'static Problem,
        /// The input; standard input if absent or `-`
        file: Option<PathBuf>,
        /// One of the problem's methods [default: the fastest]
        #[arg(long, value_name = "M")]
        method: Option<String>,
    },
    /// Print a complete program to paste into a contest
    #[command(after_help = help::methods())]
    Export {
        #[arg(value_parser = problem())]
        problem: &'static Problem,
        /// One of the problem's methods
        #[arg(long, value_name = "M")]
        method: Option<String>,
        /// The language; each has its own default method
        #[arg(long, value_name = "L", default_value = "rust", ignore_case = true)]
        lang: Language,
    },
    /// Print one input; the same seed always gives the same input
    #[command(after_help = help::shapes())]
    Generate {
        #[arg(value_parser = problem())]
        problem: &'static Problem,
        /// One of the problem's shapes
        #[arg(long, value_name = "S")]
        shape: String,
        /// The total length of the strings [default: the contest's limit]
        #[arg(long, value_name = "N")]
        size: Option<usize>,
        /// The seed of the random choices
        #[arg(long, value_name = "N", default_value_t = judge::DEFAULT_SEED)]
        seed: u64,
    },
    /// Test your own program and show why it fails
    #[command(after_help = help::JUDGE)]
    Judge {
        #[arg(value_parser = problem())]
        problem: &'static Problem,
        #[command(flatten)]
        options: judge::Options,
    },
    /// Write the judge's tests to a folder, as NAME.in and NAME.out
    Tests {
        #[arg(value_parser = problem())]
        problem: &'static Problem,
        /// The folder, which is made if need be; no file in it is changed
        dir: PathBuf,
        /// The seed of the random inputs
        #[arg(long, value_name = "N", default_value_t = judge::DEFAULT_SEED)]
        seed: u64,
    },
    #[command(hide = true, name = judge::supervisor::COMMAND)]
    Supervise,
}

fn problem() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(PROBLEMS.iter().map(|problem| problem.name))
        .map(|name| problem_named(&name).expect("clap checked the name"))
}
