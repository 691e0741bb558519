//! Compiles the English Fluent files into the `t!` macro, and each translation into a pack.
//!
//! Each message becomes a struct with a field for each of its variables. So the compiler refuses a
//! wrong id or variable and reports an unused message, and English loads with the code that uses it.
//! A translation's pack has a line for each message, in the order of the ids, with tabs for breaks.
//! It comes in two halves, each with empty lines for the other's messages.

use std::collections::BTreeMap;
use std::fmt::Write;

use fluent_syntax::ast::{Entry, Message, Pattern};
use fluent_syntax::parser::parse_runtime;

use crate::output::{Packs, Result, folders_with, pack, read_all, write};
use crate::templates::{template, variables};

/// The files that neither home nor a first move needs.
const LATER: [&str; 10] = [
    "badges.ftl",
    "class.ftl",
    "editor.ftl",
    "errors.ftl",
    "linked-list.ftl",
    "lists.ftl",
    "settings.ftl",
    "spell.ftl",
    "stats.ftl",
    "twists.ftl",
];

/// By their ids.
type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

pub fn compile() -> Result<Packs> {
    let tags = folders_with("locales", "common.ftl")?;
    let files = files_of("en")?;
    let english = parse(&files)?;
    let (mut packs, mut names) = (Packs::new(), Vec::new());
    for tag in &tags {
        let (later, first): (Vec<_>, Vec<_>) = files_of(tag)?
            .into_iter()
            .partition(|(file, _)| LATER.iter().any(|it| file.ends_with(it)));
        let (later, first) = (parse(&later)?, parse(&first)?);
        let name = first.get("own-name").ok_or_else(|| format!("{tag} has no own-name"))?;
        names.push(template(name, &[])?);
        for (name, half) in [("messages", first), ("later", later)].iter().filter(|_| tag != "en") {
            let text = translation(half, &english).map_err(|cause| format!("{tag}: {cause}"))?;
            packs.insert(format!("{tag}-menus/{name}"), text);
        }
    }
    println!("cargo::rustc-env=INTERFACE_LANGUAGES={}", tags.join(" "));
    println!("cargo::rustc-env=INTERFACE_NAMES={}", names.join("|"));
    write("messages.rs", &to_rust(&english)?)?;
    Ok(packs)
}

/// The name and the text of each.
fn files_of(tag: &str) -> Result<Vec<(String, String)>> {
    let files = read_all(&format!("locales/{tag}"), "ftl")?;
    Ok(files.into_iter().map(|(path, text)| (path.display().to_string(), text)).collect())
}

fn parse(files: &[(String, String)]) -> Result<Messages<'_>> {
    let mut messages = Messages::new();
    for (file, text) in files {
        let resource = parse_runtime(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            format!("{file}:{line}: {}", errors[0])
        })?;
        for entry in resource.body {
            let Entry::Message(Message { id, value, attributes, .. }) = entry else {
                return Err(format!("{file}: terms are not supported").into());
            };
            let value = value.filter(|_| attributes.is_empty());
            let value = value.ok_or_else(|| format!("{file}: attributes are not supported"))?;
            if messages.insert(id.name, value).is_some() {
                return Err(format!("{file}: {} is defined twice", id.name).into());
            }
        }
    }
    Ok(messages)
}

/// A missing message leaves its line empty, and is shown in English until a test has it added.
fn translation(messages: &Messages, english: &Messages) -> Result<String> {
    let line = |(id, original)| -> Result<String> {
        let Some(pattern) = messages.get(id) else { return Ok(String::new()) };
        let text = template(pattern, &Vec::from_iter(variables(original)?));
        Ok(text.map_err(|cause| format!("{id}: {cause}"))?.replace('\n', "\t"))
    };
    let lines: Vec<String> = english.iter().map(line).collect::<Result<_>>()?;
    Ok(pack(lines))
}

fn to_rust(english: &Messages) -> Result<String> {
    let (mut structs, mut rules) = (String::new(), String::new());
    for (number, (id, pattern)) in english.iter().enumerate() {
        structs += &to_struct(number, id, pattern).map_err(|cause| format!("{id}: {cause}"))?;
        writeln!(
            rules,
            "({id:?} $(, $name:ident = $value:expr)* $(,)?) => {{
                $crate::ui::messages::english::{} {{
                    $($name: $crate::ui::messages::Variable::value(&$value)),*
                }}.text()
            }};",
            id.replace('-', "_")
        )?;
    }
    Ok(format!(
        "{structs}
        macro_rules! t {{
            {rules}
            ($id:literal $($rest:tt)*) => {{
                compile_error!(concat!(\"locales/en has no message \", $id))
            }};
        }}
        pub(crate) use t;"
    ))
}

fn to_struct(number: usize, id: &str, pattern: &Pattern<&str>) -> Result<String> {
    // The page's own text is filled in by `finish-site`, and the app uses only some of it.
    let lint = if id.starts_with("page-") { "#[allow(dead_code)]" } else { "" };
    let names = Vec::from_iter(variables(pattern)?);
    let (name, text) = (id.replace('-', "_"), template(pattern, &names)?);
    let fields =
        names.iter().map(|name| format!("pub {name}: Value<'a>")).collect::<Vec<_>>().join(", ");
    let (lifetime, call) = match names.join(", ") {
        none if none.is_empty() => ("", format!("plain({number}, {text:?})")),
        names => (
            "<'a>",
            format!("let Self {{ {names} }} = self; filled({number}, {text:?}, &[{names}])"),
        ),
    };
    Ok(format!(
        "{lint} pub struct {name}{lifetime} {{ {fields} }}
        {lint} impl{lifetime} {name}{lifetime} {{ pub fn text(self) -> String {{ {call} }} }}\n"
    ))
}
