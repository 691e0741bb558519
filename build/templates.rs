//! Writes a Fluent message as the template that `ui::messages::template` fills.
//!
//! `{0}` is the first variable in alphabetical order. `{0|one:…|other:…}` chooses a variant by it, the
//! default being last. After the number, `o` asks for ordinals and `d` for one decimal place.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use crate::output::Result;

const RIGHT_TO_LEFT: RangeInclusive<char> = '\u{590}'..='\u{8FF}';

pub fn variables<'a>(pattern: &Pattern<&'a str>) -> Result<BTreeSet<&'a str>> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        found.insert(operand(expression)?.0);
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                found.extend(variables(&variant.value)?);
            }
        }
    }
    Ok(found)
}

/// `variables` are those of the English message.
pub fn template(pattern: &Pattern<&str>, variables: &[&str]) -> Result<String> {
    // Among words that run from the right, a variable is kept to its own direction.
    let isolates = pattern.elements.iter().any(|element| {
        matches!(element, PatternElement::TextElement { value } if value.chars().any(|it| RIGHT_TO_LEFT.contains(&it)))
    });
    let piece = |element: &PatternElement<&str>| match element {
        // Fluent's text has no braces, so those need no escaping.
        PatternElement::TextElement { value } if value.contains(['|', '\t']) => {
            Err("bars and tabs are not supported".into())
        }
        PatternElement::TextElement { value } => Ok((*value).to_owned()),
        PatternElement::Placeable { expression: inline @ Expression::Inline(_) } if isolates => {
            Ok(format!("\u{2068}{}\u{2069}", placeable(inline, variables)?))
        }
        PatternElement::Placeable { expression } => placeable(expression, variables),
    };
    pattern.elements.iter().map(piece).collect()
}

fn placeable(expression: &Expression<&str>, variables: &[&str]) -> Result<String> {
    let (variable, style) = operand(expression)?;
    let place = variables.iter().position(|&known| known == variable).filter(|&place| place < 10);
    let place = place.ok_or_else(|| format!("English has no variable ${variable}"))?;
    let mut parts = vec![format!("{place}{style}")];
    if let Expression::Select { variants, .. } = expression {
        let mut variants = Vec::from_iter(variants);
        variants.sort_by_key(|variant| variant.default);
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            parts.push(format!("{key}:{}", template(&variant.value, variables)?));
        }
    }
    Ok(format!("{{{}}}", parts.join("|")))
}

/// A variable, and the letter for any option that `NUMBER()` gives it.
fn operand<'a>(expression: &Expression<&'a str>) -> Result<(&'a str, &'static str)> {
    let (Expression::Inline(operand) | Expression::Select { selector: operand, .. }) = expression;
    let (variable, options) = match operand {
        InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
            (arguments.positional.first(), &arguments.named[..])
        }
        variable => (Some(variable), &[][..]),
    };
    let Some(InlineExpression::VariableReference { id }) = variable else {
        return Err("only variables and NUMBER() are supported".into());
    };
    let options: Vec<_> = options.iter().map(|option| (option.name.name, &option.value)).collect();
    let style = match options[..] {
        [] => "",
        [("type", InlineExpression::StringLiteral { value: "ordinal" })] => "o",
        [("minimumFractionDigits", InlineExpression::NumberLiteral { value: "1" })] => "d",
        _ => return Err("that option of NUMBER() is not supported".into()),
    };
    Ok((id.name, style))
}
