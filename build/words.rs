//! Packs the words of a full language into the files that the games fetch.
//!
//! Word lists hold *spellings* (see `alphabets.rs`), sorted and front-coded: each is followed by one
//! of the capitals A to Z, which says how many of its letters the next keeps (`A` is none). So
//! `cat cater dog` is `catDerAdogA`.
//!
//! | Pack | Sections |
//! |---|---|
//! | answers | the answers and their accepted anagrams; a role for each; a category for each answer; the answers' blocked anagrams; unsightly fragments |
//! | hangman-easy … scramble-hard | the same for one game's pool at one difficulty; Hangman's have no anagrams |
//! | topic-animals … | the same for one category |
//! | daily-hangman, daily-scramble | the rows of that file in `daily/`, as they are |
//! | dictionary | accepted words; blocked words; unsightly fragments |
//! | clues | the answers; their clues, between tabs; the words excluded for their meaning |
//!
//! A role is `-` for a mere anagram, or the digit 3 × Hangman difficulty + Scramble difficulty. In one
//! game's pool, the other's is 0.
//! The blocked words of `answers` and `dictionary` also have, each followed by `=`, the accepted
//! words that are forms of those excluded for their meaning.
//! A category is `-` for none, or its place in `CATEGORIES` counted from `A`.
//!
//! In any language but English, a pack opens with `@` and the row of its alphabet. A last cell there
//! has the ways to write each spelling that hides an accent, such as `papá=papa`, an answer's first.

use std::collections::{BTreeMap, BTreeSet};

use crate::alphabets::Alphabet;
use crate::output::{Packs, Result, pack, read};

#[derive(Clone, Copy)]
struct Answer<'a> {
    written: &'a str,
    category: &'a str,
    clue: &'a str,
    hangman: u8,
    scramble: u8,
}

/// By their spellings.
type Answers<'a> = BTreeMap<String, Answer<'a>>;
/// The ways to write each spelling.
type Accepted = BTreeMap<String, Vec<String>>;
/// The same, gathered by their letters in order.
type Racks<'a> = BTreeMap<Vec<char>, Vec<(&'a String, &'a Vec<String>)>>;

pub struct Language<'a> {
    tag: &'a str,
    alphabet: Alphabet<'a>,
    blocked: BTreeSet<String>,
    unsightly: String,
}

const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];

impl<'a> Language<'a> {
    pub fn read(tag: &'a str, alphabet: Alphabet<'a>) -> Result<Self> {
        let mut language =
            Self { tag, alphabet, blocked: BTreeSet::new(), unsightly: String::new() };
        language.blocked = language.word_list("curated/blocked.txt")?.into_keys().collect();
        language.unsightly = front_code(language.word_list("curated/unsightly.txt")?.keys());
        Ok(language)
    }

    pub fn packs(&self, categories: &[String]) -> Result<Packs> {
        let table = self.file("answers.tsv")?;
        let answers = self.parse_answers(&table)?;
        let mut accepted = self.word_list("accepted.txt")?;
        for (spelling, answer) in &answers {
            let unaccepted = || format!("{}: `{}` is not accepted", self.tag, answer.written);
            accepted
                .get_mut(spelling)
                .ok_or_else(unaccepted)?
                .sort_by_key(|it| it != answer.written);
        }
        let mut by_rack = Racks::new();
        for (spelling, forms) in &accepted {
            by_rack.entry(sorted_letters(spelling)).or_default().push((spelling, forms));
        }
        let pack_of = |wanted: &Answers, has_anagrams| {
            self.answers_pack(wanted, &by_rack, &self.blocked, categories, has_anagrams)
        };
        let pool = |pick: &dyn Fn(Answer) -> Option<Answer>| -> Answers {
            answers.iter().filter_map(|(word, &it)| Some((word.clone(), pick(it)?))).collect()
        };
        let excluded = self.excluded_for_meaning()?;
        let unfit = excluded.iter().flat_map(|stem| forms_of(stem));
        let unfit = unfit.filter(|it| accepted.contains_key(it) && !answers.contains_key(it));
        let refused = unfit.map(|it| it + "=").chain(self.blocked.iter().cloned()).collect();

        let words = [&front_code(accepted.keys()), &front_code(&refused), &*self.unsightly];
        let all = self.answers_pack(&answers, &by_rack, &refused, categories, true);
        let mut packs = Packs::from([
            ("answers".into(), all),
            ("clues".into(), self.clues_pack(&answers, &excluded)),
            ("dictionary".into(), self.header(&accepted) + &pack(words)),
        ]);
        for game in ["hangman", "scramble"] {
            // A new language's dailies are drawn from its other packs, so at first it has none.
            let rows = self.file(&format!("daily/{game}.tsv")).unwrap_or_default();
            packs.insert(format!("daily-{game}"), self.header([]) + &pack(rows.lines()));
        }
        // One game's pool has no use for the other's difficulties, which would lengthen it.
        for (level, name) in (0..).zip(DIFFICULTIES) {
            let hangman = pool(&|it| (it.hangman == level).then_some(Answer { scramble: 0, ..it }));
            let scramble =
                pool(&|it| (it.scramble == level).then_some(Answer { hangman: 0, ..it }));
            packs.insert(format!("hangman-{name}"), pack_of(&hangman, false));
            packs.insert(format!("scramble-{name}"), pack_of(&scramble, true));
        }
        for name in categories {
            packs.insert(
                format!("topic-{name}"),
                pack_of(&pool(&|it| (it.category == name).then_some(it)), true),
            );
        }
        Ok(packs)
    }

    /// The sections that keep these words' tiles from spelling anything offensive.
    pub fn offences_among(&self, words: impl Iterator<Item = String>) -> [String; 2] {
        let racks: BTreeSet<_> = words
            .filter_map(|word| Some(sorted_letters(&self.alphabet.spelling(&word)?)))
            .collect();
        let blocked = self.blocked.iter().filter(|word| racks.contains(&sorted_letters(word)));
        [front_code(blocked), self.unsightly.clone()]
    }

    fn excluded_for_meaning(&self) -> Result<BTreeSet<String>> {
        let excluded = self.file("curated/excluded.tsv")?;
        let rows = excluded.lines().filter_map(|row| row.split_once('\t'));
        Ok(rows
            .filter(|row| row.1 != "inflection")
            .filter_map(|row| self.spelling(row.0))
            .collect())
    }

    fn clues_pack(&self, answers: &Answers, excluded: &BTreeSet<String>) -> String {
        let clues: Vec<&str> = answers.values().map(|answer| answer.clue).collect();
        self.header([])
            + &pack([&front_code(answers.keys()), &clues.join("\t"), &front_code(excluded)])
    }

    fn answers_pack(
        &self,
        answers: &Answers,
        accepted: &Racks,
        blocked: &BTreeSet<String>,
        categories: &[String],
        has_anagrams: bool,
    ) -> String {
        let racks: BTreeSet<_> = answers.keys().map(|word| sorted_letters(word)).collect();
        let is_anagram = |word: &&String| {
            has_anagrams && racks.contains(&sorted_letters(word.trim_end_matches('=')))
        };
        let related = racks.iter().filter_map(|rack| accepted.get(rack)).flatten().copied();
        let words: BTreeMap<_, _> =
            related.filter(|(word, _)| has_anagrams || answers.contains_key(*word)).collect();
        let role = |word: &&String| {
            answers
                .get(*word)
                .map_or('-', |answer| (b'0' + 3 * answer.hangman + answer.scramble).into())
        };
        let category = |answer: &Answer| {
            let mut codes = (b'A'..=b'~').zip(categories);
            codes.find(|&(_, name)| name == answer.category).map_or('-', |(code, _)| code.into())
        };
        let sections = pack([
            &*front_code(words.keys().copied()),
            &words.keys().map(role).collect::<String>(),
            &answers.values().map(category).collect::<String>(),
            &front_code(blocked.iter().filter(is_anagram)),
            if has_anagrams { &self.unsightly } else { "" },
        ]);
        self.header(words) + &sections
    }

    fn header<'w>(&self, words: impl IntoIterator<Item = (&'w String, &'w Vec<String>)>) -> String {
        if self.tag == "en" {
            return String::new();
        }
        let written = words.into_iter().map(|(spelling, forms)| (spelling, forms.join("=")));
        let accented = written.filter(|(spelling, forms)| spelling.to_lowercase() != *forms);
        let accented: Vec<String> = accented.map(|(_, forms)| forms).collect();
        format!("@{}\t{}\n", self.alphabet.row, front_code(&accented))
    }

    fn file(&self, name: &str) -> Result<String> {
        read(&format!("data/{}/{name}", self.tag))
    }

    fn spelling(&self, word: &str) -> Option<String> {
        self.alphabet.spelling(word).filter(|spelling| (1..=25).contains(&spelling.chars().count()))
    }

    fn word_list(&self, name: &str) -> Result<Accepted> {
        let mut words = Accepted::new();
        for word in self.file(name)?.lines() {
            let complaint =
                || format!("{}/{name}: `{word}` is not 1 to 25 small letters", self.tag);
            words.entry(self.spelling(word).ok_or_else(complaint)?).or_default().push(word.into());
        }
        Ok(words)
    }

    fn parse_answers<'t>(&self, table: &'t str) -> Result<Answers<'t>> {
        let complaint =
            |row: &str| format!("{}/answers.tsv: `{row}` does not fit the header", self.tag);
        let rows = table.lines().skip(1);
        rows.map(|row| Ok(self.parse_answer(row).ok_or_else(|| complaint(row))?)).collect()
    }

    fn parse_answer<'t>(&self, row: &'t str) -> Option<(String, Answer<'t>)> {
        let cells: Vec<&str> = row.split('\t').collect();
        let [written, category, clue, hangman, scramble] = cells[..] else { return None };
        let level = |name| Some((0..).zip(DIFFICULTIES).find(|level| level.1 == name)?.0);
        let (hangman, scramble) = (level(hangman)?, level(scramble)?);
        Some((self.spelling(written)?, Answer { written, category, clue, hangman, scramble }))
    }
}

/// The word and its regular inflections in English.
fn forms_of(word: &str) -> [String; 6] {
    let stem = word.strip_suffix('e').unwrap_or(word);
    let [past, doer, doers, doing] =
        ["ed", "er", "ers", "ing"].map(|ending| [stem, ending].concat());
    let plural = if word.ends_with(['s', 'x', 'h']) { "es" } else { "s" };
    [word.into(), [word, plural].concat(), past, doer, doers, doing]
}

fn sorted_letters(word: &str) -> Vec<char> {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters
}

pub fn front_code<'a>(sorted: impl IntoIterator<Item = &'a String>) -> String {
    let mut coded = String::new();
    let mut words = sorted.into_iter().peekable();
    let mut kept = 0;
    while let Some(word) = words.next() {
        coded.extend(word.chars().skip(usize::from(kept)));
        let next = words.peek().map_or("", |next| next.as_str());
        let shared = word.chars().zip(next.chars()).take_while(|(ours, theirs)| ours == theirs);
        kept = shared.take(25).map(|_| 1).sum::<u8>();
        coded.push((b'A' + kept).into());
    }
    coded
}
