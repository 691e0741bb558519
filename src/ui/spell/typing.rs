//! Writing a word whole, with no help from the browser.

use leptos::attr::custom::custom_attribute;
use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;

use super::keys::{Keys, use_keys};
use super::materials::use_materials;
use super::prompt::UnheardButton;
use crate::browser::compose;
use crate::games::spell::{LONGEST_ATTEMPT, Rung, Spell};
use crate::ui::components::{Glyph, Icon};
use crate::ui::context::{FocusRank, focus_target, use_focus};
use crate::ui::messages::t;
use crate::ui::play::use_game;

#[component]
pub fn TypedInput(draft: RwSignal<String>, hand_in: Callback<String>) -> impl IntoView {
    let (game, materials, keys, focus) =
        (use_game::<Spell>(), use_materials(), use_keys(), use_focus());
    let (is_test, is_copied) = (
        game.select(|game| game.rung() == Rung::Test),
        game.select(|game| matches!(game.asked(), Some((_, Rung::Look)))),
    );
    let field = NodeRef::new();
    // An empty field is a double Enter, not an answer.
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let written: String =
            compose(draft.read_untracked().trim()).chars().take(LONGEST_ATTEMPT).collect();
        if !written.is_empty() {
            hand_in.run(written);
        }
        focus.restore();
    };
    let pause_on_escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            // The frame would take the same press for the end of the pause.
            event.stop_propagation();
            game.play.toggle_pause();
        }
    };
    let pass = move |_| {
        hand_in.run(String::new());
        focus.restore();
    };
    view! {
        <form class="answer-sheet" on:submit=submit>
            <div class="writing">
                <input
                    node_ref=field
                    class="spelling"
                    data-testid="spelling"
                    aria-label=t!("spell-field")
                    aria-describedby="spelling-word spelling-clue feedback"
                    dir="auto"
                    lang=materials.language.to_string()
                    maxlength=LONGEST_ATTEMPT.to_string()
                    inputmode=move || if keys.read().is_empty() { "text" } else { "none" }
                    enterkeyhint="next"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    {..custom_attribute("autocorrect", "off")}
                    {..custom_attribute("writingsuggestions", "false")}
                    prop:value=draft
                    on:input=move |event| draft.set(event_target_value(&event))
                    on:keydown=pause_on_escape
                    use:focus_target=FocusRank::Input
                />
                <button class="button" class:primary=move || !draft.read().is_empty()>
                    <Glyph icon=Icon::Tick />
                    <span>
                        {move || {
                            if is_test.get() { t!("spell-hand-in") } else { t!("spell-check") }
                        }}
                    </span>
                </button>
            </div>
            <div class="asides">
                <Show when=move || !is_copied.get()>
                    <button type="button" class="button aside" on:click=pass>
                        {t!("spell-pass")}
                    </button>
                </Show>
                <UnheardButton />
            </div>
            <Keys rows=keys field draft />
        </form>
    }
}
