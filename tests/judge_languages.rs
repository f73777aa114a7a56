//! `binary-runs judge` on C++, Python and Java sources.

mod common;

use common::{Desk, assert_verdict, assert_wrong_call, run};
use pretty_assertions::assert_eq;

#[test]
#[ignore = "needs g++"]
fn cpp_gets_a_large_stack_and_online_judge() {
    let source = "
        #include <cstdio>
        int main() {
        #ifdef ONLINE_JUDGE
            volatile int tables[2][3001][3001];
            for (auto& table : tables) for (auto& row : table) row[0] = 77;
            std::printf(\"%d\", tables[1][3000][0]);
        #endif
        }";
    assert_verdict(&Desk::with("a.cpp", source).judge("rounds a.cpp"), &["wrong answer", "got 77"]);
    assert_verdict(
        &Desk::with("a.cpp", "int main() { x; }").judge("rounds a.cpp"),
        &["compile error", "gnu++20", "main.cpp:1"],
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp_may_be_written_for_any_standard_that_contests_offer() {
    for body in [
        "char s[9]; std::cin >> s + 1;",
        "std::string().starts_with('1');",
        "std::string().contains('1');",
    ] {
        let source = format!("#include <iostream>\nint main() {{ {body} std::cout << 77; }}");
        let ran = Desk::with("a.cpp", source).judge("rounds a.cpp");
        assert_verdict(&ran, &["wrong answer", "got 77"]);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_rejection_comes_with_the_compilers_warnings() {
    let source = "#include <cstdio>\nint solve() { std::puts(\"7\"); }\nint main() { solve(); }";
    let ran = Desk::with("a.cpp", source).judge("rounds a.cpp");
    // What such a program does is undefined, so any rejection will do.
    assert_eq!(ran.code, Some(1));
    assert!(ran.stdout.contains("-Wreturn-type"), "{}", ran.stdout);
}

#[test]
#[ignore = "needs g++"]
fn cxx_names_the_compiler() {
    let desk = Desk::with("a.cpp", "#include <cstdio>\nint main() { std::puts(WORD); }");
    let judge = |cxx| run(desk.command("rounds a.cpp").env("CXX", cxx), "");
    assert_verdict(&judge("g++ -DWORD=\"mine\""), &["wrong answer", "got mine"]);
    assert_verdict(&judge(""), &["compile error", "WORD"]);
    let absent = judge("no-such-compiler");
    assert_wrong_call(&absent, "cannot start \"no-such-compiler\"");
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_too_old_for_cpp20_still_shows_the_real_error() {
    let desk = Desk::with("a.cpp", "int main() { undeclared; }");
    let script = r#"case $2 in -std=gnu++2?)
        echo "g++: error: unrecognized command line option '$2'" >&2; exit 1;;
    esac; exec g++ "$@""#;
    let old = desk.0.path().join("old");
    std::fs::write(&old, script).unwrap();
    let ran = run(desk.command("rounds a.cpp").env("CXX", format!("sh {}", old.display())), "");
    assert_verdict(&ran, &["compile error", "gnu++17", "undeclared"]);
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_without_the_header_of_gcc_is_pointed_to_cxx() {
    let desk = Desk::with("a.cpp", "#include <bits/stdc++.h>\nint main() { std::sort(1); }");
    for (cxx, is_missing) in [("g++ -nostdinc++", true), ("g++", false)] {
        let ran = run(desk.command("rounds a.cpp").env("CXX", cxx), "");
        assert_verdict(&ran, &["compile error", "bits/stdc++.h"]);
        assert_eq!(
            ran.stdout.contains("binary-runs judge rounds a.cpp"),
            is_missing,
            "{}",
            ran.stdout
        );
    }
}

#[test]
#[ignore = "needs pypy3"]
fn python_runs_under_pypy_and_leaves_nothing_behind() {
    let source =
        "import platform, random\nopen('output.txt', 'w')\nprint(platform.python_implementation())";
    let desk = Desk::with("random.py", source);
    assert_verdict(
        &desk.judge("rounds random.py"),
        &["wrong answer", "run: pypy3 main.py", "got PyPy"],
    );
    assert_eq!(std::fs::read_dir(&desk.0).unwrap().count(), 1);
}

#[test]
#[ignore = "needs pypy3"]
fn only_what_a_newer_python_may_cure_is_pointed_to_cpython() {
    for (source, verdict, cause, is_pointed) in [
        (&b"print("[..], "compile error", "SyntaxError", true),
        (b"from itertools import not_there_yet", "runtime error", "ImportError", true),
        (b"import math; math.not_there_yet", "runtime error", "AttributeError", true),
        // A newer PyPy takes `int | str`, and fails in the same way on the rest.
        (b"def f(a: int | str): pass\nint | 1", "runtime error", "TypeError", true),
        (b"if 1:\nprint(1)", "compile error", "IndentationError", false),
        (b"print('\xcf')", "compile error", "SyntaxError", false),
        (b"{}[1]", "runtime error", "KeyError", false),
        (b"1.5 | 2", "runtime error", "TypeError", false),
        (b"try: import gone\nexcept ImportError: [][0]", "runtime error", "IndexError", false),
    ] {
        let ran = Desk::with("a.py", source).judge("rounds a.py");
        assert_verdict(&ran, &[verdict, cause]);
        assert_eq!(ran.stdout.contains("-- python3"), is_pointed, "{}", ran.stdout);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs pypy3 and python3"]
fn an_advised_command_runs_as_it_is_shown() {
    let name = "it's $(my) file.py";
    let source = "import sys\nif hasattr(sys, 'pypy_version_info'): import gone\nprint(77)";
    let desk = Desk::with(name, source);
    let said = run(desk.command("trees").arg(name), "").stdout;
    let advice = said.lines().find_map(|line| line.strip_prefix("  binary-runs ")).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("\"$0\" {advice}"), common::TOOL]).current_dir(&desk.0);
    assert_verdict(&run(&mut shell, ""), &["wrong answer", "a = 1", "got 77"]);
}

#[test]
#[ignore = "needs pypy3"]
fn python_gets_online_judge_and_buffers_its_output_in_both_forms() {
    let source =
        "import os, sys\nprint(os.environ['ONLINE_JUDGE'], sys.stdout.write_through, sep=',')";
    let desk = Desk::with("a.py", source);
    for form in ["rounds a.py", "rounds -- pypy3 a.py"] {
        let ran = run(desk.command(form).env("PYTHONUNBUFFERED", "1"), "");
        assert_verdict(&ran, &["wrong answer", "got true,False"]);
    }
}

#[test]
#[ignore = "needs pypy3"]
fn python_keeps_the_meaning_of_its_coding_line() {
    let desk = Desk::with("a.py", b"# coding: latin-1\nprint(ord('\xe9'))");
    assert_verdict(&desk.judge("rounds a.py"), &["wrong answer", "got 233"]);
}

#[test]
#[ignore = "needs g++ and javac"]
fn a_comment_may_be_in_a_windows_code_page() {
    for (name, source) in [
        ("a.java", "class A { public static void main(String[] a) { System.out.print(77); } }"),
        ("a.rs", "fn main() { print!(\"77\") }"),
        ("a.cpp", "#include <cstdio>\nint main() { std::puts(\"77\"); }"),
    ] {
        let desk =
            Desk::with(name, [b"// \xcf\xf0\xe8\xe2\xe5\xf2\r\n", source.as_bytes()].concat());
        assert_verdict(&desk.judge(&format!("rounds {name}")), &["wrong answer", "got 77"]);
    }
}

fn java(body: &str) -> Desk {
    let source = format!(
        "package contest;
        // public class Decoy
        class Dsu {{ public static void main(String[] selfTest) {{}} }}
        class Helper {{ static int depth(int n) {{ return n == 0 ? 0 : 1 + depth(n - 1); }} }}
        public class Solution {{
            static Object kept;
            public static void main(String[] arguments) {{ {body} }}
        }}"
    );
    Desk::with("1398F.java", source)
}

#[test]
#[ignore = "needs javac"]
fn java_may_make_garbage_fill_most_of_the_heap_and_recurse_deeply() {
    let desk = java(
        "for (int i = 0; i < 1000000; i++) kept = new int[200];
        kept = new int[50000000];
        if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(Helper.depth(300000));",
    );
    assert_verdict(
        &desk.judge("rounds 1398F.java --time-limit 60"),
        &["wrong answer", "contest.Solution", "got 300000"],
    );
}

#[test]
#[ignore = "needs javac"]
fn java_failures_are_named() {
    let judge = |body| java(body).judge("rounds 1398F.java --time-limit 60");
    assert_verdict(&judge("kept = new int[80000000];"), &["memory limit"]);
    assert_verdict(&judge("kept = arguments[3];"), &["runtime error", "ArrayIndexOutOfBounds"]);
    assert_verdict(&judge("kept = nothing;"), &["compile error", "nothing"]);
    let desk = Desk::with("a.java", "public class Main { int x = nothing; } // from Template.java");
    assert_verdict(&desk.judge("rounds a.java"), &["compile error", "Main.java:1", "1 error"]);
}

#[test]
#[ignore = "needs javac"]
fn java_starts_the_public_class_or_else_one_with_a_usual_name() {
    for (classes, chosen) in [
        (["class Main", "class Solution", "public class Answer"], "Answer"),
        (["class A", "class Solution", "class Main"], "Main"),
        (["class A", "class Solution", "class Dsu"], "Solution"),
        (["class Task", "class A", "class Dsu"], "A"),
    ] {
        let source = classes.map(|class| {
            let name = class.rsplit(' ').next().unwrap();
            format!("{class} {{ public static void main(String[] a) {{ System.out.print(\"{name}\"); }} }}")
        });
        let ran = Desk::with("a.java", source.join("\n")).judge("rounds a.java");
        assert_verdict(&ran, &["wrong answer", &format!("got {chosen}\n")]);
    }
}

#[test]
#[ignore = "needs javac"]
fn a_bare_jvm_that_meets_the_memory_limit_is_pointed_to_the_source_form() {
    let body = "java.util.Arrays.fill(new int[80000000], 1);";
    let desk = Desk::with(
        "A.java",
        format!("class A {{ public static void main(String[] a) {{ {body} }} }}"),
    );
    let ran = desk.judge("rounds --time-limit 60 -- java A.java");
    assert_verdict(&ran, &["memory limit", "binary-runs judge rounds A.java"]);
    let ran = desk.judge("rounds --time-limit 60 -- java -Xmx1g A.java");
    assert_verdict(&ran, &["memory limit"]);
    assert!(!ran.stdout.contains("-Xmx"), "{}", ran.stdout);
}
