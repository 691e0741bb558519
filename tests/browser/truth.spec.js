// The screen says what is so.
import { NOW, expect, missesOf, test, wordOf } from "./fixtures.js";

const sum = (texts) =>
  texts.reduce((total, text) => total + Number(text.match(/\+(\d+)/)?.[1] ?? 0), 0);

async function setDay(app, date, time = "12:00") {
  await app.page.clock.setSystemTime(Date.parse(`${date}T${time}:00Z`));
}

async function winDaily(app, date) {
  await setDay(app, date);
  await app.open("hangman?mode=daily");
  await app.type(wordOf(date));
  await app.hook("rank").waitFor();
}

test("after a clue the coach's sentence agrees with its table", async ({ app }) => {
  await app.open("hangman?words=hoard");
  await app.type("?");
  await expect(app.hook("bad-guesses")).toHaveText("1");
  await app.type("hoard");
  await app.more();
  await app.button("Coach").click();
  await expect(app.hook("coach-summary")).toHaveText(/had \d\d% of the best.*counts in full/);
});

test("the coach says that nobody gets fewer than none", async ({ app }) => {
  await app.open("hangman?words=hoard");
  await app.type(missesOf("hoard"));
  await app.more();
  await app.button("Coach").click();
  await expect(app.hook("coach-summary")).toContainText("and 0 in 100 players");
});

test("the points in Scramble's review add up to the score", async ({ app, page }) => {
  await app.open("scramble?words=planet,cat");
  await app.press("Enter", "p", "ArrowRight", "c", "a", "t");
  await expect(page.locator(".review li")).toHaveCount(2);
  const points = sum(await page.locator(".review small").allTextContents());
  await expect(app.hook("score")).toHaveText(`${points}`);
});

test("the hunt lists every word that it counts, with points that add up", async ({ app, page }) => {
  await app.open("scramble?mode=hunt&words=painter,garden");
  await app.type("\npain\npainter\n");
  await app.press("ArrowRight", "Enter");
  await app.type("garden\n");
  await app.press("ArrowRight");
  await expect(page.getByText("3 words found")).toBeVisible();
  await expect(page.locator(".review .good b")).toHaveText(["GARDEN", "PAIN", "PAINTER"]);
  const points = sum(await page.locator(".review small").allTextContents());
  await expect(app.hook("score")).toHaveText(`${points}`);
});

for (const [game, start] of Object.entries({ hangman: "", scramble: "\n" })) {
  test(`a clue bought in ${game} is shown after a reload`, async ({ app, page }) => {
    await app.open(`${game}?mode=${start ? "relaxed" : "classic"}&words=tiger`);
    await app.type(`${start}?`);
    await expect(page.locator(".clue")).toHaveText(/\w/);
    const clue = await page.locator(".clue").textContent();
    await app.reload();
    await expect(page.locator(".clue")).toHaveText(clue);
  });
}

test("reverse says what it is asking after an undo or a reload", async ({ app }) => {
  await app.open("hangman?mode=reverse");
  await app.press("5");
  await app.button(/^No /).waitFor();
  const [letter, musing] = [
    await app.hook("asked").textContent(),
    await app.hook("musing").textContent(),
  ];
  await app.press("Enter");
  await expect(app.hook("musing")).not.toHaveText(musing);
  await app.button(/^No /).waitFor();
  for (const act of [
    () => app.press("Backspace"),
    () => app.reload(),
    () => app.press("1", "Backspace"),
  ]) {
    await act();
    await expect(app.hook("feedback")).toContainText(`Is there any ${letter}?`);
    await expect(app.hook("musing")).toHaveText(musing);
  }
  await app.press("Backspace");
  await expect(app.hook("musing")).toHaveText("Think of a word");
});

test("a resumed word game does not open as if it were new", async ({ app }) => {
  await app.open("scramble?mode=relaxed&words=planet");
  await app.type("\npl");
  await app.reload();
  await expect(app.hook("feedback")).toContainText("next letter");
  await app.open("hangman?words=planet");
  await app.type("xp");
  await app.reload();
  await expect(app.hook("feedback")).toContainText("6 bad guesses left");
});

test("Snake does not eat its last apple again after a pause or a reload", async ({ app }) => {
  await app.open("snake?mode=watch&seed=1");
  await app.press("Enter");
  await app.wait(1220);
  await app.steps(Number((await app.board()).plan) - 1);
  await app.button("Take over").click();
  await app.wait(1200);
  await app.steps(1);
  await expect(app.hook("feedback")).toContainText("Apple!");
  for (const act of [() => app.press("Escape"), () => app.reload()]) {
    await act();
    await expect(app.main).toHaveAttribute("data-phase", "paused");
    await expect(app.hook("feedback")).toHaveText("");
  }
});

test("an earlier day's daily is shared with that day's streak and puzzle", async ({ app }) => {
  for (const date of ["2026-12-07", "2026-12-08", "2026-12-09"]) await winDaily(app, date);
  for (const address of ["hangman?mode=daily&date=2026-12-08", "daily?date=2026-12-08"]) {
    await app.open(address);
    await expect(app.hook("share-text")).toHaveValue(
      /🔥2 days .*#\/hangman\?mode=daily&date=2026-12-08$/u,
    );
  }
});

test("a daily finished two days late mends no streak", async ({ app }) => {
  await winDaily(app, "2026-12-07");
  await setDay(app, "2026-12-08");
  await app.open("hangman?mode=daily");
  await app.type(wordOf("2026-12-08")[0]);
  await winDaily(app, "2026-12-09");
  await setDay(app, "2026-12-10");
  await app.open("hangman?mode=daily&date=2026-12-08");
  await app.type(wordOf("2026-12-08"));
  await expect(app.hook("rank")).toHaveText("Unranked: from the archive");
  await app.open("daily");
  await expect(app.hook("streak").first()).toHaveText("1");
});

test("a daily lost here stays lost when a win of it is imported", async ({ app, device }) => {
  const [word, other] = [wordOf("2026-12-07"), await device({ time: NOW + 5000 })];
  await app.open("hangman?mode=daily");
  await app.type(missesOf(word));
  await other.open("hangman?mode=daily");
  await other.type(word);
  expect(await app.importFrom(other)).toMatch(/Left out.*Hangman · Daily/);
  await expect(app.hook("history-row")).toHaveCount(1);
  await app.open("daily");
  await expect(app.hook("streak").first()).toHaveText("0");
});

test("the preview names the words that cannot be mixed", async ({ app, page }) => {
  await app.open("lists");
  await app.hook("list-text").fill("aaa\nno\na");
  await expect(page.getByText("AAA and A cannot be mixed")).toBeVisible();
});

test("the autopilot's pause does not promise to wait", async ({ app, page }) => {
  await app.open("snake?mode=watch");
  await app.press("Enter", "Escape");
  await expect(page.getByText("is not saved")).toBeVisible();
});

test("with no clock, nothing speaks of seconds", async ({ app, page }) => {
  await app.prefer({ stretch: "off" });
  await app.open("scramble?mode=daily");
  await expect(page.locator(".sheet")).toHaveText(/^(?!.*seconds).*Five words/);
  await app.button(/^Options/).click();
  await page.getByRole("radio", { name: "Classic" }).check();
  await expect(page.locator(".explanation")).toHaveText(/^With no clock/);
});

test("a pupil's game is named by its list in Stats", async ({ app }) => {
  await app.playList("cat");
  await app.type("cat");
  await app.open("stats");
  await expect(app.hook("history-row")).toHaveText([/^Hangman · Word list “My words”/]);
});

test("the small snake steps wherever the focus is, and says that it bit itself", async ({
  app,
  page,
}) => {
  await app.open("linked-list");
  const place = (kind) =>
    page.locator(`.squares .${kind}`).evaluate((it) => [...it.parentNode.children].indexOf(it));
  // It must be five long to reach itself.
  while ((await page.locator(".squares .segment").count()) < 4) {
    const [head, apple] = [await place("head"), await place("apple")];
    await app.press(head % 8 === apple % 8 ? "ArrowDown" : "ArrowRight");
    await expect(app.hook("step-story")).toContainText("Pushed");
  }
  await app.press("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp");
  await expect(app.hook("step-story")).toContainText("bit itself");
});
