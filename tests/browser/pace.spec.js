// Longer clocks, no clock, and Snake move by move.
import { expect, PHONE, test } from "./fixtures.js";

test("a longer clock is chosen before the start, and scores as if it had 60 seconds", async ({
  app,
}) => {
  await app.open("scramble?words=planet,tiger");
  await app.setPace("More time", "3×");
  await expect(app.hook("time-left")).toHaveText("180");
  await app.press("Enter", "p");
  await app.wait(30_000);
  await app.type("l");
  await expect(app.hook("score")).toHaveText(`${120 + 100}`);
  await expect(app.button(/^Hint/)).toContainText("−15 s");
  await app.type("z");
  await expect(app.hook("feedback")).toContainText("−6 seconds");
  await app.reload();
  await expect(app.hook("time-left")).toHaveText("144");
});

test("Cancel leaves the pace as it was", async ({ app, page }) => {
  await app.open("scramble");
  await app.button("More time").press("Enter");
  await page.getByRole("radio", { name: "10×" }).check();
  await app.button("Cancel").click();
  await expect(app.button("More time")).toBeFocused();
  await app.reload();
  await expect(app.hook("time-left")).toHaveText("60");
});

test("such a game is marked as assisted, and a friend plays its deal at their own pace", async ({
  app,
  device,
}) => {
  await app.prefer({ stretch: "2" });
  await app.open("scramble");
  await app.press("Enter", "ArrowUp");
  await app.wait(110_000);
  await expect(app.hook("rank")).toHaveText("Unranked: assisted");
  const friend = await device();
  await friend.follow(await app.hook("share-link").inputValue());
  await expect(friend.page.locator(".target")).toContainText("assisted · checked by replay");
  await expect(friend.hook("time-left")).toHaveText("60");
  await app.open("stats");
  await expect(app.hook("history-row")).toContainText("Assisted");
});

test("every clock can be avoided", async ({ app }) => {
  await app.prefer({ stretch: "off" });
  for (const address of ["scramble", "scramble?mode=hunt", "scramble?mode=daily"]) {
    await app.open(address);
    await app.press("Enter");
    await app.wait(130_000);
    expect([await app.phase(), await app.hook("time-left").count()]).toEqual(["playing", 0]);
  }
});

test("a pupil can lengthen a teacher's clock, and the teacher is told", async ({ app, device }) => {
  await app.shareList("cat", "30 s");
  const pupil = await device();
  await pupil.follow(await app.hook("share-link").inputValue());
  await pupil.setPace("More time", "10×");
  await expect(pupil.hook("time-left")).toHaveText("300");
  await pupil.type("\ncat");
  await app.follow(await pupil.hook("share-link").inputValue());
  await expect(app.hook("result-row")).toContainText("more time");
});

const leg = (steps, back, on) => `${Math.abs(steps)} ${steps < 0 ? back : on}`;

test("with no clock, a teacher's timed list says so and opens at once", async ({ app }) => {
  await app.prefer({ stretch: "off" });
  await app.shareList("cat", "30 s");
  await app.follow(await app.hook("share-link").inputValue());
  await expect(app.hook("feedback")).toContainText("1 word, with no clock.");
  expect(await app.phase()).toBe("playing");
});

test("move by move, the snake waits, and says what is around after each step", async ({ app }) => {
  await app.open("snake?mode=arcade&size=small");
  await app.setPace("Move by move", "On");
  await app.press("Enter");
  await app.wait(5000);
  await app.press("ArrowUp");
  const { head, apple } = await app.board();
  const [rows, columns] = apple.split(",").map((part, axis) => part - head.split(",")[axis]);

  expect(head).toBe("4,4");
  await expect(app.hook("feedback")).toHaveText(
    `Apple: ${leg(rows, "up", "down")}, ${leg(columns, "left", "right")}. Ahead is up: 4 clear, then the edge. ` +
      "Right: 7 clear, then the edge. Left: 4 clear, then the edge.",
  );
  await app.press("ArrowDown");
  await expect(app.hook("feedback")).toContainText("can’t turn back");
  await app.press(" ");
  await expect(app.hook("feedback")).toHaveText(/^ ?Apple: /);

  for (let held = 0; held < 9; held++) await app.dispatchKey({ key: "ArrowUp", repeat: true });
  await expect(app.hook("feedback")).toContainText("Ahead is up: blocked by the edge");
  await app.reload();
  expect([(await app.board()).head, await app.phase()]).toEqual(["0,4", "playing"]);
  await app.press("ArrowUp");
  await expect(app.hook("rank")).toHaveText("Unranked: assisted");
});

test("move by move, the computer's snake steps with the player's", async ({ app }) => {
  await app.prefer({ by_move: "on" });
  await app.open("snake?mode=versus&rival=hard&size=small&seed=1");
  await app.press("Enter");

  for (const key of "Right Right Right Up Up Left Left Left Left".split(" ")) {
    const { secondHead } = await app.board();
    await app.press(`Arrow${key}`);
    expect((await app.board()).secondHead).not.toBe(secondHead);
  }
  // Straight on, it would have met the edge after seven steps.

  await expect(app.hook("green-wins")).toHaveText("0");
  await app.press("ArrowUp");
  await expect(app.hook("feedback")).toContainText("Rival takes the round. Steer to go on.");
  await app.press("ArrowUp");
  await expect(app.hook("feedback")).toContainText("Round 2. Apple:");
  await expect(app.hook("count-in")).toHaveText("");
});

test("two players and the autopilot keep to the clock", async ({ app }) => {
  await app.prefer({ by_move: "on" });
  for (const mode of ["versus", "watch"]) {
    await app.open(`snake?mode=${mode}`);
    const { head } = await app.board();
    await app.press("ArrowRight");
    await app.steps(2);
    expect((await app.board()).head).not.toBe(head);
  }
});

test("on a phone, move by move brings the pad", async ({ device }) => {
  const phone = await device(PHONE);
  await phone.prefer({ by_move: "on" });
  await phone.open("snake?mode=arcade&size=small");
  await phone.button("Start").tap();
  // The board is turned, so its top is on the right.
  await phone.button("right").tap();
  expect((await phone.board()).head).toBe("4,4");
});
