// Writes data/alphabets/alphabets.tsv from CLDR and conventions.tsv. docs/languages.md has the rules.
import { readdirSync, writeFileSync } from "node:fs";

import { graphemes, inPackages, readJson, readRows } from "./packages.js";

/** More letters than this are no alphabet, and cannot all be keys. */
const MOST_KEYS = 66;
/** Whose capitals the app works out by itself. Turkish i is the exception. */
const PLAINLY_CASED = /^[a-hj-zà-İĲ-žά-ώа-џա-ֆ]+$/u;

/**
 * CLDR writes letters that sort alike side by side, and a digraph between braces.
 * @param {string} set
 */
function groupsOf(set = "[]") {
  const text = set.slice(1, -1).replace(/\\u[0-9A-F]{4}|\\/g, "");
  const groups = text.split(" ").map((group) => group.match(/\{.*?\}|./gu) ?? []);
  return groups.map((group) => group.map((letter) => letter.replace(/[{}]/g, "")));
}

/** @param {string} letter A mark or a vowel sign joins the letter before it. */
const standsAlone = (letter) => /^[^\P{L}ʰ-˿]$/u.test(letter) && graphemes(`a${letter}`).length > 1;

/**
 * Greek's own rule would drop the accents.
 * @param {string} tag
 * @param {string} letter
 */
function capital(tag, letter) {
  const upper = letter.toLocaleUpperCase(tag === "el" ? "en" : tag);
  return [...upper].length !== [...letter].length || /\p{sc=Georgian}/u.test(upper)
    ? letter
    : upper;
}

/**
 * A family for each key: the key, and after each `/` a letter that differs only by its accent.
 * @param {string} tag
 * @param {Record<string, string>} characters
 */
function families(tag, { exemplarCharacters, index }) {
  const indexed = groupsOf(index).flat();
  /** @param {string} letter */
  const isDigraph = (letter) =>
    /^[a-zà-ž]{2,3}$/u.test(letter) && indexed.includes(capital(tag, letter));
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const group of groupsOf(exemplarCharacters)) {
    for (const letter of group.filter((each) => standsAlone(each) || isDigraph(each))) {
      const upper = capital(tag, letter);
      const isPlain =
        upper === letter || PLAINLY_CASED.test(letter) || (upper === "I" && letter === "i");
      const forms = isPlain || isDigraph(letter) ? upper : `${upper}=${letter}`;
      const [base, first] = [letter, group[0]].map((each) => each.normalize("NFD")[0]);
      const key = base === first && standsAlone(group[0]) ? capital(tag, group[0]) : upper;
      const family = found.get(key) ?? [];
      if (!family.some((known) => known.split("=")[0] === upper))
        found.set(key, [...family, forms]);
    }
  }
  return [...found.values()].map((family) => family.join("/"));
}

/** @returns {Map<string, number>} */
function speakers() {
  const counts = new Map();
  const { territoryInfo } = readJson("cldr-core/supplemental/territoryInfo.json").supplemental;
  for (const { _population, languagePopulation = {} } of Object.values(territoryInfo)) {
    for (const [code, { _populationPercent }] of Object.entries(languagePopulation)) {
      const tag = code.replace("_", "-");
      counts.set(tag, (counts.get(tag) ?? 0) + _population * _populationPercent);
    }
  }
  return counts;
}

/**
 * Adds the keys for each part that a Korean syllable can have.
 * @param {string} joined
 */
function withJamo(joined) {
  const pairs = new Map(joined.split(" ").map((pair) => [pair[0], pair.slice(2)]));
  /** @type {[number, string][]} */
  const parts = [
    [0x1100, "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"],
    [0x1161, "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"],
    [0x11a8, "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"],
  ];
  const jamo = parts.flatMap(([first, keys]) =>
    [...keys].map((key, place) => `${String.fromCharCode(first + place)}=${pairs.get(key) ?? key}`),
  );
  return [joined, ...jamo].join(" ");
}

const conventions = new Map(
  readRows("data/alphabets/conventions.tsv").map(([tag, ...cells]) => [tag, cells]),
);

/** @param {string} tag */
const charactersOf = (tag) =>
  readJson(`cldr-misc-full/main/${tag}/characters.json`).main[tag].characters;

/** @param {string} tag */
function row(tag) {
  const [own = "", joined = "", rows = ""] = conventions.get(tag) ?? [];
  const all = families(tag, charactersOf(tag));
  const split = joined.split(" ").map((pair) => pair[0]);
  const small = all.length > MOST_KEYS ? [] : all.filter((family) => !split.includes(family[0]));
  const letters = own || small.join(" ");
  // Korean's syllables are played as their letters.
  const many = all.filter((it) => !letters.includes(it) && !/\p{sc=Hangul}/u.test(it));
  const decoys = all.length > MOST_KEYS ? many.map((family) => [...family][0]) : [];
  const kept = own ? decoys.filter((it) => /\p{sc=Han}/u.test(it)) : decoys;
  return [
    tag.toLowerCase(),
    letters,
    tag === "ko" ? withJamo(joined) : joined,
    rows,
    kept.join(""),
  ];
}

/** @param {string} tag A script is named only where it is not the language's usual one. */
function isDistinct(tag) {
  const [language, script] = tag.split("-");
  return (
    !script || charactersOf(tag).exemplarCharacters !== charactersOf(language).exemplarCharacters
  );
}

const counts = speakers();
const tags = readdirSync(inPackages("cldr-misc-full/main"))
  .filter((tag) => /^[a-z]+(-[A-Z][a-z]{3})?$/.test(tag) && isDistinct(tag))
  .sort((one, other) => (counts.get(other) ?? 0) - (counts.get(one) ?? 0));
const rows = tags.map(row).filter(([, letters, , , decoys]) => letters || decoys);
const table = [["tag", "letters", "joined", "rows", "decoys"], ...rows];
writeFileSync(
  "data/alphabets/alphabets.tsv",
  table.map((cells) => `${cells.join("\t")}\n`).join(""),
);
console.log(`${rows.length} alphabets`);
