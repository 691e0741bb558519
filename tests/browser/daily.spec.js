import { expect, test, wordOf } from "./fixtures.js";

const DAY = 86_400_000;

async function winDaily(app, date) {
  await app.page.clock.setSystemTime(Date.parse(`${date}T12:00:00Z`));
  await app.open("hangman?mode=daily");
  await app.type(wordOf(date));
  await expect(app.main).toHaveAttribute("data-outcome", "won");
}

for (const [timezoneId, time, date] of [
  ["Asia/Tokyo", "2026-12-25T00:30:00+09:00", "2026-12-25"],
  ["America/Lima", "2026-12-25T23:30:00-05:00", "2026-12-25"],
  ["Europe/London", "2026-03-30T00:30:00+01:00", "2026-03-30"],
  ["America/New_York", "2026-11-02T00:30:00-05:00", "2026-11-02"],
]) {
  test(`${time} in ${timezoneId} has the puzzle of ${date}`, async ({ device }) => {
    const app = await device({ timezoneId, time: Date.parse(time) });
    await app.open("hangman?mode=daily");
    expect(await app.finishWord()).toBe(wordOf(date));
  });
}

for (const [game, look] of Object.entries({
  scramble: (app) => app.hook("scrambled").textContent(),
  snake: async (app) => (await app.board()).apple,
})) {
  test(`the daily ${game} is the same on any device, and new each day`, async ({ app, device }) => {
    const other = await device();
    const deal = (app, parameters) =>
      app.open(`${game}?mode=daily&${parameters}`).then(() => look(app));
    const first = await deal(app, "date=2026-12-01");
    expect(await deal(other, "date=2026-12-01&seed=9")).toBe(first);
    expect(await deal(other, "date=2026-12-02")).not.toBe(first);
  });
}

test("a game across midnight counts for its first day, and the next is offered", async ({
  app,
  page,
}) => {
  await winDaily(app, "2026-12-07");
  await page.clock.setSystemTime(Date.parse("2026-12-08T23:59:00Z"));
  await app.open("hangman?mode=daily");
  await app.type(wordOf("2026-12-08")[0]);
  await page.clock.fastForward(120_000);
  await app.reload();
  await app.type(wordOf("2026-12-08"));
  await expect(app.hook("rank")).toContainText("streak 2");
  await page.getByRole("link", { name: "Play today’s puzzle" }).click();
  await expect(app.main).toHaveAttribute("data-phase", "playing");
  expect(await app.finishWord()).toBe(wordOf("2026-12-09"));
});

test("a win on Monday and on Wednesday is a streak of 1", async ({ app, page }) => {
  await winDaily(app, "2026-12-07");
  await winDaily(app, "2026-12-09");
  await app.open("daily");
  await page.getByRole("button", { name: "Tuesday 8 December: 0 of 3" }).click();
  await page.getByRole("link", { name: /^Hangman/ }).click();
  await expect(app.main).toHaveAttribute("data-phase", "playing");
  await app.type(wordOf("2026-12-08"));
  await expect(app.hook("rank")).toHaveText("Unranked: from the archive");
  await app.open("daily");
  await expect(app.hook("streak")).toHaveText(["1", "0", "0"]);
  await expect(page.getByRole("button", { name: "Tuesday 8 December: 1 of 3" })).toBeVisible();
});

test("a finished daily shows its result again, and home shows it done until midnight", async ({
  app,
  page,
}) => {
  await winDaily(app, "2026-12-07");
  const text = await app.hook("share-text").inputValue();
  expect(text).toMatch(/^Recess 2026-12-07 · Hangman (🟩)+ 180 · http.*#\/daily$/u);
  await app.reload();
  await expect(app.main).toHaveAttribute("data-outcome", "won");
  await expect(app.hook("share-text")).toHaveValue(text);
  await app.open("stats");
  await expect(app.hook("history-row")).toHaveCount(1);

  await app.open("");
  await expect(page.getByRole("link", { name: "Daily Hangman: done" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Daily Snake: to play" })).toBeVisible();
  await page.clock.fastForward(DAY / 2);
  await expect(page.getByRole("link", { name: "Daily Hangman: to play" })).toBeVisible();
});

test("tomorrow's puzzle is not out yet", async ({ app }) => {
  await app.open("snake?mode=daily&date=2026-12-08");
  await expect(app.hook("notice")).toContainText("not out yet");
});
