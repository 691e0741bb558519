// Time that passes behind the player's back: a hidden tab, and midnight.
import { readFileSync } from "node:fs";

import { expect, test } from "./fixtures.js";

const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });

async function openTimedLesson(app) {
  await app.shareList("planet", "30 s");
  await app.follow(await app.hook("share-link").inputValue());
}

for (const [game, open, letters, seconds] of [
  ["a hunt", (app) => app.open("scramble?mode=hunt&words=planet"), "scrambled", "117"],
  ["Hangman against the clock", openTimedLesson, "word-so-far", "27"],
]) {
  test(`${game} is covered and loses no time while the tab is hidden`, async ({ app, page }) => {
    await open(app);
    await app.press("Enter");
    await app.wait(3000);
    await hide(page);
    await app.wait(5000);
    await expect(app.main).toHaveAttribute("data-phase", "paused");
    await expect(app.hook(letters)).toBeHidden();
    await app.press("Escape");
    await expect(app.hook(letters)).toBeVisible();
    await expect(app.hook("time-left")).toHaveText(seconds);
  });
}

test("a page left open over midnight scores the old daily, then offers the new", async ({
  app,
  page,
}) => {
  const pool = readFileSync("data/en/daily/hangman.tsv", "utf8").trim().split("\n");
  const day = (Date.parse("2026-12-08") - Date.parse("0001-01-01")) / 86_400_000;
  const [old, next] = [day, day + 1].map((day) => pool[day % pool.length].split("\t")[0]);

  await page.clock.setSystemTime(Date.parse("2026-12-08T23:59:00Z"));
  await app.open("hangman?mode=daily");
  await app.type(old[0]);
  await page.clock.fastForward(120_000);
  await app.type(old);
  await expect(app.hook("share-text")).toHaveValue(/2026-12-08/);
  await expect(app.hook("rank")).toContainText("streak 1");
  await page.getByRole("link", { name: "Play today’s puzzle" }).click();
  await expect(app.main).toHaveAttribute("data-phase", "playing");
  expect(await app.finishWord()).toBe(next);
});
