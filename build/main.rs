//! Turns `data/` and `locales/` into what the library includes and the site serves.

mod alphabets;
mod capitals;
mod languages;
mod levels;
mod lists;
mod messages;
mod output;
mod templates;
mod words;

fn main() -> output::Result<()> {
    if std::env::var("TARGET")?.starts_with("wasm32") {
        // The data lies above the stack, and each address below 1 MiB takes a byte less in the code.
        println!("cargo::rustc-link-arg-bins=-zstack-size=393216");
    }
    let mut packs = languages::pack_all()?;
    packs.insert("ready-made".into(), lists::pack_all()?);
    packs.extend(messages::compile()?);
    output::write_packs(&packs)?;
    levels::join()?;
    capitals::list()
}
