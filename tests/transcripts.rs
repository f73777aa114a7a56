//! Runs the commands in the `console` blocks of the book and the README.

#![cfg(unix)]

mod common;

use common::surroundings::fresh;
use common::{TOOL, run};
use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;

/// Drops the figures that change from run to run.
fn steady(text: &str) -> Vec<&str> {
    // Which input is the first too large for a slow program depends on the machine.
    let changing = [
        "slowest: ",
        "peak memory: ",
        "time limit on ",
        "this size is ",
        "  binary-runs generate ",
    ];
    let line =
        |line| changing.into_iter().find(|start| str::starts_with(line, start)).unwrap_or(line);
    // A panic's first words hold the thread's number.
    let lines = text.lines().map(|line| &line[line.find("panicked at").unwrap_or(0)..]);
    lines.map(line).collect()
}

/// Replays a page in a new folder that holds the programs beside it.
fn replay(page: &str) {
    let page = Path::new(page);
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(page.with_file_name(".")).unwrap() {
        let file = entry.unwrap().path();
        if file.extension().is_some_and(|end| end == "cpp" || end == "py" || end == "rs") {
            fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
        }
    }
    std::os::unix::fs::symlink(TOOL, folder.path().join("binary-runs")).unwrap();
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let steps: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!steps.is_empty(), "{page:?} has no transcript");
    for step in steps {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let script = format!("PATH=\"$PWD:$PATH\"; exec 2>&1; {command}");
        let ran = run(fresh("sh").args(["-c", &script]).current_dir(&folder), "");
        assert_eq!(steady(&ran.stdout), steady(shown), "{page:?}: {command}");
    }
}

#[test]
fn the_readme_and_the_reference() {
    replay("README.md");
    replay("book/command-line.md");
}

#[test]
#[ignore = "needs pypy3 and g++"]
fn the_page_on_the_judge() {
    replay("book/judge/index.md");
}

#[test]
#[ignore = "needs g++ and python3"]
fn the_page_of_slips() {
    replay("book/slips/index.md");
}
