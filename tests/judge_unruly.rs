//! `binary-runs judge` on programs that crash, hang, flood or breed, and on being interrupted.

#![cfg(target_os = "linux")]

mod common;

use common::surroundings::{fresh, most_stack_kib};
use common::{Desk, Ran, TOOL, assert_verdict, assert_wrong_call, run, send};
use nix::sys::signal::Signal::{SIGINT, SIGKILL, SIGTERM};
use pretty_assertions::assert_eq;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

fn judge(arguments: &str, command: &[&str]) -> Ran {
    run(fresh(TOOL).arg("judge").args(arguments.split(' ')).arg("--").args(command), "")
}

fn judge_script(seconds: &str, script: &str) -> Ran {
    judge(&format!("rounds --time-limit {seconds}"), &["sh", "-c", script])
}

/// Starts a child and a child in a session of its own, and lists all three processes.
fn family(list: &Path) -> String {
    format!("sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! >> '{}';", list.display())
}

fn survivors(list: &Path) -> usize {
    let list = std::fs::read_to_string(list).unwrap();
    assert!(list.split_whitespace().count() >= 3);
    list.split_whitespace().filter(|pid| Path::new("/proc").join(pid).exists()).count()
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    })
}

#[test]
fn one_that_never_reads_or_writes() {
    assert_verdict(&judge_script("60", "true"), &["wrong answer", "got the end of the output"]);
}

#[test]
fn one_that_never_ends() {
    assert_verdict(&judge_script("0.2", "while :; do :; done"), &["time limit", "0.2 s of CPU"]);
    let in_a_child = "(while :; do :; done) & wait";
    assert_verdict(&judge_script("0.2", in_a_child), &["time limit", "0.2 s of CPU"]);
}

#[test]
fn a_time_limit_gives_the_contests_greatest_size_beside_its_own() {
    let script =
        format!("read n; while [ $n -gt 100 ]; do :; done; (echo $n; cat) | '{TOOL}' solve rounds");
    let ran = judge_script("2", &script);
    assert_verdict(&ran, &["time limit"]);
    assert!(ran.stdout.lines().any(|line| line.contains(" 130") && line.ends_with(" 1000000")));
}

#[test]
fn one_that_floods() {
    for script in ["yes", "yes >&2"] {
        assert_verdict(&judge_script("60", script), &["output limit"]);
    }
}

#[test]
fn one_that_prints_no_text() {
    let ran = judge_script("60", r"printf '\377\000\033[2J' | tee /dev/stderr");
    assert_verdict(&ran, &["wrong answer", r"\0\u{1b}[2J"]);
}

#[test]
fn arguments_reach_it_unexpanded() {
    assert_verdict(&judge("rounds", &["echo", "$HOME;*"]), &["wrong answer", "got $HOME;*"]);
}

#[test]
fn one_that_leaves_children() {
    for (seconds, ending, verdict) in [("60", "exit", "wrong answer"), ("5", "wait", "time limit")]
    {
        let list = tempfile::NamedTempFile::new().unwrap();
        assert_verdict(&judge_script(seconds, &(family(list.path()) + ending)), &[verdict]);
        assert_eq!(survivors(list.path()), 0);
    }
}

#[test]
fn memory_that_a_child_shares_counts_once_and_a_large_child_counts() {
    let judge = |parent: u32, child: u32| {
        let source = format!(
            r#"unsafe extern "C" {{ fn fork() -> i32; fn wait(status: *mut i32) -> i32; }}
            fn main() {{
                let fill = |mib: usize| std::hint::black_box(vec![1u8; mib << 20]);
                let _shared = fill({parent});
                let _own = fill(if unsafe {{ fork() }} == 0 {{ {child} }} else {{ 0 }});
                std::thread::sleep(std::time::Duration::from_millis(200));
                _ = unsafe {{ wait(std::ptr::null_mut()) }};
                std::process::exit(3);
            }}"#
        );
        Desk::with("a.rs", source).judge("rounds a.rs --time-limit 60")
    };
    assert_verdict(&judge(160, 0), &["runtime error", "exit status: 3"]);
    assert_verdict(&judge(0, 300), &["memory limit"]);
}

#[test]
fn nothing_outlives_a_judge_that_is_interrupted_or_killed() {
    for (signal, code) in [(SIGINT, Some(130)), (SIGTERM, Some(130)), (SIGKILL, None)] {
        let list = tempfile::NamedTempFile::new().unwrap();
        let mut command = fresh(TOOL);
        command.args(["judge", "rounds", "--time-limit", "600", "--", "sh", "-c"]);
        command.arg(family(list.path()) + "wait");
        let mut judge = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| list.as_file().metadata().unwrap().len() > 0));
        send(signal, &judge);
        assert_eq!(judge.wait().unwrap().code(), code);
        assert!(eventually(|| survivors(list.path()) == 0), "{signal}");
    }
}

#[test]
fn the_clock_is_only_a_backstop() {
    // It takes longer than the limit by the clock, with a little work now and then, and crashes.
    let nap = "sleep 1; head -c 30000000 /dev/zero | cksum";
    let slow_once =
        format!("[ -e slept ] || for i in $(seq 6); do {nap}; done; touch slept; exit 3");
    let ran = run(Desk::with("x", "").command("rounds --time-limit 5 -- sh -c").arg(slow_once), "");
    assert_verdict(&ran, &["runtime error on test 1 "]);
    assert_verdict(&judge_script("0.2", "sleep 600"), &["time limit", "it sleeps, or waits"]);
}

/// Each `sleep` stands for a short process that waits its turn on a busy machine.
#[test]
fn starting_a_process_counts_as_work_but_not_for_ever() {
    let slow_once = "[ -e slept ] || for i in 1 2 3 4 5; do sleep 1; done; touch slept; exit 3";
    let ran = run(Desk::with("x", "").command("rounds -- sh -c").arg(slow_once), "");
    assert_verdict(&ran, &["runtime error on test 1 "]);
    // On a quick machine the long backstop ends this, after 11 s, and on a slow one an earlier limit.
    assert_verdict(&judge_script("0.05", "while sleep 0.8; do :; done"), &["time limit"]);
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit_unless_a_hard_limit_caps_it() {
    for (limit, kib) in [("-S -s 1024", most_stack_kib().min(256 << 10)), ("-s 1024", 1024)] {
        let script =
            format!("ulimit {limit}; '{TOOL}' judge rounds --time-limit 60 -- sh -c 'ulimit -s'");
        let ran = Desk::with("x", "").shell(&script, "");
        assert_verdict(&ran, &["wrong answer", &format!("got {kib}\n")]);
    }
}

/// Each thread of a linker takes a stack as large as the limit, and a small machine has no room for more.
#[test]
fn compilers_and_probes_keep_the_stack_that_they_inherit() {
    let tool = "ulimit -S -s >> \"$STACKS\"; case $* in *main.*) exit 1; esac";
    for (file, name) in
        [("a.rs", "rustc"), ("a.cpp", "g++"), ("a.py", "pypy3"), ("A.java", "javac")]
    {
        let desk = Desk::with(file, "");
        desk.stand_in(name, tool);
        desk.stand_in("java", tool);
        let script =
            format!("ulimit -S -s 2048; STACKS=$PWD/stacks PATH=$PWD '{TOOL}' judge rounds {file}");
        assert_verdict(&desk.shell(&script, ""), &["compile error"]);
        let stacks = desk.read("stacks");
        assert!(stacks.lines().count() > 1 && stacks.lines().all(|kib| kib == "2048"), "{stacks}");
    }
}

#[test]
fn a_signal_is_put_into_words_and_leads_to_the_slips() {
    for (signal, words) in [
        ("SEGV", "an invalid memory access\n"),
        ("ABRT", "an abort\n"),
        ("FPE", "an arithmetic error\n"),
        ("ILL", "an illegal instruction\n"),
    ] {
        assert_verdict(
            &judge_script("60", &format!("kill -{signal} $$")),
            &["runtime error", words, "A right idea that still fails"],
        );
    }
}

#[test]
fn both_ends_of_standard_error_are_shown() {
    let ran = judge_script("60", "{ echo cause; seq 100; printf 'a%0900dz' 0; } >&2; exit 1");
    assert_verdict(
        &ran,
        &["runtime error", ":\n  cause\n  1\n", "72 more lines", "  100\n  a00", "00z\n"],
    );
}

/// `binary-runs judge` on a Rust file, with this script in place of `rustc`.
fn with_rustc(desk: &Desk, script: &str) -> Command {
    desk.stand_in("rustc", script);
    let mut command = desk.command("rounds a.rs");
    command.env("PATH", format!("{}:/usr/bin:/bin", desk.0.path().display()));
    command
}

#[test]
fn a_compiler_that_is_there_but_fails_is_quoted() {
    let desk = Desk::with("a.rs", "fn main() {}");
    let ran = run(&mut with_rustc(&desk, "echo run rustup default stable >&2; exit 1"), "");
    assert_wrong_call(&ran, "run rustup default stable");
    assert!(!ran.stderr.contains("cannot start"), "{}", ran.stderr);
}

#[test]
fn ctrl_c_while_the_compiler_is_sought_blames_no_compiler() {
    let desk = Desk::with("a.rs", "fn main() {}");
    let started = desk.0.path().join("started");
    let mut command = with_rustc(&desk, &format!("touch \"{}\"; sleep 600", started.display()));
    let judge = command.stderr(Stdio::piped()).spawn().unwrap();
    assert!(eventually(|| started.exists()));
    send(SIGINT, &judge);
    let output = judge.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(130), &b"error: interrupted\n"[..])
    );
}

#[test]
fn ctrl_c_during_shrinking_saves_the_failure() {
    let desk = Desk::with("x", "");
    let mut command = desk.command("rounds --time-limit 600 --save failing.txt -- sh -c");
    command.arg("if [ -e failed ]; then touch shrinking; sleep 600; fi; touch failed");
    let judge = command.stdout(Stdio::piped()).spawn().unwrap();
    assert!(eventually(|| desk.0.path().join("shrinking").exists()));
    send(SIGINT, &judge);
    let output = judge.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(output.stdout.starts_with(b"wrong answer"));
    assert_eq!(desk.read("failing.txt"), "6\n11?000\n");
}
