//! Compiles the English Fluent files into the `t!` macro.
//!
//! Each message becomes a struct with a field for each of its variables. So the compiler refuses a
//! wrong id or variable and reports an unused message, and the text loads with the code that uses it.

use std::collections::BTreeSet;
use std::fmt::Write;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser::parse_runtime;

use crate::output::{Result, read_all, write};

/// The page's own text is filled in by `finish-site`, and the app uses only some of it.
const PAGE_MESSAGES: &str = "page.ftl";

pub fn compile() -> Result<()> {
    let (mut structs, mut rules, mut ids) = (String::new(), String::new(), BTreeSet::new());
    for (path, text) in read_all("locales/en", "ftl")? {
        let file = path.display();
        let resource = parse_runtime(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            format!("{file}:{line}: {}", errors[0])
        })?;
        for entry in &resource.body {
            let Entry::Message(message) = entry else {
                return Err(format!("{file}: terms are not supported").into());
            };
            let id = message.id.name;
            if !ids.insert(id.to_owned()) {
                return Err(format!("{file}: {id} is defined twice").into());
            }
            let name = id.replace('-', "_");
            let may_be_unused = path.ends_with(PAGE_MESSAGES);
            structs += &to_struct(&name, message, may_be_unused)
                .map_err(|cause| format!("{file}: {id}: {cause}"))?;
            writeln!(
                rules,
                "({id:?} $(, $name:ident = $value:expr)* $(,)?) => {{
                    $crate::ui::messages::english::{name} {{
                        $($name: $crate::ui::messages::Variable::value(&$value)),*
                    }}.text()
                }};"
            )?;
        }
    }
    write(
        "messages.rs",
        &format!(
            "{structs}
            macro_rules! t {{
                {rules}
                ($id:literal $($rest:tt)*) => {{
                    compile_error!(concat!(\"locales/en has no message \", $id))
                }};
            }}
            pub(crate) use t;"
        ),
    )
}

fn to_struct(name: &str, message: &Message<&str>, may_be_unused: bool) -> Result<String> {
    let (Some(value), []) = (&message.value, &message.attributes[..]) else {
        return Err("attributes are not supported".into());
    };
    let lint = if may_be_unused { "#[allow(dead_code)]" } else { "" };
    let mut variables = BTreeSet::new();
    let text = to_expression(value, &mut variables)?;
    let names: Vec<&str> = variables.into_iter().collect();
    let fields =
        names.iter().map(|name| format!("pub {name}: Value<'a>")).collect::<Vec<_>>().join(", ");
    let (names, lifetime) = (names.join(", "), if names.is_empty() { "" } else { "<'a>" });
    Ok(format!(
        "{lint} pub struct {name}{lifetime} {{ {fields} }}
        {lint} impl{lifetime} {name}{lifetime} {{
            pub fn text(self) -> String {{
                let Self {{ {names} }} = self;
                finish(&{text})
            }}
        }}\n"
    ))
}

/// Rust that gives a pattern's text as a literal or a `String`. The variables that it uses are noted.
fn to_expression<'a>(
    pattern: &Pattern<&'a str>,
    variables: &mut BTreeSet<&'a str>,
) -> Result<String> {
    if let [PatternElement::Placeable { expression: select @ Expression::Select { .. } }] =
        &pattern.elements[..]
    {
        return to_argument(select, variables);
    }
    let (mut template, mut arguments) = (String::new(), String::new());
    for element in &pattern.elements {
        match element {
            // Fluent's text has no braces, so it needs no escaping.
            PatternElement::TextElement { value } => template += value,
            PatternElement::Placeable { expression } => {
                template += "{}";
                write!(arguments, ", {}", to_argument(expression, variables)?)?;
            }
        }
    }
    Ok(if arguments.is_empty() {
        format!("{template:?}")
    } else {
        format!("format!({template:?}{arguments})")
    })
}

fn to_argument<'a>(
    expression: &Expression<&'a str>,
    variables: &mut BTreeSet<&'a str>,
) -> Result<String> {
    let (Expression::Inline(operand) | Expression::Select { selector: operand, .. }) = expression;
    let Operand { variable, options } = Operand::read(operand)?;
    variables.insert(variable);
    let variants = match expression {
        Expression::Inline(_) if options.is_empty() => return Ok(variable.into()),
        Expression::Inline(_) => return Ok(format!("{variable}.written_with(&{options:?})")),
        Expression::Select { variants, .. } => variants,
    };
    let (mut keys, mut arms, mut default) = (Vec::new(), String::new(), String::new());
    for Variant { key, value, default: is_default } in variants {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = key;
        let text = format!("String::from({})", to_expression(value, variables)?);
        if *is_default {
            default = text;
        } else {
            write!(arms, "Some({}) => {text},", keys.len())?;
            keys.push(*key);
        }
    }
    let keys = keys.join(" ");
    Ok(format!("match {variable}.variant({keys:?}, &{options:?}) {{ {arms} _ => {default} }}"))
}

/// A variable, with any options for `Intl` that `NUMBER()` gives it.
struct Operand<'a> {
    variable: &'a str,
    options: Vec<(&'a str, &'a str)>,
}

impl<'a> Operand<'a> {
    fn read(expression: &InlineExpression<&'a str>) -> Result<Self> {
        let (variable, named) = match expression {
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                (arguments.positional.first(), &arguments.named[..])
            }
            variable => (Some(variable), &[][..]),
        };
        let Some(InlineExpression::VariableReference { id }) = variable else {
            return Err("only variables and NUMBER() are supported".into());
        };
        let options = named.iter().map(|option| match option.value {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => Ok((option.name.name, value)),
            _ => Err("an option must be a literal".into()),
        });
        Ok(Self { variable: id.name, options: options.collect::<Result<_>>()? })
    }
}
