//! `binary-runs judge` on right and wrong Rust programs.

mod common;

use binary_runs::tool::judge::plan::plan;
use binary_runs::tool::problem::{Contest, Problem};
use binary_runs::tool::problem_named;
use common::programs::{rounds, trees, villages};
use common::surroundings::stack_can_hold;
use common::{Desk, Ran, TOOL, assert_verdict, assert_wrong_call, run, tool};
use pretty_assertions::assert_eq;
use std::fs;

fn judge(problem: &str, source: String) -> Ran {
    Desk::with("mine.rs", source).judge(&format!("{problem} mine.rs --time-limit 60"))
}

#[test]
fn a_right_program_may_use_a_byte_order_mark_any_spacing_and_a_deep_stack() {
    let twist = "assert!(cfg!(ONLINE_JUDGE) && !cfg!(debug_assertions));
        #[inline(never)]
        fn deep() {
            std::hint::black_box(&[std::hint::black_box(1u8); 40 << 20]);
        }
        out += \"\\u{feff}\\r\\n\\t \";";
    let go_deep = if stack_can_hold(48) { "if s.len() == 130 { deep() }" } else { "" };
    let desk = Desk::with("mine.rs", villages(&format!("{twist} {go_deep}")));
    let ran = desk.judge("villages mine.rs --time-limit 60");
    assert_verdict(
        &ran,
        &["accepted on all", "build: rustc -O", "run: ", "slowest: ", "peak memory: "],
    );
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 1);
}

#[test]
fn a_command_is_judged_as_it_is() {
    let ran = run(Desk::with("x", "").command("trees --").args([TOOL, "solve", "trees"]), "");
    assert_verdict(&ran, &["accepted on all"]);
}

#[test]
fn a_wrong_answer_is_shrunk_explained_and_saved() {
    let desk = Desk::with("mine.rs", rounds("if c == '?' { streak[1] = 0 }"));
    fs::write(desk.0.path().join("input.txt"), "6 11?000").unwrap();
    assert_verdict(
        &desk.judge("rounds mine.rs --save input.txt"),
        &[
            "wrong answer",
            "x = 2: expected 1, got 0",
            "after shrinking",
            "  2 1\n",
            "  2 0\n",
            "Mistakes",
        ],
    );
    let input = desk.read("input.txt");
    assert!(input == "2\n1?\n" || input == "2\n?1\n", "{input}");

    let piped = desk.judge("rounds mine.rs --save -");
    assert_eq!(piped.stdout, input);
    assert!(piped.stderr.contains("wrong answer"), "{piped:?}");
    assert!(!desk.0.path().join("-").exists());
}

#[test]
fn many_cases_shrink_to_one() {
    let ran = judge("trees", trees("if s.contains(\"10\") { best -= 1 }"));
    assert_verdict(&ran, &["wrong answer", "a = 1: expected 2, got 1", "\n  1\n  2 0\n  10\n"]);
}

#[test]
fn a_crash_is_shrunk_and_shows_standard_error() {
    let crash = "if k > 2 && p.len() > 2 { eprintln!(\"too far\"); std::process::exit(3) }";
    let ran = judge("villages", villages(crash));
    assert_verdict(&ran, &["runtime error", "\n  3\n  111\n", "standard error:\n  too far"]);
}

#[test]
fn a_fault_at_large_sizes_comes_with_the_command_that_reproduces_it() {
    let desk = Desk::with("mine.rs", villages("for stop in &mut p { *stop %= 65_536 }"));
    let ran = desk.judge("villages mine.rs --seed 8 --save input.txt");
    assert_verdict(&ran, &["wrong answer", "too large to show"]);
    let command = ran.stdout.lines().find_map(|line| line.strip_prefix("  binary-runs ")).unwrap();
    assert!(tool(command, "").stdout == desk.read("input.txt"));
}

#[test]
fn a_gap_kept_in_one_byte_is_caught() {
    let twist = "for i in 1..p.len() { p[i] = p[i - 1] + (p[i] - p[i - 1]) % 256 }";
    assert_verdict(&judge("villages", villages(twist)), &["wrong answer", "too large to show"]);
}

#[test]
fn losing_the_villages_after_a_long_empty_start_is_caught() {
    let ran = judge("villages", villages("if p[0] > 299_000 { p.fill(0) }"));
    assert_verdict(&ran, &["wrong answer", "size 300000"]);
}

#[test]
fn an_array_too_short_for_m_plus_k_is_caught() {
    let ran = judge("villages", villages("assert!(p.len() + k <= 599_999);"));
    assert_verdict(&ran, &["runtime error", "size 300000"]);
}

#[test]
fn a_streak_counted_in_16_bits_is_caught() {
    let ran = judge("rounds", rounds("if c == '0' && streak[0] == 65_536 { streak[0] = 0 }"));
    assert_verdict(&ran, &["wrong answer", "too large to show"]);
}

#[test]
fn taking_the_steepest_line_too_early_is_caught() {
    let twist = "if a > 1400 { let (l0, l1) = lines[lines.len() - 1]; best = a * l0 + l1 }";
    assert_verdict(&judge("trees", trees(twist)), &["wrong answer", "a = 1401:"]);
}

#[test]
fn too_much_memory_is_refused() {
    let hog = "fn main() {
        let _kept = std::hint::black_box(vec![1u8; 300 << 20]);
        std::thread::sleep(std::time::Duration::from_millis(200));
    }";
    assert_verdict(&judge("rounds", hog.into()), &["memory limit", "256 MiB"]);
}

#[test]
fn a_problem_with_only_its_brute_force_gets_the_tests_that_this_can_answer() {
    let rounds = problem_named("rounds").unwrap();
    let young =
        Problem { methods: &rounds.methods[..1], contest: Contest { ..rounds.contest }, ..*rounds };
    let lengths = plan(&young, 1).into_iter().map(|test| test.cases[0].s.len());
    assert_eq!(lengths.max(), Some(20));
}

#[test]
fn a_compile_error_is_a_verdict() {
    let ran = judge("trees", "fn main() { let l = 0; l = 1; }".into());
    assert_verdict(&ran, &["compile error", "cannot assign twice"]);
}

#[test]
fn a_source_may_have_any_name_encoding_and_recent_edition() {
    let source =
        "\u{feff}fn main() { if let Some(x) = Some(7) && x > 0 { println!(\"{x}\") } }\r\n";
    let bytes: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let desk = Desk::with("1398 F.v2.RS", bytes);
    let ran = run(desk.command("rounds").arg("1398 F.v2.RS"), "");
    assert_verdict(&ran, &["wrong answer", "--edition 2024", "got 7"]);
}

#[test]
fn a_wrong_call_is_no_verdict() {
    let desk = Desk::with("mine.cpp", "int main() {}");
    for (arguments, message) in [
        ("rounds -- ./no-such-program", "cannot start"),
        ("rounds -- mine.cpp", "leave out the --"),
        ("rounds mine.go", "does not end in .rs, .cpp, .py or .java"),
        ("rounds absent.rs", "cannot read \"absent.rs\""),
        ("rounds mine.cpp -- ./mine", "cannot be used with"),
        ("rounds mine.cpp --time-limit NaN", "expected seconds"),
        ("round mine.cpp", "possible values"),
        ("rounds", "<FILE>"),
    ] {
        assert_wrong_call(&desk.judge(arguments), message);
    }
    assert_eq!(desk.judge("rounds -- absent.py").stderr.lines().count(), 1);
    assert_wrong_call(
        &run(desk.command("rounds --").arg("python3 mine.py"), ""),
        "there is no shell",
    );
    assert_wrong_call(
        &run(desk.command("rounds mine.cpp").env("PATH", desk.0.path()), ""),
        "needs g++",
    );
}
