//! Makes tokens from docs/formats.md alone, so that what no honest writer would write can get past
//! the checksum. The fuzz targets use it too.

use recess::games::hangman::Hangman;
use recess::games::hunt::Hunt;
use recess::games::reverse::Reverse;
use recess::games::scramble::Scramble;
use recess::games::snake::Snake;
use recess::games::{Game, Playback, Random};
use recess::records::{Challenge, Summary, Tape};

pub const CHALLENGE: u8 = 1;
pub const LIST: u8 = 2;
pub const REPORT: u8 = 3;
const SYMBOLS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub fn fnv(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(2_166_136_261, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(16_777_619))
}

/// Only the low six bits of each digit count.
pub fn token(purpose: u8, digits: &[u8]) -> String {
    let check = fnv(digits.iter().map(|digit| digit % 64).chain([purpose]));
    let mut mask = Random::new(check);
    let length = (0..4).rev().map(|place| digits.len() >> (6 * place));
    let body = digits.iter().map(|&digit| usize::from(digit) ^ mask.seed() as usize);
    let ending = (0..7).rev().map(|place| (check >> (5 * place)) as usize % 32);
    let symbols = length.chain(body).chain(ending).map(|digit| char::from(SYMBOLS[digit % 64]));
    "1.".chars().chain(symbols).collect()
}

pub fn digits(token: &str) -> Vec<u8> {
    let value = |symbol| (0..).zip(SYMBOLS).find(|entry| *entry.1 == symbol).unwrap().0;
    let values: Vec<u8> = token.split_once('.').unwrap().1.bytes().map(value).collect();
    let (body, ending) = values[4..].split_at(values.len() - 11);
    let mut mask = Random::new(ending.iter().fold(0, |sum, &digit| sum << 5 | u32::from(digit)));
    body.iter().map(|digit| (digit ^ mask.seed().to_le_bytes()[0]) % 64).collect()
}

/// Does with a challenge all that the app might. Says whether it could be played.
pub fn open_challenge(token: &str) -> bool {
    Challenge::parse(token).is_ok_and(|challenge| {
        let tape = &challenge.tape;
        open::<Hangman>(tape)
            || open::<Scramble>(tape)
            || open::<Hunt>(tape)
            || open::<Snake>(tape)
            || open::<Reverse>(tape)
    })
}

/// Whatever can be read must be watchable to the same end, and be written back as the same game.
fn open<G: Summary>(tape: &Tape) -> bool {
    let Ok(session) = tape.play::<G>() else { return false };
    let end = |game: &G| (game.score(), game.outcome(), game.detail());
    let again = Tape::of(&session).play::<G>().unwrap();
    assert_eq!(end(again.game()), end(session.game()));

    let playback = Playback::new(session.record());
    let mut watched = playback.opening();
    playback.seek(&mut watched, playback.length());
    assert_eq!(Game::score(watched.game()), session.game().score());
    drop(G::squares(&session));
    true
}
