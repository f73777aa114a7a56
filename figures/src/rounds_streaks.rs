//! Three failed jumps, one after another, and why they leave the first window behind.

use crate::input::{BadInput, Input, MAX_LENGTH, Number};
use crate::svg::{CELL, Svg, centre, edge, stress};
use crate::{Figure, Frame};
use binary_runs::rounds::harmonic::runs;
use binary_runs::rounds::trace::ends_tried;

pub static FIGURE: Figure = Figure {
    name: "rounds-streaks",
    alphabet: "01?",
    sample: "01?1?0?1?",
    numbers: &[Number { name: "x", least: 1, most: MAX_LENGTH, initial: 5 }],
    draw,
};

const GAME: i32 = 20;
const JUMPS: i32 = GAME + CELL + 24;
const ROW: i32 = 28;
const BOTTOM: i32 = JUMPS + 3 * ROW + 12;
const ORDINALS: [&str; 3] = ["first", "second", "third"];

/// The steps: the three failures, the two streaks of one player, and how far the window has moved.
fn draw(input: &Input, step: usize) -> Result<Frame, BadInput> {
    let (s, x) = (&input.s, input.numbers[0]);
    let run = runs(s);
    let ends = ends_tried(&run, x);
    let mut svg = Svg::default();
    svg.cuts(10, s.len());
    svg.string(GAME, "s", s);
    let size = (edge(s.len()) + 44, BOTTOM + 4);
    let Some(e) = ends.windows(4).find(|e| e[..3].iter().all(|&e| x > run[e] as usize)) else {
        let sentence = format!("With x = {x}, this game never has three failures in a row.");
        return Ok(Frame { step: 0, steps: 1, svg: svg.finish(size, &sentence), sentence });
    };

    let step = step.min(4);
    let row = |t: usize| JUMPS + ROW * t as i32;
    let start = |t: usize| e[t] - run[e[t]] as usize;
    let player = |t: usize| if s[start(t) - 1] == b'1' { "Alice" } else { "Bob" };
    let mut pairs = [(0, 1), (0, 2), (1, 2)].into_iter();
    let (earlier, later) = pairs.find(|&(t, u)| player(t) == player(u)).expect("two players");
    let lost = start(later) - 1;

    for (t, ordinal) in ORDINALS.iter().enumerate().take(step + 1) {
        let is_paired = step == 3 && (t == earlier || t == later);
        svg.label(row(t), ordinal);
        svg.bar(row(t), start(t)..e[t], &stress("shade", t == step || is_paired));
        svg.bar(row(t), e[t] - x..e[t], "dashed");
        svg.text((edge(s.len()) + 8, row(t)), "note start", player(t));
    }
    if step >= 3 {
        svg.line(&[(edge(e[0]), GAME + CELL), (edge(e[0]), BOTTOM)], "stroke");
        svg.rect((edge(lost) + 2, row(later) - 11), (CELL - 4, 22), "hollow");
        svg.text((centre(lost), row(later)), "note", char::from(s[lost]));
    }
    if step == 4 {
        svg.label(row(3), "moved");
        svg.arrow(edge(e[0] - x), edge(start(2)), row(3), &stress("stroke", true));
    }

    let sentence = match step {
        0..3 => format!(
            "The {} window fails. Its streak is {}'s and starts at cut {}, so the next window starts there.",
            ORDINALS[step],
            player(step),
            start(step)
        ),
        3 => format!(
            "The {} and the {} streak are both {name}'s. {name} lost the round at index {lost}, so it comes after the {0} streak, and beyond the first window.",
            ORDINALS[earlier],
            ORDINALS[later],
            name = player(later)
        ),
        _ => format!(
            "The first window ends at cut {}, and the third streak starts beyond that, at cut {}. So the window has moved by {}, and x is only {x}.",
            e[0],
            start(2),
            e[3] - e[0]
        ),
    };
    Ok(Frame { step, steps: 5, svg: svg.finish(size, &sentence), sentence })
}
