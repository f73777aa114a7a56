//! Programs for Villages with a contestant's habits, right and wrong.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    /// Right, if its stack can hold so many MiB.
    RightWithStack(u64),
    /// Right, but newer than some versions of PyPy.
    RightInCPython,
    /// Right in the first call of a process, which is the only one in a contest.
    RightOnce,
    /// Right on every tiny input. Only a sanitizer is sure to see the fault, in this line.
    Overrun(usize),
    Wrong,
    Segfault,
    Panic,
    EndlessOutput,
}

pub struct Program {
    pub habit: &'static str,
    pub file: &'static str,
    pub verdict: Verdict,
    /// In Rust this is the editor's text, which `RUST_MAIN` makes a submission.
    pub text: &'static str,
}

impl Program {
    /// A line of the pages, changed to the version that this program's first line names.
    pub fn in_its_version(&self, line: &str) -> String {
        match self.text.lines().next() {
            Some("// C++17") => line.replace("gnu++20", "gnu++17"),
            Some("// Rust 2024") => line.replace("2021", "2024"),
            _ => line.into(),
        }
    }
}

pub const RUST_MAIN: &str = r#"
fn main() {
    #[cfg(ONLINE_JUDGE)]
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    #[cfg(not(ONLINE_JUDGE))]
    let input = std::fs::read_to_string("input.txt").unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let trips = solve(words[1].as_bytes(), words[0].parse().unwrap());
    println!("{}", trips.iter().map(|trip| format!("{trip} ")).collect::<String>());
}"#;

pub const PROGRAMS: &[Program] = &[
    Program {
        habit: "files at home, and the standard streams on a judge",
        file: "mine.cpp",
        verdict: Verdict::Right,
        text: r#"#include <bits/stdc++.h>
            int main() {
            #ifndef ONLINE_JUDGE
                freopen("input.txt", "r", stdin), freopen("output.txt", "w", stdout);
            #endif
                size_t k;
                std::string road;
                std::cin >> k >> road;
                std::vector<int> at;
                for (size_t i = 0; i < road.size(); i++) if (road[i] & 1) at.push_back(i);
                for (size_t i = 0; i < std::size(at); i++)
                    std::cout << 2 * (at[std::min(i + k, at.size() - 1)] - at[i]) << '\n';
            }"#,
    },
    Program {
        habit: "the same in Python",
        file: "mine.py",
        verdict: Verdict::Right,
        text: "import os, sys\n\
            if 'ONLINE_JUDGE' not in os.environ: sys.stdin = open('input.txt')\n\
            k, road = sys.stdin.read().split()\n\
            at = [i for i, c in enumerate(road) if c == '1']\n\
            print(*(2 * (at[min(i + int(k), len(at) - 1)] - at[i]) for i in range(len(at))))",
    },
    Program {
        habit: "a template that asks for a stack without limit",
        file: "mine.py",
        verdict: Verdict::RightWithStack(u64::MAX),
        text: "import resource\n\
            resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\n\
            k, road = int(input()), input()\n\
            at = [i for i, c in enumerate(road) if c == '1']\n\
            print(*(2 * (at[min(i + k, len(at) - 1)] - at[i]) for i in range(len(at))))",
    },
    Program {
        habit: "new with no delete, and recursion as deep as the input",
        file: "mine.cpp",
        verdict: Verdict::RightWithStack(64),
        text: r#"#include <cstdio>
            int k, m;
            void read(int *at, int stop) {
                volatile char c = getchar();
                if (c == '1') at[m++] = stop;
                if (c >= '0') read(at, stop + 1);
                c = 0;
            }
            int main() {
                int *at = new int[300000];
                scanf("%d ", &k);
                read(at, 0);
                for (int i = 0; i < m; i++) printf("%d ", 2 * (at[i + k < m ? i + k : m - 1] - at[i]));
            }"#,
    },
    Program {
        habit: "a table as large as the contest's limit",
        file: "mine.rs",
        verdict: Verdict::Right,
        text: "fn solve(s: &[u8], k: usize) -> Vec<usize> {
                let (mut at, mut m): (Vec<usize>, _) = ((0..300_005).map(|_| 0).collect(), 0);
                for i in 0..s.len() { if s[i] == b'1' { at[m] = i; m += 1; } }
                (0..m).map(|i| 2 * (at[(i + k).min(m - 1)] - at[i])).collect()
            }",
    },
    Program {
        habit: "a large local array",
        file: "mine.rs",
        verdict: Verdict::RightWithStack(32),
        text: "fn solve(s: &[u8], k: usize) -> Vec<usize> {
                let (mut at, mut m) = ([0; 1_200_000], 0);
                for i in 0..s.len() { if s[i] == b'1' { at[m] = i; m += 1; } }
                (0..m).map(|i| 2 * (at[(i + k).min(m - 1)] - at[i])).collect()
            }",
    },
    Program {
        habit: "a global list, which edition 2024 refuses",
        file: "mine.rs",
        verdict: Verdict::Right,
        text: "static mut AT: Vec<usize> = Vec::new();
            fn solve(s: &[u8], k: usize) -> Vec<usize> { unsafe {
                AT.clear();
                AT.extend((0..s.len()).filter(|&i| s[i] == b'1'));
                (0..AT.len()).map(|i| 2 * (AT[(i + k).min(AT.len() - 1)] - AT[i])).collect()
            } }",
    },
    Program {
        habit: "a global count that is never reset, since a test has one case",
        file: "mine.rs",
        verdict: Verdict::RightOnce,
        text: "static mut AT: [usize; 300_000] = [0; 300_000];
            static mut M: usize = 0;
            fn solve(s: &[u8], k: usize) -> Vec<usize> { unsafe {
                for i in 0..s.len() { if s[i] == b'1' { AT[M] = i; M += 1; } }
                (0..M).map(|i| 2 * (AT[(i + k).min(M - 1)] - AT[i])).collect()
            } }",
    },
    Program {
        habit: "a chain of lets",
        file: "mine.rs",
        verdict: Verdict::Right,
        text: "// Rust 2024
            fn solve(s: &[u8], k: usize) -> Vec<usize> {
                let at: Vec<usize> = (0..s.len()).filter(|&i| s[i] == b'1').collect();
                let end = |i| if let Some(&p) = at.get(i + k) && p > 0 { p } else { at[at.len() - 1] };
                (0..at.len()).map(|i: usize| 2 * (end(i) - at[i])).collect()
            }",
    },
    Program {
        habit: "a string read into an array from index 1",
        file: "mine.cpp",
        verdict: Verdict::Right,
        text: r#"// C++17
            #include <iostream>
            char s[300005];
            int p[300005], k, m;
            int main() {
                std::cin >> k >> s + 1;
                for (int i = 1; s[i]; i++) if (s[i] == '1') p[++m] = i;
                for (int i = 1; i <= m; i++) std::cout << 2 * (p[std::min(i + k, m)] - p[i]) << ' ';
            }"#,
    },
    Program {
        habit: "match, from Python 3.10",
        file: "mine.py",
        verdict: Verdict::RightInCPython,
        text: "match open(0).read().split():\n  \
              case [k, road]: at = [i for i, c in enumerate(road) if c == '1']\n\
            print(*(2 * (at[min(i + int(k), len(at) - 1)] - at[i]) for i in range(len(at))))",
    },
    Program {
        habit: "no room for the zero that ends a string",
        file: "mine.cpp",
        verdict: Verdict::Overrun(5),
        text: r#"#include <cstdio>
            char road[300000];
            int at[300000], k, m;
            int main() {
                scanf("%d%s", &k, road);
                for (char *c = road; *c; c++) if (*c == '1') at[m++] = c - road;
                for (int i = 0; i < m; i++) printf("%d ", 2 * (at[i + k < m ? i + k : m - 1] - at[i]));
            }"#,
    },
    Program {
        habit: "indices from 1, in an array that has room for them from 0",
        file: "mine.cpp",
        verdict: Verdict::Overrun(7),
        text: r#"#include <iostream>
            int p[300000];
            int main() {
                int k, m = 0;
                std::string s;
                std::cin >> k >> s;
                for (int i = 0; i < int(s.size()); i++) if (s[i] == '1') p[++m] = i;
                for (int i = 1; i <= m; i++) std::cout << 2 * (p[std::min(i + k, m)] - p[i]) << ' ';
            }"#,
    },
    Program {
        habit: "an index past a vector's size and within its capacity, deep in a recursion",
        file: "mine.cpp",
        verdict: Verdict::Overrun(4),
        text: r#"#include <bits/stdc++.h>
            std::vector<int> at;
            void repeat_last(int depth) {
                if (depth == 0) at[at.size()] = at.back();
                else repeat_last(depth - 1);
            }
            int main() {
                size_t k;
                std::string s;
                std::cin >> k >> s;
                at.reserve(s.size() + 1);
                for (size_t i = 0; i < s.size(); i++) if (s[i] == '1') at.push_back(i);
                repeat_last(30);
                for (size_t i = 0; i < at.size(); i++)
                    std::cout << 2 * (at[std::min(i + k, at.size() - 1)] - at[i]) << ' ';
            }"#,
    },
    Program {
        habit: "a vector that was never sized",
        file: "mine.cpp",
        verdict: Verdict::Segfault,
        text: "#include <iostream>\n#include <vector>
            std::vector<int> at;
            int main() { std::cin >> at[0]; std::cout << at[0]; }",
    },
    Program {
        habit: "a loop that forgets to move on",
        file: "mine.cpp",
        verdict: Verdict::EndlessOutput,
        text: "#include <cstdio>\nint main() { for (int i = 0; i < 4;) printf(\"%99d \", i); }",
    },
    Program {
        habit: "one way only",
        file: "mine.py",
        verdict: Verdict::Wrong,
        text: "k, road = int(input()), input()\n\
            at = [i for i, c in enumerate(road) if c == '1']\n\
            print(*(at[min(i + k, len(at) - 1)] - at[i] for i in range(len(at))))",
    },
    Program {
        habit: "the same in Rust",
        file: "mine.rs",
        verdict: Verdict::Wrong,
        text: "fn solve(s: &[u8], k: usize) -> Vec<usize> {
                let at: Vec<usize> = (0..s.len()).filter(|&i| s[i] == b'1').collect();
                (0..at.len()).map(|i| at[(i + k).min(at.len() - 1)] - at[i]).collect()
            }",
    },
    Program {
        habit: "a global that is never reset, and one village too few",
        file: "mine.rs",
        verdict: Verdict::Wrong,
        text: "static mut AT: Vec<usize> = Vec::new();
            fn solve(s: &[u8], k: usize) -> Vec<usize> { unsafe {
                AT.extend((0..s.len()).filter(|&i| s[i] == b'1'));
                (0..AT.len()).map(|i| 2 * (AT[(i + k - 1).min(AT.len() - 1)] - AT[i])).collect()
            } }",
    },
    Program {
        habit: "no thought for the end of the road",
        file: "mine.rs",
        verdict: Verdict::Panic,
        text: "fn solve(s: &[u8], k: usize) -> Vec<usize> {
                let at: Vec<usize> = (0..s.len()).filter(|&i| s[i] == b'1').collect();
                (0..at.len()).map(|i| 2 * (at[i + k] - at[i])).collect()
            }",
    },
];
