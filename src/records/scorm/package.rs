//! The zip: a manifest, and the app as one page that needs no network.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use html_escape::{encode_double_quoted_attribute, encode_text};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::records::lists::Assignment;
use crate::records::token::checksum;
use crate::words::tidied;

/// The site's `one-page.txt`, which `tools/finish_site` writes: a line for each file that the page
/// could hold, an empty line, and the page without them.
pub struct OnePage<'a> {
    /// Each path, and whom it is for: everyone if that is empty, or else `teachers`, `pictures` or
    /// a language.
    pub files: Vec<(&'a str, &'a str)>,
    html: &'a str,
}

impl<'a> OnePage<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (files, html) = text.split_once("\n\n")?;
        let files = files.lines().map(|line| line.split_once('\t')).collect::<Option<_>>()?;
        html.contains("</body>").then_some(Self { files, html })
    }

    /// The page with these files in it. It has these languages, and opens at this list's link.
    pub fn filled(&self, files: &[(&str, Vec<u8>)], languages: &str, link: &str) -> String {
        let link = encode_double_quoted_attribute(link);
        let root = format!("<html data-languages=\"{languages}\" data-package=\"{link}\"");
        let (start, end) = self.html.rsplit_once("</body>").unwrap_or_default();
        let mut page = start.replacen("<html", &root, 1);
        for (path, content) in files {
            page.extend(["<script type=text/plain data-file=\"", path, "\">"]);
            BASE64.encode_string(content, &mut page);
            page.push_str("</script>");
        }
        page + "</body>" + end
    }
}

pub fn package(set: &Assignment, page: &str) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
    for (name, content) in [("imsmanifest.xml", manifest(set).as_str()), ("index.html", page)] {
        zip.start_file(name, options)?;
        zip.write_all(content.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn manifest(set: &Assignment) -> String {
    // XML has no way to write these two, nor the control codes that tidying drops.
    let name = tidied(&set.list.name).replace(['\u{FFFE}', '\u{FFFF}'], "");
    let (title, id) = (encode_text(&name), checksum(set.route().path().bytes()));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="recess-{id}" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="list">
    <organization identifier="list">
      <title>{title}</title>
      <item identifier="words" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
