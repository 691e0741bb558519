import { expect, test } from "./fixtures.js";

async function hangmanLink(app) {
  await app.open("hangman?words=giraffe");
  await app.type("zxgirafe");
  return app.hook("share-link").inputValue();
}

test("a friend gets the same word and the score to beat", async ({ app, device }) => {
  await hangmanLink(app);
  await app.more();
  await app.page.getByLabel("Your name").fill("<b>Ada</b>");
  const link = await app.hook("share-link").inputValue();

  const friend = await device();
  await friend.follow(`${link}).`);
  await expect(friend.page.locator(".target")).toHaveText(
    "<b>Ada</b> scored 150 · checked by replay",
  );
  await friend.type("gir");
  await friend.follow(link);
  await friend.type("afe");
  await expect(friend.hook("rank")).toHaveText("You beat it by 30!");
  await friend.open("stats");
  await expect(friend.hook("history-row")).toContainText("Known deal");
});

test("a friend who outlasts a streak gets more words", async ({ app, device }) => {
  await app.open("hangman?mode=streak&seed=1");
  const first = await app.finishWord();
  const friend = await device();
  await friend.follow(await app.hook("share-link").inputValue());
  await friend.type(`${first}\n`);
  await expect(friend.page.getByText(/^Streak 1 /)).toBeVisible();
  await expect(friend.hook("previous-guesses")).toHaveText("");
});

for (const mode of ["classic", "hunt", "daily"]) {
  test(`a friend gets the same tiles in Scramble's ${mode}`, async ({ app, device }) => {
    await app.open(`scramble?mode=${mode}`);
    await app.press("Enter");
    const tiles = await app.hook("scrambled").textContent();
    await app.wait(120_000);
    const friend = await device();
    await friend.follow(await app.hook("share-link").inputValue());
    await friend.press("Enter");
    await expect(friend.hook("scrambled")).toHaveText(tiles);
    await expect(friend.main).toHaveAttribute("data-phase", "playing");
  });
}

test("a friend races the sender's ghost on the same board", async ({ app, device }) => {
  await app.open("snake?mode=arcade");
  const { apple } = await app.board();
  await app.crash(2);
  const friend = await device();
  await friend.follow(await app.hook("share-link").inputValue());
  await friend.press("ArrowDown");
  await friend.steps(3);
  expect(await friend.board()).toMatchObject({ apple, head: "11,4", ghostHead: "7,6" });
});

test("a duel's word goes by link, with its clue", async ({ app, device }) => {
  await app.open("hangman?mode=duel");
  await app.type("ice cream");
  await app.page.getByLabel("Clue (optional)").fill("Cold");
  await app.button("Send as a link").click();
  const friend = await device();
  await friend.follow(await app.hook("share-link").inputValue());
  await friend.type("?");
  await expect(friend.page.locator(".clue")).toHaveText("Cold");
  await friend.type("iceram");
  await expect(friend.hook("answer")).toHaveText("ICE CREAM");
});

test("a bad link names its cause and changes nothing", async ({ app }) => {
  const link = await hangmanLink(app);
  const stored = await app.stored();
  for (const [bad, cause] of [
    [link.slice(0, -1), "cut short"],
    [link.replace(/.{12}$/, "AAAAAAAAAAAA"), "damaged"],
    [link.replace("/1.", "/2."), "newer version"],
    [link.replace(/\/1\.\w{4}(?=[^/]*$)/, "/1.zzzz"), "past the limit"],
    [`${app.site}#/replay/1`, "not in this browser’s history"],
  ]) {
    await app.follow(bad);
    await expect(app.hook("notice")).toContainText(cause);
  }
  expect(await app.stored()).toEqual(stored);
});

test("the challenge button puts the link on the clipboard", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = await hangmanLink(app);
  await app.button("Share").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

for (const [name, spoil] of Object.entries({
  missing: () => delete Navigator.prototype.clipboard,
  denied: () =>
    navigator.clipboard && (navigator.clipboard.writeText = () => Promise.reject(new Error("No"))),
})) {
  test(`where the clipboard is ${name}, the link is selected to copy by hand`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(spoil);
    const link = await hangmanLink(app);
    await app.button("Share").click();
    await expect(page.getByText("copy it by hand")).toBeVisible();
    await expect(page.getByText("Copied")).toHaveCount(0);
    await app.wait(5);
    await expect(app.hook("share-link")).toBeFocused();
    expect(await page.evaluate(() => getSelection().toString())).toBe(link);
  });
}
