//! Finds the languages in `data/`, and packs what each has.
//!
//! English's words lie in the folder of packs itself. All else of a language lies in a folder of its
//! own, which the service worker keeps only once it is used. So do the pictures.
//!
//! | Pack | Sections |
//! |---|---|
//! | alphabets; `<tag>`/alphabet | every row of `alphabets.tsv`; the language's own |
//! | known-words | for each language, its tag, a space, and its answers, picture words and ready-made lists |
//! | `<tag>`/pictures | its alphabet, as in `words.rs`; each word and its picture, between tabs; its blocked words that those could spell; unsightly fragments |
//! | pictures/`<name>` | the SVG |

use std::collections::{BTreeMap, BTreeSet};

use crate::alphabets::{self, Alphabet};
use crate::output::{Packs, Result, folders_with, pack, read, read_all};
use crate::words::{Language, front_code};

pub fn pack_all() -> Result<Packs> {
    let table = read(alphabets::FILE)?;
    let (full, pictured) =
        (folders_with("data", "answers.tsv")?, folders_with("data", "pictures.tsv")?);
    println!("cargo::rustc-env=FULL_LANGUAGES={}", full.join(" "));
    println!("cargo::rustc-env=PICTURE_LANGUAGES={}", pictured.join(" "));
    let categories = read_all("data/en/curated/categories", "tsv")?.into_keys();
    let categories: BTreeSet<String> =
        categories.filter_map(|path| Some(path.file_stem()?.to_str()?.into())).collect();
    let categories = Vec::from_iter(categories);
    println!("cargo::rustc-env=CATEGORIES={}", categories.join(","));

    let mut packs = Packs::from([("alphabets".into(), pack(table.lines().skip(1)))]);
    let mut known: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for tag in &full {
        let language = Language::read(tag, Alphabet::of(tag, &table)?)?;
        let folder = if tag == "en" { String::new() } else { format!("{tag}/") };
        let own = language.packs(&categories)?;
        packs.extend(own.into_iter().map(|(name, text)| (format!("{folder}{name}"), text)));
        known.insert(
            tag,
            first_column(&read(&format!("data/{tag}/answers.tsv"))?).skip(1).collect(),
        );
    }
    for tag in &pictured {
        let (rows, alphabet) =
            (read(&format!("data/{tag}/pictures.tsv"))?, Alphabet::of(tag, &table)?);
        // A language with no block list of its own is at least kept from spelling English's.
        let censor = if full.contains(tag) { tag } else { "en" };
        let censor = Language::read(censor, Alphabet::of(censor, &table)?)?;
        let [blocked, unsightly] = censor.offences_among(first_column(&rows));
        let header = if tag == "en" { String::new() } else { format!("@{}\n", alphabet.row) };
        let cells = rows.trim_end().replace('\n', "\t");
        packs.insert(format!("{tag}/pictures"), header + &pack([&cells, &blocked, &unsightly]));
        known.entry(tag).or_default().extend(first_column(&rows));
    }
    for shelf in std::fs::read_dir("data/lists")? {
        let shelf = shelf?.path();
        if shelf.is_dir() {
            for list in read_all(&shelf.to_string_lossy(), "tsv")?.values() {
                let words = first_column(list).skip(1).map(|word| word.to_lowercase());
                known
                    .entry("en")
                    .or_default()
                    .extend(words.filter(|it| it.chars().all(|it| it.is_ascii_lowercase())));
            }
        }
    }
    for tag in known.keys() {
        packs.insert(format!("{tag}/alphabet"), pack([Alphabet::of(tag, &table)?.row]));
    }
    for (path, svg) in read_all("data/pictures/svg", "svg")? {
        let name = path.file_stem().unwrap_or_default().display();
        packs.insert(format!("pictures/{name}"), pack([svg.trim()]));
    }
    let known: Vec<String> =
        known.iter().map(|(tag, words)| format!("{tag} {}", front_code(words))).collect();
    packs.insert("known-words".into(), pack(known));
    Ok(packs)
}

fn first_column(table: &str) -> impl Iterator<Item = String> {
    table.lines().filter_map(|row| row.split('\t').next()).map(String::from)
}
