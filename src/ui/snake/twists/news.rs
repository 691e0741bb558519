//! What each twist says and sounds.

use web_sys::OscillatorType::{Sawtooth, Sine, Square, Triangle};

use crate::browser::sound::{Cue, Tune};
use crate::games::Game;
use crate::games::snake::SnakeRules;
use crate::games::snake::twists::{News, Twisted};
use crate::ui::messages::{sentences, t};
use crate::ui::play::use_play;
use crate::ui::snake::outlook::whereabouts;
use crate::ui::snake::remark::{Remark, lone_remark};

pub fn remark(game: &Twisted) -> Remark {
    let ((cue, text), news) = (lone_remark(game.snake()), &game.referee().news);
    if game.outcome().is_some() || news.is_empty() {
        return (cue, text);
    }
    // A snake that waits at a wall bumps it on every step.
    if news == &[News::Bumped] && game.referee().bumps > 1 {
        return (None, None);
    }
    // With several twists, each meal has another's sound.
    let heard = news[game.field().meals() as usize % news.len()];
    let mut lines: Vec<String> = match heard {
        _ if use_play().is_by_move() => {
            text.into_iter().chain(news.iter().map(|&it| line(game, it))).collect()
        }
        // In real time there is time to read only one, and a wall is seen.
        News::WallRaised(_) => text.into_iter().collect(),
        _ => vec![line(game, heard)],
    };
    lines.dedup();
    (Some(Cue::Other(tune(heard))), Some(sentences(lines)))
}

fn line(game: &Twisted, news: News) -> String {
    let key = match news {
        News::WallRaised(cell) => {
            return whereabouts(game.field(), &t!("twist-thing", thing = "new-wall"), cell);
        }
        News::Jumped => "jumped",
        News::Flipped => "flipped",
        News::Bolted => "bolted",
        News::KeyTaken => "key",
        News::Pushed => "pushed",
        News::Delivered => "delivered",
        News::BoxBroke => "broke",
        News::Poisoned => "poisoned",
        News::Petrified => "petrified",
        News::Flared => "flared",
        News::ReflectionAte => "reflection",
        News::Crossed => "crossed",
        News::Bumped => "bumped",
    };
    t!("twist-news", news = key)
}

fn tune(news: News) -> &'static Tune {
    match news {
        News::WallRaised(_) => &(Triangle, 0.06, &[392.0, 131.0, 131.0]),
        News::Jumped => &(Sine, 0.025, &[330.0, 440.0, 587.0, 784.0, 1047.0, 1397.0]),
        News::Flipped => &(Triangle, 0.05, &[392.0, 587.0, 784.0, 587.0, 392.0]),
        News::Bolted => &(Sine, 0.03, &[1175.0, 1568.0]),
        News::KeyTaken => &(Sine, 0.05, &[1319.0, 1760.0, 2093.0]),
        News::Pushed => &(Triangle, 0.04, &[110.0, 123.0]),
        News::Delivered => &(Triangle, 0.07, &[262.0, 330.0, 523.0]),
        News::BoxBroke => &(Square, 0.025, &[196.0, 139.0, 175.0, 98.0]),
        News::Poisoned => &(Sawtooth, 0.07, &[311.0, 277.0, 294.0, 233.0]),
        News::Petrified => &(Triangle, 0.08, &[392.0, 196.0, 98.0]),
        News::Flared => &(Sine, 0.09, &[523.0, 784.0, 1175.0]),
        News::ReflectionAte => &(Sine, 0.05, &[392.0, 262.0, 392.0, 262.0]),
        News::Crossed => &(Sine, 0.025, &[698.0, 880.0]),
        News::Bumped => &(Sine, 0.06, &[175.0]),
    }
}
