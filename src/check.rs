use std::fmt::Debug;
use std::panic;
use std::process::exit;

/// Counts the inputs that pass, and ends the program at the first that does not.
#[derive(Default)]
pub struct Check {
    input: String,
    tried: usize,
}

impl Check {
    /// Names the next input, so that a panic can name it too.
    pub fn start(&mut self, s: &[u8], numbers: &str) {
        let input = format!("s = {}{numbers}", s.escape_ascii());
        self.input = input.clone();
        self.tried += 1;
        panic::set_hook(Box::new(move |panic| {
            println!("Crashed on {input}\n{panic}");
            exit(0);
        }));
    }

    pub fn expect(&self, right: bool, expected: &str, got: &str) {
        if !right {
            println!("Wrong answer on {}\nexpected: {expected}\n     got: {got}", self.input);
            exit(0);
        }
    }

    pub fn compare<T: Debug + PartialEq>(&self, expected: T, got: T) {
        self.expect(expected == got, &format!("{expected:?}"), &format!("{got:?}"));
    }

    pub fn finish(&self) {
        println!("All {} tiny inputs passed. Speed was not tested.", self.tried);
    }
}
