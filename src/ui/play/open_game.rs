//! Opens a game where it was left or else on a new deal, and runs its clock.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::entry::{Pace, use_catalogue};
use super::launch::{provide_launch, use_extras, use_launch};
use super::live_game::LiveGame;
use super::opening::Opening;
use super::persistence;
use super::state::{Command, Play};
use crate::browser::{clock, watch};
use crate::games::{Ease, Game, Session};
use crate::records::{GameSetup, Origin, Summary, Switch, Tape};
use crate::ui::components::{NotFound, OnDemand, lazy};
use crate::ui::context::use_settings;
use crate::ui::messages::{errors, t};

/// Makes a new deal for a game, if there turns out to be nothing to resume.
pub struct Dealer<G: Game>(Box<dyn FnOnce() -> Option<G::Deal>>);

impl<G: Game> Dealer<G> {
    pub fn new(deal: impl FnOnce() -> Option<G::Deal> + 'static) -> Self {
        Self(Box::new(deal))
    }
}

/// Gives its children a running game that is saved as it goes: the saved one if there is one, and
/// otherwise a challenge's deal or else the dealer's.
#[component]
pub fn OpenGame<G: Summary + 'static>(
    dealer: Dealer<G>,
    /// Is shown the game of a challenge's sender.
    #[prop(optional)]
    on_challenge: Option<fn(&Session<G>)>,
    children: Children,
) -> impl IntoView {
    let launch = use_launch();
    let challenge = match &launch.origin {
        Origin::Challenge(challenge) => challenge.play::<G>().map(Some),
        Origin::Dealer | Origin::Lesson(_) => Ok(None),
    };
    let (theirs, target) = match challenge {
        Ok(challenge) => challenge.unzip(),
        Err(error) => {
            provide_context(error);
            let view = lazy!(extras, <NotFound message=errors::link(expect_context()) />);
            return view! { <OnDemand view /> }.into_any();
        }
    };
    let mut dealer = Some(dealer.0);
    let mut deal = || dealer.take()?();
    let their_deal = || theirs.as_ref().map(|theirs| theirs.record().deal.clone());
    if theirs.is_some() && launch.daily_date().is_some() {
        let tape = |deal| Tape::of(&Session::<G>::new(deal));
        provide_launch(launch.settled(deal().map(tape) == their_deal().map(tape)), use_extras());
    }
    let launch = use_launch();
    let opening = Opening::resume(&launch).or_else(|| {
        let session = Session::eased(their_deal().or_else(deal)?, ease_wanted(&launch.setup));
        Some((Opening::fresh(), session))
    });
    let Some((opening, session)) = opening else {
        let view = lazy!(extras, <NotFound message=t!("no-such-words") />);
        return view! { <OnDemand view /> }.into_any();
    };

    let game = LiveGame::<G>::provide(session);
    start_clock(game.play);
    persistence::start(Box::new(game), game.play, opening);
    if let Some(target) = target.flatten() {
        provide_context(target);
    }
    if let Some((on_challenge, theirs)) = on_challenge.zip(theirs) {
        on_challenge(&theirs);
    }
    children()
}

/// The pace that the player's settings ask of a game.
fn ease_wanted(setup: &GameSetup) -> Option<Ease> {
    let settings = use_settings().get_untracked();
    match use_catalogue().game(setup.mode).pace {
        Pace::LongerClocks => Some(Ease::Stretched(settings.stretch)),
        Pace::MoveByMove => {
            (settings.by_move == Switch::On && setup.can_wait()).then_some(Ease::ByMove)
        }
    }
}

/// Runs the clock whenever the game needs it, and stops it when the player looks away.
fn start_clock(play: Play) {
    let ticker = StoredValue::new_local(None::<Interval>);
    Effect::new(move || {
        let tick = move |passed| play.run(Command::Tick(passed));
        ticker.set_value(play.status.get().tick.map(|period| clock::ticker(period, tick)));
    });
    StoredValue::new_local(watch::on_look_away(move || play.run(Command::Interrupt)));
}
