use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

use super::{Alphabets, KnownWords, Orthography, Typing};
use crate::choice::Choice;
use crate::words::{Answers, KeyLayout, Language, Letter, Matching, Pack, Tile, Word};

pub static ALPHABETS: LazyLock<Alphabets> =
    LazyLock::new(|| Pack::unpack(&pack("alphabets")).unwrap());

fn pack(name: &str) -> String {
    std::fs::read_to_string(format!("{}/words/{name}.txt", env!("OUT_DIR"))).unwrap()
}

pub fn graphemes(text: &str) -> Vec<String> {
    text.graphemes(true).map(String::from).collect()
}

pub fn orthography(tag: &str, matching: Matching) -> Orthography {
    ALPHABETS.get(Language::parse(tag).unwrap(), matching).unwrap()
}

fn word(tag: &str, text: &str) -> Word {
    orthography(tag, Matching::Loose).read(text, graphemes).unwrap()
}

fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn keys(tag: &str, text: &str, matching: Matching) -> (Vec<Letter>, bool) {
    let orthography = orthography(tag, matching);
    let word = orthography.read(text, graphemes).unwrap();
    let keys = orthography.keys(&word, &[&word], KeyLayout::default());
    (keys.rows.concat(), keys.has_decoys)
}

#[test]
fn a_tile_is_what_a_reader_takes_for_a_letter() {
    for (tag, text, tiles, letters) in [
        ("hi", "किताब", "कि ता ब", "क त ब"),
        ("hi", "नमस्ते", "न म स्ते", "न म स"),
        ("th", "น้ำ", "น้ำ", "น"),
        ("he", "שָׁלוֹם", "שָׁ ל וֹ ם", "ש ל ו מ"),
        ("ko", "학교", "ㅎ ㅏ ㄱ ㄱ ㅛ", "ㅎ ㅏ ㄱ ㄱ ㅛ"),
        ("ko", "닭", "ㄷ ㅏ ㄹ ㄱ", "ㄷ ㅏ ㄹ ㄱ"),
        ("ja", "がっコう", "が っ コ う", "か つ こ う"),
        ("cy", "llanŵch", "LL A N Ŵ CH", "LL A N W CH"),
        ("hu", "dzsúdó", "DZS Ú D Ó", "DZS U D O"),
        ("fr", "cœur", "C O E U R", "C O E U R"),
        ("de", "Größe", "G R Ö ß E", "G R Ö ß E"),
        ("es", "añadí", "A Ñ A D Í", "A Ñ A D I"),
        ("ru", "ёжик", "Ё Ж И К", "Е Ж И К"),
        ("tr", "ılık iş", "I L I K   İ Ş", "I L I K İ Ş"),
    ] {
        let word = word(tag, text);
        assert_eq!(spaced(word.tiles().iter().map(Tile::face)), tiles);
        assert_eq!(spaced(word.letters()), letters);
    }
    assert_eq!([word("ko", "학교"), word("fr", "cœur")].map(|it| it.to_string()), ["학교", "CŒUR"]);
}

#[test]
fn keys_are_the_whole_alphabet_whatever_the_word() {
    for (tag, one, other, count) in [
        ("ko", "학교", "나무", 40),
        ("ja", "がっこう", "ネコ", 47),
        ("ka", "სკოლა", "წიგნი", 33),
        ("es", "gato", "niño", 27),
        ("de", "Hund", "Füße", 30),
        ("ru", "кот", "подъём", 32),
        ("cy", "cath", "llyfr", 29),
    ] {
        let (own, has_decoys) = keys(tag, one, Matching::Loose);
        assert_eq!((own.len(), has_decoys), (count, false), "{tag}");
        assert_eq!(own, keys(tag, other, Matching::Loose).0);
    }
}

#[test]
fn with_accents_matched_the_keys_are_that_languages() {
    for (tag, text, beyond_ascii) in [
        ("fi", "päivä", "Š Ž Å Ä Ö"),
        ("et", "õun", "Š Ž Õ Ä Ö Ü"),
        ("hu", "tűz", "Á É Í Ó Ö Ő Ú Ü Ű"),
    ] {
        let (keys, _) = keys(tag, text, Matching::Exact);
        assert_eq!(spaced(keys.iter().filter(|key| !key.as_char().is_ascii())), beyond_ascii);
    }
}

#[test]
fn a_letter_from_outside_the_alphabet_hides_among_others() {
    let (polish, has_decoys) = keys("pl", "quiz", Matching::Loose);
    assert!(!has_decoys && "QVX".chars().all(|key| polish.contains(&Letter::new(key).unwrap())));
    for (tag, text, count) in [("zh", "学校", 33), ("ja", "学校", 47 + 22), ("am", "ቤት", 33)]
    {
        let (keys, has_decoys) = keys(tag, text, Matching::Loose);
        assert_eq!((keys.len(), has_decoys), (count, true), "{tag}");
    }
}

#[test]
fn a_digraph_is_typed_as_its_parts() {
    for (tag, typed, letters) in
        [("cy", "llanc", "LL A N C"), ("cy", "lad", "L A D"), ("hu", "dzsdzgy", "DZS DZ GY")]
    {
        let (orthography, mut typing) = (orthography(tag, Matching::Loose), Typing::default());
        let mut settled: Vec<Letter> =
            typed.chars().flat_map(|it| typing.add(it, &orthography)).collect();
        settled.extend(typing.finish());
        assert_eq!(spaced(settled), letters);
    }
}

#[test]
fn a_lists_language_is_suggested_from_its_words() {
    let known = KnownWords::unpack(&pack("known-words")).unwrap();
    for (list, tag) in [
        ("gato", "es"),
        ("gato perro casa", "es"),
        ("gato cachorro janela", "pt"),
        ("Hund Katze", "de"),
        ("kissa koira", "fi"),
        ("said was come", "en"),
        ("pain chat four", "en"),
        ("cat dog house café", "en"),
        ("said because were café", "en"),
        ("zzq", "en"),
        ("кот", "ru"),
        ("кіт", "uk"),
        ("ספר", "he"),
        ("قلم", "ar"),
        ("ژاکت کوچک گربه", "fa"),
        ("किताब", "hi"),
        ("น้ำ", "th"),
        ("학교", "ko"),
        ("がっこう", "ja"),
        ("სკოლა", "ka"),
    ] {
        let words: Vec<Word> = list.split(' ').map(|text| Word::parse(text).unwrap()).collect();
        let suggested = ALPHABETS.suggest_knowing(&Vec::from_iter(&words), &known);
        assert_eq!(suggested.tag(), tag, "{list}");
    }
}

#[test]
fn a_tag_is_read_as_people_write_it() {
    let read = |text| Language::parse(text).map(|it| it.to_string()).unwrap_or_default();
    let texts = ["PT-br", "es_MX", "sr-Latn-RS", "fil", "english", "e", "", "é-x", "de1"];
    assert_eq!(texts.map(read), ["pt", "es", "sr-latn", "fil", "", "", "", "", ""]);
    assert_eq!(orthography("zh-Hans", Matching::Loose).language().tag(), "zh");
}

#[test]
fn every_alphabet_reads_and_no_key_is_a_bare_mark() {
    assert!(ALPHABETS.languages().count() > 300);
    for language in ALPHABETS.languages() {
        for &matching in &Matching::ALL[..2] {
            let orthography =
                ALPHABETS.get(language, matching).unwrap_or_else(|| panic!("{language}"));
            for key in orthography.alphabet() {
                assert!(graphemes(&format!("A{key}")).len() > 1, "{language}: {key}");
                assert_eq!(orthography.known(*key), Some(*key), "{language}");
            }
        }
    }
}

#[test]
fn forty_languages_have_two_hundred_picture_words() {
    let european = "bg cs da de el en es et fi fr ga hr hu it lt lv mt nl pl pt ro sk sl sv tr";
    assert!(european.split(' ').all(|tag| Language::parse(tag).unwrap().is_pictured()));
    assert!(Language::pictured().count() >= 40);
    for language in Language::pictured() {
        let answers =
            Answers::of_pictures(&pack(&format!("{language}/pictures")), graphemes).unwrap();
        assert!(answers.all().len() >= 200, "{language}");
        for answer in answers.all() {
            let word = answer.word();
            assert!(word.tiles().iter().all(|tile| tile.letter().is_some()), "{language}: {word}");
            assert!(
                pack(&format!("pictures/{}", answers.picture_of(&word).unwrap()))
                    .starts_with("<svg")
            );
        }
    }
}
