//! The `#key:value` lines that open an Anki file.

use crate::words::list::cells::split_line;
use crate::words::list::heading::MOST_ROWS_ABOVE_HEADER;

const SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("pipe", '|'),
    ("semicolon", ';'),
    ("comma", ','),
    ("colon", ':'),
    ("space", ' '),
];

/// What a file says of itself. Each piece of text comes with the number of its line.
#[derive(Default)]
pub struct Preamble<'a> {
    pub is_html: bool,
    /// The deck's name, and whatever was typed above the `#` lines.
    pub titles: Vec<(usize, &'a str)>,
    pub column_names: Option<(usize, &'a str)>,
    /// The rest of the file.
    pub notes: &'a str,
    pub first_note_line: usize,
    separator: Option<char>,
    /// Where the id, the note type, the deck and the tags are, from 0.
    own_columns: [Option<usize>; 4],
}

impl<'a> Preamble<'a> {
    /// Nothing, unless the text opens with a key that Anki knows.
    pub fn read(text: &'a str) -> Option<Self> {
        let mut preamble = Self { is_html: true, ..Self::default() };
        let mut top = text.lines().take(MOST_ROWS_ABOVE_HEADER + 1);
        let lines_above = top.position(|line| line.starts_with("#separator:")).unwrap_or(0);
        let mut rest = text;
        for number in 1.. {
            let (line, after) = split_line(rest);
            // A spreadsheet may have quoted the line, or padded it with empty cells.
            let setting = line.trim_start_matches([' ', '"']).strip_prefix('#');
            let is_empty =
                line.trim_matches([' ', '\t', ',', ';']).is_empty() || line.starts_with("```");
            let is_text = setting.is_none() && !is_empty;
            if rest.is_empty() || is_text && number > lines_above {
                break;
            }
            if is_text {
                preamble.titles.push((number, line));
            }
            rest = after.get(1..).unwrap_or_default();
            if let Some((key, value)) = setting.and_then(|setting| setting.split_once(':'))
                && preamble.set(key, value, number)
            {
                (preamble.notes, preamble.first_note_line) = (rest, number + 1);
            }
        }
        (preamble.first_note_line > 0).then_some(preamble)
    }

    /// The separator named, unless a spreadsheet has since saved the file with another.
    pub fn delimiter(&self) -> char {
        let is_note = |line: &&str| !line.trim_ascii().is_empty() && !line.starts_with("# ");
        let first = self.notes.lines().find(is_note).unwrap_or_default();
        let named = self.separator.filter(|&separator| self.notes.contains(separator));
        // Notes of one field have no separator, and a comma with a space after it is their own.
        let divides = |&mark: &char| {
            first.split(mark).skip(1).any(|next| self.separator.is_none() || !next.starts_with(' '))
        };
        named.or_else(|| ['\t', '|', ';', ','].into_iter().find(divides)).unwrap_or('\t')
    }

    /// Whether this column holds what the teacher wrote.
    pub fn is_field(&self, place: usize) -> bool {
        !self.own_columns.contains(&Some(place))
    }

    /// Gives whether the key is one of Anki's.
    fn set(&mut self, key: &str, value: &'a str, line: usize) -> bool {
        let bare = value.trim_matches([' ', '\t', ',', ';', '"']);
        let column = || bare.parse::<usize>().ok()?.checked_sub(1);
        // `# Tags: autumn` is a Markdown heading, so no space may come before a key.
        match key.trim_ascii_end().to_ascii_lowercase().as_str() {
            "separator" => {
                let named = SEPARATORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(bare));
                let literal = || SEPARATORS.iter().find(|&&(_, mark)| value.contains(mark));
                self.separator = named.or_else(literal).map(|&(_, mark)| mark);
            }
            "html" => self.is_html = !bare.eq_ignore_ascii_case("false"),
            "columns" => self.column_names = Some((line, value)),
            "deck" if self.titles.is_empty() => {
                self.titles.extend(bare.rsplit("::").next().map(|name| (line, name)));
            }
            "guid column" => self.own_columns[0] = column(),
            "notetype column" => self.own_columns[1] = column(),
            "deck column" => self.own_columns[2] = column(),
            "tags column" => self.own_columns[3] = column(),
            "deck" | "tags" | "notetype" | "if matches" | "match scope" => {}
            _ => return false,
        }
        true
    }
}
