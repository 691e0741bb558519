// What reaches a player who does not see the screen, or not its colours.
import { ANSWERS, expect, sorted, test } from "./fixtures.js";

/** What a screen reader says for the focused element, and then for the feedback line. */
async function hear(app) {
  const focused = await app.page.locator(":focus").ariaSnapshot();
  return `${focused} ${await app.hook("feedback").textContent()}`;
}

test("Hangman can be played from start to end on what is spoken", async ({ app }) => {
  await app.open("hangman?seed=7");
  const field = app.page.getByRole("textbox", { name: "Type a letter" });
  await expect(field).toBeFocused();
  await expect(field).toHaveAccessibleDescription(/The answer has \d+ letters/);
  const length = Number((await hear(app)).match(/(\d+) letters/)[1]);
  let words = [...ANSWERS.keys()].filter((word) => word.length === length);
  const tried = new Set();
  for (let heard = ""; !heard.includes("You won");) {
    const count = (letter) => words.filter((word) => word.includes(letter)).length;
    const untried = [..."abcdefghijklmnopqrstuvwxyz"].filter((letter) => !tried.has(letter));
    const letter = untried.sort((one, other) => count(other) - count(one))[0];
    tried.add(letter);
    await app.type(letter);
    heard = await hear(app);
    expect(heard).not.toContain("You lost");
    const shown = heard.match(/Word so far: ([^.]*)/)?.[1].toLowerCase();
    const say = (word) => [...word].map((each) => (tried.has(each) ? each : "blank")).join(", ");
    words = words.filter((word) => say(word) === shown);
  }
  expect(await hear(app)).toMatch(/heading "(Flawless|Just in time|You got it)! \+\d+"/);
  await app.press("Enter");
  await expect(field).toBeFocused();
});

test("Word Scramble can be played from start to end on what is spoken", async ({ app }) => {
  await app.open("scramble?mode=relaxed&seed=7");
  expect(await hear(app)).toContain('heading "Ready?"');
  await app.press("Tab", "Enter");
  for (let word = 0; word < 10; word++) {
    const tiles = (await hear(app)).match(/Tiles: ([A-Z, ]+)/)[1].replaceAll(/\W/g, "");
    await app.type([...ANSWERS.keys()].find((answer) => sorted(answer) === sorted(tiles)));
  }
  const ending = await hear(app);
  expect(ending).toMatch(/heading "All done!".*You solved/s);
  expect(ending).not.toContain("Tiles:");
  await expect(app.hook("score")).toHaveText("1000");
});

function keyTowardsApple(heard) {
  const open = [...heard.toLowerCase().matchAll(/(\w+): \d+ clear/g)].map((found) => found[1]);
  const way = open.find((way) => heard.match(/Apple: ([^.]*)/)[1].includes(way)) ?? open[0];
  return `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
}

test("a level of Snake can be cleared on what is spoken, with the clock stopped", async ({
  app,
}) => {
  await app.prefer({ by_move: "on" });
  await app.open("snake?mode=levels&level=1&seed=3");
  await app.press("Tab", "Enter");
  await expect(app.page.getByRole("application")).toBeFocused();
  for (let step = 0; (await app.phase()) === "playing"; step++) {
    expect(step).toBeLessThan(300);
    await app.press(keyTowardsApple(await app.hook("feedback").textContent()));
  }
  expect(await hear(app)).toContain('heading "Level 1 cleared!"');
});

test("a screen reader hears each guess and the word so far", async ({ app }) => {
  await app.open("hangman?words=can");
  await app.type("n");
  await expect(app.hook("feedback")).toHaveRole("status");
  await expect(app.hook("feedback")).toContainText(
    "has the letter N. Word so far: blank, blank, N.",
  );
  await expect(app.hook("word-so-far")).toHaveAccessibleName("Word so far: blank, blank, N");
});

test("a screen reader hears the tiles, but not every second", async ({ app, page }) => {
  await app.open("scramble?words=dog");
  await app.press("Enter");
  await expect(app.hook("feedback")).toContainText(/Tiles: [DOG], [DOG], [DOG]/);
  const heard = new Set();
  for (let second = 0; second < 59; second++) {
    heard.add(
      `${await page.locator("[aria-live], [role=status], [role=alert]").allTextContents()}`,
    );
    await app.wait(1000);
  }
  expect(heard.size).toBe(3);
});

test("right and wrong differ by a mark, not only by colour", async ({ app }) => {
  await app.open("hangman?words=cat");
  await app.type("cz");
  const mark = (name) =>
    app.button(name).evaluate((key) => getComputedStyle(key, "::after").content);
  expect([await mark("C, right"), await mark("Z, wrong")]).toEqual(['"✓"', '"✕"']);
  await expect(app.hook("feedback").locator("use")).toHaveAttribute("href", "#icon-cross");
});

test("a translating browser leaves the letters alone", async ({ app, page }) => {
  for (const address of ["hangman?words=cat", "scramble?words=cat"]) {
    await app.open(address);
    const letters = page.locator(".place, .key, .tile, .stat b");
    expect(new Set(await letters.evaluateAll((all) => all.map((part) => part.translate)))).toEqual(
      new Set([false]),
    );
  }
});

test("in forced colours, what is chosen or placed still stands out", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const style = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((part, name) => getComputedStyle(part)[name], property);
  const fill = async (selector) =>
    (await style(selector, "backgroundColor")).match(/\d+/g).slice(0, 3);
  const differs = async (one, other) => `${await fill(one)}` !== `${await fill(other)}`;
  await app.open("hangman?words=cat");
  await app.type("cz");
  expect(await differs(".key.right", ".key:not(.right, .wrong)")).toBe(true);
  expect(await style(".place.filled", "borderTopWidth")).toBe("2px");
  await app.open("settings");
  expect(await differs(".chip :checked + span", ".chip :not(:checked) + span")).toBe(true);
});

test("a screen reader hears Hangman's topic and a lost word, and a hunt's letters", async ({
  app,
}) => {
  await app.open("hangman?category=animals&difficulty=easy");
  await expect(app.hook("feedback")).toContainText("Topic: Animals.");
  await app.open("hangman?words=cat");
  await app.type("bdefghi");
  await expect(app.hook("word-so-far")).toHaveAccessibleName("The word was CAT");
  await app.open("scramble?mode=hunt&words=painter");
  await app.type("\npa");
  await expect(app.hook("feedback")).toHaveText("Your word: P, A");
});

test("zoomed to 400%, the tiles and the whole board are in view as play starts", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 256 });
  for (const [address, hook] of [
    ["scramble", "scrambled"],
    ["snake?mode=arcade", "board"],
  ]) {
    await app.open(address);
    await app.press("Enter");
    await expect(app.hook(hook)).toBeInViewport({ ratio: 0.99 });
  }
});
