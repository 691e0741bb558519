// Storage that is shared, blocked, full or damaged, and the file that carries it elsewhere.
import { NOW, expect, test } from "./fixtures.js";

async function win(app, word) {
  await app.open(`hangman?words=${word}`);
  await app.type(word);
  await expect(app.hook("rank")).toBeVisible();
}

async function history(app) {
  await app.open("stats");
  return app.hook("history-row").allTextContents();
}

test("two tabs each finish a game, and both results are kept", async ({ app, tab }) => {
  const other = await tab();
  await app.open("hangman");
  await other.open("hangman?difficulty=hard");
  for (const each of [app, other]) await each.finishWord();
  expect(await history(app)).toHaveLength(2);
});

test("where storage is blocked, everything plays and one notice says so", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await app.open("hangman");
  await app.choose("5");
  await expect(app.hook("guesses-left")).toHaveText("5");
  await app.finishWord();
  await app.hook("rank").click();
  await expect(app.hook("history-row")).toHaveCount(1);
  await expect(app.hook("notice")).toHaveText(/nothing will be saved/);
  await app.button("Dismiss").click();
  await expect(app.hook("notice")).toHaveCount(0);
});

test("in full storage old replays make room, and then a notice offers export", async ({
  app,
  page,
}) => {
  for (const word of ["ant", "bee", "cow", "dog", "elk", "fox"]) {
    await win(app, word);
    await app.wait(1000);
  }
  await app.fillStorage();
  await win(app, "gnu");
  await expect(app.hook("notice")).toHaveCount(0);
  expect(await history(app)).toHaveLength(7);
  await expect(app.hook("history-row").first().getByRole("link")).toHaveCount(1);
  await expect(app.hook("history-row").last().getByRole("link")).toHaveCount(0);

  for (const word of ["hen", "jay", "owl", "pig"]) {
    await page.goto(`${app.site}#/hangman?words=${word}`);
    await expect(app.main).toHaveAttribute("data-phase", "playing");
    await app.type(word);
  }
  await app.hook("notice").getByRole("link", { name: "Export your data" }).click();
  expect((await app.download("Export everything")).match(/^result:/gm)).toHaveLength(11);
});

test("a damaged or newer value is kept, the rest is intact, and saving goes on", async ({
  app,
  page,
}) => {
  await win(app, "cat");
  const odd = {
    "recess:result:1": "1|oops",
    "recess:result:2": "9|later",
    "recess:game:hangman?words=dog": "1|2026-12-07|5||1.AAAB",
  };
  await page.evaluate((odd) => Object.assign(localStorage, odd) && null, odd);
  await win(app, "dog");
  expect(await history(app)).toHaveLength(2);
  expect(Object.values(await app.stored())).toEqual(expect.arrayContaining(Object.values(odd)));
});

test("lasting storage is asked for, once", async ({ app, page }) => {
  let asked = 0;
  await page.exposeFunction("ask", () => ++asked);
  await page.addInitScript(
    () => navigator.storage && (navigator.storage.persist = () => window.ask()),
  );
  await win(app, "cat");
  await win(app, "dog");
  expect(asked).toBe(1);
});

test("export and import restore everything, merge, and do nothing twice", async ({
  app,
  device,
}) => {
  await app.open("settings");
  await app.page.getByRole("radio", { name: "Dark" }).check();
  await app.open("hangman?mode=daily");
  await app.finishWord();
  await app.open("hangman?mode=streak");
  await app.type("e");
  await app.open("stats");
  const [file, stored] = [await app.download("Export everything"), await app.stored()];

  const other = await device({ time: NOW + 5000 });
  await win(other, "dog");
  await other.open("stats");
  await other.upload("import-file", file);
  await expect(other.hook("feedback")).toContainText("Imported 1 game");
  await expect(other.hook("history-row")).toHaveCount(2);
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  const merged = await other.stored();
  // Each device goes on from the game that was last begun on it.
  const begun = { "recess:begun:hangman": expect.stringContaining("words=DOG") };
  expect(merged).toMatchObject({ ...stored, ...begun });
  await other.upload("import-file", file);
  await expect(other.hook("feedback")).toContainText("already here");
  expect(await other.stored()).toEqual(merged);
});

test("a bad file names its cause and changes nothing", async ({ app }) => {
  await win(app, "cat");
  await app.open("stats");
  const [file, stored] = [await app.download("Export everything"), await app.stored()];
  for (const [content, cause] of [
    [file.slice(0, -20), "cut short"],
    [file.replace("CAT", "COT"), "damaged"],
    [file.replace("1", "2"), "newer version"],
    [Buffer.alloc(33 << 20), "limit of 32 MB"],
    [Buffer.from([0xff, 0, 1]), "not a Recess export"],
  ]) {
    await app.upload("import-file", content);
    await expect(app.hook("notice")).toContainText(cause);
  }
  expect(await app.stored()).toEqual(stored);
});

test("erasing asks first, and spares other apps", async ({ app, page }) => {
  await win(app, "cat");
  await page.evaluate(() => localStorage.setItem("homework", "done"));
  await app.open("stats");
  await app.button("Erase everything").click();
  await expect(app.button("Keep my data")).toBeFocused();
  await app.press("Enter");
  await expect(app.hook("history-row")).toHaveCount(1);
  await app.button("Erase everything").click();
  await app.button("Erase it all").click();
  await expect(app.hook("history-row")).toHaveCount(0);
  expect(await app.stored()).toEqual({ homework: "done" });
});

test("very many results move to the database, and are still counted, replayed, exported and erased", async ({
  app,
  page,
}) => {
  await app.open("");
  await app.go("hangman?words=ox");
  await app.type("ox");
  await app.hook("rank").waitFor();
  const oldest = "1600000000000-1";
  await page.evaluate((oldest) => {
    for (const key of Object.keys(localStorage).filter((it) => /:(result|replay):/.test(it))) {
      localStorage.setItem(key.replace(/[^:]*$/, oldest), localStorage.getItem(key));
      localStorage.removeItem(key);
    }
    for (let game = 0; game < 11_998; game++) {
      const result = `1|2026-01-01\tsnake?difficulty=normal\t\t${100 + game}\t5\t\tLength 3\tlost`;
      localStorage.setItem(`recess:result:${1_700_000_000_000 + game}-1`, result);
    }
  }, oldest);
  const loose = () =>
    page.evaluate(() => Object.keys(localStorage).filter((it) => it.includes(":result:")).length);
  await app.go("snake");
  await app.crash();
  await expect.poll(loose).toBe(10_000);
  await expect(app.hook("rank")).toContainText(/11,999.*11,999/);
  await app.go(`replay/${oldest}`);
  await app.reload();
  await expect(app.hook("word-so-far")).toBeVisible();
  await app.go("stats");
  await app.reload();
  await expect(page.locator(".overview")).toContainText("12,000");
  expect((await app.download("Export everything")).match(/^result:/gm)).toHaveLength(12_000);
  await app.button(/^Erase/).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Erase/ })
    .click();
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
});
