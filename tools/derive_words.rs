//! Derives `answers.tsv` and `accepted.txt` from SCOWL and `data/en/curated`. Run it through
//! `scripts/words`; `docs/words.md` gives the method.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use recess::choice::Choice;
use recess::games::hangman::solver::greedy_misses;
use recess::words::{Category, Difficulty};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const CURATED: &str = "data/en/curated";
/// SCOWL's lists for the shared, American and British spellings and their common variants.
const SPELLINGS: [&str; 6] =
    ["english", "american", "british", "british_z", "variant_1", "british_variant_1"];
/// SCOWL's sizes up to 60, the largest that it recommends for checking spelling.
const SIZES: [u8; 7] = [10, 20, 35, 40, 50, 55, 60];

struct Entry {
    category: String,
    /// 1: known at eight; 2: at twelve; 3: an adult's everyday word.
    familiarity: u32,
    clue: String,
}

fn main() -> Result<()> {
    let scowl = env::args().nth(1).ok_or("give the folder that holds SCOWL's lists")?;
    let mut accepted = read_scowl(Path::new(&scowl))?;
    accepted.extend(first_column("additions.txt")?);
    let mut entries = read_entries()?;
    // SCOWL's lower-case lists hold no proper names.
    let names = entries.iter().filter(|(_, entry)| entry.category == Category::NAMES.id());
    accepted.extend(names.map(|(word, _)| word.clone()));
    for word in first_column("blocked.txt")?.iter().chain(&first_column("misprints.txt")?) {
        accepted.remove(word);
    }
    for word in first_column("excluded.tsv")? {
        entries.remove(&word);
    }

    let words: Vec<&str> = accepted.iter().map(String::as_str).collect();
    let misses = greedy_misses(&words);
    let mut table = String::from("word\tcategory\tclue\thangman\tscramble\n");
    for (word, Entry { category, familiarity, clue }) in &entries {
        let misses =
            misses.get(word.as_str()).ok_or(format!("`{word}` is not an accepted word"))?;
        let hangman = hangman_difficulty(*familiarity, *misses, word.len()).id();
        let scramble = scramble_difficulty(*familiarity, word.len().try_into()?).id();
        writeln!(table, "{word}\t{category}\t{clue}\t{hangman}\t{scramble}")?;
    }
    fs::write("data/en/answers.tsv", table)?;
    fs::write("data/en/accepted.txt", words.join("\n") + "\n")?;
    println!("{} answers, {} accepted words", entries.len(), words.len());
    Ok(())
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

fn read_scowl(folder: &Path) -> Result<BTreeSet<String>> {
    let mut words = BTreeSet::new();
    for spelling in SPELLINGS {
        for size in SIZES {
            let path = folder.join(format!("{spelling}-words.{size}"));
            if path.exists() {
                // Lossy, because SCOWL's own release is Latin-1; accented words are dropped anyway.
                let list = String::from_utf8_lossy(&fs::read(path)?).into_owned();
                words.extend(list.lines().filter(|word| is_playable(word)).map(String::from));
            }
        }
    }
    if words.is_empty() {
        return Err(format!("{} holds no SCOWL lists", folder.display()).into());
    }
    Ok(words)
}

fn is_playable(word: &str) -> bool {
    (2..=15).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase())
}

fn first_column(name: &str) -> Result<Vec<String>> {
    let text = fs::read_to_string(Path::new(CURATED).join(name))?;
    Ok(text.lines().filter_map(|line| line.split('\t').next()).map(String::from).collect())
}

fn read_entries() -> Result<BTreeMap<String, Entry>> {
    let mut entries = BTreeMap::new();
    for folder in ["categories", "general"] {
        for file in fs::read_dir(Path::new(CURATED).join(folder))? {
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
