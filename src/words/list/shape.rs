//! Decides whether each row is a word with its clue, several words or one phrase, and reads it so.

use super::columns::{self, Column};
use super::reading::Reader;
use super::row::Row;
use super::separator::Separator;
use super::{Answer, ListError, Topic, folded, is_most, marker, names, spacing, tidy};

/// What a row of several cells holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Clue,
    Words,
    Phrase,
}

impl From<Shape> for Answer {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::Clue => Self::WordAndClue,
            Shape::Words => Self::SeveralWords,
            Shape::Phrase => Self::OnePhrase,
        }
    }
}

pub fn take_entries(
    header: Option<&Row>,
    body: &[&Row],
    reader: &mut Reader,
) -> Result<(), ListError> {
    let columns = Column::all(header, body);
    if header.is_some() {
        return take_table(header, body, &columns, reader);
    }
    if let Some(items) = folded::unfold(body, reader) {
        return items.into_iter().try_for_each(|item| reader.add(item.line, item.word, item.clue));
    }
    if !body.iter().any(|row| row.is_divided() || row.is_pair()) {
        let has_figures =
            columns.iter().skip_while(|column| !column.is_text).any(|column| !column.is_text);
        return if has_figures {
            take_table(None, body, &columns, reader)
        } else {
            spacing::take_entries(body, reader)
        };
    }
    match choose_shape(body, &columns, reader) {
        Shape::Clue => take_table(None, body, &columns, reader),
        Shape::Words => body.iter().try_for_each(|row| take_cells(row, reader)),
        Shape::Phrase => body.iter().try_for_each(|row| {
            let phrase = marker::strip(row.whole(), row.is_marked).unwrap_or(row.whole());
            reader.add(row.line, phrase, "")
        }),
    }
}

fn choose_shape(body: &[&Row], columns: &[Column], reader: &mut Reader) -> Shape {
    let count = |test: &dyn Fn(&Row) -> bool| body.iter().filter(|row| test(row)).count();
    let divided = count(&|row| row.is_divided() || row.is_pair());
    let explained = count(&is_explained);
    let wide = count(&|row| row.texts().count() > 2);
    let is_typed = count(&|row| matches!(row.separator, Some(Separator::Typed(_)))) > 0;
    let (guess, is_sure) = if is_most(count(&has_several_markers), divided) {
        (Shape::Words, false)
    } else if explained * 2 >= divided {
        // A comma in a few typed lines may belong to a phrase, and in a lone line to a list.
        let is_doubtful = !is_most(divided, body.len()) || body.len() == 1 && wide == 1;
        (Shape::Clue, !(is_typed && is_doubtful))
    } else if body.len() == 1 {
        (Shape::Words, wide == 1 && !body[0].texts().any(|text| tidy::count_words(text) > 2))
    } else if wide * 2 >= divided
        && !columns.iter().any(|column| column.is_text && column.is_repetitive)
    {
        (Shape::Words, false)
    } else {
        (Shape::Clue, false)
    };
    let shapes = [Shape::Clue, Shape::Words, Shape::Phrase];
    if is_sure { guess } else { reader.choose(Topic::Cells, &shapes, guess) }
}

/// Whether the row is like `1. cat    6. dog`, from a list printed in columns.
fn has_several_markers(row: &Row) -> bool {
    let is_marked = |cell| marker::strip(cell, false).is_some();
    row.is_marked && !row.is_pair() && row.filled().skip(1).any(is_marked)
}

/// Whether enough of the row is prose for it to have a clue.
fn is_explained(row: &Row) -> bool {
    let shortest = row.texts().map(tidy::count_words).min().unwrap_or(0);
    let is_prose = |text: &str| match tidy::count_words(text) {
        words if words == shortest => false,
        2 => names::has_linking_word(text),
        _ => true,
    };
    let prose = row.texts().filter(|text| is_prose(text)).count();
    // Prose right beside the word is better evidence than prose further along.
    let weight = if row.texts().take(2).any(is_prose) { 5 } else { 3 };
    row.is_pair() || prose > 0 && prose * weight >= row.texts().count()
}

/// Takes the words from one column, and the clues from another.
pub fn take_table(
    header: Option<&Row>,
    body: &[&Row],
    columns: &[Column],
    reader: &mut Reader,
) -> Result<(), ListError> {
    let (word, clue) = columns::choose(header, columns, reader);
    let width = header.map(|header| header.cells.len());
    body.iter().try_for_each(|row| {
        let clue = match clue {
            Some(clue) if clue > word => row.prose(clue, width),
            Some(clue) => row.cell(clue).into(),
            None => String::new(),
        };
        let word = row.cell(word);
        // With neither, the rest of the row is all there is to name it by.
        let is_empty = word.is_empty() && clue.is_empty();
        reader.add(row.line, word, if is_empty { row.whole() } else { &clue })
    })
}

/// Takes each cell as a word.
fn take_cells(row: &Row, reader: &mut Reader) -> Result<(), ListError> {
    if row.is_pair() {
        return reader.add(row.line, row.cell(0), row.cell(1));
    }
    let last = row.filled().count();
    for (cell, place) in row.filled().zip(1..) {
        let word = marker::strip(cell, false).unwrap_or(cell);
        let word = if place == last && last > 2 { without_ending(word) } else { word };
        if !word.is_empty() {
            reader.add(row.line, word, "")?;
        }
    }
    Ok(())
}

/// The last word of `cat, dog, and bird.` without what ends the sentence; `U.S.` stays whole.
fn without_ending(word: &str) -> &str {
    let word = word.strip_prefix("and ").unwrap_or(word);
    word.strip_suffix('.').filter(|word| !word.contains('.')).unwrap_or(word)
}
