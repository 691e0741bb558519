import { expect, test } from "./fixtures.js";

test("the snake can run the whole length of every edge", async ({ app }) => {
  await app.open("snake?mode=arcade&size=small&speed=fastest&seed=1");
  for (const [key, steps, head] of [
    ["ArrowUp", 5, "0,4"],
    ["ArrowRight", 7, "0,11"],
    ["ArrowDown", 9, "9,11"],
    ["ArrowLeft", 11, "9,0"],
    ["ArrowUp", 9, "0,0"],
    ["ArrowRight", 11, "0,11"],
  ]) {
    await app.press(key);
    await app.steps(steps);
    expect([(await app.board()).head, await app.phase()]).toEqual([head, "playing"]);
  }
  await app.steps(2);
  expect([(await app.board()).head, await app.phase()]).toEqual(["0,11", "over"]);
});
