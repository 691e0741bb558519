// Every test gets the site, a clock that moves only when told, and fails on any uncaught error.
import { readFileSync, readdirSync } from "node:fs";

import { test as base, expect } from "@playwright/test";

import { chaseApples } from "./drivers.js";
import { endHolds, freezeHolds, hurryHolds } from "./holds.js";
import { serve } from "./site.js";

export { expect };

export const NOW = Date.parse("2026-12-07T12:00:00Z");
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const rows = readFileSync("data/en/answers.tsv", "utf8").trim().split("\n").slice(1);
export const ANSWERS = new Map(
  rows.map((row) => {
    const [word, category, clue, hangman, scramble] = row.split("\t");
    return [word, { word, category, clue, hangman, scramble }];
  }),
);

const DAY = 86_400_000;
const POOL = readFileSync("data/en/daily/hangman.tsv", "utf8").trim().split("\n");

/** The daily Hangman's word for a date, by the rule in docs/formats.md. */
export const wordOf = (date) =>
  POOL[((Date.parse(date) - Date.parse("0001-01-01")) / DAY) % POOL.length].split("\t")[0];

/** Letters that are not in a word. */
export const missesOf = (word) =>
  [..."qzxjvkwfbygmphd"].filter((it) => !word.includes(it)).join("");

export const sorted = (word) => [...word.toLowerCase()].sort().join("");

class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.main = page.locator("main");
  }

  /** Loads the page afresh at an address, and waits for its screen. */
  async open(address) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(`${this.site}#/${address}`);
    await this.arrive();
  }

  /** The same within the page that is open, as a link in it would lead there. That is quicker. */
  async go(address) {
    if (!this.page.url().startsWith(this.site) || this.page.url() === `${this.site}#/${address}`)
      return this.open(address);
    await this.page.evaluate(async (hash) => {
      const changed = new Promise((resolve) => addEventListener("hashchange", resolve));
      location.hash = hash;
      await changed;
    }, `#/${address}`);
    await this.arrive();
  }

  /** Follows a link that the app made. */
  follow(link) {
    return this.open(link.split("#/")[1]);
  }

  async reload() {
    await this.page.reload();
    await this.arrive();
  }

  /** Makes a list, opens its share dialog, and picks settings by their labels. */
  async shareList(text, ...labels) {
    await this.open("lists");
    await this.hook("list-text").fill(text);
    await this.button("Share").first().click();
    for (const name of labels) await this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** Types a list over whatever is in the editor, and saves it. */
  async saveList(text, name) {
    await this.hook("list-text").fill(text);
    await this.page.getByLabel("List name").fill(name);
    await this.wait(5);
    await this.button("Save").click();
  }

  /** Opens the link of a new list as a pupil would, and gives the link. */
  async playList(text, ...labels) {
    await this.shareList(text, ...labels);
    const link = await this.hook("share-link").inputValue();
    await this.follow(link);
    return link;
  }

  /** Presses where something is, twice, without asking what is there by then. */
  async pressTwice(target, device = "mouse") {
    await target.click({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    const [spot, { mouse, touchscreen }] = [[x + width / 2, y + height / 2], this.page];
    await this.page.evaluate(freezeHolds);
    for (let press = 0; press < 2; press++) {
      await (device === "mouse" ? mouse.click(...spot) : touchscreen.tap(...spot));
    }
    await this.page.evaluate(endHolds);
  }

  /** Leaves not one character of storage free, as another app on the same host might. */
  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 1 << 22, name = 0; size >= 1;) {
        try {
          localStorage.setItem(`${name++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
  }

  /** The stored results, each as its fields. */
  async results() {
    const stored = Object.entries(await this.stored()).sort();
    return stored
      .filter(([key]) => key.startsWith("recess:result:"))
      .map(([, it]) => it.split("\t"));
  }

  /** Everything in storage. */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Presses a button, and gives the text of the file that it saves. */
  async download(name) {
    const download = this.page.waitForEvent("download");
    await this.button(name).click();
    return readFileSync(await (await download).path(), "utf8");
  }

  upload(hook, content, name = "file.txt") {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    return this.hook(hook).setInputFiles(file);
  }

  /** Imports all that another device has, and gives what the page says of it. */
  async importFrom(other) {
    for (const each of [other, this]) await each.open("stats");
    await this.upload("import-file", await other.download("Export everything"));
    await expect(this.hook("feedback")).not.toBeEmpty();
    return this.hook("feedback").textContent();
  }

  /** Brings out the rest of a last card: the name, the link, the replay and the coach. */
  async more() {
    await this.button("More").press("Enter");
    await this.page.locator("#on-request").waitFor();
  }

  /** Stores results as `[board, score, detail, outcome, day]`, before the app is opened again. */
  async remember(...results) {
    await this.page.evaluate((all) => {
      all.forEach(([board, score, detail, outcome = "won", day = "2026-12-01"], index) => {
        const fields = [day, board, "", score, 1000, "", detail, outcome];
        localStorage[`recess:result:${1790000000000 + index}-0`] = `1|${fields.join("\t")}`;
      });
    }, results);
    await this.reload();
  }

  /** Hands in each of these on the spelling ladder. */
  async spell(...words) {
    for (const word of words) await this.type(`${word}\n`);
  }

  /** Tries the rarest letters first, and gives Hangman's answer however it ends. */
  async finishWord() {
    await this.type("qzxjvkwfbygmphducslntoirae");
    return (await this.hook("answer").textContent()).toLowerCase();
  }

  /** Steers Snake up into the edge, after so many steps to the right. */
  async crash(steps = 0) {
    const isTurned = "turned" in (await this.board());
    await this.press(isTurned ? "ArrowDown" : "ArrowRight");
    await this.steps(steps);
    await this.press(isTurned ? "ArrowRight" : "ArrowUp");
    await this.steps(22);
    await expect(this.main).toHaveAttribute("data-phase", "over");
  }

  /** Gives the first so many levels two stars. */
  async clearLevels(count) {
    await this.page.evaluate((count) => {
      for (let level = 1; level <= count; level++) localStorage[`recess:stars:${level}`] = "1|2";
    }, count);
    await this.reload();
  }

  /** Plays the level that is open to its end. */
  async clearMaze() {
    const level = /level=(\d+)/.exec(this.page.url())[1];
    const file = readdirSync("data/levels").sort()[level - 1];
    const map = readFileSync(`data/levels/${file}`, "utf8").trim().split("\n\n")[1].split("\n");
    await this.page.evaluate(chaseApples, map);
    await this.press("Enter");
    while ((await this.phase()) !== "over") await this.steps(20);
    await this.hook("stars").waitFor();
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

  /** Picks a pace from the card that a timed game opens with. */
  async setPace(opener, label) {
    await this.button(opener).click();
    await this.page.getByRole("radio", { name: label, exact: true }).check();
    await this.button("Save").click();
    await this.button("Save").waitFor({ state: "detached" });
    await this.arrive();
  }

  /** Picks options by their labels, and plays. */
  async choose(...labels) {
    await this.button(/^Options/).click();
    for (const name of labels) await this.page.getByRole("radio", { name, exact: true }).check();
    await this.button("Play").click();
    await this.arrive();
  }
}

/** Gives a page the controlled clock and seeded deals, and notes its uncaught errors. */
async function prepare(page, site, errors, { time, seed }) {
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()),
  );
  if (time !== undefined) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(time);
  }
  await page.addInitScript(hurryHolds);
  // Deals that an address does not seed are seeded here.
  await page.addInitScript((state) => {
    crypto.getRandomValues = (bytes) => {
      bytes.set(bytes.map(() => (state = (state * 48271) % 2147483647) >> 8));
      return bytes;
    };
  }, seed);
  return new App(page, site);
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

  errors: async ({ allowsErrors }, use) => {
    const errors = [];
    await use(errors);
    if (!allowsErrors) expect(errors).toEqual([]);
  },

  app: async ({ page, site, errors }, use) => {
    await use(await prepare(page, site, errors, { time: NOW, seed: 1 }));
  },

  /** A server of the test's own, which it may change or stop. `app` is pointed at it. */
  host: async ({ app }, use) => {
    const host = await serve();
    app.site = host.url;
    await use(host);
    host.close();
  },

  /** Opens another tab of the same browser profile. */
  tab: async ({ app, context, errors }, use) => {
    let seed = 100;
    await use(async () => prepare(await context.newPage(), app.site, errors, { seed: seed++ }));
  },

  /** Opens a browser profile that shares nothing with the first. */
  device: async ({ browser, site, errors }, use) => {
    const contexts = [];
    await use(async ({ time = NOW, ...options } = {}) => {
      const seed = 200 + contexts.push(await browser.newContext(options));
      return prepare(await contexts.at(-1).newPage(), site, errors, { time, seed });
    });
    for (const context of contexts) await context.close();
  },
});
