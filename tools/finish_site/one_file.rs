//! Folds a site into one page that needs no server: `recess.html`, and the template from which the
//! app makes such a page for a SCORM package.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::files::{Files, LATER_STYLES, Result, code_folder, is_sheet, minified, read_folder};
use crate::languages::{folder_of, language_of};
use crate::licences;

/// `src/records/scorm/package.rs` reads it.
const TEMPLATE: &str = "one-page.txt";
/// How the names of the bundles begin that no pupil needs.
const FOR_TEACHERS: &str = "lists";
/// Everything must be inline here, but nothing may reach the network.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
    style-src 'unsafe-inline'; img-src data:; font-src data:; base-uri 'none'; form-action 'none'";

pub fn write_template(site: &Path) -> Result<()> {
    Ok(fs::write(site.join(TEMPLATE), template(&read_folder(site)?)?)?)
}

pub fn page(site: &Path, languages: &[&str]) -> Result<String> {
    let (mut files, languages) = (read_folder(site)?, [&["en"], languages].concat());
    if let Some(tag) =
        languages.iter().find(|&&tag| !files.keys().any(|it| language_of(it) == Some(tag)))
    {
        return Err(format!("there are neither words nor menus in `{tag}`").into());
    }
    files.retain(|name, _| language_of(name).is_none_or(|tag| languages.contains(&tag)));
    files.insert(TEMPLATE.into(), template(&files)?.into());

    let mut held = String::new();
    for (name, content) in files.iter().filter(|(name, _)| is_fetched(name) || *name == TEMPLATE) {
        let content = BASE64.encode(content);
        write!(held, "<script type=text/plain data-file=\"{name}\">{content}</script>")?;
    }
    let root = format!("<html data-languages=\"{}\"", languages.join(" "));
    Ok(shell(&files)?.replacen("<html", &root, 1).replacen("</body>", &(held + "</body>"), 1))
}

/// Each file that the page could hold and whom it is for, and then the page without them.
fn template(files: &Files) -> Result<String> {
    let (mut text, teachers) = (String::new(), format!("{}/{FOR_TEACHERS}", code_folder(files)?));
    for name in files.keys().filter(|name| is_fetched(name)) {
        let for_teachers = name.starts_with(&teachers).then_some("teachers");
        let owner = language_of(name).or(folder_of(name)).or(for_teachers).unwrap_or_default();
        writeln!(text, "{name}\t{owner}")?;
    }
    Ok(text + "\n" + &shell(files)?)
}

fn is_fetched(name: &str) -> bool {
    name.contains('/') && !is_sheet(name) || Path::new(name).extension() == Some("woff2".as_ref())
}

/// The site's page with its styles and its first scripts inside it.
fn shell(files: &Files) -> Result<String> {
    let text = |name: &str| String::from_utf8_lossy(&files[name]);
    let mut among_code: Vec<_> =
        files.keys().filter(|it| it.contains('/') && is_sheet(it)).collect();
    among_code.sort_by_key(|name| name.ends_with(LATER_STYLES));

    let mut page = String::new();
    for tag in text("index.html").split_inclusive('>') {
        let named = files.keys().find(|name| tag.contains(&format!("=./{name}")));
        match named.map(|name| (name, name.split('-').next().unwrap_or_default())) {
            Some((name, "style")) => {
                for sheet in [name].iter().chain(&among_code) {
                    // site/one-file.js puts each font in the place of its name.
                    let sheet = text(sheet).replace("url(./", "url(data:,");
                    write!(page, "<style>{sheet}</style>")?;
                }
            }
            Some((name, "boot")) => write!(page, "<script>{}", text(name))?,
            Some((name, "favicon")) => {
                let icon = BASE64.encode(&files[name]);
                write!(page, "<link rel=icon href=\"data:image/svg+xml;base64,{icon}\">")?;
            }
            Some(_) if tag.starts_with("<script") => {
                let script = minified(include_str!("../../site/one-file.js"))?;
                write!(page, "<script type=module>{script}")?;
            }
            Some(_) => {}
            None if tag.contains("Content-Security-Policy") => {
                write!(page, "<meta http-equiv=Content-Security-Policy content=\"{POLICY}\">")?;
            }
            None if tag == "</body>" => {
                // No crate's text may end the element that holds it.
                let licences = text(licences::FILE).replace("</", "< /").replace("<!--", "< !--");
                write!(page, "<script type=text/plain id=licences>{licences}</script></body>")?;
            }
            None => page.push_str(tag),
        }
    }
    Ok(page)
}
