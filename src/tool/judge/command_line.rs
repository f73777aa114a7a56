//! A command that builds or runs a source file, as it is shown and as it is started.

use super::runner::Runner;
use super::supervisor::Limits;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path};

#[derive(Clone)]
pub struct CommandLine {
    pub text: String,
    pub words: Vec<OsString>,
    /// These are set on top of the judge's environment, and are not shown.
    pub variables: BTreeMap<String, String>,
}

impl CommandLine {
    /// No word of `text` has a space in it.
    pub fn new(text: &str) -> CommandLine {
        let words = text.split_whitespace().map(Into::into).collect();
        CommandLine { text: text.into(), words, variables: BTreeMap::new() }
    }

    /// A command that was typed in the reader's folder, and will run in another. If it begins with
    /// the path of a file, that is one word, even with spaces in it.
    pub fn typed(text: &str) -> Result<CommandLine> {
        let mut line = CommandLine::new(text);
        if let Some((path, rest)) = split_after_file(text.trim()) {
            line.words = [vec![path.into()], CommandLine::new(rest).words].concat();
        }
        let program = line.words.first_mut().context("expected a command, such as python3")?;
        if program.to_string_lossy().contains(path::is_separator) {
            // Links are not followed, since a virtual environment's Python is a link out of it.
            *program = path::absolute(&program)?.into();
        }
        Ok(line)
    }

    pub fn with(&self, arguments: &str) -> CommandLine {
        let words = [self.words.clone(), CommandLine::new(arguments).words].concat();
        CommandLine { text: format!("{} {arguments}", self.text), words, ..self.clone() }
    }

    /// It runs in `place`, or else in the reader's folder.
    pub fn runner(&self, place: Option<&Path>, limits: Limits) -> Result<Runner> {
        let runner = Runner::new(std::env::current_exe()?, &self.words, place, limits)?;
        Ok(runner.with_variables(self.variables.clone()))
    }
}

/// The most words at the start of `text` that name a file, on Windows even without its `.exe`.
fn split_after_file(text: &str) -> Option<(&str, &str)> {
    let ends = text.match_indices(' ').map(|(end, _)| end).chain([text.len()]);
    ends.rev().map(|end| text.split_at(end)).find(|(path, _)| {
        Path::new(path).is_file() || Path::new(&format!("{path}{EXE_SUFFIX}")).is_file()
    })
}
