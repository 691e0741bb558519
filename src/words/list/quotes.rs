//! Quoted cells.

/// The quoted cell that opens this text, and what follows its closing quote.
///
/// The search stops at the first lone quote, so a stray one costs no more than a line or two.
pub fn opening(text: &str) -> Option<(String, &str)> {
    let text = text.trim_start_matches(' ');
    if let Some(inside) = text.strip_prefix('“') {
        let (cell, rest) = inside.split_at(inside.find(['“', '”', '\n'])?);
        return Some((cell.into(), rest.strip_prefix('”')?));
    }
    let mut rest = text.strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        let Some(after_double) = after.strip_prefix('"') else { return Some((cell, after)) };
        cell.push('"');
        rest = after_double;
    }
}

/// The text without the quotes, if they enclose all of it.
pub fn removed(text: &str) -> Option<String> {
    opening(text).filter(|(_, rest)| rest.trim_ascii().is_empty()).map(|(cell, _)| cell)
}

/// The text as a cell that [`opening`] gives back.
pub fn added(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
