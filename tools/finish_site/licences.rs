//! Gathers the licence notices of Recess, its words, and every crate in its WebAssembly.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;

use crate::files::Result;
use crate::messages::Messages;

pub const FILE: &str = "licences.txt";

const TARGET: &str = "wasm32-unknown-unknown";
/// How the names of a crate's licence files begin.
const STEMS: [&str; 6] = ["licence", "license", "unlicense", "copying", "copyright", "notice"];
const MIT: &str = include_str!("../../LICENSE-MIT");
const APACHE: &str = include_str!("../../LICENSE-APACHE");
/// What the standard library brings into WebAssembly, which Cargo does not list.
const CRATES_OF_RUST: &str = "dlmalloc (MIT OR Apache-2.0), Alex Crichton
hashbrown (MIT OR Apache-2.0), Amanieu d'Antras
rustc-demangle (MIT OR Apache-2.0), Alex Crichton";
/// Without it, a browser guesses the encoding wherever a host does not name one.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Each text is given once, under the names of all that share it.
pub fn notices(messages: &Messages) -> Result<String> {
    let standard = messages.text("page-licences-standard")?;
    let rust = format!(
        "{} (MIT OR Apache-2.0), The Rust Project Contributors\n{CRATES_OF_RUST}",
        messages.text("page-licences-rust")?
    );
    let mut notices = vec![
        (messages.text("page-name")?, MIT.into()),
        (messages.text("page-licences-words")?, fs::read_to_string("data/SCOWL-LICENSE.txt")?),
        (
            messages.text("page-licences-language-names")?,
            fs::read_to_string("data/language-names/LICENSE.txt")?,
        ),
        (
            messages.text("page-licences-pictures")?,
            fs::read_to_string("data/pictures/LICENSE.txt")?,
        ),
        (messages.text("page-licences-lists")?, fs::read_to_string("data/lists/LICENSE.txt")?),
        (messages.text("page-licences-typeface")?, fs::read_to_string("art/fonts/LICENSE.txt")?),
        (rust, format!("{standard}\n\n{}", standard_terms("MIT")?)),
    ];
    for tag in env!("FULL_LANGUAGES").split(' ').filter(|&tag| tag != "en") {
        let credit = format!("{} ({tag})", messages.text("page-licences-other-words")?);
        notices.push((credit, fs::read_to_string(format!("data/{tag}/LICENSE.txt"))?));
    }
    for package in compiled_crates()? {
        let (credit, mut texts) = (credit(&package), licence_files(&package)?);
        if texts.is_empty() {
            let terms = standard_terms(field(&package, "license"));
            let terms = terms.map_err(|error| format!("{credit}: {error}"))?;
            texts.push(format!("{standard}\n\n{terms}"));
        }
        notices.extend(texts.into_iter().map(|text| (credit.clone(), text)));
    }

    let rule = "=".repeat(80);
    let mut file = format!("{BYTE_ORDER_MARK}{}\n", messages.text("page-licences-title")?);
    for (credits, text) in by_text(notices) {
        let text = text.lines().collect::<Vec<_>>().join("\n");
        file.extend(["\n", &rule, "\n", &credits.join("\n"), "\n", &rule, "\n\n", &text, "\n"]);
    }
    Ok(file)
}

/// Groups the credits whose texts differ only in their spacing, in the order that they came.
fn by_text(notices: Vec<(String, String)>) -> Vec<(Vec<String>, String)> {
    let (mut groups, mut places) = (Vec::new(), BTreeMap::new());
    for (credit, text) in notices {
        let place =
            places.entry(text.split_whitespace().collect::<String>()).or_insert_with(|| {
                groups.push((Vec::new(), text));
                groups.len() - 1
            });
        groups[*place].0.push(credit);
    }
    groups
}

/// `cargo tree` knows which crates the page is built from, and `cargo metadata` where they lie.
fn compiled_crates() -> Result<Vec<Value>> {
    let tree =
        cargo(&["tree", "--target", TARGET, "--edges=normal,no-proc-macro", "--prefix=none"])?;
    let compiled: BTreeSet<Vec<_>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata = cargo(&["metadata", "--format-version=1", "--filter-platform", TARGET])?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let is_compiled = |package: &&Value| {
        let (name, version) = (field(package, "name"), format!("v{}", field(package, "version")));
        name != env!("CARGO_PKG_NAME") && compiled.contains(&vec![name, &version])
    };
    let packages = metadata["packages"].as_array().ok_or("Cargo lists no packages")?;
    Ok(packages.iter().filter(is_compiled).cloned().collect())
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(arguments).args(["--all-features", "--color=never"]).stderr(Stdio::inherit());
    let output = command.output()?;
    if !output.status.success() {
        return Err(format!("cargo {} failed", arguments[0]).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn field<'a>(package: &'a Value, name: &str) -> &'a str {
    package[name].as_str().unwrap_or_default()
}

/// A crate's name, version and licence, then its authors or else its home.
fn credit(package: &Value) -> String {
    let [name, version, licence, home] =
        ["name", "version", "license", "repository"].map(|name| field(package, name));
    let authors = package["authors"].as_array().into_iter().flatten();
    let authors: Vec<_> =
        authors.filter_map(|author| author.as_str()?.split(" <").next()).collect();
    let by = if authors.is_empty() { home.into() } else { authors.join(", ") };
    format!("{name} {version} ({licence}), {by}")
}

fn licence_files(package: &Value) -> Result<Vec<String>> {
    let folder = Path::new(field(package, "manifest_path")).with_file_name("");
    let mut paths = BTreeSet::from([folder.join(field(package, "license_file"))]);
    for entry in fs::read_dir(&folder)? {
        let name = entry?.file_name();
        let lower_case = name.to_string_lossy().to_lowercase();
        if STEMS.iter().any(|stem| lower_case.starts_with(stem)) {
            paths.insert(folder.join(name));
        }
    }
    let files = paths.iter().filter(|path| path.is_file());
    files.map(|path| Ok(String::from_utf8_lossy(&fs::read(path)?).into())).collect()
}

/// For a crate that names its licence but was published without the file, as Leptos is.
fn standard_terms(licence: &str) -> Result<&'static str> {
    let offers = |id| !licence.contains(" AND ") && licence.split([' ', '/']).any(|it| it == id);
    if offers("MIT") {
        Ok(&MIT[MIT.find("Permission").ok_or("LICENSE-MIT has no terms")?..])
    } else if offers("Apache-2.0") {
        Ok(APACHE)
    } else {
        Err("it has no licence file, and its licence is not one whose text we have".into())
    }
}
