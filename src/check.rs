use std::any::Any;
use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, exit};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

// The program starts copies of itself, which try the inputs. It reads all that a copy prints,
// and keeps only the part for the last input. These two bytes, in no text, begin the copy's lines.
const BEFORE_INPUT: u8 = 0xFF;
const BEFORE_VERDICT: u8 = 0xFE;
const OUT_OF_TIME: &str = "out of time";
const ALL_PASSED: &str = "all passed";

// For all inputs, until the first step pauses, and for one. The Playground allows 10 s with compiling.
const TIME: Duration = Duration::from_secs(4);
const TIME_ALONE: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(2);
// Enough for every input of up to four characters, in each of the three problems.
const TRIED_ALONE: usize = 128;
const STACK_MB: usize = 256;
const STUCK: i32 = 124;
const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 200;

// What a global that keeps something would do in the contest.
pub const ONE_CASE: &str = "In the contest such a global would do no harm: a test has one case.\n";
pub const MANY_CASES: &str = "In the contest such a global can do harm: a test has many cases.\n";
pub const NO_CONTEST: &str = "";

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
    seen: usize,
    skip: usize,
    progress: Sender<()>,
    deadline: Instant,
}

impl Check {
    /// Runs `try_inputs` in the copies, on as large a stack as a contest gives.
    pub fn run(contest: &str, try_inputs: fn(&mut Check)) {
        // A copy's arguments are how many inputs to skip, and how many milliseconds are left.
        let number = |place| std::env::args().nth(place)?.parse::<usize>().ok();
        let (Some(skip), Some(time_left)) = (number(1), number(2)) else {
            return println!("{}", verdict(contest).expect("the check could not run a copy"));
        };
        std::panic::set_hook(Box::new(|panic| end(&format!("Crashed\n{panic}"))));
        let (progress, news) = mpsc::channel();
        let deadline = Instant::now() + Duration::from_millis(time_left as u64);
        let work = move || {
            let mut check = Check { seen: 0, skip, progress, deadline };
            try_inputs(&mut check);
            end(ALL_PASSED);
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
        self.seen += 1;
        if self.seen <= self.skip {
            return false;
        }
        if self.seen > self.skip + 1 && Instant::now() >= self.deadline {
            end(OUT_OF_TIME);
        }
        send(BEFORE_INPUT, &format!("s = {}{numbers}", s.escape_ascii()));
        self.progress.send(()).unwrap();
        true
    }

    pub fn expect(&self, right: bool, expected: &str, got: &str) {
        if !right {
            end(&format!("Wrong answer\nexpected: {expected}\n     got: {got}"));
        }
    }

    pub fn compare<T: std::fmt::Debug + PartialEq>(&self, expected: T, got: T) {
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

/// Tries the first inputs alone, where no global can hide a slip, and then all in one copy.
fn verdict(contest: &str) -> io::Result<String> {
    let (started, no_limit) = (Instant::now(), std::env::args().any(|word| word == "all"));
    let ages = Duration::from_millis(u32::MAX.into());
    let left =
        |time: Duration| if no_limit { ages } else { time.saturating_sub(started.elapsed()) };
    let (mut tried, mut waiting) = (HashSet::new(), 0..TRIED_ALONE);
    let mut failure_alone = |time, tried: &mut _| -> io::Result<Option<String>> {
        while !left(time).is_zero() {
            let Some(input) = waiting.next() else { break };
            if let Report::Failed(_, text) = watch_copy(input, Duration::ZERO, tried)? {
                return Ok(Some(text));
            }
        }
        Ok(None)
    };
    // A function may build large tables in each copy, so this step pauses early, and goes on last.
    if let Some(text) = failure_alone(TIME_ALONE, &mut tried)? {
        return Ok(text);
    }
    Ok(match watch_copy(0, left(TIME), &mut tried)? {
        Report::AllPassed => failure_alone(TIME, &mut tried)?
            .unwrap_or_else(|| all_passed(tried.len(), !waiting.is_empty())),
        Report::OutOfTime => stopped_for_time(tried.len()),
        Report::Failed(0, text) => text,
        Report::Failed(input, text) => match watch_copy(input, Duration::ZERO, &mut tried)? {
            Report::Failed(_, again) => again,
            _ => format!(
                "Failed after other inputs, and passed alone.\n\
                The cause may be a global that keeps something, or chance, such as a HashMap's order.\n\
                To let the check go on, reset globals at the top of the function: each entry that it reads.\n\
                {contest}\n{text}"
            ),
        },
    })
}

fn all_passed(passed: usize, was_cut_short: bool) -> String {
    let mut text = format!("All {passed} tiny inputs passed. Speed was not tested.");
    if was_cut_short {
        text += "\nThere was no time to try all of the shortest inputs alone, \
            so a global that is not reset may have hidden a slip.";
    }
    text
}

fn stopped_for_time(passed: usize) -> String {
    format!(
        "Stopped for time after {TIME:?}. The first {passed} tiny inputs passed.\n\
        The function is called thousands of times, in a debug build. To get through them all,\n\
        make or clear only as much of a table as s needs, and not enough for the contest's limit.\n\
        Or press Copy, paste into main.rs, and run it with no such limit:\n  \
        rustc -O --edition {EDITION} main.rs\n  ./main all"
    )
}

/// How a copy ended.
enum Report {
    AllPassed,
    OutOfTime,
    /// After so many inputs that passed or were skipped.
    Failed(usize, String),
}

/// A copy tries at least one input, even with no time left. Each input's name goes into `tried`.
fn watch_copy(skip: usize, time_left: Duration, tried: &mut HashSet<String>) -> io::Result<Report> {
    let (output, pipe) = io::pipe()?;
    let mut copy = Command::new(std::env::current_exe()?)
        .args([skip.to_string(), time_left.as_millis().to_string()])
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
                tried.insert(input.clone());
                seen += 1;
            }
            [BEFORE_VERDICT, line @ ..] => verdict.insert(Excerpt::default()).push(line),
            line => verdict.as_mut().unwrap_or(&mut printed).push(line),
        }
    }
    let (status, mut printed) = (copy.wait()?, printed.text());
    let stuck = status.code() == Some(STUCK);
    let text = match verdict.as_ref().map(Excerpt::text) {
        Some(text) if text == ALL_PASSED => return Ok(Report::AllPassed),
        Some(text) if text == OUT_OF_TIME => return Ok(Report::OutOfTime),
        Some(text) => text,
        None if stuck => format!("Stuck\nNo answer in {PATIENCE:?}: it never ends, or is slow."),
        None => format!("Crashed\n{}", cause(status, &mut printed)),
    };
    let mut text = text.replacen('\n', &format!(" on {input}\n"), 1);
    if !printed.is_empty() {
        text += &format!("\n\nPrinted for this input:\n{printed}");
    }
    Ok(Report::Failed(seen.saturating_sub(1), text))
}

/// How the copy ended. Rust's own last two lines before an abort are taken out of `printed`.
fn cause(status: ExitStatus, printed: &mut String) -> String {
    let aborted = status.to_string().contains("SIGABRT") || status.code().is_some_and(|c| c < 0);
    let mut take = |start: &str| {
        let at = printed.rfind(start).filter(|&i| aborted && printed[i..].lines().count() <= 2)?;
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
