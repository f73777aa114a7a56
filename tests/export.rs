//! Every contest file, compiled alone and run.
//!
//! Two variables add compilers that a reader need not have. `.ci/run` sets both.
//! - `BINARY_RUNS_OLD_RUSTC`: Rust 1.70.
//! - `BINARY_RUNS_WASM_RUSTC`: a compiler with the 32-bit target `wasm32-unknown-unknown`.

mod common;

use binary_runs::tool::PROBLEMS;
use binary_runs::tool::export::join_sources;
use binary_runs::tool::problem::{Method, Problem};
use common::surroundings::fresh;
use common::{assert_wrong_call, compile, export, run, tool};
use pretty_assertions::assert_eq;
use std::process::Command;

fn files() -> impl Iterator<Item = (&'static Problem, &'static Method, String)> {
    PROBLEMS.iter().flat_map(|&problem| {
        let file =
            move |method: &Method| export(problem.name, &format!("--method {}", method.name));
        problem.methods.iter().map(move |method| (problem, method, file(method)))
    })
}

/// Runs the samples, clean and untidy, and every shape at those `sizes` that the method admits.
fn check(problem: &Problem, method: &Method, mut program: Command, sizes: &[usize]) {
    // The book says that they use no threads. With this stack, none can be started.
    program.env("RUST_MIN_STACK", (usize::MAX / 4).to_string());
    let mut inputs = problem.sample_inputs();
    for &size in sizes {
        inputs.extend(problem.shapes.iter().map(|shape| shape.generate(size, 1)));
    }
    for cases in inputs.iter().filter(|cases| method.admits(cases)) {
        let (clean, expected) = ((problem.write)(cases), problem.fastest_method().output(cases));
        let untidy = format!("\r\n{}", clean.replace('\n', " \t\r\n\r\n"));
        let forms = [&untidy, &clean, clean.trim_end()];
        for input in &forms[..if clean.len() > 2000 { 1 } else { 3 }] {
            let ran = run(&mut program, input);
            let right = ran.code == Some(0) && ran.stdout.replace(" \n", "\n") == expected;
            assert!(right, "{} {} on {input:.60?}: {}", problem.name, method.name, ran.stderr);
        }
    }
}

#[test]
fn they_pass_at_full_size() {
    for (problem, method, file) in files() {
        let folder = tempfile::tempdir().unwrap();
        let program = compile("rustc", &["-O", "--edition=2021"], &file, folder.path());
        check(problem, method, fresh(&program), &[1, 12, 640, problem.contest.size]);
        #[cfg(unix)]
        {
            let cases = &problem.sample_inputs()[0];
            let printed = common::type_into(&mut fresh(program), &(problem.write)(cases));
            assert_eq!(printed.replace(" \n", "\n"), method.output(cases));
        }
    }
}

#[test]
fn they_compile_in_the_other_editions() {
    let folder = tempfile::tempdir().unwrap();
    for (_, _, file) in files() {
        for edition in ["2018", "2024"] {
            compile("rustc", &["--emit=metadata", "--edition", edition], &file, folder.path());
        }
    }
}

/// The next test runs this one again.
#[test]
#[ignore = "needs BINARY_RUNS_DENY_WARNINGS"]
#[should_panic(expected = "never_read")]
fn a_warning_in_one_is_an_error() {
    let file = export("villages", "") + "fn _spare(never_read: u8) {}";
    let folder = tempfile::tempdir().unwrap();
    compile("rustc", &["--emit=metadata", "--edition=2021"], &file, folder.path());
    println!("it compiled");
}

/// GitHub sets `CI` for the workflow that releases the tool, whose Rust is not pinned.
#[test]
fn a_warning_is_no_error_unless_that_is_asked_for() {
    let mut test = fresh(std::env::current_exe().unwrap());
    test.env_remove("BINARY_RUNS_DENY_WARNINGS").env("CI", "true");
    let ran = run(test.args(["--ignored", "--nocapture", "a_warning_in_one"]), "");
    assert!(ran.stdout.contains("it compiled"), "{ran:?}");
}

#[test]
fn the_stages_of_going_faster_pass() {
    for problem in PROBLEMS {
        for stage in problem.stages {
            let (folder, flags) = (tempfile::tempdir().unwrap(), ["--edition=2021", "-Adead_code"]);
            let program = compile("rustc", &flags, &join_sources(stage.sources), folder.path());
            check(problem, problem.fastest_method(), fresh(program), &[1, 12, 40_000]);
        }
    }
}

#[test]
#[ignore = "needs BINARY_RUNS_OLD_RUSTC"]
fn they_pass_with_rust_1_70() {
    let rustc = std::env::var("BINARY_RUNS_OLD_RUSTC").unwrap();
    assert!(run(fresh(&rustc).arg("--version"), "").stdout.starts_with("rustc 1.70."));
    for (problem, method, file) in files() {
        let folder = tempfile::tempdir().unwrap();
        let program = compile(&rustc, &["--edition=2021"], &file, folder.path());
        check(problem, method, fresh(program), &[1, 12, 640]);
    }
}

#[test]
#[ignore = "needs BINARY_RUNS_WASM_RUSTC"]
fn they_compile_for_a_32_bit_target_that_is_neither_unix_nor_x86() {
    let (rustc, folder) =
        (std::env::var("BINARY_RUNS_WASM_RUSTC").unwrap(), tempfile::tempdir().unwrap());
    for (_, _, file) in files() {
        compile(
            &rustc,
            &["--emit=metadata", "--edition=2021", "--target=wasm32-unknown-unknown"],
            &file,
            folder.path(),
        );
    }
}

/// Overflow checks are on as well, and the stack is 512 KiB.
#[cfg(unix)]
#[test]
fn the_tuned_ones_pass_without_avx2_on_a_small_stack() {
    for (problem, method, file) in files().filter(|(_, method, _)| method.name == "tuned") {
        let portable =
            file.replace("is_x86_feature_detected!(\"avx2\")", "std::hint::black_box(false)");
        pretty_assertions::assert_ne!(portable, file);
        let (folder, flags) =
            (tempfile::tempdir().unwrap(), ["-O", "--edition=2024", "-Coverflow-checks"]);
        let mut shell = fresh("sh");
        shell.args(["-c", "ulimit -s 512 && exec \"$0\""]);
        shell.arg(compile("rustc", &flags, &portable, folder.path()));
        check(problem, method, shell, &[problem.contest.size]);
    }
}

#[test]
fn they_are_plain_text_with_a_header() {
    for (problem, method, file) in files() {
        let header = file.split("\n\n").next().unwrap();
        assert!([problem.title, method.time, method.memory].iter().all(|s| header.contains(s)));
        assert!(file.is_ascii() && file.ends_with("}\n"));
        for banned in ["ANCHOR", "#[test]", "crate::", "super::", "dead_code", "\n\n\n"] {
            assert!(!file.contains(banned), "{} {}: {banned}", problem.name, method.name);
        }
        if method.name == problem.default {
            assert_eq!(file, export(problem.name, ""));
        }
        assert!(method.name == "tuned" || !file.contains("unsafe"), "{}", method.name);
    }
}

#[test]
fn each_lesson_has_a_file_in_each_language() {
    for (problem, method) in [
        ("villages", "positions"),
        ("rounds", "harmonic"),
        ("rounds", "linear"),
        ("trees", "tables"),
        ("trees", "splits"),
    ] {
        for language in ["rust", "cpp", "python"] {
            let file = export(problem, &format!("--lang {language} --method {method}"));
            assert!(file.lines().next().unwrap().contains(&format!("method `{method}`")));
        }
    }
}

#[test]
fn each_language_has_its_own_default_and_names_it() {
    for (problem, defaults) in [
        ("villages", ["positions", "positions", "positions"]),
        ("rounds", ["linear", "harmonic", "linear"]),
        ("trees", ["splits", "tables", "splits"]),
    ] {
        for (language, method) in ["rust", "cpp", "python"].into_iter().zip(defaults) {
            let file = export(problem, &format!("--lang {language}"));
            assert!(file.lines().next().unwrap().contains(&format!("method `{method}`")));
            assert_eq!(file, export(problem, &format!("--lang {language} --method {method}")));
            if language != "rust" {
                let ran = tool(&format!("export {problem} --lang {language} --method tuned"), "");
                assert_wrong_call(&ran, &format!("--method {method}"));
            }
        }
    }
}
