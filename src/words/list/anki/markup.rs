//! From the field of a note to the text that its card shows.

use crate::words::list::tidy;

/// These part the words on either side, as `<b>` does not.
const BREAKING_TAGS: &str = "br div p li ul ol hr img table tr td th h1 h2 h3 h4 h5 h6 blockquote";
/// What these hold is no part of the text. `rt` and `rp` give a pronunciation above it.
const HIDDEN_TAGS: &str = "style script rt rp";
const SOUNDS: [&str; 2] = ["[sound:", "[anki:play:"];
const GAP: &str = "___";

/// The field without sounds and, if it is HTML, without tags or entities.
pub fn removed(field: &str, is_html: bool) -> String {
    let text = SOUNDS.iter().fold(field.to_owned(), |text, sound| without_sound(&text, sound));
    if !is_html {
        return text;
    }
    tidy::plain(&html_escape::decode_html_entities(&without_tags(&text)))
}

/// The first word that `It is {{c1::cold::a hint}}` hides, and the sentence with a gap for it.
pub fn cloze(field: &str) -> Option<(String, String)> {
    let (mut sentence, mut rest, mut first) = (String::new(), field, None);
    while let Some((before, inside)) = rest.split_once("{{c") {
        let (deletion, after) = inside.split_once("}}")?;
        let hidden = deletion.split("::").nth(1)?;
        let word = *first.get_or_insert(hidden);
        sentence.extend([before, if hidden == word { GAP } else { hidden }]);
        rest = after;
    }
    Some((first?.into(), sentence + rest))
}

fn without_sound(field: &str, opening: &str) -> String {
    let mut pieces = field.split(opening);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text.extend([" ", piece.split_once(']').map_or(piece, |(_, after)| after)]);
    }
    text
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    let mut is_hidden = false;
    for piece in pieces {
        let opens_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c));
        let (mark, after) = match piece.split_once('>').filter(|_| opens_tag) {
            Some((tag, after)) => {
                if is_among(HIDDEN_TAGS, tag) {
                    is_hidden = !tag.starts_with('/');
                }
                (if is_among(BREAKING_TAGS, tag) { " " } else { "" }, after)
            }
            None => ("<", piece),
        };
        if !is_hidden {
            text.extend([mark, after]);
        }
    }
    text
}

fn is_among(names: &str, tag: &str) -> bool {
    let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
    names.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}
