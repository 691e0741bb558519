import { expect, test } from "./fixtures.js";

const guess = (app) => app.type("eaz");
const unscramble = async (app) => {
  await app.press("Enter", "ArrowUp", "z", "ArrowRight", "ArrowUp");
  await app.wait(2500);
};
const hunt = async (app) => {
  await app.press("Enter");
  await app.type("pain\n");
  await app.wait(2500);
};
const slither = async (app) => {
  await app.press("Enter");
  await app.wait(1200);
  await app.steps(2);
  await app.press("ArrowUp");
  await app.steps(1);
};

/** Each one-player mode: its address, a few moves, and the phase that it comes back in. */
const MODES = [
  ["hangman", guess, "playing"],
  ["hangman?mode=streak", guess, "playing"],
  ["hangman?mode=daily", guess, "playing"],
  ["hangman?mode=evil", guess, "playing"],
  ["snake?mode=versus&rival=normal", slither, "paused"],
  ["scramble", unscramble, "paused"],
  ["scramble?mode=relaxed", unscramble, "playing"],
  ["scramble?mode=hunt&words=painter", hunt, "paused"],
  ["scramble?mode=daily", unscramble, "paused"],
  ...["classic", "arcade", "wrap", "levels", "daily"].map((mode) => [
    `snake?mode=${mode}`,
    slither,
    "paused",
  ]),
];

/** All that shows how the game stands. */
const standing = (app) =>
  app.page.evaluate(() => {
    const shown = ".stat, .places, .rack, .slots, .key, [data-testid=time-left]";
    const texts = [...document.querySelectorAll(shown)].map(
      (part) => part.className + part.textContent,
    );
    return [texts, { ...document.querySelector("canvas")?.dataset }];
  });

for (const [address, play, phase] of MODES) {
  test(`#/${address} survives a reload, Back and a closed tab`, async ({ app, page, tab }) => {
    await app.open(address);
    const opening = await standing(app);
    await play(app);
    const left = await standing(app);
    expect(left).not.toEqual(opening);
    const expectResumed = async (app) => {
      await expect(app.main).toHaveAttribute("data-phase", phase);
      expect(await standing(app)).toEqual(left);
    };

    await app.reload();
    await expectResumed(app);
    await page.getByRole("link", { name: "Home" }).click();
    await page.goBack();
    await expectResumed(app);
    const later = await tab();
    await page.close();
    await later.open(address);
    await expectResumed(later);
  });
}

test("a resumed game plays on to its end, and is then gone", async ({ app }) => {
  await app.open("snake?seed=1&difficulty=easy");
  await app.press("ArrowRight");
  await app.steps(4);
  await app.reload();
  await app.press("Escape");
  await app.wait(1200);
  await app.steps(22);
  await expect(app.hook("score")).toHaveText("24");
  await expect(app.main).toHaveAttribute("data-outcome", "lost");
  await app.reload();
  await expect(app.main).toHaveAttribute("data-phase", "ready");
});

test("an address with a seed or words resumes only that same deal", async ({ app }) => {
  const games = {
    hangman: "E",
    "hangman?seed=1": "A",
    "hangman?seed=2": "O",
    "hangman?words=cat": "I",
  };
  for (const [address, letter] of Object.entries(games)) {
    await app.open(address);
    await app.type(letter);
  }
  for (const [address, letter] of Object.entries(games)) {
    await app.open(address);
    await expect(app.hook("previous-guesses")).toHaveText(letter);
  }
});

test("New game gives up the game in progress, but never a daily", async ({ app }) => {
  for (const [address, guesses] of [
    ["hangman", ""],
    ["hangman?mode=daily", "E"],
  ]) {
    await app.open(address);
    await app.press("e", "Escape");
    await app.button("New game").click();
    await expect(app.hook("previous-guesses")).toHaveText("");
    await app.open(address);
    await expect(app.hook("previous-guesses")).toHaveText(guesses);
  }
});
