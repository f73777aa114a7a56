//! The book's figures. Each one calls the crate's own methods and draws one step of their work.

pub mod input;
pub mod svg;
pub mod wire;

mod rounds_harmonic;
mod rounds_linear;
mod rounds_streaks;
mod rounds_windows;
mod trees;
mod trees_envelope;
mod trees_splits;
mod trees_sweep;
mod trees_tables;
mod trees_windows;
mod villages_positions;

use input::{BadInput, Input, Number};

pub static FIGURES: &[&Figure] = &[
    &villages_positions::FIGURE,
    &rounds_windows::FIGURE,
    &rounds_harmonic::FIGURE,
    &rounds_streaks::FIGURE,
    &rounds_linear::FIGURE,
    &trees_windows::FIGURE,
    &trees_tables::FIGURE,
    &trees_splits::FIGURE,
    &trees_envelope::FIGURE,
    &trees_sweep::FIGURE,
];

/// Stands for the last step, whatever its number.
pub const FINISHED: usize = usize::MAX;

pub struct Figure {
    pub name: &'static str,
    pub alphabet: &'static str,
    /// The string that the figure starts with.
    pub sample: &'static str,
    /// The fields that follow the string.
    pub numbers: &'static [Number],
    draw: fn(&Input, usize) -> Result<Frame, BadInput>,
}

pub struct Frame {
    /// Counted from 0.
    pub step: usize,
    pub steps: usize,
    /// What happened in this step, and why.
    pub sentence: String,
    pub svg: String,
}

pub fn figure_named(name: &str) -> Option<&'static Figure> {
    FIGURES.iter().copied().find(|figure| figure.name == name)
}

impl Figure {
    /// Draws `step`, or the last step if there are fewer, from the fields as the reader typed them.
    pub fn frame(&self, s: &str, numbers: &[&str], step: usize) -> Result<Frame, BadInput> {
        (self.draw)(&Input::parse(self, s, numbers)?, step)
    }

    pub fn finished_sample(&self) -> Frame {
        let numbers = self.numbers.iter().map(|number| number.initial).collect();
        let input = Input { s: self.sample.into(), numbers };
        (self.draw)(&input, FINISHED).expect("the sample is good input")
    }
}

/// "1 set", "2 sets".
fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Answers as a judge prints them.
fn spaced<T: ToString>(answers: &[T]) -> String {
    answers.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}
