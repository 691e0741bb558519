//! Runs the splitter over the linked binary, then wasm-bindgen and wasm-opt over what it writes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use rayon::prelude::*;
use wasm_split_cli_support::{Options, transform};

use crate::files::{Files, Result};
use crate::interface;

/// What rustc uses by default. The pieces do not declare their features as a whole binary does.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Gives `site/parts.js` its way to the core. Were it to import the glue, which imports it, the two
/// could not be folded into `recess.html`.
const ATTACH: &str = "import { attach } from './parts.js'; attach(initSync);";

pub struct Code {
    /// The script that wasm-bindgen writes.
    pub glue: String,
    pub core: Vec<u8>,
    /// A module for each set of groups that share some code.
    pub pieces: Files,
    /// Each group's name, and the names of the pieces that it needs.
    pub groups: BTreeMap<String, Vec<String>>,
}

pub fn cut(binary: &Path) -> Result<Code> {
    let scratch = binary.with_extension("split");
    let core = scratch.join("core.wasm");
    let whole = interface::without_streams(&fs::read(binary)?)?;
    let mut options = Options::new(&whole);
    options.output_dir = &scratch;
    options.main_out_path = &core;
    options.link_name = "./parts.js";
    let groups: BTreeMap<_, _> = transform(options)?.prefetch_map.into_iter().collect();
    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"])
        .args(["--omit-default-module-path", "--out-name=recess", "--out-dir"])
        .args([&scratch, &core]))?;

    let module = |name: &str| optimised(&scratch.join(format!("{name}.wasm")));
    let names: BTreeSet<&String> = groups.values().flatten().collect();
    let pieces = names.into_par_iter().map(|name| Ok((name.clone(), module(name)?)));
    let (core, pieces) = rayon::join(|| module("recess_bg"), || pieces.collect::<Result<_>>());
    let glue = fs::read_to_string(scratch.join("recess.js"))? + ATTACH;
    let (core, glue) = interface::with_short_imports(&core?, glue)?;
    Ok(Code { glue, core, pieces: pieces?, groups })
}

fn optimised(file: &Path) -> Result<Vec<u8>> {
    let output = file.with_extension("opt.wasm");
    run(Command::new("wasm-opt")
        // Most pieces are too small to share among threads, so several run side by side instead.
        .env("BINARYEN_CORES", "1")
        // Inlining the smallest functions, and laying out the branches afresh, come before shrinking.
        .args(["-O3", "--flatten", "--rereloop", "-Oz", "-Oz", "--low-memory-unused"])
        .args([
            "--flexible-inline-max-function-size=10",
            "--one-caller-inline-max-function-size=40",
        ])
        // Gzip does better with similar functions left apart, but side by side.
        .args(["--skip-pass=merge-similar-functions", "--reorder-functions-by-name"])
        .args(["--strip-debug", "--strip-producers", "--strip-target-features"])
        .args(WASM_FEATURES)
        .args([file, Path::new("-o"), &output]))?;
    Ok(fs::read(output)?)
}

/// Runs a tool, and shows what it said only if it failed.
fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let output = command.output().map_err(|error| format!("{program}: {error}"))?;
    if output.status.success() {
        return Ok(());
    }
    Err(format!("{program} failed: {}", String::from_utf8_lossy(&output.stderr)).into())
}
