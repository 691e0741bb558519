// What 10,000 stored results cost, and 100,000, in a new tab each time. scripts/bench runs it.
import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../tests/browser/site.js";
import { median, slowLine, timeUntil } from "./browser.js";

const [RESULTS, HUGE, RUNS] = [10_000, 100_000, 21];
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

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} selector What shows that it is open.
 */
const openStats = (page, selector) =>
  page.evaluate(async (selector) => {
    const began = performance.now();
    location.hash = "#/stats";
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  }, selector);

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
      times[`stats_${name}`].push(await openStats(page, "[data-testid=import-file]"));
    });
  }
}
const quick = site.send;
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

site.send = quick;

// Too many for localStorage, so they come by an import.
const huge = await profile();
await inNewTab(huge, async (page) => {
  const results = samples("result");
  const lines = Array.from({ length: HUGE }, (_, game) => {
    const value = encodeURIComponent(results[game % results.length]);
    return `result:${1_700_000_000_000 + game * 900_000}-${game} ${value}\n`;
  }).join("");
  const sum = Buffer.from(lines).reduce(
    (sum, byte) => Math.imul(sum ^ byte, 0x1000193),
    0x811c9dc5,
  );
  const buffer = Buffer.from(`Recess export 1\n${lines}end ${sum >>> 0}\n`);
  await page.goto(`${site.url}#/stats`);
  const began = performance.now();
  await page
    .getByTestId("import-file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await page
    .locator(".overview", { hasText: HUGE.toLocaleString("en") })
    .waitFor({ timeout: 120_000 });
  const [took, download] = [performance.now() - began, page.waitForEvent("download")];
  await page.getByRole("button", { name: "Export everything" }).click();
  const exported = readFileSync(await (await download).path(), "utf8").match(/^result:/gm)?.length;
  console.log(`results=${HUGE} import_ms=${took.toFixed(0)} exported=${exported}`);
});
const openings = [];
for (let run = 0; run < RUNS / 3; run++) {
  await inNewTab(huge, async (page) => {
    await timeUntil(page, site.url, "main[data-screen=home]");
    openings.push(await openStats(page, ".overview"));
  });
}
console.log(`stats_huge_ms=${median(openings).toFixed(0)}`);
site.close();
await browser.close();
