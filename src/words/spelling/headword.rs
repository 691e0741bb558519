use super::Marking;
use crate::words::Language;

/// Each doubles the ways to write a word, so later ones are taken as they stand.
const MOST_BRACKETS: usize = 3;
/// As in `das Sofa / die Couch`.
const MOST_WORDS_IN_A_TRANSLATION: usize = 5;
/// In `km/h` the stroke belongs to the word.
const SHORTEST_ALTERNATIVE: usize = 3;
/// What follows the stroke in `amigo/a`, `grand/e` and `Lehrer/in`.
const FEMININE_ENDINGS: [&str; 4] = ["a", "as", "e", "in"];

/// Tapes replay through this table, so a change needs a new tag for the game. English has none: in
/// "a lot", the A is what is being taught.
const ARTICLES: [(&str, &str); 11] = [
    ("ca", "el la els les l' un una"),
    ("da", "en et"),
    ("de", "der die das ein eine"),
    ("el", "ο η το οι τα"),
    ("es", "el la los las un una"),
    ("fr", "le la les l' un une des"),
    ("it", "il lo la l' i gli le un uno una un'"),
    ("nl", "de het een"),
    ("no", "en ei et"),
    ("pt", "o a os as um uma"),
    ("sv", "en ett"),
];

/// An entry of a vocabulary list, such as `der Hund`, `sofa / couch` or `(to) run`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headword {
    pub typed: String,
    /// What goes before the core and need not be written: an article, or a bracket.
    pub lead: String,
    /// What goes on tiles: the first alternative, without what is optional.
    pub core: String,
    /// Each way to write it, the core first.
    forms: Vec<String>,
}

impl Headword {
    pub fn read(typed: &str, language: Language) -> Self {
        let (mut forms, mut lead) = (Vec::new(), None);
        for alternative in &alternatives(typed) {
            let (first, _) =
                alternative.split_once(") ").filter(|_| alternative.starts_with('(')).unzip();
            for whole in with_and_without_brackets(alternative, MOST_BRACKETS) {
                let (article, noun) = split_article(&whole, language);
                if whole.chars().any(char::is_alphabetic) {
                    lead.get_or_insert_with(|| first.map_or(article.into(), |it| format!("{it})")));
                    forms.extend([noun.to_owned(), whole.clone()]);
                }
            }
        }
        forms.extend([typed.trim_matches(['¿', '?', '¡', '!']).into(), typed.into()]);
        forms.dedup();
        Self { typed: typed.into(), lead: lead.unwrap_or_default(), core: forms[0].clone(), forms }
    }

    pub fn accepts(&self, written: &str, marking: &Marking) -> bool {
        let written = marking.folded(written);
        self.forms.iter().any(|form| marking.folded(form) == written)
    }

    /// Whether this is the word again, with at most the article or brackets of another language.
    pub fn is_translated_alike(&self, clue: &str) -> bool {
        let is_own =
            |form: &String| self.forms.iter().any(|it| it.to_lowercase() == form.to_lowercase());
        let mut languages = ARTICLES.iter().filter_map(|(tag, _)| Language::parse(tag));
        clue.split(' ').count() <= MOST_WORDS_IN_A_TRANSLATION
            && languages.any(|language| Self::read(clue, language).forms.iter().any(is_own))
    }

    pub fn forms(&self) -> &[String] {
        &self.forms
    }

    /// What a voice is to say. It would spell out a word in capitals.
    pub fn spoken(&self, language: Language) -> String {
        let lead = self.lead.trim_matches(['(', ')']);
        let gap = if lead.is_empty() || lead.ends_with('\'') { "" } else { " " };
        let text = format!("{lead}{gap}{}", self.core);
        if text.contains(char::is_lowercase) { text } else { language.small(&text) }
    }
}

fn alternatives(typed: &str) -> Vec<String> {
    let parts: Vec<&str> = typed.split('/').map(str::trim).collect();
    if let [word, ending] = parts[..]
        && FEMININE_ENDINGS.contains(&ending)
        && word.chars().count() >= SHORTEST_ALTERNATIVE
        && !typed.contains(" /")
    {
        let stem = word.strip_suffix(if ending == "as" { "os" } else { "o" }).unwrap_or(word);
        return vec![word.into(), format!("{stem}{ending}")];
    }
    let is_word = |part: &&str| {
        part.matches('(').count() == part.matches(')').count()
            && (typed.contains(" / ") || part.chars().count() >= SHORTEST_ALTERNATIVE)
    };
    if parts.iter().all(is_word) {
        parts.into_iter().map(String::from).collect()
    } else {
        vec![typed.into()]
    }
}

/// The shortest comes first.
fn with_and_without_brackets(text: &str, most: usize) -> Vec<String> {
    let bracket =
        text.split_once('(').and_then(|(before, rest)| Some((before, rest.split_once(')')?)));
    let Some((before, (inside, after))) = bracket.filter(|_| most > 0) else {
        return vec![text.split_whitespace().collect::<Vec<_>>().join(" ")];
    };
    let texts = [format!("{before}{after}"), format!("{before}{inside}{after}")];
    texts.iter().flat_map(|text| with_and_without_brackets(text, most - 1)).collect()
}

fn split_article(text: &str, language: Language) -> (&str, &str) {
    let articles = ARTICLES.iter().find(|(tag, _)| *tag == language.tag()).map_or("", |it| it.1);
    let Some(first) = text.split_inclusive([' ', '\'', '’']).next() else { return ("", text) };
    let (article, noun) = (first.trim_end(), &text[first.len()..]);
    let is_article = articles.split(' ').any(|it| it == article.to_lowercase().replace('’', "'"));
    if is_article && noun.chars().any(char::is_alphabetic) { (article, noun) } else { ("", text) }
}
