// What a teacher's largest jobs cost. scripts/bench runs it.
import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../tests/browser/site.js";
import { median } from "./browser.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 5;
const CLUED = readFileSync("data/en/answers.tsv", "utf8").trim().split("\n").slice(1);

const site = await serve();
const browser = await chromium.launch(LAUNCH);

/** @param {number} count */
const listOf = (count) =>
  Array.from({ length: count }, (_, at) => `word${at}\t${CLUED[at % CLUED.length].split("\t")[2]}`);

/**
 * A page in a new profile.
 * @param {string} address
 * @param {() => void} [beforehand] An init script.
 */
async function open(address, beforehand = () => {}) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(beforehand);
  await page.goto(`${site.url}#/${address}`);
  await page.locator("main[data-screen]:not(:has(.loading))").waitFor();
  return page;
}

/**
 * The milliseconds from an action to the frame after it.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
async function time(page, act) {
  const start = performance.now();
  await act();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  return Math.round(performance.now() - start);
}

/**
 * @param {string} name
 * @param {(run: number) => Promise<number>} measure
 */
async function report(name, measure) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure(run));
  console.log(`${name}_ms=${median(times)}`);
}

/**
 * @param {Page} page
 * @param {string} hook
 * @param {string} text
 */
const upload = (page, hook, text) =>
  page
    .getByTestId(hook)
    .setInputFiles({ name: "file.txt", mimeType: "", buffer: Buffer.from(text) });

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().dispatchEvent("click");

/**
 * Stores so many copies of the golden export's first game, each with its replay if asked.
 * @param {Page} page
 * @param {{ count: number, from: number, hasReplays: boolean }} games
 */
function storeGames(page, games) {
  const golden = readFileSync("tests/golden/export-1.txt", "utf8");
  const [result, replay] = ["result", "replay"].map((kind) =>
    decodeURIComponent(golden.match(new RegExp(`^${kind}:\\S+ (.*)$`, "m"))?.[1] ?? ""),
  );
  return page.evaluate(
    ({ count, from, hasReplays, result, replay }) => {
      for (let game = from; game < from + count; game++) {
        localStorage.setItem(`recess:result:${1e12 + game}-1`, result);
        if (hasReplays) localStorage.setItem(`recess:replay:${1e12 + game}-1`, replay);
      }
    },
    { ...games, result, replay },
  );
}

/** @param {number} count */
async function exportOf(count) {
  const page = await open("stats");
  await storeGames(page, { count, from: 1e6, hasReplays: false });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Export everything"),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/**
 * @param {Page} page
 * @param {string} file
 */
async function timeImport(page, file) {
  // The first file brings the code.
  await upload(page, "import-file", "");
  await page.getByText("not a Recess export").waitFor();
  const imported = page.getByText(/^Imported/);
  return time(page, () => upload(page, "import-file", file).then(() => imported.waitFor())).finally(
    () => page.close(),
  );
}

for (const count of [1000, 10_000]) {
  const file = await exportOf(count);
  const block = () => Object.defineProperty(window, "localStorage", { value: null });
  await report(`import_${count}_blocked`, async () => timeImport(await open("stats", block), file));
}

const some = await exportOf(300);
for (const isFull of [false, true]) {
  await report(`import_300_${isFull ? "full" : "with_room"}`, async () => {
    const page = await open("stats");
    await storeGames(page, { count: 10_000, from: 0, hasReplays: true });
    if (isFull) {
      await page.evaluate(() => {
        for (let size = 1 << 22; size >= 1; size >>= 1) {
          try {
            localStorage.setItem(`${size}`, "x".repeat(size));
          } catch {
            // A smaller one may fit.
          }
        }
      });
    }
    return timeImport(page, some);
  });
}

const editor = await open("lists");
for (const [name, filler] of Object.entries({ quotes: '"', line_feeds: "\n" })) {
  const refusal = editor.getByText("no words in");
  const refuse = () =>
    upload(editor, "list-file", filler.repeat(2e6)).then(() => refusal.waitFor());
  await report(`refuse_2_mb_of_${name}`, () => time(editor, refuse));
}
await upload(editor, "list-file", listOf(5000).join("\n"));
await editor.getByText("5,000 words").waitFor();
await editor.getByTestId("list-text").press("Control+Home");
await report("key_among_5000_words", () => time(editor, () => editor.keyboard.press("s")));

await upload(editor, "list-file", listOf(20).join("\n"));
await editor.getByText("20 words").waitFor();
await press(editor, "Share");
const link = await editor.getByTestId("share-link").inputValue();
await editor.evaluate(() => {
  const [, list] = Object.entries(localStorage).find(([key]) => key.includes(":list:1")) ?? [];
  for (let copy = 0; copy < 200; copy++) localStorage.setItem(`recess:list:${1e12 + copy}-1`, list);
});
await editor.reload();
const text = editor.getByTestId("list-text");
await report("save_among_200_lists", async (run) => {
  await text.fill(listOf(21 + run).join("\n"));
  const save = await editor.getByRole("button", { name: "Save", exact: true }).elementHandle();
  return time(editor, async () => save?.dispatchEvent("click"));
});

const pupil = await open(link.split("#/")[1]);
await pupil.keyboard.type("word\n".repeat(20));
const links = [];
for (let number = 0; number < 300 + RUNS; number++) {
  await pupil.getByLabel("Your name").fill(`Pupil ${(number * 7) % 305}`);
  links.push(await pupil.getByTestId("share-link").inputValue());
}
const results = await open("results");
await results.getByTestId("results-text").fill(links.slice(RUNS).join("\n"));
await report("link_among_300_pupils", (run) =>
  time(results, () => results.keyboard.insertText(`\n${links[run]}`)),
);

await browser.close();
site.close();
