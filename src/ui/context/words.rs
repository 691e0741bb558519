//! The packs of word data, each fetched when it is first needed and then kept.

use std::any::Any;
use std::cell::RefCell;
use std::future::poll_fn;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Poll, Waker};

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::fetch::{self, FetchError};
use crate::browser::{graphemes, page};
use crate::words::{
    Alphabets, Answers, Clues, DailyPool, Drawing, IN_ANY_LANGUAGE, IN_ENGLISH, KnownWords,
    Language, Lexicon, Matching, Opener, Orthography, Pack, PackError, ReadyMade, Spelled,
};

/// The name of the pack that has every answer.
pub const ALL_ANSWERS: &str = "answers";
/// The name of the pack that has a language's picture words.
pub const PICTURE_WORDS: &str = "pictures";

#[derive(Clone, Copy)]
pub struct Words {
    downloads: StoredValue<Vec<Rc<Download>>, LocalStorage>,
    language: Language,
    /// Whose packs of words it has.
    source: Language,
    opener: Opener,
}

pub fn use_words() -> Words {
    expect_context()
}

impl Words {
    pub fn new() -> Self {
        let (downloads, language) = (StoredValue::new_local(Vec::new()), Language::ENGLISH);
        Self { downloads, language, source: language, opener: IN_ENGLISH }
    }

    /// The same for another language. English's packs stand in for any that it lacks, and know that
    /// its words are not theirs.
    pub fn in_language(self, language: Language) -> Self {
        let has_own = language.is_full() && page::includes(language);
        let source = if has_own { language } else { Language::ENGLISH };
        Self { language, source, opener: IN_ANY_LANGUAGE, ..self }
    }

    /// Nothing for a language that has no alphabet.
    pub async fn orthography(self, matching: Matching) -> Result<Option<Orthography>, FetchError> {
        let has_own = (self.language.is_full() || self.language.is_pictured())
            && page::includes(self.language);
        let pack = if has_own {
            self.file(&format!("{}/alphabet", self.language))
        } else {
            self.alphabets()
        };
        Ok(pack.get().await?.get(self.language, matching))
    }

    pub fn alphabets(self) -> WordPack<Alphabets> {
        self.file("alphabets")
    }

    pub fn known_words(self) -> WordPack<KnownWords> {
        self.file("known-words")
    }

    pub fn ready_made(self) -> WordPack<ReadyMade> {
        self.file("ready-made")
    }

    /// Once it has been asked for here, it is also among the [`answers`](Self::answers).
    pub fn picture_words(self) -> WordPack<Answers> {
        let unpack: Unpack = |text, _| Ok(Arc::new(Answers::of_pictures(text, graphemes)?));
        WordPack(self.download(&self.path(PICTURE_WORDS), unpack), PhantomData)
    }

    pub fn drawing(self, name: &str) -> WordPack<Drawing> {
        self.file(&format!("pictures/{name}"))
    }

    pub fn answers(self, pack: &str) -> WordPack<Answers> {
        self.pack(pack)
    }

    pub fn dictionary(self) -> WordPack<Lexicon> {
        self.pack("dictionary")
    }

    pub fn clues(self) -> WordPack<Clues> {
        self.pack("clues")
    }

    pub fn daily_pool(self, game: &str) -> WordPack<DailyPool> {
        self.pack(&format!("daily-{game}"))
    }

    fn pack<T: Spelled + Send + Sync + 'static>(self, name: &str) -> WordPack<T> {
        let unpack: Unpack = |text, opener| Ok(Arc::new(T::open(text, opener)?));
        WordPack(self.download(&self.path(name), unpack), PhantomData)
    }

    fn path(self, name: &str) -> String {
        match (name, self.source) {
            (PICTURE_WORDS, _) => format!("{}/{name}", self.language),
            (_, Language::ENGLISH) => name.into(),
            (_, source) => format!("{source}/{name}"),
        }
    }

    fn file<T: Pack + Send + Sync + 'static>(self, name: &str) -> WordPack<T> {
        WordPack(self.download(name, |text, _| Ok(Arc::new(T::unpack(text)?))), PhantomData)
    }

    fn download(self, name: &str, unpack: Unpack) -> Rc<Download> {
        let mut downloads = self.downloads.write_value();
        downloads.iter().find(|known| known.name == name).cloned().unwrap_or_else(|| {
            let new = Rc::new(Download {
                name: name.into(),
                unpack,
                opener: self.opener,
                progress: ArcRwSignal::new(Progress::NotAsked),
                waiting: RefCell::default(),
            });
            downloads.push(Rc::clone(&new));
            new
        })
    }
}

/// One pack. It can be awaited, or sent for and then watched.
pub struct WordPack<T>(Rc<Download>, PhantomData<T>);

impl<T: Send + Sync + 'static> WordPack<T> {
    /// Its content, which is fetched unless it is here or on its way.
    pub async fn get(self) -> Result<Arc<T>, FetchError> {
        self.0.get().await.map(Self::typed)
    }

    /// Sends for it, even if that has failed before.
    pub fn request(self) {
        self.0.request();
    }

    /// Sends for it ahead of need. After a failure, only a real need asks again.
    pub fn prefetch(self) {
        if matches!(self.0.progress.get_untracked(), Progress::NotAsked) {
            self.request();
        }
    }

    /// How the download ended, once it has. This is followed like a signal.
    pub fn result(self) -> Option<Result<Arc<T>, FetchError>> {
        match self.0.progress.get() {
            Progress::Ended(result) => Some(result.map(Self::typed)),
            Progress::NotAsked | Progress::Loading => None,
        }
    }

    fn typed(content: Content) -> Arc<T> {
        content.downcast().expect("a pack's name is only ever used for one type")
    }
}

type Content = Arc<dyn Any + Send + Sync>;
type Unpack = fn(&str, Opener) -> Result<Content, PackError>;

#[derive(Clone)]
enum Progress {
    NotAsked,
    Loading,
    Ended(Result<Content, FetchError>),
}

struct Download {
    name: String,
    unpack: Unpack,
    opener: Opener,
    progress: ArcRwSignal<Progress>,
    /// The tasks to wake when it ends.
    waiting: RefCell<Vec<Waker>>,
}

impl Download {
    fn request(self: Rc<Self>) {
        if matches!(self.progress.get_untracked(), Progress::NotAsked | Progress::Ended(Err(_))) {
            self.progress.set(Progress::Loading);
            spawn_local(async move {
                let result =
                    fetch::pack(&self.name, &|text| (self.unpack)(text, self.opener)).await;
                self.progress.set(Progress::Ended(result));
                self.waiting.take().into_iter().for_each(Waker::wake);
            });
        }
    }

    async fn get(self: Rc<Self>) -> Result<Content, FetchError> {
        Rc::clone(&self).request();
        poll_fn(|task| {
            if let Progress::Ended(result) = self.progress.get_untracked() {
                return Poll::Ready(result);
            }
            self.waiting.borrow_mut().push(task.waker().clone());
            Poll::Pending
        })
        .await
    }
}
