//! Folds a whole site into one page that needs no server.

use std::fmt::Write;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::files::{Files, LATER_STYLES, Result, code_folder, is_sheet, minified, read_folder};
use crate::languages::language_of;
use crate::licences;

/// Everything must be inline here, but nothing may reach the network.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
    style-src 'unsafe-inline'; img-src data:; font-src data:; base-uri 'none'; form-action 'none'";

pub fn page(site: &Path, languages: &[&str]) -> Result<String> {
    let (mut files, languages) = (read_folder(site)?, [&["en"], languages].concat());
    if let Some(tag) =
        languages.iter().find(|&&tag| !files.keys().any(|it| language_of(it) == Some(tag)))
    {
        return Err(format!("there are neither words nor menus in `{tag}`").into());
    }
    files.retain(|name, _| language_of(name).is_none_or(|tag| languages.contains(&tag)));
    let code = format!("{}/", code_folder(&files)?);
    let text = |name: &str| String::from_utf8_lossy(&files[name]);
    if !text("index.html").contains(LATER_STYLES) {
        return Err("the site loads its styles on demand, so it is not whole".into());
    }

    let mut page = String::new();
    for tag in text("index.html").split_inclusive('>') {
        let named = files.keys().find(|name| tag.contains(&format!("=./{name}")));
        match named.map(|name| (name, name.split('-').next().unwrap_or_default())) {
            Some((name, _)) if tag.contains("stylesheet") => {
                write!(page, "<style>{}</style>", with_fonts(text(name).into(), &files))?;
            }
            Some((name, "boot")) => write!(page, "<script>{}", text(name))?,
            Some((name, "favicon")) => {
                write!(
                    page,
                    "<link rel=icon href=\"data:image/svg+xml;base64,{}\">",
                    BASE64.encode(&files[name])
                )?;
            }
            Some(_) if tag.starts_with("<script") => {
                write!(
                    page,
                    "<script type=module>{}",
                    minified(include_str!("../../site/one-file.js"))?
                )?;
            }
            Some(_) => {}
            None if tag.contains("Content-Security-Policy") => {
                write!(page, "<meta http-equiv=Content-Security-Policy content=\"{POLICY}\">")?;
            }
            None if tag.starts_with("<html") => {
                write!(
                    page,
                    "{} data-languages=\"{}\">",
                    tag.trim_end_matches('>'),
                    languages.join(" ")
                )?;
            }
            None if tag == "</body>" => {
                for (name, content) in
                    files.iter().filter(|(name, _)| name.contains('/') && !is_sheet(name))
                {
                    let (name, content) = (name.trim_start_matches(&code), BASE64.encode(content));
                    write!(
                        page,
                        "<script type=text/plain data-file=\"{name}\">{content}</script>"
                    )?;
                }
                // No crate's text may end the element that holds it.
                let licences = text(licences::FILE).replace("</", "< /").replace("<!--", "< !--");
                write!(page, "<script type=text/plain id=licences>{licences}</script></body>")?;
            }
            None => page.push_str(tag),
        }
    }
    Ok(page)
}

fn with_fonts(sheet: String, files: &Files) -> String {
    let fonts = files
        .iter()
        .filter(|(name, _)| Path::new(name).extension().is_some_and(|it| it == "woff2"));
    fonts.fold(sheet, |sheet, (name, font)| {
        sheet.replace(
            &format!("../{name}"),
            &format!("data:font/woff2;base64,{}", BASE64.encode(font)),
        )
    })
}
