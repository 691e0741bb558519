//! Writes CSV that spreadsheets open as it is meant.

/// Without this mark Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: char = '\u{FEFF}';

pub fn table(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut text = String::from(BYTE_ORDER_MARK);
    for row in rows {
        text += &row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",");
        text += "\r\n";
    }
    text
}

/// An apostrophe keeps a spreadsheet from running someone's name or word as a formula.
fn cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let text = format!("{}{text}", if is_formula { "'" } else { "" });
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
