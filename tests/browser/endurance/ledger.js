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

/** @param {ReturnType<typeof parse>} result */
const isGivenUp = ({ detail }) => detail.endsWith("given up");

/**
 * A list goes only one at a time, and with an Undo.
 * @param {Sight} before
 * @param {Sight} after
 */
function auditLists(before, after) {
  const isGone = (/** @type {string} */ name) =>
    name.startsWith("list:") && !(name in after.stored);
  const gone = Object.keys(before.stored).filter(isGone);
  assert.ok(gone.length <= Number(after.offersUndo), `Lost with no Undo: ${gone}`);
}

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

    auditLists(before, after);

    const wasOver = after.isSameVisit && before.phase === "over";
    if (wasOver && after.phase !== "over") this.#takeBack(after);
    for (const [name, kept] of this.results) {
      if (!(name in after.stored) && isGivenUp(kept) && before.offersUndo) {
        assert.equal(after.score, kept.score, `${name} was withdrawn, but its game is not back`);
        this.results.delete(name);
        continue;
      }
      assert.ok(name in after.stored, `${name} was lost`);
      if (after.stored[name] === before.stored[name]) continue;
      // The name field under a finished game signs its result, and changes nothing else of it.
      const isShown = wasOver && isOnScreen(kept, after);
      const signed = isShown ? { ...kept, player: after.stored.player?.slice(2) } : kept;
      assert.deepEqual(parse(after.stored[name]), signed, `${name} was changed`);
      this.results.set(name, signed);
    }

    const added = names.filter((name) => name.startsWith("result:") && !this.results.has(name));
    if (added.length === 1 && isGivenUp(parse(after.stored[added[0]]))) {
      const result = parse(after.stored[added[0]]);
      assert.ok(isOnScreen(result, { ...before, outcome: "lost" }), "Another game was given up");
      assert.ok(before.phase !== "over" && after.offersUndo, "It was given up with no Undo");
      this.results.set(added[0], result);
      return;
    }
    // A finished daily or lesson that is opened again is over from the start, and is no new game.
    const hasEnded = after.isSameVisit && before.phase !== "over" && after.phase === "over";
    // The autopilot's own game, which it always wins, is not kept. One taken over from it is.
    const isWatched = /mode=watch/.test(after.address) && after.outcome === "won";
    if (hasEnded && isWatched && added.length === 0) return;
    if (after.isTrial) return assert.deepEqual(added, [], "Trying out a draft left a result");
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
    const [name, { board }] = [...this.results].find(([name]) => !(name in stored)) ?? ["", {}];
    assert.match(`${board}`, /mode=reverse/, "A finished game came back to life, with its result");
    this.results.delete(name);
  }
}
