//! `binary-runs solve` on good, untidy, bad and huge input.

mod common;

use binary_runs::tool::PROBLEMS;
use common::surroundings::fresh;
use common::{Ran, TOOL, tool};
use pretty_assertions::assert_eq;
use std::io::{Read, Write};
use std::process::Stdio;

fn success(stdout: &str) -> Ran {
    Ran { code: Some(0), stdout: stdout.into(), stderr: String::new() }
}

#[track_caller]
fn assert_refused(ran: Ran, message: &str) {
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{}", ran.stderr);
    assert!(ran.stderr.contains(message), "{:?} lacks {message:?}", ran.stderr);
    assert!(ran.stderr.lines().count() == 1 && ran.stderr.len() < 300, "{}", ran.stderr);
}

#[test]
fn every_method_prints_the_samples() {
    for problem in PROBLEMS {
        for cases in problem.sample_inputs() {
            let line = |case| {
                let (_, answers) =
                    (problem.samples)().into_iter().find(|(c, _)| c == case).unwrap();
                answers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ") + "\n"
            };
            let expected: String = cases.iter().map(line).collect();
            for method in problem.methods {
                let arguments = format!("solve {} --method {}", problem.name, method.name);
                assert_eq!(tool(&arguments, (problem.write)(&cases)), success(&expected));
            }
        }
    }
}

#[test]
fn files_may_be_saved_in_any_usual_way() {
    let clean = "2\n3 0\n111\n4 1\n0110\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let blanks = ["\r\n", "\r", " ", "\t", "\n\n\n", " \t \n", "\u{a0}", "\u{2003}\n"];
    let mut files = blanks.map(|blank| clean.replace('\n', blank).into_bytes()).to_vec();
    files.extend([format!("\u{feff}{clean}"), format!("\n {}", clean.trim())].map(Vec::from));
    files.extend([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
    for file in files {
        assert_eq!(tool("solve trees", &file), success("3 3 3\n4 5 7 9\n"), "{file:?}");
    }
}

#[test]
fn a_file_is_read_by_name_and_a_missing_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |name: &str| {
        let mut command = fresh(TOOL);
        common::run(command.current_dir(&folder).args(["solve", "villages", name]), "1 11")
    };
    std::fs::write(folder.path().join("my road.txt"), "2 101101").unwrap();
    assert_eq!(solve("my road.txt"), success("6 6 4 0\n"));
    assert_eq!(solve("-"), success("2 0\n"));
    assert_refused(solve("absent.txt"), "cannot open \"absent.txt\"");
    assert_refused(solve("."), "\".\"");
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let table = [
        (
            "villages",
            "",
            "line 1, column 1: expected k, a number from 1 to 20000000, found the end",
        ),
        ("villages", "0\n101", "line 1, column 1: expected k, a number from 1"),
        ("villages", "-2\n101", "found \"-2\""),
        ("villages", "99999999999999999999999 1", "found \"99999999999999999999999\""),
        ("villages", "2\n000", "line 2, column 1: expected at least one village"),
        ("villages", "2\r\n10?1", "line 2, column 3: expected 0 or 1 in s, found \"?\""),
        ("villages", "2\r101\r1", "line 3, column 1: expected the end of the input, found \"1\""),
        ("rounds", "3\n0\u{ff1f}1", "U+FF1F is not ASCII"),
        ("rounds", "4\n01?", "expected s, a string of n = 4 characters, found 3 characters"),
        ("rounds", "2\n01?", "line 2, column 3: expected s, a string of n = 2 characters"),
        ("rounds", "20000000\n0", "found 1 character"),
        ("rounds", "20000001\n0", "from 1 to 20000000"),
        ("rounds", "1\0\n\x000\0", "bytes that are not text"),
        ("trees", "2\n3 0\n111\n", "line 4, column 1: expected n of case 2"),
        ("trees", "2\n3 0\n111\n1 0\n2", "line 5, column 1: expected 0 or 1 in s of case 2"),
        ("trees", "1\n3 4\n111", "line 2, column 3: expected k of case 1, a number from 0 to 3"),
        ("trees", "2\n1 0 1\n100000 0", "add up to at most 100000, found 100001 by case 2"),
    ];
    for (problem, input, message) in table {
        assert_refused(tool(&format!("solve {problem}"), input), message);
    }
    assert_refused(tool("solve rounds", "x".repeat(1 << 20)), "found \"xxx");
    assert_refused(tool("solve rounds", b"1 \xff"), "bytes that are not text");
    assert_refused(
        tool("solve rounds --method sweep", ""),
        "it has brute, harmonic, linear, tuned",
    );
}

#[test]
fn a_slow_method_refuses_a_large_input_and_names_another() {
    for (problem, method, size) in [
        ("villages", "brute", 50_001),
        ("rounds", "brute", 21),
        ("trees", "brute", 21),
        ("trees", "tables", 5001),
        ("trees", "splits", 5001),
    ] {
        let input = tool(&format!("generate {problem} --shape random --size {size}"), "").stdout;
        let ran = tool(&format!("solve {problem} --method {method}"), input);
        assert_refused(ran, "use --method tuned");
    }
}

#[test]
fn the_largest_inputs_are_answered() {
    let n = 20_000_000;
    let road = format!("{n}\n1{}1\n", "0".repeat(n - 2));
    for method in ["positions", "tuned"] {
        let ran = tool(&format!("solve villages --method {method}"), &road);
        assert_eq!(ran, success("39999998 0\n"));
    }
    let game = format!("{n}\n{}\n", "?".repeat(n));
    let [linear, tuned] =
        ["linear", "tuned"].map(|m| tool(&format!("solve rounds --method {m}"), &game));
    assert!(linear.stdout.starts_with("20000000 10000000 6666666 ") && linear == tuned);
    let many = format!("100000\n{}", "1 1 1\n".repeat(100_000));
    assert!(tool("solve trees", many) == success(&"1\n".repeat(100_000)));
    let row = format!("1\n100000 100000\n{}", "0".repeat(100_000));
    assert!(tool("solve trees --method tuned", row).stdout.ends_with(" 10000000000\n"));
}

#[test]
fn endless_input_is_refused() {
    for (start, filler, message) in
        [("1 ", b'1', "a longer one"), ("", b'7', "expected k"), ("1 1", b'\n', "blank characters")]
    {
        let mut command = fresh(TOOL);
        command.args(["solve", "villages"]).stdin(Stdio::piped());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(start.as_bytes()).unwrap();
        while stdin.write_all(&[filler; 1 << 16]).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(message));
    }
}

#[cfg(unix)]
#[test]
fn typed_input_ends_at_the_first_ctrl_d() {
    let mut solve = fresh(TOOL);
    assert_eq!(common::type_into(solve.args(["solve", "villages"]), "2\n101101\n"), "6 6 4 0\n");
    assert_eq!(common::type_into(&mut solve, ""), "");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = fresh(TOOL);
    command.args(["solve", "villages"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    write!(child.stdin.take().unwrap(), "1 {}", "1".repeat(1 << 20)).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn help_lists_the_methods_with_their_bounds_and_an_example() {
    let help = tool("--help", "").stdout;
    for method in PROBLEMS.iter().flat_map(|problem| problem.methods) {
        assert!(help.lines().any(|line| line.contains(method.name) && line.contains(method.time)));
    }
    assert!(help.contains("| binary-runs solve villages"));
}
