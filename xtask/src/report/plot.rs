//! A log-log plot of time against `n`, one curve to a method.

use super::with_commas;
use crate::bench::results::{Results, Row};
use binary_runs::tool::problem::Problem;
use figures::svg::{Point, Svg, stress};

/// With the labels on both sides, this is as wide as a small phone shows.
const LEFT: i32 = 52;
const RIGHT: i32 = 204;
const TOP: i32 = 24;
/// The height of a factor of ten.
const DECADE: i32 = 34;
const TIMES: [&str; 10] =
    ["100 ns", "1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s", "100 s"];
const BOTTOM: i32 = TOP + DECADE * (TIMES.len() as i32 - 1);
const POWERS: [&str; 7] = ["10", "10²", "10³", "10⁴", "10⁵", "10⁶", "10⁷"];

pub fn plot(results: &Results, problem: &Problem) -> String {
    let rows = results.select("curve", problem);
    let Some(largest) = rows.last() else { return String::new() };
    let decades = largest.size.ilog10().max(2) - 1;
    let x = |n: usize| {
        LEFT + (f64::from(RIGHT - LEFT) * ((n as f64).log10() - 1.0) / f64::from(decades)) as i32
    };
    let y = |millis: f64| BOTTOM - (f64::from(DECADE) * (millis.log10() + 4.0)) as i32;

    let mut svg = Svg::default();
    for (height, label) in (TOP..=BOTTOM).rev().step_by(DECADE as usize).zip(TIMES) {
        svg.line(&[(LEFT, height), (RIGHT, height)], "grid");
        svg.text((LEFT - 6, height), "note end", label);
    }
    for (power, label) in (1..=decades + 1).zip(POWERS) {
        svg.line(&[(x(10usize.pow(power)), TOP), (x(10usize.pow(power)), BOTTOM)], "grid");
        svg.text((x(10usize.pow(power)), BOTTOM + 14), "note", label);
    }
    svg.text(((LEFT + RIGHT) / 2, BOTTOM + 32), "note", "n");
    let limit = x(problem.contest.size);
    svg.line(&[(limit, TOP - 4), (limit, BOTTOM)], "dashed");
    svg.text((limit, TOP - 14), "note", "contest limit");

    let mut ends = Vec::new();
    for method in problem.methods {
        let point = |row: &Row| Some((x(row.size), y(row.millis(method.name)?)));
        let points: Vec<Point> = rows.iter().filter_map(point).collect();
        let Some(&(x, y)) = points.last() else { continue };
        let class = match method.name {
            "tuned" => "stroke dashed",
            name if name == problem.usual => "stroke current",
            _ => "stroke",
        };
        svg.line(&points, class);
        points.iter().for_each(|&point| svg.dot(point, 2, "ink"));
        ends.push(((x, y), method.name));
    }
    // From the bottom up, so that a crowded label moves away from the faster methods' lines.
    ends.sort();
    let mut below: Point = (0, 0);
    for &((x, y), name) in ends.iter().rev() {
        // A curve that stops short has faster ones on its right, and room above it on its left.
        let goes_left = ((LEFT + RIGHT) / 2..RIGHT).contains(&x);
        let highest = ends.iter().map(|&(end, _)| end).find(|end| goes_left && end.0 == x);
        let y = highest.map_or(y, |end| end.1) - 10;
        below = (x, if below.0 == x { y.min(below.1 - 15) } else { y });
        let (x, side) = if goes_left { (x - 2, "end") } else { (x + 4, "start") };
        svg.text((x, below.1), &stress(side, name == problem.usual), name);
    }

    let about = problem.shape(&largest.shape).map_or("", |shape| shape.about);
    let limit = with_commas(problem.contest.size);
    let description = format!("Running time against n for each method of {}", problem.title);
    format!(
        "<figure>\n<div class=\"picture\">{}</div>\n<figcaption>\n\n\
         The time to solve and to format the answers, against n, on inputs of one kind ({about}). \
         It leaves out starting the program, reading and writing, so its ratios differ from \
         those for whole programs. \
         Both axes are logarithmic, and the contest stops at n = {limit}. \
         The thick curve, with the bold name, is the usual solution.\n\n\
         </figcaption>\n</figure>",
        svg.finish((RIGHT + 74, BOTTOM + 42), &description)
    )
}
