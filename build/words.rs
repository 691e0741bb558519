//! Packs the word data in `data/en` into the files that the games fetch.
//!
//! A pack is text, so that any host compresses it: one section a line, then the line `end`.
//! Word lists are sorted and front-coded: each word is followed by a capital that says how many
//! of its letters the next word keeps (`A` is none), so `cat cater dog` is `catDerAdogA`.
//!
//! | Pack | Sections |
//! |---|---|
//! | answers | the answers and their accepted anagrams; a role for each; a category for each answer; the answers' blocked anagrams; unsightly fragments |
//! | hangman-easy … scramble-hard | the same for one game's pool at one difficulty; Hangman's have no anagrams |
//! | topic-animals … | the same for one category |
//! | daily-hangman, daily-scramble | the rows of that file in `data/en/daily`, as they are |
//! | dictionary | accepted words; blocked words; unsightly fragments |
//! | clues | the answers; their clues, between tabs; the words excluded for their meaning |
//!
//! A role is `-` for a mere anagram, or the digit 3 × Hangman difficulty + Scramble difficulty.
//! A category is `-` for none, or its place in `CATEGORIES` counted from `A`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::output::{Result, write};

struct Answer<'a> {
    category: &'a str,
    clue: &'a str,
    hangman: u8,
    scramble: u8,
}

type Answers<'a> = BTreeMap<String, Answer<'a>>;

/// What every pack of answers is made from, besides its answers.
struct Source<'a> {
    categories: Vec<&'a str>,
    accepted: BTreeSet<String>,
    blocked: BTreeSet<String>,
    unsightly: String,
}

const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];

pub fn pack_all() -> Result<()> {
    let table = read("answers.tsv")?;
    let answers = parse_answers(&table)?;
    let categories: BTreeSet<&str> = answers.values().map(|answer| answer.category).collect();
    let categories: Vec<&str> = categories.into_iter().filter(|name| !name.is_empty()).collect();
    println!("cargo::rustc-env=CATEGORIES={}", categories.join(","));
    let source = Source {
        accepted: word_list("accepted.txt")?,
        blocked: word_list("curated/blocked.txt")?,
        unsightly: front_code(&word_list("curated/unsightly.txt")?),
        categories,
    };

    let clues: Vec<&str> = answers.values().map(|answer| answer.clue).collect();
    let excluded = read("curated/excluded.tsv")?;
    let rows = excluded.lines().filter_map(|row| row.split_once('\t'));
    let unfit: BTreeSet<String> =
        rows.filter(|row| row.1 != "inflection").filter_map(|row| checked(row.0)).collect();
    let mut packs = BTreeMap::from([
        ("answers".to_owned(), source.answers_pack(&answers, |_| true, true)),
        (
            "clues".to_owned(),
            pack(&[&front_code(answers.keys()), &clues.join("\t"), &front_code(&unfit)]),
        ),
        ("dictionary".to_owned(), source.dictionary_pack()),
    ]);
    for game in ["hangman", "scramble"] {
        let pool = read(&format!("daily/{game}.tsv"))?;
        packs.insert(format!("daily-{game}"), pack(&pool.lines().collect::<Vec<_>>()));
    }
    for (level, name) in (0..).zip(DIFFICULTIES) {
        let hangman = source.answers_pack(&answers, |answer| answer.hangman == level, false);
        let scramble = source.answers_pack(&answers, |answer| answer.scramble == level, true);
        packs
            .extend([(format!("hangman-{name}"), hangman), (format!("scramble-{name}"), scramble)]);
    }

    for name in &source.categories {
        let pack = source.answers_pack(&answers, |answer| answer.category == *name, true);
        packs.insert(format!("topic-{name}"), pack);
    }

    // The folder's name changes with its content, so that a host may cache it for ever.
    let mut hasher = DefaultHasher::new();
    packs.hash(&mut hasher);
    println!("cargo::rustc-env=WORDS_FOLDER=words-{:016x}", hasher.finish());
    packs.iter().try_for_each(|(name, text)| write(&format!("words/{name}.txt"), text))
}

impl Source<'_> {
    fn dictionary_pack(&self) -> String {
        pack(&[&front_code(&self.accepted), &front_code(&self.blocked), &self.unsightly])
    }

    fn answers_pack(
        &self,
        all: &Answers,
        is_wanted: impl Fn(&Answer) -> bool,
        has_anagrams: bool,
    ) -> String {
        let answers: BTreeMap<_, _> = all.iter().filter(|(_, answer)| is_wanted(answer)).collect();
        let racks: BTreeSet<_> = answers.keys().map(|word| sorted_letters(word)).collect();
        let is_anagram = |word: &&String| has_anagrams && racks.contains(&sorted_letters(word));
        let words: BTreeSet<_> =
            self.accepted.iter().filter(is_anagram).chain(answers.keys().copied()).collect();
        let role = |word| {
            answers
                .get(word)
                .map_or('-', |answer| (b'0' + 3 * answer.hangman + answer.scramble).into())
        };
        let category = |answer: &&Answer| {
            let mut codes = (b'A'..=b'~').zip(&self.categories);
            codes.find(|&(_, &name)| name == answer.category).map_or('-', |(code, _)| code.into())
        };
        pack(&[
            &front_code(words.iter().copied()),
            &words.iter().map(role).collect::<String>(),
            &answers.values().map(category).collect::<String>(),
            &front_code(self.blocked.iter().filter(is_anagram)),
            if has_anagrams { &self.unsightly } else { "" },
        ])
    }
}

fn pack(sections: &[&str]) -> String {
    sections.join("\n") + "\nend\n"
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

fn parse_answers(table: &str) -> Result<Answers<'_>> {
    let complaint = |row: &str| format!("answers.tsv: `{row}` does not fit the header");
    let rows = table.lines().skip(1);
    rows.map(|row| Ok(parse_answer(row).ok_or_else(|| complaint(row))?)).collect()
}

fn parse_answer(row: &str) -> Option<(String, Answer<'_>)> {
    let cells: Vec<&str> = row.split('\t').collect();
    let [word, category, clue, hangman, scramble] = cells[..] else { return None };
    let level = |name| (0..).zip(DIFFICULTIES).find(|level| level.1 == name);
    Some((
        checked(word)?,
        Answer { category, clue, hangman: level(hangman)?.0, scramble: level(scramble)?.0 },
    ))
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
