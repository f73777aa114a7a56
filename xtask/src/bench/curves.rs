//! Runs criterion on the inputs that the book plots, and collects its medians.

use super::Effort;
use super::results::Row;
use crate::{cargo, run};
use anyhow::{Context, Result, bail};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub fn rows(effort: Effort) -> Result<Vec<Row>> {
    let home = tempfile::tempdir()?;
    let filter = if effort == Effort::Full { "^plot/" } else { "^plot/.*/10$" };
    let mut criterion = cargo("bench --quiet --package binary-runs --bench methods");
    run(criterion.args(["--", filter]).env("CRITERION_HOME", home.path()))?;

    let json = |path: &Path| -> Result<Value> { Ok(serde_json::from_slice(&fs::read(path)?)?) };
    let mut rows = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&home) {
        let path = entry?.into_path();
        if !path.ends_with("new/benchmark.json") {
            continue;
        }
        let benchmark = json(&path)?;
        let id: Vec<&str> = benchmark["full_id"].as_str().unwrap_or_default().split('/').collect();
        let [_, problem, shape, method, size] = id[..] else { bail!("criterion timed {id:?}") };
        let estimates = json(&path.with_file_name("estimates.json"))?;
        let nanos = estimates["median"]["point_estimate"].as_f64().context("no median")?;
        let row = Row::new("curve", problem, shape, size.parse()?);
        let row = rows.entry((row.problem.clone(), row.size)).or_insert(row);
        row.micros.insert(method.into(), nanos.round() / 1000.0);
    }
    Ok(rows.into_values().collect())
}
