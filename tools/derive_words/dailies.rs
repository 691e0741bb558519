//! Draws the pools of a language's dailies, once: drawing again would change every day's puzzle.

use std::fs;
use std::path::Path;

use recess::games::Random;
use recess::games::scramble::{self, Mode};
use recess::words::{Answer, Answers, Category, Clues, Difficulty, Lexicon, Pack, Word};

use crate::Result;

const HANGMAN_DAYS: usize = 731;
/// The letters in each of a day's five words, and how many such words there are. The counts share
/// no factor, so the same five never meet again.
const SCRAMBLE_WHEELS: [(usize, usize); 5] = [(4, 101), (5, 103), (6, 107), (7, 109), (8, 113)];

pub fn draw(tag: &str) -> Result<()> {
    let folder = Path::new("data").join(tag).join("daily");
    if folder.exists() || !folder.with_file_name("answers.tsv").exists() {
        return Ok(());
    }
    let (answers, dictionary, clues): (Answers, Lexicon, Clues) =
        (unpack(tag, "answers")?, unpack(tag, "dictionary")?, unpack(tag, "clues")?);
    let mut left: Vec<&Answer> = answers.all().iter().filter(|answer| !answer.is_name()).collect();
    let mut random = Random::new(1);
    random.shuffle(&mut left);

    let mut wheels = Vec::new();
    for (length, count) in SCRAMBLE_WHEELS {
        let mut rows = Vec::new();
        left.retain(|answer| {
            let is_wanted = rows.len() < count && answer.word().tiles().len() == length;
            let row = is_wanted.then(|| scramble_row(answer, &dictionary, &clues, random.seed()));
            row.flatten().map(|row| rows.push(row)).is_none()
        });
        wheels.push(filled(&rows, count)?);
    }
    let fair =
        left.iter().filter(|it| it.hangman < Difficulty::Hard && it.word().tiles().len() > 4);
    let hangman = filled(&fair.take(HANGMAN_DAYS).map(|it| row(it)).collect::<Vec<_>>(), 365)?;
    fs::create_dir(&folder)?;
    fs::write(folder.join("hangman.tsv"), hangman)?;
    Ok(fs::write(folder.join("scramble.tsv"), wheels.join("\n"))?)
}

fn unpack<T: Pack>(tag: &str, name: &str) -> Result<T> {
    Ok(T::unpack(&fs::read_to_string(format!("{}/words/{tag}/{name}.txt", env!("OUT_DIR")))?)?)
}

fn filled(rows: &[String], fewest: usize) -> Result<String> {
    if rows.len() < fewest {
        return Err(
            format!("a pool needs {fewest} answers, and only {} suit it", rows.len()).into()
        );
    }
    Ok(rows.join("\n") + "\n")
}

fn row(answer: &Answer) -> String {
    format!(
        "{}\t{}",
        answer.word().to_string().to_lowercase(),
        answer.category.map_or("", Category::id)
    )
}

/// Nothing if the word is rare, or its tiles cannot be kept from spelling something.
fn scramble_row(answer: &Answer, dictionary: &Lexicon, clues: &Clues, seed: u32) -> Option<String> {
    let deal =
        scramble::given(&[answer.word()], dictionary, Mode::Daily, Difficulty::Normal, seed)?;
    let puzzle = &deal.puzzles()[0];
    let tiles = || puzzle.order.iter().map(|&tile| &puzzle.word.tiles()[tile]);
    let spelling: String =
        tiles().filter_map(|tile| Some(tile.letter()?.as_char().to_ascii_lowercase())).collect();
    let is_rare = answer.hangman == Difficulty::Hard && answer.scramble == Difficulty::Hard;
    let is_unfit = dictionary.accepts(&spelling)
        || dictionary.is_offensive(&spelling)
        || !puzzle.anagrams.iter().all(|other| clues.may_show(other));
    let mixed: String = tiles().map(recess::words::Tile::face).collect();
    let words = [mixed].into_iter().chain(puzzle.anagrams.iter().map(Word::to_string));
    let words = words.collect::<Vec<_>>().join("\t").to_lowercase();
    (!is_rare && !is_unfit).then(|| format!("{}\t{words}", row(answer)))
}
