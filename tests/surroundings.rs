//! `fresh` under a stand-in for the stack limit of macOS.

#![cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]

mod common;

use common::surroundings::{fresh, most_stack_kib, stack_can_hold};
use common::{Desk, compile, run};
use pretty_assertions::assert_eq;

/// This follows `dosetrlimit`, in XNU's bsd/kern/kern_resource.c: only code that runs on the main
/// stack may lower its limit.
const SETRLIMIT: &str = r#"
    unsafe extern "C" {
        static __libc_stack_end: usize;
        fn prlimit(pid: i32, resource: u32, new: *const [usize; 2], old: *mut [usize; 2]) -> i32;
        fn __errno_location() -> *mut i32;
    }
    #[unsafe(no_mangle)]
    extern "C" fn setrlimit(resource: u32, new: &[usize; 2]) -> i32 { unsafe {
        let (stack, invalid, mut old) = (3, 22, [0; 2]);
        prlimit(0, resource, std::ptr::null(), &mut old);
        let is_on_main_stack = __libc_stack_end.wrapping_sub(old.as_ptr() as usize) < old[0];
        if resource == stack && new[0] < old[0] && !is_on_main_stack {
            *__errno_location() = invalid;
            return -1;
        }
        prlimit(0, resource, new, std::ptr::null_mut())
    } }"#;

/// The next test runs this one again.
#[test]
fn a_program_starts_from_any_thread() {
    let ran = std::thread::spawn(|| run(fresh("sh").args(["-c", "ulimit -S -s"]), ""));
    let kib: u64 = ran.join().unwrap().stdout.trim().parse().unwrap();
    assert!(kib >= most_stack_kib().min(8192));
    println!("stack: {kib}");
}

#[test]
fn a_program_gets_the_usual_stack_or_else_keeps_a_larger_one_that_cannot_be_lowered() {
    if !stack_can_hold(64) {
        return;
    }
    let desk = Desk::with("x", "");
    compile("rustc", &["--edition=2024", "--crate-type=cdylib"], SETRLIMIT, desk.0.path());
    for (inherited, library, given) in
        [(65520, "", 8192), (65520, "./main", 65520), (4096, "./main", 8192)]
    {
        let script =
            format!("ulimit -S -s {inherited}; LD_PRELOAD={library} \"$0\" any_thread --nocapture");
        let this = std::env::current_exe().unwrap();
        let ran = run(fresh("sh").args(["-c", &script]).arg(this).current_dir(&desk.0), "");
        assert_eq!(ran.code, Some(0), "{}", ran.stderr);
        assert!(ran.stdout.contains(&format!("stack: {given}\n")), "{}", ran.stdout);
    }
}
