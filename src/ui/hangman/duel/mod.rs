//! Two people at one device, setting each other words.

mod secret_form;

use leptos::prelude::*;

use self::secret_form::{SecretForm, ending};
use super::ending::DuelEnding;
use super::game::HangmanGame;
use super::screen::HangmanScreen;
use crate::browser::location;
use crate::games::Phase;
use crate::games::hangman::{Deal, Duel, Hangman};
use crate::records::{SavedGame, Series};
use crate::ui::components::{Remount, Toast};
use crate::ui::context::{use_navigator, use_storage};
use crate::ui::messages::{facts, t};
use crate::ui::play::{Dealer, OpenGame, use_launch, use_play};

#[component]
pub fn DuelScreen() -> impl IntoView {
    if use_launch().is_a_series() { Turns().into_any() } else { HangmanScreen().into_any() }
}

#[component]
fn Turns() -> impl IntoView {
    let (storage, launch) = (use_storage(), StoredValue::new(use_launch()));
    let toast = Toast::provide();
    let tally = move || {
        let words = Series::results(storage.store(), &launch.read_value());
        words.iter().fold(Duel::default(), |duel, word| duel.after(word.outcome))
    };
    let duel = RwSignal::new(tally());
    storage.follow::<Series>(move |_| duel.set(tally()));
    let standing = Memo::new(move |_| {
        let [first, second] = duel.get().points();
        t!("duel-standing", first = first, second = second)
    });

    let has_word = move || SavedGame::load(storage.store(), &launch.read_value()).is_some();
    let (deal, is_guessing) = (StoredValue::new(None::<Deal>), RwSignal::new(has_word()));
    storage.follow::<SavedGame>(move |_| {
        if has_word() {
            is_guessing.set(true);
        }
    });
    // Chosen afresh, from home say, it is most likely for another two players.
    let is_chosen_afresh = location::note().is_none() && use_navigator().screen_number() > 1;
    if is_chosen_afresh && !has_word() && duel.get_untracked() != Duel::default() {
        let news = ending(duel.get_untracked());
        storage.undoably(|| Series::start_afresh(storage.store(), &launch.read_value()));
        toast.tell_with_undo(news, storage.take_undo());
    }
    location::leave_note("");

    let on_set = Callback::new(move |word| {
        deal.set_value(Some(word));
        is_guessing.set(true);
    });
    let on_swap = Callback::new(move |()| is_guessing.set(has_word()));
    let dealer = move || Dealer::<Hangman>::new(move || deal.get_value());
    let form = move || {
        view! {
            <Remount key=move || duel.get().setter()>
                <SecretForm duel standing on_set />
            </Remount>
        }
    };
    let turn = move || {
        view! {
            <OpenGame dealer=dealer()>
                <Turn guesser=duel.get_untracked().guesser() standing on_swap />
            </OpenGame>
        }
    };
    // In a closure of its own, or the form would find the finished game in its context.
    view! {
        <Show when=move || is_guessing.get() fallback=form>
            {move || untrack(turn)}
        </Show>
    }
}

#[component]
fn Turn(guesser: usize, standing: Memo<String>, on_swap: Callback<()>) -> impl IntoView {
    let is_over = use_play().is(Phase::Over);
    let standing = Memo::new(move |_| {
        let turn = (!is_over.get()).then(|| t!("duel-guessing", player = guesser + 1));
        facts([turn.unwrap_or_default(), standing.get()])
    });
    let duel = DuelEnding { guesser, on_swap };
    view! { <HangmanGame standing duel /> }
}
