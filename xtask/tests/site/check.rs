//! What the editors' check says of a function that prints, crashes, is slow, or has a global.

use crate::common::{patient, run_rust, run_rust_with};
use crate::starters::check_of;
use pretty_assertions::assert_eq;

/// A problem's editor, with a right function that first runs `trouble`.
fn right_after(problem: &str, trouble: &str) -> String {
    let (parameter, k) = if problem == "rounds" { ("", "") } else { ("k: usize", "k") };
    let body = format!("{trouble}; brute::solve(s, {k})");
    format!("fn solve(s: &[u8], {parameter}) -> Vec<usize> {{ {body} }}\n{}", check_of(problem))
}

#[test]
fn the_verdict_comes_first_and_then_only_what_was_printed_for_its_input() {
    let prints = r#"println!("saw {}.", s.escape_ascii()); eprintln!("on standard error");"#;
    let run = |trouble: &str| {
        run_rust(&right_after("rounds", &format!("{prints} if s == b\"01\" {{ {trouble} }}")), &[])
    };
    assert_eq!(run("").lines().count(), 1);
    for (trouble, verdict, last) in [
        ("return vec![];", "Wrong answer", "on standard error"),
        ("dbg!([0; 9], [1; 9], [2; 9]); print!(\"last\"); return vec![];", "Wrong answer", "last"),
        ("print!(\"{:?}\", [0; 9999]); panic!();", "Crashed", "..."),
        ("fn deep() { deep(); deep() } deep();", "Crashed", "on standard error"),
        ("std::hint::black_box(vec![1u8; 1 << 60]);", "Crashed", "on standard error"),
    ] {
        let said = run(trouble);
        assert!(said.starts_with(&format!("{verdict} on s = 01\n")), "{said}");
        assert!(said.lines().last().unwrap().contains(last), "{said}");
        assert!(said.contains("saw 01.\non standard error\n"), "{said}");
        assert_eq!(said.matches("saw").count(), 1);
        assert!(said.lines().count() < 30 && said.len() < 1000, "{said}");
    }
}

#[test]
fn a_crash_is_given_a_cause_only_on_evidence() {
    let pretend = "eprintln!(\"memory allocation of 8 bytes failed\")";
    for (trouble, causes) in [
        ("std::hint::black_box(vec![1u8; 1 << 60])", &["Memory ran out"][..]),
        ("solve(s)", &["stack"]),
        ("std::process::abort()", &[]),
        (&format!("{pretend}; std::process::exit(1)"), &[]),
        (&format!("{pretend}; dbg!(1, 2); std::process::abort()"), &[]),
    ] {
        let said = run_rust(&right_after("rounds", trouble), &[]);
        let named = ["Memory ran out", "stack"].into_iter().filter(|cause| said.contains(cause));
        assert_eq!(named.collect::<Vec<_>>(), causes, "{said}");
    }
}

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

/// What the check says when `trouble` can see the number of `calls` that this process has made.
fn with_a_global(problem: &str, trouble: &str) -> String {
    let count = "static mut CALLS: usize = 0; let calls = unsafe { CALLS += 1; CALLS };";
    run_rust(&right_after(problem, &format!("{count} {trouble}")), &[])
}

#[test]
fn what_a_global_keeps_is_no_fault_where_a_test_has_one_case() {
    for problem in ["villages", "rounds"] {
        let clean = with_a_global(problem, "");
        assert!(clean.starts_with("All "), "{clean}");
        for failure in ["return vec![]", "panic!()", "std::process::abort()"] {
            let trouble = format!("if calls > 1 && s.len() < 4 {{ {failure} }}");
            assert_eq!(with_a_global(problem, &trouble), clean);
        }
    }
}

#[test]
fn a_wrong_function_with_a_global_is_shown_the_first_input_that_fails_alone() {
    let trouble = r#"dbg!(calls); if calls > 1 || s == b"0?1" { return vec![calls] }"#;
    let said = with_a_global("rounds", trouble);
    assert!(said.starts_with("Wrong answer on s = 0?1\n"), "{said}");
    assert!(said.contains("got: [1]\n") && said.ends_with("calls = 1\n"), "{said}");
}

#[test]
fn in_trees_a_leftover_fails_if_one_test_could_show_it() {
    for (failure, seen) in [("return vec![]", "Wrong answer"), ("panic!()", "Crashed")] {
        let said = with_a_global("trees", &format!("if calls > 2 {{ {failure} }}"));
        assert!(said.starts_with("Right alone"), "{said}");
        assert!(said.contains(&format!("{seen} on s = 1, k = 0\n")), "{said}");
    }
    let wrong_alone = with_a_global("trees", r#"if s == b"1" { return vec![] }"#);
    assert!(wrong_alone.starts_with("Wrong answer on s = 1, k = 0\n"), "{wrong_alone}");

    // This has room for all that one test may hold.
    let full = "static mut USED: usize = 0; assert!(unsafe { USED += s.len(); USED } <= 3000);";
    assert!(with_a_global("trees", full).starts_with("All "));
}

#[test]
fn the_brute_force_imported_in_place_of_the_readers_function_is_no_pass() {
    for problem in ["villages", "rounds", "trees"] {
        for import in ["use crate::brute::solve;", "use brute::*;"] {
            let said = run_rust(&format!("{import} fn slove() {{}}\n{}", check_of(problem)), &[]);
            assert!(said.starts_with("Nothing was checked"), "{problem}: {said}");
        }
    }
}
