// Takes the actions one by one, and checks the page after each.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";

import { freezeHolds } from "../holds.js";
import { KINDS, Player, isErasing } from "./actions.js";
import { Atlas } from "./atlas.js";
import { Dice } from "./dice.js";
import { Ledger } from "./ledger.js";
import { installProbe } from "./probe.js";

/** @typedef {import("./probe.js").Sight} Sight */

const REMEMBERED = 25;
const KEYS_IN_A_TAB = 6;
/** The actions that may load the page afresh, and those that need no frame to take effect. */
const LOADS = ["reload", "back", "forward"];
const QUICK = ["key", "wait", "hide"];

/**
 * Whether a game is under way that another tab would resume. The autopilot's is not saved.
 * @param {Sight} sight
 */
const isSaved = ({ phase, address }) =>
  (phase === "playing" || phase === "paused") && !/mode=watch/.test(address);

/**
 * Throws unless this tab shows the game as the other left it, or what comes after it.
 * @param {Sight} here
 * @param {Sight} there
 */
function assertFollowed(here, there) {
  const complaint = "The first tab did not follow the second";
  const shown = (/** @type {Sight} */ { score, moves, outcome }) => [score, moves, outcome];
  const hasEnded = there.phase === "over";
  if (hasEnded && /mode=duel/.test(here.address)) {
    assert.equal(here.tally, there.tally, complaint);
  } else if (hasEnded && here.address === "review") {
    // It offers the words that are still due, if there are any.
    assert.equal(here.phase ?? "ready", "ready", complaint);
  } else if (here.address === "review" && there.screen === "review") {
    // Its last words may have been met elsewhere since it began, and so be due no longer.
    assert.ok(isSaved(here), complaint);
  } else {
    assert.deepEqual(shown(here), shown(there), complaint);
  }
}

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

  /**
   * Must come before the app is opened.
   * @param {import("@playwright/test").Page} page
   */
  async prepare(page = this.page) {
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    // With a listener, no file dialog opens.
    page.on("filechooser", () => {});
    await page.addInitScript(installProbe, this.seed);
  }

  /** @param {number} count */
  async take(count) {
    const player = await this.#playerOf(this.page);
    await this.page.context().addInitScript(freezeHolds);
    await this.page.evaluate(freezeHolds);
    let sight = await this.#look(this.page, true);
    for (let number = 1; number <= count; number++) {
      const kind = player.choose(sight);
      this.kinds[kind]++;
      const place = `#/${sight.address.slice(0, 50)} ${sight.phase ?? ""}`.trim();
      this.#log.push(`${number} [${place}] ${kind}`);
      if (kind === "twice") sight = await this.#pressTwice(player, sight);
      else if (kind === "tab") sight = await this.#playInSecondTab(sight);
      else sight = await this.#act(player, kind, sight);
    }
  }

  /**
   * Takes one action, checks it, and gives what it led to.
   * @param {Player} player
   * @param {string} kind
   * @param {Sight} before
   */
  async #act(player, kind, before) {
    this.#note(await player[kind](before));
    if (LOADS.includes(kind)) await player.page.locator("main[data-screen], #failure").waitFor();
    return this.#audit(before, await this.#look(player.page, !QUICK.includes(kind)));
  }

  /**
   * The second half of a double press must change nothing, unless it is on a key or the like.
   * @param {Player} player
   * @param {Sight} before
   */
  async #pressTwice(player, before) {
    const { x, y, name, again } = await player.tapControl();
    this.#note(name);
    const once = this.#audit(before, await this.#look(this.page, true, true));
    const mayRepeat = await this.page.evaluate((it) => window.probe.mayRepeat(it), { x, y });
    if (!isErasing(once) || !mayRepeat) await again();
    const twice = this.#audit(once, await this.#look(this.page, true));
    if (!mayRepeat) assert.deepEqual(twice, { ...once, isSameVisit: true }, "It was pressed twice");
    return twice;
  }

  /**
   * Opens the same address in another tab and plays there. This tab must follow.
   * @param {Sight} before
   */
  async #playInSecondTab(before) {
    const tab = await this.page.context().newPage();
    tab.on("pageerror", (error) => this.errors.push(error.message));
    await this.prepare(tab);
    await tab.goto(this.page.url());
    await tab.locator("main[data-screen], #failure").waitFor();
    const [player, opened] = [await this.#playerOf(tab), await this.#look(tab, true)];
    let there = this.#audit(before, opened);
    // Until the other tab leaves the game, it is this tab's too.
    const isSameGame = () => there === opened || there.isSameVisit;
    for (let keys = 0; keys < KEYS_IN_A_TAB && isSameGame() && there.phase !== "over"; keys++) {
      there = await this.#act(player, "key", there);
    }
    // A new tab opens a week at its steps, and on a shared device may first ask who is playing.
    const asksFirst = opened.screen === "week" || opened.screen === "who";
    const isShared = isSameGame() && isSaved(before) && there.phase !== "ready" && !asksFirst;
    // Changes to storage are told in order, so once this one is here all are.
    const mark = `${this.#log.length}`;
    await tab.evaluate((mark) => localStorage.setItem("mark", mark), mark);
    await this.page.evaluate((mark) => window.probe.hear(mark), mark);
    await tab.close();
    const here = { ...(await this.#look(this.page, true)), isSameVisit: false };
    if (isShared) assertFollowed(here, there);
    return this.#audit(there, here);
  }

  /** How many results each game has. */
  finished() {
    const counts = { hangman: 0, scramble: 0, snake: 0 };
    const games = [...this.ledger.results.values()].map(({ board }) => board.split("?")[0]);
    for (const game of games.filter((game) => game in counts)) counts[game]++;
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

  /** @param {import("@playwright/test").Page} page */
  async #playerOf(page) {
    return new Player(page, await page.context().newCDPSession(page), this.dice, this.atlas);
  }

  /** @param {string} detail */
  #note(detail) {
    this.#log[this.#log.length - 1] += ` ${detail}`;
  }

  /**
   * @param {Sight} before
   * @param {Sight} after
   */
  #audit(before, after) {
    this.ledger.audit(before, after);
    return after;
  }

  /**
   * @param {import("@playwright/test").Page} page
   * @param {[needsFrame: boolean, keepsHolds?: boolean]} how
   */
  async #look(page, ...how) {
    /** @type {Sight} */
    const sight = JSON.parse(await page.evaluate((how) => window.probe.look(...how), how));
    assert.equal(sight.failure, undefined, `The app panicked. ${this.errors.join("\n")}`);
    assert.deepEqual(this.errors, [], "The page reported an error");
    this.screens.add(sight.screen);
    if (sight.link) this.atlas.links.add(sight.link.split("#/")[1]);
    return sight;
  }
}
