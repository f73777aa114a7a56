//! Builds, checks and measures the book.

pub mod bench;
pub mod book;
pub mod readme;
pub mod report;
pub mod wasm;

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The checkout that the current folder is in.
pub fn root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let here = std::env::current_dir().expect("the current folder exists");
        let root = here.ancestors().find(|folder| folder.join("book.toml").is_file());
        root.expect("`cargo xtask` runs inside the checkout").into()
    });
    &ROOT
}

/// Cargo, with these space-separated arguments and the committed lock file.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root()).args(arguments.split(' ')).arg("--locked");
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// Runs `command`, and returns what it printed.
pub fn read(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// What `cargo metadata` says with these further arguments.
pub fn metadata(arguments: &str) -> Result<serde_json::Value> {
    let text = read(&mut cargo(&format!("metadata --format-version 1 {arguments}")))?;
    Ok(serde_json::from_str(&text)?)
}

pub fn target_folder() -> Result<PathBuf> {
    let metadata = metadata("--no-deps")?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}
