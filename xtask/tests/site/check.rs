//! What the editors' check says of a function that prints, crashes or has a global.

use crate::common::run_rust;
use crate::starters::check_of;
use binary_runs::check::{MANY_CASES, ONE_CASE};
use pretty_assertions::assert_eq;
use tempfile::TempDir;

pub const ONLY_AFTER_OTHERS: &str = "Failed after other inputs";

/// A problem's editor, with a right function that first runs `trouble`.
pub fn right_after(problem: &str, trouble: &str) -> String {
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

/// What the check says when `trouble` can see the number of `calls` that this process has made.
fn with_a_global(problem: &str, trouble: &str) -> String {
    let count = "static mut CALLS: usize = 0; let calls = unsafe { CALLS += 1; CALLS };";
    run_rust(&right_after(problem, &format!("{count} {trouble}")), &[])
}

#[test]
fn a_failure_that_does_not_repeat_alone_stops_the_check_and_is_shown() {
    for (problem, third, contest) in [
        ("villages", "s = 01, k = 1", ONE_CASE),
        ("rounds", "s = ?", ONE_CASE),
        ("trees", "s = 1, k = 0", MANY_CASES),
    ] {
        for (failure, seen) in [
            ("return vec![]", "Wrong answer"),
            ("panic!()", "Crashed"),
            ("std::process::abort()", "Crashed"),
        ] {
            let said = with_a_global(problem, &format!("if calls == 3 {{ {failure} }}"));
            assert!(said.starts_with(ONLY_AFTER_OTHERS), "{said}");
            for part in ["global", "chance", contest, &format!("\n{seen} on {third}\n")] {
                assert!(said.contains(part), "{said}");
            }
        }
    }
}

#[test]
fn a_failure_that_repeats_alone_is_shown_as_it_was_there() {
    let said = with_a_global("rounds", r#"if s == b"0?1?0" { return vec![dbg!(calls)] }"#);
    assert!(said.starts_with("Wrong answer on s = 0?1?0\n"), "{said}");
    assert!(said.contains("got: [1]\n") && said.ends_with("calls = 1\n"), "{said}");
}

#[test]
fn a_global_neither_hides_a_slip_on_a_short_input_nor_takes_the_blame_for_it() {
    for wrong in [r#"calls == 1 && s == b"???""#, r#"calls > 1 || s == b"???""#] {
        let said = with_a_global("rounds", &format!("if {wrong} {{ return vec![] }}"));
        assert!(said.starts_with("Wrong answer on s = ???\n"), "{said}");
    }
}

/// Each is the last input of four characters in its problem.
#[test]
fn every_input_of_four_characters_is_tried_alone() {
    for (problem, input, name) in [
        ("villages", r#"s == b"1111" && k == 5"#, "1111, k = 5"),
        ("rounds", r#"s == b"????""#, "????"),
        ("trees", r#"s == b"1111" && k == 4"#, "1111, k = 4"),
    ] {
        let said = with_a_global(problem, &format!("if calls == 1 && {input} {{ return vec![] }}"));
        assert!(said.starts_with(&format!("Wrong answer on s = {name}\n")), "{said}");
    }
}

/// The function misses a streak of three, unless an earlier input has had one.
#[test]
fn a_leftover_of_either_character_hides_no_slip_in_rounds() {
    for (digit, name) in [('1', "0?11"), ('0', "1?00")] {
        let trouble = format!(
            r#"static mut LONGEST: usize = 0;
            let streak = s.split(|&c| c != b'{digit}').map(<[u8]>::len).max().unwrap();
            let longest = unsafe {{ LONGEST = LONGEST.max(streak); LONGEST }};
            if s == b"{name}" && longest < 3 {{ return vec![] }}"#
        );
        let said = run_rust(&right_after("rounds", &trouble), &[]);
        assert!(said.starts_with(&format!("Wrong answer on s = {name}\n")), "{said}");
    }
}

#[test]
fn an_input_that_is_tried_twice_counts_once() {
    let flips = |n: usize| if n <= 7 { n + 1 } else { 4 };
    let inputs: usize = (1..=9).map(|n| flips(n) << n).sum();
    let said = run_rust(&right_after("trees", ""), &[]);
    assert!(said.starts_with(&format!("All {inputs} ")), "{said}");
}

/// A folder in which a function keeps a file, to remember what other processes did. The statements
/// add its string to the file, and set `earlier` to the number of times that it was there already.
pub fn log_of_calls() -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let statements = format!(
        r#"let mut file = std::fs::File::options().create(true).append(true).open({path:?}).unwrap();
        let earlier = std::fs::read({path:?}).unwrap().split(|&c| c == b' ').filter(|&t| t == s).count();
        std::io::Write::write_all(&mut file, &[s, b" "].concat()).unwrap()"#,
        path = folder.path().join("calls")
    );
    (folder, statements)
}

/// What the log in this folder holds.
pub fn calls_in(folder: &TempDir) -> String {
    std::fs::read_to_string(folder.path().join("calls")).unwrap()
}

/// Each function fails in just one call of the whole run, as one might by chance.
#[test]
fn a_single_failure_is_never_dropped() {
    for (s, earlier, verdict) in [
        ("01", 0, "Wrong answer"),
        ("01", 1, ONLY_AFTER_OTHERS),
        ("01010", 0, ONLY_AFTER_OTHERS),
        // No other input comes before this one.
        ("0", 1, "Wrong answer"),
    ] {
        let (_folder, note) = log_of_calls();
        let once =
            format!("if s == b{s:?} {{ {note}; if earlier == {earlier} {{ return vec![] }} }}");
        let said = run_rust(&right_after("rounds", &once), &[]);
        assert!(said.starts_with(verdict) && said.contains(&format!(" on s = {s}\n")), "{said}");
    }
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
