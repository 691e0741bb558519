//! Building a word from tiles, or filling its gaps with them.

use leptos::prelude::*;

use super::materials::use_materials;
use super::prompt::UnheardButton;
use crate::browser::graphemes;
use crate::browser::keyboard::{Key, Press};
use crate::browser::sound::Cue;
use crate::games::spell::{Spell, TilePuzzle};
use crate::ui::components::{Feedback, Glyph, Icon, use_feedback};
use crate::ui::messages::t;
use crate::ui::play::{
    LetterField, LiveGame, Place, PlaceState, Rack, RackTile, WordLine, direction, spoken, use_game,
};
use crate::words::KeyLayout;

#[derive(Clone, Copy)]
pub struct Tiles {
    game: LiveGame<Spell>,
    feedback: Feedback,
    puzzle: Memo<TilePuzzle>,
    /// The rack's tiles that are in the gaps, in turn.
    placed: RwSignal<Vec<usize>>,
}

impl Tiles {
    pub fn new() -> Self {
        let (game, materials) = (use_game::<Spell>(), use_materials());
        let puzzle = game.select(move |game| {
            let (word, _) = game.asked().filter(|(_, rung)| rung.has_tiles())?;
            let alphabet = materials
                .letters(game.deal(), Some(game.word(word)), KeyLayout::Alphabetical)
                .concat();
            TilePuzzle::of(game, &alphabet, &|row| materials.is_unfit(row), graphemes)
        });
        let puzzle = Memo::new(move |_| puzzle.get().unwrap_or_default());
        Self { game, feedback: use_feedback(), puzzle, placed: RwSignal::default() }
    }

    /// This is followed like a signal.
    pub fn are_any_placed(self) -> bool {
        !self.placed.read().is_empty()
    }

    pub fn clear(self) {
        self.placed.set(Vec::new());
    }

    pub fn on_key(self, press: Press, hand_in: Callback<String>) -> bool {
        match press.key {
            Key::Backspace => self.take_back(),
            Key::Enter | Key::Char(_) if press.is_repeat => {}
            Key::Enter => self.check(hand_in),
            Key::Char(character) => self.type_one(character),
            Key::Arrow(_) | Key::Escape | Key::Other => return false,
        }
        true
    }

    /// A tile of several characters is placed by its first, and takes the rest unremarked.
    fn type_one(self, character: char) {
        let (puzzle, placed) = (self.puzzle.get_untracked(), self.placed.get_untracked());
        let (marking, typed) =
            (self.game.peek(|game| game.deal().marking.caseless()), character.to_string());
        let free = || (0..puzzle.rack.len()).filter(|tile| !placed.contains(tile));
        let found = free()
            .find(|&tile| puzzle.rack[tile] == typed)
            .or_else(|| free().find(|&tile| marking.is_same(&puzzle.rack[tile], &typed)))
            .or_else(|| free().find(|&tile| puzzle.rack[tile].starts_with(character)));
        let is_spent = placed
            .last()
            .is_some_and(|&tile| puzzle.rack[tile].chars().skip(1).any(|it| it == character));
        match found {
            _ if character == ' ' || is_spent => {}
            Some(tile) => self.place(tile),
            None => self.feedback.tell(t!("spell-no-tile", letter = typed)),
        }
    }

    /// A tile that is in the word already goes back to the rack.
    fn place(self, tile: usize) {
        let gaps = self.puzzle.read_untracked().gaps();
        self.placed.update(|placed| match placed.iter().position(|&it| it == tile) {
            Some(_) => placed.retain(|&it| it != tile),
            None => placed.extend((placed.len() < gaps).then_some(tile)),
        });
        self.feedback.report(Some(Cue::Tick), String::new(), untrack(|| self.so_far()));
    }

    fn take_back(self) {
        if let Some(&tile) = self.placed.get_untracked().last() {
            self.place(tile);
        }
    }

    fn check(self, hand_in: Callback<String>) {
        let (puzzle, placed) = (self.puzzle.get_untracked(), self.placed.get_untracked());
        match puzzle.filled(&placed).into_iter().collect() {
            Some(word) => hand_in.run(word),
            // A second Enter must not wipe the news of the last word.
            None if placed.is_empty() => {}
            None => self.feedback.tell(t!("spell-fill-all")),
        }
    }

    fn so_far(self) -> String {
        t!(
            "word-so-far",
            letters = spoken(self.puzzle.read().filled(&self.placed.read()).into_iter())
        )
    }

    fn places(self) -> Vec<Place> {
        let puzzle = self.puzzle.read();
        let filled = puzzle.filled(&self.placed.read());
        let next = filled.iter().position(Option::is_none);
        let place = |(index, face): (usize, Option<&str>)| {
            let state = match (face, &puzzle.places[index]) {
                (Some(face), Some(_)) => PlaceState::of_fixed(face),
                (Some(_), None) => PlaceState::Filled,
                (None, _) if next == Some(index) => PlaceState::Next,
                (None, _) => PlaceState::Blank,
            };
            Place { text: face.unwrap_or_default().into(), state }
        };
        filled.into_iter().enumerate().map(place).collect()
    }

    fn rack(self) -> Vec<RackTile> {
        let tile = |(id, face)| RackTile { id, face, is_used: self.placed.read().contains(&id) };
        self.puzzle.get().rack.into_iter().enumerate().map(tile).collect()
    }
}

#[component]
pub fn TileInput(tiles: Tiles, hand_in: Callback<String>) -> impl IntoView {
    let (game, materials) = (tiles.game, use_materials());
    let word = game.select(|game| game.asked().map(|(word, _)| game.word(word).clone()));
    let direction = Memo::new(move |_| {
        word.get().and_then(|it| materials.as_word(&it)).as_ref().map(direction).unwrap_or_default()
    });
    let is_full = move || tiles.placed.read().len() == tiles.puzzle.read().gaps();
    view! {
        <div class="answer-sheet">
            <p class="lead" translate="no" data-testid="lead">
                {move || word.get().map(|word| word.lead)}
            </p>
            <WordLine
                hook="typed"
                direction
                places=Memo::new(move |_| tiles.places())
                spoken=Memo::new(move |_| tiles.so_far())
            >
                <LetterField />
            </WordLine>
            <Rack
                tiles=Memo::new(move |_| tiles.rack())
                on_tap=Callback::new(move |tile| tiles.place(tile))
                direction
            />
            <div class="buttons">
                <button
                    type="button"
                    class="button"
                    data-repeats=""
                    on:click=move |_| tiles.take_back()
                >
                    <Glyph icon=Icon::Backspace />
                    {t!("delete")}
                </button>
                <button
                    type="button"
                    class="button"
                    class:primary=is_full
                    on:click=move |_| tiles.check(hand_in)
                >
                    <Glyph icon=Icon::Tick />
                    {t!("spell-check")}
                </button>
                <UnheardButton />
            </div>
        </div>
    }
}
