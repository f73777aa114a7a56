//! The contest files, as the pages list them.

use crate::common::{SITE, code, page, select};
use binary_runs::tool::PROBLEMS;
use binary_runs::tool::export::contest_files;
use binary_runs::tool::problem::Problem;
use std::fs;
use std::process::Command;

/// Each listing's problem, the name of its download, and its text.
fn listings() -> Vec<(&'static Problem, String, String)> {
    let mut listings = Vec::new();
    for &problem in PROBLEMS {
        let path = format!("{}/contest.html", problem.name);
        if !SITE.join(&path).exists() {
            continue;
        }
        for listing in select(page(path).root_element(), ".contest") {
            let link = select(listing, "a[download]")[0].attr("href").unwrap();
            listings.push((problem, link.replace("../generated/", ""), code(listing)));
        }
    }
    listings
}

#[test]
fn listing_download_and_export_are_one_text() {
    assert!(listings().len() >= 11);
    for (problem, name, text) in listings() {
        let mut files = problem.methods.iter().flat_map(|method| contest_files(problem, method));
        assert_eq!(text, files.find(|file| file.name == name).unwrap().text);
        assert_eq!(text, fs::read_to_string(SITE.join("generated").join(name)).unwrap());
    }
}

/// Puts each listing with this extension through `first`, if there is one, and then the judge.
fn judge_all(extension: &str, first: &[&str]) {
    // `cargo test --workspace` has built the tool, one folder up from this program.
    let tool = std::env::current_exe().unwrap().parent().unwrap().with_file_name("binary-runs");
    let folder = tempfile::tempdir().unwrap();
    for (problem, name, text) in listings().iter().filter(|listing| listing.1.ends_with(extension))
    {
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        if let [program, flags @ ..] = first {
            xtask::run(Command::new(program).args(flags).arg(&file)).unwrap();
        }
        let mut judge = Command::new(&tool);
        let output =
            judge.args(["judge", problem.name, "--time-limit", "30"]).arg(file).output().unwrap();
        assert!(output.status.success(), "{name}: {output:?}");
    }
}

#[test]
fn the_judge_accepts_the_rust() {
    judge_all(".rs", &[]);
}

#[test]
#[ignore = "needs g++"]
fn the_judge_accepts_the_cpp_which_is_standard_and_has_no_warning() {
    let flags =
        "g++ -std=c++17 -pedantic-errors -Wall -Wextra -Werror -Wstack-usage=4096 -S -o /dev/null";
    judge_all(".cpp", &flags.split(' ').collect::<Vec<_>>());
}

#[test]
#[ignore = "needs pypy3"]
fn the_judge_accepts_the_python() {
    judge_all(".py", &[]);
}

#[test]
#[ignore = "needs python3.8"]
fn the_python_passes_the_samples_in_version_3_8() {
    for (problem, _, text) in listings().iter().filter(|listing| listing.1.ends_with(".py")) {
        for cases in problem.sample_inputs() {
            let input = tempfile::NamedTempFile::new().unwrap();
            fs::write(&input, (problem.write)(&cases).replace('\n', "\r\n")).unwrap();
            let mut python = Command::new("python3.8");
            let output = xtask::read(python.args(["-c", text]).stdin(input.reopen().unwrap()));
            assert_eq!(output.unwrap(), problem.fastest_method().output(&cases));
        }
    }
}
