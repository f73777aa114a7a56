//! Joins a method's source files into one program, and names the contest files.

use super::problem::{Language, Method, Problem};
use std::collections::BTreeSet;

impl Language {
    pub fn title(self) -> &'static str {
        match self {
            Language::Rust => "Rust",
            Language::Cpp => "C++",
            Language::Python => "Python",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Language::Rust => "rs",
            Language::Cpp => "cpp",
            Language::Python => "py",
        }
    }
}

/// The text that `export` prints and that the book lists and offers for download.
pub struct ContestFile {
    pub language: Language,
    /// Such as `rounds-linear.py`.
    pub name: String,
    pub text: String,
}

/// One file for each language that the method has, Rust first.
pub fn contest_files(problem: &Problem, method: &Method) -> Vec<ContestFile> {
    let Problem { title, origin, .. } = problem;
    let Method { name, time, memory, .. } = method;
    let file = |(language, body): (Language, &str)| {
        let mark = if language == Language::Python { "#" } else { "//" };
        let header = format!("{mark} {title} ({origin}), method `{name}`.");
        ContestFile {
            language,
            name: format!("{}-{name}.{}", problem.name, language.extension()),
            text: format!(
                "{header}\n{mark} Time {time}, memory {memory}.\n\n{}",
                body.trim_start()
            ),
        }
    };
    let rust = join_sources(method.sources);
    [(Language::Rust, &*rust)].into_iter().chain(method.ports.iter().copied()).map(file).collect()
}

pub fn contest_file(problem: &Problem, method: &Method, language: Language) -> Option<ContestFile> {
    contest_files(problem, method).into_iter().find(|file| file.language == language)
}

/// Concatenates `sources`, less what only the crate and the book need: anchors, `pub`, and imports
/// from sibling files. Imports from `std`, written one to a line, move to the top.
pub fn join_sources(sources: &[&str]) -> String {
    let mut imports = BTreeSet::new();
    let mut lines = vec![String::new()];
    for line in sources.iter().flat_map(|source| source.lines().chain([""])) {
        if line.starts_with("use std::") {
            imports.insert(line.trim_end_matches(';'));
        } else if !is_scaffolding(line) {
            let is_public = line.trim_start().starts_with("pub ");
            lines.push(line.replacen("pub ", "", is_public.into()));
        }
    }
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    let imports: String = imports.iter().map(|import| format!("{import};\n")).collect();
    imports + &lines.join("\n")
}

fn is_scaffolding(line: &str) -> bool {
    let starts = ["// ANCHOR", "use super::", "use crate::"];
    starts.iter().any(|start| line.trim_start().starts_with(start))
}
