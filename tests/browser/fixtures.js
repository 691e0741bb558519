// Every test gets the site, a clock that moves only when told, and fails on any uncaught error.
import { readFileSync } from "node:fs";

import { test as base, expect } from "@playwright/test";

import { serve } from "./site.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const rows = readFileSync("data/en/answers.tsv", "utf8").trim().split("\n").slice(1);
export const ANSWERS = new Map(
  rows.map((row) => {
    const [word, category, clue, hangman, scramble] = row.split("\t");
    return [word, { word, category, clue, hangman, scramble }];
  }),
);

export const sorted = (word) => [...word.toLowerCase()].sort().join("");

class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.main = page.locator("main");
  }

  /** Loads the page afresh at an address, and waits for its screen. */
  async open(address) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.site}#/${address}`);
    await this.arrive();
  }

  async arrive() {
    await this.page.locator("main[data-screen]:not(:has(.loading))").waitFor();
  }

  /** Saves settings before the app starts. */
  prefer(settings) {
    return this.page.addInitScript((entries) => {
      if (location.protocol === "about:") return;
      for (const [name, id] of entries) localStorage.setItem(`recess:setting:${name}`, `1|${id}`);
    }, Object.entries(settings));
  }

  hook(name) {
    return this.page.getByTestId(name);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  wait(millis) {
    return this.page.clock.runFor(millis);
  }

  phase() {
    return this.main.getAttribute("data-phase");
  }

  /** The `data-` attributes of Snake's board. */
  board() {
    return this.hook("board").evaluate((board) => ({ ...board.dataset }));
  }

  async steps(count) {
    await this.wait(count * (await this.board()).stepMs);
  }

  /** Sends a key that a test's keyboard cannot, and says whether the page claimed it. */
  dispatchKey(init) {
    return this.page.evaluate((init) => {
      const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init });
      return !document.activeElement.dispatchEvent(event);
    }, init);
  }

  /** Picks options by their labels, and plays. */
  async choose(...labels) {
    await this.button(/^Options/).click();
    for (const name of labels) await this.page.getByRole("radio", { name, exact: true }).check();
    await this.button("Play").click();
    await this.arrive();
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const site = await serve();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  allowsErrors: [false, { option: true }],
  app: async ({ page, site, allowsErrors }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1e9);
    // Deals that an address does not seed are seeded here.
    await page.addInitScript(() => {
      let state = 1;
      crypto.getRandomValues = (bytes) => {
        bytes.set(bytes.map(() => (state = (state * 48271) % 2147483647) >> 8));
        return bytes;
      };
    });
    await use(new App(page, site));
    if (!allowsErrors) expect(errors).toEqual([]);
  },
});
