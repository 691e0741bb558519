// Snake's twists, and versus for more than two. The rules are tested natively; this is their way to the page.
import { chaseApples } from "./drivers.js";
import { expect, test } from "./fixtures.js";

const TWISTS =
  "walls portals flip runaway keys boxes poison statues dark mirror gaps peaceful".split(" ");
const picture = (app) => app.hook("board").evaluate((canvas) => canvas.toDataURL());
const chosen = (page) =>
  page.locator(".twist-choice :checked").evaluateAll((all) => all.map((it) => it.value));

test("each twist has its own picture, line of help and look", async ({ app, page }) => {
  const seen = { art: new Set(), help: new Set(), board: new Set() };
  await app.open("");
  for (const twist of TWISTS) {
    await app.go(`snake?mode=arcade&twists=${twist}&seed=1`);
    seen.art.add(await app.hook("twist").locator("i").innerHTML());
    seen.help.add(await page.locator(".sheet.ready p").first().textContent());
    seen.board.add(await picture(app));
  }
  // Walls, flip, statues and peaceful draw nothing new until something happens.
  expect([seen.art.size, seen.help.size, seen.board.size]).toEqual([12, 12, 9]);
});

test("a mix is saved, has its own best, and is raced and sent as it was", async ({ app, page }) => {
  await app.open("snake?mode=arcade&twists=Walls,%20gaps,walls&apples=3");
  await page.evaluate(chaseApples, Array(16).fill(".".repeat(18)));
  await app.press("ArrowRight");
  while ((await app.hook("score").textContent()) === "0") await app.steps(3);
  await app.press("Escape");
  const [board, score] = [await app.board(), await app.hook("score").textContent()];
  await app.reload();
  expect(await app.board()).toEqual(board);
  await app.press("Enter");
  while ((await app.phase()) !== "over") await app.steps(20);
  const [[, path, , final]] = await app.results();
  expect(path).toBe("snake?mode=arcade&size=medium&speed=medium&twists=walls,gaps&apples=3");
  expect(Number(final)).toBeGreaterThanOrEqual(Number(score));

  await app.follow(await app.hook("share-link").inputValue());
  await expect(app.hook("target")).toHaveText(final);
  await expect(app.hook("twist")).toHaveText(["Walls", "Gaps"]);
  await app.press("ArrowRight");
  await app.steps(1);
  expect(await app.board()).toMatchObject({ head: "8,5", ghostHead: "8,5" });
  await app.go("snake?mode=arcade&twists=gaps,walls&apples=3");
  await expect(app.hook("best")).toHaveText(final);
  await app.go("snake?mode=arcade");
  await expect(app.hook("best")).toHaveText("0");
});

test("a twisted game has a replay", async ({ app, page }) => {
  await app.open("snake?mode=arcade&twists=mirror,keys&seed=1");
  await app.crash();
  const { head, secondHead } = await app.board();
  await app.more();
  await page.getByRole("link", { name: "Replay" }).click();
  await page.locator(".replay canvas").waitFor();
  await app.wait(4000);
  expect(await app.board()).toMatchObject({ head, secondHead });
});

test("a bad twist or count of apples is named", async ({ app }) => {
  await app.open("snake?mode=arcade&twists=walls,lava");
  await expect(app.hook("notice")).toContainText(/“lava”.*walls, portals/);
  await app.go("snake?mode=wrap&apples=2");
  await expect(app.hook("notice")).toContainText(/“2”.*1, 3, 5/);
});

test("the week's mix is the same on any device, and a surprise is a mix", async ({
  app,
  page,
  device,
}) => {
  const other = await device();
  for (const each of [app, other]) {
    await each.open("twists");
    await each.button("Mix of the week").click();
  }
  const mix = await chosen(page);
  expect([mix.length >= 2, await chosen(other.page)]).toEqual([true, mix]);
  await page.getByRole("radio", { name: "5" }).check();
  await app.button("Play").click();
  await expect(page).toHaveURL(new RegExp(`twists=${mix}&apples=5$`));
  await app.button(/^Options/).click();
  await app.button("Surprise me").click();
  expect([2, 3]).toContain((await chosen(page)).length);
});

test("move by move, the guide names what twists bring", async ({ app }) => {
  await app.prefer({ by_move: "on" });
  await app.open("snake?mode=arcade&twists=keys,boxes,mirror,dark&seed=1");
  await app.press("Enter");
  for (const said of [
    "Key: ",
    "Place to push the box",
    "Caged apple: ",
    "Reflection: 1 up, 9 right",
  ])
    await expect(app.hook("feedback")).toContainText(said);
  await expect(app.hook("feedback")).toContainText(/7 clear, then Darkness/);
});

test("a level with twists earns its stars", async ({ app }) => {
  await app.open("snake?mode=levels&level=45&seed=1&speed=fastest");
  await expect(app.hook("twist")).toHaveText("Gaps");
  await app.clearMaze();
  expect((await app.stored())["recess:stars:45"]).toMatch(/^1\|[123]$/);
});

test("four people steer four snakes, by keys or by gamepads", async ({ app, page }) => {
  await page.addInitScript(() => {
    const pad = () => ({ buttons: [], axes: [0, 0] });
    window.pads = [pad(), pad(), pad(), pad()];
    navigator.getGamepads = () => window.pads;
  });
  await app.open("snake?mode=versus&third=person&fourth=person&seed=1");
  // Green and blue go into the edges, and then orange, so that purple is left.
  await app.press("KeyW", "ArrowDown", "KeyJ");
  await page.evaluate(() => (window.pads[3].axes = [1, 0]));
  await app.steps(1);
  await app.press("KeyI");
  await app.steps(7);
  await expect(app.hook("feedback")).toHaveText("Purple takes the round.");
  await expect(app.hook("purple-wins")).toHaveText("1");
});

test("any snake can be the computer's, and the match survives a reload", async ({ app, page }) => {
  await app.open("snake?mode=versus&size=small&speed=fastest&first=hard&third=easy&seed=1");
  await expect(page.locator(".sheet.ready")).toContainText("Blue: W, A, S, D.");
  await app.press("ArrowDown");
  await app.steps(1);
  await app.press("Escape");
  await app.reload();
  expect((await app.board()).secondHead).toBe("8,7");
  await app.press("Enter");
  while ((await app.phase()) !== "over") await app.wait(1900);
  await expect(page.getByRole("heading", { name: /^(Green|Orange) wins!$/ })).toBeVisible();
  await expect(app.hook("blue-wins")).toHaveText("0");
});

test("a lone player is told that they are out, and the ending names each snake", async ({
  app,
  page,
}) => {
  await app.open("snake?mode=versus&seed=1&rival=normal&third=normal&fourth=normal");
  await app.press("ArrowUp");
  await app.steps(4);
  await expect(app.hook("feedback")).toHaveText("You’re out. The longest snake takes the round.");
  await app.wait(3000);
  await expect(app.hook("feedback")).toHaveText(/^(\w+ takes the round|A draw)/);
  while ((await app.phase()) !== "over") await app.wait(1900);
  await expect(page.locator(".match-table li")).toHaveText([/^\w+ 5$/, /\d/, /\d/, /\d/]);
});

test("a level of many twists has their rules in the options", async ({ app, page }) => {
  await app.open("snake?mode=levels&level=48");
  await app.button(/^Options/).click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(5);
  await expect(page.getByRole("dialog")).toContainText("Fetch the key to open the cage.");
});
