//! Our preprocessor. It expands every `{{#…}}`, and refuses those that mdBook would pass over.

use super::{assets, directives, edit_pages, includes, listings, live};
use anyhow::{Context, Result, bail, ensure};
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use regex::Regex;
use std::path::Path;
use std::sync::LazyLock;

/// As in mdBook.
const MAX_DEPTH: usize = 10;

/// An escaped directive, a whole one, or the start of a broken one.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\\{\{#.*\}\}|\{\{\s*#(?<name>\w+)(?<words>[^{}]*)\}\}|\{\{\s*#.*").unwrap()
});

static PARAGRAPH_END: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\n\s*\n|\z").unwrap());

static SOURCE_LINK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[([^\[\]]+)\]\(([\w./-]+\.(?:rs|cpp|py))\)").unwrap());

pub struct Expander;

impl Preprocessor for Expander {
    fn name(&self) -> &str {
        "binary-runs"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let source = context.root.join(&context.config.book.src);
        let repository: Option<String> = context.config.get("output.html.git-repository-url")?;
        edit_pages(&mut book, |path, text| {
            let top = "../".repeat(path.components().count() - 1);
            let page = directives::Page { top, repository: repository.as_deref() };
            // A browser saves a source file in place of showing it, so its link says so.
            let text = SOURCE_LINK.replace_all(text, r#"<a href="$2" download>$1 (download)</a>"#);
            listings::finish(&expand(&page, &source.join(path), &text, 0)?)
        })?;
        assets::write(&source)?;
        Ok(book)
    }
}

/// `text` is all or a part of `file`, which is `depth` includes away from the page.
fn expand(page: &directives::Page, file: &Path, text: &str, depth: usize) -> Result<String> {
    ensure!(depth <= MAX_DEPTH, "the includes go round in a circle");
    let folder = file.parent().context("a file is in a folder")?;
    let text = listings::name_files(text);
    let (mut expanded, mut done) = (String::new(), 0);
    while let Some(found) = DIRECTIVE.captures_at(&text, done) {
        let whole = found.get_match();
        expanded += &text[done..whole.start()];
        done = whole.end();
        let part = |name| found.name(name).map_or("", |part| part.as_str());
        let words: Vec<&str> = part("words").split_whitespace().collect();
        let mut result = || match (part("name"), &words[..]) {
            // mdBook's own step, which comes next, deals with these two.
            ("", _) if whole.as_str().starts_with('\\') => Ok(whole.as_str().into()),
            ("title", [_, ..]) => Ok(whole.as_str().into()),
            ("", _) => bail!("a directive must end in two braces, and hold none"),
            (name @ ("include" | "rustdoc_include"), [target])
            | (name @ "playground", [target, ..]) => {
                let (file, part) = includes::take(name, folder, target, &words[1..])?;
                expand(page, &file, &part, depth + 1)
            }
            ("figure", [name]) => {
                let end = PARAGRAPH_END.find_at(&text, done).map_or(done, |end| end.start());
                let caption = expand(page, file, text[done..end].trim(), depth)?;
                done = end;
                live::html(name, &caption)
            }
            (name, words) => directives::render(page, name, words),
        };
        let result = result().with_context(|| format!("{:.60}", whole.as_str()))?;
        expanded += &listings::keep_nesting(&text[..whole.start()], &result);
    }
    Ok(expanded + &text[done..])
}
