//! A list's link as other sites take it.

use html_escape::encode_double_quoted_attribute;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// Opens Google Classroom's own dialog for posting a link.
pub fn classroom_link(link: &str, title: &str) -> String {
    let [link, title] = [link, title].map(|text| utf8_percent_encode(text, NON_ALPHANUMERIC));
    format!("https://classroom.google.com/share?url={link}&title={title}")
}

/// HTML that shows the link's page within another.
pub fn snippet(link: &str, title: &str) -> String {
    let [link, title] = [link, title].map(encode_double_quoted_attribute);
    format!(
        r#"<iframe src="{link}" title="{title}" width="100%" height="640" style="border:0" allow="fullscreen; clipboard-write"></iframe>"#
    )
}
