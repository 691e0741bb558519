//! Where one player sets a word while the other looks away.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::compose;
use crate::games::Session;
use crate::games::hangman::{Deal, Duel, Hangman, Puzzle, modes};
use crate::records::{ChallengeLink, Claim, GameSetup, Player, Route, Series, Tape};
use crate::ui::components::{Button, Complaint, Complaints, ShareBox, Shared, Toast, ToastLine};
use crate::ui::context::{FocusRank, Storage, focus_target, use_links, use_settings, use_storage};
use crate::ui::messages::{sentences, t};
use crate::ui::play::{Bar, Writing, read_word, use_extras, use_launch};
use crate::words::list::LONGEST_CLUE;
use crate::words::{Language, Word, WordError};

#[component]
pub fn SecretForm(
    duel: RwSignal<Duel>,
    standing: Memo<String>,
    on_set: Callback<Deal>,
) -> impl IntoView {
    let (tally, duel) = (duel, duel.get_untracked());
    let (settings, storage, links) = (use_settings(), use_storage(), use_links());
    let writing = use_extras().writing;
    let (word, clue) = (StoredValue::new(String::new()), StoredValue::new(String::new()));
    let (complaint, is_shown, link) =
        (Complaint::default(), RwSignal::new(false), RwSignal::new(String::new()));
    let deal = move || {
        let puzzle = puzzle(writing, &word.read_value(), &clue.read_value());
        complaint.set(puzzle.as_ref().err().map(|&error| explain(error)));
        Some(Deal::of_word(puzzle.ok()?).with_allowance(settings.get_untracked().allowance))
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(deal) = deal() {
            on_set.run(deal);
        }
    };
    let make_link = move || {
        link.set(deal().map(|deal| links.to(&challenge(storage, deal))).unwrap_or_default());
    };
    let briefing =
        [t!("duel-look-away", player = duel.guesser() + 1), t!("hangman-duel-explanation")];
    view! {
        <main class="game" data-screen="hangman" data-game="hangman" data-phase="ready">
            <Bar />
            <form class="card secret" on:submit=submit on:input=move |_| link.set(String::new())>
                <div class="spread tally-line">
                    <p class="topic">{standing}</p>
                    <NewDuelButton tally />
                </div>
                <h2>{t!("duel-set-a-word", player = duel.setter() + 1)}</h2>
                <p>{sentences(briefing)}</p>
                <label class="field">
                    {t!("duel-secret")}
                    <input
                        type=move || if is_shown.get() { "text" } else { "password" }
                        autocomplete="off"
                        spellcheck="false"
                        on:input=move |event| word.set_value(event_target_value(&event))
                        use:focus_target=FocusRank::Input
                    />
                </label>
                <label class="check">
                    <input
                        type="checkbox"
                        on:change=move |event| is_shown.set(event_target_checked(&event))
                    />
                    {t!("duel-show-typing")}
                </label>
                <label class="field clue-field">
                    {t!("duel-clue")}
                    <input
                        maxlength=LONGEST_CLUE.to_string()
                        autocomplete="off"
                        on:input=move |event| clue.set_value(event_target_value(&event))
                    />
                </label>
                <Complaints complaint />
                <div class="buttons">
                    <button class="button primary">{t!("duel-start")}</button>
                    <Button label=t!("duel-send") on_press=make_link />
                </div>
                <Show when=move || !link.read().is_empty()>
                    <ShareBox label=t!("duel-link") what=Shared::Link text=link />
                </Show>
            </form>
            <ToastLine />
        </main>
    }
}

#[component]
fn NewDuelButton(tally: RwSignal<Duel>) -> impl IntoView {
    let (storage, toast, launch) = (use_storage(), expect_context::<Toast>(), use_launch());
    let start_afresh = Callback::new(move |()| {
        let news = ending(tally.get_untracked());
        toast.discard(news, || Series::start_afresh(storage.store(), &launch));
    });
    view! {
        <Show when=move || tally.get() != Duel::default()>
            <Button label=t!("duel-new") on_press=start_afresh />
        </Show>
    }
}

/// Says that a duel has given way to a new one.
pub fn ending(duel: Duel) -> String {
    let [first, second] = duel.points();
    t!("duel-ended", first = first, second = second)
}

fn puzzle(writing: Option<Writing>, word: &str, clue: &str) -> Result<Puzzle, WordError> {
    let clue: String = clue.trim().chars().take(LONGEST_CLUE).collect();
    Ok(Puzzle {
        clue: Some(clue).filter(|clue| !clue.is_empty()),
        ..read_word(writing, &compose(word))?.into()
    })
}

/// Where a friend elsewhere can guess the word.
fn challenge(storage: Storage, deal: Deal) -> Route {
    let language = deal.words().find_map(Word::language).unwrap_or(Language::ENGLISH);
    let challenge = ChallengeLink {
        board: GameSetup::new(&modes::CLASSIC).in_language(language),
        sender: Player::current(storage.store()),
        claim: Claim::NoScore,
        tape: Tape::of(&Session::<Hangman>::new(deal)),
    };
    challenge.route()
}

fn explain(error: WordError) -> String {
    match error {
        WordError::NoLetters => t!("duel-no-letters"),
        WordError::TooLong => t!("duel-too-long", most = Word::MAX_CHARACTERS),
    }
}
