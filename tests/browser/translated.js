// Lets steps that are written in English drive the app in another language.
import { readFileSync, readdirSync } from "node:fs";

/** The text of each message, and of each of its variants, with the id of the message. */
function texts(tag) {
  const files = readdirSync(`locales/${tag}`).map((file) =>
    readFileSync(`locales/${tag}/${file}`, "utf8"),
  );
  let id;
  return files
    .join("\n")
    .split("\n")
    .flatMap((line) => {
      id = /^([\w-]+) =/.exec(line)?.[1] ?? id;
      const [, key, text] = /^(?:[\w-]+ = |\s+\*?\[(.*?)\] )(.+)/.exec(line) ?? [];
      const isPlural = /^(zero|one|two|few|many|other)$/.test(key);
      const [variant, plural] = isPlural ? ["", key] : [key ?? ""];
      return text ? [{ id: `${id} ${variant}`, plural, text }] : [];
    });
}

const escaped = (text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
const PLACEABLE = /\{.*?\}/g;
const pattern = (text, filling) => `^${escaped(text).replace(PLACEABLE, filling)}$`;

/** Opens the app in a language, and finds each control by the translation of its English name too. */
export function useLanguage(app, tag) {
  const [english, theirs, open] = [texts("en"), texts(tag), app.open.bind(app)];
  const plurals = new Intl.PluralRules(tag);
  const translated = (name, exact) => {
    if (name === undefined) return name;
    const own =
      name instanceof RegExp ? name : new RegExp(exact ? `^${escaped(name)}$` : escaped(name), "i");
    const count = /\d+/.exec(own.source)?.[0];
    const ids = english
      .filter(({ text }) => own.test(text.replace(PLACEABLE, count ?? "2")))
      .map(({ id }) => id);
    const fits = (plural) => !plural || !count || plural === plurals.select(Number(count));
    // A number may stand between marks of direction.
    const filling = count ? `\\W?${count}\\W?` : ".*";
    const found = theirs
      .filter(({ id, plural }) => ids.includes(id) && fits(plural))
      .map(({ text }) => pattern(text, filling));
    return new RegExp([own.source, ...found].join("|"), "i");
  };
  app.open = (address) => open(`${address}${address.includes("?") ? "&" : "?"}ui=${tag}`);
  const { page } = app;
  const [getByRole, getByLabel] = [page.getByRole.bind(page), page.getByLabel.bind(page)];
  page.getByRole = (role, { name, exact } = {}) =>
    getByRole(role, { name: translated(name, exact) });
  page.getByLabel = (name) => getByLabel(translated(name));
}
