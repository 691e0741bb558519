//! Rewrites `index.html`, and removes the files that it no longer names.

use std::fs;
use std::path::Path;

use crate::{Result, fingerprint};

pub fn replace_code(html: &str, site: &Path, folder: &str) -> Result<String> {
    let mut html = html.to_owned();
    for ending in [".js", "_bg.wasm"] {
        let is_whole = |name: &String| name.starts_with("recess-") && name.ends_with(ending);
        let name = file_names(site)?.into_iter().find(is_whole).ok_or("Trunk wrote no code")?;
        fs::remove_file(site.join(&name))?;
        html = html.replace(&name, &format!("{folder}/recess{ending}"));
    }
    let preload = format!("<link rel=modulepreload href=./{folder}/parts.js></head>");
    Ok(html.replacen("</head>", &preload, 1))
}

/// One sheet compresses far better than ten, and is one request.
pub fn join_styles(html: &str, site: &Path) -> Result<String> {
    let mut sheets = file_names(site)?;
    sheets.retain(|name| Path::new(name).extension().is_some_and(|extension| extension == "css"));
    let (mut joined, mut kept) = (String::new(), String::new());
    for tag in html.split_inclusive('>') {
        match sheets.iter().find(|&name| tag.contains(name)) {
            Some(name) => {
                joined.push_str(&fs::read_to_string(site.join(name))?);
                fs::remove_file(site.join(name))?;
            }
            None => kept.push_str(tag),
        }
    }
    let name = format!("style-{}.css", fingerprint(&joined));
    fs::write(site.join(&name), joined)?;
    Ok(kept.replacen("</title>", &format!("</title><link rel=stylesheet href=./{name}>"), 1))
}

fn file_names(folder: &Path) -> Result<Vec<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().display().to_string())).collect()
}
