//! Runs the splitter over the linked binary, then wasm-bindgen and wasm-opt over what it writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;
use wasm_split_cli_support::{Options, transform};

use crate::files::{Files, Result};
use crate::merge::{Piece, merged};
use crate::{interface, order};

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

pub struct Finished {
    /// The script that wasm-bindgen writes.
    pub glue: String,
    pub core: Vec<u8>,
    pub parts: Vec<Vec<u8>>,
}

pub struct Code {
    /// Where the tools work.
    scratch: PathBuf,
    /// A module for each set of groups that share some code, as the splitter wrote it.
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

    let read = |name: &String| Ok((name.clone(), fs::read(scratch.join(format!("{name}.wasm")))?));
    let pieces = groups.values().flatten().map(read).collect::<Result<_>>()?;
    Ok(Code { scratch, pieces, groups })
}

impl Code {
    /// The bytes of a piece's code and constants.
    pub fn weight(&self, piece: &str) -> usize {
        Piece::read(&self.pieces[piece]).map_or(0, |piece| piece.weight)
    }

    /// Makes one module of each of these sets of pieces, and shrinks those and the core.
    pub fn finish(&self, parts: &[Vec<&String>]) -> Result<Finished> {
        let pieces = self.pieces.iter().map(|(name, bytes)| Ok((name, Piece::read(bytes)?)));
        let pieces: BTreeMap<_, _> = pieces.collect::<Result<_>>()?;
        let shrunk = |name: String, module: Result<Vec<u8>>| {
            optimised(&self.scratch.join(name + ".wasm"), &module?)
        };
        let part = |(number, names): (usize, &Vec<&String>)| {
            let pieces: Vec<&Piece> = names.iter().map(|name| &pieces[name]).collect();
            shrunk(format!("part-{number}"), merged(&pieces))
        };
        let statics: Vec<_> = pieces.values().flat_map(|piece| &piece.statics).collect();
        let core = fs::read(self.scratch.join("recess_bg.wasm"))?;
        let (core, parts) = rayon::join(
            || shrunk("whole-core".into(), interface::with_statics(&core, &statics)),
            || parts.par_iter().with_max_len(1).enumerate().map(part).collect::<Result<_>>(),
        );
        let glue = fs::read_to_string(self.scratch.join("recess.js"))? + ATTACH;
        let (core, glue) = interface::with_short_imports(&core?, glue)?;
        Ok(Finished { glue, core, parts: parts? })
    }
}

/// Shrinking is most of a warm build, so a module that has not changed is not shrunk again.
fn optimised(file: &Path, module: &[u8]) -> Result<Vec<u8>> {
    let output = file.with_extension("opt.wasm");
    if fs::read(file).ok().as_deref() != Some(module) {
        fs::write(file, module)?;
    }
    let changed = |path: &Path| fs::metadata(path).and_then(|it| it.modified()).ok();
    if changed(&output) <= changed(file).max(changed(&std::env::current_exe()?)) {
        shrink(file, &output)?;
    }
    order::by_size(&fs::read(output)?)
}

fn shrink(file: &Path, output: &Path) -> Result<()> {
    run(Command::new("wasm-opt")
        // Most parts are too small to share among threads, so several run side by side instead.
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
        .args([file, Path::new("-o"), output]))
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
