//! The flags of `binary-runs judge`.

use super::command_line::CommandLine;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub const DEFAULT_SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Options {
    /// A .rs, .cpp, .py or .java file, to build and run as a contest would
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub file: Option<PathBuf>,
    /// Write the failing input to PATH; `-` is standard output, and the report then goes to standard error
    #[arg(long, value_name = "PATH")]
    pub save: Option<PathBuf>,
    /// The seed of the random inputs
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// Seconds of CPU time for one input [default: the contest's limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The interpreter for a .py file, such as python3 [default: pypy3 if you have it]
    #[arg(long, value_name = "COMMAND", conflicts_with = "command", value_parser = CommandLine::typed)]
    pub python: Option<CommandLine>,
    /// In place of FILE: a program and its arguments, run without a shell
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if (0.001..=86_400.0).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err("expected seconds from 0.001 to 86400, such as 2 or 0.5"),
    }
}
