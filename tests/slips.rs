//! The cures on the page of slips. `transcripts.rs` sees that its listings fail as it says.

#![cfg(unix)]

mod common;

use common::Desk;
use pretty_assertions::assert_eq;
use std::fs;

const SANITIZER: &str = "g++ -fsanitize=address,undefined -fno-sanitize-recover=all";

fn listing(name: &str) -> String {
    fs::read_to_string(format!("book/slips/{name}")).unwrap()
}

#[test]
#[ignore = "needs g++ and python3"]
fn each_cure_works() {
    for (name, [slip, cure], input, output) in [
        ("newline.py", ["readline()", "readline().strip()"], "101\n", "1\n"),
        ("rows.py", ["] * 2", " for _ in range(2)]"], "", "[[0, 7, 0], [0, 0, 0]]\n"),
        ("unset.cpp", ["int ones;", "int ones = 0;"], "101", "2\n"),
        ("leftover.cpp", ["// one case", "\nint ones = 0;"], "101 101", "2\n2\n"),
        ("impossible.cpp", ["best = s", "if (second != IMPOSSIBLE) best = s"], "3000000", "7\n"),
        ("wide.cpp", ["#define int long long", ""], "", "144 MB\n"),
        ("wide.cpp", ["int table", "int32_t table"], "", "144 MB\n"),
        ("wrap.rs", ["in 0..", "in 1.."], "", "1\n"),
        ("short.cpp", ["sums[MAX_N]", "sums[MAX_N + 1]"], "1011", "3\n"),
    ] {
        let script = match name.split_once('.').unwrap().1 {
            "py" => format!("python3 {name}"),
            "rs" => format!("rustc -o a.out {name} && ./a.out"),
            _ => format!("{SANITIZER} -ftrivial-auto-var-init=pattern {name} && ./a.out"),
        };
        let ran = Desk::with(name, listing(name).replace(slip, cure)).shell(&script, input);
        assert_eq!(ran.stdout, output, "{name}: {}", ran.stderr);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_variable_with_no_first_value_escapes_the_sanitizer_but_not_the_warnings() {
    let desk = Desk::with("a.cpp", listing("unset.cpp"));
    let sanitized = desk.shell(&format!("{SANITIZER} a.cpp && ./a.out"), "101");
    assert_eq!((sanitized.code, sanitized.stderr.as_str()), (Some(0), ""));
    assert!(desk.shell("g++ -O2 -Wall a.cpp", "").stderr.contains("uninitialized"));
}
