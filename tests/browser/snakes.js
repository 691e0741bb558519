// Ways to play Snake's variants and to make a level, by what the page's hooks show.
import { expect } from "./fixtures.js";

const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
export const MAP = ["........", "........", "..>.....", "....##..", "........", "........"];

/** A level's text, with any further lines above its map. */
export const levelText = (name, map = MAP, ...header) =>
  [`name: ${name}`, "apples: 2", ...header, "", ...map, ""].join("\n");

/** Types a level in the editor, and waits for this verdict. */
export async function draft(app, text, verdict = "clearable") {
  await app.hook("level-text").fill(text);
  await expect(app.hook("level-verdict")).toHaveAttribute("data-verdict", verdict);
}

/** The same, and gives its link. */
export async function prove(app, text = levelText("Yard")) {
  await draft(app, text);
  return app.hook("share-link").first().inputValue();
}

/** The letters on Word Snake's board, by their cells. */
export async function letters(app) {
  const offers = (await app.board()).letters.split(" ").filter(Boolean);
  return Object.fromEntries(offers.map((offer) => offer.split("@").reverse()));
}

/** The first key of a shortest way on Word Snake's board, round the other letters and never back. */
function keyTowards(goal, head, neck, offers) {
  const [queue, reached] = [[[head]], new Set([head, neck])];
  for (const [cell, first] of queue) {
    const [row, column] = cell.split(",").map(Number);
    for (const [key, [down, across]] of Object.entries(WAYS)) {
      const next = `${(row + down + 10) % 10},${(column + across + 12) % 12}`;
      if (next === goal) return first ?? key;
      if (!reached.has(next) && !(next in offers)) queue.push([next, first ?? key]);
      reached.add(next);
    }
  }
}

/** Eats these letters in Word Snake, move by move. A `?` is any but the letter after it. */
export async function eat(app, faces) {
  for (const [place, face] of [...faces].entries()) {
    while ((await app.board()).letters === "") {
      app.neck = (await app.board()).head;
      await app.press(app.lastKey);
    }
    const offers = await letters(app);
    const isWanted = (it) => (face === "?" ? it !== [...faces][place + 1] : it === face);
    const goal = Object.keys(offers).find((cell) => isWanted(offers[cell]));
    for (let { head } = await app.board(); head !== goal; { head } = await app.board()) {
      app.lastKey = keyTowards(goal, head, app.neck ?? "5,3", offers);
      app.neck = head;
      await app.press(app.lastKey);
    }
  }
}
