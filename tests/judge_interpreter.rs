//! Which Python `binary-runs judge` starts.

#![cfg(unix)]

mod common;

use common::{Desk, Ran, assert_verdict, assert_wrong_call, run};
use pretty_assertions::assert_eq;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

#[test]
#[ignore = "needs python3 with venv"]
fn the_interpreter_may_be_a_path_from_the_readers_folder_or_have_arguments() {
    let source = "import sys\nprint(sys.prefix.split('/')[-1].replace(' ', '_'), sys.flags.optimize, sep=',')";
    let desk = Desk::with("a.py", source);
    desk.shell("for name in env 'my env'; do python3 -m venv --without-pip \"$name\"; done", "");
    for (python, printed) in [
        ("./env/bin/python", "got env,0"),
        ("env/bin/python -O", "got env,1"),
        ("my env/bin/python", "got my_env,0"),
        ("my env/bin/python -O", "got my_env,1"),
    ] {
        let ran = run(desk.command("rounds a.py --python").arg(python), "");
        assert_verdict(&ran, &["wrong answer", &format!("run: {python} main.py"), printed]);
    }
}

/// Like pyenv's shim, it starts the Python that the current folder names, or else the usual one.
const SHIM: &str = r#"version=$(cat .python-version 2>/dev/null) || version=usual
exec "$VERSIONS/$version/bin/${0##*/}" "$@""#;

/// It prints its Python, its flag, its variable, and whether it is in the reader's folder.
const REPORTER: &str = "import os, sys\n\
    print(os.path.basename(sys.prefix), sys.flags.optimize, os.environ.get('X'), os.path.exists('a.py'), sep=',')";

/// A folder with `a.py`, the shims, and three Pythons. Only `pypy` has a command `pypy3`.
fn with_shims() -> Desk {
    let desk = Desk::with("a.py", REPORTER);
    let script = "for name in usual 'my own' pypy; do python3 -m venv --without-pip \"$name\"; done
        mkdir shims; ln -s python3 pypy/bin/pypy3; echo 'exit(9)' | tee json.py subprocess.py random.py";
    assert_eq!(desk.shell(script, "").code, Some(0));
    desk.stand_in("shims/python3", SHIM);
    desk.stand_in("shims/pypy3", SHIM);
    desk
}

/// Judges `a.py` with `first` at the start of the path, and with a variable that is no text.
fn judge(desk: &Desk, first: &Path, python: Option<&str>) -> Ran {
    let mut command = desk.command("rounds a.py");
    command
        .env("PATH", format!("{}:/usr/bin:/bin", first.display()))
        .env("VERSIONS", desk.0.path());
    command.env("LATIN_1", OsStr::from_bytes(b"\xe9")).env_remove("X");
    command.env_remove("PYTHONDONTWRITEBYTECODE");
    run(command.args(python.map(|python| format!("--python={python}"))), "")
}

#[test]
#[ignore = "needs python3 with venv"]
fn the_readers_folder_chooses_the_python_and_the_program_still_runs_in_the_judges() {
    let desk = with_shims();
    let shims = desk.0.path().join("shims");
    for (version, python, shown, printed) in [
        ("my own", None, "/my own/bin/python3 main.py", "my own,0,None,False"),
        ("pypy", None, "/pypy/bin/pypy3 main.py", "pypy,0,None,False"),
        ("my own", Some("python3"), "/my own/bin/python3 main.py", "my own,0,None,False"),
        ("my own", Some("env X=1 python3 -O"), "/python3 -O main.py", "my own,1,1,False"),
        ("usual", Some("env X=1 python3 -O"), ": env X=1 python3 -O main.py", "usual,1,1,False"),
        ("usual", None, ": python3 main.py", "usual,0,None,False"),
        ("usual", Some("env X=1 ./pypy/bin/python"), "/pypy/bin/python main.py", "pypy,0,1,False"),
    ] {
        std::fs::write(desk.0.path().join(".python-version"), version).unwrap();
        assert_verdict(&judge(&desk, &shims, python), &["wrong answer", shown, printed]);
    }
    assert!(!desk.0.path().join("__pycache__").exists());
}

#[test]
#[ignore = "needs python3 with venv"]
fn the_path_may_lead_from_the_readers_folder() {
    let ran = judge(&with_shims(), Path::new("my own/bin"), Some("python3"));
    assert_verdict(&ran, &["wrong answer", "my own,0,None,False"]);
}

#[test]
#[ignore = "needs python3 with venv"]
fn a_python_that_the_folder_names_and_the_machine_lacks_is_not_replaced_by_another() {
    let desk = with_shims();
    std::fs::write(desk.0.path().join(".python-version"), "absent").unwrap();
    let ran = judge(&desk, &desk.0.path().join("shims"), Some("python3"));
    assert_wrong_call(&ran, "/absent/bin/python3");
}

#[test]
#[ignore = "needs python3 with venv"]
fn a_python_that_lasts_for_one_command_serves_only_if_the_judges_folder_can_make_it_too() {
    let desk = with_shims();
    let script = r#"made=$(mktemp -d); trap 'rm -r "$made"' EXIT
        cp -R "MODEL" "$made/brief"; "$made/brief/bin/python" "$@""#;
    let made_from = |model: &str| {
        desk.stand_in("make", &script.replace("MODEL", model));
        judge(&desk, &desk.0.path().join("shims"), Some("./make"))
    };
    assert_verdict(&made_from("$VERSIONS/usual"), &["wrong answer", "brief,0,None,False"]);
    assert_wrong_call(&made_from("usual"), "/brief/bin/python");
}
