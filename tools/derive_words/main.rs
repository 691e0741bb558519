//! Derives a language's word data from its `curated` folder. Run it through `scripts/words` or
//! `scripts/language`; `docs/words.md` and `docs/languages.md` give the method.
//!
//! | Arguments | Writes |
//! |---|---|
//! | `SCOWL` | English's answers and accepted words, given the folder of SCOWL's lists |
//! | `--language TAG` | The same for a language whose `accepted.txt` has just been filtered |
//! | `--dailies TAG…` | The pools of dailies that those languages lack |

#[path = "../../build/alphabets.rs"]
#[expect(dead_code, reason = "only the build needs a whole row")]
mod alphabets;
mod answers;
mod dailies;
mod scowl;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--language", tag] => {
            let accepted = fs::read_to_string(format!("data/{tag}/accepted.txt"))?;
            answers::derive(tag, accepted.lines().map(String::from).collect())
        }
        ["--dailies", ref tags @ ..] => tags.iter().copied().try_for_each(dailies::draw),
        [folder] => answers::derive("en", scowl::read(Path::new(folder))?),
        _ => Err("give the folder that holds SCOWL's lists".into()),
    }
}
