//! Generated inputs obey the statements and never change.

mod common;

use binary_runs::tool::input::Reader;
use binary_runs::tool::judge::plan::{Test, plan};
use binary_runs::tool::problem::{Case, Problem};
use binary_runs::tool::{PROBLEMS, problem_named};
use common::surroundings::fresh;
use common::{TOOL, assert_wrong_call, run, tool};
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use std::fs;

fn total_length(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.s.len()).sum()
}

fn assert_legal(problem: &Problem, cases: &[Case]) {
    assert!((1..=problem.contest.cases).contains(&cases.len()));
    assert!(total_length(cases) <= problem.contest.size);
    assert!(cases.iter().all(|case| problem.allows(case)));
    let text = (problem.write)(cases);
    assert!(Reader::read_all(text.as_bytes(), problem.read).unwrap() == cases);
}

#[test]
fn every_shape_is_legal_and_of_the_size_asked_for() {
    for problem in PROBLEMS {
        for (shape, size) in problem.all_shapes().flat_map(|s| (1..70).map(move |n| (s, n))) {
            let cases = shape.generate(size, size as u64);
            assert_eq!(total_length(&cases), size, "{}", shape.name);
            assert_legal(problem, &cases);
        }
    }
}

#[test]
fn every_input_of_the_judge_is_legal() {
    for problem in PROBLEMS {
        plan(problem, 5).iter().for_each(|test| assert_legal(problem, &test.cases));
    }
}

/// People keep `generate` commands in place of inputs, so these may never change.
#[test]
fn a_seed_gives_the_same_input_in_every_release() {
    for line in include_str!("generated.txt").lines() {
        let (command, input) = line.split_once(": ").unwrap();
        assert_eq!(tool(command, "").stdout.trim().replace('\n', " "), input, "{command}");
    }
}

#[test]
fn the_tests_are_written_once_and_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let write = |seed| {
        let mut command = fresh(TOOL);
        run(command.args(["tests", "trees", "a b/c", "--seed", seed]).current_dir(&folder), "")
    };
    let listing = || {
        let entries = fs::read_dir(folder.path().join("a b/c")).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths
            .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
            .collect::<BTreeMap<_, _>>()
    };
    assert_eq!(write("1").code, Some(0));
    let (files, problem) = (listing(), problem_named("trees").unwrap());
    let expected = plan(problem, 1).into_iter().flat_map(|test| {
        let Test { cases, .. } = test;
        [(problem.write)(&cases), problem.method("sweep").unwrap().output(&cases)]
    });
    assert!(files.values().cloned().eq(expected));
    assert!(files.keys().next().unwrap().ends_with("001-sample.in"));

    assert_eq!(write("1").code, Some(0));
    assert_wrong_call(&write("2"), "exists and differs, so nothing was written");
    assert!(listing() == files);
}

#[test]
fn the_seed_matters_and_the_size_defaults_to_the_contests() {
    let [one, two] =
        [1, 2].map(|seed| tool(&format!("generate trees --shape random --seed {seed}"), ""));
    assert!(one != two && one == tool("generate trees --shape random", ""));
    assert!(one.stdout.starts_with("1\n3000 750\n"));
}

#[test]
fn a_wrong_call_says_what_would_do() {
    for (arguments, message) in [
        ("--shape round", "it has random, no-unknowns"),
        ("--shape random --size 0", "from 1 to 20000000"),
        ("--shape random --size 20000001", "from 1 to 20000000"),
    ] {
        let ran = tool(&format!("generate rounds {arguments}"), "");
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""));
        assert!(ran.stderr.contains(message), "{}", ran.stderr);
    }
}
