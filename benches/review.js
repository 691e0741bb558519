// How long the review takes to open from home, with 5,000 words in the boxes. scripts/bench runs it.
import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../tests/browser/site.js";
import { median } from "./browser.js";

const [WORDS, RUNS] = [5_000, 21];
const answers = readFileSync("data/en/answers.tsv", "utf8")
  .split("\n")
  .slice(1, WORDS + 1);

const site = await serve();
const browser = await chromium.launch(LAUNCH);
const profile = await browser.newContext({ serviceWorkers: "block" });
const first = await profile.newPage();
await first.goto(site.url);
// Each with a clue, spread over the boxes and the last three weeks.
await first.evaluate((rows) => {
  rows.forEach((row, place) => {
    const [word, , clue] = row.split("\t");
    const changed = Date.now() - (place % 21) * 86_400_000;
    const fields = [
      place % 6,
      new Date(changed).toISOString().slice(0, 10),
      changed,
      true,
      false,
      word,
      clue,
    ];
    localStorage[`recess:word:en:${word.toUpperCase()}`] = `1|${fields.join("\t")}`;
  });
}, answers);
await first.close();

const times = [];
for (let run = 0; run < RUNS; run++) {
  const page = await profile.newPage();
  await page.goto(site.url);
  await page.getByTestId("due-count").waitFor();
  const opening = page.evaluate(async () => {
    const began = performance.now();
    location.hash = "#/review";
    while (!document.querySelector("[data-phase=ready] .stages"))
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  });
  times.push(await opening);
  await page.close();
}
console.log(
  `words=${WORDS} open_ms=${median(times).toFixed(0)} slowest_ms=${Math.max(...times).toFixed(0)}`,
);
site.close();
await browser.close();
