// The coach, the evil and reverse modes, the autopilot and the rival, as players meet them.
import { installHurry } from "./drivers.js";
import { ANSWERS, expect, test } from "./fixtures.js";

const fitting = (pattern) => [...ANSWERS.keys()].filter((word) => pattern.test(word));

test("the coach gives each guess its words, its chance and the best letter", async ({
  app,
  page,
}) => {
  await app.open("hangman?words=jazz");
  await app.type("eazj");
  await app.more();
  await app.button("Coach").click();
  const [all, withE] = [fitting(/^.{4}$/), fitting(/^(?=.*e).{4}$/)];
  const rows = app.hook("review-row");
  await expect(rows).toHaveCount(4);
  await expect(rows.first().getByRole("cell")).toHaveText([
    "E wrong",
    `${all.length}`,
    `${Math.round((100 * withE.length) / all.length)}%`,
    /^([A-Z] \d+%|Yours!)$/,
  ]);
  await expect(rows.nth(2).getByRole("cell").nth(1)).toHaveText(
    `${fitting(/^[^ea]a[^ea]{2}$/).length}`,
  );
  await expect(app.hook("coach-summary")).toHaveText(/had \d+% of the best .* \d+ in 100 players/);
  await app.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(app.main).toHaveAttribute("data-phase", "over");
});

test("the coach turns to the dictionary, and says when that is no help", async ({ app, page }) => {
  for (const [word, says] of [
    ["inlets", "the whole dictionary"],
    ["zzyzx", "doesn’t know this word"],
  ]) {
    await app.open(`hangman?words=${word}`);
    await app.type(word);
    await app.more();
    await app.button("Coach").click();
    await expect(page.getByRole("dialog")).toContainText(says);
  }
});

test("the evil opponent dodges, never lies, and owns up", async ({ app, page }) => {
  await app.open("hangman?mode=evil&seed=1");
  await app.type("eai");
  await expect(app.hook("bad-guesses")).toHaveText("3");
  await app.reload();
  await app.type("ountsrlcdmphgb");
  const answer = await app.hook("answer").textContent();
  const guessed = await app.hook("previous-guesses").textContent();
  expect(ANSWERS.has(answer.toLowerCase())).toBe(true);
  await expect(app.hook("word-so-far")).toHaveText(
    [...answer].map((each) => (guessed.includes(each) ? each : "_")).join(" "),
  );

  await app.more();
  await app.button("How it dodged").click();
  await expect(app.hook("review-row")).toHaveCount(guessed.length);
  await expect(page.getByRole("dialog")).toContainText(/Dropped \w+ for \w+/);
  await expect(app.hook("review-row").last()).toContainText(answer);
});

/** Answers the app's questions about a word, truthfully, until the game or the patience ends. */
async function answerFor(app, word, turns = 26) {
  for (let turn = 0; turn < turns; turn++) {
    await app.page.locator("main[data-phase=over], [data-testid=asked]:not(:text('…'))").waitFor();
    if ((await app.phase()) === "over") return;
    const letter = (await app.hook("asked").textContent()).toLowerCase();
    for (const { index } of word.matchAll(letter))
      await app.button(`Place ${index + 1}: blank`).click();
    await app.button(/^(No|Done)/).click();
  }
}

test("in reverse the app finds the word, through a reload and a slip", async ({ app }) => {
  await app.open("hangman?mode=reverse");
  await app.press("5", "Backspace", "8");
  await expect(app.button(/^No [A-Z]/)).toBeVisible();
  const first = await app.hook("asked").textContent();
  await app.press("1", "2", "Enter");
  await expect(app.hook("word-so-far")).toHaveText(`${first} ${first} _ _ _ _ _ _`);
  await app.reload();
  await app.button("Undo").click();
  await expect(app.hook("asked")).toHaveText(first);
  await answerFor(app, "elephant");
  await expect(app.hook("answer")).toHaveText("ELEPHANT");

  await app.button("Undo").click();
  await answerFor(app, "elephant");
  await app.open("stats");
  await expect(app.hook("history-row")).toHaveCount(1);
});

test("in reverse the app copes with a word that it does not know", async ({ app, page }) => {
  await app.open("hangman?mode=reverse");
  await app.button("6").click();
  await answerFor(app, "xqzzyj");
  await expect(app.hook("musing")).toHaveText(/don’t know this word|dictionary/);
  await expect(app.main).toHaveAttribute("data-outcome", "won");
  await page.getByLabel("The word you chose").fill("eeeeee");
  await expect(page.getByText(/doesn’t fit what you said about.* E/)).toBeVisible();
  await page.getByLabel("The word you chose").fill("xqzzyj");
  await expect(page.getByText("XQZZYJ fits all that you said")).toBeVisible();
});

for (const [mode, times] of [
  ["classic", ["4.0 s + 5 s lost", "1.5 s"]],
  ["relaxed", ["4.0 s", "1.5 s"]],
]) {
  test(`Scramble's ${mode} review shows where the time went, and the other answers`, async ({
    app,
  }) => {
    await app.open(`scramble?mode=${mode}&words=listen,cat`);
    await app.press("Enter");
    await app.wait(1500);
    await app.type("silent");
    await app.wait(4000);
    await app.press("ArrowRight");
    await expect(app.hook("word-time")).toHaveText(times);
    await expect(app.hook("other-answers")).toHaveText([
      /also make ACT/,
      /also make ENLIST, INLETS, TINSEL/,
    ]);
  });
}

test("the autopilot shows its plan, obeys the speed, and fills the board", async ({
  app,
  page,
}) => {
  await page.addInitScript(installHurry);
  await app.open("snake?mode=watch&size=small&seed=1");
  const start = await app.board();
  await app.press("ArrowUp");
  await app.wait(20);
  const { plan } = await app.board();
  await app.steps(Number(plan));
  expect(await app.board()).toMatchObject({
    head: start.apple,
    length: `${Number(start.length) + 1}`,
  });

  await page.getByRole("slider", { name: "Speed" }).press("End");
  await app.wait(100);
  expect(Number((await app.board()).length)).toBeGreaterThan(Number(start.length) + 2);
  await page.evaluate(() =>
    window.hurry(50, () => document.querySelector("main").dataset.phase === "over"),
  );
  await expect(app.main).toHaveAttribute("data-outcome", "won");
  await expect(app.hook("length")).toHaveText("120");
  expect(Object.keys(await app.stored()).filter((key) => /result|game/.test(key))).toEqual([]);
});

test("a key takes over from the autopilot, for good, and the game is assisted", async ({ app }) => {
  await app.open("snake?mode=watch&seed=1");
  await app.press("ArrowRight");
  await app.steps(30);
  await app.press("ArrowDown");
  await expect(app.button("Take over")).toBeHidden();
  await app.reload();
  await app.press("Escape");
  await app.steps(30);
  await expect(app.hook("rank")).toHaveText("Unranked: assisted");
});

test("the computer steers the second snake, and every key steers the first", async ({
  app,
  page,
}) => {
  await page.addInitScript(installHurry);
  await app.open("snake");
  await app.choose("Versus", "Hard computer");
  await expect(page).toHaveURL(/rival=hard/);
  await app.press("ArrowDown");
  await app.steps(2);
  expect((await app.board()).head).toBe("6,4");
  await page.evaluate(() =>
    window.hurry(140, () => document.querySelector("main").dataset.phase === "over"),
  );
  await expect(page.getByRole("heading", { name: "Rival wins!" })).toBeVisible();
  await expect(page.locator(".final b")).toHaveText("0–5");
  await expect(app.hook("blue-wins")).toHaveText("5");
});
