// Writes the pictures in data/pictures/chosen.tsv and, for each tag given, CLDR's names for them.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";

import { graphemes, readJson, readRows } from "./packages.js";

const FEWEST_WORDS = 200;
const LONGEST_WORD = 13;

/** Each picture's name in the set, and its emoji. */
const chosen = readRows("data/pictures/chosen.tsv");

function writePictures() {
  const { icons, width, height } = readJson("@iconify-json/fluent-emoji-flat/icons.json");
  rmSync("data/pictures/svg", { recursive: true, force: true });
  mkdirSync("data/pictures/svg");
  for (const [name] of chosen) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">`;
    writeFileSync(`data/pictures/svg/${name}.svg`, `${svg}${icons[name].body}</svg>\n`);
  }
}

/** @param {string} word */
function isPlayable(word) {
  const letters = graphemes(word);
  const shortest = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u.test(word) ? 3 : 2;
  const fits = letters.length >= shortest && letters.length <= LONGEST_WORD;
  return fits && /^[\p{L}\p{M}]+$/u.test(word) && new Set(letters).size > 1;
}

/** @param {string} tag A word that names several pictures gets the first. */
function writeWords(tag) {
  const file = `cldr-annotations-full/annotations/${tag}/annotations.json`;
  const { annotations } = readJson(file).annotations;
  const excluded = readRows(`data/pictures/excluded/${tag}.txt`).flat();
  /** @type {Map<string, string>} */
  const words = new Map();
  for (const [name, emoji] of chosen) {
    const word = annotations[emoji]?.tts?.[0].normalize("NFC").toLocaleLowerCase(tag) ?? "";
    if (isPlayable(word) && !words.has(word)) words.set(word, name);
  }
  for (const [word, name] of words) if (excluded.includes(name)) words.delete(word);
  console.log(`${tag}: ${words.size} picture words`);
  if (words.size < FEWEST_WORDS) {
    process.exitCode = 1;
    return console.error(`${tag} needs ${FEWEST_WORDS} picture words, so none were written`);
  }
  mkdirSync(`data/${tag}`, { recursive: true });
  writeFileSync(`data/${tag}/pictures.tsv`, [...words].map((it) => `${it.join("\t")}\n`).join(""));
}

writePictures();
process.argv.slice(2).forEach(writeWords);
