//! The command of `--python`.

use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{self, Path};

#[derive(Clone)]
pub struct Interpreter {
    pub typed: String,
    /// The program and its arguments, which mean the same in any folder.
    pub words: Vec<OsString>,
}

impl Interpreter {
    /// The path of a file is one word, even with spaces in it.
    pub fn parse(typed: &str) -> Result<Interpreter> {
        let is_one = Path::new(typed).is_file();
        let mut words =
            if is_one { vec![typed] } else { typed.split_whitespace().collect() }.into_iter();
        let program = words.next().context("expected a command, such as python3")?;
        // Links are not followed, since a virtual environment's Python is a link out of it.
        let program = if program.contains(path::is_separator) {
            path::absolute(program)?
        } else {
            program.into()
        };
        let words = [program.into()].into_iter().chain(words.map(OsString::from)).collect();
        Ok(Interpreter { typed: typed.into(), words })
    }
}
