//! Versus: two snakes by the released rules, or up to four as a [`Party`].

mod ending;
mod sides;

use leptos::prelude::*;

use self::ending::MatchEnding;
pub use self::sides::COLOURS;
use self::sides::{Side, controls, party_remark, remark, seats};
use super::announcer::use_announcer;
use super::canvas::BoardCanvas;
use super::deal::dealer;
use super::explanations::explanation;
use super::game::CountIn;
use super::paint::Painted;
use super::remark::Remark;
use super::scene::Scene;
use super::steering::{Pads, Steering};
use super::vibration::vibrate_with_play;
use crate::games::snake::modes::{FIRST, SIZE, SPEED};
use crate::games::snake::party::Party;
use crate::games::snake::seats::{Computers, Seat};
use crate::games::snake::{BoardSize, Driver, Snake, rival};
use crate::games::{Phase, Random};
use crate::records::GameSetup;
use crate::ui::components::{FeedbackLine, Lazy, Stat, lazy};
use crate::ui::play::{
    Command, Dealer, Frame, LaterSheet, LiveGame, OpenGame, ReadySheet, Replay, seed, use_game,
    use_launch,
};

const RIVAL_SNAKE: usize = 1;

impl Scene for Party {}

impl Painted for Party {
    const SKINS: &[&str] = &["first-snake", "second-snake", "third-snake", "fourth-snake"];
}

fn is_party(setup: &GameSetup) -> bool {
    seats(setup).len() > 2 || setup.option(&FIRST).is_some()
}

#[component]
pub fn VersusScreen() -> impl IntoView {
    let setup = use_launch().setup.clone();
    if !is_party(&setup) {
        return view! {
            <OpenGame dealer=dealer()>
                <Match game=with_rival() remark ending=lazy!(extras, <MatchEnding game={use_game::<Snake>()} />) />
            </OpenGame>
        }
        .into_any();
    }
    let dealer = Dealer::<Party>::new(move || {
        Some(setup.choice::<BoardSize>(&SIZE).party(
            &seats(&setup),
            setup.choice(&SPEED),
            seed(&setup),
        ))
    });
    view! {
        <OpenGame dealer>
            <Match game=with_computers() remark=party_remark ending=lazy!(extras, <MatchEnding game={use_game::<Party>()} />) />
        </OpenGame>
    }
    .into_any()
}

#[component]
pub fn VersusReplay() -> impl IntoView {
    if is_party(&use_launch().setup) {
        replay::<Party>(|| narrate(party_remark)).into_any()
    } else {
        replay::<Snake>(|| narrate::<Snake>(remark)).into_any()
    }
}

fn narrate<G: Scene>(remark: fn(&G) -> Remark) -> Callback<()> {
    use_announcer::<G>().commentate(remark, false);
    Callback::new(drop)
}

fn replay<G: Scene>(narrator: fn() -> Callback<()>) -> impl IntoView {
    view! {
        <Replay<G> narrator>
            <Rounds game={use_game::<G>()} />
            <div class="yard">
                <BoardCanvas game={use_game::<G>()} />
            </div>
        </Replay<G>>
    }
}

/// The game, with the computer at the second snake if a rival was asked for.
fn with_rival() -> LiveGame<Snake> {
    let game = use_game::<Snake>();
    if let Seat::Computer(strength) = seats(&use_launch().setup)[RIVAL_SNAKE] {
        let mut driver = Driver::new(RIVAL_SNAKE);
        game.set_tick(move |session, passed| {
            // Its luck follows from the deal and the moment, so a reload does not change its mind.
            let seed = session.game().deal().seed.wrapping_add(session.game().round() << 16);
            driver.tick(session, passed, 1, &mut |field| {
                let mut luck = Random::new(seed.wrapping_add(field.steps()));
                rival::steer(field, RIVAL_SNAKE, strength, &mut luck)
            })
        });
    }
    game
}

fn with_computers() -> LiveGame<Party> {
    let (game, mut computers) = (use_game::<Party>(), Computers::new(seats(&use_launch().setup)));
    game.set_tick(move |session, passed| computers.tick(session, passed));
    game
}

#[component]
fn Match<G: Scene>(game: LiveGame<G>, remark: fn(&G) -> Remark, ending: Lazy) -> impl IntoView {
    let (play, seats) = (game.play, seats(&use_launch().setup));
    let people =
        seats.iter().rev().fold(0, |bits, &seat| bits << 1 | u8::from(seat == Seat::Person));
    let steering = Steering::new(game, people, None);
    use_announcer::<G>().commentate(remark, play.is_by_move());
    vibrate_with_play(game);
    view! {
        <Frame on_key=move |press| steering.on_key(press)>
            <Rounds game />
            <div class="yard">
                <BoardCanvas game on_turn=move || play.run(Command::Interrupt) />
                <CountIn game />
            </div>
            <Pads steering />
            <ReadySheet explanation controls=controls(game, &seats) />
            <LaterSheet when=play.is(Phase::Over) view=ending />
        </Frame>
    }
}

#[component]
fn Rounds<G: Scene>(game: LiveGame<G>) -> impl IntoView {
    let stat = |player| {
        let (side, value) = (
            Side::of(player),
            game.select(move |game| game.snake().rounds_won()[player].to_string()),
        );
        view! { <Stat label=side.name() hook=side.hook() value /> }
    };
    let snakes = game.peek(|game| game.field().bodies().len());
    view! {
        <div class="tally" class:crowded={snakes > 2}>
            {(0..snakes).map(stat).collect_view()}
            <FeedbackLine />
        </div>
    }
}
