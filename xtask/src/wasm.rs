//! Rebuilds the committed WebAssembly module.

use crate::{cargo, root, run, target_folder};
use anyhow::{Context, Result};
use std::fs;

pub const MODULE: &str = "figures/generated/figures.wasm";

pub fn rebuild() -> Result<()> {
    // A folder of its own, so that a second compiler does not spoil the main cache.
    let folder = target_folder()?.join("wasm-build");
    let mut command = cargo("rustc --package figures --lib --crate-type cdylib --profile wasm");
    command.args(["--target", "wasm32-unknown-unknown"]);
    command.arg("--target-dir").arg(&folder);
    command.envs(std::env::var_os("BINARY_RUNS_WASM_RUSTC").map(|rustc| ("RUSTC", rustc)));
    run(&mut command).context(
        "the module needs `rustup target add wasm32-unknown-unknown`, \
         or BINARY_RUNS_WASM_RUSTC set to a compiler with that target",
    )?;
    let module = fs::read(folder.join("wasm32-unknown-unknown/wasm/figures.wasm"))?;
    fs::write(root().join(MODULE), &module)?;
    println!("{MODULE}: {} bytes", module.len());
    Ok(())
}
