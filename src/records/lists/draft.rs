//! What a teacher has typed or pasted, and has yet to make anything of.

use std::collections::HashSet;

use super::{Assignment, WordList};
use crate::records::token::checksum;
use crate::records::{Merge, Store, Stored};
use crate::words::list::{self, Answer, Layout, Topic};
use crate::words::{Language, Word};

/// The question that the choice of a language is kept under.
const LANGUAGE: &str = "language";

/// What is in a list editor. Each tab's has its own id, which sorts by age.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// The stored list that saving it is to change, if the teacher asked to edit one.
    pub original: Option<Original>,
    pub name: String,
    pub text: String,
    /// The name of each of the reader's questions that was answered, and the answer's id.
    pub answers: Vec<(String, String)>,
}

/// A stored list as it once was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Original {
    pub id: String,
    /// Of its name, words, clues and language. Its terms may change without any quarrel.
    checksum: u32,
}

impl Original {
    pub fn of(id: &str, list: &WordList) -> Self {
        let text = format!("{}{}{}", list.name, text_of(list), list.language());
        Self { id: id.into(), checksum: checksum(text.bytes()) }
    }

    /// Whether it is still stored, but with another name or other words.
    pub fn has_changed(&self, store: Store) -> bool {
        store
            .get(&self.id)
            .is_some_and(|Assignment { list, .. }| Self::of(&self.id, &list) != *self)
    }
}

impl Draft {
    /// A stored list, ready to be changed.
    pub fn editing(id: &str, list: &WordList) -> Self {
        let (name, text) = (list.name.clone(), text_of(list));
        let mut draft =
            Self { original: Some(Original::of(id, list)), name, text, answers: Vec::new() };
        // One from before there were languages is given a suggestion, unless it may well be English.
        let is_english = |word: &Word| word.letters().all(|letter| letter.as_char().is_ascii());
        if list.language() != Language::ENGLISH
            || list.entries.iter().all(|it| is_english(&it.word))
        {
            draft.choose_language(list.language().tag());
        }
        draft
    }

    /// The language that the teacher has chosen, if they have.
    pub fn language(&self) -> Option<Language> {
        Language::parse(&self.answers.iter().find(|(question, _)| question == LANGUAGE)?.1)
    }

    pub fn choose_language(&mut self, tag: &str) {
        self.answer(LANGUAGE, tag);
    }

    /// Its layout with a dot on the capital of i, unless the teacher has said otherwise.
    pub fn dotted_layout(&self) -> Layout {
        let mut answers = vec![(Topic::Capital.name().into(), Answer::DottedCapital.id())];
        answers.extend_from_slice(&self.answers);
        Self { answers, ..Self::default() }.layout()
    }

    /// The draft with this id or else the latest, with its id. The first release's has an empty one.
    pub fn find(store: Store, id: &str) -> Option<(String, Self)> {
        let with_id = |id: String| store.get(&id).map(|draft| (id, draft));
        with_id(id.into()).or_else(|| with_id(store.ids::<Self>().pop()?)).or_else(|| {
            let OnlyDraft { name, text, .. } = store.get("")?;
            Some((String::new(), Self { name, text, ..Self::default() }))
        })
    }

    pub fn delete(store: Store, id: &str) {
        if id.is_empty() { store.delete::<OnlyDraft>("") } else { store.delete::<Self>(id) }
    }

    pub fn answer(&mut self, question: &str, id: &str) {
        self.answers.retain(|(known, _)| known != question);
        self.answers.push((question.into(), id.into()));
    }

    pub fn layout(&self) -> Layout {
        let mut layout = Layout::default();
        for (question, id) in &self.answers {
            layout.choose(question, id);
        }
        layout
    }
}

/// As the editor shows a list again.
fn text_of(list: &WordList) -> String {
    let is_dotted = list.language().dots_its_i();
    let layout = if is_dotted { Draft::default().dotted_layout() } else { Layout::default() };
    list::write_as_typed(&list.entries, layout)
}

impl Stored for Draft {
    const KEY: &str = "draft:list:";
    const IS_SHARED: bool = true;
    const MERGE: Merge<Self> = Merge::KeepBoth;

    fn from_stored(_id: &str, stored: &str) -> Option<Self> {
        let mut lines = stored.splitn(4, '\n');
        let original = match lines.next()?.split_once('\t') {
            Some((id, sum)) => Some(Original { id: id.into(), checksum: sum.parse().ok()? }),
            None => None,
        };
        let answers = lines.next()?.split('\t').filter_map(|answer| answer.split_once('='));
        let answers = answers.map(|(question, id)| (question.into(), id.into())).collect();
        Some(Self { original, answers, name: lines.next()?.into(), text: lines.next()?.into() })
    }

    fn to_stored(&self) -> String {
        let original = self.original.as_ref().map(|it| format!("{}\t{}", it.id, it.checksum));
        let answers: Vec<String> =
            self.answers.iter().map(|(question, id)| format!("{question}={id}")).collect();
        let name = self.name.replace('\n', " ");
        [&original.unwrap_or_default(), &answers.join("\t"), &name, &self.text]
            .map(String::as_str)
            .join("\n")
    }
}

/// The one draft that the first release kept for all tabs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OnlyDraft {
    /// The list last saved from it.
    pub id: String,
    pub name: String,
    pub text: String,
}

impl Stored for OnlyDraft {
    const KEY: &str = "draft:list";
    const IS_SHARED: bool = true;

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '\n').map(String::from);
        Some(Self { id: parts.next()?, name: parts.next()?, text: parts.next()? })
    }

    fn to_stored(&self) -> String {
        format!("{}\n{}\n{}", self.id, self.name, self.text)
    }
}

/// The pupils' results that have been pasted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResultsDraft(pub String);

impl ResultsDraft {
    /// This text, and then the lines that `later` has and both this and `earlier` lack.
    pub fn with_lines_added(&self, earlier: &Self, later: &Self) -> Self {
        let known: HashSet<&str> = self.0.lines().chain(earlier.0.lines()).collect();
        let mut text = self.0.clone();
        for line in later.0.lines().filter(|line| !known.contains(line)) {
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            text.extend([line, "\n"]);
        }
        Self(text)
    }
}

impl Stored for ResultsDraft {
    const KEY: &str = "draft:results";
    const IS_SHARED: bool = true;
    const MERGE: Merge<Self> =
        Merge::Join(|ours, theirs| ours.with_lines_added(&Self::default(), theirs));

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }

    fn to_stored(&self) -> String {
        self.0.clone()
    }
}

/// The seed that a list's worksheet was last mixed with, stored under the list's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorksheetMix(pub u32);

impl Stored for WorksheetMix {
    const KEY: &str = "mix:";
    const IS_SHARED: bool = true;

    fn from_stored(_list: &str, seed: &str) -> Option<Self> {
        seed.parse().ok().map(Self)
    }

    fn to_stored(&self) -> String {
        self.0.to_string()
    }
}
