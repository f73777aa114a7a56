//! Lets mdBook carry out one include, and turns its silent failures into errors.

use anyhow::{Context, Result, ensure};
use mdbook_driver::builtin_preprocessors::LinkPreprocessor;
use mdbook_preprocessor::book::{Book, Chapter};
use mdbook_preprocessor::config::Config;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use std::fs;
use std::path::{Path, PathBuf};

/// The line range with which `rustdoc_include` hides a whole file.
pub const HIDE_ALL: &str = "0:0";

/// Stands for `{{`, so that mdBook leaves the directives inside a file for us to check.
const MASK: &str = "\u{1}";

/// The file that `target` names, and the part of it that the directive `name` gives.
pub fn take(name: &str, folder: &Path, target: &str, flags: &[&str]) -> Result<(PathBuf, String)> {
    let (path, selector) = target.split_once(':').unwrap_or((target, ""));
    let file = folder.join(path);
    let text = fs::read_to_string(&file).with_context(|| format!("cannot include {path}"))?;

    let scratch = tempfile::tempdir()?;
    fs::write(scratch.path().join("file"), text.replace("{{", MASK))?;
    let mut config = Config::default();
    config.book.src = ".".into();
    let context = PreprocessorContext::new(scratch.path().into(), config, "html".into());
    let ask = |name: &str| -> Result<String> {
        let directive =
            format!("{{{{#{name} file{} {}}}}}", &target[path.len()..], flags.join(" "));
        let chapter = Chapter::new("", directive, "page.md", Vec::new());
        let book =
            LinkPreprocessor::new().run(&context, Book::new_with_items(vec![chapter.into()]))?;
        Ok(book.chapters().map(|chapter| chapter.content.replace(MASK, "{{")).collect())
    };

    if !["", HIDE_ALL].contains(&selector) {
        ensure!(!ask("include")?.trim().is_empty(), "{path} has no anchor or lines `{selector}`");
        let is_anchor = !selector.starts_with(|c: char| c.is_ascii_digit() || c == ':');
        let mut ends = text.split("ANCHOR_END:").skip(1).map(|rest| rest.split_whitespace().next());
        ensure!(
            !is_anchor || ends.any(|end| end == Some(selector)),
            "the anchor `{selector}` of {path} has no end"
        );
    }
    Ok((file, ask(name)?))
}
