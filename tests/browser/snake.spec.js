import { readFileSync } from "node:fs";

import { chaseApples, followTour, installHurry } from "./drivers.js";
import { expect, test } from "./fixtures.js";

function hurryToTheEnd(page) {
  return page.evaluate(() => {
    const step = Number(document.querySelector("[data-testid=board]").dataset.stepMs);
    return window.hurry(step, () => document.querySelector("main").dataset.phase === "over");
  });
}

test("classic starts on an arrow, grows, scores, dies at the edge and starts again", async ({
  app,
}) => {
  await app.open("snake?seed=1");
  await app.wait(1000);
  await expect(app.main).toHaveAttribute("data-phase", "ready");
  expect(await app.board()).toMatchObject({ head: "20,25", length: "5", stepMs: "100" });
  await app.press("ArrowRight");
  await app.wait(90);
  expect((await app.board()).head).toBe("20,25");
  await app.wait(10);
  expect((await app.board()).head).toBe("20,26");
  await app.steps(9);
  expect(await app.board()).toMatchObject({ head: "20,35", length: "6" });
  await app.steps(16);
  await expect(app.main).toHaveAttribute("data-outcome", "lost");
  await expect(app.hook("score")).toHaveText("24");
  await app.press("n");
  await expect(app.main).toHaveAttribute("data-phase", "ready");
  expect(await app.board()).toMatchObject({ head: "20,25", length: "5" });
});

test("a classic apple scores fifty", async ({ app, page }) => {
  await app.open("snake?seed=1&difficulty=easy");
  const { apple } = await app.board();
  const [row, column] = apple.split(",").map(Number);
  const distance = Math.abs(row - 20) + Math.abs(column - 25);
  await page.evaluate(chaseApples, Array(40).fill(".".repeat(50)));
  await app.press("ArrowRight");
  // The driver takes over after one step, which may have been the wrong way.
  await app.steps(distance + 2);
  await expect(app.hook("score")).toHaveText(`${distance + 2 + 50}`);
  await expect(app.hook("feedback")).toContainText("Apple! +50");
  expect((await app.board()).apple).toBe("");
});

test("arcade is won by filling the board", async ({ app, page }) => {
  await page.addInitScript(installHurry);
  await app.open("snake?mode=arcade&size=small&seed=1");
  await page.evaluate(followTour, { rows: 10, columns: 12 });
  await app.press("ArrowDown");
  await hurryToTheEnd(page);
  await expect(app.main).toHaveAttribute("data-outcome", "won");
  expect(await app.board()).toMatchObject({ length: "120", apple: "" });
  await expect(page.getByRole("heading", { name: "You filled the board!" })).toBeFocused();
});

test("wrap has open edges, and ends only on the snake itself", async ({ app, page }) => {
  await page.addInitScript(installHurry);
  await app.open("snake?mode=wrap&size=small&seed=1");
  await app.press("ArrowUp");
  await app.steps(6);
  expect((await app.board()).head).toBe("9,4");
  await app.open("snake?mode=wrap&size=small&seed=2");
  await page.evaluate(chaseApples, Array(10).fill(".".repeat(12)));
  await app.press("ArrowRight");
  await hurryToTheEnd(page);
  await expect(app.main).toHaveAttribute("data-outcome", "lost");
});

test("a level is cleared for stars, which are remembered", async ({ app, page }) => {
  const map = readFileSync("data/levels/01-four-stones.txt", "utf8").split("\n").slice(3);
  await page.addInitScript(installHurry);
  await app.open("snake?mode=levels&seed=2");
  await expect(page.getByRole("heading", { name: "Level 1: Four stones" })).toBeVisible();
  await page.evaluate(chaseApples, map);
  await app.press("ArrowRight");
  await hurryToTheEnd(page);
  await expect(app.main).toHaveAttribute("data-outcome", "won");
  await expect(app.hook("apples")).toHaveText("6 of 6");
  await expect(app.hook("stars")).toHaveText("★★★");
  await app.more();
  await page.getByRole("link", { name: "Replay" }).click();
  await app.button("Back").click();
  await expect(app.hook("stars")).toHaveText("★★★");
  await app.press("Enter");
  await expect(page.getByRole("heading", { name: /^Level 2/ })).toBeVisible();

  await app.open("snake?mode=levels");
  await expect(page.getByRole("heading", { name: /^Level 2/ })).toBeVisible();
  await app.button(/^Options/).click();
  await page.getByRole("link", { name: "Choose a level" }).click();
  await expect(app.hook("level-tile").first()).toContainText("★★★");
});

test("versus gives each player their own keys, and goes to five", async ({ app, page }) => {
  await app.open("snake?mode=versus&size=small&speed=fastest&seed=1");
  for (let round = 1; round <= 5; round++) {
    await app.press("ArrowDown", "n");
    await app.wait(70 * 3 + 40);
    await expect(app.hook("feedback")).toHaveText("Green takes the round.");
    await expect(app.hook("green-wins")).toHaveText(`${round}`);
    await app.wait(2400);
  }
  await expect(page.getByRole("heading", { name: "Green wins!" })).toBeVisible();

  await app.press("n", "s");
  await app.steps(1);
  expect(await app.board()).toMatchObject({ head: "3,4", secondHead: "7,6" });
});
