//! What the figures say and draw.

use binary_runs::strings::all_strings;
use binary_runs::{rounds, trees, villages};
use figures::svg::{CELL, MARGIN};
use figures::{FIGURES, FINISHED, Frame, figure_named};
use pretty_assertions::assert_eq;
use std::ops::Range;

fn at_step(name: &str, s: &[u8], numbers: &[usize], step: usize) -> Frame {
    let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    let numbers: Vec<&str> = numbers.iter().map(String::as_str).collect();
    figure_named(name).unwrap().frame(str::from_utf8(s).unwrap(), &numbers, step).unwrap()
}

fn finished(name: &str, s: &[u8], numbers: &[usize]) -> Frame {
    at_step(name, s, numbers, FINISHED)
}

#[track_caller]
fn assert_says(frame: &Frame, words: &str) {
    assert!(frame.sentence.contains(words), "{:?} lacks {words:?}", frame.sentence);
}

fn output<T: ToString>(answers: &[T]) -> String {
    format!(" {}.", answers.iter().map(T::to_string).collect::<Vec<_>>().join(" "))
}

fn marks(frame: &Frame, class: &str) -> usize {
    frame.svg.matches(&format!("class=\"{class}\"")).count()
}

#[test]
fn villages_ends_with_the_answers_of_brute_force() {
    for s in all_strings(b"01", 6).into_iter().filter(|s| s.contains(&b'1')) {
        for k in 1..=s.len() {
            assert_says(
                &finished("villages-positions", &s, &[k]),
                &output(&villages::brute(&s, k)),
            );
        }
    }
}

#[test]
fn rounds_draws_as_many_sets_as_brute_force_counts() {
    for s in all_strings(b"01?", 5) {
        let (answers, frame) = (rounds::brute(&s), finished("rounds-linear", &s, &[]));
        assert_says(&frame, &output(&answers));
        let blocks = rounds::linear::find_blocks(&s).len();
        let bars = marks(&frame, "set") + marks(&frame, "hollow");
        assert_eq!(bars - blocks, answers.iter().sum::<u32>() as usize);
        for (x, sets) in (1..).zip(answers) {
            for name in ["rounds-windows", "rounds-harmonic"] {
                let frame = finished(name, &s, &[x]);
                assert_says(&frame, &format!("has {sets} set"));
                assert_eq!(marks(&frame, "set"), sets as usize);
            }
        }
    }
}

#[test]
fn trees_shows_a_planting_that_attains_the_answer_of_brute_force() {
    for s in all_strings(b"01", 5) {
        for k in 0..=s.len() + 1 {
            let answers = trees::brute(&s, k);
            assert_says(&finished("trees-envelope", &s, &[k, 1]), &output(&answers));
            assert_says(&finished("trees-splits", &s, &[k]), &output(&answers));
            let longest = trees::splits::best_in_prefixes(&s, b'1', k)[s.len()];
            assert_says(&finished("trees-tables", &s, &[k]), &format!("= {longest}."));
            for (a, &answer) in (1..).zip(&answers) {
                let frame = finished("trees-windows", &s, &[k, a]);
                assert_says(&frame, &format!("= {answer}."));
                let characters = frame.svg.split("class=\"character\">").skip(1 + s.len());
                let planted: Vec<u8> = characters.map(|rest| rest.as_bytes()[0]).collect();
                assert!(s.iter().zip(&planted).filter(|(c, d)| c != d).count() <= k);
                assert_eq!(trees::brute(&planted, 0)[a - 1], answer);
            }
        }
    }
}

/// The windows that the bars of this class cover. A character's cell is higher than a bar.
fn bars(frame: &Frame, class: &str) -> Vec<(i32, Range<usize>)> {
    let document = roxmltree::Document::parse(&frame.svg).unwrap();
    let read = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse::<i32>().unwrap();
    let all = document.descendants().filter(|node| node.attribute("class") == Some(class));
    let window = |node| {
        let start = (read(node, "x") - MARGIN) / CELL;
        (read(node, "y"), start as usize..(start + read(node, "width") / CELL + 1) as usize)
    };
    all.filter(|&node| read(node, "height") == 16).map(window).collect()
}

#[test]
fn the_sweep_shows_the_pairs_of_the_real_one_as_affordable_windows_on_each_side_of_the_cut() {
    for s in all_strings(b"01", 7) {
        for k in 0..=s.len() {
            let [mut shown, mut real] = [(); 2].map(|_| vec![None; s.len() + 1]);
            trees::sweep::sweep(&s, k, &mut real);
            for l in 0..=s.len() {
                let frame = at_step("trees-sweep", &s, &[k], l);
                for pair in frame.sentence.split('(').skip(2) {
                    let mut lengths = pair.split([',', ' ', ')']).flat_map(str::parse::<usize>);
                    let l0 = lengths.next().unwrap();
                    shown[l0] = shown[l0].max(lengths.next());
                }
                let ones_bars = bars(&frame, "cell one");
                for (y, zeros) in bars(&frame, "cell zero") {
                    let ones = ones_bars.iter().find(|bar| bar.0 == y);
                    let ones = ones.map_or(0..0, |bar| bar.1.clone());
                    assert!(ones.end <= l && zeros.start == l);
                    assert_says(&frame, &format!("({}, {})", zeros.len(), ones.len()));
                    let flips = zeros.filter(|&i| s[i] == b'1');
                    assert!(flips.chain(ones.filter(|&i| s[i] == b'0')).count() <= k);
                }
            }
            assert_eq!(shown, real, "{}, k = {k}", s.escape_ascii());
        }
    }
}

#[test]
fn every_step_is_new_well_formed_and_inside_its_box() {
    let strings = ["1", "0001101", &"1".repeat(32), &"01".repeat(16), &"0001".repeat(8)];
    for figure in FIGURES {
        let most = figure.numbers.first().map_or(0, |number| number.most).to_string();
        for (s, numbers) in strings.iter().flat_map(|s| [(s, ["3", "1"]), (s, [&most, "32"])]) {
            let (mut seen, steps) = (Vec::new(), figure.frame(s, &numbers, 0).unwrap().steps);
            for step in (0..steps).step_by(1 + steps / 60) {
                let frame = figure.frame(s, &numbers, step).unwrap();
                assert_eq!(frame.step, step);
                assert_inside(&frame.svg);
                let now = frame.svg;
                assert!(!seen.contains(&now), "{now}");
                seen.push(now);
            }
        }
    }
}

fn assert_inside(svg: &str) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let view_box: Vec<&str> =
        document.root_element().attribute("viewBox").unwrap().split(' ').collect();
    for (place, side, room) in [("x", "width", view_box[2]), ("y", "height", view_box[3])] {
        let read =
            |node: roxmltree::Node, name| node.attribute(name).map(|v| v.parse::<i32>().unwrap());
        let room: i32 = room.parse().unwrap();
        for node in document.descendants().filter(|node| node.has_attribute(place)) {
            let (at, size) = (read(node, place).unwrap(), read(node, side).unwrap_or(0));
            assert!(at >= 0 && size >= 0 && at + size <= room, "{node:?} is outside {room}");
        }
    }
}

#[test]
fn a_round_that_one_player_lost_lies_between_the_first_window_and_the_third_streak() {
    let (figure, mut shown) = (figure_named("rounds-streaks").unwrap(), 0);
    for s in all_strings(b"01?", 8) {
        let said = |step| figure.frame(str::from_utf8(&s).unwrap(), &["3"], step).unwrap().sentence;
        let (pair, end) = (said(3), said(4));
        let numbers = [&pair, &end].map(|text| text.split([' ', ',', '.']).flat_map(str::parse));
        if let [lost, first, third, moved, x] =
            numbers.into_iter().flatten().collect::<Vec<usize>>()[..]
        {
            assert_eq!(s[lost], if pair.contains("Bob") { b'0' } else { b'1' });
            assert!(first <= lost && lost < third && moved == third - (first - x));
            shown += 1;
        }
    }
    assert!(shown > 0);
}

#[test]
fn a_k_above_n_is_lowered_with_a_word() {
    for name in ["trees-windows", "trees-tables", "trees-splits", "trees-envelope", "trees-sweep"] {
        assert_says(&finished(name, b"010", &[4, 1]), "k counts as 3");
        assert!(!finished(name, b"010", &[3, 1]).sentence.contains("counts as"));
    }
}

#[test]
fn the_envelope_says_which_dots_are_the_output() {
    assert_says(
        &finished("trees-envelope", b"0101", &[1, 20]),
        "a = 4 give the output, 4 7 10 13.",
    );
}

#[test]
fn blanks_are_ignored() {
    let figure = figure_named("villages-positions").unwrap();
    let untidy = figure.frame(" 101\u{a0}101\t", &[" 2 "], FINISHED).unwrap();
    assert_eq!(untidy.svg, figure.finished_sample().svg);
}

#[test]
fn bad_input_names_its_field_and_its_cause() {
    for (name, s, numbers, field, words) in [
        ("villages-positions", "", ["1", ""], "s", "Type a string of 0 and 1"),
        ("villages-positions", "000", ["1", ""], "s", "at least one village"),
        ("villages-positions", "1?", ["1", ""], "s", "Character 2"),
        ("villages-positions", "1", ["0", ""], "k", "from 1 to 300000"),
        ("rounds-linear", "é<b>", ["", ""], "s", "only 0, 1 and ?"),
        ("rounds-linear", &"?".repeat(33), ["", ""], "s", "32 characters, not 33"),
        ("rounds-harmonic", "01", ["1.5", ""], "x", "whole number"),
        ("trees-windows", "01", ["-1", "1"], "k", "from 0"),
        ("trees-envelope", "01", ["1", "99999999999999999999"], "a", "to 32"),
    ] {
        let bad = figure_named(name).unwrap().frame(s, &numbers, 0).err().unwrap();
        assert!(bad.field == field && bad.message.contains(words), "{name} {s}: {bad:?}");
    }
}
