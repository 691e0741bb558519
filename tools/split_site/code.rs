//! Turns the linked binary into the files that the browser loads.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use wasm_split_cli_support::{Options, transform};

use crate::bundles;
use crate::files::{Files, Result, without_padding};

/// What rustc uses by default. The pieces do not declare their features as a whole binary does.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Gives each file's name and content.
pub fn cut(binary: &Path) -> Result<Files> {
    let scratch = binary.with_extension("split");
    let core = scratch.join("core.wasm");
    let whole = without_stream_exports(&fs::read(binary)?)?;
    let mut options = Options::new(&whole);
    options.output_dir = &scratch;
    options.main_out_path = &core;
    options.link_name = "./parts.js";
    let groups: BTreeMap<_, _> = transform(options)?.prefetch_map.into_iter().collect();
    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"])
        .args(["--out-name=recess", "--out-dir"])
        .args([&scratch, &core]))?;

    let (mut files, loaders) =
        bundles::gather(&groups, |piece| optimised(&scratch.join(format!("{piece}.wasm"))))?;
    let mut glue = without_padding(&fs::read_to_string(scratch.join("recess.js"))?);
    let mut core = optimised(&scratch.join("recess_bg.wasm"))?;
    renumber_imports(&mut glue, &mut core);
    files.insert("parts.js".into(), without_padding(&loaders).into());
    files.insert("recess.js".into(), glue.into());
    files.insert("recess_bg.wasm".into(), core);
    Ok(files)
}

/// Leptos's server functions export classes for streams, used or not, and an export is never
/// dropped as dead code.
fn without_stream_exports(binary: &[u8]) -> Result<Vec<u8>> {
    let mut module = wasm_encoder::Module::new();
    for payload in wasmparser::Parser::new(0).parse_all(binary) {
        let payload = payload?;
        if let wasmparser::Payload::ExportSection(exports) = payload {
            let mut kept = wasm_encoder::ExportSection::new();
            for export in exports {
                let wasmparser::Export { name, kind, index } = export?;
                if !name.contains("intounderlying") {
                    kept.export(name, kind.into(), index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            let data = &binary[range.start.try_into()?..range.end.try_into()?];
            module.section(&wasm_encoder::RawSection { id, data });
        }
    }
    Ok(module.finish())
}

fn optimised(file: &Path) -> Result<Vec<u8>> {
    run(Command::new("wasm-opt")
        .args(["-Oz", "--converge", "--low-memory-unused", "--strip-debug", "--strip-producers"])
        .args(WASM_FEATURES)
        .args([file, Path::new("-o"), file]))?;
    Ok(fs::read(file)?)
}

/// Each import has a long name that ends in random hex digits, in both files, which gzip cannot
/// shrink. A counter padded to the same length tells them apart just as well.
fn renumber_imports(glue: &mut String, core: &mut [u8]) {
    let is_import = |name: &&str| {
        let ending = name.strip_prefix("__wbg_").and_then(|name| name.rsplit_once('_'));
        ending.is_some_and(|(_, hash)| hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok())
    };
    let names =
        glue.split(|character: char| !character.is_ascii_alphanumeric() && character != '_');
    let imports: Vec<String> = names.filter(is_import).map(String::from).collect();
    for (number, name) in imports.iter().enumerate() {
        let counter = format!("{number:_>length$}", length = name.len());
        *glue = glue.replace(name, &counter);
        while let Some(start) = core.windows(name.len()).position(|bytes| bytes == name.as_bytes())
        {
            core[start..][..name.len()].copy_from_slice(counter.as_bytes());
        }
    }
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
