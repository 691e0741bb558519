import { expect, test } from "./fixtures.js";

/** An easy classic game that scores 20 and a point for each of these steps. */
async function snake(app, steps, name) {
  await app.press("n");
  await app.crash(steps);
  await expect(app.hook("rank")).toBeVisible();
  if (name) await app.more().then(() => app.page.getByLabel("Your name").fill(name));
  await app.page.locator(".sheet h2").focus();
  return app.hook("rank").textContent();
}

test("each game says where it ranked, and the top ten leaves marked games out", async ({
  app,
  page,
}) => {
  await app.open("snake?difficulty=easy");
  expect(await snake(app, 3, "Ada")).toBe("1st: your first score");
  expect(await snake(app, 1, "<b>x</b>")).toBe("2nd of 2");
  expect(await snake(app, 2)).toBe("Personal best! 2nd of 3");
  expect(await snake(app, 4, "=1+1")).toBe("New record! 1st of 4");
  await app.open("snake?difficulty=easy&seed=1");
  await app.crash(9);
  await expect(app.hook("rank")).toHaveText("Unranked: seeded");

  await app.hook("rank").click();
  await expect(app.hook("history-row")).toHaveCount(5);
  await expect(app.hook("history-row").first()).toContainText("Seeded");
  await expect(app.hook("top-row")).toHaveText([
    /^1=1\+1.*24$/,
    /^2Ada.*23$/,
    /^3<b>x<\/b>.*22$/,
    /21$/,
  ]);
  await expect(page.getByRole("img", { name: /Scores over time: from 23 .* to 24/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /played on 1 day/ })).toBeVisible();
  expect(await app.download("History as CSV")).toContain(",Snake,Classic · Easy,'=1+1,24,played,");

  await page.getByRole("radio", { name: "Ada" }).check();
  await expect(app.hook("history-row")).toHaveCount(1);
  await expect(page.getByRole("region", { name: "Personal bests" })).toContainText(
    "Snake · Classic · Easy23",
  );
});

test("a board shows ten of its results, and the history all on request", async ({ app, page }) => {
  await app.open("");
  await page.evaluate(() => {
    for (let game = 10; game < 40; game++) {
      const [board, outcome] = ["hangman?difficulty=hard", game % 3 ? "won" : "lost"];
      const fields = ["2026-12-07", board, "", game, 0, "", "CAT", outcome];
      localStorage.setItem(`recess:result:17000000000${game}-1`, `1|${fields.join("\t")}`);
    }
  });
  await app.open("stats");
  await expect(app.hook("top-row")).toHaveCount(10);
  await expect(page.locator(".board .figures div")).toHaveText([
    "Played30",
    "Average25",
    "Win rate67%",
    "Win streak0",
    "Best streak2",
  ]);
  await app.button("Show more").click();
  await expect(app.hook("history-row")).toHaveCount(30);
});

test("a replay runs, pauses, changes speed and scrubs", async ({ app, page }) => {
  await app.open("snake?difficulty=easy&seed=1");
  await app.crash(10);
  await app.more();
  await page.getByRole("link", { name: "Replay", exact: true }).click();
  const expectHead = (cell) => expect(app.hook("board")).toHaveAttribute("data-head", cell);
  await expectHead("20,25");
  await app.wait(450);
  await expectHead("20,28");
  await app.press(" ");
  await app.wait(1000);
  await expectHead("20,28");
  await app.button(/^Speed/).click();
  await app.button("Play").click();
  await app.wait(210);
  await expectHead("20,31");
  await page.getByRole("slider").press("End");
  await expectHead("0,35");
  await expect(app.hook("score")).toHaveText("30");
  await page.getByRole("slider").press("Home");
  await expectHead("20,25");
  expect(Object.keys(await app.stored()).filter((key) => key.includes("result:"))).toHaveLength(1);
});

for (const [address, keys, hook, halfway] of [
  ["hangman?words=cat", "cxat", "word-so-far", "C _ _"],
  ["scramble?mode=relaxed&words=dog", "\ndog", "typed", "DO"],
  ["scramble?mode=hunt&clock=off&words=painter", "\npain\ntrain\npainter\n", "typed", "TRAIN"],
]) {
  test(`the replay of #/${address} goes move by move to the same score`, async ({ app, page }) => {
    await app.open(address);
    await app.type(keys);
    await app.press("ArrowRight");
    const score = await app.hook("score").textContent();
    await app.more();
    await page.getByRole("link", { name: "Replay", exact: true }).click();
    await expect(app.hook("score")).toHaveText("0");
    await app.wait(1100);
    await expect(app.hook(hook)).toHaveText(halfway);
    await app.wait(1100);
    await expect(app.hook("score")).toHaveText(score);
  });
}

test("the ghost of the best game runs beside the next", async ({ app, page }) => {
  await app.open("snake?difficulty=easy");
  await snake(app, 5);
  await snake(app, 0);
  await app.more();
  await page.getByRole("link", { name: "Race", exact: true }).click();
  await expect(app.hook("target")).toHaveText("25");
  await app.press("ArrowDown");
  await app.steps(7);
  expect(await app.board()).toMatchObject({ head: "27,25", ghostHead: "18,30" });
});
