//! Checks the files of every full language but English, whichever there are, and plays in each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use recess::choice::Choice;
use recess::games::hangman::coach::{Action, Coach, Played};
use recess::games::hangman::solver::Task;
use recess::games::hangman::{self, Allowance, Hangman, Places, evil};
use recess::games::hunt::{self, Clock, Hunt};
use recess::games::reverse::{self, Guessing, Thinking};
use recess::games::scramble::{self, Scramble};
use recess::games::{Game, Outcome, Seen, Session, Stock};
use recess::records::{Tape, Taped};
use recess::words::{Answers, Category, Clues, DailyPool, Difficulty, Letter, Lexicon, Word};

use crate::support::{DICTIONARY, pack, started, word};

struct Language {
    tag: &'static str,
    answers: Answers,
    dictionary: Lexicon,
    seen: Seen,
}

impl Language {
    fn all() -> impl Iterator<Item = Self> {
        env!("FULL_LANGUAGES").split(' ').filter(|&tag| tag != "en").map(|tag| Self {
            tag,
            answers: pack(&format!("{tag}/answers")),
            dictionary: pack(&format!("{tag}/dictionary")),
            seen: Seen::default(),
        })
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(format!("data/{}/{name}", self.tag)).unwrap()
    }

    fn stock(&self) -> Stock<'_> {
        Stock { answers: &self.answers, category: None, seen: &self.seen }
    }

    fn letters(&self) -> BTreeSet<Letter> {
        self.answers.all().iter().flat_map(|it| it.word().letters().collect::<Vec<_>>()).collect()
    }
}

fn assert_replays<G: Taped + PartialEq>(session: &Session<G>) {
    assert!(Tape::of(session).play::<G>().unwrap().game() == session.game());
}

#[test]
fn each_has_enough_words_and_credits_their_source() {
    assert!(["de", "es", "fr", "pt", "ru"].iter().all(|tag| env!("FULL_LANGUAGES").contains(tag)));
    for language in Language::all() {
        let (tag, answers) = (language.tag, language.answers.all());
        // Two answers that differed only by their accents would be packed as one.
        assert_eq!(answers.len(), language.file("answers.tsv").lines().count() - 1, "{tag}");
        let filed = |category| answers.iter().filter(|it| it.category == Some(category)).count();
        assert!(Category::all().all(|category| filed(category) >= 35), "{tag}");
        assert!(answers.len() >= 1_500 && language.file("accepted.txt").lines().count() >= 20_000);
        for &level in Difficulty::ALL {
            assert!(answers.iter().filter(|it| it.hangman == level).count() >= 200, "{tag}");
            assert!(answers.iter().filter(|it| it.scramble == level).count() >= 200, "{tag}");
        }
        let mut easy = answers.iter().filter(|it| it.hangman == Difficulty::Easy);
        assert!(easy.all(|it| it.word().tiles().len() <= 8), "{tag}");
        assert!(language.file("LICENSE.txt").contains("wordfreq"), "{tag}");
    }
}

#[test]
fn each_table_is_what_its_curated_files_give() {
    for language in Language::all() {
        let clue_in = |row: &str| {
            let cells: Vec<&str> = row.split('\t').collect();
            (cells[0].to_owned(), cells[2].to_owned())
        };
        let mut curated = BTreeMap::new();
        for folder in ["categories", "general"] {
            for file in fs::read_dir(format!("data/{}/curated/{folder}", language.tag)).unwrap() {
                curated
                    .extend(fs::read_to_string(file.unwrap().path()).unwrap().lines().map(clue_in));
            }
        }
        let table: BTreeMap<_, _> =
            language.file("answers.tsv").lines().skip(1).map(clue_in).collect();
        assert!(curated == table, "run scripts/language {}", language.tag);
    }
}

#[test]
fn each_answer_is_accepted_as_written_and_has_its_own_clue_that_does_not_hold_it() {
    let plain = |text: &str| {
        text.chars().map(|it| Letter::new(it).map_or(it, Letter::as_char)).collect::<String>()
    };
    for language in Language::all() {
        let (tag, clues): (_, Clues) = (language.tag, pack(&format!("{}/clues", language.tag)));
        let (accepted, blocked) =
            (language.file("accepted.txt"), language.file("curated/blocked.txt"));
        let (accepted, mut seen): (BTreeSet<&str>, _) =
            (accepted.lines().collect(), BTreeSet::new());
        assert!(blocked.lines().count() >= 100 && blocked.lines().all(|it| !accepted.contains(it)));
        for answer in language.answers.all() {
            let word = answer.word();
            let (written, clue) = (word.to_string().to_lowercase(), clues.of(&word).unwrap());
            assert!(accepted.contains(&*written) && language.dictionary.accepts(answer.spelling()));
            assert!(clue.chars().count() <= 80 && seen.insert(clue), "{tag}: {clue}");
            // Only ASCII is folded, as Ñ or Й is a letter of its own.
            let folded =
                if written.is_ascii() { plain(clue).to_lowercase() } else { clue.to_lowercase() };
            let is_held = folded.split(|it: char| !it.is_alphabetic()).any(|part| part == written);
            assert!(!is_held && !clue.to_lowercase().contains(&written), "{tag}: {word}: {clue}");
        }
    }
}

#[test]
fn an_english_anagram_never_counts_for_a_spanish_word() {
    let spanish = Language::all().find(|it| it.tag == "es").unwrap();
    let named = |spelling| {
        spanish.answers.all().iter().find(|it| it.spelling() == spelling).unwrap().word()
    };
    let texts = |words: Vec<Word>| words.iter().map(Word::to_string).collect::<Vec<_>>();
    assert!(texts(DICTIONARY.anagrams(&word("gato"))).contains(&"GOAT".into()));
    assert_eq!(DICTIONARY.anagrams(&named("gato")), []);
    let anagrams = texts(spanish.dictionary.anagrams(&named("gato")));
    assert!(anagrams.contains(&"GOTA".into()) && !anagrams.contains(&"GOAT".into()));
    assert_eq!(spanish.dictionary.anagrams(&word("gato")), []);
}

#[test]
fn each_has_its_own_dailies_which_stay_as_they_are() {
    let mut first_words = Vec::new();
    for language in Language::all() {
        let [words, anagrams]: [DailyPool; 2] =
            ["hangman", "scramble"].map(|game| pack(&format!("{}/daily-{game}", language.tag)));
        for day in 0..731 {
            let deal = hangman::daily(&words, day).unwrap();
            assert!(
                language.answers.find(&deal.puzzles()[0].word).is_some(),
                "replace it in place"
            );
            let deal = scramble::daily(&anagrams, day).unwrap();
            assert_eq!(deal.puzzles().len(), 5);
            assert_replays(&started::<Scramble>(deal));
        }
        first_words.push(hangman::daily(&words, 740_000).unwrap().puzzles()[0].word.to_string());
    }
    for known in ["RANZEN", "ESPINA", "GRENIER", "VOLTAR", "ПРОЕКТ"] {
        assert!(first_words.contains(&known.into()), "{first_words:?}");
    }
}

#[test]
fn scramble_and_the_hunt_can_be_won_in_each() {
    for language in Language::all() {
        for (seed, &level) in (0..).zip(Difficulty::ALL) {
            let deal =
                scramble::drawn(language.stock(), scramble::Mode::Classic, level, seed).unwrap();
            let mut session = started::<Scramble>(deal.clone());
            for letter in deal.puzzles().iter().flat_map(|puzzle| puzzle.word.letters()) {
                session.play(scramble::Move::Type(letter));
            }
            assert_eq!(session.game().words_solved(), 60, "{}", language.tag);
            assert_replays(&session);

            let deal = hunt::drawn(language.stock(), level, Clock::Untimed, seed).unwrap();
            let mut session = started::<Hunt>(deal.clone());
            for rack in deal.racks() {
                for word in &rack.common {
                    session.play(hunt::Move::Submit(word.clone()));
                }
                session.play(hunt::Move::NextRound);
            }
            assert_eq!((deal.racks().len(), session.game().outcome()), (5, Some(Outcome::Won)));
            assert_replays(&session);
        }
    }
}

#[test]
fn the_evil_opponent_dodges_and_never_lies_in_each() {
    for language in Language::all() {
        let (letters, mut dodges) = (language.letters(), 0);
        for (seed, &level) in (0..12).zip(Difficulty::ALL.iter().cycle()) {
            let mut session =
                started::<Hangman>(hangman::evasive(&language.answers, level, seed).unwrap());
            for &letter in letters.iter().cycle().skip(seed as usize * 2).take(letters.len()) {
                if session.game().outcome().is_none() {
                    let played = evil::answer(session.game(), letter, &language.answers);
                    dodges += usize::from(matches!(played, hangman::Move::Dodge(..)));
                    assert!(matches!(session.play(played), Some(Ok(_))), "{}", language.tag);
                }
            }
            assert!(language.answers.find(&session.game().round().puzzle().word).is_some());
            assert_replays(&session);
        }
        assert!(dodges > 0, "{}", language.tag);
    }
}

#[test]
fn the_guesser_finds_answers_and_the_coach_agrees_with_it_in_each() {
    for language in Language::all() {
        let long = language.answers.all().iter().filter(|it| it.word().tiles().len() >= 7);
        for answer in long.step_by(150) {
            let (word, mut actions) = (answer.word(), Vec::new());
            let mut session = started::<Guessing<false>>(reverse::Deal::default());
            session.play(reverse::Move::Length(word.tiles().len().try_into().unwrap()));
            while session.game().outcome().is_none() {
                let letter =
                    Thinking::new(session.game(), &language.answers, None).unwrap().finish().letter;
                session.play(reverse::Move::Guess(letter));
                session.play(reverse::Move::Answer(Places::of(letter, answer.spelling())));
                actions.push(Action::Guess(letter));
            }
            assert_eq!(
                (session.game().outcome(), session.game().check(&word)),
                (Some(Outcome::Lost), Ok(()))
            );
            assert_replays(&session);

            let played = Played {
                word: &word,
                category: None,
                allowance: Allowance::default(),
                actions: &actions,
            };
            let review = Coach::new(played, &language.answers, None).unwrap().finish();
            assert_eq!((review.steps.len(), review.skill), (actions.len(), 100), "{word}");
        }
    }
}

#[test]
fn with_no_word_to_go_by_the_guesser_keeps_to_its_alphabet() {
    for language in Language::all() {
        let letters = language.letters();
        let mut session = started::<Guessing<false>>(reverse::Deal::default());
        session.play(reverse::Move::Length(15));
        while session.game().outcome().is_none() {
            let thinking =
                Thinking::new(session.game(), &language.answers, Some(&language.dictionary));
            let letter = thinking.unwrap().finish().letter;
            assert!(letters.contains(&letter), "{}: {letter}", language.tag);
            session.play(reverse::Move::Guess(letter));
            session.play(reverse::Move::Answer(Places::NONE));
        }
    }
}
