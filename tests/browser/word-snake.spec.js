// Word Snake: by itself, in other languages, and as a teacher's list.
import { enrol, marks, paste, setList } from "./classroom.js";
import { expect, test } from "./fixtures.js";
import { eat, letters } from "./snakes.js";

test.beforeEach(({ app }) => app.prefer({ by_move: "on" }));

test("letters are eaten in order, and a wrong one costs but does not kill", async ({
  app,
  page,
}) => {
  await app.open("snake?mode=words&words=tiger,zzyx&seed=1");
  await expect(app.hook("clue")).toHaveText(/^(?!.*TIGER)(?!Fetching).{10}/);
  await app.press("Enter");
  await eat(app, "TI");
  await app.reload();
  await expect(app.hook("typed")).toHaveText("TI");
  expect(await app.board()).toMatchObject({ length: "5" });
  await eat(app, "?GER");
  await expect(app.hook("score")).toHaveText("45");
  await app.press(app.lastKey);
  await expect(app.hook("clue")).toHaveText("Look and remember: ZZYX");
  await eat(app, "Z");
  await expect(app.hook("clue")).toBeEmpty();
  await eat(app, "ZYX");
  await expect(app.main).toHaveAttribute("data-outcome", "won");
  await expect(page.locator(".sheet")).toContainText(/1 of 2 without a slip.*TIGER/);
});

test("it takes its decoys from the words' own alphabet", async ({ app }) => {
  await app.open("snake?mode=words&words=кот&lang=ru&seed=1");
  expect(Object.values(await letters(app)).join("")).toMatch(/^\p{sc=Cyrillic}{4}$/u);
  await app.press("Enter");
  await eat(app, "КОТ");
  await expect(app.main).toHaveAttribute("data-outcome", "won");
});

test("a language with only picture words is dealt those", async ({ app }) => {
  await app.open("snake?mode=words&lang=el&seed=1");
  await expect(app.hook("picture").locator("svg")).toBeVisible();
  expect(Object.values(await letters(app)).join("")).toMatch(/^\p{sc=Greek}{4}$/u);
});

test("a teacher's list is played in it, and its result reaches the markbook", async ({ app }) => {
  await app.open("");
  await enrol(app);
  await app.follow(
    await setList(app, "Week 1", "ox - It pulls a cart\ncat - It purrs", "Word Snake"),
  );
  await expect(app.hook("clue")).toHaveText("It pulls a cart");
  await app.press("Enter");
  await eat(app, "?O?XCAT");
  await app.hook("pupil-name").fill("Ben");
  await paste(app, [await app.hook("share-link").first().inputValue()]);
  await app.go("markbook");
  await expect.poll(() => marks(app)).toContainEqual(["Ben", "1/2"]);
});

test("a letter stays on the body through an open edge", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      const { e, f } = this.getTransform().translate(place[0], place[1]);
      const isOnBoard = e > 0 && f > 0 && e < this.canvas.width && f < this.canvas.height;
      if (isOnBoard) window.painted?.add(text);
      fillText.call(this, text, ...place);
    };
  });
  await app.prefer({ motion: "reduced" });
  await app.open("snake?mode=words&words=tiger&seed=1");
  await app.press("Enter");
  await eat(app, "TI");
  for (let step = 0; step < 12; step++) {
    await page.evaluate(() => (window.painted = new Set()));
    await app.press(app.lastKey);
    await app.wait(500);
    expect(await page.evaluate(() => [...window.painted])).toEqual(
      expect.arrayContaining(["T", "I"]),
    );
  }
});
