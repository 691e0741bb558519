use proptest::prelude::*;
use recess::games::hangman::{self, Hangman};
use recess::games::scramble::{self, Scramble};
use recess::games::{Game, Outcome, Session};
use recess::records::lists::{
    Accents, Anagrams, ClueTerms, Gradebook, Lesson, ListGame, Order, Report, Terms, Unread,
    WordClock, WordList,
};
use recess::records::{Address, FormatError, Player, Store, Tape, export};
use recess::words::KeyLayout;
use recess::words::list::{self, Layout};

use crate::forge;
use crate::memory_storage::MemoryStorage;
use crate::support::{DICTIONARY, seeded, started, wait};

const BASE: &str = "https://somebody.github.io/recess-for-year-four/";

fn list(text: &str, terms: Terms) -> WordList {
    let entries = list::read(text, Layout::default()).unwrap().entries;
    WordList { name: "Year 4 spelling, week 12".into(), entries, terms }
}

fn lesson(text: &str, terms: Terms) -> Lesson {
    Lesson::new(list(text, terms), None)
}

fn token(address: Address) -> String {
    let Address::Linked(_, token) = address else { panic!() };
    token
}

/// Types these keys; a space goes on to the next word.
fn guess(lesson: &Lesson, keys: &str) -> Session<Hangman> {
    let mut session = started::<Hangman>(lesson.hangman(1).unwrap());
    for key in keys.chars() {
        let letter = session.game().round().puzzle().word.matching().letter(key);
        session.play(letter.map_or(hangman::Move::NextWord, hangman::Move::Guess));
    }
    session
}

fn unscramble(lesson: &Lesson, keys: &str) -> Session<Scramble> {
    let mut session = started::<Scramble>(lesson.scramble(&DICTIONARY, 1).unwrap());
    for key in keys.chars() {
        let letter = session.game().attempt().puzzle().word.matching().letter(key);
        session.play(letter.map_or(scramble::Move::Skip, scramble::Move::Type));
    }
    session
}

fn report(pupil: &str, keys: &str) -> String {
    let tape = Tape::of(&guess(&lesson("cat\ndog\nemu", Terms::default()), keys));
    let report =
        Report { list: "Pets".into(), game: ListGame::Hangman, pupil: Player::new(pupil), tape };
    format!("{BASE}{}", report.address())
}

fn matched() -> Terms {
    Terms { accents: Accents::Matched, ..Terms::default() }
}

const LANGUAGES: [&str; 6] = [
    "año,pingüino,canción,árbol",
    "été,garçon,cœur,noël,où",
    "Straße,Äpfel,grün,schön",
    "ışık,kitap,İzmir,öğrenci,çiçek",
    "λόγος,ήλιος,προϊόν,ώρα",
    "ёж,чайник,объём,мышь",
];

#[test]
fn each_language_can_be_won_by_typing_and_from_its_keys() {
    for (words, terms) in
        LANGUAGES.iter().flat_map(|words| [(words, Terms::default()), (words, matched())])
    {
        let lesson = lesson(words, terms);
        let typed = guess(&lesson, words);
        assert_eq!(typed.game().outcome(), Some(Outcome::Won), "{words}");
        assert!(typed.game().rounds().all(|round| round.bad_guesses() == 0), "{words}");
        let unscrambled = unscramble(&lesson, &words.replace(',', ""));
        assert_eq!(unscrambled.game().outcome(), Some(Outcome::Won), "{words}");
        assert_eq!(Tape::of(&typed).play::<Hangman>().unwrap().game(), typed.game());
        assert_eq!(Tape::of(&unscrambled).play::<Scramble>().unwrap().game(), unscrambled.game());

        for word in typed.game().deal().words() {
            let keys = typed.game().alphabet().rows(word, KeyLayout::default()).concat();
            assert!(word.letters().all(|letter| keys.contains(&letter)), "{word}");
        }
    }
}

#[test]
fn the_keys_are_the_language_s_and_not_the_list_s() {
    let keys = |words, terms| {
        let game = Hangman::new(lesson(words, terms).hangman(1).unwrap());
        let rows = game.alphabet().rows(&game.round().puzzle().word, KeyLayout::default());
        rows[3..].concat().iter().map(ToString::to_string).collect::<String>()
    };
    assert_eq!(keys("año", matched()), "ÁÉÍÑÓÚÜ");
    assert_eq!(keys("sol,canción", matched()), "ÁÉÍÑÓÚÜ");
    assert_eq!(keys("Straße,grün", matched()), "ÄÖÜß");
    assert_eq!(keys("año", Terms::default()), "");
}

#[test]
fn accents_are_forgiven_unless_the_teacher_says_not() {
    let shown =
        |words, terms, keys| guess(&lesson(words, terms), keys).game().round().word_so_far();
    assert_eq!(shown("élève", Terms::default(), "e"), "É _ È _ E ");
    assert_eq!(shown("élève", matched(), "eè"), "_ _ È _ E ");
    assert_eq!(shown("ilık", matched(), "i"), "İ _ _ _ ");
    assert_eq!(shown("ilık", matched(), "ı"), "_ _ I _ ");
}

#[test]
fn only_turkish_words_get_turkish_capitals() {
    let words = |text| list::write(&list(text, Terms::default()).entries);
    assert_eq!(words("kir\nkır"), "KİR\nKIR\n");
    assert_eq!(words("light - ışık\nbird - kuş"), "LIGHT - ışık\nBIRD - kuş\n");
}

#[test]
fn another_word_of_the_same_tiles_counts_only_if_the_teacher_says_so() {
    let solved = |words, anagrams, keys| {
        unscramble(&lesson(words, Terms { anagrams, ..Terms::default() }), keys)
            .game()
            .words_solved()
    };
    assert_eq!(solved("listen", Anagrams::Count, "silent"), 1);
    assert_eq!(solved("listen", Anagrams::Refused, "silent"), 0);
    assert_eq!(solved("кот\nток", Anagrams::Count, "ток"), 1);
}

#[test]
fn a_clock_is_for_each_word_so_that_every_word_is_played() {
    let timed = lesson("cat\ndog\nemu", Terms { clock: WordClock::Short, ..Terms::default() });
    let mut hangman = guess(&timed, "c");
    wait(&mut hangman, 45_000);
    assert_eq!(
        (hangman.game().round().outcome(), hangman.game().outcome()),
        (Some(Outcome::Lost), None)
    );
    hangman.play(hangman::Move::NextWord);
    assert_eq!(hangman.game().round().countdown().unwrap().seconds(), 30);

    let mut scramble = unscramble(&timed, "cat");
    wait(&mut scramble, 45_000);
    assert_eq!(
        (scramble.game().attempts().len(), scramble.game().countdown().unwrap().seconds()),
        (3, 15)
    );
    wait(&mut scramble, 15_000);
    assert_eq!(
        (scramble.game().outcome(), scramble.game().words_solved()),
        (Some(Outcome::Lost), 1)
    );
}

#[test]
fn a_shuffled_list_has_each_word_once() {
    let shuffled = lesson("a,b,c,d,e,f,g,h", Terms { order: Order::Shuffled, ..Terms::default() });
    let mut words: Vec<String> =
        shuffled.hangman(1).unwrap().words().map(ToString::to_string).collect();
    assert!(!words.is_sorted());
    words.sort();
    assert_eq!(words.concat(), "ABCDEFGH");
}

#[test]
fn twenty_words_without_clues_fit_a_400_byte_code() {
    for words in [
        "accommodate,accompany,according,achieve,aggressive,amateur,ancient,apparent,appreciate,attached,\
         available,awkward,bargain,communicate,competition,conscience,controversy,convenience,equipment,exaggerate",
        "библиотека,велосипед,воскресенье,девочка,здравствуйте,карандаш,медведь,молоко,морковь,обезьяна,\
         понедельник,путешествие,работа,собака,спасибо,тетрадь,учитель,фамилия,хорошо,ящерица",
    ] {
        let list = list(words, Terms::default());
        let link = format!("{BASE}{}", list.address());
        assert!(list.entries.len() == 20 && link.len() <= 400, "{}", link.len());
    }
}

#[test]
fn clues_that_are_left_out_are_not_sent_but_are_kept() {
    let list = list("cat - A pet", Terms { clues: ClueTerms::LeftOut, ..Terms::default() });
    assert!(!WordList::parse(&token(list.address())).unwrap().has_clues());
    let storage = MemoryStorage::default();
    list.save(Store(&storage), "1").unwrap();
    assert_eq!(WordList::load(Store(&storage), "1"), Some(list));
}

#[test]
fn a_list_edited_on_two_devices_is_kept_both_ways() {
    let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
    let lists = ["cat", "dog"].map(|text| list(text, Terms::default()));
    lists[0].save(Store(&here), "1").unwrap();
    lists[1].save(Store(&there), "1").unwrap();
    for _ in 0..2 {
        export::merge(Store(&here), &export::write(Store(&there))).unwrap();
        let kept: Vec<_> =
            WordList::load_all(Store(&here)).into_iter().rev().map(|it| it.1).collect();
        assert_eq!(kept, lists);
    }
}

#[test]
fn results_are_found_among_other_text_and_the_hardest_word_comes_first() {
    let [ada, bo] = [report("=Ada", "cat xdog bcdfghi"), report("bo", "cat abcefhi bcdfghi")];
    let cy = report("Cy", "cat dog emu");
    let wrapped = format!("> {}\r\n> {}", &cy[..70], &cy[70..]);
    let text = format!(
        "Hi Miss ({bo}).\nhttps://example.org/result/today.html\n{ada},{ada}\n{wrapped}\nThanks\n{}\n{} bye",
        &cy[..cy.len() - 3],
        report("Di", "cat"),
    );
    let book = Gradebook::read(&text);
    let faults = [(7, FormatError::CutShort), (8, FormatError::Damaged)];
    assert_eq!(book.unread, faults.map(|(line, cause)| Unread { line, cause }));
    assert_eq!(book.sheets.len(), 1);
    assert_eq!(
        book.sheets[0].to_csv(),
        "\u{FEFF}Pupil,List,Game,Clock,Right,Out of,Slips,Score,EMU,DOG,CAT\r\n\
         '=Ada,Pets,Hangman,as set,2,3,8,345,0,1,1\r\n\
         bo,Pets,Hangman,as set,1,3,14,180,0,0,1\r\n\
         Cy,Pets,Hangman,as set,3,3,0,540,1,1,1\r\n"
    );
}

#[test]
fn pupils_are_sorted_whatever_their_capitals_in_any_alphabet() {
    let links = ["Яна", "анна", "Борис"].map(|name| report(name, "cat dog emu"));
    let book = Gradebook::read(&links.join("\n"));
    let names: Vec<_> = book.sheets[0].pupils.iter().map(|pupil| pupil.name.or("")).collect();
    assert_eq!(names, ["анна", "Борис", "Яна"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nothing_behind_a_true_checksum_panics(place: prop::sample::Index, digit: u8) {
        let altered = |purpose, token: &str| {
            let mut digits = forge::digits(token);
            *place.get_mut(&mut digits) = digit;
            forge::token(purpose, &digits)
        };
        if let Ok(list) = WordList::parse(&altered(forge::LIST, &token(list(LANGUAGES[3], matched()).address()))) {
            prop_assert!(Lesson::new(list, None).scramble(&DICTIONARY, 1).is_some());
        }
        let link = report("Ada", "cat dog emu");
        let book = Gradebook::read(&format!("/result/{}", altered(forge::REPORT, link.rsplit('/').next().unwrap())));
        prop_assert_eq!(book.sheets.len() + book.unread.len(), 1);
    }


    #[test]
    fn any_list_comes_back_from_its_link_and_its_file(text in "(\\PC{1,12}( - \\PC{1,20})?\n){1,9}", answers: [u8; 7]) {
        let mut list = list(&text, Terms::default());
        prop_assume!(!list.entries.is_empty());
        for (menu, answer) in list.terms.menus().into_iter().zip(answers) {
            list.terms.set(menu.name, &menu.entries[usize::from(answer) % 2].0).unwrap();
        }
        let address = WordList::address_in(list.to_file().as_bytes()).unwrap();
        prop_assert_eq!(&address, &list.address());
        let token = token(address);
        prop_assert_eq!(WordList::parse(&token[..token.len() - 1]), Err(FormatError::CutShort));
        prop_assert_eq!(WordList::parse(&token), Ok(list));
    }
}

#[test]
fn a_team_s_timed_word_is_worth_the_same_however_long_and_its_tape_says_so() {
    let terms = Terms { game: ListGame::Scramble, clock: WordClock::Short, ..Terms::default() };
    let teams = Lesson::new(list("cat\nelephant\njazz", terms), Some(3));
    let played = Tape::of(&unscramble(&teams, "catelephantxjazz")).play::<Scramble>().unwrap();
    let points: Vec<u32> =
        played.game().attempts().iter().map(|it| played.game().points(it)).collect();
    assert_eq!(points, [100, 100, 90]);
}
