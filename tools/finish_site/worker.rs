//! Writes `sw.js`, which lists what to keep for use offline.

use std::fs;
use std::path::Path;

use crate::files::{Result, code_folder, fingerprint, minified, read_folder};

/// The worker keeps the page under the site's own address. The rest are for hosts and link previews.
const NOT_KEPT: [&str; 4] = ["index.html", "sw.js", "_headers", "preview.png"];

pub fn write(site: &Path) -> Result<()> {
    let mut files = read_folder(site)?;
    files.remove("sw.js");
    let kept: Vec<&String> =
        files.keys().filter(|name| !NOT_KEPT.contains(&name.as_str())).collect();
    let (version, code) = (fingerprint(&files), code_folder(&files)?);
    let description = format!("{{ version: {version:?}, code: {code:?}, files: {kept:?} }}");
    let script = include_str!("../../site/sw.js").replacen("SITE_DESCRIPTION", &description, 1);
    Ok(fs::write(site.join("sw.js"), minified(&script)?)?)
}
