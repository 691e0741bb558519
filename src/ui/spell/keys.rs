//! Keys on the screen. A phone's own would suggest the word, whatever the field asks of them.

use std::collections::BTreeSet;

use js_sys::JsString;
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::materials::use_materials;
use crate::browser::{graphemes, page};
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
/// Characters of the list that its alphabet lacks, such as the É of "café", make a row of their own.
const MOST_STRANGERS: usize = 8;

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
            let mut rows = materials.letters(deal, None, layout);
            let offered = marking.folded(&rows.concat().concat()) + &MARKS.concat() + " ";
            let is_offered =
                |it: &String| marking.folded(it).chars().all(|it| offered.contains(it));
            let characters = deal.words().iter().flat_map(|word| word.core.chars());
            let strangers: BTreeSet<_> =
                characters.map(String::from).filter(|it| !is_offered(it)).collect();
            let can_write = strangers.len() <= MOST_STRANGERS
                && !rows.is_empty()
                && strangers.iter().all(|it| graphemes(&format!("a{it}")).len() > 1);
            rows.extend((!strangers.is_empty()).then(|| Vec::from_iter(strangers)));
            if can_write && rows.len() <= MOST_ROWS { rows } else { Vec::new() }
        })
    })
}

/// Writes as a real key would, or with no text as Backspace would. Gives what the field then holds.
fn edit_at_caret(field: &HtmlInputElement, text: &str) -> Option<String> {
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    let start = start.saturating_sub((text.is_empty() && start == end).into());
    field.set_range_text_with_start_and_end(text, start, end).ok()?;
    let caret = start + JsString::from(text).length();
    field.set_selection_range(caret, caret).ok()?;
    Some(field.value())
}

#[component]
pub fn Keys(
    rows: Memo<Vec<Vec<String>>>,
    field: NodeRef<Input>,
    draft: RwSignal<String>,
) -> impl IntoView {
    let (language, is_shifted) = (use_materials().language, RwSignal::new(false));
    let has_shift = use_game::<Spell>().peek(|game| game.deal().marking.counts_capitals);
    let edit = move |text: &str| {
        if let Some(text) = field.get_untracked().and_then(|field| edit_at_caret(&field, text)) {
            draft.set(text);
        }
    };
    let write = move |text: &str| {
        if draft.read_untracked().chars().count() < LONGEST_ATTEMPT {
            edit(text);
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
                        on:click=move |_| edit("")
                    >
                        <Glyph icon=Icon::Backspace />
                    </button>
                </div>
            </div>
        </Show>
    }
}
