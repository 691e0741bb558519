//! What teachers call their columns and lists, in English, Spanish, French, German, Turkish, Greek
//! and Russian. Names are spelled as [`Letter`]s are: in capitals, without accents.

use super::row::{MOST_COLUMNS, Row};
use super::{languages, tidy};
use crate::words::Letter;

const WORD: &str = "WORD WORDS TERM TERMS VOCABULARY VOCAB SPELLING SPELLINGS PHRASE PHRASES \
    KEYWORD KEYWORDS WORDLIST ANSWER ANSWERS FRONT PALABRA PALABRAS TERMINO VOCABULARIO RESPUESTA \
    MOT MOTS TERME VOCABULAIRE REPONSE WORT WORTER BEGRIFF VOKABEL VOKABELN WORTSCHATZ LERNWORTER \
    ANTWORT KELIME KELIMELER SOZCUK SOZCUKLER TERIM CEVAP ΛΕΞΗ ΛΕΞΕΙΣ ΟΡΟΣ ΛΕΞΙΛΟΓΙΟ ΑΠΑΝΤΗΣΗ \
    СЛОВО СЛОВА ТЕРМИН ЛЕКСИКА ОТВЕТ";
const CLUE: &str = "CLUE CLUES DEFINITION DEFINITIONS HINT HINTS MEANING MEANINGS MEANS \
    DESCRIPTION EXPLANATION TRANSLATION QUESTION BACK PISTA PISTAS DEFINICION SIGNIFICADO \
    DESCRIPCION TRADUCCION PREGUNTA INDICE INDICES SENS SIGNIFICATION TRADUCTION HINWEIS TIPP \
    BEDEUTUNG ERKLARUNG BESCHREIBUNG UBERSETZUNG FRAGE IPUCU TANIM ANLAM ANLAMI ACIKLAMA CEVIRI \
    SORU ΟΡΙΣΜΟΣ ΣΗΜΑΣΙΑ ΣΤΟΙΧΕΙΟ ΥΠΟΔΕΙΞΗ ΒΟΗΘΕΙΑ ΕΝΔΕΙΞΗ ΜΕΤΑΦΡΑΣΗ ΠΕΡΙΓΡΑΦΗ ΕΡΩΤΗΣΗ ПОДСКАЗКА \
    ОПРЕДЕЛЕНИЕ ЗНАЧЕНИЕ ПЕРЕВОД ОПИСАНИЕ ВОПРОС";
const OTHER_COLUMN: &str =
    "NO NR ID NUMBER NAME EXAMPLE SENTENCE NOTES CATEGORY TOPIC LEVEL COLUMN";
/// These name the columns of flash cards, but turn up as words of a list just as often.
const EVERYDAY: &str = "ANSWER QUESTION FRONT BACK RESPUESTA PREGUNTA REPONSE ANTWORT FRAGE CEVAP \
    SORU ΑΠΑΝΤΗΣΗ ΕΡΩΤΗΣΗ ОТВЕТ ВОПРОС";
/// These make a heading when a number follows.
const PART: &str = "WEEK WK UNIT LESSON LIST CHAPTER GRADE YEAR TERM SET PART PAGE TABLE SHEET CLASS \
    GROUP LEVEL MODULE SEMANA UNIDAD LECCION LISTA TEMA SEMAINE UNITE LECON LISTE CHAPITRE WOCHE \
    LEKTION KAPITEL KLASSE HAFTA DERS ΕΒΔΟΜΑΔΑ ΕΝΟΤΗΤΑ ΜΑΘΗΜΑ НЕДЕЛЯ УРОК ТЕМА";
/// These are common in phrases, and rare in lists.
const LINKING: &str = "A AN THE OF TO IN ON IS DE DU LA LE EL DER DIE DAS";
/// These open a definition, as in `a pet` and `it barks`.
const DEFINING: &str = "A AN IT";

const MOST_WORDS_IN_A_NAME: usize = 3;

/// What a column's name says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Word,
    Clue,
    Language,
    Other,
}

/// The role of a name such as `Term`, `spelling_word` or `Clue (optional)`.
pub fn role(name: &str) -> Option<Role> {
    let parts: Vec<String> = parts(name).take(MOST_WORDS_IN_A_NAME + 1).collect();
    let is_prose = parts.first().is_some_and(|first| is_among(LINKING, first));
    if parts.len() > MOST_WORDS_IN_A_NAME || is_prose {
        return None;
    }
    // `Word meaning` holds clues.
    [(CLUE, Role::Clue), (WORD, Role::Word), (OTHER_COLUMN, Role::Other)]
        .into_iter()
        .find(|(names, _)| parts.iter().any(|part| is_among(names, part)))
        .map(|(_, role)| role)
        .or_else(|| languages::named(name).map(|_| Role::Language))
        // `word1` is the first of a run of made-up words, and names no column.
        .filter(|&role| {
            role != Role::Word || !name.contains(|c: char| c.is_ascii_digit()) || name.contains(' ')
        })
}

/// Whether the row names both a column of words and a column of clues.
pub fn is_full_header(row: &Row) -> bool {
    let has = |wanted| row.texts().any(|name| role(name) == Some(wanted));
    row.texts().nth(MOST_COLUMNS).is_none() && has(Role::Word) && has(Role::Clue)
}

/// Whether this name of a column could as well be a word to play.
pub fn is_everyday(name: &str) -> bool {
    is_among(EVERYDAY, &spelling(name))
}

/// Whether this is a name such as `Week` or `Unit`.
pub fn is_part(name: &str) -> bool {
    is_among(PART, &spelling(name))
}

/// Whether the text has something like `Week 3` in it.
pub fn has_numbered_part(text: &str) -> bool {
    let mut pieces = text.split_inclusive(|character: char| character.is_ascii_digit());
    pieces.any(|piece| {
        let name = piece.strip_suffix(|character: char| character.is_ascii_digit());
        let name = name.and_then(|name| name.trim_end_matches([' ', '#']).rsplit(' ').next());
        name.is_some_and(|name| !name.is_empty() && is_part(name))
    })
}

/// Whether the text is a phrase about words, such as `Our spelling list`.
pub fn is_about_words(text: &str) -> bool {
    tidy::count_words(text) > 1 && parts(text).any(|part| is_among(WORD, &part) || part == "LIST")
}

/// Whether the text has an article or the like in it.
pub fn has_linking_word(text: &str) -> bool {
    text.split(' ').any(|word| is_among(LINKING, &spelling(word)))
}

/// Whether the text begins as an English definition does.
pub fn opens_definition(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(first, _)| is_among(DEFINING, &spelling(first)))
}

/// The words of a name, each spelled as in the tables.
pub fn parts(text: &str) -> impl Iterator<Item = String> {
    text.split([' ', '_', '/', '(', '-', '.']).map(spelling).filter(|part| !part.is_empty())
}

/// The letters alone, in capitals and without accents.
pub fn spelling(text: &str) -> String {
    text.chars().filter_map(Letter::new).map(Letter::as_char).collect()
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}
