//! Saves a game as it goes, keeps its result, and gives way to another tab that plays it on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::last_setup::remember_begun;
use super::launch::use_extras;
use super::live_game::LiveGame;
use super::opening::{Opening, Progress, progress};
use super::state::{FinishedGame, Play};
use crate::browser::{calendar, location, watch};
use crate::games::Phase;
use crate::records::{Day, Finished, Launch, Moment, SavedGame, Summary, Tape};
use crate::ui::context::{Navigator, Storage, use_navigator, use_storage};

/// What saving needs of a game, whatever its rules.
pub trait Saveable {
    /// This is followed like a signal.
    fn progress(&self) -> Progress;
    fn tape(&self) -> Tape;
    fn as_it_stands(&self, began: Day) -> FinishedGame;
}

impl<G: Summary> Saveable for LiveGame<G> {
    fn progress(&self) -> Progress {
        self.session.with(progress)
    }

    fn tape(&self) -> Tape {
        Tape::of(&self.session.read_untracked())
    }

    fn as_it_stands(&self, began: Day) -> FinishedGame {
        let session = self.session.read_untracked();
        FinishedGame::new(Finished::new(&session, &self.play.launch(), began), &session)
    }
}

pub fn start(game: Box<dyn Saveable>, play: Play, opening: Opening) {
    let (storage, navigator, launch) = (use_storage(), use_navigator(), play.launch());
    let slot = launch.slot_id();
    let saver = StoredValue::new_local(Rc::new(Saver {
        game,
        play,
        launch,
        storage,
        navigator,
        screen: navigator.screen_number(),
        began: opening.began,
        result: Cell::new(opening.result),
        stored: RefCell::new(opening.stored),
        saved: Cell::new(opening.saved),
        is_left: Cell::new(false),
    }));
    let with_saver = move |act: fn(&Saver)| untrack(|| act(&saver.get_value()));

    let (result_actions, mut last, mut has_begun) = (use_extras().result_actions, None, false);
    Effect::new(move || {
        let ((moves, elapsed), phase) =
            (saver.get_value().game.progress(), play.status.get().phase);
        let milestone = Some((moves, elapsed / 1_000, phase, play.is_watched.get()));
        if std::mem::replace(&mut last, milestone) != milestone {
            with_saver(if phase == Phase::Over { Saver::finish } else { Saver::save });
        }
        if (moves, elapsed) != (0, 0)
            && !play.is_watched.get()
            && !std::mem::replace(&mut has_begun, true)
        {
            with_saver(|saver| remember_begun(saver.storage, &saver.launch, saver.began));
            result_actions.prefetch();
        }
    });
    storage.follow::<SavedGame>(move |changed| {
        if changed == slot && play.phase() != Phase::Over && !play.is_watched.get() {
            saver.get_value().is_up_to_date();
        }
    });
    provide_context(saver);
    StoredValue::new_local(watch::on_leave(move || with_saver(Saver::leave)));
    on_cleanup(move || with_saver(Saver::leave));
}

pub type SaverHandle = StoredValue<Rc<Saver>, LocalStorage>;

pub struct Saver {
    game: Box<dyn Saveable>,
    play: Play,
    launch: Arc<Launch>,
    storage: Storage,
    navigator: Navigator,
    screen: usize,
    began: Moment,
    /// The id of its result, if it opened already in the history.
    result: Cell<Option<String>>,
    /// What this tab last saw in its slot, and the progress that this stands for.
    stored: RefCell<Option<SavedGame>>,
    saved: Cell<Option<Progress>>,
    /// Whether it was given up, or is about to be opened again as another tab has left it.
    is_left: Cell<bool>,
}

impl Saver {
    /// Whether this tab has the game's latest state. If another has played on, finished it or
    /// begun a new one, the screen is opened again.
    fn is_up_to_date(&self) -> bool {
        let (store, stored) = (self.storage.store(), self.load());
        if !self.is_left.get() && stored != *self.stored.borrow() {
            let result = self.stored.take().and_then(|it| it.result_elsewhere(store, &self.launch));
            if stored.is_some() || result.is_some() {
                self.is_left.set(true);
                self.navigator.reopen(self.screen, &result.unwrap_or_default());
            }
        }
        !self.is_left.get()
    }

    fn is_under_way(&self) -> bool {
        matches!(self.play.phase(), Phase::Playing | Phase::Paused) && !self.play.is_watched.get()
    }

    fn save(&self) {
        let now = Some(self.game.progress());
        if self.is_under_way() && self.saved.replace(now) != now && self.is_up_to_date() {
            let game = SavedGame { began: self.began, result: None, tape: self.game.tape() };
            self.stored.replace(Some(game.clone()));
            self.storage.report(game.save(self.storage.store(), &self.launch));
            self.stored.replace(self.load());
        }
    }

    /// A game that has just been erased must not come back on the way out.
    fn leave(&self) {
        if self.stored.borrow().is_some() {
            self.save();
        }
    }

    fn finish(&self) {
        let (mut game, store) = (self.game.as_it_stands(self.began.day), self.storage.store());
        match self.result.take() {
            _ if self.play.is_watched.get() || self.play.finished.read().is_some() => return,
            Some(id) => game.result = Finished::load(store, &id).unwrap_or(game.result),
            None if self.play.is_trial.get() => return SavedGame::discard(store, &self.launch),
            None if self.is_up_to_date() => self.record(&mut game),
            None => return,
        }
        self.stored.replace(self.load());
        self.saved.set(None);
        // A series goes on to its next game.
        if !self.launch.is_a_series() {
            location::leave_note(&game.result.id);
        }
        self.play.finished.set(Some(game));
    }

    /// What has been earned or risked is recorded, and any game that was begun can be had back.
    pub fn give_up(&self) {
        self.save();
        if !self.is_under_way() || !self.is_up_to_date() {
            return;
        }
        self.is_left.set(true);
        let (launch, (moves, _)) = (&self.launch, self.game.progress());
        let mut game = self.game.as_it_stands(self.began.day);
        game.result.give_up();
        let discard = || SavedGame::discard(self.storage.store(), launch);
        let is_a_loss = launch.is_a_series() || moves > 0 && launch.setup.mode.is_played_to_win;
        if (is_a_loss || game.result.score > 0) && !self.play.is_trial.get() {
            self.storage.undoably(|| self.record(&mut game));
        } else if moves > 0 {
            self.storage.undoably(discard);
        } else {
            discard();
        }
    }

    fn record(&self, game: &mut FinishedGame) {
        let (store, luck) = (self.storage.store(), SavedGame::luck(self.began, &self.launch));
        game.result.record(store, &self.launch, &game.tape, calendar::now(), luck);
    }

    fn load(&self) -> Option<SavedGame> {
        SavedGame::load(self.storage.store(), &self.launch)
    }
}
