//! What the editors' check says of a function that is slow. A slower machine can only agree.

use crate::check::{calls_in, log_of_calls, right_after};
use crate::common::{lifted, patient, run_rust_with};
use binary_runs::strings::all_strings;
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
        let calls = calls_in(&folder);
        let tried: HashSet<&str> = calls.split_whitespace().collect();
        assert!(said.starts_with("Stopped for time"), "{said}");
        assert!(said.contains(&format!(" {} tiny inputs", tried.len())), "{said}");
    }
}

/// Statements that run `set_up` in the first call of each process.
fn once(set_up: &str) -> String {
    format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {set_up} }})"
    )
}

/// The first process takes all of the first step's second, so the next one is the second step's.
#[test]
fn the_first_step_pauses_for_the_second_and_goes_on_where_it_stopped() {
    let (folder, note) = log_of_calls();
    let set_up = once(&format!("{note}; {}", slow_on("0", 1100)));
    let said = run_rust_with(&lifted("TIME", &patient(&right_after("rounds", &set_up))), &[], &[]);
    let calls = calls_in(&folder);
    let firsts: Vec<&str> = calls.split_whitespace().collect();
    assert!(said.starts_with("All ") && said.lines().count() == 1, "{said}");
    assert_eq!((&firsts[..5], firsts.len()), (&["0", "0", "1", "?", "00"][..], 129));
}

/// The function is wrong on one input, unless another has come before it in the same process.
#[test]
fn a_costly_set_up_does_not_let_a_leftover_hide_a_slip() {
    let set_up = once(&format!("is_first = true; {}", slow_on("0", 1100)));
    let trouble = format!(
        "let mut is_first = false; {set_up}; if is_first && s == b\"0?11\" {{ return vec![] }}"
    );
    let said = run_rust_with(&lifted("TIME", &patient(&right_after("rounds", &trouble))), &[], &[]);
    assert!(said.starts_with("Wrong answer on s = 0?11\n"), "{said}");
}

/// One input takes all the time when it is alone: the second of the first step, or the last.
/// A slow machine may stop before that, in either step.
#[test]
fn running_out_of_time_after_the_second_step_is_a_pass_that_says_if_inputs_were_left() {
    let inputs = all_strings(b"01?", 5).into_iter().map(|s| String::from_utf8(s).unwrap());
    let inputs: Vec<String> = inputs.collect();
    for alone in [2, 128] {
        let slow = &inputs[alone - 1];
        let (folder, note) = log_of_calls();
        let set_up = once(&format!("{note}; {} {}", slow_on("0", 1001), slow_on(slow, 4000)));
        let trouble = format!("{set_up}; if s == b\"????????\" {{ {note} }}");
        let said = run_rust_with(&patient(&right_after("rounds", &trouble)), &["-O"], &[]);
        let calls = calls_in(&folder);
        let all_calls = format!("0 0 ???????? {} ", inputs[1..alone].join(" "));
        assert!(all_calls.starts_with(&calls), "{calls}");
        assert_eq!(said.starts_with("All "), calls.contains("????????"), "{said}");
        if said.starts_with("All ") {
            let is_cut_short = !calls.contains(&inputs[127]);
            assert_eq!(said.lines().count(), 1 + usize::from(is_cut_short), "{calls}\n{said}");
            assert_eq!(said.contains("global"), is_cut_short, "{said}");
        }
    }
}
