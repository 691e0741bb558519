//! Leitner boxes. A missed word comes back the next day, and after twice as long each time that it
//! is right.

use super::lists::{Assignment, Lesson, Plan, Purpose, WordList};
use super::{Day, Merge, Moment, Store, StoreError, Stored};
use crate::games::spell::Rung;
use crate::words::list::Entry;
use crate::words::spelling::Headword;
use crate::words::{Language, Word};

/// For each box. A word that is right after the last is known.
const DAYS_OF_REST: [u32; 5] = [1, 2, 4, 8, 16];
/// At twenty seconds each, these take five minutes.
const WORDS_IN_A_REVIEW: usize = 15;

/// A word that has been missed, stored under its language and its core in capitals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub language: Language,
    pub typed: String,
    pub clue: Option<String>,
    /// Whether accents and capitals counted in the list that it came from.
    counts: [bool; 2],
    /// How often it has been right since, which is its box.
    passes: usize,
    /// When it was last missed or passed.
    changed: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    New,
    Learning,
    Known,
}

impl Card {
    /// A word as it goes into the first box.
    pub fn missed(language: Language, entry: &Entry, counts: [bool; 2], now: Moment) -> Self {
        let (typed, clue) = (entry.word.as_typed(), entry.clue.clone());
        Self { language, typed, clue, counts, passes: 0, changed: now }
    }

    /// Puts it in its box, with any sentence or clue that it had there and has not now.
    pub fn save(mut self, store: Store) -> Result<(), StoreError> {
        let id = Self::id(self.language, &self.typed);
        self.clue = self.clue.or_else(|| store.get::<Self>(&id)?.clue);
        store.put(&id, &self)
    }

    /// Moves a word on a box, if it is due. Being right any sooner shows too little.
    pub fn pass(
        store: Store,
        language: Language,
        typed: &str,
        now: Moment,
    ) -> Result<(), StoreError> {
        match store.get::<Self>(&Self::id(language, typed)).filter(|card| card.is_due(now.day)) {
            Some(card) => Self { passes: card.passes + 1, changed: now, ..card }.save(store),
            None => Ok(()),
        }
    }

    /// Nothing once it is known.
    pub fn due(&self) -> Option<Day> {
        DAYS_OF_REST.get(self.passes).map(|&days| self.changed.day.plus(days))
    }

    pub fn stage(&self) -> Stage {
        match (self.passes, self.due()) {
            (0, _) => Stage::New,
            (_, Some(_)) => Stage::Learning,
            (_, None) => Stage::Known,
        }
    }

    fn is_due(&self, today: Day) -> bool {
        self.due().is_some_and(|due| due <= today)
    }

    fn id(language: Language, typed: &str) -> String {
        let core = Headword::read(typed, language).core;
        format!("{language}:{}", Word::typed_in(language, &core).map_or(core, |it| it.to_string()))
    }
}

impl Stored for Card {
    const KEY: &str = "word:";
    /// Whatever happened last is what the learner can do now.
    const MERGE: Merge<Self> = Merge::KeepFurthest(|card| card.changed.millis);

    fn from_stored(id: &str, text: &str) -> Option<Self> {
        let mut fields = text.splitn(7, '\t');
        let mut field = || fields.next();
        Some(Self {
            language: Language::parse(id.split_once(':')?.0)?,
            passes: field()?.parse().ok()?,
            changed: Moment { day: Day::parse(field()?)?, millis: field()?.parse().ok()? },
            counts: [field()?.parse().ok()?, field()?.parse().ok()?],
            typed: field().filter(|typed| Word::parse(typed).is_ok())?.into(),
            clue: Some(field()?).filter(|clue| !clue.is_empty()).map(String::from),
        })
    }

    fn to_stored(&self) -> String {
        let Self {
            typed,
            counts: [accents, capitals],
            passes,
            changed: Moment { day, millis },
            ..
        } = self;
        let clue = self.clue.as_deref().unwrap_or_default();
        format!("{passes}\t{day}\t{millis}\t{accents}\t{capitals}\t{typed}\t{clue}")
    }
}

/// Every card, the soonest due first and the known ones last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boxes(pub Vec<Card>);

impl Boxes {
    pub fn load(store: Store) -> Self {
        let mut cards: Vec<Card> = store.get_all().into_iter().map(|(_, card)| card).collect();
        cards.sort_by_key(|card| (card.due().is_none(), card.due(), card.changed.millis));
        Self(cards)
    }

    pub fn due(&self, today: Day) -> &[Card] {
        &self.0[..self.0.partition_point(|card| card.is_due(today))]
    }

    pub fn count(&self, stage: Stage) -> usize {
        self.0.iter().filter(|card| card.stage() == stage).count()
    }

    /// A test of the words that have waited longest, all in the language of the first and marked as it is.
    pub fn review(&self, today: Day, name: String) -> Option<Lesson> {
        let &Card { language, counts, .. } = self.due(today).first()?;
        let cards =
            self.due(today).iter().filter(|it| (it.language, it.counts) == (language, counts));
        let cards: Vec<&Card> = cards.take(WORDS_IN_A_REVIEW).collect();
        let entry = |card: &&Card| {
            Some(Entry {
                word: Word::typed_in(language, &card.typed).ok()?,
                clue: card.clue.clone(),
            })
        };
        let list = WordList {
            name,
            entries: cards.iter().filter_map(entry).collect(),
            ..WordList::default()
        };
        let [counts_accents, counts_capitals] = counts;
        let plan = Plan {
            counts_accents,
            counts_capitals,
            ..Plan::NEW.spelling(Some(Rung::Test), Purpose::Review)
        };
        let mut lesson = Lesson::of(Assignment { list: list.in_language(language), plan }, None);
        // Each word leaves the list as it is answered, and the saved game must still be found.
        lesson.fingerprint = format!("review~{language}");
        Some(lesson)
    }
}

#[cfg(test)]
mod tests {
    use super::{Boxes, Card, Stage};
    use crate::records::store::MemoryStorage;
    use crate::records::{Day, Moment, Store, export};
    use crate::words::list::Entry;
    use crate::words::{Language, Word};

    fn day(number: u32) -> Moment {
        Moment { day: Day::EPOCH.plus(number), millis: u64::from(number) * 86_400_000 }
    }

    fn miss(store: Store, tag: &str, typed: &str, on: u32) {
        let language = Language::parse(tag).unwrap();
        let entry = Entry { word: Word::typed_in(language, typed).unwrap(), clue: None };
        Card::missed(language, &entry, [true, typed == "Paris"], day(on)).save(store).unwrap();
    }

    #[test]
    fn a_missed_word_returns_after_1_2_4_8_and_16_days_and_is_then_known() {
        let (memory, mut returns) = (MemoryStorage::default(), Vec::new());
        let store = Store(&memory);
        miss(store, "en", "said", 0);
        assert_eq!(Boxes::load(store).count(Stage::New), 1);
        for today in 0..100 {
            returns.extend(Boxes::load(store).due(day(today).day).iter().map(|_| today));
            Card::pass(store, Language::ENGLISH, "SAID", day(today)).unwrap();
        }
        assert_eq!((returns, Boxes::load(store).count(Stage::Known)), (vec![1, 3, 7, 15, 31], 1));
        miss(store, "en", "Said", 100);
        assert_eq!(
            Boxes::load(store).0.iter().map(Card::due).collect::<Vec<_>>(),
            [Some(day(101).day)]
        );
    }

    #[test]
    fn a_review_takes_fifteen_words_of_one_language_the_longest_due_first() {
        let memory = MemoryStorage::default();
        let store = Store(&memory);
        for (letter, on) in ('a'..='z').zip((1..27).rev()) {
            miss(store, if letter == 'y' { "fr" } else { "en" }, &letter.to_string(), on);
        }
        let review = Boxes::load(store).review(day(50).day, String::new()).unwrap();
        let words: String = review.list.entries.iter().map(|it| it.word.as_typed()).collect();
        assert_eq!(words, "zxwvutsrqponmlk");
        assert_eq!(Boxes::load(store).review(day(1).day, String::new()), None);
    }

    #[test]
    fn a_word_is_reviewed_by_the_rules_that_it_was_missed_by() {
        let memory = MemoryStorage::default();
        let store = Store(&memory);
        let review = || {
            let set = Boxes::load(store).review(day(5).day, String::new()).unwrap().set;
            (set.list.entries.len(), set.plan.counts_capitals)
        };
        for (on, typed) in (0..).zip(["Paris", "said", "were"]) {
            miss(store, "en", typed, on);
        }
        assert_eq!(review(), (1, true));
        Card::pass(store, Language::ENGLISH, "Paris", day(5)).unwrap();
        assert_eq!(review(), (2, false));
    }

    #[test]
    fn two_devices_merge_by_what_happened_last() {
        let (tablet, laptop) = (MemoryStorage::default(), MemoryStorage::default());
        let (tablet, laptop) = (Store(&tablet), Store(&laptop));
        for store in [tablet, laptop] {
            miss(store, "en", "said", 0);
            miss(store, "en", "were", 0);
        }
        Card::pass(tablet, Language::ENGLISH, "said", day(1)).unwrap();
        Card::pass(tablet, Language::ENGLISH, "were", day(1)).unwrap();
        miss(laptop, "en", "were", 2);
        miss(laptop, "de", "der Hund", 2);
        let files = [tablet, laptop].map(export::write);
        export::merge(laptop, &files[0]).unwrap();
        export::merge(tablet, &files[1]).unwrap();
        let boxes = Boxes::load(tablet);
        assert_eq!((boxes.count(Stage::New), boxes.count(Stage::Learning)), (2, 1));
        assert_eq!(boxes, Boxes::load(laptop));
    }
}
