//! Fills the templates that `build/templates.rs` makes of the messages, and describes.

use super::variable::Value;
use crate::browser::intl::Options;

pub fn fill(template: &str, values: &[Value]) -> String {
    let (mut text, mut rest) = (String::new(), template);
    while let Some((before, inside)) = rest.split_once('{') {
        text += before;
        let mut parts = Vec::new();
        rest = split(inside, &mut parts);
        let Some((value, options)) = parts.first().and_then(|it| operand(it, values)) else {
            break;
        };
        match &parts[1..] {
            [] => text += &value.written_with(options),
            variants @ [.., default] => {
                let keyed = |key: &str| {
                    variants.iter().find_map(|it| it.strip_prefix(key)?.strip_prefix(':'))
                };
                let chosen =
                    value.variant(&keyed, options).or(default.split_once(':').map(|it| it.1));
                text += &fill(chosen.unwrap_or_default(), values);
            }
        }
    }
    text + rest
}

/// Gathers what stands between the bars of one placeable, and gives what follows its closing brace.
fn split<'a>(inside: &'a str, parts: &mut Vec<&'a str>) -> &'a str {
    let (mut depth, mut start) = (0, 0);
    for (place, byte) in inside.bytes().enumerate() {
        match (byte, depth) {
            (b'|' | b'}', 0) => {
                parts.push(&inside[start..place]);
                start = place + 1;
                if byte == b'}' {
                    break;
                }
            }
            (b'{', _) => depth += 1,
            (b'}', _) => depth -= 1,
            _ => {}
        }
    }
    &inside[start..]
}

fn operand<'a>(text: &str, values: &[Value<'a>]) -> Option<(Value<'a>, Options)> {
    let (digit, options): (_, Options) = match text.as_bytes() {
        [digit, b'o'] => (digit, &[("type", "ordinal")]),
        [digit, b'd'] => (digit, &[("minimumFractionDigits", "1")]),
        bytes => (bytes.first()?, &[]),
    };
    Some((*values.get(usize::from(digit.wrapping_sub(b'0')))?, options))
}
