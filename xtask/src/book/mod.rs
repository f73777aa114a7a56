//! Runs mdBook, and provides the two preprocessors that `book.toml` names.

mod assets;
mod directives;
mod expand;
mod hidden;
mod includes;
mod links;
mod listings;
mod live;
mod math;
mod search;

use anyhow::{Context, Result};
pub use expand::Expander;
pub use math::Katex;
use mdbook_driver::MDBook;
use mdbook_preprocessor::Preprocessor;
use mdbook_preprocessor::book::Book;
use std::io;
use std::path::{Path, PathBuf};

/// Builds the book, checks its links, trims its search index, and returns its folder.
pub fn build(mut book: MDBook) -> Result<PathBuf> {
    // These replace the commands of the same names, which would start cargo again.
    book.with_preprocessor(Expander).with_preprocessor(Katex).build()?;
    let site = book.build_dir_for("html");
    links::check(&site)?;
    search::index_visible_text(&site, &book.book)?;
    Ok(site)
}

/// Serves a stock `mdbook` as a preprocessor's command.
pub fn preprocess(preprocessor: impl Preprocessor) -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin())?;
    Ok(serde_json::to_writer(io::stdout(), &preprocessor.run(&context, book)?)?)
}

/// Replaces the text of each page by what `edit` makes of it. An error names the page.
fn edit_pages(book: &mut Book, edit: impl Fn(&Path, &str) -> Result<String>) -> Result<()> {
    let mut outcome = Ok(());
    book.for_each_chapter_mut(|chapter| {
        if let (Some(page), Ok(())) = (&chapter.source_path, &outcome) {
            let text = edit(page, &chapter.content);
            let text = text.with_context(|| format!("in the page {}", page.display()));
            outcome = text.map(|text| chapter.content = text);
        }
    });
    outcome
}
