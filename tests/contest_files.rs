//! The lessons' contest files, in each language, before the judge.

mod common;

use binary_runs::tool::PROBLEMS;
use binary_runs::tool::export::{ContestFile, contest_file};
use binary_runs::tool::problem::{Language, Problem};
use common::surroundings::fresh;
use common::{Desk, assert_verdict, run};
use pretty_assertions::assert_eq;

fn files(language: Language) -> impl Iterator<Item = (&'static Problem, ContestFile)> {
    PROBLEMS.iter().flat_map(move |&problem| {
        let files = problem.lesson_methods();
        files.filter_map(move |method| Some((problem, contest_file(problem, method, language)?)))
    })
}

/// Judges each file, under the `interpreter` if one is given.
fn judge_all(language: Language, interpreter: Option<&str>) {
    for (problem, ContestFile { name, text, .. }) in files(language) {
        println!("{name}");
        let desk = Desk::with(&name, text);
        let mut judge = desk.command(&format!("{} --time-limit 30", problem.name));
        judge
            .args(interpreter.iter().flat_map(|&interpreter| ["--python", interpreter]))
            .arg(&name);
        assert_verdict(&run(&mut judge, ""), &["accepted"]);
    }
}

#[test]
fn the_judge_accepts_the_rust() {
    judge_all(Language::Rust, None);
}

#[test]
#[ignore = "needs g++"]
fn the_judge_accepts_the_cpp() {
    judge_all(Language::Cpp, None);
}

#[test]
#[ignore = "needs pypy3"]
fn the_judge_accepts_the_python() {
    judge_all(Language::Python, None);
}

#[test]
#[ignore = "needs PyPy 3.6, in BINARY_RUNS_OLD_PYPY"]
fn the_judge_accepts_the_python_in_version_3_6() {
    let pypy = std::env::var("BINARY_RUNS_OLD_PYPY").unwrap();
    assert!(run(fresh(&pypy).arg("--version"), "").stdout.starts_with("Python 3.6."));
    judge_all(Language::Python, Some(&pypy));
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_is_standard_and_has_no_warning() {
    let flags =
        "-std=c++17 -pedantic-errors -Wall -Wextra -Werror -Wstack-usage=4096 -S -o - -x c++ -";
    for (_, ContestFile { name, text, .. }) in files(Language::Cpp) {
        let ran = run(fresh("g++").args(flags.split(' ')), text);
        assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""), "{name}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_python_passes_the_samples_in_cpython() {
    for (problem, ContestFile { name, text, .. }) in files(Language::Python) {
        for cases in problem.sample_inputs() {
            let input = (problem.write)(&cases).replace('\n', "\r\n");
            let ran = run(fresh("python3").args(["-c", &text]), input);
            assert_eq!(ran.stdout, problem.fastest_method().output(&cases), "{name}");
        }
    }
}
