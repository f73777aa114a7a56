//! Rewrites the search index, so that it holds only what a reader sees without unfolding anything.
//! mdBook can leave out whole pages, but nothing smaller.

use anyhow::{Context, Result};
use elasticlunr::IndexBuilder;
use mdbook_preprocessor::book::Book;
use percent_encoding::{CONTROLS, utf8_percent_encode};
use regex::Regex;
use scraper::{ElementRef, Html, Selector};
use serde_json::Value;
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

const START: &str = "window.search = Object.assign(window.search, JSON.parse('";
const END: &str = "'));";
const CRUMB: &str = " » ";

static MAIN: LazyLock<Selector> = LazyLock::new(|| Selector::parse("main").unwrap());
/// Contest files and starters repeat the lessons' code, and a figure's marks are no words.
static SKIPPED: LazyLock<Selector> = LazyLock::new(|| {
    Selector::parse("details, .boring, .contest, .starter, figure > :not(figcaption)").unwrap()
});
/// A formula with one of these would say something else if it were written on one line.
static STACKED: LazyLock<Selector> =
    LazyLock::new(|| Selector::parse("msup, msubsup, mfrac, msqrt, munder, mtable").unwrap());
static FUNCTION: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bfn (\w+)").unwrap());

struct Section {
    id: String,
    heading: String,
    body: String,
}

pub fn index_visible_text(site: &Path, book: &Book) -> Result<()> {
    let is_index = |path: &Path| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("searchindex"))
    };
    let mut files = fs::read_dir(site)?.flatten().map(|entry| entry.path());
    let file = files.find(|path| is_index(path)).context("mdBook wrote no search index")?;
    let script = fs::read_to_string(&file)?;
    let json = script.strip_prefix(START).and_then(|rest| rest.strip_suffix(END));
    let json = json.context("mdBook's search index has a new form")?;
    let mut search: Value = serde_json::from_str(&json.replace("\\'", "'").replace("\\\\", "\\"))?;

    let index = IndexBuilder::new()
        .add_field_with_tokenizer("title", Box::new(tokens))
        .add_field_with_tokenizer("body", Box::new(tokens))
        .add_field_with_tokenizer("breadcrumbs", Box::new(trail_tokens));
    let (mut index, mut urls, mut defined) = (index.build(), Vec::new(), HashSet::new());
    for chapter in book.chapters() {
        let Some(path) = chapter.path.as_ref().map(|path| path.with_extension("html")) else {
            continue;
        };
        let html = Html::parse_document(&fs::read_to_string(site.join(&path))?);
        let mut sections = Vec::new();
        html.select(&MAIN).for_each(|main| collect(main, &mut sections));
        for (i, Section { id, heading, body }) in sections.iter().enumerate() {
            // Results do not show the title, so it can lead a function's name to its first listing.
            let names = FUNCTION.captures_iter(body).map(|found| found[1].to_owned());
            let names = names.filter(|name| defined.insert(name.clone()));
            // And a folder's name, such as `rounds`, to the top of its first page.
            let folder = path.parent().filter(|_| i == 0 && path.ends_with("index.html"));
            let names = names.chain(folder.map(|folder| folder.display().to_string()));
            let title = names.fold(heading.clone(), |title, name| format!("{title} {name}"));
            let trail = chapter
                .parent_names
                .iter()
                .chain([&chapter.name])
                .chain((i > 0).then_some(heading));
            let trail = trail.map(String::as_str).collect::<Vec<_>>().join(CRUMB);
            let body = body.split_whitespace().collect::<Vec<_>>().join(" ");
            index.add_doc(&urls.len().to_string(), [title, body, trail]);
            urls.push(format!("{}#{id}", path.to_string_lossy().replace('\\', "/")));
        }
    }
    search["index"] = serde_json::to_value(index)?;
    search["doc_urls"] = urls.into();
    let json = search.to_string().replace('\\', "\\\\").replace('\'', "\\'");
    Ok(fs::write(file, format!("{START}{json}{END}"))?)
}

/// The index would drop letters outside ASCII. `book/theme/search.js` encodes a query likewise.
fn tokens(text: &str) -> Vec<String> {
    let encode = |word: &str| utf8_percent_encode(&word.to_lowercase(), CONTROLS).to_string();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '+');
    words.filter(|word| !word.is_empty()).map(|word| encode(word).to_lowercase()).collect()
}

/// A trail begins with a problem's name. If that counted, a search for the name would quote every
/// page of the solution.
fn trail_tokens(trail: &str) -> Vec<String> {
    tokens(trail.split_once(CRUMB).map_or(trail, |(_, rest)| rest))
}

/// Starts a section at each heading, and adds the visible text under `parent` to the latest one.
fn collect(parent: ElementRef, sections: &mut Vec<Section>) {
    for node in parent.children() {
        let text = match ElementRef::wrap(node) {
            None => node.value().as_text().map(|text| text.to_string()).unwrap_or_default(),
            Some(element) if SKIPPED.matches(&element) => " ".into(),
            Some(element) => match (element.value().name(), element.attr("id")) {
                ("h1" | "h2" | "h3", Some(id)) => {
                    let heading = element.text().collect();
                    sections.push(Section { id: id.into(), heading, body: String::new() });
                    continue;
                }
                ("math", _) if element.select(&STACKED).next().is_some() => "…".into(),
                ("math", _) => element.text().collect::<String>().replace('\u{2061}', ""),
                (name, _) => {
                    collect(element, sections);
                    if ["a", "code", "em", "span", "strong"].contains(&name) { "" } else { " " }
                        .into()
                }
            },
        };
        if let Some(section) = sections.last_mut() {
            section.body += &text;
        }
    }
}
