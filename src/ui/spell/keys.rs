//! Keys on the screen. A phone's own would suggest the word, whatever the field asks of them.

use leptos::prelude::*;

use super::materials::use_materials;
use crate::browser::page;
use crate::games::spell::{LONGEST_ATTEMPT, Spell};
use crate::records::Aid;
use crate::ui::components::{Glyph, Icon};
use crate::ui::context::use_settings;
use crate::ui::messages::t;
use crate::ui::play::{Key, direction, use_aids, use_game};
use crate::words::{KeyLayout, Word};

const MARKS: [&str; 2] = ["'", "-"];
/// More would leave no room for the word.
const MOST_ROWS: usize = 5;

/// None where there is a real keyboard, or where the alphabet cannot write every word of the list.
/// They are the same for each word, and so give none away.
pub fn use_keys() -> Memo<Vec<Vec<String>>> {
    let (game, materials, aids, settings) =
        (use_game::<Spell>(), use_materials(), use_aids(), use_settings());
    Memo::new(move |_| {
        let layout = if aids.get().has(Aid::AlphabeticalKeys) {
            KeyLayout::Alphabetical
        } else {
            settings.get().keys
        };
        if !page::is_touch_screen() && layout != KeyLayout::Alphabetical {
            return Vec::new();
        }
        game.peek(|game| {
            let (deal, marking) = (game.deal(), game.deal().marking.caseless());
            let rows = materials.letters(deal, &deal.words()[0], layout);
            let offered = marking.folded(&rows.concat().concat()) + &MARKS.concat() + " ";
            let can_write = deal
                .words()
                .iter()
                .all(|word| marking.folded(&word.core).chars().all(|it| offered.contains(it)));
            if can_write && rows.len() <= MOST_ROWS { rows } else { Vec::new() }
        })
    })
}

#[component]
pub fn Keys(rows: Memo<Vec<Vec<String>>>, draft: RwSignal<String>) -> impl IntoView {
    let (language, is_shifted) = (use_materials().language, RwSignal::new(false));
    let has_shift = use_game::<Spell>().peek(|game| game.deal().marking.counts_capitals);
    let write = move |text: &str| {
        if draft.read_untracked().chars().count() < LONGEST_ATTEMPT {
            draft.write().push_str(text);
        }
        is_shifted.maybe_update(std::mem::take);
    };
    let key = move |small: &str| {
        let capital = Word::typed_in(language, small).ok().filter(|_| is_shifted.get());
        let face = capital.map_or(small.to_owned(), |it| it.to_string());
        view! { <Key face=face.clone() on_press=move || write(&face) /> }
    };
    let letters = move || {
        let row = |row: &Vec<String>| view! { <div class="key-row">{row.iter().map(|it| key(it)).collect_view()}</div> };
        rows.read().iter().map(row).collect_view()
    };
    let runs = move || Some(direction(&Word::parse(rows.read().first()?.first()?).ok()?));
    view! {
        <Show when=move || !rows.read().is_empty()>
            <div class="keyboard" role="group" aria-label=t!("letters") dir=runs translate="no">
                {letters}
                <div class="key-row">
                    <Show when=move || has_shift>
                        <button
                            type="button"
                            class="key wide"
                            aria-label=t!("key-capital")
                            aria-pressed=move || is_shifted.get().to_string()
                            data-repeats=""
                            on:click=move |_| is_shifted.update(|it| *it = !*it)
                        >
                            <Glyph icon=Icon::Chevron />
                        </button>
                    </Show>
                    {untrack(|| MARKS.map(key).collect_view())}
                    <button
                        type="button"
                        class="key space"
                        aria-label=t!("key-space")
                        on:click=move |_| write(" ")
                    ></button>
                    <button
                        type="button"
                        class="key wide"
                        aria-label=t!("key-backspace")
                        data-repeats=""
                        on:click=move |_| _ = draft.write().pop()
                    >
                        <Glyph icon=Icon::Backspace />
                    </button>
                </div>
            </div>
        </Show>
    }
}
