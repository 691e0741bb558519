//! Decides whether each row is a word with its clue, several words or one phrase, and reads it so.

use super::columns::{self, Column};
use super::reading::Reader;
use super::row::Row;
use super::separator::Separator;
use super::{ListError, is_most, marker, names, one_line, tidy};
use crate::choice::choices;
use crate::words::Word;

choices! {
    /// What a row of several cells holds.
    pub enum Shape {
        #[default]
        Clue = ("clue", "A word and its clue"),
        Words = ("words", "Several words"),
        Phrase = ("phrase", "One phrase"),
    }
}

choices! {
    /// What a row of one cell with spaces in it holds.
    pub enum Spacing {
        #[default]
        Phrase = ("phrase", "One phrase"),
        Words = ("words", "Several words"),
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
    if let [only] = body
        && let Some(items) = one_line::unfold(only, reader)
    {
        return items.into_iter().try_for_each(|(word, clue)| reader.add(only.line, word, clue));
    }
    if body.iter().all(|row| row.texts().count() < 2 && row.separator != Some(Separator::Pair)) {
        return take_spaced(body, &columns, reader);
    }
    match choose_shape(body, &columns, reader) {
        Shape::Clue => take_table(None, body, &columns, reader),
        Shape::Words => body.iter().try_for_each(|row| take_cells(row, &columns, reader)),
        Shape::Phrase => body.iter().try_for_each(|row| {
            let phrase = marker::strip(row.whole(), row.is_marked).unwrap_or(row.whole());
            reader.add(row.line, phrase, "")
        }),
    }
}

fn choose_shape(body: &[&Row], columns: &[Column], reader: &mut Reader) -> Shape {
    let count = |test: &dyn Fn(&Row) -> bool| body.iter().filter(|row| test(row)).count();
    if is_most(
        count(&|row| row.separator == Some(Separator::Pair)),
        count(&|row| row.texts().count() > 1),
    ) {
        return Shape::Clue;
    }
    let is_prose = |text: &&str| match tidy::count_words(text) {
        1 => false,
        2 => names::has_linking_word(text),
        _ => true,
    };
    let divided = count(&|row| row.texts().count() > 1);
    let wide = count(&|row| row.texts().count() > 2);
    let explained = count(&|row| {
        let prose = row.texts().filter(is_prose).count();
        let cells = row.texts().count();
        cells > 1
            && prose > 0
            && (prose * 4 >= cells
                || row.texts().nth(1).as_ref().is_some_and(is_prose) && cells < 6)
    });
    let is_typed = count(&|row| matches!(row.separator, Some(Separator::Typed(_)))) > 0;
    let guess = if explained * 2 >= divided {
        // A comma in a few typed lines may belong to a phrase.
        let is_usual = !is_typed || is_most(divided, body.len());
        if is_usual && (body.len() > 1 || wide == 0) {
            return Shape::Clue;
        }
        Shape::Clue
    } else if body.len() == 1 {
        if wide == 1 && explained == 0 {
            return Shape::Words;
        }
        Shape::Words
    } else if wide * 2 >= divided && !columns.iter().any(|column| column.is_repetitive) {
        Shape::Words
    } else {
        Shape::Clue
    };
    reader.choose("cells", "A line in several parts is", guess)
}

fn take_table(
    header: Option<&Row>,
    body: &[&Row],
    columns: &[Column],
    reader: &mut Reader,
) -> Result<(), ListError> {
    let (word, clue) = columns::choose(header, columns, reader);
    let width = header.map(|header| header.cells.len());
    body.iter().try_for_each(|row| {
        let clue = clue
            .map(|clue| if clue > word { row.prose(clue, width) } else { row.cell(clue).into() });
        match (row.cell(word), clue.unwrap_or_default()) {
            ("", clue) if clue.is_empty() => reader.add(row.line, "", row.whole()),
            (word, clue) => reader.add(row.line, word, &clue),
        }
    })
}

/// Takes each cell as a word.
fn take_cells(row: &Row, columns: &[Column], reader: &mut Reader) -> Result<(), ListError> {
    if row.separator == Some(Separator::Pair) {
        return reader.add(row.line, row.cell(0), row.cell(1));
    }
    if row.lead().is_empty() {
        return reader.add(row.line, row.whole(), "");
    }
    let is_list = row.texts().nth(2).is_some();
    for (place, cell) in row.cells.iter().enumerate() {
        let is_text =
            tidy::has_letters(&cell.text) || columns.iter().any(|column| column.place == place);
        let word = if place > 0 { marker::strip(&cell.text, false) } else { None };
        let mut word = word.unwrap_or(&cell.text);
        if is_list && place + 1 == row.cells.len() {
            // The full stop that ends a list is not part of its last word, unless that is `U.S.`
            word = word.strip_suffix('.').filter(|word| !word.contains('.')).unwrap_or(word);
        }
        if !word.is_empty() && (is_text || is_list) {
            reader.add(row.line, word, "")?;
        }
    }
    Ok(())
}

/// Takes rows that only spaces could divide.
fn take_spaced(body: &[&Row], columns: &[Column], reader: &mut Reader) -> Result<(), ListError> {
    match choose_spacing(body, reader) {
        Spacing::Phrase => body.iter().try_for_each(|row| take_cells(row, columns, reader)),
        Spacing::Words => body.iter().try_for_each(|row| {
            row.lead().split(' ').try_for_each(|word| reader.add(row.line, word, ""))
        }),
    }
}

fn choose_spacing(body: &[&Row], reader: &mut Reader) -> Spacing {
    let least_words = if body.len() == 1 { 2 } else { 3 };
    let is_spaced = |row: &&&Row| tidy::count_words(row.lead()) >= least_words && !row.is_marked;
    if !is_most(body.iter().filter(is_spaced).count(), body.len()) {
        return Spacing::Phrase;
    }
    let is_list = |row: &&&Row| {
        let text = row.lead();
        text.chars().count() > Word::MAX_CHARACTERS && text.contains(' ')
            || tidy::count_words(text) > least_words && !names::has_linking_word(text)
    };
    let are_lists = is_most(body.iter().filter(is_list).count(), body.len());
    let guess = if are_lists { Spacing::Words } else { Spacing::Phrase };
    reader.choose("spaces", "A line with spaces is", guess)
}
