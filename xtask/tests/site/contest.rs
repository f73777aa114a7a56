//! The contest files, as the pages list them. `tests/contest_files.rs` judges the same texts.

use crate::common::{SITE, code, page, select};
use binary_runs::tool::PROBLEMS;
use binary_runs::tool::export::contest_files;
use pretty_assertions::assert_eq;
use std::fs;

#[test]
fn listing_download_and_export_are_one_text() {
    for problem in PROBLEMS {
        let files = |method| contest_files(problem, method).into_iter().map(|file| file.text);
        let exported: Vec<String> = problem.methods.iter().flat_map(files).collect();
        let mut unlisted: Vec<String> = problem.lesson_methods().flat_map(files).collect();
        let path = format!("{}/contest.html", problem.name);
        // A problem needs the page only once it has a file in C++ or Python.
        if unlisted.is_empty() && !SITE.join(&path).exists() {
            continue;
        }
        for listing in select(page(path).root_element(), ".contest") {
            let link = select(listing, "a[download]")[0].attr("href").unwrap();
            let download = fs::read_to_string(SITE.join(problem.name).join(link)).unwrap();
            assert_eq!(code(listing), download, "{link}");
            assert!(exported.contains(&download), "{link}");
            unlisted.retain(|text| *text != download);
        }
        assert_eq!(unlisted, [""; 0], "{} has files that its page lacks", problem.name);
    }
}
