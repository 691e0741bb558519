//! Writes `sw.js`, which lists what to keep for use offline.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use recess::words::FOLDER;

use crate::files::{Result, code_folder, fingerprint, minified, read_folder};
use crate::languages::folder_of;

/// The worker keeps the page under the site's own address. The rest are for hosts and link previews.
const NOT_KEPT: [&str; 4] = ["index.html", "sw.js", "_headers", "preview.png"];
/// Its folder holds what the spelling ladder needs, which must work offline after any visit.
const ENGLISH: &str = "en";

pub fn write(site: &Path) -> Result<()> {
    let mut files = read_folder(site)?;
    files.remove("sw.js");
    let (mut kept, mut once_used) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for name in files.keys().filter(|name| !NOT_KEPT.contains(&name.as_str())) {
        match folder_of(name).filter(|&folder| folder != ENGLISH) {
            Some(folder) => once_used.entry(folder).or_default().extend(name.rsplit('/').next()),
            None => kept.push(name),
        }
    }
    let (version, code) = (fingerprint(&files), code_folder(&files)?);
    let description = serde_json::json!({
        "version": version, "code": code, "files": kept, "packs": FOLDER, "onceUsed": once_used,
    });
    let script =
        include_str!("../../site/sw.js").replacen("SITE_DESCRIPTION", &description.to_string(), 1);
    Ok(fs::write(site.join("sw.js"), minified(&script)?)?)
}
