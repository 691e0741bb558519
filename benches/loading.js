// How soon each game can be played on a slow line and a slow processor. scripts/bench runs it.
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../tests/browser/site.js";
import { median, slowDown, slowLine, timeUntil } from "./browser.js";

/** A site's folder, such as another commit's build. */
const FOLDER = process.argv[2] ?? "dist";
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

for (const game of Object.keys(KEYS)) {
  const figures = {
    paint_ms: [],
    first_ms: [],
    from_home_ms: [],
    second_ms: [],
    reload_ms: [],
    key_ms: [],
    slowest_key_ms: [],
    shift: [],
  };
  for (let run = 0; run < RUNS; run++) {
    const [site, context] = [await serve(FOLDER), await browser.newContext()];
    const plain = site.send;
    site.send = slowLine(1_600_000, 150);
    const first = await context.newPage();
    await slowDown(first);
    figures.first_ms.push(await timeUntil(first, `${site.url}#/${game}`, PLAYABLE));
    const [paint, shift] = await first.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      const shifts = observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      return [performance.getEntriesByName("first-contentful-paint")[0].startTime, shifts];
    });
    figures.paint_ms.push(paint);
    figures.shift.push(shift);
    const delays = await keyDelays(first, KEYS[game]);
    figures.key_ms.push(median(delays));
    figures.slowest_key_ms.push(Math.max(...delays));

    const slow = site.send;
    site.send = plain;
    await first.waitForFunction(() => navigator.serviceWorker.controller);
    await first.close();
    site.send = slow;
    const second = await context.newPage();
    await slowDown(second);
    figures.second_ms.push(await timeUntil(second, `${site.url}#/${game}`, PLAYABLE));
    await second.reload({ waitUntil: "commit" });
    figures.reload_ms.push(await second.evaluate(() => window.arrival));
    await context.close();
    figures.from_home_ms.push(await fromHome(site.url, game));
    site.close();
  }
  const medians = Object.entries(figures).map(
    ([name, all]) => `${name}=${Number(median(all).toFixed(name === "shift" ? 3 : 0))}`,
  );
  console.log(game, ...medians);
}
await browser.close();
