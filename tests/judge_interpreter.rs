//! Which Python `binary-runs judge` starts.

#![cfg(unix)]

mod common;

use common::{Desk, assert_verdict, assert_wrong_call, run};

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

#[test]
fn an_interpreter_that_cannot_be_used_is_refused() {
    let desk = Desk::with("a.py", "");
    assert_wrong_call(&desk.judge("rounds a.py --python no-such"), "cannot start \"no-such\"");
    assert_wrong_call(&run(desk.command("rounds a.py --python").arg(" "), ""), "--python");
    assert_wrong_call(&desk.judge("rounds a.cpp --python python3"), "--python");
    assert_wrong_call(&desk.judge("rounds --python python3 -- python3 a.py"), "--python");
}
