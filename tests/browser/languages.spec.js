// The full languages, the picture words, and how each is chosen.
import { readFileSync } from "node:fs";

import { expect, test, wordOf } from "./fixtures.js";

/** The cells of a language's table by their first, in capitals as tiles have them. */
function table(tag, file) {
  const rows = readFileSync(`data/${tag}/${file}`, "utf8").trim().split("\n");
  const capitals = (word) => word.replace(/[^ß]/g, (letter) => letter.toUpperCase());
  return new Map(rows.map((row) => row.split("\t")).map((it) => [capitals(it[0]), it]));
}

/** Presses keys until the word is over, and gives it. */
async function finish(app) {
  await app.hook("key").first().waitFor();
  for (const key of await app.hook("key").allTextContents()) await app.dispatchKey({ key });
  return app.hook("answer").textContent();
}

/** The same on the screen's keys, which have digraphs too. */
async function pressEveryKey(app) {
  for (const key of await app.hook("key").all())
    if (await key.isVisible()) await key.press("Enter");
  return app.hook("answer").textContent();
}

const topRow = (app) => app.page.locator(".key-row").first();
const html = (app) => app.page.locator("html");

for (const [tag, row, keys] of [
  ["es", "QWERTYUIOP", 27],
  ["fr", "AZERTYUIOP", 26],
  ["de", "QWERTZUIOPÜ", 30],
  ["pt", "QWERTYUIOP", 26],
  ["ru", "ЙЦУКЕНГШЩЗХЪ", 32],
]) {
  test(`every word mode plays in ${tag}, with its own keys and clues`, async ({ app, page }) => {
    const answers = table(tag, "answers.tsv");
    for (const mode of ["classic", "daily", "evil"]) {
      await app.open(`hangman?mode=${mode}&lang=${tag}`);
      await expect(topRow(app)).toHaveText(row);
      await expect(app.hook("key")).toHaveCount(keys);
      const [, , clue] = answers.get(await finish(app));
      await expect(page.locator(".meaning")).toHaveText(clue);
      await app.more();
      await app.button(/^(Coach|How it dodged)$/).click();
      await app.hook("review-row").first().waitFor();
    }

    await app.open(`hangman?mode=reverse&lang=${tag}`);
    await app.press("5");
    await app.button(/^No /).click();
    await expect(app.hook("previous-guesses")).toHaveText(tag === "ru" ? /[А-Я]/ : /[A-Z]/);

    await app.open(`scramble?mode=daily&lang=${tag}`);
    await app.press("Enter", ...Array(5).fill("ArrowRight"));
    await expect(page.locator(".review li b")).toHaveCount(5);
    for (const word of await page.locator(".review li > b").allTextContents())
      expect(answers.has(word), word).toBe(true);

    await app.open(`scramble?mode=hunt&lang=${tag}`);
    await app.press("Enter", "ArrowRight", "ArrowRight");
    const longest = await page.locator(".review li > b").first().textContent();
    await app.open(`scramble?mode=hunt&lang=${tag}&words=${longest}`);
    await app.press("Enter");
    for (const key of longest) await app.dispatchKey({ key });
    await app.press("Enter");
    await expect(app.hook("feedback")).toContainText("uses every tile");
  });
}

test("a first visit follows the browser, for the menus and the words", async ({ device }) => {
  const app = await device({ locale: "es-MX" });
  await app.open("");
  await expect(html(app)).toHaveAttribute("lang", "es");
  await app.page.getByRole("link", { name: /^Ahorcado/ }).click();
  await expect(app.hook("key")).toHaveCount(27);
  expect(table("es", "answers.tsv").has(await finish(app))).toBe(true);

  // A link that fixes its deal is the same game for everyone.
  await app.open("hangman?mode=daily&date=2026-12-01");
  expect((await finish(app)).toLowerCase()).toBe(wordOf("2026-12-01"));
});

test("menus and words are chosen apart, and a game in progress keeps its own", async ({
  app,
  page,
}) => {
  await app.open("hangman");
  await app.type("e");
  await app.open("settings");
  await page.getByRole("radio", { name: "German" }).check();
  await app.open("");
  await page.getByRole("link", { name: /^Hangman.*Continue/ }).click();
  await expect(app.hook("previous-guesses")).toHaveText("E");
  await app.open("hangman");
  await expect(topRow(app)).toHaveText("QWERTZUIOPÜ");
  await expect(app.button(/^Options: .*German/)).toBeVisible();

  await app.open("settings?ui=pt");
  await page.getByRole("radio", { name: "Русский" }).click();
  await expect(html(app)).toHaveAttribute("lang", "ru");
  await app.reload();
  await expect(page.locator("h1")).toHaveText("Настройки");
  await expect(page.getByRole("radio", { name: "немецкий" })).toBeChecked();
});

test("a language picked in a game's options holds for the other game too", async ({ app }) => {
  await app.open("scramble");
  await app.choose("French");
  await app.open("hangman");
  await expect(topRow(app)).toHaveText("AZERTYUIOP");
});

test("boards and seen words are kept by language", async ({ app }) => {
  for (const tag of ["en", "fr"]) {
    await app.open(`hangman?lang=${tag}`);
    await finish(app);
    await expect(app.hook("rank")).toContainText(/first/);
    await app.wait(1000);
  }
  const boards = (await app.results()).map(([, board]) => board);
  expect(boards).toEqual(["hangman?difficulty=normal", "hangman?difficulty=normal&lang=fr"]);
  const seen = Object.keys(await app.stored()).filter((key) => key.includes(":seen:"));
  expect(seen.sort()).toEqual(["recess:seen:hangman", "recess:seen:hangman:fr"]);
});

test("counts take each language's plurals", async ({ app, page }) => {
  await app.open("lists?ui=ru");
  for (const [words, tally] of [
    ["кот", "1 слово"],
    ["кот\nдом", "2 слова"],
    ["кот\nдом\nлес\nсад\nмак", "5 слов"],
  ]) {
    await app.hook("list-text").fill(words);
    await expect(page.getByRole("heading", { level: 3 })).toHaveText(tally);
  }
});

for (const [address, cause] of [
  ["hangman?lang=xx", "“xx”"],
  ["scramble?words=cat&lang=<b>", "“<b>”"],
  ["hangman?mode=evil&lang=it", "no words for this game in this language: Italian"],
  ["hangman?pictures=on&lang=zu", "no picture words in this language: Zulu"],
  ["snake?ui=tlh", "“tlh”"],
]) {
  test(`#/${address} gets a notice`, async ({ app }) => {
    await app.open(address);
    await expect(app.hook("notice")).toContainText(cause);
  });
}

test("menus that do not arrive leave English, and say so", async ({ app, page }) => {
  await page.route("**/messages.txt", (route) => route.abort());
  await app.open("hangman?ui=fr");
  await expect(app.hook("notice")).toContainText("could not be loaded in your language");
  await expect(app.main).toHaveAttribute("data-phase", "playing");
});

for (const tag of ["en", "cy", "ar", "hi"]) {
  test(`a picture word in ${tag} has its own picture as its clue`, async ({ app }) => {
    await app.open(`hangman?pictures=on&lang=${tag}`);
    const drawn = await app.hook("picture").locator("path").first().getAttribute("d");
    const [, picture] = table(tag, "pictures.tsv").get(await pressEveryKey(app));
    expect(readFileSync(`data/pictures/svg/${picture}.svg`, "utf8")).toContain(drawn);
  });
}

test("each word of Scramble brings its picture, named in the menus' language", async ({ app }) => {
  await app.open("scramble");
  await app.button(/^Options/).click();
  await app.page.getByRole("group", { name: "Picture words" }).getByLabel("On").check();
  await app.page.getByLabel("Language of the words").selectOption("sv");
  await app.button("Play").click();
  await expect(app.page).toHaveURL(/lang=sv&pictures=on/);
  await app.arrive();
  await app.press("Enter");
  await expect(app.hook("picture").locator("svg")).toBeVisible();
  const [first, name] = [
    await app.hook("picture").innerHTML(),
    /^(Picture: [A-Z]+|A picture of the word)$/,
  ];
  await expect(app.hook("picture")).toHaveAccessibleName(name);
  await app.press("ArrowRight");
  await expect.poll(() => app.hook("picture").innerHTML()).not.toBe(first);
});

test("a shared daily leads a friend to the same language's", async ({ app, device }) => {
  await app.open("hangman?mode=daily&lang=es");
  await app.finishWord();
  await app.open("daily?lang=es");
  const friend = await device();
  await friend.follow(await app.hook("share-text").inputValue());
  await expect(friend.page.locator(".daily-card").first()).toHaveAttribute("href", /lang=es/);
});
