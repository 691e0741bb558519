//! The word hunt's screen.

mod judge;
mod sheets;

use leptos::prelude::*;
use recess::games::hunt::{self, Deal, Hunt, Move, Tray};
use recess::games::snake::Direction;
use recess::games::{Phase, Random};
use recess::records::Setup;
use recess::words::{Answers, Letter, Lexicon, Tile};

use self::judge::Judge;
use super::table::rack;
use crate::browser::fresh_seed;
use crate::browser::keyboard::{Key, Press};
use crate::browser::sound::Cue;
use crate::ui::parts::{bad_address, refocus};
use crate::ui::play::pieces::{Piece, Place, Tool, countdown, spoken, word_line};
use crate::ui::play::sheet::ready_sheet;
use crate::ui::play::{Live, frame};
use crate::ui::reactive::{action, derived, dynamic, effect, follow, when};
use crate::ui::word_data::{deal_from, note_seen, with_answers, with_lexicon};

pub fn screen(setup: Setup) -> AnyView {
    let seed = setup.seed.unwrap_or_else(fresh_seed);
    with_answers(&setup.clone(), move |answers| {
        let setup = setup.clone();
        with_lexicon(&setup.clone(), answers, move |lexicon| open(&setup, answers, lexicon, seed))
    })
}

fn open(setup: &Setup, answers: &Answers, lexicon: &'static Lexicon, seed: u32) -> AnyView {
    let (difficulty, clock) =
        (setup.difficulty.unwrap_or_default(), setup.clock.unwrap_or_default());
    let deal = if setup.words.is_empty() {
        Ok(deal_from(setup, answers, |stock| hunt::drawn(stock, difficulty, clock, seed)))
    } else {
        hunt::given(&setup.words, answers, lexicon, clock, seed)
    };
    match deal {
        Ok(Some(deal)) => table(setup, deal, lexicon),
        Ok(None) => bad_address(&"There are no such words."),
        Err(poor_rack) => bad_address(&poor_rack),
    }
}

/// The player's hands: what they can do with the tiles before a word is offered to the rules.
#[derive(Clone, Copy)]
struct Hands {
    live: Live<Hunt>,
    tray: RwSignal<Tray>,
    judge: Judge,
    lexicon: &'static Lexicon,
}

impl Hands {
    fn change(self, change: impl FnOnce(&mut Tray) -> bool) {
        if change(&mut self.tray.write()) {
            self.live.play.app.sound(Cue::Tick);
        }
    }

    fn type_letter(self, letter: Letter) {
        if !self.tray.write().pick_letter(letter) {
            self.live.play.feedback.tell(format!("There is no free {letter}."));
        }
    }

    fn shuffle(self) {
        self.tray.write().shuffle(self.lexicon, &mut Random::new(fresh_seed()));
        self.say_tiles("Shuffled.");
    }

    fn submit(self) {
        let word = self.tray.write().take_word();
        self.judge.submit(word);
    }

    fn say_tiles(self, text: &str) {
        let tray = self.tray.read_untracked();
        let tiles = spoken(tray.tiles().map(|(_, tile)| Some(tile.face())));
        self.live.play.feedback.report(None, text.into(), format!("Tiles: {tiles}"));
    }

    fn on_key(self, press: Press) -> bool {
        let is_hunting =
            self.live.play.phase() == Phase::Playing && !self.live.peek(Hunt::is_round_over);
        match press.key {
            _ if !is_hunting => return false,
            Key::Backspace => self.change(Tray::put_back),
            Key::Char(_) | Key::Enter if press.is_repeat => {}
            Key::Enter => self.submit(),
            Key::Char(' ') => self.shuffle(),
            Key::Char(character) => {
                Letter::new(character).into_iter().for_each(|letter| self.type_letter(letter))
            }
            Key::Arrow(Direction::Right) if self.live.peek(Hunt::has_full_word) => self.end_round(),
            _ => return false,
        }
        true
    }

    fn end_round(self) {
        self.live.make(Move::EndRound);
    }

    fn tools(self, is_open: bool) -> AnyView {
        let (label, key) = if is_open { ("Move on", "→") } else { ("Give up", "") };
        let tools = [
            Tool::free(label, "skip", key, action(move || self.end_round())),
            Tool::free("Shuffle", "shuffle", "Space", action(move || self.shuffle())),
            Tool::free(
                "Delete",
                "backspace",
                "Backspace",
                action(move || self.change(Tray::put_back)),
            ),
            Tool::free("Submit", "tick", "Enter", action(move || self.submit())),
        ];
        Vec::from(tools.map(Tool::view)).into_any()
    }
}

fn table(setup: &Setup, deal: Deal, lexicon: &'static Lexicon) -> AnyView {
    let live = Live::<Hunt>::new(setup, deal);
    let play = live.play;
    let tray = RwSignal::new(live.peek(|game| Tray::new(game.rack())));
    let hands = Hands { live, tray, judge: Judge::new(live), lexicon };

    let (is_ready, round) = (play.is(Phase::Ready), live.watch(Hunt::round_number));
    effect(move || {
        follow(round);
        if !is_ready.get() {
            tray.set(live.peek(|game| Tray::new(game.rack())));
            live.peek(|game| note_seen(&play.setup.read_value(), &game.rack().word));
            play.app.dictionary.prefetch();
            hands.say_tiles("Spell a word, then submit it.");
            refocus();
        }
    });

    let tiles = derived(move || {
        let tray = tray.read();
        let piece = |(id, tile): (usize, &Tile)| Piece {
            id,
            face: tile.face().into(),
            state: if tray.is_picked(id) { "used" } else { "" },
        };
        tray.tiles().map(piece).collect()
    });
    let typed = derived(move || format!("Your word: {}", tray.read().word()));
    let (is_round_over, is_open) =
        (live.watch(Hunt::is_round_over), live.watch(Hunt::has_full_word));
    let stage = view! {
        {countdown(move || live.session.read().game().countdown())}
        <div class="puzzle hunt" inert=derived(move || is_ready.get() || is_round_over.get())>
            <p class="topic">{live.watch(topic)}</p>
            {slots(live)}
            {word_line("typed", "", derived(move || places(&tray.read())), typed)}
            {rack(tiles, Callback::new(move |tile| hands.change(|tray| tray.pick(tile))))}
            {play.feedback.view()}
            <div class="tools">{dynamic(move || hands.tools(is_open.get()))}</div>
        </div>
        {when(is_ready, move || ready_sheet(play, "Ready?".into(), "Type or tap a word, then submit it."))}
        {when(is_round_over, move || sheets::round_over(live))}
    };
    frame(play, Callback::new(move |press| hands.on_key(press)), stage.into_any())
}

fn topic(game: &Hunt) -> String {
    let common = &game.rack().common;
    let found = common.iter().filter(|word| game.found().contains(word)).count();
    let bonus = match game.found().len() - found {
        0 => String::new(),
        bonus => format!(" · {bonus} bonus"),
    };
    format!(
        "Round {} of {} · {found} of {} found{bonus}",
        game.round_number(),
        game.deal().racks().len(),
        common.len()
    )
}

fn places(tray: &Tray) -> Vec<Place> {
    let word = tray.word().to_ascii_uppercase();
    let place = |index| {
        let (text, state) = match word.get(index..=index) {
            Some(face) => (face, "filled"),
            None if index == word.len() => ("", "blank next"),
            None => ("", "blank"),
        };
        Place { text: text.into(), state, ghost: String::new() }
    };
    (0..tray.tiles().count()).map(place).collect()
}

/// A slot for each common word, showing only its length until it is found.
fn slots(live: Live<Hunt>) -> AnyView {
    let state = live.watch(|game| (game.round_number(), game.found().len()));
    let slots = dynamic(move || {
        follow(state);
        live.peek(|game| {
            let slot = |word: &String| {
                let (class, shown, spoken) = if game.found().contains(word) {
                    ("found", word.to_ascii_uppercase(), word.clone())
                } else {
                    ("", "•".repeat(word.len()), format!("{} letters", word.len()))
                };
                view! { <li class=class aria-label=spoken>{shown}</li> }.into_any()
            };
            game.rack().common.iter().map(slot).collect::<Vec<_>>().into_any()
        })
    });
    view! { <ul class="slots" aria-label="Words to find" translate="no" data-testid="slots">{slots}</ul> }.into_any()
}
