//! Fills each `{{ key }}` in a file of the site from `locales/en/page.ftl`.

use std::collections::BTreeMap;
use std::fs;

use fluent_bundle::{FluentBundle, FluentResource};

use crate::files::Result;

const FILE: &str = "page.ftl";

pub struct Messages(FluentBundle<FluentResource>);

impl Messages {
    pub fn read(tag: &str) -> Result<Self> {
        let resource =
            FluentResource::try_new(fs::read_to_string(format!("locales/{tag}/{FILE}"))?)
                .map_err(|(_, errors)| format!("{FILE}: {errors:?}"))?;
        let mut bundle = FluentBundle::default();
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).map_err(|errors| format!("{FILE}: {errors:?}"))?;
        Ok(Self(bundle))
    }

    /// A JSON table of each language's messages whose ids a script has between quotes.
    pub fn table_for(script: &str) -> Result<String> {
        let mut table = BTreeMap::new();
        for tag in env!("INTERFACE_LANGUAGES").split(' ') {
            let messages = Self::read(tag)?;
            let ids = script.split('"').filter(|id| id.starts_with("page-"));
            let texts = ids.map(|id| Ok((id, messages.text(id)?)));
            table.insert(tag, texts.collect::<Result<BTreeMap<_, _>>>()?);
        }
        Ok(serde_json::to_string(&table)?)
    }

    /// For placeholders in text, or in attributes between double quotes.
    pub fn fill_html(&self, html: &str) -> Result<String> {
        self.fill(html, |text| {
            text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
        })
    }

    /// For placeholders inside strings.
    pub fn fill_json(&self, json: &str) -> Result<String> {
        self.fill(json, |text| {
            let quoted = serde_json::Value::from(text).to_string();
            quoted[1..quoted.len() - 1].into()
        })
    }

    /// The spaces keep an attribute's quotes through Trunk's minifier, and set our placeholders
    /// apart from those that `trunk serve` fills.
    fn fill(&self, template: &str, escape: impl Fn(&str) -> String) -> Result<String> {
        let (mut filled, mut rest) = (String::new(), template);
        while let Some((before, placeholder)) = rest.split_once("{{ ") {
            let (key, after) = placeholder.split_once(" }}").ok_or("a placeholder has no end")?;
            filled.extend([before, &escape(&self.text(key)?)]);
            rest = after;
        }
        Ok(filled + rest)
    }

    pub fn text(&self, key: &str) -> Result<String> {
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let pattern = pattern.ok_or_else(|| format!("{FILE} has no message `{key}`"))?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, None, &mut errors);
        errors.first().map_or(Ok(text.into()), |error| Err(format!("{FILE}: {error}").into()))
    }
}
