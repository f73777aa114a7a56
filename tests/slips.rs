//! The cures on the page of slips. `transcripts.rs` sees that its listings fail as it says.

#![cfg(unix)]

mod common;

use common::{Desk, TOOL, assert_verdict, run};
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

#[test]
#[ignore = "needs g++"]
fn the_pages_command_finds_an_array_that_is_one_entry_short() {
    let source = r#"
        #include <iostream>
        int p[300000];
        int main() {
            int k, m = 0;
            std::string s;
            std::cin >> k >> s;
            for (int i = 0; i < int(s.size()); i++) if (s[i] == '1') p[++m] = i;
            for (int i = 1; i <= m; i++) std::cout << 2 * (p[std::min(i + k, m)] - p[i]) << ' ';
        }"#;
    let page = fs::read_to_string("book/slips/index.md").unwrap();
    let command = page.split("```sh").nth(1).unwrap().split("```").next().unwrap();
    let (desk, script) = (Desk::with("mine.cpp", source), command.replace("binary-runs", "\"$0\""));
    let ran = run(Command::new("sh").args(["-c", &script, TOOL]).current_dir(&desk.0), "");
    assert_verdict(&ran, &["runtime error", "size 300000", "main.cpp:8", "index 300000"]);
}
