//! The English words that SCOWL knows.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::Result;

/// SCOWL's lists for the shared, American and British spellings and their common variants.
const SPELLINGS: [&str; 6] =
    ["english", "american", "british", "british_z", "variant_1", "british_variant_1"];
/// SCOWL's sizes up to 60, the largest that it recommends for checking spelling.
const SIZES: [u8; 7] = [10, 20, 35, 40, 50, 55, 60];

pub fn read(folder: &Path) -> Result<BTreeSet<String>> {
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
