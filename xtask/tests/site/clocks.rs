//! What the editors' check says of a function that is slow. A slower machine can only agree.

use crate::check::{log_of_calls, right_after};
use crate::common::{lifted, patient, run_rust_with};
use pretty_assertions::assert_eq;
use std::collections::HashSet;

/// A statement that takes so many `millis` on this `input`.
fn slow_on(input: &str, millis: u64) -> String {
    format!(
        "if s == b{input:?} {{ std::thread::sleep(std::time::Duration::from_millis({millis})) }}"
    )
}

#[test]
fn a_function_that_never_ends_is_stopped() {
    let said = run_rust_with(&right_after("rounds", "loop { println!(\"again\") }"), &[], &[]);
    assert!(said.starts_with("Stuck on s = 0\n"), "{said}");
    assert!(said.lines().count() < 30 && said.len() < 1000, "{said}");
}

/// The first input takes over half of the time, alone and then again, so no other is tried.
#[test]
fn a_slow_function_is_stopped_with_what_was_learned_unless_all_inputs_are_asked_for() {
    let source = patient(&right_after("rounds", &slow_on("0", 2100)));
    for edition in [["--edition", "2021"], ["--edition", "2024"]] {
        let said = run_rust_with(&source, &edition, &[]);
        let passed: usize = said.split(' ').find_map(|word| word.parse().ok()).unwrap();
        assert!(said.starts_with("Stopped for time") && passed == 1, "{said}");
        assert!(said.contains(&edition.join(" ")), "{said}");
        let argument = said.split_whitespace().last().unwrap();
        assert!(run_rust_with(&source, &edition, &[argument]).starts_with("All "));
    }
}

#[test]
fn a_stop_for_time_counts_the_inputs_that_passed_in_whichever_step_got_further() {
    for first in [0, 1100] {
        let (folder, note) = log_of_calls();
        let trouble = format!("{note}; {} {}", slow_on("0", first), slow_on("01", 4100));
        let said = run_rust_with(&patient(&right_after("rounds", &trouble)), &[], &[]);
        let calls = std::fs::read_to_string(folder.path().join("calls")).unwrap();
        let tried: HashSet<&str> = calls.split_whitespace().collect();
        assert!(said.starts_with("Stopped for time"), "{said}");
        assert!(said.contains(&format!(" {} tiny inputs", tried.len())), "{said}");
    }
}

/// Building the tables takes all the time of the first step, so that step builds them just once.
#[test]
fn tables_that_each_process_builds_do_not_use_up_the_time() {
    let (folder, note) = log_of_calls();
    let build = format!("{note}; std::thread::sleep(std::time::Duration::from_millis(1100))");
    let once = format!(
        "static TABLES: std::sync::Once = std::sync::Once::new(); TABLES.call_once(|| {{ {build} }})"
    );
    let said = run_rust_with(&lifted("TIME", &patient(&right_after("trees", &once))), &[], &[]);
    assert!(said.starts_with("All "), "{said}");
    assert_eq!(std::fs::read_to_string(folder.path().join("calls")).unwrap(), "0 0 ");
}
