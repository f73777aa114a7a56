//! Every method against the samples, against brute force, and against the others at full size.

use binary_runs::tool::judge::plan::all_cases;
use binary_runs::tool::problem::{Case, Method};
use binary_runs::tool::{PROBLEMS, problem_named};
use binary_runs::{rounds, trees, villages};
use pretty_assertions::assert_eq;

fn answers(method: &Method, case: &Case) -> Vec<usize> {
    let line = method.output(std::slice::from_ref(case));
    line.split_whitespace().map(|answer| answer.parse().unwrap()).collect()
}

#[test]
fn every_method_passes_every_sample() {
    for problem in PROBLEMS {
        for (case, expected) in (problem.samples)() {
            for method in problem.methods {
                assert_eq!(answers(method, &case), expected, "{} on {}", method.name, case.text());
            }
        }
    }
}

#[test]
fn every_method_agrees_with_brute_force_on_all_short_strings() {
    for problem in PROBLEMS {
        let max_len = if problem.alphabet.len() == 2 { 10 } else { 8 };
        for case in all_cases(problem, max_len) {
            let expected = answers(problem.method("brute").unwrap(), &case);
            for method in problem.methods.iter().filter(|method| method.name != "brute") {
                let (name, s, k) = (method.name, case.text(), case.k);
                assert_eq!(answers(method, &case), expected, "{name} on {s}, k = {k}");
            }
        }
    }
}

#[test]
fn no_short_string_is_left_out() {
    let count = |name, max_len| all_cases(problem_named(name).unwrap(), max_len).count();
    assert_eq!(count("villages", 10), (1..=10).map(|n| ((1 << n) - 1) * (n + 1)).sum::<usize>());
    assert_eq!(count("rounds", 8), (1..=8).map(|n| 3usize.pow(n)).sum::<usize>());
    assert_eq!(count("trees", 10), (1..=10).map(|n| (1 << n) * (n + 1)).sum::<usize>());
}

#[test]
fn methods_agree_on_every_shape_up_to_the_contest_limits() {
    for problem in PROBLEMS {
        let sizes = [1, 2, 9, 63, 64, 65, 128, 1025, problem.contest.size];
        for (shape, size) in problem.all_shapes().flat_map(|shape| sizes.map(|n| (shape, n))) {
            let cases = shape.generate(size, 7);
            let mut expected = None;
            for method in problem.methods.iter().filter(|method| method.admits(&cases)) {
                let output = method.output(&cases);
                let same = output == *expected.get_or_insert_with(|| output.clone());
                assert!(same, "{} {} on {}, size {size}", problem.name, method.name, shape.name);
            }
        }
    }
}

#[test]
fn trees_answers_pass_32_bits() {
    let s = vec![b'0'; 100_000];
    for method in [trees::sweep, trees::tuned] {
        assert_eq!(method(&s, 3).last(), Some(&10_000_000_000));
    }
}

#[test]
fn an_empty_string_has_no_answers() {
    for method in [villages::brute, villages::positions, villages::tuned] {
        assert!(method(b"", 0).is_empty());
    }
    for method in [rounds::brute, rounds::harmonic, rounds::linear, rounds::tuned] {
        assert!(method(b"").is_empty());
    }
    for method in [trees::brute, trees::tables, trees::splits, trees::sweep, trees::tuned] {
        assert!(method(b"", 0).is_empty());
    }
}

#[test]
fn any_k_will_do() {
    for method in [villages::brute, villages::positions, villages::tuned] {
        assert_eq!(method(b"01101", 0), [0, 0, 0]);
        assert_eq!(method(b"01101", usize::MAX), [6, 4, 0]);
        assert!(method(b"000", 1).is_empty());
    }
    for method in [trees::brute, trees::tables, trees::splits, trees::sweep, trees::tuned] {
        assert_eq!(method(b"101", usize::MAX), [3, 6, 9]);
    }
}

#[test]
#[should_panic(expected = "too many fillings")]
fn rounds_brute_refuses_64_unknowns() {
    rounds::brute(&[b'?'; 64]);
}
