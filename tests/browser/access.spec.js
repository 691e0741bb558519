import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./fixtures.js";

const begin = (app) => app.press("Enter");
const play = (keys) => async (app) => {
  await begin(app);
  await app.type(keys);
};

const afterCrash = (name) => async (app) => {
  await app.crash();
  await app.page.getByRole("link", { name }).click();
  await expect(app.main).not.toHaveAttribute("data-phase", "over");
  await app.arrive();
};

const fromList =
  (name, ...list) =>
  async (app) => {
    await app.shareList(...list);
    await app.follow(await app.page.getByRole("link", { name }).getAttribute("href"));
  };

/** Each screen and state: its address, and the way there. */
const STATES = {
  home: [""],
  settings: ["settings"],
  "bad address": ["snake?mode=chess"],
  "linked list": ["linked-list", (app) => app.button("up").click()],
  "Hangman in play": ["hangman?words=extraordinary", (app) => app.type("ez")],
  "Hangman won": [
    "hangman?words=tiger",
    (app) => app.type("tiger").then(() => app.hook("rank").waitFor()),
  ],
  "Hangman lost": ["hangman?words=strawberry ice cream", (app) => app.type("edfghjkl")],
  "Hangman duel": ["hangman?mode=duel"],
  "Hangman options": [
    "hangman",
    async (app) => {
      await app.button(/^Options/).click();
      await app.button("Play").waitFor();
    },
  ],
  "Scramble ready": ["scramble"],
  "Scramble in play": ["scramble?words=extraordinary", play("ez")],
  "Scramble over": ["scramble?words=tiger,cat", play("tigercat")],
  "Scramble hunt": ["scramble?mode=hunt&words=painter", play("pain\nte")],
  "Scramble phrase": ["scramble?words=the quick brown fox jumps over", play("th")],
  "Snake ready": ["snake?mode=levels"],
  "Snake in play": ["snake?mode=versus", begin],
  "Snake paused": ["snake", (app) => app.press("Enter", "Escape")],
  "Snake daily over": [
    "snake?mode=daily",
    (app) => app.crash().then(() => app.hook("rank").waitFor()),
  ],
  "Hangman daily over": [
    "hangman?mode=daily",
    (app) => app.finishWord().then(() => app.hook("rank").waitFor()),
  ],
  replay: ["snake", afterCrash(/^Watch/)],
  race: ["snake", afterCrash(/^Race/)],
  stats: ["snake", afterCrash(/^1st/)],
  "erase dialog": ["stats", (app) => app.button("Erase everything").click()],
  dailies: ["snake?mode=daily", afterCrash(/^More dailies/)],
  lists: [
    "lists",
    (app) => app.shareList("1. cat - A pet\n2. cat").then(() => app.press("Escape")),
  ],
  "sharing a list": ["lists", (app) => app.shareList("été - Summer")],
  "French keys": ["lists", fromList(/^Try it/, "garçon - A boy", "Must be matched")],
  projector: ["lists", fromList("4 teams", "photosynthesis - How a leaf feeds")],
  worksheet: ["lists", fromList(/^Worksheet/, "ice cream - Cold\ncat")],
  "class results": [
    "lists",
    async (app) => {
      await fromList(/^Try it/, "cat\ndog")(app);
      await app.type("xcat\nabcefhi");
      await app.follow(await app.hook("share-link").inputValue());
    },
  ],
  coach: [
    "hangman?words=jazz",
    async (app) => {
      await app.type("eazj");
      await app.button("Coach").click();
      await app.hook("coach-summary").waitFor();
    },
  ],
  "reverse lengths": ["hangman?mode=reverse"],
  "reverse marking": [
    "hangman?mode=reverse",
    (app) =>
      app
        .button("15")
        .click()
        .then(() => app.button(/^No /).waitFor()),
  ],
  autopilot: ["snake?mode=watch", begin],
  "Snake over": ["snake?seed=1", (app) => app.press("ArrowRight").then(() => app.steps(26))],
};

/** Whatever can be pressed or read in a game, and lies outside the window. */
function overflowing() {
  const parts = document.querySelectorAll(
    ".game :is(button, canvas, .place, .stat, .feedback, .topic)",
  );
  const outside = [...parts].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return isOutside && !part.closest("dialog, form");
  });
  const page = document.documentElement;
  return [
    ...outside.map((part) => part.outerHTML.slice(0, 80)),
    ...(page.scrollWidth > innerWidth ? ["page"] : []),
  ];
}

for (const [name, [address, reach = () => {}]] of Object.entries(STATES)) {
  test(`${name} passes axe in both themes, and fits any window`, async ({ app, page }) => {
    await app.prefer({ motion: "reduced" });
    await app.open(address);
    await reach(app);
    for (const [width, height] of [
      [1920, 1080],
      [1366, 768],
      [667, 375],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(overflowing)).toEqual([]);
    }
    // axe needs its timers, so a game in play is first kept from ticking.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
      Date.now = () => now;
    });
    await page.clock.resume();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
    }
  });
}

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
