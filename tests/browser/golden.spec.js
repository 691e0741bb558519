// The browser must read the golden links and exports just as tests/rules/golden.rs does.
import { readFileSync } from "node:fs";

import { expect, test } from "./fixtures.js";

const read = (name) => readFileSync(`tests/golden/${name}`, "utf8");
const table = (name) =>
  read(name)
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
const rows = table("links.tsv");
const golden = (kind) => rows.filter(([, , , link]) => link.startsWith(`#/${kind}/`));

async function importFile(app, name) {
  const file = read(name);
  await app.open("stats");
  await app.upload("import-file", file);
  await expect(app.hook("history-row")).not.toHaveCount(0);
  if (await app.button("Show more").isVisible()) await app.button("Show more").click();
  return file;
}

async function typeWords(app, words) {
  if ((await app.phase()) === "ready") await app.press("Enter");
  const isHangman = await app.hook("word-so-far").isVisible();
  await app.type(words.replaceAll(" ", isHangman ? "\n" : ""));
}

const pace = (name) => (/as long|move by move/.test(name) ? " · assisted" : "");

test("each golden challenge replays to its score", async ({ app }) => {
  for (const [name, score, , link] of golden("challenge")) {
    await app.follow(link);
    await expect(app.page.locator(".target"), name).toContainText(
      `scored ${score}${pace(name)} · checked`,
    );
  }
});

test("each golden list opens, and each golden result is marked the same", async ({ app }) => {
  for (const [, count, , link] of golden("list")) {
    await app.follow(link);
    await expect(app.page.locator(".topic")).toContainText(`Word 1 of ${count}`);
  }
  for (const [, score, pupil, link] of golden("result")) {
    await app.open("results");
    await app.hook("results-text").fill(link);
    expect(await app.download("Export CSV")).toMatch(
      new RegExp(`^${pupil},(.*?,){6}${score},`, "m"),
    );
  }
});

test("each golden link of a class opens as it did", async ({ app, page }) => {
  for (const [name, shown, link] of table("class.tsv")) {
    await app.follow(link);
    await expect(page.locator("main"), name).toContainText(new RegExp(shown));
    await page.evaluate(() => localStorage.clear());
  }
});

for (const kind of ["challenge", "list"]) {
  test(`each golden ${kind} is won by typing its words`, async ({ app }) => {
    for (const [name, , , link, words] of golden(kind).filter(([, , , , words]) => words)) {
      await app.follow(link);
      await typeWords(app, words);
      await expect(app.main, name).toHaveAttribute("data-outcome", "won");
    }
  });
}

for (const name of ["export-1.txt", "export-2.txt"]) {
  test(`each game in the golden ${name} replays to its score`, async ({ app, page }) => {
    const results = [...(await importFile(app, name)).matchAll(/^result:(\S+) (.*)$/gm)];
    await expect(app.hook("history-row")).toHaveCount(results.length);
    for (const [, id, stored] of results) {
      await page.goto(`${app.site}#/replay/${id}`);
      await page.getByRole("slider").press("End");
      await expect(app.hook("score")).toHaveText(decodeURIComponent(stored).split("\t")[3]);
      await app.button("Back").click();
      await expect(page.getByRole("slider")).toHaveCount(0);
    }
  });
}

test("each game in progress in the second golden export is as it was left", async ({ app }) => {
  await importFile(app, "export-2.txt");
  for (const [address, shown] of table("games-2.tsv")) {
    await app.open(address);
    await expect(app.hook(address.startsWith("hangman") ? "word-so-far" : "typed")).toHaveText(
      shown,
    );
  }
  await app.open("snake?mode=wrap");
  expect((await app.board()).head).toBe("15,4");
  await app.open("hangman?mode=daily");
  await expect(app.main).toHaveAttribute("data-phase", "over");
  for (const [, , , link] of golden("list").filter(([name]) => name.includes("Hindi"))) {
    await app.follow(link);
    await expect(app.page.getByLabel("Your name")).toHaveValue("प्रिया");
  }
});

test("all else in the second golden export is put to use, and exported again", async ({
  app,
  page,
}) => {
  const file = await importFile(app, "export-2.txt");
  await app.open("");
  await expect(page.locator("a[href^='#/hangman?difficulty=hard']")).toHaveCount(1);
  await app.open("lists");
  await expect(app.hook("list-row")).toHaveCount(file.match(/^list:/gm).length);
  await expect(page.getByLabel("List name")).toHaveValue("Λέξεις и слова");
  await expect(app.hook("list-text")).toHaveValue(/^προϊόν\nчайка\nışık\nמלך\nپژوهش\nक्षत्रिय$/);
  await app.open("results");
  await expect(app.hook("result-row")).toHaveText([/^Ελένη/, /^Ελένη/]);
  await app.hook("filed").waitFor();
  await app.open("settings");
  for (const name of ["Light", "Reduced", "Snowman", "9", "QWERTZ", "3×"]) {
    await expect(page.getByRole("radio", { name, exact: true })).toBeChecked();
  }

  await app.open("stats");
  const values = (text) =>
    text.split("\n").filter((line) => !/^(end|asked-to-persist) /.test(line));
  // Its two pasted results have gone into a markbook as well.
  const [again, isFiled] = [
    await app.download("Export everything"),
    /^(class:|mark:|last-filing )/,
  ];
  expect(values(again).filter((line) => !isFiled.test(line))).toEqual(values(file));
  expect(again.match(/^mark:/gm)).toHaveLength(2);
  await app.open("snake?mode=levels");
  await expect(page.getByRole("heading", { name: /^Level 2/ })).toBeVisible();
});
