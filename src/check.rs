use std::any::Any;
use std::fmt::Debug;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, exit};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

// The program starts a copy of itself, which tries the inputs. The first reads all that the copy
// prints, and keeps only the part for the last input. These two bytes, in no text, begin its lines.
const BEFORE_INPUT: u8 = 0xFF;
const BEFORE_VERDICT: u8 = 0xFE;
// The copy is told how many inputs to skip, and how many milliseconds are left.
const SKIP: &str = "BINARY_RUNS_SKIP";
const TIME_LEFT: &str = "BINARY_RUNS_TIME_LEFT";

// For all inputs, and for one. The Playground allows 10 s, and compiling takes some of them.
const TIME: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(2);
const STACK_MB: usize = 256;
const STUCK: i32 = 124;
const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 200;

// The edition that this was built with: `_` has been an `expr` only since 2024.
macro_rules! edition {
    ($_:expr) => {
        2024
    };
    (_) => {
        2021
    };
}
const EDITION: u32 = edition!(_);

/// Counts the inputs that pass, and ends the program at the first that does not.
pub struct Check {
    input: String,
    seen: usize,
    skip: usize,
    progress: Sender<()>,
    deadline: Option<Instant>,
}

impl Check {
    /// Runs `try_inputs` in the copy, on as large a stack as a contest gives. One test of the
    /// contest may hold as many as `cases` of these inputs.
    pub fn run(cases: usize, try_inputs: fn(&mut Check)) {
        let number = |name| std::env::var(name).ok()?.parse::<usize>().ok();
        let Some(skip) = number(SKIP) else {
            return println!("{}", verdict(cases).expect("the check could not run its copy"));
        };
        let (progress, news) = mpsc::channel();
        let time_left = number(TIME_LEFT).map(|ms| Duration::from_millis(ms as u64));
        let deadline = time_left.map(|left| Instant::now() + left);
        let work = move || {
            let mut check = Check { input: String::new(), seen: 0, skip, progress, deadline };
            try_inputs(&mut check);
            end_between_inputs(&format!(
                "All {} tiny inputs passed. Speed was not tested.",
                check.seen
            ));
        };
        let thread = std::thread::Builder::new().name("check".into());
        thread.stack_size(STACK_MB << 20).spawn(work).expect("the check could not get its stack");
        news.recv().expect("the check has no input");
        while news.recv_timeout(PATIENCE).is_ok() {}
        exit(STUCK);
    }

    /// Whether to try this input. Names it, so that a crash can name it too.
    #[must_use]
    pub fn start(&mut self, s: &[u8], numbers: &str) -> bool {
        let passed = self.seen;
        self.seen += 1;
        if passed < self.skip {
            return false;
        }
        if passed > self.skip && self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            end_between_inputs(&format!(
                "Stopped for time after {TIME:?}. The first {passed} tiny inputs passed.\n\
                The function is called thousands of times, in a debug build. To get through them all,\n\
                size any table by s.len(), not by the contest's limit, and keep it out of a global.\n\
                Or press Copy, paste into main.rs, and run it with no such limit:\n  \
                rustc -O --edition {EDITION} main.rs\n  ./main all"
            ));
        }
        let input = format!("s = {}{numbers}", s.escape_ascii());
        self.input = input.clone();
        send(BEFORE_INPUT, &input);
        self.progress.send(()).unwrap();
        std::panic::set_hook(Box::new(move |panic| end(&format!("Crashed on {input}\n{panic}"))));
        true
    }

    pub fn expect(&self, right: bool, expected: &str, got: &str) {
        if !right {
            end(&format!("Wrong answer on {}\nexpected: {expected}\n     got: {got}", self.input));
        }
    }

    pub fn compare<T: Debug + PartialEq>(&self, expected: T, got: T) {
        self.expect(expected == got, &format!("{expected:?}"), &format!("{got:?}"));
    }
}

/// For a misnamed `solve`, the compiler offers to import the brute force's, which would always pass.
pub fn must_differ(yours: impl Any, ours: impl Any) {
    if yours.type_id() == ours.type_id() {
        println!("Nothing was checked: `solve` is the check's own brute force, and not yours.");
        println!("Delete the `use` line that imports it, and name your function `solve`.");
        exit(0);
    }
}

fn send(mark: u8, text: &str) {
    io::stdout().write_all(&[&[b'\n', mark], text.as_bytes(), b"\n"].concat()).unwrap();
}

fn end(verdict: &str) {
    send(BEFORE_VERDICT, verdict);
    exit(0);
}

/// For a verdict that is about no one input, so that nothing printed is shown with it.
fn end_between_inputs(verdict: &str) {
    send(BEFORE_INPUT, "");
    end(verdict);
}

/// A failure counts if it repeats alone, in a fresh copy. If not, it came of what earlier calls
/// left in a global. That counts only if one test could hold them all; else the fresh copy goes on.
fn verdict(cases: usize) -> io::Result<String> {
    let deadline = std::env::args().all(|word| word != "all").then(|| Instant::now() + TIME);
    let mut first = 0;
    let mut report = watch_copy(first, deadline)?;
    while let Some(failed) = report.failed.filter(|&failed| failed > first) {
        let alone = watch_copy(failed, deadline)?;
        if alone.failed != Some(failed) && failed - first < cases {
            return Ok(format!(
                "Right alone, and wrong after earlier inputs.\n\
                One test has many cases. Does a global keep something from the case before?\n\n{}",
                report.text
            ));
        }
        (first, report) = (failed, alone);
    }
    Ok(report.text)
}

struct Report {
    /// The verdict, and then what was printed for its input.
    text: String,
    /// Which input that was, counting from 0.
    failed: Option<usize>,
}

fn watch_copy(skip: usize, deadline: Option<Instant>) -> io::Result<Report> {
    let time_left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let (output, pipe) = io::pipe()?;
    let mut copy = Command::new(std::env::current_exe()?)
        .env(SKIP, skip.to_string())
        .envs(time_left.map(|left| (TIME_LEFT, left.as_millis().to_string())))
        .env_remove("RUST_BACKTRACE")
        .stdout(pipe.try_clone()?)
        .stderr(pipe)
        .spawn()?;
    let mut output = BufReader::new(output);
    let (mut input, mut printed, mut verdict) = (String::new(), Excerpt::default(), None);
    let mut seen = skip;
    while let Some(line) = start_of_line(&mut output)? {
        match &line[..] {
            [BEFORE_INPUT, name @ ..] => {
                (input, printed) = (shorten(name), Excerpt::default());
                seen += 1;
            }
            [BEFORE_VERDICT, line @ ..] => verdict.insert(Excerpt::default()).push(line),
            line => verdict.as_mut().unwrap_or(&mut printed).push(line),
        }
    }
    let status = copy.wait()?;

    let mut printed = printed.text();
    let mut text = match verdict {
        Some(verdict) => verdict.text(),
        None if status.code() == Some(STUCK) => {
            format!("Stuck on {input}\nNo answer in {PATIENCE:?}: it never ends, or is very slow.")
        }
        None => format!("Crashed on {input}\n{}", cause(status, &mut printed)),
    };
    if !printed.is_empty() {
        text += &format!("\n\nPrinted for this input:\n{printed}");
    }
    Ok(Report { text, failed: (!input.is_empty()).then(|| seen - 1) })
}

/// How the copy ended. Rust's own last two lines before an abort are taken out of `printed`.
fn cause(status: ExitStatus, printed: &mut String) -> String {
    let aborted = status.to_string().contains("SIGABRT") || status.code().is_some_and(|c| c < 0);
    let mut take = |start: &str| {
        let at =
            printed.rfind(start).filter(|&at| aborted && printed[at..].lines().count() <= 2)?;
        let line = printed.split_off(at).lines().next().map(String::from);
        *printed = printed.trim_end().into();
        line
    };
    if let Some(line) = take("memory allocation of ") {
        format!("Memory ran out: {line}.")
    } else if take("thread 'check' ").is_some() {
        format!("The stack of {STACK_MB} MB ran out. Does every recursion end?")
    } else if status.to_string().contains("SIGKILL") {
        format!("It ended with {status}. The Playground sends that above about 512 MB of memory.")
    } else {
        format!("It ended with {status}.")
    }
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
