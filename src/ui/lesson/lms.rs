//! A package's session with the school's system. That system keeps the pupil's place, so nothing of
//! theirs stays in the browser, which the next pupil may share.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use crate::browser::lms::Lms;
use crate::browser::{clock, fresh_seed, page, watch};
use crate::games::Millis;
use crate::records::lists::{Assignment, Lesson};
use crate::records::scorm::{
    Bookmark, is_finished, learner_name, report, session_time, would_lower,
};
use crate::records::{Launch, Player, Profile, SavedGame};
use crate::ui::context::{Storage, use_settings, use_storage};
use crate::ui::messages::t;

/// A commit is a request to the school's server, so it is not made at every key.
const COMMIT_DELAY_MS: u32 = 3_000;
const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const BOOKMARK: &str = "cmi.suspend_data";

thread_local! {
    /// The standard allows one for each visit, however often the screen is opened.
    static SESSION: OnceCell<Option<Rc<Session>>> = const { OnceCell::new() };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Delivery {
    Due,
    Made,
    Refused,
}

struct Session {
    lms: Lms,
    storage: Storage,
    set: Assignment,
    /// As it was when this visit began.
    bookmark: Bookmark,
    slot: String,
    began: Millis,
    name: Player,
    /// The pupil is only looking at an attempt again, so nothing is written.
    is_review: bool,
    /// Only the first result is reported. A new attempt is for the school's system to allow.
    delivery: Cell<Delivery>,
    commit: RefCell<Option<Timeout>>,
}

/// Gives the words that are left to play, and reports on them while the calling screen lasts.
pub fn begin(set: Assignment) -> Assignment {
    let session = SESSION.with(|it| it.get_or_init(|| Session::open(&set)).clone());
    let Some(session) = session else { return set };
    let rest = session.bookmark.rest_of(&set);
    use_storage().follow::<SavedGame>(move |slot| {
        if slot == session.slot {
            session.keep_place();
        }
    });
    rest
}

/// Says that the result has been taken, if there is a system and it has.
pub fn delivery() -> Option<String> {
    let session = SESSION.with(|it| it.get().cloned())??;
    (session.delivery.get() == Delivery::Made).then(|| match session.name.or("") {
        "" => t!("lms-delivered"),
        name => t!("lms-delivered-for", name = name),
    })
}

impl Session {
    fn open(set: &Assignment) -> Option<Rc<Self>> {
        let (lms, storage) = (Lms::connect()?, use_storage());
        page::mark("data-lms", "");
        storage.switch_to(Profile(format!("lms-{}", fresh_seed())));
        storage.forget_choice_of_profile();
        use_settings().reload();
        let name = learner_name(&lms.get("cmi.core.student_name"));
        storage.save("", &name);

        let bookmark = Bookmark::read(&lms.get(BOOKMARK), set);
        let slot =
            Launch::of_lesson(Lesson::of(bookmark.rest_of(set), None), set.route()).slot_id();
        bookmark.game.as_ref().inspect(|&game| storage.save(&slot, game));
        // A system may keep the status of an attempt and drop its bookmark.
        let was_finished = is_finished(&lms.get(STATUS));
        let is_reported = was_finished && bookmark.marks(set).iter().all(Option::is_some);
        let is_review = lms.get("cmi.core.lesson_mode") == "review";
        if !is_review {
            if !was_finished {
                lms.set(STATUS, "incomplete");
            }
            // Without this, the system may forget the bookmark, or begin a new attempt unasked.
            lms.set("cmi.core.exit", "suspend");
        }
        let delivery = Cell::new(if is_reported { Delivery::Made } else { Delivery::Due });
        let (set, began, commit) = (set.clone(), clock::now(), RefCell::default());
        let session = Rc::new(Self {
            lms,
            storage,
            set,
            bookmark,
            slot,
            began,
            name,
            is_review,
            delivery,
            commit,
        });
        let closing = Rc::clone(&session);
        watch::on_leave(move || closing.close()).forget();
        Some(session)
    }

    fn keep_place(self: &Rc<Self>) {
        let game = self.storage.store().get::<SavedGame>(&self.slot);
        let is_over = game.as_ref().is_some_and(|game| game.result.is_some());
        if self.is_review || self.delivery.get() == Delivery::Made {
            return;
        }
        let bookmark = Bookmark { game, ..self.bookmark.clone() };
        self.lms.set(BOOKMARK, &bookmark.write(&self.set));
        if is_over {
            self.deliver(&bookmark);
        } else if self.commit.borrow().is_none() {
            let session = Rc::clone(self);
            let commit = move || {
                session.commit.take();
                session.lms.commit();
            };
            self.commit.replace(Some(Timeout::new(COMMIT_DELAY_MS, commit)));
        }
    }

    fn deliver(&self, bookmark: &Bookmark) {
        let marks: Vec<_> = bookmark.marks(&self.set).into_iter().flatten().collect();
        let values = report(&marks, &self.lms.get("cmi.student_data.mastery_score"));
        if would_lower(&values, &self.lms.get(STATUS), &self.lms.get(SCORE)) {
            return self.delivery.set(Delivery::Refused);
        }
        let mut is_taken = true;
        for (element, value) in values {
            // A system need not take each word, but must take the score and the status.
            is_taken &=
                self.lms.set(&element, &value) || ![SCORE, STATUS].contains(&element.as_str());
        }
        self.lms.set("cmi.core.exit", "");
        self.set_time();
        let is_taken = self.lms.commit() && is_taken;
        self.delivery.set(if is_taken { Delivery::Made } else { Delivery::Refused });
    }

    fn set_time(&self) {
        self.lms.set("cmi.core.session_time", &session_time(clock::now().wrapping_sub(self.began)));
    }

    fn close(&self) {
        self.commit.take();
        if !self.is_review {
            self.set_time();
            self.lms.commit();
        }
        self.lms.finish();
        // What follows is no news for the system.
        self.delivery.set(Delivery::Made);
        self.storage.store().erase();
    }
}
