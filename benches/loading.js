// How soon each game can be played on a slow line and a slow processor. scripts/bench runs it.
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../tests/browser/site.js";
import { median, slowDown, slowLine, timeUntil } from "./browser.js";

/** The sites to time in turn, such as this build and another commit's. */
const FOLDERS = process.argv.length > 2 ? process.argv.slice(2) : ["dist"];
const RUNS = 5;
const PLAYABLE = "main[data-phase]";
const KEYS = {
  hangman: [..."eaiot"],
  scramble: ["Enter", ..."eaio"],
  snake: ["ArrowUp", "ArrowLeft", "ArrowDown", "Escape", "Escape"],
};

/**
 * The time from each key's going down to the end of the frame after it.
 * @param {import("@playwright/test").Page} page
 * @param {string[]} keys
 */
async function keyDelays(page, keys) {
  await page.evaluate(() => {
    window.delays = [];
    const note = ({ timeStamp }) =>
      requestAnimationFrame(() =>
        setTimeout(() => window.delays.push(performance.now() - timeStamp)),
      );
    addEventListener("keydown", note, true);
  });
  for (const key of keys) {
    await page.keyboard.press(key);
    await sleep(300);
  }
  return page.evaluate(() => window.delays);
}

const browser = await chromium.launch(LAUNCH);

/**
 * In a first visit, the time from a tap on a game's card, after two seconds at home.
 * @param {string} url
 * @param {string} game
 */
async function fromHome(url, game) {
  const page = await browser.newPage();
  await slowDown(page);
  await timeUntil(page, url, "main[data-screen=home]");
  await sleep(2000);
  const time = await page.evaluate(
    async ([card, playable]) => {
      const began = performance.now();
      document.querySelector(card).click();
      while (!document.querySelector(playable)) await new Promise((resolve) => setTimeout(resolve));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - began;
    },
    [`a[href="#/${game}"]`, PLAYABLE],
  );
  await page.close();
  return time;
}

/**
 * Every figure of one first visit and the visits after it.
 * @param {string} folder
 * @param {string} game
 * @returns {Promise<Record<string, number>>}
 */
async function visit(folder, game) {
  const [site, context] = [await serve(folder), await browser.newContext()];
  const [plain, slow, url] = [site.send, slowLine(1_600_000, 150), `${site.url}#/${game}`];
  site.send = slow;
  const first = await context.newPage();
  await slowDown(first);
  const first_ms = await timeUntil(first, url, PLAYABLE);
  const [paint_ms, shift] = await first.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    return [performance.getEntriesByName("first-contentful-paint")[0].startTime, shifts];
  });
  const delays = await keyDelays(first, KEYS[game]);
  const [key_ms, slowest_key_ms] = [median(delays), Math.max(...delays)];

  site.send = plain;
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  await first.close();
  site.send = slow;
  const second = await context.newPage();
  await slowDown(second);
  const second_ms = await timeUntil(second, url, PLAYABLE);
  await second.reload({ waitUntil: "commit" });
  const reload_ms = await second.evaluate(() => window.arrival);
  await context.close();
  const from_home_ms = await fromHome(site.url, game);
  site.close();
  return { paint_ms, first_ms, from_home_ms, second_ms, reload_ms, key_ms, slowest_key_ms, shift };
}

for (const game of Object.keys(KEYS)) {
  const visits = new Map(FOLDERS.map((folder) => [folder, []]));
  for (let run = 0; run < RUNS; run++) {
    for (const [folder, all] of visits) all.push(await visit(folder, game));
  }
  for (const [folder, all] of visits) {
    const medians = Object.keys(all[0]).map((name) => {
      const middle = median(all.map((figures) => figures[name]));
      return `${name}=${Number(middle.toFixed(name === "shift" ? 3 : 0))}`;
    });
    console.log(game, ...medians, `site=${folder}`);
  }
}
await browser.close();
