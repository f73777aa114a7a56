//! What the editors' check says of a function that is slow. A slower machine can only agree.

use crate::check::{log_of_calls, right_after};
use crate::common::{patient, run_rust_with};
use std::collections::HashSet;

/// The first input is the one that never ends, so a slow machine can only agree.
#[test]
fn a_function_that_never_ends_is_stopped() {
    let said = run_rust_with(&right_after("rounds", "loop { println!(\"again\") }"), &[], &[]);
    assert!(said.starts_with("Stuck on s = 0\n"), "{said}");
    assert!(said.lines().count() < 30 && said.len() < 1000, "{said}");
}

/// The first input takes all the time that there is, so the second is never tried.
#[test]
fn a_slow_function_is_stopped_with_what_was_learned_unless_all_inputs_are_asked_for() {
    let slow = r#"if s == b"0" { std::thread::sleep(std::time::Duration::from_millis(3100)) }"#;
    let source = patient(&right_after("rounds", slow));
    for edition in [["--edition", "2021"], ["--edition", "2024"]] {
        let said = run_rust_with(&source, &edition, &[]);
        let passed: usize = said.split(' ').find_map(|word| word.parse().ok()).unwrap();
        assert!(said.starts_with("Stopped for time") && passed == 1, "{said}");
        assert!(said.contains(&edition.join(" ")), "{said}");
        let argument = said.split_whitespace().last().unwrap();
        assert!(run_rust_with(&source, &edition, &[argument]).starts_with("All "));
    }
}

/// The first input takes over half of the time, alone and then again. A slow machine stops earlier.
#[test]
fn the_steps_share_their_time_and_count_each_input_once() {
    let (folder, note) = log_of_calls();
    let slow = r#"if s == b"0" { std::thread::sleep(std::time::Duration::from_millis(1600)) }"#;
    let said = run_rust_with(
        &patient(&right_after("rounds", &format!("if s.len() < 5 {{ {note} }} {slow}"))),
        &[],
        &[],
    );
    let calls = std::fs::read_to_string(folder.path().join("calls")).unwrap();
    let tried: HashSet<&str> = calls.split_whitespace().collect();
    assert!(said.starts_with("Stopped for time"), "{said}");
    assert!(said.contains(&format!(" {} tiny inputs", tried.len())), "{said}");
}
