//! Two people at one device, setting each other words.

mod secret_form;

use leptos::prelude::*;

use self::secret_form::SecretForm;
use super::ending::DuelEnding;
use super::game::HangmanGame;
use super::screen::HangmanScreen;
use crate::games::Game;
use crate::games::hangman::{Deal, Duel, Hangman, modes};
use crate::records::Route;
use crate::ui::context::{use_navigator, use_visit_state};
use crate::ui::messages::t;
use crate::ui::play::{Dealer, OpenGame, use_game, use_launch};

#[component]
pub fn DuelScreen() -> impl IntoView {
    let has_given_words = !use_launch().setup.words.is_empty();
    if has_given_words { HangmanScreen().into_any() } else { Turns().into_any() }
}

#[component]
fn Turns() -> impl IntoView {
    // The tally lasts through a change of options or a dropped word, until the duel is left.
    let (kept, navigator) = (use_visit_state::<Duel>(), use_navigator());
    let duel = RwSignal::new(kept.get_value());
    on_cleanup(move || {
        let goes_on =
            matches!(navigator.route(), Ok(Route::Game(next)) if *next.mode == modes::DUEL);
        kept.set_value(if goes_on { duel.get_untracked() } else { Duel::default() });
    });
    let standing = Memo::new(move |_| {
        let [first, second] = duel.get().points();
        t!("duel-standing", first = first, second = second)
    });

    let deal = RwSignal::new(None::<Deal>);
    let (on_set, on_swap) =
        (Callback::new(move |word| deal.set(Some(word))), Callback::new(move |()| deal.set(None)));
    let dealer = move || Dealer::<Hangman>::new(move || deal.get_untracked());
    let form = move || view! { <SecretForm duel=duel.get_untracked() standing on_set /> };
    view! {
        <Show when=move || deal.read().is_some() fallback=form>
            <OpenGame dealer=dealer()>
                <Turn duel standing on_swap />
            </OpenGame>
        </Show>
    }
}

#[component]
fn Turn(duel: RwSignal<Duel>, standing: Memo<String>, on_swap: Callback<()>) -> impl IntoView {
    let outcome = use_game::<Hangman>().select(Game::outcome);
    Effect::new(move || {
        if let Some(outcome) = outcome.get() {
            duel.update(|duel| *duel = duel.after(outcome));
        }
    });
    view! {
        <HangmanGame
            standing
            duel=DuelEnding {
                guesser: duel.get_untracked().guesser(),
                on_swap,
            }
        />
    }
}
