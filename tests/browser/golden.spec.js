// The browser must read the golden links and export just as tests/rules/golden.rs does.
import { readFileSync } from "node:fs";

import { expect, test } from "./fixtures.js";

const rows = readFileSync("tests/golden/links.tsv", "utf8").trim().split("\n").slice(1);
const golden = (kind) =>
  rows.map((row) => row.split("\t")).filter(([, , , link]) => link.startsWith(`#/${kind}/`));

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

test("each game in the golden export replays to its score", async ({ app, page }) => {
  const file = readFileSync("tests/golden/export-1.txt", "utf8");
  await app.open("stats");
  await app.upload("import-file", file);
  const results = [...file.matchAll(/^result:(\S+) (.*)$/gm)];
  await expect(app.hook("history-row")).toHaveCount(results.length);
  for (const [, id, stored] of results) {
    await page.goto(`${app.site}#/replay/${id}`);
    await page.getByRole("slider").press("End");
    await expect(app.hook("score")).toHaveText(decodeURIComponent(stored).split("\t")[3]);
    await app.button("Back").click();
    await expect(page.getByRole("slider")).toHaveCount(0);
  }
});
