import { ANSWERS, PHONE, expect, sorted, test } from "./fixtures.js";

async function start(app, address) {
  await app.open(address);
  await app.press("Enter");
  await expect(app.main).toHaveAttribute("data-phase", "playing");
}

async function answersForTiles(app) {
  const tiles = sorted(await app.hook("scrambled").textContent());
  return [...ANSWERS.values()].filter(
    ({ word }) => word.length === tiles.length && sorted(word) === tiles,
  );
}

test("a round on dealt words runs sixty seconds and reviews what was missed", async ({
  app,
  page,
}) => {
  await app.open("scramble?seed=3&difficulty=easy");
  await expect(app.main).toHaveAttribute("data-phase", "ready");
  await expect(app.hook("scrambled")).toBeHidden();
  await app.wait(5000);
  await app.press("Enter");
  await expect(app.hook("time-left")).toHaveText("60");

  const [{ word }] = await answersForTiles(app);
  await app.wait(10_000);
  await app.type(word);
  await expect(app.hook("feedback")).toContainText(`Well done! You solved ${word.toUpperCase()}`);
  await expect(app.hook("score")).toHaveText(`${100 * word.length}`);
  await expect(app.hook("typed")).toHaveText("");

  const missed = await answersForTiles(app);
  await app.wait(49_900);
  await expect(app.hook("time-left")).toHaveText("1");
  await app.wait(100);
  await expect(app.main).toHaveAttribute("data-phase", "over");
  await expect(page.getByText(`Final score ${100 * word.length}`)).toBeVisible();
  const entry = page.locator(".review .bad");
  const answer = ANSWERS.get((await entry.locator("b").textContent()).toLowerCase());
  expect(missed).toContain(answer);
  await expect(entry).toContainText(answer.clue);

  await app.press("Space");
  await expect(app.main).toHaveAttribute("data-phase", "over");
});

test("letters score, wrong ones cost once, and Backspace takes back", async ({ app }) => {
  await start(app, "scramble?words=planet,cat");
  await app.type("p");
  await expect(app.hook("feedback")).toContainText("P is right. +120");
  await app.type("tt");
  await expect(app.hook("feedback")).toContainText("already tried T");
  await expect(app.hook("wrong-letters")).toHaveText("T");
  await expect(app.hook("time-left")).toHaveText("58");
  await app.type("L");
  await expect(app.hook("score")).toHaveText("236");
  await app.press("Backspace");
  await expect(app.hook("score")).toHaveText("120");
  await expect(app.hook("typed")).toHaveText("P");
});

for (const [answer, other] of [
  ["listen", "silent"],
  ["tinsel", "inlets"],
  ["alerting", "triangle"],
]) {
  test(`${other} solves ${answer}`, async ({ app }) => {
    await start(app, `scramble?words=${answer}`);
    await app.type(other);
    await expect(app.main).toHaveAttribute("data-phase", "over");
    await expect(app.hook("score")).toHaveText(`${120 * other.length}`);
  });
}

test("hint, clue, shuffle and skip have keys that are not letters", async ({ app, page }) => {
  await start(app, "scramble?words=monkey,cat&seed=1");
  await app.press("ArrowUp");
  await expect(app.hook("typed")).toHaveText(/^[MONKEY]$/);
  await expect(app.hook("time-left")).toHaveText("55");
  await expect(app.hook("score")).toHaveText("0");

  const before = await app.hook("scrambled").textContent();
  await app.press("Space");
  await expect(app.hook("scrambled")).not.toHaveText(before);
  expect(sorted(await app.hook("scrambled").textContent())).toBe(sorted("monkey"));
  await expect(app.hook("time-left")).toHaveText("55");

  await app.type("?");
  await expect(page.locator(".clue")).toHaveText(ANSWERS.get("monkey").clue);
  await app.press("ArrowRight");
  await expect(app.hook("time-left")).toHaveText("45");
  await expect(app.hook("scrambled")).toHaveText(/^[CAT]{3}$/);

  await app.type("ca");
  await expect(app.button(/^Hint/)).toBeDisabled();
  await app.press("ArrowUp");
  await expect(app.hook("feedback")).toContainText("No hint for the last letter");
});

test("a phrase can be typed in full", async ({ app }) => {
  await start(app, `scramble?words=${encodeURIComponent("ice cream,T-shirt,R2-D2,Straße,ёж")}`);
  await app.type("ice creamT-shirtR2-D2Straßeёж");
  await expect(app.page.getByText("5 words solved")).toBeVisible();
  await expect(app.hook("time-left")).toHaveText("60");
});

test("relaxed is ten words without a clock", async ({ app }) => {
  await start(app, "scramble?mode=relaxed&category=animals&seed=2");
  await expect(app.hook("time-left")).toHaveCount(0);
  await app.wait(100_000);
  for (let count = 0; count < 10; count++) {
    const answers = await answersForTiles(app);
    await app.type(`q${answers.find(({ category }) => category === "animals").word}`);
  }
  await expect(app.main).toHaveAttribute("data-phase", "over");
  await expect(app.hook("score")).toHaveText("900");
  await expect(app.page.locator(".review .meaning:not(:empty)")).toHaveCount(10);
});

test("a hunt is won by a word of every tile in each of five rounds", async ({ app }) => {
  await app.open("scramble?mode=hunt&clock=off&seed=1");
  for (let round = 1; round <= 5; round++) {
    await app.press("Enter");
    await expect(app.main).toHaveAttribute("data-phase", "playing");
    expect(await app.hook("slots").locator("li").count()).toBeGreaterThanOrEqual(8);
    const [{ word }] = await answersForTiles(app);
    await app.type(`${word}\n`);
    await expect(app.hook("slots").locator(".found")).toHaveText(word.toUpperCase());
    await app.button(/^Move on/).click();
    await expect(app.page.getByRole("heading", { name: /cleared/ })).toBeFocused();
  }
  await expect(app.main).toHaveAttribute("data-outcome", "won");
});

test("a hunt judges no word until the dictionary is here, and ends with its clock", async ({
  app,
  page,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/dictionary.txt", (route) => held.then(() => route.continue()));
  await start(app, "scramble?mode=hunt&words=planet");
  await app.type("plan\nleapt\n");
  await expect(app.hook("feedback")).toContainText("Looking up LEAPT");
  await expect(app.hook("score")).toHaveText("80");
  release();
  await expect(app.hook("feedback")).toContainText("Bonus word: LEAPT");
  await app.type("tpl\n");
  await expect(app.hook("feedback")).toContainText("not in our word list");
  await app.wait(120_000);
  await expect(app.main).toHaveAttribute("data-phase", "over");
  await expect(page.locator(".review .bad").first()).toContainText("PLANET");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("each tile is tapped once", async ({ app }) => {
    await app.open("scramble?words=banana,café");
    await app.button("Start").tap();
    await app.button("B").tap();
    await app.button(/^Delete/).tap();
    for (const letter of "BANANACAFÉ") await app.button(letter).first().tap();
    await expect(app.page.getByText("2 words solved")).toBeVisible();
  });
});

test("the space in a phrase is no shuffle", async ({ app }) => {
  await start(app, "scramble?words=ice cream");
  await app.type("ice ");
  await expect(app.hook("feedback")).toContainText("E is right");
});

test("a word finished after a hunt's buzzer leaves its review up", async ({ app }) => {
  await start(app, "scramble?mode=hunt&words=planet");
  await app.wait(120_000);
  await app.type("plan\n");
  await expect(app.main).toHaveAttribute("data-phase", "over");
  await app.press("Enter");
  await expect(app.main).toHaveAttribute("data-phase", "ready");
});

test("giving up a hunt must be asked for twice", async ({ app }) => {
  await start(app, "scramble?mode=hunt&clock=off&words=planet");
  await app.button(/^Give up/).click();
  await expect(app.main).toHaveAttribute("data-phase", "playing");
  await app.button(/^Give up/).click();
  await expect(app.main).toHaveAttribute("data-phase", "over");
});
