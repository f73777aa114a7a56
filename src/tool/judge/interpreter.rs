//! Which Python a command starts. With pyenv or uv, that depends on the folder.

use super::command_line::CommandLine;
use super::runner::Runner;
use super::supervisor::{Fault, Limits};
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Deserialize)]
struct Interpreter {
    executable: String,
    version: String,
    flags: Vec<String>,
    variables: BTreeMap<String, String>,
}

/// A command that starts, in the judge's `folder`, the Python that `typed` starts in the reader's.
/// That is `typed` itself wherever it can be, since it may do more than start Python.
pub fn as_in_readers_folder(
    typed: CommandLine,
    folder: &Path,
    limits: Limits,
) -> Result<CommandLine> {
    let ask = |place| ask(&typed.with("-").runner(place, limits)?);
    let Some(theirs) = ask(None)? else { return Ok(typed) };
    let ours = ask(Some(folder))?;
    if !Path::new(&theirs.executable).is_file() {
        // `uv run --with` makes a Python anew for each command.
        ensure!(
            ours.is_some_and(|ours| ours.version == theirs.version),
            "`{}` does not start the same Python in the judge's folder as in yours, and yours, \
             {:?}, is gone when the command ends; give --python one that stays",
            typed.text,
            theirs.executable
        );
        return Ok(typed);
    }
    if ours.is_some_and(|ours| ours.executable == theirs.executable) {
        return Ok(typed);
    }
    let words = [vec![theirs.executable], theirs.flags].concat();
    Ok(CommandLine {
        text: words.join(" "),
        words: words.into_iter().map(Into::into).collect(),
        variables: theirs.variables,
    })
}

/// `None` if what starts, if anything does, gives no answer.
fn ask(python: &Runner) -> Result<Option<Interpreter>> {
    match python.run(include_str!("interpreter.py")) {
        Ok(run) => Ok(serde_json::from_slice(&run.stdout).ok()),
        Err(error) if matches!(error.downcast_ref(), Some(Fault::CannotStart(_))) => Ok(None),
        Err(error) => Err(error),
    }
}
