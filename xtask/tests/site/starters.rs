//! The starters, as the pages list them: untouched, solved and solved wrongly.

use crate::common::{code, page, run_rust, select};

const MARK: &str = "// The check begins here.";

/// A starter's name, under which readers' text is stored and which must never change; its page; its
/// function; and a slip to make in the book's solution, with the start of what the check then says.
const STARTERS: [[&str; 6]; 7] = [
    ["villages", "villages/index", "solve", ".min(m - 1)", "", "Crashed on s = 1, k = 1\n"],
    [
        "rounds",
        "rounds/index",
        "solve",
        "if run[e] >= x {\n",
        "if run[e] == x {\n",
        "Wrong answer on s = 00\nexpected: [2, 1]\n     got: [1, 1]",
    ],
    [
        "trees",
        "trees/index",
        "solve",
        "for r in l..=n",
        "for r in l + 1..=n",
        "Wrong answer on s = 1, k = 0\n",
    ],
    [
        "circular-road",
        "villages/exercises",
        "circular",
        " + s.len()",
        " + s.len() + 1",
        "Wrong answer on s = 11, k = 1\n",
    ],
    [
        "longest-zero-run",
        "villages/exercises",
        "longest_zero_run",
        "walls[i] - 1",
        "walls[i]",
        "Wrong answer on s = 0, k = 0\nexpected: 1\n     got: 2",
    ],
    [
        "show-the-game",
        "rounds/exercises",
        "filling",
        ".fill(b'1')",
        ".reverse()",
        "Wrong answer on s = 1?, x = 2\nexpected: s with a digit",
    ],
    [
        "show-the-flips",
        "trees/exercises",
        "flips",
        "mirrored_beauty > beauty",
        "false",
        "Wrong answer on s = 1101, k = 1, a = 2\nexpected: flips for",
    ],
];

/// The book's solution: the first contest file, or the exercise's own program.
fn solution(path: &str, function: &str) -> String {
    let book = page(path.replace("index", "contest") + ".html");
    let listings =
        select(book.root_element(), ".contest, details.answer:has(pre)").into_iter().map(code);
    let start = format!("fn {function}(");
    let text = listings.into_iter().find(|text| text.contains(&start)).unwrap();
    text.replace(&format!("\n{start}"), &format!("\npub {start}"))
}

#[test]
fn every_starter_is_listed_here() {
    let book = page("print.html");
    let starters = select(book.root_element(), ".starter");
    assert_eq!(starters.len(), select(book.root_element(), "code.editable").len());
    let mut names: Vec<_> =
        starters.iter().flat_map(|starter| starter.attr("data-starter")).collect();
    let mut listed = STARTERS.map(|starter| starter[0]);
    names.sort();
    listed.sort();
    assert_eq!(names, listed);
}

#[test]
fn each_fails_as_it_stands_passes_when_solved_and_names_a_failing_input() {
    for [name, path, function, from, to, report] in STARTERS {
        let book = page(format!("{path}.html"));
        let starter = select(book.root_element(), &format!("[data-starter={name}]"))[0];
        assert!(select(starter, ".boring").is_empty());
        let (text, right) = (code(starter), solution(path, function));
        assert!(run_rust(&text, &[]).starts_with("Wrong answer on s = "), "{name}");

        let check = text.split_once(MARK).unwrap().1;
        for lesson in ["mod positions", "mod harmonic", "mod linear", "mod tables", "mod splits"] {
            assert!(!check.contains(lesson), "{name} gives {lesson} away");
        }
        let run = |solution: &str| {
            let text = format!("mod mine {{\n{solution}\n}}\nuse mine::{function};\n{check}");
            run_rust(&text, &["--edition=2024"])
        };
        let passed = run(&right);
        assert!(passed.ends_with(" inputs passed. Speed was not tested.\n"), "{name}: {passed}");
        assert!(right.contains(from), "{name}");
        let failed = run(&right.replace(from, to));
        assert!(failed.starts_with(report), "{name}: {failed}");
    }
}
