//! The cures on the page of slips. `transcripts.rs` sees that its listings fail as it says.

#![cfg(unix)]

mod common;

use common::{Desk, run};
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;

#[test]
#[ignore = "needs g++"]
fn each_cure_works() {
    for (name, [slip, cure], input, output) in [
        ("leftover", ["// one case", "\nint ones = 0;"], "101 101", "2\n2\n"),
        ("impossible", ["best = std", "if (second != IMPOSSIBLE) best = std"], "3000000", "7\n"),
        ("wide", ["#define int long long", ""], "", "144 MB\n"),
        ("wide", ["int table", "int32_t table"], "", "144 MB\n"),
        ("short", ["sums[MAX_N]", "sums[MAX_N + 1]"], "1011", "3\n"),
    ] {
        let source = fs::read_to_string(format!("book/slips/{name}.cpp")).unwrap();
        let desk = Desk::with("a.cpp", source.replace(slip, cure));
        let script = "g++ -fsanitize=undefined -fno-sanitize-recover=all a.cpp && ./a.out";
        let ran = run(Command::new("sh").args(["-c", script]).current_dir(&desk.0), input);
        assert_eq!(ran.stdout, output, "{name}: {}", ran.stderr);
    }
}
