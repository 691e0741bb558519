//! A header may name languages, and so may the words.

use super::{answered, assert_all_give, assert_read};

#[test]
fn a_header_names_languages_in_any_of_them() {
    for (first, second) in [
        ("turkce", "ingilizce"),
        ("Español", "Inglés"),
        ("castellano", "anglès"),
        ("SPANISCH", "ENGLISCH"),
        ("hiszpański", "język angielski"),
        ("Spaans", "Engels"),
        ("Ισπανικά", "Αγγλικά"),
        ("испанский язык", "английский язык"),
        ("スペイン語", "英語"),
        ("西班牙语", "英文"),
        ("الإسبانية", "الإنجليزية"),
        ("Tiếng Tây Ban Nha", "Tiếng Anh"),
        ("Cymraeg", "Saesneg"),
        ("Kiswahili", "English (UK)"),
        ("Spanish word", "English word"),
        ("in Spanish", "in English"),
        ("ES", "EN"),
    ] {
        assert_all_give(
            "LUNES=Monday|MAYO=May",
            &[
                &format!("{first},{second}\nlunes,Monday\nmayo,May"),
                &format!("{first} - {second}\nlunes - Monday\nmayo - May"),
                &format!("unidad;{first};{second}\n1;lunes;Monday\n1;mayo;May"),
                &format!("dates\n{first}\t{second}\tseen\nlunes\tMonday\t2\nmayo\tMay\t5"),
                &format!("Teacher:,Ms Ray\n\n{first},{second}\nlunes,Monday\nmayo,May"),
            ],
        );
    }
}

#[test]
fn a_turkish_sheet_with_a_column_of_units() {
    let text = "\u{FEFF}unite,turkce,ingilizce\n1,kuş,bird\n1,ayı,bear\n2,dağ,hill\n2,içecek,drink";
    assert_read([(text, "KUŞ=bird|AYI=bear|DAĞ=hill|İÇECEK=drink")]);
    assert_eq!(answered(text, "words", "2"), "BIRD=kuş|BEAR=ayı|HILL=dağ|DRINK=içecek");
}

#[test]
fn a_translation_is_a_better_clue_than_an_example() {
    let text =
        "Deutsch,English,Beispiel\nMaus,mouse,Die Maus ist klein\nKuh,cow,Die Kuh gibt Milch";
    assert_read([(text, "MAUS=mouse|KUH=cow")]);
}

#[test]
fn names_of_languages_are_words_too() {
    assert_read([
        ("English, French, German", "ENGLISH|FRENCH|GERMAN"),
        ("English\nFrench\nGerman\nDutch", "ENGLISH|FRENCH|GERMAN|DUTCH"),
        ("English, French, German\nGreek, Thai, Dutch", "ENGLISH|FRENCH|GERMAN|GREEK|THAI|DUTCH"),
        ("English,French,German\nGreek", "ENGLISH|FRENCH|GERMAN|GREEK"),
        ("english, french, art\nmaths, music, drama", "ENGLISH|FRENCH|ART|MATHS|MUSIC|DRAMA"),
        ("English,Englisch\nFrench,Französisch", "ENGLISH=Englisch|FRENCH=Französisch"),
        ("English,Englisch\nmaths,Mathe", "ENGLISH=Englisch|MATHS=Mathe"),
        (
            "English,German\nFrench,Französisch\nDutch,Niederländisch",
            "FRENCH=Französisch|DUTCH=Niederländisch",
        ),
        ("Dutch - a German cousin\nclog - a shoe", "DUTCH=a German cousin|CLOG=a shoe"),
        ("it,es\nshe,sie", "IT=es|SHE=sie"),
    ]);
    let subjects = "English,French\nmaths,art";
    assert_eq!(answered(subjects, "opening", "word"), "ENGLISH=French|MATHS=art");
}
