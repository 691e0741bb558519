//! Packs the word data in `data/en` into the three files that the games fetch, and gathers
//! the mazes in `data/levels`.
//!
//! A pack is text, so that any host compresses it: one section a line, then the line `end`.
//! Word lists are sorted and front-coded: each word is followed by a capital that says how many
//! of its letters the next word keeps (`A` is none), so `cat cater dog` is `catDerAdogA`.
//!
//! | Pack | Sections |
//! |---|---|
//! | answers | the answers and their accepted anagrams; a role for each; a category for each answer; the answers' blocked anagrams; unsightly fragments |
//! | dictionary | accepted words; blocked words; unsightly fragments |
//! | clues | the answers; their clues, between tabs |
//!
//! A role is `-` for a mere anagram, or the digit 3 × Hangman difficulty + Scramble difficulty.
//! A category is `-` for none, or its place in `CATEGORIES` counted from `A`.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Answer<'a> {
    category: &'a str,
    clue: &'a str,
    role: char,
}

fn main() -> Result<()> {
    pack_words()?;
    join_levels()
}

/// Lets a new file in `data/levels` be a new level, with no list to keep in step.
fn join_levels() -> Result<()> {
    println!("cargo::rerun-if-changed=data/levels");
    let mut levels = BTreeMap::new();
    for entry in fs::read_dir("data/levels")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            levels.insert(path.clone(), fs::read_to_string(path)?);
        }
    }
    write("levels", &levels.into_values().collect::<Vec<_>>().join("\u{C}"))
}

fn pack_words() -> Result<()> {
    let table = read("answers.tsv")?;
    let answers = parse_answers(&table)?;
    let accepted = word_list("accepted.txt")?;
    let blocked = word_list("curated/blocked.txt")?;
    let unsightly = front_code(&word_list("curated/unsightly.txt")?);

    let categories: BTreeSet<&str> = answers.values().map(|answer| answer.category).collect();
    let categories: Vec<&str> = categories.into_iter().filter(|name| !name.is_empty()).collect();
    println!("cargo::rustc-env=CATEGORIES={}", categories.join(","));
    let category_code = |answer: &Answer| {
        let mut codes = (b'A'..=b'~').zip(&categories);
        codes.find(|&(_, &name)| name == answer.category).map_or('-', |(code, _)| code.into())
    };

    let racks: BTreeSet<_> = answers.keys().map(|word| sorted_letters(word)).collect();
    let is_anagram = |word: &&String| racks.contains(&sorted_letters(word));
    let related: BTreeSet<_> = accepted.iter().filter(is_anagram).chain(answers.keys()).collect();
    let role = |word: &&String| answers.get(*word).map_or('-', |answer| answer.role);

    write_pack(
        "answers",
        &[
            front_code(related.iter().copied()),
            related.iter().map(role).collect(),
            answers.values().map(category_code).collect(),
            front_code(blocked.iter().filter(is_anagram)),
            unsightly.clone(),
        ],
    )?;
    write_pack("dictionary", &[front_code(&accepted), front_code(&blocked), unsightly])?;
    let clues: Vec<&str> = answers.values().map(|answer| answer.clue).collect();
    write_pack("clues", &[front_code(answers.keys()), clues.join("\t")])
}

fn read(name: &str) -> Result<String> {
    let path = format!("data/en/{name}");
    println!("cargo::rerun-if-changed={path}");
    Ok(fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?)
}

fn checked(word: &str) -> Option<String> {
    let is_plain = (1..=25).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase());
    is_plain.then(|| word.to_owned())
}

fn word_list(name: &str) -> Result<BTreeSet<String>> {
    let complaint = |line: &str| format!("{name}: `{line}` is not 1 to 25 of the letters a to z");
    read(name)?.lines().map(|line| Ok(checked(line).ok_or_else(|| complaint(line))?)).collect()
}

fn parse_answers(table: &str) -> Result<BTreeMap<String, Answer<'_>>> {
    let complaint = |row: &str| format!("answers.tsv: `{row}` does not fit the header");
    let rows = table.lines().skip(1);
    rows.map(|row| Ok(parse_answer(row).ok_or_else(|| complaint(row))?)).collect()
}

fn parse_answer(row: &str) -> Option<(String, Answer<'_>)> {
    let cells: Vec<&str> = row.split('\t').collect();
    let [word, category, clue, hangman, scramble] = cells[..] else { return None };
    let level = |name| (0..).zip(["easy", "normal", "hard"]).find(|level| level.1 == name);
    let role = char::from(b'0' + 3 * level(hangman)?.0 + level(scramble)?.0);
    Some((checked(word)?, Answer { category, clue, role }))
}

fn sorted_letters(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}

fn front_code<'a>(sorted: impl IntoIterator<Item = &'a String>) -> String {
    let mut coded = String::new();
    let mut words = sorted.into_iter().peekable();
    let mut kept = 0;
    while let Some(word) = words.next() {
        coded.push_str(&word[usize::from(kept)..]);
        let next = words.peek().map_or("", |next| next.as_str());
        let shared = word.bytes().zip(next.bytes()).take_while(|(ours, theirs)| ours == theirs);
        kept = shared.map(|_| 1).sum::<u8>();
        coded.push((b'A' + kept).into());
    }
    coded
}

/// Writes the pack to `OUT_DIR`, and tells the crate the name that it has on the site.
fn write_pack(name: &str, sections: &[String]) -> Result<()> {
    let text = sections.join("\n") + "\nend\n";
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let variable = name.to_uppercase();
    println!("cargo::rustc-env={variable}_PACK=words/{name}-{:016x}.txt", hasher.finish());
    write(name, &text)
}

fn write(name: &str, text: &str) -> Result<()> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{name}.txt")), text)?)
}
