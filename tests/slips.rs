//! The cures on the page of slips. `transcripts.rs` sees that its listings fail as it says.

#![cfg(unix)]

mod common;

use common::surroundings::stack_can_hold;
use common::{Desk, assert_verdict};
use pretty_assertions::assert_eq;
use std::fs;

const SANITIZER: &str = "g++ -fsanitize=address,undefined -fno-sanitize-recover=all";

fn listing(name: &str) -> String {
    fs::read_to_string(format!("book/slips/{name}")).unwrap()
}

#[test]
#[ignore = "needs g++ and python3"]
fn each_cure_works() {
    for (name, [slip, cure], input, output) in [
        ("newline.py", ["readline()", "readline().strip()"], "101\n", "1\n"),
        ("rows.py", ["] * 2", " for _ in range(2)]"], "", "[[0, 7, 0], [0, 0, 0]]\n"),
        ("unset.cpp", ["int ones;", "int ones = 0;"], "101", "2\n"),
        ("leftover.cpp", ["// one case", "\nint ones = 0;"], "1111 101", "4\n2\n"),
        ("impossible.cpp", ["best = s", "if (second != IMPOSSIBLE) best = s"], "3000000", "7\n"),
        ("wide.cpp", ["#define int long long", ""], "", "144 MB\n"),
        ("wide.cpp", ["int table", "int32_t table"], "", "144 MB\n"),
        ("wrap.rs", ["in 0..", "in 1.."], "", "1\n"),
        ("short.cpp", ["sums[MAX_N]", "sums[MAX_N + 1]"], "1011", "3\n"),
    ] {
        let script = match name.split_once('.').unwrap().1 {
            "py" => format!("python3 {name}"),
            "rs" => format!("rustc -o a.out {name} && ./a.out"),
            _ => format!("{SANITIZER} -ftrivial-auto-var-init=pattern {name} && ./a.out"),
        };
        let ran = Desk::with(name, listing(name).replace(slip, cure)).shell(&script, input);
        assert_eq!(ran.stdout, output, "{name}: {}", ran.stderr);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_variable_with_no_first_value_escapes_the_sanitizer_but_not_the_warnings() {
    let desk = Desk::with("a.cpp", listing("unset.cpp"));
    let sanitized = desk.shell(&format!("{SANITIZER} a.cpp && ./a.out"), "101");
    assert_eq!((sanitized.code, sanitized.stderr.as_str()), (Some(0), ""));
    assert!(desk.shell("g++ -O2 -Wall a.cpp", "").stderr.contains("uninitialized"));
}

/// The page's first piece of code that holds `part`.
fn code_with(part: &str) -> String {
    listing("index.md").split('`').find(|code| code.contains(part)).unwrap().into()
}

#[test]
#[ignore = "needs python3"]
fn the_quick_test_for_rows_finds_any_that_is_shared() {
    for (table, is_shared) in [
        ("t = [[0] * 3] * 2", "True\n"),
        ("t, row = [[0] * 3], [0] * 3; t.append(row); t.append(row)", "True\n"),
        ("t = [[[0] * 3] * 2 for _ in range(2)]; t = sum(t, [])", "True\n"),
        ("a = b = [0] * 3; t = [a, b]", "True\n"),
        ("a, b = [0] * 3, [0] * 3; t = [a, b]", "False\n"),
        ("t = [[0] * 3 for _ in range(2)]", "False\n"),
    ] {
        let desk = Desk::with("a.py", format!("{table}\nprint({})", code_with("map(id")));
        assert_eq!(desk.shell("python3 a.py", "").stdout, is_shared, "{table}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_cure_for_an_index_below_zero_gives_entry_0_the_readers_own_value() {
    for (first, table) in [(0, "[0, 1, 2]\n"), (1, "[1, 2, 3]\n")] {
        let cure = code_with("a[i] =");
        let source = format!("a, first = [7] * 3, {first}\nfor i in range(3): {cure}\nprint(a)");
        assert_eq!(Desk::with("a.py", source).shell("python3 a.py", "").stdout, table);
    }
}

#[test]
fn adding_first_gives_an_empty_range_its_length_with_no_overflow() {
    for (length, printed) in [(code_with("r - l"), ""), (code_with("r + 1"), "0")] {
        let source = format!(
            "fn f(l: usize, r: usize) -> usize {{ {length} }} fn main() {{ print!(\"{{}}\", f(3, 2)) }}"
        );
        let ran = Desk::with("a.rs", source).shell("rustc a.rs && ./a", "");
        assert_eq!(
            (&*ran.stdout, ran.stderr.contains("to subtract")),
            (printed, printed.is_empty())
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn a_string_after_a_number_is_read_whole_only_by_the_cure() {
    for (read, printed) in [
        ("getline(cin, s)", "[]"),
        ("while (n--) s += getchar()", "[\n10]"),
        (&code_with("cin >> s"), "[101]"),
    ] {
        let source = format!(
            "#include <bits/stdc++.h>\nusing namespace std;
            int main() {{ int n; string s; cin >> n; {read}; cout << '[' << s << ']'; }}"
        );
        let ran = Desk::with("a.cpp", source).shell("g++ a.cpp && ./a.out", "3\n101\n");
        assert_eq!(ran.stdout, printed, "{read}: {}", ran.stderr);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_librarys_checks_see_an_index_below_zero_or_past_a_vector_of_flags() {
    let flags = code_with("vector<char>");
    for body in ["string s = \"01\"; int i = 0; s[i - 1];", &format!("{flags} v(3); v[3];")] {
        let source = format!(
            "#include <string>\n#include <vector>\nusing namespace std; int main() {{ {body} }}"
        );
        let ran =
            Desk::with("a.cpp", source).shell("g++ -D_GLIBCXX_ASSERTIONS a.cpp && ./a.out", "");
        assert!(ran.stderr.contains("Assertion"), "{body}: {}", ran.stderr);
    }
}

#[test]
fn each_row_on_overflow_in_rust_fits_its_own_kind_alone() {
    let crashes = section("a crash");
    let rows = crashes.lines().filter(|l| l.starts_with("| Rust"));
    for (body, link) in [
        ("n - 2", "#wrap"),
        ("n + usize::MAX", "#too-large"),
        ("n + (n as i32 - 2) as usize", "#too-large"),
        ("(n + 1) * usize::MAX", "#too-large"),
        ("f(n) + 1", "#endless"),
    ] {
        let source = format!("fn f(n: usize) -> usize {{ {body} }} fn main() {{ f(1); }}");
        let said = Desk::with("a.rs", source).shell("rustc -Awarnings a.rs && ./a", "").stderr;
        let fits = |row: &&str| row.split('"').skip(1).step_by(2).any(|words| said.contains(words));
        let fitting: Vec<&str> = rows.clone().filter(fits).collect();
        assert!(matches!(fitting[..], [row] if row.contains(link)), "{said}{fitting:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_recursion_without_end_meets_the_memory_limit() {
    if !stack_can_hold(256) {
        return;
    }
    let source = "void f(int i) { volatile int kept = i; if (i != -1) f(i + 2); kept = 0; }
        int main() { f(0); }";
    let ran = Desk::with("a.cpp", source).judge("rounds a.cpp --time-limit 60");
    assert_verdict(&ran, &["memory limit on test 1 "]);
}

/// The page's section whose heading begins with this `verdict`.
fn section(verdict: &str) -> String {
    let page = listing("index.md");
    page.split("\n## ").find(|part| part.to_lowercase().starts_with(verdict)).unwrap().into()
}

/// Each costs so much that no machine is fast enough for it.
#[test]
#[ignore = "needs g++ and pypy3"]
fn an_ordinary_slip_is_named_under_the_verdict_that_it_gets() {
    let reads_a_file = "#include <cstdio>
        int main() { freopen(\"input.txt\", \"r\", stdin); if (getchar() > 0) puts(\"6\"); }";
    let prints = "import sys\nfor i in range(10**7): print('7' * 99, file=sys.stderr)";
    let adds = "out = ''\nfor i in range(10**7): out += str(i)\nprint(out)";
    let remembers = "from functools import lru_cache\nf = lru_cache(None)(max)\n\
        for i in range(3000**2): f(i // 3000, i % 3000)";
    for (name, source, seconds, verdict, heading, habit) in [
        ("a.cpp", reads_a_file, 60, "wrong answer", "wrong answer", "`freopen`"),
        ("a.py", "open('input.txt')", 60, "runtime error", "a crash", "`input.txt`"),
        ("a.py", prints, 60, "output limit", "time limit", "debug print"),
        ("a.py", adds, 2, "time limit", "time limit", "`+=`"),
        ("a.py", remembers, 60, "memory limit", "memory limit", "`lru_cache`"),
    ] {
        let ran = Desk::with(name, source).judge(&format!("rounds {name} --time-limit {seconds}"));
        assert_verdict(&ran, &[verdict]);
        assert!(section(heading).contains(habit), "{habit} is not under {heading}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_narrow_type_or_mixed_streams_give_a_wrong_answer_until_their_cure() {
    let right = r#"#include <cstdio>
        #include <iostream>
        #include <vector>
        using namespace std;
        char s[300001];
        int main() {
            size_t k;
            vector<int> p;
            cin >> k; cin >> s;
            for (int i = 0; s[i]; i++) if (s[i] == '1') p.push_back(i);
            for (size_t i = 0; i < p.size(); i++) {
                cout << 2 * (p[min(i + k, p.size() - 1)] - p[i]); cout << ' ';
            }
        }"#;
    let unsynced = format!("ios::{}(false); size_t k;", code_with("sync_with_stdio"));
    for (habit, slip, seen, words) in [
        (["", ""], ["vector<int>", "vector<short>"], "too large to show", "`short`"),
        (["cin >> s", r#"scanf("%s", s)"#], ["size_t k;", &unsynced], " test 1 ", "`scanf`"),
        (["cout << ' '", r#"printf(" ")"#], ["size_t k;", &unsynced], " test 1 ", "`printf`"),
    ] {
        let judge =
            |source: &str| Desk::with("a.cpp", source).judge("villages a.cpp --time-limit 60");
        let cured = right.replace(habit[0], habit[1]);
        assert_verdict(&judge(&cured), &["accepted"]);
        assert_verdict(&judge(&cured.replace(slip[0], slip[1])), &["wrong answer", seen]);
        assert!(section("wrong answer").contains(words), "{words}");
    }
    let narrow = Desk::with("a.cpp", right.replace("vector<int>", "vector<short>"));
    let road = format!("1 1{}1", "0".repeat(1 << 16));
    let ran = narrow.shell(&format!("{SANITIZER} a.cpp && ./a.out"), &road);
    assert_eq!((&*ran.stdout, &*ran.stderr), ("2 0 ", ""));
}

/// This is why the page has the reader go on when the tests still fail.
#[test]
fn two_slips_can_fail_the_same_test_until_both_cures_are_in() {
    let right = common::programs::villages("");
    let newline = |source: &str| source.replace("tokens[0].parse", "input[..2].parse");
    let index = |source: &str| source.replace("p.len() - 1", "p.len()");
    for (source, said) in [
        (newline(&index(&right)), "ParseIntError"),
        (newline(&right), "ParseIntError"),
        (index(&right), "out of bounds"),
    ] {
        let ran = Desk::with("a.rs", source).judge("villages a.rs --time-limit 60");
        assert_verdict(&ran, &["runtime error on test 1 ", said]);
        assert!(section("a crash").contains(said));
    }
}

/// Villages in C++, in two parts so that a test can give either a slip.
fn villages_cpp(list: &str, trip: &str) -> String {
    format!(
        "#include <bits/stdc++.h>\nusing namespace std;
        int main() {{
            int k, m = 0; string s; cin >> k >> s;
            {list};
            for (int i = 0; s[i]; i++) if (s[i] == '1') v[m++] = i;
            for (int i = 0; i < m; i++) cout << 2 * (({trip}) - v[i]) << ' ';
        }}"
    )
}

#[test]
#[ignore = "needs g++"]
fn an_array_below_the_limit_needs_the_limit_and_not_one_more_entry() {
    let (road, usual) = (format!("1 {}", "1".repeat(300_000)), code_with("2e5"));
    for (size, is_enough) in [(format!("{usual} + 5 + 1"), false), ("300000 + 5".into(), true)] {
        let list = format!("const int N = {size}; static int v[N]");
        let desk = Desk::with("a.cpp", villages_cpp(&list, "v[min(i + k, m - 1)]"));
        let ran = desk.shell(&format!("{SANITIZER} a.cpp && ./a.out"), &road);
        assert_eq!(ran.stderr.contains("index 200006 out of bounds"), !is_enough, "{}", ran.stderr);
        assert_eq!(ran.stdout == "2 ".repeat(299_999) + "0 ", is_enough);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_subtraction_from_a_size_lets_a_bad_index_through_and_an_addition_does_not() {
    let [slip, cure] = ["i < v.size()", "i + k < v.size()"].map(|guard| {
        let trip = format!("{} ? v[i + k] : v.back()", code_with(guard));
        Desk::with("a.cpp", villages_cpp("vector<int> v(count(s.begin(), s.end(), '1'))", &trip))
    });
    let ran =
        slip.shell("g++ -D_GLIBCXX_ASSERTIONS a.cpp && echo 2 11 | ./a.out && ./a.out", "3 11");
    assert!(ran.stdout == "2 0 " && ran.stderr.contains("Assertion"), "{ran:?}");
    assert_verdict(&cure.judge("villages a.cpp --time-limit 60"), &["accepted"]);
}

#[test]
#[ignore = "needs g++"]
fn a_narrow_table_builds_once_its_parameter_and_its_max_have_changed_too() {
    let (narrow, named) = (code_with("int32_t"), code_with("max<int>"));
    for (parameter, max, printed) in
        [("int", &*named, ""), (&narrow, "max(a, b)", ""), (&narrow, &named, "7 144")]
    {
        let source = format!(
            "#include <bits/stdc++.h>\nusing namespace std;\n#define int long long
            {narrow} table[6000][6000];
            void lift({parameter} t[][6000], int a) {{ auto &b = t[1][2]; b = {max}; }}
            signed main() {{ lift(table, 7); cout << table[1][2] << ' ' << sizeof table / 1000000; }}"
        );
        let ran = Desk::with("a.cpp", source).shell("g++ a.cpp && ./a.out", "");
        assert_eq!((&*ran.stdout, ran.stderr.contains("error")), (printed, printed.is_empty()));
    }
}

#[test]
fn the_cure_for_walking_a_string_finds_the_same_ones() {
    for is_one in [code_with("s.chars()") + " == Some('1')", code_with("as_bytes")] {
        let source = format!(
            r#"fn main() {{
                let s = String::from("0110");
                for i in 0..s.len() {{ if {is_one} {{ print!("{{i}} "); }} }}
            }}"#
        );
        let ran = Desk::with("a.rs", source).shell("rustc a.rs && ./a", "");
        assert_eq!(ran.stdout, "1 2 ", "{}", ran.stderr);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_value_error_while_reading_has_a_row_whose_reads_work() {
    let cure = format!("{}\n{}", code_with("k = int("), code_with("s = input()"));
    for template in ["", "import sys; input = sys.stdin.readline"] {
        let run = |reads: &str, input| {
            let source = format!("{template}\n{reads}\nprint(k, len(s), sum(c == '1' for c in s))");
            Desk::with("a.py", source).shell("python3 a.py", input)
        };
        for (slip, input, printed) in [
            ("k, s = input().split()", "2\n001101\n", "2 6 3\n"),
            ("k, s = int(input()), list(map(int, input()))", "6\n11?000\n", "6 6 2\n"),
            ("k, s = map(int, open(0).read().split())", "5\r\n01?01", "5 5 2\n"),
        ] {
            let said = run(slip, input).stderr;
            let (error, _) = said.lines().last().unwrap().split_once(':').unwrap();
            assert!(section("a crash").contains(error), "{said}");
            assert_eq!(run(&cure, input).stdout, printed);
        }
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_function_that_calls_itself_walks_a_chain_only_once_if_it_stores_its_results() {
    let cure = format!("{}; {}", code_with("a[i] = f("), code_with("return a[i]"));
    // The first call walks 100 links. Each later one walks to the end again, or takes one step.
    for (body, calls) in [(code_with("return f("), 101 * 102 / 2), (cure, 101 + 2 * 99 + 1)] {
        let cpp = format!(
            "#include <cstdio>
            int a[101];
            int f(int i) {{ puts(\"call\"); if (a[i] == i) return i; {body}; }}
            int main() {{
                for (int i = 0; i <= 100; i++) a[i] = i + (i < 100);
                for (int i = 0; i <= 100; i++) printf(\"%d\\n\", f(i));
            }}"
        );
        let python = format!(
            "a = [*range(1, 101), 100]\n\
            def f(i):\n print('call')\n if a[i] == i: return i\n {body}\n\
            for i in range(101): print(f(i))"
        );
        for ran in [
            Desk::with("a.cpp", cpp).shell("g++ a.cpp && ./a.out", ""),
            Desk::with("a.py", python).shell("python3 a.py", ""),
        ] {
            let counts = ["call", "100"].map(|line| ran.stdout.matches(line).count());
            assert_eq!(counts, [calls, 101], "{}", ran.stderr);
        }
    }
}
