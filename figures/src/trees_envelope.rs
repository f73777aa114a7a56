//! The lines `a·l0 + l1` and their upper envelope.

use crate::input::{BadInput, Input};
use crate::svg::{Point, Svg, stress};
use crate::trees::{A, K, SAMPLE, budget};
use crate::{Figure, Frame, spaced};
use binary_runs::trees::envelope::{Line, envelope_of, highest};
use binary_runs::trees::tables::partners;

pub static FIGURE: Figure =
    Figure { name: "trees-envelope", alphabet: "01", sample: SAMPLE, numbers: &[K, A], draw };

const LEFT: i32 = 44;
const RIGHT: i32 = 262;
const TOP: i32 = 30;
const LABEL: i32 = 15;

/// The plot shows `a` from 0 to `widest`, and beauty from 0 to `highest`.
struct Axes {
    widest: i64,
    highest: i64,
    bottom: i32,
}

impl Axes {
    fn point(&self, a: i64, value: i64) -> Point {
        let x = LEFT + (i64::from(RIGHT - LEFT) * a / self.widest) as i32;
        (x, self.bottom - (i64::from(self.bottom - TOP) * value / self.highest) as i32)
    }

    fn draw(&self, svg: &mut Svg) {
        svg.line(&[(LEFT, TOP), (LEFT, self.bottom), (RIGHT, self.bottom)], "thin");
        svg.text((4, 10), "note start", "beauty");
        svg.text(((LEFT + RIGHT) / 2, self.bottom + 30), "note", "a");
        for a in (0..=self.widest).step_by(1 + self.widest as usize / 12) {
            svg.text((self.point(a, 0).0, self.bottom + 12), "note", a);
        }
        let gap = [1, 2, 5, 10, 20, 50, 100].into_iter().find(|gap| gap * 8 >= self.highest);
        for value in (0..=self.highest).step_by(gap.unwrap_or(200) as usize) {
            svg.text((LEFT - 8, self.point(0, value).1), "note end", value);
        }
    }
}

/// The steps: each line in order of slope, then the answers.
fn draw(input: &Input, step: usize) -> Result<Frame, BadInput> {
    let (s, a, (k, note)) = (&input.s, input.numbers[1], budget(input));
    let partner = partners(s, k);
    let line = |(slope, l1): (i64, &Option<usize>)| Some(Line { slope, constant: (*l1)? as i64 });
    let lines: Vec<Line> = (0..).zip(&partner).filter_map(line).collect();
    let step = step.min(lines.len());
    let now = lines.get(step).copied();
    // The envelope of the lines that are flatter than `slope`.
    let envelope = |slope: usize| Vec::from(envelope_of(&partner[..slope]));
    let top = envelope(now.map_or(partner.len(), |line| line.slope as usize + 1));
    let widest = s.len().max(a);
    let axes = Axes {
        widest: widest as i64,
        highest: highest(&mut envelope_of(&partner), widest as i64),
        bottom: TOP + 280.max(LABEL * lines.len() as i32),
    };

    let mut svg = Svg::default();
    axes.draw(&mut svg);
    let shown = &lines[..lines.len().min(step + 1)];
    let mut lowest_label = 0;
    for &line in shown.iter().rev() {
        let end = axes.point(axes.widest, line.at(axes.widest));
        let class = if top.contains(&line) { "stroke" } else { "dashed" };
        svg.line(&[axes.point(0, line.constant), end], &stress(class, now == Some(line)));
        // Under the label above, with room left for those below.
        let below = lines.iter().filter(|other| other.slope < line.slope).count() as i32;
        lowest_label = end.1.max(lowest_label + LABEL).min(axes.bottom - LABEL * below);
        svg.text((RIGHT + 10, lowest_label), &stress("note start", now == Some(line)), name(line));
    }
    let mut queue = top.clone().into();
    let answers: Vec<i64> = (1..=axes.widest).map(|a| highest(&mut queue, a)).collect();
    let points: Vec<Point> = (1..).zip(&answers).map(|(a, &v)| axes.point(a, v)).collect();
    svg.line(&points, "envelope");
    points.iter().for_each(|&point| svg.dot(point, 3, "ink"));
    svg.line(&[points[a - 1], (points[a - 1].0, axes.bottom)], "thin");
    svg.dot(points[a - 1], 7, "stroke current");

    let sentence = note
        + &match now {
            Some(line) => about_line(line, &envelope(line.slope as usize), &top),
            None => {
                let winner = top.iter().max_by_key(|line| line.at(a as i64));
                format!(
                    "At a = {a} the top line is {}, of height {}; the dots up to a = {} give the output, {}.",
                    name(*winner.expect("there is always a line")),
                    answers[a - 1],
                    s.len(),
                    spaced(&answers[..s.len()])
                )
            }
        };
    let svg = svg.finish((RIGHT + 72, axes.bottom + 40), &sentence);
    Ok(Frame { step, steps: lines.len() + 1, sentence, svg })
}

fn name(Line { slope, constant }: Line) -> String {
    format!("{slope}a + {constant}")
}

fn about_line(line: Line, before: &[Line], after: &[Line]) -> String {
    let hidden: Vec<String> = before[after.len() - 1..].iter().copied().map(name).collect();
    let line = name(line);
    match &hidden[..] {
        _ if before.is_empty() => format!("The flattest line, {line}, starts the envelope."),
        [] => format!(
            "{line} is the steepest so far, so it joins the envelope, and it hides no line."
        ),
        _ => format!(
            "{line} joins the envelope and hides {}, overtaken before coming out on top.",
            hidden.join(" and ")
        ),
    }
}
