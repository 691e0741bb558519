//! How often the evil opponent is beaten at each length, and how the app fares in reverse.

mod word_games;

use recess::games::hangman::solver::{Guesser, Task};
use recess::games::hangman::{Allowance, Pattern, Places, evil};
use recess::games::reverse::{Deal, Move, Reverse, Thinking};
use recess::games::{Game, Outcome, Random};
use recess::words::{Answer, Answers, Letter, Lexicon, Pack};
use word_games::{Stopwatch, accepted, by_frequency, pack};

const EVIL_GAMES: u32 = 200;
/// The plausible player starts to think of words once this few fit.
const RECALL: usize = 10;
const REVERSE_GAMES: usize = 300;
/// Words are held out in alphabetical runs, so that a word's inflections mostly go with it.
const RUN: usize = 100;
const RUNS_TO_ONE_HELD_OUT: usize = 10;

fn main() {
    let answers: Answers = pack("answers");
    evil_by_length(&answers);
    reverse_by_list(&answers, &pack("dictionary"));
}

/// Lets the stopwatch time a plain call.
struct Call<F>(F);

impl<T, F: FnMut() -> T> Task for Call<F> {
    type Output = T;

    fn work(&mut self) -> Option<T> {
        Some(self.0())
    }
}

/// What a player knows in a game against the evil opponent.
struct View<'a> {
    pattern: Pattern,
    fitting: Vec<&'a str>,
    tried: Vec<Letter>,
    lives: u8,
}

type Player = fn(&View, &mut Random) -> Letter;

fn evil_by_length(answers: &Answers) {
    let mut stopwatch = Stopwatch::default();
    for length in 3..=13 {
        let mut wins = |games, player: Player| {
            let is_won = |&seed: &u32| beats_evil(answers, length, seed, player, &mut stopwatch);
            format!("{}/{games}", (0..games).filter(is_won).count())
        };
        let frequency = wins(EVIL_GAMES, common_letter);
        let plausible = wins(EVIL_GAMES, plausible_letter);
        // It has no whims, so only the opponent's ties tell its games apart.
        let guesser = wins(10, |view, _| {
            Guesser::new(view.pattern, &view.fitting, view.lives)
                .expect("the word itself fits")
                .finish()
        });
        println!(
            "evil length={length} frequency={frequency} plausible={plausible} guesser={guesser}"
        );
    }
    stopwatch.print("dodge");
}

/// One of the three commonest letters not yet tried.
fn common_letter(view: &View, random: &mut Random) -> Letter {
    let untried = by_frequency().into_iter().filter(|letter| !view.tried.contains(letter));
    random.pick(&untried.take(3).collect::<Vec<_>>()).expect("a game ends before the alphabet")
}

/// A common letter until few words fit, and then a letter that one of those has.
fn plausible_letter(view: &View, random: &mut Random) -> Letter {
    if view.fitting.len() > RECALL {
        return common_letter(view, random);
    }
    let is_held = |letter| view.fitting.iter().any(|word| Places::of(letter, word) != Places::NONE);
    let mut letters = by_frequency();
    letters.retain(|&letter| !view.tried.contains(&letter) && is_held(letter));
    random.pick(&letters).expect("the word itself fits")
}

fn beats_evil(
    answers: &Answers,
    length: usize,
    seed: u32,
    player: Player,
    stopwatch: &mut Stopwatch,
) -> bool {
    let mut random = Random::new(seed);
    let mut word = evil::first_word(answers, length, &mut random).expect("there is such a word");
    let fair = answers.all().iter().filter(|answer| !answer.is_name());
    let mut view = View {
        pattern: Pattern::blank(length).expect("there is such a word"),
        fitting: fair.map(Answer::spelling).collect(),
        tried: Vec::new(),
        lives: Allowance::default().get(),
    };
    while view.lives > 0 && view.pattern.blanks() != Places::NONE {
        view.fitting.retain(|word| view.pattern.fits(word));
        let (guess, seed) = (player(&view, &mut random), random.seed());
        let dodge = || evil::dodge(answers, &word, &view.tried, guess, &mut Random::new(seed));
        word = stopwatch.run(|| Call(dodge)).unwrap_or(word);
        let places = Places::of(guess, &word.dictionary_form().expect("an answer is plain"));
        view.tried.push(guess);
        view.pattern = view.pattern.with(guess, places);
        view.lives -= u8::from(places == Places::NONE);
    }
    view.lives > 0
}

fn reverse_by_list(answers: &Answers, dictionary: &Lexicon) {
    let is_answer = |word: &str| answers.all().binary_search_by(|a| a.spelling().cmp(word)).is_ok();
    let (mut held_out, mut kept) = (Vec::new(), Vec::new());
    for (index, word) in accepted().into_iter().enumerate() {
        let is_held_out = (index / RUN).is_multiple_of(RUNS_TO_ONE_HELD_OUT) && !is_answer(word);
        if is_held_out { &mut held_out } else { &mut kept }.push(word);
    }
    let smaller = Lexicon::unpack(&format!("{}A\n\n\nend", kept.join("A"))).expect("it is a pack");
    Random::new(1).shuffle(&mut held_out);
    held_out.truncate(REVERSE_GAMES);

    let found = |player: &mut dyn FnMut(&Reverse) -> Letter| {
        let found = held_out.iter().filter(|word| is_found(word, player)).count();
        format!("{found}/{REVERSE_GAMES}")
    };
    let think =
        |game: &Reverse, words| Thinking::new(game, answers, Some(words)).expect("its turn");
    let mut stopwatch = Stopwatch::default();
    let known = found(&mut |game| think(game, dictionary).finish().letter);
    let unknown = found(&mut |game| stopwatch.run(|| think(game, &smaller)).letter);
    let frequency = found(&mut |game| by_frequency()[game.replies().len()]);
    stopwatch.print("thought");
    println!("reverse in_dictionary={known} held_out={unknown} by_frequency={frequency}");
}

fn is_found(spelling: &str, player: &mut dyn FnMut(&Reverse) -> Letter) -> bool {
    let mut game = Reverse::new(Deal::default());
    let length = u8::try_from(spelling.len()).expect("a word is short");
    game.play(&Move::Length(length)).expect("a word has 2 to 15 letters");
    while game.outcome().is_none() {
        let letter = player(&game);
        game.play(&Move::Guess(letter)).expect("the letter is new");
        game.play(&Move::Answer(Places::of(letter, spelling))).expect("the answer is true");
    }
    game.outcome() == Some(Outcome::Lost)
}
