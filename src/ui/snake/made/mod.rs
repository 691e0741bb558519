//! A level that someone made, opened from its link with the proof that came with it.

mod pack;

use std::cell::Cell;

use leptos::prelude::*;

pub use self::pack::LevelCard;
use self::pack::{PackScreen, Proven};
use super::ghost::Ghost;
use crate::games::snake::modes::{LEVEL, LEVELS, SPEED};
use crate::games::snake::sketch::Sketch;
use crate::games::snake::twists::Twisted;
use crate::games::{Game, Outcome};
use crate::records::level_drafts::LevelDraft;
use crate::records::levels::{CheckedLevel, MadeLevel, OwnRun, Pack};
use crate::records::{ChallengeLink, Claim, FormatError, Launch, Player, Route, Tape};
use crate::ui::components::{Button, Glyph, Icon, NotFound, lazy};
use crate::ui::context::{Storage, use_changes, use_navigator, use_storage};
use crate::ui::messages::{errors, t};
use crate::ui::play::{
    EndingButtons, Extras, GameScreen, LiveGame, MainButton, USUAL_EXTRAS, setup_in_mode,
    use_catalogue, use_play,
};

const EXTRAS: Extras = Extras { standings: Some(lazy!(twists, <ProofLine />)), ..USUAL_EXTRAS };

// On its way from a level's last card to the editor.
thread_local!(static COPY: Cell<Option<LevelDraft>> = const { Cell::new(None) });

#[component]
pub fn LevelLinkScreen() -> impl IntoView {
    let Ok(Route::Level(token)) = use_navigator().route() else { return None };
    let screen = Pack::check(&token).and_then(|levels| match <[_; 1]>::try_from(levels) {
        Ok([level]) => open(level),
        Err(levels) => Ok(view! { <PackScreen levels /> }.into_any()),
    });
    Some(
        screen
            .unwrap_or_else(|error| view! { <NotFound message=errors::link(error) /> }.into_any()),
    )
}

/// On the apples of its proof, and at the player's own speed.
fn open(level: CheckedLevel) -> Result<AnyView, FormatError> {
    let board = setup_in_mode(use_storage(), use_catalogue().game(&LEVELS), &LEVELS)
        .without(&LEVEL)
        .board();
    let tape = level.unplayed(board.choice(&SPEED))?;
    let challenge = ChallengeLink { board, sender: Player::default(), claim: Claim::NoScore, tape };
    let launch = Launch::of_challenge(challenge, level.level.route());
    provide_context(level);
    Ok(view! { <GameScreen launch extras=EXTRAS /> }.into_any())
}

/// Readies the ghost of a made level's proof, and gives the level's name, if one is being played.
/// The editor's own draft is only being tried, and all that is kept is a run that clears it.
pub fn attend(game: LiveGame<Twisted>) -> Option<String> {
    let (level, storage) = (use_context::<CheckedLevel>()?, use_storage());
    if let Some(run) = level.cleared_in.and_then(|_| level.level.tape.play::<Twisted>().ok()) {
        Ghost::provide(&run);
        expect_context::<Ghost<Twisted>>().is_shown.set(false);
    }
    let (is_won, is_own) =
        (game.select(|game| game.outcome() == Some(Outcome::Won)), is_draft(storage, &level));
    game.play.is_trial.set(is_own);
    Effect::new(move || {
        if is_won.get() && is_own {
            storage.save("", &OwnRun(Tape::of(&game.session.read_untracked())));
        }
    });
    Some(level.level.name)
}

fn is_draft(storage: Storage, level: &CheckedLevel) -> bool {
    let draft = storage.store().get("").map(|LevelDraft { text, .. }| Sketch::read(&text).check());
    draft.is_some_and(|draft| draft == level.sketch.check())
}

#[component]
fn ProofLine() -> impl IntoView {
    let (level, storage) = (use_context::<CheckedLevel>()?, use_storage());
    let ghost = use_context::<Ghost<Twisted>>().map(|Ghost { is_shown, .. }| {
        view! {
            <button type="button" aria-pressed=move || is_shown.get().to_string() on:click=move |_| is_shown.update(|it| *it = !*it)>
                <Glyph icon=Icon::Ghost />
                {t!("snake-race-the-ghost")}
            </button>
        }
    });
    let (changes, id) = (use_changes::<MadeLevel>(), level.id());
    let kept = Memo::new(move |_| {
        changes.track();
        (storage.store().has::<MadeLevel>(&id), storage.is_held::<MadeLevel>(&id))
    });
    let is_kept = move || kept.get().0;
    let label = move || match kept.get() {
        (false, _) => t!("made-keep"),
        (true, false) => t!("made-kept"),
        (true, true) => t!("made-not-stored"),
    };
    let way_on = if is_draft(storage, &level) {
        view! { <a href=Route::Editor.to_string()>{t!("made-back")}</a> }.into_any()
    } else {
        let (id, made) = (level.id(), level.level.clone());
        view! {
            <button type="button" aria-disabled=move || is_kept().to_string() class:spent=is_kept on:click=move |_| storage.save(&id, &made)>
                {label}
            </button>
        }
        .into_any()
    };
    Some(view! {
        <div class="proof-line">
            <Proven is_proven=level.cleared_in.is_some() />
            {ghost}
            {way_on}
        </div>
    })
}

/// For a last card.
#[component]
pub fn BesideTheProof(steps: u32) -> impl IntoView {
    let proof = use_context::<CheckedLevel>()?.cleared_in?;
    Some(view! { <p class="meaning">{t!("made-steps", steps = steps, proof = proof)}</p> })
}

/// A last card's next step, which after clearing one's own draft is the editor.
#[component]
pub fn WaysOn() -> impl IntoView {
    let (storage, navigator, play) = (use_storage(), use_navigator(), use_play());
    let is_won = play.status.get_untracked().outcome == Some(Outcome::Won);
    if is_won && use_context().is_some_and(|level| is_draft(storage, &level)) {
        return view! { <MainButton label=t!("made-back") on_press=move || navigator.go(Route::Editor) /> }.into_any();
    }
    view! { <EndingButtons /> }.into_any()
}

/// Hands the level to the editor, unless it came from there.
#[component]
pub fn EditCopy() -> impl IntoView {
    let (level, storage, navigator) =
        (use_context::<CheckedLevel>()?, use_storage(), use_navigator());
    let is_own = is_draft(storage, &level);
    let edit = move || {
        COPY.set((!is_own).then(|| LevelDraft::copy_of(level.sketch.to_string())));
        navigator.go(Route::Editor);
    };
    let is_won = use_play().status.get_untracked().outcome == Some(Outcome::Won);
    let label = if is_own { t!("made-back") } else { t!("made-edit") };
    (!(is_own && is_won)).then(|| view! { <Button label on_press=edit /> })
}

/// The level that [`EditCopy`] has just handed over.
pub fn take_copy() -> Option<LevelDraft> {
    COPY.take()
}
