// What is needed stays in view, however little room there is.
import { expect, test } from "./fixtures.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

async function expectAllInView(controls) {
  expect(await controls.count()).toBeGreaterThan(3);
  for (const control of await controls.all()) await expect(control).toBeInViewport({ ratio: 1 });
}

test("with the pad on a short phone, the first card covers neither it nor the board", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.prefer({ pad: "on" });
  await app.open("snake?mode=versus&rival=easy");
  const card = page.locator(".sheet .card");
  await expect(card).toContainText("Yours is the green snake");
  for (const part of [app.hook("board"), page.locator(".pad")]) {
    expect(overlap(await card.boundingBox(), await part.boundingBox())).toBe(false);
  }
  await expectAllInView(page.locator(".pad .key"));
});

for (const viewport of [
  { width: 844, height: 390 },
  { width: 667, height: 375 },
]) {
  test(`at ${viewport.width} wide, versus has a pad each side of the board`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.prefer({ pad: "on" });
    await app.open("snake?mode=versus");
    const [green, blue] = await Promise.all(
      (await page.locator(".pad").all()).map((it) => it.boundingBox()),
    );
    const [board, card] = [
      await app.hook("board").boundingBox(),
      await page.locator(".card").boundingBox(),
    ];
    expect(green.x + green.width).toBeLessThan(board.x);
    expect(blue.x).toBeGreaterThan(board.x + board.width);
    expect([green, blue].some((pad) => overlap(pad, card))).toBe(false);
  });
}

test("timed Scramble on a 720p projector keeps its buttons", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.shareList("photosynthesis - How a leaf feeds on light", "Word Scramble", "30 s");
  await app.follow(await page.getByRole("link", { name: "4 teams" }).getAttribute("href"));
  await app.press("Enter");
  await expectAllInView(page.locator(".tool, .tile, .countdown"));
});

for (const game of ["Hangman", "Word Scramble"]) {
  test(`in ${game}, the longest phrase and clue leave the keys in view`, async ({ app, page }) => {
    const phrase = "the quick brown fox jumps over the lazy dog by the old river";
    await app.playList(`${phrase}\t${"It holds every letter. ".repeat(13)}`, game);
    await page.setViewportSize({ width: 320, height: 568 });
    await app.press("Enter");
    await expectAllInView(page.locator(".tools, .rack, .key-row, .places, .clue"));
  });
}

test("on a narrow phone, news of two lines does not move Snake's board", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open("snake?mode=arcade&seed=1&ui=de");
  const before = await app.hook("board").boundingBox();
  await app.press("ArrowUp");
  await app.steps(12);
  await expect(app.hook("feedback")).toContainText("Zusammenstoß");
  await expect.poll(() => app.hook("board").boundingBox()).toEqual(before);
});

test("with the pad on a short phone, Word Snake's board is legible from the start", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.prefer({ pad: "on" });
  await app.open("snake?mode=words&seed=1");
  expect((await app.hook("board").boundingBox()).width).toBeGreaterThanOrEqual(160);
  await app.button("Start").click();
  await expectAllInView(page.locator(".pad .key"));
});
