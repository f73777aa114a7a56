//! The built book, and the README beside it.

mod check;
mod clocks;
mod common;
mod contest;
mod downloads;
mod leftovers;
mod ordinary;
mod routes;
mod shell;
mod starters;
#[path = "../../../tests/common/surroundings.rs"]
mod surroundings;

use common::{SITE, code, page, run_rust, select};
use pretty_assertions::assert_eq;
use scraper::ElementRef;
use std::fs;
use xtask::root;

#[test]
fn a_listing_has_a_run_button_only_if_it_is_a_whole_program_that_prints() {
    let book = page("print.html");
    let programs = select(book.root_element(), "pre.playground:not(.starter pre)");
    assert!(programs.len() > 30);
    for program in programs {
        let text: String = program.text().collect();
        assert!(!run_rust(&text, &[]).is_empty(), "{text}");
    }
    assert!(select(book.root_element(), "pre:not(.playground) .boring").is_empty());
    assert!(!book.html().contains("// ANCHOR"));
}

#[test]
#[ignore = "needs the pinned Rust, since a newer lint may find more"]
fn a_solution_hides_no_code_that_it_does_not_use() {
    let book = page("print.html");
    let solutions = select(book.root_element(), "details.answer:has(.boring)");
    assert!(!solutions.is_empty());
    for solution in solutions {
        run_rust(&code(solution), &["--deny=dead_code"]);
    }
}

#[test]
fn every_figure_is_in_the_book_before_any_script_runs() {
    let page = page("print.html");
    for figure in figures::FIGURES {
        let drawn = select(page.root_element(), &format!("figure[data-live={}] svg", figure.name));
        assert_eq!(drawn[0].attr("aria-label").unwrap(), figure.finished_sample().sentence);
    }
}

#[test]
fn a_link_to_a_source_file_downloads_it_and_says_so() {
    let book = page("print.html");
    let links = select(book.root_element(), "a[href$='.rs'], a[href$='.cpp'], a[href$='.py']");
    assert!(links.len() > 30);
    for link in links {
        // A column's heading may say it for all its links.
        let table =
            link.ancestors().filter_map(ElementRef::wrap).find(|e| e.value().name() == "table");
        let words =
            link.text().chain(table.iter().flat_map(|table| select(*table, "thead")[0].text()));
        let says_so = words.collect::<String>().to_lowercase().contains("download");
        assert!(says_so && link.attr("download").is_some(), "{}", link.html());
    }
}

#[test]
fn every_released_address_is_still_there() {
    for address in include_str!("addresses.txt").lines() {
        assert!(SITE.join(address).is_file(), "{address}");
    }
}

#[test]
fn the_readme_is_up_to_date() {
    for (path, text) in xtask::readme::files().unwrap() {
        assert_eq!(
            fs::read_to_string(root().join(path)).unwrap(),
            text,
            "run `cargo xtask readme`"
        );
    }
}
