//! The input generators. A shape keeps its output for a seed in every release.

use crate::tool::problem::{Case, Shape};
use crate::tool::random::{Random, periodic};

pub const SHAPES: &[Shape] = &[
    Shape {
        name: "random",
        about: "0 and 1 equally likely, k = n/4",
        make: |random, n| vec![Case::new(random.string(b"01", n), n / 4)],
    },
    Shape {
        name: "few-flips",
        about: "0 and 1 equally likely, k = n/100",
        make: |random, n| vec![Case::new(random.string(b"01", n), n / 100)],
    },
    Shape {
        name: "all-flips",
        about: "0 and 1 equally likely, k = n: the largest tables and answers",
        make: |random, n| vec![Case::new(random.string(b"01", n), n)],
    },
    Shape {
        name: "alternating",
        about: "0101...01, k = n/4: ties everywhere",
        make: |_, n| vec![Case::new(periodic(b"01", n), n / 4)],
    },
    Shape {
        name: "mostly-ones",
        about: "nine trees in ten are 1, k = n/2",
        make: |random, n| vec![Case::new(random.string(b"0111111111", n), n / 2)],
    },
    Shape {
        name: "long-runs",
        about: "runs of 0 and 1, each up to n/30 + 3 long, k = n/5",
        make: |random, n| vec![Case::new(random.runs(b"01", n, n / 30 + 3), n / 5)],
    },
    Shape {
        name: "gradient",
        about: "from all 0 to all 1 by degrees, k = n/4: the best windows keep changing",
        make: |random, n| {
            let tree = |i| b'0' + u8::from(random.within(0..=n - 1) < i);
            vec![Case::new((0..n).map(tree).collect::<Vec<u8>>(), n / 4)]
        },
    },
    Shape {
        name: "many-cases",
        about: "up to 1000 random cases that share the length n",
        make: many_cases,
    },
];

pub const EXTREMES: &[Shape] = &[
    Shape {
        name: "all-oaks",
        about: "000...0, k = 0: the greatest l0 and the greatest answer",
        make: |_, n| vec![Case::new(periodic(b"0", n), 0)],
    },
    Shape {
        name: "all-firs",
        about: "111...1, k = 0: the greatest l1, and no oak to be had",
        make: |_, n| vec![Case::new(periodic(b"1", n), 0)],
    },
    Shape {
        name: "fell-every-fir",
        about: "111...1, k = n: the greatest cost, and the most lines",
        make: |_, n| vec![Case::new(periodic(b"1", n), n)],
    },
    Shape {
        name: "no-flips",
        about: "00...01010...011...1, k = 0: two long runs, far apart",
        make: |_, n| {
            let parts = [periodic(b"0", n / 4), periodic(b"10", n / 2), periodic(b"1", n)];
            vec![Case::new(&parts.concat()[..n], 0)]
        },
    },
    Shape {
        name: "late-change",
        about: "11...1011...100, k = 1: the best line changes as late as a = n/2",
        make: |_, n| {
            let tree = |i| b'0' + u8::from(i != n.saturating_sub(3) / 2 && i + 2 < n);
            vec![Case::new((0..n).map(tree).collect::<Vec<u8>>(), 1)]
        },
    },
    Shape {
        name: "great-leap",
        about: "00...010...011...101...1, k = 1: the best l0 doubles from one a to the next",
        make: |_, n| {
            let (oaks, firs) = (periodic(b"0", n / 6), periodic(b"1", n / 3));
            let s = [&oaks[..], b"1", &oaks, &firs, b"0", &firs, b"111"].concat();
            vec![Case::new(&s[..n], 1)]
        },
    },
    Shape {
        name: "many-changes",
        about: "ever longer runs of 1 between single zeros: dozens of lines take a turn on top",
        make: |_, n| {
            let k = (n as f64).sqrt() as usize;
            let runs = (1..).flat_map(|length| [periodic(b"0", 1), periodic(b"1", length)]);
            let mut s: Vec<u8> = runs.flatten().take(n - k).collect();
            s.extend(periodic(b"0", k));
            vec![Case::new(s, k)]
        },
    },
    Shape {
        name: "even-split",
        about: "thick with 1, then thick with 0, with flips enough for both: the budget must be split",
        make: |random, n| {
            let cut = random.within(n / 3..=n / 2);
            let oaks = periodic(b"100", cut);
            let firs = periodic(b"1111111111110", n.saturating_sub(cut + n / 6));
            let mut s = [periodic(b"1", n / 6), oaks, firs].concat();
            s.reverse();
            vec![Case::new(s, cut / 3 + n / 60)]
        },
    },
    Shape {
        name: "large-then-small",
        about: "one case of 2n/3 trees with k = n/3, and then up to 999 tiny ones",
        make: |random, n| {
            let t = (n / 3).min(super::PROBLEM.contest.cases - 1);
            let mut cases = vec![Case::new(random.string(b"01", n - t), n / 3)];
            cases.extend((0..t).map(|_| Case::new(random.string(b"01", 1), random.within(0..=1))));
            cases
        },
    },
    Shape {
        name: "far-apart-cases",
        about: "up to 1000 cases of one tree, of which every 256th is long: state that is left lying",
        make: |random, n| {
            let t = ((n + 2) / 3).min(super::PROBLEM.contest.cases);
            let mut cases: Vec<Case> = (0..t).map(|_| Case::new("1", 0)).collect();
            let long = (t + 255) / 256;
            for i in 0..long {
                let length = 1 + (n - t + i) / long;
                cases[256 * i] = Case::new(random.string(b"01", length), length >> (2 * i + 1));
            }
            cases
        },
    },
    Shape {
        name: "mixed",
        about: "stretches of every length and density, and a k of any size",
        make: |random, n| {
            let s = random.patchwork(&[b"0", b"1", b"1", b"01", b"00001", b"01111111"], n);
            vec![Case::new(s, random.any_size(n))]
        },
    },
];

fn many_cases(random: &mut Random, n: usize) -> Vec<Case> {
    let t = ((n + 2) / 3).min(super::PROBLEM.contest.cases);
    let mut lengths = vec![1; t];
    for _ in t..n {
        lengths[random.within(0..=t - 1)] += 1;
    }
    let case = |n| Case::new(random.string(b"01", n), random.within(0..=n));
    lengths.into_iter().map(case).collect()
}
