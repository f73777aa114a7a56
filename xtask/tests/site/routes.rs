//! Each ordinary program gets one verdict, on every route that takes its language.

use crate::check::ONLY_AFTER_OTHERS;
use crate::common::{code, lifted, page, patient, run_rust_with, select};
use crate::ordinary::{PROGRAMS, Program, RUST_MAIN, Verdict::*};
use crate::shell::{blocks, desk, paste, unhurried};
use crate::starters::check_of;
use crate::surroundings::stack_can_hold;
use binary_runs::check::ONE_CASE;
use binary_runs::tool::PROBLEMS;
use binary_runs::tool::export::contest_file;
use binary_runs::tool::problem::Language;
use std::fs;
use std::sync::LazyLock;
use tempfile::TempDir;

/// A line that puts `binary-runs` on the path.
static INSTALL: LazyLock<String> = LazyLock::new(|| {
    // Built as for its own tests, so that cargo can keep that build.
    xtask::run(&mut xtask::cargo("build --quiet --workspace --test judge")).unwrap();
    format!("PATH='{}':$PATH", xtask::target_folder().unwrap().join("debug").display())
});

/// The block of the shell page, or of the page of slips, that holds all the `words`.
fn block(words: &[&str]) -> String {
    let slips = page("slips/index.html");
    let slips = select(slips.root_element(), "pre:has(.language-sh)").into_iter().map(code);
    let mut all = blocks("villages").into_iter().chain(slips);
    all.find(|block| words.iter().all(|word| block.contains(word))).unwrap()
}

/// Saves the program, pastes the `blocks`, and returns what the last one prints.
fn send(folder: &TempDir, program: &Program, blocks: &[String]) -> String {
    let main = if program.file == "mine.rs" { RUST_MAIN } else { "" };
    fs::write(folder.path().join(program.file), format!("{}{main}", program.text)).unwrap();
    fs::write(folder.path().join("output.txt"), "my own").unwrap();
    let blocks: Vec<String> = blocks.iter().map(|block| program.in_its_version(block)).collect();
    let said = paste("bash", folder, &blocks).pop().unwrap();
    assert!(fs::read(folder.path().join("output.txt")).unwrap() == b"my own", "{}", program.habit);
    said
}

#[track_caller]
fn assert_says(program: &Program, said: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| said.contains(part)), "{}: {said}", program.habit);
}

const SLIPS: &str = "A right idea that still fails";

#[test]
fn in_the_editor() {
    let check = check_of("villages");
    for program in PROGRAMS.iter().filter(|program| program.file == "mine.rs") {
        let source = lifted("TIME_ALONE", &patient(&format!("{}\n{check}", program.text)));
        let edition = program.in_its_version("2021");
        let mut said = run_rust_with(&source, &["--edition", &edition], &[]);
        if said.starts_with("Stopped for time") {
            said = run_rust_with(&source, &["-O", "--edition", &edition], &["all"]);
        }
        let (verdict, detail) = match program.verdict {
            Right | RightWithStack(_) => ("All ", "passed"),
            RightOnce => (ONLY_AFTER_OTHERS, ONE_CASE),
            Wrong => ("Wrong answer", "expected"),
            _ => ("Crashed", "index out of bounds"),
        };
        assert!(said.starts_with(verdict) && said.contains(detail), "{}: {said}", program.habit);
    }
}

#[test]
#[ignore = "needs g++ and pypy3"]
fn in_the_judge() {
    let folder = desk("villages", &[]);
    for program in PROGRAMS {
        let parts: &[&str] = match program.verdict {
            RightWithStack(mib) if !stack_can_hold(mib) => continue,
            Right | RightWithStack(_) | RightInCPython | RightOnce => &["\naccepted"],
            Overrun(_) => continue,
            Wrong => &["\nwrong answer", SLIPS],
            Segfault => &["\nruntime error", "invalid memory access", SLIPS],
            Panic => &["\nruntime error", "index out of bounds", SLIPS],
            EndlessOutput => &["\noutput limit", SLIPS],
        };
        let judge = |flag: &str| {
            let line =
                format!("binary-runs judge villages {} --time-limit 60 {flag}", program.file);
            format!("\n{}", send(&folder, program, &[INSTALL.clone(), line]))
        };
        let mut said = judge("");
        let way_out = said.split('`').find(|part| part.starts_with("--python"));
        if let (RightInCPython, Some(flag)) = (program.verdict, way_out) {
            said = judge(flag);
        }
        assert_says(program, &said, parts);
    }
}

#[test]
#[ignore = "needs g++, unzip, GNU time, python3 with venv, and PyPI"]
fn in_try_and_then_in_oj() {
    let folder = desk("villages", &[]);
    paste("bash", &folder, &[block(&["venv"])]);
    for program in PROGRAMS {
        let (in_try, in_oj): (&[&str], _) = match program.verdict {
            RightWithStack(mib) if !stack_can_hold(mib) => continue,
            Right | RightWithStack(_) | RightInCPython | RightOnce => {
                (&["All tests passed"], "test success")
            }
            Overrun(_) => continue,
            Wrong => (&["Wrong answer", SLIPS], "FAILURE] WA"),
            Segfault => (&["invalid memory access", SLIPS], "FAILURE] RE"),
            Panic => (&["index out of bounds", SLIPS], "FAILURE] RE"),
            EndlessOutput => (&["printed over 50 MB", SLIPS], "FAILURE] TLE"),
        };
        let said = send(&folder, program, &[block(&["try()"]), block(&[program.file])]);
        assert_says(program, &said, in_try);

        // `oj` does not stop at a failure, so it gets only the first test and the last.
        let few = "ls villages-tests/* | sed '1,2d' | head -n -2 | xargs rm".into();
        let command = if program.file == "mine.py" { "\"python3 mine.py\"" } else { "./mine" };
        let line = block(&["timed -"]).replace("./mine", command);
        let line = if program.verdict == EndlessOutput { line } else { unhurried(&line) };
        assert_says(program, &send(&folder, program, &[few, block(&["timed()"]), line]), &[in_oj]);
    }
}

/// What the sanitizer's two recipes say of a program: the shell's, and the judge's.
fn sanitized(problem: &str, program: &Program) -> [String; 2] {
    let folder = desk(problem, &[]);
    let recipe = |route| block(&["-fsanitize", route]).replace("villages", problem);
    let unzip = format!("unzip -qo {problem}-tests.zip");
    let shell = send(&folder, program, &[block(&["try()"]), unzip, recipe("try ")]);
    [shell, send(&folder, program, &[INSTALL.clone(), recipe("judge")])]
}

#[test]
#[ignore = "needs g++ and unzip"]
fn under_the_sanitizer() {
    for program in PROGRAMS.iter().filter(|program| program.file == "mine.cpp") {
        let parts = match program.verdict {
            RightWithStack(mib) if !stack_can_hold(mib) => continue,
            Right | RightWithStack(_) => ["All tests passed".into(), "\naccepted".into()],
            Overrun(line) => [format!("mine.cpp:{line}"), format!("main.cpp:{line}")],
            _ => continue,
        };
        for (said, part) in sanitized("villages", program).iter().zip(parts) {
            assert_says(program, said, &[&part]);
        }
    }
}

#[test]
#[ignore = "needs g++ and unzip"]
fn the_books_own_cpp_under_the_sanitizer() {
    for problem in PROBLEMS.iter().filter(|problem| ["rounds", "trees"].contains(&problem.name)) {
        let file = contest_file(problem, problem.method(problem.usual).unwrap(), Language::Cpp);
        let text = file.unwrap().text.leak();
        let program = Program { habit: problem.name, file: "mine.cpp", verdict: Right, text };
        let [shell, judge] = sanitized(problem.name, &program);
        assert_says(&program, &shell, &["All tests passed"]);
        assert_says(&program, &judge, &["\naccepted"]);
    }
}
