//! One cut of the sweep: the zero windows that start there, each beside its ones window.

use crate::input::{BadInput, Input, Number};
use crate::svg::{CELL, Svg, centre, edge};
use crate::trees::{K, budget};
use crate::{Figure, Frame, count};
use binary_runs::trees::lookup::{after_each, extend_row};
use std::ops::Range;

pub static FIGURE: Figure = Figure {
    name: "trees-sweep",
    alphabet: "01",
    sample: "011010101",
    numbers: &[Number { initial: 2, ..K }],
    draw,
};

const PLAN: i32 = 20;
const STOPS: i32 = 56;
const PAIRS: i32 = 82;
const PITCH: i32 = 22;

struct Pair {
    j: usize,
    zeros: Range<usize>,
    ones: Range<usize>,
    /// The entry of `row` that gives the ones window, unless the one that ends at the cut is longer.
    b: Option<usize>,
}

struct Cut {
    l: usize,
    row: Vec<i32>,
    ends: Vec<i32>,
    pairs: Vec<Pair>,
}

/// The loop of `sweep`, which here also keeps where each window lies. A test compares their pairs.
fn cuts(s: &[u8], k: usize) -> Vec<Cut> {
    let (n, after_zero, after_one) = (s.len(), after_each(s, b'0'), after_each(s, b'1'));
    let (mut row, mut windows) = (vec![0; k + 1], vec![0..0; k + 1]);
    let (mut cuts, mut zeros) = (Vec::new(), 0);
    for l in 0..=n {
        let (ends, at_one) = (&after_one[l - zeros + 1..], s.get(l) == Some(&b'1'));
        if !at_one {
            extend_row(&mut row, &after_zero[..=zeros], l as i32);
            for (window, &length) in windows.iter_mut().zip(&row) {
                if window.len() < length as usize {
                    *window = l - length as usize..l;
                }
            }
        }
        let is_settled =
            |&j: &usize| if at_one { j == ends.len() - 1 } else { l == 0 || s[l - 1] == b'1' };
        let pair = |j: usize| {
            let b = zeros.min(k - j);
            let (kept, here) = (windows[b].clone(), after_zero[zeros - b] as usize..l);
            let (ones, b) = if here.len() > kept.len() { (here, None) } else { (kept, Some(b)) };
            Pair { j, zeros: l..ends[j] as usize - 1, ones, b }
        };
        let pairs = (0..ends.len().min(k + 1)).filter(is_settled).map(pair).collect();
        cuts.push(Cut { l, row: row.clone(), ends: ends.into(), pairs });
        zeros += usize::from(!at_one);
    }
    cuts
}

/// The steps: each cut, then the last of those with the most pairs.
fn draw(input: &Input, step: usize) -> Result<Frame, BadInput> {
    let (s, n, (k, mut note)) = (&input.s, input.s.len(), budget(input));
    let cuts = cuts(s, k);
    let step = step.min(cuts.len());
    let busiest = cuts.iter().max_by_key(|cut| cut.pairs.len()).expect("there is a cut");
    let cut = cuts.get(step).unwrap_or(busiest);
    if step == cuts.len() {
        note += "No cut has more pairs than this one. ";
    }

    let mut svg = Svg::default();
    svg.cuts(10, n);
    svg.string(PLAN, "s", s);
    svg.rect((edge(n) + 1, PLAN + 1), (CELL - 2, CELL - 2), "dashed");
    svg.text((centre(n), PLAN + CELL / 2), "note", 1);
    svg.label(STOPS, "number");
    for (j, &end) in cut.ends.iter().enumerate().take(k + 1) {
        svg.text((centre(end as usize - 1), STOPS), "", j);
    }
    for (y, pair) in (PAIRS..).step_by(PITCH as usize).zip(&cut.pairs) {
        draw_pair(&mut svg, y, n, pair);
    }
    let bottom = PAIRS + PITCH * busiest.pairs.len() as i32;
    svg.line(&[(edge(cut.l), PLAN - 2), (edge(cut.l), bottom - 10)], "stroke current");
    svg.label(bottom + 8, "b");
    svg.label(bottom + 28, "row[b]");
    for (b, length) in cut.row.iter().enumerate() {
        svg.text((centre(b), bottom + 8), "note", b);
        svg.rect((edge(b) + 1, bottom + 17), (CELL - 2, CELL - 2), "cell");
        svg.text((centre(b), bottom + 28), "", length);
    }

    let sentence = note + &about(s, cut);
    let svg = svg.finish((edge(n) + 60, bottom + 42), &sentence);
    Ok(Frame { step, steps: cuts.len() + 1, sentence, svg })
}

fn draw_pair(svg: &mut Svg, y: i32, n: usize, Pair { j, zeros, ones, b }: &Pair) {
    svg.label(y, format!("j = {j}"));
    for (window, class) in [(ones, "cell one"), (zeros, "cell zero")] {
        if !window.is_empty() {
            svg.bar(y, window.clone(), class);
            svg.text(((edge(window.start) + edge(window.end)) / 2, y), "note", window.len());
        }
    }
    let source = b.map_or("to cut".into(), |b| format!("row[{b}]"));
    svg.text((edge(n) + 8, y), "note start", source);
}

fn about(s: &[u8], Cut { l, ends, pairs, .. }: &Cut) -> String {
    let lengths = |pair: &Pair| format!("({}, {})", pair.zeros.len(), pair.ones.len());
    let gives = pairs.iter().map(lengths).collect::<Vec<_>>().join(", ");
    let gives = format!("(l₀, l₁) = {gives}");
    if s.get(*l) == Some(&b'1') {
        let outcome = match &pairs[..] {
            [] => "which is more than k".into(),
            [Pair { b: Some(_), .. }] => format!("and gives {gives}"),
            _ => format!("and the ones window up to the cut beats the row, for {gives}"),
        };
        format!(
            "Cut {l} is before a 1, so the row stays, and only the whole suffix can be settled. It costs {}, {outcome}.",
            ends.len() - 1
        )
    } else if pairs.is_empty() {
        format!("Cut {l} extends the row. A 0 comes before it, so no settled window starts here.")
    } else {
        format!(
            "Cut {l} extends the row, and starts {}, one for each cost j. With the row spending the other flips, that gives {gives}.",
            count(pairs.len(), "zero window")
        )
    }
}
