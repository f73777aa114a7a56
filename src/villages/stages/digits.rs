use crate::contest::digits::push_number;
use crate::villages::positions::solve;
use std::io;
use std::io::Write;

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let tokens: Vec<&str> = input.split_ascii_whitespace().collect();
    let mut text = Vec::new();
    for answer in solve(tokens[1].as_bytes(), tokens[0].parse().unwrap()) {
        push_number(&mut text, answer);
        if text.len() >= 1 << 16 {
            io::stdout().write_all(&text)?;
            text.clear();
        }
    }
    text.push(b'\n');
    io::stdout().write_all(&text)
}
