//! Turns `data/` and `locales/` into what the library includes and the site serves.

mod capitals;
mod levels;
mod messages;
mod output;
mod words;

fn main() -> output::Result<()> {
    words::pack_all()?;
    levels::join()?;
    capitals::list()?;
    messages::compile()
}
