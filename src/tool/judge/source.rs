//! Builds a source file as a contest would: a copy of it, alone in a folder, and optimised.

use super::command_line::CommandLine;
use super::interpreter;
use super::quote;
use super::room::{cannot_write, ensure_room};
use super::runner::Runner;
use super::supervisor::{Ending, Fault, Limits};
use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

/// Each thread of a linker asks for a stack as large as the limit, which a small machine may refuse.
/// So a compiler keeps the limit that it inherits.
const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 4 << 30, stack: None };
const MAX_SOURCE: u64 = 16 << 20;

/// What a JVM holds besides its heap. As on most judges, the program is not charged for it.
const JVM_OVERHEAD: u64 = 64 << 20;

pub struct Built {
    /// The compiler's errors and warnings.
    pub message: Vec<u8>,
    /// `None` after a compile error.
    pub runner: Option<Runner>,
    /// If the judge chose PyPy, the version of the language that it has, as in "Python 3.9.16".
    pub pypy: Option<String>,
}

type Recipe = fn(&Workshop) -> Result<Built>;

/// How a file is built, and whether its language is always compiled as UTF-8.
fn recipe(file: &Path) -> Option<(Recipe, bool)> {
    Some(match &*file.extension()?.to_str()?.to_lowercase() {
        "rs" => (rust, true),
        "cpp" | "cc" | "cxx" => (cpp, false),
        "py" => (python, false),
        "java" => (java, true),
        _ => return None,
    })
}

pub fn is_source(file: &Path) -> bool {
    recipe(file).is_some()
}

pub fn build(
    problem: &str,
    file: &Path,
    python: Option<&CommandLine>,
    folder: &Path,
    limits: Limits,
    say: &dyn Fn(&str) -> Result<()>,
) -> Result<Built> {
    let (recipe, is_utf8) = recipe(file).with_context(|| {
        format!(
            "{file:?} does not end in .rs, .cpp, .py or .java; for any other program, \
             give the command that runs it: binary-runs judge {problem} -- COMMAND"
        )
    })?;
    let is_python = file.extension().is_some_and(|end| end.eq_ignore_ascii_case("py"));
    ensure!(is_python || python.is_none(), "--python is for a .py file, and {file:?} is not one");
    let size = fs::metadata(file).with_context(|| format!("cannot read {file:?}"))?.len();
    ensure!(size <= MAX_SOURCE, "{file:?} is larger than {} MiB", MAX_SOURCE >> 20);
    let bytes = fs::read(file).with_context(|| format!("cannot read {file:?}"))?;
    // Compilers do not read UTF-16, and javac refuses any byte-order mark.
    let decoded = (is_utf8 || Encoding::for_bom(&bytes).is_some()).then(|| UTF_8.decode(&bytes).0);
    let source = decoded.as_deref().map_or(&bytes[..], str::as_bytes);
    recipe(&Workshop { source, python, folder, limits, say })
}

struct Workshop<'a> {
    source: &'a [u8],
    python: Option<&'a CommandLine>,
    folder: &'a Path,
    limits: Limits,
    say: &'a dyn Fn(&str) -> Result<()>,
}

impl Workshop<'_> {
    fn runner(&self, command: &CommandLine, limits: Limits) -> Result<Runner> {
        let word = |word: &OsString| match word.to_str().and_then(|word| word.strip_prefix("./")) {
            Some(name) => self.folder.join(name).into(),
            None => word.clone(),
        };
        let words = command.words.iter().map(word).collect();
        CommandLine { words, ..command.clone() }.runner(Some(self.folder), limits)
    }

    /// The first of `tools` that answers to `flag`, and its answer.
    fn installed(&self, tools: &[CommandLine], flag: &str) -> Result<(CommandLine, String)> {
        self.installed_in(Some(self.folder), tools, flag)
    }

    /// The same in `place`, or else in the reader's folder.
    fn installed_in(
        &self,
        place: Option<&Path>,
        tools: &[CommandLine],
        flag: &str,
    ) -> Result<(CommandLine, String)> {
        let mut seen = String::new();
        for tool in tools {
            let command = tool.with(flag);
            seen += &match command.runner(place, COMPILER_LIMITS)?.run("") {
                Ok(run) if run.usage.ending == Ending::Success => {
                    return Ok((tool.clone(), String::from_utf8_lossy(&run.stdout).into()));
                }
                Ok(run) => {
                    let words = quote::message("it said", &[run.stdout, run.stderr].concat());
                    format!("\n`{}` started, and failed{}", command.text, words.trim_end())
                }
                Err(error) => match error.downcast_ref() {
                    Some(Fault::CannotStart(why)) => format!("\n{why}"),
                    _ => return Err(error),
                },
            };
        }
        ensure_room()?;
        let names: Vec<&str> = tools.iter().map(|tool| &*tool.text).collect();
        let place = if self.python.is_some() { "" } else { " on your PATH," };
        bail!("this file needs {}{place} in working order{seen}", names.join(" or "))
    }

    /// Saves the source as `name` and runs `compiler` on it.
    fn compile(&self, compiler: &CommandLine, name: &str) -> Result<Compiled> {
        fs::write(self.folder.join(name), self.source).with_context(cannot_write)?;
        let command = compiler.with(name);
        let run = self.runner(&command, COMPILER_LIMITS)?.run("")?;
        let message = match run.usage.ending {
            Ending::Success | Ending::Failure(_) => [run.stdout, run.stderr].concat(),
            _ => b"the compiler ran out of time or memory".into(),
        };
        Ok(Compiled { command, message, succeeded: run.usage.ending == Ending::Success })
    }

    /// Contests offer several dialects of a language, so a program may be written for any. If none
    /// takes it, the first complaint stands, unless that is about the dialect's own flag.
    fn compile_any(
        &self,
        dialects: &[&str],
        compiler: impl Fn(&str) -> CommandLine,
        name: &str,
    ) -> Result<Compiled> {
        let mut failures = Vec::new();
        for dialect in dialects {
            let compiled = self.compile(&compiler(dialect), name)?;
            if compiled.succeeded {
                return Ok(compiled);
            }
            let is_unknown = String::from_utf8_lossy(&compiled.message).contains(dialect);
            failures.push((is_unknown, compiled));
        }
        let first = failures.into_iter().min_by_key(|(is_unknown, _)| *is_unknown);
        Ok(first.context("no dialect")?.1)
    }

    /// Shows both commands, and makes the program ready to run.
    fn finish(&self, compiled: Compiled, run: &CommandLine, limits: Limits) -> Result<Built> {
        let Compiled { command, message, succeeded } = compiled;
        (self.say)(&format!("build: {}\n", command.text))?;
        if succeeded {
            (self.say)(&format!("run: {}\n", run.text))?;
        }
        let runner = succeeded.then(|| self.runner(run, limits)).transpose()?;
        Ok(Built { message, runner, pypy: None })
    }

    /// The linker's flag for the stack, on systems that fix its size in the program.
    fn stack_flag(&self, is_msvc: bool) -> Option<String> {
        let bytes = self.limits.memory;
        match std::env::consts::OS {
            "windows" if is_msvc => Some(format!("/STACK:{bytes}")),
            "windows" => Some(format!("-Wl,--stack,{bytes}")),
            // 512 MiB is the most that Apple's linker takes.
            "macos" => Some(format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20))),
            _ => None,
        }
    }
}

struct Compiled {
    command: CommandLine,
    message: Vec<u8>,
    succeeded: bool,
}

fn rust(shop: &Workshop) -> Result<Built> {
    let (rustc, version) = shop.installed(&[CommandLine::new("rustc")], "-vV")?;
    let stack = shop.stack_flag(version.contains("-msvc"));
    let stack = stack.map(|flag| format!(" -Clink-arg={flag}")).unwrap_or_default();
    let compiled = shop.compile_any(
        &["--edition 2021", "--edition 2024"],
        |edition| rustc.with(&format!("-O {edition} --cfg ONLINE_JUDGE{stack}")),
        "main.rs",
    )?;
    shop.finish(compiled, &CommandLine::new(&format!("./main{EXE_SUFFIX}")), shop.limits)
}

fn cpp(shop: &Workshop) -> Result<Built> {
    let compiler = match std::env::var("CXX") {
        Ok(chosen) if !chosen.trim().is_empty() => CommandLine::typed(&chosen)?,
        _ => shop.installed(&["g++", "clang++"].map(CommandLine::new), "--version")?.0,
    };
    let stack = shop.stack_flag(false).map(|flag| format!(" {flag}")).unwrap_or_default();
    // Where `scanf` must be checked, a warning for each call would bury the ones that matter.
    let flags = format!("-Wno-unused-result -DONLINE_JUDGE{stack} -o main{EXE_SUFFIX}");
    // More compilers know C++23 as 2b than by its name.
    let compiled = shop.compile_any(
        &["-std=gnu++20", "-std=gnu++17", "-std=gnu++2b"],
        |standard| compiler.with(&format!("-O2 {standard} {flags}")),
        "main.cpp",
    )?;
    shop.finish(compiled, &CommandLine::new(&format!("./main{EXE_SUFFIX}")), shop.limits)
}

fn python(shop: &Workshop) -> Result<Built> {
    let choices = match shop.python {
        Some(chosen) => std::slice::from_ref(chosen),
        None => &["pypy3", "python3", "python", "py"].map(CommandLine::new),
    };
    let (python, version) = shop.installed_in(None, choices, "--version")?;
    let python = interpreter::as_in_readers_folder(python, shop.folder, COMPILER_LIMITS)?;
    let compiled = shop.compile(&python.with("-m py_compile"), "main.py")?;
    let built = shop.finish(compiled, &python.with("main.py"), shop.limits)?;
    let language = version.split_whitespace().take(2).collect::<Vec<_>>().join(" ");
    let chose_pypy = shop.python.is_none() && version.contains("[PyPy");
    Ok(Built { pypy: chose_pypy.then_some(language), ..built })
}

fn java(shop: &Workshop) -> Result<Built> {
    let (javac, _) = shop.installed(&[CommandLine::new("javac")], "-version")?;
    let (java, _) = shop.installed(&[CommandLine::new("java")], "-version")?;
    let javac = &javac.with("-encoding UTF-8 -d classes");
    let mut compiled = shop.compile(javac, "Main.java")?;
    // A public class must be in a file of its own name, which the complaint then gives.
    let complaint = String::from_utf8_lossy(&compiled.message);
    // Its other lines quote the source, which may name any file.
    let errors = complaint.lines().filter(|line| line.starts_with("Main.java:"));
    let words =
        errors.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c)));
    let public = words.filter_map(|word| word.strip_suffix(".java")).find(|&name| name != "Main");
    let public = String::from(public.unwrap_or("Main"));
    if public != "Main" {
        compiled = shop.compile(javac, &format!("{public}.java"))?;
    }
    // Failing these names, the shortest puts an outer class before those nested in it.
    let rank = |class: &String| {
        let is_not = |name| class.rsplit('.').next() != Some(name);
        ([&public, "Main", "Solution"].map(is_not), class.len())
    };
    let class = classes_with_main(&shop.folder.join("classes"))?.into_iter().min_by_key(rank);
    if compiled.succeeded && class.is_none() {
        (compiled.succeeded, compiled.message) = (false, b"no class has a `main` method".into());
    }
    // The small young generation leaves nearly all the heap for large arrays.
    let megabytes = shop.limits.memory >> 20;
    let run = java.with(&format!(
        "-Xmx{megabytes}m -Xmn16m -Xss{megabytes}m -XX:+UseSerialGC -DONLINE_JUDGE=true -cp classes {}",
        class.unwrap_or_default()
    ));
    shop.finish(compiled, &run, Limits { memory: shop.limits.memory + JVM_OVERHEAD, ..shop.limits })
}

/// The full names of the classes under `folder` whose constants include the name `main`.
fn classes_with_main(folder: &Path) -> Result<Vec<String>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            classes.extend(classes_with_main(&path)?.iter().map(|class| format!("{name}.{class}")));
        } else {
            let bytes = fs::read(&path)?;
            let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
            let is_main = has(b"\x00\x04main") && has(b"([Ljava/lang/String;)V");
            classes.extend(is_main.then(|| name.into()));
        }
    }
    Ok(classes)
}
