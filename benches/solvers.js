// The longest that each solver keeps the page busy, with the processor slowed. scripts/bench runs it.
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../tests/browser/site.js";
import { slowDown } from "./browser.js";

/**
 * An init script. It times each turn of the app's work. Those that a tick, a key or a stint's
 * message began are the solver's, with the drawing of what it found. The rest build screens and
 * unpack word lists.
 */
function installStopwatch() {
  window.longest = { solver: 0, other: 0 };
  let isStint = false;
  const timed =
    (callback, isSolver) =>
    (...parameters) => {
      const [began, kind] = [performance.now(), isSolver || isStint ? "solver" : "other"];
      callback(...parameters);
      isStint = false;
      window.longest[kind] = Math.max(window.longest[kind], performance.now() - began);
    };
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(wake) {
      this.addEventListener("message", () => wake((isStint = true)));
      this.start();
    },
  });
  for (const name of ["setInterval", "queueMicrotask"]) {
    const original = window[name];
    window[name] = (callback, ...rest) =>
      original(timed(callback, name === "setInterval"), ...rest);
  }
  const listen = window.addEventListener;
  window.addEventListener = (kind, callback, ...rest) =>
    listen(kind, kind === "keydown" ? timed(callback, true) : callback, ...rest);
}

/** @param {import("@playwright/test").Page} page @param {string} word */
async function coach(page, word) {
  await page.keyboard.type(`eaiou${word}`);
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Coach" }).click();
  await page.getByTestId("coach-summary").waitFor();
}

/** @param {import("@playwright/test").Page} page @param {string} word */
async function reverse(page, word) {
  await page.keyboard.press(`${word.length}`);
  for (;;) {
    await page.locator("main[data-phase=over], [data-testid=asked]:not(:text('…'))").waitFor();
    if (!(await page.getByTestId("asked").count())) return;
    const letter = (await page.getByTestId("asked").textContent()).toLowerCase();
    await page.keyboard.type(
      `${[...word.matchAll(letter)].map(({ index }) => index + 1).join("")}\n`,
    );
  }
}

const CASES = {
  coach: ["hangman?words=jazz", (page) => coach(page, "jazz")],
  coach_dictionary: ["hangman?words=quizzed", (page) => coach(page, "quizzed")],
  evil: [
    "hangman?mode=evil&difficulty=hard&seed=1",
    (page) => page.keyboard.type("eaiountsrl", { delay: 100 }),
  ],
  reverse: ["hangman?mode=reverse", (page) => reverse(page, "fox")],
  reverse_unknown: ["hangman?mode=reverse", (page) => reverse(page, "snorkify")],
  rival: [
    "snake?mode=versus&rival=hard&size=large&seed=1",
    (page) => page.keyboard.press("ArrowRight").then(() => sleep(12_000)),
  ],
  autopilot: [
    "snake?mode=watch&size=large&speed=fastest&seed=1",
    async (page) => {
      await page.keyboard.press("ArrowRight");
      await page.getByRole("slider").press("End");
      await page.locator("main[data-outcome=won]").waitFor({ timeout: 300_000 });
    },
  ],
};

const [site, browser] = [await serve(), await chromium.launch(LAUNCH)];
for (const [name, [address, play]] of Object.entries(CASES)) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(installStopwatch);
  await page.goto(`${site.url}#/${address}`);
  await page.locator("main[data-phase]").waitFor();
  await slowDown(page);
  await page.evaluate(() => (window.longest = { solver: 0, other: 0 }));
  await play(page);
  const { solver, other } = await page.evaluate(() => window.longest);
  console.log(`${name} solver_ms=${solver.toFixed(0)} other_ms=${other.toFixed(0)}`);
  await page.close();
}
await browser.close();
site.close();
