// What 10,000 stored results cost, in a new tab each time. scripts/bench runs it.
import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../tests/browser/site.js";
import { median, slowLine, timeUntil } from "./browser.js";

const [RESULTS, RUNS] = [10_000, 21];
const GOLDEN = readFileSync("tests/golden/export-1.txt", "utf8");
/** @param {string} kind */
const samples = (kind) =>
  [...GOLDEN.matchAll(new RegExp(`^${kind}:\\S+ (.*)$`, "gm"))].map((line) =>
    decodeURIComponent(line[1]),
  );

const site = await serve();
const browser = await chromium.launch(LAUNCH);
const profile = () => browser.newContext({ serviceWorkers: "block" });
const profiles = { none: await profile(), many: await profile() };

/**
 * @param {import("@playwright/test").BrowserContext} profile
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} act
 */
async function inNewTab(profile, act) {
  const page = await profile.newPage();
  return act(page).finally(() => page.close());
}

// The golden export's games over and over, each with its replay.
await inNewTab(profiles.many, async (page) => {
  await page.goto(site.url);
  const characters = await page.evaluate(
    ([count, results, replays]) => {
      for (let game = 0; game < count; game++) {
        const ended = Date.now() - game * 3_000_000;
        const fields = results[game % results.length].split("\t");
        [fields[0], fields[3]] = [
          `1|${new Date(ended).toISOString().slice(0, 10)}`,
          (game * 7919) % 1000,
        ];
        localStorage.setItem(`recess:result:${ended}-${game}`, fields.join("\t"));
        localStorage.setItem(`recess:replay:${ended}-${game}`, replays[game % replays.length]);
      }
      return JSON.stringify(localStorage).length;
    },
    [RESULTS, samples("result"), samples("replay")],
  );
  console.log(`results=${RESULTS} characters=${characters}`);
});

const times = {
  new_tab_none: [],
  new_tab_many: [],
  reload_none: [],
  reload_many: [],
  stats_none: [],
  stats_many: [],
};
for (let run = 0; run < RUNS; run++) {
  for (const [name, profile] of Object.entries(profiles)) {
    await inNewTab(profile, async (page) => {
      times[`new_tab_${name}`].push(
        await timeUntil(page, `${site.url}#/hangman`, "main[data-phase]"),
      );
      await page.reload({ waitUntil: "commit" });
      times[`reload_${name}`].push(await page.evaluate(() => window.arrival));
      await page.getByRole("link", { name: "Home" }).click();
      await page.locator("main[data-screen=home]").waitFor();
      const opening = page.evaluate(async () => {
        const began = performance.now();
        location.hash = "#/stats";
        while (!document.querySelector("[data-testid=import-file]"))
          await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - began;
      });
      times[`stats_${name}`].push(await opening);
    });
  }
}
site.send = slowLine(1_600_000, 150);
for (let run = 0; run < RUNS / 3; run++) {
  for (const [name, profile] of Object.entries(profiles)) {
    const time = await inNewTab(profile, (page) =>
      timeUntil(page, `${site.url}#/hangman`, "main[data-phase]"),
    );
    (times[`slow_line_${name}`] ??= []).push(time);
  }
}
console.log(...Object.entries(times).map(([name, all]) => `${name}_ms=${median(all).toFixed(0)}`));
site.close();
await browser.close();
