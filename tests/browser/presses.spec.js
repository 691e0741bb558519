// A press that was meant for one thing never lands on the next.
import { PHONE, expect, test } from "./fixtures.js";
import { endHolds, freezeHolds } from "./holds.js";

test("a double click on Delete deletes one list", async ({ app }) => {
  await app.open("lists");
  for (const name of ["cat", "dog", "emu"]) await app.saveList(name, name);
  await app.pressTwice(app.button("Delete").first());
  await expect(app.hook("list-row")).toHaveText([/^dog/, /^cat/]);
});

test("a double click on a dialog's Close presses nothing beneath it", async ({ app }) => {
  await app.open("hangman?words=cat");
  await app.button(/^Options/).click();
  await app.page.getByRole("radio", { name: "Hard" }).waitFor();
  await app.pressTwice(app.button("Close"));
  await expect(app.hook("previous-guesses")).toHaveText("");
});

test("a control that is held says so, and a key still presses it", async ({ app }) => {
  await app.open("scramble?mode=relaxed&words=cat,dog,emu");
  await app.press("Enter");
  await app.page.evaluate(freezeHolds);
  await app.button(/^Skip/).click();
  await expect(app.button(/^Skip/)).toHaveAttribute("aria-disabled", "true");
  await app.button(/^Skip/).press("Enter");
  await expect(app.hook("feedback")).toContainText("Skipped DOG");
  await app.page.evaluate(endHolds);
  await expect(app.button(/^Skip/)).toBeEnabled();
});

test("a tool that is spent while it is held stays disabled", async ({ app }) => {
  await app.open("hangman?words=cat");
  await app.button(/^Clue/).click();
  await expect(app.hook("bad-guesses")).toHaveText("1");
  await expect(app.page.locator("[data-held]")).toHaveCount(0);
  await expect(app.button(/^Clue/)).toBeDisabled();
});

test("after Enter in the name field, N starts a new game", async ({ app, page }) => {
  await app.open("snake");
  await app.crash();
  await app.more();
  await page.getByLabel("Your name").fill("Ada");
  await app.press("Enter");
  await expect(app.main).toHaveAttribute("data-phase", "over");
  await app.press("n");
  await expect(app.main).toHaveAttribute("data-phase", "ready");
  expect((await app.results())[0][2]).toBe("Ada");
});

test("the key that takes over from the autopilot is the turn made", async ({ app }) => {
  await app.open("snake?mode=watch&seed=5&speed=slow");
  await app.press("Enter");
  while ((await app.board()).head !== "11,16") await app.wait(110);
  await app.wait(20);
  await app.press("ArrowLeft");
  await app.wait(1200);
  await app.steps(1);
  expect((await app.board()).head).toBe("11,15");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a double tap on Skip or Hint acts once, and on Delete twice", async ({ app }) => {
    await app.open("scramble?mode=relaxed&words=cat,elephant,dog");
    await app.button("Start").tap();
    await app.pressTwice(app.button(/^Skip/), "finger");
    await app.type("ele");
    await app.pressTwice(app.button(/^Delete/), "finger");
    await expect(app.hook("typed")).toHaveText("E");
    await app.pressTwice(app.button(/^Hint/), "finger");
    await expect(app.page.locator(".hinted")).toHaveCount(1);
  });

  test("a double tap on Give up does not pass its question", async ({ app }) => {
    await app.open("scramble?mode=hunt&words=painter");
    await app.button("Start").tap();
    await app.pressTwice(app.button(/^Give up/), "finger");
    await expect(app.hook("feedback")).toContainText("Press again");
    await app.button(/^Give up/).tap();
    await expect(app.main).toHaveAttribute("data-phase", "over");
  });

  test("a double tap on Next word guesses no letter", async ({ app }) => {
    await app.open("hangman?words=ox,cat");
    await app.type("ox");
    await app.pressTwice(app.button("Next word"), "finger");
    await expect(app.hook("word-so-far")).toHaveText("_ _ _");
    await expect(app.hook("previous-guesses")).toHaveText("");
  });

  test("the last card takes no tap until well after it can be seen", async ({ app, page }) => {
    await app.prefer({ pad: "on" });
    await app.open("snake?seed=1");
    await page.evaluate(freezeHolds);
    await app.crash();
    // The card's entrance lasts 800 ms.
    await page.evaluate(() => document.getAnimations().forEach((it) => (it.currentTime = 900)));
    const { x, y } = await app.button("Play again").boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(app.button("Play again")).toBeDisabled();
    await page.evaluate(endHolds);
    await app.button("Play again").tap();
    await expect(app.main).toHaveAttribute("data-phase", "ready");
  });

  test("sideways, the pad starts the game", async ({ app, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await app.prefer({ pad: "on" });
    await app.open("snake?mode=arcade");
    await app.button("up").tap();
    await expect(app.main).toHaveAttribute("data-phase", "playing");
  });
});

test("a double press on a level does not start it, though Start grows under the finger", async ({
  app,
  page,
}) => {
  await app.open("snake?mode=levels&level=9");
  const start = app.button(/^Start$/);
  await start.click({ trial: true });
  const { x, y, height } = await start.boundingBox();
  const edge = [x + 2, y + height / 2];
  await app.go("levels");
  await page.locator("a[href*='level=9']").evaluate((level, [x, y]) => {
    level.style = `position: fixed; z-index: 9; left: ${x - 30}px; top: ${y - 30}px`;
  }, edge);
  await page.evaluate(freezeHolds);
  await page.mouse.click(...edge);
  await start.hover();
  await page.mouse.click(...edge);
  await expect(start).toHaveAttribute("aria-disabled", "true");
  await expect(app.main).toHaveAttribute("data-phase", "ready");
});
