//! The shell lines that run the zipped tests, as the page lists them.

use crate::common::{SITE, code, page, select};
use crate::surroundings::{fresh, stack_can_hold};
use binary_runs::tool::export::contest_file;
use binary_runs::tool::problem::{Contest, Language};
use binary_runs::tool::{PROBLEMS, problem_named, test_files};
use pretty_assertions::assert_eq;
use regex::Regex;
use std::fs;
use tempfile::TempDir;

/// The page's blocks in their order, as a reader with this problem takes them.
pub fn blocks(problem: &str) -> Vec<String> {
    let page = page("judge/tests.html");
    let all = select(page.root_element(), "main pre:has(.language-sh)").into_iter().map(code);
    let folder = format!("{problem}-tests");
    let mine = all.filter(|block| !block.starts_with("timed -") || block.contains(&folder));
    mine.map(|block| block.replace("villages-tests", &folder)).collect()
}

/// A folder with a problem's zip, and these files beside it.
pub fn desk(problem: &str, files: &[(&str, &str)]) -> TempDir {
    let (folder, zip) = (tempfile::tempdir().unwrap(), format!("{problem}-tests.zip"));
    fs::copy(SITE.join("generated").join(&zip), folder.path().join(zip)).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

/// Pastes the `blocks` into one shell, which has `noclobber` set, and returns what each prints.
pub fn paste(shell: &str, folder: &TempDir, blocks: &[String]) -> Vec<String> {
    // From a file a shell reads line by line, as at a terminal, so an alias holds for the next one.
    let script = tempfile::NamedTempFile::new().unwrap();
    fs::write(&script, format!("exec 2>&1\nset -C\n{}", blocks.join("\necho '<next>'\n"))).unwrap();
    let ran = fresh(shell).arg(script.path()).current_dir(folder).output().unwrap();
    String::from_utf8_lossy(&ran.stdout).split("<next>\n").map(String::from).collect()
}

/// `oj` goes by the clock, so a test that is not about time gives it an hour.
pub fn unhurried(block: &str) -> String {
    Regex::new(r"^timed -t \d+").unwrap().replace(block, "timed -t 3600").into()
}

/// A C++ program that runs `first`, and then solves the problem.
fn right_after(problem: &str, first: &str) -> String {
    let problem = problem_named(problem).unwrap();
    let file = contest_file(problem, problem.method(problem.usual).unwrap(), Language::Cpp);
    let solution = file.unwrap().text.replace("int main()", "void solution()");
    let untidy = solution.replace("' '", "\" \\r\\n\"");
    format!("#include <unistd.h>\n{untidy}int main() {{ {first} solution(); }}")
}

#[test]
#[ignore = "needs g++, unzip, GNU time, python3 with venv, and PyPI"]
fn a_reader_can_go_down_the_page_in_one_folder() {
    let large = "volatile char large[40 << 20]; large[0] = 0;";
    let deep = right_after("villages", if stack_can_hold(64) { large } else { "" });
    let python = "k, s = open(0).read().split()\np = [i for i, c in enumerate(s) if c == '1']\n\
        print(*(2 * (b - a) for a, b in zip(p, p[int(k):] + p[-1:] * int(k))))";
    let folder = desk("villages", &[("mine.cpp", &deep), ("mine.py", python)]);
    let page = |problem| blocks(problem).iter().map(|block| unhurried(block)).collect::<Vec<_>>();
    let said = paste("bash", &folder, &page("villages"));
    let [_, cpp, _, python, _, _, oj, failure] = &said[..] else { panic!("{said:?}") };
    let count = test_files::files(PROBLEMS[0], 1).count() / 2;
    for said in [cpp, python] {
        assert!(
            said.contains("All tests passed") && said.matches(".in\n").count() == count,
            "{said}"
        );
    }
    assert!(oj.contains(&format!("test success: {count} cases")) && failure.is_empty(), "{oj}");

    // The reader goes on to Trees, with a program that takes 285 MB on the inputs with most cases.
    let hog = "if (lseek(0, 0, SEEK_END) > 4000) { static std::string hog(285000000, 1); }
        lseek(0, 0, SEEK_SET);";
    fs::write(folder.path().join("mine.cpp"), right_after("trees", hog)).unwrap();
    fs::copy(SITE.join("generated/trees-tests.zip"), folder.path().join("trees-tests.zip"))
        .unwrap();
    let mut blocks = page("trees");
    blocks.retain(|block| !block.contains("python3") && !block.contains("rustc"));
    let said = paste("bash", &folder, &blocks);
    let failure = said.last().unwrap();
    assert!(said[1].contains("All tests passed") && failure.contains("MLE"), "{said:?}");
    let name = failure.split_whitespace().nth(1).unwrap();
    assert!(folder.path().join(format!("trees-tests/{name}.in")).is_file(), "{failure}");
}

#[test]
fn each_line_for_oj_has_its_problems_limits() {
    for problem in ["villages", "rounds", "trees"].map(|name| problem_named(name).unwrap()) {
        let Contest { seconds, megabytes, .. } = problem.contest;
        let limits = format!(" -t {seconds} --mle {megabytes} ");
        assert!(blocks(problem.name).concat().contains(&limits), "{}", problem.name);
    }
}

#[test]
#[ignore = "needs python3, unzip and zsh"]
fn try_stops_at_the_first_failure_and_says_what_it_saw() {
    let [function, _, _, python, ..] = &blocks("rounds")[..] else { panic!() };
    let folder = desk("rounds", &[]);
    paste("sh", &folder, &[function.clone(), python.clone()]);
    fs::create_dir(folder.path().join("large")).unwrap();
    fs::write(folder.path().join("large/1.in"), "0".repeat(9999)).unwrap();
    fs::write(folder.path().join("large/1.out"), "7 7\n".repeat(9999)).unwrap();
    let cases = [
        (
            "rounds-tests echo 6 3 2 1 0 0",
            &["002-sample.in\nWrong answer", "Mistakes", "\n01?01\n"][..],
        ),
        ("rounds-tests echo 6 3 2 1 00", &["line 1, number 5: expected 0, got 00\n"]),
        ("rounds-tests echo 6 3", &["number 3: expected 2, got no more\n"]),
        ("rounds-tests echo 6 3 2 1 0 0 8", &["the end: expected no more, got 8\n"]),
        ("large python3 -c 'print(*[7] * 1001, 8)'", &["line 501, number 2: expected 7, got 8\n"]),
        (
            "large python3 -c 'raise KeyError(\"x\" * 999 + \"last\")'",
            &["status 1", "Traceback", "last"],
        ),
        ("large yes", &["1.in\n", "printed over 50 MB"]),
        ("large python3 -c 'while 1: print(\"7\" * 999)'", &["printed over 50 MB"]),
        ("large sh -c 'kill -SEGV $$'", &["139", "invalid memory access", "A right idea"]),
        ("large sh -c 'kill -ABRT $$'", &["an abort"]),
        ("large sh -c 'kill -FPE $$'", &["arithmetic error"]),
        ("large sh -c 'exit 11'", &["status 11.\n---"]),
        ("large sh -c 'seq 99999 >&2'", &["\n1\n", "\n20\n", "\n99999\n"]),
        ("rounds-tests", &["No command"]),
        ("nowhere true", &["No tests in nowhere"]),
    ];
    for shell in ["bash", "zsh", "sh"] {
        for (arguments, parts) in cases {
            let pasted = [function.clone(), format!("try {arguments} || echo refused")];
            let said = &paste(shell, &folder, &pasted)[1];
            assert!(said.ends_with("refused\n") && said.len() < 2000, "{shell}: {said}");
            assert!(parts.iter().all(|part| said.contains(part)), "{shell}: {said}");
        }
    }
}

#[test]
#[ignore = "needs zsh"]
fn the_command_that_try_prints_runs_the_failing_test_again() {
    let script = r#"echo "$(cat) $ONLINE_JUDGE $(ulimit -S -s) $(ulimit -H -s)""#;
    let folder = desk("rounds", &[(r"it's \n$mine.sh", script)]);
    fs::create_dir(folder.path().join("my tests")).unwrap();
    fs::write(folder.path().join("my tests/1.in"), "input").unwrap();
    fs::write(folder.path().join("my tests/1.out"), "7").unwrap();
    for shell in ["bash", "zsh", "sh"] {
        let pasted =
            [blocks("rounds").remove(0), r#"try 'my tests' sh "it's \\n\$mine.sh""#.into()];
        let said = &paste(shell, &folder, &pasted)[1];
        let after = |title| said.lines().skip_while(|line| !line.ends_with(title)).nth(1).unwrap();
        let again = paste(shell, &folder, &[after("again").into()]);
        assert!(after("--- got").starts_with("input true "), "{shell}: {said}");
        assert_eq!(again[0].trim_end(), after("--- got"), "{shell}");
    }
}

/// Systems differ in where `mktemp` makes its folder, so a stand-in makes it in ours.
#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn try_leaves_no_files_behind_whichever_signal_ends_it() {
    let mktemp = "printf '#!/bin/sh\\nmkdir scratch && echo scratch' > mktemp; chmod +x mktemp
        PATH=$PWD:$PATH";
    for signal in ["HUP", "PIPE", "TERM"] {
        let folder = desk("rounds", &[("1.in", ""), ("1.out", "")]);
        let line =
            format!("try . sh -c 'ls scratch > during; kill -{signal} $PPID'; echo status $?");
        let said = paste("sh", &folder, &[mktemp.into(), blocks("rounds").remove(0), line]);
        assert!(said[2].ends_with("./1.in\nstatus 130\n"), "{signal}: {said:?}");
        assert!(!fs::read(folder.path().join("during")).unwrap().is_empty());
        assert!(!folder.path().join("scratch").exists(), "{signal}");
    }
}

#[test]
#[ignore = "needs zsh"]
fn the_readers_aliases_and_functions_stay_theirs_and_do_not_get_into_ours() {
    // With less, the shell's complaint about `ulimit` is in the output, and differs between runs.
    if !stack_can_hold(64) {
        return;
    }
    let folder = desk("rounds", &[]);
    let setup = "mkdir -p tests oj/bin mac; echo input > tests/1.in; echo 7 > tests/1.out
        ln -s /bin/echo oj/bin/oj; ln -s \"$(command -v bash)\" mac/sh";
    paste("sh", &folder, &[setup.into()]);
    let mut ours = blocks("rounds");
    ours.retain(|block| block.starts_with("try()") || block.starts_with("timed()"));
    let ours = ours.join("\n");
    let names =
        "awk cat cksum cmp find grep head mktemp printf rm sed sh show tail tee tr wc words";
    let each =
        |line: &str| names.split(' ').map(|name| line.replace("NAME", name)).collect::<String>();
    let uses = "try tests echo 7; try tests echo 8 || :
        try tests sh -c 'seq 99 >&2; exit 3' || :; timed -t 2";
    let (alias, function) = ("alias NAME='echo 5'\n", "NAME() { echo 5; }\n");
    for (shell, first, habit) in [
        ("bash", "shopt -s expand_aliases", alias),
        ("zsh", "", alias),
        ("bash", "set -eu", function),
        ("zsh", "set -eu", function),
        ("sh", "", function),
        // On a Mac and on Fedora `sh` is bash, which takes in the functions that are exported.
        ("bash", "PATH=$PWD/mac:$PATH", "NAME() { echo 5; }; export -f NAME\n"),
    ] {
        let said = |habits: &str| {
            let blocks = [first, habits, &ours, uses, "grep x /dev/null"].map(String::from);
            paste(shell, &folder, &blocks).split_off(3)
        };
        let (plain, with_habit) = (said(""), said(&each(habit)));
        for part in ["All tests passed", "expected 7, got 8", "status 3", "test -N"] {
            assert!(plain[0].contains(part), "{shell}: {plain:?}");
        }
        assert_eq!(with_habit[0], plain[0], "{shell}: {habit}");
        assert!(with_habit[1].starts_with('5'), "{shell}: {with_habit:?}");
    }
}
