//! The stock KaTeX preprocessor, with its warnings made errors and its MathML tidied.

use super::edit_pages;
use anyhow::{Result, bail, ensure};
use mdbook_katex::preprocess::{KATEX_HEADER, KatexProcessor};
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::{Captures, Regex};
use std::sync::LazyLock;

/// A formula, the copy of its source that Markdown would tamper with, and the punctuation after it.
static FORMULA: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"<span class="katex">(.*?)<annotation .*?</annotation>(.*?)</span>([-.,:;?]*)"#)
        .unwrap()
});

/// Browsers put no space round a function's name, so "n log n" would run together.
const CRAMPED_LOG: &str = "<mi>log</mi><mo>\u{2061}</mo>";
const SPACED_LOG: &str = r#"<mo lspace="0.15em" rspace="0.15em">log</mo>"#;

pub struct Katex;

impl Preprocessor for Katex {
    fn name(&self) -> &str {
        KatexProcessor.name()
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        // KaTeX would drop a lone dollar sign, or pair it with the wrong one.
        edit_pages(&mut book, |_, text| formulas(text).map(|_| text.into()))?;
        let mut book = KatexProcessor.run(context, book)?;
        edit_pages(&mut book, |_, text| {
            ensure!(
                !text.starts_with(KATEX_HEADER),
                "KaTeX wants its CDN: is one of its options mistyped?"
            );
            let text = FORMULA.replace_all(text, tidy).replace(CRAMPED_LOG, SPACED_LOG);
            // It hands a bad formula back as it came.
            if let Some(tex) = formulas(&text)?.first() {
                bail!("bad formula `{tex}`");
            }
            Ok(text)
        })?;
        Ok(book)
    }
}

/// The punctuation goes inside the span, or a line could begin with it.
fn tidy(found: &Captures) -> String {
    let [start, end, punctuation] = found.extract().1;
    let class = if start.contains(r#"display="block""#) { "formula" } else { "unbroken" };
    format!(r#"<span class="{class}">{start}{end}{punctuation}</span>"#)
}

/// The source of each formula. A dollar sign that is in none must be escaped, or be in code.
fn formulas(text: &str) -> Result<Vec<String>> {
    let (mut formulas, mut in_code) = (Vec::new(), false);
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES;
    for (event, place) in Parser::new_ext(text, options).into_offset_iter() {
        match event {
            Event::DisplayMath(tex) | Event::InlineMath(tex) => formulas.push(tex.into_string()),
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => in_code = !in_code,
            Event::Text(_) | Event::Html(_) if !in_code => {
                let mut signs =
                    text[place.clone()].match_indices('$').map(|(i, _)| place.start + i);
                if let Some(sign) = signs.find(|&sign| !text[..sign].ends_with('\\')) {
                    let line = text[sign..].lines().next().unwrap_or_default();
                    bail!("bad formula: a dollar sign has no partner in `{line}`");
                }
            }
            _ => {}
        }
    }
    Ok(formulas)
}
