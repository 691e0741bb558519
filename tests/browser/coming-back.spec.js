// What greets a player, and what they earn: home, the chooser, the map, bests and badges.
import { PHONE, expect, test, wordOf } from "./fixtures.js";

const card = (page, game) => page.locator(`.game-card[data-game=${game}]`);

test("a game in progress says Continue, and one only looked at does not", async ({ app, page }) => {
  await app.open("hangman?mode=streak&seed=7");
  await app.type("e");
  const wordSoFar = await app.hook("word-so-far").textContent();
  await app.open("scramble");
  await app.open("");
  await expect(card(page, "scramble")).not.toContainText("Continue");
  await card(page, "hangman").getByText("Continue").click();
  await expect(app.hook("word-so-far")).toHaveText(wordSoFar);
});

test("home follows a game that ends in another tab", async ({ app, page, tab }) => {
  await app.open("hangman");
  await app.type("e");
  await app.open("");
  const other = await tab();
  await other.open("hangman");
  await other.finishWord();
  await expect(async () => {
    await app.wait(20);
    await expect(card(page, "hangman")).not.toContainText("Continue", { timeout: 100 });
  }).toPass();
});

test("today's strip has each puzzle's state and streak, and one share", async ({ app, page }) => {
  await app.open("");
  await expect(app.button("Share")).toHaveCount(0);
  await app.remember(["hangman?mode=daily", 150, "🟩", "won", "2026-12-06"]);
  await app.open("hangman?mode=daily");
  await app.type(wordOf("2026-12-07"));
  await app.open("snake?mode=daily");
  await app.crash();
  await app.open("scramble?mode=daily");
  await app.press("Enter", "ArrowUp");
  await app.open("");
  for (const name of ["Hangman: done, 2 in a row", "Snake: done", "Word Scramble: begun"]) {
    await expect(page.getByRole("link", { name: `Daily ${name}`, exact: true })).toBeVisible();
  }
  await expect(app.button("Share")).toHaveCount(1);
  await expect(app.hook("share-text")).toHaveValue(/^Recess 2026-12-07 · Hangman .* · Snake /);
});

test("teachers have a door of their own", async ({ app, page }) => {
  await app.open("");
  await page.getByRole("link", { name: /^For teachers/ }).click();
  await expect(app.main).toHaveAttribute("data-screen", "lists");
});

test("all eighteen modes are tiles, reached from the home page", async ({ app, page }) => {
  const targets = [];
  for (const game of ["Hangman", "Snake", "Word Scramble"]) {
    await app.open("");
    await page.getByRole("link", { name: `Modes · ${game}` }).click();
    await app.hook("mode-tile").first().waitFor();
    for (const tile of await app.hook("mode-tile").all()) {
      await expect(tile.locator("svg")).toBeVisible();
      targets.push(await tile.getAttribute("href"));
    }
  }
  expect(new Set(targets).size).toBe(18);
  expect(targets).toContain("#/levels");
  await app.open("modes/chess");
  await expect(app.hook("notice")).toContainText("modes/chess");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("another mode keeps the speed last chosen, and the tall board", async ({ app }) => {
    await app.open("snake?mode=levels&speed=slow");
    await app.open("modes/snake");
    await expect(app.hook("mode-tile").filter({ hasText: "Wrap" })).toHaveAttribute(
      "href",
      "#/snake?mode=wrap&size=tall&speed=slow",
    );
  });
});

test("the map shows stars and the next level, and locks none", async ({ app, page }) => {
  await app.open("levels");
  await app.clearLevels(2);
  const tiles = app.hook("level-tile");
  await expect(tiles).toHaveCount(48);
  await expect(tiles.nth(1)).toHaveAccessibleName("Level 2: Say cheese · 2 of 3 stars");
  await expect(tiles.nth(2)).toHaveAttribute("aria-current", "step");
  const thumbnails = await tiles
    .locator(".map svg")
    .evaluateAll((all) => all.map((it) => it.innerHTML));
  expect(new Set(thumbnails).size).toBe(48);
  await tiles.last().click();
  await expect(page.getByRole("heading", { name: "Level 48: Last day of term" })).toBeVisible();
});

test("the last plain level has an ending, which leads on to the twists", async ({ app, page }) => {
  await app.open("snake?mode=levels&level=24&seed=6&speed=fastest");
  await app.clearLevels(23);
  await app.clearMaze();
  await expect(page.getByRole("heading", { name: "Home at last!" })).toBeVisible();
  await expect(page.locator(".card")).toContainText("The next ones have twists.");
  await app.press("Enter");
  await expect(app.hook("twist")).toHaveText("Walls");
  await app.clearLevels(48);
  await app.go("levels");
  await expect(app.main).toContainText("You have cleared every maze.");
});

test("the best on this board is in view, and falls when it is passed", async ({ app, page }) => {
  await app.open("snake");
  await expect(app.hook("best")).toHaveText("0");
  await app.remember(["snake?difficulty=normal", 5, "Length 5"], ["snake?difficulty=easy", 99, ""]);
  await app.press("ArrowRight");
  await app.steps(5);
  await expect(app.hook("best")).toHaveText("5");
  await expect(page.getByText("New best!")).toHaveCount(0);
  await app.steps(2);
  await expect(app.hook("best")).toHaveText("7");
  await expect(page.getByRole("status").getByText("New best!")).toBeVisible();

  await app.open("snake?seed=1");
  await app.press("ArrowRight");
  await app.steps(9);
  await expect(app.hook("best")).toHaveText("5");
});

test("a badge is told once, by the game that earns it", async ({ app }) => {
  await app.open("hangman?words=ox");
  await app.type("ox");
  await expect(app.hook("new-badges")).toHaveText("New badge: First word");
  await app.wait(1000);
  await app.open("hangman?words=cat");
  await app.type("cat");
  await app.hook("rank").waitFor();
  await expect(app.hook("new-badges")).toHaveCount(0);
});

test("past results earn badges, an export carries them, and a prize can be used", async ({
  app,
  device,
}) => {
  await app.open("");
  await app.remember(["snake?mode=arcade&size=medium&speed=medium", 300, "Length 30", "lost"]);
  const other = await device();
  await other.open("badges");
  await expect(other.hook("badge")).toHaveCount(32);
  await expect(other.button(/^Use/)).toHaveCount(0);
  await other.importFrom(app);
  await other.open("badges");
  await expect(other.main).toContainText("2 of 32 earned");
  await other.button("Use Tiger snake").click();
  await other.open("snake?mode=arcade");
  await expect(other.hook("board")).toHaveAttribute("data-skin", "tiger");
  await other.open("snake?mode=versus");
  await expect(other.hook("board")).toHaveAttribute("data-skin", "green");
});

for (const picture of ["cat", "sandcastle", "dragon"]) {
  test(`the ${picture} changes with every bad guess`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.prefer({ prize_picture: picture });
    await app.open("hangman?words=ox");
    await page.locator(".picture path").first().waitFor({ state: "attached" });
    const seen = new Set();
    for (const miss of "abcdef") {
      await app.type(miss);
      seen.add((await page.locator(".picture").screenshot()).toString("base64"));
    }
    expect(seen.size).toBe(6);
  });
}

for (const [address, begin, move] of [
  ["hangman", [], "e"],
  ["scramble", ["Enter"], "ArrowUp"],
  ["snake", [], "ArrowUp"],
]) {
  test(`a first ${address} shows its gesture until a move, and no later one does`, async ({
    app,
    page,
  }) => {
    await app.open(address);
    await app.press(...begin);
    await expect(page.locator(".gesture")).toBeVisible();
    await app.press(move);
    await expect(page.locator(".gesture")).toHaveCount(0);
    await app.open(`${address}?difficulty=easy`);
    await app.press(...begin);
    await expect(page.locator(".gesture")).toHaveCount(0);
  });
}
