//! Checks that the built pages link only to what exists, and load nothing from another host.

use anyhow::{Context, Result, ensure};
use percent_encoding::percent_decode_str;
use scraper::{Html, Selector};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

type Pages = BTreeMap<PathBuf, Html>;

pub fn check(site: &Path) -> Result<()> {
    let (site, mut pages) = (&site.canonicalize()?, Pages::new());
    for entry in walkdir::WalkDir::new(site) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "html") {
            let html = Html::parse_document(&fs::read_to_string(&path)?);
            pages.insert(path, html);
        }
    }
    let linking = Selector::parse("a[href], link[href], [src]").expect("it is well formed");
    let mut faults = Vec::new();
    for (path, html) in &pages {
        for element in html.select(&linking) {
            let target = element.attr("href").or(element.attr("src")).unwrap_or_default();
            let is_asset = element.value().name() != "a";
            if let Err(why) = follow(site, &pages, path, target, is_asset) {
                let page = path.strip_prefix(site)?.display();
                faults.push(format!("in the page {page}: `{target}` {why}"));
            }
        }
    }
    ensure!(faults.is_empty(), "broken links\n{}", faults.join("\n"));
    Ok(())
}

fn follow(site: &Path, pages: &Pages, from: &Path, target: &str, is_asset: bool) -> Result<()> {
    let (address, fragment) = target.split_once('#').unwrap_or((target, ""));
    let address = address.split('?').next().unwrap_or_default();
    if address.starts_with("//") || address.contains(':') {
        ensure!(!is_asset || address.starts_with("data:"), "is loaded from another host");
        return Ok(());
    }
    let decode = |text| percent_decode_str(text).decode_utf8_lossy();
    let path = match address {
        "" => Some(from.into()),
        _ => from.with_file_name("").join(&*decode(address)).canonicalize().ok(),
    };
    let path = path.filter(|path| path.starts_with(site) && path.is_file());
    let path = path.context("is no file of the book")?;
    if !fragment.is_empty() {
        let page = pages.get(&path).context("has a fragment, but is no page")?;
        let mut ids = page.root_element().descendent_elements().filter_map(|e| e.attr("id"));
        ensure!(ids.any(|id| id == decode(fragment)), "names no heading of that page");
    }
    Ok(())
}
