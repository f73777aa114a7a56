//! The starters, as the pages list them: untouched, solved and solved wrongly.

use crate::common::{code, page, run_rust, select};
use binary_runs::tool::PROBLEMS;
use pretty_assertions::assert_eq;
use regex::Regex;
use std::collections::BTreeSet;
use std::fs;

const MARK: &str = "// The check begins here.";

struct Starter {
    /// Readers' text is stored under this, so it must never change.
    name: &'static str,
    page: &'static str,
    /// Their text has this function, so its signature must never change either.
    signature: &'static str,
    /// Wrong bodies for the function, each with the start of what the check says of it.
    wrong: &'static [[&'static str; 2]],
}

const STARTERS: [Starter; 7] = [
    Starter {
        name: "villages",
        page: "villages/index",
        signature: "fn solve(s: &[u8], k: usize) -> Vec<usize>",
        wrong: &[["vec![s[k].into()]", "Crashed on s = 1, k = 1\n"]],
    },
    Starter {
        name: "rounds",
        page: "rounds/index",
        signature: "fn solve(s: &[u8]) -> Vec<usize>",
        wrong: &[[
            "vec![1; s.len()]",
            "Wrong answer on s = 00\nexpected: [2, 1]\n     got: [1, 1]",
        ]],
    },
    Starter {
        name: "trees",
        page: "trees/index",
        signature: "fn solve(s: &[u8], k: usize) -> Vec<usize>",
        wrong: &[["vec![usize::from(s == b\"0\" || k > 0)]", "Wrong answer on s = 1, k = 0\n"]],
    },
    Starter {
        name: "circular-road",
        page: "villages/exercises",
        signature: "fn circular(s: &[u8], k: usize) -> Vec<usize>",
        wrong: &[["vec![0]", "Wrong answer on s = 11, k = 1\n"]],
    },
    Starter {
        name: "longest-zero-run",
        page: "villages/exercises",
        signature: "fn longest_zero_run(s: &[u8], k: usize) -> usize",
        wrong: &[["s.len() + 1", "Wrong answer on s = 0, k = 0\nexpected: 1\n     got: 2"]],
    },
    Starter {
        name: "show-the-game",
        page: "rounds/exercises",
        signature: "fn filling(s: &[u8], x: usize) -> Vec<u8>",
        wrong: &[
            ["vec![b'0'; s.len()]", "Wrong answer on s = 1, x = 1\nexpected: s with a digit"],
            [
                "s.iter().map(|&c| if c == b'?' { b'0' } else { c }).collect()",
                "Wrong answer on s = 1?, x = 2\nexpected: a filling with sets = 1",
            ],
        ],
    },
    Starter {
        name: "show-the-flips",
        page: "trees/exercises",
        signature: "fn flips(s: &[u8], k: usize, a: usize) -> Vec<usize>",
        wrong: &[
            ["vec![0]", "Wrong answer on s = 0, k = 0, a = 1\nexpected: at most k"],
            ["Vec::new()", "Wrong answer on s = 01, k = 1, a = 2\nexpected: flips for"],
        ],
    },
];

/// What follows the reader's text in the editor of a problem's statement.
pub fn check_of(problem: &str) -> String {
    let text = code(select(page(format!("{problem}/index.html")).root_element(), ".starter")[0]);
    text.split_once(MARK).unwrap().1.into()
}

/// The book's solution, as a draft: the first contest file, or the exercise's own listing.
fn solution(path: &str, function: &str) -> String {
    let book = page(path.replace("index", "contest") + ".html");
    let listings =
        select(book.root_element(), ".contest, details.answer:has(pre)").into_iter().map(code);
    let text = listings.into_iter().find(|text| text.contains(&format!("fn {function}(")));
    text.unwrap().replace("fn main(", "fn submit(")
}

#[test]
fn every_starter_is_listed_here() {
    let book = page("print.html");
    let starters = select(book.root_element(), ".starter");
    assert_eq!(starters.len(), select(book.root_element(), "code.editable").len());
    let mut names: Vec<_> =
        starters.iter().flat_map(|starter| starter.attr("data-starter")).collect();
    let mut listed = STARTERS.map(|starter| starter.name);
    names.sort();
    listed.sort();
    assert_eq!(names, listed);
}

#[test]
fn a_statements_editor_holds_nothing_of_the_solution() {
    for Starter { name, page: path, .. } in STARTERS.iter().filter(|s| s.page.ends_with("index")) {
        let text = code(select(page(format!("{path}.html")).root_element(), ".starter")[0]);
        let modules = text.split("mod ").skip(1).flat_map(|rest| rest.split(' ').next());
        assert_eq!(modules.collect::<Vec<_>>(), ["brute", "check", "strings"], "{name}");
    }
}

/// Such drafts are stored: a reader could mend a pasted solution by deleting its `main`.
#[test]
fn a_draft_may_have_its_own_copy_of_a_lessons_module() {
    let methods = PROBLEMS.iter().flat_map(|problem| problem.methods).map(|method| method.name);
    let names: BTreeSet<_> = methods.chain(["lines"]).filter(|&name| name != "brute").collect();
    let own =
        |name| format!("mod {name} {{ pub struct Mine; }} const _: {name}::Mine = {name}::Mine;");
    let modules: String = names.into_iter().map(own).collect();
    for Starter { name, page: path, .. } in STARTERS {
        let book = page(format!("{path}.html"));
        let text = code(select(book.root_element(), &format!("[data-starter={name}]"))[0]);
        assert!(run_rust(&format!("{modules}\n{text}"), &[]).starts_with("Wrong answer"), "{name}");
    }
}

/// The modules that the problem's own pages in the table of contents list, but for its `main`.
fn lesson_modules(problem: &str) -> BTreeSet<String> {
    let read = |path: &str| fs::read_to_string(xtask::root().join("book").join(path)).unwrap();
    let summary = read("SUMMARY.md");
    let part = summary.split("\n# ").find(|part| part.contains(&format!("({problem}/index.md)")));
    let pages = part.unwrap().split(['(', ')']).filter(|path| path.ends_with(".md"));
    let text: String = pages.map(read).collect();
    let files = Regex::new(&format!(r"src/{problem}/(\w+)\.rs")).unwrap();
    let names = files.captures_iter(&text).map(|found| found[1].to_string());
    names.filter(|name| !["program", "mistakes", "exercises"].contains(&&**name)).collect()
}

#[test]
fn an_exercises_editor_has_every_module_of_its_lesson() {
    for problem in ["villages", "rounds", "trees"] {
        let book = page(format!("{problem}/exercises.html"));
        let modules = lesson_modules(problem);
        assert!(modules.len() > 1, "{modules:?}");
        let uses: String = modules.iter().map(|name| format!("use {name}::*;")).collect();
        for starter in select(book.root_element(), ".starter") {
            run_rust(&format!("const _: () = {{ {uses} }};\n{}", code(starter)), &[]);
        }
    }
}

#[test]
fn each_fails_as_it_stands_passes_when_solved_and_names_a_failing_input() {
    for Starter { name, page: path, signature, wrong } in STARTERS {
        let function = &signature["fn ".len()..signature.find('(').unwrap()];
        let book = page(format!("{path}.html"));
        let starter = select(book.root_element(), &format!("[data-starter={name}]"))[0];
        assert!(select(starter, ".boring").is_empty());
        let (text, right) = (code(starter), solution(path, function));
        assert!(run_rust(&text, &[]).starts_with("Wrong answer on s = "), "{name}");

        let check = text.split_once(MARK).unwrap().1;
        let run = |mine: String| run_rust(&format!("{mine}\n{check}"), &["--edition", "2021"]);
        let passed = run(right);
        assert!(passed.starts_with("All "), "{name}: {passed}");
        for [body, report] in wrong {
            let failed = run(format!("{signature} {{ {body} }}"));
            assert!(failed.starts_with(report), "{name}: {failed}");
        }
    }
}
