//! A word being guessed: the keys, and what each does.

use leptos::prelude::*;

use super::announcer::use_announcer;
use super::ending::{DuelEnding, WayOn, WordEnding};
use super::explanations::explanation;
use super::keyboard::{Keyboard, typist};
use super::scene::Scene;
use crate::browser::keyboard::{self, Press};
use crate::games::Phase;
use crate::games::hangman::{Hangman, Move, Round};
use crate::ui::components::{Icon, lazy, use_feedback};
use crate::ui::messages::t;
use crate::ui::play::{
    Frame, Gesture, LaterSheet, LetterField, ReadySheet, ToolButton, WordGame, use_clues, use_game,
    use_seen_words,
};
use crate::words::{Letter, Word};

#[component]
pub fn HangmanGame(
    /// Gives the move that a guess turns out to be, where the word may change.
    #[prop(optional)]
    opponent: Option<Callback<Letter, Move>>,
    /// Takes the place of the game's own standing above the word.
    #[prop(optional)]
    standing: Option<Memo<String>>,
    #[prop(optional)] duel: Option<DuelEnding>,
) -> impl IntoView {
    let (game, announcer, clues) = (use_game::<Hangman>(), use_announcer(), use_clues());
    let make = Callback::new(move |played| {
        if let Some(result) = game.make(played) {
            clues.prefetch();
            announcer.report(result);
        }
    });
    let guess = Callback::new(move |letter| {
        make.run(opponent.map_or(Move::Guess(letter), |opponent| opponent.run(letter)));
    });
    let (word, seen) = (game.select(|game| game.round().puzzle().word.clone()), use_seen_words());
    if duel.is_none() {
        Effect::new(move || seen.add(&word.read()));
    }
    let ask_for_clue = clue_asker(word, make);
    announcer.introduce();
    announcer.watch_the_clock();

    let is_finished = game.select(|game| game.round().outcome().is_some());
    let way_on = WayOn { duel, on_next_word: Callback::new(move |()| make.run(Move::NextWord)) };
    provide_context(way_on);
    let ready = lazy!(extras, <ReadySheet explanation controls=t!("hangman-controls") />);
    let points =
        Callback::new(move |()| game.session.read().game().rounds().map(Round::score).collect());
    view! {
        <Frame on_key=key_handler(guess, ask_for_clue, way_on) words=WordGame { word, points }>
            <Scene
                standing
                tool=move || view! { <ClueButton on_press=ask_for_clue /> }
                field=LetterField
            />
            <div class="controls">
                {move || (!is_finished.get()).then(|| view! { <Keyboard on_guess=guess /> })}
                <Gesture is_due=game.is_untouched(Phase::Playing) />
                <LaterSheet when=is_finished view=lazy!(extras, <WordEnding />) />
            </div>
            // Only a list against the clock waits for a start.
            <LaterSheet when=game.play.is(Phase::Ready) view=ready />
        </Frame>
    }
}

#[component]
fn ClueButton(on_press: Callback<()>) -> impl IntoView {
    let game = use_game::<Hangman>();
    let is_offered = use_clues().are_for_sale() && !game.peek(|game| game.deal().is_evil);
    let is_spent = game.select(|game| game.round().clue_on_offer().is_err());
    is_offered.then(|| {
        view! {
            <ToolButton
                icon=Icon::Clue
                label=t!("clue")
                key="?".into()
                price=t!("costs-guesses", count = 1_u8)
                disabled=is_spent
                on_press
            />
        }
    })
}

/// Goes straight to the rules if they will refuse, or if there is nothing to fetch.
fn clue_asker(word: Memo<Word>, make: Callback<Move>) -> Callback<()> {
    let (game, feedback) = (use_game::<Hangman>(), use_feedback());
    let buy = Callback::new(move |()| make.run(Move::BuyClue));
    let (clues, fetch_and_buy) = (use_clues(), use_clues().asker(word, buy));
    Callback::new(move |()| {
        let needs_no_fetch = |game: &Hangman| {
            game.round().clue_on_offer().is_err() || game.round().puzzle().clue.is_some()
        };
        if game.peek(|game| game.deal().is_evil) {
            feedback.tell(t!("hangman-evil-no-clues"));
        } else if game.peek(needs_no_fetch) {
            clues.retry();
            buy.run(());
        } else {
            fetch_and_buy.run(());
        }
    })
}

fn key_handler(
    guess: Callback<Letter>,
    ask_for_clue: Callback<()>,
    way_on: WayOn,
) -> impl Fn(Press) -> bool {
    let (game, feedback) = (use_game::<Hangman>(), use_feedback());
    let guess_typed = typist(game, guess);
    move |press| {
        let is_finished = game.peek(|game| game.round().outcome().is_some());
        let is_playing = game.play.phase() == Phase::Playing;
        // Going on need not wait for a card that is still on its way.
        let go_on =
            way_on.duel.map(|duel| duel.on_swap).or(is_playing.then_some(way_on.on_next_word));
        if let (keyboard::Key::Enter, Some(go_on)) = (press.key, go_on.filter(|_| is_finished)) {
            if !press.is_repeat {
                go_on.run(());
            }
            return true;
        }
        let is_guessing = is_playing && !is_finished;
        let (keyboard::Key::Char(character), true) = (press.key, is_guessing) else { return false };
        match character {
            _ if press.is_repeat || guess_typed(character) => {}
            '?' | '؟' => ask_for_clue.run(()),
            _ => feedback.tell(t!("hangman-only-letters")),
        }
        true
    }
}
