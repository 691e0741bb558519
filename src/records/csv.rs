//! Writes CSV that spreadsheets open as it is meant.

use csv::{QuoteStyle, Terminator, WriterBuilder};

/// Without this mark Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// What a spreadsheet expects between cells, which follows from how its region writes numbers.
#[derive(Clone, Copy)]
pub enum Separator {
    Comma,
    /// For where one and a half is `1,5`.
    Semicolon,
}

pub fn table(rows: impl Iterator<Item = Vec<String>>, separator: Separator) -> String {
    let (delimiter, other) = match separator {
        Separator::Comma => (b',', b';'),
        Separator::Semicolon => (b';', b','),
    };
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    for row in rows {
        // Some spreadsheets divide at both of those, and at tabs. The writer quotes one further
        // character, its mark for comments, so a row with a tab is quoted throughout.
        let has_tab = row.iter().any(|cell| cell.contains('\t'));
        WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .delimiter(delimiter)
            .comment(Some(other))
            .quote_style(if has_tab { QuoteStyle::Always } else { QuoteStyle::Necessary })
            .from_writer(&mut bytes)
            .write_record(row.into_iter().map(without_formula))
            .expect("one record can always be written to memory");
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Cells between tabs, which a spreadsheet of any region takes from the clipboard.
pub fn for_pasting(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
    for row in rows {
        let cells = row.into_iter().map(without_formula);
        writer.write_record(cells).expect("a record can always be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// An apostrophe keeps a spreadsheet from running someone's name or word as a formula.
fn without_formula(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::Separator;

    fn table(rows: &[&[&str]]) -> String {
        let rows = rows.iter().map(|row| row.iter().map(|&cell| cell.into()).collect());
        super::table(rows, Separator::Comma)
    }

    #[test]
    fn with_semicolons_a_comma_is_still_quoted() {
        let rows = [["a,b", "a;b", "c"].map(String::from).into()].into_iter();
        assert_eq!(super::table(rows, Separator::Semicolon), "\u{FEFF}\"a,b\";\"a;b\";c\r\n");
    }

    #[test]
    fn a_table_has_the_mark_and_the_line_endings_that_excel_expects() {
        assert_eq!(table(&[&["Zoë", "", "3"], &["Яна"]]), "\u{FEFF}Zoë,,3\r\nЯна\r\n");
    }

    #[test]
    fn whatever_could_divide_a_cell_is_quoted() {
        assert_eq!(
            table(&[&["a,b", "a;b", "a\"b", "a\nb", "a\rb", "a b"], &["a\tb", "c"]]),
            "\u{FEFF}\"a,b\",\"a;b\",\"a\"\"b\",\"a\nb\",\"a\rb\",a b\r\n\"a\tb\",\"c\"\r\n"
        );
    }

    #[test]
    fn no_cell_runs_as_a_formula() {
        assert_eq!(
            table(&[&["=1", " +1", "-1", "@a", "=a,b", "a=b"]]),
            "\u{FEFF}'=1,' +1,'-1,'@a,\"'=a,b\",a=b\r\n"
        );
    }
}
