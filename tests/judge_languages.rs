//! `binary-runs judge` on C++, Python and Java sources.

mod common;

use common::surroundings::stack_can_hold;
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
    if stack_can_hold(80) {
        assert_verdict(
            &Desk::with("a.cpp", source).judge("rounds a.cpp"),
            &["wrong answer", "got 77"],
        );
    }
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

/// The compiler is a stand-in that complains of its first flag, so this runs on Windows too.
#[test]
fn cxx_may_be_a_path_from_the_readers_folder_with_spaces_and_flags_and_no_exe() {
    let desk = Desk::with("a.cpp", "");
    let folder = desk.0.path().join("my gcc");
    std::fs::create_dir(&folder).unwrap();
    let source = r#"fn main() { panic!("given {}", std::env::args().nth(1).unwrap()) }"#;
    common::compile("rustc", &[], source, &folder);
    let whole = folder.join("main");
    for (cxx, first) in [
        ("./my gcc/main", "given -O2"),
        ("my gcc/main -g", "given -g"),
        (whole.to_str().unwrap(), "given -O2"),
    ] {
        let ran = run(desk.command("rounds a.cpp").env("CXX", cxx), "");
        assert_verdict(&ran, &["compile error", &format!("build: {cxx} -O2"), first]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn a_compiler_too_old_for_cpp20_still_shows_the_real_error() {
    let desk = Desk::with("a.cpp", "int main() { undeclared; }");
    let script = r#"case $2 in -std=gnu++2?)
        echo "g++: error: unrecognized command line option '$2'" >&2; exit 1;;
    esac; exec g++ "$@""#;
    desk.stand_in("old", script);
    let ran = run(desk.command("rounds a.cpp").env("CXX", "./old"), "");
    assert_verdict(&ran, &["compile error", "gnu++17", "undeclared"]);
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
#[ignore = "needs pypy3 and g++"]
fn the_compilers_or_the_interpreters_own_words_are_shown() {
    for (name, source, verdict, cause) in [
        ("a.py", "if 1\n  pass", "compile error", "SyntaxError"),
        ("a.py", "import sys; sys.stdn", "runtime error", "stdn"),
        ("a.py", "from helper import f", "runtime error", "helper"),
        ("a.cpp", "#include <bits/stdc++.hpp>", "compile error", "bits/stdc++.hpp"),
    ] {
        let ran = Desk::with(name, source).judge(&format!("rounds {name}"));
        assert_verdict(&ran, &[verdict, cause]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs pypy3 and python3"]
fn a_file_that_breaks_under_pypy_comes_with_the_version_and_the_flag_for_cpython() {
    let source = "import os, sys\nassert sys.implementation.name == 'cpython'\n\
        if os.path.exists('input.txt'): sys.stdout = open('output.txt', 'w')\nprint(77)";
    let desk = Desk::with("a.py", source);
    desk.shell("echo mine | tee input.txt output.txt", "");
    let ran = desk.judge("rounds a.py");
    let version = desk.shell("pypy3 -c 'import sys; print(*sys.version_info[:3], sep=\".\")'", "");
    let facts = [version.stdout.trim(), "--python"];
    assert_verdict(&ran, &[&["runtime error"], &facts[..]].concat());
    let flag = ran.stdout.split('`').find(|part| part.starts_with(facts[1])).unwrap();
    assert_verdict(&desk.judge(&format!("rounds a.py {flag}")), &["wrong answer", "got 77"]);
    assert_eq!(desk.read("output.txt"), "mine\n");

    let judge = |source| Desk::with("a.py", source).judge("rounds a.py");
    assert_verdict(&judge("if 1"), &[&["compile error"], &facts[..]].concat());
    assert!(!judge("print(77)").stdout.contains(facts[1]));
}

#[test]
#[cfg(unix)]
fn the_version_leaves_out_who_packaged_pypy() {
    let script = "[ $1 = --version ] && \
        printf 'Python 3.9.18 | packaged by conda-forge | (9c4f8ef1)\\n[PyPy 7.3.15]\\n'";
    let desk = Desk::with("a.py", "");
    desk.stand_in("pypy3", script);
    let ran = run(desk.command("rounds a.py").env("PATH", desk.0.path()), "");
    assert_verdict(&ran, &["compile error", "Python 3.9.18."]);
}

#[test]
fn an_interpreter_that_cannot_be_used_is_refused() {
    let desk = Desk::with("a.py", "");
    assert_wrong_call(&desk.judge("rounds a.py --python no-such"), "cannot start \"no-such\"");
    assert_wrong_call(&run(desk.command("rounds a.py --python").arg(" "), ""), "--python");
    assert_wrong_call(&desk.judge("rounds a.cpp --python python3"), "--python");
    assert_wrong_call(&desk.judge("rounds --python python3 -- python3 a.py"), "--python");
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
fn a_bare_jvm_can_meet_the_memory_limit() {
    let body = "java.util.Arrays.fill(new int[80000000], 1);";
    let desk = Desk::with(
        "A.java",
        format!("class A {{ public static void main(String[] a) {{ {body} }} }}"),
    );
    let ran = desk.judge("rounds --time-limit 60 -- java A.java");
    assert_verdict(&ran, &["memory limit"]);
}
