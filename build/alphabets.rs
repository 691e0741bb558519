//! Reads `data/alphabets/alphabets.tsv`, as far as packing and checking the word data needs.

use std::collections::BTreeMap;

pub const FILE: &str = "data/alphabets/alphabets.tsv";

/// One language's row.
pub struct Alphabet<'a> {
    pub row: &'a str,
    /// What each small letter is in a spelling.
    folds: BTreeMap<char, String>,
}

impl<'a> Alphabet<'a> {
    pub fn of(tag: &str, table: &'a str) -> Result<Self, String> {
        let row = table.lines().skip(1).find(|row| row.split('\t').next() == Some(tag));
        let row = row.ok_or_else(|| format!("{FILE} has no `{tag}`"))?;
        let cell = |column| row.split('\t').nth(column).unwrap_or_default().split_whitespace();
        let mut folds = BTreeMap::new();
        let families =
            cell(1).filter_map(|family| Some((family, family.split(['/', '=']).next()?)));
        for (forms, letters) in families.chain(cell(2).filter_map(|pair| pair.split_once('='))) {
            for form in forms.split(['/', '=']).filter_map(|it| it.to_lowercase().parse().ok()) {
                folds.insert(form, letters.to_ascii_lowercase());
            }
        }
        Ok(Self { row, folds })
    }

    /// What a lower-case word is looked up by, as in `Letter::spell`: `niño` is `niÑo`, and `été`
    /// is `ete`. Nothing if it has a letter of another language.
    pub fn spelling(&self, word: &str) -> Option<String> {
        word.chars().map(|letter| self.folds.get(&letter).map(String::as_str)).collect()
    }
}
