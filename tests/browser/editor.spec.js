// The level editor, its proofs, and the links and packs that it makes.
import { readFileSync } from "node:fs";

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { chaseApples } from "./drivers.js";
import { PHONE, expect, test } from "./fixtures.js";
import { endHolds, freezeHolds } from "./holds.js";
import { MAP, draft, levelText, prove } from "./snakes.js";

const map = async (app) =>
  (await app.hook("level-text").inputValue()).trim().split("\n\n")[1].split("\n");
const pick = (app, name) => app.page.getByRole("radio", { name, exact: true }).check();

/** The middle of a cell of `MAP`, on the screen. */
async function spot(app, row, column) {
  await app.hook("level-map").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await app.hook("level-map").boundingBox();
  return [x + ((column + 0.5) * width) / 8, y + ((row + 0.5) * height) / 6];
}

test.beforeEach(({ app }) => app.open("editor"));

test("a mouse draws with symmetry, and Undo and a reload keep to it", async ({ app, page }) => {
  await draft(app, levelText("Yard"));
  await pick(app, "Line");
  await pick(app, "Top–bottom");
  await page.mouse.move(...(await spot(app, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(app, 0, 3)));
  await page.mouse.up();
  const drawn = ["####....", ...MAP.slice(1, 5), "####...."];
  expect(await map(app)).toEqual(drawn);
  await app.button("Undo").click();
  expect(await map(app)).toEqual(MAP);
  await app.press("Control+y");
  await app.reload();
  expect(await map(app)).toEqual(drawn);
});

test("a keyboard draws, and hears where it is", async ({ app }) => {
  await draft(app, levelText("Yard"));
  await app.hook("level-map").focus();
  await app.press("Space", "Shift+ArrowRight", "ArrowDown", "ArrowDown", "ArrowRight");
  await expect(app.hook("level-cursor")).toHaveText("Row 3, column 3: Start, facing right.");
  await pick(app, "Portal");
  await app.hook("level-map").press("ArrowUp");
  await app.press("Enter");
  await expect(app.hook("level-verdict")).toContainText("Portal A must be on exactly two cells");
  await expect(app.hook("level-map")).toHaveAttribute("data-faults", "1,2");
  await app.press("ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  expect((await map(app)).slice(0, 2)).toEqual(["##......", "..A..A.."]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap draws a wall, and another takes it away", async ({ app, page }) => {
    await draft(app, levelText("Yard"));
    await page.touchscreen.tap(...(await spot(app, 5, 7)));
    expect((await map(app))[5]).toBe(".......#");
    await page.touchscreen.tap(...(await spot(app, 5, 7)));
    expect(await map(app)).toEqual(MAP);
  });
});

test("walled-off cells are shown and can be filled, and no link is offered meanwhile", async ({
  app,
}) => {
  await prove(app);
  await draft(app, levelText("Yard", ["......#.", ".......#", ...MAP.slice(2)]), "invalid");
  await expect(app.hook("level-map")).toHaveAttribute("data-faults", "0,7");
  await expect(app.hook("share-link")).toHaveCount(0);
  await app.button("Fill them in").click();
  await expect(app.hook("level-verdict")).toHaveAttribute("data-verdict", "clearable");
});

test("with no run it works for five seconds, answering meanwhile, and says unproven", async ({
  app,
}) => {
  await draft(app, levelText("Trap", ["....###", ".#..>..", "....###"]), "working");
  await app.wait(4900);
  await pick(app, "Fill");
  await expect(app.hook("level-verdict")).toHaveAttribute("data-verdict", "working");
  await app.wait(200);
  await expect(app.hook("level-verdict")).toHaveAttribute("data-verdict", "unproven");
  await expect(app.hook("share-link")).toHaveCount(0);
  await app.button("Play it").click();
  await expect(app.hook("level-proof")).toHaveText("Unproven");
});

test("a friend's browser checks the run, and offers it as a ghost", async ({ app, device }) => {
  const link = await prove(app, levelText("<b>Yard</b>", MAP, "twists: keys"));
  const friend = await device();
  await friend.open(link.split("#/")[1]);
  await expect(friend.hook("level-proof")).toHaveText("This level can be cleared");
  await expect(friend.page.getByRole("heading", { name: "<b>Yard</b>" })).toBeVisible();
  expect((await friend.board()).ghostHead).toBe("");
  await friend.button("Race the ghost").click();
  await friend.press("ArrowRight");
  await friend.steps(1);
  expect((await friend.board()).ghostHead).toMatch(/^(2,3|1,2|3,2)$/);

  await friend.go(link.split("#/")[1].slice(0, -3));
  await expect(friend.hook("notice")).toContainText("cut short");
});

test("a level that its maker clears is shared with their run", async ({ app, page }) => {
  await prove(app);
  await app.button("Play it").click();
  await app.hook("board").waitFor();
  await page.evaluate(chaseApples, MAP);
  await app.press("Enter");
  while ((await app.phase()) !== "over") await app.steps(10);
  await page.locator(".sheet").getByRole("button", { name: "Back to the editor" }).click();
  await expect(app.hook("level-verdict")).toContainText("you did it yourself");
  await draft(app, levelText("Yard", MAP, "edges: open"));
  await expect(app.hook("level-verdict")).toHaveText("This level can be cleared.");
});

test("a built-in level is a start, and its code reads back as its link", async ({ app, page }) => {
  await page.getByLabel("A built-in level").selectOption("48");
  await app.button("Start from that level").click();
  await expect(app.hook("level-text")).toHaveValue(
    readFileSync("data/levels/48-last-day-of-term.txt", "utf8"),
  );
  await app.button("Show the code full screen").click();
  const { data, width, height } = PNG.sync.read(
    await page.getByRole("dialog").getByTestId("qr-code").screenshot(),
  );
  expect(jsQR(data, width, height).data).toBe(await app.hook("share-link").inputValue());
});

test("a file goes out and comes in, and the wrong one costs nothing", async ({ app }) => {
  await prove(app);
  const file = await app.download("Save as a file");
  await app.button("Start from an empty board").click();
  await app.upload("level-file", Buffer.from(`\uFEFF${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(app.hook("level-text")).toHaveValue(levelText("Yard"));
  await app.upload("level-file", "cat\ndog", "words.txt");
  await expect(app.hook("notice")).toContainText("“words.txt” is not a level");
  await expect(app.hook("level-text")).toHaveValue(levelText("Yard"));
});

test("levels are kept, sent as a pack, exported, and deleted with an Undo", async ({
  app,
  page,
  device,
}) => {
  for (const name of ["One", "Two", "Two"]) {
    await prove(app, levelText(name));
    await app.button("Keep").press("Enter");
  }
  await expect(app.hook("made-level")).toHaveCount(2);
  for (const box of await page.getByLabel("In the pack").all()) await box.check();
  const [friend, other] = [await device(), await device()];
  await friend.open((await app.hook("share-link").last().inputValue()).split("#/")[1]);
  await expect(friend.hook("made-level")).toHaveText([
    /One.*can be cleared/,
    /Two.*can be cleared/,
  ]);
  await friend.button("Keep them all").click();
  await other.importFrom(friend);
  await other.go("editor");
  await expect(other.hook("made-level")).toHaveCount(2);

  await app.button("Delete").first().click();
  await expect(app.hook("made-level")).toHaveCount(1);
  await app.hook("toast").getByRole("button", { name: "Undo" }).click();
  await expect(app.hook("made-level")).toHaveCount(2);
});

test("a second tab follows the draft", async ({ app, context }) => {
  const tab = await context.newPage();
  await tab.goto(app.page.url());
  await tab.getByTestId("level-text").fill(levelText("Theirs"));
  await expect(app.hook("level-text")).toHaveValue(levelText("Theirs"));
});

test("a changed draft that makes way for another is put aside, and Undo outlasts a game", async ({
  app,
  page,
}) => {
  const theirs = await prove(app, levelText("Theirs", MAP, "twists: keys"));
  const own = levelText("Own", MAP, "twists: drak");
  await draft(app, own, "invalid");
  await app.follow(theirs);
  await app.crash();
  await app.more();
  await app.button("Edit a copy").click();
  await expect(app.hook("toast")).toContainText("now under “My levels”");
  await app.button("Play it").click();
  await app.hook("board").waitFor();
  await page.goBack();
  await page.locator(".editor-tools").getByRole("button", { name: "Undo" }).click();
  await expect(app.hook("level-text")).toHaveValue(own);
  await app.button("Start from that level").click();
  await app.reload();
  await expect(app.hook("spare-draft")).toHaveText("Own Draft");
  await app.button("Edit").click();
  await expect(app.hook("level-text")).toHaveValue(own);
  await expect(app.hook("spare-draft")).toHaveCount(0);
});

test("trying out a draft leaves no result, lost or given up", async ({ app, page }) => {
  await prove(app);
  await app.button("Play it").click();
  await app.hook("board").waitFor();
  await app.press("ArrowUp");
  await app.steps(1);
  await app.press("n");
  await expect(app.main).toHaveAttribute("data-phase", "ready");
  await app.press("ArrowUp");
  await app.steps(5);
  await page.locator(".sheet").getByRole("button", { name: "Back to the editor" }).click();
  expect(Object.keys(await app.stored()).filter((key) => /:(result|game):/.test(key))).toEqual([]);
});

test("keeping a change to a kept level replaces it, with an Undo", async ({ app }) => {
  await prove(app);
  await app.button("Keep").press("Enter");
  const first = await app.hook("made-level").getAttribute("href");
  await app.button("Edit").click();
  await prove(app, levelText("Yard", MAP, "edges: open"));
  await app.button("Keep").press("Enter");
  await expect(app.hook("toast")).toContainText("in place of the earlier “Yard”");
  await expect(app.hook("made-level")).not.toHaveAttribute("href", first);
  await app.hook("toast").getByRole("button", { name: "Undo" }).click();
  await expect(app.hook("made-level")).toHaveAttribute("href", first);
});

test("with storage full, a level is not said to be kept", async ({ app, page }) => {
  await prove(app);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.button("Keep").click();
  await expect(app.hook("toast")).toContainText("Not stored");
});

test("a name keeps its space, and Ctrl+Z goes by the letter on the key", async ({ app, page }) => {
  await page.getByLabel("Name").press("End");
  await app.press(...Array(5).fill("Backspace"));
  await app.type("maze");
  await expect(page.getByLabel("Name")).toHaveValue("My maze");
  for (const [key, code, name] of [
    ["z", "KeyY", "My maz"],
    ["z", "KeyW", "My ma"],
    ["я", "KeyZ", "My m"],
    ["y", "KeyZ", "My ma"],
  ]) {
    await app.hook("level-map").dispatchEvent("keydown", { key, code, ctrlKey: true });
    await expect(page.getByLabel("Name")).toHaveValue(name);
  }
});

test("the second half of a double press on a new level draws nothing", async ({ app, page }) => {
  await page.evaluate(freezeHolds);
  await app.button("Start from an empty board").click();
  await page.mouse.click(...(await spot(app, 0, 0)));
  await expect(app.hook("level-text")).not.toHaveValue(/#/);
  await page.evaluate(endHolds);
  await app.hook("level-map").click();
  await expect(app.hook("level-text")).toHaveValue(/#/);
});

test("the map, Undo and the pens are in view together", async ({ app, page }) => {
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [app.hook("level-map"), app.button("Undo"), page.getByLabel("Rubber")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});
