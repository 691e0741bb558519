//! The dialog in which a game's mode and its options are chosen.

use leptos::html::Dialog;
use leptos::prelude::*;
use recess::choice::{Choice, Menu};
use recess::games::{hangman, scramble, snake};
use recess::records::{Address, Mode, Setup};
use recess::words::Category;

use crate::ui::app::{App, is_small_touch_screen};
use crate::ui::parts::{button, icon, menu};
use crate::ui::reactive::{Action, action, derived, dynamic, when};
use crate::ui::snake::progress;

/// What a mode is, in a sentence or two.
pub fn explanation(mode: Mode) -> &'static str {
    match mode {
        Mode::Hangman(hangman::Mode::Classic) => "Guess its letters before the bad guesses run out.",
        Mode::Hangman(hangman::Mode::Streak) => "Word after word, getting harder, until you lose one.",
        Mode::Hangman(hangman::Mode::Duel) => {
            "Take turns to set each other a secret word. Guess it, or stump your friend, for a point."
        }
        Mode::Scramble(scramble::Mode::Classic) => {
            "Unscramble as many words as you can in 60 seconds. Early letters score most, and a \
             wrong one costs 2 seconds."
        }
        Mode::Scramble(scramble::Mode::Relaxed) => {
            "Ten words and no clock. Each is worth 100 points, less 10 for a wrong letter and 20 \
             for a hint or clue."
        }
        Mode::Scramble(scramble::Mode::Hunt) => {
            "Find the words of three letters or more in the tiles. One that uses every tile opens \
             the next round."
        }
        Mode::Snake(snake::Mode::Classic) => {
            "You grow as you go, and each step scores. Reach the apples before they vanish."
        }
        Mode::Snake(snake::Mode::Arcade) => {
            "Eat apples to grow, and fill the board to win. Golden apples don’t wait."
        }
        Mode::Snake(snake::Mode::Wrap) => {
            "Eat apples to grow. The edges are open: leave by one and come back by the other."
        }
        Mode::Snake(snake::Mode::Levels) => {
            "Eat enough apples to clear the maze. The fewer detours you take, the more stars you earn."
        }
        Mode::Snake(snake::Mode::Versus) => "Two players: outlast the other snake. First to five wins.",
    }
}

/// The mode and its main option, as in "Classic · Normal".
pub fn summary(setup: &Setup) -> String {
    let menus = menus(setup);
    let mut parts: Vec<&str> = menus.iter().take(2).map(Menu::chosen_label).collect();
    if !setup.words.is_empty() && !matches!(setup.mode, Mode::Snake(_)) {
        parts.splice(1.., ["Your words"]);
    }
    parts.join(" · ")
}

/// The mode's menu, then those of the options that it takes.
fn menus(setup: &Setup) -> Vec<Menu> {
    let difficulty = || Menu::of("difficulty", "Difficulty", setup.difficulty.unwrap_or_default());
    let category = || category_menu(setup.category);
    let size = || Menu::of("size", "Board", setup.size.unwrap_or_default());
    let speed = || Menu::of("speed", "Speed", setup.snake_speed());
    let clock = || Menu::of("clock", "Clock", setup.clock.unwrap_or_default());
    let mut menus = match setup.mode {
        Mode::Hangman(hangman::Mode::Duel) => vec![],
        Mode::Hangman(hangman::Mode::Streak) => vec![category()],
        Mode::Scramble(scramble::Mode::Hunt) => vec![difficulty(), clock()],
        Mode::Hangman(_) | Mode::Scramble(_) => vec![difficulty(), category()],
        Mode::Snake(snake::Mode::Classic) => vec![difficulty()],
        Mode::Snake(snake::Mode::Levels) => vec![speed(), progress::menu(setup)],
        Mode::Snake(_) => vec![speed(), size()],
    };
    menus.insert(0, mode_menu(setup.mode));
    menus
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
        Mode::Scramble(_) => &[],
        Mode::Snake(_) => &["pad"],
    }
}

/// The button that names the mode, and the dialog that it opens.
pub fn opener(setup: &Setup, on_open: Action) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    let is_open = RwSignal::new(false);
    let shown = derived(move || is_open.get());
    let open = move |_| {
        on_open.run(());
        is_open.set(true);
    };
    let close = action(move || dialog.get_untracked().iter().for_each(web_sys::HtmlDialogElement::close));
    let current = setup.afresh();
    let content = when(shown, move || {
        // Only once there is content can the dialog move the focus into it.
        crate::ui::reactive::effect(move || {
            let _ = dialog.get_untracked().map(|dialog| dialog.show_modal());
        });
        form(current.clone(), close)
    });
    view! {
        <button type="button" class="mode" aria-haspopup="dialog" on:click=open>
            <span class="unseen">"Options: "</span>
            <span class="mode-name">{summary(setup)}</span>
            {icon("chevron")}
        </button>
        <dialog node_ref=dialog aria-label="Options" on:close=move |_| is_open.set(false)>{content}</dialog>
    }
    .into_any()
}

fn form(current: Setup, close: Action) -> AnyView {
    let app = App::get();
    let related = related_settings(current.mode);
    let draft = RwSignal::new(current);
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
        let settings = app.settings.get_untracked().menus();
        let all = menus(&draft).into_iter().chain(settings.into_iter().filter(|each| related.contains(&each.name)));
        let mut fields: Vec<AnyView> = all.map(|each| menu(each, pick)).collect();
        fields.insert(1, view! { <p class="explanation">{explanation(draft.mode)}</p> }.into_any());
        fields.into_any()
    });
    let play = action(move || app.go(Address::Game(draft.get_untracked())));
    view! {
        <h2>"How do you want to play?"</h2>
        <div class="menus">{fields}</div>
        <div class="buttons">{button("Play", "primary", play)} {button("Close", "", close)}</div>
    }
    .into_any()
}
