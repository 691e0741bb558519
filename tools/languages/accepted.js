// Writes a language's accepted.txt: its frequent words that the spelling dictionary knows. It fails
// if the dictionary rejects an answer. The frequent words come on standard input, the commonest first.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { inPackages, readRows } from "./packages.js";

const MOST_WORDS = 40_000;

const [tag, dictionary, wordList] = process.argv.slice(2);

/**
 * @param {"-G" | "-l"} wanted The good words, or the bad ones.
 * @param {string[]} words
 */
function spellCheck(wanted, words) {
  const options = { input: words.join("\n"), maxBuffer: 1 << 26 };
  const flags = ["-i", "utf-8", "-d", inPackages(`${dictionary}/index`), wanted];
  return execFileSync("hunspell", flags, options).toString().split("\n").filter(Boolean);
}

/** One of Tanglet's lists, whose lines are like `MASSE Masse Maße`, by how wordfreq writes each word. */
function readWordList() {
  /** @type {Map<string, string[]>} */
  const forms = new Map();
  for (const line of gunzipSync(readFileSync(wordList)).toString().toLowerCase().split("\n")) {
    const [plain, ...written] = line.split(" ");
    for (const word of written.length > 0 ? written : [plain]) {
      forms.set(withoutSharpS(word), [...(forms.get(withoutSharpS(word)) ?? []), word]);
    }
  }
  return forms;
}

/** @param {string} word */
const withoutSharpS = (word) => word.replaceAll("ß", "ss");

/** Where there is a word list, it is the dictionary, and Hunspell only knows the names. */
const listed = wordList ? readWordList() : undefined;

/** With a capital, as a name needs and any word allows. */
const answers = ["categories", "general"]
  .map((folder) => `data/${tag}/curated/${folder}`)
  .flatMap((folder) => readdirSync(folder).flatMap((file) => readRows(`${folder}/${file}`)))
  .filter(([word]) => !listed?.get(withoutSharpS(word))?.includes(word))
  .map(([word]) => word[0].toUpperCase() + word.slice(1));
const misspelled = spellCheck("-l", answers);
if (misspelled.length > 0) throw new Error(`${dictionary} rejects ${misspelled.join(", ")}`);

const frequent = readFileSync(0, "utf8")
  .split("\n")
  .filter((word) => /^\p{Ll}{2,15}$/u.test(word));
const known = listed
  ? frequent.flatMap((word) => listed.get(word) ?? [])
  : spellCheck("-G", frequent);
const accepted = [...new Set(known)];
writeFileSync(`data/${tag}/accepted.txt`, `${accepted.slice(0, MOST_WORDS).join("\n")}\n`);
