//! The built book.

use crate::surroundings::fresh;
use mdbook_driver::MDBook;
use regex::Regex;
use scraper::{ElementRef, Html, Selector};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub static SITE: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut book = MDBook::load(xtask::root()).unwrap();
    book.config.build.build_dir = xtask::target_folder().unwrap().join("tmp/book");
    xtask::book::build(book).unwrap()
});

pub fn page(path: impl AsRef<Path>) -> Html {
    Html::parse_document(&fs::read_to_string(SITE.join(path)).unwrap())
}

pub fn select<'a>(within: ElementRef<'a>, selector: &str) -> Vec<ElementRef<'a>> {
    within.select(&Selector::parse(selector).unwrap()).collect()
}

/// The text of the first listing in `element`, hidden lines included.
pub fn code(element: ElementRef) -> String {
    select(element, "pre > code")[0].text().collect()
}

/// Builds `source` as the pages say to, and with these `flags`, and returns what it prints.
/// A starter's check is told to try all its inputs, however slow the machine.
pub fn run_rust(source: &str, flags: &[&str]) -> String {
    run_rust_with(&patient(source), flags, &["all"])
}

/// A starter whose check waits an hour for an answer, so that no busy machine makes it "Stuck".
pub fn patient(source: &str) -> String {
    lifted("PATIENCE", source)
}

/// A starter whose check has an hour by this `clock`.
pub fn lifted(clock: &str, source: &str) -> String {
    let limit = Regex::new(&format!("(const {clock}: Duration = ).*")).unwrap();
    assert!(limit.is_match(include_str!("../../../src/check.rs")), "the check has no {limit}");
    limit.replace(source, "${1}Duration::from_secs(3600);").into()
}

pub fn run_rust_with(source: &str, flags: &[&str], arguments: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), source).unwrap();
    let mut rustc = fresh("rustc");
    rustc.arg("main.rs").args(flags).current_dir(&folder);
    if !flags.contains(&"--edition") {
        rustc.arg("--edition=2024");
    }
    let built = rustc.output().unwrap();
    assert!(built.status.success(), "{source}\n{}", String::from_utf8_lossy(&built.stderr));
    xtask::read(fresh(folder.path().join("main")).args(arguments)).unwrap()
}
