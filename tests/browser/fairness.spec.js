// Equal play scores alike, and nothing is charged for that was no mistake.
import { NOW, expect, test, wordOf } from "./fixtures.js";

const TODAY = "2026-12-07";

test("a challenge made from today's daily is today's daily", async ({ app, device }) => {
  await app.open("hangman?mode=daily");
  await app.type(wordOf(TODAY));
  const link = await app.hook("share-link").inputValue();

  const friend = await device();
  await friend.follow(link);
  await friend.type(`ä${wordOf(TODAY)[0]}`);
  const guesses = await friend.hook("previous-guesses").textContent();
  await friend.open("hangman?mode=daily");
  await expect(friend.hook("previous-guesses")).toHaveText(guesses);
  await friend.follow(link);
  await friend.type(wordOf(TODAY));
  await expect(friend.hook("rank")).toHaveText(/(dead heat!|short) · streak 1$/);
  await friend.open("hangman?mode=daily");
  await expect(friend.main).toHaveAttribute("data-phase", "over");
  expect(await friend.results()).toHaveLength(1);

  const behind = await device({ time: NOW - 86_400_000 });
  await behind.follow(link);
  await expect(behind.hook("notice")).toContainText("not out yet");
});

test("teams that play alike tie, and each starts its own clock", async ({ app, page }) => {
  const words = ["cat", "dog", "horse", "elephant", "jazz", "fish"];
  await app.shareList(words.join("\n"), "Word Scramble", "30 s");
  await page.getByRole("link", { name: "3 teams" }).click();
  for (const [turn, word] of words.entries()) {
    await expect(app.hook("turn")).toHaveText(`${["Foxes", "Whales", "Frogs"][turn % 3]} to play`);
    await expect(app.button("Start")).toBeVisible();
    await app.wait(5000);
    await app.press("Enter");
    await expect(app.hook("time-left")).toHaveText("30");
    await app.type(word);
  }
  await expect(app.hook("team-score")).toHaveText(["200", "200", "200"]);
  await app.reload();
  await expect(app.hook("turn")).toHaveText("Foxes, Whales and Frogs tie!");
});

for (const [name, word, keys, language = ""] of [
  ["the whole word over a hint", "respond", ["ArrowUp", ..."respond"]],
  ["SS for ß", "straße", [..."strasse"]],
  ["SS for a German word's ß", "straße", [..."strasse"], "&lang=de"],
  ["Latin keys on a Russian word", "кот", [..."rjn", ..."кот"]],
]) {
  test(`typing ${name} costs nothing`, async ({ app }) => {
    await app.open(`scramble?mode=relaxed&words=${word},pig${language}`);
    await app.press("Enter");
    for (const key of [...keys, ..."pig"]) await app.dispatchKey({ key });
    await expect(app.hook("score")).toHaveText(keys[0] === "ArrowUp" ? "180" : "200");
  });
}

test("an untouched reverse game takes a new allowance, and a length of 12", async ({ app }) => {
  await app.open("hangman?mode=reverse");
  await app.choose("10");
  await expect(app.hook("guesses-left")).toHaveText("10");
  await app.type("12");
  await expect(app.button(/^Place \d+/)).toHaveCount(12);
});
