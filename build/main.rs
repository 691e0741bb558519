//! Turns `data/` and `locales/` into what the library includes and the site serves.

mod alphabets;
mod capitals;
mod languages;
mod levels;
mod messages;
mod output;
mod templates;
mod words;

fn main() -> output::Result<()> {
    let mut packs = languages::pack_all()?;
    packs.extend(messages::compile()?);
    output::write_packs(&packs)?;
    levels::join()?;
    capitals::list()
}
