//! `.ci/install`, with stand-ins for the package managers.

#![cfg(target_os = "linux")]

mod common;

use common::Desk;
use pretty_assertions::assert_eq;
use std::fs;

/// It logs its packages, and fails halfway if there is a file `offline`.
const MICROMAMBA: &str = r#"folder=$5; shift 7
    mkdir -p "$folder/bin" && [ ! -e "$DESK/offline" ] && echo "$*" >> "$DESK/log""#;

fn desk() -> Desk {
    let desk = Desk::with("log", "");
    desk.shell("mkdir .ci", "");
    fs::copy(".ci/install", desk.0.path().join(".ci/install")).unwrap();
    desk.stand_in("micromamba", MICROMAMBA);
    for name in ["apt-get", "npm", "sudo"] {
        desk.stand_in(name, "");
    }
    desk
}

/// The packages that a run takes from conda-forge, or `None` if it fails.
fn install(desk: &Desk) -> Option<String> {
    let ran = desk.shell(": > log; DESK=$PWD PATH=$PWD:$PATH bash .ci/install \"$PWD/tools\"", "");
    (ran.code == Some(0)).then(|| desk.read("log"))
}

#[test]
#[ignore = "needs bash"]
fn every_package_is_pinned_and_an_older_folder_does_not_stand_in_for_it() {
    let desk = desk();
    desk.shell("mkdir -p tools/checks/bin && touch tools/checks/bin/older", "");
    let packages = install(&desk).unwrap();
    assert!(packages.contains("ruff="), "{packages}");
    assert!(packages.split_whitespace().all(|package| package.contains('=')), "{packages}");
    assert!(!desk.0.path().join("tools/checks/bin/older").exists());
}

#[test]
#[ignore = "needs bash"]
fn a_folder_is_made_again_only_if_it_was_not_finished_or_a_pin_has_changed() {
    let (whole, desk) = (install(&desk()).unwrap(), desk());
    desk.shell("touch offline", "");
    assert_eq!(install(&desk), None);
    desk.shell("rm offline", "");
    assert_eq!(install(&desk).unwrap(), whole);
    assert_eq!(install(&desk).unwrap(), "");

    let script = desk.read(".ci/install").replace("ruff=", "ruff=9");
    fs::write(desk.0.path().join(".ci/install"), script).unwrap();
    let again = install(&desk).unwrap();
    assert!(again.contains("ruff=9") && again.lines().count() == 1, "{again}");
}
