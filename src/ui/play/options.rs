//! The dialog in which a game's mode and its options are chosen.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use recess::choice::{Choice, Menu};
use recess::games::snake::{self, rival::Strength};
use recess::records::{Mode, Occasion, Setup};
use recess::words::Category;

use super::mode::explanation;
use crate::browser::page;
use crate::ui::app::app;
use crate::ui::parts::{button, menu};
use crate::ui::reactive::{action, dynamic};
use crate::ui::settings::setting;
use crate::ui::snake::progress;
use crate::ui::usual::is_small_touch_screen;

/// The mode's menu, then those of the options that it takes.
fn menus(setup: &Setup) -> Vec<Menu> {
    let board = setup.board();
    let menus = [
        Some(mode_menu(setup.mode)),
        board.difficulty.map(|chosen| Menu::of("difficulty", "Difficulty", chosen)),
        setup.takes_category().then(|| category_menu(setup.category)),
        board.clock.map(|chosen| Menu::of("clock", "Clock", chosen)),
        (setup.mode == Mode::Snake(snake::Mode::Versus)).then(|| rival_menu(setup.rival)),
        board.speed.map(|chosen| Menu::of("speed", "Speed", chosen)),
        board.size.map(|chosen| Menu::of("size", "Board", chosen)),
        (setup.mode == Mode::Snake(snake::Mode::Levels)).then(|| progress::menu(setup)),
    ];
    menus.into_iter().flatten().collect()
}

fn mode_menu(mode: Mode) -> Menu {
    match mode {
        Mode::Hangman(mode) => Menu::of("mode", "Mode", mode),
        Mode::Scramble(mode) => Menu::of("mode", "Mode", mode),
        Mode::Snake(mode) => {
            let mut menu = Menu::of("mode", "Mode", mode);
            if is_small_touch_screen() {
                menu.entries.swap(0, snake::Mode::Arcade.index());
            }
            menu
        }
    }
}

fn rival_menu(chosen: Option<Strength>) -> Menu {
    let mut entries = vec![(String::new(), "A friend".into())];
    entries.extend(
        Strength::ALL.iter().map(|each| (each.id().into(), format!("{} computer", each.label()))),
    );
    Menu { name: "rival", legend: "Against", entries, chosen: chosen.map_or("", Choice::id).into() }
}

fn category_menu(chosen: Option<Category>) -> Menu {
    let mut entries = vec![(String::new(), "Any topic".into())];
    entries.extend(Category::all().map(|category| (category.id().into(), category.label())));
    let chosen = chosen.map_or("", Category::id).into();
    Menu { name: "category", legend: "Category", entries, chosen }
}

/// The settings that are worth having at hand in a game.
fn related_settings(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Hangman(_) => &["picture", "allowance"],
        Mode::Scramble(_) => &["stretch"],
        Mode::Snake(_) => &["pad", "by_move"],
    }
}

pub fn form(current: Occasion) -> AnyView {
    let app = app();
    let related = related_settings(current.setup.mode);
    let draft = RwSignal::new(Setup { mode: current.setup.mode, ..current.setup.afresh() });
    let pick = Callback::new(move |(name, id): (&'static str, String)| {
        if related.contains(&name) {
            app.choose(name, &id);
        } else {
            // The menus offer only values that the setup takes.
            draft.update(|draft| drop(draft.set(name, &id)));
        }
    });
    let fields = dynamic(move || {
        let draft = draft.read();
        let own = menus(&draft).into_iter().map(|each| menu(each, pick));
        let mut fields: Vec<AnyView> =
            own.chain(related.iter().map(|name| setting(name, pick))).collect();
        fields.insert(1, view! { <p class="explanation">{explanation(draft.mode)}</p> }.into_any());
        fields.into_any()
    });
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        app.start_over(&current, draft.get_untracked());
    };
    view! {
        <form on:submit=play>
            <h2 tabindex="-1">"Set up your next game"</h2>
            <div class="menus">{fields}</div>
            <div class="buttons">
                <button class="button primary">"Play"</button>
                {button("Close", "", action(page::close_dialog))}
            </div>
        </form>
    }
    .into_any()
}
