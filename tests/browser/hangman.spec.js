import { ANSWERS, PHONE, expect, test } from "./fixtures.js";
import { freezeHolds } from "./holds.js";

test("CONTRADICTION after t, e, i, s, n, r", async ({ app }) => {
  await app.open("hangman?words=contradiction");
  await expect(app.hook("feedback")).toContainText("13 letters");
  await app.type("tEis");
  await expect(app.hook("feedback")).toContainText("has no S");
  await app.button("N").click();
  await app.type("R");
  await expect(app.hook("feedback")).toContainText("has the letter R");
  await expect(app.hook("word-so-far")).toHaveText("_ _ N T R _ _ I _ T I _ N");
  await expect(app.hook("word-so-far")).toHaveText("_ _ N T R _ _ I _ T I _ N", {
    useInnerText: true,
  });
  await expect(app.hook("previous-guesses")).toHaveText("EINRST");
  await expect(app.hook("bad-guesses")).toHaveText("2");
  await expect(app.hook("guesses-left")).toHaveText("5");

  await app.type("e");
  await expect(app.hook("feedback")).toContainText("already guessed E");
  await expect(app.hook("guesses-left")).toHaveText("5");

  await app.type("coad");
  await expect(app.main).toHaveAttribute("data-outcome", "won");
  await expect(app.hook("answer")).toHaveText("CONTRADICTION");
  await expect(app.hook("score")).toHaveText("150");
  await app.press("Enter");
  await expect(app.main).toHaveAttribute("data-phase", "playing");
  await expect(app.page).toHaveURL(/#\/hangman$/);
});

for (const picture of ["gallows", "balloons", "snowman"]) {
  for (const allowance of [4, 7, 12]) {
    test(`each of ${allowance} bad guesses changes the ${picture}, and the last loses`, async ({
      app,
    }) => {
      await app.prefer({ picture, allowance, motion: "reduced" });
      await app.open("hangman?words=zoo");
      const drawings = new Set();
      for (const letter of "abcdefghijkl".slice(0, allowance)) {
        await expect(app.main).toHaveAttribute("data-phase", "playing");
        drawings.add((await app.page.locator(".picture").screenshot()).toString("base64"));
        await app.type(letter);
      }
      expect(drawings.size).toBe(allowance);
      await expect(app.main).toHaveAttribute("data-outcome", "lost");
      await expect(app.hook("answer")).toHaveText("ZOO");
      await expect(app.button("Another word")).toBeVisible();
    });
  }
}

test("fifty games in a row, with a reload, repeat no word of a category", async ({ app }) => {
  await app.open("hangman?category=science&difficulty=normal");
  const words = [];
  for (let round = 0; round < 2; round++) {
    for (let game = 0; game < 25; game++) {
      await expect(app.main).toHaveAttribute("data-phase", "playing");
      words.push(await app.finishWord());
      await app.press("Enter");
    }
    await app.page.reload();
    await app.arrive();
  }
  expect(new Set(words).size).toBe(50);
  expect(words.map((word) => ANSWERS.get(word).category)).toEqual(words.map(() => "science"));
});

test("a seed deals the same word whatever was played before", async ({ app }) => {
  await app.open("hangman?seed=7&difficulty=hard");
  const first = await app.finishWord();
  expect(ANSWERS.get(first).hangman).toBe("hard");
  await app.open("hangman?seed=7&difficulty=hard");
  expect(await app.finishWord()).toBe(first);
});

test("the clue costs a bad guess, never the last, and is shown afterwards", async ({ app }) => {
  const { clue } = ANSWERS.get("tiger");
  await app.open("hangman?words=tiger");
  await app.button(/^Clue/).click();
  await expect(app.page.locator(".clue")).toHaveText(clue);
  await expect(app.hook("guesses-left")).toHaveText("6");

  await app.press("Escape");
  await app.button("Start over").click();
  await expect(app.hook("guesses-left")).toHaveText("7");
  await app.type("abcdfh?");
  await expect(app.hook("feedback")).toContainText("last guess");
  await expect(app.hook("guesses-left")).toHaveText("1");
  await app.type("j");
  await expect(app.page.getByText(clue)).toBeVisible();
});

test("a word without a clue charges nothing for asking", async ({ app }) => {
  await app.open("hangman?words=zzyzx");
  await app.type("?");
  await expect(app.hook("feedback")).toContainText("no clue");
  await expect(app.hook("bad-guesses")).toHaveText("0");
});

test("given words are played once each, whatever their case and spaces", async ({ app }) => {
  await app.open("hangman?words=Apple, PEAR ,");
  await app.type("aple");
  await expect(app.hook("answer")).toHaveText("APPLE");
  await app.press("Enter");
  await app.type("pear");
  await expect(app.main).toHaveAttribute("data-phase", "over");
  await expect(app.page.getByRole("heading", { name: "You got 2 of 2" })).toBeFocused();
});

test("a streak goes on until a word is lost", async ({ app }) => {
  await app.open("hangman?mode=streak&seed=1");
  const first = await app.finishWord();
  await app.more();
  await app.button("Retry").click();
  await app.type(first);
  await app.button("Next word").click();
  await expect(app.page.getByText(/^Streak 1 /)).toBeVisible();
  expect(await app.finishWord()).not.toBe(first);
  await expect(app.main).toHaveAttribute("data-outcome", "lost");
  await expect(app.page.getByRole("heading", { name: "Streak over: 1 word" })).toBeVisible();
});

test("in a duel the players swap, and a tally is kept", async ({ app, page }) => {
  await app.open("hangman");
  await app.choose("Duel");
  const secret = page.getByLabel("Secret word or phrase");
  await expect(secret).toHaveAttribute("type", "password");
  await app.type("123\n");
  await expect(app.hook("notice")).toHaveText("That word has no letters.");
  await expect(secret).toHaveValue("123");
  await secret.fill("ice cream");
  await page.getByLabel("Clue (optional)").fill("<b>Cold</b>");
  await app.press("Enter");
  await app.type("?");
  await expect(page.locator(".clue")).toHaveText("<b>Cold</b>");
  await app.type("iceram");
  await expect(page.getByText("Player 1: 0 · Player 2: 1")).toBeVisible();

  await app.press("Enter");
  await expect(page.getByRole("heading", { name: "Player 2, set a word" })).toBeVisible();
  await expect(secret).toHaveValue("");
  await app.button(/^Options/).click();
  await app.button("Close").click();
  await secret.focus();
  await app.type("zoo\nabcdefg");
  await expect(app.main).toHaveAttribute("data-outcome", "lost");
  await expect(page.getByText("Player 1: 0 · Player 2: 2")).toBeVisible();
  await expect(page.locator(".sheet h2").first()).toHaveText("A point to Player 2");
});

test.describe("by touch", () => {
  test.use(PHONE);

  for (const [word, blanks, keys] of [
    ["ice cream", "_ _ _ _ _ _ _ _", "ICERAM"],
    ["R2-D2", "_ 2 - _ 2", "RD"],
    ["don’t", "_ _ _ ’ _", "DONT"],
    ["café", "_ _ _ _", "CAFE"],
    ["cafe\u0301", "_ _ _ _", "CAFE"],
    ["Straße", "_ _ _ _ _ _", "STRAE"],
    ["İzmir", "_ _ _ _ _", "IZMR"],
    ["ёж", "_ _", "ЕЖ"],
  ]) {
    test(`${encodeURIComponent(word)} can be won from the screen and from a keyboard`, async ({
      app,
    }) => {
      await app.open(`hangman?words=${encodeURIComponent(word)}`);
      await expect(app.hook("word-so-far")).toHaveText(blanks);
      for (const key of keys) await app.button(key).tap();
      await expect(app.main).toHaveAttribute("data-outcome", "won");
      await app.more();
      await app.button("Retry").tap();
      await expect(app.main).toHaveAttribute("data-phase", "playing");
      await app.type(word);
      await expect(app.main).toHaveAttribute("data-outcome", "won");
      await expect(app.hook("bad-guesses")).toHaveText("0");
    });
  }
});

test("a card that has just replaced the keys takes no taps", async ({ app, page }) => {
  await app.open("hangman?words=cat");
  await page.evaluate(freezeHolds);
  await app.type("cat");
  await expect(app.button("Another word")).toHaveCSS("pointer-events", "none");
  await expect(app.button("Another word")).toBeDisabled();
});

test("a duel's tally outlasts a change of options, but not a visit home", async ({ app, page }) => {
  await app.open("hangman?mode=duel");
  await app.type("a\n");
  await app.type("a");
  await app.choose("10");
  await expect(page.getByText("Player 1: 0 · Player 2: 1")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /^Hangman/ }).click();
  await expect(page.getByText("Player 1: 0 · Player 2: 0")).toBeVisible();
  await app.button("Undo").click();
  await expect(page.getByText("Player 1: 0 · Player 2: 1")).toBeVisible();
});
