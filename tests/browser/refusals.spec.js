// Storage and share sheets that say no, and a list's link that a chat app has handled.
import { PHONE, expect, test } from "./fixtures.js";

test("Snake and Scramble play to their ends where storage is blocked", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await app.open("snake?seed=1");
  await app.crash();
  await expect(app.hook("rank")).toBeVisible();
  await expect(app.hook("notice")).toHaveText(/nothing will be saved/);

  await app.open("scramble?words=planet");
  await app.type("\nplanet");
  await expect(app.hook("rank")).toBeVisible();
  await expect(app.hook("notice")).toHaveText(/nothing will be saved/);
});

test("a saved list never makes room in full storage", async ({ app, page }) => {
  const lists = async () =>
    Object.entries(await app.stored()).filter(([name]) => name.startsWith("recess:list:"));
  // It is long enough that dropping it would let a result in.
  await app.shareList(
    [..."abcdefghijklmnopqrstuvwxyz"].map((it) => `${it}oo - A ${it} word`).join("\n"),
  );
  const before = await lists();
  expect(before).toHaveLength(1);

  await app.open("hangman?words=cat");
  await page.evaluate(() => {
    for (let size = 1 << 22, name = 0; size >= 1;) {
      try {
        localStorage.setItem(`${name++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.type("cat");
  await expect(app.hook("notice")).toContainText("Storage is full");
  expect(await lists()).toEqual(before);
});

test("a list's link opens with a stop or a bracket after it, but not cut short", async ({
  app,
}) => {
  await app.shareList("cat");
  const link = await app.hook("share-link").inputValue();
  for (const ending of [".", ")"]) {
    await app.follow(link + ending);
    await expect(app.hook("word-so-far")).toHaveText("_ _ _");
  }
  await app.follow(link.slice(0, -3));
  await expect(app.hook("notice")).toContainText("cut short");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("where the share sheet is refused, the link is selected instead", async ({ app, page }) => {
    await page.addInitScript(() => {
      navigator.share = () => Promise.reject(new DOMException("No", "NotAllowedError"));
    });
    await app.open("hangman?words=cat");
    await app.type("cat");
    await app.button("Share").tap();
    await expect(app.hook("share-link")).toBeFocused();
    const link = await app.hook("share-link").inputValue();
    expect(await page.evaluate(() => getSelection().toString())).toBe(link);
    await expect(page.getByText("Copied")).toHaveCount(0);
  });

  test("where there is no share sheet, Share copies the link", async ({ app, page }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    await app.open("hangman?words=cat");
    await app.type("cat");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.button("Share").tap();
    await expect(page.getByText("Copied.")).toBeVisible();
    await app.more();
    await expect(app.hook("share-link")).toBeVisible();
    await expect(app.hook("share-link")).toHaveValue(
      await page.evaluate(() => navigator.clipboard.readText()),
    );
  });
});
