//! Code fences: their captions, their faults, and which of them get a Run button.

use super::{hidden, includes};
use anyhow::{Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use regex::Regex;
use std::ops::Range;
use std::sync::LazyLock;

static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[^\\]\{\{\s*#(?:rustdoc_)?include\s+([^:}\s]+):?([^}\s]*)").unwrap()
});

/// The start of a line that holds nothing but the marks of lists and quotations.
static NESTING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^([\s>]|[-*+] |\d+[.)] )*$").unwrap());

struct Fence {
    place: Range<usize>,
    /// The words after the opening fence.
    info: String,
    code: String,
}

fn fences(text: &str) -> Vec<Fence> {
    let (mut fences, mut open) = (Vec::new(), None);
    for (event, place) in Parser::new(text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                open = Some(Fence { place, info: info.into_string(), code: String::new() });
            }
            (Event::Text(code), Some(fence)) => fence.code += &code,
            (Event::End(TagEnd::CodeBlock), _) => fences.extend(open.take()),
            _ => {}
        }
    }
    fences
}

/// Indents the later lines of `addition`, so that it stays in the list item that `before` ends in.
pub fn keep_nesting(before: &str, addition: &str) -> String {
    let start = before.rsplit('\n').next().filter(|start| NESTING.is_match(start));
    let indent = start.unwrap_or_default().replace(|c| c != '>' && c != '\t', " ");
    addition.replace('\n', &format!("\n{indent}"))
}

/// Puts a caption above each listing that shows a part of a source file.
pub fn name_files(text: &str) -> String {
    let mut named = String::from(text);
    for Fence { place, info, .. } in fences(text).into_iter().rev() {
        let mut included =
            INCLUDE.captures_iter(&text[place.clone()]).map(|found| found.extract().1);
        let shown =
            included.find(|[path, part]| *part != includes::HIDE_ALL && !path.ends_with(".md"));
        if let Some([path, _]) = shown.filter(|_| !info.contains("editable")) {
            let caption = format!("<p class=\"file\">{}</p>\n\n", path.trim_start_matches("../"));
            named.insert_str(place.start, &keep_nesting(&text[..place.start], &caption));
        }
    }
    named
}

/// Checks each fence of an expanded page, and trims the hidden lines of the Rust ones.
pub fn finish(text: &str) -> Result<String> {
    let mut finished = String::from(text);
    for Fence { place, info, code } in fences(text).into_iter().rev() {
        let source = text[place.clone()].trim_end();
        let marks = &source[..source.len() - source.trim_start_matches(['`', '~']).len()];
        // A fence that is left open runs to the end of the page, or swallows the next one's start.
        let is_closed = source.contains('\n') && source.ends_with(marks);
        let swallows = code.lines().any(|line| line.trim_start().starts_with(marks));
        ensure!(is_closed && !swallows, "a code fence is not closed: {source:.60}");

        let flags: Vec<&str> = info.split([',', ' ']).collect();
        ensure!(!flags.contains(&"ignore"), "a listing is marked `ignore`; every one must compile");
        if flags[0] != "rust" {
            continue;
        }
        let shown = hidden::shown(&code);
        let runs = shown.contains("fn main") && !flags.contains(&"no_run");
        let (more, code) = match runs {
            false => (",noplayground", shown),
            // An editor hides nothing.
            true if flags.contains(&"editable") => ("", hidden::revealed(&hidden::trimmed(&code))),
            true => ("", hidden::trimmed(&code)),
        };
        let fence = format!("{marks}{info}{more}\n{code}{marks}");
        let place = place.start..place.start + source.len();
        finished.replace_range(place.clone(), &keep_nesting(&text[..place.start], &fence));
    }
    Ok(finished)
}
