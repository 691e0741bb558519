// What 10,000 stored results cost, in a browser started afresh each time. scripts/bench runs it.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../tests/browser/site.js";
import { median, timeUntil } from "./browser.js";

const [RESULTS, RUNS] = [10_000, 15];
const GOLDEN = readFileSync("tests/golden/export-1.txt", "utf8");
/** @param {string} kind */
const samples = (kind) =>
  [...GOLDEN.matchAll(new RegExp(`^${kind}:\\S+ (.*)$`, "gm"))].map((line) =>
    decodeURIComponent(line[1]),
  );

const site = await serve();
const profiles = {
  none: mkdtempSync(join(tmpdir(), "recess-")),
  many: mkdtempSync(join(tmpdir(), "recess-")),
};

/**
 * @param {string} profile
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} act
 */
async function inBrowser(profile, act) {
  const context = await chromium.launchPersistentContext(profile, {
    ...LAUNCH,
    serviceWorkers: "block",
  });
  return act(await context.newPage()).finally(() => context.close());
}

// The golden export's games over and over, each with its replay.
await inBrowser(profiles.many, async (page) => {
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

const times = { cold_none: [], cold_many: [], again_none: [], again_many: [], stats: [] };
for (let run = 0; run < RUNS; run++) {
  for (const [name, profile] of Object.entries(profiles)) {
    await inBrowser(profile, async (page) => {
      times[`cold_${name}`].push(await timeUntil(page, `${site.url}#/hangman`, "main[data-phase]"));
      await page.goto("about:blank");
      await page.goto(`${site.url}#/hangman`, { waitUntil: "commit" });
      times[`again_${name}`].push(await page.evaluate(() => window.arrival));
      if (name === "none") return;
      const opening = page.evaluate(async () => {
        const began = performance.now();
        location.hash = "#/stats";
        while (!document.querySelector("[data-testid=history-row]"))
          await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - began;
      });
      times.stats.push(await opening);
    });
  }
}
console.log(...Object.entries(times).map(([name, all]) => `${name}_ms=${median(all).toFixed(0)}`));
site.close();
for (const profile of Object.values(profiles)) rmSync(profile, { recursive: true });
