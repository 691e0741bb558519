// How Snake looks, sounds and takes a finger.
import { PHONE, expect, test } from "./fixtures.js";

const WHITE = "#ffffff";
const PUPIL = "#17202a";
const HEAD = "#1f7532";
const SQUARES = ["#dcefb0", "#d1e8a0"];

/** The colour on the canvas at a point measured in cells. */
function colourAt(app, columns, row, column) {
  return app.hook("board").evaluate(
    (canvas, [columns, row, column]) => {
      const cell = canvas.width / columns;
      const { data } = canvas.getContext("2d").getImageData(column * cell, row * cell, 1, 1);
      return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    },
    [columns, row, column],
  );
}

const picture = (app) => app.hook("board").evaluate((canvas) => canvas.toDataURL());

async function drag(page, points, afterMove = () => {}) {
  const client = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    client.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, [x, y]] of points.entries()) {
    await touch(index === 0 ? "touchStart" : "touchMove", [{ x, y }]);
    await afterMove();
  }
  await touch("touchEnd", []);
}

test("the head glides between cells, and the eyes turn in the next frame", async ({ app }) => {
  await app.open("snake?mode=arcade&size=small&speed=slowest&seed=1");
  const colour = (row, column) => colourAt(app, 12, row, column);
  expect(await colour(5.5, 4.3)).toBe(HEAD);
  await app.press("ArrowRight");
  await app.wait(440 + 220);
  expect(await colour(5.5, 5.25)).toBe(HEAD);
  expect(SQUARES).toContain(await colour(5.5, 5.65));

  // The top of the left eye, to which its pupil moves.
  expect(await colour(5.05, 4.9)).toBe(WHITE);
  await app.press("ArrowUp");
  await app.wait(16);
  expect(await colour(5.05, 4.9)).toBe(PUPIL);
});

// The last two numbers are the back of the head, clear of its eyes.
for (const [keys, cell, row, column] of [
  [["ArrowRight"], "20,49", 20.5, 49.3],
  [["ArrowUp"], "0,25", 0.7, 25.5],
  [["ArrowDown"], "39,25", 39.3, 25.5],
  [["ArrowUp", "ArrowLeft"], "19,0", 19.5, 0.7],
]) {
  test(`the snake dies in the canvas's last cell at ${cell}`, async ({ app }) => {
    await app.prefer({ motion: "reduced" });
    await app.open("snake?seed=1");
    await app.press(...keys);
    await app.steps(28);
    await expect(app.main).toHaveAttribute("data-phase", "over");
    expect((await app.board()).head).toBe(cell);
    expect(await colourAt(app, 50, row, column)).toBe(HEAD);
  });
}

test("an apple's ring shrinks with its life", async ({ app }) => {
  await app.open("snake?seed=2&difficulty=easy");
  const [row, column] = (await app.board()).apple.split(",").map(Number);
  const leftOfRing = () => colourAt(app, 50, row + 0.5, column + 0.5 - 0.85);
  await app.press("ArrowUp");
  await app.steps(2);
  expect(await leftOfRing()).toBe("#d42a1f");
  await app.press("ArrowRight");
  await app.steps(22);
  expect(SQUARES).toContain(await leftOfRing());
});

for (const [motion, pictures] of [
  ["full", 2],
  ["reduced", 1],
]) {
  test(`a crash with ${motion} motion makes ${pictures} picture(s)`, async ({ app }) => {
    await app.prefer({ motion });
    await app.open("snake?mode=arcade&size=small&seed=1");
    await app.press("ArrowUp");
    await app.wait(140 * 6 + 70 + 100);
    const during = await picture(app);
    await app.wait(600);
    expect(new Set([during, await picture(app)]).size).toBe(pictures);
  });
}

test("sound is off at first, and one tap gives growing and crashing their own", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.voices = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.voices.push(this.type);
      start.call(this, when);
    };
  });
  const heard = () => page.evaluate(() => window.voices.splice(0));
  await app.open("snake?seed=1");
  await app.press("ArrowRight");
  await app.steps(10);
  expect(await heard()).toEqual([]);
  await app.button("Turn sound on").click();
  await heard();
  await app.steps(10);
  expect(await heard()).toEqual(["sine"]);
  await app.steps(6);
  expect(await heard()).toEqual(["sawtooth", "sawtooth", "sawtooth"]);
});

test("arrows and Space are claimed in play, and left alone outside it", async ({ app }) => {
  const claimed = async () => [
    await app.dispatchKey({ key: "ArrowDown" }),
    await app.dispatchKey({ key: " " }),
  ];
  await app.open("snake?seed=1");
  expect(await claimed()).toEqual([true, true]);
  await app.press("Escape");
  expect(await claimed()).toEqual([false, false]);
  await app.open("linked-list");
  expect(await claimed()).toEqual([false, false]);
});

for (const deviceScaleFactor of [1.25, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ ...PHONE, deviceScaleFactor });

    test("the board is sharp, and survives a rotation", async ({ app, page }) => {
      const measure = () =>
        app.hook("board").evaluate((canvas) => {
          const { width, bottom, right } = canvas.getBoundingClientRect();
          const isSharp = Math.abs(width * devicePixelRatio - canvas.width) < 0.1;
          const fits = bottom <= innerHeight && right <= innerWidth;
          return {
            isSharp,
            fits,
            spare: Math.max(canvas.width, canvas.height) % 50,
            shape: canvas.width / canvas.height,
          };
        });
      await app.open("snake?seed=1");
      await app.press("ArrowDown");
      await app.steps(3);
      expect(await measure()).toEqual({ isSharp: true, fits: true, spare: 0, shape: 0.8 });
      await page.setViewportSize({ width: 667, height: 320 });
      await expect.poll(measure).toEqual({ isSharp: true, fits: true, spare: 0, shape: 1.25 });
      // The board has turned, so the game waits, and then goes on in the deal's own direction.
      await expect(app.main).toHaveAttribute("data-phase", "paused");
      await app.press("Escape");
      while ((await app.board()).head === "20,28") await app.steps(1);
      await app.steps(1);
      expect((await app.board()).head).toBe("20,30");
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("arcade is offered first, one tap from home", async ({ app, page }) => {
    await app.open("");
    await page.getByRole("link", { name: /^Snake/ }).tap();
    await expect(page).toHaveURL(/#\/snake\?mode=arcade&size=tall$/);
    await app.button(/^Options/).tap();
    await expect(page.getByRole("radio").first()).toHaveAccessibleName("Arcade");
  });

  test("one unbroken drag makes several turns, and nothing scrolls or zooms", async ({
    app,
    page,
  }) => {
    await app.open("snake?mode=arcade&seed=1");
    const heads = [];
    const points = [
      [200, 480],
      [200, 510],
      [230, 510],
      [230, 480],
      [200, 480],
    ];
    await drag(page, points, async () => {
      await page.screenshot();
      await app.steps(1);
      heads.push((await app.board()).head);
    });
    expect(heads).toEqual(["8,4", "9,4", "9,5", "8,5", "8,4"]);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(200, 700);
    await expect(app.main).toHaveCSS("touch-action", "none");
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
    await app.press("Escape");
    await expect(app.main).toHaveCSS("touch-action", "manipulation");
  });

  test("in versus each player swipes on their own side", async ({ app, page }) => {
    await app.open("snake?mode=versus&seed=1");
    await drag(page, [
      [60, 700],
      [60, 740],
    ]);
    await drag(page, [
      [330, 740],
      [330, 700],
    ]);
    await app.steps(1);
    expect(await app.board()).toMatchObject({ head: "5,4", secondHead: "10,13" });
  });

  test("the Start button counts in, since its card may have hidden the snake", async ({ app }) => {
    await app.open("snake?seed=1");
    await app.button("Start").tap();
    await app.wait(1200 + 100);
    expect((await app.board()).head).toBe("20,26");
  });

  test("the pad is optional, and steers", async ({ app }) => {
    await app.open("snake?mode=arcade&seed=1");
    await expect(app.button("up")).toHaveCount(0);
    await app.button(/^Options/).click();
    await app.page.getByRole("group", { name: "On-screen pad" }).getByLabel("On").check();
    await app.button("Play").click();
    await app.button("up").tap();
    await app.button("left").tap();
    await app.steps(2);
    expect((await app.board()).head).toBe("7,3");
  });
});
