use std::fmt::Debug;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, exit};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

// The program starts a copy of itself, which tries the inputs. The first reads all that the copy
// prints, and keeps only the part for the last input. These two bytes, in no text, begin its lines.
const BEFORE_INPUT: u8 = 0xFF;
const BEFORE_VERDICT: u8 = 0xFE;
const IS_COPY: &str = "BINARY_RUNS_CHECK";

const PATIENCE: Duration = Duration::from_secs(2);
const STUCK: i32 = 124;
const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 200;

/// Counts the inputs that pass, and ends the program at the first that does not.
pub struct Check {
    input: String,
    tried: usize,
    progress: Sender<()>,
}

impl Check {
    /// This returns only in the copy.
    pub fn begin() -> Check {
        if std::env::var_os(IS_COPY).is_none() {
            watch_copy().expect("the check could not run its copy");
            exit(0);
        }
        let (progress, news) = mpsc::channel();
        std::thread::spawn(move || {
            while news.recv_timeout(PATIENCE).is_ok() {}
            exit(STUCK);
        });
        Check { input: String::new(), tried: 0, progress }
    }

    /// Names the next input, so that a crash can name it too.
    pub fn start(&mut self, s: &[u8], numbers: &str) {
        let input = format!("s = {}{numbers}", s.escape_ascii());
        self.input = input.clone();
        self.tried += 1;
        self.progress.send(()).unwrap();
        send(BEFORE_INPUT, &input);
        std::panic::set_hook(Box::new(move |panic| end(&format!("Crashed on {input}\n{panic}"))));
    }

    pub fn expect(&self, right: bool, expected: &str, got: &str) {
        if !right {
            end(&format!("Wrong answer on {}\nexpected: {expected}\n     got: {got}", self.input));
        }
    }

    pub fn compare<T: Debug + PartialEq>(&self, expected: T, got: T) {
        self.expect(expected == got, &format!("{expected:?}"), &format!("{got:?}"));
    }

    pub fn finish(&self) {
        send(BEFORE_INPUT, "");
        end(&format!("All {} tiny inputs passed. Speed was not tested.", self.tried));
    }
}

fn send(mark: u8, text: &str) {
    io::stdout().write_all(&[&[b'\n', mark], text.as_bytes(), b"\n"].concat()).unwrap();
}

fn end(verdict: &str) {
    send(BEFORE_VERDICT, verdict);
    exit(0);
}

/// Prints the verdict, and then what was printed for its input.
fn watch_copy() -> io::Result<()> {
    let (output, pipe) = io::pipe()?;
    let program = std::env::current_exe()?;
    let mut copy =
        Command::new(program).env(IS_COPY, "1").stdout(pipe.try_clone()?).stderr(pipe).spawn()?;
    let mut output = BufReader::new(output);
    let (mut input, mut printed, mut verdict) = (String::new(), Excerpt::default(), None);
    while let Some(line) = start_of_line(&mut output)? {
        match &line[..] {
            [BEFORE_INPUT, name @ ..] => (input, printed) = (shorten(name), Excerpt::default()),
            [BEFORE_VERDICT, line @ ..] => verdict.insert(Excerpt::default()).push(line),
            line => verdict.as_mut().unwrap_or(&mut printed).push(line),
        }
    }
    let status = copy.wait()?;

    match verdict {
        Some(verdict) => println!("{}", verdict.text()),
        None if status.code() == Some(STUCK) => {
            println!("Stuck on {input}\nNo answer in {PATIENCE:?}: probably a loop never ends.");
        }
        None => {
            println!("Crashed on {input}\nIt ended with {status}.");
            if printed.text().contains("has overflowed its stack") {
                println!("Likely causes: recursion without end, or a very large local array.");
            } else if status.to_string().contains("SIGKILL") {
                println!("Likely cause: too much memory. The Playground allows about 512 MB.");
            }
        }
    }
    if !printed.text().is_empty() {
        println!("\nPrinted for this input:\n{}", printed.text());
    }
    Ok(())
}

/// Enough of the next line to show, since it may have no end.
fn start_of_line(output: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let length = output.take(8 * MOST_COLUMNS as u64).read_until(b'\n', &mut line)?;
    if line.pop_if(|last| *last == b'\n').is_none() {
        output.skip_until(b'\n')?;
    }
    Ok((length > 0).then_some(line))
}

fn shorten(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line);
    let more = if line.chars().nth(MOST_COLUMNS).is_some() { "..." } else { "" };
    format!("{line:.MOST_COLUMNS$}{more}")
}

/// The first and the last lines of a text.
#[derive(Default)]
struct Excerpt {
    lines: Vec<Vec<u8>>,
    dropped: usize,
}

impl Excerpt {
    fn push(&mut self, line: &[u8]) {
        self.lines.push(line.into());
        if self.lines.len() > MOST_LINES {
            self.lines.remove(MOST_LINES / 2);
            self.dropped += 1;
        }
    }

    fn text(&self) -> String {
        let mut lines: Vec<String> = self.lines.iter().map(|line| shorten(line)).collect();
        if self.dropped > 0 {
            lines.insert(MOST_LINES / 2, format!("... {} more lines ...", self.dropped));
        }
        lines.join("\n").trim_end().into()
    }
}
