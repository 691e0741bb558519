// Words with accents, words that look like code, words not to be shown, and words met before.
import { PHONE, expect, test } from "./fixtures.js";

const given = (game, word) => `${game}?words=${encodeURIComponent(word)}`;

test.describe("by touch", () => {
  test.use(PHONE);

  test("accents and other alphabets get a tile a letter, to tap or to type", async ({ app }) => {
    for (const [word, tiles] of [
      ["café", "CAFÉ"],
      ["cafe\u0301", "CAFÉ"],
      ["Straße", "STRAßE"],
      ["İzmir", "İZMIR"],
      ["ёж", "ЁЖ"],
    ]) {
      const rack = app.hook("scrambled");
      await app.open(given("scramble", word));
      await app.press("Enter");
      await expect(rack.getByRole("button"), word).toHaveCount(tiles.length);
      for (const name of tiles) await rack.getByRole("button", { name, exact: true }).tap();
      await expect(app.main, word).toHaveAttribute("data-outcome", "won");

      await app.reload();
      await app.press("Enter");
      await expect(app.main, word).toHaveAttribute("data-phase", "playing");
      await app.type(word);
      await expect(app.main, word).toHaveAttribute("data-outcome", "won");
      await expect(app.hook("score"), word).toHaveText(`${120 * tiles.length}`);
    }
  });
});

test("a word that looks like markup or a formula stays text, on the page and in a CSV", async ({
  app,
}) => {
  for (const word of ["<b>x</b>", "=1+x"]) {
    await app.open(given("hangman", word));
    await app.type("xb");
    await expect(app.hook("answer")).toHaveText(word.toUpperCase());
    await app.wait(5);
  }
  await app.open("stats");
  await expect(app.hook("history-row")).toContainText(["=1+X", "<B>X</B>"]);
  expect(await app.download("History as CSV")).toContain(",'=1+X,");

  await app.shareList("=1+x");
  await app.follow(await app.hook("share-link").inputValue());
  await app.type("x");
  await app.follow(await app.hook("share-link").inputValue());
  await expect(app.hook("result-word")).toHaveText("=1+X");
  expect(await app.download("Export CSV")).toContain(",'=1+X\r\n");
});

test("Scramble's review leaves out the unfit words that the tiles also make", async ({ app }) => {
  await app.open("scramble?words=knead,cutlery,meat");
  await app.press("Enter", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(app.hook("other-answers").last()).toContainText("TEAM");
  await expect(app.main).not.toContainText(/NAKED|CRUELTY/i);
});

test("fifty words of Scramble in a row, with reloads, repeat none", async ({ app }) => {
  const words = new Set();
  for (let game = 0; game < 5; game++) {
    await app.open("scramble?mode=relaxed&category=space");
    await app.press("Enter");
    for (let word = 0; word < 10; word++) {
      await app.press("ArrowRight");
      words.add((await app.hook("feedback").textContent()).match(/[A-Z]{3,}/)[0]);
    }
    await expect(app.main).toHaveAttribute("data-phase", "over");
  }
  expect(words.size).toBe(50);
});
