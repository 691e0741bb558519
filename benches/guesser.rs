//! How many answers the coach's guesser loses beside the greedy one, and what its work costs.
//!
//! `-- --allowance 5` plays with another allowance. `-- --prove` also finds the fewest that any
//! guesser can lose, which takes a minute more.

mod word_games;

use std::collections::BTreeMap;

use recess::choice::Choice;
use recess::games::hangman::coach::{Action, Coach, Played};
use recess::games::hangman::solver::{Guesser, fewest_losses, greedy_misses};
use recess::games::hangman::{Allowance, Deal, Hangman, Move, Pattern, Places, Round};
use recess::games::{Game, Outcome, Random};
use recess::words::{Answer, Answers, Letter, Lexicon, Word};
use word_games::{Stopwatch, accepted, by_frequency, pack};

const REVIEWS_A_LENGTH: usize = 3;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let allowance = match arguments.iter().skip_while(|flag| *flag != "--allowance").nth(1) {
        Some(number) => Allowance::from_id(number).expect("an allowance is 4 to 12"),
        None => Allowance::default(),
    };
    let answers: Answers = pack("answers");
    let spellings: Vec<&str> = answers.all().iter().map(Answer::spelling).collect();

    let is_fatal = |&misses: &u32| misses >= allowance.get().into();
    let greedy_lost = greedy_misses(&spellings).into_values().filter(is_fatal).count();
    let mut stopwatch = Stopwatch::default();
    let coach_lost = losses(&answers, allowance, |pattern, lives| {
        stopwatch.run(|| Guesser::new(pattern, &spellings, lives).expect("the word itself fits"))
    });
    stopwatch.print("guess");
    time_reviews(&answers, allowance);

    if arguments.iter().any(|flag| flag == "--prove") {
        let mut in_all = 0;
        for blank in Pattern::LENGTHS.filter_map(Pattern::blank) {
            let fewest = fewest_losses(blank, &spellings, allowance.get());
            println!("length={} fewest_possible={fewest}", blank.shown().len());
            in_all += fewest;
        }
        println!("fewest_possible={in_all}");
    }
    println!("words={} greedy_lost={greedy_lost} coach_lost={coach_lost}", answers.all().len());
}

/// Plays every answer by the real rules. A guesser is asked only once about each position.
fn losses(
    answers: &Answers,
    allowance: Allowance,
    mut guesser: impl FnMut(Pattern, u8) -> Letter,
) -> usize {
    let mut chosen = BTreeMap::new();
    let is_lost = |answer: &&Answer| {
        let mut deal = Deal::of_word(answer.word());
        deal.allowance = allowance;
        let mut game = Hangman::new(deal);
        while game.outcome().is_none() {
            let (pattern, lives) = (visible(game.round()), game.round().guesses_left());
            let letter = *chosen.entry(pattern).or_insert_with(|| guesser(pattern, lives));
            game.play(&Move::Guess(letter)).expect("a guesser tries a new letter");
        }
        game.outcome() == Some(Outcome::Lost)
    };
    answers.all().iter().filter(is_lost).count()
}

/// Reads the pattern off the word as it is shown.
fn visible(round: &Round) -> Pattern {
    let shown = round.word_so_far().replace(' ', "").to_ascii_lowercase();
    let blank = Pattern::blank(shown.len()).expect("an answer has 3 to 15 letters");
    round.guesses().iter().fold(blank, |seen, &l| seen.with(l, Places::of(l, &shown)))
}

/// Reviews games in which the letters were tried in order of frequency.
fn time_reviews(answers: &Answers, allowance: Allowance) {
    let dictionary: Lexicon = pack("dictionary");
    let actions: Vec<Action> = by_frequency().into_iter().map(Action::Guess).collect();
    let lists: [(_, Vec<&str>); 2] = [
        ("review of an answer", answers.all().iter().map(Answer::spelling).collect()),
        ("review of a dictionary word", accepted()),
    ];
    for (name, mut spellings) in lists {
        Random::new(1).shuffle(&mut spellings);
        // Short words cost the most, and are rare in the dictionary.
        let of_length = |length| spellings.iter().filter(move |word| word.len() == length);
        let sample = Pattern::LENGTHS.flat_map(|length| of_length(length).take(REVIEWS_A_LENGTH));
        let mut stopwatch = Stopwatch::default();
        for spelling in sample {
            let word = Word::parse(spelling).expect("a listed word can be played");
            let played = Played { word: &word, category: None, allowance, actions: &actions };
            stopwatch.run(|| Coach::new(played, answers, Some(&dictionary)).expect("it is listed"));
        }
        stopwatch.print(name);
    }
}
