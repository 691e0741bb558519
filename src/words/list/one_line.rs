//! Lists that are all on one line, yet have numbers, clues or a title.

use super::reading::Reader;
use super::row::Row;
use super::separator::{self, Separator};
use super::{marker, names, tidy};
use crate::choice::choices;

choices! {
    /// What comes before the colon of `Pets: cat, dog, fish`.
    pub enum Label {
        #[default]
        Title = ("title", "A title, then words"),
        Word = ("word", "A word, then its clue"),
    }
}

/// The words and clues of the row, if it is such a list.
pub fn unfold<'a>(row: &'a Row, reader: &mut Reader) -> Option<Vec<(&'a str, &'a str)>> {
    let items = numbered(row).or_else(|| pairs(row.whole())).or_else(|| labelled(row, reader))?;
    let entry = |item: &'a str| {
        let item = item.trim_matches([' ', '\t', ',', ';']);
        separator::pair(item).unwrap_or((item, ""))
    };
    Some(items.into_iter().map(entry).filter(|entry| *entry != ("", "")).collect())
}

/// `1. cat 2. dog`
fn numbered<'a>(row: &Row<'a>) -> Option<Vec<&'a str>> {
    Some(marker::run(marker::strip(row.source, false)?)).filter(|items| items.len() > 1)
}

/// `cat - a pet; dog - it barks`
fn pairs(text: &str) -> Option<Vec<&str>> {
    ['\t', ';', ','].into_iter().find_map(|delimiter| {
        let items: Vec<&str> = text.trim_end_matches([' ', delimiter]).split(delimiter).collect();
        let is_pair = |item: &&str| Separator::of(item, false) == Some(Separator::Pair);
        (items.len() > 1 && items.iter().all(is_pair)).then_some(items)
    })
}

/// `Pets: cat, dog, fish`
fn labelled<'a>(row: &'a Row, reader: &mut Reader) -> Option<Vec<&'a str>> {
    let (label, list) = (row.cell(0), row.cell(1));
    let items: Vec<&str> = list.trim_end_matches('.').split([',', ';']).collect();
    let is_short = |item: &&str| tidy::count_words(item) <= 2;
    if row.separator != Some(Separator::Pair) || items.len() < 2 || !items.iter().all(is_short) {
        return None;
    }
    let is_title = items.len() > 2 && !names::has_linking_word(list)
        || names::role(label).is_some()
        || names::has_numbered_part(label);
    let guess = if is_title { Label::Title } else { Label::Word };
    (reader.choose("label", "The line is", guess) == Label::Title).then(|| {
        reader.entitle(row.line, label);
        items
    })
}
