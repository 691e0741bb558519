use std::fmt;

/// A language's tag in lower case, with a script but no region: `pt`, or `sr-latn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language([u8; 8]);

impl Language {
    pub const ENGLISH: Self = Self(*b"en\0\0\0\0\0\0");
    /// Stands in for text that is no tag.
    pub const UNKNOWN: Self = Self(*b"und\0\0\0\0\0");

    /// Reads a tag as a browser or a person writes it, such as `pt-BR`.
    pub fn parse(text: &str) -> Option<Self> {
        let subtag = |bytes: &[u8]| bytes.iter().take_while(|it| it.is_ascii_alphabetic()).count();
        let (bytes, mut tag) = (text.as_bytes(), [0; 8]);
        let length @ 2..=3 = subtag(bytes) else { return None };
        let length = match &bytes[length..] {
            [b'-', rest @ ..] if subtag(rest) == 4 => length + 5,
            [] | [b'-' | b'_', ..] => length,
            _ => return None,
        };
        tag[..length].copy_from_slice(&bytes[..length]);
        tag.make_ascii_lowercase();
        Some(Self(tag))
    }

    /// Those with answers, clues and a dictionary.
    pub fn full() -> impl Iterator<Item = Self> {
        Self::listed(env!("FULL_LANGUAGES"))
    }

    /// Those with picture words.
    pub fn pictured() -> impl Iterator<Item = Self> {
        Self::listed(env!("PICTURE_LANGUAGES"))
    }

    /// Those that the interface speaks.
    pub fn spoken() -> impl Iterator<Item = Self> {
        Self::listed(env!("INTERFACE_LANGUAGES"))
    }

    pub fn is_full(self) -> bool {
        Self::full().any(|full| full == self)
    }

    pub fn is_spoken(self) -> bool {
        Self::spoken().any(|spoken| spoken == self)
    }

    pub fn is_pictured(self) -> bool {
        Self::pictured().any(|pictured| pictured == self)
    }

    pub fn tag(&self) -> &str {
        let length = self.0.iter().take_while(|&&byte| byte != 0).count();
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }

    /// Whether the capital of i is İ, which must be known before a word is put in capitals.
    pub fn dots_its_i(self) -> bool {
        matches!(self.tag(), "tr" | "az")
    }

    /// The character, ready to be put in capitals.
    pub fn capitalised(self, character: char) -> char {
        if character == 'i' && self.dots_its_i() { 'İ' } else { character }
    }

    /// The text in small letters.
    pub fn small(self, text: &str) -> String {
        if self.dots_its_i() { text.replace('I', "ı").replace('İ', "i") } else { text.into() }
            .to_lowercase()
    }

    fn listed(tags: &'static str) -> impl Iterator<Item = Self> {
        tags.split(' ').filter_map(Self::parse)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}
