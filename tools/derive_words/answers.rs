//! Writes `answers.tsv`, with each answer's difficulty, and `accepted.txt`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use recess::choice::Choice;
use recess::games::hangman::solver::greedy_misses;
use recess::words::{Category, Difficulty};

use crate::Result;
use crate::alphabets::{self, Alphabet};

struct Entry {
    category: String,
    /// 1: known at eight; 2: at twelve; 3: an adult's everyday word.
    familiarity: u32,
    clue: String,
}

/// `accepted` are the dictionary's words, in lower case.
pub fn derive(tag: &str, mut accepted: BTreeSet<String>) -> Result<()> {
    let (curated, table) =
        (PathBuf::from(format!("data/{tag}/curated")), fs::read_to_string(alphabets::FILE)?);
    let alphabet = Alphabet::of(tag, &table)?;
    let spelling = |word: &String| alphabet.spelling(word).filter(|it| it.chars().count() <= 15);
    let mut entries = read_entries(&curated)?;
    for word in first_column(&curated.join("excluded.tsv")) {
        entries.remove(&word);
    }
    accepted.extend(first_column(&curated.join("additions.txt")));
    // SCOWL's lists hold no names. Elsewhere, a dictionary has passed every answer, however rare.
    let sure = entries.iter().filter(|(_, it)| tag != "en" || it.category == Category::NAMES.id());
    accepted.extend(sure.map(|(word, _)| word.clone()));
    let unwanted = ["blocked.txt", "misprints.txt"].map(|name| first_column(&curated.join(name)));
    let unwanted: BTreeSet<String> = unwanted.concat().iter().filter_map(spelling).collect();
    accepted.retain(|word| spelling(word).is_some_and(|it| !unwanted.contains(&it)));

    let spellings: BTreeSet<String> = accepted.iter().filter_map(spelling).collect();
    let misses = greedy_misses(&spellings.iter().map(String::as_str).collect::<Vec<_>>());
    let mut table = String::from("word\tcategory\tclue\thangman\tscramble\n");
    for (word, Entry { category, familiarity, clue }) in &entries {
        let spelling = spelling(word).unwrap_or_default();
        let misses = misses.get(&*spelling).ok_or(format!("`{word}` is not an accepted word"))?;
        let length = spelling.chars().count();
        let hangman = hangman_difficulty(*familiarity, *misses, length).id();
        let scramble = scramble_difficulty(*familiarity, length.try_into()?).id();
        writeln!(table, "{word}\t{category}\t{clue}\t{hangman}\t{scramble}")?;
    }
    println!("{tag}: {} answers, {} accepted words", entries.len(), accepted.len());
    fs::write(format!("data/{tag}/answers.tsv"), table)?;
    Ok(fs::write(format!("data/{tag}/accepted.txt"), Vec::from_iter(accepted).join("\n") + "\n")?)
}

/// A long word costs few misses, but is no easy word for a child.
fn hangman_difficulty(familiarity: u32, misses: u32, length: usize) -> Difficulty {
    match (familiarity, misses + familiarity) {
        (1, ..=5) if length <= 8 => Difficulty::Easy,
        (1 | 2, ..=6) => Difficulty::Normal,
        _ => Difficulty::Hard,
    }
}

fn scramble_difficulty(familiarity: u32, length: u32) -> Difficulty {
    match (familiarity, length + familiarity) {
        (1 | 2, ..=6) => Difficulty::Easy,
        (1 | 2, ..=9) => Difficulty::Normal,
        _ => Difficulty::Hard,
    }
}

/// A list that a language does not have is empty.
fn first_column(path: &Path) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap_or_default();
    text.lines().filter_map(|line| line.split('\t').next()).map(String::from).collect()
}

fn read_entries(curated: &Path) -> Result<BTreeMap<String, Entry>> {
    let mut entries = BTreeMap::new();
    for folder in ["categories", "general"] {
        for file in fs::read_dir(curated.join(folder))? {
            let path = file?.path();
            let name = path.file_stem().filter(|_| folder == "categories").unwrap_or_default();
            for row in fs::read_to_string(&path)?.lines() {
                let [word, familiarity, clue] = row.split('\t').collect::<Vec<_>>()[..] else {
                    return Err(format!("{}: `{row}` needs three cells", path.display()).into());
                };
                let category = name.to_string_lossy().into_owned();
                let entry =
                    Entry { category, familiarity: familiarity.parse()?, clue: clue.into() };
                if entries.insert(word.to_owned(), entry).is_some() {
                    return Err(format!("`{word}` is listed twice").into());
                }
            }
        }
    }
    Ok(entries)
}
