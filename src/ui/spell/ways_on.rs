//! Where the words of a climb can be taken next: to another rung, a game, or the other direction.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::materials::{Materials, use_materials};
use crate::choice::Choice;
use crate::games::spell::modes::STEP;
use crate::games::spell::{Rung, Spell};
use crate::records::lists::{Assignment, ListGame, Played, Purpose, WordClock};
use crate::records::{GameSetup, Launch, Route};
use crate::ui::components::{Button, Complaint, Complaints};
use crate::ui::context::{Navigator, use_navigator, use_words};
use crate::ui::messages::{errors, t};
use crate::ui::play::{LiveGame, use_game};
use crate::words::list::Entry;
use crate::words::{Language, Word};

/// Each of these is a button, as a link would hold the words in the page.
#[derive(Clone, Copy)]
pub struct WaysOn {
    game: LiveGame<Spell>,
    materials: Materials,
    navigator: Navigator,
}

pub fn use_ways_on() -> WaysOn {
    WaysOn { game: use_game(), materials: use_materials(), navigator: use_navigator() }
}

impl WaysOn {
    /// The words in the order dealt, as a list to practise alone.
    pub fn list(self) -> Assignment {
        let (launch, language) = (self.game.play.launch(), self.materials.language);
        self.game.peek(|game| {
            let entries = game.deal().words().iter().filter_map(|word| {
                Some(Entry {
                    word: Word::typed_in(language, &word.typed).ok()?,
                    clue: self.materials.clue(word),
                })
            });
            let name =
                launch.lesson().map_or_else(|| t!("list-default-name"), |it| it.list.name.clone());
            let mut set = Assignment::new(name, entries.collect(), language);
            set.plan = set.plan.spelling(game.deal().only, Purpose::Practice);
            set.plan.counts_accents = game.deal().marking.counts_accents;
            set.plan.counts_capitals = game.deal().marking.counts_capitals;
            set.plan.aids = launch.lesson().map(|it| it.set.plan.aids).unwrap_or_default();
            set
        })
    }

    /// Without a rung, it is the whole ladder.
    pub fn climb(self, rung: Option<Rung>) {
        let route = if let Launch { route: Route::Game(asked), .. } = &*self.game.play.launch() {
            Route::Game(GameSetup::clone(asked).with(&STEP, rung.map_or("", Choice::id)))
        } else {
            let mut set = self.list();
            set.plan.rung = rung;
            set.route()
        };
        self.navigator.go(route);
    }

    pub fn practise_missed(self) {
        let is_missed =
            |word| self.game.peek(|game| game.mark(word).is_some_and(|mark| !mark.is_right));
        let mut set = self.list().with_only(is_missed);
        set.plan.rung = None;
        self.navigator.go(set.route());
    }

    /// The round's words in a game, whose last card leads back here.
    pub fn play(self, game: ListGame) {
        let is_in_round =
            |word| self.game.peek(|game| game.climbers().iter().any(|it| it.word == word));
        let mut set = self.list().with_only(is_in_round);
        Played::Game(game).apply(&mut set.list.terms, &mut set.plan);
        (set.list.terms.clock, set.plan.purpose) = (WordClock::Untimed, Purpose::Break);
        self.navigator.go(set.route());
    }
}

/// For a list of pairs. The language of its other side is worked out from that side's words.
#[component]
pub fn OtherWayRound() -> impl IntoView {
    let (ways, words, complaint) = (use_ways_on(), use_words(), Complaint::default());
    let other_side = StoredValue::new(ways.list().reversed(Language::ENGLISH)?);
    let reverse = move || {
        spawn_local(async move {
            let fetched =
                async { Ok((words.alphabets().get().await?, words.known_words().get().await?)) };
            match (fetched.await, other_side.try_get_value()) {
                (Err(error), _) => {
                    complaint.set(Some(t!("load-failed", cause = errors::fetch(error))));
                }
                (Ok((alphabets, known)), Some(set)) => {
                    let language = alphabets.suggest_knowing(
                        &set.list.entries.iter().map(|it| &it.word).collect::<Vec<_>>(),
                        &known,
                    );
                    ways.list().reversed(language).inspect(|it| ways.navigator.go(it.route()));
                }
                (Ok(_), None) => {}
            }
        });
    };
    Some(view! {
        <Button label=t!("spell-reverse") on_press=reverse />
        <Complaints complaint />
    })
}
