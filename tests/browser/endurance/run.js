// Takes the actions one by one, and checks the page after each.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";

import { KINDS, Player } from "./actions.js";
import { Atlas } from "./atlas.js";
import { Dice } from "./dice.js";
import { Ledger } from "./ledger.js";
import { installProbe } from "./probe.js";

const REMEMBERED = 25;
/** The actions that may load the page afresh, and those that need no frame to take effect. */
const LOADS = ["reload", "back", "forward"];
const QUICK = ["key", "wait", "hide"];

/** @param {Record<string, number>} counts */
const listed = (counts) =>
  Object.entries(counts)
    .map(([name, count]) => `${name} ${count}`)
    .join(", ");

export class Run {
  ledger = new Ledger();
  /** How many actions of each kind were taken. */
  kinds = Object.fromEntries(KINDS.map((kind) => [kind, 0]));
  /** @type {Set<string | undefined>} */
  screens = new Set();
  /** @type {string[]} Each action, with where it was taken. */
  #log = [];

  /**
   * @param {import("@playwright/test").Page} page It has the controlled clock.
   * @param {string[]} errors The page's uncaught errors. Those of its console are added.
   * @param {number} seed
   */
  constructor(page, errors, seed) {
    this.page = page;
    this.errors = errors;
    this.seed = seed;
    this.dice = new Dice(seed);
    this.atlas = new Atlas(this.dice);
  }

  /** Must come before the app is opened. */
  async prepare() {
    this.page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    // With a listener, no file dialog opens.
    this.page.on("filechooser", () => {});
    await this.page.addInitScript(installProbe, this.seed);
  }

  /** @param {number} count */
  async take(count) {
    const devTools = await this.page.context().newCDPSession(this.page);
    const player = new Player(this.page, devTools, this.dice, this.atlas);
    let before = await this.#look(true);
    for (let number = 1; number <= count; number++) {
      const kind = player.choose(before);
      this.kinds[kind]++;
      const place = `#/${before.address.slice(0, 50)} ${before.phase ?? ""}`.trim();
      this.#log.push(`${number} [${place}] ${kind}`);
      this.#log[number - 1] += ` ${await player[kind](before)}`;
      if (LOADS.includes(kind)) await this.page.locator("main[data-screen], #failure").waitFor();
      const after = await this.#look(!QUICK.includes(kind));
      this.ledger.audit(before, after);
      before = after;
    }
  }

  /** How many results each game has. */
  finished() {
    const counts = { hangman: 0, scramble: 0, snake: 0 };
    for (const { board } of this.ledger.results.values()) counts[board.split("?")[0]]++;
    return counts;
  }

  /** One line. Its checksum covers every action and result, so two runs are easily compared. */
  summary() {
    const all = JSON.stringify([this.#log, [...this.ledger.results]]);
    return [
      `Seed ${this.seed}: ${this.#log.length} actions (${listed(this.kinds)})`,
      `${this.screens.size} screens`,
      `${this.ledger.results.size} results (${listed(this.finished())})`,
      `checksum ${createHash("sha256").update(all).digest("hex").slice(0, 8)}`,
    ].join("; ");
  }

  /** How to get here again, and the last actions. */
  trail() {
    const heading = `Stopped at action ${this.#log.length} of seed ${this.seed}, after:`;
    const again = `To repeat it: scripts/endure ${this.#log.length} ${this.seed}`;
    return [heading, ...this.#log.slice(-REMEMBERED), again].join("\n");
  }

  /** @param {boolean} needsFrame */
  async #look(needsFrame) {
    /** @type {import("./probe.js").Sight} */
    const sight = JSON.parse(await this.page.evaluate((it) => window.probe.look(it), needsFrame));
    assert.equal(sight.failure, undefined, `The app panicked. ${this.errors.join("\n")}`);
    assert.deepEqual(this.errors, [], "The page reported an error");
    this.screens.add(sight.screen);
    if (sight.link) this.atlas.links.add(sight.link.split("#/")[1]);
    return sight;
  }
}
