// Accounts for every result: one for each game that ends, and none lost or changed afterwards.
import assert from "node:assert/strict";

/** @typedef {import("./probe.js").Sight} Sight */

/** @param {string} stored A result, as docs/formats.md gives it. */
function parse(stored) {
  const [day, board, player, score, time, marks, detail, outcome] = stored.split("\t");
  return { day, board, player, score, time, marks, detail, outcome };
}

/**
 * @param {ReturnType<typeof parse>} result
 * @param {Sight} sight
 */
const isOnScreen = (result, { screen, score, outcome }) =>
  result.board.split("?")[0] === screen && result.score === score && result.outcome === outcome;

export class Ledger {
  /** @type {Map<string, ReturnType<typeof parse>>} By name in storage, the oldest first. */
  results = new Map();

  /**
   * Throws unless what one action did to the stored results is what it should have done.
   * @param {Sight} before
   * @param {Sight} after
   */
  audit(before, after) {
    const names = Object.keys(after.stored);
    const damaged = names.filter((name) => name.startsWith("damaged:"));
    assert.deepEqual(damaged, [], "A stored value was set aside as damaged");

    const wasOver = after.isSameVisit && before.phase === "over";
    if (wasOver && after.phase !== "over") this.#takeBack(after);
    for (const [name, kept] of this.results) {
      assert.ok(name in after.stored, `${name} was lost`);
      if (after.stored[name] === before.stored[name]) continue;
      // The name field under a finished game signs its result, and changes nothing else of it.
      const isShown = wasOver && isOnScreen(kept, after);
      const signed = isShown ? { ...kept, player: after.stored.player?.slice(2) } : kept;
      assert.deepEqual(parse(after.stored[name]), signed, `${name} was changed`);
      this.results.set(name, signed);
    }

    const added = names.filter((name) => name.startsWith("result:") && !this.results.has(name));
    // A finished daily or lesson that is opened again is over from the start, and is no new game.
    const hasEnded = after.isSameVisit && before.phase !== "over" && after.phase === "over";
    // The autopilot's own game, which it always wins, is not kept. One taken over from it is.
    const isWatched = /mode=watch/.test(after.address) && after.outcome === "won";
    if (hasEnded && isWatched && added.length === 0) return;
    const complaint = hasEnded ? "A game ended without one new result" : "A result came of no game";
    assert.equal(added.length, hasEnded ? 1 : 0, complaint);
    for (const name of added) {
      const result = parse(after.stored[name]);
      assert.ok(isOnScreen(result, after), `${after.stored[name]} is not the game on the screen`);
      this.results.set(name, result);
    }
  }

  /**
   * Only reverse Hangman plays on after its end: Undo withdraws the last answer, and the result.
   * @param {Sight} sight
   */
  #takeBack({ stored }) {
    const [name, { board }] = [...this.results].at(-1);
    assert.match(board, /mode=reverse/, "A finished game came back to life");
    assert.ok(!(name in stored), `${name} was kept after Undo`);
    this.results.delete(name);
  }
}
