//! A command that builds or runs a source file, as it is shown and as it is started.

use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{self, Path};

#[derive(Clone)]
pub struct CommandLine {
    pub text: String,
    pub words: Vec<OsString>,
}

impl CommandLine {
    /// No word of `text` has a space in it.
    pub fn new(text: &str) -> CommandLine {
        CommandLine { text: text.into(), words: text.split_whitespace().map(Into::into).collect() }
    }

    /// A command that was typed in the reader's folder, and will run in another. The path of a
    /// file is one word, even with spaces in it.
    pub fn typed(text: &str) -> Result<CommandLine> {
        let mut line = CommandLine::new(text);
        if Path::new(text).is_file() {
            line.words = vec![text.into()];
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
        CommandLine { text: format!("{} {arguments}", self.text), words }
    }
}
