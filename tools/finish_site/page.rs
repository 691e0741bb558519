//! Rewrites a release's `index.html`: few style sheets, no inline script, and a policy that says so.

use std::path::Path;
use std::{env, fs};

use crate::files::{
    Files, LATER_STYLES, Result, fingerprint, is_sheet, minified, read_folder, write_code,
};
use crate::messages::Messages;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'none'";

pub fn finish(html: &str, site: &Path) -> Result<String> {
    let (before, rest) = html.split_once("<script type=module>").ok_or("Trunk wrote no loader")?;
    let html =
        [before, rest.split_once("</script>").ok_or("Trunk's loader has no end")?.1].concat();

    let files = read_folder(site)?;
    let moved = include_str!("../../site/moved.js");
    let moved = moved.replacen("MESSAGES_BY_LANGUAGE", &Messages::table_for(moved)?, 1);
    let mut code = Files::from([
        ("start.js".into(), minified(include_str!("../../site/start.js"))?.into()),
        ("moved.js".into(), minified(&moved)?.into()),
    ]);
    let (mut styles, mut kept) = (Vec::<u8>::new(), String::new());
    for tag in html.split_inclusive('>') {
        let Some((name, content)) =
            files.iter().find(|(name, _)| tag.contains(&format!("href=./{name}")))
        else {
            kept.push_str(tag);
            continue;
        };
        match name.rsplit_once('.').map(|(_, extension)| extension) {
            // Few sheets compress far better than many.
            Some("css") => match sheet_among_code(name) {
                Some(sheet) => code.entry(sheet).or_default().extend(content),
                None => styles.extend(content),
            },
            Some("js") => {
                code.insert("recess.js".into(), minified(str::from_utf8(content)?)?.into());
            }
            Some("wasm") => drop(code.insert("recess_bg.wasm".into(), content.clone())),
            _ => {
                kept.push_str(tag);
                continue;
            }
        }
        fs::remove_file(site.join(name))?;
    }

    let mut sheets: Vec<String> = code.keys().filter(|name| is_sheet(name)).cloned().collect();
    sheets.sort_by_key(|name| name == LATER_STYLES);
    let (code, sheet) = (write_code(&code, site)?, format!("style-{}.css", fingerprint(&styles)));
    fs::write(site.join(&sheet), styles)?;
    let link = |name| format!("<link rel=stylesheet href=./{code}/{name}>");
    let links = sheets.iter().map(link).collect::<Vec<_>>().concat();
    let head = format!(
        "</title><meta http-equiv=Content-Security-Policy content=\"{POLICY}\">\
         <link rel=stylesheet href=./{sheet}>{links}\
         <script type=module id=entry src=./{code}/start.js></script>\
         <link rel=modulepreload href=./{code}/recess.js>\
         <link rel=preload as=fetch crossorigin href=./{code}/recess_bg.wasm>\
         <link rel=manifest href=./manifest.json><link rel=apple-touch-icon href=./icon-full.png>"
    );
    Ok(with_public_preview(&kept.replacen("</title>", &head, 1)))
}

/// Where among the code a sheet goes that Trunk has named `stem-hash.css`, unless home needs it.
fn sheet_among_code(name: &str) -> Option<String> {
    let own = format!("{}.css", name.rsplit_once('-')?.0);
    let is_in = |folder: &str| Path::new(folder).join(&own).exists();
    // A game's scenes are named `<game>.css` and `<game>-<part>.css`, and make one sheet.
    let scene = format!("{}.css", name.split('-').next()?);
    is_in("style/later").then(|| LATER_STYLES.into()).or(is_in("style/scenes").then_some(scene))
}

/// Most apps that preview a link need its picture's whole address.
fn with_public_preview(html: &str) -> String {
    match env::var("RECESS_URL") {
        Ok(url) if !url.is_empty() => {
            html.replacen("./preview.png", &format!("{}/preview.png", url.trim_end_matches('/')), 1)
        }
        _ => html.into(),
    }
}
