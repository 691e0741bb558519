//! Rewrites a release's `index.html`: two style sheets, no inline script, and a policy that says so.

use std::path::Path;
use std::{env, fs};

use crate::files::{Files, LATER_STYLES, Result, fingerprint, minified, read_folder, write_code};
use crate::messages::Messages;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'none'";

pub fn finish(html: &str, site: &Path, messages: &Messages) -> Result<String> {
    let (before, rest) = html.split_once("<script type=module>").ok_or("Trunk wrote no loader")?;
    let html =
        [before, rest.split_once("</script>").ok_or("Trunk's loader has no end")?.1].concat();

    let files = read_folder(site)?;
    let moved = messages.fill_json(include_str!("../../site/moved.js"))?;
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
            Some("css") if is_for_later(name) => {
                code.entry(LATER_STYLES.into()).or_default().extend(content);
            }
            Some("css") => styles.extend(content),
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

    let (code, sheet) = (write_code(&code, site)?, format!("style-{}.css", fingerprint(&styles)));
    fs::write(site.join(&sheet), styles)?;
    let head = format!(
        "</title><meta http-equiv=Content-Security-Policy content=\"{POLICY}\">\
         <link rel=stylesheet href=./{sheet}>\
         <link rel=stylesheet href=./{code}/{LATER_STYLES}>\
         <script type=module id=entry src=./{code}/start.js></script>\
         <link rel=modulepreload href=./{code}/recess.js>\
         <link rel=preload as=fetch crossorigin href=./{code}/recess_bg.wasm>\
         <link rel=manifest href=./manifest.json><link rel=apple-touch-icon href=./icon-full.png>"
    );
    Ok(with_public_preview(&kept.replacen("</title>", &head, 1)))
}

/// Whether a sheet that Trunk has named `stem-hash.css` came from `style/later`.
fn is_for_later(name: &str) -> bool {
    name.rsplit_once('-')
        .is_some_and(|(stem, _)| Path::new(&format!("style/later/{stem}.css")).exists())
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
