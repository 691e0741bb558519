//! Deals the ladder its words, or replays a climb.

use leptos::prelude::*;

use super::attempt::Attempt;
use super::game::SpellGame;
use super::ladder::Ladder;
use super::materials::Fetched;
use super::shelves::ShelvesScreen;
use crate::choice::Choice;
use crate::games::spell::modes::{ACCENTS, CAPITALS, STEP};
use crate::games::spell::{Deal, Rung, Spell};
use crate::games::{Millis, Random};
use crate::records::lists::{Order, Purpose};
use crate::records::{Launch, Route};
use crate::ui::components::Loaded;
use crate::ui::context::use_words;
use crate::ui::play::{Dealer, OpenGame, Replay, game_page, seed, use_game, use_launch};
use crate::words::spelling::Marking;
use crate::words::{Orthography, Word};

/// The word that is begun by then still has half a minute.
const LAST_WORD_OF_A_REVIEW: Millis = 270_000;

#[component]
pub fn SpellScreen() -> impl IntoView {
    let (words, launch) = (use_words(), use_launch());
    if launch.is_dealt() && launch.setup.words.is_empty() {
        return view! { <ShelvesScreen id=String::new() /> }.into_any();
    }
    let dealer = |Fetched { loose, .. }: Fetched| {
        let launch = use_launch();
        Dealer::<Spell>::new(move || deal(&launch, &loose))
    };
    view! {
        <Loaded fetch=move || Fetched::fetch(words) page=game_page() let:fetched>
            <OpenGame dealer=dealer(Fetched::clone(&fetched))>
                <SpellGame fetched />
            </OpenGame>
        </Loaded>
    }
    .into_any()
}

fn deal(launch: &Launch, loose: &Orthography) -> Option<Deal> {
    let (setup, rung) = (&launch.setup, launch.setup.option(&STEP).and_then(Rung::from_id));
    let Some(set) = launch.lesson().map(|lesson| &lesson.set) else {
        // Only the address itself still has the words as they were typed.
        let Route::Game(asked) = &launch.route else { return None };
        let typed: Vec<String> = asked.words.iter().map(Word::as_typed).collect();
        let (accents, capitals) =
            (setup.option(&ACCENTS) != Some("off"), setup.option(&CAPITALS) == Some("on"));
        return Deal::new(&typed, Marking::new(loose, accents, capitals), rung);
    };
    let mut typed: Vec<String> = set.list.entries.iter().map(|it| it.word.as_typed()).collect();
    if set.list.terms.order == Order::Shuffled {
        Random::new(seed(setup)).shuffle(&mut typed);
    }
    let mut deal = Deal::new(
        &typed,
        Marking::new(loose, set.plan.counts_accents, set.plan.counts_capitals),
        rung,
    )?;
    deal.time_limit = (set.plan.purpose == Purpose::Review).then_some(LAST_WORD_OF_A_REVIEW);
    Some(deal)
}

#[component]
pub fn SpellReplay() -> impl IntoView {
    let narrator = || Callback::new(drop);
    view! {
        <Replay<Spell> narrator>
            <Ladder />
            <LastTry />
        </Replay<Spell>>
    }
}

#[component]
fn LastTry() -> impl IntoView {
    let last = use_game::<Spell>().select(|game| game.tries().last().cloned());
    view! {
        <div class="last-try" role="status">
            {move || last.get().map(|tried| view! { <Attempt tried /> })}
        </div>
    }
}
