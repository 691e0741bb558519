// Words in any script: their tiles, their keys and their direction, and a list's language.
import { expect, test } from "./fixtures.js";

const faces = (locator) => locator.allTextContents();
const key = (app, letter) => app.hook("key").filter({ hasText: new RegExp(`^${letter}$`) });
const languageMenu = (app) => app.page.getByLabel("Language of the words");

async function runsFromTheRight(locator) {
  const [first, second] = [await locator.nth(0).boundingBox(), await locator.nth(1).boundingBox()];
  return first.x > second.x;
}

for (const [address, letters, tiles, keys] of [
  ["words=किताब", "क त ब", "कि ता ब", 50],
  ["words=नमस्ते&lang=hi", "न म त", "न म स्ते", 50],
  ["words=น้ำ", "น", "น้ำ", 56],
  ["words=שָׁלוֹם", "ש ל ו מ", "שָׁ ל וֹ ם", 22],
  ["words=أمل", "ا م ل", "أ م ل", 30],
  ["words=학교", "ㅎ ㅏ ㄱ ㅛ", "ㅎ ㅏ ㄱ ㄱ ㅛ", 40],
  ["words=がっこう", "か つ こ う", "が っ こ う", 47],
  ["words=სკოლა", "ს კ ო ლ ა", "ს კ ო ლ ა", 33],
  ["words=llan&lang=cy", "LL A N", "LL A N", 29],
  ["words=kedi&lang=tr", "K E D İ", "K E D İ", 29],
]) {
  test(`${address} has a tile for each letter, and its whole alphabet`, async ({ app }) => {
    await app.open(`hangman?${address}`);
    await expect(app.hook("key")).toHaveCount(keys);
    await expect(app.hook("place")).toHaveCount(tiles.split(" ").length);
    for (const letter of letters.split(" ")) await key(app, letter).click();
    await expect(app.hook("bad-guesses")).toHaveText("0");
    await expect(app.hook("place")).toHaveText(tiles.split(" "));
    await app.follow(await app.hook("share-link").inputValue());
    await expect(app.hook("key")).toHaveCount(keys);
  });
}

test("what is typed counts as the letter that it is a form of", async ({ app }) => {
  for (const [address, typed, answer] of [
    ["hangman?words=کتاب", "كتاب", "کتاب"],
    ["hangman?words=학교", "학교", "학교"],
    ["hangman?words=cœur&lang=fr", "coeur", "CŒUR"],
    ["hangman?words=llach&lang=cy", "llach", "LLACH"],
  ]) {
    await app.open(address);
    for (const key of typed) await app.dispatchKey({ key });
    await expect(app.hook("answer")).toHaveText(answer);
    await expect(app.hook("bad-guesses")).toHaveText("0");
  }
});

test("a letter that may begin a digraph waits, and a foreign one costs nothing", async ({
  app,
}) => {
  await app.open("hangman?words=lôn&lang=cy");
  await app.type("kl");
  await expect(app.hook("feedback")).toContainText("K is not in this word’s alphabet");
  await expect(app.hook("previous-guesses")).toHaveText("");
  await app.wait(600);
  await expect(app.hook("previous-guesses")).toHaveText("L");
});

test("typing a whole word in Scramble costs nothing, whatever its tiles", async ({ app }) => {
  const words = { cy: "llyfrgell", hi: "नमस्ते", ko: "학교", he: "שמים" };
  for (const [tag, word] of Object.entries(words)) {
    await app.open(`scramble?mode=relaxed&words=${word}&lang=${tag}`);
    await app.press("Enter");
    for (const key of word) await app.dispatchKey({ key });
    await expect(app.hook("score")).toHaveText("100");
  }
});

test("with no small alphabet there are decoys, and the page says so", async ({ app, page }) => {
  await app.open("hangman?words=学校&lang=zh");
  const keys = await faces(app.hook("key"));
  expect(keys).toHaveLength(33);
  expect(keys).toEqual(expect.arrayContaining(["学", "校"]));
  await expect(page.getByText("among decoys")).toBeVisible();
  await app.reload();
  await expect(app.hook("key")).toHaveText(keys);
});

test("a word runs its own way, whichever way the interface does", async ({ app, page }) => {
  for (const [address, isRightToLeft] of [
    ["words=ספר", true],
    ["words=cat&ui=ar", false],
  ]) {
    await app.open(`hangman?${address}`);
    expect(await runsFromTheRight(app.hook("place"))).toBe(isRightToLeft);
    expect(await runsFromTheRight(app.hook("key"))).toBe(isRightToLeft);
    await app.open(`scramble?${address}`);
    await app.press("Enter");
    expect(await runsFromTheRight(app.hook("tile"))).toBe(isRightToLeft);
  }
  await app.shareList("قلم - Writes\nكتاب - Is read");
  await app.follow(await page.getByRole("link", { name: /^Worksheet/ }).getAttribute("href"));
  expect(await runsFromTheRight(page.locator(".mixed .loose"))).toBe(true);
  expect(await runsFromTheRight(page.locator(".blanks i"))).toBe(true);
});

test("GOAT does not solve GATO in a Spanish list, nor is it in the key", async ({ app, page }) => {
  await app.shareList("gato\nperro", "Word Scramble", "Counts");
  const link = await app.hook("share-link").inputValue();
  await app.follow(await page.getByRole("link", { name: /^Worksheet/ }).getAttribute("href"));
  await expect(page.locator(".answers")).toContainText("GOTA");
  await expect(page.locator(".answers")).not.toContainText("GOAT");
  await app.follow(link);
  await app.type("\ngoa");
  await expect(app.hook("wrong-letters")).toHaveText("A");
});

test("a list's language is suggested, can be changed, and is kept", async ({ app, page }) => {
  await app.open("lists");
  await app.hook("list-text").fill("kissa\nkoira");
  await expect(languageMenu(app)).toHaveValue("fi");
  await app.hook("list-text").fill("bir\niki");
  await languageMenu(app).selectOption("tr");
  await expect(app.hook("list-word")).toHaveText(["BİR", "İKİ"]);
  await app.reload();
  await expect(languageMenu(app)).toHaveValue("tr");
  await app.button("Share").first().click();
  const link = await app.hook("share-link").inputValue();
  await app.open("lists");
  await page.getByRole("button", { name: /^Edit/ }).click();
  await expect(languageMenu(app)).toHaveValue("tr");

  await app.follow(link);
  expect(await faces(app.hook("key"))).toEqual(expect.arrayContaining(["Ğ", "I", "İ"]));
  await app.type("bir\nik");
  await app.follow(await app.hook("share-link").inputValue());
  await expect(app.hook("result-word")).toHaveText(["BİR", "İKİ"]);
});

test("a game that was saved before words had languages goes on with its tiles", async ({ app }) => {
  // English has no orthography, so this cuts the word as the first release did.
  await app.open("hangman?words=किताब&lang=en");
  await key(app, "क").click();
  const tiles = await faces(app.hook("place"));
  expect(tiles).toHaveLength(5);
  await app.open("hangman?words=किताब");
  await expect(app.hook("place")).toHaveText(tiles);
});
