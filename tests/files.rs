//! What the tool writes: `judge --save`, `tests`, and the judge's temporary files.

#![cfg(unix)]

mod common;

use common::programs::villages;
use common::surroundings::fresh;
use common::{Desk, TOOL, assert_wrong_call, on_a_full_disk, run, send};
use nix::sys::signal::Signal;
use pretty_assertions::assert_eq;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Stdio;

/// What `true`, which prints nothing, fails on.
const SAVED: &str = "1\n0\n";

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn save_replaces_only_an_input_and_checks_its_path_first() {
    let desk = Desk::with("mine.py", "print(1)");
    for (name, text) in [
        ("other.go", "package main"),
        ("data.csv", "17\n42"),
        ("old.case", "1 0"),
        ("empty.py", ""),
        ("notes.txt", "my notes on Rounds"),
        ("mine.txt", "print 1"),
        ("a.out", "\x7fELF\0"),
    ] {
        fs::write(desk.0.path().join(name), text).unwrap();
    }
    fs::hard_link(desk.0.path().join("mine.py"), desk.0.path().join("link.txt")).unwrap();
    for (arguments, message) in [
        ("--save mine.py -- python3 mine.py", "the program to judge"),
        ("--save ./mine.py mine.py", "the program to judge"),
        ("--save link.txt mine.py", "the program to judge"),
        ("--save mine.txt -- python2 mine.txt", "the program to judge"),
        ("--save mine.py -- ./absent", "neither empty nor an input"),
        ("--save other.go -- ./absent", "neither empty nor an input"),
        ("--save a.out -- ./absent", "neither empty nor an input"),
        ("--save data.csv -- ./absent", "neither empty nor an input"),
        ("--save notes.txt -- ./absent", "neither empty nor an input"),
        ("--save empty.py -- ./absent", "cannot start"),
        ("--save old.case -- ./absent", "cannot start"),
        ("--save no/folder.txt -- ./absent", "cannot write"),
        ("--save new/ -- ./absent", "cannot write"),
        ("--save . -- ./absent", "cannot write"),
        ("--save new.txt -- ./absent", "cannot start"),
    ] {
        assert_wrong_call(&desk.judge(&format!("rounds {arguments}")), message);
    }
    assert_eq!(desk.read("mine.py"), "print(1)");
    assert!(!desk.0.path().join("new.txt").exists());
}

#[test]
fn save_spares_notes_that_are_written_during_the_run() {
    let desk = Desk::with("notes.txt", "");
    let ran =
        run(desk.command("rounds --save notes.txt -- sh -c").arg("echo idea > notes.txt"), "");
    assert_eq!((ran.code, desk.read("notes.txt")), (Some(2), "idea\n".into()));
}

#[test]
fn save_goes_through_links_pipes_and_devices() {
    let desk = Desk::with("old.txt", "2 01");
    let path = |name| desk.0.path().join(name);
    fs::set_permissions(path("old.txt"), PermissionsExt::from_mode(0o640)).unwrap();
    for (link, target) in [("to-old", "old.txt"), ("to-new", "new.txt")] {
        symlink(target, path(link)).unwrap();
        assert_eq!(desk.judge(&format!("rounds --save {link} -- true")).code, Some(1));
        assert!(path(link).is_symlink());
        assert_eq!(desk.read(target), SAVED);
    }
    assert_eq!(fs::metadata(path("old.txt")).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(names(desk.0.path()).len(), 4);
    assert_eq!(desk.judge("rounds --save /dev/null -- true").code, Some(1));
    assert_eq!(desk.judge("rounds --save /dev/stderr -- true").stderr, SAVED);
}

/// Runs `tests` again, which succeeds only if each file that is there is whole.
fn assert_retry_completes(desk: &Desk) {
    let ran = run(fresh(TOOL).args(["tests", "villages", "t"]).current_dir(&desk.0), "");
    assert_eq!(ran.code, Some(0), "{ran:?}");
    let count: usize = ran.stdout.split(' ').next().unwrap().parse().unwrap();
    assert_eq!(names(&desk.0.path().join("t")).len(), 2 * count);
}

#[test]
fn a_full_disk_leaves_no_half_written_test() {
    let desk = Desk::with("x", "");
    assert_wrong_call(&on_a_full_disk(&desk, 8, &["tests", "villages", "t"]), "cannot write");
    assert_retry_completes(&desk);
}

#[test]
fn ctrl_c_leaves_no_half_written_test() {
    let desk = Desk::with("x", "");
    let mut command = fresh(TOOL);
    command.args(["tests", "villages", "t"]).current_dir(&desk.0);
    let mut tool = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while tool.try_wait().unwrap().is_none() {
        if !names(&desk.0.path().join("t")).is_empty() {
            send(Signal::SIGINT, &tool);
            break;
        }
    }
    // It may have finished first, but it is not killed in the middle of a file.
    assert!(matches!(tool.wait().unwrap().code(), Some(0 | 130)));
    assert_retry_completes(&desk);
}

#[test]
fn a_full_temporary_folder_is_no_verdict() {
    let desk = Desk::with("mine.rs", villages(""));
    // This one is right, but its blanks fill the disk before its answers come.
    let script = format!("printf '%9999s' 2>&-; '{TOOL}' solve villages 2>&-; true");
    let folder = format!("{:?}", std::env::temp_dir());
    for program in [&["mine.rs"][..], &["--", "sh", "-c", &script]] {
        // With no room at all, it is the judge's own first write that fails.
        for blocks in [0, 8] {
            let ran = on_a_full_disk(&desk, blocks, &[&["judge", "villages"], program].concat());
            assert_eq!(ran.code, Some(2), "{ran:?}");
            assert!(ran.stderr.contains(&folder), "{ran:?}");
        }
    }
}
