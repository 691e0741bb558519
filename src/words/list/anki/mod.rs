//! Reads Anki's plain-text exports, whose `#` lines say what other files leave to be guessed.

mod markup;
mod preamble;

use super::cells::Style;
use super::columns::Column;
use super::opening::Opening;
use super::reading::Reader;
use super::row::{Cell, Row};
use super::separator::Separator;
use super::{ListError, Reason, Topic, names, shape, split};
use preamble::Preamble;

/// The notes of an export, without Anki's own columns or markup.
pub struct Export<'a> {
    /// Each with the number of its line.
    titles: Vec<(usize, &'a str)>,
    header: Option<Row<'a>>,
    comments: Vec<Row<'a>>,
    notes: Vec<Row<'a>>,
}

impl<'a> Export<'a> {
    /// Nothing, unless the text opens with Anki's `#` lines.
    pub fn read(text: &'a str) -> Result<Option<Self>, ListError> {
        let Some(preamble) = Preamble::read(text) else { return Ok(None) };
        let delimiter = preamble.delimiter();
        let style = Style { delimiter: Some(delimiter), is_counted: false, is_aligned: false };
        let header = match preamble.column_names {
            Some((line, names)) => split::cut(names, line, style)?.pop(),
            None => None,
        };
        let rows = split::cut(preamble.notes, preamble.first_note_line, style)?;
        // A note's id may begin with `#` too.
        let is_comment = |row: &Row| row.source.starts_with('#') && row.filled().count() == 1;
        let (comments, notes): (Vec<Row>, Vec<Row>) = rows.into_iter().partition(is_comment);
        Ok(Some(Self {
            header: header.map(|row| fields(&row, &preamble)),
            comments,
            notes: notes.iter().map(|row| fields(row, &preamble)).collect(),
            titles: preamble.titles,
        }))
    }

    pub fn take_entries(&self, reader: &mut Reader) -> Result<(), ListError> {
        for &(line, title) in &self.titles {
            reader.entitle(line, title);
        }
        for comment in &self.comments {
            reader.skip(comment.line, comment.source, Reason::Note);
        }
        let (mut header, mut notes) = (self.header.as_ref(), &self.notes[..]);
        // Anki writes no header row, but those who prepare a file for it do.
        if let [first, rest @ ..] = notes
            && header.is_none()
            && names::is_full_header(first)
            && reader.choose(Topic::Opening, &[Opening::Word, Opening::Heading], Opening::Heading)
                == Opening::Heading
        {
            reader.skip(first.line, first.whole(), Reason::Heading);
            (header, notes) = (Some(first), rest);
        }
        let body: Vec<&Row> = notes.iter().collect();
        shape::take_table(header, &body, &Column::all(header, &body), reader)
    }
}

/// The row with only what the teacher wrote, as plain text.
fn fields<'a>(row: &Row<'a>, preamble: &Preamble) -> Row<'a> {
    let cells = row.cells.iter().enumerate().filter(|&(place, _)| preamble.is_field(place));
    let mut fields: Vec<String> =
        cells.map(|(_, cell)| markup::removed(&cell.text, preamble.is_html)).collect();
    if let Some((word, sentence)) = fields.first().and_then(|first| markup::cloze(first)) {
        fields = vec![word, sentence];
    }
    let cells = fields.iter().map(|field| Cell::verbatim(field)).collect();
    Row { cells, separator: Some(Separator::Saved('\t')), ..*row }
}
